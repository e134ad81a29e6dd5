"""Builds a compiled copy of gankai in build/site. Use it with PYTHONPATH=build/site."""

import argparse
import sys
import time
from pathlib import Path

from filelock import FileLock

from compiling.folders import mirror, read_package
from compiling.libraries import compile_package
from compiling.toolchain import BuildError, say

ROOT = Path(__file__).resolve().parent.parent


def build(*, debug: bool = False) -> int:
    """Brings build/site up to date, and returns how many of its files that changed."""
    folder = ROOT / "build"
    # Two commands started after one edit would otherwise both build, in the same folder.
    with FileLock(folder / "lock"):
        files = read_package(ROOT / "src")
        libraries = compile_package(files, folder / "mypyc", debug=debug)
        return mirror(files | libraries, folder / "site")


def main() -> int:
    """Builds, and returns the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-g", "--debug", action="store_true", help="keep debugging information")
    parser.add_argument("-q", "--quiet", action="store_true", help="speak only when compiling")
    options = parser.parse_args()
    start = time.monotonic()
    try:
        changes = build(debug=options.debug)
    except BuildError as error:
        say(f"{error}\nThe build failed, and build/site was not updated.")
        return 1
    if not options.quiet:
        say(f"build/site is up to date: {changes} files changed, {time.monotonic() - start:.1f} s")
    return 0


if __name__ == "__main__":
    sys.exit(main())
