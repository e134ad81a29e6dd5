"""A warm match: steering skill so that the favoured team wins, after a contest."""

from typing import Final, NamedTuple

from gankai.bots.jobs.outlook import USUAL_LENGTH
from gankai.bots.params.jobs import WarmParams
from gankai.game import known

STEER_INTERVAL: Final = 2.0
"""Seconds between two adjustments of skill."""

_SMOOTHING: Final = 0.25
"""The lead is averaged over about this many periods."""

_PROPORTIONAL_GAIN: Final = 0.25
"""The change in skill for a lead that is 1 (in log-odds) off its target."""

_INTEGRAL_GAIN: Final = 0.15
"""The lasting change in skill for each period in which the lead is 1 off its target."""

_FLOOR_PER_KILL_LEAD: Final = 3.0
"""The lowest skill falls by this times the bots' lead in kills, which runs from -1 to 1."""

_CEILING_PER_KILL_LEAD: Final = 2.0
"""The highest skill falls from 1 by this times that lead."""

_EFFORT_LOST: Final = 0.15
"""The bots attack and cast as they would at up to this far below the other team's level."""

_SAFE: Final = 1.0
"""The lead, in log-odds, that the favoured team needs when the match is about to end."""

_FAR_BEHIND: Final = -1.8
"""The lead that it needs early on, with all the match left in which to catch up."""

_NEARLY_EVEN: Final = -0.3
"""The lead that it needs while its base is open, or one fight could decide the match."""

_EARLY: Final = 0.4
_LATE: Final = 0.8
"""Between these shares of the way through, the lead needed rises from `_FAR_BEHIND` to `_SAFE`."""

_DESPERATE: Final = 1.5
"""Log-odds short of the lead needed, at which the bots no longer mind how they look."""

_CONTEST_SLACK: Final = 0.5
"""Log-odds by which the bots may overshoot their opening lead before they make lapses."""

_OPENING: Final = 0.25
"""The share of the match over which the bots build their opening lead."""

STEP = 0.02
"""Skill moves in steps of this, since each value needs parameters of its own."""

_PERIODS: Final = 20
"""Rates are for a period, of which a match has this many, so a short match is steered faster."""

_SHORTEST: Final = 120.0
"""Seconds. No match is expected to be shorter."""

_MOST_ERROR = 2.0
"""In log-odds. One won fight late in a match must not swing the level that has been learned."""


def quantize(skill: float) -> float:
    """The nearest multiple of `STEP`."""
    return round(round(skill / STEP) * STEP, 6)


class SteeringInput(NamedTuple):
    """How a match stands."""

    time: float
    progress: float
    """How far it has gone, from 0 to 1."""
    lead: float
    """The favoured team's, in log-odds."""
    towers_lost: float
    """The share of its towers that the favoured team has lost."""
    kills: float
    """The bots' lead in kills, from -1 to 1, or `UNKNOWN`."""
    sudden_death: bool = False
    """Whether it could be decided at any time, so that a lead cannot be lent."""
    base_open: bool = False
    core_open: bool = False
    match_point: bool = False
    """All three are of the bots' opponents, as in `MatchOutlook`."""


def lead_needed(match: SteeringInput) -> float:
    """With less of a lead than this, in log-odds, the favoured team may well lose."""
    if match.core_open or match.match_point:
        return _SAFE
    late = max(0.0, min(1.0, (match.progress - _EARLY) / (_LATE - _EARLY)))
    needed = _FAR_BEHIND + late * (_SAFE - _FAR_BEHIND)
    return max(needed, _NEARLY_EVEN) if match.base_open or match.sudden_death else needed


class SkillController:
    """A PI controller that moves the bots' skill to keep the favoured team's lead on target."""

    def __init__(
        self,
        skill: float,
        integral: float | None = None,
        turned_at: float | None = None,
        level: float | None = None,
    ) -> None:
        self.skill = skill
        """What the bots play at, in steps. Below 0 it is weaker than `beginner`."""
        self.integral = skill if integral is None else integral
        """The integral term: the skill that seems to keep the lead on target."""
        self.turned_at = turned_at
        """When the contest ended, and the target lead began to rise."""
        self.level = skill if level is None else level
        """The mean skill during the contest, which is about the other team's level."""
        self.pressure = 0.0
        """From 0 to 1: how far the favoured team is short of its target lead."""
        self.could_win = False
        """Whether the bots or their minions are near to winning a match that they should lose."""
        self.must_sink = False
        """Whether losing now matters more than a contest."""
        self.is_desperate = False
        """Whether it also matters more than how the bots look."""
        self.lead = 0.0
        self.target_lead = 0.0
        self._exact = skill
        self._contest_periods = 1.0
        self._time: float | None = None

    @property
    def effort(self) -> float:
        """The bots attack and cast at least as often as they would at this skill."""
        return -1.0 if self.is_desperate else round(self.level - _EFFORT_LOST, 1)

    def steer(self, match: SteeringInput, ours: bool, warm: WarmParams) -> float:
        """Updates the skill, and returns the seconds played since it last did.

        `ours` says that the bots are on the favoured team.
        """
        now = match.time
        length = now / match.progress if match.progress > 0 else USUAL_LENGTH
        period = (_SHORTEST if match.sudden_death else max(_SHORTEST, length)) / _PERIODS
        # After a gap, as when a server comes back, the bots were not playing to be judged.
        passed = 0.0 if self._time is None else max(0.0, min(now - self._time, 2 * STEER_INTERVAL))
        periods = passed / period
        share = 1.0 if self._time is None else min(1.0, periods / _SMOOTHING)
        self._time = now
        self.lead += share * (match.lead - self.lead)
        self._aim(match, period, warm)
        if self.turned_at is None:
            self._contest_periods += periods
            self.level += (self.skill - self.level) * periods / self._contest_periods

        surplus = max(-_MOST_ERROR, min(_MOST_ERROR, self.lead - self.target_lead))
        error = -surplus if ours else surplus
        # During the contest, skill alone deals with a small shortfall.
        slack = _CONTEST_SLACK if self.turned_at is None else 0.0
        self.pressure = max(0.0, min(1.0, -surplus - slack))
        self.could_win = not ours and (match.core_open or match.match_point)
        shortfall = 0.0 if ours or self.pressure == 0 else lead_needed(match) - self.lead
        self.must_sink, self.is_desperate = shortfall > 0, shortfall > _DESPERATE

        self.integral = max(-warm.below, min(1.0, self.integral + _INTEGRAL_GAIN * error * periods))
        wanted = self.integral + _PROPORTIONAL_GAIN * error
        if known(match.kills) and not ours:
            wanted = self._without_a_rout(wanted, match, warm)
        most = warm.pace * periods
        self._exact += max(-most, min(most, max(-warm.below, min(1.0, wanted)) - self._exact))
        # A whole step away, not half, so that it does not flicker between two.
        if abs(self._exact - self.skill) >= STEP - 1e-9:
            self.skill = quantize(self._exact)
        return passed

    def _aim(self, match: SteeringInput, period: float, warm: WarmParams) -> None:
        """Ends the contest when it is due, and sets the target lead."""
        now = match.time
        if self.turned_at is not None and now < self.turned_at:
            self.turned_at = None  # A rewind.
        contested = match.progress >= warm.turn_from and match.towers_lost >= warm.towers
        is_late = match.sudden_death or match.core_open or match.progress >= warm.turn_by
        if self.turned_at is None and (contested or is_late):
            self.turned_at = now
        risen = 0.0 if self.turned_at is None else (now - self.turned_at) / period
        # No lead can be had at once, and to ask for it would send the skill to its limit.
        opening = warm.opening * (min(1.0, match.progress / _OPENING) if warm.opening < 0 else 1.0)
        self.target_lead = min(opening + risen * warm.rise, max(warm.opening, warm.closing))

    def _without_a_rout(self, skill: float, match: SteeringInput, warm: WarmParams) -> float:
        """The nearest skill at which neither team should run away with the kills."""
        skill = min(skill, 1 - _CEILING_PER_KILL_LEAD * match.kills)
        if self.turned_at is not None and match.towers_lost >= warm.towers:
            # They have had their contest, and a lead that they won back might not be lost again.
            skill = min(skill, self.level)
        floor = warm.floor - _FLOOR_PER_KILL_LEAD * match.kills
        return skill if self.must_sink else max(skill, floor)
