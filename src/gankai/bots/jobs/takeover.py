"""The skill of each player on the team, for when a bot must take their hero."""

from collections.abc import Mapping
from typing import Final

from gankai.bots.jobs.model import Model
from gankai.bots.jobs.player_watch import SIGNS, PlayerWatch
from gankai.bots.jobs.skill_controller import quantize
from gankai.bots.params.jobs import TakeoverParams
from gankai.bots.world.game_info import GameInfo
from gankai.game import UNKNOWN, Observation, known

_AUTO_ATTACK_SLACK: Final = 0.42
"""Attacks that are late by less than this share are taken to be the game's own repeats."""

_OUTLIER_SPREADS: Final = 3.0
"""A statistic this many standard deviations worse than the mean is an outlier."""

_OUTLIER_PENALTY: Final = 0.1
"""Each standard deviation beyond that takes this much off the estimated skill."""

Estimate = tuple[float, float]
"""A skill, and the seconds of play that it rests on."""


def estimate_skill(stats: Mapping[str, float], model: Model) -> float:
    """A skill from 0 to 1: the model's estimate, less a penalty for outliers."""
    skill = min(1.0, model(stats))
    if known(slack := stats.get("slack", UNKNOWN)) and slack < _AUTO_ATTACK_SLACK:
        # Attacks that are never late are the game's own repeats, and say nothing of the player.
        # They count for less by degrees, and not at all at three quarters of that slack.
        untimed = model({**stats, "slack": UNKNOWN, "uptime": UNKNOWN})
        skill += (min(1.0, untimed) - skill) * min(1.0, 4 * (1 - slack / _AUTO_ATTACK_SLACK))
    # Bots seldom feed, so a fit on them cannot learn what it means that a player does.
    for one in model.fit.features:
        if known(stats[one.name]):
            worse = -SIGNS[one.name] * (stats[one.name] - one.mean) / one.spread
            skill -= _OUTLIER_PENALTY * max(0.0, worse - _OUTLIER_SPREADS)
    return max(0.0, skill)


class PlayerSkills:
    """Each teammate's skill, as the game gives it or as estimated by watching."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules = rules
        self.given: dict[int, float] = {}
        """Skills that the game has given, which beat any estimate."""
        self.estimates: dict[int, Estimate] = {}
        self._earlier: dict[int, Estimate] = {}
        """Estimates from before these bots were made."""
        self._watch: PlayerWatch | None = None

    def resume(self, given: dict[int, float], estimates: dict[int, Estimate]) -> None:
        """Carries on from what earlier bots knew, by hero."""
        self.given.update(given)
        self.estimates, self._earlier = dict(estimates), dict(estimates)
        self._watch = None

    def set_rules(self, rules: GameInfo) -> None:
        """Judges the players by corrected sheets from now on."""
        self._rules = rules
        if self._watch is not None:
            self._watch.restart(rules)

    def watch(self, observation: Observation, heroes: list[int], absent: float) -> None:
        """Watches those heroes' players in an observation. `absent` is `mates.absent`."""
        if self._watch is None:
            self._watch = PlayerWatch(self._rules)
        self._watch.see(observation, heroes, absent)

    def estimate(self, model: Model) -> None:
        """Estimates each watched player's skill anew."""
        for hero, (features, seconds) in (self._watch.read() if self._watch else {}).items():
            if seconds > 0:
                skill = estimate_skill(features, model)
                earlier, before = self._earlier.get(hero, (0.0, 0.0))
                both = (skill * seconds + earlier * before) / (seconds + before)
                self.estimates[hero] = quantize(both), float(round(seconds + before))

    def level(self, hero: int, usual: float, takeover: TakeoverParams) -> float | None:
        """The estimate, blended with `usual` while it is young. None for an unwatched hero."""
        if not takeover.estimates or hero not in self.estimates:
            return None
        skill, seconds = self.estimates[hero]
        return quantize(usual + (skill - usual) * min(1.0, seconds / takeover.trust))
