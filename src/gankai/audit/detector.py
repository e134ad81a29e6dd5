"""What every detector is."""

# mypyc: compile

from gankai.audit.field import Death, Field
from gankai.audit.hero import Hero


class Detector:
    """Judges the whole field, once a tick."""

    def watch(self, field: Field) -> None:
        raise NotImplementedError


class HeroDetector:
    """Judges one hero."""

    def __init__(self, hero: Hero) -> None:
        self.hero = hero

    def watch(self, field: Field) -> None:
        """In every tick in which the hero is alive and a bot's."""
        raise NotImplementedError

    def forget(self) -> None:
        """In every other tick."""


def victim_of(field: Field, death: Death) -> Hero | None:
    """The hero that died, if it is to be judged."""
    hero = field.hero_of(death.unit)
    return hero if hero is not None and hero.judged else None
