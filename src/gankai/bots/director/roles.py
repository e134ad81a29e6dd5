"""Stage 4: who plays which lane, and who the jungle."""

# mypyc: compile

from typing import Final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.orders import OrderKind
from gankai.bots.perception.humans import JUNGLE
from gankai.game.terms import FOREVER, Role

# Each post's takers, the most suited first. An assassin kills camps and strays; a mage clears the
# short lane and can reach either side; a marksman needs gold and a guard; the rest can stand alone.
_JUNGLE: Final = [Role.ASSASSIN, Role.FIGHTER, Role.TANK, Role.MARKSMAN, Role.MAGE, Role.SUPPORT]
_MIDDLE: Final = [Role.MAGE, Role.ASSASSIN, Role.FIGHTER, Role.MARKSMAN, Role.TANK, Role.SUPPORT]
_LAST: Final = [Role.MARKSMAN, Role.MAGE, Role.FIGHTER, Role.ASSASSIN, Role.TANK, Role.SUPPORT]
_OTHER: Final = [Role.FIGHTER, Role.TANK, Role.ASSASSIN, Role.MAGE, Role.MARKSMAN, Role.SUPPORT]


def assign_roles(briefing: Briefing, has_camps: bool) -> None:
    """People keep the posts that they have chosen, and the rest go by role."""
    posts = _posts(len(briefing.crew), len(briefing.rules.lanes), has_camps, briefing)
    free: list[Teammate] = []
    for member in briefing.crew:
        chosen = [post for post in posts if post[0] == member.post]
        if chosen:
            posts.remove(chosen[0])
            _give(member, member.post, "their own choice", briefing)
        else:
            free.append(member)
    for lane, takers in posts:
        member = _take(free, takers)
        _give(member, lane, f"as a {member.role.value}", briefing)


def _posts(
    heroes: int, lanes: int, has_camps: bool, briefing: Briefing
) -> list[tuple[int, list[Role]]]:
    """One for each hero: a lane or the jungle, and its takers."""
    junglers = int(heroes * briefing.params.jungle.share + 0.5) if has_camps else 0
    posts = [(JUNGLE, _JUNGLE) for _ in range(min(junglers, heroes - lanes))]
    # Every lane gets one. Then the last lane's carry gets company, and then each other lane.
    first_round = list(dict.fromkeys([lanes // 2, lanes - 1, *range(lanes)]))
    later_rounds = list(dict.fromkeys([lanes - 1, *range(lanes)]))
    for placed in range(heroes - len(posts)):
        lane = first_round[placed] if placed < lanes else later_rounds[placed % lanes]
        takers = _MIDDLE if lane == lanes // 2 else _LAST if lane == lanes - 1 else _OTHER
        posts.append((lane, takers[::-1] if lanes <= placed < 2 * lanes else takers))
    return posts


def _give(member: Teammate, post: int, why: str, briefing: Briefing) -> None:
    member.jungles = post == JUNGLE
    if member.jungles:
        post, why = len(briefing.rules.lanes) // 2, "between camps"
    briefing.order(member, OrderKind.LANE, FOREVER, why, lane=post)


def _take(free: list[Teammate], takers: list[Role]) -> Teammate:
    best = free[0]
    for member in free:
        if takers.index(member.role) < takers.index(best.role):
            best = member
    free.remove(best)
    return best
