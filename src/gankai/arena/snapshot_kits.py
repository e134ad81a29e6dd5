"""Sets up what a snapshot says of a unit's effects, and of a hero's resources and cooldowns."""

from collections.abc import Collection, Mapping, Sequence

from gankai.arena.actor import ActiveCast, Actor, ArenaHero, Modifier
from gankai.arena.applying import add_modifier
from gankai.arena.hero import HeroAbility
from gankai.arena.pending import PendingEffect
from gankai.arena.snapshot import Lasting
from gankai.arena.stats import update_stats
from gankai.arena.statuses import refresh_modifiers
from gankai.arena.world import World
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import FOREVER, Effect, EffectKind, Recipient, SkillSheet, Targeting
from gankai.game.kit_reach import skills_with
from gankai.game.kits.amounts import STAT_INDEX
from gankai.game.kits.specs import NEED_A_DURATION, SkillSpec
from gankai.game.trait_table import CHANGES_STAT

_CAN_LAST = (
    *NEED_A_DURATION,
    EffectKind.DAMAGE,
    EffectKind.HEAL,
    EffectKind.MANA,
    EffectKind.SHIELD,
)


def known_name(name: str, known: Collection[str], what: str) -> str:
    """The one of `known` that the name means, in any letter case. Raises InputError."""
    for id in known:
        if fold(id) == fold(name):
            return id
    raise InputError(Problem(f"there is no {what} {name[:60]!r}", suggest(name, known)))


def load_effects(world: World, actor: Actor, effects: Sequence[Lasting]) -> None:
    """Puts them on the unit. Raises InputError."""
    for index, effect in enumerate(effects):
        named = effect.kind is EffectKind.STATUS
        status = known_name(effect.status, world.traits.statuses, "status") if named else ""
        traits = world.traits.effect_of(effect.kind, status, lasts=True)
        if effect.kind not in _CAN_LAST:
            raise InputError(Problem(f"a {effect.kind.value} does not last", "Leave it out."))
        if traits.has(CHANGES_STAT) and effect.stat is None and not effect.resource:
            raise InputError(Problem("a buff changes nothing", "Give it a stat."))
        until = world.now + effect.seconds if effect.seconds else FOREVER
        sheet = world.description.statuses.get(status)
        if sheet and (sheet.stacks > 1 or sheet.effects or sheet.skills or sheet.replaces):
            _load_status(world, actor, status, effect, until)
            continue
        name = effect.name or effect.kind.value
        modifier = Modifier(traits, actor, name, index, float(effect.amount), until)
        modifier.damage_type, modifier.stacks = effect.damage_type, effect.stacks
        modifier.stat = -1 if effect.stat is None else STAT_INDEX[effect.stat]
        if effect.resource:
            modifier.resource = known_name(effect.resource, _resources(world), "resource")
        actor.modifiers.append(modifier)
    refresh_modifiers(world, actor)


def _resources(world: World) -> list[str]:
    return [id for sheet in world.description.heroes.values() for id in sheet.resources]


def _load_status(world: World, actor: Actor, status: str, lasting: Lasting, until: float) -> None:
    """Applies it as a skill would, but sets nothing off, and with no tenacity or immunity."""
    game = world.description
    givers = (it for sheet in game.skills.values() for it in sheet.effects if it.status == status)
    most = max([game.statuses[status].stacks, *(it.stacks for it in givers)])
    if lasting.stacks > most:
        raise InputError(Problem(f"{status} has no {lasting.stacks} stacks", f"Use 1 to {most}."))
    source, skill, rank = _giver(world, actor, status)
    effect = Effect(
        kind=EffectKind.STATUS,
        status=status,
        stat=lasting.stat,
        damage_type=lasting.damage_type,
        stacks=len(actor.modifiers) * most + most,
        permanent=True,
        separate=True,
    )
    cast = ActiveCast(
        source, HeroAbility(skill, world.book, True), actor, actor.x, actor.y, world.now
    )
    sheet = SkillSheet(targeting=Targeting.UNIT, effects=(effect,))
    cast.spec = SkillSpec(skill, sheet, rank, world.traits)
    before, events = list(actor.modifiers), list(world.trigger_events)
    actor.traits = 0
    add_modifier(world, PendingEffect(cast, cast.spec.effects[0], actor, lasting.amount, FOREVER))
    world.trigger_events = events
    for modifier in actor.modifiers:
        if modifier not in before:
            modifier.until = modifier.ends_at = until
            modifier.permanent = until == FOREVER
            modifier.dispellable = game.skills[skill].dispellable and not modifier.permanent
            modifier.stacks, modifier.view = lasting.stacks, None


def _giver(world: World, actor: Actor, status: str) -> tuple[Actor, str, int]:
    """The hero who could have put the status there, its skill and its rank. Or else the unit."""
    skills = world.description.skills
    for hero in sorted(world.heroes, key=lambda hero: hero.actor is not actor):
        for ability in [*hero.own_actives, *hero.actor.passives]:
            for id in skills_with(world.description, [ability.id]):
                if _gives(world.book.skill(id, 1), status, hero.actor, actor):
                    return hero.actor, id, max(1, ability.rank)
    return actor, next(iter(skills)), 1


def _gives(spec: SkillSpec, status: str, caster: Actor, actor: Actor) -> bool:
    reaches = spec.can_hit(actor.kind, actor.side == caster.side)
    return any(
        reaches if effect.on is Recipient.HIT else actor is caster or effect.on is Recipient.CARRIER
        for effect in spec.effects
        if effect.kind is EffectKind.STATUS and effect.status == status
    )


def load_resources(world: World, hero: ArenaHero, amounts: Mapping[str, float]) -> None:
    """Gives the hero so much of each, as far as there is room. Raises InputError."""
    pools = {pool.id: pool for pool in hero.pools}
    for name, amount in amounts.items():
        pool = pools[known_name(name, pools, "resource")]
        pool.stored = max(0.0, min(pool.most, amount - pool.bonus))
        update_stats(world, hero.actor)
        hero.dirty = True


def load_cooldowns(
    world: World, hero: ArenaHero, cooldowns: Mapping[str, float], charges: Mapping[str, int]
) -> None:
    """With no cooldown given, the next charge takes a whole one. Raises InputError."""
    abilities = hero.abilities_by_id
    waits = {known_name(name, abilities, "ability"): left for name, left in cooldowns.items()}
    storing = [id for id, ability in abilities.items() if ability.sheet.charges > 0]
    stored = {known_name(name, storing, "ability with charges"): n for name, n in charges.items()}
    for id, ability in abilities.items():
        most = ability.sheet.charges
        count = stored.get(id, 0 if waits.get(id) else most)
        if count > most:
            raise InputError(Problem(f"{id} cannot store {count} charges", f"Use 0 to {most}."))
        if id in waits:
            ability.ready_at, ability.view = world.now + waits[id], None
        if count < most:
            ability.recharge = ability.sheet.cooldown * (1.0 - hero.cooldown_reduction)
            next_in = waits.get(id, ability.recharge) if count == 0 else ability.recharge
            ability.full_at = world.now + next_in + (most - count - 1) * ability.recharge
            ability.view = None
            if count == 0:
                ability.ready_at = world.now + next_in
