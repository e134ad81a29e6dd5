"""Team specs: the text that says who plays a side."""

import os
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from pathlib import Path

from gankai.bots import Bots, Playbook, Profile, load_profile
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.bots.playbook import playbook_for
from gankai.content import Content, load_content
from gankai.content.layout import FOLDERS, SHEETS
from gankai.documents import fold
from gankai.documents.code import import_factory
from gankai.errors import InputError, Problem, suggest
from gankai.game import BOT, Controller, ControllerFactory, Description, Team
from gankai.match.seating import read_seating
from gankai.sparring import OPPONENTS

_SCHEMES = ("sparring:", "py:")
_ESTIMATES = "takeover.estimates"
_Maker = Callable[[Description, Team, int, str], Controller]


class TeamSpec:
    """A `ControllerFactory` named by text, which is checked at once.

    The text is a profile's name or file with optional overrides (`classic,stage=1`) and packs for
    this team alone (`classic,pack=bolder.xml`), `sparring:NAME`, or `py:MODULE:FACTORY`. Any of
    them may go on to seat a player (`easy,player=sparring:casual`), which a `Match` carries out.
    It can read files and run code, so it must never come from someone whom you do not trust.
    """

    def __init__(
        self, text: str, content: Content | None = None, playbook: Playbook | None = None
    ) -> None:
        """`playbook` is the content's, if that has been read already."""
        self.text = text.strip()
        self.profile: Profile | None = None
        """None unless gankai's bots play, as is `playbook`."""
        self.playbook: Playbook | None = None
        self.packs: list[str] = []
        """The packs that are for this team alone."""
        self.modules: list[str] = []
        """The modules that `py:` names, here and for any player."""
        self.seating = None if os.path.isfile(self.text) else read_seating(self.text, self._place)
        self.player: TeamSpec | None = None
        self.takeover: TeamSpec | None = None
        own = self.text if self.seating is None else self.seating.allies
        scheme, colon, rest = own.partition(":")
        match scheme.strip().casefold() + colon:
            case "":
                fix = "Give a profile such as 'master', sparring:NAME or py:MODULE:FACTORY."
                raise InputError(Problem("a team spec is empty", fix))
            case "sparring:":
                self._make = self._sparring(rest)
            case "py:":
                takes = ("description", "team", "seed")
                self._make = _any_seat(import_factory(rest, "controller", takes, self._place))
                self.modules.append(rest.partition(":")[0].strip())
            case word if get_close_matches(word, _SCHEMES, cutoff=0.8) and colon:
                raise self._error(f"'{word}' is not a kind of team", suggest(word, _SCHEMES))
            case _:
                self._make = self._bots(own, content or load_content(), playbook)
        if self.seating is not None:
            self.player = TeamSpec(self.seating.player, content, playbook)
            if self.seating.takeover is not None:
                self.takeover = TeamSpec(self.seating.takeover, content, playbook)
        for other in filter(None, (self.player, self.takeover)):
            self.packs += other.packs
            self.modules += other.modules

    def __call__(
        self, description: Description, team: Team, seed: int, seat: str = BOT
    ) -> Controller:
        controller = self._make(description, team, seed, seat)
        if not callable(getattr(controller, "step", None)):
            cause = f"the factory returned {type(controller).__name__}, which has no step()"
            raise self._error(cause, "Return an object with step(observation) -> commands.")
        return controller

    def __repr__(self) -> str:
        return f"TeamSpec({self.text!r})"

    @property
    def _place(self) -> str:
        return f"team spec '{self.text}'"

    def _error(self, cause: str, fix: str) -> InputError:
        return InputError(Problem(cause, fix, place=self._place))

    def _sparring(self, name: str) -> _Maker:
        factory = OPPONENTS.get(name.strip().casefold())
        if factory is None:
            cause = f"there is no sparring opponent '{name.strip()}'"
            raise self._error(cause, suggest(name, OPPONENTS))
        return factory

    def _bots(self, text: str, content: Content, playbook: Playbook | None) -> _Maker:
        rest, packs = without_packs(text)
        if packs:
            content, playbook = self._with_team_packs(packs, content), None
        profile = load_profile(rest, content)
        if self.seating and self.seating.times and self.seating.takeover is None:
            profile = (
                profile if _ESTIMATES in profile.overridden else profile.changed({_ESTIMATES: True})
            )
        self.profile = profile
        self.playbook = book = playbook or playbook_for(content)
        self.packs = packs
        return lambda description, team, seed, seat: Bots(
            description, team, profile, seed=seed, seat=seat, playbook=book
        )

    def _with_team_packs(self, packs: list[str], shared: Content) -> Content:
        if not all(packs):
            raise self._error("pack= names nothing", "Give a pack's folder, or one file.")
        content = load_content(*shared.packs, *map(Path, packs))
        for folder in (SHEETS, FOLDERS["map"]):
            for files in content.files_by_pack(folder)[-len(packs) :]:
                if files:
                    cause = "changes the game, which both teams share"
                    fix = "Give it with --content. One team's pack has trees, builds and profiles."
                    raise InputError(Problem(cause, fix, str(files[0])))
        return content


def relocate_paths(text: str, files: Mapping[Path, str], packs: Mapping[str, str]) -> str:
    """The spec, with other paths for the files and the packs that it names."""

    def relocate(words: str) -> str:
        if (path := Path(words.strip().replace("\\", "/"))) in files:
            return files[path]
        if "," in words:
            return ",".join(map(relocate, words.split(",")))
        if pack := _pack_in(words):
            return f"pack={packs.get(pack, pack)}"
        key, equals, value = words.partition("=")
        if equals:
            return f"{key}={relocate(value)}"
        return "+".join(map(relocate, words.split("+"))) if "+" in words else words

    return relocate(text)


def _pack_in(part: str) -> str | None:
    key, equals, path = part.partition("=")
    return path.strip() if equals and fold(key) == "pack" else None


def without_packs(text: str) -> tuple[str, list[str]]:
    """The rest of a profile's spec, and the paths in its `pack=` settings."""
    if os.path.isfile(text):
        return text, []
    parts = text.split(",")
    rest = [part for part in parts if _pack_in(part) is None]
    packs = [pack for part in parts if (pack := _pack_in(part)) is not None]
    return ",".join(rest) or DEFAULT_PROFILE, packs


def _any_seat(factory: ControllerFactory) -> _Maker:
    """Such a controller commands its whole team, and the match drops what is not its to give."""
    return lambda description, team, seed, seat: factory(description, team, seed)
