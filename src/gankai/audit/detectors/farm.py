"""Taking the last hit that a person was about to take."""

# mypyc: compile

from typing import final

from gankai.audit.abilities import attack_damage, attack_reach
from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.hero import HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between
from gankai.audit.thresholds import FARM_CLAIM, FARM_LANING, NEAR
from gankai.game.observation import Unit
from gankai.game.terms import Kind


@final
class StolenFarmDetector(Detector):
    """Flags a bot that kills a minion or monster that a human ally was about to."""

    def watch(self, match: MatchState) -> None:
        for death in match.deaths:
            victim = death.unit
            thief = match.hero(death.killer)
            farm = victim.kind is Kind.MINION or victim.kind is Kind.MONSTER
            if (
                thief is None
                or not thief.judged
                or not farm
                or match.terrain.is_epic_monster(victim)
            ):
                continue
            for person in match.heroes:
                ally = person.team is thief.team and person.alive
                if ally and not person.is_bot and _was_about_to_take(match, person, victim):
                    sheet = match.description.units.get(victim.name)
                    gold = 0.0 if sheet is None else float(sheet.gold)
                    what = f"took {match.name(victim.name) or victim.kind.value} from {person.name}"
                    match.flag(Fault.STEALS_FARM, thief, match.time, gold, what)
                    break


def _was_about_to_take(match: MatchState, person: HeroHistory, victim: Unit) -> bool:
    unit = person.before.unit
    if not match.within(unit, victim, NEAR):
        return False
    for snapshot in person.snapshots(match.time - FARM_CLAIM, match.time):
        if snapshot.unit.target == victim.id:
            return True
    if distance_between(unit, victim) > attack_reach(unit, victim) or victim.hp > attack_damage(
        unit, victim
    ):
        return False
    for hit in person.hits_dealt(match.time - FARM_LANING, match.time):
        if hit.target.kind is victim.kind:
            return True
    return False
