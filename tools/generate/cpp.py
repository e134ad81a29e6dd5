"""Generates the C++ client's enums and structs, and the tables by which it encodes them."""

from dataclasses import dataclass
from textwrap import wrap

from msgspec import inspect as kinds

from gankai.game import Description
from gankai.server import messages
from generate.contract import RECORDS
from generate.csharp import pascal
from generate.csharp_description import docstrings
from generate.enums import ENUMS
from generate.model import Field, Record

_MESSAGES = {
    messages.Open: "Open",
    messages.ProfileMessage: "SetProfile",
    messages.Level: "SetLevel",
    messages.Favour: "Favour",
    messages.OrderMessage: "Order",
    messages.WinChance: "SetWinChance",
    messages.Inspect: "Inspect",
    messages.Draft: "Draft",
    messages.Close: "Close",
    messages.WireReason: "Reason",
    messages.Inspection: "Inspection",
}
"""Those that a game fills or reads, with their names in C++."""
_FILLED_BY_CLIENT = {"id", "version"}
_TEXT = "std::string"
_RECORD_TYPES = {
    "double": "double",
    "int": "int",
    "long": "Id",
    "bool": "bool",
    "string": _TEXT,
    "List<string>": f"std::vector<{_TEXT}>",
}
_PLAIN = {kinds.BoolType: "bool", kinds.FloatType: "double", kinds.StrType: _TEXT}
_CONTAINERS = (_TEXT, "std::vector", "std::map")
"""These are left out of a message when they are empty, so they need no `std::optional`."""
_ABSENT = "// What is empty or has no value is left out of the message. That is not the same as 0."
_PREAMBLE = """inline constexpr int protocol_version = {version};

/// The lists of an observation's records for which absent means empty.
inline constexpr const char* empty_if_absent[] = {lists};

/// An enum's words in a message, by value.
template <class Enum>
inline constexpr const char* words[1] = {{}};

/// `visit` shows a visitor each field of a struct, with its name in a message.
template <class Struct>
struct Fields;"""


@dataclass(frozen=True)
class _Member:
    name: str
    type: str
    required: bool
    about: str


@dataclass(frozen=True)
class _Struct:
    name: str
    about: str
    members: list[_Member]
    tag: str = ""
    """The `type` of the message that it is."""


def _record_member(field: Field) -> _Member:
    kind, inner = field.type, field.type.record
    if inner:
        name = inner.name if kind.python == inner.name else f"std::vector<{inner.name}>"
    else:
        name = kind.python if kind.python in ENUMS else _RECORD_TYPES[kind.csharp]
    if field.wire_default and (field.default == "None" or not name.startswith(_CONTAINERS)):
        name = f"std::optional<{name}>"
    return _Member(field.name, name, not field.wire_default, field.sentence)


def _record(record: Record) -> _Struct:
    tag = record.snake if record.envelope else ""
    return _Struct(record.name, record.about, [*map(_record_member, record.wire_fields)], tag)


class _Structs:
    """Msgspec's Structs in C++, each after those that it holds."""

    def __init__(self, roots: list[type], *, of_messages: bool) -> None:
        self.found: dict[type, _Struct] = {}
        self._of_messages = of_messages
        for root in roots:
            self._type(kinds.type_info(root))

    def _type(self, kind: kinds.Type) -> str:
        match kind:
            case kinds.Metadata():
                return self._type(kind.type)
            case kinds.UnionType():
                options = [one for one in kind.types if not isinstance(one, kinds.NoneType)]
                if any(isinstance(one, kinds.BoolType) for one in options) and len(options) > 1:
                    return "std::variant<bool, int, double>"
                # Only `victory` has two forms, and the list can say what the other does.
                return self._type(options[-1])
            case kinds.VarTupleType() | kinds.ListType():
                return f"std::vector<{self._type(kind.item_type)}>"
            case kinds.TupleType():
                return f"std::array<{self._type(kind.item_types[0])}, {len(kind.item_types)}>"
            case kinds.DictType():
                return f"std::map<{_TEXT}, {self._type(kind.value_type)}>"
            case kinds.StructType() if not (self._of_messages and kind.cls is Description):
                return self._struct(kind).name
            case kinds.StructType() | kinds.EnumType():
                return kind.cls.__name__
        whole = "std::int64_t" if self._of_messages else "int"
        return whole if isinstance(kind, kinds.IntType) else _PLAIN[type(kind)]

    def _member(self, field: kinds.Field, about: str) -> _Member:
        name = self._type(field.type)
        nullable = isinstance(field.type, kinds.UnionType) and field.type.includes_none
        if name.startswith(_CONTAINERS):
            # In a description, None and an empty list can mean different things.
            plain = self._of_messages or not nullable
        else:
            plain = field.required or isinstance(field.type, kinds.StructType)
        name = name if plain else f"std::optional<{name}>"
        return _Member(field.name, name, field.required, about)

    def _struct(self, kind: kinds.StructType) -> _Struct:
        cls = kind.cls
        if cls not in self.found:
            bases = [base for base in cls.__mro__ if base.__module__.startswith("gankai.")]
            about = {name: text for base in bases for name, text in docstrings(base).items()}
            hidden = _FILLED_BY_CLIENT if kind.tag else set()
            fields = [field for field in kind.fields if field.name not in hidden]
            members = [self._member(field, about.get(field.name, "")) for field in fields]
            summary = (cls.__doc__ or "").partition("\n\n")[0]
            name = _MESSAGES.get(cls, cls.__name__)
            self.found[cls] = _Struct(name, summary, members, str(kind.tag or ""))
        return self.found[cls]


def _comment(about: str, indent: str = "") -> str:
    return "".join(f"{indent}/// {line}\n" for line in wrap(" ".join(about.split()), 110))


def _declare_enum(name: str) -> str:
    words = (f"{_comment(about, '    ')}    {pascal(w)},\n" for w, about in ENUMS[name].items())
    return f"enum class {name} {{\n{''.join(words)}}};"


def _declare(struct: _Struct) -> str:
    members = (f"{_comment(m.about, '    ')}    {m.type} {m.name}{{}};\n" for m in struct.members)
    return f"{_comment(struct.about)}struct {struct.name} {{\n{''.join(members)}}};"


def _strings(words: list[str]) -> str:
    lines = wrap(", ".join(f'"{word}"' for word in words), 110)
    return "{\n" + "".join(f"    {line}\n" for line in lines) + "}"


def _words(name: str) -> str:
    words = _strings([*ENUMS[name]])
    return f"template <>\ninline constexpr const char* words<{name}>[] = {words};"


def _fields(struct: _Struct) -> str:
    tag = f'    static constexpr const char* type = "{struct.tag}";\n' if struct.tag else ""
    calls = [("required" if one.required else "optional", one.name) for one in struct.members]
    visits = "".join(f'        visitor.{call}("{name}", it.{name});\n' for call, name in calls)
    return (
        f"template <>\nstruct Fields<{struct.name}> {{\n{tag}"
        "    template <class Visitor, class T>\n"
        f"    static void visit(Visitor& visitor, T& it) {{\n{visits}    }}\n}};"
    )


def _header(system: str, own: str, blocks: list[str], namespace: str = "gankai") -> str:
    includes = [
        "\n".join(f"#include <{name}>" for name in system.split()),
        "\n".join(f'#include "gankai/{name}.hpp"' for name in own.split()),
    ]
    parts = ["#pragma once", *includes, f"namespace {namespace} {{", *blocks]
    return "\n\n".join([*filter(None, parts), f"}}  // namespace {namespace}"])


def _tables(records: list[_Struct], others: list[_Struct]) -> list[str]:
    members = [member for record in records for member in record.members]
    lists = sorted({one.name for one in members if one.type.startswith("std::vector")})
    preamble = _PREAMBLE.format(version=messages.VERSION, lists=_strings(lists))
    return [preamble, *map(_words, ENUMS), *map(_fields, records + others)]


def files() -> dict[str, str]:
    """The C++ client's generated headers, by path."""
    records = [*map(_record, RECORDS)]
    sheets = [*_Structs([Description], of_messages=False).found.values()]
    requests = [*_Structs([*_MESSAGES], of_messages=True).found.values()]
    public = "clients/cpp/include/gankai"
    common = "optional string vector"
    return {
        f"{public}/terms.hpp": _header("", "", [*map(_declare_enum, ENUMS)]),
        f"{public}/records.hpp": _header(
            f"cstdint {common}",
            "terms",
            [_ABSENT, "/// A unit's id.\nusing Id = std::int64_t;", *map(_declare, records)],
        ),
        f"{public}/description.hpp": _header(
            f"array map {common}", "terms", [_ABSENT, *map(_declare, sheets)]
        ),
        f"{public}/messages.hpp": _header(
            "cstdint map optional string variant vector",
            "description",
            [_ABSENT, *map(_declare, requests)],
        ),
        "clients/cpp/src/fields.hpp": _header(
            "", "messages records", _tables(records, sheets + requests), "gankai::detail"
        ),
    }
