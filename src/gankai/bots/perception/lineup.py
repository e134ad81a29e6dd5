"""Tells a hero who has left the match from one who is only dead or out of sight."""

# mypyc: compile

from typing import Final, final

from gankai.game.observation import Observation, Unit
from gankai.game.terms import Team

LONGEST_ABSENCE: Final = 180.0
"""Seconds, above any respawn time. A hero who is neither seen nor listed for longer has left."""


@final
class Lineup:
    """The heroes of one team, which changes when a game swaps a hero out or an illusion ends."""

    def __init__(self, team: Team, size: int) -> None:
        self._team: Final = team
        self._size: Final = size
        self._seen_at: Final[dict[int, float]] = {}
        """When each hero was last among the units or on the scoreboard."""
        self._listed: Final[set[int]] = set()
        """Those who have ever been on the scoreboard."""
        self._complete: list[int] = []
        """The last scoreboard's heroes, if they are all that are known. Otherwise empty."""
        self._complete_at = 0.0

    def departures(self, observation: Observation, present: list[Unit]) -> list[int]:
        """The heroes who have left since the last call. `present` are the team's hero units."""
        now = observation.time
        if self._is_unchanged(observation, present):
            self._complete_at = now
            return []
        for id in self._complete:
            self._seen_at[id] = self._complete_at
        listed = [player.hero for player in observation.players if player.team is self._team]
        self._listed.update(listed)
        for id in listed + [unit.id for unit in present]:
            self._seen_at[id] = now
        gone: list[int] = []
        absent = [(time, id) for id, time in self._seen_at.items() if time < now]
        for time, id in sorted(absent):
            struck_off = bool(listed) and id in self._listed
            if struck_off or len(self._seen_at) > self._size or now - time > LONGEST_ABSENCE:
                del self._seen_at[id]
                self._listed.discard(id)
                gone.append(id)
        self._complete = listed if len(listed) == len(self._seen_at) else []
        self._complete_at = now
        return gone

    def _is_unchanged(self, observation: Observation, present: list[Unit]) -> bool:
        complete = self._complete
        count = 0
        for player in observation.players:
            if player.team is self._team:
                if count == len(complete) or complete[count] != player.hero:
                    return False
                count += 1
        for unit in present:
            if unit.id not in self._listed:
                return False
        return 0 < count == len(complete)
