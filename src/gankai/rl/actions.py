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
from gankai.rl.surroundings import DIRECTIONS, STRIDE, Layout, Surroundings, mirrored

_ATTACKED: Final = ("enemy", "minion", "monster", "structure")
_AIMED_AT: Final = {
    Hits.ENEMIES: ("enemy", "minion", "monster"),
    Hits.ENEMY_HEROES: ("enemy",),
    Hits.ALLIES: ("ally",),
}
_BUSY: Final = (Activity.CASTING, Activity.DASHING)

_Key = tuple[str, str, str, int | None]
"""An `Action` as a plain tuple, which is many times quicker to make."""


class Action(NamedTuple):
    verb: str
    what: str = ""
    """An ability's slot, or an item."""
    aim: str = ""
    """`self`, a direction or a group of units."""
    slot: int | None = None

    def __str__(self) -> str:
        aim = self.aim if self.slot is None else f"{self.aim}_{self.slot}"
        return " ".join(word for word in (self.verb, self.what, aim) if word)


class Menu:
    def __init__(self, layout: Layout) -> None:
        def at_units(verb: str, what: str, groups: tuple[str, ...]) -> list[Action]:
            return [Action(verb, what, g, at) for g in groups for at in range(layout.groups[g])]

        actions = [Action("wait"), Action("stop"), Action("recall")]
        actions += [Action("move", "", direction) for direction in DIRECTIONS]
        actions += at_units("attack", "", _ATTACKED)
        for ability in layout.abilities:
            actions += [Action("cast", ability, aim) for aim in ("self", *DIRECTIONS)]
            actions += at_units("cast", ability, ("ally", *_AIMED_AT[Hits.ENEMIES]))
        actions += [Action("learn", skill) for skill in layout.skills]
        actions += [Action(verb, item) for verb in ("buy", "sell") for item in layout.items]
        self.actions: Final = actions
        self._layout: Final = layout
        self._numbers: Final[dict[_Key, int]] = {
            action: number for number, action in enumerate(actions)
        }

    def mask(self, around: Surroundings, buyers: int) -> bytearray:
        """`buyers` is how many agents may spend this hero's gold in the same step."""
        mask = bytearray(len(self.actions))
        allowed: list[_Key] = [("wait", "", "", None)]
        allowed += [*self._learning(around), *self._trading(around, buyers)]
        if around.me.hp > 0:
            allowed += [*self._standing(around), *self._casting(around)]
        for action in allowed:
            mask[self._numbers[action]] = 1
        return mask

    def command(self, around: Surroundings, number: int) -> Command | None:
        """For an action that is masked in. None is to carry on."""
        verb, what, aim, slot = self.actions[number]
        if verb == "wait":
            return None
        me, kind = around.me, CommandKind(verb)
        reach = STRIDE
        if kind is CommandKind.CAST or kind is CommandKind.LEARN:
            what = self._layout.ability_ids[me.name][self._layout.abilities.index(what)]
            reach = self._layout.game.skills[what].range
        if aim in DIRECTIONS:
            dx, dy = mirrored(me.team, *DIRECTIONS[aim])
            x, y = me.x + dx * reach, me.y + dy * reach
            return Command(kind, me.id, x=x, y=y, name=what, answers=around.time)
        target = me if aim == "self" else None if slot is None else around.units[aim][slot]
        if target is None:
            return Command(kind, me.id, name=what, answers=around.time)
        return Command(kind, me.id, target=target.id, name=what, answers=around.time)

    def _standing(self, around: Surroundings) -> Iterator[_Key]:
        yield "stop", "", "", None
        traits = self._layout.traits
        stopped = traits.active(around.me) & traits.command(CommandKind.RECALL).stopped_by
        if not stopped and around.state.activity not in _BUSY:
            yield "recall", "", "", None
        for direction in DIRECTIONS:
            yield "move", "", direction, None
        for group in _ATTACKED:
            for slot, unit in enumerate(around.units[group]):
                if unit is not None and not traits.active(unit) & BLOCKS_DAMAGE:
                    yield "attack", "", group, slot

    def _casting(self, around: Surroundings) -> Iterator[_Key]:
        layout = self._layout
        for name, id in zip(layout.abilities, layout.ability_ids[around.me.name], strict=True):
            if not can_cast(around, layout, id):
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
                for slot, unit in enumerate(around.units[group]):
                    if unit is not None:
                        yield "cast", name, group, slot

    def _learning(self, around: Surroundings) -> Iterator[_Key]:
        layout = self._layout
        if around.state.skill_points <= 0:
            return
        for name, id in zip(layout.skills, layout.ability_ids[around.me.name], strict=False):
            if id:
                levels = layout.game.skills[id].levels[around.abilities[id].rank :]
                if levels and levels[0] <= around.state.level:
                    yield "learn", name, "", None

    def _trading(self, around: Surroundings, buyers: int) -> Iterator[_Key]:
        game, state = self._layout.game, around.state
        if game.shop is None or not at_shop(around, self._layout):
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


def at_shop(around: Surroundings, layout: Layout) -> bool:
    me, game = around.me, layout.game
    if me.hp <= 0 or (game.shop is not None and game.shop.anywhere):
        return True
    for fountain in game.map.fountains:
        dx, dy = me.x - fountain.at[0], me.y - fountain.at[1]
        if fountain.team is me.team and dx * dx + dy * dy <= fountain.radius * fountain.radius:
            return True
    return False


def can_cast(around: Surroundings, layout: Layout, id: str) -> bool:
    me, ability = around.me, around.abilities.get(id)
    if ability is None or ability.rank == 0 or ability.ready_at > around.time + INSTANT:
        return False
    sheet = layout.game.skills[id]
    dashes = sheet.dash_speed > 0
    blockers = cast_blockers(id not in layout.game.heroes[me.name].skills, dashes)
    return not (
        at_rank(sheet.cost, ability.rank) > around.state.mana
        or layout.traits.active(me) & blockers != 0
        or (around.state.activity in _BUSY and (dashes or sheet.cast_time > 0))
    )


def _can_aim_at_self(sheet: SkillSheet) -> bool:
    if sheet.targeting is Targeting.UNIT:
        return sheet.hits is Hits.ALLIES
    return sheet.targeting is not Targeting.DIRECTION
