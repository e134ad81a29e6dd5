"""Numbers, lists and names, as a tooltip writes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gankai.game.description import Description
from gankai.game.sheets import HeroSheet, SkillSheet, UnitSheet
from gankai.game.terms import Stat
from gankai.game.traits import STATUSES, StatusSheet

YOU = "you"
TARGET = "the target"
MAIN_TARGET = "the main target"
BEARER = "the bearer"
RECIPIENT = "the recipient"
SUMMON = "the summon"

MAX_NAME = 60
"""Characters. A name is repeated wherever it is used, so a long one is cut."""

_SHARE_STATS = {
    Stat.ATTACK_HASTE: "attack speed",
    Stat.MOVE_HASTE: "move speed",
    Stat.CRIT_CHANCE: "critical chance",
    Stat.LIFE_STEAL: "life steal",
    Stat.COOLDOWN_REDUCTION: "cooldown reduction",
    Stat.ARMOUR_PENETRATION: "armour penetration",
    Stat.MAGIC_PENETRATION: "magic penetration",
    Stat.TENACITY: "tenacity",
    Stat.SLOW_RESIST: "slow resistance",
    Stat.EVASION: "evasion",
    Stat.ACCURACY: "accuracy",
    Stat.DAMAGE_DEALT: "damage dealt",
    Stat.SKILL_DAMAGE: "skill damage",
    Stat.DAMAGE_TAKEN: "damage taken",
    Stat.PHYSICAL_TAKEN: "physical damage taken",
    Stat.MAGIC_TAKEN: "magic damage taken",
    Stat.HEALING_TAKEN: "healing received",
    Stat.SKILL_STEAL: "life steal from skills",
    Stat.CRIT_DAMAGE: "critical damage",
    Stat.COST_REDUCTION: "cost reduction",
    Stat.BUFF_DURATION: "buff duration",
    Stat.DEBUFF_DURATION: "debuff duration",
}
_POINT_STATS = {
    Stat.HEALTH: "maximum health",
    Stat.MANA: "maximum mana",
    Stat.HEALTH_REGEN: "health regeneration",
    Stat.MANA_REGEN: "mana regeneration",
    Stat.MAGIC_RESIST: "magic resistance",
    Stat.ATTACK_SPEED: "attacks a second",
    Stat.SHOT_SPEED: "attack projectile speed",
    Stat.ATTACK_BLOCK: "damage blocked per attack",
}


def stat_name(stat: Stat) -> str:
    """Such as `magic resistance`."""
    return _SHARE_STATS.get(stat) or _POINT_STATS.get(stat) or stat.value.replace("_", " ")


def stat_unit(stat: Stat | None) -> str:
    """`%` for a stat that is a share, and nothing for any other."""
    return "%" if stat in _SHARE_STATS else ""


def number(values: float | Sequence[float], unit: str = "", times: float = 1.0) -> str:
    """A number or a list by rank, such as `60/90/120`. With the unit `%`, 0.4 is `40%`."""
    listed = [values] if isinstance(values, int | float) else list(values) or [0.0]
    while len(listed) > 1 and listed[-1] == listed[-2]:
        listed.pop()
    factor = times * (100 if unit == "%" else 1)
    return "/".join(_digits(value * factor) for value in listed) + unit


def _digits(value: float) -> str:
    rounded = round(value, 1) if abs(value) >= 1000 else float(f"{value:.4g}")
    return f"{rounded + 0.0:.9f}".rstrip("0").rstrip(".")


def seconds(values: float | Sequence[float]) -> str:
    """Such as `1.5/2 s`."""
    return number(values, " s")


def count_of(values: float | Sequence[float], one: str, many: str) -> str:
    """Such as `1 charge` or `2/3 charges`."""
    text = number(values)
    return f"{text} {one if text == '1' else many}"


def by_rank(sheet: SkillSheet, key: str) -> tuple[float, ...]:
    """The values of a key that the sheet's `by_rank` may list."""
    return getattr(sheet.by_rank, key, ()) or (getattr(sheet, key),)


def listed(parts: Iterable[str], last: str = "and") -> str:
    """Such as `a, b and c`. Empty parts are left out."""
    *most, final = [part for part in parts if part] or [""]
    if not most:
        return final
    comma = "," if any(", " in part or " and " in part for part in most) else ""
    return f"{', '.join(most)}{comma} {last} {final}"


def sentences(parts: Iterable[str]) -> str:
    """Each part with a capital and a full stop. Empty parts are left out."""
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def whose(unit: str) -> str:
    """`your`, or such as `the target's`."""
    return {YOU: "your", "them": "their"}.get(unit, f"{unit}'s")


def does(unit: str, verb: str) -> str:
    """The unit with a verb that agrees with it: `you have`, or `the target has`."""
    if unit in (YOU, "them"):
        return f"{'they' if unit == 'them' else unit} {verb}"
    singular = {"are": "is", "have": "has"}.get(verb, f"{verb}s")
    return f"{unit} {singular}"


class Names:
    """What a game calls its skills, statuses, units and resources. Any id has a name."""

    def __init__(self, game: Description) -> None:
        self.game = game
        self.statuses = STATUSES | game.statuses
        self._resources = {
            id: pool.name for hero in game.heroes.values() for id, pool in hero.resources.items()
        }

    def skill(self, id: str) -> str:
        """A skill's."""
        return _name(self.game.skills, id)

    def status(self, id: str) -> str:
        """A built-in status's, or one of the game's."""
        return _name(self.statuses, id)

    def unit(self, id: str) -> str:
        """A summon's."""
        return _name(self.game.units, id)

    def resource(self, id: str) -> str:
        """That of a hero's resource, or else `health` or `mana`."""
        return (self._resources.get(id) or id.replace("_", " ") or "mana")[:MAX_NAME]


def _name(sheets: Mapping[str, SkillSheet | StatusSheet | UnitSheet | HeroSheet], id: str) -> str:
    name = sheets[id].name if id in sheets else ""
    return (name or id.replace("_", " ").capitalize())[:MAX_NAME]


class Voice(NamedTuple):
    """What the units of one paragraph are called. The caster is always `you`."""

    names: Names
    carrier: str = YOU
    """The unit that has the passive."""
    primary: str = MAIN_TARGET
    target: str = TARGET
    origin: str = "the centre"
    """Of the skill's area."""
    ending: str = "when it ends"
    is_always_on: bool = False
    """Whether the skill never ends, as an aura does not."""
