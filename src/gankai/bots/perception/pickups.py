"""Pickups and shrines, and when each is thought to be up."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.distances import ARRIVAL_RADIUS, CAMP_SIGHT
from gankai.bots.world.game_info import GameInfo, UnitType
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo, any_near
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, Kind

_SAME_PLACE: Final = 100.0


@final
class PickupState(Vec2):
    """One place where a pickup appears, and the time `up_at` from which it is thought to be up."""

    def __init__(self, place: Vec2, type: UnitType, up_at: float, respawn: float) -> None:
        self.x = place.x
        self.y = place.y
        self.type = type
        self.up_at = up_at
        self.respawn: Final = respawn if respawn > 0 else FOREVER
        self.in_sight = False

    def reach(self) -> float:
        """How near a hero must stand."""
        return max(self.type.radius, ARRIVAL_RADIUS)


@final
class PickupTracker:
    """The map's pickups, and any other that is in sight, such as one that a unit has dropped."""

    def __init__(self, rules: GameInfo) -> None:
        self._fog: Final = rules.game.fog
        self._fixed: Final = [
            PickupState(
                Vec2(one.at[0], one.at[1]),
                rules.type_of(Kind.PICKUP, one.unit),
                one.first_spawn,
                one.respawn,
            )
            for one in rules.game.map.pickups
        ]
        self.all = self._fixed

    def watch(self, world: WorldState) -> None:
        """Notes which are seen to be up, and which to be gone."""
        if not self.all and not world.pickups:
            return
        loose = list(world.pickups)
        for pickup in self._fixed:
            was_in_sight = pickup.in_sight
            unit = _take_at(pickup, loose)
            pickup.in_sight = unit is not None
            if unit is not None:
                pickup.type, pickup.up_at = unit.type, min(pickup.up_at, world.time)
            elif pickup.up_at <= world.time and (
                not self._fog or any_near(world.allies, pickup, CAMP_SIGHT)
            ):
                # One that was found gone was taken, on average, half a respawn ago.
                pickup.up_at = world.time + pickup.respawn * (1.0 if was_in_sight else 0.5)
        known = self.all[len(self._fixed) :]
        self.all = self._fixed + [_state_of(unit, known) for unit in loose]


def _take_at(place: Vec2, units: list[UnitInfo]) -> UnitInfo | None:
    for at, unit in enumerate(units):
        if unit.within(_SAME_PLACE, place):
            return units.pop(at)
    return None


def _state_of(unit: UnitInfo, known: list[PickupState]) -> PickupState:
    for pickup in known:
        if pickup.type is unit.type and pickup.x == unit.x and pickup.y == unit.y:
            return pickup
    pickup = PickupState(unit, unit.type, -FOREVER, 0.0)
    pickup.in_sight = True
    return pickup
