"""One decision of one hero, from what is most urgent to its task."""

# mypyc: compile

from gankai.game.command import CommandKind
from gankai.game.terms import Activity
from gankai.sparring.micro.agent import Agent, Duty
from gankai.sparring.micro.casting import heal_ally, ready_abilities, switch_off_toggles
from gankai.sparring.micro.farming import guard, outlasts, take_camp, work_lane
from gankai.sparring.micro.fighting import handle_enemies
from gankai.sparring.micro.shopping import shop
from gankai.sparring.micro.walking import dodge, go_home, step_back, travel
from gankai.sparring.micro.world_model import WorldModel


def take_turn(hero: Agent, world: WorldModel) -> None:
    """Decides what the hero does now, and gives its commands."""
    if hero.state.skill_points > 0:
        ability = hero.kit.next_to_learn(hero.state)
        if ability:
            hero.controls.press(CommandKind.LEARN, ability)
    home_x, home_y = world.terrain.home
    at_home = not hero.alive or hero.me.distance_to(home_x, home_y) < 300
    shopping = _go_shopping(hero, world, at_home)
    if not hero.alive:
        hero.going_home = False
        hero.controls.clear_command()
        return
    me = hero.me
    if at_home:
        hero.going_home = shopping or me.health < 0.9 or hero.mana() < 0.7
    elif me.health < hero.style.recall_health:
        hero.going_home = True
    hero.going_home = hero.going_home and world.terrain.has_fountain
    switch_off_toggles(hero, world)
    if hero.state.channel:
        hero.controls.clear_command()
        if me.health >= hero.style.recall_health or not _is_pressed(hero, world):
            return
    ready = ready_abilities(hero, world)
    if not at_home and heal_ally(hero, world, ready):
        ready = []
    if _leave_tower(hero, world) or dodge(hero, world):
        return
    if hero.state.activity is Activity.RECALLING and not world.threat_near(me.x, me.y, 1000.0):
        return
    if handle_enemies(hero, world, ready):
        return
    if hero.going_home:
        go_home(hero, world)
    elif hero.task is Duty.GUARD:
        guard(hero, world, ready)
    elif hero.task is Duty.CAMP:
        take_camp(hero, world, ready)
    elif hero.task is Duty.HIDE:
        x, y = hero.place
        travel(hero, world, x, y)
    else:
        work_lane(hero, world, ready)


def _is_pressed(hero: Agent, world: WorldModel) -> bool:
    x, y = hero.me.x, hero.me.y
    return world.threat_near(x, y, 700.0) is not None or world.tower_over(x, y, 0.0) is not None


def _go_shopping(hero: Agent, world: WorldModel, at_home: bool) -> bool:
    rules = world.description.shop
    if rules is None or world.now < hero.shop_at or not (at_home or rules.anywhere):
        return False
    if hero.roll(hero.style.forget_shop_chance):
        hero.shop_at = world.now + 45.0
        return False
    traded = shop(hero, world)
    hero.shop_at = world.now + (0.0 if traded else 8.0)
    return traded


def _leave_tower(hero: Agent, world: WorldModel) -> bool:
    me = hero.me
    if hero.reckless and me.health > 0.5:
        return False
    for tower in world.their_towers:
        if tower.target == me.id and not outlasts(hero, world, tower):
            for enemy in world.enemies:
                if (
                    enemy.id == hero.victim
                    and enemy.time_to_kill < 1.2
                    and me.range_gap(enemy) < 50
                ):
                    return False
            step_back(hero, world, tower)
            return True
    return False
