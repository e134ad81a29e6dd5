"""What every unit has: a place, health, numbers, an attack and the conditions on it."""

# mypyc: compile

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from gankai.game.observation import Status, Unit
from gankai.game.sheets import UnitSheet
from gankai.game.terms import DamageType, Kind, Team
from gankai.game.trait_table import TraitRow

if TYPE_CHECKING:
    from gankai.arena.grid import Cell
    from gankai.arena.hero import Hero

BLUE: Final = 1
RED: Final = 2
NEUTRAL: Final = 4
"""The sides are bits, so that one number says who sees a unit. The spectator is `NEUTRAL`."""
EVERYONE: Final = 7


def side_of(team: Team) -> i64:
    if team is Team.BLUE:
        return BLUE
    return RED if team is Team.RED else NEUTRAL


@final
class Condition:
    """A lasting effect on a unit."""

    def __init__(
        self, traits: TraitRow, source: Body, name: str, part: int, size: float, until: float
    ) -> None:
        self.traits = traits
        self.source = source
        self.name = name
        self.part = part
        """Which of the ability's effects it is."""
        self.size = size
        """Of one stack. For damage and healing it is per second; for a shield, what is left."""
        self.until = until
        self.stacks = 1
        self.stat = 0
        """For a buff, the place in `Stat` of what it changes."""
        self.damage_type = DamageType.TRUE
        self.view: Status | None = None


@final
class Body:
    def __init__(
        self, id: int, kind: Kind, team: Team, order: i64, name: str, sheet: UnitSheet
    ) -> None:
        # What every pass over the units reads comes first, so that it shares two lines of cache.
        self.alive = False
        self.stepping = False
        self.stale = True
        """Whether anything that an observation shows has changed since `view` was made."""
        self.view: Unit | None = None
        self.side: i64 = side_of(team)
        self.seen: i64 = self.side | NEUTRAL
        """The sides that see it. For the dead, those that saw it die, for that tick."""
        self.hero: Hero | None = None
        self.target: Body | None = None
        self.beat: i64 = 0
        """On which tick of the arena's cycle it looks around."""
        self.x = 0.0
        self.y = 0.0
        self.vx = 0.0
        self.vy = 0.0
        self.radius = float(sheet.radius)
        self.sight = float(sheet.sight)

        self.id = id
        self.kind = kind
        self.team = team
        self.order: i64 = order
        """Breaks ties. Unlike `id`, it is the same for a unit and for its mirror image."""
        self.name = name
        self.sheet = sheet
        self.is_structure = kind is Kind.TOWER or kind is Kind.CORE
        self.arrivals: i64 = 0
        """Counts its spawns and recalls: what was fired at it before one does not follow it."""

        self.cell: Cell | None = None
        self.next_x = 0.0
        self.next_y = 0.0
        self.goal_x = math.nan
        self.goal_y = math.nan
        self.corner_x = 0.0
        self.corner_y = 0.0
        self.corners: list[tuple[float, float]] = []
        """Those after the one it is walking to, last first."""

        self.base: list[float] = []
        """Its stats before conditions, in the order of `Stat`."""
        self.hp = 0.0
        self.max_hp = 0.0
        self.health_regen = 0.0
        self.shield = 0.0
        self.physical_resist = 0.0
        self.magic_resist = 0.0
        self.protection = 0.0
        self.gated = False
        """For a structure: whether it is invulnerable until those in front of it fall."""
        self.invulnerable = False
        self.move_speed = 0.0
        self.attack_damage = 0.0
        self.attack_speed = 0.0
        self.attack_range = 0.0
        self.ability_power = 0.0
        self.crit_chance = 0.0
        self.life_steal = 0.0
        self.windup = 0.0
        self.full_windup = float(sheet.windup)
        self.projectile_speed = float(sheet.projectile_speed)

        self.conditions: list[Condition] = []
        self.statuses: tuple[Status, ...] = ()
        self.traits: i64 = 0
        """Of all its statuses. `invulnerable` and the next three repeat those read every tick."""
        self.stunned = False
        self.rooted = False
        self.disarmed = False

        self.winding = False
        self.strikes_at = 0.0
        self.ready_at = 0.0
        self.crit_meter = 0.0
        self.ramp = 1.0
        """Multiplies its next attack."""
        self.angry_until = 0.0
        """Until then it stays on a hero who attacked one of its own."""

        self.harm = 0.0
        """The damage on its way to it in this round of blows."""
        self.share = 1.0
        """The fraction of `harm` that it had the health to take."""
        self.push_x = 0.0
        self.push_y = 0.0

        self.brush: i64 = -1
        self.bare_x = 0.0
        self.bare_y = 0.0
        self.bare_radius = 0.0
        """Of a disc with no brush in it. Until it leaves that, it need not ask the map."""
        self.revealed_until = 0.0
        self.blue_spotter: Body | None = None
        self.red_spotter: Body | None = None

    def squared_distance(self, x: float, y: float) -> float:
        dx = self.x - x
        dy = self.y - y
        return dx * dx + dy * dy

    def within(self, x: float, y: float, reach: float) -> bool:
        """Whether its edge is within `reach` of the point."""
        dx = self.x - x
        dy = self.y - y
        limit = reach + self.radius
        return dx * dx + dy * dy <= limit * limit

    def is_visible_to(self, side: i64) -> bool:
        return self.alive and self.seen & side != 0

    def can_attack(self, other: Body) -> bool:
        return other.side != self.side and other.is_visible_to(self.side) and not other.invulnerable

    def aim(self, target: Body | None) -> None:
        """Changes its target. That cancels a wind-up, but costs no cooldown."""
        if target is not self.target:
            self.target = target
            self.winding = False
            self.ramp = 1.0
            self.stale = True

    def cancel_windup(self) -> None:
        if self.winding:
            self.winding = False
            self.stale = True

    def forget_route(self) -> None:
        self.goal_x = math.nan
        if self.corners:
            self.corners = []


def is_nearer(body: Body, other: Body | None, x: float, y: float) -> bool:
    """Whether `body` beats `other` as the nearest to a point, whichever was looked at first."""
    if other is None:
        return True
    mine = body.squared_distance(x, y)
    theirs = other.squared_distance(x, y)
    return mine < theirs or (mine == theirs and body.order < other.order)


def enlist(bodies: list[Body], body: Body) -> None:
    """Adds it to a list in order of id, unless it is there."""
    place: i64 = len(bodies)
    while place > 0 and bodies[place - 1].id > body.id:
        place -= 1
    if place == 0 or bodies[place - 1] is not body:
        bodies.insert(place, body)


def take_out(bodies: list[Body], body: Body) -> None:
    """As `list.remove`, which would ask Python to compare it with each of the others."""
    for place, other in enumerate(bodies):
        if other is body:
            bodies.pop(place)
            return
