"""Stage 4: who plays which lane, and who the jungle."""

# mypyc: compile

from typing import Final

from gankai.bots.director.briefing import Briefing, Member
from gankai.bots.orders import OrderKind
from gankai.game.terms import FOREVER, Role

# Each post's takers, the most suited first. An assassin kills camps and strays; a mage clears the
# short lane and can reach either side; a marksman needs gold and a guard; the rest can stand alone.
_JUNGLE: Final = [Role.ASSASSIN, Role.FIGHTER, Role.TANK, Role.MARKSMAN, Role.MAGE, Role.SUPPORT]
_MIDDLE: Final = [Role.MAGE, Role.ASSASSIN, Role.FIGHTER, Role.MARKSMAN, Role.TANK, Role.SUPPORT]
_LAST: Final = [Role.MARKSMAN, Role.MAGE, Role.FIGHTER, Role.ASSASSIN, Role.TANK, Role.SUPPORT]
_OTHER: Final = [Role.FIGHTER, Role.TANK, Role.ASSASSIN, Role.MAGE, Role.MARKSMAN, Role.SUPPORT]


def assign_roles(briefing: Briefing, has_camps: bool) -> None:
    lanes = len(briefing.rules.lanes)
    free = list(briefing.crew)
    junglers = int(len(free) * briefing.params.jungle.share + 0.5) if has_camps else 0
    for member in free:
        member.jungles = False
    for _ in range(min(junglers, len(free) - lanes)):
        member = _take(free, _JUNGLE)
        member.jungles = True
        briefing.order(member, OrderKind.LANE, FOREVER, "between camps", lane=lanes // 2)
    # Every lane gets one. Then the last lane's carry gets company, and then each other lane.
    first_round = list(dict.fromkeys([lanes // 2, lanes - 1, *range(lanes)]))
    later_rounds = list(dict.fromkeys([lanes - 1, *range(lanes)]))
    placed = 0
    while free:
        lane = first_round[placed] if placed < lanes else later_rounds[placed % lanes]
        takers = _MIDDLE if lane == lanes // 2 else _LAST if lane == lanes - 1 else _OTHER
        member = _take(free, takers[::-1] if lanes <= placed < 2 * lanes else takers)
        briefing.order(member, OrderKind.LANE, FOREVER, f"as a {member.role.value}", lane=lane)
        placed += 1


def _take(free: list[Member], takers: list[Role]) -> Member:
    best = free[0]
    for member in free:
        if takers.index(member.role) < takers.index(best.role):
            best = member
    free.remove(best)
    return best
