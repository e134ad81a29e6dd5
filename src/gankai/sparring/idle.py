"""The opponent that never turns up."""

from gankai.game import BOT, Command, Description, Observation, Team


class IdleOpponent:
    """Gives no commands, so its minions and towers play alone."""

    def __init__(
        self, description: Description, team: Team, seed: int = 0, seat: str = BOT
    ) -> None:
        pass

    def step(self, observation: Observation) -> list[Command]:
        """No commands."""
        return []
