"""One hero's bot: when it thinks, with what, and the record of why."""

# mypyc: compile

from random import Random
from typing import Final, final

from gankai.bots.hero.mind import Mind
from gankai.bots.hero.playbook import Playbook
from gankai.bots.hero.purse import Purse
from gankai.bots.knowledge.rulebook import Rulebook
from gankai.bots.knowledge.scene import Scene
from gankai.bots.knowledge.seen import Hero
from gankai.bots.knowledge.threat import Window
from gankai.bots.knowledge.world import World
from gankai.bots.orders import OrderBook
from gankai.bots.params.resolved import Params
from gankai.game.command import Command
from gankai.game.terms import FOREVER
from gankai.reasons.record import Reason, Trace
from gankai.tree.tree import Tree


@final
class HeroBot:
    def __init__(
        self, id: int, rules: Rulebook, params: Params, playbook: Playbook, random: Random
    ) -> None:
        self.id: Final = id
        self._rules: Final = rules
        self._playbook: Final = playbook
        self._random: Final = random
        self.orders: Final = OrderBook()
        self.params = params
        """Before any order's changes."""
        self.lane = 0
        """Where it plays unless it is ordered elsewhere."""
        self.seen_until = -FOREVER
        """The time of the newest world that it has thought about."""
        self.next_think = -FOREVER
        self.mind: Mind | None = None
        self._tree: Tree | None = None
        self._window = Window(params, rules.crit_bonus)
        self._unchanged = params
        self._changes: object = self.orders.changes
        """With `_unchanged`, what the window's parameters were made from."""

    def think(self, me: Hero, world: World, reasons: list[Reason] | None) -> list[Command]:
        now = me.time
        orders = self.orders
        orders.settle(now)
        order = orders.in_force
        if self._changes is not orders.changes or self._unchanged is not self.params:
            self._changes = orders.changes
            self._unchanged = self.params
            self._window = Window(self.params.changed(orders.changes), self._rules.crit_bonus)
        scene = Scene(me, world, self._window)
        mind = self.mind
        tree = self._tree
        if mind is None or tree is None or mind.me.type is not me.type:
            game = self._rules.game
            build = self._playbook.build_for(game, me.type.name, me.type.role, me.type.skills)
            mind = Mind(self._rules, scene, Purse(build, game), self._random.uniform(-1.0, 1.0))
            tree = self._playbook.tree_for(me.type.name, me.type.skills)
            self.mind = mind
            self._tree = tree
        path = self._rules.lane_named(orders.lane) if orders.lane else None
        mind.begin(scene, order, self.lane if path is None else path.index)
        mind.trace = None if reasons is None else Trace()
        tree.tick(mind)
        if reasons is not None:
            reason = Reason(now, self.id, tree.outline, mind.trace, self._rules.team.value)
            reason.order = "" if order is None else str(order)
            reason.rankings = mind.rankings
            mind.rankings = []
            reasons.append(reason)
        self.seen_until = world.time
        return mind.hands.finish()
