"""Generates the C# client's records and enumerations."""

from html import escape

from generate.contract import RECORDS
from generate.enums import ENUMS
from generate.model import Field, Record

CLIENT = "clients/csharp/com.gankai.client/Runtime/Client"
USINGS = "#nullable enable\nusing System;\nusing System.Collections.Generic;\n\n"

_WORDS = "Words and not an enum, since a later server may know more. Skip a command of any other."


def pascal(name: str) -> str:
    """A snake_case name in PascalCase."""
    return name.title().replace("_", "")


def member(about: str, code: str) -> list[str]:
    """The lines of a declaration, under its summary if it has one."""
    return [f"/// <summary>{escape(about, quote=False)}</summary>", code] if about else [code]


def method(head: str, lines: list[str], about: str = "", end: str = "}") -> list[str]:
    """The lines of a method, or of any other statement with a body in braces."""
    return [*member(about, head), "{", *(f"    {line}" for line in lines), end]


def block(about: str, head: str, members: list[list[str]], access: str = "public") -> list[str]:
    """The lines of a class or enum."""
    return method(f"{access} {head}", [line for lines in members for line in lines], about)


def _field(field: Field) -> list[str]:
    kind = field.type.csharp + "?" * bool(field.wire_default)
    fresh = field.type.record and not field.wire_default
    start = ' = ""' if kind == "string" else " = new()" if fresh else ""
    return member(field.sentence, f"public {kind} {pascal(field.name)}{start};")


def _class(record: Record) -> list[str]:
    head, members = f"sealed class {record.foreign}", [*map(_field, record.wire_fields)]
    if record.envelope:
        head += " : Request"
        members.insert(0, [f'public {record.foreign}() : base("{record.snake}") {{ }}'])
    return block(record.about, head, members)


def _enum(name: str) -> list[str]:
    words = ENUMS[name].items()
    if name == "CommandKind":
        members = [member(a, f'public const string {pascal(w)} = "{w}";') for w, a in words]
        return block(_WORDS, f"static class {name}", members)
    return block("", f"enum {name}", [member(about, f"{pascal(w)},") for w, about in words])


def namespace(blocks: list[list[str]]) -> str:
    """The blocks inside the client's namespace."""
    body = "\n\n".join("\n".join(f"    {line}" for line in lines) for lines in blocks)
    return f"namespace Gankai\n{{\n{body}\n}}"


def files() -> dict[str, str]:
    """The C# client's records and enums, by path."""
    usings = "// A null is unknown, which is not zero.\n#nullable enable\n"
    usings += "using System.Collections.Generic;\n\n"
    return {
        f"{CLIENT}/Records.cs": usings + namespace([*map(_class, RECORDS)]),
        f"{CLIENT}/Terms.cs": namespace([*map(_enum, ENUMS)]),
    }
