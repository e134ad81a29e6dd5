"""How players spend a match when nobody directs them, alone among bots or as a whole team."""

from gankai.game.command import CommandKind
from gankai.sparring.body.ground import Track
from gankai.sparring.body.hero import Hero, Job
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import count_near
from gankai.sparring.plans.calls import (
    JUNGLERS,
    LANERS,
    best_lane,
    fit,
    hunt,
    nth_lane,
    push,
    shop_when_rich,
)
from gankai.sparring.plans.defence import Defence
from gankai.sparring.plans.plan import Plan

_WHIM = 30.0
"""Seconds for which a player keeps to the team, or to their own business, before thinking again."""

_PUSH_OUTLASTS = 15.0
"""Seconds for which a push is followed after the teammates in it were last together."""


class Loner(Plan):
    """Picks any lane after each death, and pushes it whatever the team or the enemy is doing."""

    def __init__(self) -> None:
        self._in_lane: set[int] = set()

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        tracks = picture.ground.tracks
        for hero in heroes:
            if not hero.alive:
                self._in_lane.discard(hero.id)
            elif hero.id not in self._in_lane:
                self._in_lane.add(hero.id)
                hero.work(Job.PUSH, tracks[int(hero.dice.random() * len(tracks))])
            shop_when_rich(picture, hero)


class Teammate(Plan):
    """Takes the lane or the camps of its role, and mostly joins a push or a defence."""

    def __init__(self, follows: float, groups_at: float, defends: float, pings_every: float):
        self._follows = follows
        self._groups_at = groups_at
        self._pings_every = pings_every
        self._defence = Defence(defends)
        self._posts: dict[int, Track | None] = {}
        """Each hero's lane, or None for the jungle."""
        self._willing: list[Hero] = []
        self._whim_until = 0.0
        self._pushed: Track | None = None
        self._pushed_until = 0.0
        self._ping_at = 0.0

    def direct(self, picture: Picture, heroes: list[Hero]) -> None:
        if len(picture.friends) > len(self._posts):
            self._share_out(picture)
        if picture.now >= self._whim_until:
            self._whim_until = picture.now + _WHIM
            self._willing = [hero for hero in heroes if hero.happens(self._follows)]
        willing = [hero for hero in heroes if hero in self._willing]
        free = self._defence.call(picture, willing)
        track = self._team_push(picture, free)
        if track is not None and free:
            push(picture, free, track)
        for hero in heroes:
            if hero not in willing or (track is None and hero in free):
                self._farm(picture, hero)
        if picture.now >= self._ping_at and any(_ping(picture, hero) for hero in fit(heroes)):
            self._ping_at = picture.now + self._pings_every

    def _team_push(self, picture: Picture, free: list[Hero]) -> Track | None:
        """The lane where most of the others are, or the best one if these are most of the team."""
        if picture.now >= self._groups_at and 2 * len(free) > len(self._posts) > 1:
            return best_lane(picture, free)
        ours = [hero.id for hero in free]
        others = [friend for friend in picture.friends if friend.id not in ours]
        for friend in others:
            if count_near(others, friend.x, friend.y, 1500.0) > max(1, len(self._posts) / 2):
                track, along, off = picture.ground.track_of(friend.x, friend.y)
                if off < 700 and along > track.our_tower + 500:
                    self._pushed, self._pushed_until = track, picture.now + _PUSH_OUTLASTS
                    break
        return self._pushed if picture.now < self._pushed_until else None

    def _farm(self, picture: Picture, hero: Hero) -> None:
        track = self._posts.get(hero.id)
        dens = [den for den in picture.ground.dens if den.ours and not den.epic]
        if track is not None or hunt(picture, [hero], dens) is None:
            hero.work(Job.FARM, track or picture.ground.track_of(hero.me.x, hero.me.y)[0])
        shop_when_rich(picture, hero)

    def _share_out(self, picture: Picture) -> None:
        """The usual posts for the whole line-up, whoever plays the others."""
        roles = {friend.id: picture.kits.of(friend.unit.name).role for friend in picture.friends}
        ids = sorted(roles, key=lambda id: JUNGLERS.index(roles[id]))
        woods = len(ids) // 5 if picture.ground.dens else 0
        for id in ids[:woods]:
            self._posts.setdefault(id, None)
        for index, id in enumerate(sorted(ids[woods:], key=lambda id: LANERS.index(roles[id]))):
            self._posts.setdefault(id, nth_lane(picture, index))


def _ping(picture: Picture, hero: Hero) -> bool:
    """Tells the team what this hero is about, if that is worth a word."""
    me = hero.me
    in_company = count_near(picture.friends, me.x, me.y, 2500.0) > 1
    victim = picture.last_seen.get(hero.victim)
    if hero.job is Job.GUARD:
        return hero.hands.press(CommandKind.PING, "defend", *hero.place)
    if in_company and victim is not None and picture.now < hero.fighting_until:
        return hero.hands.press(CommandKind.PING, "attack", victim.x, victim.y, victim.id)
    outnumbered = count_near(picture.foes, me.x, me.y, 1600.0) > 1
    if in_company and outnumbered and picture.now < hero.wary_until:
        return hero.hands.press(CommandKind.PING, "retreat", me.x, me.y)
    if hero.job is Job.PUSH and not in_company:
        return hero.hands.press(CommandKind.PING, "gather", *hero.track.at(hero.track.wave))
    return False
