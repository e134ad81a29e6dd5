import msgspec
import pytest

from gankai.errors import InputError
from gankai.game import Description, ItemSheet, Lane, Map
from gankai.game.check import MAX_RECIPE_PARTS, MAX_WALL_POINTS, problems, require_sound

LANE = {"name": "mid", "points": [[0, 0], [1, 1]]}
TOWER = {"kind": "tower", "team": "blue", "at": [0, 0]}


def flaws(map=None, **game):
    description = msgspec.convert({"map": {"lanes": [LANE]} | (map or {})} | game, Description)
    found = problems(description)
    assert all(flaw.cause and flaw.fix for flaw in found)
    return found


def places(map=None, **game):
    return [".".join(str(step) for step in flaw.key_path) for flaw in flaws(map, **game)]


@pytest.mark.parametrize(
    ("bad", "good", "place"),
    [
        ({"levels": [3, 1]}, {"levels": [1, 1, 3]}, "levels"),
        ({"targeting": "unit", "trigger": "cast"}, {"trigger": "cast"}, "trigger"),
        ({"trigger": "low_health"}, {"trigger": "low_health", "threshold": 0.3}, "threshold"),
    ],
)
def test_an_impossible_skill(bad, good, place):
    assert places(skills={"s": {"targeting": "passive"} | bad}) == [f"skills.s.{place}"]
    assert places(skills={"s": {"targeting": "passive"} | good}) == []


@pytest.mark.parametrize(
    ("effect", "mend", "place"),
    [
        ({"kind": "buff"}, {"stat": "armour"}, "stat"),
        ({"kind": "heal", "stat": "health"}, {"kind": "buff"}, "stat"),
        ({"kind": "stun"}, {"duration": [1]}, "duration"),
        ({"kind": "root", "duration": [1, 0]}, {"duration": [0, 1]}, "duration"),
        ({"kind": "slow", "duration": [1], "amount": [30]}, {"amount": [0.3]}, "amount"),
    ],
)
def test_an_impossible_effect(effect, mend, place):
    def skills(effect):
        return {"s": {"targeting": "self", "effects": [effect]}}

    assert places(skills=skills(effect)) == [f"skills.s.effects.0.{place}"]
    assert places(skills=skills(effect | mend)) == []


def test_an_impossible_hero():
    hero = {"kind": "tower", "skills": ["s", "s"]}
    found = places(heroes={"h": hero}, skills={"s": {"targeting": "self"}})
    assert found == ["heroes.h.kind", "heroes.h.skills"]


def test_every_dangling_reference_is_found_with_the_nearest_name():
    found = flaws(
        {
            "structures": [TOWER | {"unit": "turet", "lane": "mdi"}],
            "camps": [{"name": "c", "at": [0, 0], "monsters": ["turret", "turet"], "buff": "zapp"}],
        },
        heroes={"h": {"skills": ["zapp"]}},
        items={"sword": {"price": 1}, "axe": {"price": 1, "parts": ["sord"], "skills": ["zapp"]}},
        units={"turret": {}},
        skills={"zap": {"targeting": "self"}},
    )
    assert {flaw.key_path: flaw.fix.split("'")[1] for flaw in found} == {
        ("heroes", "h", "skills", 0): "zap",
        ("items", "axe", "skills", 0): "zap",
        ("items", "axe", "parts", 0): "sword",
        ("map", "structures", 0, "unit"): "turret",
        ("map", "structures", 0, "lane"): "mid",
        ("map", "camps", 0, "monsters", 1): "turret",
        ("map", "camps", 0, "buff"): "zap",
    }


@pytest.mark.parametrize(("price", "expected"), [(0.29, ["items.c.price"]), (0.3, [])])
def test_an_item_costs_at_least_its_parts(price, expected):
    items = {"a": {"price": 0.1}, "b": {"price": 0.2}, "c": {"price": price, "parts": ["a", "b"]}}
    assert places(items=items) == expected


def test_a_recipe_that_needs_itself_is_spelled_out():
    needs = {"a": ["b"], "b": ["c"], "c": ["b"]}
    (flaw,) = flaws(items={id: {"price": 0, "parts": parts} for id, parts in needs.items()})
    assert "'c' needs 'b' needs 'c'" in flaw.cause


@pytest.mark.parametrize(
    ("depth", "each", "blamed"),
    [(MAX_RECIPE_PARTS, 1, None), (5000, 1, MAX_RECIPE_PARTS + 1), (7, 2, None), (100, 2, 8)],
)
def test_a_recipe_has_a_limit_however_it_branches(depth, each, blamed):
    # With two of each part, the item n levels up has 2 ** (n + 1) - 2 parts: 254, then 510.
    items = {str(n): {"price": 0, "parts": [str(n - 1)] * each} for n in range(depth, 0, -1)}
    expected = [f"items.{blamed}.parts"] if blamed else []
    assert places(items=items | {"0": {"price": 0}}) == expected


@pytest.mark.parametrize(
    ("map", "place"),
    [
        ({"bounds": [0, 0, 0, 9]}, "bounds"),
        ({"lanes": [LANE, LANE]}, "lanes.1.name"),
        ({"lanes": [LANE | {"name": ""}]}, "lanes.0.name"),
        ({"lanes": [LANE | {"points": [[1, 1], [1, 1]]}]}, "lanes.0.points"),
        ({"fountains": [{"team": "neutral", "at": [0, 0], "radius": 1}]}, "fountains.0.team"),
        ({"waypoints": [[0, 0]], "links": [{"a": 0, "b": 1}]}, "links.0.b"),
    ],
)
def test_an_impossible_map(map, place):
    assert places(map) == [f"map.{place}"]


def test_walls_have_a_limit():
    walls = [{"points": [[0, 0]] * 64, "radius": 1}] * (MAX_WALL_POINTS // 64)
    assert places({"walls": walls}) == []
    assert places({"walls": [*walls, {"points": [[0, 0]], "radius": 1}]}) == ["map.walls"]


def test_an_unsound_description_is_refused_with_each_place():
    road = Map(lanes=(Lane(name="mid", points=((0, 0), (9, 9))),))
    require_sound(Description(map=road, items={"egg": ItemSheet(price=1)}))
    with pytest.raises(InputError, match=r"description: items\.egg\.parts: is made from itself"):
        require_sound(Description(map=road, items={"egg": ItemSheet(price=1, parts=("egg",))}))
