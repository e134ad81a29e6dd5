"""Sentences for what sets a skill off, and for what it costs."""

from collections.abc import Iterator

from gankai.game.effects import Requirement
from gankai.game.kits.amounts import RequirementSpec
from gankai.game.kits.specs import HIT_THE_OTHER
from gankai.game.sheets import SkillSheet
from gankai.game.terms import Purpose, Targeting, Trigger
from gankai.game.tooltips.delivery import hits_others
from gankai.game.tooltips.quantities import conditions
from gankai.game.tooltips.words import (
    Voice,
    by_rank,
    count_of,
    does,
    listed,
    number,
    seconds,
    whose,
)

_PURPOSES = {
    Purpose.ENGAGE: "starting a fight",
    Purpose.ESCAPE: "escaping",
    Purpose.FINISH: "finishing an enemy off",
    Purpose.HEAL: "healing",
    Purpose.POKE: "wearing an enemy down",
}
PRIMARIES = {
    Trigger.ATTACKED: "the attacker",
    Trigger.DAMAGED: "the damage's source",
    Trigger.INCOMING: "the damage's source",
    Trigger.TARGETED: "that skill's caster",
    Trigger.HEALED: "the healer",
    Trigger.NEARBY_CAST: "that hero",
    Trigger.KILL: "the victim",
    Trigger.TAKEDOWN: "the victim",
    Trigger.NEARBY_DEATH: "the dead unit",
    Trigger.FATAL: "the damage's source",
    Trigger.DEATH: "the killer",
}
"""What the other unit of a trigger is called."""


def _event(owner: str, sheet: SkillSheet) -> str:
    reach, threshold = number(by_rank(sheet, "range")), number(by_rank(sheet, "threshold"), "%")
    return {
        Trigger.ATTACK: f"{whose(owner)} attack lands",
        Trigger.ATTACKED: f"an attack lands on {owner}",
        Trigger.SKILL_HIT: f"one of {whose(owner)} skills damages a unit",
        Trigger.CAST: f"{does(owner, 'cast')} a skill",
        Trigger.LOW_HEALTH: f"{does(owner, 'take')} damage while below {threshold} health",
        Trigger.TAKEDOWN: f"{does(owner, 'take')} part in killing a hero",
        Trigger.DAMAGED: f"an enemy damages {owner}",
        Trigger.DEALS_DAMAGE: f"{does(owner, 'damage')} a unit",
        Trigger.TARGETED: f"an enemy's targeted skill reaches {owner}",
        Trigger.HEALED: f"{does(owner, 'are')} healed",
        Trigger.KILL: f"{does(owner, 'kill')} a unit",
        Trigger.FATAL: f"damage would kill {owner}, and leaves 1 health instead",
        Trigger.DEATH: does(owner, "die"),
        Trigger.NEARBY_DEATH: f"another unit dies within {reach} of {owner}",
        Trigger.NEARBY_CAST: f"another hero casts a skill within {reach} of {owner}",
        Trigger.FULL_STACKS: "the status reaches its full stacks",
        Trigger.EXPIRY: "the status runs out",
        Trigger.REMOVAL: "the status ends early",
        Trigger.INCOMING: f"an enemy is about to damage {owner}",
        Trigger.OUTGOING: f"{does(owner, 'are')} about to damage a unit",
        Trigger.LAUNCH: f"{does(owner, 'make')} an attack, before that lands or misses",
        Trigger.RESPAWN: f"{does(owner, 'come')} back to life",
    }.get(sheet.trigger, "")


def _ordinal_ending(digits: str) -> str:
    is_teen = digits[-2:-1] == "1"
    return "th" if is_teen else {"1": "st", "2": "nd", "3": "rd"}.get(digits[-1], "th")


def trigger_sentences(voice: Voice, sheet: SkillSheet) -> Iterator[str]:
    """When a passive goes off."""
    event = _event(voice.carrier, sheet)
    if sheet.targeting is not Targeting.PASSIVE or not event:
        return
    every = number(by_rank(sheet, "every"))
    when = "when" if every == "1" else f"every {every}{_ordinal_ending(every)} time that"
    chance = f", {number(sheet.chance, '%')} of the time" if sheet.chance else ""
    yield f"goes off {when} {event}{chance}"
    if sheet.after:
        yield f"only {listed(map(voice.names.skill, sheet.after), 'or')} sets it off"
    if sheet.trigger in HIT_THE_OTHER and sheet.around_self:
        yield f"it is centred on {voice.carrier}"
    elif sheet.trigger in HIT_THE_OTHER and sheet.trigger in PRIMARIES and hits_others(sheet):
        yield f"its target is {PRIMARIES[sheet.trigger]}"


def _is_of_target(requirement: Requirement) -> bool:
    return RequirementSpec(requirement, 1, negated=False).is_of_target


def restriction_sentences(voice: Voice, sheet: SkillSheet) -> Iterator[str]:
    """Its requirements, and what cannot stop it."""
    for verb, of_target in (("work", False), ("hit", True)):
        if needed := [one for one in sheet.only_if if _is_of_target(one) == of_target]:
            yield f"it {verb}s only {conditions(voice, needed, ())}"
        if barred := [one for one in sheet.unless if _is_of_target(one) == of_target]:
            yield f"it does not {verb} {conditions(voice, (), barred).replace('unless', 'if', 1)}"
    if sheet.pierces_immunity:
        yield "it pierces immunity"
    if not sheet.dispellable:
        yield "what it leaves cannot be dispelled"
    if sheet.purposes:
        yield f"it is for {listed(_PURPOSES[purpose] for purpose in sheet.purposes)}"


def cost_sentences(voice: Voice, sheet: SkillSheet) -> Iterator[str]:
    """What it takes to cast it, and to learn it."""
    resource = voice.names.resource(sheet.resource)
    costs = [
        f"{number(sheet.cost)} {resource}" * any(sheet.cost),
        f"{number(sheet.upkeep)} {resource} a second" * any(sheet.upkeep),
    ]
    if any(costs):
        yield f"costs {listed(costs)}"
    if any(cast_time := by_rank(sheet, "cast_time")):
        yield f"takes {seconds(cast_time)} to cast"
    if any(sheet.charges):
        charges = count_of(sheet.charges, "charge", "charges")
        yield f"stores {charges}, and regains one every {seconds(sheet.cooldown)}"
    elif any(sheet.cooldown):
        yield f"cooldown {seconds(sheet.cooldown)}"
    if sheet.rank_of:
        yield f"learned with {voice.names.skill(sheet.rank_of)}"
    if sheet.levels:
        start = "ranks at levels" if len(sheet.levels) > 1 else "learned at level"
        yield f"{start} {listed(map(str, sheet.levels))}"
