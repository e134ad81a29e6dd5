"""Match settings as plain data, which can be sent to another process, and their loading."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Literal, TypeVar

from msgspec import Struct

from gankai.arena import Arena
from gankai.arena.lineups import fill_lineup, hero_ids_for
from gankai.bots import Playbook
from gankai.bots.matchups import matchups_of
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.bots.playbook import playbook_for
from gankai.content import Content, load_content
from gankai.content.scaling import Factors, scaled
from gankai.errors import InputError, Problem
from gankai.files import record_reads
from gankai.game import Description, Game, Team, opponent
from gankai.match.custom_game import CustomGame
from gankai.match.drafting import drafted_lineups
from gankai.match.drawn import draw_game
from gankai.match.runner import DEFAULT_MINUTES, Match, check_minutes
from gankai.match.spec import TeamSpec

_T = TypeVar("_T")


class Fixture(Struct, frozen=True, kw_only=True):
    """The settings of a match: two team specs, the game, the map and the time limit."""

    a: str = DEFAULT_PROFILE
    b: str = DEFAULT_PROFILE
    game: str | None = None
    """`py:MODULE:FACTORY`. Left out, the arena."""
    drawn: bool = False
    """Whether each seed draws a game of its own."""
    map: str | None = None
    """The arena's map, by name or file. Left out, 5v5."""
    packs: tuple[str, ...] = ()
    minutes: float = DEFAULT_MINUTES
    blue_heroes: tuple[str, ...] | None = None
    """Left out, a line-up is drawn from the seed."""
    red_heroes: tuple[str, ...] | None = None
    featured: tuple[str, ...] = ()
    """Heroes who are in every line-up that is drawn."""
    kits: bool = False
    """Whether the heroes of drawn games have kits composed from all the parts."""
    factors: Factors = ()
    """Changes to numbers of the arena's sheets, which `balance --fix` tries."""
    draft: Literal["a", "b", "both"] | None = None
    """The teams that pick and ban, round any heroes that are named."""


class MatchSetup:
    """A fixture with its files read and its names checked, ready for any number of matches."""

    def __init__(self, fixture: Fixture, like: "MatchSetup | None" = None) -> None:
        """Raises InputError. `like` is one with the same packs, whose content is reused."""
        check_minutes(fixture.minutes, "--minutes")
        self.fixture = fixture
        self.files: list[Path] = []
        """The files that were read for it, without those reused from `like`."""
        with record_reads(self.files):
            self._read(fixture, like)

    def _read(self, fixture: Fixture, like: "MatchSetup | None") -> None:
        self._loaded: Content = like._loaded if like else load_content(*map(Path, fixture.packs))
        self.playbook: Playbook = like.playbook if like else playbook_for(self._loaded)
        self.content = scaled(self._loaded, fixture.factors)
        if fixture.drawn and fixture.game is not None:
            fix = "Leave out one of them."
            raise InputError(Problem("cannot go with --game", fix, place="--drawn"))
        if fixture.kits and not fixture.drawn:
            raise InputError(Problem("is only for drawn games", "Add --drawn.", place="--kits"))
        self._custom_game = None if fixture.game is None else CustomGame(fixture.game)
        self.description: Description | None = None
        """None where each seed draws a game of its own. There is then no `map` either."""
        if fixture.drawn:
            _refuse_arena_settings(fixture, "--drawn", "the seed")
        elif self._custom_game:
            _refuse_arena_settings(fixture, "--game", "the game's factory")
            self.description = self._custom_game.description
            self.map = self.description.map
        else:
            name = "5v5" if fixture.map is None else fixture.map
            self.map = _from_option("--map", lambda: self.content.map(name))
            self.description = self.content.describe(self.map)
        self._matchups = matchups_of(self.content) if fixture.draft else None
        self._featured = hero_ids_for(fixture.featured, self.content.heroes, "--hero")
        if self._featured and len(self._featured) > self.map.team_size:
            cause = f"a side has {self.map.team_size} heroes, and {len(self._featured)} are named"
            raise InputError(Problem(cause, "Name fewer.", place="--hero"))
        self.a = TeamSpec(fixture.a, self.content, self.playbook)
        mirror = fixture.b == fixture.a
        self.b = self.a if mirror else TeamSpec(fixture.b, self.content, self.playbook)
        own = [self._custom_game.module] if self._custom_game else []
        self.modules = [*own, *self.a.modules, *self.b.modules]
        """The modules that were imported for `py:`."""

    def arena(self, seed: int = 0, a_team: Team = Team.BLUE) -> Arena:
        """A new arena. The seed draws the rest of a line-up that has featured heroes."""
        blue, red = self.fixture.blue_heroes, self.fixture.red_heroes
        if self._matchups and self.description:
            sides = {"a": [a_team], "b": [opponent(a_team)], "both": [Team.BLUE, Team.RED]}
            blue_given, red_given = (
                hero_ids_for(names or self._featured, self.content.heroes, f"{side} heroes")
                for side, names in (("blue", blue), ("red", red))
            )
            drafting = sides[str(self.fixture.draft)]
            lineups = drafted_lineups(
                self.description, self._matchups, drafting, blue_given, red_given, seed
            )
            blue, red = map(tuple, lineups)
        elif self._featured:
            random, size = Random(f"line-ups/{seed}"), self.map.team_size
            blue = blue or tuple(
                fill_lineup(self._featured, size, red or (), self.content.heroes, random)
            )
            red = red or tuple(fill_lineup(self._featured, size, blue, self.content.heroes, random))
        return Arena(self.map, self.content, blue=blue, red=red)

    def game(self, seed: int, a_team: Team = Team.BLUE) -> Game:
        """A new game for the match of that seed: a drawn one, the custom one or the arena."""
        if self.fixture.drawn:
            return draw_game(seed, self.fixture.kits)
        return self._custom_game.make() if self._custom_game else self.arena(seed, a_team)

    def match(
        self,
        seed: int,
        a_team: Team = Team.BLUE,
        *,
        replay: Path | None = None,
        reasons: bool = False,
        force: bool = False,
    ) -> Match:
        """A new match with team A on `a_team`. Line-ups belong to the sides, not to A and B."""
        blue, red = (self.a, self.b) if a_team is Team.BLUE else (self.b, self.a)
        minutes = self.fixture.minutes
        return Match(
            self.game(seed, a_team),
            blue,
            red,
            seed=seed,
            minutes=minutes,
            replay=replay,
            reasons=reasons,
            force=force,
        )


def _refuse_arena_settings(fixture: Fixture, instead: str, chooser: str) -> None:
    settings = {
        "--map": fixture.map,
        "--blue-heroes": fixture.blue_heroes,
        "--red-heroes": fixture.red_heroes,
        "--hero": fixture.featured,
        "--draft": fixture.draft,
    }
    for option, value in settings.items():
        if value:
            fix = f"Leave it out, and let {chooser} choose."
            raise InputError(Problem(f"is for the arena, and not for {instead}", fix, place=option))


def _from_option(option: str, read: Callable[[], _T]) -> _T:
    """Gives the option as the place of any problem that has none of its own."""
    try:
        return read()
    except InputError as error:
        placed = (p if p.file or p.place else replace(p, place=option) for p in error.problems)
        raise InputError(*placed) from None
