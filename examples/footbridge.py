"""Footbridge: a tiny MOBA that shares nothing with gankai's arena but the contract.

Two heroes a side fight over one bridge, in metres and in turns of one second. Nobody respawns.
A side loses when its tower falls or when it has no heroes left.

    python examples/footbridge.py [BLUE] [RED] [SEED]
"""

import math
import random
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from gankai import (
    Actions,
    Command,
    CommandKind,
    Description,
    HeroSheet,
    InputError,
    Kind,
    Lane,
    Map,
    Match,
    Observation,
    Stats,
    Structure,
    Team,
    Unit,
    UnitSheet,
    Victory,
)

LENGTH, HALF_WIDTH = 70.0, 6.0
STARTS = {Team.BLUE: 3.0, Team.RED: LENGTH - 3.0}
TOWERS = {Team.BLUE: 13.0, Team.RED: LENGTH - 13.0}
HEROES_A_SIDE = 2
WAVE_SIZE, WAVE_TURNS = 3, 20
MINION_SIGHT = 7.0
LUCK = 0.15
"""A blow does up to this much more or less than its sheet says."""


def stats(health: float, damage: float, reach: float, speed: float, regen: float = 0) -> Stats:
    return Stats(
        health=health,
        health_regen=regen,
        attack_damage=damage,
        attack_range=reach,
        attack_speed=1,
        move_speed=speed,
    )


HERO = HeroSheet(stats=stats(health=900, damage=50, reach=5.5, speed=3.5, regen=3))
MINION = UnitSheet(kind=Kind.MINION, stats=stats(health=300, damage=12, reach=1.5, speed=3))
TOWER = UnitSheet(kind=Kind.TOWER, stats=stats(health=1500, damage=70, reach=8, speed=0))
STATS = {sheet.kind: sheet.stats for sheet in (HERO, MINION, TOWER)}

DESCRIPTION = Description(
    name="Footbridge",
    map=Map(
        name="footbridge",
        team_size=HEROES_A_SIDE,
        bounds=(0, -HALF_WIDTH, LENGTH, HALF_WIDTH),
        lanes=(Lane(name="bridge", points=((STARTS[Team.BLUE], 0), (STARTS[Team.RED], 0))),),
        structures=tuple(
            Structure(kind=Kind.TOWER, team=team, at=(x, 0), unit="tower", lane="bridge")
            for team, x in TOWERS.items()
        ),
    ),
    tick=1.0,
    actions=Actions(per_turn=1, persist=False),
    victory=(Victory.TOWERS, Victory.HEROES),
    respawns=False,
    heroes={"hero": HERO},
    units={"minion": MINION, "tower": TOWER},
)


@dataclass
class Piece:
    id: int
    kind: Kind
    team: Team
    x: float
    y: float
    hp: float

    def distance(self, x: float, y: float) -> float:
        return math.sqrt((x - self.x) * (x - self.x) + (y - self.y) * (y - self.y))

    def walk(self, x: float, y: float, stop_short: float = 0) -> None:
        gap = self.distance(x, y)
        stride = min(STATS[self.kind].move_speed, gap - stop_short)
        if stride > 0:
            self.x = min(max(self.x + (x - self.x) * stride / gap, 0), LENGTH)
            self.y = min(max(self.y + (y - self.y) * stride / gap, -HALF_WIDTH), HALF_WIDTH)


class Footbridge:
    """The six methods of `gankai.Game`, and the rules behind them."""

    def describe(self) -> Description:
        return DESCRIPTION

    def reset(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.turn = 0
        self.next_id = 0
        self.pieces: dict[int, Piece] = {}
        self.orders: dict[int, Command] = {}
        for team, x in TOWERS.items():
            self.place(Kind.TOWER, team, x, 0)
        self.muster(Kind.HERO, HEROES_A_SIDE)
        self.muster(Kind.MINION, WAVE_SIZE)

    def observe(self, team: Team) -> Observation:
        units = [Unit(p.id, p.kind, p.team, p.x, p.y, p.hp) for p in self.pieces.values()]
        return Observation(float(self.turn), team, units)

    def apply(self, team: Team, commands: Sequence[Command]) -> None:
        """A hero takes its first command, and anything that makes no sense wastes its turn."""
        for command in commands:
            piece = self.pieces.get(command.hero)
            if piece and piece.team is team and piece.kind is Kind.HERO:
                self.orders.setdefault(piece.id, command)

    def advance(self) -> None:
        """Everyone chooses, then all blows land, then all walk, so going first is worth nothing."""
        blows: list[tuple[Piece, float]] = []
        walks: list[tuple[Piece, float, float, float]] = []
        for piece in self.pieces.values():
            sheet, victim, goal = STATS[piece.kind], self.victim(piece), self.goal(piece)
            if victim and piece.distance(victim.x, victim.y) <= sheet.attack_range:
                blows.append((victim, sheet.attack_damage * self.dice.uniform(1 - LUCK, 1 + LUCK)))
            elif victim:
                walks.append((piece, victim.x, victim.y, sheet.attack_range * 0.8))
            elif goal:
                walks.append((piece, *goal, 0))
        for victim, damage in blows:
            victim.hp -= damage
        for piece, x, y, stop_short in walks:
            piece.walk(x, y, stop_short)

        self.pieces = {piece.id: piece for piece in self.pieces.values() if piece.hp > 0}
        for piece in self.pieces.values():
            piece.hp = min(piece.hp + STATS[piece.kind].health_regen, STATS[piece.kind].health)
        self.orders.clear()
        self.turn += 1
        if self.turn % WAVE_TURNS == 0:
            self.muster(Kind.MINION, WAVE_SIZE)

    def winner(self) -> Team | None:
        left = {(piece.team, piece.kind) for piece in self.pieces.values()}
        standing = [team for team in STARTS if {(team, Kind.TOWER), (team, Kind.HERO)} <= left]
        if len(standing) == len(STARTS):
            return None
        return standing[0] if standing else Team.NEUTRAL

    def victim(self, piece: Piece) -> Piece | None:
        """A hero hits whom it is told to, a minion the nearest, and a tower minions first."""
        enemies = [other for other in self.pieces.values() if other.team is not piece.team]
        if piece.kind is Kind.HERO:
            order = self.orders.get(piece.id)
            if order is None or order.kind is not CommandKind.ATTACK:
                return None
            return next((enemy for enemy in enemies if enemy.id == order.target), None)
        tower = piece.kind is Kind.TOWER
        sight = TOWER.stats.attack_range if tower else MINION_SIGHT
        return min(
            (enemy for enemy in enemies if piece.distance(enemy.x, enemy.y) <= sight),
            key=lambda e: (tower and e.kind is Kind.HERO, piece.distance(e.x, e.y), e.id),
            default=None,
        )

    def goal(self, piece: Piece) -> tuple[float, float] | None:
        if piece.kind is Kind.MINION:
            return LENGTH - TOWERS[piece.team], piece.y
        order = self.orders.get(piece.id)
        if order and order.kind is CommandKind.MOVE and math.isfinite(order.x + order.y):
            return order.x, order.y
        return None

    def muster(self, kind: Kind, count: int) -> None:
        """Heroes start behind their tower, and minions beside it."""
        for team in STARTS:
            x = STARTS[team] if kind is Kind.HERO else TOWERS[team]
            for _ in range(count):
                self.place(kind, team, x + self.dice.uniform(-2, 2), self.dice.uniform(-3, 3))

    def place(self, kind: Kind, team: Team, x: float, y: float) -> Piece:
        piece = Piece(self.next_id, kind, team, x, y, STATS[kind].health)
        self.pieces[piece.id] = piece
        self.next_id += 1
        return piece


def picture(game: Footbridge) -> str:
    """The bridge from the side: blue in capitals, red in small letters, then the heroes' health."""
    cells = ["."] * (int(LENGTH) + 1)
    for kind in (Kind.MINION, Kind.TOWER, Kind.HERO):
        for piece in game.pieces.values():
            if piece.kind is kind:
                letter = kind.value[0]
                cells[round(piece.x)] = letter.upper() if piece.team is Team.BLUE else letter
    heroes = [piece for piece in game.pieces.values() if piece.kind is Kind.HERO]
    health = [" ".join(f"{h.hp:.0f}" for h in heroes if h.team is team) for team in STARTS]
    return f"{game.turn:4} s  {''.join(cells)}  {health[0]:>7} | {health[1]}"


def main(blue: str = "master", red: str = "sparring:walker", seed: str = "0") -> None:
    game = Footbridge()
    match = Match(game, blue, red, seed=int(seed), minutes=20)
    while (result := match.step(5)) is None:
        print(picture(game))
    print(picture(game))
    outcome = f"{result.winner.value.title()} wins" if result.winner else "Nobody wins"
    print(f"{outcome} after {result.seconds:.0f} s: {result.blue} against {result.red}.")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except InputError as error:
        sys.exit(str(error))
