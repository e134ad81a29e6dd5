"""How a tunable is declared: once, with its unit, range and effect."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self, cast, get_args

Distance = Annotated[float, "units"]
Seconds = Annotated[float, "seconds"]
Share = Annotated[float, "share"]
Factor = Annotated[float, "factor"]
Gold = Annotated[float, "gold"]
Count = Annotated[int, "count"]
Switch = Annotated[bool, "switch"]

Value = float | int | bool


@dataclass(frozen=True)
class Tunable:
    default: Value
    low: float
    high: float
    effect: str
    name: str = ""
    unit: str = ""
    type: Any = float


def tunable(default: Value, low: float, high: float, effect: str) -> Any:
    return Tunable(default, low, high, effect)


def switch(default: bool, effect: str) -> Any:
    return Tunable(default, 0, 1, effect)


class _Declares(type):
    """Turns a class's declarations into slots, which compiled code reads several times faster."""

    def __new__(
        cls, name: str, bases: tuple[type, ...], body: dict[str, Any], prefix: str | None = None
    ) -> type:
        declared = {key: body.pop(key) for key in list(body) if isinstance(body[key], Tunable)}
        made = super().__new__(cls, name, bases, body | {"__slots__": tuple(declared)})
        found = []
        for key, one in declared.items():
            kind, unit = get_args(inspect.get_annotations(made)[key])
            found.append(replace(one, name=key, unit=unit, type=kind))
        made.prefix = f"{name.lower()}." if prefix is None else prefix
        made.tunables = tuple(found)
        return made

    tunables: tuple[Tunable, ...]
    prefix: str


class Section(metaclass=_Declares):
    """A group of tunables. The class holds their declarations, and an instance their values."""

    tunables: ClassVar[tuple[Tunable, ...]]
    prefix: ClassVar[str]
    """What comes before a tunable's name in its key: `flee.` in `flee.health`."""

    @classmethod
    def of(cls, values: Mapping[str, Value]) -> Self:
        """Equal values give the same instance, so that what depends on them can be kept."""
        own = tuple(
            one.type(values.get(cls.prefix + one.name, one.default)) for one in cls.tunables
        )
        return cast(Self, _instance(cls, own))


@lru_cache(maxsize=1024)
def _instance(kind: type[Section], values: tuple[Value, ...]) -> Section:
    section = kind()
    for declared, value in zip(kind.tunables, values, strict=True):
        setattr(section, declared.name, value)
    return section
