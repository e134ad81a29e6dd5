"""What trading hits with an enemy hero would deal, and what it would cost."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.surroundings import Surroundings
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.trait_table import STOPS_ATTACKING


@final
@mypyc_attr(acyclic=True)
class Trade:
    """The damage that a hero deals and takes in one exchange, after armours."""

    def __init__(self, dealt: float, taken: float) -> None:
        self.dealt: Final = dealt
        self.taken: Final = taken


def benefit(trade: Trade, me: HeroInfo, victim: HeroInfo) -> float:
    """Share of their health that we take, less the share of ours that it costs."""
    # Shares, not points: the same poke matters more to whoever is closer to dying.
    return trade.dealt / victim.total_hp() - trade.taken / me.total_hp()


def is_hitting(attacker: HeroInfo, victim: HeroInfo) -> bool:
    """Whether `attacker` has `victim` as its target, and in range."""
    return attacker.target == victim.id and attacker.gap(victim) <= 0


def poke(
    nearby: Surroundings, victim: HeroInfo, dealt: float, reach: float, draws_minions: bool
) -> Trade:
    """One hit for `dealt` from `reach` units away, and one back from all who can give it."""
    me = nearby.me
    harass = nearby.params.harass
    step: float = harass.step
    answer: float = harass.answer
    stand = nearby.attack_position(victim, reach)
    taken = _tower_shot(nearby, stand) * float(harass.tower_shots)
    if draws_minions:
        taken += _minion_volley(nearby, stand)
    for enemy in nearby.enemies:
        distance = enemy.distance(stand) - me.radius
        # One that is attacking this hero already will go on whatever it does.
        answers = distance <= enemy.range + step and not is_hitting(enemy, me)
        hit = nearby.damage_model.attack(enemy, me) if answers else 0.0
        for slot in enemy.slots:
            ability = slot.ability
            spare = ability.harms and not ability.ultimate
            if spare and distance <= slot.reach() and enemy.can_cast(slot, nearby.now):
                hit += answer * nearby.damage_model.cast(enemy, slot, me)
        taken += hit * _attention(nearby, enemy)
    return Trade(dealt, taken)


def duel(nearby: Surroundings, victim: HeroInfo) -> Trade:
    """A whole gank window of fighting, with everyone near the victim hitting back."""
    me = nearby.me
    model = nearby.damage_model
    join: float = nearby.params.fight.join_radius
    stand = nearby.attack_position(victim, me.range)
    taken = (_tower_shot(nearby, stand) + _minion_volley(nearby, stand)) * model.attacks
    for enemy in nearby.enemies:
        if enemy is victim or enemy.within(join, stand):
            taken += model.combo(enemy, me, nearby.now) * _attention(nearby, enemy)
    return Trade(model.combo(me, victim, nearby.now), taken)


def incoming(nearby: Surroundings) -> float:
    """What the enemy heroes who can reach this hero would deal it in a gank window."""
    me = nearby.me
    join: float = nearby.params.fight.join_radius
    total = 0.0
    for enemy in nearby.enemies:
        if enemy.within(join + enemy.range / 2, me):
            total += nearby.damage_model.combo(enemy, me, nearby.now) * _attention(nearby, enemy)
    return total


def retaliation(nearby: Surroundings, attacker: HeroInfo) -> float:
    """What this hero, and the allies and towers beside it, would deal an attacker."""
    model = nearby.damage_model
    join: float = nearby.params.fight.join_radius
    total = model.combo(nearby.me, attacker, nearby.now)
    for ally in nearby.allies:
        if ally.within(join, nearby.me):
            total += model.combo(ally, attacker, nearby.now)
    for tower in nearby.world.our_structures:
        if tower.covers(tower.range - attacker.range, nearby.me) and tower.range > attacker.range:
            total += model.sustained(tower) * attacker.physical_taken
    return total


def _attention(nearby: Surroundings, enemy: HeroInfo) -> float:
    """How much of an enemy's damage is free to come this hero's way."""
    if nearby.is_busy(enemy) or enemy.has_trait(STOPS_ATTACKING, nearby.now):
        return nearby.params.harass.busy
    return 1.0


def _minion_volley(nearby: Surroundings, stand: Vec2) -> float:
    reach: float = nearby.params.harass.minion_reach
    total = 0.0
    for minion in nearby.minions:
        if minion.within(reach, stand):
            total += minion.damage
    return total * nearby.me.physical_taken


def _tower_shot(nearby: Surroundings, stand: Vec2) -> float:
    tower = nearby.tower_covering(stand, 0.0)
    return 0.0 if tower is None else tower.damage * nearby.me.physical_taken
