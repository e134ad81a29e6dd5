"""Stage 4: sends junglers from camp to camp."""

# mypyc: compile

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.orders import OrderKind
from gankai.bots.perception.camps import CampState
from gankai.bots.perception.humans import is_left_to_human
from gankai.bots.world.units import HeroInfo, any_near
from gankai.game.terms import Role


def send_junglers(dens: list[CampState], grouped: bool, briefing: Briefing) -> None:
    jungle = briefing.params.jungle
    longest: float = jungle.grouped_walk if grouped else jungle.walk
    taken: list[CampState] = []
    for member in briefing.crew:
        if not member.jungles and jungle.laners <= 0:
            continue
        hero = briefing.fit(member)
        den: CampState | None = None
        if hero is not None and member.jungles:
            den = _best_camp(member, hero, dens, taken, longest, briefing)
        elif hero is not None:
            walk: float = jungle.laners if _has_a_lull(member, hero, briefing) else -1.0
            den = _best_camp(member, hero, dens, taken, walk, briefing)
        if den is None:
            member.orders.cancel(OrderKind.CAMP)
            continue
        taken.append(den)
        lasts: float = 2 * briefing.params.director.interval
        briefing.order(member, OrderKind.CAMP, lasts, den.name, place=den.place, radius=jungle.look)


def _has_a_lull(member: Teammate, hero: HeroInfo, briefing: Briefing) -> bool:
    """Whether a laner would miss no minions at a camp."""
    if briefing.has(member, OrderKind.CAMP):
        return False
    if member.role is Role.SUPPORT or any_near(
        briefing.world.enemies, hero, briefing.params.jungle.clear
    ):
        return False
    front = briefing.world.fronts[max(0, briefing.lane_of(member, hero))]
    return min(front.their_wave, front.our_wave) > front.path.length * briefing.params.spread.deep


def clearing(den: CampState, party: list[HeroInfo], briefing: Briefing) -> tuple[float, float]:
    """How long the party takes over a camp, and the share of its health that this costs."""
    window = briefing.damage_model
    dealing = 0.0
    bearable = 0.0
    for hero in party:
        dealing += max(
            hero.damage * hero.attack_speed, window.threat(hero, briefing.now) / window.seconds / 2
        )
        bearable += hero.total_hp() / max(hero.physical_taken, 1e-6)
    seconds = den.health(briefing.now) / max(dealing, 1e-6)
    return seconds, seconds * den.sustained(briefing.now) / max(bearable, 1e-6)


def _best_camp(
    member: Teammate,
    hero: HeroInfo,
    dens: list[CampState],
    taken: list[CampState],
    longest: float,
    briefing: Briefing,
) -> CampState | None:
    """The one that it is on its way to, or else the one of the most gold for its time."""
    jungle = briefing.params.jungle
    order = member.orders.of_kind(OrderKind.CAMP, briefing.now)
    if order is None and longest < 0:
        return None
    best: CampState | None = None
    most = 0.0
    for den in dens:
        if den.epic or den in taken or (den.theirs and not den.monsters):
            continue
        if any(
            is_left_to_human(briefing.world, monster, briefing.params) for monster in den.monsters
        ):
            continue
        wait = max(briefing.walk(hero, den.place), den.up_at - briefing.now)
        current = order is not None and order.x == den.place.x and order.y == den.place.y
        clear: float = jungle.clear * (jungle.stay if current else 1.0)
        # A laner finishes the camp that it has set off for.
        begun = current and not member.jungles and den.up_at <= briefing.now
        if (wait > longest and not begun) or any_near(briefing.world.enemies, den.place, clear):
            continue
        if current and den.up_at - briefing.now <= briefing.walk(hero, den.place) + 3:
            return den
        if not member.jungles and den.up_at > briefing.now:
            continue
        seconds, toll = clearing(den, [hero], briefing)
        worth: float = (den.gold + 1) * (jungle.buff if den.buff else 1.0) / (wait + seconds + 1)
        if toll <= jungle.toll and worth > most:
            most = worth
            best = den
    return best
