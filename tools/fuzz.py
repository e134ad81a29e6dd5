"""Gives damaged files to every reader: `make fuzz`. Only a clean read or an InputError will do."""

import argparse
import faulthandler
import math
import os
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from fuzzing.mutations import mutated
from fuzzing.readers import KITS, READERS, STORED
from gankai.errors import InputError

SECONDS = 20
"""Of CPU, for one file."""
MEMORY = 2**30


class CpuTimeout(BaseException):
    """A file took too long. It is no `Exception`, so that no reader catches it."""


def main() -> int:
    """Fuzzes the readers, and returns 1 if any failed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", help=f"Of {', '.join(READERS)}. Otherwise all.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=1, help="Of the usual number of files.")
    parser.add_argument("--out", type=Path, default=Path("build/fuzz"), help="For the findings.")
    options = parser.parse_args()
    if unknown := [name for name in options.readers if name not in READERS]:
        parser.error(f"there is no reader '{unknown[0]}'")
    if sys.platform == "linux":
        # NumPy would reserve memory for a thread on every core, which counts towards the limit.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, _time_out)
    findings = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(STORED, Path(scratch, "stored")))
        shutil.copytree(KITS, folder / KITS.name)
        for name in options.readers or READERS:
            began, cases = time.process_time(), math.ceil(READERS[name].cases * options.share)
            outcomes = _fuzz(name, cases, options.seed, folder, options.out)
            counts = ", ".join(f"{outcomes[it]} {it}" for it in ("read", "refused", "failed"))
            print(f"{name}: {counts}, in {time.process_time() - began:.0f} s", flush=True)
            findings += outcomes["failed"]
    return 1 if findings else 0


def _fuzz(name: str, cases: int, seed: int, folder: Path, out: Path) -> Counter[str]:
    """Of the files that fail at one line, it shows and keeps the first."""
    reader, outcomes, shown = READERS[name], Counter[str](), set()
    for case in range(cases):
        random = Random(f"{name}/{seed}/{case}")
        path = folder / random.choice(reader.samples)
        original = path.read_bytes()
        damaged = mutated(original, path.suffix, random)
        path.write_bytes(damaged)
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
        # Compiled code runs no signal handlers, so only a thread can end a hang there.
        faulthandler.dump_traceback_later(30 * SECONDS, exit=True)
        try:
            reader.read(path)
            outcomes["read"] += 1
        except InputError:
            outcomes["refused"] += 1
        except (Exception, CpuTimeout) as error:  # noqa: BLE001
            outcomes["failed"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (place := f"{frame.filename}:{frame.lineno}") not in shown:
                shown.add(place)
                out.mkdir(parents=True, exist_ok=True)
                kept = out / f"{name}-{seed}-{case}-{path.name}"
                kept.write_bytes(damaged)
                print(f"{kept}: {error!a:.200} at {place}")
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            faulthandler.cancel_dump_traceback_later()
        path.write_bytes(original)
    return outcomes


def _time_out(*_: object) -> None:
    raise CpuTimeout


if __name__ == "__main__":
    sys.exit(main())
