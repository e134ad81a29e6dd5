"""Meets enemy heroes at a structure that they would otherwise destroy."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.objectives import side_of
from gankai.bots.director.raids import Raid, Raids
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.forecast.combatants import FIGHT_LENGTH
from gankai.bots.forecast.odds import odds_of
from gankai.bots.forecast.sieges import SiegeEstimate
from gankai.bots.orders import OrderKind
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER

_RADIUS: Final = 1200.0
"""How close to the structure a defender goes."""

_HELD: Final = 0.8
"""A structure that is being defended is given up only at this share of the usual odds."""


@final
class Defend(Tactic):
    about: ClassVar[str] = (
        "Bids for the fewest heroes who can hold a structure that would otherwise fall."
    )

    def __init__(self, shared: Analyses) -> None:
        self._raids: Final = shared.get(Raids)

    def bids(self, team: TeamContext) -> list[Bid]:
        """Each raid is met at the first structure that can be reached and held."""
        bids: list[Bid] = []
        free = list(team.free)
        for raid in self._raids.all:
            for at, step in enumerate(raid.sieges):
                is_last = at + 1 == len(raid.sieges) and raid.loses_in < FOREVER
                party = self._defenders(raid, step, is_last, free, team)
                if party is not None:
                    free = [mate for mate in free if not any(mate is it for _, it in party)]
                    bids += _bids(raid, step, party, team)
                    break
        return bids

    def _defenders(
        self,
        raid: Raid,
        step: SiegeEstimate,
        is_last: bool,
        free: list[Teammate],
        team: TeamContext,
    ) -> list[tuple[float, Teammate]] | None:
        """The fewest of `free` who would hold it, with their trips. None if it is lost anyway."""
        params = team.params.defence
        strengths = self._raids.strengths
        structure = step.structure
        vital = team.worth.ours.is_vital(structure)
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
            if not vital and trip > params.trip and not called:
                break
            if not (vital or called) and team.would_turn_back(mate, structure):
                continue
            # The last structure is worth a try even late, but a hero far off had better race.
            spare: float = FIGHT_LENGTH if is_last else params.hold if called else 0.0
            if trip <= step.destroyed + spare:
                party.append((trip, mate))
                ours.add(ally, 1.0)
                odds = odds_of(ours, theirs)
        hopeless: float = team.params.odds.last_stand if vital else params.hopeless
        for mate in team.teammates:
            place = _defended_by(mate, raid)
            if place is not None:
                # One that is being held is given up late, and one given up is not soon retaken.
                hopeless *= _HELD if place.within(1.0, structure) else 1 / _HELD
                break
        return None if not is_last and odds < hopeless else party


def _bids(
    raid: Raid, step: SiegeEstimate, party: list[tuple[float, Teammate]], team: TeamContext
) -> list[Bid]:
    params = team.params.defence
    vital = team.worth.ours.is_vital(step.structure)
    why = "they are coming for our base" if vital else "they are coming for our tower"
    near = Bid(why, job=raid.lane, seconds=params.hold)
    # On the way back to the base, nothing is worth stopping for.
    far = Bid(why, job=raid.lane, seconds=params.hold, urgent=True)
    walking = 0.0
    for trip, mate in party:
        stays = _defended_by(mate, raid) is not None and step.destroyed <= params.soon
        at_hand = step.stormed and step.reached <= 0 and trip <= FIGHT_LENGTH
        if stays or at_hand or step.destroyed - trip <= params.slack:
            hero = team.fit(mate)
            changes = () if hero is None else team.guard(hero, step.structure)
            task = Task(
                OrderKind.DEFEND,
                place=step.structure,
                radius=_RADIUS,
                lane=raid.lane,
                changes=changes,
            )
            (far if vital and trip > FIGHT_LENGTH else near).add(mate.id, task)
            walking += trip
    worth = team.worth
    for bid in (near, far):
        if vital and raid.loses_in < FOREVER and not raid.is_outraced(team):
            # It must outbid a push that would win no sooner, however far along that is.
            loyalty: float = team.params.director.loyalty
            now = worth.win * worth.later(raid.loses_in - params.lead) * loyalty
            bid.price("the match", worth.win).price("delay", now - worth.win)
        else:
            bid.price("the structure", min(worth.structure(step.structure), worth.win / 4))
            bid.price("delay", bid.worth * (worth.later(step.destroyed) - 1))
        bid.price("time", -min(worth.time * walking, bid.worth / 2))
    return [bid for bid in (near, far) if bid.tasks]


def _defended_by(mate: Teammate, raid: Raid) -> Vec2 | None:
    """The structure at which that hero is already meeting the raid."""
    task = mate.job
    if task is None or task.lane is not raid.lane or task.kind is not OrderKind.DEFEND:
        return None
    return task.place
