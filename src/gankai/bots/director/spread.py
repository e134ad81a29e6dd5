"""After laning: gives each lane's wave to whoever is nearest, and the jungle to the rest."""

# mypyc: compile

from typing import Final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.goals import Goal
from gankai.bots.orders import RESCUES, OrderKind
from gankai.bots.world.distances import BASE_RADIUS, WAVE_CONTACT
from gankai.bots.world.state import LaneFront
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, Role

_ERRANDS: Final = [OrderKind.PUSH, OrderKind.EPIC, *RESCUES]


def spread_out(goal: Goal | None, briefing: Briefing) -> None:
    """`goal` is what some of the team are after. They are called off only for an alarm."""
    free = [
        member
        for member in briefing.crew
        if member.obeys and not briefing.has_any(member, _ERRANDS)
    ]
    fronts = [
        (_meeting(front) / max(front.path.length, 1.0), front.path.index, front)
        for front in briefing.world.fronts
    ]
    for depth, lane, front in sorted(fronts):
        alarm = _is_alarming(front, briefing)
        if _is_played(front, RESCUES if alarm else _ERRANDS, briefing):
            continue
        able = free + _spared(goal, briefing) if alarm and front.our_towers <= 2 else free
        member = _taker(front, depth, alarm, able, briefing)
        if member is None:
            continue
        if member in free:
            free.remove(member)
        member.jungles = False
        briefing.order(member, OrderKind.LANE, FOREVER, "nearest to its wave", lane=lane)
        if alarm:
            _meet(member, front, briefing)
    for member in briefing.crew:
        hero = briefing.world.ally(member.id)
        if (
            hero is not None
            and member.obeys
            and (member in free or briefing.has_any(member, _ERRANDS))
        ):
            # Whoever is left over, or will be, falls back on the lane that it is in.
            lane = briefing.rules.nearest_lane(hero, FOREVER)
            at_home = hero.within(BASE_RADIUS, briefing.rules.home)
            member.jungles = True
            lane = len(fronts) // 2 if at_home else lane
            briefing.order(member, OrderKind.LANE, FOREVER, "between camps", lane=lane)


def _spared(goal: Goal | None, briefing: Briefing) -> list[Teammate]:
    """Those who can be called off it for a tower past the first."""
    if goal is None or goal.wins_in <= briefing.params.spread.finishing:
        return []
    return goal.party


def _meeting(front: LaneFront) -> float:
    """How far along the lane there is something to do."""
    guard = front.our_structure
    held = 0.0 if guard is None or guard.lane != front.path.index else guard.progress
    return min(front.their_wave, max(front.our_wave, held))


def _is_played(front: LaneFront, kinds: list[OrderKind], briefing: Briefing) -> bool:
    """By a person, or by a bot under an order of those kinds."""
    for member in briefing.crew:
        if member.post == front.path.index:
            return True
        for kind in kinds:
            if briefing.order_in(front.path.index, member, kind) is not None:
                return True
    return False


def _is_alarming(front: LaneFront, briefing: Briefing) -> bool:
    """Whether a wave that ours cannot hold is at a tower."""
    spread = briefing.params.spread
    guard = front.our_structure
    if guard is None or front.their_wave == FOREVER:
        return False
    wave = front.path.at(front.their_wave)
    # The deeper the tower, the sooner someone must set off for it.
    if not guard.within(spread.alarm * (spread.inner if front.our_towers <= 2 else 1.0), wave):
        return False
    more = 0
    fire = 0.0
    for minion in briefing.world.their_minions + briefing.world.our_minions:
        if minion.within(WAVE_CONTACT, wave):
            more += -1 if minion.ours else 1
            fire += 0.0 if minion.ours else minion.damage * minion.attack_speed
    # A tower that is nearly down falls to any wave.
    return more >= spread.minions or guard.total_hp() < fire * spread.frail


def _taker(
    front: LaneFront, depth: float, alarm: bool, able: list[Teammate], briefing: Briefing
) -> Teammate | None:
    spread = briefing.params.spread
    place = front.path.at(_meeting(front))
    best: Teammate | None = None
    least: float = FOREVER if alarm else spread.trip
    for member in able:
        order = briefing.order_in(front.path.index, member, OrderKind.LANE)
        has_it = order is not None and not member.jungles
        trip = _trip(member, place, briefing)
        weight = 0.5 if alarm else 1.0
        trip += weight * spread.support if member.role is Role.SUPPORT else 0.0
        trip -= weight * spread.loyalty if has_it else 0.0
        # One who has a lane sees its wave into their half, and on as far as it dares.
        if trip < least and (depth <= spread.deep or has_it):
            best, least = member, trip
    return best


def _trip(member: Teammate, place: Vec2, briefing: Briefing) -> float:
    hero = briefing.world.ally(member.id)
    if hero is None:
        return FOREVER
    if not member.leaving:
        return briefing.trip(hero, place)
    home = briefing.rules.home
    return briefing.trip(hero, home) + home.distance(place) / max(hero.speed, 1.0)


def _meet(member: Teammate, front: LaneFront, briefing: Briefing) -> None:
    params = briefing.params
    briefing.order(
        member,
        OrderKind.COVER,
        params.cover.lasts,
        "their wave is at our tower",
        place=front.our_structure,
        radius=params.cover.radius,
        lane=front.path.index,
        changes=briefing.hurry(),
    )
