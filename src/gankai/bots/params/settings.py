"""What one profile's file or spec says, before anything that it builds on is read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import msgspec

from gankai.bots.params.declare import TACTIC_PREFIX, Parameter, ParamGroup, Value
from gankai.bots.params.retired import RETIRED, migrate, needed_by, nested
from gankai.documents import Document, convert, fold
from gankai.errors import InputError, Problem, suggest

MOST_TIMES = 100.0

_ABOUT_ITSELF: dict[str, tuple[Any, dict[str, Any], str]] = {
    "extends": (
        str,
        {},
        "The profile that this one changes: a name, or a file beside this one. Left out, master.",
    ),
    "skill": (float, {"ge": 0, "le": 1}, "From beginner at 0 to master at 1."),
    "style": (str, {}, "A profile to lay on top. Several, joined by +, go to the heroes in turn."),
}

_PRIORITIES = Annotated[
    dict[str, Annotated[int, msgspec.Meta(ge=0, le=99)]],
    msgspec.Meta(description="Tactics by name, each with its priority. With 0 it is not played."),
]


def parameters() -> dict[str, Parameter]:
    """Every parameter, by its key."""
    groups = ParamGroup.__subclasses__()
    return {each.prefix + one.name: one for each in groups for one in each.parameters}


@dataclass(frozen=True)
class Overrides:
    """Values to set, and then factors to multiply by."""

    values: Mapping[str, Value]
    times: Mapping[str, float]

    def on(self, base: Mapping[str, Value]) -> dict[str, Value]:
        """`base` with these overrides applied."""
        values = {**base, **self.values}
        known = parameters() if self.times else {}
        for key, factor in self.times.items():
            values[key] = known[key].clamp(values.get(key, known[key].default) * factor)
        return values


@dataclass(frozen=True)
class ProfileSettings:
    """The contents of one profile's file or spec."""

    changes: Overrides
    extends: str | None
    skill: float | None
    style: str | None
    warnings: tuple[Problem, ...]
    """One for each retired parameter that it sets."""


def read_settings(document: Document) -> ProfileSettings:
    """Checks a profile's document, after migrating retired keys. Raises InputError."""
    document, warnings = migrate(document)
    data = msgspec.to_builtins(convert(document, profile_schema()))
    extends, skill, style = (data.pop(key, None) for key in _ABOUT_ITSELF)
    times = _flat(data.pop("times", {}))
    values = _flat(data)
    if document.version == 1:
        values = needed_by(values) | values
    return ProfileSettings(Overrides(values, times), extends, skill, style, tuple(warnings))


def document_of(settings: Mapping[str, Any], origin: str, *, spec: bool = False) -> Document:
    """From keys such as `flee.health`. A spec may also set `skill` and `style`."""
    data: dict[str, Any] = {}
    known = [*parameters(), *(("skill", "style") if spec else ())]
    for written, value in settings.items():
        key = fold(written).replace("-", "_")
        if key not in known and key not in RETIRED and not key.startswith(TACTIC_PREFIX):
            raise InputError(Problem(f"'{written}' is no parameter", suggest(key, known), origin))
        data[key] = value
    return Document.of(nested(data), origin)


def checked_values(values: Mapping[str, Value], origin: str) -> Overrides:
    """From keys such as `flee.health`, in any spelling. Raises InputError, naming `origin`."""
    return read_settings(document_of(values, origin)).changes


@cache
def profile_schema() -> type[msgspec.Struct]:
    """The shape of a profile's file, in which every key may be left out."""
    own = [
        (key, Annotated[kind, msgspec.Meta(description=about, **limits)], msgspec.UNSET)
        for key, (kind, limits, about) in _ABOUT_ITSELF.items()
    ]
    times = _struct("Times", _groups(times=True))
    about = msgspec.Meta(description="Factors for the values that it would otherwise have.")
    tables = [
        ("tactics", _PRIORITIES, msgspec.UNSET),
        ("times", Annotated[times, about], msgspec.UNSET),
    ]
    return _struct("Profile", [*own, *_groups(times=False), *tables])


def _groups(*, times: bool) -> list[tuple[str, Any, Any]]:
    top: list[tuple[str, Any, Any]] = []
    for group in ParamGroup.__subclasses__():
        fields = [
            (one.name, _annotation(one, times), msgspec.UNSET)
            for one in group.parameters
            if not (times and one.type is bool)
        ]
        if group.prefix:
            table = _struct(
                group.__name__.removesuffix("Params") + ("Times" if times else ""), fields
            )
            top.append((group.prefix.rstrip("."), table, msgspec.UNSET))
        else:
            top.extend(fields)
    return top


def _struct(name: str, fields: list[tuple[str, Any, Any]]) -> type[msgspec.Struct]:
    return msgspec.defstruct(name, fields, forbid_unknown_fields=True)


def _annotation(declared: Parameter, times: bool) -> Any:
    kind = float if times else declared.type
    low, high = (0, MOST_TIMES) if times else (declared.low, declared.high)
    limits: dict[str, Any] = {} if kind is bool else {"ge": kind(low), "le": kind(high)}
    return Annotated[kind, msgspec.Meta(description=declared.description, **limits)]


def _flat(data: Mapping[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in data.items():
        if isinstance(value, dict):
            values.update({f"{key}.{name}": one for name, one in value.items()})
        else:
            values[key] = value
    return values
