"""One decision of one hero, from what is most urgent to its job."""

# mypyc: compile

from gankai.game.command import CommandKind
from gankai.game.terms import Activity
from gankai.sparring.body.casting import mend, ready_skills
from gankai.sparring.body.farming import guard, outlasts, take_camp, work_lane
from gankai.sparring.body.fighting import meet
from gankai.sparring.body.hero import Hero, Job
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.shopping import shop
from gankai.sparring.body.walking import dodge, go_home, step_back, travel


def take_turn(hero: Hero, picture: Picture) -> None:
    if hero.state.skill_points > 0:
        skill = hero.kit.next_to_learn(hero.state)
        if skill:
            hero.hands.press(CommandKind.LEARN, skill)
    home_x, home_y = picture.ground.home
    at_home = not hero.alive or hero.me.to_place(home_x, home_y) < 300
    shopping = _go_shopping(hero, picture, at_home)
    if not hero.alive:
        hero.homing = False
        hero.hands.let_go()
        return
    me = hero.me
    if at_home:
        hero.homing = shopping or me.health < 0.9 or hero.mana() < 0.7
    elif me.health < hero.habits.goes_home:
        hero.homing = True
    hero.homing = hero.homing and picture.ground.has_fountain
    ready = ready_skills(hero, picture)
    if not at_home and mend(hero, picture, ready):
        ready = []
    if _leave_tower(hero, picture) or dodge(hero, picture):
        return
    if hero.state.activity is Activity.RECALLING and not picture.threat_near(me.x, me.y, 1000.0):
        return
    if meet(hero, picture, ready):
        return
    if hero.homing:
        go_home(hero, picture)
    elif hero.job is Job.GUARD:
        guard(hero, picture, ready)
    elif hero.job is Job.CAMP:
        take_camp(hero, picture, ready)
    elif hero.job is Job.HIDE:
        x, y = hero.place
        travel(hero, picture, x, y)
    else:
        work_lane(hero, picture, ready)


def _go_shopping(hero: Hero, picture: Picture, at_home: bool) -> bool:
    rules = picture.description.shop
    if rules is None or picture.now < hero.shop_at or not (at_home or rules.anywhere):
        return False
    if hero.happens(hero.habits.forgets):
        hero.shop_at = picture.now + 45.0
        return False
    traded = shop(hero, picture)
    hero.shop_at = picture.now + (0.0 if traded else 8.0)
    return traded


def _leave_tower(hero: Hero, picture: Picture) -> bool:
    me = hero.me
    if hero.reckless and me.health > 0.5:
        return False
    for tower in picture.their_towers:
        if tower.target == me.id and not outlasts(hero, picture, tower):
            for foe in picture.foes:
                if foe.id == hero.victim and foe.lasts < 1.2 and me.short_of(foe) < 50:
                    return False
            step_back(hero, picture, tower)
            return True
    return False
