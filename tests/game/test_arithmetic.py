import math
import os
import subprocess
import sys
from pathlib import Path

from gankai.game.arithmetic import total

WATCHED_MATCH = """
import builtins, sys
from msgspec.structs import replace
from gankai import Arena, Bots, Match, Team

def watched(values, start=0, plain=sum):
    values = list(values)
    if len(values) > 2 and any(type(value) is float for value in values):
        print(sys._getframe(1).f_code.co_qualname)
    return plain(values, start)

builtins.sum = watched
sum([0.5] * 3)
Bots(replace(Arena("5v5").describe(), scale=None), Team.BLUE)
Match(Arena("5v5"), "warm", "classic", minutes=1.5).run()
"""


def test_total_adds_from_left_to_right():
    values = [1e16, 1.0, -1e16]
    assert (total(values), math.fsum(values)) == (0.0, 1.0)


def test_no_decision_rests_on_how_python_sums_floats():
    # From the source: compiled code does not always call `sum`.
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "src")}
    found = subprocess.check_output([sys.executable, "-c", WATCHED_MATCH], env=env, text=True)
    assert set(found.split()) == {"<module>"}
