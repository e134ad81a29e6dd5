"""How much a hero on its own, or a squad, wants each target."""

# mypyc: compile

from gankai.bots.knowledge.scene import Scene, count_near
from gankai.bots.knowledge.seen import Hero
from gankai.bots.knowledge.threat import Window


def effective_health(scene: Scene, victim: Hero) -> float:
    """The raw damage, in the chooser's mix of types, that kills the victim."""
    lands = scene.window.combo(scene.me, victim, scene.now)
    raw = scene.window.raw(scene.me, victim, scene.now)
    return victim.life() * raw / lands if lands > 0 else 1e18


def solo_appeal(scene: Scene, victim: Hero) -> float:
    """Dangerous, easily killed, and within reach of our other heroes."""
    weights = scene.params.target
    allies_near = count_near(scene.allies, victim, weights.ally_radius)
    company: float = weights.alone + weights.per_ally * allies_near
    by_threat: bool = weights.by_threat
    danger = scene.window.threat(victim, scene.now) if by_threat else victim.damage + victim.power
    return danger / effective_health(scene, victim) * company


def focus_appeal(scene: Scene, victim: Hero) -> float:
    """Its threat, over the time that it takes to reach it and, with those at it, to kill it."""
    me = scene.me
    window = scene.window
    focus = scene.params.focus
    dealing = window.combo(me, victim, scene.now)
    join: float = focus.join
    for ally in scene.allies:
        if ally.gap(victim) <= join:
            dealing += window.combo(ally, victim, scene.now)
    closing = max(me.speed - max(0.0, victim.speed_from(me)), me.speed / 4, 1e-6)
    walk = max(0.0, me.gap(victim) - me.leap(scene.now) / 2) / closing
    seconds = window.seconds * victim.life() / max(dealing, 1e-6) + walk * float(focus.walk)
    return window.threat(victim, scene.now) / (seconds + 1.0)


def gank_appeal(victim: Hero, expected: float) -> float:
    """Dangerous, and dead many times over by the damage that the squad expects to deal it."""
    kills = expected / victim.life()
    return (victim.damage + victim.power) * kills


def expected_damage(window: Window, squad: list[Hero], victim: Hero, now: float) -> float:
    """The squad's combos after the victim's armours, each for what is left after the walk."""
    total = 0.0
    for hero in squad:
        gap = hero.gap(victim) - hero.leap(now)
        # One that runs away as fast as it is chased is never reached.
        closing = hero.speed - max(0.0, victim.speed_from(hero))
        walk = 0.0 if gap <= 0 else gap / closing if closing > 0 else window.seconds
        if walk < window.seconds:
            total += window.combo(hero, victim, now) * (1 - walk / window.seconds)
    return total


def toughness(hero: Hero) -> float:
    """The raw damage, half physical and half magic, that kills it."""
    return hero.life() / max(1e-6, (hero.physical_taken + hero.magic_taken) / 2)
