"""A team's bots, and the settings that a client has given them."""

import secrets
from collections.abc import Hashable
from contextlib import suppress

from msgspec import Struct, structs
from msgspec.structs import replace

from gankai.bots import Bots, Profile
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.documents import fold
from gankai.errors import InputError
from gankai.game import BOT, FOREVER, Description, Team
from gankai.game.check import problems
from gankai.game.remembering import once_a_game
from gankai.server import limits, messages, resume
from gankai.server.library import ProfileLibrary
from gankai.server.messages import Setting
from gankai.server.orders import order_from_wire
from gankai.server.refusals import ErrorCode, RefusedError, invalid

_SETTINGS_BYTES = limits.RESUME // 2
"""Leaves room in a resume state for what the bots add."""


class ConfiguredBots:
    """`Bots`, with the settings in force. A method that raises RefusedError changes nothing."""

    def __init__(self, opening: messages.Open, library: ProfileLibrary) -> None:
        if opening.team is Team.NEUTRAL:
            raise RefusedError(ErrorCode.INVALID, "bots play 'blue' or 'red'", "team")
        _check(opening.description)
        self.library = library
        spec = opening.profile or DEFAULT_PROFILE
        self._profiles: dict[int | None, tuple[str, Profile]] = {
            None: (spec, library.profile(spec))
        }
        """The team's, and then each hero's own."""
        try:
            self.bots = Bots(
                opening.description,
                opening.team,
                self._profiles[None][1],
                seed=opening.seed or 0,
                seat=BOT if opening.seat is None else opening.seat,
                playbook=library.playbook,
            )
        except InputError as error:
            raise invalid(error, "profile") from None
        self._lanes = [fold(lane.name) for lane in opening.description.map.lanes]
        self._settings: dict[Hashable, Setting] = {}
        self._now = -FOREVER
        self.win_chance: float | None = None
        self.number = 1 + secrets.randbelow(resume.MATCH_NUMBERS - 1)
        """Tells the match from all others, across reconnections."""
        if opening.resume:
            self._resume(resume.unpack(opening.resume))

    def apply(self, setting: Setting) -> None:
        """Applies a setting, in place of the earlier one of its kind for that hero."""
        if isinstance(setting, messages.WinChance):
            self.set_win_chance(setting.value)
            return
        settings = {**self._settings}
        key = type(setting), setting.hero, getattr(setting, "kind", None)
        settings.pop(key, None)
        if isinstance(setting, messages.Favour) or setting.hero is None:
            # There is one favoured player, and a team's profile replaces each hero's own.
            settings = {k: one for k, one in settings.items() if type(one) is not type(setting)}
        settings[key] = replace(setting, id=None)
        if not _within_limits(settings):
            settings = self._in_force(settings)
        if not _within_limits(settings):
            cause = f"a match holds {limits.SETTINGS} settings at most, in {_SETTINGS_BYTES} bytes"
            raise RefusedError(ErrorCode.LIMIT, cause)
        self._apply_to_bots(setting)
        self._settings = settings

    def set_win_chance(self, chance: float | None) -> None:
        """Keeps and passes on the game's chance, from 0 to 1, that this team wins."""
        self.win_chance = chance
        self.bots.set_win_chance(chance)

    def state(self, now: float) -> str:
        """The resume state. It leaves out orders that have run out, until the clock goes back."""
        self._now = now
        settings = [*self._in_force(self._settings).values()]
        return resume.pack(
            resume.ResumeContents(settings, self.bots.resume_state(), self.win_chance, self.number)
        )

    def reload(self, library: ProfileLibrary) -> None:
        """Plays on with another library's trees and profiles. One that it lacks stays as it was."""
        self.library = library
        for hero, (spec, _) in self._profiles.items():
            with suppress(RefusedError):
                self._profiles[hero] = spec, library.profile(spec)
            self.bots.set_profile(self._profiles[hero][1], hero)
        self.bots.set_playbook(library.playbook)

    def _in_force(self, settings: dict[Hashable, Setting]) -> dict[Hashable, Setting]:
        return {
            key: one
            for key, one in settings.items()
            if not (isinstance(one, messages.OrderMessage) and one.until <= self._now)
        }

    def _resume(self, state: resume.ResumeContents) -> None:
        try:
            for setting in state.settings:
                self.apply(setting)
            self.bots.resume(state.bots)
            self.set_win_chance(state.win_chance)
            self.number = state.match or self.number
        except RefusedError as error:
            raise RefusedError(error.code, f"{error} Open without it.", "resume") from None
        except InputError as error:
            raise invalid(error, "resume") from None

    def _apply_to_bots(self, setting: Setting) -> None:
        try:
            match setting:
                case messages.ProfileMessage():
                    profile = self.library.profile(setting.profile)
                    self.bots.set_profile(profile, setting.hero)
                    if setting.hero is None:
                        self._profiles.clear()
                    self._profiles[setting.hero] = setting.profile, profile
                case messages.Level():
                    self.bots.set_level(setting.hero, setting.skill)
                case messages.Favour():
                    self.bots.favour(setting.hero)
                case messages.OrderMessage():
                    self.bots.give(setting.hero, order_from_wire(setting))
        except InputError as error:
            raise invalid(error, _faulty_field(setting, self._lanes)) from None


def _within_limits(settings: dict[Hashable, Setting]) -> bool:
    packed = resume.pack(resume.ResumeContents([*settings.values()]))
    return len(settings) <= limits.SETTINGS and len(packed) <= _SETTINGS_BYTES


def _faulty_field(sent: Setting, lanes: list[str]) -> str:
    """The field of a setting that the bots would not take."""
    if not isinstance(sent, messages.OrderMessage):
        return "profile"
    if (sent.x is None) != (sent.y is None):
        return "x"
    if sent.radius is not None and sent.radius <= 0:
        return "radius"
    return "lane" if sent.lane and fold(sent.lane) not in lanes else "changes"


def _most_ranks(part: object) -> int:
    """The length of the longest list of numbers in a sheet, or in any part of one."""
    if isinstance(part, Struct):
        return max(map(_most_ranks, structs.astuple(part)))
    if not isinstance(part, tuple) or not part:
        return 0
    return len(part) if isinstance(part[0], int | float) else max(map(_most_ranks, part))


@once_a_game
def _check(game: Description) -> None:
    for table in ("heroes", "units", "skills", "items", "statuses"):
        if len(getattr(game, table)) > limits.SHEETS:
            cause = f"has more than {limits.SHEETS} sheets"
            raise RefusedError(ErrorCode.LIMIT, cause, f"description.{table}")
    for table in ("skills", "statuses"):
        for id, sheet in getattr(game, table).items():
            # The bots work out every rank of a skill at once.
            if _most_ranks(sheet) > limits.LIST:
                cause = f"has more than {limits.LIST} ranks"
                raise RefusedError(ErrorCode.LIMIT, cause, f"description.{table}.{id}")
    if flaws := problems(game):
        path, cause, fix = flaws[0]
        field = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path)
        more = f" There are {len(flaws) - 1} more problems." if len(flaws) > 1 else ""
        raise RefusedError(ErrorCode.INVALID, f"{cause}. {fix}{more}", f"description{field}")
