"""Chooses between attacking each minion now and waiting, by the last hits that would follow."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.forecast.waves import MinionFate, WaveForecast
from gankai.bots.hero.laning.memory import FarmPlan
from gankai.bots.hero.laning.prices import last_hit_price, read_lane
from gankai.bots.hero.laning.risks import LaneRisks
from gankai.bots.hero.laning.schedule import LIKELY, TIE, Prospect, Schedule
from gankai.bots.hero.laning.spells import plan_cast
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.positioning import is_off_ordered_lane, is_safe_position
from gankai.bots.perception.humans import is_left_to_human
from gankai.bots.world.attack_claims import AttackClaim
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER, INSTANT, Kind, known

_ATTACKS_AHEAD: Final = 3.0
"""The forecast runs for this many of the hero's attacks."""

_LONGEST: Final = 6.0
"""But for no more seconds than this."""

_UNSEEN_DOUBT: Final = 0.1
"""Each second until the hit that opens a window takes this much off the chance of a last hit."""

_NOTABLE: Final = 0.15
"""A change of this share of a last hit's price is worth waiting, or preparing, for."""


def farm_plan(mind: Mind) -> FarmPlan:
    """This decision's plan. It is made when a leaf first asks for it."""
    memory = mind.laning
    if memory.planned_at != mind.now:
        memory.planned_at = mind.now
        memory.plan = FarmPlan()
        denies = mind.rules.denies > 0 and bool(mind.nearby.enemies)
        if (mind.nearby.minions or denies) and mind.me.attack_speed > 0:
            _Planner(mind, denies).fill(memory.plan)
    return memory.plan


@final
class _Planner:
    """The working of one plan."""

    def __init__(self, mind: Mind, denies: bool) -> None:
        me, claims = mind.me, mind.laning.claims
        self._mind: Final = mind
        self._denies: Final = denies
        self._risks: Final = LaneRisks(mind)
        self._period: Final = 1.0 / me.attack_speed
        self._step: Final = max(mind.rules.tick, float(mind.params.human.think_interval))
        self._start: Final = mind.now + mind.rules.delay
        """When a command given now takes effect."""
        self._pending: Final = claims.withdraw(me.id, mind.now)
        self._ready = me.strikes_at if known(me.unit.strikes_at) else -FOREVER
        """The earliest that the hero's cooldown lets it strike."""
        last = claims.last_of(me.id)
        if last is not None and (self._ready == -FOREVER or last.strikes_at > mind.now + INSTANT):
            self._ready = max(self._ready, last.strikes_at + self._period)

    def fill(self, plan: FarmPlan) -> None:
        mind = self._mind
        me, memory = mind.me, mind.laning
        reach: float = 2 * mind.params.lane.last_hit_walk
        if not self._denies and all(me.gap(minion) > reach for minion in mind.nearby.minions):
            return
        read_lane(mind)
        until = self._start + min(_LONGEST, _ATTACKS_AHEAD * self._period + self._step)
        forecast = WaveForecast(me, mind.world, memory.claims.all, memory.clock, until)
        prospects: list[Prospect] = []
        for fate in forecast.theirs + forecast.ours if self._denies else forecast.theirs:
            prospect = self._prospect(fate, reach)
            if prospect is not None:
                prospects.append(prospect)
        schedule = Schedule(me, prospects, self._start, mind.rules.tick, self._step)
        later = max(self._ready, self._start + self._step + me.type.windup)
        waiting = schedule.value(me, self._start, later, None)
        first = schedule.first
        if first is not None:
            plan.awaited = first.fate.unit
            patience: float = mind.params.lane.patience
            if schedule.first_strikes_at <= later + self._period + patience:
                spent = max(self._ready, self._start + me.type.windup)
                busy = schedule.value(me, spent, spent + self._period, None)
                plan.holds = first.walk > 0 or waiting - busy > _NOTABLE * first.price
        plan.price = -FOREVER if mind.params.lane.hurries else 0.0
        for prospect in prospects:
            self._try_attack(plan, prospect, schedule, waiting)
        if plan.victim is None and first is None:
            plan.victim = self._unfinished(forecast.theirs)
        plan_cast(mind, plan, forecast.theirs, prospects, first)

    def _unfinished(self, fates: list[MinionFate]) -> UnitInfo | None:
        """The minion that the hero's last attack should kill. It stays on it until it falls."""
        me = self._mind.me
        last = self._mind.laning.claims.last_of(me.id)
        for fate in fates:
            if (
                last is not None
                and fate.taken
                and fate.unit.id == last.victim
                and me.gap(fate.unit) <= 0
            ):
                return fate.unit
        return None

    def _prospect(self, fate: MinionFate, reach: float) -> Prospect | None:
        """None for a minion that the hero cannot, or should not, go for."""
        mind = self._mind
        me, unit = mind.me, fate.unit
        gap = me.gap(unit)
        if gap > reach or unit.invulnerable or fate.taken or fate.dies_at <= self._start:
            return None
        if unit.ours and not self._is_worth_denying(fate):
            return None
        damage: float = me.damage * unit.physical_taken * mind.params.lane.last_hit_margin
        # A person's timing is not known, so their minion is left two attacks from death.
        if is_left_to_human(mind.world, unit, mind.params) and (
            fate.health_at(self._start + 2 * self._period) <= 2 * damage
        ):
            return None
        stand = mind.nearby.attack_position(unit, me.range)
        # An attack from where it stands adds no danger, so even a wary hero may take a last hit.
        is_safe = is_safe_position(mind, stand)
        if gap > 0 and (not is_safe or is_off_ordered_lane(mind, stand)):
            return None
        if (
            not is_safe
            and fate.health_at(self._start + me.type.windup + me.flight_time(unit)) > damage
        ):
            return None
        price, risk = last_hit_price(mind, unit), self._risks.of_stepping(stand)
        if risk > price + max(0.0, mind.laning.push) * damage:
            return None
        prospect = Prospect(fate, max(0.0, price - risk), damage, stand)
        prospect.risk = risk
        prospect.flight = me.flight_time(unit)
        prospect.walk = self._walk_time(unit, gap)
        if unit.ours:
            allowed = fate.falls_to(mind.rules.denies * unit.max_hp - INSTANT)
            prospect.earliest = allowed + me.type.windup + prospect.flight
        if unit.ours or self._denies:
            self._find_rival(prospect)
        prospect.find_window(0.0, mind.now)
        return prospect

    def _find_rival(self, prospect: Prospect) -> None:
        """The enemy hero in range who could soonest deny that minion, or last-hit one of ours."""
        unit = prospect.fate.unit
        most = FOREVER if unit.ours else self._mind.rules.denies * unit.max_hp
        for enemy in self._mind.nearby.enemies:
            kills_at = min(most, enemy.damage * unit.physical_taken)
            if enemy.gap(unit) <= 0 and kills_at > prospect.rival_kills_at:
                prospect.rival_kills_at = kills_at
                prospect.rival_lag = 0.75 * self._step + enemy.type.windup + enemy.flight_time(unit)

    def _is_worth_denying(self, fate: MinionFate) -> bool:
        """Whether it is dying where an enemy hero would gain by that."""
        mind, unit = self._mind, fate.unit
        if unit.kind is not Kind.MINION:
            return False
        for enemy in mind.nearby.enemies:
            dying = fate.left <= enemy.damage * unit.physical_taken
            if dying and enemy.gap(unit) <= enemy.speed * 2 * self._period:
                return True
        return False

    def _walk_time(self, unit: UnitInfo, gap: float) -> float:
        """Seconds until the hero could begin an attack on it."""
        mind = self._mind
        me = mind.me
        away = unit.speed_away_from(me)
        gap += away * (self._start - unit.time)
        if gap > 0:
            seconds = gap / max(me.speed - away, me.speed / 8, 1e-6)
            return mind.rules.tick * math.ceil(seconds / mind.rules.tick)
        return 0.0 if mind.hands.struck(unit) is unit else self._step

    def _strikes_at(self, prospect: Prospect) -> float:
        """When an attack that is ordered now would strike. One under way keeps its wind-up."""
        me, pending, id = self._mind.me, self._pending, prospect.fate.unit.id
        strikes = self._start + prospect.walk + me.type.windup
        if prospect.walk == 0.0:
            if pending is not None and pending.victim == id:
                strikes = min(strikes, pending.strikes_at)
            if me.unit.target == id and known(me.unit.strikes_at):
                strikes = min(strikes, self._start)
        return max(strikes, self._ready)

    def _try_attack(
        self, plan: FarmPlan, prospect: Prospect, schedule: Schedule, waiting: float
    ) -> None:
        """Makes an attack on that minion the plan, if it is the best so far."""
        mind = self._mind
        me, unit = mind.me, prospect.fate.unit
        strikes = self._strikes_at(prospect)
        lands = strikes + prospect.flight
        believed = lands + mind.human_errors.last_hit_error(unit.id, mind.params)
        opens, closes, prepared = prospect.opens, prospect.closes, prospect.opens_if_prepared
        chance = 0.0
        dies = prospect.fate.dies_at
        if opens <= believed + INSTANT < dies:
            chance = 1.0 - _UNSEEN_DOUBT * max(0.0, opens - mind.world.time)
            chance = chance if believed < closes else min(chance, TIE)
        elif opens <= dies and (
            schedule.same_tick(believed, dies) or schedule.same_tick(believed, opens)
        ):
            chance = TIE
        elif believed + INSTANT >= dies or unit.ours:
            return
        # The game refuses an attack on a minion of ours that is still too healthy.
        if unit.ours and unit.health_share() >= mind.rules.denies:
            return
        if chance > 0:
            prospect.closes = FOREVER
        else:
            prospect.find_window(me.damage * unit.physical_taken, lands + self._step / 2)
        place = prospect.stand if prospect.walk > 0 else me
        farm = schedule.value(place, strikes, strikes + self._period, prospect) - waiting
        prospect.opens, prospect.closes, prospect.opens_if_prepared = opens, closes, prepared
        if chance > 0:
            farm += prospect.price * (chance - LIKELY)
        price = farm + self._push_price(prospect, strikes, chance > 0)
        if chance == 0 and not mind.params.lane.hurries:
            price -= prospect.risk + self._risks.of_tanking(unit, self._period)
        if price > plan.price:
            plan.victim, plan.price, plan.kills = unit, price, chance > 0
            plan.prepares = chance == 0 and farm > _NOTABLE * prospect.price > 0
            claim = AttackClaim(me.id, unit.id, strikes, lands, me.damage * unit.physical_taken)
            claim.made_at, claim.renew_by = mind.now, mind.now + self._step
            begun = strikes - me.type.windup < self._start + self._step - INSTANT
            claim.certain = (
                begun and prospect.walk == 0 and strikes <= self._start + self._step + INSTANT
            )
            plan.claim = claim

    def _push_price(self, prospect: Prospect, strikes: float, kills: bool) -> float:
        """What the attack's damage does for the wave: more if it is soon, and on the weakest."""
        push, fate = self._mind.laning.push, prospect.fate
        if fate.unit.ours:
            return max(0.0, -push) * fate.health
        if kills:
            return max(0.0, push) * prospect.damage
        idle = strikes - max(self._ready, self._start + self._mind.me.type.windup)
        focus = 0.8 + 0.2 * prospect.damage / max(prospect.damage, fate.health, 1e-6)
        return push * prospect.damage * focus * self._period / (self._period + max(0.0, idle))
