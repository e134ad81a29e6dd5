"""Generates the C# client's `changes` message, and the code that compares and copies records."""

from generate.changes import KEYS
from generate.contract import HERO_STATE, OBSERVATION, PLAYER, SHOT, UNIT
from generate.csharp import CLIENT, USINGS, block, member, method, namespace, pascal
from generate.model import Field, Record

_LISTS = {
    "units": "UnitChanges",
    "added": "Unit",
    "gone": "long",
    "order": "long",
    "players": "PlayerChanges",
    "shots": "object",
}


def _nests(field: Field) -> bool:
    return field.type.csharp in KEYS


def _is_shared(field: Field) -> bool:
    """Whether the game could alter its value in place, so that it has to be copied."""
    return bool(field.type.record) or field.type.csharp.startswith("List<")


def _same(field: Field, one: str, other: str) -> str:
    one, other = (f"{record}.{pascal(field.name)}" for record in (one, other))
    is_plain = not _is_shared(field) and field.type.csharp != "double"
    return f"{one} == {other}" if is_plain else f"Same({one}, {other})"


def _copied(field: Field) -> str:
    value = f"now.{pascal(field.name)}"
    return f"Copy({value})" if _is_shared(field) else value


def _class(record: Record) -> list[str]:
    def declare(field: Field) -> list[str]:
        optional = "?" * (field.name != KEYS[record.name])
        kind = field.type.csharp + "Changes" * _nests(field) + optional
        return [f"public {kind} {pascal(field.name)};"]

    about = f"The fields of a `{record.name}` that have changed. A null has not."
    return block(about, f"sealed class {record.name}Changes", [*map(declare, record.fields)])


def _message() -> list[str]:
    carried = [field for field in OBSERVATION.wire_fields if field.name not in _LISTS]
    names = ["Id", *(pascal(field.name) for field in carried)]
    members = [
        method(
            'internal Changes(Observation whole) : base("changes")',
            [f"{name} = whole.{name};" for name in names],
        ),
        member("The id of the observation before.", "public long Since;"),
        *(
            [f"public {one.type.csharp}{'?' * bool(one.wire_default)} {pascal(one.name)};"]
            for one in carried
        ),
        *([f"public List<{item}>? {pascal(name)};"] for name, item in _LISTS.items()),
    ]
    about = "What the client sends in place of an observation. A shot is a `Shot` or an old index."
    return block(about, "sealed class Changes : Request", members)


def _compare_and_copy(record: Record) -> list[list[str]]:
    name = record.foreign
    same = [
        "if (one == null || other == null) return one == other;",
        *(f"if (!({_same(field, 'one', 'other')})) return false;" for field in record.fields),
        "return true;",
    ]
    copy = [f"{pascal(field.name)} = {_copied(field)}," for field in record.fields]
    return [
        method(f"public static bool Same({name}? one, {name}? other)", same),
        method(
            f"public static {name} Copy({name}? now) => now == null ? null! : new()", copy, end="};"
        ),
        [
            f"public static bool Same(List<{name}>? one, List<{name}>? other) =>",
            "    SameItems(one, other, (a, b) => Same(a, b));",
            f"public static List<{name}>? Copy(List<{name}>? now) =>",
            "    now?.ConvertAll(item => Copy(item));",
        ],
    ]


def _loses(record: Record) -> list[str]:
    lines = []
    for field in record.fields:
        kept, now = (f"{one}.{pascal(field.name)}" for one in ("kept", "now"))
        if _nests(field):
            lost = f"{kept} == null || {now} == null ? {kept} != {now} : Loses({kept}, {now})"
            lines.append(f"if ({lost}) return true;")
        elif field.wire_default:
            lines.append(f"if ({now} == null && {kept} != null) return true;")
    head = f"public static bool Loses({record.name} kept, {record.name} now)"
    about = "Whether a field has become null, which a change cannot say."
    return method(head, [*lines, "return false;"], about)


def _update(record: Record) -> list[str]:
    key, kind = pascal(KEYS[record.name]), f"{record.name}Changes"
    changes = f"(changes ??= new(){f' {{ {key} = now.{key} }}' * bool(key)})"
    lines = [f"{kind}? changes = null;"]
    for field in record.fields:
        name = pascal(field.name)
        if _nests(field):
            inner = f"now.{name} != null && Update(kept.{name}!, now.{name}) is {{ }} {field.name}"
            lines.append(f"if ({inner}) {changes}.{name} = {field.name};")
        elif name != key:
            assign = f"{changes}.{name} = kept.{name} = {_copied(field)};"
            lines.append(f"if (!({_same(field, 'kept', 'now')})) {assign}")
    head = f"public static {kind}? Update({record.name} kept, {record.name} now)"
    about = "Brings `kept` up to date, and returns what changed. `now` must have lost no field."
    return method(head, [*lines, "return changes;"], about)


_HELPERS = """\
/// <summary>Unlike ==, it takes a NaN to be the same as itself.</summary>
static bool Same(double? one, double? other) => Bits(one) == Bits(other);

/// <summary>-0 is not 0: it has another angle.</summary>
static long? Bits(double? it) => it is { } known ? BitConverter.DoubleToInt64Bits(known) : null;
static bool Same(List<string>? one, List<string>? other) => SameItems(one, other, (a, b) => a == b);
static List<string>? Copy(List<string>? now) => now == null ? null : new(now);
static bool SameItems<T>(List<T>? one, List<T>? other, Func<T, T, bool> same)
{
    if (one?.Count != other?.Count) return false;
    for (var at = 0; at < one?.Count; at++)
        if (!same(one[at], other![at])) return false;
    return true;
}"""


def files() -> dict[str, str]:
    """The message's classes, and the code that fills them, by path."""
    changing = [HERO_STATE, UNIT, PLAYER]
    inner = [field.type.record for record in changing for field in record.fields]
    tracked = {record.name: record for record in [*changing, SHOT, *inner] if record}
    members = [
        *map(_loses, changing),
        *map(_update, changing),
        *(lines for record in tracked.values() for lines in _compare_and_copy(record)),
        _HELPERS.splitlines(),
    ]
    about = "Compares and copies records, for `ChangeTracker`."
    tracking = block(about, "static class Tracking", members, "internal")
    return {
        f"{CLIENT}/Changes.cs": USINGS + namespace([_message(), *map(_class, changing)]),
        f"{CLIENT}/Tracking.cs": USINGS + namespace([tracking]),
    }
