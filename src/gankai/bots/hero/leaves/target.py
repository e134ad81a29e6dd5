"""Leaves that choose an enemy hero, and ask how it is."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.forecast.appeal import focus_appeal, solo_appeal
from gankai.bots.hero.leaves.defence import is_diving
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.nearest_attack import is_worth_a_step
from gankai.bots.hero.tower_diving import keeps_diving
from gankai.bots.orders import OrderKind
from gankai.bots.world.units import HeroInfo
from gankai.game.terms import FOREVER
from gankai.game.trait_table import SLOWS, STOPS_WALKING
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status
from gankai.tree.ports import Port, Ports

_ENGAGE_GAP: Final = 100.0
"""A target this many units outside attack range is worth a dash."""


def ordered_target(mind: Mind) -> HeroInfo | None:
    """The enemy whom the hero's gank order names, if it is in sight."""
    order = mind.order
    if order is None or order.kind is not OrderKind.GANK:
        return None
    return mind.world.enemy(order.target)


def candidates(mind: Mind) -> list[HeroInfo]:
    """The enemies within a step of attack range, or failing that, those within `target.radius`."""
    me = mind.me
    step: float = mind.params.target.step
    radius: float = mind.params.target.radius
    attackable = [enemy for enemy in mind.nearby.enemies if not enemy.invulnerable]
    close = [enemy for enemy in attackable if me.gap(enemy) <= step]
    if close:
        return close + [
            enemy
            for enemy in attackable
            if enemy.id == mind.last_target and me.gap(enemy) > step and me.within(radius, enemy)
        ]
    for slot in me.slots:
        if slot.ability.harms and me.can_cast(slot, mind.now):
            radius = max(radius, slot.reach())
    return [enemy for enemy in attackable if me.within(radius, enemy)]


def _focus_target(mind: Mind, ordered: HeroInfo | None) -> HeroInfo | None:
    """In a gank: the enemy whose death removes the most threat for the time that it takes."""
    nearby = mind.nearby
    if len(nearby.enemies) == 1 and nearby.enemies[0] is ordered:
        return ordered
    focus = mind.params.focus
    dives = keeps_diving(mind)
    best = ordered
    most = 0.0
    for enemy in nearby.enemies:
        sheltered = (
            nearby.tower_covering(nearby.attack_position(enemy, mind.me.range), 0.0) is not None
        )
        if enemy.invulnerable or (sheltered and not dives):
            continue
        appeal = focus_appeal(nearby, enemy)
        appeal *= focus.ordered if enemy is ordered else 1.0
        appeal *= mind.params.target.loyalty if enemy.id == mind.last_target else 1.0
        appeal *= focus.peel if is_diving(mind, enemy) else 1.0
        if appeal > most:
            best, most = enemy, appeal
    return best


def take_target(mind: Mind, best: HeroInfo | None) -> Status:
    """Makes that enemy the hero's target, or whoever would take the hits meant for it."""
    if best is None or mind.rules.in_their_fountain(best):
        return Status.FAILURE
    if mind.me.gap(best) <= 0:
        # Where the game picks the nearest, the hero fights whom it can hit.
        struck = mind.hands.struck(best)
        hidden = struck is not best and not is_worth_a_step(mind.nearby, best, struck)
        if hidden and isinstance(struck, HeroInfo):
            mind.note("a nearer hero would take its hits")
            best = struck
    if best.id != mind.last_target:
        mind.fighting_until = -FOREVER
    mind.target = best
    mind.last_target = best.id
    return Status.SUCCESS


@final
class PickTarget(Action[Mind]):
    about: ClassVar[str] = "Picks the ordered target, or else the enemy of the highest appeal."
    ports: ClassVar[tuple[Port, ...]] = (
        Port(
            "switch",
            bool,
            "Whether a ganker may prefer an enemy who would die sooner.",
            default=True,
        ),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.switch = ports.flag("switch")

    def act(self, mind: Mind) -> Status:
        best: HeroInfo | None = ordered_target(mind)
        if mind.human_errors.hits_nearest and mind.nearby.enemies:
            nearest = mind.nearby.nearest_enemy()
            if nearest is not None and not nearest.invulnerable and nearest in candidates(mind):
                mind.note("picks the nearest by mistake")
                best = nearest
        elif mind.nearby.enemies and mind.is_ganking() and self.switch.get():
            best = _focus_target(mind, best)
        # Under an order, a listener still sees whom the hero would have picked.
        if mind.nearby.enemies and (best is None or mind.trace is not None):
            own_choice = self._most_appealing(mind)
            best = best or own_choice
        return take_target(mind, best)

    def _most_appealing(self, mind: Mind) -> HeroInfo | None:
        choice = candidates(mind)
        if len(choice) == 1 and mind.trace is None:
            return choice[0]
        best: HeroInfo | None = None
        most = -FOREVER
        scores: list[tuple[int, float]] = []
        for enemy in choice:
            appeal = solo_appeal(mind.nearby, enemy)
            if enemy.id == mind.last_target:
                appeal *= mind.params.target.loyalty
            if mind.trace is not None:
                scores.append((enemy.id, appeal))
            if best is None or appeal > most or (appeal == most and enemy.id < best.id):
                best = enemy
                most = appeal
        mind.rank("appeal", scores)
        return best


@final
class TargetWithin(Condition[Mind]):
    about: ClassVar[str] = "The target is within a distance of the hero."
    ports: ClassVar[tuple[Port, ...]] = (
        Port(
            "distance", float, "The greatest distance between the two heroes' centres.", minimum=0
        ),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.distance = ports.number("distance")

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        return mind.below("distance", mind.me.distance(target), "", self.distance.get())


@final
class TargetOutOfRange(Condition[Mind]):
    about: ClassVar[str] = "The target is more than a step outside the hero's attack range."

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        return mind.at_least("gap", mind.me.gap(target), "", _ENGAGE_GAP)


@final
class TargetHealthBelow(Condition[Mind]):
    about: ClassVar[str] = "The target's health is below a share of its maximum."
    ports: ClassVar[tuple[Port, ...]] = (
        Port("share", float, "A share of its full health, from 0 to 1.", minimum=0, maximum=1),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.share = ports.number("share")

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        return mind.below("target's health", target.health_share(), "", self.share.get())


@final
class TargetHindered(Condition[Mind]):
    about: ClassVar[str] = "The target is stunned, rooted or slowed, and so is easy to hit."

    def check(self, mind: Mind) -> bool:
        target = mind.target
        if target is None:
            return False
        return target.has_trait(STOPS_WALKING | SLOWS, mind.now)
