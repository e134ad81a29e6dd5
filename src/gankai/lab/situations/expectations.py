"""What a situation can expect of a hero, and how each thing is told in a scene."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from msgspec import field

from gankai.arena.places import Place
from gankai.bots import Bots, OrderKind
from gankai.bots.hero.fight_trees import migrate_id
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import Activity, Event, EventKind, Kind, Role, Unit, opponent
from gankai.game.schema import Data, Distance, Fraction, Seconds
from gankai.match import TeamSpec
from gankai.match.scenario import Scene
from gankai.reasons import OutlineNode
from gankai.reasons.text import active_branch


class Moment:
    """A scene between two ticks, with what it takes to judge the last one."""

    def __init__(self, scene: Scene, specs: Sequence[TeamSpec]) -> None:
        self.scene = scene
        self.specs = specs
        """Ours and theirs."""
        self.events: list[Event] = []
        self.branches: dict[int, set[str]] = {}
        """By hero, the names of the nodes that made its latest decision."""
        self.names: dict[int, list[str]] = {}
        """By unit, what it answers to. The dead are kept, since events name them."""
        self._bots = [it for it in scene.controllers.values() if isinstance(it, Bots)]
        for bots in self._bots:
            bots.listen(True)
        self._name_units()

    def step(self) -> None:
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


class Expectation(Data, frozen=True, kw_only=True, tag_field="that"):
    hero: str = ""
    """An id or a role. Left out, any hero of the side."""
    theirs: bool = False
    """Whether it is one of theirs."""
    when: Literal["once", "never", "always", "at_end"] = "once"
    start: Seconds = field(default=0.0, name="from")
    """Seconds into the situation at which the judging begins."""
    until: Seconds | None = None
    """And at which it ends. Left out, with the situation."""

    def check(self, moment: Moment) -> None:
        """Raises InputError for a name that could never come up, with its key as the place."""
        if not self.heroes(moment):
            named = [name for unit in self._side(moment) for name in moment.names[unit.id]]
            cause = f"that side has no {repr(self.hero[:60]) if self.hero else 'hero'}"
            raise InputError(Problem(cause, suggest(self.hero, named), place="hero"))

    def holds(self, moment: Moment) -> bool:
        return any(self.holds_for(hero, moment) for hero in self.heroes(moment))

    def holds_for(self, hero: Unit, moment: Moment) -> bool:
        raise NotImplementedError

    def heroes(self, moment: Moment) -> list[Unit]:
        wanted = fold(self.hero) or Kind.HERO.value
        return [unit for unit in self._side(moment) if wanted in moment.names[unit.id]]

    def detail(self) -> str:
        return ""

    def __str__(self) -> str:
        who = f"{'their' if self.theirs else 'our'} {self.hero or 'hero'}"
        that = str(self.__struct_config__.tag).replace("_", " ")
        return f"{who} {that} {self.detail()}".strip()

    def _side(self, moment: Moment) -> list[Unit]:
        scene = moment.scene
        return scene.units(Kind.HERO.value, opponent(scene.side) if self.theirs else scene.side)


class _Deed(Expectation, frozen=True, kw_only=True):
    """It takes one tick, so it can be neither always so nor so at the end."""

    when: Literal["once", "never"] = "once"
    kind: ClassVar[EventKind]

    def holds_for(self, hero: Unit, moment: Moment) -> bool:
        events = (event for event in moment.events if event.kind is self.kind)
        return any(self.shows(event, hero, moment) for event in events)

    def shows(self, event: Event, hero: Unit, moment: Moment) -> bool:
        return event.source == hero.id and fold(self.detail()) in ("", fold(event.name))


class Casts(_Deed, frozen=True, kw_only=True, tag="casts"):
    kind = EventKind.CAST
    skill: str = ""
    """Left out, any."""

    def check(self, moment: Moment) -> None:
        super().check(moment)
        game = moment.scene.description
        own = [id for hero in self.heroes(moment) for id in game.heroes[hero.name].skills]
        from_items = [id for item in game.items.values() for id in item.skills]
        _among(self.skill, [*own, *from_items], "skill", "skill of that hero")

    def detail(self) -> str:
        return self.skill


class Buys(_Deed, frozen=True, kw_only=True, tag="buys"):
    kind = EventKind.BUY
    item: str = ""
    """Left out, any."""

    def check(self, moment: Moment) -> None:
        super().check(moment)
        _among(self.item, moment.scene.description.items, "item", "item")

    def detail(self) -> str:
        return self.item


class _Blow(_Deed, frozen=True, kw_only=True):
    target: str = ""
    """An id, a role or a kind, such as `minion`. Left out, anything."""

    def check(self, moment: Moment) -> None:
        super().check(moment)
        game = moment.scene.description
        words = [*game.heroes, *game.units, *(it.value for it in (*Kind, *Role))]
        _among(self.target, words, "target", "hero, unit, role or kind")

    def shows(self, event: Event, hero: Unit, moment: Moment) -> bool:
        names = moment.names.get(event.target, ())
        return event.source == hero.id and fold(self.target) in ("", *names)

    def detail(self) -> str:
        return self.target


class Hits(_Blow, frozen=True, tag="hits"):
    kind = EventKind.DAMAGE


class Kills(_Blow, frozen=True, tag="kills"):
    kind = EventKind.DEATH


class Dies(_Deed, frozen=True, tag="dies"):
    kind = EventKind.DEATH

    def shows(self, event: Event, hero: Unit, moment: Moment) -> bool:
        return event.target == hero.id


class Recalls(Expectation, frozen=True, tag="recalls"):
    def holds_for(self, hero: Unit, moment: Moment) -> bool:
        return hero.hero is not None and hero.hero.activity is Activity.RECALLING


class IsNear(Expectation, frozen=True, kw_only=True, tag="is_near"):
    place: Place
    distance: Distance = 500.0

    def check(self, moment: Moment) -> None:
        super().check(moment)
        moment.scene.at(self.place)

    def holds_for(self, hero: Unit, moment: Moment) -> bool:
        return hero.hp > 0 and moment.scene.distance(hero, self.place) <= self.distance

    def detail(self) -> str:
        return f"the place, within {self.distance:g}"


class HasHealth(Expectation, frozen=True, kw_only=True, tag="has_health"):
    share: Fraction
    """Of its full health, at least."""

    def holds_for(self, hero: Unit, moment: Moment) -> bool:
        return hero.hp >= self.share * hero.max_hp

    def detail(self) -> str:
        return f"of {self.share:.0%} or more"


class _Thought(Expectation, frozen=True):
    """Only gankai's bots show what they think."""

    def check(self, moment: Moment) -> None:
        super().check(moment)
        spec = moment.specs[self.theirs]
        if spec.playbook is None:
            cause = f"cannot be told of {spec.text}, which has no trees and no orders"
            raise InputError(Problem(cause, "Let a profile play that side.", place="that"))


class HasOrder(_Thought, frozen=True, kw_only=True, tag="has_order"):
    order: OrderKind

    def holds_for(self, hero: Unit, moment: Moment) -> bool:
        bots = moment.scene.controllers[hero.team]
        order = bots.orders().get(hero.id) if isinstance(bots, Bots) else None
        return order is not None and order.kind is self.order

    def detail(self) -> str:
        return str(self.order.value)


class Runs(_Thought, frozen=True, kw_only=True, tag="runs"):
    branch: str
    """The name of a node, the tag of a leaf or the ID of a subtree."""

    def check(self, moment: Moment) -> None:
        super().check(moment)
        playbook, sheets = moment.specs[self.theirs].playbook, moment.scene.description.heroes
        assert playbook is not None
        trees = (playbook.tree_for(it.name, sheets[it.name].skills) for it in self.heroes(moment))
        names = _names_of(node for tree in trees for node in tree.outline.nodes)
        if fold(migrate_id(self.branch)) not in map(fold, names):
            _among(self.branch.strip() or "?", names, "branch", "node in that hero's tree")

    def holds_for(self, hero: Unit, moment: Moment) -> bool:
        active = moment.branches.get(hero.id, ())
        return fold(self.branch) in active or fold(migrate_id(self.branch)) in active

    def detail(self) -> str:
        return repr(self.branch)


AnyExpectation = Casts | Buys | Hits | Kills | Dies | Recalls | IsNear | HasHealth | HasOrder | Runs


def _names_of(nodes: Iterable[OutlineNode]) -> list[str]:
    return [name for node in nodes for name in (node.name, node.tag) if name]


def _among(name: str, known: Iterable[str], key: str, what: str) -> None:
    known = list(known)
    if fold(name) and fold(name) not in map(fold, known):
        raise InputError(Problem(f"{name[:60]!r} is no {what}", suggest(name, known), place=key))
