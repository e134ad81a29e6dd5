"""Checks on the bids and parameter changes that come from users' code."""

import math
from collections.abc import Iterable
from functools import lru_cache

from gankai.bots.director.bid import WARY, Bid, Task
from gankai.bots.orders import OrderKind
from gankai.bots.params.resolved import Changes
from gankai.bots.params.settings import checked_values
from gankai.bots.world.lanes import LanePath
from gankai.bots.world.vec2 import Vec2
from gankai.errors import InputError, Problem


def checked_changes(kind: OrderKind, changes: Changes, origin: str) -> Changes:
    """The changes in the parameters' own spelling, after any that the kind of order implies."""
    implied = WARY if kind is OrderKind.WARY else ()
    return implied + tuple(checked_values(dict(changes), origin).values.items())


# A tactic repeats its changes at every update, and checking them is slow.
_remembered_changes = lru_cache(checked_changes)


def checked_bids(given: object, file: str, tactic: str) -> list[Bid]:
    """Copies of the bids that a tactic returned, since the roster edits them. Raises InputError."""
    bids: list[Bid] = []
    for bid in given if isinstance(given, Iterable) else [given]:
        if not (isinstance(bid, Bid) and math.isfinite(bid.worth) and bid.seconds >= 0):
            fix = "Return a list of Bid on every path, each with a finite worth and seconds from 0."
            raise InputError(Problem(f"bids() returned {given!r:.60}", fix, file, tactic))
        copy = Bid(bid.reason, job=bid.job, seconds=bid.seconds, worth=bid.worth, urgent=bid.urgent)
        copy.wins_in = bid.wins_in
        copy.prices.extend(bid.prices)
        for hero, task in bid.tasks.items():
            if cause := _flaw(hero, task):
                raise InputError(Problem(cause, "Mend bids().", file, tactic))
            copy.add(hero, _with_checked_changes(task, file))
        bids.append(copy)
    return bids


def _flaw(hero: object, task: object) -> str:
    if not isinstance(hero, int) or not isinstance(task, Task):
        return f"add() takes a hero's id and a Task, not {hero!r:.40} and {task!r:.40}"
    at = task.place
    sound = {
        ("kind", "an OrderKind"): isinstance(task.kind, OrderKind),
        ("place", "a unit, or a place with a finite x and y"): at is None
        or (isinstance(at, Vec2) and math.isfinite(at.x + at.y)),
        ("radius", "above 0"): isinstance(task.radius, int | float) and 0 < task.radius < math.inf,
        ("lane", "one of team.rules.lanes"): isinstance(task.lane, LanePath | None),
        ("target", "a unit's id"): isinstance(task.target, int),
        ("changes", 'pairs, such as (("flee.health", 0.5),)'): isinstance(task.changes, tuple)
        and all(isinstance(pair, tuple) and len(pair) == 2 for pair in task.changes),
    }
    for (field, what), is_sound in sound.items():
        if not is_sound:
            return f"a task's {field} must be {what}, not {getattr(task, field)!r:.40}"
    return ""


def _with_checked_changes(task: Task, file: str) -> Task:
    return Task(
        task.kind,
        place=task.place,
        radius=task.radius,
        lane=task.lane,
        target=task.target,
        changes=_remembered_changes(task.kind, task.changes, file),
        expected=task.expected,
        jungles=task.jungles,
        reason=task.reason,
    )
