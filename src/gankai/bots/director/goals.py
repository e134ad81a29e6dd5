"""What the team could go for: the worth of each lane's structures, and of each epic monster."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.jungle import clearing
from gankai.bots.forecast.combatants import Combatant
from gankai.bots.forecast.odds import FightSide, odds_of
from gankai.bots.forecast.sieges import BackdoorProtection, SiegeEstimate, siege, structures_in_lane
from gankai.bots.perception.camps import CampState
from gankai.bots.world.state import LaneFront
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER

_TOGETHER: Final = 3.0
"""Heroes who would arrive within this many seconds of each other are not worth splitting."""


@final
class Goal:
    def __init__(self, key: int, party: list[Teammate], gain: float, odds: float) -> None:
        self.key: Final = key
        """A lane's index, or past those a camp's."""
        self.party: Final = party
        self.gain = gain
        """In gold for the team, less the farm that the party gives up."""
        self.odds: Final = odds
        self.fall: SiegeEstimate | None = None
        """The lane's next structure."""
        self.den: CampState | None = None
        self.wins_in = FOREVER
        """If it reaches as far as the core."""


@final
class Terms:
    """What a goal must meet. They are easier for the one that the team is on."""

    def __init__(self, free: list[Teammate], odds: float, farm: float) -> None:
        self.free: Final = free
        self.odds: Final = odds
        self.farm: Final = farm


def best_push(
    front: LaneFront, walls: BackdoorProtection, terms: Terms, briefing: Briefing
) -> Goal | None:
    """Over every size of party, and every depth that it could reach."""
    line = structures_in_lane(briefing.world.their_structures, front.path.index)
    if not line or line[0].invulnerable:
        return None
    best: Goal | None = None
    wave = front.path.locate(line[0])[0] - max(0.0, front.our_wave)
    wave += front.their_minions * briefing.params.plan.minion
    for trip, party in _parties(line[0], terms, briefing):
        forces = _forces(party)
        ours = _side(forces, 1.0)
        there = max(0.0, trip - line[0].range / forces[0].speed)
        falls = siege(line, forces, there, wave, walls, briefing.params)
        worth = 0.0
        for at, fall in enumerate(falls):
            theirs = _in_time(fall.structure, fall.felled, briefing)
            theirs.fire = briefing.damage_model.sustained(fall.structure) * float(
                briefing.params.odds.towers
            )
            odds = odds_of(ours, theirs) * math.sqrt(1 - fall.worn) * briefing.confidence
            if odds < terms.odds or (at > 0 and fall.felled > briefing.params.plan.horizon):
                break
            # Towers on the way add nothing to a win, so the quickest way to one is the best.
            left = len(falls) - at
            worth = _worth(fall.structure, left, briefing) + (worth if left > 1 else 0.0)
            gain = worth * len(briefing.crew) - terms.farm * len(party) * fall.felled
            if gain > (0.0 if best is None else best.gain):
                best = Goal(front.path.index, party, gain, odds)
                best.fall = falls[0]
                best.wins_in = fall.felled if left == 1 else FOREVER
    return best


def _worth(structure: UnitInfo, left: int, briefing: Briefing) -> float:
    """To each hero. `left` counts it, and those behind it."""
    plan = briefing.params.plan
    extra: float = plan.core if left == 1 else plan.breach if left == 2 else plan.tower
    return structure.type.gold + extra


def best_hunt(key: int, den: CampState, terms: Terms, briefing: Briefing) -> Goal | None:
    params = briefing.params
    best: Goal | None = None
    for there, party in _parties(den.place, terms, briefing):
        if den.up_at > briefing.now + there or there > params.epic.walk:
            continue
        forces = _forces(party)
        seconds, toll = clearing(den, [force.hero for force in forces], briefing)
        if seconds > params.epic.time or toll > params.epic.toll:
            continue
        theirs = _in_time(den.place, there + seconds, briefing)
        odds = odds_of(_side(forces, 1 - toll / 4), theirs) * briefing.confidence
        worth = (den.gold + float(params.plan.epic)) * len(briefing.crew)
        gain = worth - terms.farm * len(party) * (there + seconds)
        if odds >= terms.odds * params.plan.epic_odds and gain > (
            0.0 if best is None else best.gain
        ):
            best = Goal(key, party, gain, odds)
            best.den = den
    return best


def _parties(place: Vec2, terms: Terms, briefing: Briefing) -> list[tuple[float, list[Teammate]]]:
    """The nearest hero, the nearest two, and so on, each with when its last arrives."""
    longest: float = briefing.params.plan.trip
    trips = briefing.by_trip(terms.free, place)
    parties: list[tuple[float, list[Teammate]]] = []
    party: list[Teammate] = []
    for at, (trip, member) in enumerate(trips):
        if trip > longest:
            break
        party = party + [member]
        if at + 1 == len(trips) or trips[at + 1][0] > min(longest, trip + _TOGETHER):
            parties.append((trip, party))
    return parties


def _forces(party: list[Teammate]) -> list[Combatant]:
    return [member.force for member in party if member.force is not None]


def _side(forces: list[Combatant], share: float) -> FightSide:
    side = FightSide()
    for force in forces:
        side.add(force, share)
    return side


def _in_time(place: Vec2, seconds: float, briefing: Briefing) -> FightSide:
    """The enemies who could be at `place` before so many seconds are up."""
    params = briefing.params
    rules = briefing.rules
    detour: float = params.director.detour
    ramp: float = params.plan.ramp
    from_home = rules.their_home.distance(place) * detour
    side = FightSide()
    for foe in briefing.foes:
        walk = max(0.0, foe.distance(place) - foe.hero.range) * detour / foe.speed
        by_recall = rules.recall + from_home / foe.speed if rules.recall >= 0 else FOREVER
        arrives = walk - foe.age if foe.age < 0 else min(max(0.0, walk - foe.age / 2), by_recall)
        share = max(0.0, min(1.0, (seconds - arrives) / ramp + 0.5))
        # One who is there, or will respawn there, has no choice to make.
        there = foe.age <= 0 and walk < ramp / 2
        if there and foe.age == 0:
            share = 1.0
        side.add(foe, share if there else share * float(params.plan.response))
    return side
