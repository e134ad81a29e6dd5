"""Mistakes in who is who."""

from collections import Counter

from gankai.conform.mistakes import Mistake
from gankai.conform.view import View, distance, named
from gankai.game import BOT, Kind, Unit

_STRIDES = 2.0
"""A unit is still itself within so many times what a hero walks between two observations."""
_MOST_COMPARED = 50


class Ids:
    def __init__(self) -> None:
        self._heroes: set[int] = set()
        self._commanded = False

    def watch(self, view: View) -> None:
        _duplicates(view)
        if view.step >= 0:
            _renumbered(view)
        self._count_heroes(view)
        self._seats(view)

    def _count_heroes(self, view: View) -> None:
        size = view.game.map.team_size
        for hero in view.heroes:
            if hero.id not in self._heroes:
                self._heroes.add(hero.id)
                count = len(self._heroes)
                if count > max(size, len(view.heroes)):
                    what = f"a team of {size} has had {count} different heroes"
                    view.weigh(Mistake.IDS_CHANGE, "own heroes", what)

    def _seats(self, view: View) -> None:
        players = [player for player in view.seen.players if player.team is view.team]
        if players and view.heroes:
            listed = {player.hero for player in players}
            stray = next((hero for hero in view.heroes if hero.id not in listed), None)
            unmatched = sorted(listed - self._heroes)
            what = ""
            if stray and unmatched:
                what = f"no unit is hero {unmatched[0]}, and no player has {named(stray)}"
            view.weigh(Mistake.PLAYERS_WITHOUT_UNITS, "", what)
        seats = {player.hero: player.seat for player in players}
        taken = sorted({seats.get(hero.id, BOT) for hero in view.heroes})
        self._commanded = self._commanded or bool(view.commands)
        fault: str | bool = False
        if not (self._commanded or view.seat in taken):
            fault = f"no observation shows a living {view.team.value} hero"
            if taken:
                fault = f"its heroes are in the seat {taken[0]!r}, and the bots in {view.seat!r}"
        view.weigh(Mistake.NOTHING_TO_PLAY, "", fault)


def _duplicates(view: View) -> None:
    fault: str | bool = False
    if len(view.units) < len(view.seen.units):
        id = Counter(unit.id for unit in view.seen.units).most_common(1)[0][0]
        one, other, *_ = (unit for unit in view.seen.units if unit.id == id)
        fault = f"{named(one)} and {named(other)} are in one observation"
    view.weigh(Mistake.DUPLICATE_IDS, "", fault)


def _renumbered(view: View) -> None:
    """A game may use a dead unit's id again. But a unit does not vanish as its double appears."""
    reach = _STRIDES * view.walk * max(view.step, view.game.tick)

    def is_same(was: Unit | None, unit: Unit | None) -> bool:
        if was is None or unit is None:
            return False
        alike = was.kind is unit.kind and was.team is unit.team and was.name == unit.name
        return alike and distance(was, unit) <= reach

    view.weigh(Mistake.IDS_CHANGE, "", False)
    come = [unit for id, unit in view.units.items() if not is_same(view.before.get(id), unit)]
    if not come:
        return
    gone = [was for id, was in view.before.items() if not is_same(was, view.units.get(id))]
    for unit in come[:_MOST_COMPARED]:
        # A summon or a ward is often replaced where it stands.
        if unit.owner < 0 and unit.kind not in (Kind.SUMMON, Kind.WARD):
            double = next((was for was in gone if was.hp == unit.hp and is_same(was, unit)), None)
            what = f"{named(double)} became {unit.id}" if double else ""
            view.weigh(Mistake.IDS_CHANGE, unit.kind.value, what)
