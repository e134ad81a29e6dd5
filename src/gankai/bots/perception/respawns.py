"""When and where dead heroes come back: as the description says, or else as seen in play."""

# mypyc: compile

from typing import Final, final

from gankai.bots.perception.lineup import LONGEST_ABSENCE
from gankai.bots.world.distances import AWARENESS_RADIUS, BASE_RADIUS
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.scale import WALKING_SPEED
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo
from gankai.game.match_rules import RespawnPlace
from gankai.game.respawn_time import respawn_seconds
from gankai.game.terms import FOREVER


@final
class RespawnModel:
    """Learns the respawn time from the scoreboard, and from our own heroes' deaths."""

    def __init__(self, rules: GameInfo) -> None:
        game = rules.game
        self._rules: Final = rules
        self._stated: Final = game.respawn
        self._seconds = FOREVER if game.respawns is False else rules.middle.length / WALKING_SPEED
        """The latest seen. Until then, the walk from base to base, as most games have it."""
        self.in_place = game.respawn is not None and game.respawn.place is RespawnPlace.IN_PLACE
        """Whether a hero comes back where it died, and not at its base."""
        self.due: Final[dict[int, tuple[float, float]]] = {}
        """When each hero last died and should be back, where the scoreboard gives no time."""
        self._deaths: Final[dict[int, int]] = {}
        self._alive: dict[int, HeroInfo] = {}
        """Our heroes at the last look."""
        self._fallen: Final[dict[int, HeroInfo]] = {}
        """Those of ours who are dead, as they were last seen alive."""
        self._timed = False
        """Whether the scoreboard gives respawn times, which beat any other evidence."""

    def seconds(self, level: int, now: float) -> float:
        """How long a hero of that level would stay dead if it died now. It may be `FOREVER`."""
        rule = self._stated
        if rule is None:
            return self._seconds
        return respawn_seconds(rule.base, rule.per_level, rule.per_minute, rule.most, level, now)

    def died(self, hero: int, time: float) -> None:
        """Takes in a death that an event told of, in a game with no scoreboard."""
        self.due[hero] = (time, time + self.seconds(1, time))

    def returned(self, hero: int, time: float) -> None:
        """Takes in a respawn that an event told of."""
        if hero in self.due and time - self.due[hero][0] <= LONGEST_ABSENCE:
            self._learn(time - self.due[hero][0])
            self.due[hero] = (self.due[hero][0], time)

    def _learn(self, dead_for: float) -> None:
        if not self._timed:
            self._seconds = dead_for

    def watch(self, world: WorldState) -> None:
        """Looks for heroes who have just died or come back."""
        for player in world.players:
            died = player.deaths > self._deaths.get(player.hero, player.deaths)
            self._deaths[player.hero] = player.deaths
            if died and player.respawn_at > world.time:
                self._seconds, self._timed = player.respawn_at - world.time, True
            elif died and (world.ally(player.hero) or world.enemy(player.hero)) is not None:
                self._seconds = 0.0
            elif died:
                back = world.time + self.seconds(player.level, world.time)
                self.due[player.hero] = (world.time, back)
        if self._stated is None:
            self._watch_ours(world)

    def _watch_ours(self, world: WorldState) -> None:
        alive = {hero.id: hero for hero in world.allies}
        for id, hero in self._alive.items():
            if id not in alive:
                self._fallen[id] = hero
        self._alive = alive
        for id in list(self._fallen):
            fallen = self._fallen[id]
            dead_for = world.time - fallen.time
            back = alive.get(id)
            if back is not None:
                del self._fallen[id]
                self._learn(dead_for)
                if not fallen.within(BASE_RADIUS, self._rules.spawn):
                    self.in_place = back.within(AWARENESS_RADIUS, fallen)
            elif dead_for > LONGEST_ABSENCE:
                del self._fallen[id]
                # A hero who has left the match is no evidence where others are known to return.
                if self._rules.game.respawns is None and world.is_listed(id):
                    self._learn(FOREVER)
            elif dead_for > self._seconds:
                self._learn(dead_for)
