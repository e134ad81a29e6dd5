"""Stage 4: takes an epic monster when the enemy cannot stop it, and contests theirs."""

# mypyc: compile

from typing import final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.jungle import clearing
from gankai.bots.orders import OrderKind
from gankai.bots.perception.camps import CampState
from gankai.bots.world.units import HeroInfo, count_near
from gankai.game.terms import FOREVER


@final
class Epics:
    def __init__(self) -> None:
        self._den: CampState | None = None
        self._party: list[Teammate] = []
        self._why = ""
        self._give_up_at = -FOREVER
        self._next_try = -FOREVER

    def think(self, dens: list[CampState], briefing: Briefing) -> None:
        if self._den is None and briefing.now >= self._next_try:
            for den in dens:
                if den.epic and den.up_at <= briefing.now and self._start(den, briefing):
                    break
        if self._den is not None:
            self._carry_on(self._den, briefing)

    def _start(self, den: CampState, briefing: Briefing) -> bool:
        epic = briefing.params.epic
        party: list[Teammate] = []
        heroes: list[HeroInfo] = []
        for member in briefing.crew:
            hero = briefing.fit(member)
            near = hero is not None and briefing.walk(hero, den.place) <= epic.walk
            needed = briefing.has(member, OrderKind.RESCUE) or briefing.has(member, OrderKind.COVER)
            if (
                hero is not None
                and near
                and not needed
                and not _has_a_siege(member, hero, briefing)
            ):
                party.append(member)
                heroes.append(hero)
        if not party:
            return False
        at_it = count_near(briefing.world.enemies, den.place, briefing.params.jungle.radius)
        if at_it > 0 and any(monster.hp < monster.max_hp for monster in den.monsters):
            if len(party) < at_it:
                return False
            self._why = f"to contest the {den.name}"
        else:
            if len(party) < _could_contest(den, briefing) + epic.lead:
                return False
            seconds, toll = clearing(den, heroes, briefing)
            if seconds > epic.time or toll > epic.toll:
                return False
            self._why = f"they cannot contest the {den.name}"
        self._den = den
        self._party = party
        self._give_up_at = briefing.now + epic.patience
        return True

    def _carry_on(self, den: CampState, briefing: Briefing) -> None:
        now = briefing.now
        params = briefing.params
        heroes: list[HeroInfo] = []
        for member in list(self._party):
            hero = briefing.fit(member)
            if hero is None or briefing.has(member, OrderKind.RETREAT):
                self._party.remove(member)
                member.orders.cancel(OrderKind.EPIC)
            else:
                heroes.append(hero)
        if den.up_at > now or now >= self._give_up_at or clearing(den, heroes, briefing)[1] >= 1:
            for member in self._party:
                member.orders.cancel(OrderKind.EPIC)
            self._den = None
            self._next_try = now + (0.0 if den.up_at > now else params.epic.pause)
            return
        lasts: float = 2 * params.director.interval
        for member in self._party:
            look: float = params.jungle.look
            briefing.order(member, OrderKind.EPIC, lasts, self._why, place=den.place, radius=look)


def _could_contest(den: CampState, briefing: Briefing) -> int:
    """The living enemies who were not lately seen too far away."""
    world = briefing.world
    far = 0
    for enemy in briefing.enemies_placed():
        if briefing.walk(enemy, den.place) > briefing.params.epic.walk:
            far += 1
    living = len(world.enemies) + len(world.missing)
    listed = 0
    for player in world.players:
        if player.team is not briefing.rules.team and player.respawn_at <= world.time:
            listed += 1
    return max(living, listed) - far


def _has_a_siege(member: Teammate, hero: HeroInfo, briefing: Briefing) -> bool:
    """A tower that can be taken now is worth more than a monster, which will wait."""
    lane = briefing.lane_of(member, hero)
    front = briefing.world.fronts[max(0, lane)]
    if front.their_structure is None or briefing.now < briefing.params.group.start:
        return False
    return front.path.locate(front.their_structure)[0] - front.our_wave < briefing.params.epic.siege
