"""The base classes of the detectors."""

# mypyc: compile

from gankai.audit.hero import HeroHistory
from gankai.audit.match_state import DeathRecord, MatchState


class Detector:
    """Looks for a fault in the whole match."""

    def watch(self, match: MatchState) -> None:
        """Called once a tick."""
        raise NotImplementedError


class HeroDetector:
    """Looks for a fault in one hero."""

    def __init__(self, hero: HeroHistory) -> None:
        self.hero = hero

    def watch(self, match: MatchState) -> None:
        """Called in every tick in which the hero is alive and is judged."""
        raise NotImplementedError

    def reset(self) -> None:
        """Called in every other tick, to drop whatever was being followed."""


def victim_of(match: MatchState, death: DeathRecord) -> HeroHistory | None:
    """The hero that died, if it is to be judged."""
    hero = match.hero_of(death.unit)
    return hero if hero is not None and hero.judged else None
