"""Mistakes in the ids of units and players."""

import math
from collections import Counter

from gankai.conform.evidence import MAX_SUBJECT_LENGTH
from gankai.conform.mistakes import Mistake
from gankai.conform.view import RecordedView, distance, unit_label
from gankai.game import BOT, Kind, Team, Unit

_STRIDES = 2.0
"""A unit is still itself within so many times what a hero walks between two observations."""
_MOST_COMPARED = 50
_LEAST_BETWEEN_RESETS = 15.0
"""Seconds. A monster that is replaced more often is being renumbered."""


class IdCheck:
    """Checks that ids are unique and stable, and that players and seats match the heroes."""

    def __init__(self) -> None:
        self._heroes: dict[int, str] = {}
        """The sheet of each hero that the team has had."""
        self._commanded = False
        self._reset_at: dict[int, float] = {}
        """When each monster last took the place of its double."""

    def watch(self, view: RecordedView) -> None:
        """Checks one observation."""
        _duplicates(view)
        if view.step >= 0:
            self._renumbered(view)
        self._count_heroes(view)
        self._seats(view)

    def _count_heroes(self, view: RecordedView) -> None:
        size = view.game.map.team_size
        for hero in view.heroes:
            if hero.id not in self._heroes:
                # A hero may be swapped for another, but not come back under a new id.
                returns = any(
                    name == hero.name[:MAX_SUBJECT_LENGTH] and id not in view.units
                    for id, name in self._heroes.items()
                )
                self._heroes[hero.id] = hero.name[:MAX_SUBJECT_LENGTH]
                count = len(self._heroes)
                if returns and count > max(size, len(view.heroes)):
                    what = f"a team of {size} has had {count} different heroes"
                    view.record(Mistake.IDS_CHANGE, "own heroes", what)

    def _seats(self, view: RecordedView) -> None:
        players = [player for player in view.seen.players if player.team is view.team]
        if players and view.heroes:
            listed = {player.hero for player in players}
            stray = next((hero for hero in view.heroes if hero.id not in listed), None)
            unmatched = sorted(listed - self._heroes.keys())
            what = ""
            if stray and unmatched:
                what = f"no unit is hero {unmatched[0]}, and no player has {unit_label(stray)}"
            view.record(Mistake.PLAYERS_WITHOUT_UNITS, "", what)
        seats = {player.hero: player.seat for player in players}
        taken = sorted({seats.get(hero.id, BOT) for hero in view.heroes})
        self._commanded = self._commanded or bool(view.commands)
        violation: str | bool = False
        if not (self._commanded or view.seat in taken):
            violation = f"no observation shows a living {view.team.value} hero"
            if taken:
                violation = (
                    f"its heroes are in the seat {taken[0]!r}, and the bots in {view.seat!r}"
                )
        view.record(Mistake.NOTHING_TO_PLAY, "", violation)

    def _renumbered(self, view: RecordedView) -> None:
        """A dead unit's id may be used again, but no unit vanishes as its double appears."""
        reach = _STRIDES * view.walk_speed * max(view.step, view.game.tick)

        def is_same(was: Unit | None, unit: Unit | None) -> bool:
            if was is None or unit is None:
                return False
            alike = was.kind is unit.kind and was.team is unit.team and was.name == unit.name
            return alike and distance(was, unit) <= reach

        view.record(Mistake.IDS_CHANGE, "", False)
        appeared = [
            unit for id, unit in view.units.items() if not is_same(view.before.get(id), unit)
        ]
        if not appeared:
            return
        gone = [was for id, was in view.before.items() if not is_same(was, view.units.get(id))]
        for unit in appeared[:_MOST_COMPARED]:
            # A summon or a ward is often replaced where it stands.
            if unit.owner < 0 and unit.kind not in (Kind.SUMMON, Kind.WARD):
                twin = next((was for was in gone if was.hp == unit.hp and is_same(was, unit)), None)
                if twin and self._is_camp_reset(view, twin, unit):
                    twin = None
                what = f"{unit_label(twin)} became {unit.id}" if twin else ""
                view.record(Mistake.IDS_CHANGE, unit.kind.value, what)

    def _is_camp_reset(self, view: RecordedView, was: Unit, unit: Unit) -> bool:
        """Now and then a game sends a camp's monsters home, or puts fresh ones in their place."""
        if unit.kind is not Kind.MONSTER and unit.team is not Team.NEUTRAL:
            return False
        recent = 0 < view.time - self._reset_at.get(was.id, -math.inf) < _LEAST_BETWEEN_RESETS
        self._reset_at[unit.id] = view.time
        sheet = view.sheet(unit)
        full = unit.max_hp if unit.max_hp > 0 else sheet.stats.health if sheet else 0.0
        # A wounded monster that reappears under another id was neither moved nor made afresh.
        renamed = unit.id not in view.before and unit.hp < 0.99 * full
        return not (recent or renamed)


def _duplicates(view: RecordedView) -> None:
    violation: str | bool = False
    if len(view.units) < len(view.sent.units):
        id = Counter(unit.id for unit in view.sent.units).most_common(1)[0][0]
        one, other, *_ = (unit for unit in view.sent.units if unit.id == id)
        violation = f"{unit_label(one)} and {unit_label(other)} are in one observation"
    view.record(Mistake.DUPLICATE_IDS, "", violation)
