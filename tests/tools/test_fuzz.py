"""A short, seeded run of `make fuzz`."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import gankai

FUZZ = Path(__file__).parents[2] / "tools" / "fuzz.py"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX's caps on time and memory")
def test_every_reader_reads_some_damaged_files_and_refuses_the_rest(tmp_path):
    # In a process of its own, since the caps are the whole process's.
    done = subprocess.run(
        [sys.executable, FUZZ, "--share", "0.07", "--out", tmp_path],
        env=os.environ | {"PYTHONPATH": str(Path(gankai.__file__).parents[1])},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    readers = re.findall(r"(\w+): [1-9]\d* read, [1-9]\d* refused, 0 failed", done.stdout)
    assert set(readers) >= {"tree", "content", "kits", "profile", "situation", "results", "replay"}
