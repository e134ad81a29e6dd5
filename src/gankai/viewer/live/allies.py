"""The bots on a person's team, overheard for why they refuse a ping."""

import re

from gankai.bots import Bots
from gankai.game import BOT, Command, Controller, Description, Observation, Team
from gankai.match.spec import TeamSpec
from gankai.reasons import Reason

_REFUSAL = re.compile(r"Pinged to \w+: no, (.+)\.")


class Overheard:
    """Stands between the bots and the replay that takes their reasons."""

    def __init__(self, bots: Bots) -> None:
        self.bots = bots
        self.excuse = ""
        """For the latest ping that they refused."""

    def step(self, observation: Observation) -> list[Command]:
        return self.bots.step(observation)

    def listen(self, on: bool) -> None:
        self.bots.listen(on)

    def take_reasons(self) -> list[Reason]:
        reasons = self.bots.take_reasons()
        for note in (note for reason in reasons for note in reason.notes):
            if refusal := _REFUSAL.fullmatch(note):
                self.excuse = refusal[1]
        return reasons


class Allies(TeamSpec):
    def __call__(
        self, description: Description, team: Team, seed: int, seat: str = BOT
    ) -> Controller:
        controller = super().__call__(description, team, seed, seat)
        return Overheard(controller) if isinstance(controller, Bots) else controller
