"""Stage 2: each lane's crisis, help for the worst, and grouping on one."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.briefing import PUSH_HARD, Briefing, Teammate
from gankai.bots.forecast.crisis import crisis, spare_heroes
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import LANE_RADIUS
from gankai.game.terms import FOREVER, INSTANT


@final
class LaneCount:
    def __init__(self, index: int) -> None:
        self.index: Final = index
        self.ours: Final[list[Teammate]] = []
        self.theirs = 0
        self.crisis = 0.0


@final
class Lanes:
    def __init__(self) -> None:
        self.counts: list[LaneCount] = []
        self.grouped_on = -1
        self.defending = False
        self.locked_until = -FOREVER
        self._next_count = -FOREVER
        self._next_check = -FOREVER

    def think(self, briefing: Briefing) -> None:
        params = briefing.params
        now = briefing.now + INSTANT
        check = now >= self._next_check and now >= params.group.start and not params.plan.enabled
        if now >= self.locked_until:
            self.grouped_on = -1
        if not check and now < self._next_count:
            return
        self._next_count = briefing.now + params.crisis.interval
        self.counts = count_lanes(briefing)
        if len(self.counts) < 2:
            return
        if self.grouped_on < 0:
            if check:
                self._next_check = briefing.now + params.group.interval
                self._group(briefing)
            else:
                _draw_help(self.counts, briefing)
        if self.grouped_on >= 0:
            self._order_group(briefing)

    def _group(self, briefing: Briefing) -> None:
        group = briefing.params.group
        worst = _worst(self.counts)
        self.defending = worst.crisis >= group.defend
        self.grouped_on = (worst if self.defending else _best(self.counts, briefing)).index
        lock: float = group.defence_lock if self.defending else group.attack_lock
        self.locked_until = briefing.now + lock
        for member in briefing.crew:
            member.orders.cancel(OrderKind.HELP)

    def _order_group(self, briefing: Briefing) -> None:
        """Given again at each count, for a hero that has come into the bots' hands since."""
        why = "to defend the worst lane" if self.defending else "to attack the best lane"
        lasts = self.locked_until - briefing.now
        changes = PUSH_HARD + (("shop.trip", float(briefing.params.group.trip)),)
        for member in briefing.crew:
            lane = self.grouped_on
            briefing.order(member, OrderKind.GROUP, lasts, why, lane=lane, changes=changes)


def count_lanes(briefing: Briefing) -> list[LaneCount]:
    counts = [LaneCount(lane.index) for lane in briefing.rules.lanes]
    for member in briefing.crew:
        hero = briefing.world.ally(member.id)
        lane = -1 if hero is None else briefing.lane_of(member, hero)
        if lane >= 0:
            counts[lane].ours.append(member)
    for enemy in briefing.enemies_placed():
        lane = briefing.rules.nearest_lane(enemy, LANE_RADIUS)
        if lane >= 0:
            counts[lane].theirs += 1
    for count in counts:
        front = briefing.world.fronts[count.index]
        count.crisis = crisis(front, len(count.ours), count.theirs, briefing.params)
    return counts


def _worst(counts: list[LaneCount]) -> LaneCount:
    worst = counts[len(counts) // 2]
    for count in counts:
        if count.crisis > worst.crisis:
            worst = count
    return worst


def _best(counts: list[LaneCount], briefing: Briefing) -> LaneCount:
    """A short lane is quicker to reach, to push and to come back from."""
    weight: float = briefing.params.group.near / 1000
    best = counts[len(counts) // 2]
    lanes = briefing.rules.lanes
    for count in counts:
        longer = lanes[count.index].length - lanes[best.index].length
        if count.crisis + weight * longer < best.crisis:
            best = count
    return best


def _draw_help(counts: list[LaneCount], briefing: Briefing) -> None:
    tunables = briefing.params.help
    worst = _worst(counts)
    if worst.crisis < tunables.crisis:
        return
    front = briefing.world.fronts[worst.index]
    place = front.path.start if front.our_structure is None else front.our_structure
    least = 1 if briefing.now < tunables.early else 0
    for count in counts:
        if count is worst:
            continue
        free = [member for member in count.ours if not briefing.has(member, OrderKind.HELP)]
        spare = spare_heroes(len(count.ours), count.theirs, tunables.keep, least)
        for _, member in briefing.by_trip(free, place)[:spare]:
            why = "its crisis is the highest"
            briefing.order(member, OrderKind.HELP, tunables.lasts, why, lane=worst.index)
