import pytest

from gankai import __version__
from gankai.bots.params.profile import DEFAULT_PROFILE


def test_help_loads_nothing_heavy(spawn):
    outcome = spawn("--help", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in outcome.err.splitlines()}
    assert "gankai.cli.play" in loaded
    assert not loaded & {"rich", "msgspec", "gankai.game"}
    assert all(name in outcome.out for name in ("play", "duel", "check", "bench", "replay"))


def test_version(gankai):
    assert gankai("--version").out.startswith(f"gankai {__version__} (")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ply"], ["ply", "play"]),
        (["check", "x" * 300], ["xxx"]),
        (["duel", "classic", "classic", "--csv", "x" * 300], ["xxx"]),
        (["play", "--sed", "1"], ["--sed", "--seed"]),
        (["play", "--seed", "x"], ["--seed", "integer"]),
        (["play", "--seed", "-1"], ["--seed"]),
        (["play", "--minutes", "nan"], ["--minutes", "above 0"]),
        (["play", "--map", "6v6"], ["--map", "6v6", "5v5"]),
        (["play", "--blue", "clasic"], ["clasic", "classic"]),
        (["play", "--red", "classic,stag=1"], ["stag", "stage"]),
        (["play", "--red-heroes", "nobody"], ["red", "nobody"]),
        (["play", "--blue-heroes", ","], ["blue"]),
        (["play", "--reasons"], ["--reasons", "--replay"]),
        (["play", "--content", "absent"], ["absent", "Check the path"]),
        (["duel", "classic"], ["B", "gankai duel --help"]),
        (["duel", "classic", "classic", "--games", "0"], ["--games"]),
        (["duel", "classic", "classic", "--jobs", "0"], ["--jobs"]),
        (["duel", "classic", "sparring:waker"], ["waker", "walker"]),
        (["duel", "classic", "classic", "--h1", "0.6"], ["--h1", "--sprt"]),
        (["duel", "classic", "classic", "--sprt", "--h0", "nan"], ["h0", "between 0 and 1"]),
        (["ladder", "classic"], ["1 team", "2 to 16"]),
        (["ladder", "classic", "classic "], ["classic", "twice"]),
        (["ladder", "classic", "sparring:idle", "--games", "3"], ["games", "even"]),
        (["ladder", "classic", "sparring:idle", "clasic"], ["clasic", "classic"]),
        (["ladder", "classic", "sparring:idle", "--plot", "a.txt"], ["a.txt", ".png"]),
        (["ladder", "classic", "sparring:idle", "--plot", "no/a.png"], ["no/a.png", "folder"]),
        (["bench", "--only", "tres"], ["--only", "trees"]),
        (["bench", "--map", "absent.toml"], ["absent.toml"]),
        (["check"], ["PATH"]),
        (["replay", "export", "absent.replay"], ["absent.replay", "Check the path"]),
    ],
)
def test_bad_input_exits_with_2_and_names_the_place_and_the_fix(gankai, arguments, words):
    outcome = gankai(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert all(word in outcome.err for word in words), outcome.err


@pytest.mark.parametrize("before", [["play"], ["play", "--blue"], ["play", "--map"], ["check"]])
def test_a_users_text_is_shown_and_not_obeyed(gankai, before):
    outcome = gankai(*before, "[/red]英雄\x1b[2J")
    assert outcome.status == 2
    assert "[/red]英雄" in outcome.err
    assert "\x1b" not in outcome.err


def test_master_plays_where_no_team_is_named(gankai):
    played = gankai("play", "--minutes", 0.1, "--json").json
    ganks = gankai("ganks", "--games", 1, "--minutes", 0.1, "--json").json
    assert (
        {played["blue"], played["red"], ganks["a"], ganks["b"]} == {DEFAULT_PROFILE} == {"master"}
    )
