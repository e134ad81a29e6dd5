"""Stage 3: forms squads, judges them, and gives and keeps up their orders."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.briefing import Briefing, Teammate, centre_of
from gankai.bots.director.formation import order_formation
from gankai.bots.director.judgement import is_sheltered, judge, pick_target
from gankai.bots.director.retreat import NO_FIGHT, refuge_from
from gankai.bots.director.squads import Decision, Squad, form_squads
from gankai.bots.director.weighing import weigh
from gankai.bots.orders import OrderKind
from gankai.bots.params.resolved import Changes, Params
from gankai.bots.world.units import HeroInfo, any_near
from gankai.game.terms import FOREVER, INSTANT, NOBODY, Role

_SQUAD_ORDERS: Final = [
    OrderKind.GANK,
    OrderKind.RETREAT,
    OrderKind.HOLD,
    OrderKind.FORMATION,
    OrderKind.WARY,
]


@final
class Ganks:
    def __init__(self) -> None:
        self.squads: list[Squad] = []
        self._next_forming = -FOREVER

    def think(self, briefing: Briefing) -> None:
        now = briefing.now + INSTANT
        locked: list[Squad] = []
        released = False
        for squad in self.squads:
            if squad.decision is Decision.GANK:
                if now < squad.locked_until and _keep_up(squad, briefing):
                    locked.append(squad)
                else:
                    _dismiss(squad.ours, briefing)
                    released = True
        if released or now >= self._next_forming:
            self._form(briefing, locked)

    def _form(self, briefing: Briefing, locked: list[Squad]) -> None:
        tunables = briefing.params.squad
        self._next_forming = briefing.now + tunables.interval
        world = briefing.world
        able = [hero for hero in world.allies if _counts(hero, briefing)]
        sizes = [len(squad.ours) for squad in locked]
        self.squads = form_squads(able, world.enemies, locked, tunables.near, tunables.radius)
        for at, squad in enumerate(self.squads):
            if at >= len(locked):
                if briefing.params.odds.enabled:
                    weigh(squad, briefing)
                else:
                    judge(squad, briefing)
                _dismiss(squad.ours, briefing)
                _carry_out(squad, briefing)
            elif len(squad.ours) > sizes[at]:
                _dismiss(squad.ours[sizes[at] :], briefing)
                _order_gank(squad, squad.ours[sizes[at] :], briefing)
        for member in briefing.crew:
            if member.stance.choice is not Decision.NONE and not _is_in(member, self.squads):
                member.stance.settle(Decision.NONE, briefing.now, 0.0)


def _is_in(member: Teammate, squads: list[Squad]) -> bool:
    for squad in squads:
        for hero in squad.ours:
            if hero.id == member.id:
                return True
    return False


def _counts(hero: HeroInfo, briefing: Briefing) -> bool:
    member = briefing.member(hero)
    mates = briefing.params.mates
    if member is None or member.obeys or mates.trusts:
        return member is None or not member.leaving
    # A person may not come, so a gank cannot rest on one who is not in the fight already.
    world = briefing.world
    return hero in world.humans and any_near(world.enemies, hero, mates.joined)


def _carry_out(squad: Squad, briefing: Briefing) -> None:
    params = briefing.params
    if squad.decision is Decision.GANK:
        squad.locked_until = briefing.now + params.gank.lock
        _order_gank(squad, squad.ours, briefing)
    elif squad.decision is Decision.FORMATION:
        order_formation(squad, briefing, params.squad.interval + params.director.interval / 2)
    elif squad.decision is Decision.WARY:
        _order_wary(squad, briefing)
    elif squad.decision is Decision.RETREAT:
        if params.odds.enabled:
            _order_wary(squad, briefing)
        place = refuge_from(centre_of(squad.ours), centre_of(squad.theirs), briefing)
        for hero in squad.ours:
            member = briefing.member(hero)
            if member is not None and _is_pressed(hero, squad, briefing):
                # Under the tower the retreat is over, and the hero defends it as it sees fit.
                there = hero.within(params.retreat.stand, place)
                briefing.order(
                    member,
                    OrderKind.RETREAT,
                    params.retreat.lasts,
                    squad.why,
                    place=place,
                    radius=params.retreat.radius,
                    changes=() if there else NO_FIGHT,
                )


def _is_pressed(hero: HeroInfo, squad: Squad, briefing: Briefing) -> bool:
    """By the odds, a hero who is well away from them need only stay so."""
    odds = briefing.params.odds
    return not odds.enabled or any_near(squad.theirs, hero, odds.close)


def _order_wary(squad: Squad, briefing: Briefing) -> None:
    params = briefing.params
    changes: Changes = (("wary.told", True),)
    for hero in squad.ours:
        member = briefing.member(hero)
        if member is not None:
            briefing.order(member, OrderKind.WARY, params.retreat.lasts, squad.why, changes=changes)


def _keep_up(squad: Squad, briefing: Briefing) -> bool:
    """Moves a gank on when its target is dead or has got away. False if there is no other."""
    world = briefing.world
    squad.ours = _as_now(squad.ours, world.allies)
    squad.theirs = _as_now(squad.theirs, world.enemies)
    if briefing.params.odds.enabled:
        return _still_pays(squad, briefing)
    target = world.enemy(squad.target)
    if target is None or target.invulnerable or is_sheltered(target, briefing):
        pick_target(squad, briefing)
        if squad.target == NOBODY:
            return False
        _order_gank(squad, squad.ours, briefing)
    return bool(squad.ours)


def _still_pays(squad: Squad, briefing: Briefing) -> bool:
    """By the odds, a gank is weighed anew at every look, and a lock only keeps its squad."""
    squad.ours = [hero for hero in squad.ours if _counts(hero, briefing)]
    if not squad.ours:
        return False
    reach: float = briefing.params.fight.join_radius
    for enemy in briefing.world.enemies:
        if enemy not in squad.theirs and any_near(squad.ours, enemy, reach):
            squad.theirs.append(enemy)
    if not squad.theirs:
        return False
    target, dives = squad.target, squad.dives
    weigh(squad, briefing)
    if squad.decision is Decision.GANK and (squad.target != target or squad.dives != dives):
        _order_gank(squad, squad.ours, briefing)
    return squad.decision is Decision.GANK


def _as_now(heroes: list[HeroInfo], living: list[HeroInfo]) -> list[HeroInfo]:
    return [hero for old in heroes for hero in living if hero.id == old.id]


def _order_gank(squad: Squad, heroes: list[HeroInfo], briefing: Briefing) -> None:
    daring: Changes = (("dive.now", True),) if squad.dives else ()
    daring += (("flee.health", 0.0),) if squad.last_stand else ()
    for hero in heroes:
        member = briefing.member(hero)
        if member is not None:
            briefing.order(
                member,
                OrderKind.GANK,
                squad.locked_until - briefing.now,
                squad.why,
                target=squad.target,
                changes=gank_changes(hero.type.role, briefing.params) + daring,
                expected=squad.expected,
            )


def gank_changes(role: Role, params: Params) -> Changes:
    """A ganker stays in for longer than it would alone, by as much as its role asks."""
    flees: float = getattr(params.gank, f"{role.value}_flees")
    return (("flee.health", flees), ("flee.hunted_health", 0.0))


def _dismiss(heroes: list[HeroInfo], briefing: Briefing) -> None:
    for hero in heroes:
        member = briefing.member(hero)
        if member is not None:
            for kind in _SQUAD_ORDERS:
                member.orders.cancel(kind)
