"""Settings for the whole suite."""

import gc
import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from gankai import Arena, Command, CommandKind, load_content
from gankai.match.scenario import MID, Scenario

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The workers keep every core busy, and numpy's threads would spin while they wait for one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

TESTS = Path(__file__).parent
SLOW = ("viewer", "tools", "cli", "clients", "games", "examples", "lab", "server", "bots")
"""The folders with long tests run first, so that no worker is left alone with one at the end."""
PINNED_LINEUPS = {
    ("5v5", 1): ("hodrek ilvane quillon solenne wrenna", "calloway teska tobbin brindle oszric"),
    ("5v5", 2): ("brindle hodrek wrenna oszric nyssel", "korrum solenne ilvane calloway teska"),
    ("5v5", 3): ("tobbin quillon oszric korrum teska", "solenne brindle nyssel calloway hodrek"),
    ("5v5", 4): ("brindle quillon hodrek oszric solenne", "calloway nyssel ilvane tobbin teska"),
    ("5v5", 5): ("tobbin quillon ilvane hodrek brindle", "calloway solenne nyssel oszric teska"),
    ("5v5", 6): ("teska korrum tobbin quillon calloway", "oszric nyssel hodrek wrenna brindle"),
    ("10v10", 1): (
        "hodrek ilvane quillon solenne wrenna brindle teska tobbin korrum oszric",
        "calloway nyssel korrum hodrek oszric solenne tobbin teska ilvane quillon",
    ),
    ("10v10", 2): (
        "brindle hodrek wrenna oszric nyssel tobbin solenne quillon ilvane korrum",
        "teska calloway nyssel oszric tobbin brindle korrum hodrek solenne quillon",
    ),
    ("10v10", 4): (
        "brindle quillon hodrek oszric solenne calloway nyssel ilvane tobbin wrenna",
        "teska korrum tobbin calloway ilvane quillon hodrek oszric solenne wrenna",
    ),
}
"""Blue's and red's, by map and seed. A drawn line-up would change with each new hero."""


@pytest.fixture
def pinned_arena():
    """Makes the arena of a match whose hash is pinned."""

    def make(map, seed):
        blue, red = PINNED_LINEUPS[map, seed]
        return Arena(map, blue=blue.split(), red=red.split())

    return make


@pytest.fixture(autouse=True)
def run_cache(tmp_path_factory, monkeypatch):
    """Where unfinished runs are kept, which must not be the cache of whoever runs the tests."""
    folder = tmp_path_factory.getbasetemp() / "cache"
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    """A folder of NAME.pem and NAME.key: the authorities `ca` and `other-ca`, and from `ca`,
    `server` for this machine and `misnamed` for another host."""
    folder = tmp_path_factory.mktemp("certificates")

    def issue(name, *extensions, by=""):
        command = f"openssl req -x509 -newkey rsa:2048 -noenc {by}"
        command += f" -days 2 -subj /CN={name} -keyout {name}.key -out {name}.pem"
        command += "".join(f" -addext {extension}" for extension in extensions)
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)

    for name in ("ca", "other-ca"):
        issue(name, "keyUsage=critical,keyCertSign")
    leaf = ("basicConstraints=critical,CA:FALSE", "extendedKeyUsage=serverAuth")
    for name, hosts in (("server", "DNS:localhost,IP:127.0.0.1"), ("misnamed", "DNS:bots.invalid")):
        issue(name, *leaf, f"subjectAltName={hosts}", by="-CA ca.pem -CAkey ca.key")
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a browser, a C# build or a module's fixture go to one process."""
    for item in items:
        shared = {"clients", "viewer"} & set(item.path.parts[-3:])
        group = shared.pop() if shared else f"{item.path.parent.name}-{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=turn)


def turn(item):
    folder = item.path.relative_to(TESTS).parts[0]
    return SLOW.index(folder) if folder in SLOW else len(SLOW)


def pytest_collection_finish():
    """Spares every later collection of garbage a walk over thousands of tests and their modules."""
    gc.freeze()


@pytest.fixture(scope="session")
def kit_content():
    """The built-in content, and the hero `tester`, which has a skill for each mechanic."""
    return load_content(Path(__file__).with_name("kit_pack"))


@pytest.fixture
def kit_fight(kit_content):
    """An arena in which two testers a side are about to fight."""
    ours = Scenario(towers=False).ours("tester", "tester", at=MID, level=3)
    return ours.theirs("tester", "tester", at=MID.shifted(450), level=3).arena(kit_content)


@pytest.fixture(scope="session")
def kit_fields():
    """Says which of the fields for composed kits some observations have a value in."""

    def used(observations):
        found = set()
        for seen in observations:
            states = [unit.hero for unit in seen.units if unit.hero]
            abilities = [one for state in states for one in state.abilities or ()]
            shown = {
                "stacks": any(one.stacks > 1 for unit in seen.units for one in unit.statuses),
                "owner": any(unit.owner >= 0 for unit in seen.units),
                "resources": any(state.resources for state in states),
                "channel": any(one.channel and one.channel_until > seen.time for one in states),
                "charges": any(one.charges == 1 for one in abilities),
                "active": any(one.active for one in abilities),
                "replaces": any(one.replaces for one in abilities),
                "until": any(shot.until > seen.time for shot in seen.shots),
                "follows": any(shot.follows >= 0 for shot in seen.shots),
            }
            found |= {name for name, is_shown in shown.items() if is_shown}
        return {name: name in found for name in shown}

    return used


class CastsEverything:
    """Each hero casts one skill after another at the first enemy, and never walks."""

    def __init__(self, description, team, seed):
        self._turn = 0

    def step(self, seen):
        heroes = [unit for unit in seen.units if unit.hero and unit.hp > 0]
        foe = next((unit for unit in heroes if unit.team is not seen.team), None)
        self._turn += 1
        return [
            Command(CommandKind.CAST, hero.id, name=skill.id, target=foe.id)
            for hero in heroes
            if hero.team is seen.team and foe and self._turn % 3 == 0
            for skill in [hero.hero.abilities[self._turn // 3 % len(hero.hero.abilities)]]
        ]


@pytest.fixture(scope="session")
def casts_everything():
    return CastsEverything
