"""How a tunable is declared: once, with its unit, range and effect."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, get_args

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


class Section:
    """A group of tunables. The class holds their declarations, and an instance their values."""

    tunables: ClassVar[tuple[Tunable, ...]]
    prefix: ClassVar[str]
    """What comes before a tunable's name in its key: `flee.` in `flee.health`."""

    def __init_subclass__(cls, prefix: str | None = None) -> None:
        cls.prefix = f"{cls.__name__.lower()}." if prefix is None else prefix
        found = []
        for name, annotation in inspect.get_annotations(cls).items():
            kind, unit = get_args(annotation)
            found.append(replace(getattr(cls, name), name=name, unit=unit, type=kind))
            delattr(cls, name)
        cls.tunables = tuple(found)

    def __init__(self, values: Mapping[str, Value]) -> None:
        for declared in self.tunables:
            value = values.get(self.prefix + declared.name, declared.default)
            setattr(self, declared.name, declared.type(value))
