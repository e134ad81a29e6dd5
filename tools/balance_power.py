"""How often `gankai balance` names the right heroes, in matches whose odds are known.

No match is played. Each winner is drawn by lot, from what its side's heroes are set to add.
With --pack, it only writes the skewed pack on which docs/balance.md measures real matches.
"""

import argparse
import math
from collections.abc import Mapping
from pathlib import Path
from random import Random
from statistics import fmean

from gankai import HeroSheet, load_content
from gankai.content.scaling import patch_of, scaled
from gankai.documents.writing import sheets_text
from gankai.lab.balance.knobs import DAMAGE, factors_of, read_knobs
from gankai.lab.balance.schedule import draw_lineups, round_size, suspects
from gankai.lab.balance.win_model import LineupResult, Verdict, WinModel

TOLERANCE = 0.05
TEAM_SIZE, FEATURED = 5, 4
SKEW = {"teska": 1.25, "ilvane": 0.75}


def write_pack(path: Path) -> None:
    """Multiplies two heroes' damage, as the knob does."""
    content = load_content()
    factors = tuple(
        number
        for hero, factor in SKEW.items()
        for number in factors_of(read_knobs([DAMAGE], content, hero), [math.log(factor)])
    )
    patch = patch_of(scaled(content, factors), (key for key, _ in factors))
    with path.open("x", encoding="utf-8") as file:
        file.write(sheets_text(patch))


def judged(
    heroes: Mapping[str, HeroSheet], edges: Mapping[str, float], games: int, random: Random
) -> tuple[dict[str, Verdict], int]:
    """The verdicts of one run, and its number of matches."""
    roles = {id: sheet.role for id, sheet in heroes.items()}
    outcomes: list[LineupResult] = []
    unclear: list[str] = []
    while True:
        for _ in range(round_size(len(outcomes), games)):
            blue, red = draw_lineups(heroes, TEAM_SIZE, unclear[:FEATURED], random.getrandbits(48))
            chance = 0.5 + sum(edges[it] for it in blue) - sum(edges[it] for it in red)
            outcomes.append(LineupResult(blue, red, float(random.random() < chance)))
        estimates = WinModel(roles, outcomes).heroes
        verdicts = {
            id: it.verdict(len(heroes), TOLERANCE, 2 * TOLERANCE) for id, it in estimates.items()
        }
        unclear = suspects(estimates, verdicts)
        if not unclear or len(outcomes) == games:
            return verdicts, len(outcomes)


def is_false_alarm(
    hero: str, heroes: Mapping[str, HeroSheet], edges: Mapping[str, float], named: Mapping[str, int]
) -> bool:
    """Whether it is not as it was named beside its role, with or without those named too."""
    peers = [id for id, it in heroes.items() if it.role is heroes[hero].role and id != hero]
    yardsticks = peers, [id for id in peers if id not in named] or peers
    leads = (edges[hero] - fmean(edges[id] for id in it) for it in yardsticks)
    return all(named[hero] * lead <= TOLERANCE for lead in leads)


def main() -> None:
    """Prints the share of runs that name both odd heroes, and that raise a false alarm."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--off", type=float, default=0.0, help="what two heroes add, and take away")
    parser.add_argument("--spread", type=float, default=0.03, help="the most that the others do")
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--pack", type=Path, help="a new .toml file to write")
    given, heroes = parser.parse_args(), load_content().heroes
    if given.pack:
        write_pack(given.pack)
        return
    found = alarms = played = 0
    for run in range(given.runs):
        random = Random(1_500_000 + run)
        edges = {id: random.uniform(-given.spread, given.spread) for id in heroes}
        odd = random.sample(list(heroes), 2) if given.off else []
        edges |= dict(zip(odd, (given.off, -given.off), strict=False))
        verdicts, games = judged(heroes, edges, given.games, random)
        ways = {"strong": 1, "weak": -1}
        named = {id: ways[it] for id, it in verdicts.items() if it in ways}
        found += [verdicts[id] for id in odd] == ["strong", "weak"]
        alarms += any(is_false_alarm(id, heroes, edges, named) for id in named)
        played += games
    print(f"Of {given.runs} runs, {found} named both, and {alarms} raised a false alarm.")
    print(f"They took {played / given.runs:.0f} matches on average.")


if __name__ == "__main__":
    main()
