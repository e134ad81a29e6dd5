"""Dying in a team fight with the ultimate in hand."""

# mypyc: compile

from typing import final

from gankai.audit.abilities import (
    attack_reach,
    effective_health,
    instant_damage,
    is_hostile,
    reach,
    ready_abilities,
)
from gankai.audit.detector import Detector, victim_of
from gankai.audit.faults import Fault
from gankai.audit.hero import HeroHistory, HeroSnapshot
from gankai.audit.match_state import DeathRecord, MatchState
from gankai.audit.terrain import distance_between
from gankai.audit.thresholds import (
    HEALTHY,
    ULTIMATE_CHANCE,
    ULTIMATE_FIGHTERS,
    ULTIMATE_FINISH,
    ULTIMATE_FLEEING,
    ULTIMATE_READY,
)
from gankai.game.kits.specs import SkillSpec
from gankai.game.observation import Unit
from gankai.game.observed_casts import can_affect, can_target
from gankai.game.terms import INSTANT, Purpose, Targeting, opponent
from gankai.game.trait_table import BLOCKS_DAMAGE, DAMAGES, HEALS, SHIELDS, STOPS_WALKING


@final
class UnusedUltimateDetector(Detector):
    """Flags a hero that dies in a team fight after a chance to use its ultimate."""

    def watch(self, match: MatchState) -> None:
        for death in match.deaths:
            hero = victim_of(match, death)
            if hero is None or not _is_team_fight(match, hero, death):
                continue
            snapshots = hero.snapshots(death.time - ULTIMATE_READY, death.time - match.tick)
            for spec in ready_abilities(match, death.unit, death.time):
                chance = _chance(match, hero, snapshots, spec.id) if spec.ultimate else 0.0
                if chance >= ULTIMATE_CHANCE - INSTANT:
                    what = f"died with {match.name(spec.id)} ready, and {chance:.1f} s to use it"
                    match.flag(Fault.UNUSED_ULTIMATE, hero, snapshots[0].time, chance, what)
                    break


def _is_team_fight(match: MatchState, hero: HeroHistory, death: DeathRecord) -> bool:
    for team in (hero.team, opponent(hero.team)):
        fighters = 0
        for other in match.heroes_near(death.unit, team, death.time - match.tick):
            if other.fought_at >= death.time - ULTIMATE_READY:
                fighters += 1
        if fighters < ULTIMATE_FIGHTERS:
            return False
    return True


def _chance(match: MatchState, hero: HeroHistory, snapshots: list[HeroSnapshot], id: str) -> float:
    """For how long it could have been cast to some use. 0 unless it was ready throughout."""
    chance = 0.0
    for snapshot in snapshots:
        ready = [it for it in ready_abilities(match, snapshot.unit, snapshot.time) if it.id == id]
        if not ready:
            return 0.0
        if snapshot.can_cast() and _is_useful(match, hero, snapshot, ready[0]):
            chance += match.tick
    return chance


def _is_useful(
    match: MatchState, hero: HeroHistory, snapshot: HeroSnapshot, spec: SkillSpec
) -> bool:
    finishes = Purpose.FINISH in spec.sheet.purposes
    saves = holds = False
    for effect in spec.effects:
        row = effect.traits
        finishes = finishes or (row.has(DAMAGES) and effect.missing_health_ratio > 0)
        saves = saves or row.has(HEALS | SHIELDS | BLOCKS_DAMAGE)
        holds = holds or row.has(STOPS_WALKING)
    hostile = is_hostile(spec)
    if saves and not hostile:
        return snapshot.health < HEALTHY
    fleeing = snapshot.health < ULTIMATE_FLEEING and snapshot.is_walking() and not holds
    for enemy in match.heroes_near(snapshot.unit, opponent(hero.team), snapshot.time):
        then = enemy.at(snapshot.time)
        # An ability that only strengthens its caster is of use with somebody to attack.
        span = reach(spec) if hostile else attack_reach(snapshot.unit, then.unit)
        if not then.seen or distance_between(snapshot.unit, then.unit) > span:
            continue
        if hostile and not _can_touch(match, spec, snapshot.unit, then.unit):
            continue
        if instant_damage(match, spec, snapshot.unit, then.unit) >= effective_health(then.unit):
            return True
        if not fleeing and (not finishes or then.health < ULTIMATE_FINISH):
            return True
    return False


def _can_touch(match: MatchState, spec: SkillSpec, me: Unit, enemy: Unit) -> bool:
    if spec.targeting is Targeting.UNIT:
        return can_target(match.book, match.world.units, me, spec, enemy, False)
    return can_affect(match.book, match.world.units, me, spec, enemy, False)
