"""The level of each player on the team, for when a bot must take their hero."""

from collections.abc import Mapping
from typing import Final

from gankai.bots.jobs.habits import HABITS, Habits
from gankai.bots.jobs.model import Model
from gankai.bots.jobs.warm import stepped
from gankai.bots.params.jobs import TakeoverParams
from gankai.bots.world.game_info import GameInfo
from gankai.game import UNKNOWN, Observation, known

_AUTO_ATTACK_SLACK: Final = 0.22
"""Attacks that are late by less than this share are taken to be the game's own repeats."""

_OUTLIER_SPREADS: Final = 3.0
"""A statistic this many standard deviations worse than the mean is an outlier."""

_OUTLIER_PENALTY: Final = 0.1
"""Each standard deviation beyond that takes this much off the estimated skill."""

Estimate = tuple[float, float]
"""A skill, and the seconds of play that it rests on."""


def level_shown(habits: Mapping[str, float], model: Model) -> float:
    """The model's estimate, less a penalty for faults worse than any that it was fitted on."""
    skill = min(1.0, model(habits))
    if known(slack := habits.get("slack", UNKNOWN)) and slack < _AUTO_ATTACK_SLACK:
        # Attacks that are never late are the game's own repeats, and say nothing of the player.
        # They count for less by degrees, and not at all at three quarters of that slack.
        untimed = model({**habits, "slack": UNKNOWN, "uptime": UNKNOWN})
        skill += (min(1.0, untimed) - skill) * min(1.0, 4 * (1 - slack / _AUTO_ATTACK_SLACK))
    # Bots seldom feed, so a fit on them cannot learn what it means that a player does.
    for one in model.fit.features:
        if known(habits[one.name]):
            worse = -HABITS[one.name][0] * (habits[one.name] - one.mean) / one.spread
            skill -= _OUTLIER_PENALTY * max(0.0, worse - _OUTLIER_SPREADS)
    return max(0.0, skill)


class Players:
    def __init__(self, rules: GameInfo) -> None:
        self._rules = rules
        self.given: dict[int, float] = {}
        """By the game, which knows better than any estimate."""
        self.estimates: dict[int, Estimate] = {}
        self._earlier: dict[int, Estimate] = {}
        """From before these bots were made."""
        self._habits: dict[int, Habits] = {}

    def resume(self, given: dict[int, float], estimates: dict[int, Estimate]) -> None:
        self.given.update(given)
        self.estimates, self._earlier = dict(estimates), dict(estimates)
        self._habits.clear()

    def watch(self, observation: Observation, heroes: list[int], absent: float) -> None:
        for hero in heroes:
            if hero not in self._habits:
                self._habits[hero] = Habits(hero, self._rules, absent)
            self._habits[hero].see(observation)

    def judge(self, model: Model) -> None:
        for hero, habits in self._habits.items():
            if (seconds := habits.seconds()) > 0:
                skill = level_shown(habits.read(), model)
                earlier, before = self._earlier.get(hero, (0.0, 0.0))
                both = (skill * seconds + earlier * before) / (seconds + before)
                self.estimates[hero] = stepped(both), float(round(seconds + before))

    def level(self, hero: int, usual: float, takeover: TakeoverParams) -> float | None:
        """As estimated. None for a hero whom no player has been seen to play."""
        if not takeover.estimates or hero not in self.estimates:
            return None
        skill, seconds = self.estimates[hero]
        return stepped(usual + (skill - usual) * min(1.0, seconds / takeover.trust))
