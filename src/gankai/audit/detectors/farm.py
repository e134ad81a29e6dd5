"""Taking the last hit that a person was about to take."""

# mypyc: compile

from typing import final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import Hero
from gankai.audit.skills import attack_damage, attack_reach
from gankai.audit.terrain import apart
from gankai.audit.thresholds import FARM_CLAIM, FARM_LANING, NEAR
from gankai.game.observation import Unit
from gankai.game.terms import Kind


@final
class StealsFarm(Detector):
    def watch(self, field: Field) -> None:
        for death in field.deaths:
            prey = death.unit
            thief = field.hero(death.killer)
            farm = prey.kind is Kind.MINION or prey.kind is Kind.MONSTER
            if thief is None or not thief.judged or not farm or field.terrain.is_epic(prey):
                continue
            for person in field.heroes:
                ally = person.team is thief.team and person.alive
                if ally and not person.is_bot and _was_about_to_take(field, person, prey):
                    sheet = field.description.units.get(prey.name)
                    gold = 0.0 if sheet is None else float(sheet.gold)
                    what = f"took {field.name(prey.name) or prey.kind.value} from {person.name}"
                    field.flag(Fault.STEALS_FARM, thief, field.time, gold, what)
                    break


def _was_about_to_take(field: Field, person: Hero, prey: Unit) -> bool:
    unit = person.before.unit
    if not field.within(unit, prey, NEAR):
        return False
    for step in person.steps(field.time - FARM_CLAIM, field.time):
        if step.unit.target == prey.id:
            return True
    if apart(unit, prey) > attack_reach(unit, prey) or prey.hp > attack_damage(unit, prey):
        return False
    for blow in person.blows_dealt(field.time - FARM_LANING, field.time):
        if blow.target.kind is prey.kind:
            return True
    return False
