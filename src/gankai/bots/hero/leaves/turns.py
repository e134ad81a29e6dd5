"""The leaf that plays a skirmish in a turn-based game."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.forecast.turns.board import TurnBoard
from gankai.bots.forecast.turns.skills import fits_a_turn
from gankai.bots.forecast.turns.units import NONE, TurnAction, TurnUnit
from gankai.bots.hero.casting import cast_on, is_ready
from gankai.bots.hero.leaves.shop import buy, can_trade
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.turns.search import TurnSearch
from gankai.bots.orders import GAME_PRIORITY, OrderKind
from gankai.bots.world.vec2 import Vec2
from gankai.game.description import Movement
from gankai.game.terms import NOBODY
from gankai.tree.leaf import Action
from gankai.tree.node import Status

_SHORTEST_TURN: Final = 0.5
"""Seconds. With shorter turns than this a game plays as if in real time."""

_ERRANDS: Final = [OrderKind.GO, OrderKind.CAMP, OrderKind.EPIC, OrderKind.AMBUSH, OrderKind.TAKE]
"""The orders whose point a board does not show."""

_HAVING_IT_SOONER: Final = 10.0
"""The hero-seconds that a purchase gains by being made now, and not in the next lull."""

_MISPRICED: Final = 0.1
"""At `errors.prices` of 1, a command's price is out by up to this share of a bar of health."""


@final
class LookAhead(Action[Mind]):
    about: ClassVar[str] = (
        "In a turn-based game, with an enemy hero near, plays each command out for a few turns "
        "and gives the best."
    )

    def act(self, mind: Mind) -> Status:
        if not _is_in_turns(mind) or not _fits_a_board(mind):
            return Status.FAILURE
        board = _board(mind)
        me = board.unit(mind.me.id)
        if me is None or not me.can_act(0.0):
            return Status.FAILURE
        if mind.hands.expects_follow_up():  # The shop has had its turn.
            me.order = TurnAction(NONE, NONE, me.x, me.y)
            return Status.RUNNING
        priced = TurnSearch(board, mind).price_commands(me)
        if _shops(mind, priced):
            me.order = priced[1][1]
            return Status.RUNNING
        error = _MISPRICED * mind.worth.bar(mind.me)
        ranked: list[tuple[float, int]] = []
        for at, (price, _) in enumerate(priced):
            bias = mind.human_errors.price_bias(at, mind.params) - 1
            ranked.append((priced[0][0] - price - error * bias, at))
        for loss, at in sorted(ranked):
            action = priced[at][1]
            is_given = me.order is None and _give(mind, board, me, action)
            me.order = action if is_given else me.order
            target = NOBODY if action.target == NONE else board.units[action.target].info.id
            mind.consider(_name(board, me, action), target, -loss, is_given)
        return Status.RUNNING


def _is_in_turns(mind: Mind) -> bool:
    """Whether a hero gives one command a turn, which names its goal and is carried out at once."""
    rules = mind.rules
    if not mind.hands.one_at_a_time() or rules.tick < _SHORTEST_TURN or rules.delay >= rules.tick:
        return False
    is_plain = rules.metric is None and rules.movement is not Movement.DIRECTION
    return is_plain and bool(rules.game.actions.picks_target) and mind.params.turns.depth > 0


def _fits_a_board(mind: Mind) -> bool:
    """Whether the hero is in a skirmish, and a board holds all that it might want to do there."""
    order = mind.order
    # A board needs true numbers, and with no wave to follow nothing on it draws a hero forward.
    if not mind.me.type.name or not mind.rules.has_minions:
        return False
    if order is not None and (order.priority >= GAME_PRIORITY or order.kind in _ERRANDS):
        return False
    # The director's retreat forbids fighting too, but a board judges that better than it does.
    if not mind.params.fight.enabled and (order is None or order.kind is not OrderKind.RETREAT):
        return False
    leaves = mind.recovering or mind.me.health_share() < mind.params.flee.health
    if leaves and mind.worth.healing.fountain_heals():
        return False
    for slot in mind.me.slots:
        if not slot.ability.passive and not fits_a_turn(slot.ability, mind.rules.tick):
            return False
    return bool(mind.nearby.enemies)


def _board(mind: Mind) -> TurnBoard:
    """That of an ally who has chosen in this turn, so that its command counts, or a new one."""
    forecasts = mind.worth.forecasts
    board = forecasts.board
    if board is None or board.world is not mind.world or not board.serves(mind.me):
        board = forecasts.board = TurnBoard(
            mind.me, mind.world, mind.rules, mind.nearby.damage_model, mind.front().path
        )
    board.restart()
    return board


def _shops(mind: Mind, priced: list[tuple[float, TurnAction]]) -> bool:
    """Buys, if having the item sooner is worth more than the turn of standing still."""
    lost = max([price for price, _ in priced]) - priced[1][0]
    return lost < _HAVING_IT_SOONER and can_trade(mind) and buy(mind)


def _give(mind: Mind, board: TurnBoard, me: TurnUnit, action: TurnAction) -> bool:
    if action.skill != NONE:
        # An ally may have set the board up, with its own older view of this hero's slots.
        slot = mind.me.slot(me.skills[action.skill].slot.ability.id)
        victim = board.units[action.target].info
        return slot is not None and is_ready(mind, slot) and cast_on(mind, slot, victim)
    if action.target != NONE:
        mind.hands.attack(board.units[action.target].info)
    else:
        mind.hands.move(board.in_bounds(Vec2(action.x, action.y)))
    return True


def _name(board: TurnBoard, me: TurnUnit, action: TurnAction) -> str:
    if action.skill != NONE:
        return f"cast {me.skills[action.skill].slot.ability.id}"
    if action.target != NONE:
        return "deny" if board.units[action.target].ours else "attack"
    place = Vec2(action.x, action.y)
    if place.within(1.0, me.info):
        return "stand"
    gained = board.advance(place, 1.0) - board.advance(me.info, 1.0)
    return "step aside" if abs(gained) < 1 else "step forward" if gained > 0 else "step back"
