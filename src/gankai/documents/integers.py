"""Decoding JSON in which `1.0` is an integer, as in JSON Schema and in Lua or GDScript."""

# mypyc: compile

import re
from typing import Final, TypeVar

import msgspec

_Decoded = TypeVar("_Decoded")

_LARGEST: Final = 2.0**63
_FLOAT_FOR_INT: Final = re.compile(r"Expected `[^`]*int[^`]*`, got `float`")


def decode_json(data: bytes, kind: type[_Decoded]) -> _Decoded:
    """Decodes JSON as a `kind`, taking `1.0` for an int. msgspec's lax mode would take "3" too."""
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        if not is_float_for_int(error):
            raise
    return msgspec.convert(with_integers(msgspec.json.decode(data)), kind)


def is_float_for_int(error: msgspec.ValidationError) -> bool:
    """Whether the error is about a float where an int was expected."""
    return _FLOAT_FOR_INT.match(str(error)) is not None


def with_integers(value: object) -> object:
    """Decoded data with each whole float made an int, which a field for a float takes as well."""
    if isinstance(value, float):
        number: float = value
        return int(number) if abs(number) < _LARGEST and number % 1.0 == 0.0 else value
    if isinstance(value, list):
        return [with_integers(item) for item in value]
    if isinstance(value, dict):
        return {key: with_integers(item) for key, item in value.items()}
    return value
