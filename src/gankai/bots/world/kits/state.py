"""The state of a playout: its two units, what is due, and what has been done so far."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from gankai.bots.world.kits.figures import Backdrop, EffectTally, Figure, FigureStatus
from gankai.game.kits.areas import Area
from gankai.game.kits.book import SkillBook
from gankai.game.kits.specs import EffectSpec, SkillSpec
from gankai.game.terms import FOREVER, DamageType, Trigger

_MOST_QUEUED: Final = 6000
"""Casts that each cast many more would queue millions in one round, before any step is counted."""


@final
class Outlook:
    """How a playout expects the units to behave."""

    def __init__(self, seconds: float, stays: float, attacks: int, is_typical: bool) -> None:
        self.seconds: Final = seconds
        """How far it looks ahead. What is on a unit by then still counts to its end."""
        self.stays: Final = stays
        """Seconds before a unit that can walk is out of an area. `FOREVER` is one that stands."""
        self.attacks: Final = attacks
        """The caster's attacks that follow, if a status waits for them. With 0, nor do recasts."""
        self.is_typical: Final = is_typical
        """Whether the units are no real ones, so that any state may turn out to hold."""


@final
class ForeseenCast:
    """One use of a skill in a playout."""

    def __init__(
        self, spec: SkillSpec, carrier: Figure, target: Figure | None, time: float
    ) -> None:
        self.spec: Final = spec
        self.root = spec
        """The skill that was cast or triggered, which may have cast this one in turn."""
        self.carrier = carrier
        self.target: Final = target
        self.aim = self.centre = carrier.x if target is None else target.x
        self.ahead = 1.0 if self.aim >= carrier.x else -1.0
        self.weight = 1.0
        """How likely it is to happen, or for several summons how many times it does."""
        self.depth = 0
        self.since = self.lands_at = self.until = time
        self.start = self.last = carrier.x
        self.damage_before = carrier.damage_taken
        self.trigger_amount = 0.0
        self.trigger_type: DamageType | None = None
        self.origin: float | None = None
        """Where its line starts, if not at its carrier."""
        self.length = spec.range
        self.by_attack = False
        self.hits = 0
        self.targets = 1
        self.factor = 1.0
        self.touched: Final[list[Figure]] = []
        self.follows: Figure | None = None
        self.source: FigureStatus | None = None
        """The status whose aura it is."""
        self.is_over = False


class Due(Enum):
    """What happens at a moment of a playout."""

    RELEASE = "release"
    ARRIVAL = "arrival"
    """Of a dash."""
    IMPACT = "impact"
    LINE_END = "line_end"
    PULSE = "pulse"
    HOLD = "hold"
    END = "end"
    ATTACK = "attack"


@final
class Appointment:
    """Something that is due."""

    def __init__(self, time: float, what: Due, cast: ForeseenCast) -> None:
        self.time: Final = time
        self.what: Final = what
        self.cast: Final = cast
        self.index = 0
        self.phase: i64 = 0
        self.figure: Figure | None = None
        self.area: Area | None = None


@final
class Landing:
    """An effect about to be applied."""

    def __init__(
        self, cast: ForeseenCast, effect: EffectSpec, figure: Figure, size: float, weight: float
    ) -> None:
        self.cast: Final = cast
        self.effect: Final = effect
        self.figure: Final = figure
        self.size: Final = size
        self.weight: Final = weight
        self.duration = 0.0
        self.place = 0.0


@final
class Signal:
    """Something that may set off a figure's passives."""

    def __init__(
        self, figure: Figure, trigger: Trigger, other: Figure | None, weight: float
    ) -> None:
        self.figure: Final = figure
        self.trigger: Final = trigger
        self.other: Final = other
        self.weight = weight
        self.marks: list[FigureStatus] = figure.marks
        self.cause: ForeseenCast | None = None
        self.amount = 0.0
        self.damage_type: DamageType | None = None
        self.by_attack = False
        self.is_follow_up = False
        """Whether it comes of an attack that the caster would have made anyway."""


@final
class PlayoutState:
    """A caster and at most one other unit, which may be the caster itself."""

    def __init__(
        self,
        book: SkillBook,
        caster: Figure,
        target: Figure | None,
        outlook: Outlook,
        backdrop: Backdrop,
    ) -> None:
        self.book: Final = book
        self.caster: Final = caster
        self.target: Final = target
        self.primary = target
        """Whom casts are aimed at."""
        self.figures: Final = [caster] if target is None or target is caster else [target, caster]
        self.summons: Final[list[Figure]] = []
        self.outlook: Final = outlook
        self.backdrop: Final = backdrop
        self.rank = 1
        """That of the skill that was planned last."""
        self.now = 0.0
        self.ends_at = outlook.seconds
        self.due: list[Appointment] = []
        self.landings: list[Landing] = []
        self.room: i64 = _MOST_QUEUED
        """How many more appointments and landings it takes."""
        self.signals: list[Signal] = []
        self.new_marks: list[tuple[Figure, FigureStatus]] = []
        """Statuses whose skills have yet to be looked at."""
        self.zones: Final[list[ForeseenCast]] = []
        self.flying: Final[dict[str, float]] = {}
        """Where on the line the caster's shots and zones from before are, by skill."""
        self.tallies: Final[list[EffectTally]] = []
        self.resting: Final[dict[str, float]] = {}
        """When each passive that has gone off is ready again."""
        self.counts: Final[dict[str, int]] = {}
        self.given: Final[list[str]] = []
        """The statuses that it has applied."""
        self.adjustment = 0.0
        """What `adjust` effects have added to the damage that is about to be dealt."""
        self.attacks_from = FOREVER
        """When the caster's own attacks begin, if anything waits for them."""

    def aim_beside(self, x: float) -> None:
        """Has casts aimed at another unit like the target, at `x`, of which nothing is tallied."""
        target = self.target
        if target is not None:
            self.primary = other = Figure(target.kind, target.is_ally, x, target.max_hp)
            other.radius = target.radius
            self.figures.insert(0, other)

    def plan(self, time: float, what: Due, cast: ForeseenCast) -> Appointment:
        """Notes what is due. Whatever is past the playout's end is dropped."""
        appointment = Appointment(time, what, cast)
        if time <= self.ends_at + 1e-6 and self.room > 0:
            self.room -= 1
            self.due.append(appointment)
        return appointment

    def signal(
        self, figure: Figure, trigger: Trigger, other: Figure | None, cause: ForeseenCast | None
    ) -> Signal:
        """Queues a trigger, as likely as its cause."""
        signal = Signal(figure, trigger, other, 1.0 if cause is None else cause.weight)
        signal.cause = cause
        if figure.passives or figure.marks:
            self.signals.append(signal)
        return signal

    def tally(self, effect: EffectSpec, figure: Figure) -> EffectTally:
        """That of an effect on the caster or on the target, begun now if there is none."""
        on_caster = figure is self.caster
        for tally in self.tallies:
            if tally.effect is effect and tally.on_caster == on_caster:
                tally.last = self.now
                return tally
        tally = EffectTally(effect, on_caster, self.now)
        if on_caster or figure is self.target:
            self.tallies.append(tally)
        return tally
