"""Enemy heroes who are coming for our structures, and who could stop them."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.objectives import side_of, structure_worth
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Analysis
from gankai.bots.forecast.combatants import FIGHT_LENGTH, Combatant
from gankai.bots.forecast.odds import odds_of
from gankai.bots.forecast.sieges import SiegeEstimate, siege, structures_in_lane
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import WAVE_CONTACT
from gankai.bots.world.lanes import LanePath
from gankai.bots.world.state import LaneFront
from gankai.bots.world.vec2 import Vec2

_LANE_WIDTH: Final = 1100.0
"""Enemies this close to a lane's line may be raiding it."""

_RADIUS: Final = 1200.0
"""How close to the structure a defender goes."""

_HELD: Final = 0.8
"""A structure that is being defended is given up only at this share of the usual odds."""


@final
class Raid:
    """Enemy heroes in one lane, and when each of our structures there would fall to them."""

    def __init__(self, lane: LanePath, raiders: list[Combatant], sieges: list[SiegeEstimate]):
        self.lane: Final = lane
        self.raiders: Final = raiders
        self.sieges: Final = sieges
        """From our front structure back to the core."""

    def is_outraced(self, team: TeamContext) -> bool:
        """Whether a push of ours would win the match well before they do."""
        return team.wins_in() + float(team.params.defence.lead) < self.sieges[-1].destroyed


@final
class Raids(Analysis):
    """The raids that would soon cost us a structure, with the soonest loss of the match first."""

    def __init__(self, shared: Analyses) -> None:
        self.strengths: Final = shared.get(Strengths)
        self.all: list[Raid] = []

    def update(self, team: TeamContext) -> None:
        self.all = []
        for front in team.world.fronts:
            raiders = self._raiders(front, team)
            if not raiders:
                continue
            line = structures_in_lane(team.world.our_structures, front.path.index)
            arrival = min([enemy.distance(line[0]) / enemy.speed for enemy in raiders])
            arrival = max(0.0, arrival - line[0].range / raiders[0].speed)
            wave = _their_wave(front, raiders, team) - front.path.locate(line[0])[0]
            sieges = siege(line, raiders, arrival, wave, self.strengths.protection, team.params)
            if sieges[0].destroyed <= team.params.defence.soon:
                self.all.append(Raid(front.path, raiders, sieges))
        self.all.sort(key=lambda raid: raid.sieges[-1].destroyed)

    def _raiders(self, front: LaneFront, team: TeamContext) -> list[Combatant]:
        """The enemies who were just now in this lane, and near our front structure."""
        tower = front.our_structure
        raiders: list[Combatant] = []
        if tower is None:
            return raiders
        params = team.params.defence
        # The deeper the structure, the more warning a team needs to get back to it.
        near: float = params.near * (2.0 if front.our_towers <= 1 else 1.0)
        # Whoever has yet to get past our wave, well out from the tower, is only laning.
        wave_is_out = front.our_wave > front.path.locate(tower)[0] + params.near
        for enemy in self.strengths.theirs:
            fresh = 0 <= enemy.age <= params.hold and enemy.within(near, tower)
            there = fresh and team.rules.nearest_lane(enemy, _LANE_WIDTH) == front.path.index
            if there and not (wave_is_out and front.path.locate(enemy)[0] > front.our_wave):
                raiders.append(enemy)
        return raiders


def defend_against(raids: Raids, base: bool, team: TeamContext) -> list[Bid]:
    """For each raid, a bid to meet it at the first structure that can be reached and held.

    With `base`, only the bids that the match hangs on: for a lane's last tower or the core, unless
    we are winning a race. Without, only the others.
    """
    bids: list[Bid] = []
    free = list(team.free)
    for raid in raids.all:
        for at, step in enumerate(raid.sieges):
            left = len(raid.sieges) - at
            party = _defenders(raid, step, left, free, raids.strengths, team)
            if party is None:
                continue
            if base == (left <= 2 and not raid.is_outraced(team)):
                free = [mate for mate in free if not any(mate is it for _, it in party)]
                bids += _bids(raid, step, left, party, team)
            break
    return bids


def _defenders(
    raid: Raid,
    step: SiegeEstimate,
    left: int,
    free: list[Teammate],
    strengths: Strengths,
    team: TeamContext,
) -> list[tuple[float, Teammate]] | None:
    """The fewest of `free` who would hold it, with their trips. None if it is lost regardless."""
    params = team.params.defence
    structure = step.structure
    theirs = strengths.enemies_at(structure, raid.raiders, team)
    sent = team.sent_to(structure)
    ours = side_of(strengths.of(sent), 1.0)
    ours.fire = team.damage_model.sustained(structure) * float(team.params.odds.towers)
    odds = odds_of(ours, theirs) if sent else 0.0
    party: list[tuple[float, Teammate]] = []
    for to_foot, mate in team.nearest(free, structure):
        ally = strengths.ours[mate.id]
        called = _defended_by(mate, raid) is not None
        if odds >= (params.enough if called else params.odds):
            continue
        trip = max(0.0, to_foot - structure.range / ally.speed)
        if left > 2 and trip > params.trip and not called:
            break
        if left == 1 or trip <= step.destroyed + (params.hold if called else 0.0):
            party.append((trip, mate))
            ours.add(ally, 1.0)
            odds = odds_of(ours, theirs)
    hopeless: float = team.params.odds.last_stand if left == 2 else params.hopeless
    for mate in team.teammates:
        place = _defended_by(mate, raid)
        if place is not None:
            # One that is being held is given up late, and one given up is not soon retaken.
            hopeless *= _HELD if place.within(1.0, structure) else 1 / _HELD
            break
    return None if left > 1 and odds < hopeless else party


def _bids(
    raid: Raid,
    step: SiegeEstimate,
    left: int,
    party: list[tuple[float, Teammate]],
    team: TeamContext,
) -> list[Bid]:
    params = team.params.defence
    why = "they are coming for our base" if left <= 2 else "they are coming for our tower"
    # In a race that we are winning, the base must not outbid the push.
    worth = structure_worth(step.structure, max(left, 3), team)
    near = Bid(why, job=raid.lane, seconds=params.hold, worth=worth)
    # On the way back to the base, nothing is worth stopping for.
    far = Bid(why, job=raid.lane, seconds=params.hold, worth=worth, urgent=True)
    task = Task(
        OrderKind.DEFEND, place=step.structure, radius=_RADIUS, lane=raid.lane, changes=team.hurry()
    )
    for trip, mate in party:
        stays = _defended_by(mate, raid) is not None and step.destroyed <= params.soon
        if stays or step.destroyed - trip <= params.slack:
            (far if left <= 2 and trip > FIGHT_LENGTH else near).add(mate.id, task)
    return [bid for bid in (near, far) if bid.tasks]


def _defended_by(mate: Teammate, raid: Raid) -> Vec2 | None:
    """The structure at which that hero is already meeting the raid."""
    task = mate.job
    if task is None or task.lane is not raid.lane:
        return None
    return task.place if task.kind is OrderKind.DEFEND or task.kind is OrderKind.RESCUE else None


def _their_wave(front: LaneFront, raiders: list[Combatant], team: TeamContext) -> float:
    """Its progress where it is seen, or else just out of sight behind the raiders."""
    nearest = min([front.path.locate(enemy)[0] for enemy in raiders])
    return min(front.their_wave, max(nearest, front.our_wave) + WAVE_CONTACT)
