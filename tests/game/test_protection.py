import pytest

from gankai import Description, Kind, Lane, Map, Structure, Team, Unit
from gankai.game.protection import is_protected, standing_structures

# It doubles back, so its front tower is the nearer to the base as the crow flies.
HOOK = Lane(name="hook", points=((0, 0), (50, 0), (50, 10), (0, 10), (0, 60)))
SIDE = Lane(name="side", points=((0, 0), (0, 60)))


def site(name, at, lane="", kind=Kind.TOWER, **more):
    return Structure(kind=kind, team=Team.BLUE, at=at, lane=lane, name=name, **more)


SITES = {
    "front": site("front", (10, 10), "hook"),
    "back": site("back", (40, 0), "hook"),
    "left": site("left", (-2, 20), "side"),
    "right": site("right", (2, 20), "side"),
    "core": site("core", (0, 0), kind=Kind.CORE),
}


def verdicts(protection, fallen=(), lanes=(HOOK, SIDE), **changed):
    sites = SITES | changed
    game = Description(
        map=Map(lanes=lanes, structures=tuple(sites.values())), protection=protection
    )
    standing = [one for name, one in sites.items() if name not in fallen]
    return {one.name: is_protected(game, one, standing) for one in standing}


def test_towers_protect_in_the_order_of_their_lane():
    in_doubt = {"left": None, "right": None}
    assert verdicts("lanes") == {"front": False, "back": True, "core": True} | in_doubt
    assert verdicts("lanes", ["front"]) == {"back": False, "core": True} | in_doubt
    assert verdicts("lanes", ["front", "back"])["core"] is False


def test_a_lane_that_never_had_a_tower_leaves_the_core_in_doubt():
    empty = Lane(name="empty", points=SIDE.points)
    assert verdicts("lanes", lanes=(HOOK, SIDE, empty))["core"] is None


@pytest.mark.parametrize(("protection", "others"), [(None, None), ("none", False)])
def test_a_structures_own_list_comes_first(protection, others):
    core = site(
        "core", (0, 0), kind=Kind.CORE, protected_by=("left", "right", "back"), opens_after=2
    )
    found = verdicts(protection, ["left", "front"], core=core)
    assert found == {"back": others, "right": others, "core": True}
    assert verdicts(protection, ["left", "back"], core=core)["core"] is False


def test_a_unit_stands_for_the_nearest_site_while_it_has_health():
    units = [Unit(id, Kind.TOWER, Team.BLUE, x, 20, hp) for id, x, hp in ((1, -1.9, 5), (2, 2, 0))]
    found = standing_structures(Map(lanes=(SIDE,), structures=tuple(SITES.values())), units)
    assert {one.name: unit.id for one, unit in found.items()} == {"left": 1}
