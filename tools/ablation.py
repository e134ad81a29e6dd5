"""What each group of `master`'s additions is worth: `make ablation ARGS="--games 200"`."""

import argparse
import json
import math
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from gankai.lab.interval import score_interval

GROUPS = {
    "hands": "aim.lead=0,aim.crowd=false,dodge.chance=0,kite.chance=0",
    "odds": "tactics.gank=0,tactics.retreat=0,tactics.keep_distance=0,"
    "tactics.squad_gank=90,tactics.squad_retreat=80,tactics.formation=50",
    "plan": "tactics.push=0,tactics.assault=0,tactics.hunt_epic=0,storm.finish=0,"
    "tactics.group=30,tactics.cover=45,tactics.take_epic=55",
    "map": "tactics.defend=0,tactics.rescue=60,tactics.meet_wave=0,tactics.save_base=0,"
    "tactics.spread=0,"
    "jungle.laners=0,tactics.help_lane=20",
    "thrift": "thrift.chains=false,thrift.doomed=0,thrift.last_gasp=0,focus.peel=1,"
    "escape.swerves=false,escape.parting=false,escape.lurks=0",
    "fog": "unseen.weight=0,tactics.ambush=0",
}
"""The settings that take each group out of `master`, and put `classic`'s part in its place."""


def without(group: str) -> str:
    """The spec of `master` without that group."""
    return f"master,{GROUPS[group]}"


def row(group: str, audit: dict[str, Any]) -> str:
    """The group's row of the Markdown table, from the JSON of its audit."""
    seeds = defaultdict[int, list[float]](list)
    for match in audit["matches"]:
        winner = match["findings"]["winner"]
        seeds[match["seed"]].append(0.5 if winner is None else float(match[winner] == "master"))
    score = score_interval(list(seeds.values()))
    elo, low, high = (400 * math.log10(max(p, 1e-9) / max(1 - p, 1e-9)) for p in score)
    whole, less = sorted(audit["specs"], key=lambda spec: spec["spec"] != "master")
    faults = f"{whole['faults_per_match']:.1f} and {less['faults_per_match']:.1f}"
    return f"| {group} | {score.value:.3f} | {elo:+.0f} ({low:+.0f} to {high:+.0f}) | {faults} |"


def main() -> None:
    """Audits `master` against itself without each group, and prints the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--group", action="append", choices=GROUPS, help="only these")
    parser.add_argument("--games", type=int, default=200, help="for each group")
    parser.add_argument("--seed", type=int, default=950_000)
    parser.add_argument("--minutes", help="of a match at the most, as in `gankai audit`")
    parser.add_argument("--keep", type=Path, help="a folder for the matches, to go on from")
    options = parser.parse_args()
    print(
        "| without | master's score | Elo | faults a match, with and without |\n|---|---|---|---|"
    )
    for group in options.group or GROUPS:
        command = [sys.executable, "-m", "gankai", "audit", "master", without(group), "--json"]
        command += ["--games", str(options.games), "--seed", str(options.seed)]
        command += ["--minutes", options.minutes] if options.minutes else []
        command += ["--results", str(options.keep / f"{group}.results")] if options.keep else []
        done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        if done.returncode:
            sys.exit(done.returncode)
        print(row(group, json.loads(done.stdout)), flush=True)


if __name__ == "__main__":
    main()
