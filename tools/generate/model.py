"""What a declaration is made of: records, their fields, and the types that a field can have."""

import re
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Type:
    """One kind of value, as each language spells it. In a conversion, `{}` is the value."""

    unit: str
    """What it measures, for people."""
    wire: str = "Number"
    """Its annotation in a message, which carries its limits: see `server/wire_types.py`."""
    stored: str = ""
    """The method of `replay/row.py` that stores it, and so how finely."""
    python: str = "float"
    csharp: str = "double"
    page: str = "number"
    to_wire: str = "{}"
    from_wire: str = "{}"
    since: str = ""
    """Counts it from `start`, if it is or holds a moment on the game's clock."""
    record: "Record | None" = None
    """The record that it is, or is a list of."""


@dataclass(frozen=True)
class Field:
    """One field of a record."""

    name: str
    type: Type
    default: str
    """As Python source, or `REQUIRED`. `None` makes it nullable, and `[]` is a new list."""
    about: str
    if_unsent: str = ""
    """The value of a required field that a message may still leave out."""

    @property
    def python(self) -> str:
        """The field's type annotation in Python."""
        return self.type.python + (" | None" if self.default == "None" else "")

    @property
    def wire_default(self) -> str:
        """The value, as Python source, of a field that a message leaves out."""
        return self.default or self.if_unsent

    @property
    def sentence(self) -> str:
        """`about`, with the unit of a number."""
        unit = self.type.unit
        return f"{self.about} ({unit})" if self.type.page == "number" else self.about


@dataclass(frozen=True)
class Record:
    """A read-only record of the contract."""

    name: str
    about: str
    fields: list[Field]
    positional: int
    """So many of the first fields can be given without their names."""
    module: str = "observation"
    """In `gankai.game`."""
    owner: str = ""
    """The field with the id of the unit that it is about, if a replay keeps tracks of it."""
    stored_first: str = ""
    """Fields that lead its row in a replay. A track takes least room with the busiest first."""
    copies: dict[str, str] = field(default_factory=dict)
    """Functions for `game/copying.py`, each with the fields that it replaces."""
    envelope: list[Field] = field(default_factory=list)
    """For a record that is a whole message: the fields that only the message has."""

    @property
    def snake(self) -> str:
        """The record's name in snake case."""
        return snake(self.name)

    @property
    def wire(self) -> str:
        """The name of the Struct that carries the record in a message."""
        return f"{self.name}Message" if self.envelope else f"Wire{self.name}"

    @property
    def wire_fields(self) -> list[Field]:
        """The fields of that Struct: the record's own, and its envelope's."""
        return [*{one.name: one for one in self.fields + self.envelope}.values()]

    @property
    def foreign(self) -> str:
        """Its name in C# and JavaScript, which have an `Event` of their own."""
        return "GameEvent" if self.name == "Event" else self.name


def snake(name: str) -> str:
    """A CamelCase name in snake_case."""
    return re.sub(r"\B([A-Z])", r"_\1", name).lower()


REQUIRED = ""

DISTANCE = Type("game distance", stored="length")
SPEED = Type("game distance a second", stored="length")
POINTS = Type("points", stored="amount")
HEALTH = Type("points", stored="health")
FRACTION = Type("0 to 1", stored="fine")
NUMBER = Type("number", stored="fine")
TIME = Type("moment, in seconds", "Time", "moment", since="since(start, {})")
MOMENT = replace(TIME, wire="Moment", to_wire="bounded({})", from_wire="unbounded({})")
"""Unlike a `TIME`, it may be `FOREVER` away."""
COUNT = Type("whole number", "Count", "whole", "int", "int")
ID = Type("id", "Id", "whole", "int", "long")
REFERENCE = replace(ID, unit="id; -1 is nobody, -2 unknown", wire="Reference")
FLAG = Type("true or false", "bool", "flag", "bool", "bool", "boolean")
TEXT = Type("text", "Name", "string", "str", "string", "string")
TEXTS = Type("list of text", "Names", "strings", "tuple[str, ...]", "List<string>", "string[]")


def word(enum: str, other: str = "") -> Type:
    """A member of an enumeration. With `other`, a word that a message has and we lack is that."""
    closed = Type(enum, enum, "term", enum, enum, enum)
    if not other:
        return closed
    member = f"{snake(enum).upper()}_WORDS.get({{}}, {enum}.{other})"
    wire = f"Annotated[str, open_ended({enum})]"
    return replace(closed, wire=wire, to_wire="{}.value", from_wire=member)


def one(record: Record) -> Type:
    """A record inside another. A replay stores its fields in the other's row."""
    name, convert = record.foreign, f"{record.snake}({{}})"
    timed = any(part.type.since for part in record.fields)
    since = f"{record.snake}_since(start, {{}})" if timed else ""
    return Type(
        record.name, record.wire, "", record.name, name, name, convert, convert, since, record
    )


def many(record: Record, limit: str = "LIST", *, as_list: bool = False) -> Type:
    """A tuple or a list of records. `limit` names its greatest length in `server/limits.py`."""
    item = one(record)
    collect = "[{} for one in {{}}]" if as_list else "tuple([{} for one in {{}}])"
    return Type(
        f"list of {record.name}",
        f"Annotated[list[{item.wire}], Meta(max_length=limits.{limit})]",
        "records",
        f"list[{record.name}]" if as_list else f"tuple[{record.name}, ...]",
        f"List<{item.csharp}>",
        f"{item.page}[]",
        f"[{record.snake}(one) for one in {{}}]",
        collect.format(f"{record.snake}(one)"),
        item.since and collect.format(item.since.format("one")),
        record,
    )
