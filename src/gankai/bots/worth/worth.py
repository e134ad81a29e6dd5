"""The price of every change in a game, in hero-seconds: what one hero gains in a second of play."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.battle import Forecasts
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.params.resolved import Params
from gankai.bots.perception.camps import CampState
from gankai.bots.perception.healing import HealingModel
from gankai.bots.perception.pickups import PickupTracker
from gankai.bots.perception.protection import ProtectionModel
from gankai.bots.perception.respawns import RespawnModel
from gankai.bots.world.distances import DETOUR
from gankai.bots.world.game_info import GameInfo, UnitType
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo, UnitInfo, any_near
from gankai.bots.world.vec2 import Vec2
from gankai.bots.worth.effects import Gift
from gankai.bots.worth.exchange import MINION_TIME, Exchange
from gankai.bots.worth.standing import Standing
from gankai.bots.worth.structures import Defences
from gankai.game.match_rules import TieBreak, Victory
from gankai.game.terms import FOREVER, INSTANT, Kind

_INTERVAL: Final = 1.0
"""Seconds between two readings of the match. Prices move slowly."""

_FARM_LOST: Final = 0.55
"""The share of its farm that a hero on a job loses. The rest waits for it, or is on its way."""

_IDLE: Final = 0.1
"""Where there is nothing to farm, time costs this share of what it otherwise would."""

_ALL_DEAD: Final = 0.4
"""The chance that one more hero dies before the last one has respawned."""

# Compiled code is slow to look up a member of an uncompiled enum.
_GOLD: Final = TieBreak.GOLD
_KILLS: Final = TieBreak.KILLS
_LAST_HITS: Final = TieBreak.LAST_HITS
_POINTS: Final = TieBreak.POINTS
_SCORE: Final = TieBreak.SCORE
_STRUCTURE_HEALTH: Final = TieBreak.STRUCTURE_HEALTH
_TOWERS: Final = TieBreak.TOWERS


@final
class Worth:
    """One team's prices. Each is what the change is worth to whoever gains by it."""

    def __init__(
        self, rules: GameInfo, respawns: RespawnModel, protection: ProtectionModel, params: Params
    ) -> None:
        self.rules: Final = rules
        self._protection: Final = protection
        self._params = params
        self.respawns: Final = respawns
        self.healing: Final = HealingModel(rules)
        self.pickups: Final = PickupTracker(rules)
        self.exchange: Final = Exchange(rules)
        self.standing: Final = Standing(rules)
        self.forecasts: Final = Forecasts()
        self._lives: Final[dict[int, float]] = {}
        self._bars: Final[dict[int, float]] = {}
        victories = rules.game.victories()
        self._by_heroes: Final = Victory.HEROES in victories
        self._by_points: Final = Victory.POINTS in victories
        self._minions: Final = rules.types_of(Kind.MINION)
        self._gifts: Final[dict[str, Gift]] = {}
        self._world: WorldState | None = None
        self._next_reading = -FOREVER
        self._now = 0.0
        self._size = rules.game.map.team_size
        self._structures = 0
        self._alive = self._enemies_alive = self._size
        self._points_needed = self._points_allowed = 1
        self.win = 0.0
        """The match itself."""
        self._growth = 1.0
        self.time = 1.0
        """A second for which a hero leaves its farm."""
        self.is_laning = True
        """Whether it is early: heroes have most of their growth ahead, and keep to their lanes."""
        self.ours = self.theirs = Defences([], rules, protection)

    def watch(self, world: WorldState, params: Params) -> None:
        """Reads how the match stands, about once a second and whenever a structure falls."""
        self.pickups.watch(world)
        structures = len(world.our_structures) + len(world.their_structures)
        same = structures == self._structures and params is self._params
        if same and world.time + INSTANT < self._next_reading:
            return
        rules = self.rules
        self._world, self._params, self._structures = world, params, structures
        self._now, self._next_reading = world.time, world.time + _INTERVAL
        self._lives.clear()
        self._bars.clear()
        self.respawns.watch(world)
        self.healing.watch(world)
        self.exchange.watch(world)
        self.standing.watch(world)
        if not self.ours.renew(world.our_structures):
            self.ours = Defences(world.our_structures, rules, self._protection)
        if not self.theirs.renew(world.their_structures):
            self.theirs = Defences(world.their_structures, rules, self._protection)
        self._count(world)
        horizon: float = params.worth.win
        self.win = horizon * self._size
        # Growth pays off over the rest of the match, so a time limit ends its use.
        self._growth = min(1.0, self.standing.time_left / horizon + 0.1)
        self.time = params.worth.time * (self._growth + self._farm_counts()) * _FARM_LOST
        if not rules.has_minions and not rules.game.map.camps:
            self.time *= _IDLE
        self.is_laning = self.exchange.maturity < params.spread.grown

    def _farm_counts(self) -> float:
        """What a second's farm is worth beyond growth, where a score or a tie-break counts it."""
        minions = self._minions
        share = self.standing.share(_LAST_HITS, 1.0, True) * len(minions)
        for minion in minions:
            share += self.standing.share(_SCORE, minion.score, True)
            share += self.standing.share(_GOLD, minion.gold, True)
        return self.win * share / max(1, len(minions)) / MINION_TIME

    def _count(self, world: WorldState) -> None:
        game = self.rules.game
        ours = dead = theirs = 0
        for player in world.players:
            if player.team is self.rules.team:
                ours += 1
            else:
                theirs += 1
                dead += 1 if player.respawn_at > world.time else 0
        self._size = ours or max(game.map.team_size, len(world.allies))
        self._alive = max(1, len(world.allies))
        seen = len(world.enemies) if not game.fog else (theirs or self._size) - dead
        self._enemies_alive = max(1, seen)
        needed = game.scoring.points_to_hold or len(world.points)
        held = len([point for point in world.points if point.ours])
        lost = len([point for point in world.points if not point.ours and not point.is_neutral()])
        self._points_needed, self._points_allowed = max(1, needed - held), max(1, needed - lost)

    def later(self, seconds: float) -> float:
        """The share of its price that a gain keeps if it is so far off, since plans go stale."""
        patience: float = self._params.worth.patience
        return patience / (patience + max(0.0, seconds))

    def pay(self, type: UnitType, heroes: int = 1, ours: bool = True) -> float:
        """Killing or taking such a unit, if it pays that many heroes of our team or of theirs."""
        growth = self.exchange.seconds(type.gold, type.experience) * heroes * self._growth
        share = self.standing.share(_SCORE, type.score, ours)
        share += self.standing.share(_LAST_HITS, 1.0, ours) if type.kind is Kind.MONSTER else 0.0
        return growth + self.win * (share + self.standing.share(_GOLD, type.gold * heroes, ours))

    def gold(self, amount: float) -> float:
        """Gold in a hero's purse."""
        return self.exchange.seconds(amount, 0.0) * self._growth

    def death(self, hero: HeroInfo, ours: bool, at: Vec2) -> float:
        """A hero's death at that place, to the other team."""
        # On its way back it loses only what any walk does.
        worth = self.time_lost(hero, ours, at) - (1 - _FARM_LOST) * self._walk_back(hero, ours, at)
        worth += self.exchange.bounty(hero.type) * self._growth
        worth += self.win * self.victory_in_death(hero, ours)
        factor: float = self._params.worth.deaths if ours else self._params.worth.kills
        return min(self.win, worth) * factor

    def life(self, hero: HeroInfo) -> float:
        """The death of a hero of either team, about where it is."""
        if hero.id not in self._lives:
            self._lives[hero.id] = self.death(hero, hero.ours, hero)
        return self._lives[hero.id]

    def bar(self, hero: HeroInfo) -> float:
        """A whole bar of its health, as a fight prices it: no less for being near home."""
        if hero.id not in self._bars:
            least: float = self.life(hero) * self._params.worth.health
            self._bars[hero.id] = min(max(self.recovery_time(hero, 1.0), least), self.life(hero))
        return self._bars[hero.id]

    def caution(self, hero: HeroInfo) -> float:
        """From 0 to 1: how far one of our heroes' lives is dearer than a life usually is."""
        share = self.death(hero, True, hero) * self._size / max(self.win, 1.0)
        return max(0.0, min(1.0, 2 * share - 1))

    def time_lost(self, hero: HeroInfo, ours: bool, at: Vec2) -> float:
        """The time dead and the walk back, and what the other team could take meanwhile."""
        alive = self._alive if ours else self._enemies_alive
        dead = self.respawns.seconds(hero.level, self._now)
        if dead >= self._horizon():
            return self.win / alive * min(1.0, self.standing.time_left / self._params.worth.win)
        # The enemy needs about a walk across the map to turn a won fight into the match.
        opening = min(1.0, dead * hero.pace() / max(self.rules.middle.length, 1.0))
        exposure = (self.ours if ours else self.theirs).exposure
        return dead + self._walk_back(hero, ours, at) + self.win * exposure * opening / self._size

    def _walk_back(self, hero: HeroInfo, ours: bool, at: Vec2) -> float:
        dead = self.respawns.seconds(hero.level, self._now)
        if self.respawns.in_place or dead >= self._horizon():
            return 0.0
        spawn = self.rules.spawn if ours else self.rules.their_spawn
        return spawn.distance(at) * DETOUR / hero.pace()

    def _horizon(self) -> float:
        """A hero who is dead for this many seconds is out of the match."""
        return min(self.standing.time_left, float(self._params.worth.win))

    def victory_in_death(self, hero: HeroInfo, ours: bool) -> float:
        """The share of a win that the death gives by itself, where a rule counts deaths."""
        standing = self.standing
        share = standing.share(_SCORE, self.rules.game.scoring.kill, not ours)
        share += standing.share(_KILLS, 1.0, not ours)
        if self._by_heroes:
            alive = self._alive if ours else self._enemies_alive
            lasting = self.respawns.seconds(hero.level, self._now) == FOREVER
            chance = 1.0
            for _ in range(0 if lasting else alive - 1):
                chance *= _ALL_DEAD
            share += 1 / alive if lasting else max(chance, _ALL_DEAD / alive / 2)
        return share

    def recovery_time(self, hero: HeroInfo, share: float) -> float:
        """Seconds out of play to regain that share of health: by rest, or by a trip home."""
        rules = self.rules
        rest = self.healing.rest_time(hero, share)
        if not self.healing.fountain_heals():
            return rest
        walk = hero.distance(rules.home if hero.ours else rules.their_home) * DETOUR / hero.pace()
        there = walk if rules.recall < 0 else min(walk, rules.recall)
        return min(rest, there + self.healing.fountain_time(hero, share) + walk)

    def health(self, hero: HeroInfo) -> float:
        """A whole bar of one of our heroes' health. With no way to heal, it is a life."""
        return min(self.recovery_time(hero, 1.0), self.death(hero, True, hero))

    def structure(self, structure: UnitInfo) -> float:
        """A structure's fall, once those before it in its line are down."""
        gainers_are_us = not structure.ours
        share = (self.ours if structure.ours else self.theirs).share(structure)
        share += self.standing.share(_TOWERS, 1.0, gainers_are_us)
        share += self.standing.share(_STRUCTURE_HEALTH, structure.hp, gainers_are_us)
        factor: float = self._params.worth.structures
        if gainers_are_us and self.theirs.is_vital(structure):
            factor *= self._params.worth.finish
        pay = self.pay(structure.type, self._size, gainers_are_us)
        return pay + self.win * min(1.0, share) * factor + self._shelter(structure)

    def is_worth_hitting(self, structure: UnitInfo) -> bool:
        """Whether an enemy structure's fall could gain anything, by the game's rules."""
        return bool(self.theirs.goals) or self.structure(structure) > 0

    def _shelter(self, tower: UnitInfo) -> float:
        """Where only kills count, a tower matters while it keeps us from a hero."""
        world = self._world
        if world is None or tower.ours or self.theirs.goals or tower.damage <= 0:
            return 0.0
        if not world.allies or not any_near(world.enemies, tower, tower.range):
            return 0.0
        return self.win * self.victory_in_death(world.enemies[0], False) / 2

    def camp(self, camp: CampState) -> float:
        """A camp's monsters and its buff, which an epic one gives to the whole team."""
        heroes = self._size if camp.epic else 1
        worth = 0.0
        for type in camp.types:
            worth += self.pay(type, heroes)
        world = self._world
        if world is not None and world.allies:
            worth += self._buff(camp.buff, world.allies[0]) * heroes
        return worth * (self._params.worth.epics if camp.epic else 1.0)

    def pickup(self, type: UnitType, hero: HeroInfo) -> float:
        """A pickup or a shrine, taken by that hero."""
        if not type.name:
            return MINION_TIME  # It has no sheet, but a game puts none there for nothing.
        return self.pay(type) + self._buff(type.buff, hero) + self.healing_of(type, hero)

    def healing_of(self, pickup: UnitType, hero: HeroInfo) -> float:
        """Only the health and mana that a pickup would give that hero."""
        return self._gift(pickup.buff).restores(hero) * self.health(hero) if pickup.buff else 0.0

    def _buff(self, skill: str, hero: HeroInfo) -> float:
        factor: float = self._params.worth.buffs
        if not skill:
            return 0.0
        model = DamageModel(self._params, self.rules.crit_bonus)
        return self._gift(skill).strengthens(hero, model) * factor

    def _gift(self, skill: str) -> Gift:
        if skill not in self._gifts:
            self._gifts[skill] = Gift(self.rules.game.skills[skill], self.rules.traits)
        return self._gifts[skill]

    def point(self, point: UnitInfo, seconds: float) -> float:
        """Holding a capture point for that long, against leaving it to the enemy."""
        standing = self.standing
        seconds = min(seconds, standing.time_left)
        score = point.type.score * seconds
        share = standing.share(_SCORE, score, True)
        share += standing.share(_SCORE, score, False)
        share += 2 * standing.share(_POINTS, 1.0, True)
        if self._by_points:
            ours, theirs = self._points_needed, self._points_allowed
            ours += 1 if point.ours else 0
            theirs += 0 if point.ours or point.is_neutral() else 1
            share += _last_of(ours) + _last_of(theirs)
        captured = self.exchange.seconds(point.type.gold, point.type.experience) * self._growth
        return self.win * min(1.0, share) + (0.0 if point.ours else captured)


def _last_of(needed: int) -> float:
    """The share of a win in one of so many points that are still needed. The last is most of it."""
    return 0.75 / (needed * needed)
