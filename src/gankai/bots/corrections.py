"""Corrects a skill's sheet in mid-match, where the team's own casts show it to be plainly wrong."""

import logging
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from msgspec.structs import replace

from gankai.bots.perception.cast_signs import has_cast_signs, with_new_cooldowns
from gankai.game import (
    Command,
    CommandKind,
    Description,
    EffectKind,
    Observation,
    SkillSheet,
    Targeting,
    Unit,
    known,
)
from gankai.game.cast_checks import CastChecker, CastMeasure, Units
from gankai.game.schema import LARGEST
from gankai.game.stated_sizes import RATIOS, has_damage_modifiers
from gankai.text import printable

log = logging.getLogger("gankai.bots")

_CAST = CommandKind.CAST
_CASES = 3
"""Casts that must all contradict a number, with none for it."""
_ALIKE = 1.25
"""The most by which their ratios to the sheet may differ."""
_FOLLOWED_CASTS = 5
"""Of each skill. A range that is still in doubt gets four times as many."""
_FOLLOWED_SECONDS = 1.5
_SHORTER = 0.95
"""A corrected range, as a share of the nearest distance from which a cast was refused."""
_MOST_CORRECTIONS = 32
_LONGEST_COOLDOWN = 86_400.0


@dataclass(frozen=True)
class Correction:
    """One number of a skill that the bots no longer take from its sheet."""

    skill: str
    key: str
    """`range`, `cooldown`, `cost` or `damage`."""
    stated: float
    found: float

    def __str__(self) -> str:
        return (
            f"{printable(self.skill[:60])}'s {self.key} is about {self.found:.3g}, and its sheet "
            f"makes it {self.stated:.3g}. The bots go by what they saw."
        )


class SheetMonitor:
    """Follows the first few casts of each skill. `game` is the description as it has mended it."""

    def __init__(self, game: Description) -> None:
        self.game = game
        self.corrections: list[Correction] = []
        """One for each number, however often it has been refined."""
        self.is_following = False
        """If not, it needs to see only steps with a cast or a rejection."""
        self._checker = CastChecker(game)
        self._until = -math.inf
        self._last: tuple[float, list[Unit]] = math.nan, []
        self._followed: Counter[str] = Counter()
        self._against: dict[tuple[str, str], list[CastMeasure]] = {}
        self._settled: set[tuple[str, str]] = set()
        self._mute: set[str] = set()
        """The skills whose hits can tell nothing more."""
        self._changes = 0

    def watch(self, seen: Observation, commands: Sequence[Command]) -> bool:
        """Takes an observation and the commands that answered it. True if `game` has changed."""
        (time, before), self._last = self._last, (seen.time, list(seen.units))
        if seen.time < time:  # A rewind.
            self._until = -math.inf
        game, follows = self.game, self.is_following and seen.time > time
        casters = with_new_cooldowns(seen, before) if follows else []
        casts = [it for it in commands if it.kind is _CAST and self._can_tell(it)]
        if (
            casters
            or casts
            or seen.rejections
            or (follows and (self._checker.is_waiting or has_cast_signs(seen, time, self._mute)))
        ):
            units = {unit.id: unit for unit in seen.units}
            refused = list(self._checker.refusals(seen))
            measures = list(refused)
            for was, hero in casters:
                measures += self._checker.payments(was, hero, seen.time, seen.time - time)
            if follows:
                measures += self._outcomes(seen, time, {unit.id: unit for unit in before}, units)
            # Of several hits in one step, one counts, since they share whatever made them odd.
            for measure in {(it.skill, it.key): it for it in measures}.values():
                self._count(measure, is_refused=measure in refused)
            self._follow(casts, units, seen.time)
        self.is_following = seen.time < self._until
        return self.game is not game

    def _can_tell(self, cast: Command) -> bool:
        """Whether it is one of its skill's first, or may yet be refused for its range."""
        is_aimed = cast.target >= 0 or known(cast.x)
        in_doubt = is_aimed and (cast.name, "range") not in self._settled
        return in_doubt or self._followed[cast.name] < _FOLLOWED_CASTS

    def _outcomes(
        self, seen: Observation, since: float, before: Units, units: Units
    ) -> list[CastMeasure]:
        checker = self._checker
        for name in {event.name for event in seen.events} - self._mute:
            is_known = (name, "damage") in self._settled or not checker.has_plain_damage(name)
            if is_known and name in self.game.skills:
                self._mute.add(name)
        return [
            *checker.hits(seen, before, units, self._mute),
            *checker.reaches(seen, before),
            *checker.flights(seen, since, units),
        ]

    def _follow(self, casts: list[Command], units: Units, now: float) -> None:
        game = self.game
        aims = self._checker.aims(casts, units)
        in_doubt = {aim.skill for aim in aims if (aim.skill, aim.key) not in self._settled}
        for command in casts:
            if (sheet := game.skills.get(command.name)) is None:
                continue
            count = self._followed[command.name] = self._followed[command.name] + 1
            wait = game.actions.delay + 3 * game.tick
            if count <= _FOLLOWED_CASTS:
                wait += sheet.cast_time
                if self._awaits_landing(command.name, sheet):
                    wait += sheet.delay + _FOLLOWED_SECONDS
            if count <= _FOLLOWED_CASTS * (4 if command.name in in_doubt else 1):
                self._until = max(self._until, now + wait)

    def _awaits_landing(self, skill: str, sheet: SkillSheet) -> bool:
        """Whether a number is still in doubt that shows only as a cast flies or hits."""
        hurts = any(effect.kind is EffectKind.DAMAGE for effect in sheet.effects)
        flies = sheet.targeting is Targeting.DIRECTION and (skill, "range") not in self._settled
        return flies or (hurts and (skill, "damage") not in self._settled)

    def _count(self, measure: CastMeasure, *, is_refused: bool) -> None:
        number = measure.skill, measure.key
        if measure.fits:
            self._settled.add(number)
        if number in self._settled or measure.is_overridden or not 0 <= measure.found < LARGEST:
            return
        cases = self._against[number] = [*self._against.get(number, [])[1 - _CASES :], measure]
        self._followed[measure.skill] = 0
        if len(cases) == _CASES and self._changes < _MOST_CORRECTIONS:
            self._correct(cases, is_refused=is_refused)

    def _correct(self, cases: list[CastMeasure], *, is_refused: bool) -> None:
        skill, key, stated = cases[-1][:3]
        ratios = [case.found / (case.stated or 1.0) for case in cases]
        if key == "range" and is_refused:
            found = _SHORTER * min(case.found for case in cases)
        elif max(ratios) <= _ALIKE * min(ratios):
            found = median(ratios) * (stated or 1.0)
        else:
            return
        if key == "cost" and found < stated and self.game.regeneration.resting:
            return  # Mana that comes back in lumps can hide part of a cost.
        if key == "damage" and has_damage_modifiers(self.game):
            return
        if (sheet := _corrected(self.game.skills[skill], key, stated, found)) is None:
            return
        self.game = self._checker.game = replace(
            self.game, skills={**self.game.skills, skill: sheet}
        )
        self._changes += 1
        del self._against[skill, key]
        if all((it.skill, it.key) != (skill, key) for it in self.corrections):
            self.corrections.append(Correction(skill, key, stated, found))
            log.warning("%s", self.corrections[-1])


def _corrected(sheet: SkillSheet, key: str, stated: float, found: float) -> SkillSheet | None:
    """Every rank is scaled alike. None if the sheet has no one number to change."""

    def scaled(values: tuple[float, ...], most: float = LARGEST) -> tuple[float, ...]:
        new = [value * found / stated for value in values] if stated else [found]
        return tuple(max(-most, min(value, most)) for value in new)

    if key == "range":
        ranks = sheet.by_rank and replace(sheet.by_rank, range=scaled(sheet.by_rank.range))
        (reach,) = scaled((sheet.range,))
        return replace(sheet, range=reach, min_range=min(sheet.min_range, reach), by_rank=ranks)
    if key == "cooldown":
        return replace(sheet, cooldown=scaled(sheet.cooldown, _LONGEST_COOLDOWN))
    if key == "cost":
        return replace(sheet, cost=scaled(sheet.cost))
    hits = [effect for effect in sheet.effects if effect.kind is EffectKind.DAMAGE]
    if len(hits) != 1 or not stated:
        return None
    ratios = {name: scaled((getattr(hits[0], name),))[0] for name in RATIOS}
    hit = replace(hits[0], amount=scaled(hits[0].amount), **ratios)
    return replace(sheet, effects=tuple(hit if it is hits[0] else it for it in sheet.effects))
