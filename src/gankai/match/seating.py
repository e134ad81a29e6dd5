"""The part of a team spec that gives one hero to a player, who may leave and come back."""

from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Protocol, runtime_checkable

from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import Observation
from gankai.match.clock import parse_clock

TAKEOVER = "takeover"
"""The seat of a hero whose player is away, where the spec names who takes it over."""

_SPECS = ("player", "takeover")
_SETTINGS = ("hero", "leaves", "returns")


@runtime_checkable
class SupportsHandOver(Protocol):
    """A game in which a hero can change hands."""

    def hand_over(self, hero: int, seat: str) -> None:
        """Gives control of the hero to that seat."""


@dataclass(frozen=True)
class Seating:
    """The parsed form of `easy,player=sparring:casual,leaves=5:00,returns=8:00`."""

    allies: str
    player: str
    takeover: str | None
    """None leaves it to the allies."""
    hero: str | None
    times: tuple[float, ...]
    """Seconds at which the player leaves, returns, leaves again, and so on."""

    def hero_in(self, view: Observation, seed: int, place: str) -> int:
        """The id of the player's hero: the one named or numbered, or else one by the seed."""
        ours = [player for player in view.players if player.team is view.team]
        if not ours:
            cause = "this game lists no players, so none can be seated"
            raise InputError(Problem(cause, "Send `players` in its observations.", place=place))
        if self.hero is None:
            return ours[seed % len(ours)].hero
        for number, player in enumerate(ours, 1):
            if fold(self.hero) in (str(number), fold(player.name)):
                return player.hero
        fix = f"{suggest(self.hero, [one.name for one in ours])} Or give 1 to {len(ours)}."
        cause = f"{view.team.value} has no hero {self.hero[:60]!r}"
        raise InputError(Problem(cause, fix, place=place))


def read_seating(text: str, place: str) -> Seating | None:
    """Parses a spec's player, or gives None. Overrides belong to the spec that they follow."""
    specs: dict[str, list[str]] = {"": []}
    settings: dict[str, str] = {}
    current = specs[""]
    for part in text.split(","):
        written, equals, value = part.partition("=")
        key = fold(written) if equals else None
        if key in specs or key in settings:
            raise InputError(Problem(f"{key}= is given twice", "Give it once.", place=place))
        if key in _SPECS:
            current = specs[key] = [value]
        elif key in _SETTINGS:
            settings[key] = value.strip()
        else:
            current.append(part)
    if len(specs) == 1 and not settings:
        return None
    if "player" not in specs:
        fix = "Add one, as in player=sparring:casual."
        raise InputError(Problem("names no player", fix, place=place))
    leaves, returns = (_times(settings.get(key), place) for key in ("leaves", "returns"))
    times = tuple(
        time for pair in zip_longest(leaves, returns) for time in pair if time is not None
    )
    if len(leaves) - len(returns) not in (0, 1) or any(a >= b for a, b in pairwise(times)):
        fix = "Give times that alternate, as in leaves=5:00+12:00,returns=8:00."
        raise InputError(Problem("the player must leave, then return", fix, place=place))
    if "takeover" in specs and not times:
        fix = "Add a time, as in leaves=5:00."
        raise InputError(Problem("names a takeover, but nobody leaves", fix, place=place))
    joined = {key: ",".join(parts) for key, parts in specs.items()}
    allies = joined[""] or DEFAULT_PROFILE
    return Seating(allies, joined["player"], joined.get("takeover"), settings.get("hero"), times)


def _times(listed: str | None, place: str) -> list[float]:
    times = [] if listed is None else [parse_clock(text, place) for text in listed.split("+")]
    if any(time < 0 for time in times):
        raise InputError(Problem("a time is before the start", "Give 0 or more.", place=place))
    return times
