"""Looks for enemies who must be killed, and whom nobody has seen for a while."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext
from gankai.bots.director.squads import centre_of
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Analysis, Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import AWARENESS_RADIUS
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import any_near
from gankai.bots.world.vec2 import Vec2
from gankai.game.match_rules import Victory
from gankai.game.terms import FOREVER

_LOST_AFTER: Final = 30.0
"""Seconds with no enemy in sight after which the team goes looking."""

_SIGHT: Final = 600.0
"""A hero this close to a place has searched it."""

_MOST_ACROSS: Final = 12

_FINDS: Final = 0.05
"""The chance that one more place searched leads to a kill."""


@final
class SearchedPlaces(Analysis):
    """A grid of places over the map, and when a hero of ours was last at each."""

    def __init__(self, shared: Analyses) -> None:
        game = shared.rules.game
        self.all: Final = (
            _grid(shared.rules) if game.fog and Victory.HEROES in game.victories() else []
        )
        self.visited_at: Final = [0.0] * len(self.all)
        self.enemy_seen_at = 0.0

    def update(self, team: TeamContext) -> None:
        if team.world.enemies:
            self.enemy_seen_at = team.now
        for at, place in enumerate(self.all):
            if any_near(team.world.allies, place, _SIGHT):
                self.visited_at[at] = team.now


@final
class Search(Tactic):
    about: ClassVar[str] = (
        "Where every enemy must be killed and none is in sight, combs the map with the whole team."
    )

    def __init__(self, shared: Analyses) -> None:
        self._strengths: Final = shared.get(Strengths)
        self._places: Final = shared.get(SearchedPlaces)

    def bids(self, team: TeamContext) -> list[Bid]:
        places = self._places
        if not places.all or not team.free or team.now - places.enemy_seen_at < _LOST_AFTER:
            return []
        heroes = [one.hero for one in self._strengths.of(team.free)]
        centre = centre_of(heroes)
        best: Vec2 | None = None
        most = 0.0
        for at, place in enumerate(places.all):
            appeal = (team.now - places.visited_at[at]) / (
                centre.distance(place) + AWARENESS_RADIUS
            )
            appeal *= (
                1.0 if team.running_job(self.name, place) is None else team.params.director.loyalty
            )
            if appeal > most and not _is_guarded(place, team):
                best, most = place, appeal
        if best is None:
            return []
        bid = Bid("nobody has seen them", job=best)
        bid.price("a kill", _FINDS * team.worth.death(heroes[0], False, best))
        for hero in heroes:
            bid.add(hero.id, Task(OrderKind.GO, place=best, radius=_SIGHT / 2))
        return [bid]


def _is_guarded(place: Vec2, team: TeamContext) -> bool:
    for tower in team.world.their_structures:
        if tower.damage > 0 and tower.covers(tower.range, place):
            return True
    return team.rules.in_their_fountain(place)


def _grid(rules: GameInfo) -> list[Vec2]:
    """Open places within the map's bounds, or else round its lanes."""
    field = rules.game.map
    xs = [x for lane in field.lanes for x, _ in lane.points]
    ys = [y for lane in field.lanes for _, y in lane.points]
    margin = 2 * AWARENESS_RADIUS
    left, bottom, right, top = field.bounds or (
        min(xs),
        min(ys) - margin,
        max(xs),
        max(ys) + margin,
    )
    columns = max(1, min(_MOST_ACROSS, int((right - left) / AWARENESS_RADIUS)))
    rows = max(1, min(_MOST_ACROSS, int((top - bottom) / AWARENESS_RADIUS)))
    places: list[Vec2] = []
    for column in range(columns):
        for row in range(rows):
            x = left + (right - left) * (column + 0.5) / columns
            y = bottom + (top - bottom) * (row + 0.5) / rows
            x, y = rules.router.nearest_open(x, y)
            if rules.router.travel(rules.home.x, rules.home.y, x, y) < FOREVER:
                places.append(Vec2(x, y))
    return places
