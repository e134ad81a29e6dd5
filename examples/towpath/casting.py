"""What skills do. All the casts of a turn are aimed before any of them lands."""

from collections.abc import Sequence

from gankai import (
    NOBODY,
    Command,
    Effect,
    EffectKind,
    EventKind,
    Hits,
    Status,
    StatusKind,
    Targeting,
)

from .legality import can_hit
from .sheets import HEROES, SKILLS
from .state import Piece, State

SHIELDED = StatusKind.OTHER
"""The status that says when a shield ends."""
PULLS_TO = 1.0
"""A pull stops this many metres from its caster."""


def cast_all(state: State, casts: Sequence[tuple[Piece, Command]]) -> None:
    """Heals and shields land first, then what harms, and last the pulls."""
    hits: list[tuple[Piece, str, Piece]] = []
    for caster, command in casts:
        _pay_for(state, caster, command)
        hits += [(caster, command.name, unit) for unit in _units_hit(state, caster, command)]
    hits.sort(key=lambda hit: SKILLS[hit[1]].hits is not Hits.ALLIES)
    pulls: list[tuple[Piece, float, float]] = []
    for caster, name, unit in hits:
        for effect in SKILLS[name].effects:
            if effect.kind is not EffectKind.PUSH:
                _apply(state, caster, name, effect, unit)
            elif (gap := caster.distance(unit.x, unit.y)) > PULLS_TO:
                share = max(effect.amount[0], PULLS_TO - gap) / gap
                pulls.append((unit, (unit.x - caster.x) * share, (unit.y - caster.y) * share))
    for unit, dx, dy in pulls:
        unit.shift(dx, dy)


def _pay_for(state: State, caster: Piece, command: Command) -> None:
    skill, ready_at = SKILLS[command.name], list(caster.ready_at)
    ready_at[HEROES[caster.name].skills.index(command.name)] = state.turn + skill.cooldown[0]
    caster.ready_at = tuple(ready_at)
    caster.mana -= skill.cost[0]
    target = command.target if skill.targeting is Targeting.UNIT else NOBODY
    state.log(EventKind.CAST, caster.id, target, name=command.name)


def _units_hit(state: State, caster: Piece, command: Command) -> list[Piece]:
    skill = SKILLS[command.name]
    if skill.targeting is Targeting.UNIT:
        return [state.pieces[command.target]]
    if not skill.radius:
        return [caster]
    x, y = caster.x, caster.y
    if skill.targeting is Targeting.POINT:
        share = skill.range / max(skill.range, caster.distance(command.x, command.y))
        x, y = x + (command.x - x) * share, y + (command.y - y) * share
    return [
        unit
        for unit in state.pieces.values()
        if can_hit(skill, caster, unit) and unit.distance(x, y) <= skill.radius
    ]


def _apply(state: State, caster: Piece, name: str, effect: Effect, unit: Piece) -> None:
    size = sum(effect.amount) + effect.power_ratio * caster.stats.ability_power
    turns = sum(effect.duration)
    until = state.turn + turns
    match effect.kind:
        case EffectKind.DAMAGE if turns:
            unit.statuses += (Status(StatusKind.DAMAGE_OVER_TIME, until, size / turns, name),)
        case EffectKind.DAMAGE:
            state.hurt(caster, unit, size, name)
        case EffectKind.HEAL:
            healed = min(size, unit.stats.health - unit.hp)
            unit.hp += healed
            state.log(EventKind.HEAL, caster.id, unit.id, healed, name)
        case EffectKind.SHIELD:
            unit.shield += size
            unit.statuses += (Status(SHIELDED, until, size, name),)
        case EffectKind.STUN:
            unit.statuses += (Status(StatusKind.STUN, until, name=name),)
        case EffectKind.SLOW:
            unit.statuses += (Status(StatusKind.SLOW, until, size, name),)
        case _:
            raise NotImplementedError(f"{name} has an effect of the kind {effect.kind.value}")
