"""The table of traits: what each status, effect and command does. A game can add rows.

Everything else asks for a trait, through `gankai.game.trait_table`, and never for a kind.
"""

from enum import Enum
from typing import Annotated, NamedTuple

from msgspec import Meta

from gankai.game.effects import Effects
from gankai.game.kit_terms import Trait
from gankai.game.schema import Count, Data, Ids
from gankai.game.terms import CommandKind, EffectKind


class CommandTrait(Enum):
    """One fact about a kind of command."""

    STANDING = "standing"
    """The hero keeps at it until another such command replaces it. A step takes only one."""
    WALKS = "walks"
    """The hero walks to the place, or in that direction."""
    ATTACKS = "attacks"
    """The hero makes basic attacks."""
    TRADES = "trades"
    """It changes the hero's items."""
    WORKS_WHEN_DEAD = "works_when_dead"
    """A dead hero may give it."""
    NEEDS_TARGET = "needs_target"
    """It must have a `target`."""
    NEEDS_PLACE = "needs_place"
    """It must have an `x` and a `y`."""
    NEEDS_NAME = "needs_name"
    """It must have a `name`."""


class StatusLook(Enum):
    """How the page draws a status on a hero."""

    RING = "ring"
    STARS = "stars"
    NONE = "none"


class StatusSheet(Data, frozen=True, kw_only=True):
    """A kind of status. One that is no `StatusKind` is sent as `other`, with its id as `name`."""

    traits: Annotated[tuple[Trait, ...], Meta(max_length=64)] = ()
    name: str = ""
    """The page's word for a unit that has it, such as "Asleep"."""
    look: StatusLook = StatusLook.RING
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] = "#d8f3ff"
    stacks: Count = 1
    """How many times it adds up on one unit, whichever of a caster's skills apply it."""
    effects: Effects = ()
    """What holds for as long as it lasts, for each stack. Damage and healing are per second."""
    skills: Ids = ()
    """The passives and actives that its carrier has meanwhile."""
    replaces: Annotated[dict[str, str], Meta(max_length=64)] = {}
    """For a skill of its carrier, the one that is cast in its place meanwhile."""


class CommandSheet(Data, frozen=True, kw_only=True):
    """A kind of command. A game's own is sent as `custom`, with its id as `name`."""

    traits: Annotated[tuple[CommandTrait, ...], Meta(max_length=64)] = ()
    stopped_by: Annotated[tuple[Trait, ...], Meta(max_length=64)] = ()
    """It is refused while the hero has a status with any of these."""


class EffectTraits(NamedTuple):
    """What a kind of effect does by itself, and the status that it leaves if it lasts."""

    traits: tuple[Trait, ...] = ()
    status: str = ""


def _status(name: str, colour: str, *traits: Trait, look: str = "ring") -> StatusSheet:
    return StatusSheet(traits=traits, name=name, look=StatusLook(look), colour=colour)


def _command(*traits: CommandTrait, stopped_by: tuple[Trait, ...] = ()) -> CommandSheet:
    return CommandSheet(traits=traits, stopped_by=stopped_by)


_T, _C = Trait, CommandTrait
_STOPS_ALL = (_T.STOPS_WALKING, _T.STOPS_ATTACKING, _T.STOPS_CASTING, _T.STOPS_ITEMS)
_STOPS_SKILLS = (_T.STOPS_CASTING, _T.STOPS_ITEMS, _T.STOPS_RECALL)

STATUSES = {
    "stun": _status("Stunned", "#ffd45e", *_STOPS_ALL, _T.STOPS_RECALL, look="stars"),
    "slow": _status("Slowed", "#7fe3ff", _T.SLOWS),
    "root": _status("Rooted", "#9bd65c", _T.STOPS_WALKING),
    "silence": _status("Silenced", "#c59bff", _T.STOPS_CASTING),
    "damage_over_time": _status("Taking damage", "#ff8a3d", _T.DAMAGES),
    "heal_over_time": _status("Healing", "#6fe39a", _T.HEALS),
    "buff": StatusSheet(traits=(_T.CHANGES_STAT,), look=StatusLook.NONE),
    "invulnerable": _status("Invulnerable", "#ffffff", _T.BLOCKS_DAMAGE),
    "other": StatusSheet(look=StatusLook.NONE),
    "knock_up": _status("Airborne", "#ffb347", *_STOPS_ALL, _T.STOPS_RECALL, _T.IGNORES_TENACITY),
    "sleep": _status(
        "Asleep", "#9fb8ff", *_STOPS_ALL, _T.STOPS_RECALL, _T.ENDS_ON_DAMAGE, look="stars"
    ),
    "taunt": _status("Taunted", "#ff5d5d", _T.ATTACKS_SOURCE, *_STOPS_SKILLS),
    "fear": _status("Afraid", "#b07cff", _T.FLEES_SOURCE, _T.STOPS_ATTACKING, *_STOPS_SKILLS),
    "charm": _status("Charmed", "#ff8fd0", _T.FOLLOWS_SOURCE, _T.STOPS_ATTACKING, *_STOPS_SKILLS),
    "disarm": _status("Disarmed", "#e0c068", _T.STOPS_ATTACKING),
    "stealth": _status("Hidden", "#9aa7b8", _T.INVISIBLE, _T.ENDS_ON_ATTACK, _T.ENDS_ON_CAST),
    "revealed": _status("Revealed", "#ffe9a8", _T.REVEALED),
    "untargetable": _status("Untargetable", "#d0e6ff", _T.UNTARGETABLE),
    "immune": _status("Immune", "#ffd700", _T.BLOCKS_SKILLS),
    "unstoppable": _status("Unstoppable", "#ffa94d", _T.BLOCKS_CONTROL),
}

EFFECTS = {
    EffectKind.DAMAGE: EffectTraits((_T.DAMAGES,), "damage_over_time"),
    EffectKind.HEAL: EffectTraits((_T.HEALS,), "heal_over_time"),
    EffectKind.MANA: EffectTraits((_T.RESTORES_MANA,), "other"),
    EffectKind.SHIELD: EffectTraits((_T.SHIELDS,)),
    EffectKind.STUN: EffectTraits(status="stun"),
    EffectKind.SLOW: EffectTraits(status="slow"),
    EffectKind.ROOT: EffectTraits(status="root"),
    EffectKind.SILENCE: EffectTraits(status="silence"),
    EffectKind.BUFF: EffectTraits((_T.CHANGES_STAT,), "buff"),
    EffectKind.PUSH: EffectTraits((_T.DISPLACES, _T.STOPS_RECALL)),
    EffectKind.REFRESH: EffectTraits((_T.REFRESHES,)),
    EffectKind.STATUS: EffectTraits(),
    EffectKind.REMOVE: EffectTraits(),
    EffectKind.TELEPORT: EffectTraits((_T.DISPLACES, _T.STOPS_RECALL)),
    EffectKind.CAST: EffectTraits(),
    EffectKind.ATTACK: EffectTraits(),
    EffectKind.SUMMON: EffectTraits(),
    EffectKind.GOLD: EffectTraits(),
    EffectKind.EXPERIENCE: EffectTraits(),
    EffectKind.ADJUST: EffectTraits(),
    EffectKind.CONVERT: EffectTraits(),
}

COMMANDS = {
    CommandKind.MOVE: _command(_C.STANDING, _C.WALKS, _C.NEEDS_PLACE),
    CommandKind.STEER: _command(_C.STANDING, _C.WALKS, _C.NEEDS_PLACE),
    CommandKind.ATTACK: _command(_C.STANDING, _C.ATTACKS, _C.NEEDS_TARGET),
    CommandKind.ATTACK_NEAREST: _command(_C.STANDING, _C.ATTACKS),
    CommandKind.CAST: _command(_C.NEEDS_NAME),
    CommandKind.STOP: _command(_C.STANDING),
    CommandKind.RECALL: _command(_C.STANDING, stopped_by=(_T.STOPS_RECALL,)),
    CommandKind.BUY: _command(_C.TRADES, _C.WORKS_WHEN_DEAD, _C.NEEDS_NAME),
    CommandKind.SELL: _command(_C.TRADES, _C.WORKS_WHEN_DEAD, _C.NEEDS_NAME),
    CommandKind.LEARN: _command(_C.WORKS_WHEN_DEAD, _C.NEEDS_NAME),
    CommandKind.PING: _command(_C.WORKS_WHEN_DEAD, _C.NEEDS_NAME),
    CommandKind.CUSTOM: _command(_C.WORKS_WHEN_DEAD),
}
