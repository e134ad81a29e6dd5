"""What the director knows as it thinks: the field, and the heroes whom it can order."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.squads import Decision
from gankai.bots.forecast.combatants import Combatant
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.orders import PRIORITIES, URGENT, Order, OrderBook, OrderKind
from gankai.bots.params.resolved import Changes, Params
from gankai.bots.perception.humans import NOWHERE
from gankai.bots.world.distances import LANE_RADIUS
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.hysteresis import Hysteresis
from gankai.bots.world.ping import Ping
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, NOBODY, UNKNOWN, Role


@final
class Teammate:
    """One of our heroes, whoever plays it."""

    def __init__(self, id: int, orders: OrderBook) -> None:
        self.id: Final = id
        self.orders: Final = orders
        self.role = Role.FIGHTER
        self.home_lane = 0
        """Where it plays with no order."""
        self.obeys = True
        """False for a hero that the bots do not play."""
        self.leaving = False
        """Whether it is on its way home, too hurt to be asked for anything."""
        self.jungles = False
        self.post = NOWHERE
        """For a person, the lane or the jungle that they have chosen."""
        self.came_at = -FOREVER
        """When it last set off for a ping."""
        self.says: Ping | None = None
        """What it is to tell the team."""
        self.stance: Final = Hysteresis(Decision.NONE)
        """Kept by the hero, so that it outlasts the squad that took it."""
        self.wayward_chance = 0.0
        self.wayward = False
        """Whether it is ignoring new orders for now."""
        self.force: Combatant | None = None
        """While it lives, in a team that weighs forces."""
        self.health = 1.0
        self.mauled_at = -FOREVER
        """When it last lost much of its health at once."""


@final
class Briefing:
    def __init__(
        self,
        now: float,
        world: WorldState,
        rules: GameInfo,
        window: DamageModel,
        crew: list[Teammate],
    ) -> None:
        self.now: Final = now
        self.world: Final = world
        self.rules: Final = rules
        self.damage_model: Final = window
        self.params: Final[Params] = window.params
        self.crew: Final = crew
        """By id."""
        self.foes: list[Combatant] = []
        """Every enemy hero, in a team that weighs forces."""
        self.confidence = 1.0
        """What the director takes its odds to be, over what they are."""
        self._members: Final = {member.id: member for member in crew}
        self._detour: Final[float] = window.params.director.detour

    def member(self, hero: HeroInfo) -> Teammate | None:
        return self._members.get(hero.id)

    def fit(self, member: Teammate) -> HeroInfo | None:
        """Its hero, if that is alive, obeys, and is not leaving."""
        return self.world.ally(member.id) if member.obeys and not member.leaving else None

    def by_trip(self, members: list[Teammate], place: Vec2) -> list[tuple[float, Teammate]]:
        """Those who are fit, each with its trip: the soonest first, and equals as they came."""
        trips: list[tuple[float, Teammate]] = []
        for member in members:
            hero = self.fit(member)
            if hero is not None:
                trip = self.trip(hero, place)
                at = len(trips)
                while at > 0 and trips[at - 1][0] > trip:
                    at -= 1
                trips.insert(at, (trip, member))
        return trips

    def has(self, member: Teammate, kind: OrderKind) -> bool:
        return member.orders.of_kind(kind, self.now) is not None

    def has_any(self, member: Teammate, kinds: list[OrderKind]) -> bool:
        for kind in kinds:
            if self.has(member, kind):
                return True
        return False

    def order_in(self, lane: int, member: Teammate, kind: OrderKind) -> Order | None:
        """Its order of that kind, if that names the lane."""
        order = member.orders.of_kind(kind, self.now)
        return order if order is not None and order.lane == self.rules.lanes[lane].name else None

    def lane_of(self, member: Teammate, hero: HeroInfo) -> int:
        """The lane that a bot is playing or heading for; for anyone else, where it stands."""
        if not member.obeys or self.has(member, OrderKind.CAMP):
            return self.rules.nearest_lane(hero, LANE_RADIUS)
        member.orders.settle(self.now)
        path = self.rules.lane_named(member.orders.lane)
        return member.home_lane if path is None else path.index

    def enemies_placed(self) -> list[HeroInfo]:
        """Those in sight, and those seen lately, where they were."""
        memory: float = self.params.director.memory
        world = self.world
        return world.enemies + [hero for hero in world.missing if world.time - hero.time <= memory]

    def walk(self, hero: HeroInfo, place: Vec2) -> float:
        """Seconds on foot."""
        speed = max(hero.speed, hero.type.speed)
        return hero.distance(place) * self._detour / speed if speed > 0 else FOREVER

    def trip(self, hero: HeroInfo, place: Vec2) -> float:
        """Seconds on foot, or by way of a recall if that is quicker."""
        rules = self.rules
        speed = max(hero.speed, hero.type.speed)
        if rules.recall < 0 or rules.fountain_radius <= 0 or speed <= 0:
            return self.walk(hero, place)
        from_home = rules.home.distance(place) * self._detour / speed
        return min(self.walk(hero, place), rules.recall + from_home)

    def hurry(self) -> Changes:
        """Clear minions as fast as can be, and do not go home for little."""
        trip: float = self.params.group.trip
        return PUSH_HARD + (("lane.hurries", True), ("shop.trip", trip))

    def order(
        self,
        member: Teammate,
        kind: OrderKind,
        lasts: float,
        reason: str,
        *,
        place: Vec2 | None = None,
        radius: float = 0.0,
        lane: int = -1,
        target: int = NOBODY,
        changes: Changes = (),
        expected: float = UNKNOWN,
        urgent: bool = False,
    ) -> None:
        heeds = urgent or not member.wayward or self.has(member, kind)
        if (member.obeys and heeds) or kind is OrderKind.LANE:
            order = Order(
                kind,
                self.now + lasts,
                reason=reason,
                priority=URGENT if urgent else PRIORITIES[kind],
                x=UNKNOWN if place is None else place.x,
                y=UNKNOWN if place is None else place.y,
                radius=radius,
                target=target,
                lane="" if lane < 0 else self.rules.lanes[lane].name,
                changes=changes,
                expected=expected,
            )
            member.orders.give(order)


def centre_of(heroes: list[HeroInfo]) -> Vec2:
    x = y = 0.0
    for hero in heroes:
        x += hero.x
        y += hero.y
    return Vec2(x / len(heroes), y / len(heroes))


PUSH_HARD: Final[Changes] = (("lane.late", 0.0),)
"""Clear minions at once, and with skills."""
