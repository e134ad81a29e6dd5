"""A unit in play, with the records that it points to and that point back to it."""

# mypyc: compile

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.arena.hero import HeroAbility, HeroCommand, Pool
from gankai.arena.rare_stats import RareStats
from gankai.game.kits.specs import SkillSpec, StatusSpec
from gankai.game.observation import HeroState, Player, Status, Unit
from gankai.game.sheets import UnitSheet
from gankai.game.terms import BOT, FOREVER, INSTANT, Activity, DamageType, Kind, Team, Trigger
from gankai.game.trait_table import TraitRow

BLUE: Final = 1
RED: Final = 2
NEUTRAL: Final = 4
"""The sides are bits, so that one number says who sees a unit. The spectator is `NEUTRAL`."""
EVERYONE: Final = 7


def side_of(team: Team) -> i64:
    """The team's bit: `BLUE`, `RED` or `NEUTRAL`."""
    if team is Team.BLUE:
        return BLUE
    return RED if team is Team.RED else NEUTRAL


def handedness(side: i64) -> float:
    """Multiplies an angle, so that red turns as blue's mirror image does."""
    return -1.0 if side == RED else 1.0


@final
class Modifier:
    """An effect that lasts on a unit, such as a stun, a shield or a buff."""

    def __init__(
        self,
        traits: TraitRow,
        source: Actor,
        name: str,
        effect_index: int,
        size: float,
        until: float,
    ) -> None:
        self.traits = traits
        self.source = source
        self.name = name
        self.effect_index = effect_index
        """Which of the ability's effects it is."""
        self.size = size
        """Of one stack. For damage and healing it is per second; for a shield, what is left."""
        self.until = until
        self.ends_at = until
        """Sooner than `until` if a zone holds it, and must renew it in every tick."""
        self.stacks = 1
        self.stat = 0
        """For a buff, the index in `Stat` of what it changes, or -1 for its `resource`."""
        self.resource = ""
        self.damage_type = DamageType.TRUE
        self.drain = 0.0
        self.absorbs: DamageType | None = None
        self.lethal = True
        self.permanent = False
        self.dispellable = True
        self.cast: ActiveCast | None = None
        """The one that last applied it. None in a position that was loaded."""
        self.parent: Modifier | None = None
        """The status whose effect it is."""
        self.status: CarriedStatus | None = None
        self.ended = False
        self.view: Status | None = None


@final
class CarriedStatus:
    """What a status with effects or skills of its own keeps, beside its modifier."""

    def __init__(self, spec: StatusSpec, carrier: Actor, now: float) -> None:
        self.spec = spec
        self.passives: list[HeroAbility] = []
        self.since = now
        self.x = carrier.x
        """Where its carrier stood then."""
        self.y = carrier.y
        self.damage_before = carrier.damage_taken


@final
class Actor:
    """A unit in play: a hero, a minion, a monster or a structure. Times are in seconds."""

    def __init__(
        self, id: int, kind: Kind, team: Team, tie_break: i64, name: str, sheet: UnitSheet
    ) -> None:
        # What every pass over the units reads comes first, so that it shares two lines of cache.
        self.alive = False
        self.stepping = False
        self.dirty = True
        """Whether anything that an observation shows has changed since `view` was made."""
        self.view: Unit | None = None
        self.side: i64 = side_of(team)
        self.seen_by: i64 = self.side | NEUTRAL
        """The sides that see it. For the dead, those that saw it die, for that tick."""
        self.hero: ArenaHero | None = None
        self.target: Actor | None = None
        self.think_phase: i64 = 0
        """On which tick of the arena's cycle it looks for targets."""
        self.x = 0.0
        self.y = 0.0
        self.vx = 0.0
        self.vy = 0.0
        self.radius = float(sheet.radius)
        self.sight = float(sheet.sight)

        self.id = id
        self.kind = kind
        self.team = team
        self.tie_break: i64 = tie_break
        """Unlike `id`, it is the same for a unit and for its mirror image."""
        self.name = name
        self.sheet = sheet
        self.is_structure = kind is Kind.TOWER or kind is Kind.CORE
        self.teleports: i64 = 0
        """Counts its spawns and recalls: what was fired at it before one does not follow it."""

        self.cell: GridCell | None = None
        self.next_x = 0.0
        self.next_y = 0.0
        self.goal_x = math.nan
        self.goal_y = math.nan
        self.corner_x = 0.0
        self.corner_y = 0.0
        self.corners: list[tuple[float, float]] = []
        """Those after the one it is walking to, last first."""

        self.base: list[float] = []
        """Its stats before modifiers, in the order of `Stat`."""
        self.hp = 0.0
        self.max_hp = 0.0
        self.health_regen = 0.0
        self.shield = 0.0
        self.physical_resist = 0.0
        self.magic_resist = 0.0
        self.armour = self.warding = 0.0
        """Its armour and its magic resistance, in multiples of what halves damage."""
        self.protection = 0.0
        self.gated = False
        """For a structure: whether it is invulnerable until those in front of it fall."""
        self.invulnerable = False
        self.untargetable = False
        """Whether no attack can name it, as none can an invulnerable unit."""
        self.move_speed = 0.0
        self.attack_damage = 0.0
        self.attack_speed = 0.0
        self.attack_range = 0.0
        self.ability_power = 0.0
        self.crit_chance = 0.0
        self.life_steal = 0.0
        self.windup = 0.0
        self.full_windup = float(sheet.windup)
        self.projectile_speed = float(sheet.projectile_speed)

        self.stats: list[float] = self.base
        """The same after modifiers."""
        self.rare: RareStats | None = None
        """None while they are all 0, as for most units."""

        self.owner: Actor | None = None
        """The unit that summoned it."""
        self.is_illusion = False
        """Whether it was summoned as a copy of another unit."""
        self.takes_commands = False
        """From its owner."""
        self.passives: list[HeroAbility] = []
        self.triggers: list[Trigger] = []
        """Those that its passives and its statuses wait for."""
        self.hurt_at = -FOREVER
        self.damage_taken = 0.0
        """In the whole match."""
        self.heading_x = 0.0
        """The way that it last walked."""
        self.heading_y = 0.0

        self.modifiers: list[Modifier] = []
        self.statuses: tuple[Status, ...] = ()
        self.traits: i64 = 0
        """Of all its statuses. `invulnerable` and the next three repeat those read every tick."""
        self.stunned = False
        self.rooted = False
        self.disarmed = False

        self.in_windup = False
        self.strikes_at = 0.0
        self.ready_at = 0.0
        self.crit_meter = 0.0
        self.miss_meter = 0.0
        self.ramp = 1.0
        """Multiplies its next attack."""
        self.aggro_until = 0.0
        """Until then it stays on a hero who attacked one of its own."""

        self.incoming = 0.0
        """The damage on its way to it in this round of hits."""
        self.fraction_taken = 1.0
        """The fraction of `incoming` that it had the health to take."""
        self.push_x = 0.0
        self.push_y = 0.0

        self.brush: i64 = -1
        self.no_brush_x = 0.0
        self.no_brush_y = 0.0
        self.no_brush_radius = 0.0
        """Of a disc with no brush in it. Until it leaves that, it need not ask the map."""
        self.revealed_until = 0.0
        self.blue_spotter: Actor | None = None
        self.red_spotter: Actor | None = None

    def squared_distance(self, x: float, y: float) -> float:
        """From its centre to the point, squared."""
        dx = self.x - x
        dy = self.y - y
        return dx * dx + dy * dy

    def within(self, x: float, y: float, reach: float) -> bool:
        """Whether its edge is within `reach` of the point."""
        dx = self.x - x
        dy = self.y - y
        limit = reach + self.radius
        return dx * dx + dy * dy <= limit * limit

    def is_visible_to(self, side: i64) -> bool:
        """Whether it is alive and that side sees it."""
        return self.alive and self.seen_by & side != 0

    def can_attack(self, other: Actor) -> bool:
        """Whether `other` is a visible enemy that can be damaged, at any distance."""
        return other.side != self.side and other.is_visible_to(self.side) and not other.untargetable

    def heading(self) -> tuple[float, float]:
        """The way that it faces, of any length but 0."""
        target = self.target
        if self.vx != 0.0 or self.vy != 0.0:
            return self.vx, self.vy
        if target is not None and target.squared_distance(self.x, self.y) > 1.0:
            return target.x - self.x, target.y - self.y
        if self.heading_x != 0.0 or self.heading_y != 0.0:
            return self.heading_x, self.heading_y
        return (1.0, 1.0) if self.side == BLUE else (-1.0, -1.0)

    def stacks_of(self, status: str) -> int:
        """Its stacks of the status with that id."""
        stacks = 0
        for modifier in self.modifiers:
            if modifier.traits.status == status:
                stacks += modifier.stacks
        return stacks

    def set_target(self, target: Actor | None) -> None:
        """Changes its target. That cancels a wind-up, but costs no cooldown."""
        if target is not self.target:
            self.target = target
            self.in_windup = False
            self.ramp = 1.0
            self.dirty = True

    def cancel_windup(self) -> None:
        """Abandons the attack that it is winding up, at no cost in cooldown."""
        if self.in_windup:
            self.in_windup = False
            self.dirty = True

    def forget_route(self) -> None:
        """Drops its cached path, so that its next walk finds a new one."""
        self.goal_x = math.nan
        if self.corners:
            self.corners = []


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
        self.carrier = caster
        """Where it goes off from: the unit that has the passive, or that a cast was sent to."""
        self.ability = ability
        """The one that was cast or triggered. `spec` is that, or one which it cast in turn."""
        self.spec: SkillSpec = ability.sheet
        self.target = target
        self.target_teleports = 0 if target is None else target.teleports
        self.x = x
        """The point aimed at."""
        self.y = y
        self.centre_x = x
        """That of its area, or the start of its line, as it hits."""
        self.centre_y = y
        self.ahead_x = 0.0
        """The direction aimed in, of length 1."""
        self.ahead_y = 0.0
        self.at = at
        """When it goes off."""
        self.interrupted = False
        self.depth: i64 = 0
        """How many skills set each other off to cause it."""
        self.until = at
        """When it ends, if it lasts."""
        self.since = at
        self.start_x = self.last_x = caster.x
        """Where its carrier stood at `since`, and at the last pulse."""
        self.start_y = self.last_y = caster.y
        self.damage_before = caster.damage_taken
        self.trigger_amount = 0.0
        self.trigger_type: DamageType | None = None
        self.is_called_off = False
        """Whether it was interrupted on purpose."""
        self.origin: tuple[float, float] | None = None
        """Where its line starts, if not at its carrier."""
        self.length = ability.sheet.range
        """Of its line."""
        self.by_attack = False
        """Whether a basic attack's damage set it off."""
        self.hits: i64 = 0
        self.targets: i64 = 1
        self.bounces: i64 = 0
        self.factor = 1.0
        """What its falloff has left of its damage and healing."""
        self.struck: list[Actor] | None = None

    def start_from(self, carrier: Actor) -> None:
        """Has it go off from where that unit stands now."""
        self.carrier = carrier
        self.start_x = self.last_x = carrier.x
        self.start_y = self.last_y = carrier.y
        self.damage_before = carrier.damage_taken

    def continue_from(self, status: CarriedStatus) -> None:
        """Has it count its time, its start and the damage since from a status that gave it."""
        self.since, self.damage_before = status.since, status.damage_before
        self.start_x = self.last_x = status.x
        self.start_y = self.last_y = status.y

    def aim_from(self, x: float, y: float) -> None:
        """Sets its direction as from that point to its aim."""
        dx, dy = self.x - x, self.y - y
        if dx * dx + dy * dy <= INSTANT * INSTANT:
            dx, dy = self.carrier.heading()
        length = math.sqrt(dx * dx + dy * dy)
        self.ahead_x, self.ahead_y = dx / length, dy / length

    def has_struck(self, actor: Actor) -> bool:
        """Whether it has hit that unit. It keeps count only where that matters."""
        if self.struck is not None:
            for other in self.struck:
                if other is actor:
                    return True
        return False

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
        self.from_x = cast.carrier.x
        self.from_y = cast.carrier.y
        self.struck: list[Actor] = []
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
        self.own_actives: list[HeroAbility] = []
        """Those of its sheet and its items."""
        self.actives: list[HeroAbility] = []
        """What it can cast now: those, with what its statuses give or replace."""
        self.has_charges = False
        self.pools: list[Pool] = []

        self.command = HeroCommand.IDLE
        self.command_x = 0.0
        self.command_y = 0.0
        self.approach: ActiveCast | None = None
        self.recall_at = 0.0
        self.cast: ActiveCast | None = None
        self.channel: ActiveCast | None = None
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

    def break_channel(self) -> None:
        """Cuts its channel short, if it has one."""
        cast = self.channel
        if cast is not None:
            cast.interrupted = True
            self.channel = None
            self.dirty = True

    def pool(self, id: str) -> Pool | None:
        """Its resource with this id, if it has one."""
        for pool in self.pools:
            if pool.id == id:
                return pool
        return None

    def active(self, id: str) -> HeroAbility | None:
        """Its castable ability with this id, if it has one."""
        for ability in self.actives:
            if ability.id == id:
                return ability
        return None

    def is_busy(self) -> bool:
        """Whether it is casting, channelling or dashing."""
        return self.cast is not None or self.dash is not None or self.channel is not None


@final
class GridCell:
    """One side's units in one square. The outermost squares reach for ever."""

    def __init__(
        self, row: GridRow, column: i64, left: float, right: float, bottom: float, top: float
    ) -> None:
        self.row = row
        self.bit: i64 = 1 << column
        self.left = left
        self.right = right
        self.bottom = bottom
        self.top = top
        self.actors: list[Actor] = []


@final
class GridRow:
    """One row of a layer's cells."""

    def __init__(self) -> None:
        self.cells: list[GridCell] = []
        self.occupied: i64 = 0
        """A bit for each cell with anyone in it: most searches find nobody, and end here."""
