"""Who can be named after `sparring:`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from gankai.game import BOT, Controller, Description, Team
from gankai.sparring.body.habits import Habits
from gankai.sparring.idle import Idle
from gankai.sparring.plans.opponents import Backdoor, Bait, Invade, Poke, Rush, Turtle
from gankai.sparring.plans.plan import Plan
from gankai.sparring.side import Side
from gankai.sparring.walker import Walker


class Opponent(Protocol):
    """A `ControllerFactory` that can also be told its seat."""

    def __call__(
        self, description: Description, team: Team, seed: int, seat: str = BOT
    ) -> Controller: ...


@dataclass(frozen=True)
class Script:
    plan: Callable[[], Plan]
    habits: Habits

    def __call__(self, description: Description, team: Team, seed: int, seat: str = BOT) -> Side:
        return Side(self.plan(), self.habits, description, team, seed, seat)


OPPONENTS: Mapping[str, Opponent] = {
    "idle": Idle,
    "walker": Walker,
    "rush": Script(Rush, Habits()),
    "backdoor": Script(Backdoor, Habits(engages=1.8, joins=1.2)),
    "turtle": Script(Turtle, Habits()),
    "bait": Script(Bait, Habits()),
    "poke": Script(Poke, Habits(pokes=True, engages=1.5)),
    "invade": Script(Invade, Habits()),
}
