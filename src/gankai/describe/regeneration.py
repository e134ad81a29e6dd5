"""How health and mana come back: by the sheet, in a fountain, and at rest."""

import math
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

from gankai.describe.estimates import Estimate, Learned, agreed, cases_of, fact
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment, items_of
from gankai.describe.samples import boundary, quantile, tidy
from gankai.describe.stat_fit import StatCase, learn_sum
from gankai.game import UNKNOWN, EventKind, Kind, StatusKind, Team, Unit, known

_HEAL = EventKind.HEAL
_LONGEST_SPAN = 6.0
"""Seconds over which a slow rate is measured, so that rounding counts for little."""
_FIRM_SPANS = 40
_SHORTEST_SPAN = 2.0
_NEAR_HOME = 4.0
"""Seconds of walking from where a team starts, within which its fountain is looked for."""
_FAST = 0.012
"""The share of full health a second above which healing at home is the fountain's."""
_WELL_INSIDE = 0.95
"""Of the farthest distance at which a hero healed, since the centre is not known exactly."""
_LEAST_REST = 0.004
"""The share of full health a second that resting must add, to be told from a sheet's rate."""


class _Recovery(NamedTuple):
    rate: float
    steps: int
    items: tuple[str, ...]
    full: float
    rested: float
    """Seconds for which the hero had not been hurt when the span began."""
    rested_by_end: float


@dataclass
class _Span:
    """A stretch of time in which nothing but regeneration has changed a hero's health or mana."""

    time: float
    amount: float
    state: tuple[object, ...]
    last: _Recovery | None = None


class RegenerationLearner(Learner):
    """Measures what heroes regain while they are left alone."""

    def begin_match(self) -> None:
        self._spans: dict[tuple[int, str], _Span] = {}
        self._hurt_at: dict[int, float] = {}
        self._disturbed: set[tuple[int, str]] = set()
        self._sampled: dict[int, tuple[float, Unit]] = {}
        self._fullest: dict[int, float] = {}

    def watch(self, moment: Moment) -> None:
        for was, hero in moment.heroes:
            if hero.hp < was.hp:
                self._hurt_at[hero.id] = moment.time
                self._disturbed.add((hero.id, "health"))
        for hit in moment.hits:
            if hit.target in self._sampled:
                self._hurt_at[hit.target] = moment.time
                self._disturbed.add((hit.target, "health"))
        for heal in moment.happened(_HEAL):
            self._disturbed.add((heal.target, "health"))
        for cast in moment.new_casts:
            self._disturbed.update([(cast.caster.id, "mana"), (cast.caster.id, "health")])
        if moment.is_sampled:
            heroes = {hero.id: hero for _, hero in moment.heroes if hero.hp > 0}
            for hero in heroes.values():
                self._read(moment, hero)
            self._spans = {key: span for key, span in self._spans.items() if key[0] in heroes}
            self._sampled = {id: (moment.time, hero) for id, hero in heroes.items()}
            self._disturbed.clear()

    def _read(self, moment: Moment, hero: Unit) -> None:
        fullest = self._fullest[hero.id] = max(hero.hp, self._fullest.get(hero.id, 0.0))
        full = hero.max_hp if known(hero.max_hp) else fullest
        home = moment.homes.get(hero.team)
        at_home = home is not None and math.dist(home, (hero.x, hero.y)) <= _NEAR_HOME * self.pace
        if at_home and hero.id in self._sampled and (hero.id, "health") not in self._disturbed:
            time, was = self._sampled[hero.id]
            is_same = items_of(hero) == items_of(was) and moment.level(hero) == moment.level(was)
            if hero.hp < full and not hero.statuses and is_same:
                share = (hero.hp - was.hp) / full / (moment.time - time)
                self.book.add(("home", hero.team), (was.x, was.y, hero.x, hero.y, share))
        is_calm = all(status.kind is StatusKind.BUFF for status in hero.statuses)
        mana = (hero.hero.mana, hero.hero.max_mana) if hero.hero else (UNKNOWN, UNKNOWN)
        for pool, (amount, most) in (("health", (hero.hp, full)), ("mana", mana)):
            key, level = (hero.id, pool), moment.level(hero)
            state = level, items_of(hero), most, bool(hero.statuses)
            span = self._spans.pop(key, None)
            is_free = amount < most and is_calm and not at_home
            if span and is_free and span.state == state and key not in self._disturbed:
                seconds = moment.time - span.time
                hurt_at = self._hurt_at.get(hero.id, -math.inf)
                rested = max(0.0, span.time - hurt_at), moment.time - hurt_at
                rate = (amount - span.amount) / seconds
                case = _Recovery(rate, max(0, level - 1), items_of(hero), most, *rested)
                span.last = case if seconds >= _SHORTEST_SPAN - 0.01 else None
                if seconds < _LONGEST_SPAN:
                    self._spans[key] = span
                    continue
            if span and span.last:
                self.book.add((pool, moment.name(hero), span.state[-1]), span.last)
            if is_free:
                self._spans[key] = _Span(moment.time, amount, state)

    def conclude(self, learned: Learned) -> None:
        heroes = [name for name, kind in self.names.kinds.items() if kind is Kind.HERO]
        everyone = [case for name in heroes for case in self.book.cases("health", name, False)]
        rests_after = _learn_resting(learned, everyone)
        for pool in ("health", "mana"):
            cases, buffed = {}, []
            for name in heroes:
                own = self.book.cases(pool, name, False)
                if self.book.count(pool, name, True) > 8 * len(own):
                    own = self.book.cases(pool, name, True)
                    buffed.append(name)
                own = [it for it in own if it.rested_by_end < rests_after]
                if own:
                    cases[name] = [StatCase(it.rate, it.steps, it.items) for it in own]
                elif learned.value("heroes", name, "stats", pool):
                    key = "heroes", name, "stats", f"{pool}_regen"
                    learned.put(key, None, "it was never left alone for long enough")
            if cases:
                usual = median(abs(case.value) for own in cases.values() for case in own)
                learn_sum(learned, self.names, f"{pool}_regen", cases, 0.02 * usual)
            for name in [*buffed, *(it for it, own in cases.items() if len(own) < _FIRM_SPANS)]:
                learned.doubt(("heroes", name), f"{pool}_regen")
        own_share = median([it.rate / it.full for it in everyone] or [0.0])
        self._learn_fountains(learned, own_share)

    def _learn_fountains(self, learned: Learned, own_share: float) -> None:
        fast = max(_FAST, 2 * own_share)
        homes = {
            team: learned.value("map", "spawn_points", at, "at")
            for at in learned.names("map", "spawn_points")
            for team in [Team(learned.value("map", "spawn_points", at, "team"))]
        }
        cases = [
            (math.dist(home, (x, y)), math.dist(home, (to_x, to_y)), share)
            for team, home in homes.items()
            for x, y, to_x, to_y, share in self.book.cases("home", team)
        ]
        # A walk that healed had its nearer end inside. Any other had its farther end outside.
        inside, _, _ = boundary(
            (min(a, b), True) if share > fast else (max(a, b), False) for a, b, share in cases
        )
        healed = [share for a, b, share in cases if share > fast and max(a, b) <= inside]
        if len(healed) < 3:
            if sum(max(a, b) <= self.pace for a, b, _ in cases) >= 10:
                learned.put(("regeneration", "fountain"), fact(0.0, len(cases), "none healed"))
            else:
                learned.put(("map", "fountains"), None, "no hurt hero was seen to heal at home")
            return
        rates = [share - own_share for share in healed]
        learned.put(("regeneration", "fountain"), agreed(rates, share=0.1))
        # Never wider than was seen: bots that stop just outside it neither heal nor shop.
        radius = tidy(_WELL_INSIDE * max(inside, self.pace / 4), 0.01 * inside)
        evidence = f"{cases_of(len(cases))}, healed as far as {inside:.3g} away"
        for at, (team, home) in enumerate(homes.items()):
            learned.state(("map", "fountains", at), team=team.value, at=home)
            learned.put(("map", "fountains", at, "radius"), Estimate(radius, len(cases), evidence))
        learned.remove(("map", "spawn_points"))


def _learn_resting(learned: Learned, cases: list[_Recovery]) -> float:
    """Returns the seconds unhurt after which resting begins, which are infinite with none."""
    early = [it.rate / it.full for it in cases if it.rested < 1]
    late = [it.rate / it.full for it in cases if it.rested > 12]
    if min(len(early), len(late)) < 5:
        learned.put(("regeneration", "resting"), None, "too few hurt heroes were left alone")
        return math.inf
    own = quantile(early, 0.25)
    if quantile(late, 0.25) - own < max(_LEAST_REST, own):
        evidence = "no faster long after a hit than just after one"
        learned.put(("regeneration", "resting"), fact(0.0, len(late), evidence))
        return math.inf
    resting = median(late) - own
    # A span in which rest began has healed as if for its last part only.
    starts = [
        it.rested_by_end - (it.rested_by_end - it.rested) * part
        for it in cases
        if 0.15 < (part := (it.rate / it.full - own) / resting) < 0.85 and it.rested < math.inf
    ]
    learned.put(("regeneration", "resting"), agreed([one - own for one in late], share=0.15))
    after = agreed(starts, 1.0)
    learned.put(("regeneration", "resting_after"), after, "no rest was seen to begin")
    return float(after.value) - 0.5 if after else fmean([0.0, 12.0])
