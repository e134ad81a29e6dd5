from gankai.audit import AuditedMatch, Fault, FaultCase, MatchFindings, TeamStatistics, summarise
from gankai.game import Team

BLUE, RED = Team.BLUE, Team.RED


def case(fault, team, severity=1.0):
    return FaultCase(fault=fault, time=1, team=team, hero=0, name="A", severity=severity, what="")


def match(blue, red, *cases, minutes=10, winner=BLUE, leader=BLUE, seed=0):
    findings = MatchFindings(
        seconds=minutes * 60,
        winner=winner,
        gold_leader=leader,
        judged=[BLUE, RED],
        blue=TeamStatistics(
            kills=6, assists=9, minions=100, last_hits=80, exchanges=10, exchanges_won=3
        ),
        red=TeamStatistics(kills=4, assists=11, minions=100, last_hits=40, exchanges_lost=0),
        cases=list(cases),
    )
    return AuditedMatch(seed=seed, blue=blue, red=red, replay=None, findings=findings)


def test_faults_follow_a_spec_from_side_to_side():
    a, b = summarise(
        [
            match("a", "b", case(Fault.IDLE, BLUE), case(Fault.GIVES_UP, RED)),
            match("b", "a", case(Fault.IDLE, RED), case(Fault.IDLE, RED)),
        ]
    ).specs
    assert (a.faults["idle"], a.faults_per_match, a.team_fault_share) == (1.5, 1.5, 0)
    assert (b.faults["idle"], b.faults["gives_up"], b.team_fault_share) == (0, 0.5, 0.5)
    assert (a.exchanges, a.exchange_win_share, a.decided_win_share) == (10, 0.3, 1)


def test_a_mirror_match_counts_both_teams():
    (spec,) = summarise([match("a", "a", case(Fault.IDLE, BLUE), case(Fault.IDLE, RED))]).specs
    assert (spec.matches, spec.teams, spec.faults_per_match) == (1, 2, 2)


def test_the_figures_leave_out_matches_that_cannot_give_them():
    figures = summarise(
        [
            match("a", "b", minutes=8, leader=None),
            match("a", "b", minutes=12, winner=RED),
            match("a", "b", minutes=20),
            match("a", "b", minutes=60, winner=None),
        ]
    ).figures
    assert (figures.median_minutes, figures.kills_per_minute) == (16, 40 / 100)
    assert (figures.assists_per_kill, figures.last_hit_share) == (2, 0.6)
    assert (figures.gold_leader_wins, figures.blue_wins) == (1 / 2, 2 / 3)


def test_the_worst_cases_are_those_of_each_fault_and_spec():
    matches = [
        match("a", "b", case(Fault.STUCK, BLUE, 1), case(Fault.IDLE, BLUE, 5), seed=7),
        match("a", "b", case(Fault.IDLE, BLUE, 9), case(Fault.IDLE, RED, 2), seed=8),
    ]
    worst = [(it.fault, it.spec, it.seed) for it in summarise(matches, 1).worst]
    assert worst == [(Fault.IDLE, "a", 8), (Fault.IDLE, "b", 8), (Fault.STUCK, "a", 7)]
