"""Measures `gankai describe`: the figures of docs/describe.md.

describe.py GAME     learns the game, counts the right numbers, and plays the two descriptions
describe.py patch    changes five numbers of the arena, and asks `--against` for them
describe.py cost     gives the time and the memory after every 20 matches
describe.py live     times the bots' checks of their sheets in matches of the arena

Recordings and learned files are kept in build/describe, and used again until you delete them.
"""

import argparse
import resource
import sys
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from unittest import mock

from describing.accuracy import numbers
from describing.games import GAMES, MEASURED_FROM, Studied, record, report_alarms
from describing.patch import CHANGED, patched_arena
from gankai import Arena, Command, Match, Observation, Replay, load_description
from gankai.bots.corrections import SheetMonitor
from gankai.describe import Describer, description_of, description_text, disagreements
from gankai.lab.interval import score_interval

WORK = Path(__file__).resolve().parent.parent / "build" / "describe"


def read(paths: list[Path]) -> Describer:
    """A describer that has been given these recordings."""
    describer = Describer()
    for path in paths:
        describer.add(Replay.open(path))
    return describer


def peak_megabytes() -> float:
    """The most memory that this process has held."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def study(name: str, game: Studied, options: argparse.Namespace) -> None:
    """Prints the share of right numbers, any false alarms, and the learned description's score."""
    folder = WORK / f"{name}-{options.players}"
    paths = game.recordings(folder, options.players, options.matches)
    written, file = Replay.open(paths[0]).description, folder / "learned.toml"
    if not file.exists():
        start = time.process_time()
        learned = read(paths).learned()
        print(f"Described in {time.process_time() - start:.0f} s of CPU, {peak_megabytes():.0f} MB")
        file.write_text(description_text(learned), encoding="utf-8")
        report_alarms(written, learned)
    description = load_description(file)
    found = numbers(written, description)
    print(f"Numbers within 10%, from {len(paths)} recordings:")
    for group in (*dict.fromkeys(one.group for one in found), "all"):
        own = [one.is_right for one in found if group in (one.group, "all")]
        print(f"  {group}: {sum(own)} of {len(own)}, {sum(own) / len(own):.1%}", flush=True)
    if options.games:
        pairs = game.duel(description, range(options.seed, options.seed + options.games // 2))
        score, low, high = score_interval(pairs)
        print(
            f"Learned against written: {score:.3f} ({low:.2f} to {high:.2f}),",
            f"{sum(map(len, pairs))} games",
        )


def patch(matches: int) -> None:
    """Prints what `--against` finds in recordings of the patched arena."""
    folder = WORK / "patch"
    paths = record(patched_arena(folder / "pack"), folder, matches, minutes=60)
    found = disagreements(Arena().describe(), read(paths).learned())
    for one in found:
        print(f"{one.key}: stated {one.stated}, seen {one.seen}")
    keys = {one.key for one in found}
    print(
        f"Named {len(keys & CHANGED)} of {len(CHANGED)} changes, and {len(keys - CHANGED)} others"
    )


def cost(name: str, matches: int) -> None:
    """Reads the same 20 recordings over and over, which costs what new ones would."""
    paths = GAMES[name].recordings(WORK / f"{name}-master", "master", 20)
    describer, start = Describer(), time.process_time()
    for count, path in enumerate(islice(cycle(paths), matches), 1):
        describer.add(Replay.open(path))
        if count % 20 == 0:
            learned = describer.learned()
            description_of(learned)
            peak = peak_megabytes()
            seconds, minutes = time.process_time() - start, learned.seconds / 60
            print(
                f"{count} matches, {minutes:.0f} minutes: {seconds:.0f} s of CPU, {peak:.0f} MB",
                flush=True,
            )


def live(matches: int, seed: int) -> None:
    """Prints the CPU time of both teams' `SheetMonitor`s, beside that of the whole matches."""
    watch, spent = SheetMonitor.watch, list[float]()

    def timed(monitor: SheetMonitor, seen: Observation, commands: Sequence[Command]) -> bool:
        start = time.process_time()
        has_changed = watch(monitor, seen, commands)
        spent.append(time.process_time() - start)
        return has_changed

    with mock.patch.object(SheetMonitor, "watch", timed):
        results = [Match(Arena(), seed=seed + at).run() for at in range(matches)]
    steps, whole = 2 * sum(it.ticks for it in results), sum(it.cpu_seconds for it in results)
    print(
        f"It looked at {len(spent) / steps:.0%} of {steps:,} steps, for",
        f"{1e6 * sum(spent) / len(spent):.0f} µs each: {1e6 * sum(spent) / steps:.1f} µs a step,",
        f"and {sum(spent) / whole:.1%} of the matches' CPU time",
    )


def main() -> int:
    """Runs one measurement."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=[*GAMES, "patch", "cost", "live"])
    parser.add_argument("--players", choices=["explore", "master"], default="explore")
    parser.add_argument("--matches", type=int, default=20, help="to learn from")
    parser.add_argument("--games", type=int, default=100, help="of the duel")
    parser.add_argument("--seed", type=int, default=MEASURED_FROM, help="of the duel's first pair")
    parser.add_argument("--of", choices=list(GAMES), default="arena", help="the game for `cost`")
    options = parser.parse_args()
    if options.what == "patch":
        patch(options.matches)
    elif options.what == "cost":
        cost(options.of, options.matches)
    elif options.what == "live":
        live(options.matches, options.seed)
    else:
        study(options.what, GAMES[options.what], options)
    return 0


if __name__ == "__main__":
    sys.exit(main())
