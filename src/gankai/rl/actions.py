"""The numbered actions: the command that each gives, and which the arena would accept now."""

# mypyc: compile

from collections.abc import Iterator
from typing import Final, NamedTuple

from gankai.game import (
    Activity,
    Command,
    CommandKind,
    Targeting,
    Unit,
    known,
)
from gankai.game.kits.specs import SkillSpec
from gankai.game.observed_casts import can_afford, can_target, meets_conditions
from gankai.game.terms import INSTANT
from gankai.game.trade import quote
from gankai.game.trait_table import BLOCKS_DAMAGE, FORCED, UNTARGETABLE, cast_blockers, is_from_item
from gankai.rl.slots import DIRECTIONS, MOVE_DISTANCE, AgentSlots, SlotLayout, mirrored

_ATTACKED: Final = ("enemy", "minion", "monster", "structure")
_AIMED_AT: Final = ("ally", "enemy", "minion", "monster")
_BUSY: Final = (Activity.CASTING, Activity.DASHING)

_Key = tuple[str, str, str, int | None]
"""An `DiscreteAction` as a plain tuple, which is many times quicker to make."""


class DiscreteAction(NamedTuple):
    """One entry of the action space, such as `cast skill_0 enemy_2`."""

    verb: str
    what: str = ""
    """An ability's slot, or an item."""
    aim: str = ""
    """`self`, a direction or a group of units."""
    slot: int | None = None

    def __str__(self) -> str:
        aim = self.aim if self.slot is None else f"{self.aim}_{self.slot}"
        return " ".join(word for word in (self.verb, self.what, aim) if word)


class ActionTable:
    """The discrete action space of a game: each action's index, mask and command."""

    def __init__(self, layout: SlotLayout) -> None:
        def at_units(verb: str, what: str, groups: tuple[str, ...]) -> list[DiscreteAction]:
            return [
                DiscreteAction(verb, what, g, at) for g in groups for at in range(layout.groups[g])
            ]

        actions = [DiscreteAction("wait"), DiscreteAction("stop"), DiscreteAction("recall")]
        actions += [DiscreteAction("move", "", direction) for direction in DIRECTIONS]
        actions += at_units("attack", "", _ATTACKED)
        for ability in layout.abilities:
            actions += [DiscreteAction("cast", ability, aim) for aim in ("self", *DIRECTIONS)]
            actions += at_units("cast", ability, _AIMED_AT)
        actions += [DiscreteAction("learn", ability) for ability in layout.learnable]
        actions += [DiscreteAction(verb, item) for verb in ("buy", "sell") for item in layout.items]
        self.actions: Final = actions
        self._layout: Final = layout
        self._numbers: Final[dict[_Key, int]] = {
            action: number for number, action in enumerate(actions)
        }

    def mask(self, slots: AgentSlots, buyers: int) -> bytearray:
        """1 for each action that is allowed now. `buyers` agents may share this hero's gold."""
        mask = bytearray(len(self.actions))
        allowed: list[_Key] = [("wait", "", "", None)]
        allowed += [*self._learning(slots), *self._trading(slots, buyers)]
        if slots.me.hp > 0:
            allowed += [*self._moving_and_attacking(slots), *self._casting(slots)]
        for action in allowed:
            mask[self._numbers[action]] = 1
        return mask

    def command(self, slots: AgentSlots, number: int) -> Command | None:
        """The command for an allowed action, or None for `wait`."""
        verb, what, aim, slot = self.actions[number]
        if verb == "wait":
            return None
        me, kind = slots.me, CommandKind(verb)
        reach = MOVE_DISTANCE
        if kind is CommandKind.CAST or kind is CommandKind.LEARN:
            what = self._layout.ability_ids[me.name][self._layout.abilities.index(what)]
        ability = slots.abilities.get(what) if kind is CommandKind.CAST else None
        if ability is not None:
            what, reach = ability.id, ability.range
            if not known(reach):
                reach = self._layout.book.skill(what, max(1, ability.rank)).range
        if aim in DIRECTIONS:
            dx, dy = mirrored(me.team, *DIRECTIONS[aim])
            x, y = me.x + dx * reach, me.y + dy * reach
            return Command(kind, me.id, x=x, y=y, name=what, answers=slots.time)
        target = me if aim == "self" else None if slot is None else slots.units[aim][slot]
        if target is None:
            return Command(kind, me.id, name=what, answers=slots.time)
        return Command(kind, me.id, target=target.id, name=what, answers=slots.time)

    def _moving_and_attacking(self, slots: AgentSlots) -> Iterator[_Key]:
        traits = self._layout.traits
        if traits.active(slots.me) & FORCED:
            return
        yield "stop", "", "", None
        stopped = traits.active(slots.me) & traits.command(CommandKind.RECALL).stopped_by
        recalls = self._layout.game.recall is not None
        if recalls and not stopped and slots.state.activity not in _BUSY:
            yield "recall", "", "", None
        for direction in DIRECTIONS:
            yield "move", "", direction, None
        for group in _ATTACKED:
            for slot, unit in enumerate(slots.units[group]):
                if unit is not None and not traits.active(unit) & (BLOCKS_DAMAGE | UNTARGETABLE):
                    yield "attack", "", group, slot

    def _casting(self, slots: AgentSlots) -> Iterator[_Key]:
        layout = self._layout
        for name, id in zip(layout.abilities, layout.ability_ids[slots.me.name], strict=True):
            if not can_cast(slots, layout, id):
                continue
            ability = slots.abilities[id]
            spec = layout.book.skill(ability.id, ability.rank)
            if ability.active or spec.targeting is Targeting.SELF:
                yield "cast", name, "self", None
                continue
            if spec.targeting is Targeting.POINT or (
                spec.targeting is Targeting.UNIT and _can_aim(slots, layout, spec, slots.me)
            ):
                yield "cast", name, "self", None
            if spec.targeting is not Targeting.UNIT:
                for direction in DIRECTIONS:
                    yield "cast", name, direction, None
            for group in _AIMED_AT:
                for slot, unit in enumerate(slots.units[group]):
                    if unit is not None and _can_aim(slots, layout, spec, unit):
                        yield "cast", name, group, slot

    def _learning(self, slots: AgentSlots) -> Iterator[_Key]:
        layout = self._layout
        if slots.state.skill_points <= 0:
            return
        for name, id in zip(layout.learnable, layout.ability_ids[slots.me.name], strict=False):
            if id in slots.abilities:
                levels = layout.game.skills[id].levels[slots.abilities[id].rank :]
                if levels and levels[0] <= slots.state.level:
                    yield "learn", name, "", None

    def _trading(self, slots: AgentSlots, buyers: int) -> Iterator[_Key]:
        game, state = self._layout.game, slots.state
        if game.shop is None or not at_shop(slots, self._layout):
            return
        gold = state.gold / buyers if game.shop.shared_wallet else state.gold
        for item, sheet in game.items.items():
            price, kept = sheet.price, list(state.items)
            if sheet.parts and kept:
                price, kept = quote(item, state.items, game.items)
            if price <= gold and len(kept) < game.shop.slots:
                yield "buy", item, "", None
        for item in state.items:
            yield "sell", item, "", None


def at_shop(slots: AgentSlots, layout: SlotLayout) -> bool:
    """Whether the hero may trade: it is dead or in its fountain, or the shop works anywhere."""
    me, game = slots.me, layout.game
    if me.hp <= 0 or (game.shop is not None and game.shop.anywhere):
        return True
    for fountain in game.map.fountains:
        dx, dy = me.x - fountain.at[0], me.y - fountain.at[1]
        if fountain.team is me.team and dx * dx + dy * dy <= fountain.radius * fountain.radius:
            return True
    return False


def can_cast(slots: AgentSlots, layout: SlotLayout, id: str) -> bool:
    """Whether the arena would now accept a cast of what is in that ability's slot."""
    me, ability, book = slots.me, slots.abilities.get(id), layout.book
    if ability is None or ability.rank == 0:
        return False
    spec = book.skill(ability.id, ability.rank)
    blockers = cast_blockers(is_from_item(layout.game, me.name, id), spec.moves_caster)
    if layout.traits.active(me) & blockers != 0:
        return False
    if ability.active:
        return True
    takes_time = spec.dash_speed > 0 or spec.cast_time > 0 or spec.channel
    return (
        ability.ready_at <= slots.time + INSTANT
        and can_afford(book, me, ability, spec)
        and not (slots.state.activity in _BUSY and takes_time)
        and meets_conditions(book, slots.team.view.units, me, spec, True)
    )


def _can_aim(slots: AgentSlots, layout: SlotLayout, spec: SkillSpec, unit: Unit) -> bool:
    """An area or a line is only aimed at where the unit stands, so it needs less."""
    if spec.targeting is Targeting.UNIT:
        return can_target(layout.book, slots.team.view.units, slots.me, spec, unit, True)
    return spec.can_hit(unit.kind, unit.team is slots.me.team)
