"""Generates the web page's types of the records, and its readers of a replay's rows."""

import json

from generate.classes import ENUMS_USED
from generate.contract import OBSERVATION, RECORDS, SHOWN
from generate.enums import ENUMS
from generate.layouts import STORED, columns, inner, is_zigzagged, marker
from generate.model import Field, Record

_DEFAULTS = {"UNKNOWN": "NaN", "FOREVER": "Infinity", "-FOREVER": "-Infinity", "BOT": '"bot"'}
_DEFAULTS |= {"NOBODY": "-1", "UNKNOWN_ID": "-2", "()": "[]", "None": "null"}
_DEFAULTS |= {"True": "true", "False": "false"}


def default(field: Field) -> str:
    """As JavaScript."""
    if field.type.stored == "term":
        return json.dumps(field.default.partition(".")[2].lower())
    return _DEFAULTS.get(field.default, field.default)


def _typedef(record: Record) -> str:
    lines = [f"/** {record.about}", f" * @typedef {{object}} {record.foreign}"]
    for field in record.fields:
        if field.type.record in (None, *SHOWN):
            kind = field.type.page + " | null" * (field.default == "None")
            lines.append(f" * @property {{{kind}}} {field.name} {field.sentence}")
    return "\n".join([*lines, " */"])


def _object(record: Record, fields: list[Field], prefix: str = "") -> str:
    indent = "    " + "  " * prefix.count(".")
    lines = [f"{indent}{f.name}: {_read(record, prefix + f.name, f)},\n" for f in fields]
    return "{\n" + "".join(lines) + indent[2:] + "}"


def _read(record: Record, name: str, field: Field) -> str:
    if part := inner(field):
        absent = f"values[at[{marker(record, name)}]] === 0 ? null : " if field.default else ""
        return absent + _object(record, part.fields, f"{name}.")
    at = f"at[{list(columns(record)).index(name)}]"
    code = f"unzigzag(values[{at}])" if is_zigzagged(record, field) else f"values[{at}]"
    stored, absent = field.type.stored, f"{at} < 0"
    if field.default == "None":
        code, absent = f"{code} - 1", f"{absent} || {code} === 0"
    value = code if stored == "whole" else f"row.{stored}({code})"
    if stored == "term":
        value = f"row.term({code}, WORDS.{field.type.page})"
    elif part := field.type.record:
        value = f"row.records({code}, {part.snake.upper()})"
    elif field.type.since:
        value += " + row.shift"
    return f"{absent} ? {default(field)} : {value}" if field.default else value


def _layout(record: Record) -> str:
    return f"""/** @type {{Layout<records.{record.foreign}>}} */
export const {record.snake.upper()} = {{
  name: "{record.name}",
  columns: {json.dumps(list(columns(record)))},
  read: (row, values, at) => ({_object(record, record.fields)}),
}};"""


def files() -> dict[str, str]:
    """The web page's record types, by path."""
    nullable = [f.name for record in RECORDS for f in record.fields if f.default == "None"]
    nullable_set = f"new Set({json.dumps(nullable)});"
    words = "".join(f"  {enum}: {json.dumps(list(ENUMS[enum]))},\n" for enum in ENUMS_USED)
    types = [
        "/** The records of `gankai.game`. A number that the game does not send is NaN. */",
        f"export const WORDS = /** @type {{const}} */ ({{\n{words}}});",
        "\n".join(f"/** @typedef {{typeof WORDS.{it}[number]}} {it} */" for it in ENUMS_USED),
        "/** The fields that may be null. */\nexport const NULLABLE = " + nullable_set,
        *map(_typedef, [*SHOWN, OBSERVATION]),
    ]
    layouts = [
        "/** Each kind of record from its row. A column that a replay lacks is a default. */",
        'import { WORDS } from "../game/records.js";\nimport { unzigzag } from "./section.js";',
        '/** @import * as records from "../game/records.js" */',
        '/** @import {Layout} from "./row.js" */',
        *(_layout(record) for record in STORED if record in SHOWN),
    ]
    return {
        "src/gankai/viewer/web/game/records.js": "\n\n".join(types),
        "src/gankai/viewer/web/replay/layouts.js": "\n\n".join(layouts),
    }
