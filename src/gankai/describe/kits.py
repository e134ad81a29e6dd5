"""Whose each ability is, the levels that its ranks need, and what a cast costs in time and mana."""

import math
from collections import Counter
from collections.abc import Hashable
from statistics import median

from gankai.describe.casters import ability_of
from gankai.describe.estimates import Estimate, Learned, agreed, cases_of, fact, ranked
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment, items_of
from gankai.describe.regression import fit_linear
from gankai.describe.samples import share_of, tidy
from gankai.describe.tracked_cast import TrackedCast
from gankai.game import Kind, StatusKind, Unit, known

_ULTIMATE = 2.5
"""A hero's ability whose cooldown is so many times that of any other is its ultimate."""
_LEAST_STEPS = 20
_ROWS = 12
"""Cooldowns of each rank from which items' reductions are fitted."""


class KitLearner(Learner):
    """Reads each hero's abilities as they change, and its mana at each cast."""

    def prepare(self) -> None:
        self._kits: dict[str, dict[str, None]] = {}
        self._first_levels: dict[str, dict[int, int]] = {}
        """For each skill and rank, the lowest level at which a hero had it."""
        self._most: dict[tuple[str, str], float] = {}

    def begin_match(self) -> None:
        self._regained: dict[int, float] = {}
        self._toggling: dict[int, None] = {}
        """The heroes that have been seen with an ability switched on."""
        self._last_casts: dict[tuple[int, str], float] = {}

    def watch(self, moment: Moment) -> None:
        casts = [cast.caster.id for cast in moment.new_casts]
        for cast in moment.new_casts:
            self._read_cooldown(moment, cast)
            self._kits.setdefault(cast.sheet, {})[cast.skill] = None
            if casts.count(cast.caster.id) == 1 and cast.caster.id in moment.units:
                self._read_cost(moment, cast, moment.units[cast.caster.id])
        if self.step > 0.15:  # In a shorter step, too little comes back to hide any of a cost.
            for was, hero in moment.heroes:
                if was.hero and hero.hero and hero.id not in casts:
                    self._regained[hero.id] = max(0.0, hero.hero.mana - was.hero.mana)
        if moment.is_sampled:
            for _, hero in moment.heroes:
                self._read_kit(moment, hero)
        # In every step, since health that comes back in lumps could keep time with the samples.
        for id in self._toggling:
            if id in moment.hero_ids and id not in casts:
                self._read_upkeep(moment, moment.before[id], moment.units[id])

    def _read_upkeep(self, moment: Moment, was: Unit, hero: Unit) -> None:
        """How fast each pool falls, for a hero with a toggle, while that is on and while not."""
        before, now, name = was.hero, hero.hero, moment.name(hero)
        if before is None or now is None or hero.hp <= 0 or before.level != now.level:
            return
        active = [it for it in now.abilities or () if it.active]
        if len(active) > 1:
            return
        pools = {"mana": (before.mana, now.mana, now.max_mana)}
        if all(hit.target != hero.id for hit in moment.hits):
            pools["health"] = was.hp, hero.hp, hero.max_hp
        key = ("on", active[0].id, name, active[0].rank) if active else ("off", name)
        for pool, (old, new, most) in pools.items():
            if known(old - new) and not new >= most:
                self.book.add((*key, pool), (old - new) / moment.step)

    def _read_kit(self, moment: Moment, hero: Unit) -> None:
        if hero.hero is None:
            return
        name, level = moment.name(hero), max(1, moment.level(hero))
        for ability in hero.hero.abilities or ():
            if ability.active:
                self._toggling[hero.id] = None
            if ability.replaces:
                self.book.add(("replaces", ability.id), ability.replaces)
            else:
                self._kits.setdefault(name, {})[ability.id] = None
            levels = self._first_levels.setdefault(ability.id, {})
            if level < levels.get(ability.rank, math.inf):
                levels[ability.rank] = level
        for resource in hero.hero.resources:
            key = name, resource.id
            self._most[key] = max(resource.amount, self._most.get(key, 0.0))

    def _read_cooldown(self, moment: Moment, cast: TrackedCast) -> None:
        hero, key = moment.units.get(cast.caster.id), (cast.caster.id, cast.skill)
        ability = ability_of(hero, cast.skill) if hero else None
        if ability is not None and known(ability.ready_at):
            if ability.charges > 0:
                self.book.add(("charges", cast.skill), ability.charges + 1)
            elif moment.time <= ability.ready_at < math.inf:
                is_buffed = any(it.kind is StatusKind.BUFF for it in cast.caster.statuses)
                case = ability.ready_at - cast.time, items_of(cast.caster)
                self.book.add(("cooldown", cast.skill, cast.rank, is_buffed), case)
        elif key in self._last_casts:
            self.book.add(("between", cast.skill), cast.time - self._last_casts[key])
        self._last_casts[key] = cast.time

    def _read_cost(self, moment: Moment, cast: TrackedCast, hero: Unit) -> None:
        was, now = cast.caster.hero, hero.hero
        if was is None or now is None or was.level != now.level:
            return
        ability = ability_of(cast.caster, cast.skill)
        spent = {"mana": was.mana - now.mana}
        if spent["mana"] > 0:
            spent["mana"] += self._regained.get(hero.id, 0.0)
        if ability is not None and known(ability.cost):
            self.book.add(("overridden", cast.skill))
        left = {it.id: it.amount for it in now.resources}
        spent |= {it.id: it.amount - left.get(it.id, it.amount) for it in was.resources}
        if all(hit.target != hero.id for hit in moment.hits):
            spent["health"] = cast.caster.hp - hero.hp
        for pool, amount in spent.items():
            if known(amount):
                self.book.add(("cost", cast.skill, pool, cast.rank), max(0.0, amount))

    def conclude(self, learned: Learned) -> None:
        of_items = {
            skill
            for item in learned.names("items")
            for skill in learned.value("items", item, "skills", default=())
        }
        forms = {skill for (skill,) in self.book.under("replaces")}
        reductions = self._learn_reductions(learned, of_items)
        for skill in dict.fromkeys([*forms, *(id for kit in self._kits.values() for id in kit)]):
            self._learn_cooldown(learned, skill, {} if skill in of_items else reductions)
            self._learn_cost(learned, skill)
            self._learn_upkeep(learned, skill)
        kits = {
            name: [skill for skill in kit if skill not in of_items and skill not in forms]
            for name, kit in self._kits.items()
            if self.names.kinds[name] is Kind.HERO
        }
        for name, kit in kits.items():
            learned.state(("heroes", name), skills=kit)
            _learn_ultimate(learned, kit)
        for (name, resource), most in self._most.items():
            seen = Estimate(tidy(most, most / 100), 1, "the most that was seen")
            learned.put(("heroes", name, "resources", resource, "most"), seen)
        self._learn_levels(learned, [skill for kit in kits.values() for skill in kit])

    def _learn_reductions(self, learned: Learned, of_items: set[str]) -> dict[str, float]:
        """Each cooldown, over that of its rank, and the reductions of the items held, make 1."""
        rows = []
        for skill, rank, is_buffed in self.book.under("cooldown"):
            cases = (
                []
                if is_buffed or skill in of_items
                else self.book.cases("cooldown", skill, rank, False)
            )
            distinct = list(dict.fromkeys(case for case in cases if case[0] > 20 * self.step))
            for seconds, items in distinct[:_ROWS] if len(distinct) > 1 else ():
                rows.append(({(skill, rank): seconds, **Counter[Hashable](items)}, 1.0))
        items = {key for terms, _ in rows for key in terms if isinstance(key, str)}
        terms = fit_linear(rows, 0.012, items).terms if items else {}
        found = {}
        for item in sorted(items):
            if (term := terms.get(item)) and term.value > 0.02:
                estimate = term.estimate()
                learned.put(("items", item, "stats", "cooldown_reduction"), estimate)
                found[item] = estimate.value
        return found

    def _learn_cooldown(self, learned: Learned, skill: str, reductions: dict[str, float]) -> None:
        book, by_rank = self.book, {}
        for rank in {rank for rank, _ in book.under("cooldown", skill)}:
            plain = book.cases("cooldown", skill, rank, False)
            learned.cooldowns[skill, rank] = plain
            cases = [
                (seconds, sum(reductions.get(item, 0.0) for item in items))
                for seconds, items in plain or book.cases("cooldown", skill, rank, True)
            ]
            # Reductions may have a cap, so those with the least say most.
            least = min(less for _, less in cases)
            whole = [seconds / max(0.2, 1 - less) for seconds, less in cases if less <= least + 0.1]
            estimate = agreed(whole, self.step / 20, share=0.015)
            by_rank[rank] = estimate and estimate.widened(self.step, 0.03, firm=bool(plain))
        cooldown = ranked(by_rank)
        if cooldown is None and (gaps := book.cases("between", skill)):
            evidence = f"{cases_of(len(gaps))}, the shortest time between two casts"
            cooldown = Estimate([tidy(min(gaps), self.step / 2)], len(gaps), evidence)
        learned.put(("skills", skill, "cooldown"), cooldown, "no cast showed it")
        if charges := book.cases("charges", skill):
            learned.put(("skills", skill, "charges"), fact([max(charges)], len(charges)))

    def _learn_cost(self, learned: Learned, skill: str) -> None:
        book = self.book
        pools: dict[str, dict[int, list[float]]] = {}
        for pool, rank in book.under("cost", skill):
            pools.setdefault(pool, {})[rank] = book.cases("cost", skill, pool, rank)
        paid = [
            pool
            for pool, ranks in pools.items()
            if share_of([amount > 0 for own in ranks.values() for amount in own]) > 0.7
        ]
        for pool in paid[:1] or pools.keys() & {"mana"}:
            is_firm = not book.count("overridden", skill)
            found = {rank: agreed(own, 0.15, share=0.002) for rank, own in pools[pool].items()}
            by_rank = {rank: it and it.widened(0, 0.07, firm=is_firm) for rank, it in found.items()}
            learned.put(("skills", skill, "cost"), ranked(by_rank))
            if pool != "mana":
                learned.state(("skills", skill), resource=pool)

    def _learn_upkeep(self, learned: Learned, skill: str) -> None:
        """It is what a pool loses while the skill is on, beyond what it does while that is off."""
        pool, by_rank = learned.value("skills", skill, "resource", default="mana"), {}
        for name, rank, drained in self.book.under("on", skill):
            on, off = (
                self.book.cases("on", skill, name, rank, pool),
                self.book.cases("off", name, pool),
            )
            if drained == pool and min(len(on), len(off)) >= _LEAST_STEPS:
                rate = median(on) - median(off)
                is_paid = rate > max(0.0, -median(off)) / 2
                by_rank[rank] = agreed([rate] * len(on)) if is_paid else None
        if upkeep := ranked(by_rank):
            what = "lost each second while it was on"
            learned.put(("skills", skill, "upkeep"), fact(upkeep.value, upkeep.cases, what))
            cost = learned.value("skills", skill, "cost", default=[0])
            if cost[0] <= 1.5 * upkeep.value[0] * self.step:  # Only its first step's upkeep.
                learned.remove(("skills", skill, "cost"))

    def _learn_levels(self, learned: Learned, skills: list[str]) -> None:
        """Players take ranks in their own order, so skills of a sort share the lowest levels."""
        learnable = [it for it in skills if self._first_levels.get(it, {}).keys() - {1}]
        for is_ultimate in (False, True):
            alike = [
                skill
                for skill in learnable
                if learned.value("skills", skill, "ultimate", default=False) is is_ultimate
            ]
            seen = [pair for skill in alike for pair in self._first_levels[skill].items()]
            ranks = range(1, min(100, max([rank for rank, _ in seen], default=0)) + 1)
            levels = [min(level for rank, level in seen if rank >= at) for at in ranks]
            sort = "ultimate" if is_ultimate else "ordinary skill"
            for skill in alike if levels else ():
                evidence = f"the lowest level at which any {sort} had each rank"
                learned.put(("skills", skill, "levels"), Estimate(levels, len(seen), evidence))


def _learn_ultimate(learned: Learned, kit: list[str]) -> None:
    cooldowns = sorted(
        (median(seconds), skill)
        for skill in kit
        if (seconds := learned.value("skills", skill, "cooldown"))
    )
    if len(cooldowns) > 2 and cooldowns[-1][0] >= _ULTIMATE * cooldowns[-2][0]:
        why = "by far its hero's longest cooldown"
        learned.put(("skills", cooldowns[-1][1], "ultimate"), Estimate(True, 1, why))
