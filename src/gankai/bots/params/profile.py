"""A profile: a name, and the tunables that differ from their defaults."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec

from gankai.bots.params.declare import Section, Tunable, Value
from gankai.bots.params.resolved import Params
from gankai.content import Content, load_content
from gankai.documents import Document, convert, fold, merge, read_toml
from gankai.errors import InputError, Problem, suggest


def tunables() -> dict[str, Tunable]:
    """Every tunable, by its key."""
    sections = Section.__subclasses__()
    return {each.prefix + one.name: one for each in sections for one in each.tunables}


@dataclass(frozen=True)
class Profile:
    name: str
    values: Mapping[str, Value] = field(default_factory=dict)

    @cached_property
    def params(self) -> Params:
        return Params(self.values)

    def changed(self, changes: Mapping[str, Value]) -> "Profile":
        """This profile with other values for some keys, such as `{"flee.health": 0.4}`."""
        checked = _values(Document.of(_nested(changes, self.name), self.name))
        return Profile(self.name, {**self.values, **checked})

    def __reduce__(self) -> tuple[Any, ...]:
        return Profile, (self.name, dict(self.values))


def load_profile(spec: str, content: Content | None = None) -> Profile:
    """The profile that a spec names: `classic`, `mine.toml`, `classic,flee.health=0.3`."""
    name, *settings = [spec] if _is_file(spec) else [part.strip() for part in spec.split(",")]
    if "=" in name and not _is_file(name):
        name, settings = "classic", [name, *settings]
    documents = [_find(name, content or load_content())]
    if settings:
        changes = dict(_setting(text, spec) for text in settings if text)
        documents.append(Document.of(_nested(changes, spec), spec))
    return Profile(spec, _values(merge(documents)))


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except (OSError, ValueError):
        return False


def _find(name: str, content: Content) -> Document:
    named = content.documents("profiles")
    if fold(name) in named:
        return named[fold(name)]
    if fold(name).endswith(".toml") or _is_file(name):
        return read_toml(Path(name))
    raise InputError(Problem(f"there is no profile '{name}'", suggest(name, named)))


def _setting(text: str, spec: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals and value):
        fix = "Write each override as key=value, such as flee.health=0.3."
        raise InputError(Problem(f"'{text}' sets nothing", fix, spec))
    try:
        return key, float(value) if "." in value else tomllib.loads(f"v = {fold(value)}")["v"]
    except (ValueError, RecursionError):
        return key, value


def _nested(changes: Mapping[str, Any], origin: str) -> dict[str, Any]:
    data: dict[str, Any] = {}
    known = tunables()
    for written, value in changes.items():
        key = fold(written).replace("-", "_")
        if key not in known:
            raise InputError(Problem(f"'{written}' is no parameter", suggest(key, known), origin))
        section, _, name = key.rpartition(".")
        (data.setdefault(section, {}) if section else data)[name] = value
    return data


@cache
def _schema() -> type[msgspec.Struct]:
    """The shape of a profile's file, in which every key may be left out."""
    top: list[tuple[str, Any, Any]] = []
    for section in Section.__subclasses__():
        fields = [(one.name, _annotation(one), msgspec.UNSET) for one in section.tunables]
        if section.prefix:
            table = msgspec.defstruct(section.__name__, fields, forbid_unknown_fields=True)
            top.append((section.prefix.rstrip("."), table, msgspec.UNSET))
        else:
            top.extend(fields)
    return msgspec.defstruct("Profile", top, forbid_unknown_fields=True)


def _annotation(declared: Tunable) -> Any:
    kind = declared.type
    limits = {} if kind is bool else {"ge": kind(declared.low), "le": kind(declared.high)}
    return Annotated[kind, msgspec.Meta(description=declared.effect, **limits)]


def _values(document: Document) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for key, value in msgspec.to_builtins(convert(document, _schema())).items():
        if isinstance(value, dict):
            values.update({f"{key}.{name}": one for name, one in value.items()})
        else:
            values[key] = value
    return values
