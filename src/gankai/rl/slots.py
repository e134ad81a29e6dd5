"""The numbered slots that an agent's observation and its actions both refer to."""

# mypyc: compile

from collections.abc import Sequence
from math import sqrt
from typing import Final

from gankai.game import (
    Description,
    Kind,
    Observation,
    Player,
    Shot,
    Targeting,
    Team,
    Unit,
)
from gankai.game.kits.book import SkillBook

SIDES: Final = (Team.BLUE, Team.RED)

NEAR: Final = 1500.0
"""Anything but a hero takes a slot only within this distance."""

NEAREST: Final = {"minion": 8, "monster": 3, "structure": 2, "own_minion": 6, "own_structure": 1}
"""How many slots each group has. They are filled nearest first."""

SHOTS: Final = 4

_SLANT: Final = sqrt(0.5)
DIRECTIONS: Final = {
    "e": (1.0, 0.0),
    "ne": (_SLANT, _SLANT),
    "n": (0.0, 1.0),
    "nw": (-_SLANT, _SLANT),
    "w": (-1.0, 0.0),
    "sw": (-_SLANT, -_SLANT),
    "s": (0.0, -1.0),
    "se": (_SLANT, -_SLANT),
}

MOVE_DISTANCE: Final = 400.0
"""How far one move action goes, in the arena's units."""


def mirrored(team: Team, x: float, y: float) -> tuple[float, float]:
    """Converts a vector between the map's frame and a team's. Red sees the map as blue does."""
    return (-y, -x) if team is Team.RED else (x, y)


class SlotLayout:
    """How many slots of each kind, for units, abilities and items, a game needs."""

    def __init__(self, game: Description, team_size: int) -> None:
        self.game: Final = game
        self.book: Final = SkillBook(game)
        self.traits: Final = self.book.traits
        self.groups: Final = {"ally": team_size - 1, "enemy": team_size, **NEAREST}
        own = {name: _actives(game, sheet.skills) for name, sheet in game.heroes.items()}
        most = max([len(ids) for ids in own.values()])
        actives = sorted({id for item in game.items.values() for id in _actives(game, item.skills)})
        given = {id for status in game.statuses.values() for id in _actives(game, status.skills)}
        actives += sorted(given.difference(actives))
        self.learnable: Final = [f"skill_{at}" for at in range(most)]
        self.abilities: Final = self.learnable + actives
        """A hero's own abilities by position, then those of items and of statuses by id."""
        self.ability_ids: Final = {
            name: ids + [""] * (most - len(ids)) + actives for name, ids in own.items()
        }
        """By hero: the id in each of the `abilities`, or an empty one."""
        self.items: Final = sorted(game.items)


def _actives(game: Description, ids: Sequence[str]) -> list[str]:
    return [id for id in ids if game.skills[id].targeting is not Targeting.PASSIVE]


class TeamView:
    """An observation, sorted once for all the agents of its team."""

    def __init__(self, view: Observation) -> None:
        self.view: Final = view
        self.heroes: Final[dict[int, Unit]] = {}
        self.groups: Final[dict[str, list[Unit]]] = {group: [] for group in NEAREST}
        self.structure_health: Final[dict[tuple[float, float], float]] = {}
        """Each structure's share of health, by its place."""
        for unit in view.units:
            kind, ours = unit.kind, unit.team is view.team
            if kind is Kind.MINION or kind is Kind.SUMMON or kind is Kind.WARD:
                self.groups["own_minion" if ours else "minion"].append(unit)
            elif kind is Kind.HERO:
                self.heroes[unit.id] = unit
            elif kind is Kind.MONSTER:
                self.groups["monster"].append(unit)
            elif kind is not Kind.PICKUP and kind is not Kind.POINT:
                self.groups["own_structure" if ours else "structure"].append(unit)
                self.structure_health[unit.x, unit.y] = unit.hp / unit.max_hp
        self.shots: Final = [s for s in view.shots if s.ability and s.team is not view.team]


class AgentSlots:
    """What is in each slot for one hero now. It holds nothing that the team cannot see."""

    def __init__(self, team: TeamView, hero: int) -> None:
        view = team.view
        self.team: Final = team
        self.time: Final = view.time
        me = team.heroes[hero]
        state = me.hero
        assert state is not None
        self.me: Final = me
        self.state: Final = state
        self.abilities: Final = {one.replaces or one.id: one for one in state.abilities or ()}
        """By the id in its slot. A recast or a form takes the slot of the skill it replaces."""
        self.player: Final = [one for one in view.players if one.hero == hero][0]
        self.players: Final[dict[str, list[Player]]] = {
            "ally": [one for one in view.players if one.team is view.team and one.hero != hero],
            "enemy": [one for one in view.players if one.team is not view.team],
        }
        self.units: Final[dict[str, list[Unit | None]]] = {
            group: [_alive(team.heroes.get(one.hero)) for one in players]
            for group, players in self.players.items()
        }
        """By group. None stands for a hero who is dead or hidden, and empty slots are left off."""
        for group, units in team.groups.items():
            self.units[group] = _nearest(me, units, NEAREST[group])
        near = [shot for shot in team.shots if _squared(me, shot.to_x, shot.to_y) <= NEAR * NEAR]
        self.shots: Final[list[Shot]] = sorted(near, key=lambda shot: shot.lands_at)[:SHOTS]


def _squared(me: Unit, x: float, y: float) -> float:
    return (x - me.x) * (x - me.x) + (y - me.y) * (y - me.y)


def _nearest(me: Unit, units: list[Unit], most: int) -> list[Unit | None]:
    near: list[tuple[float, int]] = []
    for at, unit in enumerate(units):
        squared = _squared(me, unit.x, unit.y)
        if squared <= NEAR * NEAR:
            near.append((squared, at))
    near.sort()
    return [units[at] for _, at in near[:most]]


def _alive(unit: Unit | None) -> Unit | None:
    return unit if unit is not None and unit.hp > 0 else None
