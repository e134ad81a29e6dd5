"""A drawn game's map: a square that is the same for both sides."""

from random import Random

from msgspec.structs import replace

from gankai.content.mirror import full_map
from gankai.game import (
    Camp,
    CapturePoint,
    Fountain,
    Kind,
    Lane,
    Map,
    Pickup,
    Shape,
    SpawnPoint,
    Structure,
    Team,
)
from gankai.game.schema import Point
from gankai.match.drawn.rules import DrawnRules, stream

TOWERS = ("base_tower", "inner_tower", "outer_tower")
MONSTERS = ("mosshog", "prowler", "emberback")
EPIC, ROAMER = "wyrm", "roamer"
HEALTH, SHRINE, POINT = "health_pack", "shrine", "point"


def draw_map(rules: DrawnRules) -> Map:
    """Draws blue's half, with its lanes and a jungle on each side of the middle, and mirrors it."""
    rng = stream(rules.seed, "map")
    half = rng.randint(3200, 4000)
    core, edge = 1200 - half, 700 - half
    routes: dict[str, tuple[Point, ...]] = {
        "top": ((core, core), (edge, core + 800), (edge, -edge)),
        "mid": ((core, core), (0, 0)),
        "bottom": ((core, core), (core + 800, edge), (-edge, edge)),
    }
    lanes = tuple(Lane(name=name, points=routes[name]) for name in rules.lanes)
    heart = Structure(kind=Kind.CORE, team=Team.BLUE, unit="core", at=(core, core))
    towers = [tower for lane in lanes for tower in _towers(lane, rng)]
    fountain = Fountain(team=Team.BLUE, at=(400 - half, 400 - half), radius=400)
    forward = SpawnPoint(team=Team.BLUE, at=(core + 900, core + 300))
    walls, brush, camps = _jungle(half, rng)
    if rules.roaming:
        camps.append(Camp(name="lair", at=_at(half, 0.45, -0.45), monsters=(ROAMER,), respawn=60))
    whole = full_map(
        Map(
            name=f"drawn {rules.seed}",
            team_size=rules.team_size,
            bounds=(-half, -half, half, half),
            fountains=(fountain,) if rules.has_fountain() else (),
            lanes=lanes,
            structures=(heart, *towers) if rules.minions else (),
            walls=tuple(walls),
            brush=tuple(brush),
            camps=tuple(camps),
            pickups=_pickups(rules, lanes, half),
            capture_points=_capture_points(rules.capture_points, half),
            spawn_points=(forward,) if rules.respawn_place == "spawn point" else (),
        )
    )
    if rules.protection == "explicit":
        return replace(whole, structures=_guarded(whole.structures, stream(rules.seed, "guards")))
    return whole


def _at(half: int, x: float, y: float) -> Point:
    return round(x * half), round(y * half)


def _beside(lane: Lane, along: float, offset: int) -> Point:
    """A place by the lane's last stretch before the river."""
    (x, y), (to_x, to_y) = lane.points[-2:]
    return round(x + (to_x - x) * along) - offset, round(y + (to_y - y) * along) + offset


def _towers(lane: Lane, rng: Random) -> list[Structure]:
    first, step = (0.3, 0.35) if lane.name == "mid" else (0.1, 0.28)
    return [
        Structure(
            kind=Kind.TOWER,
            team=Team.BLUE,
            unit=unit,
            lane=lane.name,
            at=_beside(lane, first + step * rank, 100),
        )
        for rank, unit in enumerate(TOWERS[: rng.randint(1, 2 if lane.name == "mid" else 3)])
    ]


def _guarded(structures: tuple[Structure, ...], rng: Random) -> tuple[Structure, ...]:
    """Every tower is open, and a core opens once some or all of its team's towers have fallen."""
    named = [replace(s, name=f"{s.team.value} {s.lane} {s.unit}") for s in structures]
    towers = [s for s in named if s.kind is Kind.TOWER]
    needed = rng.randint(1, len(towers) // 2)
    return tuple(
        replace(s, protected_by=())
        if s.kind is Kind.TOWER
        else replace(
            s,
            name="",
            protected_by=tuple(tower.name for tower in towers if tower.team is s.team),
            opens_after=needed,
        )
        for s in named
    )


def _jungle(half: int, rng: Random) -> tuple[list[Shape], list[Shape], list[Camp]]:
    """Its walls, brush and camps."""
    walls, brush, camps = [], [], []
    x, y = _at(half, -0.5, 0.1)
    for name, side in (("top", 1), ("bottom", -1)):
        if rng.random() < 0.7:
            ends = (x + rng.randint(-300, 300), y - 450), (x + 450, y + rng.randint(-200, 100))
            points = tuple(_on(side, end) for end in ends)
            walls.append(Shape(radius=rng.randint(60, 180), points=points))
        if rng.random() < 0.7:
            brush.append(Shape(radius=150, points=(_on(side, (round(-0.2 * half), 150)),)))
        if rng.random() < 0.5:
            monsters = tuple(rng.choice(MONSTERS) for _ in range(rng.randint(1, 2)))
            at = _on(side, (x - 250, y + 350))
            camps.append(Camp(name=f"{name} camp", at=at, monsters=monsters, respawn=70))
    if rng.random() < 0.3:
        pit = _at(half, -0.45, 0.45)
        camps.append(Camp(name="pit", at=pit, monsters=(EPIC,), respawn=180, epic=True))
    return walls, brush, camps


def _on(side: int, point: Point) -> Point:
    """The point itself for the top jungle, which is side 1, or its like in the bottom one."""
    return point if side == 1 else (point[1], point[0])


def _pickups(rules: DrawnRules, lanes: tuple[Lane, ...], half: int) -> tuple[Pickup, ...]:
    pickups = []
    if "health" in rules.pickups:
        pickups += [
            Pickup(unit=HEALTH, at=_beside(lane, 0.85, -250), first_spawn=30, respawn=40)
            for lane in lanes
        ]
    if "shrines" in rules.pickups:
        pickups.append(Pickup(unit=SHRINE, at=_at(half, -0.15, 0.15), first_spawn=45, respawn=75))
    return tuple(pickups)


def _capture_points(count: int, half: int) -> tuple[CapturePoint, ...]:
    """Three on the river, and for five, one in each team's half."""
    places = {"north": (-0.3, 0.3), "middle": (0.0, 0.0), "south": (0.3, -0.3)} if count else {}
    places |= {"home": (-0.62, -0.2)} if count > len(places) else {}
    return tuple(
        CapturePoint(name=name, unit=POINT, at=_at(half, *place)) for name, place in places.items()
    )
