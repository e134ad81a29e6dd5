from pathlib import Path

import pytest

from gankai import Arena, Order, OrderKind, Playbook, Team, load_profile
from gankai.bots.game_orders import to_bot_order
from gankai.bots.params.retired import RETIRED, Retired
from gankai.bots.params.settings import parameters
from gankai.bots.world.game_info import GameInfo
from gankai.content import load_content
from gankai.errors import InputError
from gankai.lab.check import check_paths
from gankai.lab.tuning.search_space import parse_dimensions, retired_dimensions

RELEASED = Path(__file__).parents[2] / "compatibility/parameters_v1.toml"
FATE = RETIRED["hands.refresh"].fate
SITUATION = """our_team = "hard,Hands.Refresh=2"
heroes = [{ name = "solenne", at = [7000, 7000] }]
expect = [{ hero = "solenne", that = "dies", when = "never" }]
"""


def written(folder, name, version, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"version = {version}\n{text}")
    return path


def test_every_parameter_of_the_release_loads_from_a_file_and_from_a_spec():
    lines = RELEASED.read_text().splitlines()[2:]
    released = {line.partition(" =")[0] for line in lines}
    assert len(released) == 349
    assert released - set(parameters()) == set(RETIRED)
    for spec in (str(RELEASED), ",".join(["classic", *lines])):
        profile = load_profile(spec)
        assert len(profile.warnings) == len(RETIRED)
        classic = load_profile("classic")
        assert profile.values.items() >= classic.values.items()
        assert Playbook().tactics(profile.params) == Playbook().tactics(classic.params)


def test_every_number_of_the_release_takes_a_factor(tmp_path):
    lines = [line.split(" = ") for line in RELEASED.read_text().splitlines()[2:]]
    text = "".join(f"times.{key} = 1\n" for key, value in lines if value not in ("true", "false"))
    profile = load_profile(str(written(tmp_path, "mine.toml", 1, text)))
    assert profile.values == load_profile("classic").values


@pytest.mark.parametrize("table", ["Hands", "times.hands"])
def test_check_warns_of_a_version_1_file_and_refuses_a_version_2_file(tmp_path, table):
    text = f"flee.health = 0.4\n[{table}]\nRefresh = 2\n"
    file = written(tmp_path, "mine.toml", 1, text)
    assert load_profile(str(file)).params.flee.health == 0.4
    (warning,) = check_paths([file]).warnings
    assert (warning.file, warning.fix) == (str(file), FATE)
    assert warning.place.startswith("line 4")
    with pytest.raises(InputError) as caught:
        load_profile(str(written(tmp_path, "mine.toml", 2, text)))
    assert caught.value.problems == (warning,)


def test_each_file_of_a_merged_profile_goes_by_its_own_version(tmp_path):
    old = written(tmp_path, "old/profiles/hard.toml", 1, "hands.refresh = 2")
    written(tmp_path, "new/profiles/hard.toml", 2, "kite.edge = 2")
    assert [one.file for one in check_paths([tmp_path / "old"]).warnings] == [str(old)]
    with pytest.raises(InputError, match=r"kite\.edge"):
        load_profile("hard", load_content(tmp_path / "old", tmp_path / "new"))


def test_a_situation_goes_by_its_version(tmp_path):
    (warning,) = check_paths([written(tmp_path, "a.toml", 1, SITUATION)]).warnings
    assert (warning.place, warning.fix) == ("line 2, our_team", FATE)
    with pytest.raises(InputError, match=FATE):
        check_paths([written(tmp_path, "a.toml", 2, SITUATION)])


def test_a_spec_a_change_and_an_order_drop_it():
    hard = load_profile("hard")
    assert load_profile("hard,hands.refresh=2").values == hard.values
    assert hard.changed({"hands.refresh": 2}).values == hard.values
    order = Order(OrderKind.GO, 9, changes=(("hands.refresh", 2), ("flee.health", 0.1)))
    assert to_bot_order(order, GameInfo(Arena().describe(), Team.BLUE)).changes == (
        ("flee.health", 0.1),
    )


def test_tune_leaves_it_out_and_says_so():
    hard, texts = load_profile("hard"), ["hands.refresh=1:5", "flee.health"]
    chosen, warnings = parse_dimensions(texts, hard), retired_dimensions(texts)
    assert ([knob.key for knob in chosen], [one.fix for one in warnings]) == (
        ["flee.health"],
        [FATE],
    )
    with pytest.raises(InputError, match=FATE):
        parse_dimensions(["hands.refresh"], hard)


def test_a_translation_sets_todays_keys_unless_the_profile_does(monkeypatch):
    old = Retired("Split.", lambda value: {"flee.health": value / 2, "flee.resume": value})
    monkeypatch.setitem(RETIRED, "gone.nerve", old)
    flee = load_profile("hard,flee.resume=0.7,gone.nerve=0.5").params.flee
    assert (flee.health, flee.resume) == (0.25, 0.7)
    with pytest.raises(InputError, match="no number"):
        load_profile("hard,gone.nerve=steel")
