"""What a hero's abilities and attacks could do, by their sheets."""

# mypyc: compile

from gankai.audit.match_state import MatchState
from gankai.audit.terrain import or_default
from gankai.game.observation import Ability, Unit
from gankai.game.sheets import SkillSheet, at_rank
from gankai.game.terms import DamageType, Hits, Recipient, Targeting
from gankai.game.trait_table import DAMAGES, TraitTable, stuns


def ready_abilities(match: MatchState, unit: Unit, time: float) -> list[tuple[Ability, SkillSheet]]:
    """The unit's abilities that are learned, affordable and off cooldown."""
    ready: list[tuple[Ability, SkillSheet]] = []
    state = unit.hero
    if state is not None and state.abilities is not None:
        for ability in state.abilities:
            sheet = match.description.skills.get(ability.id)
            if sheet is None or ability.rank < 1 or not ability.castable:
                continue
            cost = or_default(ability.cost, at_rank(sheet.cost, ability.rank))
            if ability.ready_at <= time and not state.mana < cost:
                ready.append((ability, sheet))
    return ready


def rank_of(unit: Unit, id: str) -> int:
    """The rank of the unit's ability, or 1 if the game does not say."""
    if unit.hero is not None and unit.hero.abilities is not None:
        for ability in unit.hero.abilities:
            if ability.id == id:
                return ability.rank
    return 1


def is_hostile(sheet: SkillSheet) -> bool:
    """Whether the ability affects enemies that it hits."""
    for effect in sheet.effects:
        if effect.on is Recipient.HIT:
            return sheet.hits is not Hits.ALLIES
    return False


def reach(sheet: SkillSheet) -> float:
    """The furthest from its caster that the ability can hit, in the game's units."""
    aimed = sheet.targeting is Targeting.UNIT or sheet.targeting is Targeting.DIRECTION
    return float(sheet.range if aimed else sheet.range + sheet.radius)


def stun_time(traits: TraitTable, sheet: SkillSheet, rank: int) -> float:
    """The seconds for which the ability stuns at that rank, or 0."""
    for effect in sheet.effects:
        if stuns(traits.effect(effect).mask) and effect.on is Recipient.HIT:
            return at_rank(effect.duration, rank)
    return 0.0


def instant_damage(
    traits: TraitTable, ability: Ability, sheet: SkillSheet, caster: Unit, victim: Unit
) -> float:
    """The ability's damage to the victim after resistance, without damage over time."""
    power = 0.0 if caster.hero is None else or_default(caster.hero.ability_power)
    max_health = or_default(victim.max_hp, victim.hp)
    total = 0.0
    for effect in sheet.effects:
        if (
            not effect.duration
            and effect.on is Recipient.HIT
            and traits.effect(effect).has(DAMAGES)
        ):
            amount = (
                at_rank(effect.amount, ability.rank)
                + effect.attack_ratio * or_default(caster.attack_damage)
                + effect.power_ratio * power
                + effect.health_ratio * or_default(caster.max_hp)
                + effect.target_health_ratio * max_health
                + effect.missing_health_ratio * (max_health - victim.hp)
            )
            total += amount * (1.0 - resisted(victim, effect.damage_type))
    return total


def attack_damage(attacker: Unit, victim: Unit) -> float:
    """One attack's damage to the victim, after resistance."""
    return or_default(attacker.attack_damage) * (1.0 - resisted(victim, DamageType.PHYSICAL))


def attack_reach(attacker: Unit, victim: Unit) -> float:
    """The distance between centres at which an attack reaches, in the game's units."""
    return or_default(attacker.attack_range) + or_default(victim.radius)


def resisted(victim: Unit, type: DamageType) -> float:
    """The share of that type of damage that the victim resists."""
    if type is DamageType.TRUE:
        return 0.0
    return or_default(
        victim.physical_resist if type is DamageType.PHYSICAL else victim.magic_resist
    )


def effective_health(unit: Unit) -> float:
    """The damage that it takes to kill the unit: its health and its shield."""
    return unit.hp + or_default(unit.shield)
