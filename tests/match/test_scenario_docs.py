"""The examples in the pages on scenarios and the arena work as printed."""

import re
from pathlib import Path

import pytest

from gankai.match.scenario import Scenario

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["scenarios.md", "arena.md"])
def test_the_python_examples_hold(page):
    examples = blocks(page, "python")
    assert examples
    assert all("assert " in example for example in examples)
    exec("\n".join(examples), {})


def test_the_example_file_loads(tmp_path):
    path = tmp_path / "dive.toml"
    path.write_text(blocks("scenarios.md", "toml")[0], "utf-8")
    assert Scenario.load(path).start().ours().hero.level == 5
