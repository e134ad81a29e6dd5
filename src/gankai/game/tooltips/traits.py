"""Phrases for what a status's traits do to the unit that has it."""

from collections.abc import Iterator, Sequence

from gankai.game.kit_terms import Trait
from gankai.game.tooltips.words import BEARER, does, listed

_T = Trait
_CANNOT = {
    _T.STOPS_WALKING: "walk",
    _T.STOPS_ATTACKING: "attack",
    _T.STOPS_CASTING: "cast skills",
    _T.STOPS_ITEMS: "use items",
    _T.STOPS_RECALL: "recall",
    _T.STOPS_DASHING: "dash",
    _T.STOPS_PASSIVES: "set off passives",
    _T.BLOCKS_DAMAGE: "be damaged",
    _T.UNTARGETABLE: "be targeted by enemies",
    _T.BLOCKS_CONTROL: "be hindered or moved by enemies",
    _T.CANNOT_DIE: "die",
}
_DOES = {
    _T.DAMAGES: ("take", "damage over time"),
    _T.HEALS: ("regain", "health over time"),
    _T.RESTORES_MANA: ("regain", "mana over time"),
    _T.SLOWS: ("are", "slowed"),
    _T.CHANGES_STAT: ("have", "a stat changed"),
    _T.SHIELDS: ("have", "a shield"),
    _T.DISPLACES: ("are", "being moved"),
    _T.REFRESHES: ("have", "cooldowns shortened"),
    _T.ATTACKS_SOURCE: ("are", "forced to attack whoever applied it"),
    _T.FLEES_SOURCE: ("are", "forced to flee from whoever applied it"),
    _T.FOLLOWS_SOURCE: ("are", "forced to walk to whoever applied it"),
    _T.BLOCKS_SKILLS: ("are", "immune to enemy skills"),
    _T.BLOCKS_TARGETED: ("block", "one targeted enemy skill for each stack"),
    _T.INVISIBLE: ("are", "invisible"),
    _T.REVEALED: ("are", "visible to enemies anywhere"),
    _T.TRUE_SIGHT: ("see", "invisible units"),
    _T.CROSSES_WALLS: ("walk", "through walls"),
}
_ENDS_WHEN = {
    _T.ENDS_ON_DAMAGE: "takes damage",
    _T.ENDS_ON_ATTACK: "attacks",
    _T.ENDS_ON_CAST: "casts",
    _T.ENDS_ON_MOVE: "moves",
}
_OF_THE_STATUS = {
    _T.HARMFUL: "is harmful",
    _T.IGNORES_TENACITY: "ignores tenacity",
    _T.ENDS_ON_USE: "is used up by its skills, one stack at a time",
}


def trait_clause(unit: str, trait: Trait) -> str:
    """That the unit has a status with the trait, such as `the target cannot walk`."""
    if trait in _CANNOT:
        return f"{unit} cannot {_CANNOT[trait]}"
    if trait in _DOES:
        verb, rest = _DOES[trait]
        return f"{does(unit, verb)} {rest.replace('whoever applied it', 'someone')}"
    rest = _OF_THE_STATUS.get(trait) or f"ends when its bearer {_ENDS_WHEN[trait]}"
    return f"{does(unit, 'have')} a status that {rest}"


def trait_sentences(traits: Sequence[Trait], stacks: int) -> Iterator[str]:
    """What a status with these traits does, if it adds up so many times."""
    states = [
        f"{does(BEARER, verb).removeprefix(BEARER).strip()} {rest}"
        for trait, (verb, rest) in _DOES.items()
        if trait in traits
    ]
    if barred := listed((text for trait, text in _CANNOT.items() if trait in traits), "or"):
        states.append(f"cannot {barred}")
    if states:
        yield f"{BEARER} {listed(states)}"
    facts = [text for trait, text in _OF_THE_STATUS.items() if trait in traits]
    if stacks == 1:
        facts = [fact.removesuffix(", one stack at a time") for fact in facts]
    else:
        facts.insert(0, f"stacks up to {stacks} times")
    if ends := listed((text for trait, text in _ENDS_WHEN.items() if trait in traits), "or"):
        facts.append(f"ends when {BEARER} {ends}")
    if facts:
        yield f"it {listed(facts)}"
