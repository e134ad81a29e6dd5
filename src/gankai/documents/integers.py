"""In JSON Schema `1.0` is an integer, and in Lua or GDScript every number may be written so."""

# mypyc: compile

import re
from typing import Final, TypeVar

import msgspec

_Decoded = TypeVar("_Decoded")

_LARGEST: Final = 2.0**63
_FLOAT_FOR_INT: Final = re.compile(r"Expected `[^`]*int[^`]*`, got `float`")


def decode_json(data: bytes, kind: type[_Decoded]) -> _Decoded:
    """As `msgspec.json.decode`, whose own lax mode would also take "3" for a number."""
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        if not is_float_for_int(error):
            raise
    return msgspec.convert(with_integers(msgspec.json.decode(data)), kind)


def is_float_for_int(error: msgspec.ValidationError) -> bool:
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
