"""Everything that one hero's leaves read and remember. Nodes hold nothing, so trees can change."""

# mypyc: compile

from random import Random
from typing import Final, final

from gankai.bots.hero.hands import Hands
from gankai.bots.hero.lapses import Lapses
from gankai.bots.hero.purse import Purse
from gankai.bots.knowledge.calls import Calls
from gankai.bots.knowledge.commitment import Commitment
from gankai.bots.knowledge.rulebook import Rulebook
from gankai.bots.knowledge.scene import Scene
from gankai.bots.knowledge.seen import Hero, Seen
from gankai.bots.knowledge.spot import Spot
from gankai.bots.knowledge.world import Front
from gankai.bots.orders import Order, OrderKind
from gankai.game.terms import FOREVER, NOBODY, known
from gankai.reasons.record import Ranking
from gankai.tree.node import Context

THROUGH: Final = 0
"""In place of a side, 1 or -1, on which to pass an enemy tower."""


@final
class Mind(Context):
    def __init__(
        self, rules: Rulebook, scene: Scene, purse: Purse, calls: Calls, random: Random
    ) -> None:
        super().__init__()
        self.rules: Final = rules
        self.hands: Final = Hands(rules, scene.me, scene.params)
        self.purse: Final = purse
        self.calls: Final = calls
        self.side: Final[float] = random.uniform(-1.0, 1.0)
        """Where across a lane it likes to stand, from -1 to 1."""
        self.lapses: Final = Lapses(random)

        # What it knows in this decision.
        self.scene = scene
        self.me = scene.me
        self.world = scene.world
        self.params = scene.params
        self.order: Order | None = None
        self.post: Spot | None = None
        """The place of its order."""
        self.lane = 0
        self.target: Hero | None = None
        self.ally: Hero | None = None
        self.prey: Seen | None = None
        """The minion, monster or structure that a leaf has picked."""
        self.rankings: list[Ranking] = []

        # What it remembers.
        self.last_target = NOBODY
        self.fighting_until = -FOREVER
        self.contact_at = -FOREVER
        """When it last had its target in reach, or started after it."""
        self.sulking_until = -FOREVER
        self.wary_until = -FOREVER
        self.enemy_near_at = -FOREVER
        self.recovering = False
        self.on_errand = False
        """Going home by choice, so that regaining health on the way is no reason to turn back."""
        self.rest_health = 0.0
        self.rest_since = FOREVER
        self.no_rest_until = -FOREVER
        self.strike_after = -FOREVER
        """When a dawdler makes its next attack."""
        self.way_round: Final = Commitment(THROUGH)
        self.swerve: Spot | None = None
        """Where it is heading to get round enemies, until `swerve_until`."""
        self.swerve_until = -FOREVER
        self.sidestep: Spot | None = None
        """Where it is stepping out of a skill, which has passed at `sidestep_until`."""
        self.sidestep_until = -FOREVER
        self.arrived = False
        """Whether it has reached its order's place, and acts alone near it."""

    def begin(self, scene: Scene, order: Order | None, lane: int) -> None:
        self.scene = scene
        self.me = scene.me
        self.world = scene.world
        self.params = scene.params
        self.now = scene.now
        if order is not self.order:
            self._take(order)
        self.lane = lane
        self.target = None
        self.ally = None
        self.prey = None
        self.hands.begin(scene.me, scene.params)
        self.lapses.renew(scene)
        if scene.params.wary.told:
            self.wary_until = self.now + scene.params.wary.hold
        if scene.me.hp <= 0:
            self.recovering = False
            self.fighting_until = -FOREVER

    def _take(self, order: Order | None) -> None:
        post = None if order is None or not known(order.x) else Spot(order.x, order.y)
        # An order that is renewed for much the same place is not travelled to again.
        if order is None or post is None or self.post is None:
            self.arrived = False
        else:
            self.arrived = self.arrived and post.within(order.radius, self.post)
        self.order = order
        self.post = post

    def leash(self) -> float:
        """How far from its post it may act alone."""
        stray: float = self.params.obey.stray
        return FOREVER if self.order is None else self.order.radius * stray

    def is_leaving(self) -> bool:
        """Whether it is out of the fight until it has been home."""
        return self.recovering and (not self.on_errand or self.hands.recalling())

    def is_ganking(self) -> bool:
        return self.order is not None and self.order.kind is OrderKind.GANK

    def front(self) -> Front:
        return self.world.fronts[self.lane]

    def at_fountain(self) -> bool:
        radius = self.rules.fountain_radius
        return radius > 0 and self.me.within(radius, self.rules.home)
