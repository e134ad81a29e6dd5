"""Skills that nobody casts: whose they are, and what sets them off."""

from collections import Counter
from typing import NamedTuple

from gankai.describe.estimates import Learned, fact
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment, items_of
from gankai.describe.samples import share_of
from gankai.describe.tracked_cast import Relation
from gankai.game import Kind, Trigger

_ALWAYS = 0.85
"""The share of a passive's uses with which something must come, to be its cause."""
_LEAST_USES = 3
_RAREST_FIRST = (
    Trigger.TAKEDOWN,
    Trigger.ATTACK,
    Trigger.ATTACKED,
    Trigger.CAST,
    Trigger.SKILL_HIT,
)


class _Use(NamedTuple):
    sheet: str
    items: tuple[str, ...]
    causes: set[Trigger | tuple[str, str]]
    victims: list[Kind]


class PassiveLearner(Learner):
    """Looks for what all the uses of a passive have in common."""

    def prepare(self) -> None:
        self._attacks: Counter[str] = Counter()
        """Basic attacks that landed, by the attacker's sheet."""

    def watch(self, moment: Moment) -> None:
        for hit in moment.hits:
            if not hit.name and hit.source in moment.hero_ids:
                self._attacks[moment.name(moment.units[hit.source])] += 1
        for cast in moment.finished_casts:
            if cast.triggers is not None:
                victims = [
                    it.change.unit.kind for it in cast.outcomes if it.relation is Relation.ENEMY
                ]
                use = _Use(cast.sheet, items_of(cast.caster), cast.triggers, victims[:2])
                self.book.add(("use", cast.skill), use)

    def conclude(self, learned: Learned) -> None:
        cast = set(learned.names("skills"))
        for (skill,) in self.book.under("use"):
            uses: list[_Use] = self.book.cases("use", skill)
            if skill in cast:
                continue
            votes = Counter(cause for use in uses for cause in use.causes)
            causes = [it for it, count in votes.items() if count >= _ALWAYS * len(uses)]
            # Of two causes of a sort, the one that came more often is kept.
            pairs = [it for it in causes if isinstance(it, tuple)]
            named = dict(sorted(pairs, key=lambda it: (votes[it], it)))
            trigger = next((it for it in _RAREST_FIRST if it in causes), None)
            if "reward" in named:
                learned.put(("skills", skill, "targeting"), fact("self", len(uses), "a reward"))
                learned.rewards[named["reward"]] = skill
            elif "after" in named and named["after"] in cast and len(uses) >= _LEAST_USES:
                learned.parts.setdefault(named["after"], []).append(skill)
                if trigger is Trigger.ATTACK:
                    learned.on_attack.add(skill)
            elif trigger is None or len(uses) < _LEAST_USES:
                learned.put(("skills", skill), None, "nobody casts it, and its trigger is unclear")
            else:
                self._learn_passive(learned, skill, trigger, uses)

    def _learn_passive(
        self, learned: Learned, skill: str, trigger: Trigger, uses: list[_Use]
    ) -> None:
        sheet, owned = Counter(use.sheet for use in uses).most_common(1)[0]
        items = Counter(item for use in uses for item in set(use.items)).most_common(1)
        by_item = bool(items) and items[0][1] >= _ALWAYS * len(uses) and items[0][1] >= owned
        if not by_item and owned < _ALWAYS * len(uses):
            learned.put(("skills", skill), None, "no one hero or item has it")
            return
        owner = ("items", items[0][0]) if by_item else ("heroes", sheet)
        learned.state(owner, skills=[*learned.value(*owner, "skills", default=()), skill])
        key, count = ("skills", skill), self.book.count("use", skill)
        learned.state(key, targeting="passive")
        learned.put((*key, "trigger"), fact(trigger.value, count))
        victims = [kind for use in uses for kind in use.victims]
        if len(victims) >= 30 and share_of([kind is Kind.HERO for kind in victims]) > 0.97:
            learned.put((*key, "hits"), fact("enemy_heroes", len(victims), "nothing else was hit"))
        # Attacks on structures seldom set a passive off, so the share errs on the low side.
        if (
            trigger is Trigger.ATTACK
            and not by_item
            and (every := int(self._attacks[sheet] / count + 0.2)) > 1
        ):
            what = f"in {self._attacks[sheet]:,} attacks"
            learned.put((*key, "every"), fact(every, count, what))
