"""How a parameter is declared: once, with its unit, range and description."""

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

TACTIC_PREFIX = "tactics."
"""Before a tactic's name, makes the key of its priority. These keys are not declared."""


@dataclass(frozen=True)
class Parameter:
    """The declaration of one setting that a profile can change."""

    default: Value
    low: float
    high: float
    description: str
    name: str = ""
    unit: str = ""
    type: Any = float

    def clamp(self, value: float) -> Value:
        """The nearest value that the parameter can take."""
        value = max(self.low, min(self.high, value))
        return value if self.type is float else cast(Value, self.type(int(value + 0.5)))


def number(default: Value, low: float, high: float, description: str) -> Any:
    """Declares a numeric parameter of a `ParamGroup`. Its annotation gives the unit."""
    return Parameter(default, low, high, description)


def switch(default: bool, description: str) -> Any:
    """Declares an on-or-off parameter of a `ParamGroup`. Describe what happens when it is on."""
    return Parameter(default, 0, 1, description)


class _ParamGroupMeta(type):
    """Turns a class's declarations into slots, which compiled code reads several times faster."""

    def __new__(
        cls, name: str, bases: tuple[type, ...], body: dict[str, Any], prefix: str | None = None
    ) -> type:
        declared = {key: body.pop(key) for key in list(body) if isinstance(body[key], Parameter)}
        made = super().__new__(cls, name, bases, body | {"__slots__": tuple(declared)})
        found = []
        for key, one in declared.items():
            kind, unit = get_args(inspect.get_annotations(made)[key])
            found.append(replace(one, name=key, unit=unit, type=kind))
        made.prefix = f"{name.removesuffix('Params').lower()}." if prefix is None else prefix
        made.parameters = tuple(found)
        return made

    parameters: tuple[Parameter, ...]
    prefix: str


class ParamGroup(metaclass=_ParamGroupMeta):
    """One table of a profile. The class holds the declarations, and an instance their values."""

    parameters: ClassVar[tuple[Parameter, ...]]
    prefix: ClassVar[str]
    """What comes before a parameter's name in its key: `flee.` for the class `FleeParams`."""

    @classmethod
    def of(cls, values: Mapping[str, Value]) -> Self:
        """Equal values give the same instance, so that what depends on them can be cached."""
        own = tuple(
            one.type(values.get(cls.prefix + one.name, one.default)) for one in cls.parameters
        )
        return cast(Self, _instance(cls, own))


@lru_cache(maxsize=1024)
def _instance(kind: type[ParamGroup], values: tuple[Value, ...]) -> ParamGroup:
    group = kind()
    for declared, value in zip(kind.parameters, values, strict=True):
        setattr(group, declared.name, value)
    return group
