"""Meeting enemy heroes: whom to hit, when to commit, when to poke and when to leave."""

# mypyc: compile

from gankai.sparring.body.casting import escape, strike
from gankai.sparring.body.ground import toward
from gankai.sparring.body.hero import Hero, Job
from gankai.sparring.body.kit import Skill
from gankai.sparring.body.odds import seconds_to_live, standing_odds
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import Piece, count_near, nearest
from gankai.sparring.body.walking import give_ground, refuge, step_back, weave


def meet(hero: Hero, picture: Picture, ready: list[Skill]) -> bool:
    """Deals with the enemy heroes near. False leaves the hero free to get on with its job."""
    me, habits, now = hero.me, hero.habits, picture.now
    closest = picture.threat_near(me.x, me.y, 1600.0)
    if closest is None:
        return False
    victim = _victim(hero, picture)
    life = seconds_to_live(picture, me)
    finishing = (
        victim is not None and victim.lasts < min(life / 2, 1.5) and me.short_of(victim) < 80
    )
    if (life < habits.backs_off and me.health < 0.6) or (
        hero.homing and me.health < habits.goes_home + 0.1
    ):
        if not finishing:
            _flee(hero, picture, ready, closest)
            return True
    elif hero.job is Job.HIDE and now >= hero.fighting_until and not _is_sprung(hero, picture):
        return False
    if victim is not None:
        hero.fighting_until, hero.victim = now + 1.5, victim.id
        _fight(hero, picture, ready, victim, closest)
        return True
    if standing_odds(picture, me) < habits.retreats and not _at_bay(hero, picture):
        hero.wary_until = now + 1.0
    if now < hero.wary_until:
        _withdraw(hero, picture, ready, closest)
        return True
    return _spar(hero, picture, ready)


def _at_bay(hero: Hero, picture: Picture) -> bool:
    return picture.last_stand and hero.job is Job.GUARD


def _victim(hero: Hero, picture: Picture) -> Piece | None:
    """The enemy whose death would take most damage out of the fight soonest, if the odds allow."""
    me, habits = hero.me, hero.habits
    best, most = None, 0.0
    for foe in picture.foes:
        short = max(me.short_of(foe), 0.0)
        begun = foe.brawling or picture.now < hero.fighting_until
        needed = 0.0 if _at_bay(hero, picture) else habits.joins if begun else habits.engages
        if foe.shut or short > 1100 or foe.odds < needed:
            continue
        running = foe.vx * (foe.x - me.x) + foe.vy * (foe.y - me.y) > 250 * me.to(foe)
        if running and short > habits.chases * (2.0 if foe.lasts < 2 else 1.0):
            continue
        if foe.lasts > habits.dives and _is_sheltered(hero, picture, foe):
            continue
        appeal = foe.dps / (foe.bulk * (foe.lasts + 2) * (1 + short / 150))
        if foe.id == hero.victim:
            appeal *= 1.25
        if appeal > most:
            best, most = foe, appeal
    return best


def _is_sheltered(hero: Hero, picture: Picture, foe: Piece) -> bool:
    """Whether hitting it means standing under its tower, or behind it."""
    if hero.reckless:
        return False
    me = hero.me
    short = max(me.short_of(foe), 0.0)
    x, y = toward(me.x, me.y, foe.x, foe.y, short)
    if picture.tower_over(x, y, me.radius + 40) is not None:
        return True
    if short == 0:
        return False
    track, along, _ = picture.ground.track_of(x, y)
    return along > track.their_tower


def _is_sprung(hero: Hero, picture: Picture) -> bool:
    for foe in picture.foes:
        if hero.me.to(foe) < (1100 if foe.brawling else 700):
            return True
    return False


def _fight(hero: Hero, picture: Picture, ready: list[Skill], victim: Piece, closest: Piece) -> None:
    me = hero.me
    if not strike(hero, picture, ready, victim, True):
        _cast_at_any(hero, picture, ready)
    if hero.habits.kites and hero.reloading(picture.now) > 0.3:
        if hero.is_ranged() and closest.range < me.range and me.to(closest) < me.range - 150:
            step_back(hero, picture, closest)
            return
        leaving = victim.vx * (victim.x - me.x) + victim.vy * (victim.y - me.y) > 0
        if leaving and me.short_of(victim) > -200:
            hero.hands.walk(me, victim.x + victim.vx / 2, victim.y + victim.vy / 2)
            return
    if not (hero.is_ranged() and weave(hero, picture, closest)):
        hero.hands.attack(me, victim)


def _flee(hero: Hero, picture: Picture, ready: list[Skill], closest: Piece) -> None:
    if closest.short_of(hero.me) < 150:
        x, y = refuge(hero, picture)
        if not escape(hero, ready, x, y):
            _cast_at_any(hero, picture, ready)
    give_ground(hero, picture)


def _withdraw(hero: Hero, picture: Picture, ready: list[Skill], closest: Piece) -> None:
    me = hero.me
    if me.to(closest) < 600:
        _flee(hero, picture, ready, closest)
    elif hero.job is Job.LURE:
        x, y = hero.place
        hero.hands.walk(me, x, y)
    else:
        give_ground(hero, picture)


def _spar(hero: Hero, picture: Picture, ready: list[Skill]) -> bool:
    """Neither side commits: takes the hits that are free."""
    me = hero.me
    foe = nearest(picture.foes, me.x, me.y, 1200.0)
    if foe is None or foe.shut:
        return False
    if not hero.reckless and picture.tower_over(me.x, me.y, me.radius + 40) is not None:
        return False
    _cast_at_any(hero, picture, ready)
    if weave(hero, picture, foe):
        return True
    reloading = hero.reloading(picture.now) > 0.3
    short = me.short_of(foe)
    pokes = hero.habits.pokes and hero.is_ranged()
    if short < (250 if pokes else 0) and not _is_sheltered(hero, picture, foe):
        if reloading and hero.is_ranged() and hero.habits.kites:
            step_back(hero, picture, foe)
            return True
        if foe.target == me.id or count_near(picture.their_minions, me.x, me.y, 550.0) < 3:
            hero.hands.attack(me, foe)
            return True
    if foe.target == me.id and short > 0:
        step_back(hero, picture, foe)
        return True
    return False


def _cast_at_any(hero: Hero, picture: Picture, ready: list[Skill]) -> None:
    if ready:
        for foe in picture.foes:
            if not foe.shut and strike(hero, picture, ready, foe, False):
                return
