"""Stage 2: sends heroes to a tower that is under attack."""

# mypyc: compile

from gankai.bots.director.briefing import PUSH_HARD, Briefing, Teammate
from gankai.bots.orders import OrderKind
from gankai.bots.world.units import UnitInfo, count_near
from gankai.game.terms import FOREVER, Kind


def rescue_towers(briefing: Briefing) -> None:
    world = briefing.world
    since: float = world.time - 2 * briefing.params.director.interval
    attacked = [tower for tower in world.our_structures if tower.hurt_at > since]
    if not attacked:
        return
    free = [member for member in briefing.crew if briefing.fit(member) is not None]
    # The nearer to home, the more its fall costs, so it has the first call.
    for _, _, tower in sorted([(t.distance(briefing.rules.home), t.id, t) for t in attacked]):
        _rescue(tower, free, briefing)


def _rescue(tower: UnitInfo, free: list[Teammate], briefing: Briefing) -> None:
    rescue = briefing.params.rescue
    world = briefing.world
    attackers = count_near(world.enemies, tower, rescue.siege)
    lane, fire = _siege(tower, briefing)
    lasts = tower.total_hp() / fire if fire > 0 else FOREVER
    if attackers == 0 and lasts > rescue.worth:
        return
    is_core = tower.kind is Kind.CORE
    last_of_lane = is_core or world.fronts[lane].our_towers <= 1
    longest: float = rescue.base_walk if last_of_lane else rescue.walk
    if not is_core:
        longest = min(longest, lasts)
    why = "our core is under attack" if is_core else "our tower is under attack"
    # Minions take the core while its defenders chase heroes, so then this comes before a gank.
    urgent = is_core and attackers == 0
    needed: int = rescue.core_guards if urgent else max(1, attackers + int(rescue.extra))
    inner = is_core or world.fronts[lane].our_towers <= 2
    if inner and attackers == 0 and lasts < rescue.dire:
        # Nobody's farm is worth such a tower, and one hero may be slow or be called away.
        needed = len(free)
        longest = max(longest, lasts)
    for _ in range(needed):
        member = _nearest(tower, free, longest, briefing)
        if member is None:
            return
        free.remove(member)
        briefing.order(
            member,
            OrderKind.RESCUE,
            rescue.lasts,
            why,
            place=tower,
            radius=rescue.radius,
            lane=lane,
            changes=briefing.hurry() if rescue.hurries else PUSH_HARD,
            urgent=urgent,
        )


def _siege(tower: UnitInfo, briefing: Briefing) -> tuple[int, float]:
    """The lane that the attack comes down, and the damage a second that the tower takes."""
    lane = max(0, tower.lane)
    fire = 0.0
    attackers: list[UnitInfo] = [*briefing.world.their_minions, *briefing.world.enemies]
    for unit in attackers:
        if unit.target == tower.id:
            fire += unit.damage * unit.attack_speed * tower.physical_taken
            if tower.kind is Kind.CORE and unit.lane >= 0:
                lane = unit.lane
    return lane, fire


def _nearest(
    tower: UnitInfo, free: list[Teammate], longest: float, briefing: Briefing
) -> Teammate | None:
    nearest: Teammate | None = None
    for member in free:
        hero = briefing.fit(member)
        if hero is not None:
            there = hero.within(briefing.params.rescue.siege, tower)
            trip = hero.distance(tower) * 1e-9 if there else briefing.trip(hero, tower)
            if trip < longest:
                longest = trip
                nearest = member
    return nearest
