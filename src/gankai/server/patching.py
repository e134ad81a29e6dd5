"""The observation that a `changes` message stands for.

A record that has not changed is the same object as before, which spares the bots reading it again.
"""

# mypyc: compile

from typing import Final, final

from msgspec.structs import replace

from gankai.game.observation import Observation, Player, Shot, Unit
from gankai.game.terms import Kind, Team
from gankai.server import from_wire, limits
from gankai.server.changes import ChangesMessage, PlayerChanges
from gankai.server.record_patching import player_with, unit_with
from gankai.server.records import ObservationMessage, WireShot
from gankai.server.refusals import ErrorCode, RefusedError
from gankai.server.wire_values import or_unknown


@final
class Baseline:
    """The state of the game that a client last sent, to which its next changes apply."""

    def __init__(self, id: int | None, seen: Observation, positions: dict[int, int]) -> None:
        self.id: Final = id
        self.seen: Final = seen
        """Its events and rejections are not kept here."""
        self._positions: Final = positions
        """Where in `seen.units` each id is."""

    def heroes(self) -> set[int]:
        """The ids of its heroes, as units or as players."""
        found = {unit.id for unit in self.seen.units if unit.kind is Kind.HERO}
        for player in self.seen.players:
            found.add(player.hero)
        return found

    def patched(self, sent: ChangesMessage) -> "Baseline":
        """What it becomes with those changes. Raises RefusedError."""
        seen, positions = self.seen, self._positions
        if len(positions) < len(seen.units):
            cause = "names an observation in which two units share an id. Send the next one whole."
            raise RefusedError(ErrorCode.INVALID, cause, "since")
        units = seen.units.copy()
        for index, changes in enumerate(sent.units or []):
            at = positions.get(changes.id)
            if at is None:
                raise _unknown_unit(changes.id, f"units[{index}].id")
            units[at] = unit_with(units[at], changes)
        if sent.gone or sent.added or sent.order is not None:
            units = _relisted(units, sent)
            positions = _positions(units)
        players, shots = sent.players, sent.shots
        now = Observation(
            sent.time,
            seen.team,
            units,
            players=_players_with(seen.players, players) if players else seen.players,
            shots=_shots(seen.shots, shots) if shots else [],
            blue_score=or_unknown(sent.blue_score),
            red_score=or_unknown(sent.red_score),
        )
        return Baseline(sent.id, now, positions)


def whole(sent: ObservationMessage, team: Team) -> Baseline:
    """The baseline that a whole observation gives."""
    seen = from_wire.observation(replace(sent, events=None, rejections=None), team)
    return Baseline(sent.id, seen, _positions(seen.units))


def _positions(units: list[Unit]) -> dict[int, int]:
    return {unit.id: at for at, unit in enumerate(units)}


def _relisted(units: list[Unit], sent: ChangesMessage) -> list[Unit]:
    by_id = {unit.id: unit for unit in units}
    for index, id in enumerate(sent.gone or []):
        if by_id.pop(id, None) is None:
            raise _unknown_unit(id, f"gone[{index}]")
    for added in sent.added or []:
        by_id[added.id] = from_wire.unit(added)
    if len(by_id) > limits.UNITS:
        raise RefusedError(ErrorCode.LIMIT, f"would make more than {limits.UNITS} units", "added")
    order = sent.order
    if order is None:
        return list(by_id.values())
    listed = [by_id.pop(id) for id in order if id in by_id]
    if by_id or len(listed) < len(order):
        raise RefusedError(ErrorCode.INVALID, "must hold the id of every unit, once", "order")
    return listed


def _players_with(old: tuple[Player, ...], sent: list[PlayerChanges]) -> tuple[Player, ...]:
    players = list(old)
    for index, changes in enumerate(sent):
        hero = changes.hero
        found = [at for at, player in enumerate(players) if player.hero == hero]
        if len(found) != 1:
            cause = f"{hero} must be on the last scoreboard, once. Send the observation whole."
            raise RefusedError(ErrorCode.INVALID, cause, f"players[{index}].hero")
        players[found[0]] = player_with(players[found[0]], changes)
    return tuple(players)


def _shots(old: list[Shot], sent: list[int | WireShot]) -> list[Shot]:
    shots: list[Shot] = []
    for one in sent:
        if not isinstance(one, int):
            shots.append(from_wire.shot(one))
        elif one < len(old):
            shots.append(old[one])
        else:
            cause = f"is index {one}, but the last observation had {len(old)} shots"
            raise RefusedError(ErrorCode.INVALID, cause, f"shots[{len(shots)}]")
    return shots


def _unknown_unit(id: int, field: str) -> RefusedError:
    cause = f"{id} is no unit of the last observation. Send a new unit whole, in `added`."
    return RefusedError(ErrorCode.INVALID, cause, field)
