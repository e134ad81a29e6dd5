"""Which skills are more than a list of effects, and which set each other up."""

# mypyc: compile

from typing import Final, final

from msgspec import structs
from mypy_extensions import i64

from gankai.game.effects import Effect
from gankai.game.kits.amounts import QuantitySpec
from gankai.game.kits.book import SkillBook
from gankai.game.kits.specs import EffectSpec, SkillSpec
from gankai.game.sheets import SkillSheet
from gankai.game.terms import EffectKind, Hits, Recipient, Trigger

_SIMPLE_KEYS: Final = (
    *SkillSheet.__struct_fields__[: SkillSheet.__struct_fields__.index("charges") + 1],
    *("pierces_immunity", "dispellable", "rank_of"),
)
_SIMPLE_EFFECT_KEYS: Final = Effect.__struct_fields__[: Effect.__struct_fields__.index("when")]
_SIMPLE_KINDS: Final = list(EffectKind)[: list(EffectKind).index(EffectKind.STATUS) + 1]
_SIMPLE_TRIGGERS: Final = list(Trigger)[: list(Trigger).index(Trigger.TAKEDOWN) + 1]


def is_composed(book: SkillBook, sheet: SkillSheet) -> bool:
    """Whether only a playout can tell what the skill does. A simple one hits once, as listed."""
    if sheet.hits not in (Hits.ENEMIES, Hits.ENEMY_HEROES, Hits.ALLIES):
        return True
    if sheet.trigger not in _SIMPLE_TRIGGERS:
        return True
    if _sets_other_keys(sheet, SkillSheet(targeting=sheet.targeting), _SIMPLE_KEYS):
        return True
    for effect in sheet.effects:
        if effect.kind not in _SIMPLE_KINDS or effect.on not in (Recipient.HIT, Recipient.SELF):
            return True
        if _sets_other_keys(effect, Effect(kind=effect.kind), _SIMPLE_EFFECT_KEYS):
            return True
        status = book.game.statuses.get(effect.status)
        if status and (status.stacks > 1 or status.effects or status.skills or status.replaces):
            return True
    return False


def _sets_other_keys(
    sheet: SkillSheet | Effect, plain: SkillSheet | Effect, keys: tuple[str, ...]
) -> bool:
    defaults = structs.asdict(plain)
    return any(it != defaults[key] for key, it in structs.asdict(sheet).items() if key not in keys)


def _quantities(spec: SkillSpec) -> list[QuantitySpec]:
    found: list[QuantitySpec] = [*spec.picks, *spec.gates]
    for effect in spec.effects:
        found += effect.requires
        found += effect.scaling
    return found


def reads_any(spec: SkillSpec, statuses: list[str]) -> bool:
    """Whether the skill itself asks about any of these statuses."""
    return any(one.status and one.status in statuses for one in _quantities(spec))


@final
class SkillLinks:
    """What a skill leaves for others to use, and what it uses, with all that it casts or gives."""

    def __init__(self, book: SkillBook, spec: SkillSpec) -> None:
        self.gives: Final[list[str]] = []
        """Ids of statuses and of resources, as is `reads`."""
        self.reads: Final[list[str]] = []
        self.gives_traits: i64 = 0
        self.reads_traits: i64 = 0
        self.skills: Final = [spec]
        for one in self.skills:
            self._add(book, one)

    def _add(self, book: SkillBook, spec: SkillSpec) -> None:
        for quantity in _quantities(spec):
            if quantity.status or quantity.resource:
                self.reads.append(quantity.status or quantity.resource)
        for requirement in spec.picks + [it for one in spec.effects for it in one.requires]:
            self.reads_traits |= requirement.trait
        for effect in spec.effects:
            self.gives_traits |= effect.traits.mask
            self.gives.append(effect.resource or effect.traits.status)
            for id in _skills_of(book, effect, spec.rank):
                if all(known.id != id for known in self.skills):
                    self.skills.append(book.skill(id, spec.rank))

    def sets_up(self, other: "SkillLinks") -> bool:
        """Whether the other skill asks about anything that this one leaves."""
        if self.gives_traits & other.reads_traits:
            return True
        for id in other.reads:
            if id in self.gives:
                return True
        return False


def _skills_of(book: SkillBook, effect: EffectSpec, rank: int) -> list[str]:
    if effect.kind is EffectKind.STATUS:
        return [skill.id for skill in book.status(effect.status, rank).skills]
    if effect.unit:
        return list(book.game.units[effect.unit].skills)
    is_cast = effect.kind is EffectKind.CAST or effect.kind is EffectKind.PUSH
    return [effect.skill] if is_cast and effect.skill else []
