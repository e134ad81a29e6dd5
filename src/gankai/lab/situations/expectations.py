"""What a situation can expect of a hero, and how each expectation is tested."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from msgspec import field

from gankai.arena.landmarks import Place
from gankai.bots import Bots, OrderKind
from gankai.bots.hero.fight_trees import fighter_of, hero_key, migrate_id
from gankai.bots.hero.trees import GENERAL_FIGHT
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import Activity, Event, EventKind, Kind, Role, Unit, opponent
from gankai.game.schema import Data, Distance, Fraction, Seconds
from gankai.match import TeamSpec
from gankai.match.scenario import Scene
from gankai.reasons import OutlineNode
from gankai.reasons.text import active_branch


class SituationState:
    """A situation being played: its scene, and the last tick's events and decisions."""

    def __init__(self, scene: Scene, specs: Sequence[TeamSpec]) -> None:
        self.scene = scene
        self.specs = specs
        """Our team's spec, and then theirs."""
        self.events: list[Event] = []
        self.branches: dict[int, set[str]] = {}
        """By hero, the names of the nodes that made its latest decision."""
        self.names: dict[int, list[str]] = {}
        """By unit id, the id, role and kind that match it. The dead stay: events name them."""
        self._bots = [it for it in scene.controllers.values() if isinstance(it, Bots)]
        for bots in self._bots:
            bots.listen(True)
        self._name_units()

    def step(self) -> None:
        """Plays one tick."""
        told = len(self.scene.events)
        self.scene.step()
        self.events = self.scene.events[told:]
        self._name_units()
        for reason in (reason for bots in self._bots for reason in bots.take_reasons()):
            if reason.outline is not None and reason.trace is not None:
                active = active_branch(reason.outline, reason.trace)
                nodes = (reason.outline.nodes[index] for index in active)
                self.branches[reason.hero] = set(map(fold, _names_of(nodes)))

    def _name_units(self) -> None:
        for unit in self.scene.units():
            if unit.id not in self.names:
                self.names[unit.id] = self.scene.names(unit)


class BaseExpectation(Data, frozen=True, kw_only=True, tag_field="that"):
    """One `[[expect]]` table: something that a hero should do or be, and when."""

    hero: str = ""
    """An id or a role. Left out, any hero of the side."""
    theirs: bool = False
    """Whether it is one of theirs."""
    when: Literal["once", "never", "always", "at_end"] = "once"
    start: Seconds = field(default=0.0, name="from")
    """Seconds into the situation at which the judging begins."""
    until: Seconds | None = None
    """And at which it ends. Left out, with the situation."""

    def check(self, state: SituationState) -> None:
        """Raises InputError for a name that could never come up, with its key as the place."""
        if not self.heroes(state):
            named = [name for unit in self._side(state) for name in state.names[unit.id]]
            cause = f"that side has no {repr(self.hero[:60]) if self.hero else 'hero'}"
            raise InputError(Problem(cause, suggest(self.hero, named), place="hero"))

    def holds(self, state: SituationState) -> bool:
        """Whether it is true in this tick of any one of the heroes that it names."""
        return any(self.holds_for(hero, state) for hero in self.heroes(state))

    def holds_for(self, hero: Unit, state: SituationState) -> bool:
        """Whether it is true of this hero in this tick."""
        raise NotImplementedError

    def heroes(self, state: SituationState) -> list[Unit]:
        """The heroes that `hero` and `theirs` select."""
        wanted = fold(self.hero) or Kind.HERO.value
        return [unit for unit in self._side(state) if wanted in state.names[unit.id]]

    def detail(self) -> str:
        """The words that follow the verb in a message, such as an item's id."""
        return ""

    def __str__(self) -> str:
        who = f"{'their' if self.theirs else 'our'} {self.hero or 'hero'}"
        that = str(self.__struct_config__.tag).replace("_", " ")
        return f"{who} {that} {self.detail()}".strip()

    def _side(self, state: SituationState) -> list[Unit]:
        scene = state.scene
        return scene.units(Kind.HERO.value, opponent(scene.side) if self.theirs else scene.side)


class _EventExpectation(BaseExpectation, frozen=True, kw_only=True):
    """An event lasts one tick, so it cannot be expected `always` or `at_end`."""

    when: Literal["once", "never"] = "once"
    kind: ClassVar[EventKind]

    def holds_for(self, hero: Unit, state: SituationState) -> bool:
        events = (event for event in state.events if event.kind is self.kind)
        return any(self.matches_event(event, hero, state) for event in events)

    def matches_event(self, event: Event, hero: Unit, state: SituationState) -> bool:
        return event.source == hero.id and fold(self.detail()) in ("", fold(event.name))


class ExpectCast(_EventExpectation, frozen=True, kw_only=True, tag="casts"):
    """The hero casts an ability."""

    kind = EventKind.CAST
    skill: str = ""
    """The ability's id. Left out, any."""

    def check(self, state: SituationState) -> None:
        super().check(state)
        game = state.scene.description
        own = [id for hero in self.heroes(state) for id in game.heroes[hero.name].skills]
        from_items = [id for item in game.items.values() for id in item.skills]
        _require_known(self.skill, [*own, *from_items], "skill", "ability of that hero")

    def detail(self) -> str:
        return self.skill


class ExpectBuy(_EventExpectation, frozen=True, kw_only=True, tag="buys"):
    """The hero buys an item."""

    kind = EventKind.BUY
    item: str = ""
    """The item's id. Left out, any."""

    def check(self, state: SituationState) -> None:
        super().check(state)
        _require_known(self.item, state.scene.description.items, "item", "item")

    def detail(self) -> str:
        return self.item


class _TargetExpectation(_EventExpectation, frozen=True, kw_only=True):
    target: str = ""
    """An id, a role or a kind, such as `minion`. Left out, anything."""

    def check(self, state: SituationState) -> None:
        super().check(state)
        game = state.scene.description
        words = [*game.heroes, *game.units, *(it.value for it in (*Kind, *Role))]
        _require_known(self.target, words, "target", "hero, unit, role or kind")

    def matches_event(self, event: Event, hero: Unit, state: SituationState) -> bool:
        names = state.names.get(event.target, ())
        return event.source == hero.id and fold(self.target) in ("", *names)

    def detail(self) -> str:
        return self.target


class ExpectHit(_TargetExpectation, frozen=True, tag="hits"):
    """The hero damages a target."""

    kind = EventKind.DAMAGE


class ExpectKill(_TargetExpectation, frozen=True, tag="kills"):
    """The hero kills a target."""

    kind = EventKind.DEATH


class ExpectDeath(_EventExpectation, frozen=True, tag="dies"):
    """The hero dies."""

    kind = EventKind.DEATH

    def matches_event(self, event: Event, hero: Unit, state: SituationState) -> bool:
        return event.target == hero.id


class ExpectRecall(BaseExpectation, frozen=True, tag="recalls"):
    """The hero is recalling."""

    def holds_for(self, hero: Unit, state: SituationState) -> bool:
        return hero.hero is not None and hero.hero.activity is Activity.RECALLING


class ExpectNear(BaseExpectation, frozen=True, kw_only=True, tag="is_near"):
    """The hero is alive, and within `distance` of a place."""

    place: Place
    distance: Distance = 500.0

    def check(self, state: SituationState) -> None:
        super().check(state)
        state.scene.at(self.place)

    def holds_for(self, hero: Unit, state: SituationState) -> bool:
        return hero.hp > 0 and state.scene.distance(hero, self.place) <= self.distance

    def detail(self) -> str:
        return f"the place, within {self.distance:g}"


class ExpectHealth(BaseExpectation, frozen=True, kw_only=True, tag="has_health"):
    """The hero has at least a share of its full health."""

    share: Fraction
    """Of its full health, at least."""

    def holds_for(self, hero: Unit, state: SituationState) -> bool:
        return hero.hp >= self.share * hero.max_hp

    def detail(self) -> str:
        return f"of {self.share:.0%} or more"


class _DecisionExpectation(BaseExpectation, frozen=True):
    """Reads the bots' own decisions, so it needs a side that a profile plays."""

    def check(self, state: SituationState) -> None:
        super().check(state)
        spec = state.specs[self.theirs]
        if spec.playbook is None:
            cause = f"cannot be told of {spec.text}, which has no trees and no orders"
            raise InputError(Problem(cause, "Let a profile play that side.", place="that"))


class ExpectOrder(_DecisionExpectation, frozen=True, kw_only=True, tag="has_order"):
    """The hero has an order of that kind from its director."""

    order: OrderKind

    def holds_for(self, hero: Unit, state: SituationState) -> bool:
        bots = state.scene.controllers[hero.team]
        order = bots.orders().get(hero.id) if isinstance(bots, Bots) else None
        return order is not None and order.kind is self.order

    def detail(self) -> str:
        return str(self.order.value)


class ExpectBranch(_DecisionExpectation, frozen=True, kw_only=True, tag="runs"):
    """The hero's latest decision went through that node of its tree."""

    branch: str
    """The name of a node, the tag of a leaf or the ID of a subtree."""

    def check(self, state: SituationState) -> None:
        super().check(state)
        playbook, sheets = state.specs[self.theirs].playbook, state.scene.description.heroes
        assert playbook is not None
        trees = (
            playbook.trees(of_classic=of_classic).tree_for(it.name, sheets[it.name].skills)
            for it in self.heroes(state)
            for of_classic in (False, True)
        )
        names = _names_of(node for tree in trees for node in tree.outline.nodes)
        if fold(migrate_id(self.branch)) not in map(fold, names):
            _require_known(self.branch.strip() or "?", names, "branch", "node in that hero's tree")

    def holds_for(self, hero: Unit, state: SituationState) -> bool:
        active = state.branches.get(hero.id, ())
        # A hero with no tree of its own in play fights by the general one.
        if (
            fighter_of(migrate_id(self.branch)) == hero_key(hero.name)
            and fold(GENERAL_FIGHT) in active
        ):
            return True
        return fold(self.branch) in active or fold(migrate_id(self.branch)) in active

    def detail(self) -> str:
        return repr(self.branch)


AnyExpectation = (
    ExpectCast
    | ExpectBuy
    | ExpectHit
    | ExpectKill
    | ExpectDeath
    | ExpectRecall
    | ExpectNear
    | ExpectHealth
    | ExpectOrder
    | ExpectBranch
)


def _names_of(nodes: Iterable[OutlineNode]) -> list[str]:
    return [name for node in nodes for name in (node.name, node.tag) if name]


def _require_known(name: str, known: Iterable[str], key: str, what: str) -> None:
    known = list(known)
    if fold(name) and fold(name) not in map(fold, known):
        raise InputError(Problem(f"{name[:60]!r} is no {what}", suggest(name, known), place=key))
