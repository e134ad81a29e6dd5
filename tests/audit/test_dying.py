"""Tower suicide, late flight, flight into danger, bad recall and unused ultimate."""

from gankai.audit import Fault
from gankai.game import Kind
from gankai.match.scenario import MID, Scenario, tower

THEIR_TOWER = tower("mid", theirs=True)
OPEN = Scenario(towers=False)


def attack(it):
    return it.attack(it.foe)


def run_home(it):
    return it.steer(-1, -1)


DIVE = Scenario().ours("teska", at=THEIR_TOWER.shifted(-300), health=0.5)


def test_dying_to_a_tower_for_nothing_is_suicide(cases):
    assert cases(Fault.TOWER_SUICIDE, DIVE, 8, lambda it: it.attack(it.nearest(Kind.TOWER)))


def test_a_dive_that_kills_is_not(cases):
    scenario = DIVE.theirs("ilvane", at=THEIR_TOWER.shifted(-200), hp=5)
    assert cases(Fault.TOWER_SUICIDE, scenario, 8)
    assert not cases(Fault.TOWER_SUICIDE, scenario, 8, attack)


def test_nor_is_one_that_takes_the_tower_or_leaves_in_time(cases):
    last_blows = Scenario().ours("teska", at=THEIR_TOWER.shifted(-200), hp=5)
    finisher = last_blows.ours("korrum", at=THEIR_TOWER.shifted(-300)).structure(THEIR_TOWER, hp=5)

    def late(it):
        return it.time > 2 and it.attack(it.nearest(Kind.TOWER))

    assert cases(Fault.TOWER_SUICIDE, finisher, 8)
    assert not cases(Fault.TOWER_SUICIDE, finisher, 4, [None, late])
    assert not cases(Fault.TOWER_SUICIDE, DIVE, 8, run_home)


LOSING = OPEN.ours("solenne", at=MID, health=0.38).theirs("nyssel", at=MID.shifted(120))


def test_trading_blows_to_the_death_is_a_late_flight(cases):
    assert cases(Fault.LATE_FLIGHT, LOSING, 14, attack, attack)


def test_a_hero_that_ran_and_was_caught_is_not_blamed(play):
    def run_a_little(it):
        return run_home(it) if it.time < 1.5 else it.do("stop")

    found = play(LOSING, 14, run_a_little, attack)
    assert found.red.kills == 1
    assert Fault.LATE_FLIGHT not in [case.fault for case in found.cases]


def test_nor_is_one_that_had_no_time_or_was_in_a_gank(play):
    burst = OPEN.ours("solenne", at=MID, hp=5).theirs("nyssel", at=MID.shifted(120))
    gank = OPEN.ours("solenne", "tobbin", at=MID, health=0.38).theirs(
        "korrum", at=MID.shifted(120), level=6
    )
    for scenario in (burst, gank):
        found = play(scenario, 14, attack, lambda it: it.foe and it.foe.id == 0 and attack(it))
        assert found.red.kills == 1
        assert Fault.LATE_FLIGHT not in [case.fault for case in found.cases]


CUT_OFF = OPEN.ours("teska", at=MID, health=0.35).theirs("wrenna", at=MID.shifted(-1100))


def shoot_in_range(it):
    return it.foe and abs(it.foe.x - it.me.x) < 350 and attack(it)


def test_running_home_through_an_enemy_is_a_flight_into_danger(cases):
    assert len(cases(Fault.FLIGHT_INTO_DANGER, CUT_OFF, 5, run_home, shoot_in_range)) == 1


def test_running_the_other_way_or_attacking_is_not(cases):
    chased = OPEN.ours("teska", at=MID, health=0.35).theirs("wrenna", at=MID.shifted(100))
    assert not cases(Fault.FLIGHT_INTO_DANGER, chased, 5, run_home, attack)
    assert not cases(Fault.FLIGHT_INTO_DANGER, CUT_OFF, 5, attack, shoot_in_range)


def recall(it):
    return it.time == 1 and it.do("recall")


def test_recalling_within_an_enemys_reach_is_bad_even_if_it_is_spared(cases):
    scenario = OPEN.ours("teska", at=MID).theirs("wrenna", at=MID.shifted(400))
    assert cases(Fault.BAD_RECALL, scenario, 3, recall)


def test_so_is_a_recall_that_a_visible_enemy_walks_up_to_and_breaks(cases):
    scenario = OPEN.ours("teska", at=MID).theirs("korrum", at=MID.shifted(900))
    assert cases(Fault.BAD_RECALL, scenario, 6, recall, lambda it: it.time > 1 and attack(it))


def test_a_recall_that_is_broken_from_out_of_the_fog_is_not(play):
    scenario = OPEN.ours("teska", at=MID, hp=5).theirs("korrum", at=MID.shifted(1900))
    found = play(scenario, 7, recall, lambda it: attack(it) or it.steer(-1, -1))
    assert found.red.kills == 1
    assert Fault.BAD_RECALL not in [case.fault for case in found.cases]


def brawl(**details):
    return (
        OPEN.ours("korrum", at=MID, level=4, health=0.4, **details)
        .ours("tobbin", at=MID.shifted(-100), level=4)
        .theirs("teska", "hodrek", at=MID.shifted(120), level=4)
    )


def test_dying_in_a_team_fight_with_the_ultimate_ready_is_a_fault(cases):
    (case,) = cases(Fault.UNUSED_ULTIMATE, brawl(), 12, attack, attack)
    assert "Cave-In" in case.what


def test_it_is_none_if_the_ultimate_was_used_or_could_not_be(play):
    def use_it(it):
        return it.do("cast", name="cave_in") if it.time == 1 else attack(it)

    for scenario, script in [(brawl(), use_it), (brawl(cooldowns={"cave_in": 60}), attack)]:
        found = play(scenario, 14, [script, attack], attack)
        assert found.red.kills >= 1
        assert Fault.UNUSED_ULTIMATE not in [case.fault for case in found.cases]


def test_a_lone_death_is_no_team_fight(play):
    alone = OPEN.ours("korrum", at=MID, level=4, health=0.4)
    found = play(alone.theirs("teska", "hodrek", at=MID.shifted(120), level=4), 12, attack, attack)
    assert found.red.kills == 1
    assert Fault.UNUSED_ULTIMATE not in [case.fault for case in found.cases]


def test_an_ultimate_that_reaches_nobody_is_of_no_use(play):
    scenario = OPEN.ours("korrum", "tobbin", at=MID, level=4, health=0.3).theirs(
        "wrenna", "calloway", at=MID.shifted(540), level=4
    )
    found = play(scenario, 12, [None, attack], attack)
    assert found.red.kills >= 1
    assert (Fault.UNUSED_ULTIMATE, 0) not in [(case.fault, case.hero) for case in found.cases]


def test_a_close_duel_is_a_fair_bet(play):
    def jab(it):
        return attack(it) if it.time % 3 < 1 else it.do("stop")

    giant = OPEN.ours("solenne", at=MID, health=0.38).theirs(
        "korrum", at=MID.shifted(120), health=0.15, items=["giants_heart"] * 3
    )
    found = play(giant, 14, jab, attack)
    assert (found.blue.kills, found.red.kills) == (0, 1)
    assert Fault.LATE_FLIGHT not in [case.fault for case in found.cases]


def test_a_healthy_hero_or_a_cornered_one_may_walk_past_an_enemy(cases):
    healthy = OPEN.ours("teska", at=MID).theirs("wrenna", at=MID.shifted(-1100))
    assert not cases(Fault.FLIGHT_INTO_DANGER, healthy, 3, run_home, shoot_in_range)
    cornered = CUT_OFF.theirs("nyssel", at=MID.shifted(500))
    assert not cases(Fault.FLIGHT_INTO_DANGER, cornered, 5, run_home, [shoot_in_range, run_home])
