"""Plays Towpath: `make towpath ARGS="master --games 100"`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from gankai import Command, InputError, Match, Observation, Team
from gankai.files import make_folder
from gankai.lab.interval import score_interval

from .game import Towpath
from .picture import picture
from .searcher import Searcher
from .sheets import TEAMS, TURN_LIMIT

SEARCHER = "searcher"
_ENTRANT = f"A team spec, such as a profile, or '{SEARCHER}'."


def main(
    ours: Annotated[str, Argument(help=_ENTRANT)] = "master",
    theirs: Annotated[str, Argument(help=_ENTRANT)] = SEARCHER,
    games: Annotated[int, Option(min=1, max=100_000, help="How many matches.")] = 2,
    seed: Annotated[int, Option(min=0, max=10**9, help="The first match's seed.")] = 0,
    show: Annotated[bool, Option("--show", help="Draw every turn.")] = False,
    record: Annotated[Path | None, Option(help="A folder for the replays.")] = None,
) -> None:
    """Plays each seed twice, with the first entrant as blue and then as red."""
    if record is not None:
        make_folder(record)
    scores, last_hits, denies = [], Counter[int](), Counter[int]()
    for index in range(games):
        side, match_seed = (1, -1)[index % 2], seed + index // 2
        colour = TEAMS[side].value
        replay = record / f"{match_seed}-{colour}.replay" if record else None
        game = _play(*(ours, theirs)[::side], seed=match_seed, show=show, replay=replay)
        winner = game.winner()
        scores.append(0.5 if winner is Team.NEUTRAL else float(winner is TEAMS[side]))
        for hero in game.state.heroes:
            last_hits[hero.side * side] += hero.last_hits
            denies[hero.side * side] += hero.denies
        verdict = {1.0: "won", 0.5: "drew", 0.0: "lost"}[scores[-1]]
        print(f"seed {match_seed}: {ours} {verdict} as {colour} {_ending(game)}", flush=True)
    score, low, high = score_interval([scores[at : at + 2] for at in range(0, games, 2)])
    print(f"{ours} scores {score:.2f} (95% interval {low:.2f} to {high:.2f})")
    for name, whose in ((ours, 1), (theirs, -1)):
        hits, denied = last_hits[whose] / games, denies[whose] / games
        print(f"{name}: {hits:.1f} last hits and {denied:.1f} denies a match")


def _play(blue: str, red: str, *, seed: int, show: bool, replay: Path | None) -> Towpath:
    def draw(views: dict[Team, Observation], given: dict[Team, list[Command]]) -> None:
        firsts = {c.hero: c for commands in given.values() for c in reversed(commands)}
        print(picture(game.state, firsts))

    game = Towpath()
    sides = [Searcher if entrant == SEARCHER else entrant for entrant in (blue, red)]
    with Match(game, *sides, seed=seed, replay=replay, reasons=replay is not None) as match:
        if show:
            match.watchers.append(draw)
        match.run()
    return game


def _ending(game: Towpath) -> str:
    state = game.state
    line_ups = [" and ".join(h.name for h in state.heroes if h.side == side) for side in TEAMS]
    if len({hero.side for hero in state.heroes if hero.hp > 0}) < len(TEAMS):
        how = "heroes"
    else:
        how = "the tie-break" if state.turn == TURN_LIMIT else "a tower"
    return f"by {how} after {state.turn} turns ({' against '.join(line_ups)})"


if __name__ == "__main__":
    try:
        typer.run(main)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
