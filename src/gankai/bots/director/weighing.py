"""What a squad should do, by the odds of the fight."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.judgement import is_sheltered
from gankai.bots.director.squads import Decision, Squad
from gankai.bots.forecast.appeal import expected_damage
from gankai.bots.forecast.combatants import Combatant
from gankai.bots.forecast.odds import odds_at
from gankai.bots.world.hysteresis import Hysteresis
from gankai.bots.world.state import core_of
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.arithmetic import total
from gankai.game.terms import FOREVER, NOBODY


class _Cause(Enum):
    """Why a squad fights, in the words of its order."""

    NONE = ""
    WINNING = "the fight is ours to win"
    ODDS = "the odds are ours"
    SURE = "a kill is sure"
    LAST_STAND = "a last stand at the core"
    BASE = "a stand at the base"


@final
class _Field:
    """How things stand for one squad."""

    def __init__(self, squad: Squad, briefing: Briefing) -> None:
        self.members: Final[list[Teammate]] = []
        self.forces: Final[list[Combatant]] = []
        self.mauled = False
        self.stance: Hysteresis[Decision] = Hysteresis(Decision.NONE)
        """That of the hero nearest to the enemy, which the others follow."""
        self.front: Vec2 = squad.ours[0]
        """Where that hero stands."""
        self.apart = FOREVER
        for hero in squad.ours:
            member = briefing.member(hero)
            if member is None or member.force is None:
                continue
            self.members.append(member)
            self.forces.append(member.force)
            self.mauled = (
                self.mauled or briefing.now - member.mauled_at < briefing.params.odds.lately
            )
            for enemy in squad.theirs:
                if hero.distance(enemy) < self.apart:
                    self.apart = hero.distance(enemy)
                    self.front = hero
                    self.stance = member.stance


def weigh(squad: Squad, briefing: Briefing) -> None:
    """Sets the squad's decision, and for a gank its target."""
    tunables = briefing.params.odds
    field = _Field(squad, briefing)
    stance = field.stance
    holding = _odds(field.front, field, briefing)
    cause = _attack(squad, field, briefing)
    squad.last_stand = cause is _Cause.LAST_STAND
    wanted, why = Decision.GANK, str(cause.value)
    if cause is _Cause.NONE:
        squad.odds = holding
        wanted, why = _keep_safe(squad, field, briefing)
    emergency = ""
    if squad.last_stand:
        emergency = why
    elif stance.choice is Decision.GANK and (squad.target == NOBODY or holding < tunables.rout):
        emergency = "the fight is over" if squad.target == NOBODY else "the fight is lost"
    elif stance.choice is Decision.NONE or (wanted is not Decision.NONE and field.mauled):
        emergency = "there is a fight"
    decision = stance.settle(wanted, briefing.now, tunables.hold, emergency)
    for member in field.members:
        member.stance.settle(decision, briefing.now, tunables.hold, "its squad has decided")
    # A team that goes by odds still says whose threat it faces.
    squad.our_threat = total([force.threat for force in field.forces])
    squad.their_threat = total(
        [briefing.damage_model.threat(it, briefing.world.time) for it in squad.theirs]
    )
    squad.decision = decision
    squad.why = why if decision is wanted else "it has only just decided"


def _odds(place: Vec2, field: _Field, briefing: Briefing) -> float:
    odds = odds_at(place, field.forces, briefing.foes, briefing.world, briefing.damage_model)
    return odds * briefing.confidence


def _attack(squad: Squad, field: _Field, briefing: Briefing) -> _Cause:
    """Picks the best target of those worth a fight, or failing that of those within reach."""
    tunables = briefing.params.odds
    now = briefing.world.time
    squad.target = NOBODY
    squad.appeals = []
    best = 0.0
    cause = _Cause.NONE
    for enemy in squad.theirs:
        if enemy.invulnerable or briefing.rules.in_their_fountain(enemy):
            continue
        expected = expected_damage(briefing.damage_model, squad.ours, enemy, now) * float(
            tunables.lands
        )
        if expected <= 0 and not _is_at_our_core(enemy, briefing):
            continue
        kills = expected * briefing.confidence / enemy.total_hp()
        odds = _odds(enemy, field, briefing)
        dives = is_sheltered(enemy, briefing)
        if dives and not _may_dive(odds, kills, briefing):
            continue
        reason = _reason_to_fight(enemy, odds, kills, field, briefing)
        appeal = briefing.damage_model.threat(enemy, now) * min(kills, float(tunables.overkill))
        squad.appeals.append((enemy.id, appeal))
        worth, best_is_worth = reason is not _Cause.NONE, cause is not _Cause.NONE
        if (worth and not best_is_worth) or (appeal > best and worth == best_is_worth):
            best, cause = appeal, reason
            squad.target = enemy.id
            squad.expected = expected
            squad.odds = odds
            squad.dives = dives
    return cause


def _may_dive(odds: float, kills: float, briefing: Briefing) -> bool:
    dive = briefing.params.dive
    return dive.enabled and odds >= dive.odds and kills >= dive.kills


def _reason_to_fight(
    enemy: HeroInfo, odds: float, kills: float, field: _Field, briefing: Briefing
) -> _Cause:
    tunables = briefing.params.odds
    if field.stance.choice is Decision.GANK or field.mauled:
        needed = field.stance.bar(Decision.GANK, tunables.answer, tunables.stay)
        if odds >= needed and kills >= tunables.stay_kills:
            return _Cause.WINNING
    if odds >= tunables.attack and kills >= tunables.kills:
        return _Cause.ODDS
    if odds >= tunables.stay and kills >= tunables.sure:
        return _Cause.SURE
    if _is_at_our_core(enemy, briefing):
        return _Cause.LAST_STAND
    for front in briefing.world.fronts if odds >= tunables.last_stand else []:
        if front.our_towers == 1 and _is_razing(enemy, front.our_structure, briefing):
            return _Cause.BASE
    return _Cause.NONE


def _is_at_our_core(enemy: HeroInfo, briefing: Briefing) -> bool:
    return _is_razing(enemy, core_of(briefing.world.our_structures), briefing)


def _is_razing(enemy: HeroInfo, structure: UnitInfo | None, briefing: Briefing) -> bool:
    if structure is None or structure.hurt_at < briefing.world.time - briefing.params.odds.lately:
        return False
    return structure.within(max(structure.range, enemy.range + structure.radius), enemy)


def _keep_safe(squad: Squad, field: _Field, briefing: Briefing) -> tuple[Decision, str]:
    tunables = briefing.params.odds
    alone = len(squad.ours) == 1 and len(squad.theirs) == 1
    if alone and squad.odds >= tunables.rout and not field.mauled:
        return Decision.NONE, "one against one"
    # A squad that is being hit and will not fight must leave, or it takes the blows for nothing.
    careful = field.stance.choice is not Decision.NONE or field.mauled
    if squad.odds >= (tunables.bold if careful else tunables.wary):
        return Decision.NONE, "no fight is worth starting"
    if field.apart < tunables.close:
        return Decision.RETREAT, "they would win, and are close"
    return Decision.WARY, "they would win"
