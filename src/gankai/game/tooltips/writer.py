"""A skill's tooltip: a paragraph for it, and one for each thing that it brings into play."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from msgspec import Struct, structs

from gankai.game.description import Description
from gankai.game.effects import Effect
from gankai.game.kits.specs import lasts
from gankai.game.sheets import SkillSheet, UnitSheet
from gankai.game.terms import EffectKind, Kind, Recipient, Stat, Targeting, Trigger
from gankai.game.tooltips import activation
from gankai.game.tooltips.delivery import Delivery
from gankai.game.tooltips.effects import effect_sentences
from gankai.game.tooltips.traits import trait_sentences
from gankai.game.tooltips.words import (
    BEARER,
    MAIN_TARGET,
    RECIPIENT,
    SUMMON,
    TARGET,
    YOU,
    Names,
    Voice,
    by_rank,
    listed,
    number,
    sentences,
    stat_name,
    stat_unit,
)
from gankai.game.traits import StatusSheet

MAX_PARAGRAPHS = 16
"""Of one tooltip. The things that are farthest from the skill are left out."""


class Paragraph(Struct, frozen=True, omit_defaults=True):
    """What one skill, status or summon does. Names in it are the game's own text, unescaped."""

    name: str
    kind: str = ""
    """Such as `passive`, `ultimate` or `status`."""
    about: str = ""
    """The designer's own words."""
    text: str = ""
    costs: str = ""
    rank_of: str = ""
    """The id of the skill whose rank its numbers go by, if it stands in that one's place."""

    def __str__(self) -> str:
        title = f"{self.name} ({self.kind})" if self.kind else self.name
        return " ".join(filter(None, [f"{title}:", self.about, self.text, self.costs]))


class TopicKind(Enum):
    """What a paragraph is about."""

    SKILL = "skill"
    CAST = "cast"
    """A skill that another one casts, which has no range or cost of its own."""
    STATUS = "status"
    UNIT = "unit"


class Topic(NamedTuple):
    """The subject of a paragraph."""

    kind: TopicKind
    id: str
    carrier: str = YOU
    """What the unit that has the passive is called."""
    rank_of: str = ""


class TooltipWriter:
    """Writes the tooltips of one game. Each paragraph is written once, so keep the writer."""

    def __init__(self, game: Description) -> None:
        self._game = game
        self._names = Names(game)
        self._written: dict[Topic, tuple[Paragraph, list[Topic]]] = {}

    def skill(self, id: str) -> list[Paragraph]:
        """The skill's own paragraph, then those of its casts, statuses, recasts and summons."""
        return self._follow(Topic(TopicKind.SKILL, id))

    def status(self, id: str) -> list[Paragraph]:
        """The same for a status, built in or the game's own."""
        return self._follow(Topic(TopicKind.STATUS, id))

    def _follow(self, first: Topic) -> list[Paragraph]:
        topics = [first]
        seen = {_identity(first)}
        for topic in topics:
            if topic not in self._written:
                paragraph, others = self._write(topic)
                others = [it._replace(rank_of=it.rank_of or topic.rank_of) for it in others]
                self._written[topic] = structs.replace(paragraph, rank_of=topic.rank_of), others
            for other in self._written[topic][1]:
                if len(topics) == MAX_PARAGRAPHS:
                    break
                if _identity(other) not in seen:
                    seen.add(_identity(other))
                    topics.append(other)
        own, *brought = (self._written[topic][0] for topic in topics)
        return [own, *(paragraph for paragraph in brought if paragraph.text)]

    def _write(self, topic: Topic) -> tuple[Paragraph, list[Topic]]:
        """A paragraph and what it refers to. An id that the game lacks gets only a name."""
        game, id = self._game, topic.id
        if topic.kind is TopicKind.STATUS:
            return self._status(id, self._names.statuses.get(id, StatusSheet()))
        if topic.kind is TopicKind.UNIT:
            return self._unit(id, game.units.get(id, UnitSheet()))
        if id not in game.skills:
            return Paragraph(self._names.skill(id)), []
        return self._skill(topic, game.skills[id])

    def _skill(self, topic: Topic, sheet: SkillSheet) -> tuple[Paragraph, list[Topic]]:
        is_passive, is_cast = sheet.targeting is Targeting.PASSIVE, topic.kind is TopicKind.CAST
        voice = _voice(self._names, sheet, topic.carrier)
        delivery = Delivery(voice, sheet, is_cast=is_cast)
        pulses = any(by_rank(sheet, "interval")) and not sheet.trap
        is_always = is_passive and sheet.trigger is Trigger.ALWAYS
        struck = topic.carrier if is_always else delivery.struck
        text = [
            *activation.trigger_sentences(voice, sheet),
            *delivery.sentences(),
            *effect_sentences(voice, sheet.effects, struck, lasting=lasts(sheet), pulses=pulses),
            *activation.restriction_sentences(voice, sheet),
        ]
        passive = "aura" if sheet.trigger is Trigger.AURA else "passive"
        kind = " ".join(filter(None, [passive * is_passive, "ultimate" * sheet.ultimate]))
        costs = "" if is_cast else sentences(activation.cost_sentences(voice, sheet))
        name = self._names.skill(topic.id)
        paragraph = Paragraph(name, kind, sheet.about, sentences(text), costs)
        return paragraph, list(_brought_by(self._game, sheet.effects, topic.carrier))

    def _status(self, id: str, sheet: StatusSheet) -> tuple[Paragraph, list[Topic]]:
        names, skills = self._names, self._game.skills
        voice = Voice(names, BEARER, target=BEARER)
        held = list(effect_sentences(voice, sheet.effects, BEARER, lasting=True, is_status=True))
        if sheet.stacks > 1:
            held = [f"for each stack, {it if ', it ' in it else f'it {it}'}" for it in held]
        swaps = (
            f"{names.skill(old)} with {names.skill(new)}" for old, new in sheet.replaces.items()
        )
        text = [
            *held,
            f"gives {BEARER} {listed(map(names.skill, sheet.skills))}" * bool(sheet.skills),
            f"replaces {listed(swaps)}" * bool(sheet.replaces),
            *trait_sentences(sheet.traits, sheet.stacks),
        ]
        # The caster of an active skill is the bearer itself, and of a passive whoever applied it.
        given = [
            Topic(TopicKind.SKILL, it, BEARER if skills[it].targeting is Targeting.PASSIVE else YOU)
            for it in sheet.skills
            if it in skills
        ]
        given += [Topic(TopicKind.SKILL, new, YOU, old) for old, new in sheet.replaces.items()]
        return Paragraph(names.status(id), "status", text=sentences(text)), given

    def _unit(self, id: str, sheet: UnitSheet) -> tuple[Paragraph, list[Topic]]:
        stats, growth = (listed(_stats(sheet, part)) for part in ("stats", "growth"))
        is_ward = sheet.kind is Kind.WARD
        text = [
            stats and f"has {stats}",
            growth and f"each further rank adds {growth}",
            "skills cannot hit it" * is_ward,
            "it takes your commands" * sheet.commanded,
            f"it has {listed(map(self._names.skill, sheet.skills))}" * bool(sheet.skills),
        ]
        kind = "ward" if is_ward else "summon"
        paragraph = Paragraph(self._names.unit(id), kind, sheet.about, sentences(text))
        return paragraph, [Topic(TopicKind.SKILL, skill, SUMMON) for skill in sheet.skills]


def _voice(names: Names, sheet: SkillSheet, carrier: str) -> Voice:
    usual = TARGET if sheet.targeting is Targeting.PASSIVE else MAIN_TARGET
    is_dash = any(by_rank(sheet, "dash_speed")) and not lasts(sheet)
    return Voice(
        names,
        carrier,
        primary=activation.PRIMARIES.get(sheet.trigger, usual),
        origin="its start" if sheet.targeting is Targeting.DIRECTION else "the centre",
        ending="when the dash ends" if is_dash else "when it ends",
        is_always_on=sheet.trigger is Trigger.AURA,
    )


def _identity(topic: Topic) -> tuple[TopicKind, str]:
    """A skill is described once, however it is reached."""
    return TopicKind.SKILL if topic.kind is TopicKind.CAST else topic.kind, topic.id


def _brought_by(game: Description, effects: Iterable[Effect], carrier: str) -> Iterator[Topic]:
    for effect in effects:
        if effect.skill and effect.kind in (EffectKind.CAST, EffectKind.PUSH):
            # A `self` skill goes off round whoever the effect goes to.
            cast = game.skills.get(effect.skill)
            centre = {Recipient.HIT: RECIPIENT, Recipient.CARRIER: carrier}.get(effect.on, YOU)
            is_round = cast is not None and cast.targeting is Targeting.SELF
            yield Topic(TopicKind.CAST, effect.skill, centre if is_round else YOU)
        if effect.unit:
            yield Topic(TopicKind.UNIT, effect.unit)
        if effect.status and effect.kind is not EffectKind.REMOVE:
            yield Topic(TopicKind.STATUS, effect.status)


def _stats(sheet: UnitSheet, part: str) -> Iterator[str]:
    for stat in Stat:
        if value := getattr(getattr(sheet, part), stat.value):
            name = stat_name(stat).removeprefix("maximum ")
            name = name.replace("attacks", "attack") if value == 1 else name
            yield f"{number(value, stat_unit(stat))} {name}"
