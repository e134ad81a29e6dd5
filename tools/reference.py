"""Writes the reference pages that are made from declarations: `make reference`."""

import inspect
import sys
from collections.abc import Iterator
from itertools import groupby
from math import isfinite
from pathlib import Path

from gankai.bots.hero.leaves import LEAVES
from gankai.bots.params.declare import Section, Tunable
from gankai.files import atomic_write
from gankai.server.schemas import schemas
from gankai.tree import Condition, Port

DOCS = Path(__file__).parents[1] / "docs"
NOTICE = "<!-- Made by `make reference` from the declarations in the source. Edit those. -->"


def parameters() -> Iterator[str]:
    yield from ("# Parameters", "", NOTICE, "")
    yield (
        "Every number that decides how bots play. The tables give the values of `classic`. "
        "`master`, which plays unless another profile is named, changes many of them. Set one "
        "in a profile's file, in a team spec (`master,flee.health=0.4`) or in an order. In the "
        "`units` of distance here, a hero walks about 350 a second, whatever the game's own."
    )
    for section in sorted(Section.__subclasses__(), key=lambda one: one.prefix):
        yield from ("", f"## {section.prefix.rstrip('.') or 'General'}", "")
        if section.__doc__:
            yield from (inspect.cleandoc(section.__doc__), "")
        yield from ("| Key | Default | Range | Unit | Effect |", "|---|--:|---|---|---|")
        for one in section.tunables:
            cells = f"`{section.prefix}{one.name}`", *_values(one), one.unit, one.effect
            yield f"| {' | '.join(cells)} |"


def _values(one: Tunable) -> tuple[str, str]:
    if one.type is bool:
        return str(one.default).lower(), "true or false"
    return f"{one.default:g}", f"{one.low:g} to {one.high:g}"


def leaves() -> Iterator[str]:
    yield from ("# Leaves", "", NOTICE, "")
    yield (
        "The conditions and actions that [hero trees](trees.md) are made of. A leaf that picks a "
        "target, an ally or a prey leaves it for the leaves after it in the same decision."
    )
    for module, members in groupby(LEAVES, lambda leaf: leaf.__module__):
        yield from ("", f"## {module.rpartition('.')[2].title()}", "")
        yield from ("| Leaf | Kind | What it does | Ports |", "|---|---|---|---|")
        for leaf in members:
            kind = "condition" if issubclass(leaf, Condition) else "action"
            ports = "<br>".join(map(_port, leaf.ports))
            yield f"| `{leaf.__name__}` | {kind} | {leaf.about} | {ports} |"


def _port(port: Port) -> str:
    facts = [", ".join(port.choices)] if port.choices else []
    if isfinite(port.minimum):
        top = f"to {port.maximum:g}" if isfinite(port.maximum) else "or more"
        facts.append(f"{port.minimum:g} {top}")
    if port.default not in (None, ""):
        facts.append(f"default {str(port.default).lower()}")
    return f"`{port.name}`: {port.about}" + (f" ({'; '.join(facts)})" if facts else "")


def pages() -> dict[Path, str]:
    made = {"parameters.md": parameters(), "leaves.md": leaves()}
    texts = {DOCS / name: "\n".join(lines) + "\n" for name, lines in made.items()}
    return texts | {DOCS / "schemas" / name: text for name, text in schemas().items()}


def main(check: bool) -> None:
    for path, text in pages().items():
        if not check:
            with atomic_write(path) as file:
                file.write(text.encode())
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.relative_to(DOCS.parent)} is stale. Run: make reference")


if __name__ == "__main__":
    main("--check" in sys.argv)
