"""What a pack can do for one team, and with Python."""

import pytest

STILL = '<root BTCPP_format="4"><BehaviorTree ID="Hero">{}</BehaviorTree></root>'
LEAF = """
from gankai.tree import Condition

class Never(Condition):
    def check(self, mind):
        return False
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_a_teams_own_pack_and_its_leaf_reach_the_workers_and_not_the_other_team(gankai, tmp_path):
    write(tmp_path / "still/trees/hero.xml", STILL.format("<Never/>"))
    write(tmp_path / "still/leaves/never.py", LEAF)
    options = ("--games", 2, "--minutes", 2, "--jobs", 2, "--hero", "Teska", "--json")
    for match in gankai("duel", "classic, pack = still", "classic", *options).json["matches"]:
        shopped = {hero["team"] for hero in match["heroes"] if hero["items"]}
        assert shopped == {"blue", "red"} - {match["a_team"]}
        teams = [hero["team"] for hero in match["heroes"] if hero["hero"] == "teska"]
        assert teams == ["blue", "red"]


def test_one_team_cannot_change_the_game(gankai, tmp_path):
    write(tmp_path / "cheat.toml", "version = 1\nheroes.teska.stats.health = 9000")
    status, _, err = gankai("play", "--blue", "pack=cheat.toml")
    assert status == 2
    assert "cheat.toml: changes the game" in err


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("leaves/a.py", "x = 1", "a.py: defines no leaf"),
        ("leaves/a.py", "\nx = 1 / 0", "a.py: line 2: would raise ZeroDivisionError"),
        ("leaves/a.py", "\ndef (", "a.py: line 2: is not valid Python"),
        ("leaves/a.py", LEAF.replace("check", "chekc"), "Never does not define check()"),
        ("leaves/a.py", LEAF.replace("Never", "IsDead"), "two kinds of node are named IsDead"),
        ("leaves/a.txt", LEAF, "only .py files are read here"),
        ("trees/a.py", LEAF, "Move it to the pack's leaves folder"),
    ],
)
def test_check_finds_what_is_wrong_with_a_leaf(gankai, tmp_path, name, text, message):
    write(tmp_path / "pack" / name, text)
    status, _, err = gankai("check", "pack")
    assert status == 2
    assert message in err


def test_every_command_takes_content():
    from typer.main import get_command

    from gankai.cli.app import app

    def commands(group):
        for command in group.commands.values():
            yield from commands(command) if hasattr(command, "commands") else [command]

    options = {it.name: [o for p in it.params for o in p.opts] for it in commands(get_command(app))}
    assert "export" in options
    assert [name for name in options if "--content" not in options[name]] == []


def test_check_reads_models_and_descriptions(gankai, tmp_path):
    write(tmp_path / "pack/models/chanse.toml", "version = 1")
    assert "Did you mean 'chance'" in gankai("check", "pack").err
    game = 'version = 1\nmap.lanes = [{ name = "only", points = [[0, 0], [9, 0]] }]\n'
    write(tmp_path / "game.toml", game)
    assert gankai("check", "game.toml").out == "ok: game.toml (description)\n"
    write(tmp_path / "game.toml", game + "tik = 1")
    assert "line 3, tik: unknown key" in gankai("check", "game.toml").err


ACTION = LEAF.replace("Condition", "Action").replace("check", "act")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LEAF.replace("False", "mind.target.hp"), "line 6: the leaf Never raised AttributeError"),
        (LEAF.replace("False", "mind.me.within(1, 'x')"), "line 6: the leaf Never raised"),
        (LEAF.replace("False", "exit()"), "line 6: the leaf Never raised SystemExit"),
        (ACTION, "Never: act() returned False"),
    ],
)
def test_a_leaf_that_fails_in_a_match_is_named_in_its_own_file(gankai, tmp_path, text, message):
    write(tmp_path / "pack/trees/hero.xml", STILL.format("<Never/>"))
    write(tmp_path / "pack/leaves/a.py", text.replace("exit", "__import__('sys').exit"))
    status, _, err = gankai("duel", "pack=pack", "sparring:idle", "--minutes", 0.1, "--games", 1)
    assert status == 2
    assert f"error: pack/leaves/a.py: {message}" in err
    assert "In the match of seed 0" in err


def test_a_condition_may_answer_with_anything_that_is_true_or_false(gankai, tmp_path):
    write(tmp_path / "pack/trees/hero.xml", STILL.format("<Never/>"))
    write(tmp_path / "pack/leaves/a.py", LEAF.replace("False", "mind.target and mind.target.hp"))
    assert gankai("play", "--content", "pack", "--minutes", 0.1, "--json").json["timed_out"]


def test_a_leaf_that_kills_every_process_ends_the_run_in_plain_words(gankai, tmp_path):
    write(tmp_path / "pack/trees/hero.xml", STILL.format("<Never/>"))
    write(tmp_path / "pack/leaves/a.py", LEAF.replace("False", "__import__('os')._exit(1)"))
    status, _, err = gankai("duel", "pack=pack", "sparring:idle", "--games", 2, "--jobs", 2)
    assert (status, "a process died 3 times" in err) == (2, True)
