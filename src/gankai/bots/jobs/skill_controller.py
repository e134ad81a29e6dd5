"""A warm match: steering skill so that the favoured team wins, after a contest."""

from typing import Final

from gankai.bots.params.jobs import WarmParams
from gankai.game import known

STEER_INTERVAL: Final = 2.0
"""Seconds between two adjustments of skill."""

_SMOOTHING: Final = 15.0
"""The lead is averaged over about this many seconds."""

_PROPORTIONAL_GAIN: Final = 0.25
"""The change in skill for a lead that is 1 (in log-odds) off its target."""

_INTEGRAL_GAIN: Final = 0.15
"""The lasting change in skill for each minute that the lead is 1 off its target."""

_FLOOR_PER_KILL_LEAD: Final = 3.0
"""The lowest skill falls by this times the bots' lead in kills, which runs from -1 to 1."""

DANGER_TOWERS_LOST: Final = 0.55
"""Once the favoured team has lost this share of its towers, the bots give way in fights too."""

STEP = 0.02
"""Skill moves in steps of this, since each value needs parameters of its own."""

_MINUTE = 60.0

_MOST_ERROR = 2.0
"""In log-odds. One won fight late in a match must not swing the level that has been learned."""


def quantize(skill: float) -> float:
    """The nearest multiple of `STEP`."""
    return round(round(skill / STEP) * STEP, 6)


class SkillController:
    """A PI controller that moves the bots' skill to keep the favoured team's lead on target."""

    def __init__(
        self, skill: float, integral: float | None = None, turned_at: float | None = None
    ) -> None:
        self.skill = skill
        """What the bots play at, in steps. Below 0 it is weaker than `beginner`."""
        self.integral = skill if integral is None else integral
        """The integral term: the skill that seems to keep the lead on target."""
        self.turned_at = turned_at
        """When the contest ended, and the target lead began to rise."""
        self.below_beginner = 0.0
        """From 0 to 1: how far below `beginner` the lead alone would have it play."""
        self.lead = 0.0
        self.target_lead = 0.0
        self._exact = skill
        self._time: float | None = None

    def steer(
        self,
        now: float,
        lead: float,
        towers_lost: float,
        kills: float,
        ours: bool,
        warm: WarmParams,
    ) -> None:
        """Updates the skill. `lead` is the favoured team's, in log-odds.

        `towers_lost` is that team's share. `kills` is the bots' lead in kills, from -1 to 1, and
        `ours` says that the bots are on the favoured team.
        """
        # After a gap, as when a server comes back, the bots were not playing to be judged.
        passed = 0.0 if self._time is None else max(0.0, min(now - self._time, 2 * STEER_INTERVAL))
        share = 1.0 if self._time is None else min(1.0, passed / _SMOOTHING)
        self._time = now
        self.lead += share * (lead - self.lead)
        contested = now >= warm.earliest and towers_lost >= warm.towers
        if self.turned_at is None and (contested or now >= warm.latest):
            self.turned_at = now
        risen = (
            0.0 if self.turned_at is None else max(0.0, now - self.turned_at) / _MINUTE * warm.rise
        )
        self.target_lead = min(warm.opening + risen, max(warm.opening, warm.closing))

        surplus = max(-_MOST_ERROR, min(_MOST_ERROR, self.lead - self.target_lead))
        error = -surplus if ours else surplus
        minutes = passed / _MINUTE
        self.integral = max(-warm.below, min(1.0, self.integral + _INTEGRAL_GAIN * error * minutes))
        wanted = max(-warm.below, min(1.0, self.integral + _PROPORTIONAL_GAIN * error))
        self.below_beginner = max(0.0, -wanted / warm.below) if warm.below else 0.0
        if known(kills) and not ours and towers_lost < DANGER_TOWERS_LOST:
            # A match is given away on the map, by yielding. Given away in fights, it is a rout.
            wanted = max(wanted, min(1.0, warm.floor - _FLOOR_PER_KILL_LEAD * kills))
        most = warm.pace * minutes
        self._exact += max(-most, min(most, wanted - self._exact))
        # A whole step away, not half, so that it does not flicker between two.
        if abs(self._exact - self.skill) >= STEP - 1e-9:
            self.skill = quantize(self._exact)
