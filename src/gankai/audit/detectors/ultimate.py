"""Dying in a team fight with the ultimate in hand."""

# mypyc: compile

from typing import final

from gankai.audit.detector import Detector, victim_of
from gankai.audit.faults import Fault
from gankai.audit.field import Death, Field
from gankai.audit.hero import Hero, Step
from gankai.audit.skills import attack_reach, instant_damage, is_hostile, life, reach, ready_skills
from gankai.audit.terrain import apart
from gankai.audit.thresholds import (
    HEALTHY,
    ULTIMATE_CHANCE,
    ULTIMATE_FIGHTERS,
    ULTIMATE_FINISH,
    ULTIMATE_FLEEING,
    ULTIMATE_READY,
)
from gankai.game.observation import Ability
from gankai.game.sheets import SkillSheet
from gankai.game.terms import INSTANT, Purpose, opponent
from gankai.game.trait_table import BLOCKS_DAMAGE, DAMAGES, HEALS, SHIELDS, STOPS_WALKING


@final
class UnusedUltimate(Detector):
    def watch(self, field: Field) -> None:
        for death in field.deaths:
            hero = victim_of(field, death)
            if hero is None or not _is_team_fight(field, hero, death):
                continue
            steps = hero.steps(death.time - ULTIMATE_READY, death.time - field.tick)
            for ability, sheet in ready_skills(field, death.unit, death.time):
                chance = _chance(field, hero, steps, ability.id) if sheet.ultimate else 0.0
                if chance >= ULTIMATE_CHANCE - INSTANT:
                    what = f"died with {field.name(ability.id)} ready, and {chance:.1f} s to use it"
                    field.flag(Fault.UNUSED_ULTIMATE, hero, steps[0].time, chance, what)
                    break


def _is_team_fight(field: Field, hero: Hero, death: Death) -> bool:
    for team in (hero.team, opponent(hero.team)):
        fighters = 0
        for other in field.around(death.unit, team, death.time - field.tick):
            if other.fought_at >= death.time - ULTIMATE_READY:
                fighters += 1
        if fighters < ULTIMATE_FIGHTERS:
            return False
    return True


def _chance(field: Field, hero: Hero, steps: list[Step], id: str) -> float:
    """For how long it could have been cast to some use. 0 unless it was ready throughout."""
    chance = 0.0
    for step in steps:
        ready = [it for it in ready_skills(field, step.unit, step.time) if it[0].id == id]
        if not ready:
            return 0.0
        ability, sheet = ready[0]
        if step.can_cast() and _is_useful(field, hero, step, ability, sheet):
            chance += field.tick
    return chance


def _is_useful(field: Field, hero: Hero, step: Step, ability: Ability, sheet: SkillSheet) -> bool:
    finishes = Purpose.FINISH in sheet.purposes
    saves = holds = False
    for effect in sheet.effects:
        row = field.traits.effect(effect)
        finishes = finishes or (row.has(DAMAGES) and effect.missing_health_ratio > 0)
        saves = saves or row.has(HEALS | SHIELDS | BLOCKS_DAMAGE)
        holds = holds or row.has(STOPS_WALKING)
    hostile = is_hostile(sheet)
    if saves and not hostile:
        return step.health < HEALTHY
    fleeing = step.health < ULTIMATE_FLEEING and step.is_walking() and not holds
    for enemy in field.around(step.unit, opponent(hero.team), step.time):
        then = enemy.at(step.time)
        # A skill that only strengthens its caster is of use with somebody to attack.
        span = reach(sheet) if hostile else attack_reach(step.unit, then.unit)
        if not then.seen or apart(step.unit, then.unit) > span:
            continue
        if instant_damage(field.traits, ability, sheet, step.unit, then.unit) >= life(then.unit):
            return True
        if not fleeing and (not finishes or then.health < ULTIMATE_FINISH):
            return True
    return False
