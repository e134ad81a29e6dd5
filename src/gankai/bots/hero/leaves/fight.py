"""Leaves that judge a fight with the target, and stand, chase or let go."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.forecast.trades import Trade, benefit, duel, incoming, is_hitting, retaliation
from gankai.bots.hero.escaping import run
from gankai.bots.hero.footwork import feared_at, walk, way_back
from gankai.bots.hero.kiting import attack_on_the_move
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.storming import keeps_diving
from gankai.bots.world.distances import AWARENESS_RADIUS
from gankai.game.terms import FOREVER
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status


@final
class MayFight(Condition[Mind]):
    about: ClassVar[str] = "Fighting is not turned off, as a retreat turns it off."

    def check(self, mind: Mind) -> bool:
        return mind.params.fight.enabled


@final
class ComboKills(Condition[Mind]):
    about: ClassVar[str] = "The hero's ready skills and a gank window's attacks kill the target."

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        combo = (
            mind.nearby.damage_model.combo(mind.me, target, mind.now) * mind.human_errors.confidence
        )
        margin: float = mind.params.fight.combo_margin
        return mind.at_least("combo", combo, "health", target.total_hp() * margin)


@final
class SurvivesAnswer(Condition[Mind]):
    about: ClassVar[str] = "Going for the target would not get the hero killed first."

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        trade = duel(mind.nearby, target)
        # The answer ends when the target dies, so a quick kill is a cheap one.
        taken = trade.taken * min(1.0, target.total_hp() / max(trade.dealt, 1.0))
        survive: float = mind.params.fight.survive
        return mind.below("answer", taken, "bearable", mind.me.total_hp() * survive)


@final
class WinsDuel(Condition[Mind]):
    about: ClassVar[str] = "A whole exchange pays; it need pay less once the target has attacked."

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        me = mind.me
        fight = mind.params.fight
        attacked = target.target == me.id and me.gap(target) <= 0
        needed: float = fight.stand_benefit if attacked else fight.duel_benefit
        trade = duel(mind.nearby, target)
        hoped = Trade(trade.dealt * mind.human_errors.confidence, trade.taken)
        return mind.at_least("benefit", benefit(hoped, me, target), "", needed)


@final
class Provoked(Condition[Mind]):
    about: ClassVar[str] = "An enemy hero is hitting this hero, or an ally beside it."

    def check(self, mind: Mind) -> bool:
        join: float = mind.params.fight.join_radius
        for enemy in mind.nearby.enemies:
            victim = mind.world.ally(enemy.target)
            if victim is not None and victim.within(join, mind.me) and is_hitting(enemy, victim):
                return True
        return False


@final
class TargetUnderTower(Condition[Mind]):
    about: ClassVar[str] = "Attacking the target means standing in an enemy tower's range."

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        stand = mind.nearby.stand_for(target, mind.me.range)
        if not mind.params.fight.far_towers:
            return mind.nearby.tower_over(stand, 0.0) is not None
        # A tower that came into notice only on the way would turn the hero round, over and over.
        for tower in mind.world.their_structures:
            if tower.damage > 0 and tower.within(tower.range + mind.me.radius, stand):
                return True
        return False


@final
class MayDive(Condition[Mind]):
    about: ClassVar[str] = "The hero's gank may go under a tower, and the hero is fit to."

    def check(self, mind: Mind) -> bool:
        return keeps_diving(mind)


@final
class CanCatch(Condition[Mind]):
    about: ClassVar[str] = "The target is in reach, or near enough to chase and not got away."

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        me = mind.me
        fight = mind.params.fight
        gap = me.gap(target)
        if gap <= 0 or mind.now >= mind.fighting_until:
            mind.contact_at = mind.now
        if gap <= 0:
            return True
        if mind.now < mind.sulking_until:
            mind.note("just let a chase go")
            return False
        if not mind.below("chased for", mind.now - mind.contact_at, "", fight.patience):
            mind.sulking_until = mind.now + fight.sulk
            mind.fighting_until = -FOREVER
            return False
        slack: float = fight.chase_on if mind.now < mind.fighting_until else fight.chase
        return mind.below("gap", gap, "reach", me.engage_reach(mind.now) + slack)


@final
class Commit(Action[Mind]):
    about: ClassVar[str] = "Holds the hero to this fight for a moment, so that it does not waver."

    def act(self, mind: Mind) -> Status:
        mind.fighting_until = mind.now + mind.params.fight.hold
        mind.wary_until = -FOREVER
        return Status.SUCCESS


@final
class Committed(Condition[Mind]):
    about: ClassVar[str] = "The hero committed to this fight a moment ago."

    def check(self, mind: Mind) -> bool:
        return mind.now < mind.fighting_until


@final
class AttackTarget(Action[Mind]):
    about: ClassVar[str] = (
        "Attacks the target, walking into range first. A ranged hero does not walk past one enemy "
        "to a gank's target that is far off."
    )

    def act(self, mind: Mind) -> Status:
        target = mind.target
        if target is None:
            return Status.FAILURE
        me = mind.me
        if (
            me.type.shot_speed > 0
            and mind.is_ganking()
            and me.gap(target) > mind.params.gank.passing
        ):
            nearest = mind.nearby.nearest_enemy()
            if nearest is not None and me.gap(nearest) <= 0 and not nearest.invulnerable:
                target = nearest
        if me.within(AWARENESS_RADIUS, target) or not mind.params.focus.free:
            attack_on_the_move(mind, target)
        else:
            walk(mind, target)
        return Status.RUNNING


@final
class Outmatched(Condition[Mind]):
    about: ClassVar[str] = "The enemies near would win a fight. The hero stays wary for a while."

    def check(self, mind: Mind) -> bool:
        nearby = mind.nearby
        nearest = nearby.nearest_enemy()
        if nearest is None:
            return False
        wary = mind.params.wary
        loss = incoming(nearby) / mind.me.total_hp() / mind.human_errors.confidence
        if mind.at_least("could lose", loss, "", wary.loss):
            gain = retaliation(nearby, nearest) / nearest.total_hp()
            if mind.at_least("more than they", loss - gain, "", wary.margin):
                mind.wary_until = mind.now + wary.hold
        return mind.now < mind.wary_until


@final
class KeepAway(Action[Mind]):
    about: ClassVar[str] = "Backs out of the reach of feared enemies. Fails when it is out."

    def act(self, mind: Mind) -> Status:
        if feared_at(mind, mind.me, 0.0) is None:
            return Status.FAILURE
        run(mind, way_back(mind))
        return Status.RUNNING
