"""Stage 3: plans a gank on an enemy who has strayed far from its tower."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.briefing import Briefing, Member
from gankai.bots.knowledge.forces import Force, presence
from gankai.bots.knowledge.odds import Side, odds_of
from gankai.bots.knowledge.rulebook import Rulebook
from gankai.bots.knowledge.seen import Hero
from gankai.bots.knowledge.spot import Spot
from gankai.bots.orders import PRIORITIES, OrderKind
from gankai.game.terms import FOREVER, NOBODY, Role


@final
class Ambushes:
    def __init__(self, rules: Rulebook) -> None:
        self._brush: Final = [Spot(x, y) for shape in rules.game.map.brush for x, y in shape.points]
        self._member: Member | None = None
        self._victim = NOBODY
        self._next_plan = -FOREVER

    def think(self, briefing: Briefing) -> None:
        member = self._member
        if member is None:
            if briefing.now >= self._next_plan:
                self._plan(briefing)
        elif not self._is_on(member, briefing):
            member.orders.cancel(OrderKind.AMBUSH)
            self._member = None
            self._next_plan = briefing.now + briefing.params.ambush.rest

    def _is_on(self, member: Member, briefing: Briefing) -> bool:
        if briefing.fit(member) is None or briefing.has(member, OrderKind.GANK):
            return False
        for foe in briefing.foes:
            if foe.id == self._victim and 0 <= foe.age < briefing.params.unseen.fades:
                return briefing.has(member, OrderKind.AMBUSH)
        return False

    def _plan(self, briefing: Briefing) -> None:
        ambush = briefing.params.ambush
        for victim in briefing.world.enemies:
            if not _is_exposed(victim, briefing):
                continue
            free = [member for member in briefing.crew if _is_free(member, victim, briefing)]
            trips = briefing.by_trip(free, victim)
            if trips and trips[0][0] <= ambush.walk and _pays(trips[0][2], victim, briefing):
                trip, _, member = trips[0]
                briefing.order(
                    member,
                    OrderKind.AMBUSH,
                    trip + ambush.wait,
                    "it is far from its tower",
                    place=self._hide_for(victim, briefing),
                    radius=briefing.params.hands.near_enough,
                    target=victim.id,
                )
                self._member = member
                self._victim = victim.id
                return

    def _hide_for(self, victim: Hero, briefing: Briefing) -> Spot:
        """The brush by it that is farthest from our base, to cut off its way home."""
        home = briefing.rules.home
        best: Spot = Spot(victim.x, victim.y)
        most = 0.0
        for brush in self._brush:
            if brush.within(briefing.params.ambush.brush, victim) and brush.distance(home) > most:
                best, most = brush, brush.distance(home)
        return best


def _is_exposed(victim: Hero, briefing: Briefing) -> bool:
    """Busy in a lane, where it is likely to stay, and far from its towers."""
    exposed: float = briefing.params.ambush.exposed
    for tower in briefing.world.their_structures:
        if tower.within(tower.range + exposed, victim):
            return False
    for minion in briefing.world.our_minions:
        if minion.within(briefing.params.lane.contact, victim):
            return True
    return False


def _is_free(member: Member, victim: Hero, briefing: Briefing) -> bool:
    """Out of the victim's sight, with nothing better to do, and no carry whose farm matters."""
    hero = briefing.fit(member)
    if hero is None or hero.within(briefing.params.human.notice, victim):
        return False
    if member.role is Role.MARKSMAN or hero.health_share() < briefing.params.flee.resume:
        return False
    member.orders.settle(briefing.now)
    order = member.orders.in_force
    if order is not None and order.priority > PRIORITIES[OrderKind.AMBUSH]:
        return False
    return hero.target < 0


def _pays(ambusher: Member, victim: Hero, briefing: Briefing) -> bool:
    params = briefing.params
    ours = Side()
    damage = 0.0
    for member in briefing.crew:
        force: Force | None = member.force
        if force is not None and briefing.fit(member) is not None:
            share = 1.0 if member is ambusher else presence(force, victim, params)
            ours.add(force, share)
            damage += share * briefing.window.combo(force.hero, victim, briefing.world.time)
    theirs = Side()
    for foe in briefing.foes:
        theirs.add(foe, presence(foe, victim, params))
    kills: float = damage * params.odds.lands / victim.life()
    return odds_of(ours, theirs) >= params.ambush.odds and kills >= params.ambush.kills
