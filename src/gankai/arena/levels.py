"""Experience, levels, and the ranks of skills."""

# mypyc: compile

from gankai.arena.hero import Hero, Skill
from gankai.arena.stats import equip
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.sheets import HeroSheet


def gain_experience(world: World, hero: Hero, amount: float) -> None:
    costs = world.level_costs
    level = hero.level
    if level > len(costs) or amount <= 0.0:
        return
    hero.experience += amount
    while hero.level <= len(costs) and hero.experience >= costs[hero.level - 1]:
        hero.experience -= costs[hero.level - 1]
        hero.level += 1
        hero.skill_points += 1
        world.report(EventKind.LEVEL_UP, hero.body, amount=float(hero.level))
    hero.progress = hero.experience / costs[hero.level - 1] if hero.level <= len(costs) else 0.0
    hero.stale = True
    if hero.level != level:
        outfit(world, hero)
        world.rescore(hero)


def learn(hero: Hero, name: str) -> Refusal | None:
    skill = hero.active(name)
    if skill is None or not skill.takes_points:
        return Refusal.UNKNOWN_NAME
    if hero.skill_points <= 0:
        return Refusal.NO_SKILL_POINT
    if skill.rank >= highest_rank(skill, hero.level):
        return Refusal.LEVEL_TOO_LOW
    skill.rank += 1
    skill.view = None
    hero.skill_points -= 1
    hero.stale = True
    return None


def highest_rank(skill: Skill, level: int) -> int:
    rank = 0
    for needed in skill.sheet.levels:
        if needed > level:
            break
        rank += 1
    return rank


def outfit(world: World, hero: Hero) -> None:
    """Gives a hero the abilities and the stats of its level and items."""
    description = world.description
    sheet = hero.body.sheet
    own = sheet.skills if isinstance(sheet, HeroSheet) else ()
    ids = list(own)
    for item in hero.items:
        ids.extend(description.items[item].skills)
    hero.actives = []
    hero.passives = []
    # Two items with the same ability give it once.
    for id in dict.fromkeys(ids):
        skill = hero.known.get(id)
        if skill is None:
            skill = hero.known[id] = Skill(id, description.skills[id], id in own, world.traits)
        if skill.sheet.levels and not skill.takes_points:
            skill.rank = highest_rank(skill, hero.level)
            skill.view = None
        (hero.passives if skill.passive else hero.actives).append(skill)
    equip(world, hero)
