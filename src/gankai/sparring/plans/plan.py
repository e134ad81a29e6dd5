"""What a plan is."""

from abc import ABC, abstractmethod

from gankai.sparring.body.hero import Hero
from gankai.sparring.body.picture import Picture


class Plan(ABC):
    @abstractmethod
    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        """Gives jobs to the heroes, of which there is at least one, dead or alive."""
