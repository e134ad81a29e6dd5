"""What a walking hero attacks, in a game where that costs it no step."""

# mypyc: compile

from gankai.bots.hero.kiting import time_until_attack
from gankai.bots.hero.mind import Mind
from gankai.bots.perception.humans import is_left_to_human
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import INSTANT, Kind
from gankai.game.trait_table import STOPS_ATTACKING


def attack_in_passing(mind: Mind) -> None:
    """Adds an attack on the best thing in range to a decision to walk."""
    me, hands = mind.me, mind.hands
    between = max(mind.rules.tick, float(mind.params.human.think_interval))
    if not hands.is_walking() or me.attack_speed <= 0 or mind.now < mind.attack_after:
        return
    if me.has_trait(STOPS_ATTACKING, mind.now) or hands.busy_until > mind.now + between:
        return
    # A command that lasts is given when it can be carried out, and one that expires is repeated.
    if time_until_attack(mind) > (INSTANT if hands.persist else between - INSTANT):
        return
    nearby = mind.nearby
    units: list[UnitInfo] = [*nearby.enemies, *nearby.minions, *nearby.structures]
    units += [unit for unit in mind.world.monsters if unit.target == me.id]
    best: UnitInfo | None = None
    most = 0.0
    for unit in units:
        if me.gap(unit) <= 0 and not unit.invulnerable:
            worth = _worth(mind, unit)
            if worth > most and hands.struck(unit) is unit:
                best, most = unit, worth
    wanted = hands.approaching
    # The attack is kept for a better victim that it would otherwise be late for.
    soon = me.speed / me.attack_speed / 2
    kept = wanted is not None and me.gap(wanted) < soon and _worth(mind, wanted) > most
    if best is not None and not kept:
        hands.attack_in_passing(best)


def _worth(mind: Mind, unit: UnitInfo) -> float:
    """A rank: kills come first, then heroes, structures and minions. 0 is not to be attacked."""
    me = mind.me
    share = min(1.0, mind.nearby.damage_model.attack(me, unit) / unit.total_hp())
    kills = share == 1.0
    if unit.kind is Kind.CORE or unit.kind is Kind.TOWER:
        return 7.0 if kills else 2.0 + share
    if unit.kind is Kind.HERO:
        if kills:
            return 6.0
        tower = mind.nearby.tower_covering(me, 0.0)
        if tower is not None and tower.target != me.id and unit is not mind.target:
            return 0.0  # It could draw the tower's fire.
        return (4.0 if unit is mind.target else 3.0) + share
    if is_left_to_human(mind.world, unit, mind.params):
        return 0.0
    if kills:
        return 3.0
    # One more hit on a minion that is nearly a last hit would give it to our own minions.
    pays = unit.type.gold > 0 and mind.rules.last_hits_pay
    return 0.0 if pays and share >= 0.5 else share
