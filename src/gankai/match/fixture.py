"""Matches in the arena, named by text alone so that they can travel to another process."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from gankai.arena import Arena
from gankai.content import load_content
from gankai.errors import InputError
from gankai.game import Team
from gankai.match.runner import DEFAULT_MINUTES, Match, check_minutes
from gankai.match.spec import TeamSpec

_T = TypeVar("_T")


class Fixture(Struct, frozen=True, kw_only=True):
    """Two team specs, and where and for how long they meet."""

    a: str = "classic"
    b: str = "classic"
    map: str = "5v5"
    packs: tuple[str, ...] = ()
    minutes: float = DEFAULT_MINUTES
    blue_heroes: tuple[str, ...] | None = None
    """Left out, a line-up is drawn from the seed."""
    red_heroes: tuple[str, ...] | None = None


class Venue:
    """A fixture with its files read and its names checked, ready for any number of matches."""

    def __init__(self, fixture: Fixture) -> None:
        check_minutes(fixture.minutes, "--minutes")
        self.fixture = fixture
        self.content = load_content(*map(Path, fixture.packs))
        self.map = _from_option("--map", lambda: self.content.map(fixture.map))
        self.a = TeamSpec(fixture.a, self.content)
        self.b = self.a if fixture.b == fixture.a else TeamSpec(fixture.b, self.content)

    def arena(self) -> Arena:
        blue, red = self.fixture.blue_heroes, self.fixture.red_heroes
        return Arena(self.map, self.content, blue=blue, red=red)

    def match(
        self,
        seed: int,
        a_team: Team = Team.BLUE,
        *,
        replay: Path | None = None,
        reasons: bool = False,
    ) -> Match:
        """Line-ups belong to the sides, so changing `a_team` swaps them too."""
        blue, red = (self.a, self.b) if a_team is Team.BLUE else (self.b, self.a)
        minutes = self.fixture.minutes
        return Match(
            self.arena(), blue, red, seed=seed, minutes=minutes, replay=replay, reasons=reasons
        )


def _from_option(option: str, read: Callable[[], _T]) -> _T:
    """Gives the option as the place of any problem that has none of its own."""
    try:
        return read()
    except InputError as error:
        placed = (p if p.file or p.place else replace(p, place=option) for p in error.problems)
        raise InputError(*placed) from None
