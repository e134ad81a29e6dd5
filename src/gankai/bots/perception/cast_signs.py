"""Finds the few steps that can tell something about a skill's numbers."""

# mypyc: compile

from gankai.game.event import EventKind
from gankai.game.observation import Observation, Unit
from gankai.game.terms import Kind


def has_cast_signs(seen: Observation, since: float, uninformative: set[str]) -> bool:
    """Whether it shows a cast, a launch after `since`, or a hit by a skill outside that set."""
    for event in seen.events:
        if event.kind is EventKind.CAST:
            return True
        if event.kind is EventKind.DAMAGE and event.name and event.name not in uninformative:
            return True
    for shot in seen.shots:
        if shot.started_at > since and shot.team is seen.team and shot.ability:
            return True
    return False


def with_new_cooldowns(seen: Observation, before: list[Unit]) -> list[tuple[Unit, Unit]]:
    """Each of the team's heroes that may have cast something, after what it was before."""
    found: list[tuple[Unit, Unit]] = []
    for unit in seen.units:
        if unit.kind is Kind.HERO and unit.team is seen.team:
            for was in before:
                if was.id == unit.id:
                    if _has_new_cooldown(was, unit, seen.time):
                        found.append((was, unit))
                    break
    return found


def _has_new_cooldown(was: Unit, hero: Unit, now: float) -> bool:
    old = None if was.hero is None else was.hero.abilities
    new = None if hero.hero is None else hero.hero.abilities
    if old is None or new is None or old is new:
        return False
    for ability in new:
        if ability.ready_at > now:
            for earlier in old:
                if earlier.ready_at < ability.ready_at and earlier.id == ability.id:
                    return True
    return False
