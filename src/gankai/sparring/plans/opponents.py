"""Six ways to hunt for a bot's weakness."""

from gankai.sparring.micro.agent import Agent, Duty
from gankai.sparring.micro.terrain import LaneState, dist_between
from gankai.sparring.micro.world_model import WorldModel
from gankai.sparring.plans.defence import TowerDefence
from gankai.sparring.plans.macro import (
    available,
    best_lane,
    centre,
    farm_everywhere,
    has_the_numbers,
    junglers,
    push,
    send_to_camp,
    shop_when_rich,
    spread,
    take_epic,
)
from gankai.sparring.plans.plan import TeamPlan

_BASE = 0.25
"""How deep a `TowerDefence` reaches that guards the base alone."""

_INNER_TOWERS = 0.45


class RushPlan(TeamPlan):
    """Everyone down the middle lane from the start. Only the base is worth going back for."""

    def __init__(self) -> None:
        self._defence = TowerDefence(_BASE)

    def assign_tasks(self, world: WorldModel, heroes: list[Agent]) -> None:
        if free := self._defence.assign(world, heroes):
            push(world, free, world.terrain.middle)


class BackdoorPlan(TeamPlan):
    """Farms, and then takes towers in whichever lane the enemy is not."""

    GROUPS_AT = 240.0
    SHY = 15.0

    def __init__(self) -> None:
        self._defence = TowerDefence(_BASE)

    def assign_tasks(self, world: WorldModel, heroes: list[Agent]) -> None:
        if world.now < self.GROUPS_AT:
            farm_everywhere(world, heroes)
        elif free := self._defence.assign(world, heroes):
            push(world, free, best_lane(world, free, self.SHY))


class TurtlePlan(TeamPlan):
    """Farms its own half and fights under its towers. It comes out after a won fight, or late."""

    COMES_OUT_AT = 780.0
    SORTIE = 45.0
    REACH = 0.58
    """The share of a lane that it farms: just past where the waves first meet."""

    def __init__(self) -> None:
        self._every_tower = TowerDefence(1.0, alert=1600.0, alarm=6.0, extra=0)
        self._base = TowerDefence(_BASE)
        self._out_until = 0.0

    def assign_tasks(self, world: WorldModel, heroes: list[Agent]) -> None:
        breached = any(lane.towers_left == 0 for lane in world.terrain.lanes)
        if world.now > self.COMES_OUT_AT or breached or has_the_numbers(world, heroes):
            self._out_until = world.now + self.SORTIE
        if world.now >= self._out_until:
            farm_everywhere(world, self._every_tower.assign(world, heroes), self.REACH)
        elif free := self._base.assign(world, heroes):
            push(world, free, best_lane(world, free))


class PokePlan(TeamPlan):
    """Wears the enemy down from range, in the lanes and then as a team before a tower."""

    GROUPS_AT = 360.0

    def __init__(self) -> None:
        self._defence = TowerDefence(_INNER_TOWERS)

    def assign_tasks(self, world: WorldModel, heroes: list[Agent]) -> None:
        if world.now < self.GROUPS_AT:
            farm_everywhere(world, heroes)
            return
        free = self._defence.assign(world, heroes)
        if free and not take_epic(world, free, within=3000.0):
            push(world, free, best_lane(world, free))


class InvadePlan(TeamPlan):
    """A raiding party lives on the enemy's camps, and then the team takes the epic monsters."""

    GROUPS_AT = 480.0

    def __init__(self) -> None:
        self._defence = TowerDefence(_INNER_TOWERS)

    def assign_tasks(self, world: WorldModel, heroes: list[Agent]) -> None:
        camps = [camp for camp in world.terrain.camps if not camp.epic]
        theirs = [camp for camp in camps if not camp.ours]
        if world.now < self.GROUPS_AT:
            party = junglers(heroes, len(heroes) * 2 // 5)
            spread(world, [hero for hero in heroes if hero not in party])
            if party and not (
                send_to_camp(world, party, theirs) or send_to_camp(world, party, camps)
            ):
                push(world, party, world.terrain.middle)
            for hero in party:
                shop_when_rich(world, hero)
        elif free := self._defence.assign(world, heroes):
            place = centre(free)
            near = [camp for camp in theirs if dist_between(place, (camp.x, camp.y)) < 1800]
            if has_the_numbers(world, heroes) or not (
                take_epic(world, free, within=6000.0) or send_to_camp(world, free, near)
            ):
                push(world, free, best_lane(world, free))


class BaitPlan(TeamPlan):
    """Shows its weakest hero alone in a lane, with the rest in the brush beside it."""

    GROUPS_AT = 240.0
    WAIT = 30.0
    """Seconds for which a trap stays set."""
    REST = 25.0
    """Seconds of pushing between two traps."""

    def __init__(self) -> None:
        self._defence = TowerDefence(_INNER_TOWERS)
        self._lure: Agent | None = None
        self._brush = (0.0, 0.0)
        self._until = 0.0

    def assign_tasks(self, world: WorldModel, heroes: list[Agent]) -> None:
        if world.now < self.GROUPS_AT:
            farm_everywhere(world, heroes)
            return
        free = self._defence.assign(world, heroes)
        if not free:
            return
        lane = best_lane(world, free)
        push(world, free, lane)
        party, due = available(free), world.now > self._until
        if self._lure is None:
            if due and len(party) >= 3 and not has_the_numbers(world, heroes, 1):
                self._set_trap(world, party, lane)
        elif due or self._lure not in party or has_the_numbers(world, heroes, 1):
            self._lure, self._until = None, world.now + self.REST
        if self._lure is not None:
            for hero in free:
                hero.go(Duty.HIDE, *self._brush)
            lane, along, _ = world.terrain.lane_of(*self._brush)
            self._lure.work(Duty.LURE, lane, along + 200)

    def _set_trap(self, world: WorldModel, party: list[Agent], lane: LaneState) -> None:
        """In the nearest brush by the wave, if no enemy is there to see the team go in."""
        place = centre(party)
        if world.threat_near(*place, 1300.0) is not None:
            return
        least = 3000.0
        for x, y in world.terrain.brush:
            along, off = lane.locate(x, y)
            far = dist_between(place, (x, y))
            in_play = off < 900 and -2500 < along - lane.wave < 1800 and along > lane.our_tower
            if in_play and far < least and world.tower_over(x, y, 200.0) is None:
                least, self._brush = far, (x, y)
                self._lure = min(party, key=lambda hero: hero.me.effective_hp)
                self._until = world.now + self.WAIT
