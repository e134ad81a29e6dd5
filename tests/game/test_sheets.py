import msgspec
import pytest

from gankai.content import load_content
from gankai.game import Description, Stat, Stats
from gankai.game.sheets import at_rank

LANE = {"name": "mid", "points": [[0, 0], [1, 1]]}


def test_the_last_number_listed_serves_every_higher_rank():
    assert [at_rank((10, 20), rank) for rank in range(5)] == [10, 10, 20, 20, 20]
    assert at_rank((), 1) == 0


def test_a_buff_can_name_every_stat():
    assert [stat.value for stat in Stat] == list(Stats.__struct_fields__)


def test_a_description_survives_json():
    content = load_content()
    description = content.describe(content.map("5v5"))
    assert msgspec.json.decode(msgspec.json.encode(description), type=Description) == description


def test_one_lane_describes_a_game_with_nothing_else():
    game = msgspec.convert({"map": {"lanes": [LANE]}}, Description)
    assert not any((game.shop, game.recall, game.respawns, game.fog, game.map.camps, game.items))


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"map": {"lanes": []}}, "map.lanes"),
        ({"tick": 0}, "tick"),
        ({"tik": 1}, "tik"),
        ({"items": {"a": {"price": -1}}}, "price"),
        ({"heroes": {"a": {"stats": {"health": 1e10}}}}, "health"),
        ({"heroes": {"a": {"radius": float("nan")}}}, "radius"),
    ],
)
def test_a_message_outside_the_limits_is_refused(changes, place):
    with pytest.raises(msgspec.ValidationError, match=place):
        msgspec.convert({"map": {"lanes": [LANE]}} | changes, Description)
