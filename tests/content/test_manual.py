"""The manual names every key, and the examples of docs/content.md make a pack that plays."""

import re
from pathlib import Path

import pytest
from msgspec import inspect

from gankai.arena import Arena
from gankai.bots.hero.builds import Build
from gankai.content import load_content
from gankai.content.rules import Rules
from gankai.game import HeroSheet, ItemSheet, Map, SkillSheet, StatusSheet
from gankai.lab.check import check_paths
from gankai.match import Match, TeamSpec

PAGE, KITS, CONNECTING = (
    (Path(__file__).parents[2] / f"docs/{name}.md").read_text(encoding="utf-8")
    for name in ("content", "kits", "connecting")
)


def test_the_examples_make_a_pack_that_plays(tmp_path):
    examples = re.findall(r"```(?:toml|xml)\n((?:#|<!--) (\S+).*?)```", PAGE, re.DOTALL)
    assert len(examples) == PAGE.count("```toml") + PAGE.count("```xml")
    for text, name in examples:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert check_paths([tmp_path / "my_pack"]).warnings == []
    content = load_content(tmp_path / "my_pack")
    arena = Arena("strip", content, blue=["bram"], red=["bram"])
    careful = TeamSpec("careful", content)
    assert any(hero.last_hits for hero in Match(arena, careful, careful, minutes=2).run().heroes)


def keys(kind):
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield field.encode_name
            yield from keys(field.type)
    elif isinstance(kind, inspect.VarTupleType):
        yield from keys(kind.item_type)
    elif isinstance(kind, inspect.DictType):
        yield from keys(kind.value_type)
    elif isinstance(kind, inspect.UnionType):
        for option in kind.types:
            yield from keys(option)


@pytest.mark.parametrize("kind", [HeroSheet, SkillSheet, ItemSheet, StatusSheet, Rules, Map, Build])
def test_every_key_is_documented(kind):
    text = PAGE + KITS + CONNECTING * (kind is StatusSheet)
    names = keys(inspect.type_info(kind))
    assert [key for key in names if not re.search(rf"`{key}[` ]|\.{key}\]\n", text)] == []
