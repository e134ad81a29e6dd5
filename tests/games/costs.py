"""What each difference costs: bots behind an adapter against the same bots without one.

python tests/games/costs.py [SPEC] [GAMES] [FIRST_SEED]
"""

import sys

from adapters import Graph, NoBuilds, OneATurn, Opaque, Sparse, Stick, Still, Unsaid
from canyon import PATHS, play

from gankai.match.adapters import Late

MINUTES = 6

DIFFERENCES = {
    "none": list,
    "no targets, velocities, shots, events or rejections": lambda: [Still()],
    "required fields and names, and our own heroes' state": lambda: [Sparse()],
    "every skill opaque": lambda: [Opaque()],
    "no builds": lambda: [NoBuilds()],
    "one command a turn, which lasts one turn": lambda: [OneATurn()],
    "a stick, and an attack on the nearest": lambda: [Stick()],
    "a waypoint graph, and moves in straight lines": lambda: [Graph(*PATHS)],
    "commands 0.5 s late, stated": lambda: [Late(0.5)],
    "commands 0.5 s late, not stated": lambda: [Unsaid(Late(0.5))],
}


def row(make, spec, seeds):
    """Their totals over all the matches, each beside their opponents'."""
    matches = [play(*make(), spec=spec, against=spec, seed=n, minutes=MINUTES) for n in seeds]

    def totals(name):
        ours = sum(match.total(name) for match in matches)
        everyone = sum(getattr(hero, name) for match in matches for hero in match.result.heroes)
        return ours, everyone - ours

    shares = [ours / theirs for ours, theirs in map(totals, ("last_hits", "gold_earned"))]
    return [f"{share:.0%}" for share in shares] + ["{} to {}".format(*totals("kills"))]


def main(spec="classic", games="30", first="1000"):
    seeds = range(int(first), int(first) + int(games))
    print("| the game has | last hits | gold | kills |\n|---|--:|--:|--:|")
    for title, make in DIFFERENCES.items():
        print(f"| {' | '.join([title, *row(make, spec, seeds)])} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
