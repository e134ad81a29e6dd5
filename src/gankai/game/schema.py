"""The base and the number types of everything that a game declares as data."""

from typing import Annotated

import msgspec
from msgspec import Meta

LARGEST = 1e9
"""No declared number is larger, so that sums and squares of them stay finite."""

Number = Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]
Amount = Annotated[float, Meta(ge=0, le=LARGEST)]
Positive = Annotated[float, Meta(gt=0, le=LARGEST)]
Fraction = Annotated[float, Meta(ge=0, le=1)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]
Distance = Amount
Point = tuple[Number, Number]
Degrees = Annotated[float, Meta(ge=0, le=360)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Ids = Annotated[tuple[str, ...], Meta(max_length=64)]


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Read-only data that is checked when it is read from a file or a message."""
