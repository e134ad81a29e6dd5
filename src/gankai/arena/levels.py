"""Experience, levels, and the ranks of abilities."""

# mypyc: compile

from gankai.arena.actives import list_actives
from gankai.arena.actor import ArenaHero
from gankai.arena.hero import HeroAbility
from gankai.arena.stats import rebuild_stats
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind


def gain_experience(world: World, hero: ArenaHero, amount: float) -> None:
    """Adds experience points, and levels the hero up as often as they allow."""
    costs = world.level_costs
    level = hero.level
    if level > len(costs) or amount <= 0.0:
        return
    hero.experience += amount
    while hero.level <= len(costs) and hero.experience >= costs[hero.level - 1]:
        hero.experience -= costs[hero.level - 1]
        hero.level += 1
        hero.skill_points += 1
        world.emit(EventKind.LEVEL_UP, hero.actor, amount=float(hero.level))
    hero.progress = hero.experience / costs[hero.level - 1] if hero.level <= len(costs) else 0.0
    hero.dirty = True
    if hero.level != level:
        rebuild_abilities(world, hero)
        world.score_changed(hero)


def learn(world: World, hero: ArenaHero, name: str) -> Refusal | None:
    """Spends a skill point on the ability's next rank, or says why it cannot."""
    shown = hero.active(name)
    ability = hero.abilities_by_id.get(name if shown is None else shown.replaces or name)
    if ability is None or not ability.takes_points:
        return Refusal.UNKNOWN_NAME
    if hero.skill_points <= 0:
        return Refusal.NO_SKILL_POINT
    if ability.rank >= highest_rank(ability, hero.level):
        return Refusal.LEVEL_TOO_LOW
    ability.set_rank(ability.rank + 1)
    hero.skill_points -= 1
    list_actives(world, hero)
    return None


def highest_rank(ability: HeroAbility, level: int) -> int:
    """The highest rank of the ability that a hero of this level may have."""
    rank = 0
    for needed in ability.sheet.levels:
        if needed > level:
            break
        rank += 1
    return rank


def rebuild_abilities(world: World, hero: ArenaHero) -> None:
    """Gives a hero the abilities and the stats of its level and items."""
    description = world.description
    actor = hero.actor
    own = actor.sheet.skills
    ids = list(own)
    for item in hero.items:
        ids.extend(description.items[item].skills)
    hero.own_actives = []
    actor.passives = []
    # Two items with the same ability give it once.
    for id in dict.fromkeys(ids):
        ability = hero.abilities_by_id.get(id)
        if ability is None:
            ability = hero.abilities_by_id[id] = HeroAbility(id, world.book, id in own)
        if ability.sheet.levels and not ability.takes_points:
            ability.set_rank(highest_rank(ability, hero.level))
        (actor.passives if ability.passive else hero.own_actives).append(ability)
    list_actives(world, hero)
    world.list_triggers(actor)
    rebuild_stats(world, hero)
