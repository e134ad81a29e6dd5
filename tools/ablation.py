"""What each group of `master`'s additions is worth: `make ablation ARGS="--games 200"`."""

import argparse
import json
import math
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from gankai import load_profile
from gankai.lab.interval import score_interval

GROUPS = {
    "hands": "aim.lead aim.crowd dodge.chance kite.chance",
    "odds": "odds.enabled dive.enabled",
    "plan": "plan.enabled storm.finish epic.reads_score",
    "map": "defence.enabled rescue.hurries spread.enabled jungle.laners help.crisis obey.direct "
    "obey.dash fight.far_towers",
    "thrift": "thrift.chains thrift.doomed thrift.last_gasp focus.free focus.peel escape.swerves "
    "escape.parting escape.lurks",
    "fog": "unseen.weight ambush.walk",
}
"""The parameters that go back to `classic`'s values."""


def without(group: str) -> str:
    keys = GROUPS[group].split()
    master, classic = load_profile("master").values, load_profile("classic").values
    if same := [key for key in keys if master[key] == classic[key]]:
        sys.exit(f"master and classic agree on {', '.join(same)}.")
    return ",".join(["master", *(f"{key}={classic[key]}".lower() for key in keys)])


def row(group: str, audit: dict[str, Any]) -> str:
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--group", action="append", choices=GROUPS, help="only these")
    parser.add_argument("--games", type=int, default=200, help="for each group")
    parser.add_argument("--seed", type=int, default=950_000)
    parser.add_argument("--keep", type=Path, help="a folder for the matches, to go on from")
    options = parser.parse_args()
    print(
        "| without | master's score | Elo | faults a match, with and without |\n|---|---|---|---|"
    )
    for group in options.group or GROUPS:
        command = [sys.executable, "-m", "gankai", "audit", "master", without(group), "--json"]
        command += ["--games", str(options.games), "--seed", str(options.seed)]
        command += ["--results", str(options.keep / f"{group}.results")] if options.keep else []
        done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        if done.returncode:
            sys.exit(done.returncode)
        print(row(group, json.loads(done.stdout)), flush=True)


if __name__ == "__main__":
    main()
