"""Six ways to hunt for a bot's weakness."""

from gankai.sparring.body.ground import Track, apart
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

_BASE = 0.25
"""How deep a `Defence` reaches that guards the base alone."""

_INNER_TOWERS = 0.45


class Rush(Plan):
    """Everyone down the middle lane from the start. Only the base is worth going back for."""

    def __init__(self) -> None:
        self._defence = Defence(_BASE)

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if free := self._defence.call(picture, heroes):
            push(picture, free, picture.ground.middle)


class Backdoor(Plan):
    """Farms, and then takes towers in whichever lane the enemy is not."""

    GROUPS_AT = 240.0
    SHY = 15.0

    def __init__(self) -> None:
        self._defence = Defence(_BASE)

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if picture.now < self.GROUPS_AT:
            farm_everywhere(picture, heroes)
        elif free := self._defence.call(picture, heroes):
            push(picture, free, best_lane(picture, free, self.SHY))


class Turtle(Plan):
    """Farms its own half and fights under its towers. It comes out after a won fight, or late."""

    COMES_OUT_AT = 780.0
    SORTIE = 45.0
    REACH = 0.58
    """The share of a lane that it farms: just past where the waves first meet."""

    def __init__(self) -> None:
        self._every_tower = Defence(1.0, alert=1600.0, alarm=6.0, extra=0)
        self._base = Defence(_BASE)
        self._out_until = 0.0

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        breached = any(track.towers_left == 0 for track in picture.ground.tracks)
        if picture.now > self.COMES_OUT_AT or breached or has_the_numbers(picture, heroes):
            self._out_until = picture.now + self.SORTIE
        if picture.now >= self._out_until:
            farm_everywhere(picture, self._every_tower.call(picture, heroes), self.REACH)
        elif free := self._base.call(picture, heroes):
            push(picture, free, best_lane(picture, free))


class Poke(Plan):
    """Wears the enemy down from range, in the lanes and then as a team before a tower."""

    GROUPS_AT = 360.0

    def __init__(self) -> None:
        self._defence = Defence(_INNER_TOWERS)

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if picture.now < self.GROUPS_AT:
            farm_everywhere(picture, heroes)
            return
        free = self._defence.call(picture, heroes)
        if free and not take_epic(picture, free, within=3000.0):
            push(picture, free, best_lane(picture, free))


class Invade(Plan):
    """A raiding party lives on the enemy's camps, and then the team takes the epic monsters."""

    GROUPS_AT = 480.0

    def __init__(self) -> None:
        self._defence = Defence(_INNER_TOWERS)

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        dens = [den for den in picture.ground.dens if not den.epic]
        theirs = [den for den in dens if not den.ours]
        if picture.now < self.GROUPS_AT:
            party = junglers(heroes, len(heroes) * 2 // 5)
            spread(picture, [hero for hero in heroes if hero not in party])
            if party and not (hunt(picture, party, theirs) or hunt(picture, party, dens)):
                push(picture, party, picture.ground.middle)
            for hero in party:
                shop_when_rich(picture, hero)
        elif free := self._defence.call(picture, heroes):
            place = centre(free)
            near = [den for den in theirs if apart(place, (den.x, den.y)) < 1800]
            if has_the_numbers(picture, heroes) or not (
                take_epic(picture, free, within=6000.0) or hunt(picture, free, near)
            ):
                push(picture, free, best_lane(picture, free))


class Bait(Plan):
    """Shows its weakest hero alone in a lane, with the rest in the brush beside it."""

    GROUPS_AT = 240.0
    WAIT = 30.0
    """Seconds for which a trap stays set."""
    REST = 25.0
    """Seconds of pushing between two traps."""

    def __init__(self) -> None:
        self._defence = Defence(_INNER_TOWERS)
        self._lure: Hero | None = None
        self._brush = (0.0, 0.0)
        self._until = 0.0

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if picture.now < self.GROUPS_AT:
            farm_everywhere(picture, heroes)
            return
        free = self._defence.call(picture, heroes)
        if not free:
            return
        track = best_lane(picture, free)
        push(picture, free, track)
        party, due = fit(free), picture.now > self._until
        if self._lure is None:
            if due and len(party) >= 3 and not has_the_numbers(picture, heroes, 1):
                self._set_trap(picture, party, track)
        elif due or self._lure not in party or has_the_numbers(picture, heroes, 1):
            self._lure, self._until = None, picture.now + self.REST
        if self._lure is not None:
            for hero in free:
                hero.go(Job.HIDE, *self._brush)
            track, along, _ = picture.ground.track_of(*self._brush)
            self._lure.work(Job.LURE, track, along + 200)

    def _set_trap(self, picture: Picture, party: list[Hero], track: Track) -> None:
        """In the nearest brush by the wave, if no enemy is there to see the team go in."""
        place = centre(party)
        if picture.threat_near(*place, 1300.0) is not None:
            return
        least = 3000.0
        for x, y in picture.ground.brush:
            along, off = track.locate(x, y)
            far = apart(place, (x, y))
            in_play = off < 900 and -2500 < along - track.wave < 1800 and along > track.our_tower
            if in_play and far < least and picture.tower_over(x, y, 200.0) is None:
                least, self._brush = far, (x, y)
                self._lure = min(party, key=lambda hero: hero.me.bulk)
                self._until = picture.now + self.WAIT
