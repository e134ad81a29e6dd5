"""What skills did to units in one step: hits, heals, statuses, shields and summons."""

# mypyc: compile

from collections.abc import Iterator
from typing import Final

from gankai.describe.moment import Moment
from gankai.describe.stats import READERS
from gankai.describe.tracked_cast import Change, EffectKey
from gankai.game import EffectKind, Event, EventKind, Kind, Status, StatusKind, Unit, known

DAMAGE: Final = EffectKey(EffectKind.DAMAGE)
HEAL: Final = EffectKey(EffectKind.HEAL)
SECOND_HIT: Final = EffectKey(EffectKind.DAMAGE, "second")
"""Another hit of the same skill on the same unit in the same step."""
SHIELD: Final = EffectKey(EffectKind.SHIELD)
PUSH: Final = EffectKey(EffectKind.PUSH)

_OVER_TIME: Final = {
    StatusKind.DAMAGE_OVER_TIME: EffectKey(EffectKind.DAMAGE, is_timed=True),
    StatusKind.HEAL_OVER_TIME: EffectKey(EffectKind.HEAL, is_timed=True),
}
_CONTROL: Final = {
    StatusKind.STUN: EffectKey(EffectKind.STUN),
    StatusKind.SLOW: EffectKey(EffectKind.SLOW),
    StatusKind.ROOT: EffectKey(EffectKind.ROOT),
    StatusKind.SILENCE: EffectKey(EffectKind.SILENCE),
    StatusKind.INVULNERABLE: EffectKey(EffectKind.STATUS, "invulnerable"),
}
_HASTES: Final = {"attack_speed": "attack_haste", "move_speed": "move_haste"}
_HEAL_EVENT: Final = EventKind.HEAL
_LONGEST: Final = 3600.0
_TICK: Final = 1.5
"""Times a status's rate. Anything larger that bears its name is a hit of its own."""
_SAME_END: Final = 0.02
"""Seconds by which the end of one status may differ between observations."""


def changes_in(moment: Moment) -> Iterator[Change]:
    """Those that name their source come first."""
    if named := [hit for hit in moment.hits if hit.name]:
        yield from _named_events(moment, named, DAMAGE, StatusKind.DAMAGE_OVER_TIME)
    if heals := moment.happened(_HEAL_EVENT):
        yield from _named_events(moment, heals, HEAL, StatusKind.HEAL_OVER_TIME)
    for heal in heals:
        if heal.source < 0 and not heal.name and heal.target in moment.units:
            yield Change(HEAL, moment.units[heal.target], heal.amount, 0.0)
    before = moment.before
    start = moment.previous_time
    for unit in [unit for unit in moment.seen.units if unit.statuses or unit.shield > 0]:
        was = before.get(unit.id)
        if was is None or was is unit:
            continue
        for status in unit.statuses:
            if 0 < status.until - start < _LONGEST and _is_new(status, was):
                yield from _status_change(moment, was, unit, status)
        if unit.shield > (held := was.shield if was.shield > 0 else 0.0):
            hits = moment.hits
            absorbed = sum(hit.amount for hit in hits if hit.target == unit.id)
            yield Change(SHIELD, unit, unit.shield - held + absorbed, 0.0)
    for unit in moment.arrived:
        if unit.kind is Kind.SUMMON and unit.owner in before and moment.always_sees(unit):
            key = EffectKey(EffectKind.SUMMON, moment.name(unit))
            yield Change(key, moment.units.get(unit.owner, before[unit.owner]), 1, 0.0)


def _named_events(
    moment: Moment, events: list[Event], key: EffectKey, over_time: StatusKind
) -> Iterator[Change]:
    done: set[tuple[int, int, str]] = set()
    for event in events:
        was = moment.before.get(event.target) if event.name and event.amount > 0 else None
        if was is None:
            continue
        unit = moment.units.get(was.id, was)
        for status in (*was.statuses, *unit.statuses):
            is_larger = event.amount > _TICK * status.amount * moment.step + 0.1
            if status.kind is over_time and status.name == event.name and not is_larger:
                break  # One tick of what its status tells in full.
        else:
            hit = event.source, event.target, event.name
            effect = SECOND_HIT if hit in done and key is DAMAGE else key
            done.add(hit)
            yield Change(effect, unit, event.amount, 0.0, event.name, event.source)


def _is_new(status: Status, was: Unit) -> bool:
    for old in was.statuses:
        if (
            old.kind is status.kind
            and old.name == status.name
            and status.until - old.until < _SAME_END
        ):
            return False
    return True


def _status_change(moment: Moment, was: Unit, unit: Unit, status: Status) -> Iterator[Change]:
    seconds, amount = status.until - moment.time + moment.lag, status.amount / max(1, status.stacks)
    if (key := _OVER_TIME.get(status.kind)) or (key := _CONTROL.get(status.kind)):
        yield Change(key, unit, amount, seconds, status.name)
    elif status.kind is StatusKind.BUFF:
        key = EffectKey(EffectKind.BUFF, _buffed_stat(was, unit, amount))
        yield Change(key, unit, amount, seconds, status.name)
    elif status.name:
        yield Change(EffectKey(EffectKind.STATUS, status.name), unit, amount, seconds)


def _buffed_stat(was: Unit, unit: Unit, amount: float) -> str:
    """The stat that rose by as much as the buff says, or nothing if none was shown to."""
    best, least = "", 0.4
    for stat, read in READERS.items() if known(amount) and amount else ():
        old, new = read(was), read(unit)
        if abs((new - old) / amount - 1) < 0.03:
            return stat
        # Haste multiplies the base, so it adds a smaller share to a stat that is hasted already.
        if (
            stat in _HASTES
            and old > 0
            and 0 < (share := (new - old) / old / amount) < 1.05
            and (off := abs(1 - share) / 1.5) < least
        ):
            best, least = _HASTES[stat], off
    return best
