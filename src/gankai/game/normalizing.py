"""Data that was built in Python, checked and tidied as if it had been read from a file."""

from functools import cache
from typing import Any

import msgspec
from msgspec import structs

from gankai.documents import Document, convert
from gankai.game.schema import Data


def normalize(data: Data, name: str) -> None:
    """Turns lists into tuples, words into enums, and one number into a number for every rank.

    Raises InputError with all that is of the wrong type or out of range.
    """
    twin = _twin(type(data))
    plain = msgspec.to_builtins(structs.asdict(data), enc_hook=_plain)
    try:
        tidy = msgspec.convert(plain, twin)
    except msgspec.ValidationError:
        # Many times slower, but it takes every spelling and finds every problem.
        tidy = convert(Document.of(plain, name), twin)
    for field in _fields(type(data)):
        # A default is left out of files and messages only while it is that very object.
        if getattr(data, field.name) is not field.default:
            structs.force_setattr(data, field.name, getattr(tidy, field.name))


_fields = cache(structs.fields)


@cache
def _twin(kind: type[Data]) -> type[msgspec.Struct]:
    """The same fields, in a class that does not normalize them again."""
    return msgspec.defstruct(kind.__name__, [(one.name, one.type) for one in _fields(kind)])


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays. Anything else becomes text, for which the field is blamed."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)
