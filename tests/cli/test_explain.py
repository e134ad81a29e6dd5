import pytest

from gankai.match.clock import parse_clock
from gankai.match.fixture import Fixture, MatchSetup


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    path = tmp_path_factory.mktemp("explain") / "match.replay"
    fixture = Fixture(
        minutes=1, blue_heroes=("teska", "teska", "wrenna"), red_heroes=("wrenna", "korrum")
    )
    MatchSetup(fixture).match(1, replay=path, reasons=True).run()
    return path


def test_a_hero_is_explained_with_its_director(gankai, replay):
    status, out, _ = gankai("explain", replay, "--hero", " KORRUM", "--at", "0:45")
    hero, director = out.split("\n\n")
    assert status == 0
    assert hero.startswith("Korrum at 0:4")
    assert '\n> ReactiveFallback "Hero"' in hero
    assert "IsDead: failure" in hero
    assert director.startswith("red team at 0:4")
    assert "orders: lane bottom [Korrum]" in director


def test_without_a_hero_the_directors_speak(gankai, replay):
    both = gankai("explain", replay, "--at", "45").out
    red = gankai("explain", replay, "--at", "45", "--team", "Red").out
    assert "blue team at" in both
    assert both.endswith(red)
    assert "blue team at" not in red


def test_heroes_that_share_a_name_are_told_apart(gankai, replay):
    def ask(*options):
        return gankai("explain", replay, "--at", "30", "--hero", *options)

    assert ask("teska 2").out.startswith("Teska 2 at")
    assert ask("wrenna", "--team", "red").out.startswith("red Wrenna at")
    status, _, err = ask("wrenna")
    assert status == 2
    blue_id = err.split("give an id: ")[1].split()[0]
    assert ask(blue_id).out.startswith("blue Wrenna at")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--at", "7:32"], "does not reach 7:32. Give a time from 0:00 to 1:00."),
        (["--at", "0:75"], "--at: '0:75' is not a time"),
        (["--at", "nan"], "is not a time"),
        (["--at", "5", "--hero", "korum"], "Did you mean 'Korrum'?"),
        (["--at", "5", "--hero", "korrum", "--team", "blue"], "no hero 'korrum' plays here"),
    ],
)
def test_bad_options_are_named(gankai, replay, options, message):
    status, out, err = gankai("explain", replay, *options)
    assert (status, out) == (2, "")
    assert message in err


def test_a_replay_without_reasons_says_how_to_get_them(gankai):
    gankai("play", "--minutes", "0.1", "--replay", "plain.replay")
    status, _, err = gankai("explain", "plain.replay", "--at", "3")
    assert status == 2
    assert "--reasons" in err


def test_a_truncated_replay_is_explained_with_a_warning(gankai, replay, tmp_path):
    data = replay.read_bytes()
    (tmp_path / "cut.replay").write_bytes(data[: len(data) * 2 // 3])
    status, out, err = gankai("explain", "cut.replay", "--at", "5", "--hero", "korrum")
    assert status == 0
    assert out.startswith("Korrum at")
    assert "is truncated" in err


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("7:32", 452), ("452", 452), (" 0:05.5 ", 5.5), ("７：３２", 452), ("-1:30", -90)],
)
def test_times(text, seconds):
    assert parse_clock(text) == seconds
