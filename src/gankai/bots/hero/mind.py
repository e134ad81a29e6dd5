"""The blackboard of one hero's behaviour tree."""

# mypyc: compile

from random import Random
from typing import Final, final

from gankai.bots.forecast.recent_playouts import RecentPlayouts
from gankai.bots.forecast.surroundings import Surroundings
from gankai.bots.hero.commands import CommandIssuer
from gankai.bots.hero.human_errors import HumanErrors
from gankai.bots.hero.laning.memory import LaneMemory
from gankai.bots.hero.route_plan import RoutePlan
from gankai.bots.hero.shopper import Shopper
from gankai.bots.hero.spending.planner import PurchasePlanner
from gankai.bots.hero.waiting_spot import WaitingSpot
from gankai.bots.orders import Order, OrderKind
from gankai.bots.world.claims import CrowdControlClaims
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.hysteresis import Hysteresis
from gankai.bots.world.journey import Journey
from gankai.bots.world.state import LaneFront
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.bots.worth.worth import Worth
from gankai.game.terms import FOREVER, NOBODY, known
from gankai.reasons.record import Expectation, PricedOption, Ranking
from gankai.tree.node import Context

THROUGH: Final = 0
"""In place of a side, 1 or -1, on which to pass an enemy tower."""

_BLEEDING_SPAN: Final = 1.5
"""Seconds over which a hero's losses of health are averaged."""

_DYING_IN: Final = 3.0
"""Seconds."""


@final
class Mind(Context):
    """Everything that one hero's leaves read and remember, in bot units and match seconds.

    Nodes hold no state of their own, so a tree can be replaced in mid-match.
    """

    def __init__(
        self,
        rules: GameInfo,
        worth: Worth,
        nearby: Surroundings,
        shopper: Shopper,
        claims: CrowdControlClaims,
        laning: LaneMemory,
        random: Random,
    ) -> None:
        super().__init__()
        self.rules: Final = rules
        self.worth: Final = worth
        self.hands: Final = CommandIssuer(rules, nearby)
        self.shopper: Final = shopper
        self.claims: Final = claims
        self.help: Final = RecentPlayouts(seconds=0.9)
        """What its abilities would do for it and its allies."""
        self.laning: Final = laning
        self.side: Final[float] = random.uniform(-1.0, 1.0)
        """Where across a lane it likes to stand, from -1 to 1."""
        self.planner: Final = PurchasePlanner(rules, worth, shopper, int(abs(self.side) * 65_521))
        self.human_errors: Final = HumanErrors(random)

        # What it knows in this decision.
        self.nearby = nearby
        self.me = nearby.me
        self.world = nearby.world
        self.params = nearby.params
        self.order: Order | None = None
        self.order_point: Vec2 | None = None
        """Where its order sends it."""
        self.lane = 0
        self.target: HeroInfo | None = None
        self.ally: HeroInfo | None = None
        self.farm_target: UnitInfo | None = None
        """The minion, monster or structure that a leaf has picked."""
        self.rankings: list[Ranking] = []
        self.options: list[PricedOption] = []
        self.expectations: list[Expectation] = []
        """For a listener, as are `rankings` and `options`."""

        # What it remembers.
        self.journey: Final = Journey(nearby.me)
        self.last_target = NOBODY
        self.fighting_until = -FOREVER
        self.fleeing_until = -FOREVER
        self.gave_ground_at = -FOREVER
        """When it last walked away from enemies, for any reason."""
        self.balked_at = -FOREVER
        """When it last found its target to be under a tower."""
        self.bleeding = 0.0
        """The health that it has lately been losing each second."""
        self.waiting: Final = WaitingSpot(nearby.me, nearby.now, self.side)
        self.fled_from = 0.0
        """How far off the enemy was when the hero last ran, which is too near to go back to."""
        self.in_range_at = -FOREVER
        """When it last had its target in reach, or started after it."""
        self.no_chase_until = -FOREVER
        self.wary_until = -FOREVER
        self.enemy_near_at = -FOREVER
        self.recovering = False
        self.voluntary_trip = False
        """Whether it goes home by choice, so that healing on the way is no reason to turn back."""
        self.rest_level = 0.0
        self.rest_since = FOREVER
        self.no_rest_until = -FOREVER
        self.attack_after = -FOREVER
        """When a hero who idles between attacks (`errors.dawdles`) makes its next."""
        self.route: Final = RoutePlan(rules, nearby.me)
        self.tower_side: Final = Hysteresis(THROUGH)
        """With `classic.routes`, in place of `route`."""
        self.detour: Vec2 | None = None
        """Where it is heading to get round enemies, until `detour_until`."""
        self.detour_until = -FOREVER
        self.sidestep: Vec2 | None = None
        """Where it is stepping to dodge an ability, which has passed at `sidestep_until`."""
        self.sidestep_until = -FOREVER
        self.summons_told: dict[int, int] = {}
        """Whom each of its summons was last told to go for."""
        self.arrived = False
        """Whether it has reached its order's place, and acts alone near it."""

    def begin(self, nearby: Surroundings, order: Order | None, lane: int) -> None:
        """Starts a decision: takes in what the hero sees, and clears what leaves picked."""
        self._note_losses(self.me, nearby.me)
        self.nearby = nearby
        self.me = nearby.me
        self.world = nearby.world
        self.params = nearby.params
        self.now = nearby.now
        if order is not self.order:
            self._take(order)
        self.lane = lane
        self.target = None
        self.ally = None
        self.farm_target = None
        self.hands.begin(nearby)
        self.hands.walker.begin(nearby.me, nearby.world)
        self.human_errors.redraw(nearby)
        if nearby.params.wary.told:
            self.wary_until = self.now + nearby.params.wary.hold
        if nearby.me.hp <= 0:
            self.recovering = False
            self.fighting_until = -FOREVER

    def finish(self) -> None:
        """Ends a decision."""
        me = self.me
        victim = self.farm_target or self.target
        acted = victim is not None and me.gap(victim) <= 0 and self.hands.is_attacking()
        self.journey.update(
            me, self.now, acted or me.hp <= 0 or self.at_fountain() or me.hurt_at >= self.world.time
        )
        self.waiting.note(me, self.now, self.hands.is_attacking() or self.hands.recalling())

    def _note_losses(self, before: HeroInfo, after: HeroInfo) -> None:
        seconds = after.time - before.time
        if seconds > 0:
            rate = max(0.0, before.total_hp() - after.total_hp()) / seconds
            self.bleeding += (rate - self.bleeding) * min(1.0, seconds / _BLEEDING_SPAN)

    def is_dying(self) -> bool:
        """Whether the hero would be dead in a moment, at the rate at which it is losing health."""
        return self.bleeding * _DYING_IN > self.me.total_hp()

    def _take(self, order: Order | None) -> None:
        order_point = None if order is None or not known(order.x) else Vec2(order.x, order.y)
        # An order that is renewed for much the same place is not travelled to again.
        if order is None or order_point is None or self.order_point is None:
            self.arrived = False
        else:
            self.arrived = self.arrived and order_point.within(order.radius, self.order_point)
        self.order = order
        self.order_point = order_point

    def consider(self, action: str, target: int, price: float, chosen: bool) -> None:
        """Tells a listener of an option, with its price in hero-seconds."""
        if self.trace is not None:
            self.options.append(PricedOption(action, target, price, chosen))

    def rank(self, title: str, scores: list[tuple[int, float]]) -> None:
        """Tells a listener how units scored in a choice between them."""
        if scores:
            self.rankings.append(Ranking(title, sorted(scores, key=lambda s: (-s[1], s[0]))))

    def leash(self) -> float:
        """How many units from its order's point the hero may stray."""
        stray: float = self.params.obey.stray
        return FOREVER if self.order is None else self.order.radius * stray

    def is_leaving(self) -> bool:
        """Whether the hero is out of the fight until it has been home."""
        return self.recovering and (not self.voluntary_trip or self.hands.recalling())

    def is_ganking(self) -> bool:
        """Whether the order in force is a gank."""
        return self.order is not None and self.order.kind is OrderKind.GANK

    def front(self) -> LaneFront:
        """How things stand in the hero's lane."""
        return self.world.fronts[self.lane]

    def at_fountain(self) -> bool:
        """Whether the hero is in its own fountain."""
        radius = self.rules.fountain_radius
        return radius > 0 and self.me.within(radius, self.rules.home)
