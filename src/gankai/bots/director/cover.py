"""Stage 4: keeps the other lanes safe while the team is grouped."""

# mypyc: compile

from gankai.bots.director.briefing import PUSH_HARD, Briefing, Teammate
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import LANE_RADIUS
from gankai.bots.world.state import LaneFront
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, Role


def cover_lanes(grouped_on: int, briefing: Briefing) -> None:
    """A siege is met in numbers. A wave gets one hero, while the team can spare it."""
    cover = briefing.params.cover
    spare = int(len(briefing.crew) * cover.share + 0.5)
    pressed = _in_lane(grouped_on, FOREVER, briefing) >= len(briefing.crew) * cover.pressed
    waves: list[tuple[float, int, LaneFront]] = []
    for front in briefing.world.fronts:
        path = front.path
        if path.index == grouped_on:
            continue
        covering = _covering(front, briefing)
        besiegers = _in_lane(path.index, path.length * cover.siege_depth, briefing)
        depth = front.their_wave / max(path.length, 1.0)
        if besiegers >= cover.besiegers:
            _meet_siege(front, besiegers + cover.extra, covering, briefing)
        elif pressed and depth > cover.urgent_depth:
            for member in covering:
                member.orders.cancel(OrderKind.COVER)
        elif front.their_minions >= cover.minions and depth <= cover.depth:
            if covering:
                _clear_wave(covering[0], front, briefing)
            else:
                waves.append((depth, path.index, front))
        spare -= len(covering)
    for _, _, front in sorted(waves)[: max(0, spare)]:
        # A support clears slowly, and is needed where the team is.
        volunteer = _volunteer(front.path.at(front.their_wave), Role.SUPPORT, briefing)
        if volunteer is not None:
            _clear_wave(volunteer, front, briefing)


def _in_lane(lane: int, progress: float, briefing: Briefing) -> int:
    """The enemy heroes in the lane who are at most so far along it from our base."""
    rules = briefing.rules
    count = 0
    for enemy in briefing.enemies_placed():
        there = rules.nearest_lane(enemy, LANE_RADIUS) == lane
        if there and rules.lanes[lane].locate(enemy)[0] <= progress:
            count += 1
    return count


def _meet_siege(
    front: LaneFront, needed: int, covering: list[Teammate], briefing: Briefing
) -> None:
    cover = briefing.params.cover
    place: Vec2 = front.path.start if front.our_structure is None else front.our_structure
    for at in range(needed):
        member = covering[at] if at < len(covering) else _volunteer(place, None, briefing)
        if member is None:
            return
        briefing.order(
            member,
            OrderKind.COVER,
            cover.lasts,
            "their heroes are deep in our half",
            place=place,
            radius=cover.radius,
            lane=front.path.index,
            changes=PUSH_HARD,
        )


def _clear_wave(member: Teammate, front: LaneFront, briefing: Briefing) -> None:
    why = "their wave is in our half"
    lasts: float = briefing.params.cover.lasts
    briefing.order(member, OrderKind.COVER, lasts, why, lane=front.path.index, changes=PUSH_HARD)


def _covering(front: LaneFront, briefing: Briefing) -> list[Teammate]:
    members: list[Teammate] = []
    for member in briefing.crew:
        if briefing.order_in(front.path.index, member, OrderKind.COVER) is not None:
            if briefing.fit(member) is not None:
                members.append(member)
            else:
                member.orders.cancel(OrderKind.COVER)
    return members


def _volunteer(place: Vec2, but: Role | None, briefing: Briefing) -> Teammate | None:
    """The nearest who covers no lane yet."""
    for trip, member in briefing.by_trip(briefing.crew, place):
        if trip < FOREVER and member.role is not but and not briefing.has(member, OrderKind.COVER):
            return member
    return None
