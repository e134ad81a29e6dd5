"""Stage 4: keeps the other lanes clear while the team is grouped."""

# mypyc: compile

from gankai.bots.director.briefing import PUSH_HARD, Briefing, Member
from gankai.bots.knowledge.world import Front
from gankai.bots.orders import OrderKind
from gankai.game.terms import FOREVER, Role


def cover_lanes(grouped_on: int, briefing: Briefing) -> None:
    cover = briefing.params.cover
    spare = int(len(briefing.crew) * cover.share + 0.5)
    uncovered: list[tuple[float, int, Front]] = []
    for front in briefing.world.fronts:
        path = front.path
        if path.index == grouped_on:
            continue
        depth = front.their_wave / max(path.length, 1.0)
        needed: bool = front.their_minions >= cover.minions and depth <= cover.depth
        member = _covering(front, briefing)
        if member is not None:
            spare -= 1
            if needed:
                _order(member, front, briefing)
        elif needed:
            uncovered.append((depth, path.index, front))
    for _, _, front in sorted(uncovered)[: max(0, spare)]:
        member = _volunteer(front, briefing)
        if member is not None:
            _order(member, front, briefing)


def _order(member: Member, front: Front, briefing: Briefing) -> None:
    why = "their wave is in our half"
    lasts: float = briefing.params.cover.lasts
    briefing.order(member, OrderKind.COVER, lasts, why, lane=front.path.index, changes=PUSH_HARD)


def _covering(front: Front, briefing: Briefing) -> Member | None:
    for member in briefing.crew:
        order = member.orders.of_kind(OrderKind.COVER, briefing.now)
        if order is not None and order.lane == front.path.name:
            if briefing.fit(member) is not None:
                return member
            member.orders.cancel(OrderKind.COVER)
    return None


def _volunteer(front: Front, briefing: Briefing) -> Member | None:
    """The nearest who is in no fight. A support clears slowly, and is needed where the team is."""
    wave = front.path.at(front.their_wave)
    nearest: Member | None = None
    least = FOREVER
    for member in briefing.crew:
        hero = briefing.fit(member)
        if hero is None or member.role is Role.SUPPORT:
            continue
        member.orders.settle(briefing.now)
        order = member.orders.in_force
        if (
            order is not None
            and order.kind is OrderKind.GROUP
            and briefing.walk(hero, wave) < least
        ):
            least = briefing.walk(hero, wave)
            nearest = member
    return nearest
