"""The macro play that every plan shares: take lanes, clear camps, push as one, go and shop."""

# mypyc: compile

import math
from typing import Final

from gankai.game.terms import Role
from gankai.sparring.micro.agent import Agent, Duty
from gankai.sparring.micro.seen_unit import count_near
from gankai.sparring.micro.terrain import WALK, CampInfo, LaneState, Point, dist_between
from gankai.sparring.micro.world_model import WorldModel

JUNGLERS: Final = (Role.ASSASSIN, Role.FIGHTER, Role.TANK, Role.MARKSMAN, Role.MAGE, Role.SUPPORT)
LANERS: Final = (Role.MAGE, Role.MARKSMAN, Role.FIGHTER, Role.ASSASSIN, Role.TANK, Role.SUPPORT)


def available(heroes: list[Agent]) -> list[Agent]:
    """The heroes that are alive and not on their way home."""
    return [hero for hero in heroes if hero.alive and not hero.going_home]


def centre(heroes: list[Agent]) -> Point:
    """The place of the hero that is nearest to all the others."""
    heart = min(
        heroes, key=lambda hero: math.fsum([hero.me.distance(other.me) for other in heroes])
    )
    return heart.me.x, heart.me.y


def has_the_numbers(world: WorldModel, heroes: list[Agent], lead: int = 2) -> bool:
    """Whether a fight has just been won."""
    return world.enemies_dead >= lead and len(available(heroes)) >= world.enemies_alive + lead - 1


def junglers(heroes: list[Agent], count: int) -> list[Agent]:
    """That many of the heroes whose roles best suit the jungle."""
    return sorted(heroes, key=lambda hero: JUNGLERS.index(hero.kit.role))[:count]


def nth_lane(world: WorldModel, index: int) -> LaneState:
    """Where the hero at that place in the order of `LANERS` goes: the middle first."""
    terrain = world.terrain
    lanes = [terrain.middle] + [t for t in reversed(terrain.lanes) if t is not terrain.middle]
    return lanes[index if index < len(lanes) else (index + 1) % len(lanes)]


def spread(world: WorldModel, heroes: list[Agent], reach: float = 1.0) -> None:
    """A hero to each lane, no farther than that share of it."""
    for index, hero in enumerate(sorted(heroes, key=lambda hero: LANERS.index(hero.kit.role))):
        lane = nth_lane(world, index)
        hero.work(Duty.FARM, lane, lane.length * reach)
        shop_when_rich(world, hero)


def farm_everywhere(world: WorldModel, heroes: list[Agent], reach: float = 1.0) -> None:
    """A fifth of the team in our jungle, and the rest in the lanes."""
    jungle = junglers(heroes, len(heroes) // 5 if world.terrain.camps else 0)
    spread(world, [hero for hero in heroes if hero not in jungle], reach)
    camps = [camp for camp in world.terrain.camps if camp.ours and not camp.epic]
    for hero in jungle:
        camp = send_to_camp(world, [hero], camps)
        if camp is None:
            lane, _, _ = world.terrain.lane_of(hero.me.x, hero.me.y)
            hero.work(Duty.FARM, lane, lane.length * reach)
        else:
            camps.remove(camp)
        shop_when_rich(world, hero)


def send_to_camp(world: WorldModel, party: list[Agent], camps: list[CampInfo]) -> CampInfo | None:
    """Sends the party to the nearest camp that should be full by the time that it arrives."""
    x, y = centre(available(party) or party)
    best, least = None, math.inf
    for camp in camps:
        far = dist_between((x, y), (camp.x, camp.y))
        if far < least and camp.full_at < world.now + far / WALK + 4:
            best, least = camp, far
    if best is not None:
        for hero in party:
            hero.go(Duty.CAMP, best.x, best.y)
    return best


def take_epic(world: WorldModel, heroes: list[Agent], within: float) -> bool:
    """Goes for an epic monster that is near, with most of the team and no enemy about."""
    party = available(heroes)
    if len(party) < 0.6 * len(heroes):
        return False
    place = centre(party)
    for camp in world.terrain.camps:
        ripe = camp.epic and camp.full_at <= world.now
        near = dist_between(place, (camp.x, camp.y)) < within
        if ripe and near and count_near(world.threats, camp.x, camp.y, 2500.0) < len(party) - 2:
            for hero in heroes:
                hero.go(Duty.CAMP, camp.x, camp.y)
            return True
    return False


def push(world: WorldModel, heroes: list[Agent], lane: LaneState) -> None:
    """Everyone down one lane. Nobody goes deep without enough of the others."""
    party = available(heroes)
    x, y = centre(party or heroes)
    gathered = count_near([hero.me for hero in party], x, y, 2500.0)
    backed = gathered >= min(0.6 * len(heroes), world.enemies_alive)
    for hero in heroes:
        hero.work(Duty.PUSH, lane, math.inf if backed else lane.length * 0.55)
    _shop_together(world, heroes)


def best_lane(world: WorldModel, heroes: list[Agent], shy: float = 0.0) -> LaneState:
    """The lane that leads to the core soonest. `shy` seconds are added for each enemy in it."""
    x, y = centre(available(heroes) or heroes)

    def seconds(lane: LaneState) -> float:
        front = lane.at(min(lane.wave, lane.their_tower))
        walk = dist_between((x, y), front) + max(lane.their_tower - lane.wave, 0.0)
        total = (walk + (lane.length - lane.their_tower) / 2) / WALK + 12 * lane.towers_left
        for enemy in world.last_seen.values():
            if world.now - enemy.seen_at < 15:
                total += shy * max(0.0, 1 - enemy.distance_to(*front) / 5000)
        staying = heroes[0].task is Duty.PUSH and heroes[0].lane is lane
        return total - 10 if staying else total

    return min(world.terrain.lanes, key=seconds)


def shop_when_rich(world: WorldModel, hero: Agent) -> None:
    """Sends an idle hero home once it has gold worth the trip."""
    rich = hero.wants_item and hero.gold() > hero.style.shop_gold * (0.3 + 0.7 * hero.me.health)
    if rich and _is_idle(world, hero):
        hero.going_home = True


def _shop_together(world: WorldModel, heroes: list[Agent]) -> None:
    """The team goes home as one when it is worn down or rich, unless the enemy is dead."""
    out = [hero for hero in available(heroes) if hero.me.distance_to(*world.terrain.home) > 3500]
    if not out or has_the_numbers(world, heroes):
        return
    health = math.fsum(hero.me.health for hero in out) / len(out)
    gold = math.fsum(hero.gold() for hero in out if hero.wants_item) / len(out)
    due = health < 0.5 or gold > out[0].style.shop_gold * health
    if due and all(_is_idle(world, hero) for hero in out):
        for hero in out:
            hero.going_home = True


def _is_idle(world: WorldModel, hero: Agent) -> bool:
    me = hero.me
    return (
        world.now > hero.fighting_until + 2
        and world.tower_over(me.x, me.y, 100.0) is None
        and count_near(world.their_minions, me.x, me.y, 700.0) < 2
        and count_near(world.monsters, me.x, me.y, 600.0) == 0
    )
