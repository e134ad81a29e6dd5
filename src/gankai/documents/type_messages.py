"""Types, limits and values in the words of someone who edits a file and writes no code."""

from collections.abc import Sized

from msgspec import inspect as kinds

from gankai.documents.names import excerpt

LISTS = (kinds.ListType, kinds.VarTupleType, kinds.SetType, kinds.FrozenSetType)


def without_metadata(kind: kinds.Type) -> kinds.Type:
    """The type without its title and description."""
    return kind.type if isinstance(kind, kinds.Metadata) else kind


def choices(kind: kinds.EnumType | kinds.LiteralType) -> dict[object, object]:
    """Maps each way to write a member of the enum or literal in a file to its value."""
    if isinstance(kind, kinds.LiteralType):
        return {value: value for value in kind.values}
    # Where an enum's values are only serial numbers, people write its names.
    return {
        member.value if isinstance(member.value, str) else member.name.lower(): member
        for member in kind.cls
    }


def describe_type(kind: kinds.Type) -> str:
    """The type in words, to follow 'Write': "a whole number from 1 to 5"."""
    match kind := without_metadata(kind):
        case kinds.BoolType():
            return "true or false"
        case kinds.IntType():
            return "a whole number" + _range(kind)
        case kinds.FloatType():
            return "a number" + _range(kind)
        case kinds.StrType():
            return "text in quotes"
        case kinds.EnumType() | kinds.LiteralType():
            return "one of " + ", ".join(describe_value(choice) for choice in choices(kind))
        case kinds.TupleType():
            return f"a list of {len(kind.item_types)} values in square brackets"
        case kinds.StructType(array_like=True):
            return f"a list [{', '.join(field.encode_name for field in kind.fields)}]"
        case kinds.StructType() | kinds.DictType():
            return "a table of keys and values"
        case kinds.UnionType():
            options = (option for option in kind.types if not isinstance(option, kinds.NoneType))
            return ", or ".join(dict.fromkeys(describe_type(option) for option in options))
        case _ if isinstance(kind, LISTS):
            return f"a list in square brackets, each item {describe_type(kind.item_type)}"
    return "a value"


def describe_value(value: object) -> str:
    """A file's value in words, to follow 'cannot be': "a list of 3"."""
    match value:
        case bool():
            return str(value).lower()
        case int() if value.bit_length() > 63:
            return "a number that large"
        case int() | float():
            return str(value)
        case str():
            return f'"{excerpt(value)}"'
        case dict():
            return "a table"
        case list() | tuple():
            return f"a list of {len(value)}"
    return "empty" if value is None else f"a {type(value).__name__}"


def length_fix(value: Sized, least: int | None, most: int | None) -> str:
    """How to mend the length of a text, a list or a table; empty if it is fine."""
    noun = "character" if isinstance(value, str) else "item"
    if least is not None and len(value) < least:
        bound, count = "at least", least
    elif most is not None and len(value) > most:
        bound, count = "at most", most
    else:
        return ""
    return f"Give it {'exactly' if least == most else bound} {count} {noun}{'s' * (count != 1)}."


def _range(kind: kinds.IntType | kinds.FloatType) -> str:
    if kind.ge is not None and kind.le is not None:
        words = f" from {kind.ge:.15g} to {kind.le:.15g}"
    else:
        limits = (
            ("above", kind.gt),
            ("of at least", kind.ge),
            ("below", kind.lt),
            ("of at most", kind.le),
        )
        words = " and".join(f" {word} {limit:.15g}" for word, limit in limits if limit is not None)
    return words + (f" that is a multiple of {kind.multiple_of:g}" if kind.multiple_of else "")
