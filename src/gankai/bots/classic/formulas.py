"""The base design's formulas for squads and lanes."""

# mypyc: compile

from enum import Enum

from gankai.bots.params.resolved import Params
from gankai.bots.world.state import LaneFront
from gankai.bots.world.units import HeroInfo
from gankai.game.terms import Kind


class SquadDecision(Enum):
    """What a squad does about the enemies that it faces."""

    NONE = "no order"
    GANK = "gank"
    RETREAT = "retreat"
    FORMATION = "formation"


def judge_threats(
    ours: float, theirs: float, kills: float, one_on_one: bool, params: Params
) -> tuple[SquadDecision, str]:
    """The decision and why, from both threats and the most times over that we kill any target."""
    kill_expected: bool = kills >= params.gank.kill
    # Between two heroes, cooldowns alone swing threat by more than the margin.
    if not one_on_one and ours >= theirs * params.gank.advantage:
        return SquadDecision.GANK, "we are the stronger"
    if one_on_one and not kill_expected:
        return SquadDecision.NONE, "one against one"
    if theirs >= ours * params.retreat.disadvantage:
        return SquadDecision.RETREAT, "they are the stronger"
    if kill_expected:
        return SquadDecision.GANK, "a kill is expected"
    return SquadDecision.FORMATION, "evenly matched"


def gank_appeal(victim: HeroInfo, expected: float) -> float:
    """High for an enemy who is dangerous, and dead many times over by the `expected` damage."""
    kills = expected / victim.total_hp()
    return (victim.damage + victim.power) * kills


def lane_crisis(front: LaneFront, our_heroes: int, their_heroes: int, params: Params) -> float:
    """How dangerous a lane is. One that we are winning is below 0."""
    weights = params.crisis
    tower = front.our_structure
    percent = 100 * tower.health_share() if tower is not None and tower.kind is Kind.TOWER else 0.0
    value: float = (
        weights.hero * (their_heroes - our_heroes)
        + weights.minion * (front.their_minions - front.our_minions)
        + weights.tower * (front.their_towers - front.our_towers)
        + (weights.fallen - weights.health * percent)
    )
    return value


def spare_heroes(ours: int, theirs: int, keep: float, least: int) -> int:
    """How many can leave a lane while ours / theirs stays above `keep` and `least` remain."""
    staying = min(ours, least)
    while staying < ours and theirs > 0 and not staying / theirs > keep:
        staying += 1
    return ours - staying
