"""The units round a skirmish in a turn-based game, and how one turn changes them."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.turns.skills import TurnSkill
from gankai.bots.forecast.turns.units import NONE, TurnUnit
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.lanes import LanePath
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, INSTANT, known

_RADIUS: Final = 2500.0
"""Units this close to the hero who makes a board are on it."""

_MOST_HEROES: Final = 4
_MOST_MINIONS: Final = 12
_MOST_STRUCTURES: Final = 2
"""Of each side, only so many of the nearest count, which bounds the cost."""

_CLOSES_TO: Final = 0.8
"""A unit that walks into range is taken to stop at this share of the range."""

_PULLS_TO: Final = 100.0
"""A pull is taken to stop this far from its caster."""


@final
class TurnBoard:
    """One moment of a skirmish, from which turns are played. The lane is taken as straight."""

    def __init__(
        self, me: HeroInfo, world: WorldState, rules: GameInfo, model: DamageModel, lane: LanePath
    ) -> None:
        self.world: Final = world
        self.centre: Final = Vec2(me.x, me.y)
        self.turn = 0.0
        self.denies: Final[float] = rules.denies
        self.units: Final[list[TurnUnit]] = []
        self.heroes: Final[list[TurnUnit]] = []
        self.others: Final[list[TurnUnit]] = []
        """Minions and structures."""
        self.ours: Final[list[TurnUnit]] = []
        self.theirs: Final[list[TurnUnit]] = []
        progress = lane.locate(me)[0]
        behind, ahead = lane.at(progress - _RADIUS / 4), lane.at(progress + _RADIUS / 4)
        length = max(behind.distance(ahead), 1e-6)
        self.origin: Final = lane.at(progress)
        self.axis: Final = Vec2((ahead.x - behind.x) / length, (ahead.y - behind.y) / length)
        """The lane's direction, from our base to theirs."""
        self._our_end: Final = -progress
        self._their_end: Final = lane.length - progress
        box = rules.game.map.bounds or (-FOREVER, -FOREVER, FOREVER, FOREVER)
        self._low: Final = Vec2(box[0], box[1])
        self._high: Final = Vec2(box[2], box[3])
        self._fill(me, rules.tick, model)

    def _fill(self, me: HeroInfo, tick: float, model: DamageModel) -> None:
        world = self.world
        seen = self._nearest([me, *[it for it in world.allies if it.id != me.id]], _MOST_HEROES)
        seen += self._nearest([*world.enemies], _MOST_HEROES)
        seen += self._nearest(world.our_minions, _MOST_MINIONS)
        seen += self._nearest(world.their_minions, _MOST_MINIONS)
        seen += self._nearest(world.our_structures, _MOST_STRUCTURES)
        seen += self._nearest(world.their_structures, _MOST_STRUCTURES)
        for info in seen:
            unit = TurnUnit(info, len(self.units), world.time, tick)
            if isinstance(info, HeroInfo):
                unit.arm(info, model, tick)
            self.units.append(unit)
            (self.heroes if unit.is_hero else self.others).append(unit)
            (self.ours if unit.ours else self.theirs).append(unit)
        for shot in world.shots:
            victim = self.unit(shot.target)
            if victim is not None and shot.lands_at > world.time and known(shot.damage):
                # It is left alive, so that the first turn shows its death.
                victim.first_hp = max(1e-6, victim.first_hp - shot.damage * victim.taken)
        self.restart()
        for unit in self.others:
            victim = self.unit(unit.info.target)
            unit.first_target = self._nearest_prey(unit) if victim is None else victim.index
        self.restart()

    def _nearest(self, units: list[UnitInfo], most: int) -> list[UnitInfo]:
        near = [unit for unit in units if unit.within(_RADIUS, self.centre)]
        if len(near) > most:
            ranked = sorted([(unit.distance(self.centre), at) for at, unit in enumerate(near)])
            near = [near[at] for at in sorted([at for _, at in ranked[:most]])]
        return near

    def unit(self, id: int) -> TurnUnit | None:
        """The unit with that id, if it is on the board."""
        for unit in self.units:
            if unit.info.id == id:
                return unit
        return None

    def serves(self, hero: HeroInfo) -> bool:
        """Whether that hero is on it, well inside its edge, and has yet to give its command."""
        unit = self.unit(hero.id)
        return unit is not None and unit.order is None and hero.within(_RADIUS / 2, self.centre)

    def in_bounds(self, point: Vec2) -> Vec2:
        """The nearest point on the map."""
        low, high = self._low, self._high
        return Vec2(max(low.x, min(high.x, point.x)), max(low.y, min(high.y, point.y)))

    def foes_of(self, unit: TurnUnit) -> list[TurnUnit]:
        """The other side's units, dead or alive."""
        return self.theirs if unit.ours else self.ours

    def friends_of(self, unit: TurnUnit) -> list[TurnUnit]:
        """Its own side's, with itself."""
        return self.ours if unit.ours else self.theirs

    def advance(self, point: Vec2, side: float) -> float:
        """How far along the lane a point is from the board's origin, as that side goes."""
        origin, axis = self.origin, self.axis
        return side * ((point.x - origin.x) * axis.x + (point.y - origin.y) * axis.y)

    def base(self, side: float) -> float:
        """The `advance` of that side's end of the lane."""
        return self._our_end if side > 0 else -self._their_end

    def restart(self) -> None:
        """Puts everything back as it was seen."""
        self.turn = 0.0
        for unit in self.units:
            unit.restart()

    def play_turn(self) -> None:
        """Carries out each hero's `action`. Blows land before anyone walks, and heroes' first."""
        for unit in self.units:
            unit.pursued, unit.provokes = NONE, False
        self._cast_all()
        self._heroes_attack()
        self._others_attack()
        self._walk()
        self._age()
        self.turn += 1
        self._choose_targets()

    def _cast_all(self) -> None:
        """All are aimed before any lands, so a stun or a death in this turn stops none."""
        casters: list[TurnUnit] = []
        for hero in self.heroes:
            action = hero.action
            if action.skill != NONE and hero.can_act(self.turn):
                skill, target = hero.skills[action.skill], self.units[action.target]
                if skill.on_caster or skill.at_a_point or hero.reaches(target, skill.range):
                    skill.ready_at = self.turn + skill.cooldown
                    hero.mana -= skill.cost
                    casters.append(hero)
                else:
                    hero.pursued, hero.pursuit_range = target.index, skill.range
        for hero in casters:
            self._help(hero, hero.skills[hero.action.skill], self.units[hero.action.target])
        for hero in casters:
            skill = hero.skills[hero.action.skill]
            if skill.harms:
                self._harm_all(hero, skill, self.units[hero.action.target])

    def _help(self, caster: TurnUnit, skill: TurnSkill, target: TurnUnit) -> None:
        chosen = target if skill.helps_others else caster
        for ally in self.heroes:
            near = skill.helps_others and skill.radius > 0 and chosen.reaches(ally, skill.radius)
            if ally.ours == caster.ours and ally.hp > 0 and (ally is chosen or near):
                ally.hp = min(ally.max_hp, ally.hp + skill.heal)
                if skill.shield > 0:
                    ally.shield += skill.shield
                    ally.shield_ends = self.turn + (skill.shield_for or FOREVER)

    def _harm_all(self, caster: TurnUnit, skill: TurnSkill, target: TurnUnit) -> None:
        if skill.radius <= 0:
            self._harm(caster, skill, target)
            return
        centre = target.clamped_to(skill.range, caster)
        for unit in self.foes_of(caster):
            is_hit = unit.is_hero or (unit.is_minion and skill.hits_minions)
            if is_hit and unit.within(skill.radius + unit.radius, centre):
                self._harm(caster, skill, unit)

    def _harm(self, caster: TurnUnit, skill: TurnSkill, victim: TurnUnit) -> None:
        if victim.hp <= 0 or victim.taken <= 0:
            return
        turn, damage = self.turn, skill.damage_to(victim.info)
        if skill.spread > 1:
            left = victim.poison * max(0.0, victim.poison_ends - turn)
            victim.poison, victim.poison_ends = (left + damage) / skill.spread, turn + skill.spread
        else:
            victim.hurt(damage, caster.index)
        victim.stun_ends = max(victim.stun_ends, turn + skill.stun)
        if skill.slow_for > 0:
            victim.slow, victim.slow_ends = skill.slow, turn + skill.slow_for
        if skill.push != 0:
            gap = caster.distance(victim)
            moved = caster.towards(victim, max(gap + skill.push, min(gap, _PULLS_TO)))
            victim.x, victim.y = moved.x, moved.y

    def _heroes_attack(self) -> None:
        strikers: list[TurnUnit] = []
        denials: list[TurnUnit] = []
        for hero in self.heroes:
            action = hero.action
            if action.skill == NONE and action.target != NONE and hero.can_act(self.turn):
                victim = self.units[action.target]
                if self._strikes(hero, victim):
                    (denials if victim.ours == hero.ours else strikers).append(hero)
        for hero in strikers + denials:
            victim = self.units[hero.action.target]
            victim.hurt(hero.blow * victim.taken, hero.index)
            hero.provokes = victim.is_hero

    def _others_attack(self) -> None:
        strikers: list[TurnUnit] = []
        for unit in self.others:
            has_victim = unit.target != NONE and unit.can_act(self.turn)
            if has_victim and self._strikes(unit, self.units[unit.target]):
                strikers.append(unit)
        for unit in strikers:
            victim = self.units[unit.target]
            victim.hurt(unit.blow * victim.taken, unit.index)

    def _strikes(self, unit: TurnUnit, victim: TurnUnit) -> bool:
        """Whether its attack lands in this turn. If it is out of range, it will walk instead."""
        if not unit.reaches(victim, unit.range):
            unit.pursued, unit.pursuit_range = victim.index, unit.range
            return False
        if unit.strikes_at >= self.turn + 1 - INSTANT:
            return False
        unit.strikes_at = max(unit.strikes_at, self.turn) + unit.period
        return True

    def _walk(self) -> None:
        turn = self.turn
        for hero in self.heroes:
            action = hero.action
            if action.target == NONE:
                goal = self.in_bounds(Vec2(action.x, action.y))
                hero.walk(goal.x, goal.y, 0.0, turn)
        for unit in self.others:
            if unit.is_minion and unit.target == NONE:
                far = unit.side * _RADIUS
                unit.walk(unit.x + self.axis.x * far, unit.y + self.axis.y * far, 0.0, turn)
        # Each follows where its victim was before any pursuer moved, so no side is favoured.
        for unit in self.units:
            if unit.pursued != NONE:
                victim = self.units[unit.pursued]
                unit.action.x, unit.action.y = victim.x, victim.y
        for unit in self.units:
            if unit.pursued != NONE:
                short = unit.pursuit_range * _CLOSES_TO + self.units[unit.pursued].radius
                unit.walk(unit.action.x, unit.action.y, short, turn)

    def _age(self) -> None:
        turn = self.turn
        for unit in self.units:
            if unit.poison_ends > turn + INSTANT:
                unit.hurt(unit.poison * min(1.0, unit.poison_ends - turn), NONE)
            if unit.shield_ends <= turn + 1 + INSTANT:
                unit.shield = 0.0
        for hero in self.heroes:
            if hero.hp > 0:
                hero.hp = min(hero.max_hp, hero.hp + hero.regen)
                hero.mana = min(hero.max_mana, hero.mana + hero.mana_regen)

    def _choose_targets(self) -> None:
        """Each turns on a hero who has hit a hero, or keeps a target in range, or finds another."""
        for unit in self.others:
            if unit.hp <= 0:
                continue
            chosen = NONE
            for hero in self.heroes:
                answers = hero.provokes and hero.ours != unit.ours and hero.hp > 0
                if answers and chosen == NONE and unit.reaches(hero, unit.sight):
                    chosen = hero.index
            if chosen == NONE and unit.target != NONE:
                victim = self.units[unit.target]
                chosen = unit.target if victim.hp > 0 and unit.reaches(victim, unit.range) else NONE
            unit.target = self._nearest_prey(unit) if chosen == NONE else chosen

    def _nearest_prey(self, unit: TurnUnit) -> i64:
        """Of the enemies in sight, the nearest minion, or else structure, or else hero."""
        best, least = NONE, FOREVER
        for other in self.foes_of(unit):
            if other.hp > 0 and unit.reaches(other, unit.sight):
                rank = 0.0 if other.is_minion else 1.0 if other.is_structure else 2.0
                key = unit.distance(other) + rank * 2 * unit.sight
                if key < least:
                    best, least = other.index, key
        return best
