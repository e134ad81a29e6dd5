"""What a plan is."""

from abc import ABC, abstractmethod

from gankai.sparring.micro.agent import Agent
from gankai.sparring.micro.world_model import WorldModel


class TeamPlan(ABC):
    """A team's strategy, which hands out tasks once a second."""

    @abstractmethod
    def assign_tasks(self, world: WorldModel, heroes: list[Agent]) -> None:
        """Gives tasks to the heroes, of which there is at least one, dead or alive."""
