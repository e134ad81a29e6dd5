"""A unit in a forecast in turns, and what a hero is told to do there."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.turns.skills import TurnSkill, fits_a_turn
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, INSTANT, Kind, known
from gankai.game.trait_table import DAMAGES, SLOWS, STOPS_ATTACKING

NONE: Final[i64] = -1
"""In place of the index of a unit or of a skill."""

_USUAL_SIGHT: Final = 700.0
"""How far off a minion whose sheet gives no sight notices an enemy."""

_ENDLESS_MANA: Final = 1e9
"""Finite, so that what is spent of it can be told."""

_UNKNOWN_SHIELD: Final = 2.0
"""The turns for which a shield that is already up is taken to last."""


@final
class TurnAction:
    """One command: a cast if it has a skill, or else an attack on its target, or else a walk."""

    def __init__(self, skill: i64, target: i64, x: float, y: float) -> None:
        self.skill = skill
        self.target = target
        self.x = x
        self.y = y

    def set(self, skill: i64, target: i64, x: float, y: float) -> None:
        """Makes it another command. A search plays too many turns to make one for each."""
        self.skill, self.target, self.x, self.y = skill, target, x, y


@final
class TurnPlan:
    """What a hero does, turn after turn: it runs, or hunts a victim, or else plays its lane."""

    def __init__(self, victim: i64, runs: bool) -> None:
        self.victim: Final = victim
        self.runs: Final = runs


STEADY: Final = TurnPlan(NONE, False)
RUN: Final = TurnPlan(NONE, True)


@final
class TurnUnit(Vec2):
    """A hero, a minion or a structure. Times are in turns from the forecast's start.

    Its position, and the attributes that `restart` sets, change as a forecast runs.
    """

    def __init__(self, info: UnitInfo, index: i64, now: float, tick: float) -> None:
        self.x = info.x
        self.y = info.y
        self.info: Final = info
        self.index: Final = index
        self.ours: Final = info.ours
        self.side: Final = 1.0 if info.ours else -1.0
        self.is_hero: Final = info.kind is Kind.HERO
        self.is_structure: Final = info.kind is Kind.TOWER or info.kind is Kind.CORE
        self.is_minion: Final = not self.is_hero and not self.is_structure
        self.radius: Final = info.radius
        self.range: Final = info.range
        self.sight: Final[float] = (
            info.range
            if self.is_structure
            else max(info.range, info.type.sheet.sight or _USUAL_SIGHT)
        )
        self.max_hp: Final = max(info.max_hp, 1e-6)
        self.taken: Final = 0.0 if info.invulnerable else info.physical_taken
        attacks = info.attack_speed * tick
        self.blow = info.damage * max(1.0, attacks)
        """The damage of one turn's attacks, before armour."""
        self.period: Final = max(1.0, 1 / attacks) if attacks > 0 else FOREVER
        self.regen = info.type.regen * tick
        self.mana_regen: float = info.type.sheet.stats.mana_regen * tick
        self.skills: Final[list[TurnSkill]] = []
        self.plan = STEADY
        self.opening: TurnAction | None = None
        """What it does in the first turn, in place of following its plan."""
        self.order: TurnAction | None = None
        """The command that its bot has really given, once it has."""
        self.action: Final = TurnAction(NONE, NONE, info.x, info.y)
        """What it does in the turn that is being played."""
        self.first_target: i64 = NONE
        self.first_hp = info.hp
        self._first_mana = self.max_mana = 0.0
        self._first_strike: Final = (info.strikes_at - now) / tick if attacks > 0 else FOREVER
        self._first_stun = self._first_slow = self._first_slow_ends = 0.0
        self._first_poison = self._first_poison_ends = 0.0
        self.stride = info.speed * tick
        """How far it walks in a turn when it is not slowed."""

        self.hp = self.shield = self.mana = self.slow = self.poison = 0.0
        self.strikes_at = self.stun_ends = self.slow_ends = 0.0
        self.shield_ends = self.poison_ends = 0.0
        self.target: i64 = NONE
        self.killer: i64 = NONE
        self.pursued: i64 = NONE
        """Whom it walks towards in this turn, to get within `pursuit_range`."""
        self.pursuit_range = 0.0
        self.provokes = False
        """Whether it has attacked a hero in this turn."""
        if info.unit.statuses:
            self._read_statuses(now, tick)

    def arm(self, hero: HeroInfo, model: DamageModel, tick: float) -> None:
        """Gives a hero its mana, items and critical hits, and the abilities that fit a turn."""
        self._first_mana = min(hero.mana, _ENDLESS_MANA)
        self.max_mana = max(hero.max_mana, self._first_mana)
        for id in hero.items:
            item = hero.type.items.get(id)
            if item is not None:
                self.regen += item.stats.health_regen * tick
                self.mana_regen += item.stats.mana_regen * tick
        self.blow = model.attack_damage(hero) * max(1.0, hero.attack_speed * tick)
        for slot in hero.slots:
            if not slot.ability.passive and fits_a_turn(slot.ability, tick):
                self.skills.append(TurnSkill(hero, slot, model, tick))

    def restart(self) -> None:
        """Puts it back as it was seen."""
        info = self.info
        self.x, self.y = info.x, info.y
        self.hp, self.mana = self.first_hp, self._first_mana
        self.shield, self.shield_ends = info.shield, _UNKNOWN_SHIELD
        self.strikes_at, self.stun_ends = self._first_strike, self._first_stun
        self.slow, self.slow_ends = self._first_slow, self._first_slow_ends
        self.poison, self.poison_ends = self._first_poison, self._first_poison_ends
        self.target, self.killer = self.first_target, NONE
        for skill in self.skills:
            skill.ready_at = skill.first_ready

    def mana_spent(self) -> float:
        """Since the forecast's start, less what has come back."""
        return self._first_mana - self.mana

    def reaches(self, other: "TurnUnit", reach: float) -> bool:
        """Whether the edge of `other` is within `reach`."""
        dx, dy, far = other.x - self.x, other.y - self.y, reach + other.radius + INSTANT
        return dx * dx + dy * dy <= far * far

    def can_act(self, turn: float) -> bool:
        """Whether it is alive, and not stunned in that turn."""
        return self.hp > 0 and self.stun_ends <= turn + INSTANT

    def can_cast(self, skill: TurnSkill, turn: float) -> bool:
        """Whether that skill of its own is ready and affordable."""
        return skill.ready_at <= turn + INSTANT and skill.cost <= self.mana

    def hurt(self, damage: float, source: i64) -> None:
        """Takes damage, on its shield first."""
        if self.hp > 0:
            absorbed = min(self.shield, damage)
            self.shield -= absorbed
            self.hp -= damage - absorbed
            if self.hp <= 0:
                self.hp, self.killer = 0.0, source

    def walk(self, x: float, y: float, stop_short: float, turn: float) -> None:
        """Takes one turn's stride towards a point."""
        dx, dy = x - self.x, y - self.y
        gap = math.sqrt(dx * dx + dy * dy)
        if gap > stop_short and self.can_act(turn):
            stride = self.stride * (1 - self.slow if self.slow_ends > turn + INSTANT else 1.0)
            share = min(stride, gap - stop_short) / gap
            self.x += dx * share
            self.y += dy * share

    def _read_statuses(self, now: float, tick: float) -> None:
        info = self.info
        traits = info.type.traits
        self._first_stun = max(0.0, traits.until(info.unit, STOPS_ATTACKING) - now) / tick
        slowed = max(0.0, traits.until(info.unit, SLOWS) - now) / tick
        rooted = max(0.0, info.immobile_until() - now) / tick
        if slowed > 0 or rooted > 0:
            self.stride = info.pace() * tick
            self._first_slow = 1.0 if rooted > 0 else 1 - info.speed / info.pace()
            self._first_slow_ends = rooted if rooted > 0 else slowed
        for status in info.unit.statuses:
            if status.until > now and known(status.amount) and traits.status(status).has(DAMAGES):
                self._first_poison += status.amount * tick
                self._first_poison_ends = max(self._first_poison_ends, (status.until - now) / tick)
