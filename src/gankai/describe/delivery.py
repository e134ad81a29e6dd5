"""How each skill is aimed and reaches its victims: targeting, range and area."""

import math
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from gankai.describe.changes import DAMAGE, HEAL
from gankai.describe.estimates import Estimate, Learned, agreed, cases_of, fact
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment, gap
from gankai.describe.ruler import Reach
from gankai.describe.samples import boundary, quantile, share_of, tidy
from gankai.describe.survey import STRUCTURES
from gankai.describe.timing import dashes, learn_timing, read_shot
from gankai.describe.tracked_cast import CastOutcome, Relation, TrackedCast, relation
from gankai.game import Kind, Refusal, Targeting, Unit
from gankai.game.schema import Point

_MOSTLY = 0.6
_LEAST_CASES, _EITHER_SIDE = 3, 0.1
"""A skill is for both sides if it reached each so often, and in that share of its cases."""
_HITTABLE = (Kind.HERO, Kind.MINION, Kind.MONSTER)
_MOST_BYSTANDERS = 8
_ENOUGH_BYSTANDERS = 400
"""After so many cases of a skill's area, only every fourth cast adds more."""


class _Aim(NamedTuple):
    """How one cast was aimed, and how many others it reached."""

    has_target: bool
    has_place: bool
    is_shown: bool
    is_bare: bool
    victims: int
    flies_free: bool
    """Whether it sent a shot that followed no unit."""


class DeliveryLearner(Learner):
    """Measures each cast's aim, shot and victims, and who stood near and was spared."""

    def prepare(self) -> None:
        self._is_square, self._body = False, 0.0

    def watch(self, moment: Moment) -> None:
        for cast in moment.finished_casts:
            if cast.triggers is None:
                self._read_aim(cast)
                read_shot(self.book, cast)
                self._read_victims(cast)
        for rejection in moment.seen.rejections:
            command = rejection.command
            hero, target = moment.before.get(command.hero), moment.before.get(command.target)
            if hero and target and rejection.reason is Refusal.OUT_OF_RANGE:
                self.book.add(("too_far", command.name), self.ruler.reach(hero.x, hero.y, target))

    def _read_aim(self, cast: TrackedCast) -> None:
        book, skill, caster, shot = self.book, cast.skill, cast.caster, cast.shot
        victims = len({it.change.unit.id for it in cast.reached()})
        is_line = (
            shot is not None and shot.target < 0 and (shot.x, shot.y) != (shot.to_x, shot.to_y)
        )
        aim = _Aim(
            cast.target is not None,
            cast.aim is not None,
            cast.shows_aim,
            cast.is_bare,
            victims,
            is_line,
        )
        book.add(("aim", skill), aim)
        if cast.target is not None:
            book.add(("aimed_at", skill), (relation(caster, cast.target), cast.target.kind))
        first = cast.target or next((it.change.unit for it in cast.reached()), None)
        if first is not None and first.id != caster.id:
            book.add(("to_unit", skill), self.ruler.reach(caster.x, caster.y, first))
        if place := cast.aim or cast.dash_end:
            away = math.dist(place, (caster.x, caster.y))
            if shot is not None and shot.target < 0 and not is_line and cast.dash_end is None:
                # A game may cut a far aim short, and then its area shows how far it went.
                away = min(away, math.dist((shot.x, shot.y), (caster.x, caster.y)) or away)
            book.add(("to_place", skill), away)
        if cast.aim is not None and cast.marked is not None and shot is None:
            is_hit = any(it.change.unit.id == cast.marked for it in cast.outcomes)
            book.add(("marked", skill), (math.dist(cast.aim, (caster.x, caster.y)), is_hit))
        if cast.cast_time or cast.halted is not None:
            # The step in which it goes off no longer shows its caster casting.
            stood = cast.cast_time + self.step if cast.cast_time or cast.halted else 0.0
            book.add(("cast_time", skill), stood)
        if not cast.is_bare:
            book.add(("dash", skill), cast.dash_speed)
        book.add(("flags", skill), (cast.is_channel, cast.is_toggle))
        if cast.dash_end is not None:
            book.add(("dashed", skill), math.dist(cast.dash_end, (caster.x, caster.y)))

    def _read_victims(self, cast: TrackedCast) -> None:
        reached, book, skill = cast.reached(), self.book, cast.skill
        if not reached or cast.origin is None:
            return
        first = reached[0]
        book.add(("landing", skill), first.time - cast.time)
        hit = {it.change.unit.id: it for it in reversed(reached)}
        for outcome in list(hit.values())[:4]:
            book.add(("victim", skill), (outcome.relation, outcome.change.unit.kind))
        pulses = [
            it.time
            for it in reached
            if it.change.effect in (DAMAGE, HEAL) and it.change.unit.id == first.change.unit.id
        ]
        if len(times := sorted(set(pulses))) > 2:
            book.add(("interval", skill), min(b - a for a, b in pairwise(times)))
        chain = sorted(hit.values(), key=lambda it: it.time)
        hops = [gap(a.change.unit, b.change.unit) for a, b in pairwise(chain) if b.time > a.time]
        book.add(("hops", skill), hops)
        if (
            book.count("area", skill, "self") < _ENOUGH_BYSTANDERS
            or book.count("hops", skill) % 4 == 0
        ):
            self._read_area(cast, first, {id for id, it in hit.items() if it.time == first.time})
        if cast.aim is not None:
            for unit in (outcome.change.unit for outcome in hit.values()):
                book.add(("aside", skill), _off_line(cast.origin, cast.aim, unit))

    def _read_area(self, cast: TrackedCast, first: CastOutcome, at_once: set[int]) -> None:
        assert cast.origin is not None
        book, skill = self.book, cast.skill
        side = [
            it
            for it in cast.bystanders
            if it.kind in _HITTABLE and relation(cast.caster, it) is first.relation
        ]
        centres = {"self": cast.origin, "unit": (first.change.unit.x, first.change.unit.y)}
        if cast.target is not None:
            now = next((it for it in cast.bystanders if it.id == cast.target.id), cast.target)
            centres["unit"] = now.x, now.y
        centres["point"] = cast.dash_end or cast.aim or cast.origin
        for centre, (x, y) in centres.items():
            gaps = sorted(
                (self.ruler.reach(x, y, it), it.id in at_once, it.kind is Kind.HERO) for it in side
            )
            for case in gaps[:_MOST_BYSTANDERS]:
                book.add(("area", skill, centre), (math.dist(cast.origin, (x, y)), *case))

    def conclude(self, learned: Learned) -> None:
        self._is_square = learned.value("actions", "square_ranges", default=False)
        self._body = learned.unsent_radius
        for (skill,) in self.book.under("aim"):
            targeting, how = self._targeting(skill)
            key = "skills", skill
            count = self.book.count("aim", skill)
            learned.put((*key, "targeting"), fact(targeting.value, count, how))
            learn_timing(self.book, self.step, learned, skill, targeting)
            if targeting is not Targeting.SELF:
                why = "it was never aimed away from its caster"
                learned.put((*key, "range"), self._range(skill, targeting), why)
            radius = self._radius(skill, targeting)
            learned.put((*key, "radius"), radius)
            self._learn_victims(learned, skill, targeting, radius.value if radius else 0.0)

    def _targeting(self, skill: str) -> tuple[Targeting, str]:
        aims: list[_Aim] = self.book.cases("aim", skill)
        shown = [aim for aim in aims if aim.is_shown]
        crowds = [aim.victims for aim in aims if aim.victims]
        is_single = share_of([count == 1 for count in crowds]) > 0.9
        if share_of([aim.flies_free for aim in aims]) > 0.4:
            return Targeting.DIRECTION, "its shot flies along a line"
        if (
            dashes(self.book, skill)
            and share_of([aim.has_place and not aim.has_target for aim in shown]) > 0.15
        ):
            return Targeting.POINT, "it carries its caster to a place"
        # A game ignores an aim that it does not need, so the least that was ever enough counts.
        unaimed = share_of([not aim.has_target and not aim.has_place for aim in shown])
        if unaimed > 0.85 or share_of([aim.is_bare for aim in shown]) > 0.15:
            if (
                is_single
                and len(crowds) >= 10
                and share_of([it.victims for it in aims]) > 0.5
                and not any(self.book.cases("shot_radius", skill))
                and self._spares_the_near(skill)
            ):
                return Targeting.UNIT, "the game chooses one unit"
            return Targeting.SELF, "it needs no aim"
        if share_of([aim.has_target for aim in shown]) > 0.85:
            return Targeting.UNIT, "aimed at a unit"
        if shown:
            places = self.book.cases("to_place", skill)
            is_fixed = len(places) >= 5 and quantile(places, 0.1) > 0.97 * max(places)
            is_disc = bool(self.book.count("delay", skill)) or dashes(self.book, skill)
            if is_fixed and not is_disc:
                return Targeting.DIRECTION, "always aimed equally far"
            return Targeting.POINT, "aimed at a place"
        centres = self.book.cases("centred", skill)
        if self.book.count("delay", skill) and median(centres) > self.pace / 4:
            return Targeting.POINT, "its area is away from its caster"
        if crowds and is_single:
            return Targeting.UNIT, "no aim was shown, and it reaches one unit"
        return Targeting.SELF, "no aim was shown"

    def _spares_the_near(self, skill: str) -> bool:
        """Whether units nearer than its farthest victims went unhurt, as in no area round it."""
        cases = self._area(skill, Targeting.SELF)
        far = quantile([away for away, is_hit, _ in cases if is_hit] or [0.0], 0.8)
        return share_of([not is_hit for away, is_hit, _ in cases if away < far]) > 0.15

    def _range(self, skill: str, targeting: Targeting) -> Estimate | None:
        book = self.book
        if targeting is Targeting.DIRECTION and (lengths := book.cases("length", skill)):
            longest = [one for one in lengths if one >= median(lengths) * 0.99]
            found = agreed(longest, self.pace / 200, book.count("length", skill))
            return found and found.widened(0, 0.02)
        if targeting is Targeting.POINT and (farthest := self._farthest_hit(skill)) < math.inf:
            radius = self._radius(skill, targeting)
            edge = max(farthest / 2, farthest - (radius.value if radius else 0.0))
            what = "farther aims fell short"
            return fact(tidy(edge, edge / 100), book.count("marked", skill), what)
        kind = "to_unit" if targeting is Targeting.UNIT else "to_place"
        if kind == "to_place" and dashes(self.book, skill):
            kind = min(
                kind, "dashed", key=lambda it: quantile(book.cases(it, skill) or [math.inf], 0.985)
            )
        if not (gaps := book.cases(kind, skill)):
            return None
        if kind == "to_unit":
            gaps = list(map(self._to_edge, gaps))
        # On a grid, a victim that steps away as it is hit is a whole cell too far.
        reach, count = quantile(gaps, 0.8 if self.ruler.grid else 0.985), book.count(kind, skill)
        too_far = map(self._to_edge, book.cases("too_far", skill))
        refused = sorted(one for one in too_far if one > 0.7 * reach)
        evidence, most = (
            f"{cases_of(count)}, the farthest of {min(gaps):.3g} to {max(gaps):.3g}",
            math.inf,
        )
        if len(refused) >= 3:
            most = 1.1 * max(reach, quantile(refused, 0.5))
            evidence += f"; refused from {refused[0]:.3g}"
        bounds = (
            ((0.9 * quantile(gaps, 0.9) - self.ruler.grid, most),)
            if len(gaps) >= 10 and kind == "to_unit"
            else ()
        )
        return Estimate(tidy(reach, 0.01 * reach), count, evidence, bounds)

    def _radius(self, skill: str, targeting: Targeting) -> Estimate | None:
        book = self.book
        if any(radii := book.cases("shot_radius", skill)):
            return agreed(radii, count=book.count("shot_radius", skill))
        if targeting is Targeting.DIRECTION:
            aside = book.cases("aside", skill)
            width = quantile(aside, 0.95) if aside else 0.0
            return fact(tidy(width, width / 50), len(aside), "its widest hits") if width else None
        if (
            targeting is Targeting.UNIT
            and share_of([it.victims > 1 for it in self._landed(skill)]) < 0.1
        ):
            return None
        cases = self._area_cases(skill, targeting)
        inside, outside, wrong = boundary((away, is_hit) for away, is_hit, _ in cases)
        if not inside or len(self._landed(skill)) < 0.1 * len(book.cases("aim", skill)):
            return None
        radius = inside if self.ruler.grid else (inside + min(outside, 1.1 * inside)) / 2
        evidence = f"{cases_of(len(cases))}, hit as far as {inside:.3g}, {wrong} against"
        return Estimate(tidy(radius, 0.015 * radius), len(cases), evidence)

    def _to_edge(self, reach: Reach) -> float:
        return max(0.0, reach.in_game(self._is_square) - self._body)

    def _landed(self, skill: str) -> list[_Aim]:
        return [aim for aim in self.book.cases("aim", skill) if aim.victims]

    def _area(self, skill: str, targeting: Targeting) -> list[tuple[float, bool, bool]]:
        """Of units near where it landed: how far from its centre, whether hit, whether a hero."""
        cases = self.book.cases("area", skill, targeting.value)
        # An aim that may have been cut short says nothing of where the area was.
        trusted = 0.65 * self._farthest_hit(skill) if targeting is Targeting.POINT else math.inf
        return [
            (self._to_edge(reach), is_hit, is_hero)
            for aimed, reach, is_hit, is_hero in cases
            if aimed <= trusted
        ]

    def _farthest_hit(self, skill: str) -> float:
        """From how far a unit at the aim is still hit. Infinite unless farther ones were missed."""
        cases = self.book.cases("marked", skill)
        inside, _, wrong = boundary(cases)
        missed = sum(away > inside for away, _ in cases)
        return inside if inside and missed >= max(3, 2 * wrong) else math.inf

    def _area_cases(self, skill: str, targeting: Targeting) -> list[tuple[float, bool, bool]]:
        cases = self._area(skill, targeting)
        hits_others = any(is_hit and not is_hero for _, is_hit, is_hero in cases)
        return [case for case in cases if hits_others or case[2]]

    def _learn_victims(
        self, learned: Learned, skill: str, targeting: Targeting, radius: float
    ) -> None:
        book, key = self.book, ("skills", skill)
        victims = book.cases("victim", skill)
        aimed = book.cases("aimed_at", skill) if targeting is Targeting.UNIT else []
        sides = [side for side, _ in aimed or victims]
        # A skill that heals its caster as it strikes is not for allies, so the caster is left out.
        enemies, allies = sides.count(Relation.ENEMY), sides.count(Relation.ALLY)
        if min(enemies, allies) >= max(_LEAST_CASES, _EITHER_SIDE * len(sides)):
            only_heroes = share_of([kind is Kind.HERO for _, kind in aimed or victims]) > 0.97
            what = f"{enemies} enemies and {allies} allies"
            learned.put(
                (*key, "hits"), fact("heroes" if only_heroes else "units", len(sides), what)
            )
            return
        if share_of([side is not Relation.ENEMY for side in sides]) > _MOSTLY:
            others = any(kind is not Kind.HERO for _, kind in aimed)
            learned.put((*key, "hits"), fact("allied_units" if others else "allies", len(sides)))
            return
        kinds = [kind for side, kind in (*aimed, *victims) if side is Relation.ENEMY]
        area = self._area(skill, targeting)
        spared = sum(away < 0.8 * radius and not is_hero for away, _, is_hero in area)
        was_tested = targeting is Targeting.UNIT or spared >= 3 or len(kinds) >= 40
        if was_tested and share_of([kind is Kind.HERO for kind in kinds]) > 0.97:
            learned.put((*key, "hits"), fact("enemy_heroes", len(kinds), "nothing else was hit"))
        if (razed := sum(kind in STRUCTURES for _, kind in victims)) >= 3:
            learned.put((*key, "hits_structures"), fact(True, razed))
        crowded = share_of([aim.victims > 1 for aim in self._landed(skill)])
        if targeting is Targeting.DIRECTION and crowded > 0.1:
            what = f"{crowded:.0%} hit several"
            learned.put((*key, "pierces"), fact(True, len(self._landed(skill)), what))
        chains = book.cases("hops", skill)
        lasts = learned.value(*key, "duration") or learned.value(*key, "toggle")
        if targeting is Targeting.UNIT and not lasts and share_of(chains) > 0.3:
            hops = [hop for chain in chains for hop in chain]
            bounces = round(quantile([len(chain) for chain in chains], 0.8))
            learned.put((*key, "bounces"), fact([max(1, bounces)], len(chains)))
            reach = quantile(hops, 0.9)
            learned.put((*key, "bounce_range"), fact(tidy(reach, reach / 50), len(hops)))


def _off_line(start: Point, end: Point, unit: Unit) -> float:
    """From the line through two places to the unit's edge."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = abs((unit.x - start[0]) * dy - (unit.y - start[1]) * dx) / (math.hypot(dx, dy) or 1)
    return max(0.0, across - (unit.radius if unit.radius > 0 else 0.0))
