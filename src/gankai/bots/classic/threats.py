"""The base design's squads, which compare their summed threat with the enemy's."""

# mypyc: compile

from typing import Final, final

from gankai.bots.classic.formulas import (
    SquadDecision,
    gank_appeal,
    judge_threats,
)
from gankai.bots.director.context import TeamContext
from gankai.bots.director.report import report_squad
from gankai.bots.director.squads import Squad, form_squads, is_under_own_tower
from gankai.bots.director.tactic import Analyses, Analysis
from gankai.bots.forecast.appeal import expected_damage
from gankai.bots.world.units import HeroInfo, UnitInfo, any_near
from gankai.game.terms import FOREVER, INSTANT, NOBODY
from gankai.reasons.record import Reason


@final
class JudgedSquad:
    """A squad with its decision."""

    def __init__(self, squad: Squad, team: TeamContext) -> None:
        self.squad: Final = squad
        self.judged_at: Final = team.now
        world = team.world
        self.our_threat: Final = _threat(squad.ours, world.our_structures, squad.theirs, team)
        self.their_threat: Final = _threat(squad.theirs, world.their_structures, squad.ours, team)
        kills = _pick_target(squad, team)
        one_on_one = len(squad.ours) == 1 and len(squad.theirs) == 1
        self.decision, self.why = judge_threats(
            self.our_threat, self.their_threat, kills, one_on_one, team.params
        )
        if self.decision is SquadDecision.GANK and squad.target == NOBODY:
            self.decision, self.why = SquadDecision.NONE, "no target can be caught without a dive"


@final
class ThreatSquads(Analysis):
    """Forms squads every `squad.interval` seconds, but for those that are locked in a gank."""

    def __init__(self, shared: Analyses) -> None:
        self.all: list[JudgedSquad] = []
        self._next_forming = -FOREVER

    def update(self, team: TeamContext) -> None:
        now = team.now + INSTANT
        ganking = [it for it in self.all if it.decision is SquadDecision.GANK]
        locked = [it for it in ganking if _is_locked(it, team) and _follow(it.squad, team)]
        if len(locked) < len(ganking) or now >= self._next_forming:
            self._next_forming = team.now + team.params.squad.interval
            squads = form_squads(team, [it.squad for it in locked])
            self.all = locked + [JudgedSquad(squad, team) for squad in squads[len(locked) :]]

    def deciding(self, decision: SquadDecision) -> list[JudgedSquad]:
        """Those that have come to that decision."""
        return [it for it in self.all if it.decision is decision]

    def of(self, hero: int) -> JudgedSquad | None:
        """The one that a hero of ours is in, if any."""
        for judged in self.all:
            if judged.squad.has(hero):
                return judged
        return None

    def report(self, team: TeamContext, reason: Reason) -> None:
        for it in self.all:
            verdict = f"{it.decision.value}, {it.why}"
            report_squad(it.squad, it.our_threat, it.their_threat, verdict, team, reason)


def _is_locked(judged: JudgedSquad, team: TeamContext) -> bool:
    return any(bid.job is judged and bid.held_until > team.now + INSTANT for bid in team.standing)


def _follow(squad: Squad, team: TeamContext) -> bool:
    """Moves a gank on when its target is dead or has got away. False if it cannot go on."""
    world = team.world
    squad.ours = [hero for old in squad.ours for hero in world.allies if hero.id == old.id]
    squad.theirs = [hero for old in squad.theirs for hero in world.enemies if hero.id == old.id]
    target = world.enemy(squad.target)
    if target is None or target.invulnerable or is_under_own_tower(target, team):
        _pick_target(squad, team)
    return bool(squad.ours) and squad.target != NOBODY


def _pick_target(squad: Squad, team: TeamContext) -> float:
    """Sets the squad's shared target, and returns the most times over that it kills any enemy."""
    squad.target = NOBODY
    squad.appeals = []
    best = kills = 0.0
    for enemy in squad.theirs:
        if enemy.invulnerable or is_under_own_tower(enemy, team):
            continue
        expected = expected_damage(team.damage_model, squad.ours, enemy, team.world.time)
        appeal = gank_appeal(enemy, expected)
        squad.appeals.append((enemy.id, appeal))
        kills = max(kills, expected / enemy.total_hp())
        if appeal > best:
            best, squad.target, squad.expected = appeal, enemy.id, expected
    return kills


def _threat(
    heroes: list[HeroInfo], towers: list[UnitInfo], foes: list[HeroInfo], team: TeamContext
) -> float:
    """That of the heroes, and of their towers that have any of `foes` in range."""
    threat = 0.0
    for hero in heroes:
        threat += team.damage_model.threat(hero, team.world.time)
    for tower in towers:
        if any_near(foes, tower, tower.range):
            threat += team.damage_model.sustained(tower)
    return threat
