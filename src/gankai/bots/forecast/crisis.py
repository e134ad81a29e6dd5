"""How dangerous each lane is."""

# mypyc: compile

from gankai.bots.params.resolved import Params
from gankai.bots.world.state import LaneFront
from gankai.game.terms import Kind


def crisis(front: LaneFront, our_heroes: int, their_heroes: int, params: Params) -> float:
    """Higher is more dangerous, and a lane that we are winning is below 0."""
    weights = params.crisis
    guard = front.our_structure
    percent = 100 * guard.health_share() if guard is not None and guard.kind is Kind.TOWER else 0.0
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
