"""Who plays which lane, and who the jungle, from the start of a match."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Layer, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.perception.humans import JUNGLE
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, Role

# Who takes each position, the best suited first. An assassin kills camps and strays; a mage clears
# the short lane and can reach either side; a marksman needs gold and a guard; the rest stand alone.
_JUNGLE: Final = [Role.ASSASSIN, Role.FIGHTER, Role.TANK, Role.MARKSMAN, Role.MAGE, Role.SUPPORT]
_MIDDLE: Final = [Role.MAGE, Role.ASSASSIN, Role.FIGHTER, Role.MARKSMAN, Role.TANK, Role.SUPPORT]
_CARRY: Final = [Role.MARKSMAN, Role.MAGE, Role.FIGHTER, Role.ASSASSIN, Role.TANK, Role.SUPPORT]
_OTHER: Final = [Role.FIGHTER, Role.TANK, Role.ASSASSIN, Role.MAGE, Role.MARKSMAN, Role.SUPPORT]


@final
class Roles(Tactic):
    about: ClassVar[str] = "Gives out lanes and the jungle by role, round those that humans choose."
    stage: ClassVar[int] = 4
    layer: ClassVar[Layer] = Layer.POSITION

    def bids(self, team: TeamContext) -> list[Bid]:
        lineup = [(mate.id, mate.role, mate.chosen_position) for mate in team.teammates]
        if team.running_job(self.name, lineup) is not None:
            return []
        bid = Bid("", job=lineup, seconds=FOREVER)
        positions = _positions(team)
        waiting: list[Teammate] = []
        for mate in team.teammates:
            chosen = [entry for entry in positions if entry[0] == mate.chosen_position]
            if chosen:
                positions.remove(chosen[0])
                bid.add(mate.id, _task(mate.chosen_position, "their own choice", team))
            else:
                waiting.append(mate)
        for position, takers in positions:
            best = waiting[0]
            for mate in waiting:
                if takers.index(mate.role) < takers.index(best.role):
                    best = mate
            waiting.remove(best)
            bid.add(best.id, _task(position, f"as a {best.role.value}", team))
        return [bid]


def _positions(team: TeamContext) -> list[tuple[int, list[Role]]]:
    """One for each hero: a lane's index or `JUNGLE`, and who takes it."""
    heroes, lanes = len(team.teammates), len(team.rules.lanes)
    has_camps = any(not camp.epic for camp in team.rules.game.map.camps)
    junglers = int(heroes * team.params.jungle.share + 0.5) if has_camps else 0
    positions = [(JUNGLE, _JUNGLE) for _ in range(min(junglers, heroes - lanes))]
    # Every lane gets one. Then the carry gets company, and then each other lane.
    middle, carry = team.rules.middle.index, _carry_lane(team)
    first_round = list(dict.fromkeys([middle, carry, *range(lanes)]))
    later_rounds = list(dict.fromkeys([carry, *range(lanes)]))
    for placed in range(heroes - len(positions)):
        lane = first_round[placed] if placed < lanes else later_rounds[placed % lanes]
        takers = _MIDDLE if lane == middle else _CARRY if lane == carry else _OTHER
        positions.append((lane, takers[::-1] if lanes <= placed < 2 * lanes else takers))
    return positions


def _carry_lane(team: TeamContext) -> int:
    """The side lane nearest to the first epic monster, where two heroes are of most use."""
    rules = team.rules
    sides = [lane for lane in rules.lanes if lane is not rules.middle] or [rules.middle]
    epics = [camp for camp in rules.game.map.camps if camp.epic]
    if not epics:
        return sides[-1].index
    x, y = min(epics, key=lambda camp: camp.first_spawn).at
    return min(sides, key=lambda lane: lane.locate(Vec2(x, y))[1]).index


def _task(position: int, why: str, team: TeamContext) -> Task:
    lanes = team.rules.lanes
    if position == JUNGLE:
        return Task(OrderKind.LANE, lane=team.rules.middle, jungles=True, reason="between camps")
    return Task(OrderKind.LANE, lane=lanes[position], reason=why)
