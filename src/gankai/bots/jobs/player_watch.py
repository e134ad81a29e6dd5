"""Watches one team's players, for the features from which their skill is estimated."""

from collections.abc import Iterable
from typing import Final

from gankai.bots.jobs.onlooker import Onlooker
from gankai.bots.jobs.player_stats import STATISTICS, PlayerStats
from gankai.bots.jobs.regrets import REGRETS, Regrets
from gankai.bots.world.game_info import GameInfo
from gankai.game import FOREVER, Observation
from gankai.game.terms import INSTANT

SIGNS: Final = dict.fromkeys(REGRETS, -1) | {name: sign for name, (sign, _) in STATISTICS.items()}
"""Every feature that a level model may use: 1 if more is better, or else -1."""

DECISIONS: Final = (*REGRETS, "slack")
"""Those that are a share of some worth given up, and so mean the same in every game."""

_LOOK_INTERVAL: Final = 0.2
"""Seconds between two pricings of a hero's options."""


class PlayerWatch:
    """Gathers each player's regrets and statistics from one team's cleaned observations."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules = rules
        self._onlooker = Onlooker(rules)
        self._looked_at = -FOREVER
        self._players: dict[int, tuple[PlayerStats, Regrets]] = {}

    def restart(self, rules: GameInfo) -> None:
        """Looks afresh, after a rewind or a corrected sheet. What has been judged stays."""
        self._rules, self._onlooker, self._looked_at = rules, Onlooker(rules), -FOREVER
        for _, regrets in self._players.values():
            regrets.restart()

    def see(self, observation: Observation, heroes: Iterable[int], absent: float) -> None:
        """Adds an observation to those heroes' features. `absent` is `mates.absent`."""
        now = observation.time
        if now < self._looked_at:
            self.restart(self._rules)
        self._onlooker.perception.read_events(observation)
        world = None
        if now + INSTANT >= self._looked_at + _LOOK_INTERVAL:
            world, self._looked_at = self._onlooker.look(observation), now
        for hero in heroes:
            if hero not in self._players:
                self._players[hero] = PlayerStats(hero, self._rules, absent), Regrets(hero, absent)
            stats, regrets = self._players[hero]
            stats.see(observation)
            for event in observation.events:
                regrets.hear(event, now)
            if world is not None:
                regrets.look(self._onlooker, world)

    def read(self) -> dict[int, tuple[dict[str, float], float]]:
        """By hero: each feature by name, and for how many seconds its player was seen to play."""
        return {
            hero: (regrets.read() | stats.read(), stats.seconds())
            for hero, (stats, regrets) in self._players.items()
        }
