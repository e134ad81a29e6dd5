"""Losing an inner tower or the core that could have been fought for."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import NEVER, Hero, activity
from gankai.audit.terrain import is_structure
from gankai.audit.thresholds import (
    DEFEND_HURRY,
    DEFEND_SPARE,
    GIVE_UP_BASE,
    GIVE_UP_TIME,
    HEALTHY,
    NEAR,
    SIEGE_GAP,
    SIEGE_TIME,
)
from gankai.game.observation import Unit
from gankai.game.terms import Activity, Kind, opponent


@final
class LostBase(Detector):
    """Finds both the undefended base and giving up, since one loss is never both."""

    def __init__(self) -> None:
        self._besieged_at: Final[dict[int, float]] = {}
        self._hit_at: Final[dict[int, float]] = {}

    def watch(self, field: Field) -> None:
        for blow in field.blows:
            if is_structure(blow.target):
                id = blow.target.id
                if field.time - self._hit_at.get(id, NEVER) > SIEGE_GAP:
                    self._besieged_at[id] = field.time
                self._hit_at[id] = field.time
        for death in field.deaths:
            lost = death.unit
            if lost.kind is Kind.CORE or (lost.kind is Kind.TOWER and field.terrain.is_inner(lost)):
                start = max(self._besieged_at.get(lost.id, field.time), field.time - SIEGE_TIME)
                if not (lost.kind is Kind.CORE and _gave_up(field, lost, start)):
                    _judge_defence(field, lost, start)


def _gave_up(field: Field, core: Unit, start: float) -> bool:
    if field.gold(core.team) > field.gold(opponent(core.team)):
        return False
    onlooker: Hero | None = None
    longest = 0.0
    for hero in field.heroes:
        if hero.team is not core.team or not hero.is_bot:
            continue
        for blow in hero.blows_dealt(field.time - SIEGE_TIME, field.time):
            if field.within(blow.target, core, GIVE_UP_BASE):
                return False
        stood = 0.0
        for step in hero.steps(start, field.time):
            if step.health >= HEALTHY and field.within(step.unit, core, GIVE_UP_BASE):
                stood += field.tick
        if hero.judged and stood > longest:
            onlooker = hero
            longest = stood
    if onlooker is None or longest < GIVE_UP_TIME:
        return False
    what = f"watched the core fall for {longest:.0f} s, and nobody struck a blow"
    field.flag(Fault.GIVES_UP, onlooker, start, longest, what)
    return True


def _judge_defence(field: Field, lost: Unit, start: float) -> None:
    defenders = 0
    absent: list[Hero] = []
    most_spare = 0.0
    for hero in field.heroes:
        if hero.team is not lost.team:
            continue
        if _came(field, hero, lost, start):
            defenders += 1 if hero.alive else 0
        elif hero.judged and hero.alive and not _was_busy(field, hero, lost, start):
            spare = field.time - start - field.terrain.time_to(hero.at(start).unit, lost)
            if spare >= DEFEND_SPARE:
                absent.insert(0 if spare > most_spare else len(absent), hero)
                most_spare = max(most_spare, spare)
    attackers = len(field.around(lost, opponent(lost.team), field.time))
    # A tower is not worth a fight against the odds. The core is worth any.
    if absent and (lost.kind is Kind.CORE or defenders + len(absent) >= attackers):
        names = ", ".join([hero.name for hero in absent])
        place = f"{field.terrain.lane_of(lost)} {field.name(lost.name) or lost.kind.value}".strip()
        what = f"lost {place.lower()} to {attackers} heroes while {names} stayed away"
        field.flag(Fault.UNDEFENDED_BASE, absent[0], start, most_spare * len(absent), what)


def _came(field: Field, hero: Hero, lost: Unit, start: float) -> bool:
    for step in hero.steps(start, field.time):
        if step.health > 0.0 and field.within(step.unit, lost, NEAR):
            return True
    return False


def _was_busy(field: Field, hero: Hero, lost: Unit, start: float) -> bool:
    """Whether it was dead, hurt, fighting, after a prize of its own, or on its way."""
    for step in hero.steps(start, field.time):
        if step.health < HEALTHY:
            return True
    if hero.fought_at >= start or activity(hero.unit) is Activity.RECALLING:
        return True
    for blow in hero.blows_dealt(start, field.time):
        if is_structure(blow.target) or field.terrain.is_epic(blow.target):
            return True
        if blow.target.kind is Kind.MINION and _guards_base(field, hero, blow.target):
            return True
    earlier = hero.at(field.time - DEFEND_SPARE).unit
    gained = field.terrain.time_to(earlier, lost) - field.terrain.time_to(hero.unit, lost)
    return gained >= DEFEND_HURRY * DEFEND_SPARE


def _guards_base(field: Field, hero: Hero, minion: Unit) -> bool:
    for unit in field.world.units:
        ours = is_structure(unit) and unit.team is hero.team and field.within(unit, minion, NEAR)
        if ours and (unit.kind is Kind.CORE or field.terrain.is_inner(unit)):
            return True
    return False
