"""Generates the records as the server's messages carry them, and the conversions either way."""

from generate.classes import WORDS, construct, module
from generate.contract import RECORDS
from generate.model import Field, Record

TYPES = """
from msgspec import Meta
from gankai.game.schema import Fraction, Number
from gankai.server import limits
from gankai.server.wire_types import Count, Id, Message, Moment, Name, Names, Record, Reference
from gankai.server.wire_types import Time, open_ended
"""
_CONVERTING = f"""
from gankai.server.records import {", ".join(record.wire for record in RECORDS)}
from gankai.server.wire_values import bounded, unbounded
"""
_IS_DEFAULT = {"UNKNOWN": "{0} != {0}", "None": "{} is None", "True": "{}"}
_IS_DEFAULT |= dict.fromkeys(['""', "()", "[]", "False"], "not {}")


def struct_field(field: Field) -> str:
    """The line that declares the field in a message's Struct."""
    annotation = f"Annotated[{field.type.wire}, Meta(description={field.sentence!r})]"
    return f"    {field.name}: {annotation}" + (field.wire_default and " | None = None")


def _struct(record: Record) -> str:
    base = "Message, kw_only=True" if record.envelope else "Record"
    lines = [f"class {record.wire}({base}):", f'    """{record.about}"""']
    return "\n".join([*lines, *map(struct_field, record.wire_fields)])


def _sent(field: Field) -> str:
    value = f"it.{field.name}"
    sent = field.type.to_wire.format(value)
    if not field.default:
        return sent
    equals = "{} is " if field.type.stored == "term" else "{} == "
    usual = _IS_DEFAULT.get(field.default, equals + field.default).format(value)
    return f"None if {usual} else {sent}"


def _to_wire(record: Record) -> str:
    names = [f"{field.name}=" if record.envelope else "" for field in record.fields]
    given = ", ".join(name + _sent(field) for name, field in zip(names, record.fields, strict=True))
    head = f"def {record.snake}(it: {record.name}) -> {record.wire}:"
    doc = f'"""The `{record.name}` as a message carries it."""'
    return f"{head}\n    {doc}\n    return {record.wire}({given})"


def _received(field: Field) -> str:
    if not field.wire_default:
        return field.type.from_wire.format(f"it.{field.name}")
    # Read once: the structs are not compiled, so each read is a look-up.
    value = field.type.from_wire.format(f"sent_{field.name}")
    return f"{field.wire_default} if (sent_{field.name} := it.{field.name}) is None else {value}"


def _from_wire(record: Record) -> str:
    """A field that the message's envelope makes optional is the caller's to give."""
    given = [field for field in record.fields if field not in record.wire_fields]
    parameters = "".join(f", {field.name}: {field.python}" for field in given)
    values = {f.name: f.name if f in given else _received(f) for f in record.fields}
    head = f"def {record.snake}(it: {record.wire}{parameters}) -> {record.name}:"
    doc = f'"""The `{record.name}` that a message carries."""'
    return f"{head}\n    {doc}\n    return {construct(record, values)}"


def files() -> dict[str, str]:
    """The server's wire records and their conversions, by path."""
    nested = sorted({f.name for record in RECORDS for f in record.fields if f.type.record})
    return {
        "src/gankai/server/records.py": module(
            "The records of `gankai.game` as they travel. A field that is absent or null is None.",
            f"{TYPES}\n# ruff: noqa: E501\n",
            f'NESTED = {tuple(nested)}\n"""The fields that hold other records."""',
            *map(_struct, RECORDS),
            compiled=False,
        ),
        "src/gankai/server/to_wire.py": module(
            "The records of `gankai.game` as those of a message, without their defaults.",
            _CONVERTING,
            *map(_to_wire, RECORDS),
        ),
        "src/gankai/server/from_wire.py": module(
            "The records of a message as those of `gankai.game`, with defaults for what is absent.",
            _CONVERTING,
            WORDS,
            *map(_from_wire, RECORDS),
        ),
    }
