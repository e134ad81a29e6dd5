"""How much a hero on its own wants each target."""

# mypyc: compile

from gankai.bots.knowledge.scene import Scene, count_near
from gankai.bots.knowledge.seen import Hero
from gankai.bots.knowledge.threat import Damage


def effective_health(victim: Hero, mix: Damage) -> float:
    """The raw damage, in that mix of types, that kills the victim."""
    lands = mix.against(victim)
    return victim.life() * mix.total() / lands if lands > 0 else 1e18


def solo_appeal(scene: Scene, victim: Hero) -> float:
    """Dangerous, easily killed, and within reach of our other heroes."""
    weights = scene.params.target
    mix = scene.window.combo(scene.me, victim, scene.now)
    allies_near = count_near(scene.allies, victim, weights.ally_radius)
    company: float = weights.alone + weights.per_ally * allies_near
    return (victim.damage + victim.power) / effective_health(victim, mix) * company
