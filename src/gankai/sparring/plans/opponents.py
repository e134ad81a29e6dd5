"""Six ways to hunt for a bot's weakness."""

import math

from gankai.sparring.body.hero import Hero, Job
from gankai.sparring.body.picture import Picture
from gankai.sparring.plans.calls import (
    best_lane,
    centre,
    farm_everywhere,
    fit,
    has_the_numbers,
    hunt,
    junglers,
    push,
    shop_when_rich,
    spread,
    take_epic,
)
from gankai.sparring.plans.defence import Defence
from gankai.sparring.plans.plan import Plan


class Rush(Plan):
    """Everyone down the middle lane from the start. Only the base is worth going back for."""

    def __init__(self, depth: float = 0.25) -> None:
        self._defence = Defence(depth)

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if free := self._defence.call(picture, heroes):
            push(picture, free, picture.ground.middle)


class Backdoor(Plan):
    """Farms, and then takes towers in whichever lane the enemy is not."""

    def __init__(self, start: float = 240, depth: float = 0.25, shy: float = 15) -> None:
        self._defence = Defence(depth)
        self._start, self._shy = start, shy

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if picture.now < self._start:
            farm_everywhere(picture, heroes)
        elif free := self._defence.call(picture, heroes):
            push(picture, free, best_lane(picture, free, self._shy))


class Turtle(Plan):
    """Farms its own half and fights under its towers. It comes out after a won fight, or late."""

    def __init__(self, start: float = 1080, depth: float = 1.0, reach: float = 0.5) -> None:
        self._defence = Defence(depth)
        self._start, self._reach = start, reach

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        out = picture.now > self._start or has_the_numbers(picture, heroes)
        if not out:
            farm_everywhere(picture, heroes, self._reach)
        free = self._defence.call(picture, heroes)
        if out and free:
            push(picture, free, best_lane(picture, free))


class Poke(Plan):
    """Wears the enemy down from range, in the lanes and then as five before a tower."""

    def __init__(self, start: float = 360, depth: float = 0.45, epic: float = 3000) -> None:
        self._defence = Defence(depth)
        self._start, self._epic = start, epic

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if picture.now < self._start:
            farm_everywhere(picture, heroes)
        elif (free := self._defence.call(picture, heroes)) and not take_epic(
            picture, free, self._epic
        ):
            push(picture, free, best_lane(picture, free))


class Invade(Plan):
    """A raiding party lives on the enemy's camps, and the team takes the epic monsters."""

    def __init__(self, start: float = 480, depth: float = 0.45, epic: float = 6000) -> None:
        self._defence = Defence(depth)
        self._start, self._epic = start, epic

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        dens = [den for den in picture.ground.dens if not den.epic]
        theirs = [den for den in dens if not den.ours]
        if picture.now < self._start:
            party = junglers(heroes, len(heroes) * 2 // 5)
            spread(picture, [hero for hero in heroes if hero not in party])
            if party and not (hunt(picture, party, theirs) or hunt(picture, party, dens)):
                push(picture, party, picture.ground.middle)
            for hero in party:
                shop_when_rich(picture, hero)
        elif free := self._defence.call(picture, heroes):
            place = centre(free)
            near = [den for den in theirs if math.dist(place, (den.x, den.y)) < 1800]
            if has_the_numbers(picture, heroes) or not (
                take_epic(picture, free, self._epic) or hunt(picture, free, near)
            ):
                push(picture, free, best_lane(picture, free))


class Bait(Plan):
    """Shows its weakest hero alone in a lane, with the rest in the brush beside it."""

    def __init__(
        self, start: float = 240, depth: float = 0.45, wait: float = 25, rest: float = 50
    ) -> None:
        self._defence = Defence(depth)
        self._start, self._wait, self._rest = start, wait, rest
        self._lure: Hero | None = None
        self._brush = (0.0, 0.0)
        self._until = start

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if picture.now < self._start:
            farm_everywhere(picture, heroes)
            return
        free = self._defence.call(picture, heroes)
        if not free:
            return
        track = best_lane(picture, free)
        push(picture, free, track)
        party = fit(free)
        lure = self._lure
        if lure is not None and (
            picture.now > self._until or lure not in party or has_the_numbers(picture, heroes, 1)
        ):
            self._lure, self._until = None, picture.now + self._rest
        elif lure is None and picture.now > self._until and not picture.foes_dead:
            self._set_trap(picture, party)
        if self._lure is not None:
            for hero in free:
                hero.go(Job.HIDE, *self._brush)
            track, along, _ = picture.ground.track_of(*self._brush)
            self._lure.work(Job.LURE, track, along + 200)

    def _set_trap(self, picture: Picture, party: list[Hero]) -> None:
        if len(party) < 3:
            return
        place = centre(party)
        if picture.threat_near(*place, 1500.0) is not None:
            return
        least = 2500.0
        for x, y in picture.ground.brush:
            _, _, off = picture.ground.track_of(x, y)
            far = math.dist(place, (x, y))
            if off < 900 and far < least and picture.tower_over(x, y, 200.0) is None:
                least, self._brush = far, (x, y)
                self._lure = min(party, key=lambda hero: hero.me.bulk)
                self._until = picture.now + self._wait
