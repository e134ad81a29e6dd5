"""The next few seconds of a clash of minions: every hit that each will take, and when it dies."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.strike_clock import StrikeClock
from gankai.bots.world.attack_claims import AttackClaim
from gankai.bots.world.distances import AWARENESS_RADIUS
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.game.terms import FOREVER, INSTANT, Kind, known

_MOST_HITS: Final = 400
"""The forecast ends after this many hits, however fast units attack."""

_LONGEST_CHASE: Final = 600.0
"""A minion whose victim dies walks up to this many units for the next."""

_COMMITTED: Final = 0.2
"""A hero's next attack is counted on if its wind-up begins within this many seconds."""


@final
@mypyc_attr(acyclic=True)
class HealthStep:
    """A minion's health, with its shield, after the hit that lands at `time`."""

    def __init__(self, time: float, health: float) -> None:
        self.time: Final = time
        self.health: Final = health


@final
@mypyc_attr(acyclic=True)
class MinionFate:
    """One minion's health over time, if the hero who asks makes no further attack."""

    def __init__(self, unit: UnitInfo) -> None:
        self.unit: Final = unit
        self.health: Final = unit.hp + unit.shield
        self.steps: Final[list[HealthStep]] = []
        self.left = self.health
        """Its health at the end of the forecast."""
        self.dies_at = FOREVER
        self.taken = False
        """Whether an attack of one of our heroes is to kill it."""

    def health_at(self, time: float) -> float:
        """Its health once every hit up to `time` has landed."""
        health = self.health
        for step in self.steps:
            if step.time > time + INSTANT:
                break
            health = step.health
        return health

    def falls_to(self, health: float) -> float:
        """When it first has that much health or less. `FOREVER` if not within the forecast."""
        if self.health <= health:
            return -FOREVER
        for step in self.steps:
            if step.health <= health:
                return step.time
        return FOREVER


@final
@mypyc_attr(acyclic=True)
class _Assailant:
    """A source of hits on minions. With a `unit` it keeps attacking; without, it is one hit."""

    def __init__(self, victim: MinionFate, lands_at: float, damage: float) -> None:
        self.victim = victim
        self.lands_at = lands_at
        self.damage: Final = damage
        """Before armour."""
        self.unit: UnitInfo | None = None
        self.own_fate: MinionFate | None = None
        self.flight = 0.0
        self.is_our_hero = False


@final
class WaveForecast:
    """Plays out the attacks on the minions of both sides near one hero, up to the time `until`.

    Minions and towers keep their victims, and turn to the nearest when those die. Heroes change
    their minds, so only the attacks that they have begun are counted.
    """

    def __init__(
        self,
        me: HeroInfo,
        world: WorldState,
        claims: list[AttackClaim],
        clock: StrikeClock,
        until: float,
    ) -> None:
        self._world: Final = world
        self.theirs: Final = _fates(world.their_minions, me)
        self.ours: Final = _fates(world.our_minions, me)
        self._assailants: Final[list[_Assailant]] = []
        self._add_fighters(me, clock)
        self._add_heroes(me, claims)
        self._play(until)

    def _fate(self, id: int) -> MinionFate | None:
        if id >= 0:
            for fate in self.theirs:
                if fate.unit.id == id:
                    return fate
            for fate in self.ours:
                if fate.unit.id == id:
                    return fate
        return None

    def _add_fighters(self, me: HeroInfo, clock: StrikeClock) -> None:
        world = self._world
        minions = [fate.unit for fate in self.theirs] + [fate.unit for fate in self.ours]
        fighters = [unit for unit in minions if unit.target >= 0]
        for structures in (world.our_structures, world.their_structures):
            for tower in structures:
                if tower.target >= 0 and me.within(AWARENESS_RADIUS + tower.range, tower):
                    fighters.append(tower)
        if fighters and not known(fighters[0].unit.strikes_at):
            clock.watch(world, fighters, minions)
        for unit in fighters:
            victim = self._fate(unit.target)
            if victim is None or unit.attack_speed <= 0 or unit.damage <= 0:
                continue
            flight = unit.flight_time(victim.unit)
            gap = unit.gap(victim.unit)
            if gap > 0:
                begins = world.time + (gap / unit.speed if unit.speed > 0 else FOREVER)
                lands = max(unit.strikes_at, begins + unit.type.windup) + flight
            elif known(unit.unit.strikes_at):
                lands = max(unit.strikes_at, world.time) + flight
            else:
                lands = clock.next_landing(unit, world.time)
            assailant = _Assailant(victim, lands, unit.damage)
            assailant.unit, assailant.own_fate, assailant.flight = unit, self._fate(unit.id), flight
            self._assailants.append(assailant)

    def _add_heroes(self, me: HeroInfo, claims: list[AttackClaim]) -> None:
        """Their attacks, and every shot. One of our bots' claims stands for both."""
        world = self._world
        claimants = [me.id]
        claimed: list[AttackClaim] = []
        for claim in claims:
            unseen = claim.lands_at > world.time + INSTANT or claim.made_at >= world.time
            victim = self._fate(claim.victim) if unseen else None
            if victim is not None and victim.unit.physical_taken > 0:
                claimants.append(claim.hero)
                claimed.append(claim)
                self._add_hit(
                    victim, claim.lands_at, claim.damage / victim.unit.physical_taken, True
                )
        for shot in world.shots:
            victim = self._fate(shot.target)
            if victim is None or not known(shot.damage):
                continue
            for claim in claimed:
                if claim.hero == shot.source and claim.victim == shot.target and claim.certain:
                    break
            else:
                by_ally = world.ally(shot.source) is not None
                self._add_hit(victim, shot.lands_at, shot.damage, by_ally)
        for heroes in (world.allies, world.enemies):
            for hero in heroes:
                victim = self._fate(hero.target)
                if victim is None or hero.id in claimants or hero.gap(victim.unit) > 0:
                    continue
                if hero.strikes_at - hero.type.windup <= world.time + _COMMITTED:
                    lands = max(hero.strikes_at, world.time) + hero.flight_time(victim.unit)
                    self._add_hit(victim, lands, hero.damage, hero.ours)

    def _add_hit(self, victim: MinionFate, time: float, damage: float, by_ally: bool) -> None:
        hit = _Assailant(victim, time, damage)
        hit.is_our_hero = by_ally
        self._assailants.append(hit)

    def _play(self, until: float) -> None:
        for _ in range(_MOST_HITS):
            first: _Assailant | None = None
            time = until
            for one in self._assailants:
                if one.lands_at < time:
                    first, time = one, one.lands_at
            if first is None:
                return
            self._land(first, time)

    def _land(self, assailant: _Assailant, time: float) -> None:
        victim, unit, own = assailant.victim, assailant.unit, assailant.own_fate
        strikes = time - assailant.flight
        assailant.lands_at = FOREVER
        if own is not None and own.dies_at < strikes - INSTANT:
            return
        if victim.left > 0 and not victim.unit.invulnerable:
            victim.left -= assailant.damage * victim.unit.physical_taken
            victim.steps.append(HealthStep(time, victim.left))
            if victim.left <= 0:
                victim.dies_at, victim.taken = time, assailant.is_our_hero
        if unit is None:
            return
        if victim.dies_at >= strikes - INSTANT:
            strikes += 1.0 / unit.attack_speed
        if victim.left > 0:
            assailant.lands_at = strikes + assailant.flight
        else:
            self._retarget(assailant, unit, strikes)

    def _retarget(self, assailant: _Assailant, unit: UnitInfo, ready_at: float) -> None:
        """Turns it on the nearest living enemy, which it could strike at `ready_at` if in range."""
        nearest: MinionFate | None = None
        least = _LONGEST_CHASE if unit.kind is Kind.MINION and unit.speed > 0 else 0.0
        for fate in self.theirs if unit.ours else self.ours:
            if fate.left > 0:
                gap = unit.gap(fate.unit)
                if gap <= least:
                    nearest, least = fate, gap
        if nearest is not None:
            begins = assailant.victim.dies_at + (least / unit.speed if least > 0 else 0.0)
            assailant.victim = nearest
            assailant.flight = unit.flight_time(nearest.unit)
            assailant.lands_at = max(ready_at, begins + unit.type.windup) + assailant.flight


def _fates(minions: list[UnitInfo], me: HeroInfo) -> list[MinionFate]:
    return [MinionFate(unit) for unit in minions if me.within(AWARENESS_RADIUS, unit)]
