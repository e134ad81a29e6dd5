"""Measures the figures of docs/jobs.md: `make jobs ARGS="warm --games 60"`."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from gankai import Bots, InputError, Match, Team, TeamSpec
from gankai.audit import Fault
from gankai.cli.progress import games_bar
from gankai.lab.fitting.level import TOLERANCE
from gankai.lab.interval import score_interval
from gankai.lab.match_record import MatchRecord, RecordDetails
from gankai.lab.run import Run
from gankai.lab.workers import map_matches, schedule
from gankai.match.fixture import Fixture, MatchSetup

STAND_INS = ("newcomer", "casual", "good")
RIVALS = {name: f"easy,player=sparring:{name}" for name in STAND_INS}
RIVALS |= {name: name for name in ("easy", "medium", "hard")}
THROWING = (Fault.IDLE, Fault.TOWER_SUICIDE, Fault.GIVES_UP)
LEAVES_AT = 300
_GOLDEN = 0.6180339887


def audited(
    pairs: Sequence[tuple[str, str]], options: argparse.Namespace
) -> list[list[MatchRecord]]:
    """The matches of each pair of specs. An interrupted run goes on where it stopped."""
    fixtures = [Fixture(a=a, b=b) for a, b in pairs]
    games = options.games
    plan = [game for it in fixtures for game in schedule(it, games, options.seed, paired=False)]
    with games_bar(len(plan), scored=False) as count:
        run = Run(
            options.jobs,
            results=options.results,
            resume=True,
            details=RecordDetails(faults=True),
            on_match=lambda _: count(),
        )
        with run.open("jobs", fixtures, games, seed=options.seed), closing(run.play(plan)) as it:
            matches = list(it)
        run.clear_cache()
    return [matches[at : at + games] for at in range(0, len(matches), games)]


def cases(matches: Sequence[MatchRecord], *faults: Fault) -> float:
    """Team A's mean number of these faults in a match."""
    found = ((it, case) for it in matches if it.findings for case in it.findings.cases)
    return sum(case.team is it.a_team and case.fault in faults for it, case in found) / len(matches)


def lost(match: MatchRecord) -> bool:
    """Whether team A lost."""
    return match.result.winner not in (None, match.a_team)


def contested(match: MatchRecord) -> bool:
    """Whether team A took two towers and 30% of the kills."""
    result = match.result
    ours = sum(hero.kills for hero in result.heroes if hero.team is match.a_team)
    towers: int = getattr(result.towers_destroyed, match.a_team.value)
    return towers >= 2 and ours >= 0.3 * sum(hero.kills for hero in result.heroes)


def table(*rows: Sequence[object]) -> None:
    """Prints the rows as a Markdown table, the first as its heading."""
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(map(str, row)), "|")
    print()


def warm(options: argparse.Namespace) -> None:
    """Prints how often the bots lose to each rival, and how often after a contest."""
    rivals = {name: RIVALS[name] for name in options.against or RIVALS}
    bots = options.bots or ["warm", "beginner", "easy"]
    found = iter(audited([(a, b) for a in bots for b in rivals.values()], options))
    rows = []
    for spec in bots:
        groups = {name: next(found) for name in rivals}
        for name, matches in (groups | {"all": sum(groups.values(), [])}).items():  # noqa: RUF017
            shares = (f"{fmean(map(test, matches)):.0%}" for test in (lost, contested))
            minutes = f"{median(it.result.seconds for it in matches) / 60:.0f}"
            faults = (f"{cases(matches, fault):.2f}" for fault in THROWING)
            rows.append([f"`{spec}`", name, len(matches), *shares, minutes, *faults])
    heading = ["bots", "against", "matches", "lost", "contested", "minutes"]
    table([*heading, *(fault.value.replace("_", " ") for fault in THROWING)], *rows)


def beginner(options: argparse.Namespace) -> None:
    """Prints how `beginner` does against an idle team and a newcomer."""
    pairs = [("beginner", "sparring:idle"), ("beginner", RIVALS["newcomer"])]
    idle, beaten = audited(pairs, options)
    won = [it.result.winner is it.a_team and it.result.seconds <= 25 * 60 for it in idle]
    kills = [hero.kills for it in beaten for hero in it.result.heroes if hero.player]
    table(
        ["`beginner`", f"over {options.games} matches"],
        ["beats an idle team within 25 minutes", f"{fmean(won):.0%}"],
        ["loses to the newcomer with `easy` allies", f"{fmean(map(lost, beaten)):.0%}"],
        ["the newcomer has 3 kills or more", f"{fmean(count >= 3 for count in kills):.0%}"],
        ["stuck cases a match", f"{cases(idle + beaten, Fault.STUCK):.2f}"],
        ["idle or dithering cases a match", f"{cases(beaten, Fault.IDLE, Fault.DITHERING):.1f}"],
    )


class TakeoverOutcome(NamedTuple):
    """The leaver's team's score, the leaver's true skill and its estimate, each from 0 to 1."""

    score: float
    skill: float
    estimate: float | None


def play_takeover(
    player: str | None, takeover: str, setup: MatchSetup, seed: int, team: Team
) -> TakeoverOutcome:
    """A mirror match, but for one side's player, who leaves. With no `player`, that is a bot."""
    skill = round(seed * _GOLDEN % 1, 2)
    stays = f"skill={skill},player=skill={skill}" if player is None else RIVALS[player]
    texts = f"{stays},leaves={LEAVES_AT},takeover={takeover}", stays
    specs = [TeamSpec(text, setup.content, setup.playbook) for text in texts]
    blue, red = specs if team is Team.BLUE else specs[::-1]
    match = Match(setup.game(seed), blue, red, seed=seed, minutes=setup.fixture.minutes)
    match.step(round(LEAVES_AT / match.description.tick) + 1)
    [bots] = [it for spec, it in match.spec_controllers if spec is specs[0].takeover]
    estimate = bots.skill(match.players[team]) if isinstance(bots, Bots) else None
    winner = match.run().winner
    return TakeoverOutcome(0.5 if winner is None else float(winner is team), skill, estimate)


def play_takeovers(
    player: str | None, takeover: str, minutes: float, options: argparse.Namespace
) -> list[TakeoverOutcome]:
    """The outcomes of `play_takeover` over the seeds in `options`."""
    study, fixture = partial(play_takeover, player, takeover), Fixture(minutes=minutes)
    with games_bar(options.games, scored=False) as played:
        return map_matches(fixture, options.games, study, options.seed, options.jobs, played)


def takeover(options: argparse.Namespace) -> None:
    """Prints the score of a team whose player leaves, by who takes the hero."""
    rows = []
    for spec in options.bots or ["takeover", "sparring:idle"]:
        score = score_interval([[one.score] for one in play_takeovers(None, spec, 60, options)])
        interval = f"{score.low:.2f} to {score.high:.2f}"
        rows.append([f"`{spec}`", options.games, f"{score.value:.2f}", interval])
    table(["the leaver's hero goes to", "matches", "score", "95% interval"], *rows)


def level(options: argparse.Namespace) -> None:
    """Prints how well a takeover estimates a player's skill."""
    minutes = (LEAVES_AT + 1) / 60
    found = play_takeovers(None, "takeover", minutes, options)
    errors = [abs(one.estimate - one.skill) for one in found if one.estimate is not None]
    close = f"{fmean(error <= TOLERANCE for error in errors):.0%} within {TOLERANCE} of it"
    rows = [["a bot of known skill", f"{close}; mean error {fmean(errors):.2f}"]]
    for name in STAND_INS:
        found = play_takeovers(name, "takeover", minutes, options)
        estimates = [one.estimate for one in found if one.estimate is not None]
        spread = f"from {min(estimates):.2f} to {max(estimates):.2f}"
        rows.append([f"`sparring:{name}`", f"mean {fmean(estimates):.2f}, {spread}"])
    table(["the player", f"estimates at minute 5, over {options.games} matches each"], *rows)


FIGURES: dict[str, tuple[Callable[[argparse.Namespace], None], int]] = {
    "beginner": (beginner, 60),
    "warm": (warm, 60),
    "takeover": (takeover, 400),
    "level": (level, 100),
}
"""Each with its usual number of games."""


def main() -> None:
    """Measures the figure that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=FIGURES)
    parser.add_argument("--games", type=int, help="for each row")
    parser.add_argument("--seed", type=int, default=10_000, help="the fits use those from 0")
    parser.add_argument("--jobs", type=int, help="cores to use")
    parser.add_argument("--bots", action="append", help="a spec to measure, in place of the usual")
    parser.add_argument("--against", action="append", choices=RIVALS, help="for warm: only these")
    parser.add_argument("--results", type=Path, help="for warm and beginner: a file of matches")
    options = parser.parse_args()
    measure, games = FIGURES[options.figure]
    options.games = games if options.games is None else options.games
    if options.games < 1:
        parser.error("--games must be 1 or more")
    try:
        measure(options)
    except InputError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
