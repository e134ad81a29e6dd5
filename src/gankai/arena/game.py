"""The arena as a `Game`."""

# mypyc: compile

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec import structs

from gankai.arena.fingerprint import fingerprint
from gankai.arena.lineups import fill_lineup, hero_ids_for
from gankai.arena.match_start import start_match
from gankai.arena.observing import observe
from gankai.arena.snapshot import Snapshot
from gankai.arena.snapshot_loading import load_snapshot
from gankai.arena.tick import advance
from gankai.arena.world import World
from gankai.content import Content, load_content
from gankai.game.command import Command
from gankai.game.description import Description
from gankai.game.map import Map
from gankai.game.observation import Observation
from gankai.game.routes import router_for
from gankai.game.terms import Team


class Arena:
    """A match on a map of the content. A line-up that is left out is drawn from the seed.

    With a `position`, every reset starts from that, and it names the heroes.
    """

    def __init__(
        self,
        map: Map | str = "5v5",
        content: Content | None = None,
        *,
        blue: Sequence[str] | None = None,
        red: Sequence[str] | None = None,
        position: Snapshot | None = None,
    ) -> None:
        content = content or load_content()
        field = content.map(map) if isinstance(map, str) else map
        self._rules: Final = content.rules_for(field)
        description = content.describe(field)
        if position is not None and not position.fog:
            description = structs.replace(description, fog=False)
        self._description: Final = description
        self._snapshot: Final = position
        self._blue: Final = (
            None if blue is None else hero_ids_for(blue, content.heroes, "blue heroes")
        )
        self._red: Final = None if red is None else hero_ids_for(red, content.heroes, "red heroes")
        clearance = max([0.0] + [float(hero.radius) for hero in content.heroes.values()])
        self._router: Final = router_for(field, clearance)
        self._world = self._begin(0)

    def describe(self) -> Description:
        """The map, the sheets and the rules, as the bots need them."""
        return self._description

    def reset(self, seed: int) -> None:
        """Starts a new match. The same seed and commands give the same match."""
        self._world = self._begin(seed)

    def observe(self, team: Team) -> Observation:
        """What the team sees now, through the fog of war."""
        return observe(self._world, team)

    def spectate(self) -> Observation:
        """Every unit and event, with no fog."""
        return observe(self._world, Team.NEUTRAL)

    def apply(self, team: Team, commands: Sequence[Command]) -> None:
        """Queues the team's commands for the coming tick."""
        world = self._world
        if team is Team.NEUTRAL:
            world.stray_commands.extend(commands)
        elif commands:
            (world.blue if team is Team.BLUE else world.red).commands.extend(commands)

    def advance(self) -> None:
        """Plays one tick, unless the match is over."""
        if self._world.winner is None:
            advance(self._world)

    def winner(self) -> Team | None:
        """None while the match goes on, and `Team.NEUTRAL` for a draw."""
        return self._world.winner

    def fingerprint(self) -> bytes:
        """A hash of the whole state, the same in any process."""
        return fingerprint(self._world)

    def hand_over(self, hero: int, seat: str) -> None:
        """Puts a hero in another seat. Commands that answer earlier observations become stale."""
        world = self._world
        actor = world.by_id.get(hero)
        if actor is None or actor.hero is None:
            raise ValueError(f"there is no hero with the id {hero}")
        if actor.hero.seat != seat:
            actor.hero.seat = seat
            actor.hero.seated_at = world.now
            world.score_changed(actor.hero)

    def _begin(self, seed: int) -> World:
        world = World(self._description, self._rules, self._router, seed)
        if self._snapshot is not None:
            load_snapshot(world, self._snapshot)
            return world
        heroes = self._description.heroes
        size = self._description.map.team_size
        random = Random(f"line-ups/{seed}")
        blue = self._blue
        if blue is None:
            blue = fill_lineup([], size, self._red or [], heroes, random)
        red = fill_lineup([], size, blue, heroes, random) if self._red is None else self._red
        start_match(world, blue, red)
        return world
