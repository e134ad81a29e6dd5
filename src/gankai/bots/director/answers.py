"""A person's ping gets a yes with orders, or a no with its reason."""

# mypyc: compile

from typing import Final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.judgement import is_sheltered
from gankai.bots.director.retreat import NO_FIGHT, refuge_from
from gankai.bots.orders import RESCUES, OrderKind
from gankai.bots.world.distances import LANE_RADIUS
from gankai.bots.world.ping import Ping
from gankai.bots.world.units import HeroInfo, count_near
from gankai.game.terms import FOREVER

ASKS: Final = ("attack", "retreat", "gather", "defend")


def answer(ping: Ping, briefing: Briefing) -> str:
    """The nearest bot speaks for all. Returns what was decided, in words."""
    refusal = _fall_back(ping, briefing) if ping.name == "retreat" else _come(ping, briefing)
    speaker: Teammate | None = None
    least = FOREVER
    for member in briefing.crew:
        hero = briefing.world.ally(member.id)
        distance = FOREVER if hero is None else hero.distance(ping.place)
        if member.obeys and (speaker is None or distance < least):
            speaker, least = member, distance
    if speaker is not None:
        speaker.says = Ping("no" if refusal else "yes", briefing.now, ping.place, why=refusal)
    return f"Pinged to {ping.name}: " + (f"no, {refusal}." if refusal else "yes.")


def _come(ping: Ping, briefing: Briefing) -> str:
    """Sends whoever can go, or says why nobody does."""
    pings = briefing.params.pings
    world = briefing.world
    party: list[tuple[Teammate, HeroInfo]] = []
    excuse = "nobody is fit to"
    enemies = count_near(briefing.enemies_placed(), ping.place, pings.radius)
    for member in briefing.crew:
        hero = briefing.fit(member)
        if hero is None or hero.health_share() < pings.health:
            continue
        if briefing.trip(hero, ping.place) > pings.trip:
            excuse = "it is too far"
        elif enemies == 0 and briefing.now - member.came_at < pings.rest:
            excuse = "we have only just come, and no enemy is there"
        elif briefing.has_any(member, RESCUES) and not hero.within(pings.radius, ping.place):
            excuse = "a tower needs us"
        else:
            party.append((member, hero))
    if not party:
        return excuse
    target = world.enemy(ping.target)
    if ping.name != "defend":
        ours = len(party) + count_near(world.humans, ping.place, pings.radius)
        if ours + pings.behind < enemies:
            return "they are too many there"
        if target is not None and is_sheltered(target, briefing):
            return "it would be a dive"
    why = f"pinged to {ping.name}"
    lane = briefing.rules.nearest_lane(ping.place, LANE_RADIUS)
    for member, hero in party:
        member.came_at = briefing.now
        member.orders.cancel(OrderKind.RETREAT)
        lasts: float = briefing.trip(hero, ping.place) + pings.stay
        radius: float = briefing.params.rescue.radius
        briefing.order(member, OrderKind.GO, lasts, why, place=ping.place, radius=radius, lane=lane)
        if target is not None and ping.name == "attack" and hero.within(pings.radius, target):
            briefing.order(member, OrderKind.GANK, briefing.params.gank.lock, why, target=target.id)
    return ""


def _fall_back(ping: Ping, briefing: Briefing) -> str:
    pings = briefing.params.pings
    going = 0
    for member in briefing.crew:
        hero = briefing.world.ally(member.id)
        if hero is None or not member.obeys or not hero.within(pings.radius, ping.place):
            continue
        going += 1
        briefing.order(
            member,
            OrderKind.GO,
            pings.stay,
            "pinged to retreat",
            place=refuge_from(hero, ping.place, briefing),
            radius=briefing.params.retreat.radius,
            changes=NO_FIGHT,
            urgent=True,
        )
    return "" if going else "none of us is there"
