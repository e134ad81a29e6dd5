"""How units attack and walk: the windup and the shot, and any stat that a game does not report."""

import math
from statistics import median

from gankai.describe.estimates import ANY, Estimate, Learned, agreed, cases_of, fact
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment, gap, items_of
from gankai.describe.samples import densest, quantile, share_of, tidy
from gankai.describe.stat_fit import StatCase, learn_sum
from gankai.describe.survey import STRUCTURES
from gankai.game import Kind, Unit, known

_CLOSE_LOOKS = 20
"""So many steps in each `_LOOK_EVERY` are read unit by unit, which is the slow part."""
_LOOK_EVERY = 300
_FARTHEST = 0.93
"""The quantile of attacks' distances that is taken for the range. A few targets walk off."""
_FARTHEST_CELL = 0.85
_BEYOND_A_CIRCLE = 0.18
"""The share of attacks on a slant that must reach so far, for ranges to be square."""
_SAME_MOMENT = 0.012
_LEAST_CRITICAL = 1.3
_PASSIVE = (Kind.PICKUP, Kind.POINT, Kind.WARD, Kind.OTHER)


class AttackLearner(Learner):
    """Times attacks, and measures damage, range and speeds by their results."""

    def begin_match(self) -> None:
        self._steps = 0
        self._last_hits: dict[int, float] = {}
        self._born: dict[int, float] = {}

    def watch(self, moment: Moment) -> None:
        self._steps += 1
        for unit in moment.arrived:
            self._born[unit.id] = moment.age
        for unit in moment.dead:
            self._born.pop(unit.id, None)
        minion = Kind.MINION
        is_close = self._steps % _LOOK_EVERY < _CLOSE_LOOKS or self.step > 0.5
        for hit in moment.hits:
            source = None if hit.name else moment.before.get(hit.source)
            if source is not None and (is_close or source.kind is not minion):
                self._read_hit(moment, source, hit.target, hit.amount, hit.time)
        for unit in moment.seen.units if is_close else ():
            was = moment.before.get(unit.id)
            if was is not None and was is not unit and unit.hp > 0 and was.hp > 0:
                self._read_step(moment, was, unit)
        for shot in moment.seen.shots if moment.is_sampled else ():
            source, flight = moment.units.get(shot.source), shot.lands_at - shot.started_at
            if source is not None and not shot.ability and flight > 0.1:
                length = math.hypot(shot.to_x - shot.x, shot.to_y - shot.y)
                self.book.add(("shot", moment.name(source)), length / flight)

    def _read_hit(self, moment: Moment, source: Unit, id: int, amount: float, time: float) -> None:
        victim, after, name = moment.before.get(id), moment.units.get(id), moment.name(source)
        if victim is None or after is None:
            return
        book, now = self.book, moment.units.get(source.id, source)
        book.add(("hit", name), moment.moved(source, now))
        if victim.team is source.team and source.kind is Kind.HERO:
            return
        if not known(source.attack_speed):
            since = time - self._last_hits.get(source.id, -math.inf)
            self._last_hits[source.id] = time
            if 0 < since < 5 and not source.statuses:
                book.add(("period", name), since)
        # A shot lands wherever its hero has walked to since. On a grid, no hero stands for long.
        has_left = moment.moved(source, now) and not self.ruler.grid
        # Those who stand still stand close to a tower, so its range shows only on those who pass.
        is_blurred = moment.moved(victim, after) and source.kind not in STRUCTURES
        if victim.kind in STRUCTURES and not (has_left or known(victim.radius) or self.ruler.grid):
            book.add(("siege", moment.name(victim)), (name, gap(source, victim)))
        if not (has_left or is_blurred or victim.kind in STRUCTURES):
            offsets = (self.ruler.offset(source.x, source.y, it) for it in (victim, after))
            offset = min(offsets, key=lambda it: math.hypot(*it))
            book.add(("reach", name), (*offset, self.ruler.radius(victim)))
        if after.hp <= 0 or source.statuses or victim.kind in STRUCTURES:
            return
        dealt = amount / (1 - victim.physical_resist) if 0 < victim.physical_resist < 1 else amount
        if not known(source.attack_damage):
            level = max(0, moment.level(source) - 1)
            minutes = (
                self._born.get(source.id, 0.0) if source.kind not in STRUCTURES else moment.age
            )
            steps = level if source.kind is Kind.HERO else minutes / 60
            book.add(("damage", name), StatCase(dealt, steps, items_of(source)))
        elif (
            source.hero
            and source.hero.crit_chance > 0
            and source.attack_damage > 0
            and dealt > _LEAST_CRITICAL * source.attack_damage
        ):
            book.add(("critical",), dealt / source.attack_damage)

    def _read_step(self, moment: Moment, was: Unit, unit: Unit) -> None:
        if not known(unit.move_speed) and not unit.statuses and moment.moved(was, unit):
            # On a grid, a step across a corner is one cell like any other.
            way = (
                max(abs(was.x - unit.x), abs(was.y - unit.y)) if self.ruler.grid else gap(was, unit)
            )
            self.book.add(("stride", moment.name(unit)), way / moment.step)
        later = unit.strikes_at - was.strikes_at
        if abs(later - moment.step) < _SAME_MOMENT:
            # An idle unit's next strike keeps one windup ahead of the clock.
            self.book.add(("lead", moment.name(unit)), unit.strikes_at - moment.time)
        elif later > 0 and was.strikes_at < moment.previous_time:
            windup = unit.strikes_at - moment.previous_time
            period = 1 / unit.attack_speed if unit.attack_speed > 0 else math.inf
            self.book.add(("windup", moment.name(unit)), windup % period)

    def conclude(self, learned: Learned) -> None:
        book, is_square = self.book, self._learn_square_ranges(learned)
        for name, kind in self.names.kinds.items():
            sheet = self.names.table(name), name
            if kind in _PASSIVE:
                continue
            measured = {
                "move_speed": self._speed(name),
                "attack_speed": self._attack_speed(name),
                "attack_range": self._range(name, is_square, learned.unsent_radius),
            }
            for stat, estimate in measured.items():
                if (*sheet, "stats", stat) not in learned.estimates:
                    is_fixed = stat == "move_speed" and kind in STRUCTURES
                    seen = "walk" if stat == "move_speed" else "attack"
                    why = "" if is_fixed else f"it was never seen to {seen}"
                    learned.put((*sheet, "stats", stat), estimate, why)
            if damage := book.cases("damage", name):
                sent = (*sheet, "stats", "attack_damage") in learned.estimates
                if not sent:
                    learn_sum(learned, self.names, "attack_damage", {name: damage}, 0)
                    learned.doubt(sheet, "attack_damage")
            learned.put((*sheet, "windup"), self._windup(name), "no attack was seen to begin")
            speed = agreed(book.cases("shot", name), count=book.count("shot", name), share=0.1)
            learned.put((*sheet, "projectile_speed"), speed)
        for (name,) in book.under("siege"):
            self._learn_structure_radius(learned, name)
        criticals = agreed(book.cases("critical"), count=book.count("critical"))
        learned.put(("crit_multiplier",), criticals)
        self._learn_attacks_on_the_move(learned)

    def _learn_structure_radius(self, learned: Learned, name: str) -> None:
        """Attackers stop as soon as they reach its edge."""
        beyond = [
            away - reach
            for by, away in self.book.cases("siege", name)
            if (reach := learned.value(self.names.table(by), by, "stats", "attack_range"))
        ]
        if len(beyond) >= 10 and (radius := quantile(beyond, 0.75)) > 0:
            found = fact(
                tidy(radius, radius / 50), len(beyond), "attacked from so far out of range"
            )
            learned.put(("units", name, "radius"), found)

    def _speed(self, name: str) -> Estimate | None:
        strides = self.book.cases("stride", name)
        # A last step is short, so the slower half says nothing.
        fast = [stride for stride in strides if stride >= median(strides) * 0.98]
        speed = agreed(fast, count=self.book.count("stride", name), share=0.06)
        return speed and speed.widened(0, 0.15)

    def _attack_speed(self, name: str) -> Estimate | None:
        periods = self.book.cases("period", name)
        if not periods:
            return None
        # Many attacks wait for a target, so the usual period is among the shorter ones.
        short = [one for one in periods if one <= 1.5 * quantile(periods, 0.25)]
        group = densest(short, min(1.1 * self.step, 0.3 * min(short)), 0.05)
        period, count = median(group), self.book.count("period", name)
        evidence = (
            f"{cases_of(count)}, {len(group) / len(periods):.0%} of them {period:.2g} s apart"
        )
        return Estimate(tidy(1 / period, 0.01 / period), count, evidence)

    def _range(self, name: str, is_square: bool, body: float) -> Estimate | None:
        measure = max if is_square else math.hypot
        cases = self.book.cases("reach", name)
        gaps = [measure(dx, dy) - (size or body) for dx, dy, size in cases]
        if not gaps:
            return None
        walks = self.names.kinds[name] not in STRUCTURES
        share = _FARTHEST_CELL if self.ruler.grid and walks else _FARTHEST
        reach, count = (
            quantile(gaps, share),
            self.book.count("reach", name),
        )
        evidence = f"{cases_of(count)}, from {min(gaps):.3g} to {max(gaps):.3g} away"
        return Estimate(tidy(reach, 0.01 * reach), count, evidence)

    def _windup(self, name: str) -> Estimate | None:
        leads, starts = self.book.cases("lead", name), self.book.cases("windup", name)
        if len(leads) > len(starts):
            return agreed(leads, _SAME_MOMENT, self.book.count("lead", name))
        # An attack that begins between two observations seems longer by up to a step.
        soonest = quantile(starts, 0.1) if starts else 0.0
        found = agreed([one for one in starts if one <= soonest + _SAME_MOMENT], _SAME_MOMENT)
        if found is None or found.bounds == (ANY,):
            return found
        ((low, high),) = found.bounds
        return Estimate(found.value, found.cases, found.evidence, ((low - self.step / 2, high),))

    def _learn_square_ranges(self, learned: Learned) -> bool:
        """Ranges are square if attacks on a slant reach farther than those along an axis."""
        beyond: dict[bool, list[bool]] = {True: [], False: []}
        for (name,) in self.book.under("reach"):
            cases = [(max(it[:2]), min(it[:2])) for it in self.book.cases("reach", name)]
            straight = [long for long, short in cases if short < 0.3 * long]
            limit = 1.15 * quantile(straight, 0.9) if len(straight) >= 10 else 0.0
            for long, short in cases if limit else ():
                if not 0.3 * long <= short <= 0.6 * long:
                    beyond[short > 0.6 * long].append(math.hypot(long, short) > limit)
        slanted, count = share_of(beyond[True]), len(beyond[True])
        is_square = count >= 30 and slanted > max(_BEYOND_A_CIRCLE, 3 * share_of(beyond[False]))
        if is_square:
            what = f"{slanted:.0%} of attacks on a slant reached beyond a circle"
            learned.put(("actions", "square_ranges"), fact(True, count, what))
        return is_square

    def _learn_attacks_on_the_move(self, learned: Learned) -> None:
        """A shot may land while its hero walks, so only attacks that strike at once count."""
        instant = [
            moved
            for name, kind in self.names.kinds.items()
            if kind is Kind.HERO and not self.book.count("shot", name)
            for moved in self.book.cases("hit", name)
        ]
        has_shots = any(self.book.under("shot"))
        if len(instant) >= 30 and share_of(instant) > 0.5 and not has_shots:
            what = f"{share_of(instant):.0%} of heroes' hits came as they walked"
            learned.put(("actions", "attacks_on_the_move"), fact(True, len(instant), what))
