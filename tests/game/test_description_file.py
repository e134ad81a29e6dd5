import codecs

import pytest

from gankai import (
    Bots,
    Description,
    HeroSheet,
    InputError,
    Lane,
    Map,
    SkillSheet,
    Stats,
    Targeting,
    Team,
    load_content,
    load_description,
    save_description,
)
from gankai.bots.world.scale import in_bot_units

ROAD = Map(lanes=(Lane(name="mid", points=((0, 0), (80, 0))),))
TOML = 'version = 1\n\n[[map.lanes]]\nname = "mid"\npoints = [[0, 0], [80, 0]]\n'
JSON = """{
  "version": 1,
  "shop": null,
  "map": {"lanes": [
    {"name": "mid",
     "points": [[0, 0],
                [80, 0]]}
  ]}
}"""


def loaded(tmp_path, name, text):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_description(tmp_path / name)


@pytest.mark.parametrize("name", ["game.toml", "game.JSON"])
def test_what_is_saved_loads_as_it_was(tmp_path, name):
    content = load_content()
    odd = {'a "b".\\c\n[英雄]': HeroSheet(), "plain": HeroSheet(name="[x]\n[y]")}
    for game in (content.describe(content.map("5v5")), Description(map=ROAD, heroes=odd)):
        save_description(game, tmp_path / name)
        assert load_description(str(tmp_path / name)) == game


@pytest.mark.parametrize(("name", "text"), [("game.toml", TOML), ("game.json", JSON)])
def test_a_lane_is_enough_however_the_file_was_saved(tmp_path, name, text):
    windows = codecs.BOM_UTF8 + text.replace("\n", "\r\n").replace("lanes", "Lanes").encode()
    for saved in (text, windows, text.encode("utf-16")):
        assert loaded(tmp_path, name, saved) == Description(map=ROAD)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.toml", TOML + '[heroes.knight]\nskills = ["bash"]', r"line 7, .*unknown skill 'bash'"),
        ("a.toml", TOML.replace("80", "0"), r"line 5, map.lanes\[0\].points: has no length"),
        ("a.toml", TOML.replace("= 1", "= 2"), "newer than version 1"),
        ("a.json", JSON.replace("80", '"far"'), r"line 7, map.lanes\[0\].points\[1\]\[0\]"),
        ("a.json", JSON.replace("80", "NaN"), "line 7"),
        ("a.json", JSON.replace('"name"', '"nmae"'), r"line 5, .*Did you mean 'name'"),
        ("a.json", JSON.replace('"shop"', '"map"'), "line 4, map: is given twice"),
        ("a.json", JSON.replace('"version": 1,', ""), 'Put `"version": 1`'),
        ("a.json", JSON.replace("null,", "null, // none"), "line 3: is not valid JSON"),
        ("a.json", "", "line 1: is not valid JSON"),
        ("a.json", "[1]", "is not a JSON object"),
        ("a.json", "[" * 100_000, "limit of 32 levels"),
        ("a.yaml", TOML, r"\.toml or \.json"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_mistake_is_located(tmp_path, name, text, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        loaded(tmp_path, name, text)


def test_defaults_are_left_out(tmp_path):
    save_description(Description(map=ROAD), tmp_path / "game.toml")
    assert (tmp_path / "game.toml").read_text() == TOML.replace("0,", "0.0,").replace("0]", "0.0]")


def test_what_could_not_be_loaded_does_not_replace_a_file(tmp_path):
    (tmp_path / "game.toml").write_text(TOML)
    broken = Description(map=ROAD, heroes={"knight": HeroSheet(skills=("bash",))})
    with pytest.raises(InputError, match="unknown skill"):
        save_description(broken, tmp_path / "game.toml")
    assert (tmp_path / "game.toml").read_text() == TOML


def test_python_objects_may_be_written_as_loosely_as_a_file():
    loose = Description(
        map={"lanes": [Lane(name="mid", points=[[0, 0], [80, 0]])]},
        skills={"bash": SkillSheet(targeting="Unit", cooldown=8)},
    )
    bash = SkillSheet(targeting=Targeting.UNIT, cooldown=(8.0,))
    assert loose == Description(map=ROAD, skills={"bash": bash})
    assert loose.skills["bash"].targeting is Targeting.UNIT
    Bots(loose, Team.BLUE)


def test_python_objects_are_checked_as_a_file_is():
    with pytest.raises(InputError) as caught:
        Description(map=ROAD, tick=0, heroes={"knight": HeroSheet(stats=Stats(health=object()))})
    assert [one.place for one in caught.value.problems] == ["tick", "heroes.knight.stats.health"]


def test_the_longest_range_allowed_survives_the_change_of_scale():
    everywhere = SkillSheet(targeting=Targeting.UNIT, range=1e9)
    game = Description(map=ROAD, scale=100, skills={"smite": everywhere})
    assert in_bot_units(game).skills["smite"].range == 1e11
    assert game.skills["smite"].range == 1e9
