"""What a second of each hero's fighting, chasing or running is worth in a skirmish."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.casts import (
    IN_A_FIGHT,
    IN_PASSING,
    SeenBackdrop,
    add_shots,
    foresee,
    staged,
)
from gankai.bots.forecast.fighters import Fighter
from gankai.bots.forecast.simulation import SOON
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.options.judgement import Judgement, Stance
from gankai.bots.world.abilities import AbilityInfo
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.kits.state import Outlook
from gankai.bots.world.units import UnitInfo

LONGEST_EFFECT: Final = 6.0
"""An effect counts for at most this many seconds."""

_IDLE: Final = 0.05
"""An enemy who is hitting no hero counts for this share of its damage, until a fight is on."""

_SETS_UP: Final = 0.6
"""A second in which an enemy is held lets this much more of our ready abilities land on it."""


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    """The rates at which effects are priced, read from the forecast for one caster and stance."""

    def __init__(self, mind: Mind, judgement: Judgement, stance: Stance) -> None:
        self.mind: Final = mind
        self.judgement: Final = judgement
        self.battle: Final = judgement.battle
        self.stance: Final = stance
        self.is_afresh = False
        """Whether playouts leave out the statuses that are on, as for a toggle that holds them."""

    def foresee_help(self, ability: AbilityInfo, friend: UnitInfo | None) -> list[EffectInfo]:
        """As `foresee`. Help changes slowly, so that of the last few decisions may serve."""
        mind = self.mind
        for shot in mind.world.shots:
            if shot.source == mind.me.id and shot.ability:
                return self.foresee([ability], friend)
        if self.is_afresh:
            return self.foresee([ability], friend)
        kept = mind.help.of(mind.me, ability, self._outlook(), friend)
        if kept.effects is None:
            kept.effects = self.foresee([ability], friend)
        return kept.effects

    def _outlook(self) -> Outlook:
        return IN_A_FIGHT if self.stance is Stance.FIGHT else IN_PASSING

    def foresee(
        self, abilities: list[AbilityInfo], other: UnitInfo | None, aimed_at: UnitInfo | None = None
    ) -> list[EffectInfo]:
        """What these casts would do, one after another, to the hero and to that unit if any."""
        mind = self.mind
        backdrop = SeenBackdrop(mind.world, mind.rules, mind.me, other or mind.me)
        state = staged(mind.rules.book, mind.me, other, self._outlook(), backdrop)
        if other is not None and aimed_at is not None and state.target is not None:
            state.aim_beside(state.target.x - other.distance(aimed_at))
        add_shots(state, mind.world, mind.rules, mind.me, other)
        if self.is_afresh:
            for figure in state.figures:
                figure.marks = []
        return foresee(state, abilities)

    def output(self, fighter: Fighter) -> float:
        """The price of a second of a hero's fighting, as far as it is fighting."""
        victim = self.opponent_of(fighter)
        if victim is None:
            return 0.0
        gap = fighter.hero.gap(victim.hero)
        if fighter.hero.target == victim.hero.id and gap <= fighter.speed / 2:
            share = 1.0
        elif self.stance is Stance.HOLD:
            share = _IDLE if gap <= fighter.speed else 0.0
        else:
            share = max(0.0, min(1.0, 1 - gap / (2 * fighter.speed)))
        if fighter is self.judgement.me and self.stance is Stance.FLEE:
            share = _IDLE
        return share * self.damage_rate(fighter, victim) if share > 0 else 0.0

    def pursuit(self, runner: Fighter) -> float:
        """The price of the damage that a hero is spared by gaining a second on its attackers."""
        if runner.pressure <= runner.pending and self.stance is not Stance.FLEE:
            return 0.0
        rate = 0.0
        for enemy in self.battle.theirs:
            near = 1.5 - enemy.hero.gap(runner.hero) / (enemy.speed + enemy.dash)
            if near > 0:
                rate += min(1.0, near) * self.damage_rate(enemy, runner)
        return rate

    def opening(self) -> float:
        """The price of bringing on a fight that the hero has not chosen."""
        if self.stance is Stance.FIGHT:
            return 0.0
        fight = self.judgement.of_fighting()
        return fight / 2 if fight < 0 or self.stance is Stance.HOLD else 0.0

    def damage_rate(self, fighter: Fighter, victim: Fighter) -> float:
        """The price of a second of that hero's damage to that victim."""
        rate = fighter.threat * victim.hero.physical_taken / max(fighter.hero.physical_taken, 0.1)
        return rate * self.judgement.point_price(victim, self.stance)

    def opponent_of(self, fighter: Fighter) -> Fighter | None:
        """The hero that it attacks, or else the nearest."""
        nearest: Fighter | None = None
        hero = fighter.hero
        for other in self.battle.theirs if fighter.ours else self.battle.ours:
            if other.immune_for > SOON / 2:
                continue
            if other.hero.id == hero.target:
                return other
            if nearest is None or hero.distance(other.hero) < hero.distance(nearest.hero):
                nearest = other
        return nearest

    def fire_on(self, victim: Fighter) -> float:
        """The price of a second of our attacks on an enemy, from those who are at it."""
        rate = 0.0
        for ally in self.battle.ours:
            is_at_it = self.stance is Stance.FIGHT or ally.hero.target == victim.hero.id
            if is_at_it and not ally.is_absent and ally.hero.gap(victim.hero) < 2 * ally.speed:
                rate += ally.rate_on(victim.hero)
                rate += ally.burst_on(victim.hero) * _SETS_UP
        for fire in self.battle.fires:
            if fire.target == victim.hero.id:
                rate += fire.rate * victim.hero.physical_taken
        return rate * self.judgement.point_price(victim, self.stance) if rate > 0 else 0.0

    def held(self, victim: Fighter) -> float:
        """The price of a second in which an enemy cannot walk: neither away, nor after anyone."""
        chases = 1.0 if self.stance is Stance.FLEE else 0.25
        return 0.6 * self.fire_on(victim) + chases * self.output(victim)

    def danger(self, friend: Fighter) -> float:
        """The damage that a friend is about to take."""
        battle = self.battle
        if friend is self.judgement.me and self.stance is Stance.FLEE:
            fled = battle.if_leaving(friend, True).soon[friend.index]
            return max(fled, self.judgement.damage_coming(friend, self.stance))
        is_on = battle.is_joined or friend.stunned_for > 0
        if not is_on or not battle.theirs or not battle.has(friend):
            return friend.pressure
        # The forecast knows whom the enemy would turn on, though they may not.
        turned_on = battle.if_all_fight().soon[friend.index]
        return max(friend.pressure, turned_on * (1.0 if friend.stunned_for > 0 else 0.5))
