"""Generates the reference page of the records and their words."""

from generate.classes import ENUMS_USED
from generate.contract import RECORDS
from generate.enums import ENUMS
from generate.model import Field

_OPENING = """# Records

The fields of [the contract](connecting.md#the-contract), which are the same in Python, in
[messages](protocol.md) and, in PascalCase, in [C#](csharp.md). Required fields are in bold.
Distances and points are in the game's own units, and moments on its clock. A message has
[limits](protocol.md#limits), and a replay [rounds](replays.md) some numbers.

A message leaves a field out to give it its default. `UNKNOWN` is a number that the game does not
send, `FOREVER` is never and `-FOREVER` long ago. `NOBODY` is -1, `UNKNOWN_ID` -2, and `BOT` `bot`.
"""


def _row(field: Field) -> str:
    name = f"`{field.name}`" if field.default else f"**`{field.name}`**"
    kind = field.type.record.name if field.type.record else field.type.unit
    linked = field.type.record or kind in ENUMS
    unit = f"[{field.type.unit}](#{kind.lower()})" if linked else kind.partition(";")[0]
    return f"| {name} | {unit} | {field.default and f'`{field.default}`'} | {field.about} |"


def files() -> dict[str, str]:
    """The reference tables of records and enums, by path."""
    lines = [_OPENING]
    for record in reversed(RECORDS):
        lines += [f"## {record.name}\n\n{record.about}\n", "| field | type | default | meaning |"]
        lines += ["|---|---|---|---|", *map(_row, record.fields), ""]
    for enum in ENUMS_USED:
        words = ENUMS[enum]
        if any(words.values()):
            lines += [f"## {enum}\n\n| word | meaning |\n|---|---|"]
            lines += [*(f"| `{word}` | {about} |" for word, about in words.items()), ""]
        else:
            lines += [f"## {enum}\n", ", ".join(f"`{word}`" for word in words), ""]
    return {"docs/records.md": "\n".join(lines)}
