"""Matches that are named by text alone, so that they can travel to another process."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TypeVar

from msgspec import Struct

from gankai.arena import Arena
from gankai.arena.lineups import fill, spelled
from gankai.bots import Playbook
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.content import Content, load_content
from gankai.errors import InputError, Problem
from gankai.files import noting_reads
from gankai.game import Game, Team
from gankai.match.own_game import OwnGame
from gankai.match.runner import DEFAULT_MINUTES, Match, check_minutes
from gankai.match.spec import TeamSpec

_T = TypeVar("_T")


class Fixture(Struct, frozen=True, kw_only=True):
    """Two team specs, and where and for how long they meet."""

    a: str = DEFAULT_PROFILE
    b: str = DEFAULT_PROFILE
    game: str | None = None
    """`py:MODULE:FACTORY`. Left out, the arena."""
    map: str | None = None
    """Of the arena. Left out, 5v5."""
    packs: tuple[str, ...] = ()
    minutes: float = DEFAULT_MINUTES
    blue_heroes: tuple[str, ...] | None = None
    """Left out, a line-up is drawn from the seed."""
    red_heroes: tuple[str, ...] | None = None
    featured: tuple[str, ...] = ()
    """Heroes who are in every line-up that is drawn."""


class MatchSetup:
    """A fixture with its files read and its names checked, ready for any number of matches."""

    def __init__(self, fixture: Fixture, like: "MatchSetup | None" = None) -> None:
        """`like` has the same packs, and saves reading them again."""
        check_minutes(fixture.minutes, "--minutes")
        self.fixture = fixture
        self.files: list[Path] = []
        """All that were read for it, less those that were for `like`."""
        with noting_reads(self.files):
            self._read(fixture, like)

    def _read(self, fixture: Fixture, like: "MatchSetup | None") -> None:
        self.content: Content = like.content if like else load_content(*map(Path, fixture.packs))
        self.playbook: Playbook = like.playbook if like else Playbook(self.content)
        self._own = None if fixture.game is None else OwnGame(fixture.game)
        if self._own:
            _refuse_arena_settings(fixture)
            self.description = self._own.description
        else:
            name = "5v5" if fixture.map is None else fixture.map
            field = _from_option("--map", lambda: self.content.map(name))
            self.description = self.content.describe(field)
        self.map = self.description.map
        self._featured = spelled(fixture.featured, self.content.heroes, "--hero")
        if len(self._featured) > self.map.team_size:
            cause = f"a side has {self.map.team_size} heroes, and {len(self._featured)} are named"
            raise InputError(Problem(cause, "Name fewer.", place="--hero"))
        self.a = TeamSpec(fixture.a, self.content, self.playbook)
        mirror = fixture.b == fixture.a
        self.b = self.a if mirror else TeamSpec(fixture.b, self.content, self.playbook)
        own = [self._own.module] if self._own else []
        self.modules = [*own, *self.a.modules, *self.b.modules]
        """Those that were imported for `py:`."""

    def arena(self, seed: int = 0) -> Arena:
        """The seed draws the heroes who stand beside any that are featured."""
        blue, red = self.fixture.blue_heroes, self.fixture.red_heroes
        if self._featured:
            random, size = Random(f"line-ups/{seed}"), self.map.team_size
            blue = blue or tuple(fill(self._featured, size, red or (), self.content.heroes, random))
            red = red or tuple(fill(self._featured, size, blue, self.content.heroes, random))
        return Arena(self.map, self.content, blue=blue, red=red)

    def game(self, seed: int) -> Game:
        """A new one, for the match of that seed."""
        return self._own.make() if self._own else self.arena(seed)

    def match(
        self,
        seed: int,
        a_team: Team = Team.BLUE,
        *,
        replay: Path | None = None,
        reasons: bool = False,
        force: bool = False,
    ) -> Match:
        """Line-ups belong to the sides, so changing `a_team` swaps them too."""
        blue, red = (self.a, self.b) if a_team is Team.BLUE else (self.b, self.a)
        minutes = self.fixture.minutes
        return Match(
            self.game(seed),
            blue,
            red,
            seed=seed,
            minutes=minutes,
            replay=replay,
            reasons=reasons,
            force=force,
        )


def _refuse_arena_settings(fixture: Fixture) -> None:
    settings = {
        "--map": fixture.map,
        "--blue-heroes": fixture.blue_heroes,
        "--red-heroes": fixture.red_heroes,
        "--hero": fixture.featured,
    }
    for option, value in settings.items():
        if value:
            fix = "Leave it out, and let the game's factory choose."
            raise InputError(Problem("is for the arena, and not for --game", fix, place=option))


def _from_option(option: str, read: Callable[[], _T]) -> _T:
    """Gives the option as the place of any problem that has none of its own."""
    try:
        return read()
    except InputError as error:
        placed = (p if p.file or p.place else replace(p, place=option) for p in error.problems)
        raise InputError(*placed) from None
