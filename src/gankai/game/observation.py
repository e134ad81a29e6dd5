"""What one team knows at one moment.

Every record is read-only, so a game may hand the same one out again while it has not changed.
Times are moments on the game's clock, in seconds, so a record does not age. Any number but the
required ones may be `UNKNOWN`.

The records cannot refer to themselves, and are marked so to keep the garbage collector off them.
"""

# mypyc: compile

from collections.abc import Iterable
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.command import Rejection
from gankai.game.event import Event
from gankai.game.sequences import as_list, as_tuple
from gankai.game.terms import (
    BOT,
    FOREVER,
    NOBODY,
    UNKNOWN,
    UNKNOWN_ID,
    Activity,
    Kind,
    StatusKind,
    Team,
)


@final
@mypyc_attr(acyclic=True)
class Status:
    """A timed state of a unit."""

    def __init__(
        self, kind: StatusKind, until: float = FOREVER, amount: float = UNKNOWN, name: str = ""
    ) -> None:
        self.kind: Final = kind
        self.until: Final = until
        self.amount: Final = amount
        """A slow's fraction, damage or healing per second, or a buff's size."""
        self.name: Final = name
        """The id of the ability that caused it."""


@final
@mypyc_attr(acyclic=True)
class Ability:
    """One of a hero's abilities now. `cost`, `range` and `damage` override its sheet."""

    def __init__(
        self,
        id: str,
        rank: int = 1,
        ready_at: float = UNKNOWN,
        *,
        castable: bool = True,
        cost: float = UNKNOWN,
        range: float = UNKNOWN,
        damage: float = UNKNOWN,
    ) -> None:
        self.id: Final = id
        self.rank: Final = rank
        """0 until it is learned."""
        self.ready_at: Final = ready_at
        self.castable: Final = castable
        """False forbids it for a reason of the game's own, beyond rank, cooldown and mana."""
        self.cost: Final = cost
        self.range: Final = range
        self.damage: Final = damage


@final
@mypyc_attr(acyclic=True)
class HeroState:
    """What only a hero has. A game shows less of it for an enemy."""

    def __init__(
        self,
        *,
        level: int = 0,
        experience: float = UNKNOWN,
        mana: float = UNKNOWN,
        max_mana: float = UNKNOWN,
        ability_power: float = UNKNOWN,
        crit_chance: float = UNKNOWN,
        gold: float = UNKNOWN,
        skill_points: int = 0,
        items: Iterable[str] = (),
        abilities: Iterable[Ability] | None = None,
        activity: Activity = Activity.UNKNOWN,
    ) -> None:
        self.level: Final = level
        """0 where the game has no levels or hides them."""
        self.experience: Final = experience
        """The fraction of the way to the next level."""
        self.mana: Final = mana
        self.max_mana: Final = max_mana
        self.ability_power: Final = ability_power
        self.crit_chance: Final = crit_chance
        self.gold: Final = gold
        self.skill_points: Final = skill_points
        self.items: Final[tuple[str, ...]] = as_tuple(items, "items")
        self.abilities: Final[tuple[Ability, ...] | None] = (
            None if abilities is None else as_tuple(abilities, "abilities")
        )
        """Those that can be cast. None where the game does not show ranks and cooldowns."""
        self.activity: Final = activity


@final
@mypyc_attr(acyclic=True)
class Unit:
    """Anything with a place and health. Only the first six fields are required."""

    def __init__(
        self,
        id: int,
        kind: Kind,
        team: Team,
        x: float,
        y: float,
        hp: float,
        *,
        name: str = "",
        max_hp: float = UNKNOWN,
        shield: float = UNKNOWN,
        radius: float = UNKNOWN,
        vx: float = UNKNOWN,
        vy: float = UNKNOWN,
        move_speed: float = UNKNOWN,
        attack_damage: float = UNKNOWN,
        attack_range: float = UNKNOWN,
        attack_speed: float = UNKNOWN,
        physical_resist: float = UNKNOWN,
        magic_resist: float = UNKNOWN,
        target: int = UNKNOWN_ID,
        strikes_at: float = UNKNOWN,
        owner: int = NOBODY,
        statuses: Iterable[Status] = (),
        tags: Iterable[str] = (),
        hero: HeroState | None = None,
    ) -> None:
        self.id: Final = id
        self.kind: Final = kind
        self.team: Final = team
        self.x: Final = x
        self.y: Final = y
        self.hp: Final = hp
        """0 for a dead hero, which its own team may still be shown."""
        self.name: Final = name
        """The id of its sheet in the description's `heroes` or `units`."""
        self.max_hp: Final = max_hp
        self.shield: Final = shield
        self.radius: Final = radius
        self.vx: Final = vx
        self.vy: Final = vy
        self.move_speed: Final = move_speed
        """With slows and buffs counted, as they are in every number here."""
        self.attack_damage: Final = attack_damage
        self.attack_range: Final = attack_range
        self.attack_speed: Final = attack_speed
        self.physical_resist: Final = physical_resist
        """The fraction of such damage that it resists, whatever the game's armour formula."""
        self.magic_resist: Final = magic_resist
        self.target: Final = target
        """Whom it is attacking."""
        self.strikes_at: Final = strikes_at
        """The earliest that its next attack can strike or be launched: the end of the wind-up
        under way, or else the end of its attack's cooldown plus a wind-up. May be in the past."""
        self.owner: Final = owner
        self.statuses: Final[tuple[Status, ...]] = as_tuple(statuses, "statuses")
        self.tags: Final[tuple[str, ...]] = as_tuple(tags, "tags")
        """The game's own words, for trees to test."""
        self.hero: Final = hero


@final
@mypyc_attr(acyclic=True)
class Shot:
    """An attack or a skill on its way, or an area marked on the ground.

    It was at (`x`, `y`) at `started_at`, and reaches its `target`, or else (`to_x`, `to_y`), at
    `lands_at`. For an area the two places are the same.
    """

    def __init__(
        self,
        team: Team,
        x: float,
        y: float,
        to_x: float,
        to_y: float,
        started_at: float,
        lands_at: float,
        *,
        source: int = UNKNOWN_ID,
        target: int = NOBODY,
        ability: str = "",
        radius: float = 0.0,
        damage: float = UNKNOWN,
    ) -> None:
        self.team: Final = team
        self.x: Final = x
        self.y: Final = y
        self.to_x: Final = to_x
        self.to_y: Final = to_y
        self.started_at: Final = started_at
        self.lands_at: Final = lands_at
        self.source: Final = source
        self.target: Final = target
        self.ability: Final = ability
        """Empty for a basic attack."""
        self.radius: Final = radius
        self.damage: Final = damage
        """Before resistance."""


@final
@mypyc_attr(acyclic=True)
class Player:
    """A hero's line on the scoreboard, which fog does not hide."""

    def __init__(
        self,
        hero: int,
        team: Team,
        name: str = "",
        *,
        seat: str = BOT,
        seated_at: float = -FOREVER,
        level: int = 0,
        kills: int = 0,
        deaths: int = 0,
        assists: int = 0,
        last_hits: int = 0,
        gold_earned: float = UNKNOWN,
        respawn_at: float = -FOREVER,
    ) -> None:
        self.hero: Final = hero
        self.team: Final = team
        self.name: Final = name
        """The id of its sheet."""
        self.seat: Final = seat
        """Who controls it now. A hand-over changes this and `seated_at`, and nothing else."""
        self.seated_at: Final = seated_at
        """A command that answers an earlier observation is stale."""
        self.level: Final = level
        self.kills: Final = kills
        self.deaths: Final = deaths
        self.assists: Final = assists
        self.last_hits: Final = last_hits
        self.gold_earned: Final = gold_earned
        self.respawn_at: Final = respawn_at
        """In the future while it is dead."""


@final
@mypyc_attr(acyclic=True)
class Observation:
    """Everything that `team` may know at `time`. `Team.NEUTRAL` is a spectator, who sees all."""

    def __init__(
        self,
        time: float,
        team: Team,
        units: Iterable[Unit],
        *,
        players: Iterable[Player] = (),
        shots: Iterable[Shot] | None = None,
        events: Iterable[Event] | None = None,
        rejections: Iterable[Rejection] | None = None,
    ) -> None:
        self.time: Final = time
        self.team: Final = team
        self.units: Final[list[Unit]] = as_list(units, "units")
        self.players: Final[tuple[Player, ...]] = as_tuple(players, "players")
        """A hero that is not listed is played by the bots, whatever their seat."""
        self.shots: Final[list[Shot]] = [] if shots is None else as_list(shots, "shots")
        self.events: Final[list[Event]] = [] if events is None else as_list(events, "events")
        """Since the last observation, as are `rejections`."""
        self.rejections: Final[list[Rejection]] = (
            [] if rejections is None else as_list(rejections, "rejections")
        )
