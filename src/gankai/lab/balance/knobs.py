"""The numbers that a designer lets `balance --fix` change, as `--knob` names them."""

import math
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from gankai.content import Content
from gankai.content.scaling import Factors
from gankai.content.sheet_numbers import NumberKind, SheetNumber, numbers_of
from gankai.documents.document import dotted
from gankai.documents.names import excerpt, fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import EffectKind, Hits, Recipient
from gankai.game.check import KeyPath

MAX_KNOBS = 8
DAMAGE = "damage"
"""The knob for all of a hero's damage."""

_RANGE = (0.5, 2.0)
_DAMAGE_SLOPE, _USUAL_SLOPE = 0.45, 0.2
"""In the arena, a tenth more of all damage wins about 5 points more, and of health about 2."""
_LESS_IS_STRONGER = ("cooldown", "cost", "upkeep", "cast_time", "delay", "interval", "windup")
_WHOLE = ("charges", "shots", "most_targets", "bounces", "every")
_ON_THE_CASTER = (Recipient.SELF, Recipient.SELF_PER_HIT)
_FRIENDLY = (Hits.ALLIES, Hits.ALLIED_UNITS)


class Knob(NamedTuple):
    """Numbers that move together, by one factor."""

    name: str
    numbers: tuple[SheetNumber, ...]
    way: int
    """1 if a larger factor makes the hero stronger, and else -1."""
    low: float
    """The least factor, as `high` is the greatest."""
    high: float
    slope: float
    """The win rate that a setting of 1 is thought to add, before any match."""

    def span(self) -> tuple[float, float]:
        """The ends of its setting, which is the logarithm of a factor, and stronger above 0."""
        low, high = sorted(self.way * math.log(it) for it in (self.low, self.high))
        return low, high

    def factor(self, setting: float) -> float:
        """What that setting multiplies its numbers by."""
        return round(math.exp(self.way * setting), 3)


def factors_of(knobs: Sequence[Knob], settings: Sequence[float]) -> Factors:
    """The changes that these settings make."""
    pairs = zip(knobs, settings, strict=True)
    return tuple((it.path, knob.factor(setting)) for knob, setting in pairs for it in knob.numbers)


def read_knobs(texts: Sequence[str], content: Content, hero: str) -> list[Knob]:
    """Each text is `KEY` or `KEY=LOW:HIGH`. Raises InputError."""
    if not 0 < len(texts) <= MAX_KNOBS:
        fix = f"Name 1 to {MAX_KNOBS} numbers that may change, as in --knob {DAMAGE}."
        raise _error(f"is given {len(texts)} times", fix)
    kit = set(content.sheet_files.reached_from([("heroes", hero)]))
    own = [it for it in numbers_of(content) if it.path[:2] in kit and it.path[-1] not in _WHOLE]
    knobs = [_knob(text, own, content) for text in texts]
    taken: dict[KeyPath, Knob] = {}
    for knob in knobs:
        for number in knob.numbers:
            if (other := taken.setdefault(number.path, knob)) is not knob:
                cause = f"both '{other.name}' and '{knob.name}' name {_key(number.path)}"
                raise _error(cause, "Leave it to one of them.")
    return knobs


def _key(path: KeyPath) -> str:
    """Such as `stats.health` or `flare.effects[0].amount`."""
    return dotted(path[2:] if path[0] == "heroes" else path[1:])


def _knob(text: str, own: Sequence[SheetNumber], content: Content) -> Knob:
    name, has_range, written = (part.strip() for part in text.partition("="))
    pattern = fold(name).replace("[", "[[]")
    numbers = tuple(
        it
        for it in own
        if (pattern == DAMAGE and _is_damage(it, content))
        or any(fnmatchcase(fold(key), pattern) for key in (_key(it.path), dotted(it.path)))
    )
    if not numbers:
        known = [DAMAGE, *(_key(it.path) for it in own)]
        raise _error(f"the hero has no number '{excerpt(name)}'", suggest(name, known))
    ways = {-1 if it.path[-1] in _LESS_IS_STRONGER else 1 for it in numbers}
    if len(ways) > 1:
        cause = f"'{excerpt(name)}' names numbers that strengthen the hero, and ones that weaken it"
        raise _error(cause, "Give each sort a --knob of its own.")
    try:
        low, high = map(float, written.split(":")) if has_range else _RANGE
    except ValueError:
        low = high = math.nan
    if not 0.01 <= low <= 1 <= high <= 100 or low == high:
        fix = "Write the least and the greatest factor, on either side of 1: 0.8:1.25."
        raise _error(f"cannot range over '{excerpt(written)}'", fix)
    shares = [
        it for it in numbers if it.dimension is NumberKind.SHARE and "ratio" not in str(it.path[-1])
    ]
    limits = [1 / most for it in shares if (most := max(map(abs, it.values))) <= 1]
    # Rounded down, so that a slow or a chance stays within 1.
    high = min([high, *(math.floor(100 * it) / 100 for it in limits)])
    slope = _DAMAGE_SLOPE if pattern == DAMAGE else _USUAL_SLOPE
    return Knob(excerpt(name), numbers, ways.pop(), low, high, slope)


def _is_damage(number: SheetNumber, content: Content) -> bool:
    """What scales with attack damage grows with that, and must not grow twice.

    Damage to the hero's own side is a cost, and is left alone.
    """
    table, id, *keys = number.path
    if table in ("heroes", "units"):
        return keys[-1] == "attack_damage"
    if keys[0] != "effects" or keys[-1] == "attack_ratio":
        return False
    sheet = getattr(content, str(table))[id]
    effect = sheet.effects[keys[1]]
    if effect.on in _ON_THE_CASTER or (effect.on is Recipient.HIT and sheet.hits in _FRIENDLY):
        return False
    if keys[2] == "scaling":
        term = effect.scaling[keys[3]]
        is_size = (
            term.adds_to.value == "amount" and getattr(term.stat, "value", "") != "attack_damage"
        )
    else:
        is_size = keys[-1] == "amount" or str(keys[-1]).endswith("_ratio")
    return is_size and effect.kind is EffectKind.DAMAGE


def _error(cause: str, fix: str) -> InputError:
    return InputError(Problem(cause, fix, place="--knob"))
