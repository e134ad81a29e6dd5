"""The numbered actions: the command that each gives, and which the arena would accept now."""

# mypyc: compile

from collections.abc import Iterator
from typing import Final, NamedTuple

from gankai.game import (
    Activity,
    Command,
    CommandKind,
    Hits,
    SkillSheet,
    Targeting,
)
from gankai.game.sheets import at_rank
from gankai.game.terms import INSTANT
from gankai.game.trade import quote
from gankai.game.trait_table import BLOCKS_DAMAGE, cast_blockers
from gankai.rl.slots import DIRECTIONS, MOVE_DISTANCE, AgentSlots, SlotLayout, mirrored

_ATTACKED: Final = ("enemy", "minion", "monster", "structure")
_AIMED_AT: Final = {
    Hits.ENEMIES: ("enemy", "minion", "monster"),
    Hits.ENEMY_HEROES: ("enemy",),
    Hits.ALLIES: ("ally",),
}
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
            actions += at_units("cast", ability, ("ally", *_AIMED_AT[Hits.ENEMIES]))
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
            reach = self._layout.game.skills[what].range
        if aim in DIRECTIONS:
            dx, dy = mirrored(me.team, *DIRECTIONS[aim])
            x, y = me.x + dx * reach, me.y + dy * reach
            return Command(kind, me.id, x=x, y=y, name=what, answers=slots.time)
        target = me if aim == "self" else None if slot is None else slots.units[aim][slot]
        if target is None:
            return Command(kind, me.id, name=what, answers=slots.time)
        return Command(kind, me.id, target=target.id, name=what, answers=slots.time)

    def _moving_and_attacking(self, slots: AgentSlots) -> Iterator[_Key]:
        yield "stop", "", "", None
        traits = self._layout.traits
        stopped = traits.active(slots.me) & traits.command(CommandKind.RECALL).stopped_by
        recalls = self._layout.game.recall is not None
        if recalls and not stopped and slots.state.activity not in _BUSY:
            yield "recall", "", "", None
        for direction in DIRECTIONS:
            yield "move", "", direction, None
        for group in _ATTACKED:
            for slot, unit in enumerate(slots.units[group]):
                if unit is not None and not traits.active(unit) & BLOCKS_DAMAGE:
                    yield "attack", "", group, slot

    def _casting(self, slots: AgentSlots) -> Iterator[_Key]:
        layout = self._layout
        for name, id in zip(layout.abilities, layout.ability_ids[slots.me.name], strict=True):
            if not can_cast(slots, layout, id):
                continue
            sheet = layout.game.skills[id]
            if _can_aim_at_self(sheet):
                yield "cast", name, "self", None
            if sheet.targeting is Targeting.SELF:
                continue
            if sheet.targeting is not Targeting.UNIT:
                for direction in DIRECTIONS:
                    yield "cast", name, direction, None
            for group in _AIMED_AT[sheet.hits]:
                for slot, unit in enumerate(slots.units[group]):
                    if unit is not None:
                        yield "cast", name, group, slot

    def _learning(self, slots: AgentSlots) -> Iterator[_Key]:
        layout = self._layout
        if slots.state.skill_points <= 0:
            return
        for name, id in zip(layout.learnable, layout.ability_ids[slots.me.name], strict=False):
            if id:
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
    """Whether the arena would accept a cast of that ability now."""
    me, ability = slots.me, slots.abilities.get(id)
    if ability is None or ability.rank == 0 or ability.ready_at > slots.time + INSTANT:
        return False
    sheet = layout.game.skills[id]
    dashes = sheet.dash_speed > 0
    blockers = cast_blockers(id not in layout.game.heroes[me.name].skills, dashes)
    return not (
        at_rank(sheet.cost, ability.rank) > slots.state.mana
        or layout.traits.active(me) & blockers != 0
        or (slots.state.activity in _BUSY and (dashes or sheet.cast_time > 0))
    )


def _can_aim_at_self(sheet: SkillSheet) -> bool:
    if sheet.targeting is Targeting.UNIT:
        return sheet.hits is Hits.ALLIES
    return sheet.targeting is not Targeting.DIRECTION
