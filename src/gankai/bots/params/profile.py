"""A profile: how bots play, as a level or other base with changes and a style on top."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from gankai.bots.params.declare import Value
from gankai.bots.params.levels import LEVELS, Ladder
from gankai.bots.params.resolved import Params
from gankai.bots.params.sheet import Changeset, Sheet, document_of, read_sheet
from gankai.content import Content, load_content
from gankai.content.layout import PROFILE_VERSION, is_built_in
from gankai.documents import Document, fold, read_toml
from gankai.errors import InputError, Problem, suggest
from gankai.files import named_by

DEFAULT_PROFILE = "master"
"""What plays when no profile is named, and what a profile with no `extends` starts from."""

_ROOTS = ("classic", DEFAULT_PROFILE)
"""The profiles that start from the parameters' own defaults."""

MOST_EXTENDS = 16
"""How many profiles may build on one another."""

MOST_STYLES = 100


@dataclass(frozen=True)
class Profile:
    """Made by `load_profile`. With only a name, it has every parameter at its default."""

    name: str
    skill: float | None = field(default=None, kw_only=True)
    """None for one that is built on no level, such as `classic`."""
    _changes: tuple[Changeset, ...] = field(default=(), kw_only=True, repr=False)
    _styles: tuple[Changeset, ...] = field(default=(), kw_only=True, repr=False)
    _styled_at: int = field(default=0, kw_only=True, repr=False)
    """How many of the changes lie under the style. Those written beside it come after."""
    _ladder: Ladder | None = field(default=None, kw_only=True, repr=False, compare=False)

    @cached_property
    def values(self) -> Mapping[str, Value]:
        """The parameters that it sets, by key. Of several styles, it has none."""
        values = {} if self.skill is None else (self._ladder or _built_in_ladder()).at(self.skill)
        style = self._styles if len(self._styles) == 1 else ()
        for changes in self._changes[: self._styled_at] + style + self._changes[self._styled_at :]:
            values = changes.on(values)
        return values

    @cached_property
    def params(self) -> Params:
        return Params(self.values)

    def changed(self, changes: Mapping[str, Value]) -> "Profile":
        """This profile with other values for some keys, such as `{"flee.health": 0.4}`."""
        checked = read_sheet(document_of(changes, self.name)).changes
        return replace(self, _changes=(*self._changes, checked))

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
    shelf = _Shelf(content or load_content(), files)
    name, *settings = [spec] if shelf.is_file(spec) else [part.strip() for part in spec.split(",")]
    if "=" in name and not shelf.is_file(name):
        name, settings = DEFAULT_PROFILE, [name, *settings]
    profile = shelf.open(Profile(spec, _ladder=Ladder(shelf.level)), name, None, [])
    if not any(settings):
        return profile
    document = document_of(dict(_setting(text, spec) for text in settings if text), spec, spec=True)
    return shelf.lay(profile, read_sheet(document), document)


@cache
def _built_in_ladder() -> Ladder:
    return Ladder(_Shelf(load_content(), files=False).level)


class _Shelf:
    """The profiles that can be named."""

    def __init__(self, content: Content, files: bool) -> None:
        self._named = content.documents("profiles")
        self._files = files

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
        return profile.values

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
        sheet = read_sheet(document)
        if sheet.extends is not None:
            base = self.open(base, sheet.extends.strip(), document, [*seen, file], levels)
        elif fold(name) not in _ROOTS and not _is_version_1(document, by):
            base = self.open(base, DEFAULT_PROFILE, document, [*seen, file], levels)
        return self.lay(base, sheet, document)

    def lay(self, base: Profile, sheet: Sheet, document: Document) -> Profile:
        profile = replace(base, _changes=(*base._changes, sheet.changes))
        if sheet.skill is not None:
            profile = profile.at_skill(sheet.skill)
        if sheet.style is None:
            return profile
        names = [name.strip() for name in sheet.style.split("+")] if sheet.style.strip() else []
        if len(names) > MOST_STYLES:
            cause = f"names over {MOST_STYLES} styles"
            raise InputError(document.problem(["style"], cause, "Name one for each hero at most."))
        styles = tuple(self._style(name, document) for name in names)
        return replace(profile, _styles=styles, _styled_at=len(base._changes))

    def _style(self, name: str, by: Document) -> Changeset:
        sheet = read_sheet(self._find(name, by, "style"))
        if (sheet.extends, sheet.skill, sheet.style) != (None, None, None) or fold(name) in LEVELS:
            cause = f"'{name}' is a whole profile, and no style"
            fix = "A style has no extends, skill or style of its own. Try aggressive."
            raise InputError(by.problem(["style"], cause, fix))
        return sheet.changes

    def _find(self, name: str, by: Document | None, key: str) -> Document:
        if fold(name) in self._named:
            return self._named[fold(name)]
        # A profile may be merged from several packs, and the name is from the file that gives it.
        written = "" if by is None or not by.sources[-1].lines else by.problem([key], "").file
        path = named_by(Path(written), name) if written else Path(name)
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
