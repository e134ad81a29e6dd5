"""An observation as its differences from the one before, for a client to send."""

# mypyc: compile

from msgspec.structs import astuple

from gankai.game.observation import Observation, Player, Shot, Unit
from gankai.server import to_wire
from gankai.server.changes import ChangesMessage, PlayerChanges, UnitChanges
from gankai.server.record_diffing import player_changes, player_loses, unit_changes, unit_loses
from gankai.server.records import WireShot, WireUnit
from gankai.server.wire_values import if_known


def changes_between(old: Observation, new: Observation, since: int) -> ChangesMessage | None:
    """None if `new` has to be sent whole. `since` is the id with which `old` was sent."""
    before = {unit.id: unit for unit in old.units}
    after = {unit.id: unit for unit in new.units}
    players = _player_changes(old.players, new.players)
    if players is None or len(before) < len(old.units) or len(after) < len(new.units):
        return None
    changed: list[UnitChanges] = []
    added: list[WireUnit] = []
    for unit in new.units:
        was: Unit | None = before.get(unit.id)
        if was is None or (was is not unit and unit_loses(was, unit)):
            added.append(to_wire.unit(unit))
        elif (changes := unit_changes(was, unit)) is not None:
            changed.append(changes)
    order = list(after)
    usual_order = [id for id in before if id in after] + [id for id in after if id not in before]
    return ChangesMessage(
        since=since,
        time=new.time,
        team=None if new.team is old.team else new.team,
        units=changed or None,
        added=added or None,
        gone=[id for id in before if id not in after] or None,
        order=None if order == usual_order else order,
        players=players or None,
        shots=_shots(old.shots, new.shots) or None,
        events=[to_wire.event(event) for event in new.events] or None,
        rejections=[to_wire.rejection(rejection) for rejection in new.rejections] or None,
        blue_score=if_known(new.blue_score),
        red_score=if_known(new.red_score),
    )


def _player_changes(old: tuple[Player, ...], new: tuple[Player, ...]) -> list[PlayerChanges] | None:
    heroes = [player.hero for player in new]
    if heroes != [player.hero for player in old] or len(set(heroes)) < len(heroes):
        return None
    changed: list[PlayerChanges] = []
    for was, player in zip(old, new, strict=True):
        if player_loses(was, player):
            return None
        if (changes := player_changes(was, player)) is not None:
            changed.append(changes)
    return changed


def _shots(old: list[Shot], new: list[Shot]) -> list[int | WireShot]:
    known = {astuple(to_wire.shot(shot)): at for at, shot in enumerate(old)}
    return [known.get(astuple(sent), sent) for sent in [to_wire.shot(shot) for shot in new]]
