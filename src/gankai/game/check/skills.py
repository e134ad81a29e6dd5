"""What can be wrong with a skill's sheet: keys that nothing would read, and casts in a loop."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from gankai.game.check.effects import effect_flaws, requirement_flaws
from gankai.game.check.flaws import Flaw, KeyPath
from gankai.game.kit_terms import Phase
from gankai.game.kits.specs import is_held, lasts
from gankai.game.sheets import SkillSheet
from gankai.game.terms import EffectKind, Recipient, Targeting, Trigger
from gankai.game.trait_table import TraitTable
from gankai.game.traits import StatusSheet

LEAST_INTERVAL = 0.03
"""Seconds between pulses."""


def skill_flaws(path: KeyPath, skill: SkillSheet, table: TraitTable) -> Iterator[Flaw]:
    """Those of one skill and its effects."""
    if any(later < earlier for earlier, later in pairwise(skill.levels)):
        fix = "List the level that each rank needs, from the first rank to the last."
        yield Flaw((*path, "levels"), "falls from one rank to the next", fix)
    if skill.targeting is not Targeting.PASSIVE and skill.trigger is not Trigger.ALWAYS:
        fix = 'Remove it, or write targeting = "passive".'
        yield Flaw((*path, "trigger"), "only a passive skill has a trigger", fix)
    elif skill.trigger is Trigger.LOW_HEALTH and not skill.threshold:
        fix = "Give the fraction of health under which it goes off, such as 0.3."
        yield Flaw((*path, "threshold"), "a low_health trigger needs a threshold", fix)
    plain = SkillSheet(targeting=skill.targeting)
    for keys, is_read, reader in _readers(skill):
        for key in keys.split():
            if not is_read and getattr(skill, key) != getattr(plain, key):
                yield Flaw((*path, key), f"would have no effect: it is for {reader}", "Remove it.")
    yield from _number_flaws(path, skill)
    yield from requirement_flaws(path, skill.only_if, skill.unless)
    for at, effect in enumerate(skill.effects):
        yield from effect_flaws((*path, "effects", at), effect, table, lasts(skill))
        if skill.trap and is_held(effect, lasts(skill)):
            cause = "is missing: a trap ends as it hits, and holds nothing"
            yield Flaw((*path, "effects", at, "duration"), cause, "Give it in seconds.")
        is_once = effect.on in (Recipient.SELF, Recipient.CARRIER)
        if effect.kind is EffectKind.ADJUST and skill.trigger not in (
            Trigger.INCOMING,
            Trigger.OUTGOING,
        ):
            fix = 'Put it in a passive with trigger = "incoming" or "outgoing".'
            yield Flaw((*path, "effects", at, "kind"), "has no damage to adjust", fix)
        too_late = effect.when in (Phase.BREAK, Phase.CALLED_OFF, Phase.INTERRUPTED) or (
            effect.when is Phase.END and not is_once
        )
        if too_late and not lasts(skill):
            fix = "Give the skill a duration, or remove this."
            yield Flaw((*path, "effects", at, "when"), "never comes: the skill does not last", fix)


def _readers(skill: SkillSheet) -> list[tuple[str, bool, str]]:
    """Keys, whether this skill reads them, and what would."""
    aim, trigger = skill.targeting, skill.trigger
    passive, is_line = aim is Targeting.PASSIVE, aim is Targeting.DIRECTION
    is_triggered = passive and trigger not in (Trigger.ALWAYS, Trigger.AURA)
    is_always = passive and trigger is Trigger.ALWAYS
    is_round = (aim is Targeting.SELF or (passive and skill.around_self)) and skill.radius > 0
    at_a_unit = (aim is Targeting.UNIT or is_triggered) and not lasts(skill)
    return [
        ("interval upkeep stays drift leash trap wall reveals", lasts(skill), "a skill that lasts"),
        ("scatter", lasts(skill) and not is_line, "an area that lasts"),
        ("channel", lasts(skill) and not passive, "a skill that is cast, with a duration"),
        ("toggle charges", not passive, "a skill that is cast"),
        ("duration", not passive or is_triggered, "a skill that is cast or triggered"),
        ("only_if unless resource", not is_always, 'a passive with a trigger, such as "aura"'),
        ("chance after around_self", is_triggered, "a passive that something sets off"),
        ("angle shots", is_line, "a direction skill"),
        ("returns", is_line and not skill.dash_speed, "a skillshot"),
        ("spread", any(count > 1 for count in skill.shots), "a skill with several shots"),
        ("interval", not skill.trap, "a skill that pulses, and a trap hits once"),
        ("end_radius", not skill.angle, "a line or a disc, and not a cone"),
        ("min_range", aim is Targeting.POINT, "a point skill"),
        (
            "offset",
            not is_always and not skill.dash_speed and (is_line or is_round or lasts(skill)),
            "a line, a self skill with a radius, or a skill that lasts",
        ),
        ("ends_at_aim", is_line and not lasts(skill), "a line that does not last"),
        (
            "orbit",
            lasts(skill) and (is_line or skill.offset != 0),
            "a lasting line, or a lasting area with an offset",
        ),
        ("sight", not is_always, "a skill that goes off"),
        ("sight_time", skill.sight > 0, "a skill with sight"),
        ("levels", not skill.rank_of, "a skill with ranks of its own, and this has rank_of"),
        ("across", aim is Targeting.POINT, "a point skill"),
        ("end_radius", is_line or any(skill.duration), "a line, or an area with a duration"),
        ("inner_radius", bool(skill.radius or skill.angle), "an area or a cone"),
        ("sweeps", skill.dash_speed > 0 and not lasts(skill), "a dash that does not last"),
        ("bounces", at_a_unit, "a skill at a unit that does not last"),
        ("bounce_range revisits", any(skill.bounces), "a skill with bounces"),
        ("pick", any(skill.bounces) or any(skill.most_targets), "most_targets or bounces"),
    ]


def _number_flaws(path: KeyPath, skill: SkillSheet) -> Iterator[Flaw]:
    intervals = (skill.interval, *(skill.by_rank.interval if skill.by_rank else ()))
    if any(0 < interval < LEAST_INTERVAL for interval in intervals):
        fix = "Write a longer one, with larger amounts."
        yield Flaw((*path, "interval"), f"is under the limit of {LEAST_INTERVAL} s", fix)
    if any(skill.bounces) and not skill.bounce_range:
        yield Flaw((*path, "bounce_range"), "is missing", "Say how far it can bounce.")
    if skill.trigger in (Trigger.NEARBY_DEATH, Trigger.NEARBY_CAST) and not skill.range:
        yield Flaw((*path, "range"), "is missing", "Say how near it must happen.")
    if skill.inner_radius and skill.inner_radius >= (skill.range if skill.angle else skill.radius):
        yield Flaw((*path, "inner_radius"), "leaves no area", "Make it less than the radius.")
    if skill.min_range > skill.range:
        yield Flaw((*path, "min_range"), "is more than its range", "Make it less.")
    if skill.wall and not skill.radius:
        yield Flaw((*path, "radius"), "is missing", "Give half of the wall's thickness.")
    if any(share > 1 for share in skill.falloff):
        yield Flaw((*path, "falloff"), "is at most 1", "Write a fraction: 0.2 for 20%.")


def endless_flaws(
    skills: Mapping[str, SkillSheet], statuses: Mapping[str, StatusSheet]
) -> Iterator[Flaw]:
    """Effects that start what nothing could end, or use up."""
    for id, skill in skills.items():
        for at, effect in enumerate(skill.effects):
            path = ("skills", id, "effects", at)
            cast = skills.get(effect.skill) if effect.kind is EffectKind.CAST else None
            if cast and cast.toggle and not any(cast.duration):
                fix = "Give it a duration, or hand it to the hero by a status's skills."
                yield Flaw((*path, "skill"), "is a toggle that nobody could switch off", fix)
            status = statuses.get(effect.status) if is_held(effect, lasts(skill)) else None
            if status and any(held.kind is EffectKind.SHIELD for held in status.effects):
                cause = "is missing: the status's shield would be full again on each tick"
                yield Flaw((*path, "duration"), cause, "Give it in seconds.")


def cast_loop_flaws(skills: Mapping[str, SkillSheet]) -> Iterator[Flaw]:
    """A skill that casts itself, by way of any others."""
    casts = {
        id: [it.skill for it in skill.effects if it.kind in (EffectKind.CAST, EffectKind.PUSH)]
        for id, skill in skills.items()
    }
    try:
        TopologicalSorter(casts).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        chain = " casts ".join(repr(id) for id in loop[:9])
        fix = "Remove one of these casts. To repeat, use bounces, or a duration and an interval."
        yield Flaw(("skills", loop[0], "effects"), f"would go off for ever: {chain}", fix)
