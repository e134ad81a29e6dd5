"""Generates the C# client's records and enumerations."""

from html import escape

from generate.contract import RECORDS
from generate.enums import ENUMS
from generate.model import Field, Record

_WORDS = "Words and not an enum, since a later server may know more. Skip a command of any other."


def _pascal(name: str) -> str:
    return name.title().replace("_", "")


def _member(about: str, code: str) -> list[str]:
    return [f"/// <summary>{escape(about, quote=False)}</summary>", code] if about else [code]


def _block(about: str, head: str, members: list[list[str]]) -> list[str]:
    body = [f"    {line}" for member in members for line in member]
    return [*_member(about, f"public {head}"), "{", *body, "}"]


def _field(field: Field) -> list[str]:
    kind = field.type.csharp + "?" * bool(field.wire_default)
    fresh = field.type.record and not field.wire_default
    start = ' = ""' if kind == "string" else " = new()" if fresh else ""
    return _member(field.sentence, f"public {kind} {_pascal(field.name)}{start};")


def _class(record: Record) -> list[str]:
    head, members = f"sealed class {record.foreign}", [*map(_field, record.wire_fields)]
    if record.envelope:
        head += " : Request"
        members.insert(0, [f'public {record.foreign}() : base("{record.snake}") {{ }}'])
    return _block(record.about, head, members)


def _enum(name: str) -> list[str]:
    words = ENUMS[name].items()
    if name == "CommandKind":
        members = [_member(a, f'public const string {_pascal(w)} = "{w}";') for w, a in words]
        return _block(_WORDS, f"static class {name}", members)
    return _block("", f"enum {name}", [_member(about, f"{_pascal(w)},") for w, about in words])


def _namespace(blocks: list[list[str]]) -> str:
    body = "\n\n".join("\n".join(f"    {line}" for line in block) for block in blocks)
    return f"namespace Gankai\n{{\n{body}\n}}"


def files() -> dict[str, str]:
    """The C# client's records and enums, by path."""
    usings = "// A null is unknown, which is not zero.\n#nullable enable\n"
    usings += "using System.Collections.Generic;\n\n"
    return {
        "clients/csharp/Gankai.Client/Records.cs": usings + _namespace([*map(_class, RECORDS)]),
        "clients/csharp/Gankai.Client/Terms.cs": _namespace([*map(_enum, ENUMS)]),
    }
