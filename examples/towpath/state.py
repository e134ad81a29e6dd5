"""A position of the game, which is cheap to copy."""

import math
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter

from msgspec.structs import asdict

from gankai import NOBODY, UNKNOWN, Event, EventKind, Kind, Stats, Status, StatusKind

from .sheets import HALF_LENGTH, HALF_WIDTH, HEROES, ITEMS, KILL_GOLD, UNITS

SHEETS = {**UNITS, **HEROES}
HERO, MINION, TOWER = Kind.HERO, Kind.MINION, Kind.TOWER


@cache
def stats_of(name: str, items: tuple[str, ...] = ()) -> Stats:
    """A sheet's stats, with those of the items added."""
    parts = [asdict(SHEETS[name].stats), *(asdict(ITEMS[item].stats) for item in items)]
    return Stats(**{stat: math.fsum(part[stat] for part in parts) for stat in parts[0]})


@dataclass(slots=True, eq=False)
class Piece:
    """A hero, a minion or a tower. No field is changed in place, so copies may share values."""

    id: int
    name: str
    kind: Kind
    side: int
    """1 for blue and -1 for red: the direction along x in which it advances."""
    stats: Stats
    x: float
    y: float
    hp: float
    target: int = NOBODY
    """Whom a minion or a tower goes for in the coming turn, or whom a hero attacked in the last."""
    statuses: tuple[Status, ...] = ()
    shield: float = 0.0
    mana: float = 0.0
    ready_at: tuple[float, ...] = ()
    """The turn from which each of its sheet's skills can be cast."""
    gold: float = 0.0
    earned: float = 0.0
    items: tuple[str, ...] = ()
    kills: int = 0
    last_hits: int = 0
    denies: int = 0

    def distance(self, x: float, y: float) -> float:
        dx, dy = x - self.x, y - self.y
        return math.sqrt(dx * dx + dy * dy)

    def reaches(self, other: "Piece", reach: float) -> bool:
        dx, dy = other.x - self.x, other.y - self.y
        return dx * dx + dy * dy <= reach * reach

    def stunned(self) -> bool:
        return bool(self.statuses) and any(s.kind is StatusKind.STUN for s in self.statuses)

    def speed(self) -> float:
        """Metres a turn. Of several slows, the strongest counts."""
        if not self.statuses:
            return self.stats.move_speed
        slow = max((s.amount for s in self.statuses if s.kind is StatusKind.SLOW), default=0)
        return self.stats.move_speed * (1 - slow)

    def shift(self, dx: float, dy: float) -> None:
        """Moves it, as far as the edge of the map."""
        x, y = self.x + dx, self.y + dy
        self.x = x if abs(x) <= HALF_LENGTH else math.copysign(HALF_LENGTH, x)
        self.y = y if abs(y) <= HALF_WIDTH else math.copysign(HALF_WIDTH, y)


_values = attrgetter(*(one.name for one in fields(Piece)))


@dataclass(slots=True)
class State:
    """Everything that decides how the game goes on."""

    turn: int = 0
    next_id: int = 0
    pieces: dict[int, Piece] = field(default_factory=dict)
    """The living, by id and in order of id."""
    heroes: list[Piece] = field(default_factory=list)
    """Living or dead."""
    events: list[Event] | None = None
    """Those of the last turn. A search leaves it None, and none are kept."""

    def copy(self) -> "State":
        pieces = {id: Piece(*_values(piece)) for id, piece in self.pieces.items()}
        heroes = [pieces.get(hero.id, hero) for hero in self.heroes]
        return State(self.turn, self.next_id, pieces, heroes)

    def spawn(self, name: str, side: int, x: float, y: float) -> Piece:
        stats = stats_of(name)
        piece = Piece(self.next_id, name, SHEETS[name].kind, side, stats, x, y, stats.health)
        self.pieces[piece.id] = piece
        self.next_id += 1
        if piece.kind is HERO:
            piece.mana, piece.ready_at = stats.mana, (0.0,) * len(HEROES[name].skills)
            self.heroes.append(piece)
        return piece

    def log(
        self, kind: EventKind, source: int, target: int, amount: float = UNKNOWN, name: str = ""
    ) -> None:
        if self.events is not None:
            self.events.append(Event(kind, self.turn + 1.0, source, target, amount, name))

    def hurt(self, source: Piece | None, victim: Piece, damage: float, skill: str = "") -> None:
        """Deals damage, to a shield first, and pays for a killing blow."""
        if victim.hp <= 0:
            return
        if self.events is not None:
            dealt = min(damage, victim.hp + victim.shield)
            self.log(EventKind.DAMAGE, source.id if source else NOBODY, victim.id, dealt, skill)
        if victim.shield:
            absorbed = min(victim.shield, damage)
            victim.shield -= absorbed
            damage -= absorbed
        victim.hp -= damage
        if victim.hp <= 0:
            victim.hp = 0.0
            self._reward(source, victim)

    def _reward(self, killer: Piece | None, victim: Piece) -> None:
        self.log(EventKind.DEATH, killer.id if killer else NOBODY, victim.id)
        if victim.kind is HERO:
            paid = [h for h in self.heroes if h.side != victim.side and h.id in self.pieces]
            for hero in paid:
                self._pay(hero, victim, KILL_GOLD / len(paid))
        if killer is None or killer.kind is not HERO or victim.kind is TOWER:
            return
        if victim.kind is HERO:
            killer.kills += 1
        elif victim.side == killer.side:
            killer.denies += 1
        else:
            killer.last_hits += 1
            self._pay(killer, victim, UNITS[victim.name].gold)

    def _pay(self, hero: Piece, victim: Piece, gold: float) -> None:
        hero.gold += gold
        hero.earned += gold
        self.log(EventKind.GOLD, victim.id, hero.id, gold)
