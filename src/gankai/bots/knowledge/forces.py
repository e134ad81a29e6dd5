"""Every hero as a force: what it deals, what it withstands, and how soon it can be somewhere."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.knowledge.appeal import toughness
from gankai.bots.knowledge.rulebook import Rulebook
from gankai.bots.knowledge.scale import WALKING_SPEED
from gankai.bots.knowledge.seen import Hero
from gankai.bots.knowledge.spot import Spot
from gankai.bots.knowledge.threat import Window
from gankai.bots.knowledge.world import World
from gankai.bots.params.resolved import Params
from gankai.game.terms import FOREVER


@final
@mypyc_attr(acyclic=True)
class Force(Spot):
    def __init__(self, id: int, hero: Hero, place: Spot, age: float, window: Window, now: float):
        self.x = place.x
        self.y = place.y
        self.id: Final = id
        self.hero: Final = hero
        """As last seen. For an enemy never seen, one of ours stands in."""
        self.age: Final = age
        """Seconds since it was at its place. Negative until it respawns there."""
        speed = max(hero.speed, hero.type.speed)  # With three arguments, `max` is not compiled.
        self.speed: Final = max(speed, 1e-6)
        self.threat: Final = window.threat(hero, now)
        self.durability = toughness(hero) * (1 + _regained(hero, age, window) / hero.life())
        """The raw damage that kills it, after whatever it can heal and shield."""


def _regained(hero: Hero, age: float, window: Window) -> float:
    params = window.params
    rested = 1.0 if age < 0 else age / float(params.unseen.heals)
    cures: float = params.odds.cures
    return min(hero.max_hp - hero.hp, hero.max_hp * rested) + cures * window.cures(hero)


@final
class Whereabouts:
    """Keeps track of enemy heroes through fog, death and respawning."""

    def __init__(self, rules: Rulebook) -> None:
        self._rules: Final = rules
        self._last: Final[dict[int, Hero]] = {}
        self._respawns: Final[dict[int, float]] = {}

    def enemies(self, world: World, window: Window) -> list[Force]:
        now = world.time
        forces: list[Force] = []
        for hero in world.enemies + world.missing:
            self._last[hero.id] = hero
            forces.append(Force(hero.id, hero, hero, now - hero.time, window, now))
        for player in world.players:
            if player.team is self._rules.team or _has(forces, player.hero):
                continue
            if player.respawn_at > now:
                self._respawns[player.hero] = player.respawn_at
            # With no fog, whoever is not in sight and not due back is gone for good.
            back = self._respawns.get(player.hero, 0.0)
            like = self._last.get(player.hero) or (world.allies[0] if world.allies else None)
            if like is not None and back < FOREVER and (back > now or self._rules.game.fog):
                force = Force(player.hero, like, self._rules.their_home, now - back, window, now)
                force.durability = toughness(like) * like.max_hp / like.life()
                forces.append(force)
        return forces


def _has(forces: list[Force], id: int) -> bool:
    for force in forces:
        if force.id == id:
            return True
    return False


def presence(force: Force, place: Spot, params: Params) -> float:
    """How much of a fight at `place` it takes part in, from 0 to 1."""
    horizon: float = params.odds.horizon
    detour: float = params.director.detour
    walk = max(0.0, force.distance(place) - force.hero.range - WALKING_SPEED) * detour / force.speed
    if force.age <= 0:
        return max(0.0, 1 - (walk - force.age) / horizon)
    unseen = params.unseen
    fade = min(1.0, force.age / float(unseen.fades))
    stayed = max(0.0, 1 - walk / horizon)
    could_have_come = max(0.0, 1 - max(0.0, walk - force.age) / horizon)
    return float(unseen.weight) * (stayed * (1 - fade) + could_have_come * unseen.chance * fade)
