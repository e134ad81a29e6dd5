"""What a hero's abilities and attacks could do, by their sheets."""

# mypyc: compile

from gankai.audit.match_state import MatchState
from gankai.audit.terrain import or_default
from gankai.game.kits.specs import LANDING, EffectSpec, SkillSpec
from gankai.game.observation import Ability, Unit
from gankai.game.observed_casts import ObservedReading, can_afford, meets_conditions
from gankai.game.terms import DamageType, Recipient, Targeting
from gankai.game.trait_table import DAMAGES, STOPS_DASHING, stuns


def ready_abilities(match: MatchState, unit: Unit, time: float) -> list[SkillSpec]:
    """The unit's abilities that it surely could cast, at their ranks. A toggle must be off."""
    ready: list[SkillSpec] = []
    state = unit.hero
    if state is not None and state.abilities is not None:
        for ability in state.abilities:
            is_up = ability.castable and ability.ready_at <= time and not ability.active
            if is_up and ability.rank > 0 and ability.id in match.description.skills:
                spec = match.book.skill(ability.id, ability.rank)
                if _is_allowed(match, unit, ability, spec):
                    ready.append(spec)
    return ready


def _is_allowed(match: MatchState, unit: Unit, ability: Ability, spec: SkillSpec) -> bool:
    if spec.moves_caster and match.traits.active(unit) & STOPS_DASHING:
        return False
    return can_afford(match.book, unit, ability, spec) and meets_conditions(
        match.book, match.world.units, unit, spec, False
    )


def range_of(unit: Unit, spec: SkillSpec) -> float:
    """The ability's range as the game gives it, or else as its sheet does."""
    if unit.hero is not None and unit.hero.abilities is not None:
        for ability in unit.hero.abilities:
            if ability.id == spec.id:
                return or_default(ability.range, spec.range)
    return spec.range


def rank_of(unit: Unit, id: str) -> int:
    """The rank of the unit's ability, or 1 if the game does not say."""
    if unit.hero is not None and unit.hero.abilities is not None:
        for ability in unit.hero.abilities:
            if ability.id == id:
                return ability.rank
    return 1


def is_hostile(spec: SkillSpec) -> bool:
    """Whether the ability affects enemies that it hits."""
    for effect in spec.effects:
        if effect.on is Recipient.HIT:
            return spec.hits_enemies
    return False


def reach(spec: SkillSpec) -> float:
    """The furthest from its caster that the ability can hit, in the game's units."""
    aimed = spec.targeting is Targeting.UNIT or spec.targeting is Targeting.DIRECTION
    return spec.range if aimed else spec.range + spec.radius


def stun_time(spec: SkillSpec) -> float:
    """The seconds for which the ability stuns whomever it lands on, or 0."""
    if not spec.lasts:
        for effect in spec.effects:
            if stuns(effect.traits.mask) and _comes_on_landing(effect) and not effect.reads:
                return effect.duration
    return 0.0


def instant_damage(match: MatchState, spec: SkillSpec, caster: Unit, victim: Unit) -> float:
    """The damage that the ability surely deals to the victim as it lands, after resistance."""
    power = 0.0 if caster.hero is None else or_default(caster.hero.ability_power)
    attack, health = or_default(caster.attack_damage), or_default(caster.max_hp)
    total = 0.0
    for effect in spec.effects:
        is_instant = effect.duration == 0.0 and not effect.permanent and _comes_on_landing(effect)
        if is_instant and effect.lethal and effect.traits.has(DAMAGES):
            own = effect.own_size(attack, power, health)
            amount = effect.size_on(own, or_default(victim.max_hp, victim.hp), victim.hp)
            if effect.reads:
                reading = ObservedReading(match.book, match.world.units, caster, victim)
                applies = reading.meets(effect.requires)
                amount = reading.scaled(effect.scaling, amount)
                amount = amount if applies and not reading.has_guessed else 0.0
            total += amount * (1.0 - resisted(victim, effect.damage_type))
    return total


def _comes_on_landing(effect: EffectSpec) -> bool:
    return effect.on is Recipient.HIT and effect.phase & LANDING != 0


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
