"""What an exchange of blows with an enemy hero would deal, and what it would cost."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.knowledge.scene import Scene
from gankai.bots.knowledge.seen import Hero
from gankai.bots.knowledge.spot import Spot
from gankai.game.terms import StatusKind


@final
@mypyc_attr(acyclic=True)
class Trade:
    def __init__(self, dealt: float, taken: float) -> None:
        self.dealt: Final = dealt
        self.taken: Final = taken


def benefit(trade: Trade, me: Hero, victim: Hero) -> float:
    """Share of their health that we take, less the share of ours that it costs."""
    # Shares, not points: the same poke matters more to whoever is closer to dying.
    return trade.dealt / victim.life() - trade.taken / me.life()


def is_hitting(attacker: Hero, victim: Hero) -> bool:
    return attacker.target == victim.id and attacker.gap(victim) <= 0


def poke(scene: Scene, victim: Hero, dealt: float, reach: float, draws_minions: bool) -> Trade:
    """One blow from `reach` away, and one in answer from all who can give it."""
    me = scene.me
    harass = scene.params.harass
    step: float = harass.step
    answer: float = harass.answer
    stand = scene.stand_for(victim, reach)
    taken = _tower_shot(scene, stand) * float(harass.tower_shots)
    if draws_minions:
        taken += _minion_volley(scene, stand)
    for enemy in scene.enemies:
        distance = enemy.distance(stand) - me.radius
        # One that is attacking this hero already will go on whatever it does.
        answers = distance <= enemy.range + step and not is_hitting(enemy, me)
        blow = scene.window.attack(enemy, me) if answers else 0.0
        for slot in enemy.slots:
            skill = slot.skill
            spare = skill.harms and not skill.ultimate
            if spare and distance <= slot.reach() and enemy.can_cast(slot, scene.now):
                blow += answer * scene.window.cast(enemy, slot, me)
        taken += blow * _attention(scene, enemy)
    return Trade(dealt, taken)


def duel(scene: Scene, victim: Hero) -> Trade:
    """A whole gank window of fighting, with everyone near the victim answering."""
    me = scene.me
    window = scene.window
    join: float = scene.params.fight.join_radius
    stand = scene.stand_for(victim, me.range)
    taken = (_tower_shot(scene, stand) + _minion_volley(scene, stand)) * window.attacks
    for enemy in scene.enemies:
        if enemy is victim or enemy.within(join, stand):
            taken += window.combo(enemy, me, scene.now) * _attention(scene, enemy)
    return Trade(window.combo(me, victim, scene.now), taken)


def incoming(scene: Scene) -> float:
    """What the enemy heroes who can reach this hero would deal it in a gank window."""
    me = scene.me
    join: float = scene.params.fight.join_radius
    total = 0.0
    for enemy in scene.enemies:
        if enemy.within(join + enemy.range / 2, me):
            total += scene.window.combo(enemy, me, scene.now) * _attention(scene, enemy)
    return total


def retaliation(scene: Scene, attacker: Hero) -> float:
    """What this hero, and the allies and towers beside it, would deal an attacker."""
    window = scene.window
    join: float = scene.params.fight.join_radius
    total = window.combo(scene.me, attacker, scene.now)
    for ally in scene.allies:
        if ally.within(join, scene.me):
            total += window.combo(ally, attacker, scene.now)
    for tower in scene.world.our_structures:
        if tower.within(tower.range - attacker.range, scene.me) and tower.range > attacker.range:
            total += window.fire(tower) * attacker.physical_taken
    return total


def _attention(scene: Scene, enemy: Hero) -> float:
    """How much of an enemy's damage is free to come this hero's way."""
    fighting_another = enemy.target != scene.me.id and scene.world.ally(enemy.target) is not None
    if fighting_another or enemy.under(StatusKind.STUN, scene.now):
        return scene.params.harass.busy
    return 1.0


def _minion_volley(scene: Scene, stand: Spot) -> float:
    reach: float = scene.params.harass.minion_reach
    total = 0.0
    for minion in scene.minions:
        if minion.within(reach, stand):
            total += minion.damage
    return total * scene.me.physical_taken


def _tower_shot(scene: Scene, stand: Spot) -> float:
    tower = scene.tower_over(stand, 0.0)
    return 0.0 if tower is None else tower.damage * scene.me.physical_taken
