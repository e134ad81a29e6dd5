"""Events that a game does not send, worked out from two observations in a row."""

# mypyc: compile

from typing import Final

from gankai.describe.moment import Moment, gap
from gankai.describe.survey import STRUCTURES
from gankai.game import (
    NOBODY,
    UNKNOWN_ID,
    CommandKind,
    Event,
    EventKind,
    Kind,
    StatusKind,
    Team,
    Unit,
    known,
)

_DEATH: Final = EventKind.DEATH
_STORED_TO: Final = 0.002
"""Seconds to which a replay rounds a moment."""
_LONGEST_REACH: Final = 3.0
"""Seconds of walking. No attack or skill is looked for from farther away."""
_EXPLAINED: Final = 0.4
"""The share of a loss of health that attacks must leave unexplained, for a skill to be blamed."""
_LEAP: Final = 0.03
"""The share of its health that a hero must gain in one step, for that to be a heal."""
_FIGHTERS: Final = (Kind.HERO, Kind.MINION, Kind.MONSTER, Kind.SUMMON, *STRUCTURES)


def add_missing_events(moment: Moment) -> None:
    """Fills in the moment's casts, hits and heals where the game sends none, and its dead."""
    survey = moment.survey
    moment.dead = _dead(moment)
    has_lost_any = len(moment.before) + len(moment.arrived) > len(moment.units)
    moment.taken = [
        was
        for id in (moment.before.keys() - moment.units.keys() if has_lost_any else ())
        if (was := moment.before[id]).kind is Kind.PICKUP
        if any(gap(was, hero) <= moment.pace for _, hero in moment.heroes)
    ]
    if not survey.sends_casts:
        moment.infer(EventKind.CAST, _casts(moment))
    if not survey.sends_hits:
        moment.infer(EventKind.DAMAGE, _hits(moment))
    if not survey.sends_heals:
        moment.infer(EventKind.HEAL, _heals(moment))


def _dead(moment: Moment) -> list[Unit]:
    before, units = moment.before, moment.units
    deaths = moment.happened(_DEATH)
    if moment.survey.sends_deaths and not deaths:
        return []
    ids = {event.target for event in deaths}
    if not moment.survey.sends_deaths:
        for id, was in before.items():
            if id in units:
                ids.update([id] if units[id].hp <= 0 else ())
            elif was.kind in STRUCTURES or (was.kind in _FIGHTERS and _is_watched(moment, was)):
                ids.add(id)
        earlier = moment.players_before
        ids.update(
            id for id, it in moment.players.items() if it.deaths > earlier.get(id, it).deaths
        )
    return [before[id] for id in sorted(ids) if id in before and before[id].hp > 0]


def _is_watched(moment: Moment, unit: Unit) -> bool:
    """Whether a unit that has gone cannot have just walked into the fog."""
    ours = (it for it in moment.seen.units if it.team is moment.survey.view and it.hp > 0)
    return moment.always_sees(unit) or (
        unit.kind is not Kind.HERO and any(gap(unit, it) <= 1.5 * moment.pace for it in ours)
    )


def _casts(moment: Moment) -> list[Event]:
    """An ability that was ready, and now is not, has been cast."""
    found = []
    for was, hero in moment.heroes:
        if was.hero is None or hero.hero is None or not hero.hero.abilities:
            continue
        earlier = {ability.id: ability for ability in was.hero.abilities or ()}
        for ability in hero.hero.abilities:
            old = earlier.get(ability.id)
            if old and old.rank and ability.ready_at > moment.time + _STORED_TO >= old.ready_at:
                found.append(Event(EventKind.CAST, moment.previous_time, hero.id, name=ability.id))
    return found


def _hits(moment: Moment) -> list[Event]:
    """A loss of health that only one attack explains, or one cast beside attacks of known size."""
    casts = [cast for cast in moment.happened(EventKind.CAST) if cast.source in moment.before]
    attackers: dict[int, list[Unit]] | None = None
    found = []
    for id, unit in moment.units.items():
        was = moment.before.get(id)
        if was is None or was is unit or not 0 < unit.hp + _shield(unit) < was.hp + _shield(was):
            continue
        if attackers is None:
            attackers = _attackers(moment, {cast.source for cast in casts})
        lost, struck = was.hp + _shield(was) - unit.hp - _shield(unit), attackers.get(id, [])
        reaching = [cast for cast in casts if _may_reach(moment, cast, was)]
        rest = lost - sum(one.attack_damage for one in struck) * (1 - max(0.0, was.physical_resist))
        if len(struck) == 1 and not reaching:
            found.append(Event(EventKind.DAMAGE, moment.time, struck[0].id, id, lost))
        elif len(reaching) == 1 and rest > _EXPLAINED * lost and not _burns(was):
            cast = reaching[0]
            found.append(Event(EventKind.DAMAGE, moment.time, cast.source, id, rest, cast.name))
        else:
            found.append(Event(EventKind.DAMAGE, moment.time, UNKNOWN_ID, id, lost))
    return found


def _may_reach(moment: Moment, cast: Event, unit: Unit) -> bool:
    caster = moment.before[cast.source]
    return caster.team is not unit.team and gap(caster, unit) <= _LONGEST_REACH * moment.pace


def _burns(unit: Unit) -> bool:
    return any(status.kind is StatusKind.DAMAGE_OVER_TIME for status in unit.statuses)


def _heals(moment: Moment) -> list[Event]:
    """A leap in the health of a hero that nothing hit, and that gained no level or item."""
    hit = {event.target for event in moment.hits if event.source >= 0}
    return [
        Event(EventKind.HEAL, moment.time, UNKNOWN_ID, hero.id, hero.hp - was.hp)
        for was, hero in moment.heroes
        if was.hp > 0 and hero.hp - was.hp > _LEAP * (hero.max_hp if hero.max_hp > 0 else hero.hp)
        if not hero.max_hp > was.max_hp and hero.id not in hit and gap(was, hero) < moment.pace
    ]


def _shield(unit: Unit) -> float:
    return unit.shield if unit.shield > 0 else 0.0


def _attackers(moment: Moment, casting: set[int]) -> dict[int, list[Unit]]:
    """By victim, the units that may have struck it in this step."""
    found: dict[int, list[Unit]] = {}
    for was in moment.before.values():
        if was.kind in _FIGHTERS and was.hp > 0 and was.id not in casting:
            found.setdefault(_victim(moment, was), []).append(was)
    return found


def _victim(moment: Moment, was: Unit) -> int:
    unit = moment.units.get(was.id, was)
    if known(was.strikes_at) and was.strikes_at > moment.time + _STORED_TO:
        return NOBODY
    for target in (unit.target, was.target):
        if target >= 0:
            return target
    if unit.target == NOBODY or moment.moved(was, unit):
        return NOBODY
    for command in moment.commands.get(was.id, ()):
        if command.kind is CommandKind.ATTACK:
            return command.target
    if was.team is Team.NEUTRAL or (was.kind is Kind.HERO and moment.commands.get(was.id)):
        return NOBODY
    enemies = (it for it in moment.before.values() if it.team is not was.team and it.hp > 0)
    nearest = min(enemies, key=lambda it: gap(was, it), default=None)
    return nearest.id if nearest and gap(was, nearest) <= _LONGEST_REACH * moment.pace else NOBODY
