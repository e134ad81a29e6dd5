"""How an evenly matched squad stands: the toughest in front, and the fragile behind it."""

# mypyc: compile

from typing import Final

from gankai.bots.director.briefing import Briefing, centre_of
from gankai.bots.director.squads import Squad
from gankai.bots.forecast.appeal import toughness
from gankai.bots.orders import OrderKind
from gankai.bots.params.resolved import Changes
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2

_BY_THREAT: Final[Changes] = (("target.by_threat", True),)


def order_formation(squad: Squad, briefing: Briefing, lasts: float) -> None:
    formation = briefing.params.formation
    room: float = formation.room
    anchor = squad.ours[0]
    for hero in squad.ours:
        mine, best = toughness(hero), toughness(anchor)
        if mine > best or (mine == best and hero.id < anchor.id):
            anchor = hero
    them = centre_of(squad.theirs)
    for hero in squad.ours:
        member = briefing.member(hero)
        if member is None:
            continue
        place: Vec2 | None = None
        if hero is anchor:
            kind, why, place = OrderKind.HOLD, "the toughest of an even squad", hero
        elif toughness(hero) < toughness(anchor) * formation.fragile:
            kind, why = OrderKind.FORMATION, "fragile, in an even squad"
            place = _place_behind(hero, anchor, them, briefing)
        else:
            kind, why = OrderKind.FORMATION, "sturdy, in an even squad"
        briefing.order(member, kind, lasts, why, place=place, radius=room, changes=_BY_THREAT)


def _place_behind(hero: HeroInfo, anchor: HeroInfo, them: Vec2, briefing: Briefing) -> Vec2:
    formation = briefing.params.formation
    wanted: float = anchor.distance(them) + formation.behind
    place = hero.towards(them, min(0.0, hero.distance(them) - wanted))
    return place.clamped_to(max(0.0, float(formation.leash - formation.room)), anchor)
