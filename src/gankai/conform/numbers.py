"""Mistakes in what a unit's fields hold."""

import math
from collections.abc import Collection, Iterator

from gankai.conform.evidence import MAX_SUBJECT_LENGTH
from gankai.conform.mistakes import Mistake
from gankai.conform.view import RecordedView, unit_label
from gankai.errors import suggest
from gankai.game import Kind, Unit, known
from gankai.game.trait_table import SLOWS

_SAMPLE_SECONDS = 0.5
_NEVER_ZERO = ("max_hp", "move_speed", "attack_damage", "attack_range", "attack_speed")
_DESCRIBED = (Kind.MINION, Kind.TOWER, Kind.CORE, Kind.MONSTER, Kind.PICKUP, Kind.POINT)
_MOST_NAMES = 1_000


class UnitFieldCheck:
    """Checks units for ids with no sheet, zeros for unknowns, and wrong scales of number."""

    def __init__(self) -> None:
        self._sampled_at = -math.inf
        self._names: set[tuple[str, str]] = set()

    def watch(self, view: RecordedView) -> None:
        """Checks one observation, at most twice a second."""
        if not view.is_due(self._sampled_at, _SAMPLE_SECONDS):
            return
        self._sampled_at = view.time
        for unit in view.seen.units:
            self._sheets(view, unit)
            if unit.kind is Kind.HERO and unit.hp > 0:
                _zeros(view, unit)
                _health(view, unit)
                for field, value in _fractions(view, unit):
                    if known(value):
                        what = value > 1 and f"{unit_label(unit)} has {value:.4g}"
                        view.record(Mistake.PERCENTAGES, field, what)

    def _sheets(self, view: RecordedView, unit: Unit) -> None:
        game = view.game
        if unit.kind is Kind.HERO:
            if len(game.heroes) > 1:
                self._look_up(view, "hero", unit.name, game.heroes)
            if unit.hero is not None:
                for ability in unit.hero.abilities or ():
                    self._look_up(view, "skill", ability.id, game.skills)
                for item in unit.hero.items if game.items else ():
                    self._look_up(view, "item", item, game.items)
        elif unit.name and game.units and unit.kind in _DESCRIBED:
            self._look_up(view, "unit", unit.name, game.units)

    def _look_up(self, view: RecordedView, table: str, id: str, sheets: Collection[str]) -> None:
        missing, id = id not in sheets, id[:MAX_SUBJECT_LENGTH]
        if (table, id) in self._names or len(self._names) >= _MOST_NAMES:
            return
        self._names.add((table, id))
        what = missing and f"the description has no such {table}. {suggest(id, sheets)}"
        view.record(Mistake.NO_SHEET, f"{table} {id!r}", what)


def _zeros(view: RecordedView, hero: Unit) -> None:
    for field in _NEVER_ZERO:
        value = getattr(hero, field)
        view.record(Mistake.ZERO_FOR_UNKNOWN, field, value == 0 and f"{unit_label(hero)} has 0")
    # Unit 0 may well be everyone's target, but not its own friends' too.
    first = view.units.get(0)
    if first is None or first.team is hero.team:
        what = hero.target == 0 and f"{unit_label(hero)} attacks unit 0; nobody is -1"
        view.record(Mistake.ZERO_FOR_UNKNOWN, "target", what)


def _health(view: RecordedView, hero: Unit) -> None:
    sheet = view.sheet(hero)
    full = hero.max_hp if hero.max_hp > 0 else sheet.stats.health if sheet else 0.0
    what: str | bool = False
    if hero.hp > 1.01 * hero.max_hp > 0:
        what = f"{unit_label(hero)} has {hero.hp:.5g} of {hero.max_hp:.5g}"
    elif hero.hp <= 1 and full >= 20:
        what = f"{unit_label(hero)} has {hero.hp:.3g} of {full:.5g}, as if `hp` were a fraction"
    view.record(Mistake.WRONG_HEALTH, "", what)


def _fractions(view: RecordedView, hero: Unit) -> Iterator[tuple[str, float]]:
    yield "physical_resist", hero.physical_resist
    yield "magic_resist", hero.magic_resist
    if hero.hero is not None:
        yield "experience", hero.hero.experience
        yield "evasion", hero.hero.evasion
        yield "tenacity", hero.hero.tenacity
        # Items may add up to a little over certainty.
        yield "crit_chance", hero.hero.crit_chance if hero.hero.crit_chance > 2 else math.nan
    for status in hero.statuses:
        if view.traits.status(status).has(SLOWS):
            yield "a slow's amount", status.amount / max(1, status.stacks)
