"""The programs in docs/connecting.md, and the `import gankai` that they rely on."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import gankai

PAGE = (Path(__file__).parents[2] / "docs" / "connecting.md").read_text(encoding="utf-8")
FIRST, MATCH, CONTROLLER = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def output(program, capsys):
    exec(program, {"__name__": "__main__"})
    return capsys.readouterr().out


def test_the_first_integration_fits_in_20_lines_and_does_what_the_page_says(capsys):
    assert len(FIRST.splitlines()) <= 20
    assert re.search(r"`(Command\(.*\))`", PAGE)[1] in output(FIRST, capsys)


def test_the_order_on_the_page_needs_only_names_that_gankai_offers():
    names = {name: getattr(gankai, name) for name in gankai.__all__}
    exec(FIRST, names)
    exec(re.search(r"^    (bots\.give.*)$", PAGE, re.MULTILINE)[1], names)
    assert names["bots"].orders()[0].kind is gankai.OrderKind.HELP


def test_the_file_on_the_page_is_the_game_of_the_first_integration(tmp_path):
    names = {}
    exec(FIRST, names)
    (tmp_path / "game.toml").write_text(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1])
    assert gankai.load_description(tmp_path / "game.toml") == names["game"]


def test_the_match_runs(capsys):
    assert output(MATCH, capsys).startswith("None 60.0 ")


def test_the_controller_takes_a_seat(capsys):
    assert "last_hits=0" in output(CONTROLLER, capsys)


def test_every_offered_name_exists_and_the_contract_is_all_offered():
    assert all(hasattr(gankai, name) for name in gankai.__all__)
    assert {*gankai.game.__all__, *gankai.bots.__all__} < set(gankai.__all__)
    with pytest.raises(AttributeError, match="Bot"):
        gankai.Bot  # noqa: B018


def test_using_the_bots_does_not_load_the_arena():
    program = "import sys; from gankai import Bots; print('gankai.arena' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_the_rules_on_the_page_load_and_the_page_names_every_field_of_a_rule(tmp_path):
    (tmp_path / "game.toml").write_text(re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1])
    game = gankai.load_description(tmp_path / "game.toml")
    assert game.victories() == (gankai.Victory.SCORE, gankai.Victory.CORE)
    rules = game.scoring, game.time_limit, game.respawn, game.regeneration, game.economy
    for part in (*rules, game.actions, *game.map.pickups, *game.map.capture_points):
        assert [name for name in part.__struct_fields__ if f"{name}`" not in PAGE] == []
