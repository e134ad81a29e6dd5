"""The search for a hero's best command in a forecast in turns.

A command is priced by what follows it. For each likely command of the enemy's, the turns after are
played for the few best plans of both teams, and we take the plan that stands up best to theirs.
"""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from gankai.bots.forecast.turns.board import TurnBoard
from gankai.bots.forecast.turns.habits import follow_plan
from gankai.bots.forecast.turns.units import TurnAction, TurnPlan, TurnUnit
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.turns.choices import attacks, casts, steps, team_plans
from gankai.bots.hero.turns.pricing import BoardPrices
from gankai.game.terms import FOREVER

_PLANS: Final = 3
"""Each side's best plans, which are played after every command."""

_BEST_REPLY: Final = 0.3
"""The weight of the enemy's best answer to our plans, where the start of each of its own has 1."""

_WORST: Final = 0.25
"""A plan is worth its mean against the other side's, moved this far towards its worst."""

_DISCOUNT: Final = 0.8
"""Each turn counts this share of the one before, since it is less sure."""


@final
class _Side:
    """One team in a search."""

    def __init__(self, heroes: list[TurnUnit], foes: list[TurnUnit]) -> None:
        self.heroes: Final = heroes
        self.plans = team_plans(heroes, foes)
        """Best first, once they have been compared."""

    def adopt(self, plans: list[TurnPlan]) -> None:
        for at, hero in enumerate(self.heroes):
            hero.plan = plans[at]

    def open_with(self, actions: list[TurnAction]) -> None:
        for at, hero in enumerate(self.heroes):
            hero.opening = actions[at]

    def keep_best(self, values: list[float]) -> None:
        ranked = sorted([(-value, at) for at, value in enumerate(values)])
        self.plans = [self.plans[at] for _, at in ranked[:_PLANS]]


@final
class TurnSearch:
    """One hero's search of a board."""

    def __init__(self, board: TurnBoard, mind: Mind) -> None:
        self._board: Final = board
        self._prices: Final = BoardPrices(board, mind)
        left = max(1.0, mind.worth.standing.time_left / mind.rules.tick)
        self._depth: Final[i64] = int(min(float(mind.params.turns.depth), left))
        board.restart()
        ours = [hero for hero in board.heroes if hero.ours]
        theirs = [hero for hero in board.heroes if not hero.ours]
        self._ours: Final = _Side(ours, theirs)
        self._theirs: Final = _Side(theirs, ours)
        self._replies: list[list[TurnAction]] = []
        self._weights: list[float] = []

    def price_commands(self, me: TurnUnit) -> list[tuple[float, TurnAction]]:
        """Each command that the hero could give, priced: its plan's own, standing, and the rest."""
        ours = self._ours
        self._compare_plans()
        self._foresee_replies()
        openings = self._openings(ours, ours.plans[0])
        planned = openings[ours.heroes.index(me)]
        ours.open_with([hero.order or openings[at] for at, hero in enumerate(ours.heroes)])
        priced: list[tuple[float, TurnAction]] = []
        for action in [planned, *self._commands(me, True)]:
            me.opening = action
            priced.append((self._against_replies(), action))
        return priced

    def _compare_plans(self) -> None:
        """Plays each of our plans against each of theirs, and keeps each side's best few."""
        ours, theirs = self._ours, self._theirs
        for hero in self._board.heroes:
            hero.opening = None
        table = self._table()
        columns = [[-row[at] for row in table] for at in range(len(theirs.plans))]
        ours.keep_best([_blend(row) for row in table])
        theirs.keep_best([_blend(column) for column in columns])

    def _foresee_replies(self) -> None:
        """Their commands: the first of each good plan, and those that best answer our plans."""
        ours, theirs = self._ours, self._theirs
        self._replies = [self._openings(theirs, plans) for plans in theirs.plans]
        self._weights = [1.0 for _ in self._replies]
        theirs.adopt(theirs.plans[0])
        theirs.open_with(self._replies[0])
        best = list(self._replies[0])
        for at, hero in enumerate(theirs.heroes):
            most = -FOREVER
            for action in [best[at], *self._commands(hero, False)]:
                hero.opening = action
                values: list[float] = []
                for plans in ours.plans:
                    ours.adopt(plans)
                    values.append(-self._play_out())
                if _blend(values) > most:
                    most, best[at] = _blend(values), action
            hero.opening = best[at]
        self._replies.append(best)
        self._weights.append(_BEST_REPLY)

    def _openings(self, side: _Side, plans: list[TurnPlan]) -> list[TurnAction]:
        """The commands with which those plans begin."""
        self._board.restart()
        side.adopt(plans)
        openings: list[TurnAction] = []
        for hero in side.heroes:
            follow_plan(self._board, hero)
            action = hero.action
            openings.append(TurnAction(action.skill, action.target, action.x, action.y))
        return openings

    def _commands(self, hero: TurnUnit, fine: bool) -> list[TurnAction]:
        board = self._board
        board.restart()
        if not hero.can_act(0.0):
            return []
        return steps(board, hero, fine) + attacks(board, hero) + casts(board, hero)

    def _against_replies(self) -> float:
        value = weights = 0.0
        for at, reply in enumerate(self._replies):
            self._theirs.open_with(reply)
            value += self._weights[at] * max([_blend(row) for row in self._table()])
            weights += self._weights[at]
        return value / weights

    def _table(self) -> list[list[float]]:
        """A row for each plan of ours, with its worth against each of theirs."""
        table: list[list[float]] = []
        for ours in self._ours.plans:
            self._ours.adopt(ours)
            row: list[float] = []
            for theirs in self._theirs.plans:
                self._theirs.adopt(theirs)
                row.append(self._play_out())
            table.append(row)
        return table

    def _play_out(self) -> float:
        board = self._board
        board.restart()
        value, weight, weights = 0.0, 1.0, 0.0
        for turn in range(self._depth):
            for hero in board.heroes:
                opening = hero.opening
                if turn == 0 and opening is not None:
                    hero.action.set(opening.skill, opening.target, opening.x, opening.y)
                elif hero.can_act(board.turn):
                    follow_plan(board, hero)
            board.play_turn()
            value += weight * self._prices.balance()
            weights += weight
            weight *= _DISCOUNT
        return value / weights


def _blend(values: list[float]) -> float:
    mean, worst = 0.0, FOREVER
    for value in values:
        mean += value / len(values)
        worst = min(worst, value)
    return _WORST * worst + (1 - _WORST) * mean
