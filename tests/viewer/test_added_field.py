"""A later gankai, made by adding fields to a copy of the declaration, and replays from before."""

import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gankai import Arena, Match, Replay

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/compatibility/stored/match.replay"

# Two of them lead their rows, which moves every other column.
ADDITIONS = """
UNIT.fields.append(Field("fury", POINTS, "7.0", "New."))
HERO_STATE.fields.append(Field("rested_at", MOMENT, "UNKNOWN", "New."))
ABILITY.fields.append(Field("echoes", COUNT, "1", "New."))
for record, name in ((UNIT, "fury"), (ABILITY, "echoes")):
    object.__setattr__(record, "stored_first", f"{name} {record.stored_first}")
"""

WRITE = """
from gankai import *
from gankai.game.copying import unit_since
from gankai.server import encoding, from_wire, to_wire
state = HeroState(abilities=[Ability("zap", echoes=3)], rested_at=12.0)
unit = unit_since(10.0, Unit(0, Kind.HERO, Team.BLUE, 1.0, 2.0, 3.0, hero=state, fury=40.0))
sent = encoding.encode(to_wire.observation(Observation(0.0, Team.BLUE, [unit])), False)
seen = from_wire.observation(encoding.decode_request(sent), Team.BLUE)
with Recorder("later.replay", Arena().describe(), MatchInfo(), Team.BLUE) as recorder:
    recorder.add({Team.BLUE: seen}, {})
    recorder.finish(None, "")
"""

READ = """
import sys
from pathlib import Path
from gankai import Replay
from gankai.viewer.replay_page import replay_page
replay = Replay.open(sys.argv[1])
Path("page.html").write_bytes(replay_page(replay))
seen = replay.observation(replay.end)
hero = next(unit for unit in seen.units if unit.hero and unit.hero.abilities)
print(hero.fury, hero.hero.rested_at, hero.hero.abilities[0].echoes)
print(seen)
"""

IN_THE_PAGE = """async ([time, team]) => {
    await gankai.replay.load(time);
    const { units } = gankai.replay.ticks(time, team).at(-1);
    const { fury, hero, x } = units.find((unit) => unit.hero?.abilities?.length);
    return [fury, hero.rested_at, hero.abilities[0].echoes, x, hero.abilities[0].id];
}"""


def python(project, *arguments):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(["src", "tools"])}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=project, env=environment, text=True)


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    project = tmp_path_factory.mktemp("later")
    for folder in ("src/gankai", "tools/generate", "clients/csharp/com.gankai.client"):
        shutil.copytree(ROOT / folder, project / folder)
    shutil.copy(ROOT / "pyproject.toml", project)
    with (project / "tools/generate/contract.py").open("a", encoding="utf-8") as contract:
        contract.write(ADDITIONS)
    python(project, "-m", "generate")
    return project


def read_in_page(page, later, replay):
    page.goto((later / "page.html").as_uri())
    page.wait_for_function("() => globalThis.gankai")
    return page.evaluate(IN_THE_PAGE, [replay.end, replay.view.value])


@pytest.mark.parametrize("released", [True, False])
def test_an_earlier_replay_opens_whole_with_the_new_fields_at_their_defaults(later, page, released):
    path = RELEASED if released else later / "today.replay"
    if not released:
        Match(Arena(), "classic", "classic", minutes=0.05, replay=path).run()
    replay = Replay.open(path)
    seen = replay.observation(replay.end)
    assert python(later, "-c", READ, path).splitlines() == ["7.0 nan 1", repr(seen)]
    hero = next(unit for unit in seen.units if unit.hero and unit.hero.abilities)
    expected = [7, math.nan, 1, hero.x, hero.hero.abilities[0].id]
    assert read_in_page(page, later, replay) == pytest.approx(expected, nan_ok=True)


def test_new_fields_pass_through_a_clock_shift_the_wire_a_replay_and_the_page(later, page):
    python(later, "-c", WRITE)
    assert python(later, "-c", READ, "later.replay").splitlines()[0] == "40.0 2.0 3"
    replay = Replay.open(later / "later.replay")
    assert read_in_page(page, later, replay) == [40, 2, 3, 1, "zap"]
    # Today's reader passes over the columns that it does not know.
    [unit] = replay.observation(0).units
    assert (unit.x, unit.y, unit.hp, unit.hero.abilities[0].id) == (1, 2, 3, "zap")
