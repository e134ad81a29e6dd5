"""Every hero's fighting strength, and how soon it can join a fight."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.appeal import toughness
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.params.resolved import Params
from gankai.bots.world.distances import DETOUR
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.scale import WALKING_SPEED
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER

FIGHT_LENGTH: Final = 8.0
"""Seconds. A hero counts for less in a fight as its walk there nears this time."""

_TRAIL_FADES: Final = 8.0
"""Seconds out of sight after which an enemy may be anywhere that it could have walked."""

_FULL_HEAL: Final = 30.0
"""Seconds out of sight in which an enemy is taken to regain all of its health."""


@final
@mypyc_attr(acyclic=True)
class Combatant(Vec2):
    """A hero, seen or not, reduced to its position, speed, threat and durability."""

    def __init__(
        self, id: int, hero: HeroInfo, place: Vec2, age: float, model: DamageModel, now: float
    ):
        self.x = place.x
        self.y = place.y
        self.id: Final = id
        self.hero: Final = hero
        """As last seen. For an enemy never seen, one of ours stands in."""
        self.age: Final = age
        """Seconds since it was at its place. Negative until it respawns there."""
        speed = max(hero.speed, hero.type.speed)  # With three arguments, `max` is not compiled.
        self.speed: Final = max(speed, 1e-6)
        self.threat: Final = model.threat(hero, now)
        self.durability = toughness(hero) * (1 + _regained(hero, age, model) / hero.total_hp())
        """The raw damage that kills it, after whatever it can heal and shield."""


def _regained(hero: HeroInfo, age: float, model: DamageModel) -> float:
    rested = 1.0 if age < 0 else age / _FULL_HEAL
    return min(hero.max_hp - hero.hp, hero.max_hp * rested) + model.heals(hero)


@final
class EnemyTracker:
    """Keeps track of enemy heroes through fog, death and respawning."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        self._last: Final[dict[int, HeroInfo]] = {}
        self._respawns: Final[dict[int, float]] = {}

    def enemies(
        self,
        world: WorldState,
        model: DamageModel,
        due: dict[int, tuple[float, float]],
        in_place: bool,
    ) -> list[Combatant]:
        """Every enemy hero who could still fight, where it was last seen or will respawn.

        `due` has the times of death and respawn that the scoreboard does not give.
        """
        now = world.time
        combatants: list[Combatant] = []
        for hero in world.enemies + world.missing:
            self._last[hero.id] = hero
            if hero.id not in due or hero.time >= due[hero.id][0]:
                combatants.append(Combatant(hero.id, hero, hero, now - hero.time, model, now))
        for player in world.players:
            if player.team is self._rules.team or _has(combatants, player.hero):
                continue
            if player.respawn_at > now:
                self._respawns[player.hero] = player.respawn_at
            elif player.hero in due:
                self._respawns[player.hero] = due[player.hero][1]
            # With no fog, whoever is not in sight and not due back is gone for good.
            back = self._respawns.get(player.hero, 0.0)
            like = self._last.get(player.hero) or (world.allies[0] if world.allies else None)
            if like is not None and back < FOREVER and (back > now or self._rules.game.fog):
                place = like if in_place and not like.ours else self._rules.their_spawn
                combatant = Combatant(player.hero, like, place, now - back, model, now)
                combatant.durability = toughness(like) * like.max_hp / like.total_hp()
                combatants.append(combatant)
        return combatants


def _has(combatants: list[Combatant], id: int) -> bool:
    for combatant in combatants:
        if combatant.id == id:
            return True
    return False


def presence(combatant: Combatant, place: Vec2, params: Params) -> float:
    """How much of a fight at `place` the hero takes part in, from 0 to 1."""
    gap = combatant.distance(place) - combatant.hero.range - WALKING_SPEED
    walk = max(0.0, gap) * DETOUR / combatant.speed
    if combatant.age <= 0:
        return max(0.0, 1 - (walk - combatant.age) / FIGHT_LENGTH)
    unseen = params.unseen
    fade = min(1.0, combatant.age / _TRAIL_FADES)
    stayed = max(0.0, 1 - walk / FIGHT_LENGTH)
    could_have_come = max(0.0, 1 - max(0.0, walk - combatant.age) / FIGHT_LENGTH)
    return float(unseen.weight) * (stayed * (1 - fade) + could_have_come * unseen.chance * fade)
