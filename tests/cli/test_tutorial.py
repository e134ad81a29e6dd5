"""Follows docs/designing.md, with fewer and shorter matches."""

import re
import shlex
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/designing.md").read_text(encoding="utf-8")
BRIEFLY = {"play": ["--minutes", 2], "duel": ["--minutes", 1.5, "--games", 2, "--jobs", 1]}


def test_a_new_hero_goes_from_init_to_a_duel(gankai):
    shown = {}
    for language, text in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if language != "sh":
            assert language != "python" or "duel" in shown
            path = Path(text.split()[1])
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
            continue
        for _, command, *arguments in map(shlex.split, text.splitlines()):
            status, out, err = gankai(command, *arguments, *BRIEFLY.get(command, ()))
            assert (status, "warning" in err) == (0, False), out + err
            shown.setdefault(command, []).append(out)

    assert re.search(r"Pell +mage +\d+ .* [1-9]\d* +[\d,]+ +\w", shown["play"][0])
    assert [out.splitlines()[-1] for out in shown["test"]] == [
        "2 passed, 0 failed",
        "1 passed, 0 failed",
    ]
    assert re.search(r"^pell +4 ", shown["duel"][0], re.MULTILINE)
    assert "<td>Pell</td>" in Path("eager.html").read_text(encoding="utf-8")
    assert "TargetAlone" in Path("harbour/trees.btproj").read_text(encoding="utf-8")
