"""Leaves for what skills leave in play: zones, toggles and summons."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.hero.mind import Mind
from gankai.bots.hero.options.casts import CastOptions
from gankai.bots.hero.options.costs import cast_cost
from gankai.bots.hero.options.judgement import Stance, judge
from gankai.bots.hero.zones import hazard_at, way_out
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.game.command import CommandKind
from gankai.game.terms import NOBODY, Kind
from gankai.tree.leaf import Action
from gankai.tree.node import Status

_LEAST_ON: Final = 2.0
"""Seconds for which a toggle stays on, so that it does not flicker."""

_SENT_WITHIN: Final = 1000.0
"""A summon is sent at an enemy who is this near to it."""


def _stance(mind: Mind) -> Stance:
    if mind.now < mind.fleeing_until or mind.recovering:
        return Stance.FLEE
    return Stance.FIGHT if mind.now < mind.fighting_until or mind.is_ganking() else Stance.HOLD


@final
class LeaveZone(Action[Mind]):
    about: ClassVar[str] = (
        "Steps out of an enemy's lasting area, or breaks its tether. In a fight it stays if the "
        "area is mild and leaving would lose its target."
    )

    def act(self, mind: Mind) -> Status:
        me = mind.me
        hazard = hazard_at(mind, me, False) if mind.human_errors.dodges else None
        if hazard is None or me.is_immobile(mind.now):
            return Status.FAILURE
        victim = mind.world.enemy(mind.last_target) if _stance(mind) is Stance.FIGHT else None
        step = way_out(mind, hazard, victim or mind.rules.home)
        if step is None:
            return Status.FAILURE
        loses = victim is not None and not victim.within(me.range + victim.radius, step)
        # One that its carrier brings along is left only by leaving the fight.
        is_carried = hazard.follows != NOBODY and _stance(mind) is not Stance.HOLD
        is_running = is_carried and victim is None
        if is_running or ((loses or is_carried) and hazard_at(mind, me, True) is None):
            mind.note("the area is not worth leaving for")
            return Status.FAILURE
        mind.hands.move(step)
        return Status.RUNNING


@final
class SwitchOff(Action[Mind]):
    about: ClassVar[str] = (
        "Ends a toggle that is no longer worth its upkeep. Fails if there is none."
    )

    def act(self, mind: Mind) -> Status:
        for slot in mind.me.slots:
            if not slot.is_on:
                continue
            since = slot.ready_at - slot.ability.cooldown
            is_free = mind.now >= max(since + _LEAST_ON, mind.hands.busy_until)
            if (
                is_free
                and not _pays(mind, slot)
                and mind.hands.cast(slot, mind.me.id, mind.me, 0.0)
            ):
                mind.note("not worth its upkeep")
                return Status.SUCCESS
        return Status.FAILURE


def _pays(mind: Mind, slot: AbilitySlot) -> bool:
    """Whether it gains half of its upkeep. To switch it on took all of that, and its cost."""
    judgement = judge(mind)
    if judgement is None:
        return True
    options = CastOptions(mind, judgement, _stance(mind))
    options.add(slot, bool(mind.nearby.enemies))
    upkeep = cast_cost(mind, slot)
    best = max([option.price for option in options.all], default=-upkeep)
    return best >= -upkeep / 2


@final
class CommandSummons(Action[Mind]):
    about: ClassVar[str] = (
        "Sends the hero's summons at the enemy that it fights, calls them out of tower fire, and "
        "lets them go afterwards. It always fails, so that the hero acts too."
    )

    def act(self, mind: Mind) -> Status:
        if mind.world.has_summons and not mind.hands.one_at_a_time():
            told: dict[int, int] = {}
            for unit in mind.world.our_minions:
                if (
                    unit.kind is Kind.SUMMON
                    and unit.unit.owner == mind.me.id
                    and _obeys(mind, unit)
                ):
                    told[unit.id] = _command(mind, unit, mind.summons_told.get(unit.id, NOBODY))
            mind.summons_told = told
        return Status.FAILURE


def _obeys(mind: Mind, summon: UnitInfo) -> bool:
    name = summon.unit.name
    sheet = mind.rules.game.units.get(name)
    if sheet is None:
        return name in mind.rules.game.heroes
    return sheet.commanded or sheet.kind is Kind.MINION or sheet.kind is Kind.MONSTER


def _command(mind: Mind, summon: UnitInfo, last: int) -> int:
    """Gives a command if it is new. Returns whom it is told to go for: an enemy, or its owner."""
    me, hands = mind.me, mind.hands
    victim = _victim_for(mind, summon)
    wanted = NOBODY if victim is None else victim.id
    for tower in mind.world.their_structures:
        is_under = tower.covers(tower.range + summon.radius, summon)
        if is_under and (tower.target == summon.id or last == me.id) and summon.speed > 0:
            wanted = me.id if mind.nearby.tower_covering(me, 0.0) is None else wanted
    if wanted == last:
        return last
    if wanted == me.id:
        sent = hands.command_summon(summon.id, CommandKind.MOVE, NOBODY, me)
    else:
        kind = CommandKind.STOP if wanted == NOBODY else CommandKind.ATTACK
        sent = hands.command_summon(summon.id, kind, wanted, None)
    return wanted if sent else last


def _victim_for(mind: Mind, summon: UnitInfo) -> HeroInfo | None:
    victim = None if _stance(mind) is Stance.HOLD else mind.world.enemy(mind.last_target)
    if victim is None and _stance(mind) is Stance.FLEE:
        victim = mind.nearby.nearest_enemy()
    if victim is None or victim.invulnerable or summon.attack_speed <= 0:
        return None
    reach = _SENT_WITHIN if summon.speed > 0 else summon.range + victim.radius
    is_sheltered = mind.nearby.tower_covering(victim, 0.0) is not None and not mind.is_ganking()
    return victim if victim.within(reach, summon) and not is_sheltered else None
