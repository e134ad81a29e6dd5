"""What a hero has beyond an actor: abilities, items, gold, a score and a standing command."""

# mypyc: compile

from __future__ import annotations

from enum import Enum
from typing import Final, final

from gankai.arena.abilities import CompiledAbility
from gankai.arena.actor import Actor
from gankai.game.observation import Ability, HeroState, Player, Unit
from gankai.game.sheets import SkillSheet
from gankai.game.terms import BOT, Activity, Hits, Recipient, Targeting, Trigger
from gankai.game.trait_table import TraitTable, cast_blockers

DIAGONAL: Final = 0.7071067811865476


class HeroCommand(Enum):
    """A hero's standing command: what it carries on doing until it is told otherwise."""

    IDLE = "idle"
    MOVE = "move"
    STEER = "steer"
    ATTACK = "attack"
    APPROACH = "approach"
    """Walking into range to cast at a unit."""
    RECALL = "recall"


@final
class HeroAbility:
    """One hero's copy of an ability."""

    def __init__(self, id: str, sheet: SkillSheet, innate: bool, traits: TraitTable) -> None:
        self.id = id
        self.sheet = CompiledAbility(sheet, traits)
        self.innate = innate
        """Whether it is the hero's own, and not an item's or a camp's."""
        self.stopped_by = cast_blockers(not innate, sheet.dash_speed > 0)
        self.passive = sheet.targeting is Targeting.PASSIVE
        self.trigger: Trigger = sheet.trigger
        self.hits_others = any(effect.on is Recipient.HIT for effect in sheet.effects)
        aimed = sheet.targeting is not Targeting.SELF or sheet.radius > 0
        self.hostile = self.hits_others and aimed and sheet.hits is not Hits.ALLIES
        self.takes_points = innate and not self.passive and len(sheet.levels) > 0
        """Any other ability gains its ranks by itself."""
        self.rank = 0 if sheet.levels else 1
        self.ready_at = 0.0
        self.count = 0
        """Triggers since it last went off."""
        self.view: Ability | None = None


@final
class ActiveCast:
    """One use of an ability, from the command until its last hit."""

    def __init__(
        self,
        caster: Actor,
        ability: HeroAbility,
        target: Actor | None,
        x: float,
        y: float,
        at: float,
    ) -> None:
        self.caster = caster
        self.ability = ability
        self.rank = ability.rank
        self.target = target
        self.target_teleports = 0 if target is None else target.teleports
        self.x = x
        """The point aimed at, or for a skillshot the direction."""
        self.y = y
        self.at = at
        """When it goes off."""
        self.interrupted = False

    def live_target(self) -> Actor | None:
        """The target, unless it has died or teleported since the cast began."""
        target = self.target
        if target is not None and target.alive and target.teleports == self.target_teleports:
            return target
        return None


@final
class Dash:
    """A caster in flight to a point, which it reaches at `lands_at`."""

    def __init__(self, cast: ActiveCast, to_x: float, to_y: float, lands_at: float) -> None:
        self.cast = cast
        self.from_x = cast.caster.x
        self.from_y = cast.caster.y
        self.to_x = to_x
        self.to_y = to_y
        self.lands_at = lands_at


@final
class ArenaHero:
    """The state that only a hero has, beside its `actor`."""

    def __init__(self, actor: Actor, gold: float) -> None:
        self.actor = actor
        self.seat: str = BOT
        self.seated_at = 0.0

        self.level = 1
        self.experience = 0.0
        """Towards the next level, as is `progress`, its fraction."""
        self.progress = 0.0
        self.skill_points = 1
        self.mana = 0.0
        self.max_mana = 0.0
        self.mana_regen = 0.0
        self.cooldown_reduction = 0.0
        self.gold = gold
        self.items: tuple[str, ...] = ()
        self.abilities_by_id: dict[str, HeroAbility] = {}
        """Every ability it has ever had, so that selling an item does not reset a cooldown."""
        self.actives: list[HeroAbility] = []
        self.passives: list[HeroAbility] = []

        self.command = HeroCommand.IDLE
        self.command_x = 0.0
        self.command_y = 0.0
        self.approach: ActiveCast | None = None
        self.recall_at = 0.0
        self.cast: ActiveCast | None = None
        self.dash: Dash | None = None
        self.engaged = False
        """Whether it stands in range of its target, as opposed to walking there."""
        self.commands = 0
        """Given in this tick."""
        self.command_set = False
        """Whether its standing command has been set in this tick."""

        self.kills = 0
        self.deaths = 0
        self.assists = 0
        self.last_hits = 0
        self.gold_earned = 0.0
        self.streak = 0
        """Kills since it last died or, below 0, deaths since it last killed."""
        self.respawn_at = 0.0
        self.hurt_by: dict[int, float] = {}
        """When each enemy hero last hurt it. `helped_by` is the same for allies."""
        self.helped_by: dict[int, float] = {}

        self.dirty = True
        """Whether its `HeroState`s are out of date. A change of activity is noticed anyway."""
        self.shown_activity = Activity.UNKNOWN
        self.own_state: HeroState | None = None
        self.public_state: HeroState | None = None
        self.public_view: Unit | None = None
        self.player: Player | None = None

    def set_command(self, command: HeroCommand) -> None:
        """Replaces the standing command with one that is not an attack."""
        self.command = command
        self.approach = None
        self.actor.set_target(None)

    def stop_recall(self) -> None:
        """Cancels its recall, if it is recalling."""
        if self.command is HeroCommand.RECALL:
            self.command = HeroCommand.IDLE

    def interrupt_cast(self) -> None:
        """Cancels the cast under way, with no refund."""
        cast = self.cast
        if cast is not None:
            cast.interrupted = True
            self.cast = None

    def active(self, id: str) -> HeroAbility | None:
        """Its castable ability with this id, if it has one."""
        for ability in self.actives:
            if ability.id == id:
                return ability
        return None

    def is_busy(self) -> bool:
        """Whether it is casting or dashing."""
        return self.cast is not None or self.dash is not None
