"""Attacking a structure, with abilities too in a game that has some which hurt structures."""

# mypyc: compile

from gankai.bots.hero.casting import can_hit, cast_on, is_ready
from gankai.bots.hero.mind import Mind
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import Kind, Targeting


def cast_at_structure(mind: Mind, structure: UnitInfo) -> None:
    """Casts what would hurt it, or closes in for an area. Call it before the basic attack."""
    me = mind.me
    if structure.kind is not Kind.CORE and (
        structure.kind is not Kind.TOWER or mind.nearby.enemies
    ):
        return  # Short of the core, abilities are kept for the heroes near.
    too_far = False
    for slot in me.slots:
        ability = slot.ability
        if not (ability.hits_structures and ability.damage_effects and is_ready(mind, slot)):
            continue
        if can_hit(mind, slot, structure) and cast_on(mind, slot, structure):
            return
        too_far = too_far or ability.targeting is Targeting.SELF
    # The walk is free if it attacks on the way, and is shot at where it stands anyway.
    free = mind.hands.attacks_on_the_move and me.gap(structure) <= 0
    if too_far and free and (structure.damage <= 0 or structure.gap(me) <= 0):
        mind.hands.approaching = structure
        mind.hands.move(structure)
