"""What can be wrong with an effect, its scaling and its requirements."""

from collections.abc import Iterator

from gankai.game.check.flaws import Flaw, KeyPath
from gankai.game.effects import Effect, Quantity, Requirement
from gankai.game.kit_terms import Anchor, Fact, Measure, ScalingPart
from gankai.game.kits.amounts import MEASURES_OF_A_HIT
from gankai.game.kits.specs import NEED_A_DURATION, is_held, is_timed
from gankai.game.sheets import at_rank
from gankai.game.terms import EffectKind, Recipient
from gankai.game.trait_table import CHANGES_STAT, SLOWS, TraitTable
from gankai.game.traits import EFFECTS, StatusSheet

_K = EffectKind
_CAN_LAST = (*NEED_A_DURATION, _K.DAMAGE, _K.HEAL, _K.MANA, _K.SHIELD)
_ONLY_FOR = {
    "status": (_K.STATUS, _K.REMOVE, _K.SUMMON, _K.CONVERT),
    "drain": (_K.DAMAGE,),
    "lethal": (_K.DAMAGE,),
    "resource": (_K.MANA, _K.BUFF),
    "skill": (_K.CAST, _K.REFRESH, _K.REMOVE, _K.PUSH),
    "unit": (_K.SUMMON,),
    "removes": (_K.REMOVE,),
    "place": (_K.PUSH, _K.TELEPORT, _K.SUMMON, _K.CAST),
    "speed": (_K.PUSH,),
    "at_skill": (_K.PUSH, _K.TELEPORT, _K.SUMMON, _K.CAST),
    "absorbs": (_K.SHIELD,),
    "permanent": (*_CAN_LAST, _K.SUMMON, _K.CONVERT),
    "separate": _CAN_LAST,
}
_NEEDS = {
    _K.STATUS: ("status", 'Name the one that it applies, such as status = "stun".'),
    _K.CAST: ("skill", "Name the skill that it casts."),
    _K.TELEPORT: ("place", 'Say where to, such as place = "aim".'),
}
_NEAR = (Measure.ENEMY_HEROES_NEAR, Measure.ALLIED_HEROES_NEAR, Measure.ENEMIES_NEAR)
_QUANTITIES = ("stat", "by", "status", "resource")


def effect_flaws(path: KeyPath, effect: Effect, table: TraitTable, lasting: bool) -> Iterator[Flaw]:
    """Those of one effect of a skill or a status. `lasting` says whether that stays in play."""
    kind, plain = effect.kind, Effect(kind=effect.kind)
    row = table.effect_of(kind, effect.status, lasts=True)
    if (
        kind in _NEEDS
        and not getattr(effect, _NEEDS[kind][0])
        and not (kind is _K.TELEPORT and effect.at_skill)
    ):
        yield Flaw((*path, _NEEDS[kind][0]), "is missing", _NEEDS[kind][1])
    for key, kinds in _ONLY_FOR.items():
        if kind not in kinds and getattr(effect, key) != getattr(plain, key):
            cause = (
                f"a {kind.value} names no status"
                if key == "status"
                else f"is not for a {kind.value}"
            )
            yield Flaw((*path, key), cause, f'Remove it, or write kind = "{kinds[0].value}".')
    if row.has(CHANGES_STAT) and (effect.stat is None) == (not effect.resource):
        fix = 'Name the one that it changes, such as stat = "armour", or else a resource.'
        yield Flaw((*path, "stat"), "a buff needs a stat", fix)
    if not row.has(CHANGES_STAT) and effect.stat is not None:
        yield Flaw((*path, "stat"), "only a buff has a stat", 'Remove it, or write kind = "buff".')
    if effect.resource == "health" or (effect.resource == "mana" and kind is _K.BUFF):
        fix = "Write a heal, damage, or a buff with a `stat`."
        yield Flaw((*path, "resource"), f"cannot be {effect.resource} here", fix)
    if row.has(SLOWS) and not all(0 <= amount <= 1 for amount in effect.amount):
        fix = "Write the fraction of speed lost: 0.3 for 30%."
        yield Flaw((*path, "amount"), "a slow is from 0 to 1", fix)
    if (
        kind is _K.REMOVE
        and [effect.status, effect.removes, effect.skill].count("") + (effect.removes is None) != 2
    ):
        yield Flaw(path, "must say what it removes", "Give one of status, removes and skill.")
    if kind is _K.ADJUST and effect.when is not None:
        yield Flaw((*path, "when"), "would come after the damage has landed", "Remove it.")
    sizes = any(term.adds_to is not ScalingPart.DURATION for term in effect.scaling)
    if kind is _K.CONVERT and (effect.amount or sizes):
        yield Flaw(path, "a convert has no size", "To keep several at once, write `stacks`.")
    if effect.place is not None and effect.at_skill:
        yield Flaw(path, "has both place and at_skill", "Keep one of the two.")
    if effect.place in (Anchor.AHEAD, Anchor.FACING) and kind is _K.CAST:
        yield Flaw((*path, "place"), "is no place to cast at", "Remove it.")
    yield from _duration_flaws(path, effect, lasting)
    for at, term in enumerate(effect.scaling):
        yield from _quantity_flaws((*path, "scaling", at), term, needed=True)
        if term.of is None and term.by not in MEASURES_OF_A_HIT:
            fix = 'Say whose it is: of = "caster" or "target".'
            yield Flaw((*path, "scaling", at, "of"), "is missing", fix)
    yield from requirement_flaws(path, effect.only_if, effect.unless)


def _duration_flaws(path: KeyPath, effect: Effect, lasting: bool) -> Iterator[Flaw]:
    kind = effect.kind
    needs_one = kind in (_K.SUMMON, _K.CONVERT) or (
        kind in NEED_A_DURATION and not EFFECTS[kind].traits
    )
    ends_at_once = not at_rank(effect.duration, len(effect.duration))
    scales = is_timed(effect) and not any(effect.duration)
    if needs_one and ends_at_once and not scales and not is_held(effect, lasting):
        yield Flaw((*path, "duration"), f"a {kind.value} needs a duration", "Give it in seconds.")
    if effect.permanent and any(effect.duration):
        yield Flaw((*path, "duration"), "a permanent effect has none", "Remove one of the two.")
    if kind in (
        _K.REMOVE,
        _K.TELEPORT,
        _K.CAST,
        _K.ATTACK,
        _K.GOLD,
        _K.EXPERIENCE,
        _K.ADJUST,
    ) and any(effect.duration):
        yield Flaw(
            (*path, "duration"), f"an effect of the kind {kind.value} takes no time", "Remove it."
        )


def requirement_flaws(
    path: KeyPath, only_if: tuple[Requirement, ...], unless: tuple[Requirement, ...]
) -> Iterator[Flaw]:
    """Those of the two lists of a skill or an effect."""
    for key, requirements in (("only_if", only_if), ("unless", unless)):
        for at, one in enumerate(requirements):
            is_bounded = bool(one.at_least or one.below)
            needed = is_bounded or not (one.is_a or one.trait or one.damage_type)
            if one.angle and one.is_a is not Fact.FACING:
                yield Flaw((*path, key, at, "angle"), 'is only for is_a = "facing"', "Remove it.")
            yield from _quantity_flaws((*path, key, at), one, needed)
            if one.at_least and one.below and one.at_least[0] >= one.below[0]:
                fix = "Make at_least the smaller, or write two requirements under `unless`."
                yield Flaw((*path, key, at, "below"), "leaves no number that passes", fix)


def _quantity_flaws(path: KeyPath, quantity: Quantity, needed: bool) -> Iterator[Flaw]:
    given = [key for key in _QUANTITIES if getattr(quantity, key)]
    if len(given) > 1:
        yield Flaw(path, f"has both {given[0]} and {given[1]}", "Write each in a table of its own.")
    elif needed and not given:
        yield Flaw(path, "names no quantity", f"Give one of {', '.join(_QUANTITIES)}.")
    if quantity.resource in ("health", "mana"):
        fix = f'Write by = "current_{quantity.resource}".'
        yield Flaw((*path, "resource"), f"cannot be {quantity.resource} here", fix)
    is_near = quantity.by in _NEAR or getattr(quantity, "is_a", None) is Fact.NEAR_WALL
    if is_near and not quantity.radius:
        yield Flaw((*path, "radius"), "is missing", "Say how near, as a distance.")
    elif quantity.radius and not is_near:
        yield Flaw((*path, "radius"), "is only for what is near", "Remove it.")


def status_effect_flaws(path: KeyPath, status: StatusSheet, table: TraitTable) -> Iterator[Flaw]:
    """Those of the effects that a status holds."""
    for at, effect in enumerate(status.effects):
        place = (*path, "effects", at)
        if effect.kind not in _CAN_LAST or effect.kind is _K.STATUS:
            fix = "Give the status a skill that does it, or the traits that you want."
            yield Flaw((*place, "kind"), f"a status cannot hold a {effect.kind.value}", fix)
        elif is_timed(effect) or effect.when or effect.separate or effect.on is not Recipient.HIT:
            fix = "Remove its duration, on, when, permanent and separate."
            yield Flaw(place, "is on the status's carrier for as long as the status is", fix)
        else:
            yield from effect_flaws(place, effect, table, lasting=True)
