"""Builds the C++ example, starts a bot server on a free port, and runs the game against it.

causeway.py [A [B [MATCHES [SEED]]]]   plays
causeway.py --record DIR ...           the same, and the server records each side into DIR
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from switchback import serving

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gankai/cpp-libraries")
"""Where `.ci/run` installs libcurl and msgpack-c. CMake looks in the usual places too."""
NO_TOOLS = "the C++ client needs CMake, a C++17 compiler, libcurl 8.14 or later, and msgpack-c 6"


class MissingToolsError(Exception):
    """This machine cannot build the C++ client."""


def build(source: Path, folder: Path, **settings: object) -> None:
    """Builds a CMake project. Exits with the compiler's messages if that fails."""
    if not shutil.which("cmake") or not shutil.which(os.environ.get("CXX", "c++")):
        raise MissingToolsError(NO_TOOLS)
    prefixes = os.pathsep.join(filter(None, [os.environ.get("CMAKE_PREFIX_PATH"), str(LIBRARIES)]))
    options = [f"-D{name}={value}" for name, value in settings.items()]
    for step in (["-S", str(source), "-B", str(folder), *options], ["--build", str(folder)]):
        environment = os.environ | {"CMAKE_PREFIX_PATH": prefixes}
        done = subprocess.run(["cmake", *step], env=environment, capture_output=True, check=False)
        said = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode and ("Could NOT find CURL" in said or "msgpack-c-config.cmake" in said):
            raise MissingToolsError(NO_TOOLS)
        if done.returncode:
            sys.exit(said)


def main() -> int:
    """Builds and runs the game, and returns its exit status."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--record", metavar="DIR")
    parser.add_argument("game", nargs="*", help="each side is a profile, or `script`")
    arguments = parser.parse_args()
    folder = ROOT / "build" / "cpp" / "release"
    try:
        build(ROOT / "clients" / "cpp", folder, CMAKE_BUILD_TYPE="Release")
    except MissingToolsError as error:
        sys.exit(f"{error}. See docs/cpp.md.")
    with serving(*(["--record", arguments.record] if arguments.record else [])) as address:
        return subprocess.call([str(folder / "example" / "causeway"), address, *arguments.game])


if __name__ == "__main__":
    sys.exit(main())
