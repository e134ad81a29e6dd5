"""A turn as text."""

from collections.abc import Mapping

from gankai import Command, CommandKind

from .sheets import HALF_LENGTH
from .state import HERO, MINION, TOWER, Piece, State


def picture(state: State, commands: Mapping[int, Command]) -> str:
    """The lane from the side, then each living hero and its command.

    Blue's minions and tower are in capitals and red's in small letters. A hero is its id.
    """
    cells = ["."] * (2 * int(HALF_LENGTH) + 1)
    for kind in (MINION, TOWER, HERO):
        for piece in state.pieces.values():
            if piece.kind is kind:
                letter = str(piece.id) if kind is HERO else kind.value[0]
                cells[round(piece.x + HALF_LENGTH)] = letter.upper() if piece.side > 0 else letter
    towers = " | ".join(f"{p.hp:.0f}" for p in state.pieces.values() if p.kind is TOWER)
    lines = [f"turn {state.turn:3}  {''.join(cells)}  towers {towers}"]
    lines += [
        f"  {hero.id} {hero.name:11} x {hero.x:5.1f}  hp {hero.hp:4.0f}  mana {hero.mana:3.0f}"
        f"  gold {hero.gold:3.0f}  last hits {hero.last_hits:2}"
        f"  {_doing(state, hero, commands.get(hero.id))}"
        for hero in state.heroes
        if hero.hp > 0
    ]
    return "\n".join(lines)


def _doing(state: State, hero: Piece, command: Command | None) -> str:
    if command is None:
        return "stunned" if hero.stunned() else "waits"
    words = ["stunned:" if hero.stunned() else "", command.kind.value, command.name]
    if command.kind is CommandKind.MOVE:
        words.append(f"to {command.x:.1f}, {command.y:.1f}")
    elif target := state.pieces.get(command.target):
        whose = "own " if target.side == hero.side else ""
        gap = hero.distance(target.x, target.y)
        words.append(f"at {whose}{target.name} {target.id} ({target.hp:.0f} hp, {gap:.1f} m)")
    return " ".join(filter(None, words))
