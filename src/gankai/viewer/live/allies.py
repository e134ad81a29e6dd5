"""The bots on the player's team, their latest reasons, and why they refuse a ping."""

import re

from gankai.bots import Bots
from gankai.game import BOT, Command, Controller, Description, Observation, Team
from gankai.match.spec import TeamSpec
from gankai.reasons import Reason

_REFUSAL = re.compile(r"Pinged to \w+: no, (.+)\.")


class AllyListener:
    """Wraps `Bots`, and keeps what the player is shown of their reasons."""

    def __init__(self, bots: Bots) -> None:
        self.bots = bots
        self.refusal_reason = ""
        """For the latest ping that they refused."""
        self.latest: dict[int, Reason] = {}
        """Each hero's latest reason."""

    def step(self, observation: Observation) -> list[Command]:
        """The wrapped bots' commands for this observation."""
        return self.bots.step(observation)

    def listen(self, on: bool) -> None:
        """Starts or stops the wrapped bots' recording of reasons."""
        self.bots.listen(on)

    def take_reasons(self) -> list[Reason]:
        """Takes the bots' reasons, and keeps each hero's latest and the last refusal of a ping."""
        reasons = self.bots.take_reasons()
        self.latest |= {reason.hero: reason for reason in reasons if reason.hero >= 0}
        for note in (note for reason in reasons for note in reason.notes):
            if refusal := _REFUSAL.fullmatch(note):
                self.refusal_reason = refusal[1]
        return reasons


class AllySpec(TeamSpec):
    """A team spec whose bots are wrapped in a `AllyListener`."""

    def __call__(
        self, description: Description, team: Team, seed: int, seat: str = BOT
    ) -> Controller:
        controller = super().__call__(description, team, seed, seat)
        return AllyListener(controller) if isinstance(controller, Bots) else controller
