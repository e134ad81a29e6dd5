"""Phrases for an effect's size and duration, with what they scale with, and for requirements."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from gankai.game.effects import Effect, Quantity, Requirement, Scaling
from gankai.game.kit_terms import Fact, Measure, ScalingPart, Who
from gankai.game.terms import Stat
from gankai.game.tooltips.traits import trait_clause
from gankai.game.tooltips.words import (
    TARGET,
    YOU,
    Voice,
    does,
    listed,
    number,
    stat_name,
    stat_unit,
    whose,
)


class QuantityScale(Enum):
    """How a quantity is measured, which decides how a ratio of it reads."""

    POINTS = "points"
    COUNT = "count"
    SHARE = "share"


class QuantityWords(NamedTuple):
    """A quantity as a noun and, for a count, what one of it is."""

    scale: QuantityScale
    noun: str
    each: str = ""


_P, _C, _S = QuantityScale
_MEASURES = {
    Measure.LEVEL: (_C, "{whose} level", "level that {has}"),
    Measure.CURRENT_HEALTH: (_P, "{whose} current health", ""),
    Measure.MISSING_HEALTH: (_P, "{whose} missing health", ""),
    Measure.HEALTH_SHARE: (_S, "{whose} health", ""),
    Measure.MISSING_SHARE: (_S, "{whose} missing health", ""),
    Measure.CURRENT_MANA: (_P, "{whose} current mana", ""),
    Measure.MISSING_MANA: (_P, "{whose} missing mana", ""),
    Measure.MANA_SHARE: (_S, "{whose} mana", ""),
    Measure.ENEMY_HEROES_NEAR: (_C, "the number of enemy heroes {near}", "enemy hero {near}"),
    Measure.ALLIED_HEROES_NEAR: (_C, "the number of allied heroes {near}", "allied hero {near}"),
    Measure.ENEMIES_NEAR: (_C, "the number of enemies {near}", "enemy {near}"),
    Measure.SINCE_HURT: (
        _C,
        "the time since {unit} last took damage",
        "second since {unit} last took damage",
    ),
    Measure.DISTANCE: (_P, "the distance to the target", ""),
    Measure.FROM_CENTRE: (_P, "the target's distance from {origin}", ""),
    Measure.TRAVELLED: (_P, "the distance that {carrier_has} moved", ""),
    Measure.ELAPSED: (_C, "the time since it began", "second since it began"),
    Measure.HITS: (_C, "the number of earlier hits", "earlier hit"),
    Measure.TARGETS: (_C, "the number of units hit", "unit hit"),
    Measure.TRIGGER_AMOUNT: (_P, "the damage or healing that set it off", ""),
    Measure.DAMAGE_SINCE: (_P, "the damage that {carrier_has} taken since it began", ""),
    Measure.RANDOM: (_S, "a random roll", ""),
}
_FACTS = {
    Fact.ENEMY: "{is_} an enemy",
    Fact.ALLY: "{is_} an ally",
    Fact.CASTER: "{is_} you",
    Fact.PRIMARY: "{is_} {primary}",
    Fact.CARRIER: "{is_} {carrier}",
    Fact.HERO: "{is_} a hero",
    Fact.MINION: "{is_} a minion",
    Fact.MONSTER: "{is_} a monster",
    Fact.STRUCTURE: "{is_} a structure",
    Fact.SUMMON: "{is_} a summon",
    Fact.OWN_SUMMON: "{is_} one of your summons",
    Fact.ILLUSION: "{is_} an illusion",
    Fact.MELEE: "{is_} a melee attacker",
    Fact.MOVING: "{is_} moving",
    Fact.FACING: "{is_} facing {faced}",
    Fact.UNSEEN: "{is_} unseen by the other team",
    Fact.NEAR_WALL: "{is_} within {radius} of a wall",
    Fact.ENEMY_HERO: "{is_} an enemy hero",
    Fact.ALLIED_HERO: "{is_} an allied hero",
    Fact.ATTACKER: "a basic attack set it off",
}


def _unit(voice: Voice, who: Who | None) -> str:
    known = {Who.CASTER: YOU, Who.CARRIER: voice.carrier, Who.PRIMARY: voice.primary}
    return known.get(who or Who.TARGET, voice.target)


def _fill(voice: Voice, quantity: Quantity, template: str) -> str:
    unit, radius = _unit(voice, quantity.of), number(quantity.radius)
    return template.format(
        unit=unit,
        whose=whose(unit),
        has=does(unit, "have"),
        is_=does(unit, "are"),
        radius=radius,
        near=f"within {radius} of {unit}",
        carrier=voice.carrier,
        carrier_has=does(voice.carrier, "have"),
        primary=voice.primary,
        origin=voice.origin,
        faced=voice.primary if unit == voice.carrier else voice.carrier,
    )


def _words(voice: Voice, quantity: Quantity) -> QuantityWords | None:
    unit = _unit(voice, quantity.of)
    if quantity.by is not None:
        scale, noun, each = _MEASURES[quantity.by]
        return QuantityWords(scale, _fill(voice, quantity, noun), _fill(voice, quantity, each))
    if quantity.stat is not None:
        bonus = "bonus " if quantity.stat in (Stat.ATTACK_HASTE, Stat.MOVE_HASTE) else ""
        noun = f"{whose(unit)} {bonus}{stat_name(quantity.stat)}"
        return QuantityWords(_S if stat_unit(quantity.stat) else _P, noun)
    if quantity.status:
        name = voice.names.status(quantity.status)
        return QuantityWords(_C, name, f"stack of {name} on {unit}")
    if quantity.resource:
        noun = f"{whose(unit)} {voice.names.resource(quantity.resource)}"
        return QuantityWords(_C, noun, f"point of {noun}")
    return None


def _term(voice: Voice, term: Scaling, unit: str, sign: float) -> str:
    """Such as `20 per stack of Rime on the target`, in the unit of what it adds to."""
    words = _words(voice, term) or QuantityWords(_P, "nothing")
    if term.by is Measure.RANDOM:
        text = f"up to {number(term.ratio, unit, sign)} at random"
    elif words.scale is _C:
        text = f"{number(term.ratio, unit, sign)} per {words.each}"
    elif words.scale is _S:
        text = f"{number(term.ratio, unit, sign / 10)} per 10% of {words.noun}"
    elif unit:
        text = f"{number(term.ratio, unit, sign * 100)} per 100 of {words.noun}"
    else:
        text = f"{number(term.ratio, '%', sign)} of {words.noun}"
    if term.above:
        past = "beyond the first" if words.scale is _C and term.above > 0 else "above"
        text += f" {past} {number(term.above, '%' if words.scale is _S else '')}"
    if term.step:
        text += f", in whole steps of {number(term.step, '%' if words.scale is _S else '')}"
    limit = "by" if term.adds_to is ScalingPart.MULTIPLIER else "adding"
    return f"{text}, {limit} at most {number(term.most, unit)}" if term.most else text


class Size(NamedTuple):
    """An effect's size in words: a number, the terms that add to it, and what multiplies it."""

    base: str
    terms: list[str]
    multipliers: list[str]

    def __str__(self) -> str:
        if self.base:
            base, terms = self.base, self.terms
        else:
            base, *terms = self.terms or ["0"]
        added = [term if term.startswith("-") else f"+{term}" for term in terms]
        notes = "; ".join([*added, *self.multipliers])
        return f"{base} ({notes})" if notes else base

    @property
    def is_given(self) -> bool:
        """Whether the effect says anything of its size."""
        return bool(self.base or self.terms or self.multipliers)

    def of(self, noun: str) -> str:
        """Such as `60 magic damage`, or `magic damage equal to 5% of your maximum health`."""
        return f"{self} {noun}" if self.base or not self.terms else f"{noun} equal to {self}"


def sign_of(effect: Effect) -> float:
    """-1 for an effect whose size is below 0, which reads better with the opposite verb."""
    ratios = [term.ratio for term in effect.scaling if term.adds_to is ScalingPart.AMOUNT]
    numbers = [*effect.amount, *(ratio for ratio, _ in _ratios(effect, TARGET)), *sum(ratios, ())]
    return -1.0 if next(filter(None, numbers), 0.0) < 0 else 1.0


def _ratios(effect: Effect, recipient: str) -> list[tuple[float, str]]:
    return [
        (effect.attack_ratio, "your attack damage"),
        (effect.power_ratio, "your ability power"),
        (effect.health_ratio, "your maximum health"),
        (effect.target_health_ratio, f"{whose(recipient)} maximum health"),
        (effect.missing_health_ratio, f"{whose(recipient)} missing health"),
    ]


def size(voice: Voice, effect: Effect, recipient: str, unit: str = "", sign: float = 1.0) -> Size:
    """The effect's size times `sign`. Its `unit` is `%`, ` s` or nothing."""
    terms = [
        f"{number(ratio, unit, sign * 100)} per 100 of {noun}"
        if unit
        else f"{number(ratio, '%', sign)} of {noun}"
        for ratio, noun in _ratios(effect, recipient)
        if ratio
    ]
    multipliers = []
    for term in effect.scaling:
        if term.adds_to is ScalingPart.AMOUNT:
            terms.append(_term(voice, term, unit, sign))
        elif term.adds_to is ScalingPart.MULTIPLIER:
            verb, way = ("reduced", -1) if max(term.ratio, default=0) < 0 else ("increased", 1)
            multipliers.append(f"{verb} by {_term(voice, term, '%', way)}")
    return Size(number(effect.amount, unit, sign) if any(effect.amount) else "", terms, multipliers)


def duration(voice: Voice, effect: Effect) -> str:
    """Such as `1.5 s`, or nothing for an effect that gives none."""
    parts = (term for term in effect.scaling if term.adds_to is ScalingPart.DURATION)
    terms = [_term(voice, term, " s", 1) for term in parts]
    base = number(effect.duration, " s") if any(effect.duration) else ""
    return str(Size(base, terms, [])) if base or terms else ""


def conditions(voice: Voice, only_if: Sequence[Requirement], unless: Sequence[Requirement]) -> str:
    """Such as `if the target is a hero, unless you are moving`, or nothing."""
    needed = listed(_requirement(voice, one) for one in only_if)
    barred = listed((_requirement(voice, one) for one in unless), "or")
    return ", ".join(filter(None, [needed and f"if {needed}", barred and f"unless {barred}"]))


def _requirement(voice: Voice, one: Requirement) -> str:
    unit = _unit(voice, one.of)
    fact = _fill(voice, one, _FACTS[one.is_a]) if one.is_a else ""
    if one.angle:
        fact += f" to within {number(one.angle / 2)} degrees"
    trait = trait_clause(unit, one.trait) if one.trait else ""
    damage = f"{one.damage_type.value} damage set it off" if one.damage_type else ""
    return listed([fact, trait, damage, _bounds(voice, one, unit)])


def _bounds(voice: Voice, one: Requirement, unit: str) -> str:
    words = _words(voice, one)
    if words is None:
        return ""
    is_time = one.by in (Measure.SINCE_HURT, Measure.ELAPSED)
    suffix = "%" if words.scale is _S else " s" if is_time else ""
    least = f"at least {number(one.at_least, suffix)}" if one.at_least else ""
    below = number(one.below, suffix) if one.below else ""
    if one.status:
        stacks = listed([least, below and f"fewer than {below}"], "but")
        noun = "stack" if stacks.endswith(" 1") else "stacks"
        return f"{does(unit, 'have')} {f'{stacks} {noun} of ' if stacks else ''}{words.noun}"
    return f"{words.noun} is {listed([least, below and f'below {below}'], 'but') or 'above 0'}"
