"""What one profile's file or spec says, before anything that it builds on is read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import msgspec

from gankai.bots.params.declare import Section, Tunable, Value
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


def tunables() -> dict[str, Tunable]:
    """Every tunable, by its key."""
    sections = Section.__subclasses__()
    return {each.prefix + one.name: one for each in sections for one in each.tunables}


@dataclass(frozen=True)
class Changeset:
    """Values to set, and then factors to multiply by."""

    values: Mapping[str, Value]
    times: Mapping[str, float]

    def on(self, base: Mapping[str, Value]) -> dict[str, Value]:
        values = {**base, **self.values}
        known = tunables() if self.times else {}
        for key, factor in self.times.items():
            values[key] = in_range(known[key], values.get(key, known[key].default) * factor)
        return values


def in_range(declared: Tunable, value: float) -> Value:
    """The nearest value that the tunable can take."""
    value = max(declared.low, min(declared.high, value))
    return value if declared.type is float else declared.type(int(value + 0.5))


@dataclass(frozen=True)
class Sheet:
    changes: Changeset
    extends: str | None
    skill: float | None
    style: str | None


def read_sheet(document: Document) -> Sheet:
    data = msgspec.to_builtins(convert(document, profile_schema()))
    extends, skill, style = (data.pop(key, None) for key in _ABOUT_ITSELF)
    times = _flat(data.pop("times", {}))
    return Sheet(Changeset(_flat(data), times), extends, skill, style)


def document_of(settings: Mapping[str, Any], origin: str, *, spec: bool = False) -> Document:
    """From keys such as `flee.health`. A spec may also set `skill` and `style`."""
    data: dict[str, Any] = {}
    known = [*tunables(), *(("skill", "style") if spec else ())]
    for written, value in settings.items():
        key = fold(written).replace("-", "_")
        if key not in known:
            raise InputError(Problem(f"'{written}' is no parameter", suggest(key, known), origin))
        section, _, name = key.rpartition(".")
        (data.setdefault(section, {}) if section else data)[name] = value
    return Document.of(data, origin)


@cache
def profile_schema() -> type[msgspec.Struct]:
    """The shape of a profile's file, in which every key may be left out."""
    own = [
        (key, Annotated[kind, msgspec.Meta(description=about, **limits)], msgspec.UNSET)
        for key, (kind, limits, about) in _ABOUT_ITSELF.items()
    ]
    times = _struct("Times", _sections(times=True))
    about = msgspec.Meta(description="Factors for the values that it would otherwise have.")
    return _struct(
        "Profile",
        [*own, *_sections(times=False), ("times", Annotated[times, about], msgspec.UNSET)],
    )


def _sections(*, times: bool) -> list[tuple[str, Any, Any]]:
    top: list[tuple[str, Any, Any]] = []
    for section in Section.__subclasses__():
        fields = [
            (one.name, _annotation(one, times), msgspec.UNSET)
            for one in section.tunables
            if not (times and one.type is bool)
        ]
        if section.prefix:
            table = _struct(section.__name__ + ("Times" if times else ""), fields)
            top.append((section.prefix.rstrip("."), table, msgspec.UNSET))
        else:
            top.extend(fields)
    return top


def _struct(name: str, fields: list[tuple[str, Any, Any]]) -> type[msgspec.Struct]:
    return msgspec.defstruct(name, fields, forbid_unknown_fields=True)


def _annotation(declared: Tunable, times: bool) -> Any:
    kind = float if times else declared.type
    low, high = (0, MOST_TIMES) if times else (declared.low, declared.high)
    limits: dict[str, Any] = {} if kind is bool else {"ge": kind(low), "le": kind(high)}
    return Annotated[kind, msgspec.Meta(description=declared.effect, **limits)]


def _flat(data: Mapping[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in data.items():
        if isinstance(value, dict):
            values.update({f"{key}.{name}": one for name, one in value.items()})
        else:
            values[key] = value
    return values
