"""Generates the C# client's serializer: a method for each class, so that it needs no reflection.

It goes by the public fields of the C# classes, hand-written ones too, as a reflecting one would.
"""

import re
from typing import NamedTuple

from generate.csharp import CLIENT, USINGS, block, method, namespace
from generate.enums import ENUMS, ROOT
from generate.model import snake

_SOURCES = ["Requests", "Reply", "Records", "Changes", "Description"]
_CLASS = re.compile(r"^    public (?:\w+ )?class (\w+)(?: : (\w+))?\n(.*?)^    }", re.M | re.S)
_FIELDS = re.compile(r"public (?:readonly )?(\w+(?:<.*>)?[][?]*) (\w+(?:, \w+)*)(?: = .*)?;")
_SEQUENCE = re.compile(r"List<(.*)>|(.*)\[]")
_DICTIONARY = re.compile(r"Dictionary<string, (.*)>")
_READERS = {"bool": "Bool", "long": "Long", "double": "Double", "string": "String"}


class _Declared(NamedTuple):
    base: str
    fields: dict[str, str]
    """Types by name, with the base's first."""


def _classes() -> dict[str, _Declared]:
    texts = [(ROOT / CLIENT / f"{name}.cs").read_text(encoding="utf-8") for name in _SOURCES]
    found = {name: (base, body) for name, base, body in _CLASS.findall("".join(texts))}

    def fields(name: str) -> dict[str, str]:
        base, body = found[name]
        own = fields(base) if base else {}
        for line in map(str.strip, body.splitlines()):
            if line.startswith("public ") and not line.startswith(f"public {name}("):
                declared = _FIELDS.fullmatch(line)
                assert declared, f"{name} has a public member that is not a field: {line}"
                own |= dict.fromkeys(declared[2].split(", "), declared[1])
        return own

    return {name: _Declared(base, fields(name)) for name, (base, _) in found.items()}


class _Codec:
    """Collects a method for each class and enum that a request or a reply can reach."""

    def __init__(self) -> None:
        self.classes = _classes()
        self.members: dict[str, list[str]] = {}

    def write(self, kind: str, writer: str, value: str, depth: int = 0) -> str:
        """An expression that writes a value of that type."""
        kind = "Victory[]" if kind == "Victories" else kind
        if held := _SEQUENCE.fullmatch(kind) or _DICTIONARY.fullmatch(kind):
            inner = self.write(held[held.lastindex or 1], f"w{depth}", f"v{depth}", depth + 1)
            verb = "Items" if held.re is _SEQUENCE else "Entries"
            return f"{writer}.{verb}({value}, (w{depth}, v{depth}) => {inner})"
        if kind in ENUMS:
            words = ", ".join(f'"{word}"' for word in ENUMS[kind])
            self.members[kind] = [f"static readonly string[] {kind}Words = {{ {words} }};"]
            return f'{writer}.Word({kind}Words, (int){value}, "{kind}")'
        if kind in self.classes:
            self._add_writer(kind)
        elif kind != "object":
            return f"{writer}.Value({value})"
        return f"Write{'Any' * (kind == 'object')}({writer}, {value})"

    def read(self, kind: str) -> str:
        """An expression that reads a value of that type from `r`."""
        if held := _SEQUENCE.fullmatch(kind):
            return f"r.Items(static r => {self.read(held[1])})"
        if kind in _READERS:
            return f"r.{_READERS[kind]}()"
        cases = [
            f'case "{snake(name)}": it.{name} = {self.read(field.rstrip("?"))}; break;'
            for name, field in self.classes[kind].fields.items()
        ]
        each_key = [
            "var key = r.String();",
            "if (r.Nil()) continue;",
            *method("switch (key)", [*cases, "default: r.Skip(); break;"]),
        ]
        loop = method("for (var left = r.Map(); left > 0; left--)", each_key)
        head = f"public static {kind} Read{kind}(MessagePackReader r)"
        self.members[head] = method(head, [f"var it = new {kind}();", *loop, "return it;"])
        return f"Read{kind}(r)"

    def _add_writer(self, kind: str) -> None:
        if kind in self.members:
            return
        self.members[kind] = []
        lines = ["if (it == null) { w.Nil(); return; }", "var outer = w.BeginMap();"]
        for name, field in self.classes[kind].fields.items():
            writer = f'w.Key("{snake(name)}")'
            if field in ("bool", "int", "long", "double") or field in ENUMS:
                lines.append(f"{self.write(field, writer, f'it.{name}')};")
            else:
                written = self.write(field.rstrip("?"), writer, f"the{name}")
                lines.append(f"if (it.{name} is {{ }} the{name}) {written};")
        head = f"static void Write(MessagePackWriter w, {kind}? it)"
        self.members[kind] = method(head, [*lines, "w.EndMap(outer);"])


def files() -> dict[str, str]:
    """The serializer's generated part, by path."""
    codec = _Codec()
    requests = [name for name, one in codec.classes.items() if one.base in ("Request", "Setting")]
    requests.remove("Setting")
    cases = [f"case {name} it: {codec.write(name, 'w', 'it')}; break;" for name in requests]
    dispatch = method(
        "public static void WriteRequest(MessagePackWriter w, Request request)",
        method("switch (request)", cases),
    )
    anything = method(
        "static void WriteAny(MessagePackWriter w, object? it)",
        [f"if (it is Shot shot) {codec.write('Shot', 'w', 'shot')};", "else w.Scalar(it);"],
    )
    codec.read("Reply")
    about = "Writes each request and reads each reply, for `BuiltInSerializer`."
    members = [dispatch, anything, *codec.members.values()]
    code = block(about, "static class Codec", members, "internal")
    return {f"{CLIENT}/Codec.cs": USINGS + namespace([code])}
