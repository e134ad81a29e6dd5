"""Which structures cannot be hurt while others stand: as described, or else as found in play."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.map import Structure
from gankai.game.match_rules import Protection
from gankai.game.terms import Kind

_SAME_PLACE: Final = 100.0


@final
class ProtectionModel:
    """Knows what must fall before each structure can be hurt.

    With no word from the description, nothing is protected until a structure behind a tower shows
    as invulnerable or takes no harm from attacks. From then on, towers protect in lane order.
    """

    def __init__(self, rules: GameInfo) -> None:
        stated = rules.game.protection
        self._rules: Final = rules
        self._is_stated: Final = stated is not None
        self._by_lanes = stated is Protection.LANES
        self._is_shown = False
        """Whether the game marks protected structures itself, so that its word is final."""
        self.has_lists: Final = any(
            one.protected_by is not None for one in rules.game.map.structures
        )
        """Whether any structure names its own protectors."""
        self._entries: Final[dict[int, Structure | None]] = {}

    def watch(self, world: WorldState, unharmed: list[int]) -> None:
        """Learns from the world, and marks what is protected there if the game has not."""
        if self._is_shown and (self._by_lanes or self._is_stated):
            return
        for side in (world.our_structures, world.their_structures):
            for structure in side:
                shown = structure.invulnerable and bool(structure.unit.statuses)
                if shown or structure.id in unharmed:
                    self._is_shown = self._is_shown or (shown and structure.id not in unharmed)
                    if not self._is_stated and self._in_front_of(structure, side):
                        self._by_lanes = True
            if not self._is_shown and (self._by_lanes or self.has_lists):
                self._mark(side)

    def _mark(self, side: list[UnitInfo]) -> None:
        for structure in side:
            if self.protectors(structure, side):
                structure.invulnerable = True
                structure.reusable = False

    def protects(self) -> bool:
        """Whether any structure is known to protect another in this game."""
        return self._by_lanes or self.has_lists or self._is_shown

    def protectors(self, structure: UnitInfo, side: list[UnitInfo]) -> list[UnitInfo]:
        """The fewest of its side's standing structures whose fall would open it."""
        entry = self._entry(structure) if self.has_lists else None
        if entry is None or entry.protected_by is None:
            return self._in_front_of(structure, side) if self._by_lanes else []
        standing: list[UnitInfo] = []
        for other in side:
            its = self._entry(other)
            if its is not None and its.name in entry.protected_by:
                standing.append(other)
        listed = len(entry.protected_by)
        spare = listed - (entry.opens_after or listed)
        standing.sort(key=lambda one: (one.invulnerable, one.hp))
        return standing[: max(0, len(standing) - spare)]

    def _in_front_of(self, structure: UnitInfo, side: list[UnitInfo]) -> list[UnitInfo]:
        """The towers ahead of it in its lane. For a core, those of the lane with the fewest."""
        lanes: list[list[UnitInfo]] = [[] for _ in self._rules.lanes]
        for tower in side:
            if tower.kind is Kind.TOWER:
                lanes[tower.lane].append(tower)
        if structure.kind is Kind.CORE:
            return min(lanes, key=len)
        sign = 1.0 if structure.ours else -1.0
        return [
            one for one in lanes[structure.lane] if (one.progress - structure.progress) * sign > 0
        ]

    def _entry(self, structure: UnitInfo) -> Structure | None:
        if structure.id not in self._entries:
            self._entries[structure.id] = None
            for entry in self._rules.game.map.structures:
                there = structure.within(_SAME_PLACE, Vec2(entry.at[0], entry.at[1]))
                if there and entry.kind is structure.kind and entry.team is structure.unit.team:
                    self._entries[structure.id] = entry
        return self._entries[structure.id]
