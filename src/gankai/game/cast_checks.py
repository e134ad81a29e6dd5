"""Compares each of a team's casts with its sheet: the range, cooldown, cost and damage."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from gankai.game.command import Command, CommandKind, Refusal
from gankai.game.description import Description
from gankai.game.effects import Effect
from gankai.game.event import EventKind
from gankai.game.kit_reach import skills_with
from gankai.game.kits.specs import is_timed, lasts
from gankai.game.observation import Ability, Observation, Unit
from gankai.game.sheets import SkillSheet, UnitSheet, at_rank, sheet_at_rank
from gankai.game.stated_sizes import is_plain_effect, size_case, stated_size
from gankai.game.terms import DamageType, EffectKind, Kind, Targeting, Trigger, known
from gankai.game.trait_table import DAMAGES, traits_of

_MOST_HASTE = 0.5
"""The share of a cooldown that items may take off."""
_TOLERANCE = 0.25
_STORED_TO = 0.001
"""Seconds to which a replay rounds `ready_at`."""
_DAMAGE_FACTOR = 1.6
"""Buffs, luck and rules that no sheet holds explain less than this."""
_WELL_WITHIN = 0.9
"""Of a range. A target at its edge may have stepped out."""
_BEYOND = 1.3
"""A cast that never began tells of the range if it was so many times as far as any that did."""

Units = Mapping[int, Unit]


class CastMeasure(NamedTuple):
    """One number of one cast, beside what the bots expected."""

    skill: str
    key: str
    """`range`, `cooldown`, `cost` or `damage`."""
    stated: float
    found: float
    fits: bool
    is_overridden: bool = False
    """Whether the `Ability` stated it, and not the sheet."""


def abilities(unit: Unit) -> dict[str, Ability]:
    """A unit's abilities by id. Empty unless it is a hero."""
    return {ability.id: ability for ability in (unit.hero and unit.hero.abilities) or ()}


def sheet_of(game: Description, unit: Unit) -> UnitSheet | None:
    """The unit's sheet: the one that it names, or the only one of its kind."""
    sheets = game.heroes if unit.kind is Kind.HERO else game.units
    if unit.name in sheets:
        return sheets[unit.name]
    alike = [sheet for sheet in sheets.values() if sheet.kind is unit.kind]
    return alike[0] if len(alike) == 1 else None


class CastChecker:
    """Allows for all that a buff, an item or a passive could explain."""

    def __init__(self, game: Description) -> None:
        self.game = game
        self._traits = traits_of(game)
        self._plain: dict[str, bool] = {}
        self._aimed: dict[tuple[int, str], CastMeasure] = {}
        """How far away each hero last aimed each ability."""
        self._awaited: dict[tuple[int, str], tuple[float, CastMeasure]] = {}
        """The same for those that the game has not yet reported, each with its time."""
        self._places: dict[tuple[int, str], tuple[float, float]] = {}
        """Where each hero last aimed each ability."""
        self._accepted: dict[str, list[float]] = {}
        """The two farthest distances from which each ability was cast."""

    @property
    def is_waiting(self) -> bool:
        """Whether the game has yet to report a cast that `aims` has seen."""
        return bool(self._awaited)

    def aims(self, commands: Sequence[Command], units: Units) -> Iterator[CastMeasure]:
        """Each cast that is aimed well within its range, which `refusals` may yet tell against."""
        for command in commands:
            sheet, hero = self.game.skills.get(command.name), units.get(command.hero)
            if command.kind is not CommandKind.CAST or sheet is None or hero is None:
                continue
            self._aimed.pop((hero.id, command.name), None)
            target = units.get(command.target)
            gap = math.dist(
                (hero.x, hero.y), (target.x, target.y) if target else (command.x, command.y)
            )
            ability = abilities(hero).get(command.name)
            sent = ability.range if ability else math.nan
            reach = (
                sent if known(sent) else sheet_at_rank(sheet, ability.rank if ability else 1).range
            )
            if gap <= _WELL_WITHIN * reach:
                aim = CastMeasure(command.name, "range", reach, gap, True, known(sent))
                self._aimed[hero.id, command.name] = aim
                self._places[hero.id, command.name] = command.x, command.y
                self._awaited.setdefault((hero.id, command.name), (command.answers, aim))
                yield aim

    def refusals(self, seen: Observation) -> Iterator[CastMeasure]:
        """Each of those that was refused as out of range."""
        for rejection in seen.rejections:
            aim = self._aimed.pop((rejection.command.hero, rejection.command.name), None)
            self._awaited.pop((rejection.command.hero, rejection.command.name), None)
            if aim is not None and rejection.reason is Refusal.OUT_OF_RANGE:
                yield aim._replace(fits=False)

    def reaches(self, seen: Observation, before: Units) -> Iterator[CastMeasure]:
        """How far each aimed cast went, in a game that refuses none for its range.

        Such a game cuts a point's distance short, or walks the hero towards a unit instead.
        """
        for event in seen.events:
            key, caster = (event.source, event.name), before.get(event.source)
            if event.kind is not EventKind.CAST or key not in self._awaited or caster is None:
                continue
            _, aim = self._awaited.pop(key)
            targeting = self.game.skills[aim.skill].targeting
            target = before.get(event.target)
            place = (target.x, target.y) if target else (event.x, event.y)
            gap = math.dist((caster.x, caster.y), place)
            # With late commands, a hero may have walked nearer to the very place that it named.
            is_cut_short = math.dist(place, self._places[key]) > (1 - _WELL_WITHIN) * aim.found
            if targeting is Targeting.POINT and is_cut_short and gap < _WELL_WITHIN * aim.found:
                yield aim._replace(found=gap, fits=False)
            elif targeting in (Targeting.POINT, Targeting.UNIT) and known(gap):
                self._accepted[aim.skill] = sorted([*self._accepted.get(aim.skill, ()), gap])[-2:]
                if gap >= (1 - _TOLERANCE) * aim.stated:
                    yield aim
        wait = self.game.actions.delay + 2 * self.game.tick + _STORED_TO
        for key, (time, aim) in list(self._awaited.items()):
            if not 0 <= seen.time - time <= wait:
                del self._awaited[key]
                accepted = self._accepted.get(aim.skill, ())
                is_watched = seen.time - time <= wait + 2 * self.game.tick
                is_at_unit = self.game.skills[aim.skill].targeting is Targeting.UNIT
                if (
                    is_watched
                    and is_at_unit
                    and len(accepted) > 1
                    and aim.found > _BEYOND * accepted[-1]
                ):
                    yield aim._replace(found=accepted[-1], fits=False)

    def flights(self, seen: Observation, since: float, units: Units) -> Iterator[CastMeasure]:
        """The length of each plain skillshot that the team has launched after `since`."""
        for shot in seen.shots:
            sheet = self.game.skills.get(shot.ability) if shot.started_at > since else None
            caster = units.get(shot.source)
            if sheet is None or caster is None or caster.team is not seen.team:
                continue
            ability = abilities(caster).get(shot.ability)
            is_plain = not (sheet.by_rank or sheet.ends_at_aim or sheet.returns or lasts(sheet))
            if ability and is_plain and sheet.targeting is Targeting.DIRECTION and sheet.range:
                length = math.hypot(shot.to_x - shot.x, shot.to_y - shot.y)
                fits = abs(length - sheet.range) <= _TOLERANCE * sheet.range
                yield CastMeasure(
                    ability.id, "range", sheet.range, length, fits, known(ability.range)
                )

    def payments(self, was: Unit, hero: Unit, time: float, step: float) -> Iterator[CastMeasure]:
        """The cooldown and the cost of what a hero cast in the `step` seconds up to `time`."""
        if was.hero is None or hero.hero is None or was.hero.abilities is hero.hero.abilities:
            return
        earlier = abilities(was)
        cast = [
            (earlier[id], ability)
            for id, ability in abilities(hero).items()
            if id in earlier and id in self.game.skills
            if ability.ready_at > time + _STORED_TO >= earlier[id].ready_at
        ]
        for old, ability in cast:
            sheet = sheet_at_rank(self.game.skills[ability.id], old.rank)
            stated, left = at_rank(sheet.cooldown, old.rank), ability.ready_at - time
            slack = step + sheet.cast_time
            fits = stated * _MOST_HASTE - slack <= left <= stated * (1 + _TOLERANCE) + slack
            # With charges, `ready_at` is when the next one can be spent.
            if at_rank(sheet.charges, old.rank) <= 1 and (
                fits or not self._may_bring(EffectKind.REFRESH, ability.id, was)
            ):
                yield CastMeasure(ability.id, "cooldown", stated, left, fits)
            if sheet.resource not in ("", "mana"):
                continue
            spent = was.hero.mana - hero.hero.mana
            if len(cast) == 1 and known(spent) and was.hero.level == hero.hero.level:
                stated = old.cost if known(old.cost) else at_rank(sheet.cost, old.rank)
                own = sheet_of(self.game, hero)
                slack = _TOLERANCE * stated + (3 * own.stats.mana_regen * step if own else 0.0)
                fits = (
                    stated - slack - self._restored(hero) * step <= max(spent, 0) <= stated + slack
                )
                if fits or not (
                    self._may_bring(EffectKind.MANA, ability.id, was) or self._pays_upkeep(hero)
                ):
                    yield CastMeasure(ability.id, "cost", stated, spent, fits, known(old.cost))

    def hits(
        self, seen: Observation, before: Units, units: Units, ignored: Container[str] = ()
    ) -> Iterator[CastMeasure]:
        """The damage of each hit that names its skill, unless that skill is `ignored`."""
        for event in seen.events:
            if not event.name or event.kind is not EventKind.DAMAGE or not event.amount > 0:
                continue
            if event.name in ignored or not self.has_plain_damage(event.name):
                continue
            caster, victim = before.get(event.source), before.get(event.target)
            sheet, after = self.game.skills.get(event.name), units.get(event.target)
            # A killing hit is cut short by what health was left.
            if sheet is None or caster is None or victim is None or after is None or after.hp <= 0:
                continue
            ability = abilities(caster).get(event.name)
            if ability and (stated := self._stated_damage(sheet, ability, caster, victim)):
                found = event.amount
                fits = any(it / _DAMAGE_FACTOR <= found <= it * _DAMAGE_FACTOR for it in stated)
                yield CastMeasure(
                    ability.id, "damage", stated[-1], found, fits, known(ability.damage)
                )

    def _restored(self, hero: Unit) -> float:
        """The most mana that the description's `regeneration` gives the hero in a second."""
        rules, fountains = self.game.regeneration, self.game.map.fountains
        at_home = any(math.dist(it.at, (hero.x, hero.y)) <= it.radius for it in fountains)
        share = (rules.resting or 0.0) + (rules.fountain or 0.0) * at_home
        return share * (hero.hero.max_mana if hero.hero and hero.hero.max_mana > 0 else 0.0)

    def _may_bring(self, kind: EffectKind, id: str, hero: Unit) -> bool:
        """Whether a cast may have that effect at once, by itself or through the hero's passives."""
        sheet, skills = sheet_of(self.game, hero), self.game.skills
        own = skills_with(self.game, sheet.skills if sheet else ())
        passives = [one for one in own if skills[one].trigger in (Trigger.CAST, Trigger.SKILL_HIT)]
        reached = skills_with(self.game, [id, *passives])
        return any(it.kind is kind for one in reached for it in skills[one].effects)

    def _pays_upkeep(self, hero: Unit) -> bool:
        sheets = (self.game.skills.get(id) for id in abilities(hero))
        return any(sheet and any(sheet.upkeep) for sheet in sheets)

    def _damage_effects(self, sheet: SkillSheet) -> list[Effect]:
        return [effect for effect in sheet.effects if self._traits.effect(effect).has(DAMAGES)]

    def has_plain_damage(self, id: str) -> bool:
        """Whether that skill's damage follows from its own numbers."""
        if id not in self._plain and (sheet := self.game.skills.get(id)):
            hits, blank = self._damage_effects(sheet), Effect(kind=EffectKind.DAMAGE)
            self._plain[id] = not any(map(is_timed, hits)) and all(
                is_plain_effect(self.game, sheet, effect) for effect in (blank, *hits)
            )
        return self._plain.get(id, False)

    def _stated_damage(
        self, sheet: SkillSheet, ability: Ability, caster: Unit, victim: Unit
    ) -> list[float]:
        """Each hit, and then their sum: a game may report either. Empty where it cannot be told."""
        hits = self._damage_effects(sheet)
        case = size_case(0.0, ability.rank, caster, victim, resisted=True)
        if known(ability.damage):
            return [ability.damage * case.taken(hits[0].damage_type if hits else DamageType.TRUE)]
        if not caster.attack_damage > 0 and (own := sheet_of(self.game, caster)):
            case = case._replace(stats=(own.stats.attack_damage, *case.stats[1:]))
        sizes = [stated_size(effect, case) for effect in hits]
        # A sheet with no effects at all is opaque, and claims nothing.
        return [*sizes, sum(sizes)] if sheet.effects and known(sum(sizes)) else []
