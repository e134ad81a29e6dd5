"""Who has won. Two teams that win in the same tick draw."""

# mypyc: compile

from typing import Final

from gankai.arena.actor import BLUE, NEUTRAL, Actor
from gankai.arena.world import TeamState, World
from gankai.game.arithmetic import total
from gankai.game.match_rules import TieBreak, Victory
from gankai.game.terms import INSTANT, Kind, Team, opponent

_ROUNDING: Final = 1e-6
"""Sums of many ticks' pay that are closer than this are equal."""


def judge_fall(world: World, structure: Actor) -> None:
    """Ends the match if its side has lost with this structure."""
    if structure.side == NEUTRAL:
        return
    left = [tower.actor.kind for tower in world.towers if tower.actor.side == structure.side]
    victories = world.rules.victories()
    # A side with no core loses with its last structure.
    lost_core = Kind.CORE not in left if structure.kind is Kind.CORE else not left
    lost_towers = structure.kind is Kind.TOWER and Kind.TOWER not in left
    if (lost_core and Victory.CORE in victories) or (lost_towers and Victory.TOWERS in victories):
        _declare(world, Team.RED if structure.side == BLUE else Team.BLUE)


def judge(world: World) -> None:
    """Ends the match if a side has won by heroes, points or score, or the time is up."""
    if world.won_by_heroes:
        if _is_wiped_out(world.red):
            _declare(world, Team.BLUE)
        if _is_wiped_out(world.blue):
            _declare(world, Team.RED)
    if world.won_by_points and world.points:
        needed = world.rules.scoring.points_to_hold or len(world.points)
        for team in (Team.BLUE, Team.RED):
            if _points_held(world, team) >= needed:
                _declare(world, team)
    if max(world.blue.score, world.red.score) + _ROUNDING >= world.winning_score:
        _declare(world, _leader(world, (TieBreak.SCORE,)))
    if world.now + INSTANT >= world.time_limit and world.winner is None:
        _declare(world, _leader(world, world.rules.time_limit.tie_break))


def _declare(world: World, victor: Team) -> None:
    world.winner = victor if world.winner is None or world.winner is victor else Team.NEUTRAL


def _is_wiped_out(side: TeamState) -> bool:
    return bool(side.heroes) and not any(hero.actor.alive for hero in side.heroes)


def _points_held(world: World, team: Team) -> int:
    return len([point for point in world.points if point.team is team])


def _leader(world: World, measures: tuple[TieBreak, ...]) -> Team:
    for measure in measures:
        lead = _standing(world, Team.BLUE, measure) - _standing(world, Team.RED, measure)
        if abs(lead) > _ROUNDING:
            return Team.BLUE if lead > 0.0 else Team.RED
    return Team.NEUTRAL


def _standing(world: World, team: Team, measure: TieBreak) -> float:
    side = world.blue if team is Team.BLUE else world.red
    if measure is TieBreak.SCORE:
        return side.score
    if measure is TieBreak.POINTS:
        return float(_points_held(world, team))
    if measure is TieBreak.TOWERS:
        built = [it for it in world.description.map.structures if it.team is opponent(team)]
        standing = [tower for tower in world.towers if tower.actor.team is opponent(team)]
        return float(len(built) - len(standing))
    if measure is TieBreak.STRUCTURE_HEALTH:
        return total([tower.actor.hp for tower in world.towers if tower.actor.team is team])
    if measure is TieBreak.KILLS:
        return total([float(hero.kills) for hero in side.heroes])
    if measure is TieBreak.LAST_HITS:
        return total([float(hero.last_hits) for hero in side.heroes])
    return total([hero.gold_earned for hero in side.heroes])
