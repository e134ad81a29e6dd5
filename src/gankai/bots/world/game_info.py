"""A game's description from one team's side, in bot units and in compiled form."""

# mypyc: compile

from typing import Final, final

from msgspec import structs

from gankai.bots.world.abilities import AbilityInfo
from gankai.bots.world.backoff import Backoffs
from gankai.bots.world.lanes import LanePath
from gankai.bots.world.polylines import straighten
from gankai.bots.world.range_metric import RangeMetric, metric_of
from gankai.bots.world.rulebook import Rulebook, rulebook_for
from gankai.bots.world.scale import MARCHING_SPEED, WALKING_SPEED, scale_of
from gankai.bots.world.vec2 import Vec2
from gankai.game.arithmetic import total
from gankai.game.description import Description, Movement
from gankai.game.routes import router_for
from gankai.game.sheets import HeroSheet, ItemSheet, Stats, UnitSheet
from gankai.game.terms import UNKNOWN, Kind, Role, Stat, Targeting, Team, Trigger
from gankai.game.trait_table import TraitTable

# Stand-ins for a kind of unit that the description has no sheet for.
_TOWER: Final = Stats(attack_damage=150, attack_speed=1, attack_range=750)
_MINION: Final = Stats(
    attack_damage=15, attack_speed=1, attack_range=150, move_speed=MARCHING_SPEED
)
_TYPICAL: Final = {
    Kind.HERO: Stats(
        attack_damage=60, attack_speed=0.75, attack_range=150, move_speed=WALKING_SPEED
    ),
    Kind.MINION: _MINION,
    Kind.SUMMON: _MINION,
    Kind.TOWER: _TOWER,
}

_COMMON_STATS: Final = list(Stat).index(Stat.COOLDOWN_REDUCTION) + 1

_LEAST_TOLERANCE: Final = 5.0
"""A hero may pass a route's corner at this many units, however small it is."""


def _has_rare(stats: Stats) -> bool:
    return any(structs.astuple(stats)[_COMMON_STATS:])


@final
class UnitType:
    """A kind of unit's base stats, which are assumed wherever an observation is silent."""

    def __init__(
        self,
        name: str,
        sheet: UnitSheet,
        traits: TraitTable,
        metric: RangeMetric | None,
        items: dict[str, ItemSheet],
    ) -> None:
        self.items: Final = items
        """The game's items, by which its inventory is read."""
        self.metric: Final = metric
        """How the game measures ranges. None is along the straight line."""
        self.traits: Final = traits
        """The game's table, by which its statuses are read."""
        given = [sheet.stats, sheet.growth, *(item.stats for item in items.values())]
        self.has_rare_stats: Final = sheet.kind is Kind.HERO and any(
            _has_rare(one) for one in given
        )
        """Whether it, or any item, has a stat that few games use."""
        self.name: Final = name
        self.sheet: Final = sheet
        self.kind: Final = sheet.kind
        self.health: Final = sheet.stats.health
        self.health_growth: Final = sheet.growth.health
        self.mana: Final = sheet.stats.mana
        self.damage: Final = sheet.stats.attack_damage
        self.damage_growth: Final = sheet.growth.attack_damage
        self.power: Final = sheet.stats.ability_power
        self.attack_speed: Final = sheet.stats.attack_speed
        self.range: Final = sheet.stats.attack_range
        self.speed: Final = sheet.stats.move_speed
        self.crit = sheet.stats.crit_chance
        self.radius: Final = sheet.radius
        self.windup: Final = sheet.windup
        self.shot_speed: Final = sheet.projectile_speed
        self.regen: Final = sheet.stats.health_regen
        self.regen_growth: Final = sheet.growth.health_regen
        self.gold: Final = sheet.gold
        self.experience: Final = sheet.experience
        self.score: Final = sheet.score
        self.buff: Final = sheet.buff
        self.capture_time: Final = sheet.capture_time
        self.roams: Final = sheet.roams
        self.role: Final = sheet.role if isinstance(sheet, HeroSheet) else Role.FIGHTER
        self.abilities: Final = list(sheet.skills) if isinstance(sheet, HeroSheet) else []


def _shortest(lanes: list[LanePath]) -> LanePath:
    """Of lanes that are about as long as each other, the one listed in the middle."""
    shortest = lanes[len(lanes) // 2]
    for lane in lanes:
        if lane.length < shortest.length * 0.99:
            shortest = lane
    return shortest


@final
class GameInfo:
    """The game's rules and map as one team's bots use them. Lanes run from that team's base."""

    def __init__(self, description: Description, team: Team) -> None:
        self._rulebook: Final[Rulebook] = rulebook_for(description)
        game = self._rulebook.game
        self.book: Final = self._rulebook.book
        traits = self.book.traits
        self.game: Final = game
        self.traits: Final = traits
        metric = metric_of(game.actions)
        self.metric: Final = metric
        self.team: Final = team
        self.scale: Final = scale_of(description)
        self.tick: Final = game.tick
        self.delay: Final = game.actions.delay
        self.crit_bonus: Final = game.crit_multiplier - 1
        self.last_hits_pay: Final = game.economy.last_hits
        self.denies: Final = game.actions.denies
        self.attacks_on_the_move: Final = game.actions.attacks_on_the_move
        self.backoffs: Final = Backoffs()
        self._recall: Final = -1.0 if game.recall is None else game.recall
        self.recall = self._recall
        """How long a recall takes; negative where there is none, or lately none has worked."""
        self.has_minions = any(sheet.kind is Kind.MINION for sheet in game.units.values())
        """Set too once one is seen."""
        self.lanes: Final[list[LanePath]] = []
        for lane in game.map.lanes:
            points = [Vec2(x, y) for x, y in lane.points]
            ours_first = points if team is Team.BLUE else points[::-1]
            self.lanes.append(LanePath(len(self.lanes), lane.name, ours_first))
        self.home = self.lanes[0].start
        self.fountain_radius = 0.0
        """0 where there is no fountain."""
        self.middle: Final = _shortest(self.lanes)
        """The shortest lane, which is the quickest way from base to base."""
        self.their_home = self.middle.at(self.middle.length)
        self.their_fountain_radius = 0.0
        for fountain in game.map.fountains:
            if fountain.team is team:
                self.home = Vec2(fountain.at[0], fountain.at[1])
                self.fountain_radius = fountain.radius
            else:
                self.their_home = Vec2(fountain.at[0], fountain.at[1])
                self.their_fountain_radius = fountain.radius
        self.spawn = self.home
        """Where our heroes come back from the dead."""
        self.their_spawn = self.their_home
        for point in game.map.spawn_points:
            if point.team is team:
                self.spawn = Vec2(point.at[0], point.at[1])
            else:
                self.their_spawn = Vec2(point.at[0], point.at[1])
        self._types: Final = {
            name: UnitType(name, one, traits, metric, game.items)
            for name, one in game.units.items()
        }
        self._heroes: Final = {name: self._hero(name, one) for name, one in game.heroes.items()}
        self._by_kind: Final[dict[Kind, UnitType]] = {}
        widest = max([0.0] + [hero.radius for hero in game.heroes.values()])
        self.router: Final = router_for(game.map, widest)
        self._on_a_graph: Final = bool(game.map.links) and not game.map.walls
        actions = game.actions
        self.movement: Final = actions.movement
        self.game_finds_way: Final = actions.movement is Movement.ROUTED and not actions.units_block
        """Whether the game itself walks a hero round both walls and units."""
        self.route_tolerance: Final = _route_tolerance(game, widest)
        """How many units a hero may stray from a route, and still be on open ground."""
        self._asked = (UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN)
        self._route: list[Vec2] = []
        """The last, which several leaves of one decision often ask for."""

    def apply_backoffs(self, now: float) -> None:
        """Turns recalls off for as long as they are thought not to work."""
        self.recall = -1.0 if now < self.backoffs.recall.until else self._recall

    def _hero(self, name: str, sheet: HeroSheet) -> UnitType:
        hero = UnitType(name, sheet, self.traits, self.metric, self.game.items)
        for id in hero.abilities:
            skill = self.game.skills.get(id)
            is_passive = skill is not None and skill.targeting is Targeting.PASSIVE
            is_lasting = skill is not None and is_passive and skill.trigger is Trigger.ALWAYS
            ability = self.ability(id, 1) if is_lasting else None
            if ability is not None:
                hero.crit += total([p.amount for p in ability.boosts if p.stat is Stat.CRIT_CHANCE])
        return hero

    def type_of(self, kind: Kind, name: str) -> UnitType:
        """The sheet of that name, or else the first of that kind, or else a typical one."""
        sheets = self._heroes if kind is Kind.HERO else self._types
        named = sheets.get(name)
        if named is not None:
            return named
        if kind not in self._by_kind:
            alike = self.types_of(kind)
            typical = UnitType(
                "",
                UnitSheet(kind=kind, stats=_TYPICAL.get(kind, Stats())),
                self.traits,
                self.metric,
                self.game.items,
            )
            # Among several heroes, guessing one would mean casting abilities that it lacks.
            usable = len(alike) == 1 or (bool(alike) and kind is not Kind.HERO)
            self._by_kind[kind] = alike[0] if usable else typical
        return self._by_kind[kind]

    def types_of(self, kind: Kind) -> list[UnitType]:
        """Every type of that kind that the description has."""
        sheets = self._heroes if kind is Kind.HERO else self._types
        return [one for one in sheets.values() if one.kind is kind]

    def ability(self, id: str, rank: int) -> AbilityInfo | None:
        """That ability at that rank, or None if the description has no such sheet."""
        return self._rulebook.ability(id, rank)

    def in_their_fountain(self, point: Vec2) -> bool:
        """Whether `point` is in the enemy's fountain."""
        radius = self.their_fountain_radius
        return radius > 0 and point.within(radius, self.their_home)

    def lane_named(self, name: str) -> LanePath | None:
        """The lane with that name, if there is one."""
        for lane in self.lanes:
            if lane.name == name:
                return lane
        return None

    def nearest_lane(self, point: Vec2, within: float) -> int:
        """The index of the nearest lane that is this close, or -1."""
        nearest = -1
        least = within * within
        for lane in self.lanes:
            off = lane.locate(point)[1]
            if off < least:
                least = off
                nearest = lane.index
        return nearest

    def route(self, start: Vec2, end: Vec2) -> list[Vec2]:
        """The corners after `start`, up to `end` or the open point nearest to it. Never empty."""
        asked = (start.x, start.y, end.x, end.y)
        if asked != self._asked:
            corners = self.router.route(start.x, start.y, end.x, end.y)
            route = [Vec2(x, y) for x, y in corners if x != start.x or y != start.y]
            if self._on_a_graph:
                route = straighten(start, route, self.route_tolerance)
            self._route = route or [end]
            self._asked = asked
        return self._route

    def next_waypoint(self, start: Vec2, end: Vec2) -> Vec2:
        """Where to head from `start` on the way to `end`."""
        return self.route(start, end)[0]


def _route_tolerance(game: Description, hero_radius: float) -> float:
    """Half a hero's radius, and less where cells or links are so short that a wall could be."""
    tolerance = max(_LEAST_TOLERANCE, hero_radius / 2)
    places = [Vec2(x, y) for x, y in game.map.waypoints]
    lengths = [places[link.a].distance(places[link.b]) for link in game.map.links]
    for length in [game.actions.grid or 0.0, *lengths]:
        if length > 0:
            tolerance = min(tolerance, length / 4)
    return tolerance
