"""Stage 3: plans a gank on an enemy who has strayed far from its towers."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.forecast.combatants import Combatant, presence
from gankai.bots.forecast.odds import FightSide, odds_of
from gankai.bots.orders import PRIORITIES, OrderKind
from gankai.bots.world.distances import ARRIVAL_RADIUS, AWARENESS_RADIUS, WAVE_CONTACT
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, NOBODY

_HAS_MET: Final = [OrderKind.GANK, OrderKind.WARY]


@final
class Ambushes:
    def __init__(self, rules: GameInfo) -> None:
        self._brush: Final = [Vec2(x, y) for shape in rules.game.map.brush for x, y in shape.points]
        self._party: list[Teammate] = []
        self._victim = NOBODY
        self._give_up_at = -FOREVER
        self._next_plan = -FOREVER

    def think(self, briefing: Briefing) -> None:
        if not self._party and briefing.now >= self._next_plan:
            self._plan(briefing)
        if self._party and not self._carry_on(briefing):
            for member in self._party:
                member.orders.cancel(OrderKind.AMBUSH)
            self._party = []
            self._next_plan = briefing.now + briefing.params.ambush.rest

    def _plan(self, briefing: Briefing) -> None:
        soonest = FOREVER
        for victim in briefing.world.enemies:
            if _is_busy(victim, briefing) and _is_clear(victim, 1.0, briefing):
                trip, party = _party_for(victim, briefing)
                if party and trip < soonest:
                    soonest = trip
                    self._party = party
                    self._victim = victim.id
                    self._give_up_at = briefing.now + trip + briefing.params.ambush.wait

    def _carry_on(self, briefing: Briefing) -> bool:
        """It is off once the fight has begun, or the victim has gone."""
        params = briefing.params
        victim: Combatant | None = None
        for foe in briefing.foes:
            if foe.id == self._victim and 0 <= foe.age < params.unseen.fades / 2:
                victim = foe
        if victim is None or briefing.now >= self._give_up_at:
            return False
        if not _is_clear(victim, 0.0, briefing):
            return False
        place = self._hide_for(victim, briefing)
        for member in self._party:
            if briefing.has_any(member, _HAS_MET) or briefing.fit(member) is None:
                return False
            briefing.order(
                member,
                OrderKind.AMBUSH,
                2 * params.director.interval,
                "it is far from its towers",
                place=place,
                radius=ARRIVAL_RADIUS,
                target=victim.id,
            )
        return True

    def _hide_for(self, victim: Vec2, briefing: Briefing) -> Vec2:
        """On its way to its nearest tower, and in brush if there is any by."""
        ambush = briefing.params.ambush
        shelter: Vec2 = victim
        least = FOREVER
        for tower in briefing.world.their_structures:
            if tower.distance(victim) < least:
                shelter, least = tower, tower.distance(victim)
        way_home = briefing.rules.next_waypoint(victim, shelter)
        behind = victim.towards(way_home, min(float(ambush.cut_off), victim.distance(way_home)))
        best = behind if _is_clear(behind, 0.25, briefing) else Vec2(victim.x, victim.y)
        least = ambush.brush
        for brush in self._brush:
            if brush.distance(behind) < least and _is_clear(brush, 0.25, briefing):
                best, least = brush, brush.distance(behind)
        return best


def _is_clear(spot: Vec2, share: float, briefing: Briefing) -> bool:
    """Of their towers' range, by that share of `ambush.exposed`."""
    margin: float = briefing.params.ambush.exposed * share
    for tower in briefing.world.their_structures:
        if tower.within(tower.range + margin, spot):
            return False
    return True


def _is_busy(victim: HeroInfo, briefing: Briefing) -> bool:
    """With a wave, a tower or a camp, and so likely to be there still."""
    world = briefing.world
    for unit in world.our_minions + world.our_structures + world.monsters:
        if unit.within(WAVE_CONTACT, victim):
            return True
    return False


def _party_for(victim: HeroInfo, briefing: Briefing) -> tuple[float, list[Teammate]]:
    """The fewest who would make a kill of it with those who are there, and their longest walk."""
    params = briefing.params
    theirs = FightSide()
    for foe in briefing.foes:
        theirs.add(foe, presence(foe, victim, params))
    ours = FightSide()
    damage = 0.0
    party: list[Teammate] = []
    for trip, member in briefing.by_trip(briefing.crew, victim):
        force = member.force
        if force is None or trip > params.ambush.walk:
            break
        if not force.within(AWARENESS_RADIUS, victim):
            if not _is_free(member, force.hero, briefing):
                continue
            party.append(member)
        ours.add(force, 1.0)
        damage += briefing.damage_model.combo(force.hero, victim, briefing.world.time)
        kills: float = damage * params.odds.lands / victim.total_hp()
        if kills >= params.ambush.kills and odds_of(ours, theirs) >= params.ambush.odds:
            return trip, party
    return FOREVER, []


def _is_free(member: Teammate, hero: HeroInfo, briefing: Briefing) -> bool:
    member.orders.settle(briefing.now)
    order = member.orders.in_force
    if order is not None and order.priority > PRIORITIES[OrderKind.AMBUSH]:
        return False
    wary = briefing.has(member, OrderKind.WARY)
    return not wary and hero.health_share() >= briefing.params.flee.resume
