"""Losing an inner tower or the core that could have been fought for."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.hero import NEVER, HeroHistory, activity
from gankai.audit.match_state import MatchState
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
class BaseDefenceDetector(Detector):
    """Finds both the undefended base and giving up, since one loss is never both."""

    def __init__(self) -> None:
        self._besieged_at: Final[dict[int, float]] = {}
        self._hit_at: Final[dict[int, float]] = {}

    def watch(self, match: MatchState) -> None:
        for hit in match.hits:
            if is_structure(hit.target):
                id = hit.target.id
                if match.time - self._hit_at.get(id, NEVER) > SIEGE_GAP:
                    self._besieged_at[id] = match.time
                self._hit_at[id] = match.time
        for death in match.deaths:
            lost = death.unit
            tower = lost.kind is Kind.TOWER and match.towers_matter
            if (lost.kind is Kind.CORE and match.core_wins) or (
                tower and match.terrain.is_inner(lost)
            ):
                start = max(self._besieged_at.get(lost.id, match.time), match.time - SIEGE_TIME)
                if not (lost.kind is Kind.CORE and _gave_up(match, lost, start)):
                    _judge_defence(match, lost, start)


def _gave_up(match: MatchState, core: Unit, start: float) -> bool:
    if match.gold(core.team) > match.gold(opponent(core.team)):
        return False
    onlooker: HeroHistory | None = None
    longest = 0.0
    for hero in match.heroes:
        if hero.team is not core.team or not hero.is_bot:
            continue
        for hit in hero.hits_dealt(match.time - SIEGE_TIME, match.time):
            if match.within(hit.target, core, GIVE_UP_BASE):
                return False
        stood = 0.0
        for snapshot in hero.snapshots(start, match.time):
            if snapshot.health >= HEALTHY and match.within(snapshot.unit, core, GIVE_UP_BASE):
                stood += match.tick
        if hero.judged and stood > longest:
            onlooker = hero
            longest = stood
    if onlooker is None or longest < GIVE_UP_TIME:
        return False
    what = f"watched the core fall for {longest:.0f} s, and nobody struck a blow"
    match.flag(Fault.GIVES_UP, onlooker, start, longest, what)
    return True


def _judge_defence(match: MatchState, lost: Unit, start: float) -> None:
    defenders = 0
    absent: list[HeroHistory] = []
    most_spare = 0.0
    for hero in match.heroes:
        if hero.team is not lost.team:
            continue
        if _came(match, hero, lost, start):
            defenders += 1 if hero.alive else 0
        elif hero.judged and hero.alive and not _was_busy(match, hero, lost, start):
            spare = match.time - start - match.terrain.time_to(hero.at(start).unit, lost)
            if spare >= DEFEND_SPARE:
                absent.insert(0 if spare > most_spare else len(absent), hero)
                most_spare = max(most_spare, spare)
    attackers = len(match.heroes_near(lost, opponent(lost.team), match.time))
    # A tower is not worth a fight against the odds. The core is worth any.
    if absent and (lost.kind is Kind.CORE or defenders + len(absent) >= attackers):
        names = ", ".join([hero.name for hero in absent])
        place = f"{match.terrain.lane_of(lost)} {match.name(lost.name) or lost.kind.value}".strip()
        what = f"lost {place.lower()} to {attackers} heroes while {names} stayed away"
        match.flag(Fault.UNDEFENDED_BASE, absent[0], start, most_spare * len(absent), what)


def _came(match: MatchState, hero: HeroHistory, lost: Unit, start: float) -> bool:
    for snapshot in hero.snapshots(start, match.time):
        if snapshot.health > 0.0 and match.within(snapshot.unit, lost, NEAR):
            return True
    return False


def _was_busy(match: MatchState, hero: HeroHistory, lost: Unit, start: float) -> bool:
    """Whether it was dead, hurt, fighting, after a prize of its own, or on its way."""
    for snapshot in hero.snapshots(start, match.time):
        if snapshot.health < HEALTHY:
            return True
    if hero.fought_at >= start or activity(hero.unit) is Activity.RECALLING:
        return True
    for hit in hero.hits_dealt(start, match.time):
        if is_structure(hit.target) or match.terrain.is_epic_monster(hit.target):
            return True
        if hit.target.kind is Kind.MINION and _guards_base(match, hero, hit.target):
            return True
    earlier = hero.at(match.time - DEFEND_SPARE).unit
    gained = match.terrain.time_to(earlier, lost) - match.terrain.time_to(hero.unit, lost)
    return gained >= DEFEND_HURRY * DEFEND_SPARE


def _guards_base(match: MatchState, hero: HeroHistory, minion: Unit) -> bool:
    for unit in match.world.units:
        ours = is_structure(unit) and unit.team is hero.team and match.within(unit, minion, NEAR)
        if ours and (unit.kind is Kind.CORE or match.terrain.is_inner(unit)):
            return True
    return False
