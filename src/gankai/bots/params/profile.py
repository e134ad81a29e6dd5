"""A profile: how bots play, as a level or other base with changes and a style on top."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from gankai.bots.params.declare import Value
from gankai.bots.params.levels import LEVELS, LevelScale
from gankai.bots.params.resolved import Params
from gankai.bots.params.settings import (
    Overrides,
    ProfileSettings,
    checked_values,
    document_of,
    parameters,
    read_settings,
)
from gankai.content import Content, load_content
from gankai.content.layout import BUILTIN, FOLDERS, PROFILE_VERSION, is_built_in
from gankai.documents import Document, fold, merge, read_toml
from gankai.errors import InputError, Problem, suggest
from gankai.files import resolve_reference

DEFAULT_PROFILE = "master"
"""What plays when no profile is named, and what a profile with no `extends` starts from."""

_ROOTS = ("classic", DEFAULT_PROFILE)
"""The profiles that extend no other."""

MOST_EXTENDS = 16
"""How many profiles may build on one another."""

MOST_STYLES = 100


@dataclass(frozen=True)
class Profile:
    """A named set of parameter values, from `load_profile`. With only a name, it is `classic`."""

    name: str
    skill: float | None = field(default=None, kw_only=True)
    """None for one that is built on no level, such as `classic`."""
    _changes: tuple[Overrides, ...] = field(default=(), kw_only=True, repr=False)
    _styles: tuple[Overrides, ...] = field(default=(), kw_only=True, repr=False)
    _styled_at: int = field(default=0, kw_only=True, repr=False)
    """How many of the changes lie under the style. Those written beside it come after."""
    _scale: LevelScale | None = field(default=None, kw_only=True, repr=False, compare=False)
    _from_defaults: bool = field(default=False, kw_only=True, repr=False)
    """Whether, with no skill, it starts from the parameters' defaults and not from `classic`."""
    warnings: tuple[Problem, ...] = field(default=(), kw_only=True, repr=False, compare=False)
    """One for each retired parameter that its files or its spec set."""

    @cached_property
    def values(self) -> Mapping[str, Value]:
        """Every parameter's value, by key. Of several styles, none is applied."""
        return {key: one.default for key, one in parameters().items()} | dict(self.overridden)

    @cached_property
    def overridden(self) -> Mapping[str, Value]:
        """Those of `values` that it or a profile under it sets."""
        if self.skill is not None:
            values = (self._scale or _built_in_scale()).at(self.skill)
        else:
            values = {} if self._from_defaults else dict(_classic_values())
        style = self._styles if len(self._styles) == 1 else ()
        for changes in self._changes[: self._styled_at] + style + self._changes[self._styled_at :]:
            values = changes.on(values)
        return values

    @cached_property
    def params(self) -> Params:
        """The values in the form that the bots read."""
        return Params(self.values)

    def changed(self, changes: Mapping[str, Value]) -> "Profile":
        """This profile with other values for some keys, such as `{"flee.health": 0.4}`."""
        return replace(self, _changes=(*self._changes, checked_values(changes, self.name)))

    def at_skill(self, skill: float) -> "Profile":
        """Its own changes and style, on another level."""
        if not 0 <= skill <= 1:
            raise InputError(Problem(f"a skill cannot be {skill}", "Give one from 0 to 1."))
        return replace(self, skill=float(skill))

    def for_hero(self, index: int) -> "Profile":
        """With the style that falls to the team's hero of that number."""
        count = len(self._styles)
        return self if count < 2 else replace(self, _styles=(self._styles[index % count],))

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "params"}


def load_profile(spec: str, content: Content | None = None, *, files: bool = True) -> Profile:
    """The profile that a spec names: `hard`, `skill=0.35`, `mine.toml`, `classic,stage=2`.

    With `files=False` only the content's own profiles can be named, and no file is looked for.
    """
    loader = _ProfileLoader(content or load_content(), files)
    name, *parts = [spec] if loader.is_file(spec) else [part.strip() for part in spec.split(",")]
    if "=" in name and not loader.is_file(name):
        name, parts = DEFAULT_PROFILE, [name, *parts]
    profile = loader.open(Profile(spec, _scale=LevelScale(loader.level)), name, None, [])
    if not any(parts):
        return profile
    document = document_of(dict(_setting(text, spec) for text in parts if text), spec, spec=True)
    return loader.apply(profile, read_settings(document), document)


@cache
def _classic_values() -> Mapping[str, Value]:
    """These stand in place of a level, so that giving `classic` a skill replaces them all."""
    file = BUILTIN / FOLDERS["profile"] / "classic.toml"
    return read_settings(read_toml(file, version=PROFILE_VERSION)).changes.on({})


@cache
def _built_in_scale() -> LevelScale:
    return LevelScale(_ProfileLoader(load_content(), files=False).level)


class _ProfileLoader:
    """Finds profiles by name or path, and follows their `extends` and `style`."""

    def __init__(self, content: Content, files: bool) -> None:
        self._named = content.documents("profiles")
        self._files = files
        # The built-in `classic` is the base of a `Profile`. Only a pack's edits to it are changes.
        sources = self._named["classic"].sources
        edits = [Document(one.data, [one]) for one in sources if not is_built_in(Path(one.name))]
        classic = merge(edits) if edits else Document.of({}, sources[0].name)
        self._named = {**self._named, "classic": classic}

    def is_file(self, name: str | Path) -> bool:
        try:
            return self._files and Path(name).is_file()
        except (OSError, ValueError):
            return False

    def level(self, name: str) -> Mapping[str, Value]:
        """A level as its file has it. The levels define `skill`, so they cannot use it."""
        profile = self.open(Profile(name), name, None, [], levels=False)
        if profile.skill is not None:
            cause = f"the level '{name}' cannot rest on a skill"
            raise InputError(self._named[name].problem(["skill"], cause, "Remove it."))
        return profile.overridden

    def open(
        self, base: Profile, name: str, by: Document | None, seen: list[str], levels: bool = True
    ) -> Profile:
        """`by` is the profile that extends this one, and `seen` all that do."""
        if levels and fold(name) in LEVELS:
            profile = base.at_skill(LEVELS[fold(name)])
            profile.params  # noqa: B018  A fault in a level is reported now, and not in mid-match.
            return profile
        document = self._find(name, by, "extends")
        file = document.sources[-1].name
        if by is not None and (file in seen or len(seen) >= MOST_EXTENDS):
            cause = f"'{name}' leads in a circle, or through over {MOST_EXTENDS} profiles"
            raise InputError(by.problem(["extends"], cause, "Extend another."))
        settings = read_settings(document)
        if settings.extends is not None:
            base = self.open(base, settings.extends.strip(), document, [*seen, file], levels)
        elif fold(name) not in _ROOTS and not _is_version_1(document, by):
            base = self.open(base, DEFAULT_PROFILE, document, [*seen, file], levels)
        if fold(name) == DEFAULT_PROFILE:
            base = replace(base, _from_defaults=True)
        return self.apply(base, settings, document)

    def apply(self, base: Profile, settings: ProfileSettings, document: Document) -> Profile:
        """`base` with the changes, skill and style of one file or spec on top."""
        warnings = base.warnings + settings.warnings
        profile = replace(base, _changes=(*base._changes, settings.changes), warnings=warnings)
        if settings.skill is not None:
            profile = profile.at_skill(settings.skill)
        if settings.style is None:
            return profile
        names = (
            [name.strip() for name in settings.style.split("+")] if settings.style.strip() else []
        )
        if len(names) > MOST_STYLES:
            cause = f"names over {MOST_STYLES} styles"
            raise InputError(document.problem(["style"], cause, "Name one for each hero at most."))
        styles = [self._style(name, document) for name in names]
        return replace(
            profile,
            _styles=tuple(style.changes for style in styles),
            _styled_at=len(base._changes),
            warnings=warnings + tuple(one for style in styles for one in style.warnings),
        )

    def _style(self, name: str, by: Document) -> ProfileSettings:
        settings = read_settings(self._find(name, by, "style"))
        if (settings.extends, settings.skill, settings.style) != (None, None, None) or fold(
            name
        ) in LEVELS:
            cause = f"'{name}' is a whole profile, and no style"
            fix = "A style has no extends, skill or style of its own. Try aggressive."
            raise InputError(by.problem(["style"], cause, fix))
        return settings

    def _find(self, name: str, by: Document | None, key: str) -> Document:
        if fold(name) in self._named:
            return self._named[fold(name)]
        # A profile may be merged from several packs, and the name is from the file that gives it.
        written = "" if by is None or not by.sources[-1].lines else by.problem([key], "").file
        path = resolve_reference(Path(written), name) if written else Path(name)
        named_as_file = fold(name).endswith(".toml") and "\0" not in name
        if self._files and (named_as_file or self.is_file(path)):
            return read_toml(path, version=PROFILE_VERSION)
        cause, fix = f"there is no profile '{name}'", suggest(name, self._named)
        raise InputError(Problem(cause, fix) if by is None else by.problem([key], cause, fix))


def _is_version_1(document: Document, by: Document | None) -> bool:
    """Whether it has the meaning of version 1, in which no `extends` means `classic`.

    A built-in style keeps that meaning for a version 1 file, `by`, that extends it.
    """
    built_in = is_built_in(Path(document.sources[0].name))
    return document.version == 1 or (built_in and by is not None and by.version == 1)


def _setting(text: str, spec: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals and value):
        fix = "Write each override as key=value, such as flee.health=0.3."
        raise InputError(Problem(f"'{text}' sets nothing", fix, spec))
    try:
        return key, float(value) if "." in value else tomllib.loads(f"v = {fold(value)}")["v"]
    except (ValueError, RecursionError):
        return key, value
