"""What heroes did in one match, as far as balance asks: their casts, lanes and purchases.

It reads only the teams' observations, so it works in any game.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import pairwise

from msgspec import Struct

from gankai.game import Description, EffectKind, Event, EventKind, Observation, Team, known
from gankai.game.kit_reach import skills_with
from gankai.game.schema import Point
from gankai.game.trait_table import CROWD_CONTROL, FORCED, SLOWS, traits_of

LANING_SECONDS = 300.0
ATTACKS = ""
"""In place of a skill's id: basic attacks, those of summons too."""

_SAMPLE_SECONDS = 0.3
_LANE_SAMPLE_SECONDS = 5.0
_IN_LANE = 0.06
"""A hero is in a lane within this share of the lane's length."""
_COUNTED = (EventKind.DAMAGE, EventKind.HEAL, EventKind.CAST, EventKind.BUY)


class SkillUse(Struct, array_like=True):
    """One skill of one hero in one match, with all that it casts or gives."""

    hero: str
    skill: str
    casts: int = 0
    hits: int = 0
    """The casts that went on to damage, heal or hinder a hero."""
    damage: float = 0.0
    """To enemy heroes."""
    healing: float = 0.0
    control: float = 0.0
    """Seconds for which enemy heroes were stunned, rooted, silenced or the like."""
    slow: float = 0.0


class Laner(Struct, frozen=True, array_like=True):
    """A hero who spent most of the laning phase in one lane, and its gold by the end of that."""

    hero: str
    team: Team
    lane: int
    gold: float


class FirstPurchase(Struct, frozen=True, array_like=True):
    """A hero's first of an item."""

    hero: str
    team: Team
    item: str
    seconds: float
    lead: float
    """Its team's gold less the enemy's, as a share of both."""


class HeroTrades(Struct, array_like=True):
    """What one hero gave and took among heroes, each amount as a share of its target's health."""

    hero: str
    given: float = 0.0
    """Damage to enemies, and healing."""
    taken: float = 0.0


class PlayStats(Struct, frozen=True):
    """All four, for both teams."""

    skills: tuple[SkillUse, ...]
    laners: tuple[Laner, ...]
    purchases: tuple[FirstPurchase, ...]
    trades: tuple[HeroTrades, ...] = ()


class PlayRecorder:
    """Gathers `PlayStats`, as a match's watcher."""

    def __init__(self, game: Description) -> None:
        self._game, self._traits = game, traits_of(game)
        self._heroes: dict[int, tuple[Team, str]] = {}
        self._owners: dict[int, int] = {}
        """The hero that each hero and summon counts for."""
        self._roots: dict[int, dict[str, str]] = {}
        """By hero: for each skill and status of its kit, its own skill that brings that."""
        self._uses: dict[tuple[int, str], SkillUse] = {}
        self._cast_at: dict[tuple[int, str], float] = {}
        self._in_flight: set[tuple[int, str]] = set()
        self._lanes: dict[int, Counter[int]] = defaultdict(Counter)
        self._gold: dict[int, float] = {}
        self._laners: list[Laner] | None = None
        self._purchases: dict[tuple[int, str], FirstPurchase] = {}
        self._trades: dict[int, HeroTrades] = {}
        self._full_health: dict[int, float] = {}
        self._ticks = 0
        self._every = max(1, round(_SAMPLE_SECONDS / game.tick))
        self._lanes_every = self._every * max(
            1, round(_LANE_SAMPLE_SECONDS / self._every / game.tick)
        )

    def watch(self, views: Mapping[Team, Observation], commands: object) -> None:
        """Takes one tick."""
        if self._ticks % self._every == 0:
            for view in views.values():
                self._sample(view)
            if self._laners is None and self._ticks * self._game.tick >= LANING_SECONDS:
                self._laners = self._end_laning()
        for team, view in views.items():
            for event in view.events:
                if event.source in self._owners and event.kind in _COUNTED:
                    self._count(event, team)
        self._ticks += 1

    def finish(self) -> PlayStats:
        """What has been gathered."""
        for use in self._uses.values():
            use.damage, use.healing = round(use.damage), round(use.healing)
            use.control, use.slow = round(use.control, 1), round(use.slow, 1)
        laners = self._end_laning() if self._laners is None else self._laners
        trades = tuple(
            HeroTrades(it.hero, round(it.given, 3), round(it.taken, 3))
            for it in self._trades.values()
        )
        purchases = tuple(self._purchases.values())
        return PlayStats(tuple(self._uses.values()), tuple(laners), purchases, trades)

    def _sample(self, view: Observation) -> None:
        for player in view.players:
            if player.team is view.team:
                if player.hero not in self._heroes:
                    self._meet(player.hero, player.team, player.name)
                if known(player.gold_earned):
                    self._gold[player.hero] = player.gold_earned
        asks_lanes = self._laners is None and self._ticks % self._lanes_every == 0
        for unit in view.units:
            if unit.owner >= 0:
                self._owners[unit.id] = unit.owner
            elif unit.id in self._heroes and unit.team is view.team and unit.hp > 0:
                most = max(unit.hp, self._full_health.get(unit.id, 0.0))
                self._full_health[unit.id] = unit.max_hp if unit.max_hp > 0 else most
                if asks_lanes:
                    self._lanes[unit.id][self._lane_at(unit.x, unit.y)] += 1
                for status in unit.statuses:
                    self._hindered(view.team, status.name, self._traits.status(status).mask)

    def _meet(self, hero: int, team: Team, name: str) -> None:
        game = self._game
        self._heroes[hero], self._owners[hero] = (team, name), hero
        own = game.heroes[name].skills if name in game.heroes else ()
        roots = self._roots[hero] = {id: id for id in own}
        for root in own:
            self._use(hero, root)
            for id in skills_with(game, [root]):
                roots.setdefault(id, root)
                for effect in game.skills[id].effects:
                    if effect.kind is EffectKind.STATUS:
                        roots.setdefault(effect.status, root)

    def _use(self, hero: int, skill: str) -> SkillUse:
        if (hero, skill) not in self._uses:
            self._uses[hero, skill] = SkillUse(self._heroes[hero][1], skill)
        return self._uses[hero, skill]

    def _hit(self, hero: int, skill: str) -> SkillUse:
        use = self._use(hero, skill)
        use.hits += (hero, skill) in self._in_flight
        self._in_flight.discard((hero, skill))
        return use

    def _hindered(self, victims: Team, name: str, traits: int) -> None:
        """A status names only its skill. Of two heroes who have that, the last to cast gets it."""
        if not traits & (CROWD_CONTROL | FORCED | SLOWS):
            return
        sources = [
            (hero, roots[name])
            for hero, roots in self._roots.items()
            if name in roots and self._heroes[hero][0] is not victims
        ]
        if sources:
            use = self._hit(*max(sources, key=lambda it: self._cast_at.get(it, -1.0)))
            if traits & (CROWD_CONTROL | FORCED):
                use.control += self._every * self._game.tick
            else:
                use.slow += self._every * self._game.tick

    def _count(self, event: Event, team: Team) -> None:
        """Each team's view counts for its own heroes, so that nothing counts twice."""
        hero = self._owners[event.source]
        if hero not in self._heroes or self._heroes[hero][0] is not team:
            return
        skill, target = (
            self._roots[hero].get(event.name, event.name),
            self._heroes.get(event.target),
        )
        if event.kind is EventKind.BUY:
            self._buy(hero, event.name)
        elif event.kind is EventKind.CAST:
            self._use(hero, skill).casts += 1
            self._cast_at[hero, skill] = self._ticks
            self._in_flight.add((hero, skill))
        elif target is None or not known(event.amount):
            return
        elif event.kind is EventKind.HEAL:
            self._hit(hero, skill).healing += event.amount
            self._trades_of(hero).given += self._in_bars(event)
        elif target[0] is not team:
            self._hit(hero, skill).damage += event.amount
            self._trades_of(hero).given += self._in_bars(event)
            self._trades_of(event.target).taken += self._in_bars(event)

    def _trades_of(self, hero: int) -> HeroTrades:
        if hero not in self._trades:
            self._trades[hero] = HeroTrades(self._heroes[hero][1])
        return self._trades[hero]

    def _in_bars(self, event: Event) -> float:
        return event.amount / self._full_health.get(event.target, math.inf)

    def _buy(self, hero: int, item: str) -> None:
        team, name = self._heroes[hero]
        if (hero, item) not in self._purchases:
            ours = sum(gold for id, gold in self._gold.items() if self._heroes[id][0] is team)
            both = sum(self._gold.values())
            lead = round((2 * ours - both) / both, 3) if both > 0 else 0.0
            seconds = round(self._ticks * self._game.tick)
            self._purchases[hero, item] = FirstPurchase(name, team, item, seconds, lead)

    def _lane_at(self, x: float, y: float) -> int:
        """The lane's position in the map's list, or -1."""
        found = [(_IN_LANE, -1)]
        for at, lane in enumerate(self._game.map.lanes):
            legs = [(complex(*a), complex(*b)) for a, b in pairwise(lane.points) if a != b]
            if legs:
                away = min(_distance((x, y), *leg) for leg in legs)
                found.append((away / sum(abs(b - a) for a, b in legs), at))
        return min(found)[1]

    def _end_laning(self) -> list[Laner]:
        """With one lane, everybody meets everybody, and there are no match-ups to tell."""
        laners = []
        for hero, lanes in self._lanes.items() if len(self._game.map.lanes) > 1 else ():
            [(lane, samples)] = lanes.most_common(1)
            if lane >= 0 and 2 * samples > lanes.total() and hero in self._gold:
                team, name = self._heroes[hero]
                laners.append(Laner(name, team, lane, round(self._gold[hero])))
        return laners


def _distance(point: Point, start: complex, end: complex) -> float:
    along = ((complex(*point) - start) / (end - start)).real
    return abs(complex(*point) - start - (end - start) * min(1.0, max(0.0, along)))
