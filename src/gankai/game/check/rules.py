"""Rules that contradict one another, the map or the sheets."""

from collections.abc import Iterator, Mapping

from gankai.game.check.flaws import Flaw, KeyPath
from gankai.game.description import Actions, Description
from gankai.game.map import Map
from gankai.game.match_rules import TieBreak, Victory
from gankai.game.sheets import UnitSheet
from gankai.game.terms import Kind

_ADD_POINTS = "List them in the map's `capture_points`."
_NEVER_ATTACKED = (Kind.OTHER, Kind.PICKUP, Kind.POINT)


def victory_flaws(game: Description) -> Iterator[Flaw]:
    """Victories and tie-breaks that cannot happen, and targets for a victory that is not named."""
    victories, scoring = game.victories(), game.scoring
    points = len(game.map.capture_points)
    if not victories:
        yield Flaw(("victory",), "is empty", 'Name a way to win, such as "core".')
    if Victory.SCORE in victories and scoring.to_win is None:
        yield Flaw(("victory",), "'score' needs a target", "Give it as `scoring.to_win`.")
    if Victory.POINTS in victories and not points:
        yield Flaw(("victory",), "'points' needs capture points", _ADD_POINTS)
    for key, victory in (("to_win", Victory.SCORE), ("points_to_hold", Victory.POINTS)):
        if getattr(scoring, key) is not None and victory not in victories:
            fix = f'Add "{victory.value}" to `victory`, or remove this.'
            yield Flaw(("scoring", key), f"is for the victory {victory.value!r}", fix)
    if 0 < points < (scoring.points_to_hold or 0):
        cause = f"is {scoring.points_to_hold}, more than the map's capture points"
        yield Flaw(("scoring", "points_to_hold"), cause, f"Write {points} or less.")
    if game.time_limit and TieBreak.POINTS in game.time_limit.tie_break and not points:
        yield Flaw(("time_limit", "tie_break"), "'points' needs capture points", _ADD_POINTS)


def recovery_flaws(game: Description) -> Iterator[Flaw]:
    """Flaws in how dead heroes and lost health come back."""
    respawn, regeneration = game.respawn, game.regeneration
    if respawn and game.respawns is False:
        yield Flaw(("respawn",), "is given, but `respawns` is false", "Remove one of the two.")
    if respawn and respawn.most < respawn.base:
        cause = f"is less than `base`, which is {respawn.base:g}"
        yield Flaw(("respawn", "most"), cause, "Write the longest wait, in seconds.")
    if regeneration.fountain and not game.map.fountains:
        fix = "List them in the map's `fountains`, or remove this."
        yield Flaw(("regeneration", "fountain"), "needs fountains", fix)
    if regeneration.resting_after and regeneration.resting is None:
        fix = "Give `resting`, the share of health that comes back in a second."
        yield Flaw(("regeneration", "resting_after"), "is the wait for `resting`", fix)


def action_flaws(actions: Actions) -> Iterator[Flaw]:
    """Flaws in the filters of `attack_nearest`."""
    path = ("actions", "attack_filters")
    if actions.attack_filters and actions.picks_target:
        fix = "Write picks_target = false, or remove them."
        yield Flaw(path, "are for an attack that does not name its target", fix)
    fix = 'List the kinds that it lets an attack hit, such as ["hero", "tower"].'
    for name, kinds in actions.attack_filters.items():
        if not kinds:
            yield Flaw((*path, name), "is empty", fix)
        for at, kind in enumerate(kinds):
            if kind in _NEVER_ATTACKED:
                yield Flaw((*path, name, at), "is no kind that can be attacked", fix)


def objective_flaws(map: Map, units: Mapping[str, UnitSheet]) -> Iterator[Flaw]:
    """Pickups and capture points whose sheets do not suit them. Key paths start at the map."""
    for at, pickup in enumerate(map.pickups):
        yield from _sheet_flaws(("pickups", at, "unit"), pickup.unit, Kind.PICKUP, units)
    for at, point in enumerate(map.capture_points):
        yield from _sheet_flaws(("capture_points", at, "unit"), point.unit, Kind.POINT, units)


def _sheet_flaws(
    path: KeyPath, id: str, kind: Kind, units: Mapping[str, UnitSheet]
) -> Iterator[Flaw]:
    sheet = units.get(id)
    if sheet is None:
        return
    if sheet.kind is not kind:
        cause = f"{id[:60]!r} is of the kind {sheet.kind.value!r}"
        yield Flaw(path, cause, f'Name a sheet that has kind = "{kind.value}".')
    elif not sheet.radius and (kind is Kind.POINT or sheet.capture_time):
        fix = "Give its sheet the `radius` within which a hero must stand."
        yield Flaw(path, f"{id[:60]!r} has no room to stand in", fix)
