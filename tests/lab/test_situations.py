"""Each kind of expectation, in a position where it holds and one where it does not."""

from pathlib import Path

import pytest

from gankai.documents import convert
from gankai.errors import InputError
from gankai.lab.check import check_paths
from gankai.lab.situations.situation import Situation, read_situation
from gankai.lab.situations.suite import run_suite

MID = '{ kind = "lane", name = "mid", ahead = %d }'
HOME = '{ kind = "fountain" }'


def hero(name, at=MID % 0, more=""):
    return f'[[heroes]]\nname = "{name}"\nat = {at}\n{more}\n'


KILL = hero("teska", more="level = 6") + hero("ilvane", MID % 300, "theirs = true\nhealth = 0.3")
HURT = hero("teska", MID % -1500, "health = 0.1")
RICH = hero("teska", HOME, "gold = 500")
DOOMED = hero("teska", '{ kind = "fountain", theirs = true }', "hp = 5")
GANG = hero("teska", more="level = 6") * 3 + hero("ilvane", MID % 600, "theirs = true")


def write(folder, position, expect, top=""):
    path = folder / "it.toml"
    text = f"version = 1\nseconds = 6\n{top}\nexpect = [{{ {expect} }}]\n{position}"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("expect", "passes", "fails"),
    [
        ('that = "casts"', KILL, RICH),
        ('that = "casts", skill = "Tempo", when = "never"', RICH, KILL.replace("0.3", "0.7")),
        ('that = "hits", target = "mage"', KILL, HURT),
        ('that = "kills", target = "ilvane"', KILL, KILL.replace("ilvane", "korrum") + "level = 9"),
        ('that = "dies"', DOOMED, KILL),
        ('that = "dies", theirs = true', KILL, DOOMED + hero("ilvane", more="theirs = true")),
        ('that = "buys", item = "notched_knife"', RICH, hero("teska", HOME)),
        ('that = "recalls"', HURT, KILL.replace("0.3", "1")),
        (f'that = "is_near", place = {HOME}', RICH, KILL),
        (f'that = "is_near", place = {HOME}, when = "at_end"', hero("teska", HOME, "hp = 1"), RICH),
        ('that = "has_health", share = 0.05, when = "always"', HURT, DOOMED),
        ('that = "has_order", order = "gank"', GANG, RICH),
        ('that = "runs", branch = "flee"', HURT, RICH),
        *(
            (f'that = "runs", branch = "{it}", hero = "fighter"', KILL.replace("0.3", "0.7"), HURT)
            for it in ("Fight_teska", "Fight.teska")
        ),
    ],
    ids=lambda text: "" if "[[" in text else text,
)
def test_expectations(tmp_path, expect, passes, fails):
    verdicts = [run_suite([write(tmp_path, it, expect)])[0] for it in (passes, fails)]
    assert [verdict.passed for verdict in verdicts] == [True, False]
    assert verdicts[1].failures[0].place == "line 4, expect[0]"


def test_a_teams_file_is_found_from_the_situations_folder(tmp_path):
    (tmp_path / "drills").mkdir()
    (tmp_path / "brave.toml").write_text("version = 1\nflee.health = 0")
    flees = 'that = "runs", branch = "flee"'
    for team, passes in (
        ("classic", True),
        ("../brave.toml", False),
        ("style=../brave.toml", False),
    ):
        path = write(tmp_path / "drills", HURT, flees, f'our_team = "{team}"')
        assert run_suite([path])[0].passed is passes


def test_only_the_time_that_is_named_is_judged(tmp_path):
    def passes(times):
        return run_suite([write(tmp_path, RICH, f'that = "buys", {times}')])[0].passed

    assert (passes("until = 3"), passes("from = 3")) == (True, False)


@pytest.mark.parametrize(
    ("top", "position", "expect", "message"),
    [
        ("", KILL, 'that = "cast"', "Did you mean 'casts'"),
        ("", KILL, 'that = "casts", skill = "tempp"', r"line 4, expect\[0\].skill: .*'tempo'"),
        ("", KILL, 'that = "casts", when = "always"', "when: cannot be"),
        ("", KILL, 'that = "dies", hero = "ilvane"', "that side has no 'ilvane'"),
        ("", KILL, 'that = "hits", target = "minions"', "Did you mean 'minion'"),
        ("", KILL, 'that = "buys", item = "tonik"', "Did you mean 'tonic'"),
        ("", KILL, 'that = "runs", branch = "Flea"', "Did you mean 'Flee'"),
        ("", KILL, 'that = "runs", branch = "Flee", theirs = true', "has no trees"),
        ("", KILL, 'that = "is_near", place = { kind = "lane", name = "x" }', "there is no lane"),
        ("", KILL, 'that = "dies", until = 7', "after the situation's end"),
        ("", KILL, 'that = "dies", from = 6', "leaves no time"),
        ("", hero("tesca"), 'that = "dies"', r"line 5, heroes\[0\]: .*'teska'"),
        (r'map = "a\u0000.toml"', KILL, 'that = "dies"', "no file can be named"),
        ('our_team = "clasic"', KILL, 'that = "dies"', "line 3, our_team: there is no profile"),
        ('their_team = " PY : os:getcwd"', KILL, 'that = "dies"', "could run code"),
        ('our_team = "easy,player=py:os:getcwd"', KILL, 'that = "dies"', "could run code"),
        ('our_team = "easy,player=sparring:idle"', KILL, 'that = "dies"', "seats a player"),
        ('our_team = "classic, Pack = x"', KILL, 'that = "dies"', "could run code"),
        (r'our_team = "pack=\u0338x"', KILL, 'that = "dies"', "could run code"),
    ],
)
def test_a_mistake_is_located_by_test_and_by_check(tmp_path, top, position, expect, message):
    path = write(tmp_path, position, expect, top)
    for command in (run_suite, check_paths):
        with pytest.raises(InputError, match=f"it.toml: .*{message}"):
            command([path])


def test_a_folder_is_run_at_any_depth_and_nothing_in_it_is_skipped(tmp_path):
    (tmp_path / "deep").mkdir()
    with pytest.raises(InputError, match="holds no situation"):
        run_suite([tmp_path])
    paths = [write(it, DOOMED, 'that = "dies"') for it in (tmp_path / "deep", tmp_path)]
    assert [Path(it.file) for it in run_suite([tmp_path])] == paths
    (tmp_path / "third.toml.txt").touch()
    with pytest.raises(InputError, match="would be ignored"):
        run_suite([tmp_path])


@pytest.mark.parametrize(
    ("version", "line", "team"),
    [
        (1, "", "classic"),
        (2, "", "master"),
        (1, 'Our-Team = "stage=2"', "classic,stage=2"),
        (2, 'our_team = "stage=2"', "stage=2"),
        (1, 'our_team = "hard,stage=2"', "hard,stage=2"),
    ],
)
def test_a_file_of_version_1_is_still_played_by_classic(tmp_path, version, line, team):
    path = write(tmp_path, KILL, 'that = "casts"', line)
    path.write_text(path.read_text().replace("version = 1", f"version = {version}"))
    assert convert(read_situation(path), Situation).our_team == team
