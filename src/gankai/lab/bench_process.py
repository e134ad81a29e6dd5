"""The measurements that need a process of their own. `bench` runs this and reads its JSON."""

import re
import sys
from pathlib import Path

import msgspec

from gankai.compiled import is_compiled
from gankai.match.fixture import Fixture, MatchSetup


def peak_memory_mb() -> float | None:
    """The most that this process has held in RAM, in millions of bytes."""
    if sys.platform == "linux":
        # Linux's getrusage would report the parent's peak, if that was higher.
        found = re.search(rb"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_bytes())
        if found:
            return int(found[1]) * 1024 / 1e6
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def measure(what: str, setup: MatchSetup, seed: int) -> object:
    """For "memory", a match's peak memory in MB. Otherwise the speed of a match and the trees."""
    if what == "memory":
        setup.match(seed).run()
        return peak_memory_mb()
    from gankai.lab.bench import UncompiledTimes, time_whole_match
    from gankai.lab.tree_bench import measure_trees

    return UncompiledTimes(
        compiled=is_compiled(), tick=time_whole_match(setup, seed), trees=measure_trees()
    )


if __name__ == "__main__":
    fixture = msgspec.json.decode(sys.stdin.buffer.read(), type=Fixture)
    answer = measure(sys.argv[1], MatchSetup(fixture), int(sys.argv[2]))
    sys.stdout.buffer.write(msgspec.json.encode(answer))
