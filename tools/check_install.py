"""Installs the last commit in each way that users do, and plays the same match with each."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
PLAY = ("play", "--seed", "1", "--minutes", "8")


def run(*command: str | Path, folder: Path, **settings: str) -> subprocess.CompletedProcess[str]:
    """Runs a command that must succeed, with no way to reach this checkout's own build."""
    ours = ("PYTHONPATH", "GANKAI_COMPILE")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    result = subprocess.run(
        command, cwd=folder, env=inherited | settings, capture_output=True, text=True, check=False
    )
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result


def install_and_play(source: str, folder: Path, *, compiled: bool) -> str:
    """Installs into a new environment in `folder`, and returns the hash of a match played there."""
    folder.mkdir()
    run(sys.executable, "-m", "venv", "venv", folder=folder)
    commands = folder / "venv" / "bin"
    no_compiler = {} if compiled else {"CC": str(folder / "no-such-compiler")}
    run(commands / "python", *PIP_INSTALL, source, folder=folder, **no_compiler)
    played = run(commands / "gankai", *PLAY, "--replay", "match.replay", "--json", folder=folder)
    # The page is made of data files, which a wheel could leave out.
    run(commands / "gankai", "replay", "html", "match.replay", "--out", "match.html", folder=folder)
    match = json.loads(played.stdout)
    said_uncompiled = "uncompiled" in played.stderr
    print(f"  compiled: {match['compiled']}, notice: {said_uncompiled}, hash: {match['hash']}")
    if match["compiled"] is not compiled or said_uncompiled is compiled:
        sys.exit(f"It should be {'compiled' if compiled else 'uncompiled, and say so'}.")
    return str(match["hash"])


def main() -> None:
    """Exits with an error unless all three installs play the same match."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        clone = scratch / "clone"
        run("git", "clone", "--quiet", ROOT, clone, folder=scratch)
        url = f"git+{clone.as_uri()}"

        print("From a wheel, built from the source release", flush=True)
        run(sys.executable, "-m", "build", "--outdir", "dist", clone, folder=scratch)
        [wheel] = scratch.glob("dist/*.whl")
        hashes = {install_and_play(str(wheel), scratch / "wheel", compiled=True)}
        print("From git", flush=True)
        hashes.add(install_and_play(url, scratch / "git", compiled=True))
        print("From git, with no C compiler", flush=True)
        hashes.add(install_and_play(url, scratch / "plain", compiled=False))
    if len(hashes) > 1:
        sys.exit("The installs played different matches.")
    print("All three installs play the same match.")


if __name__ == "__main__":
    main()
