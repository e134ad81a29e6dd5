"""Plans a gank on an enemy who has strayed far from its towers."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.forecast.odds import FightSide, odds_of
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import ARRIVAL_RADIUS, AWARENESS_RADIUS, WAVE_CONTACT
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER

_CUT_OFF: Final = 500.0
"""The party heads for a place this far along the victim's way home."""

_BRUSH_NEAR: Final = 600.0
"""It hides in brush instead, if there is any this close to that place."""

_SPRUNG: Final = 0.3
"""The share of ambushes that end in a kill."""

_LOST_AFTER: Final = 4.0
"""Seconds out of sight after which the victim is taken to have gone."""


@final
class _Trap:
    def __init__(self, victim: int, party: list[Teammate], deadline: float) -> None:
        self.victim: Final = victim
        self.party: Final = party
        self.deadline: Final = deadline


@final
class Ambush(Tactic):
    about: ClassVar[str] = "Sends the fewest heroes who would kill a stray enemy to cut it off."
    stage: ClassVar[int] = 3

    def __init__(self, shared: Analyses) -> None:
        self._strengths: Final = shared.get(Strengths)
        self._brush: Final = [
            Vec2(x, y) for shape in shared.rules.game.map.brush for x, y in shape.points
        ]

    def bids(self, team: TeamContext) -> list[Bid]:
        running = team.running(self.name)
        trap = running[0].job if running else self._plan(team)
        if not isinstance(trap, _Trap) or team.now >= trap.deadline:
            return []
        # It is off once the fight has begun, or the victim has gone.
        if any(mate not in team.free or mate.fight is not None for mate in trap.party):
            return []
        for victim in self._strengths.theirs:
            seen = victim.id == trap.victim and 0 <= victim.age < _LOST_AFTER
            if seen and _is_exposed(victim, 0.0, team):
                place = self._hiding_place(victim, team)
                bid = Bid("it is far from its towers", job=trap)
                kill = team.worth.death(victim.hero, False, victim)
                bid.price("a likely kill", kill * _SPRUNG)
                bid.price("time", -team.worth.time * len(trap.party) * (trap.deadline - team.now))
                for mate in trap.party:
                    bid.add(
                        mate.id,
                        Task(
                            OrderKind.AMBUSH, place=place, radius=ARRIVAL_RADIUS, target=victim.id
                        ),
                    )
                return [bid] if bid.worth > 0 else []
        return []

    def _plan(self, team: TeamContext) -> _Trap | None:
        """The one that could be sprung soonest."""
        params = team.params.ambush
        if params.walk <= 0 or team.since_active(self.name) < params.rest:
            return None
        best: _Trap | None = None
        for victim in team.world.enemies:
            if _is_exposed(victim, 1.0, team) and _is_farming(victim, team):
                trap = self._trap_for(victim, team)
                if trap is not None and (best is None or trap.deadline < best.deadline):
                    best = trap
        return best

    def _trap_for(self, victim: HeroInfo, team: TeamContext) -> _Trap | None:
        """With the fewest heroes who would make a kill of it, beside those who are there."""
        params = team.params
        theirs: FightSide | None = None
        ours = FightSide()
        damage = 0.0
        party: list[Teammate] = []
        for trip, mate in team.nearest(team.teammates, victim):
            ally = self._strengths.ours[mate.id]
            if trip > params.ambush.walk:
                break
            if not ally.within(AWARENESS_RADIUS, victim):
                healthy = ally.hero.health_share() >= params.flee.resume
                if not healthy or mate not in team.free or mate.fight is not None:
                    continue
                party.append(mate)
            ours.add(ally, 1.0)
            damage += team.damage_model.combo(ally.hero, victim, team.world.time)
            kills: float = damage * params.odds.lands / victim.total_hp()
            if not kills >= params.ambush.kills:
                continue
            theirs = theirs or self._strengths.enemies_at(victim, [], team)
            if odds_of(ours, theirs) >= params.ambush.odds:
                deadline: float = team.now + trip + params.ambush.wait
                return _Trap(victim.id, party, deadline) if party else None
        return None

    def _hiding_place(self, victim: Vec2, team: TeamContext) -> Vec2:
        """On the victim's way to its nearest tower, and in brush if there is any near."""
        shelter: Vec2 = victim
        least = FOREVER
        for tower in team.world.their_structures:
            if tower.distance(victim) < least:
                shelter, least = tower, tower.distance(victim)
        way_home = team.rules.next_waypoint(victim, shelter)
        behind = victim.towards(way_home, min(_CUT_OFF, victim.distance(way_home)))
        best = behind if _is_exposed(behind, 0.25, team) else Vec2(victim.x, victim.y)
        least = _BRUSH_NEAR
        for brush in self._brush:
            if brush.distance(behind) < least and _is_exposed(brush, 0.25, team):
                best, least = brush, brush.distance(behind)
        return best


def _is_exposed(place: Vec2, share: float, team: TeamContext) -> bool:
    """Whether it is clear of their towers' range by that share of `ambush.exposed`."""
    margin: float = team.params.ambush.exposed * share
    for tower in team.world.their_structures:
        if tower.covers(tower.range + margin, place):
            return False
    return True


def _is_farming(victim: HeroInfo, team: TeamContext) -> bool:
    """Whether it is at a wave, a tower or a camp, and so likely to stay."""
    world = team.world
    for unit in world.our_minions + world.our_structures + world.monsters:
        if unit.within(WAVE_CONTACT, victim):
            return True
    return False
