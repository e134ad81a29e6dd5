"""Follows docs/start.md, with fewer and shorter matches."""

import re
import shlex
from pathlib import Path

from gankai import load_profile

PAGE = (Path(__file__).parents[2] / "docs/start.md").read_text(encoding="utf-8")
BRIEFLY = {"play": ["--minutes", 8], "duel": ["--minutes", 1, "--games", 2, "--jobs", 1]}


def test_a_new_user_watches_a_match_and_plays_a_duel(gankai):
    shown = {}
    for line in re.findall(r"^gankai [a-z]+ .*--.*|^gankai audit .*", PAGE, re.MULTILINE):
        _, command, *arguments = shlex.split(line)
        status, shown[command], err = gankai(command, *arguments, *BRIEFLY.get(command, ()))
        assert status == 0, err
    assert list(shown) == ["play", "replay", "explain", "audit", "duel"]
    assert "canvas" in Path("match.html").read_text(encoding="utf-8")
    assert "7:30" in shown["explain"] or "7:29" in shown["explain"]


def test_every_spec_that_it_shows_is_one():
    table = PAGE.partition("| spec | plays |")[2].partition("\n\n")[0]
    specs = [spec for row in table.splitlines()[2:] for spec in re.findall("`(.*?)`", row)]
    assert len(specs) > 8
    assert [load_profile(spec).name for spec in specs] == specs
