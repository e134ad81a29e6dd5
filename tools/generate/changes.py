"""Generates the `changes` message, and the functions that find and apply a record's changes."""

from generate.classes import WORDS, construct, module
from generate.contract import HERO_STATE, OBSERVATION, PLAYER, RECORDS, UNIT
from generate.model import Field, Record
from generate.wire import TYPES, struct_field

KEYS = {HERO_STATE.name: "", UNIT.name: "id", PLAYER.name: "hero"}
"""The records that can change, each with the field that says which one is meant."""
_CHANGING = [HERO_STATE, UNIT, PLAYER]
_WIRE = f"from gankai.server.records import {', '.join(record.wire for record in RECORDS)}"
_CHANGES = f"from gankai.server.changes import {', '.join(f'{name}Changes' for name in KEYS)}"
_SNAKES = ", ".join(record.snake for record in RECORDS)

_LISTS = {
    "units": ("UnitChanges", "UNITS", "For each unit that changed, the fields that did."),
    "added": ("WireUnit", "UNITS", "Whole units. Each replaces that of its id, or else goes last."),
    "gone": ("Id", "UNITS", "The ids of the units that are no longer listed."),
    "order": ("Id", "UNITS", "Every unit's id, if their order would otherwise be wrong."),
    "players": ("PlayerChanges", "HEROES", "For each player that changed, the fields that did."),
    "shots": ("Count | WireShot", "SHOTS", "All of them. A number is an index into the last list."),
}


def _nests(field: Field) -> bool:
    return field.type.python in KEYS


def _struct(record: Record) -> str:
    lines = [
        f"class {record.name}Changes(Record):",
        f'    """The fields of a `{record.name}` that have changed."""',
    ]
    for field in record.fields:
        kind = f"{field.type.python}Changes" if _nests(field) else field.type.wire
        optional = " | None = None" * (field.name != KEYS[record.name])
        lines.append(f"    {field.name}: {kind}{optional}")
    return "\n".join(lines)


def _message() -> str:
    lines = [
        "class ChangesMessage(Message, kw_only=True):",
        '    """An observation, as its differences from the one before."""',
        '    since: Annotated[Id, Meta(description="The `id` of the one before.")]',
        *(struct_field(field) for field in OBSERVATION.wire_fields if field.name not in _LISTS),
    ]
    for name, (item, limit, about) in _LISTS.items():
        meta = f"Meta(max_length=limits.{limit}, description={about!r})"
        lines.append(f"    {name}: Annotated[list[{item}], {meta}] | None = None")
    return "\n".join(lines)


def _patch(record: Record) -> str:
    def value(field: Field) -> str:
        old, sent = f"it.{field.name}", f"sent_{field.name}"
        if field.name == KEYS[record.name]:
            return old
        new = field.type.from_wire.format(sent)
        if _nests(field) and field.type.record:
            new = f"{field.type.record.snake}_with({old} or {field.type.python}(), {sent})"
        return f"{old} if ({sent} := changes.{field.name}) is None else {new}"

    head = f"def {record.snake}_with(it: {record.name}, changes: {record.name}Changes)"
    made = construct(record, {field.name: value(field) for field in record.fields})
    return f'{head} -> {record.name}:\n    """A copy with those changes."""\n    return {made}'


def _loses(record: Record) -> str:
    def lost(field: Field) -> str:
        old, new = f"old.{field.name}", f"new.{field.name}"
        if field.type.python == "float":
            return f"is_lost({', '.join(field.type.to_wire.format(one) for one in (old, new))})"
        if _nests(field) and field.type.record:
            inner = f"{field.type.record.snake}_loses({old}, {new})"
            either = f"{old} is None or {new} is None or {inner}"
            return f"({old} is not {new} and ({either}))"
        return f"({new} is None and {old} is not None)" * (field.default == "None")

    head = f"def {record.snake}_loses(old: {record.name}, new: {record.name}) -> bool:"
    doc = '"""Whether a field has become unknown or infinite, which a change cannot say."""'
    return f"{head}\n    {doc}\n    return {' or '.join(filter(None, map(lost, record.fields)))}"


def _diff(record: Record) -> str:
    def change(field: Field) -> str:
        old, new = f"old.{field.name}", f"new.{field.name}"
        before, after = (field.type.to_wire.format(value) for value in (old, new))
        if field.name == KEYS[record.name]:
            return new
        either_absent = f"{old} is None or {new} is None"
        if _nests(field) and field.type.record:
            return f"None if {either_absent} else {field.type.record.snake}_changes({old}, {new})"
        if field.type.python == "float":
            return f"None if is_same({old}, {new}) else {after}"
        if not field.type.record:
            return f"None if {old} == {new} else {after}"
        same = f"{before} == {after}"
        if field.default == "None":
            same = f"{new} is None or ({old} is not None and {same})"
        return f"None if {old} is {new} or {same} else {after}"

    key, kind = KEYS[record.name], f"{record.name}Changes"
    return f"""
def {record.snake}_changes(old: {record.name}, new: {record.name}) -> {kind} | None:
    \"""None if they are alike. `new` must not have lost a field.\"""
    if old is new:
        return None
    changes = {kind}({", ".join(map(change, record.fields))})
    return None if changes == {kind}({key and f"new.{key}"}) else changes
"""


def files() -> dict[str, str]:
    """The message and its records, and the code of its sender and its receiver, by path."""
    return {
        "src/gankai/server/changes.py": module(
            "An observation as its changes. A field that is absent or null is unchanged.",
            _WIRE,
            TYPES,
            *map(_struct, _CHANGING),
            _message(),
            compiled=False,
        ),
        "src/gankai/server/record_patching.py": module(
            "The records of `gankai.game`, with the changes that a message carries.",
            _CHANGES,
            f"from gankai.server.from_wire import {_SNAKES}",
            f"from gankai.server.from_wire import {', '.join(_words())}",
            "from gankai.server.wire_values import unbounded",
            *map(_patch, _CHANGING),
        ),
        "src/gankai/server/record_diffing.py": module(
            "What has changed between two records of `gankai.game`.",
            _CHANGES,
            f"from gankai.server.to_wire import {_SNAKES}",
            "from gankai.server.wire_values import bounded, is_lost, is_same",
            *map(_loses, _CHANGING),
            *map(_diff, _CHANGING),
        ),
    }


def _words() -> list[str]:
    return [line.partition(":")[0] for line in WORDS.splitlines()]
