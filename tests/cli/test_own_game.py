"""`--game`, with the example's game."""

import pytest


def test_play_and_duel_agree_in_any_process(gankai, footbridge):
    played = gankai("play", *footbridge, "--red", "sparring:idle", "--seed", 4, "--json").json
    assert (played["map"], played["winner"]) == ("footbridge", "blue")
    options = ("--games", 2, "--seed", 4, "--jobs", 2, "--json")
    duel = gankai("duel", "master", "sparring:idle", *footbridge, *options).json
    assert duel["matches"][0]["hash"] == played["hash"]
    assert duel["score"] == 1


def test_a_game_with_no_scoreboard_prints_none(gankai, footbridge):
    status, out, _ = gankai("play", *footbridge, "--red", "sparring:idle")
    assert status == 0
    assert "Blue wins" in out
    assert "kills" not in out


def test_ladder_and_audit(gankai, footbridge):
    options = (*footbridge, "--games", 2, "--jobs", 1, "--json")
    ladder = gankai("ladder", "sparring:idle", "classic", *options).json
    assert (ladder["map"], ladder["standings"][0]["spec"]) == ("footbridge", "classic")
    audit = gankai("audit", "classic", "sparring:idle", *options).json
    idle = {team["spec"]: team["faults"]["idle"] for team in audit["specs"]}
    assert idle["sparring:idle"] > idle["classic"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["footbridge"], "Write py:MODULE:FACTORY"),
        (["py:footbrige:Footbridge"], "there is no module 'footbrige'"),
        (["py:footbridge:Footbrige"], "Did you mean 'Footbridge'"),
        (["py:footbridge:picture"], "takes no arguments"),
        (["py:random:Random"], "returned Random, which has no describe()"),
        (["py:footbridge:Footbridge", "--map", "5v5"], "--map: is for the arena"),
        (["py:footbridge:Footbridge", "--red-heroes", "teska"], "--red-heroes: is for the arena"),
    ],
)
def test_a_bad_game_says_how_to_mend_it(gankai, footbridge, arguments, message):
    status, _, err = gankai("play", "--game", *arguments)
    assert status == 2
    assert message in err
