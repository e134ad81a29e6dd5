"""Tells a hero who has left the match from one who is only dead or out of sight."""

# mypyc: compile

from typing import Final, final

from gankai.game.observation import Observation
from gankai.game.terms import Kind, Team

LONGEST_ABSENCE: Final = 180.0
"""Seconds, above any respawn time. A hero who is neither seen nor listed for longer has left."""


@final
class Lineup:
    """The heroes of one team, which changes when a game swaps a hero out or an illusion ends."""

    def __init__(self, team: Team, size: int) -> None:
        self._team: Final = team
        self._amount: Final = size
        self._seen_at: Final[dict[int, float]] = {}
        """When each hero was last among the units or on the scoreboard."""
        self._listed: Final[set[int]] = set()
        """Those who have ever been on the scoreboard."""

    def departures(self, observation: Observation) -> list[int]:
        """The heroes who have left since the last call."""
        now = observation.time
        has_scoreboard = False
        for player in observation.players:
            if player.team is self._team:
                has_scoreboard = True
                self._listed.add(player.hero)
                self._seen_at[player.hero] = now
        for unit in observation.units:
            if unit.kind is Kind.HERO and unit.team is self._team:
                self._seen_at[unit.id] = now
        gone: list[int] = []
        absent = [(time, id) for id, time in self._seen_at.items() if time < now]
        for time, id in sorted(absent):
            struck_off = has_scoreboard and id in self._listed
            if struck_off or len(self._seen_at) > self._amount or now - time > LONGEST_ABSENCE:
                del self._seen_at[id]
                self._listed.discard(id)
                gone.append(id)
        return gone
