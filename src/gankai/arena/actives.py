"""What a hero can cast now: its own skills, and those that its statuses give or replace."""

# mypyc: compile

from gankai.arena.actor import ArenaHero
from gankai.arena.hero import HeroAbility
from gankai.arena.stats import rebuild_stats
from gankai.arena.world import World


def list_actives(world: World, hero: ArenaHero) -> None:
    """Works the list out anew, after a change to the hero's ranks, items or statuses."""
    _share_ranks(world, hero)
    actives = list(hero.own_actives)
    for ability in actives:
        _lend(ability, "", "")
    for modifier in hero.actor.modifiers:
        if modifier.status is None:
            continue
        status = modifier.status.spec
        for index, old in enumerate(actives):
            id = status.replaces.get(old.id)
            if id is not None and not _has(actives, id):
                actives[index] = new = _borrow(world, hero, id, old.innate, old.rank)
                _lend(new, status.id, old.replaces or old.id)
        for skill in status.skills:
            if not skill.passive and not _has(actives, skill.id):
                actives.append(_borrow(world, hero, skill.id, True, status.rank))
                _lend(actives[-1], status.id, "")
    hero.actives = actives
    hero.has_charges = any(ability.sheet.charges > 0 for ability in actives)
    hero.dirty = True


def _share_ranks(world: World, hero: ArenaHero) -> None:
    changed = False
    for ability in hero.own_actives + hero.actor.passives:
        leader = hero.abilities_by_id.get(ability.sheet.rank_of) if ability.sheet.rank_of else None
        if leader is not None and leader.rank != ability.rank:
            ability.set_rank(leader.rank)
            changed = changed or ability.passive
    if changed:
        world.list_triggers(hero.actor)
        rebuild_stats(world, hero)


def _has(actives: list[HeroAbility], id: str) -> bool:
    return any(ability.id == id for ability in actives)


def _borrow(world: World, hero: ArenaHero, id: str, innate: bool, rank: int) -> HeroAbility:
    """The hero's copy of a skill that it has for a time. Its cooldown is kept in between."""
    ability = hero.abilities_by_id.get(id)
    if ability is None:
        ability = hero.abilities_by_id[id] = HeroAbility(id, world.book, innate)
        ability.takes_points = False
    if not ability.takes_points:
        ability.set_rank(rank)
    return ability


def _lend(ability: HeroAbility, status: str, replaces: str) -> None:
    ability.given_by = status
    if ability.replaces != replaces:
        ability.replaces = replaces
        ability.view = None
