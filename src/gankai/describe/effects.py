"""What each skill does to those that it reaches, and to its caster."""

from collections import Counter
from statistics import median

from gankai.describe.changes import SECOND_HIT, SHIELD
from gankai.describe.estimates import Estimate, Key, Learned, agreed, fact, ranked
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment
from gankai.describe.samples import quantile, share_of, tidy
from gankai.describe.size_fit import fit_sizes
from gankai.describe.tracked_cast import CastOutcome, EffectKey, Relation, TrackedCast
from gankai.game import Activity, EffectKind, Kind, StatusKind, known
from gankai.game.traits import STATUSES

_USUAL = 0.4
"""An effect is a skill's if it came with this share of the casts that did its commonest one.

If the game never names its cause, it must also come with half that share of all the casts.
"""
_MOST_PER_CAST = 3
_ORDER = list(EffectKind)
_HOLDS = ["stops_walking"]
_STUNS = ["stops_walking", "stops_attacking", "stops_casting", "stops_items", "stops_recall"]


class EffectLearner(Learner):
    """Gathers the outcomes of casts, and times the shields and summons that they leave."""

    def begin_match(self) -> None:
        self._lasting: dict[int, tuple[EffectKey, float]] = {}
        """By unit, a shield or a summon's life that is being timed, with its start."""
        self._shield_ends: dict[int, tuple[float, float]] = {}
        """By hero, when its last shield that ran out had begun, and how long it lasted."""

    def watch(self, moment: Moment) -> None:
        for cast in moment.finished_casts:
            self._read(cast)
        other = StatusKind.OTHER
        for was, hero in moment.heroes:
            if hero.shield > 0 or was.shield > 0:
                self._time_shield(moment, hero.id, was.shield > 0, hero.shield > 0)
            for status in hero.statuses if moment.is_sampled else ():
                if status.kind is other and hero.hero and was.statuses:
                    is_stunned = hero.hero.activity is Activity.STUNNED
                    self.book.add(("status", status.name), (moment.moved(was, hero), is_stunned))
        for unit in moment.arrived:
            if unit.kind is Kind.SUMMON and moment.always_sees(unit):
                self._lasting[unit.id] = (
                    EffectKey(EffectKind.SUMMON, moment.name(unit)),
                    moment.time,
                )
        for id in [id for id in self._lasting if id not in moment.units]:
            key, start = self._lasting.pop(id)
            if key != SHIELD:
                self.book.add(("lifetime", key.detail), moment.time - start)

    def _time_shield(self, moment: Moment, hero: int, had: bool, has: bool) -> None:
        if has and not had:
            self._lasting[hero] = SHIELD, moment.time
        elif had and not has and hero in self._lasting:
            _, start = self._lasting.pop(hero)
            if all(hit.target != hero for hit in moment.hits):
                self._shield_ends[hero] = start, moment.time - start + moment.lag

    def _read(self, cast: TrackedCast) -> None:
        book, skill, is_cast = self.book, cast.skill, cast.triggers is None
        book.add(("uses", skill, is_cast))
        grouped: dict[tuple[EffectKey, Relation], list[CastOutcome]] = {}
        for outcome in cast.outcomes:
            grouped.setdefault((outcome.change.effect, outcome.relation), []).append(outcome)
        for (key, side), outcomes in grouped.items():
            place = skill, is_cast, key
            book.add(
                ("did", *place, side),
                (
                    bool(outcomes[0].change.name),
                    cast.target is not None and cast.target.id != cast.caster.id,
                ),
            )
            # Later hits of one cast may be weaker, as those of a chain are.
            for outcome in [it for it in outcomes if it.time == outcomes[0].time][:_MOST_PER_CAST]:
                change = outcome.change
                if outcome.size is not None and known(outcome.size.size):
                    book.add(("size", *place), outcome.size)
                amount = len(outcomes) if key.kind is EffectKind.SUMMON else change.amount
                book.add(("numbers", *place), (cast.rank, amount, change.duration))
                start, seconds = self._shield_ends.get(change.unit.id, (None, 0.0))
                if key == SHIELD and start == outcome.time:
                    book.add(("shield_time", skill), seconds)

    def conclude(self, learned: Learned) -> None:
        self._learn_statuses(learned)
        for skill, parts in learned.parts.items():
            parts[:] = [it for it in parts if not self._learn_empowerment(learned, skill, it)]
        for skill in learned.names("skills"):
            targeting = learned.value("skills", skill, "targeting")
            sources = [(skill, bool(self.book.count("uses", skill, True)))]
            sources += [(part, False) for part in learned.parts.get(skill, ())]
            found: set[EffectKey] = set()
            for source, is_cast in sources if targeting else ():
                for key, sides in self._effects(source, is_cast):
                    if key not in found and self._learn(
                        learned, skill, (source, is_cast, key), sides
                    ):
                        found.add(key)
            if targeting and not found:
                why = "nothing was seen to come of it. Give its effects or its purposes"
                learned.put(("skills", skill, "effects"), None, why)

    def _learn_empowerment(self, learned: Learned, skill: str, part: str) -> bool:
        """Files `part` as a passive of the skill's status, if it is what attacks do under that."""
        statuses = [
            key.detail
            for key, sides in self._effects(skill, True)
            if key.kind is EffectKind.STATUS and sides == {Relation.SELF}
            if key.detail not in STATUSES
        ]
        if part not in learned.on_attack or len(statuses) != 1:
            return False
        uses, casts = self.book.count("uses", part, False), self.book.count("uses", skill, True)
        status = "statuses", statuses[0]
        learned.state(("skills", part), targeting="passive")
        learned.put(("skills", part, "trigger"), fact("attack", uses))
        learned.state(status, skills=[*learned.value(*status, "skills", default=()), part])
        if uses <= casts:
            learned.put((*status, "traits"), fact(["ends_on_use"], uses, f"in {casts:,} casts"))
        return True

    def _effects(self, skill: str, is_cast: bool) -> list[tuple[EffectKey, set[Relation]]]:
        """Each effect that is the skill's, and whom it reaches."""
        book, uses = self.book, self.book.count("uses", skill, is_cast)
        counts = {
            pair: book.count("did", skill, is_cast, *pair)
            for pair in book.under("did", skill, is_cast)
        }
        most: Counter[Relation] = Counter()
        for (_, side), count in counts.items():
            most[side] = max(most[side], count)
        sides: dict[EffectKey, set[Relation]] = {}
        for (key, side), count in counts.items():
            is_named = (
                share_of([it for it, _ in book.cases("did", skill, is_cast, key, side)]) > 0.5
            )
            # A push shows only when it is faster than its victim can walk.
            usual = _USUAL / 3 if key.kind is EffectKind.PUSH else _USUAL
            usual = 2 * _USUAL if key == SECOND_HIT else usual
            if count >= usual * most[side] and count >= (0.03 if is_named else usual / 2) * uses:
                sides.setdefault(key, set()).add(side)
        ordered = sorted(sides, key=lambda key: (_ORDER.index(key.kind), key[1:]))
        return [(key, sides[key]) for key in ordered]

    def _learn(
        self, learned: Learned, skill: str, place: tuple[str, bool, EffectKey], sides: set[Relation]
    ) -> bool:
        """Files one effect, and says whether enough of it was seen."""
        source, is_cast, key = place
        hits, on_self = learned.value("skills", skill, "hits", default=""), sides == {Relation.SELF}
        for_allies, values = hits.startswith("alli"), self._values(learned, place)
        if for_allies and sides == {Relation.ENEMY}:
            values = "it is cast on allies, and this comes to enemies"
        if isinstance(values, str):
            learned.put(("skills", skill, "effects", key.kind.value), None, values)
            return False
        at: Key = "skills", skill, "effects", len(learned.names("skills", skill, "effects"))
        learned.state(at, kind=key.kind.value)
        aimed_away = [it for _, it in self.book.cases("did", *place, Relation.SELF)]
        is_aimed = learned.value("skills", skill, "targeting") == "unit" and not any(aimed_away)
        if on_self and not (for_allies and is_aimed):
            learned.state(at, on="self")
        elif hits in ("heroes", "units") and (Relation.ENEMY not in sides or len(sides) == 1):
            learned.state(at, only_if=[{"is_a": "enemy" if Relation.ENEMY in sides else "ally"}])
        detail = {EffectKind.BUFF: "stat", EffectKind.STATUS: "status", EffectKind.SUMMON: "unit"}
        if key.kind in detail:
            learned.state(at, **{detail[key.kind]: key.detail})
        for name, estimate in values.items():
            learned.put((*at, name), estimate)
        if source == skill:
            learned.sizes[at] = self.book.cases("size", source, is_cast, key)
        return True

    def _values(
        self, learned: Learned, place: tuple[str, bool, EffectKey]
    ) -> dict[str, Estimate] | str:
        """An effect's numbers, or why it cannot be written."""
        key, book = place[2], self.book
        numbers, values = book.cases("numbers", *place), {}
        if key.kind is EffectKind.BUFF and not key.detail:
            return "it changes a stat that the game does not show"
        if key.kind is EffectKind.STATUS and key.detail not in (
            *STATUSES,
            *learned.names("statuses"),
        ):
            return f"it gives the status {key.detail}, whose effect was not seen"
        if key.kind in (EffectKind.DAMAGE, EffectKind.HEAL, EffectKind.SHIELD):
            if not (sizes := book.cases("size", *place)):
                return "its size was never seen whole"
            values = fit_sizes(sizes, is_damage=key.kind is EffectKind.DAMAGE)
        elif key.kind is EffectKind.PUSH:
            moves = [amount for _, amount, _ in numbers]
            far = quantile(moves, 0.75 if median(moves) > 0 else 0.25)
            values["amount"] = fact([tidy(far, abs(far) / 50)], len(moves), "in one step")
        elif key.kind in (EffectKind.SLOW, EffectKind.BUFF, EffectKind.SUMMON):
            if not (amount := _by_rank([(rank, it) for rank, it, _ in numbers if known(it)], 0)):
                return "the game does not show its size"
            values["amount"] = amount
        if duration := self._duration(place[0], key, numbers):
            values["duration"] = duration
        return values

    def _duration(
        self, skill: str, key: EffectKey, numbers: list[tuple[int, float, float]]
    ) -> Estimate | None:
        if key == SHIELD or key.kind is EffectKind.SUMMON:
            where = ("shield_time", skill) if key == SHIELD else ("lifetime", key.detail)
            spans = self.book.cases(*where)
            long = agreed([one for one in spans if one >= quantile(spans, 0.6)], self.step)
            return long and fact([long.value], len(spans), "as long as it lasted unbroken")
        found = _by_rank([(rank, it) for rank, _, it in numbers if it > 0], self.step / 4)
        return found and found.widened(2 * self.step, 0)

    def _learn_statuses(self, learned: Learned) -> None:
        """A game's own status is written only if it holds a hero still."""
        for (name,) in self.book.under("status"):
            cases = self.book.cases("status", name)
            is_held = len(cases) >= 10 and share_of([moved for moved, _ in cases]) < 0.15
            if name and name not in STATUSES and name not in learned.names("skills") and is_held:
                traits = _STUNS if share_of([stunned for _, stunned in cases]) > 0.8 else _HOLDS
                why = "heroes stood still under it"
                learned.put(("statuses", name, "traits"), fact(traits, len(cases), why))


def _by_rank(cases: list[tuple[int, float]], slack: float) -> Estimate | None:
    ranks = {rank for rank, _ in cases}
    return ranked({at: agreed([it for rank, it in cases if rank == at], slack) for at in ranks})
