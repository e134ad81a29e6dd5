"""One hero's commands: in the game's action model, without repeats, and at a human rate."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.command import Command, CommandKind
from gankai.game.description import Actions, Movement
from gankai.game.terms import NOBODY, UNKNOWN
from gankai.sparring.micro.seen_unit import SeenUnit
from gankai.sparring.micro.terrain import TeamMap, dist

_BURST: Final = 0.06
"""The share of a minute's commands that can be saved up for a flurry."""

_AGAIN: Final = 1.0
"""Seconds after which a command that shows no effect is given again."""


@final
class Controls:
    """Issues one sparring hero's commands, at most `a_minute` of them in any minute."""

    def __init__(self, hero: int, actions: Actions, terrain: TeamMap, a_minute: float) -> None:
        self._hero: Final = hero
        self._terrain: Final = terrain
        self._persists: Final = actions.persist
        self._movement: Final = actions.movement
        self._picks_target: Final = actions.picks_target
        self._per_turn: Final = actions.per_turn or 8
        self._most: Final = a_minute * _BURST
        self._rate: Final = a_minute * (1 - _BURST) / 60
        self._spare = self._most
        self._now = 0.0
        self._given: list[Command] = []
        self._standing: Command | None = None
        self._stood_at = 0.0
        self._still_until = -math.inf

    def begin(self, now: float) -> None:
        """Starts a decision, and refills the allowance of commands."""
        self._spare = min(self._most, self._spare + max(0.0, now - self._now) * self._rate)
        self._now = now

    def finish(self, commands: list[Command]) -> None:
        """Hands over this turn's commands. Where one lasts only a turn, the last is held down."""
        if self._given:
            commands.extend(self._given)
            self._given = []
        elif self._standing is not None and not self._persists:
            commands.append(self._standing)

    def clear_command(self) -> None:
        """Forgets the standing command, as after a death."""
        self._standing = None

    def keep_still(self, seconds: float) -> None:
        """Gives no standing command for so long, since any would break a channel."""
        self._standing, self._still_until = None, self._now + seconds

    def walk(self, me: SeenUnit, x: float, y: float) -> None:
        """Walks to the point, unless the standing command already does."""
        scale = self._terrain.scale
        far = me.distance_to(x, y)
        if self._movement is not Movement.ROUTED:
            x, y = self._terrain.route(me.x, me.y, x, y)[0]
        if self._movement is Movement.DIRECTION:
            if me.distance_to(x, y) < 40:
                self._stand(CommandKind.STOP, UNKNOWN, UNKNOWN, NOBODY)
            else:
                self._stand(CommandKind.STEER, (x - me.x) / scale, (y - me.y) / scale, NOBODY)
            return
        last = self._standing
        if last is not None and last.kind is CommandKind.MOVE:
            same = dist(last.x * scale, last.y * scale, x, y) < max(60.0, me.distance_to(x, y) / 6)
            stalled = far > 120 and me.vx == 0 and me.vy == 0 and self._is_old()
            if same and not stalled:
                return
        self._stand(CommandKind.MOVE, x / scale, y / scale, NOBODY)

    def attack(self, me: SeenUnit, target: SeenUnit) -> None:
        """Attacks the target, unless the standing command already does."""
        last = self._standing
        if not self._picks_target:
            if me.range_gap(target) > 0:
                self.walk(me, target.x, target.y)
            elif last is None or last.kind is not CommandKind.ATTACK_NEAREST or self._is_old():
                self._stand(CommandKind.ATTACK_NEAREST, UNKNOWN, UNKNOWN, NOBODY)
        elif last is None or last.target != target.id or (me.target == NOBODY and self._is_old()):
            self._stand(CommandKind.ATTACK, UNKNOWN, UNKNOWN, target.id)

    def recall(self) -> None:
        """Starts a recall, unless it has just done so."""
        last = self._standing
        if last is None or last.kind is not CommandKind.RECALL or self._is_old():
            self._stand(CommandKind.RECALL, UNKNOWN, UNKNOWN, NOBODY)

    def press(
        self,
        kind: CommandKind,
        name: str,
        x: float = math.nan,
        y: float = math.nan,
        target: int = NOBODY,
    ) -> bool:
        """A cast, a trade, a rank or a ping. Says whether the limit on commands allowed it."""
        scale = self._terrain.scale
        return self._give(kind, name, x / scale, y / scale, target) is not None

    def _is_old(self) -> bool:
        return self._now - self._stood_at >= _AGAIN

    def _stand(self, kind: CommandKind, x: float, y: float, target: int) -> None:
        if self._now < self._still_until:
            return
        command = self._give(kind, "", x, y, target)
        if command is not None:
            self._standing, self._stood_at = command, self._now

    def _give(
        self, kind: CommandKind, name: str, x: float, y: float, target: int
    ) -> Command | None:
        if self._spare < 1 or len(self._given) >= self._per_turn:
            return None
        self._spare -= 1
        command = Command(kind, self._hero, x=x, y=y, target=target, name=name, answers=self._now)
        self._given.append(command)
        return command
