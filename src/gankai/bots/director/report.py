"""The director's state as a reason: what to draw on the map, and what to say."""

from collections.abc import Iterator

from gankai.bots.director.briefing import Briefing
from gankai.bots.director.goals import Goal
from gankai.bots.director.lanes import Lanes
from gankai.bots.director.squads import Decision, Squad
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, NOBODY, known
from gankai.reasons.record import Mark, Ranking, Reason


def report(briefing: Briefing, squads: list[Squad], lanes: Lanes, goal: Goal | None) -> Reason:
    reason = Reason(briefing.now, NOBODY, None, None, briefing.rules.team.value)
    for squad in squads:
        reason.marks += _squad_marks(squad)
        reason.notes.append(_verdict(squad, briefing))
        if squad.decision is Decision.GANK:
            ranked = sorted(squad.appeals, key=lambda entry: (-entry[1], entry[0]))
            reason.rankings.append(Ranking("gank appeal", ranked))
    reason.marks += _order_marks(briefing)
    for count in lanes.counts:
        path = briefing.rules.lanes[count.index]
        at = _point(path.at(path.length / 3), briefing)
        label = f"{path.name} crisis"
        reason.marks.append(Mark("crisis", "label", label, points=(at,), value=count.crisis))
    if lanes.grouped_on >= 0:
        aim = "defend" if lanes.defending else "attack"
        name = briefing.rules.lanes[lanes.grouped_on].name
        minutes, seconds = divmod(round(lanes.locked_until), 60)
        reason.notes.append(f"Grouped to {aim} {name}, locked until {minutes}:{seconds:02}.")
    if goal is not None:
        reason.notes.append(_plan(goal, briefing))
    return reason


def _plan(goal: Goal, briefing: Briefing) -> str:
    den = goal.den
    what = f"push {briefing.rules.lanes[goal.key].name}" if den is None else f"take the {den.name}"
    text = f"{len(goal.party)} to {what}: odds {goal.odds:.2f}, worth {goal.gain:.0f} gold."
    return f"{text} It would win in {goal.wins_in:.0f} s." if goal.wins_in < FOREVER else text


def _squad_marks(squad: Squad) -> Iterator[Mark]:
    ours = tuple(hero.id for hero in squad.ours)
    theirs = tuple(hero.id for hero in squad.theirs)
    yield Mark("squads", "group", squad.decision.value, units=ours)
    yield Mark("targets", "group", "target group", units=theirs)
    yield Mark("threat", "label", "our threat", units=ours, value=squad.our_threat)
    yield Mark("threat", "label", "their threat", units=theirs, value=squad.their_threat)


def _verdict(squad: Squad, briefing: Briefing) -> str:
    text = (
        f"{_names(squad.ours, briefing)} (threat {squad.our_threat:.0f}) against "
        f"{_names(squad.theirs, briefing)} (threat {squad.their_threat:.0f}): "
        f"{squad.decision.value}, {squad.why}."
    )
    if known(squad.odds):
        text += f" The odds are {squad.odds:.2f}."
    target = briefing.world.enemy(squad.target)
    if squad.decision is Decision.GANK and target is not None:
        text += f" Expects to deal {_names([target], briefing)} {squad.expected:.0f}."
    return text


def _order_marks(briefing: Briefing) -> Iterator[Mark]:
    for member in briefing.crew:
        member.orders.settle(briefing.now)
        order = member.orders.in_force
        if order is None or briefing.world.ally(member.id) is None:
            continue
        label = order.kind.value
        if order.target != NOBODY:
            yield Mark("orders", "line", label, units=(member.id, order.target))
        elif known(order.x):
            at = _point(Vec2(order.x, order.y), briefing)
            yield Mark("orders", "line", label, points=(at,), units=(member.id,))
        else:
            yield Mark("orders", "label", f"{label} {order.lane}".strip(), units=(member.id,))


def _names(heroes: list[HeroInfo], briefing: Briefing) -> str:
    sheets = briefing.rules.game.heroes
    ids = [hero.type.name or f"hero {hero.id}" for hero in heroes]
    return ", ".join(sheets[id].name or id if id in sheets else id for id in ids)


def _point(spot: Vec2, briefing: Briefing) -> tuple[float, float]:
    return spot.x / briefing.rules.scale, spot.y / briefing.rules.scale
