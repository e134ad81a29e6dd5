"""The units that the arena plays itself, and the places that they belong to."""

# mypyc: compile

from typing import final

from gankai.arena.actor import Actor
from gankai.arena.minion_path import MinionPath
from gankai.game.map import Camp, Pickup, Structure


@final
class Minion:
    """A lane minion's path and combat state."""

    def __init__(self, actor: Actor, path: MinionPath, offset: float) -> None:
        self.actor = actor
        self.path = path
        self.offset = offset
        """How far to the side of the lane's middle it walks."""
        self.waypoint = 0
        self.waypoint_x = 0.0
        self.waypoint_y = 0.0
        self.fighting = False
        self.left_x = 0.0
        """Where it left the march to fight."""
        self.left_y = 0.0
        self.reset_until = 0.0
        """After a chase that went too far, it ignores everyone until then."""
        self.sidesteps = 0
        """How many more it may take to find a place of its own."""


@final
class Summon:
    """A summoned unit, its time, and its owner's last command to it."""

    def __init__(self, actor: Actor, owner: Actor, skill: tuple[str, int], until: float) -> None:
        self.actor = actor
        self.owner = owner
        self.skill = skill
        """The skill that made it, and which of its effects."""
        self.until = until
        self.goal: tuple[float, float] | None = None
        """Where it was told to go and stay."""
        self.is_told = False
        """Whether it was told to attack its target."""


@final
class Tower:
    """A tower or a core."""

    def __init__(self, actor: Actor, structure: Structure, depth: float) -> None:
        self.actor = actor
        self.structure = structure
        self.lane: str = structure.lane
        self.depth = depth
        """How far along its lane it stands from its own base."""


@final
class Monster:
    """A jungle monster, and the place that it returns to."""

    def __init__(self, actor: Actor, home_x: float, home_y: float) -> None:
        self.actor = actor
        self.home_x = home_x
        self.home_y = home_y
        self.roams: bool = actor.sheet.roams
        self.bound_for: tuple[float, float] | None = None
        """Where it is wandering to, if it roams."""


@final
class CampSpawner:
    """One jungle camp in the arena: its monsters, their attackers, and when it next spawns."""

    def __init__(self, camp: Camp, monsters: list[Monster]) -> None:
        self.camp = camp
        self.x = float(camp.at[0])
        self.y = float(camp.at[1])
        self.monsters = monsters
        """The first is the leader, which carries the buff."""
        self.spawn_at = float(camp.first_spawn)
        """Infinite while any of them lives."""
        self.attackers: list[Actor] = []
        self.awake = False
        """False while all stand at home unhurt, when the camp costs nothing."""


@final
class PickupSpawner:
    """A place where a pickup or a shrine appears. Its actor is alive while it is up."""

    def __init__(self, actor: Actor, pickup: Pickup) -> None:
        self.actor = actor
        self.respawn = float(pickup.respawn)
        self.spawn_at = float(pickup.first_spawn)
        """Infinite while it is up."""
        self.stood: dict[int, float] = {}
        """For how many seconds on end each hero who is on it has been, by id."""


@final
class FountainZone:
    """A side's fountain. On a map with none it contains nobody, and marks the lane's start."""

    def __init__(self, x: float, y: float, radius: float, exists: bool) -> None:
        self.exists = exists
        self.x = x
        self.y = y
        self.radius = radius

    def contains(self, actor: Actor) -> bool:
        """Whether the unit's centre is inside."""
        return self.exists and actor.squared_distance(self.x, self.y) <= self.radius * self.radius
