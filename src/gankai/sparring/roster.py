"""Who can be named after `sparring:`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from gankai.game import BOT, Controller, Description, Team
from gankai.sparring.body.habits import Habits
from gankai.sparring.idle import Idle
from gankai.sparring.plans.opponents import Backdoor, Bait, Invade, Poke, Rush, Turtle
from gankai.sparring.plans.plan import Plan
from gankai.sparring.plans.stand_ins import Loner, Teammate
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


_NEWCOMER = Habits(
    reaction=0.8,
    glance=0.7,
    commands=60,
    engages=0.55,
    joins=0.3,
    retreats=0.3,
    dives=4,
    chases=700,
    backs_off=1.5,
    goes_home=0.2,
    shops_at=3500,
    spare_mana=0.3,
    kites=False,
    leads=0,
    scatter=250,
    dodges=0,
    casts=0.6,
    misreads=3.0,
    forgets=0.55,
    heeds_towers=0.8,
)
_CASUAL = Habits(
    reaction=0.45,
    glance=0.4,
    commands=120,
    engages=1.15,
    joins=0.85,
    retreats=0.6,
    dives=3,
    chases=500,
    backs_off=2.2,
    goes_home=0.28,
    shops_at=1900,
    spare_mana=0.3,
    kites=False,
    leads=0.25,
    scatter=180,
    dodges=0.3,
    weaves=0.3,
    casts=0.7,
    misreads=0.6,
    forgets=0.12,
    heeds_towers=0.95,
)
_GOOD = Habits(
    reaction=0.3,
    glance=0.2,
    commands=220,
    leads=0.55,
    scatter=30,
    dodges=0.9,
    weaves=1.0,
    casts=0.8,
    misreads=0.25,
)

OPPONENTS: Mapping[str, Opponent] = {
    "idle": Idle,
    "walker": Walker,
    "rush": Script(Rush, Habits(attacks=0.5, chases=200, dives=1.5)),
    "backdoor": Script(Backdoor, Habits(engages=1.8, joins=1.2)),
    "turtle": Script(Turtle, Habits(engages=1.2, joins=0.9)),
    "bait": Script(Bait, Habits()),
    "poke": Script(Poke, Habits(pokes=True, engages=1.6)),
    "invade": Script(Invade, Habits()),
    "newcomer": Script(Loner, _NEWCOMER),
    "casual": Script(
        partial(Teammate, follows=0.65, groups_at=600, defends=0.3, pings_every=90), _CASUAL
    ),
    "good": Script(
        partial(Teammate, follows=0.95, groups_at=420, defends=0.45, pings_every=45), _GOOD
    ),
}
