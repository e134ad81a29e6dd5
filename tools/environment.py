"""Keeps .venv ready: `environment.py [EXTRA]` installs what gankai and that extra need.

gankai itself is not installed. The environment reads build/site, and its `gankai` command brings
that up to date before every run.
"""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("gankai needs Python 3.11 or later. Name one: make demo PYTHON=python3.12")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
HOME = VENV / "checkout.txt"
INSTALLED = VENV / "installed.txt"

LAUNCHER = """\
#!/bin/sh
# Written by tools/environment.py. Builds first, so that an edit never runs as its older self.
# Only the list of commands does not wait for that.
[ "$*" = --help ] && [ -d {site} ] || {python} {build} --quiet || exit
exec {python} -P -c 'import sys; sys.argv[0] = "gankai"
from gankai.cli import main; sys.exit(main())' "$@"
"""


def requirements(extras: list[str]) -> set[str]:
    """What it takes to build and run gankai with these extras, as pyproject.toml says."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = {*settings["build-system"]["requires"], *settings["project"]["dependencies"]}
    for extra in extras:
        for entry in settings["project"]["optional-dependencies"][extra]:
            if entry.startswith("gankai["):
                needed |= requirements(entry.removeprefix("gankai[").removesuffix("]").split(","))
            else:
                needed.add(entry)
    return needed


def create() -> None:
    """Makes .venv, unless it is there and was made for this folder: its paths are absolute."""
    if PYTHON.exists() and HOME.is_file() and HOME.read_text(encoding="utf-8") == str(ROOT):
        return
    print("Creating .venv", flush=True)
    shutil.rmtree(VENV, ignore_errors=True)
    if subprocess.run([sys.executable, "-m", "venv", VENV], check=False).returncode:
        sys.exit("Python could not create .venv. On Debian and Ubuntu, install python3-venv.")
    [packages] = VENV.glob("lib/*/site-packages")
    (packages / "gankai.pth").write_text(f"{ROOT / 'build' / 'site'}\n", encoding="utf-8")
    launcher = VENV / "bin" / "gankai"
    python, build = shlex.quote(str(PYTHON)), shlex.quote(str(ROOT / "tools" / "build.py"))
    site = shlex.quote(str(ROOT / "build" / "site" / "gankai"))
    launcher.write_text(LAUNCHER.format(python=python, build=build, site=site), encoding="utf-8")
    launcher.chmod(0o755)
    INSTALLED.write_text("")
    HOME.write_text(str(ROOT), encoding="utf-8")


def install(needed: set[str]) -> None:
    """Installs those of the requirements that .venv does not have yet."""
    installed = set(INSTALLED.read_text().splitlines())
    if missing := sorted(needed - installed):
        print(f"Installing into .venv: {' '.join(missing)}", flush=True)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.run([*pip, *sorted(needed)], check=False).returncode:
            sys.exit("pip could not install them: see its errors above.")
        # An entry that was replaced no longer holds, should a later checkout ask for it again.
        still_true = installed & requirements(["dev"])
        INSTALLED.write_text("\n".join(sorted(needed | still_true)))


if __name__ == "__main__":
    create()
    install(requirements(sys.argv[1:]))
