"""What a skill sheet says that a hero could do."""

# mypyc: compile

from gankai.audit.field import Field
from gankai.audit.terrain import given
from gankai.game.observation import Ability, Unit
from gankai.game.sheets import SkillSheet, at_rank
from gankai.game.terms import DamageType, Hits, Recipient, Targeting
from gankai.game.trait_table import DAMAGES, TraitTable, stuns


def ready_skills(field: Field, unit: Unit, time: float) -> list[tuple[Ability, SkillSheet]]:
    """Those that are learned, paid for and off cooldown."""
    ready: list[tuple[Ability, SkillSheet]] = []
    state = unit.hero
    if state is not None and state.abilities is not None:
        for ability in state.abilities:
            sheet = field.description.skills.get(ability.id)
            if sheet is None or ability.rank < 1 or not ability.castable:
                continue
            cost = given(ability.cost, at_rank(sheet.cost, ability.rank))
            if ability.ready_at <= time and not state.mana < cost:
                ready.append((ability, sheet))
    return ready


def rank_of(unit: Unit, id: str) -> int:
    if unit.hero is not None and unit.hero.abilities is not None:
        for ability in unit.hero.abilities:
            if ability.id == id:
                return ability.rank
    return 1


def is_hostile(sheet: SkillSheet) -> bool:
    for effect in sheet.effects:
        if effect.on is Recipient.HIT:
            return sheet.hits is not Hits.ALLIES
    return False


def reach(sheet: SkillSheet) -> float:
    aimed = sheet.targeting is Targeting.UNIT or sheet.targeting is Targeting.DIRECTION
    return float(sheet.range if aimed else sheet.range + sheet.radius)


def stun_time(traits: TraitTable, sheet: SkillSheet, rank: int) -> float:
    for effect in sheet.effects:
        if stuns(traits.effect(effect).mask) and effect.on is Recipient.HIT:
            return at_rank(effect.duration, rank)
    return 0.0


def instant_damage(
    traits: TraitTable, ability: Ability, sheet: SkillSheet, caster: Unit, victim: Unit
) -> float:
    """After resistance, and without what comes over time."""
    power = 0.0 if caster.hero is None else given(caster.hero.ability_power)
    full = given(victim.max_hp, victim.hp)
    total = 0.0
    for effect in sheet.effects:
        if (
            not effect.duration
            and effect.on is Recipient.HIT
            and traits.effect(effect).has(DAMAGES)
        ):
            amount = (
                at_rank(effect.amount, ability.rank)
                + effect.attack_ratio * given(caster.attack_damage)
                + effect.power_ratio * power
                + effect.health_ratio * given(caster.max_hp)
                + effect.target_health_ratio * full
                + effect.missing_health_ratio * (full - victim.hp)
            )
            total += amount * (1.0 - resisted(victim, effect.damage_type))
    return total


def attack_damage(attacker: Unit, victim: Unit) -> float:
    return given(attacker.attack_damage) * (1.0 - resisted(victim, DamageType.PHYSICAL))


def attack_reach(attacker: Unit, victim: Unit) -> float:
    return given(attacker.attack_range) + given(victim.radius)


def resisted(victim: Unit, type: DamageType) -> float:
    if type is DamageType.TRUE:
        return 0.0
    return given(victim.physical_resist if type is DamageType.PHYSICAL else victim.magic_resist)


def life(unit: Unit) -> float:
    return unit.hp + given(unit.shield)
