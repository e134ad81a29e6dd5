"""The table of traits with a game's own rows, as bit masks that are quick to test every tick."""

# mypyc: compile

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from gankai.game.description import Description
from gankai.game.effects import Effect
from gankai.game.kit_terms import Trait
from gankai.game.observation import Status, Unit
from gankai.game.terms import FOREVER, CommandKind, EffectKind, StatusKind
from gankai.game.traits import (
    COMMANDS,
    EFFECTS,
    STATUSES,
    CommandSheet,
    CommandTrait,
    StatusSheet,
)

_BITS: Final[dict[Enum, int]] = {trait: 1 << at for at, trait in enumerate([*Trait, *CommandTrait])}
_STATUS_KINDS: Final = {kind.value: kind for kind in StatusKind}


def mask_of(traits: Iterable[Enum]) -> i64:
    """The bit mask that holds these traits."""
    mask: i64 = 0
    for trait in traits:
        mask |= _BITS[trait]
    return mask


STOPS_WALKING: Final = mask_of([Trait.STOPS_WALKING])
STOPS_ATTACKING: Final = mask_of([Trait.STOPS_ATTACKING])
STOPS_CASTING: Final = mask_of([Trait.STOPS_CASTING])
STOPS_ITEMS: Final = mask_of([Trait.STOPS_ITEMS])
STOPS_RECALL: Final = mask_of([Trait.STOPS_RECALL])
BLOCKS_DAMAGE: Final = mask_of([Trait.BLOCKS_DAMAGE])
ENDS_ON_DAMAGE: Final = mask_of([Trait.ENDS_ON_DAMAGE])
HARMFUL: Final = mask_of([Trait.HARMFUL])
DAMAGES: Final = mask_of([Trait.DAMAGES])
HEALS: Final = mask_of([Trait.HEALS])
RESTORES_MANA: Final = mask_of([Trait.RESTORES_MANA])
SLOWS: Final = mask_of([Trait.SLOWS])
CHANGES_STAT: Final = mask_of([Trait.CHANGES_STAT])
SHIELDS: Final = mask_of([Trait.SHIELDS])
DISPLACES: Final = mask_of([Trait.DISPLACES])
REFRESHES: Final = mask_of([Trait.REFRESHES])
ATTACKS_SOURCE: Final = mask_of([Trait.ATTACKS_SOURCE])
FLEES_SOURCE: Final = mask_of([Trait.FLEES_SOURCE])
FOLLOWS_SOURCE: Final = mask_of([Trait.FOLLOWS_SOURCE])
STOPS_DASHING: Final = mask_of([Trait.STOPS_DASHING])
STOPS_PASSIVES: Final = mask_of([Trait.STOPS_PASSIVES])
UNTARGETABLE: Final = mask_of([Trait.UNTARGETABLE])
BLOCKS_SKILLS: Final = mask_of([Trait.BLOCKS_SKILLS])
BLOCKS_TARGETED: Final = mask_of([Trait.BLOCKS_TARGETED])
BLOCKS_CONTROL: Final = mask_of([Trait.BLOCKS_CONTROL])
CANNOT_DIE: Final = mask_of([Trait.CANNOT_DIE])
INVISIBLE: Final = mask_of([Trait.INVISIBLE])
REVEALED: Final = mask_of([Trait.REVEALED])
TRUE_SIGHT: Final = mask_of([Trait.TRUE_SIGHT])
CROSSES_WALLS: Final = mask_of([Trait.CROSSES_WALLS])
IGNORES_TENACITY: Final = mask_of([Trait.IGNORES_TENACITY])
ENDS_ON_ATTACK: Final = mask_of([Trait.ENDS_ON_ATTACK])
ENDS_ON_CAST: Final = mask_of([Trait.ENDS_ON_CAST])
ENDS_ON_MOVE: Final = mask_of([Trait.ENDS_ON_MOVE])
ENDS_ON_USE: Final = mask_of([Trait.ENDS_ON_USE])

STANDING: Final = mask_of([CommandTrait.STANDING])
WALKS: Final = mask_of([CommandTrait.WALKS])
ATTACKS: Final = mask_of([CommandTrait.ATTACKS])
TRADES: Final = mask_of([CommandTrait.TRADES])
WORKS_WHEN_DEAD: Final = mask_of([CommandTrait.WORKS_WHEN_DEAD])
NEEDS_TARGET: Final = mask_of([CommandTrait.NEEDS_TARGET])
NEEDS_PLACE: Final = mask_of([CommandTrait.NEEDS_PLACE])
NEEDS_NAME: Final = mask_of([CommandTrait.NEEDS_NAME])

CROWD_CONTROL: Final = STOPS_WALKING | STOPS_ATTACKING | STOPS_CASTING | STOPS_ITEMS
FORCED: Final = ATTACKS_SOURCE | FLEES_SOURCE | FOLLOWS_SOURCE
HINDERS: Final = CROWD_CONTROL | FORCED | SLOWS
"""What tenacity shortens, and what `BLOCKS_CONTROL` keeps off."""
PER_SECOND: Final = DAMAGES | HEALS | RESTORES_MANA
HAS_AMOUNT: Final = PER_SECOND | SLOWS | CHANGES_STAT
EFFECTS_ONLY: Final = SHIELDS | DISPLACES | REFRESHES
_STUNS: Final = STOPS_WALKING | STOPS_ATTACKING | STOPS_CASTING


def stuns(mask: i64) -> bool:
    """Whether a unit with these traits can neither walk, attack nor cast as it chooses."""
    return mask & _STUNS == _STUNS or mask & FORCED != 0


def is_from_item(game: Description, hero: str, ability: str) -> bool:
    """Whether a hero with this sheet has the ability from an item, and not as its own."""
    sheet = game.heroes.get(hero)
    if sheet is not None and ability in sheet.skills:
        return False
    return any(ability in item.skills for item in game.items.values())


def cast_blockers(from_item: bool, dashes: bool) -> i64:
    """The traits of which any one forbids casting such an ability."""
    blockers: i64 = STOPS_ITEMS if from_item else STOPS_CASTING
    return blockers | STOPS_WALKING | STOPS_DASHING if dashes else blockers


@final
class TraitRow:
    """The traits of a status or of an effect, and the id and kind of the status that shows it."""

    def __init__(self, status: str, mask: i64) -> None:
        self.status: Final = status
        self.kind: Final[StatusKind] = _STATUS_KINDS.get(status, StatusKind.OTHER)
        self.mask: Final = mask

    def has(self, traits: i64) -> bool:
        """Whether it has any of these traits."""
        return self.mask & traits != 0


@final
class CommandRow:
    """The traits of a kind of command, and those of a status that forbid it."""

    def __init__(self, kind: CommandKind, sheet: CommandSheet) -> None:
        self.kind: Final = kind
        self.mask: Final = mask_of(sheet.traits)
        self.stopped_by: Final = mask_of(sheet.stopped_by)

    def has(self, traits: i64) -> bool:
        """Whether it has any of these traits."""
        return self.mask & traits != 0


@final
class _EffectRows:
    def __init__(self, kind: EffectKind, statuses: dict[str, TraitRow]) -> None:
        status = EFFECTS[kind].status
        own = mask_of(EFFECTS[kind].traits)
        self.kind: Final = kind
        self.instant: Final = TraitRow(status, own)
        self.lasting: Final = TraitRow(status, own | statuses[status].mask if status else own)


@final
class TraitTable:
    """The built-in rows, and a game's own, which replace any of the same id."""

    def __init__(
        self, statuses: Mapping[str, StatusSheet], commands: Mapping[str, CommandSheet]
    ) -> None:
        rows = {id: TraitRow(id, mask_of(it.traits)) for id, it in {**STATUSES, **statuses}.items()}
        self.statuses: Final = rows
        self._named: Final = {id: row for id, row in rows.items() if id not in _STATUS_KINDS}
        self._other: Final = rows[StatusKind.OTHER.value]
        self._custom: Final = {
            id: CommandRow(CommandKind.CUSTOM, it) for id, it in commands.items()
        }
        # Lists, since hashing an enum's member runs Python code and comparing it does not.
        self._kinds: Final = [rows[id] for id in _STATUS_KINDS]
        self._effects: Final = [_EffectRows(kind, rows) for kind in EffectKind]
        self._commands: Final = [CommandRow(kind, COMMANDS[kind]) for kind in CommandKind]

    def status(self, status: Status) -> TraitRow:
        """The row of an observed status."""
        kind = status.kind
        if kind is not StatusKind.OTHER:
            for row in self._kinds:
                if row.kind is kind:
                    return row
        return self._named.get(status.name, self._other)

    def effect(self, effect: Effect) -> TraitRow:
        """The row of an ability's effect, with the traits of its status if it lasts."""
        return self.effect_of(effect.kind, effect.status, any(effect.duration))

    def effect_of(self, kind: EffectKind, status: str, lasts: bool) -> TraitRow:
        """The row of a kind of effect. Only the kind `status` reads the id `status`."""
        if kind is not EffectKind.STATUS:
            for rows in self._effects:
                if rows.kind is kind:
                    return rows.lasting if lasts else rows.instant
        return self.statuses.get(status, self._other)

    def command(self, kind: CommandKind, name: str = "") -> CommandRow:
        """The row of a kind of command, or of the game's own command `name`."""
        if kind is CommandKind.CUSTOM and name in self._custom:
            return self._custom[name]
        for row in self._commands:
            if row.kind is kind:
                return row
        raise LookupError(kind)

    def active(self, unit: Unit, time: float = -FOREVER) -> i64:
        """The traits of all the unit's statuses that end after `time`."""
        mask: i64 = 0
        for status in unit.statuses:
            if status.until > time:
                mask |= self.status(status).mask
        return mask

    def until(self, unit: Unit, traits: i64) -> float:
        """When the unit's last status with any of these traits ends, or minus infinity."""
        end = -FOREVER
        for status in unit.statuses:
            if status.until > end and self.status(status).has(traits):
                end = status.until
        return end


def traits_of(game: Description) -> TraitTable:
    """The game's table. Keep the result."""
    return TraitTable(game.statuses, game.commands)
