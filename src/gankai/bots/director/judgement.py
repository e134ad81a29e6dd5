"""What a squad should do about its target group."""

# mypyc: compile

from gankai.bots.director.briefing import Briefing
from gankai.bots.director.squads import Decision, Squad
from gankai.bots.forecast.appeal import expected_damage, gank_appeal
from gankai.bots.world.units import HeroInfo, UnitInfo, any_near
from gankai.game.terms import NOBODY


def decide(
    ours: float, theirs: float, kills: float, one_on_one: bool, briefing: Briefing
) -> tuple[Decision, str]:
    """From both threats, and the most times over that the squad expects to kill any target."""
    params = briefing.params
    kill_expected: bool = kills >= params.gank.kill
    # Between two heroes, cooldowns alone swing threat by more than the margin.
    if not one_on_one and ours >= theirs * params.gank.advantage:
        return Decision.GANK, "we are the stronger"
    if one_on_one and not kill_expected:
        return Decision.NONE, "one against one"
    if theirs >= ours * params.retreat.disadvantage:
        return Decision.RETREAT, "they are the stronger"
    if kill_expected:
        return Decision.GANK, "a kill is expected"
    return Decision.FORMATION, "evenly matched"


def judge(squad: Squad, briefing: Briefing) -> None:
    world = briefing.world
    squad.our_threat = _threat(briefing, squad.ours, world.our_structures, squad.theirs)
    squad.their_threat = _threat(briefing, squad.theirs, world.their_structures, squad.ours)
    kills = pick_target(squad, briefing)
    one_on_one = len(squad.ours) == 1 and len(squad.theirs) == 1
    decision, why = decide(squad.our_threat, squad.their_threat, kills, one_on_one, briefing)
    if decision is Decision.GANK and squad.target == NOBODY:
        decision, why = Decision.NONE, "no target can be caught without a dive"
    squad.decision = decision
    squad.why = why


def pick_target(squad: Squad, briefing: Briefing) -> float:
    """Sets the squad's shared target, and returns the most times over that it kills any."""
    squad.target = NOBODY
    squad.appeals = []
    best = 0.0
    kills = 0.0
    for enemy in squad.theirs:
        if enemy.invulnerable or is_sheltered(enemy, briefing):
            continue
        expected = expected_damage(briefing.damage_model, squad.ours, enemy, briefing.world.time)
        appeal = gank_appeal(enemy, expected)
        squad.appeals.append((enemy.id, appeal))
        kills = max(kills, expected / enemy.total_hp())
        if appeal > best or (appeal == best and enemy.id < squad.target):
            best = appeal
            squad.target = enemy.id
            squad.expected = expected
    return kills


def is_sheltered(enemy: HeroInfo, briefing: Briefing) -> bool:
    """Whether it stands under one of its own towers."""
    for tower in briefing.world.their_structures:
        if tower.damage > 0 and tower.within(tower.range, enemy):
            return True
    return False


def _threat(
    briefing: Briefing, heroes: list[HeroInfo], towers: list[UnitInfo], foes: list[HeroInfo]
) -> float:
    """Of the heroes, and of their towers that have any of `foes` in range."""
    window = briefing.damage_model
    margin: float = briefing.params.squad.tower_margin
    total = 0.0
    for hero in heroes:
        total += window.threat(hero, briefing.world.time)
    for tower in towers:
        if any_near(foes, tower, tower.range + margin):
            total += window.sustained(tower)
    return total
