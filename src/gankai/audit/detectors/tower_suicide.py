"""Dying to a tower for nothing."""

# mypyc: compile

from typing import final

from gankai.audit.detector import Detector, victim_of
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.terrain import is_structure
from gankai.audit.thresholds import LAST_FIGHT, TOWER_SHARE


@final
class TowerSuicide(Detector):
    def watch(self, field: Field) -> None:
        for death in field.settled:
            hero = victim_of(field, death)
            if hero is None or field.was_traded(death):
                continue
            total = towers = 0.0
            start = death.time
            for blow in hero.blows_taken(death.time - LAST_FIGHT, death.time):
                total += blow.amount
                if blow.source is not None and is_structure(blow.source):
                    towers += blow.amount
                    start = min(start, blow.time)
            if towers > TOWER_SHARE * total:
                what = f"died with {towers / total:.0%} of the damage from a tower"
                field.flag(Fault.TOWER_SUICIDE, hero, start, hero.share(towers), what)
