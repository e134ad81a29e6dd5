import copy

import msgspec
import pytest

from gankai import Description, InputError, Victory, load_description, save_description
from gankai.game.check import problems


def structure(name, team="blue", **more):
    return {"kind": "tower", "team": team, "at": [0, 0], "name": name, **more}


EVERY_RULE = {
    "victory": ["core", "score", "points"],
    "scoring": {"to_win": 500, "kill": 5, "points_to_hold": 2},
    "time_limit": {"seconds": 900, "tie_break": ["score", "points"]},
    "respawn": {"base": 5, "per_level": 1, "per_minute": 0.5, "most": 30, "place": "in_place"},
    "protection": "none",
    "regeneration": {"fountain": 0.1, "resting": 0.02, "resting_after": 6},
    "economy": {"income": 2, "kill": 0, "last_hits": False},
    "actions": {"picks_target": False, "attack_filters": {"big": ["hero", "tower"]}, "grid": 1},
    "heroes": {"knight": {}},
    "skills": {"mend": {"targeting": "self", "effects": [{"kind": "heal", "amount": [100]}]}},
    "units": {
        "pack": {"kind": "pickup", "buff": "mend"},
        "flag": {"kind": "point", "radius": 4, "capture_time": 5, "score": 1},
        "wolf": {"kind": "monster", "roams": True},
    },
    "map": {
        "lanes": [{"name": "mid", "points": [[0, 0], [80, 0]]}],
        "fountains": [{"team": "blue", "at": [0, 0], "radius": 3}],
        "structures": [
            structure("left", protected_by=[]),
            structure("right"),
            structure("keep", protected_by=["left", "right"], opens_after=1),
            structure("theirs", "red"),
        ],
        "pickups": [{"unit": "pack", "at": [40, 5], "first_spawn": 30, "respawn": 40}],
        "capture_points": [{"name": name, "unit": "flag", "at": [40, 0]} for name in "ab"],
        "spawn_points": [{"team": team, "at": [0, 0]} for team in ("blue", "red")],
    },
}


def changed(changes):
    data = copy.deepcopy(EVERY_RULE)
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        table = data
        for step in steps:
            table = table[step]
        table[last] = value
    return msgspec.convert(data, Description)


def said(changes):
    found = problems(changed(changes))
    return [f"{'.'.join(map(str, path))}: {cause}. {fix}" for path, cause, fix in found]


@pytest.mark.parametrize("name", ["game.toml", "game.json"])
def test_every_rule_is_saved_and_loaded(tmp_path, name):
    save_description(changed({}), tmp_path / name)
    assert load_description(tmp_path / name) == changed({})


@pytest.mark.parametrize(
    ("path", "value", "start"),
    [
        ("map.pickups.0.unit", "pak", "@: unknown unit 'pak'. Did you mean 'pack'"),
        ("map.pickups.0.unit", "wolf", "@: 'wolf' is of the kind 'monster'"),
        ("map.capture_points.0.unit", "pack", "@: 'pack' is of the kind 'pickup'"),
        ("map.capture_points.0.unit", "", "@: unknown unit"),
        ("map.capture_points.1.name", "a", "@: is the name of an earlier point"),
        ("map.capture_points.1.name", "", "@: is empty"),
        ("units.flag.radius", 0, "map.capture_points.0.unit: 'flag' has no room"),
        ("units.pack.capture_time", 2, "map.pickups.0.unit: 'pack' has no room"),
        ("units.pack.buff", "mnd", "@: unknown skill 'mnd'"),
        ("units.wolf.buff", "mend", "@: is only for a pickup"),
        ("units.pack.roams", True, "@: is only for a monster"),
        ("heroes.knight.capture_time", 1, "@: is only for a pickup or a point"),
        ("map.spawn_points.1.team", "blue", "@: blue has a spawn point already"),
        ("map.spawn_points.1.team", "neutral", "@: cannot be neutral"),
        ("map.structures.3.name", "left", "@: is the name of an earlier structure"),
        ("map.structures.2.protected_by.0", "lft", "@: unknown structure 'lft'. Did you mean"),
        ("map.structures.2.protected_by.0", "keep", "@: is this structure itself"),
        ("map.structures.2.protected_by.0", "theirs", "@: is red's, and this is blue's"),
        ("map.structures.2.protected_by.1", "left", "@: is listed twice"),
        ("map.structures.2.opens_after", 3, "@: is 3, and `protected_by` lists 2"),
        ("map.structures.1.opens_after", 1, "@: is 1, and `protected_by` lists 0"),
        ("victory", [], "@: is empty"),
        ("scoring.to_win", None, "victory: 'score' needs a target"),
        ("victory", "points", "scoring.to_win: is for the victory 'score'"),
        ("victory", "score", "scoring.points_to_hold: is for the victory 'points'"),
        ("scoring.points_to_hold", 3, "@: is 3, more than"),
        ("map.capture_points", [], "victory: 'points' needs capture points"),
        ("respawns", False, "respawn: is given, but"),
        ("respawn.most", 4, "@: is less than `base`"),
        ("map.fountains", [], "regeneration.fountain: needs fountains"),
        ("regeneration.resting", None, "regeneration.resting_after: is the wait"),
        ("actions.picks_target", True, "actions.attack_filters: are for an attack that"),
        ("actions.attack_filters.big", [], "@: is empty"),
        ("actions.attack_filters.big.1", "towers", "@: is no kind that can be attacked"),
    ],
)
def test_one_mistake_is_named_first(path, value, start):
    assert said({path: value})[0].startswith(start.replace("@", path))


def test_a_tie_break_needs_what_it_counts():
    found = said({"map.capture_points": [], "victory": "core", "scoring": {}})
    assert [line.partition(":")[0] for line in found] == ["time_limit.tie_break"]


def test_a_cycle_is_a_mistake_only_if_nothing_breaks_it():
    loop = {"map.structures.0.protected_by": ["keep"]}
    assert said(loop) == []
    [found] = said(loop | {"map.structures.2.opens_after": None})
    assert "can never be hurt: 'left' waits for 'keep' waits for 'left'" in found


@pytest.mark.parametrize("victory", ["core", "towers", "heroes"])
@pytest.mark.parametrize("respawns", [False, True])
def test_the_first_victories_need_nothing_on_the_map(victory, respawns):
    bare = {"lanes": EVERY_RULE["map"]["lanes"]}
    assert problems(Description(map=bare, victory=victory, respawns=respawns)) == []


def loaded(tmp_path, line):
    text = f'version = 1\n{line}\nmap.lanes = [{{ name = "mid", points = [[0, 0], [9, 0]] }}]'
    (tmp_path / "game.toml").write_text(text)
    return load_description(tmp_path / "game.toml")


def test_a_file_names_one_victory_or_several(tmp_path):
    assert loaded(tmp_path, 'victory = "Towers"').victories() == (Victory.TOWERS,)
    several = loaded(tmp_path, 'victory = ["towers", "Heroes"]')
    assert several.victories() == (Victory.TOWERS, Victory.HEROES)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('victory = ["core", "scor"]', r"victory\[1\].*Did you mean 'score'"),
        ('victory = "score"', "victory: 'score' needs a target"),
        ("time_limit = 900", "time_limit: cannot be 900"),
        ('actions.attack_filters.a = ["heros"]', "Did you mean 'hero'"),
    ],
)
def test_a_mistake_in_a_file_is_found_at_its_line(tmp_path, line, message):
    with pytest.raises(InputError, match=f"(?s)line 2, .*{message}"):
        loaded(tmp_path, line)
