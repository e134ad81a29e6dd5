"""Counts the instructions that reasons cost while nobody listens. Needs valgrind.

It builds a second copy of gankai with every hook for reasons cut out of the trees and the bots, and
plays the same match in both.
"""

import argparse
import ast
import json
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from build import ROOT, build
from compiling.folders import mirror, read_package
from compiling.libraries import compile_package

FOLDER = ROOT / "build" / "no-reasons"
MARKER = "# mypyc: compile"
LISTENERS = ("trace", "reasons")
COMPARISONS: Mapping[str, ast.cmpop] = {"at_least": ast.GtE(), "below": ast.Lt()}


class WithoutReasons(ast.NodeTransformer):
    """Leaves the code that would be written if reasons did not exist."""

    def __init__(self) -> None:
        self.cuts = 0

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if _name(node.left) in LISTENERS and isinstance(node.ops[0], ast.Is | ast.IsNot):
            return self._cut(ast.Constant(isinstance(node.ops[0], ast.Is)))
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return (node.body if node.test.value else node.orelse) or ast.Pass()
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        listens = _name(node.targets[0]) == "trace"
        return self._cut(ast.Pass()) if listens else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        remarks = isinstance(node.value, ast.Call) and _name(node.value.func) == "note"
        return self._cut(ast.Pass()) if remarks else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if (operator := COMPARISONS.get(_name(node.func))) and len(node.args) == 4:
            return self._cut(ast.Compare(node.args[1], [operator], [node.args[3]]))
        return node

    def _cut(self, replacement: ast.AST) -> ast.AST:
        self.cuts += 1
        return replacement


def _name(node: ast.expr) -> str:
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))


def build_without_reasons() -> int:
    """Builds a copy of gankai with no hooks for reasons, and returns how many it cut."""
    files = dict(read_package(ROOT / "src"))
    cuts = 0
    for path, source in files.items():
        if re.match(r"gankai/(tree|bots)/.*\.py$", str(path)):
            cutter = WithoutReasons()
            text = ast.unparse(cutter.visit(ast.parse(source)))
            if cutter.cuts:
                cuts += cutter.cuts
                files[path] = (f"{MARKER}\n" * (MARKER.encode() in source) + text).encode()
    FOLDER.mkdir(exist_ok=True)
    mirror(files | compile_package(files, FOLDER / "mypyc", debug=False), FOLDER / "site")
    return cuts


def count(site: Path, minutes: float) -> tuple[int, str]:
    """The instructions of one `gankai play`, and its match's hash."""
    valgrind = [
        "valgrind",
        "--tool=cachegrind",
        "--cache-sim=no",
        "--cachegrind-out-file=/dev/null",
    ]
    play = ["-m", "gankai", "play", "--seed", "1", "--minutes", str(minutes), "--json"]
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONHASHSEED": "0"}
    # Once beforehand, so that neither count includes compiling bytecode.
    subprocess.run([sys.executable, *play], env=environment, capture_output=True, check=True)
    done = subprocess.run(
        [*valgrind, sys.executable, *play], env=environment, capture_output=True, check=True
    )
    result = json.loads(done.stdout)
    if not result["compiled"]:
        sys.exit("This benchmark needs the compiled build.")
    [instructions] = re.findall(rb"I\s+refs:\s+([\d,]+)", done.stderr)
    return int(instructions.replace(b",", b"")), result["hash"]


def main() -> None:
    """Builds both copies, and prints their instruction counts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="of the match (default 10)")
    minutes = parser.parse_args().minutes
    build()
    cuts = build_without_reasons()
    counts, hashes = [], set()
    for site in (ROOT / "build" / "site", FOLDER / "site"):
        (loading, _), (whole, digest) = count(site, 0.001), count(site, minutes)
        counts.append(whole - loading)
        hashes.add(digest)
    if len(hashes) > 1:
        sys.exit("The two copies played different matches, so their counts cannot be compared.")
    print(f"as built, reasons off  {counts[0]:>15,} instructions")
    print(f"with {cuts} hooks cut out  {counts[1]:>15,} instructions, the same match")
    print(f"reasons cost           {counts[0] / counts[1] - 1:>15.2%} while they are off")


if __name__ == "__main__":
    main()
