"""Meets enemy heroes at the first of our structures that we can reach and hold."""

# mypyc: compile

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.goals import Goal
from gankai.bots.forecast.combatants import Combatant, presence
from gankai.bots.forecast.odds import FightSide, odds_of
from gankai.bots.forecast.sieges import BackdoorProtection, SiegeEstimate, siege, structures_in_lane
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import WAVE_CONTACT
from gankai.bots.world.state import LaneFront
from gankai.bots.world.units import UnitInfo


def defend(goal: Goal | None, walls: BackdoorProtection, briefing: Briefing) -> None:
    """`goal` is what the team is after meanwhile. Its party comes back only for the base."""
    sieges: list[tuple[float, int, list[SiegeEstimate], list[Combatant]]] = []
    for front in briefing.world.fronts:
        raiders = _raiders(front, briefing)
        if raiders:
            line = structures_in_lane(briefing.world.our_structures, front.path.index)
            there = min([force.distance(line[0]) / force.speed for force in raiders])
            there = max(0.0, there - line[0].range / raiders[0].speed)
            wave = _their_wave(front, raiders, briefing) - front.path.locate(line[0])[0]
            falls = siege(line, raiders, there, wave, walls, briefing.params)
            if falls[0].felled <= briefing.params.defence.soon:
                sieges.append((falls[-1].felled, front.path.index, falls, raiders))
    free = list(briefing.crew)
    for loses_in, lane, falls, raiders in sorted(sieges):
        racing = goal is not None and goal.wins_in + briefing.params.defence.lead < loses_in
        for at, fall in enumerate(falls):
            left = len(falls) - at
            busy = goal.party if goal is not None and (racing or left > 2) else []
            able = [member for member in free if member not in busy]
            if _hold(fall, left, lane, raiders, able, free, briefing):
                break


def _their_wave(front: LaneFront, raiders: list[Combatant], briefing: Briefing) -> float:
    """Where it is seen, or else just out of sight behind them."""
    nearest = min([front.path.locate(force)[0] for force in raiders])
    return min(front.their_wave, max(nearest, front.our_wave) + WAVE_CONTACT)


def _raiders(front: LaneFront, briefing: Briefing) -> list[Combatant]:
    """The enemies who were just now in this lane, and near to its guard."""
    guard = front.our_structure
    raiders: list[Combatant] = []
    if guard is None:
        return raiders
    defence = briefing.params.defence
    # The deeper the structure, the more warning a team needs to get back to it.
    near: float = defence.near * (2.0 if front.our_towers <= 1 else 1.0)
    # Whoever has yet to get past our wave, well out from the guard, is only laning.
    wave_is_out = front.our_wave > front.path.locate(guard)[0] + defence.near
    for foe in briefing.foes:
        fresh = 0 <= foe.age <= defence.hold and foe.within(near, guard)
        there = fresh and briefing.rules.nearest_lane(foe, defence.width) == front.path.index
        if there and not (wave_is_out and front.path.locate(foe)[0] > front.our_wave):
            raiders.append(foe)
    return raiders


def _hold(
    fall: SiegeEstimate,
    left: int,
    lane: int,
    raiders: list[Combatant],
    able: list[Teammate],
    free: list[Teammate],
    briefing: Briefing,
) -> bool:
    """Takes defenders out of `free`, unless the structure is lost whatever they do.

    `left` counts it and those behind it.
    """
    params = briefing.params
    defence = params.defence
    structure = fall.structure
    theirs = FightSide()
    for foe in briefing.foes:
        theirs.add(foe, 1.0 if foe in raiders else presence(foe, structure, params))
    ours = FightSide()
    ours.fire = briefing.damage_model.sustained(structure) * float(params.odds.towers)
    party: list[tuple[float, Teammate]] = []
    odds = 0.0
    for to_foot, member in briefing.by_trip(able, structure):
        force = member.force
        called = _is_called(member, lane, briefing)
        if force is None or odds >= (defence.enough if called else defence.odds):
            continue
        trip = max(0.0, to_foot - structure.range / force.speed)
        if left > 2 and trip > defence.trip and not called:
            break
        if left == 1 or trip <= fall.felled + (defence.hold if called else 0.0):
            party.append((trip, member))
            ours.add(force, 1.0)
            odds = odds_of(ours, theirs)
    hopeless: float = params.odds.last_stand if left == 2 else defence.hopeless
    if left > 1 and odds < hopeless * _reluctance(structure, lane, briefing):
        return False
    for trip, member in party:
        free.remove(member)
        stays = _is_called(member, lane, briefing) and fall.felled <= defence.soon
        if stays or fall.felled - trip <= defence.slack:
            _send(member, fall, left, lane, trip, briefing)
    return True


def _reluctance(structure: UnitInfo, lane: int, briefing: Briefing) -> float:
    """A structure that is being held is given up late, and one given up is not soon retaken."""
    stay: float = briefing.params.defence.stay
    for member in briefing.crew:
        order = briefing.order_in(lane, member, OrderKind.DEFEND)
        if order is not None:
            return stay if (order.x, order.y) == (structure.x, structure.y) else 1 / stay
    return 1.0


def _is_called(member: Teammate, lane: int, briefing: Briefing) -> bool:
    return briefing.order_in(lane, member, OrderKind.DEFEND) is not None


def _send(
    member: Teammate, fall: SiegeEstimate, left: int, lane: int, trip: float, briefing: Briefing
) -> None:
    defence = briefing.params.defence
    briefing.order(
        member,
        OrderKind.DEFEND,
        defence.hold,
        "they are coming for our base" if left <= 2 else "they are coming for our tower",
        place=fall.structure,
        radius=defence.radius,
        lane=lane,
        changes=briefing.hurry(),
        # On the way back to the base, nothing is worth stopping for.
        urgent=left <= 2 and trip > briefing.params.odds.horizon,
    )
