"""Fetches PufferLib's source package and builds its MOBA, once, in the user's cache folder."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from gankai.files import cache_folder

VERSION = "3.0.0"
_SHA256 = "7df3a3e3f5f894d78d2a1f5374097890aec01473183e748abefe4f3faa10eaa9"
_KEPT = (
    "LICENSE",
    "pufferlib/ocean/moba/moba.h",
    "pufferlib/extensions/puffernet.h",
    "pufferlib/resources/moba/game_map.npy",
    "pufferlib/resources/moba/moba_weights.bin",
)
_HERE = Path(__file__).parent


class UnavailableError(Exception):
    """PufferLib could not be fetched or built."""


def fetch_and_build() -> tuple[Path, Path]:
    """The folder of PufferLib's files, and the library built from them."""
    ours = b"".join(path.read_bytes() for path in [Path(__file__), *sorted(_HERE.glob("*.c"))])
    try:
        cache = cache_folder("puffer")
        files = cache / VERSION
        library = cache / f"moba-{hashlib.sha256(ours).hexdigest()[:16]}.so"
        with FileLock(cache / "lock"), TemporaryDirectory(dir=cache) as scratch:
            if not files.exists():
                _fetch(Path(scratch)).rename(files)
            if not library.exists():
                _build(files, Path(scratch)).rename(library)
    except OSError as error:
        raise UnavailableError(f"PufferLib's MOBA could not be built: {error}") from None
    return files, library


def _fetch(scratch: Path) -> Path:
    print(f"Fetching PufferLib {VERSION} (61 MB)", file=sys.stderr, flush=True)
    (scratch / "wanted.txt").write_text(f"pufferlib=={VERSION} --hash=sha256:{_SHA256}\n")
    venv.create(scratch / "empty", symlinks=True)
    # pip cannot be told not to run setup.py, which would download more. In an empty environment it
    # checks the hash, unpacks the package, and fails for want of build dependencies before that.
    pip = [sys.executable, "-m", "pip", "--python", str(scratch / "empty"), "download"]
    options = ["--quiet", "--no-deps", "--no-binary=pufferlib", "--no-clean", "--no-cache-dir"]
    options += ["--no-build-isolation", "--check-build-dependencies", "-r", "wanted.txt"]
    environment = os.environ | {"TMPDIR": str(scratch), "PYTHONPATH": ""}
    done = subprocess.run(
        pip + options, cwd=scratch, env=environment, capture_output=True, text=True, check=False
    )
    unpacked = next(scratch.glob("pip-download-*/pufferlib*/setup.py"), None)
    # Any other failure, such as a full disk, may have left a file cut short.
    if unpacked is None or "build dependencies" not in done.stderr:
        raise UnavailableError(f"pip could not fetch PufferLib {VERSION}:\n{done.stderr.strip()}")
    (kept := scratch / "kept").mkdir()
    for name in _KEPT:
        shutil.copy(unpacked.parent / name, kept)
    return kept


def _build(files: Path, scratch: Path) -> Path:
    # Cut the renderer, keep the last state of a match, and let the script play either team.
    game = (files / "moba.h").read_text(encoding="utf-8").partition("// Raylib client")[0]
    game = game.replace('#include "raylib.h"', "").replace("        c_reset(env);\n", "")
    game = game.replace("env->script_opponents && pid >= 5", "scripted_teams >> player->team & 1")
    (scratch / "headless_moba.h").write_text(game, encoding="utf-8")
    library = scratch / "moba.so"
    # With no fused arithmetic, a seed gives the same match on every processor.
    options = ["-O3", "-ffp-contract=off", "-shared", "-fPIC", "-Wl,-Bsymbolic", "-w"]
    paths = [f"-I{scratch}", f"-I{files}", str(_HERE / "shim.c"), "-o", str(library), "-lm"]
    done = subprocess.run(["cc", *options, *paths], capture_output=True, text=True, check=False)
    if done.returncode:
        raise UnavailableError(f"cc could not build PufferLib's MOBA:\n{done.stderr.strip()}")
    return library
