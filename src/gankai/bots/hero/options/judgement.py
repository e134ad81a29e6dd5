"""How one hero reads the forecast of its skirmish: whether to fight, stand or run."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.battle import Battle
from gankai.bots.forecast.fighters import Fighter
from gankai.bots.forecast.simulation import Outcome
from gankai.bots.hero.mind import Mind
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.fights import THEY_STAND, battle_of, expectation, far_enemy, gain, loss
from gankai.game.trait_table import ENDS_ON_DAMAGE


class Stance(Enum):
    """What a hero is doing about the enemy, which decides what its abilities are worth."""

    FIGHT = "fight"
    HOLD = "hold"
    """Neither in a fight nor running from one."""
    FLEE = "flee"


@final
@mypyc_attr(acyclic=True)
class Judgement:
    """The shared forecast from one hero's side, with that hero's errors. Prices are the team's."""

    def __init__(self, battle: Battle, me: Fighter, confidence: float) -> None:
        self.battle: Final = battle
        self.me: Final = me
        self.confidence: Final = confidence

    def fighter_for(self, hero: HeroInfo, mind: Mind) -> Fighter | None:
        """Any hero in sight: from this skirmish, or from its own if it is far off."""
        fighter = self.battle.fighter(hero.id)
        if fighter is not None:
            return fighter
        world, model = mind.world, mind.nearby.damage_model
        if hero.ours:
            return battle_of(hero, world, mind.worth, model).fighter(hero.id)
        return far_enemy(hero, world, mind.worth, model)

    def waking_price(self, victim: Fighter, now: float) -> float:
        """What it costs to end, by damage, a status that keeps an enemy from fighting."""
        hero = victim.hero
        if not hero.unit.statuses:
            return 0.0
        asleep = min(victim.stunned_for, hero.type.traits.until(hero.unit, ENDS_ON_DAMAGE) - now)
        return self.damage_price(self.me, victim.rate_on(self.me.hero) * asleep, Stance.HOLD)

    def of_fighting(self) -> float:
        """The price of a fight that both sides see through."""
        return gain(self.battle, self.battle.if_all_fight(), self.confidence)

    def of_attacking(self) -> float:
        """That of starting one, which the enemy may refuse."""
        fought = self.of_fighting()
        if fought <= 0:
            return fought
        refused = min(fought, gain(self.battle, self.battle.if_they_run(), self.confidence))
        return THEY_STAND * fought + (1 - THEY_STAND) * refused

    def of_leaving(self, at_once: bool = True) -> float:
        """That of running while the others fight: at once, or after one more second."""
        battle, me = self.battle, self.me
        fought, left = battle.if_all_fight(), battle.if_leaving(me, at_once)
        spared = loss(me, fought.taken[me.index]) - loss(me, left.taken[me.index])
        # To die a little later, with its back turned, gains it nothing.
        spared *= 0.0 if left.taken[me.index] > me.health else 1 / self.confidence
        # In so coarse a forecast a runner can seem to lure the enemy to its death. It is not
        # counted on: by leaving, a hero can only take something from the others.
        return min(gain(battle, left, self.confidence), self.of_fighting() + spared)

    def risk_of_waiting(self) -> float:
        """The share of its remaining health that it would lose if it ran a second from now."""
        taken = self.battle.if_leaving(self.me, False).taken[self.me.index]
        return taken / self.me.health / self.confidence

    def risk_if_caught(self) -> float:
        """The share that it would lose in a second, were the enemies near it all in range."""
        me = self.me
        damage = 0.0
        for enemy in self.battle.theirs:
            near = max(0.0, min(1.0, 2 - enemy.hero.gap(me.hero) / (2 * enemy.speed)))
            damage += near * enemy.threat
        return damage * me.hero.physical_taken / me.health / self.confidence

    def risk(self) -> float:
        """The share of its remaining health that the hero would lose in a fight."""
        return self.battle.if_all_fight().taken[self.me.index] / self.me.health / self.confidence

    def damage_coming(self, fighter: Fighter, stance: Stance) -> float:
        """What a hero of either side is expected to take, given this hero's stance."""
        if stance is Stance.FIGHT and self.battle.has(fighter):
            return max(fighter.pressure, self.battle.if_all_fight().taken[fighter.index])
        if stance is Stance.FLEE and fighter is self.me and self.battle.theirs:
            fled = self.battle.if_leaving(fighter, True).taken[fighter.index]
            return max(fighter.pressure, fled)
        return fighter.pressure

    def damage_price(self, victim: Fighter, damage: float, stance: Stance) -> float:
        """Its share of the loss that this damage, with all the rest, brings on the victim."""
        if damage <= 0:
            return 0.0
        coming = self.damage_coming(victim, stance)
        # The forecast of a fight has this hero's damage in it already.
        whole = max(coming, damage + victim.pending) if stance is Stance.FIGHT else coming + damage
        return loss(victim, whole) * min(damage, victim.health) / min(whole, victim.health)

    def point_price(self, victim: Fighter, stance: Stance) -> float:
        """The price of one more point of damage to the victim."""
        sample = min(victim.health, victim.hero.max_hp / 10)
        return self.damage_price(victim, sample, stance) / max(sample, 1e-6)

    def show(self, mind: Mind, plan: str, outcome: Outcome) -> None:
        """Gives a listener what the hero expects of the plan that it has chosen."""
        if mind.trace is not None:
            mind.expectations = [expectation(self.battle, plan, outcome, mind.now)]


def judge(mind: Mind) -> Judgement | None:
    """The hero's reading of the skirmish that it is in. None if it has not yet seen itself."""
    seen = mind.world.ally(mind.me.id)
    if seen is None:
        return None
    battle = battle_of(seen, mind.world, mind.worth, mind.nearby.damage_model)
    me = battle.fighter(seen.id)
    return None if me is None else Judgement(battle, me, mind.human_errors.damage_bias)
