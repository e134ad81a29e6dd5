"""Seeks out the enemy together, in a game that kills win."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.objectives import Demands, parties, responders, side_of
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Analysis, Tactic, name_of
from gankai.bots.forecast.combatants import FIGHT_LENGTH, Combatant
from gankai.bots.forecast.odds import odds_of
from gankai.bots.orders import OrderKind
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.chances import win_chance

_RADIUS: Final = 400.0
"""How close to its quarry a hero goes, if no fight has begun by then."""

_STAYS: Final = 12.0
"""Seconds of walking, or out of sight, in which half of all quarries get away."""

_CAUGHT: Final = 0.5
"""The share of the heroes who lose a fight that die in it."""


_WALK_IN: Final = 1.75
"""A dive needs this many times the damage, since part of the time goes on getting there."""

_HOPE: Final = 30.0
"""Seconds of hunting for which one kill is taken on trust."""


@final
class HuntRecord(Analysis):
    """How hunts have gone in this match, since some enemies are never caught."""

    def __init__(self, shared: Analyses) -> None:
        self._tactic: Final = name_of(HuntHeroes)
        self._hunted = 0.0
        self._caught = 0
        self._enemies: list[HeroInfo] = []

    def update(self, team: TeamContext) -> None:
        if team.running(self._tactic):
            self._hunted += team.params.director.interval
            living = {hero.id for hero in team.world.enemies + team.world.missing}
            self._caught += len([hero for hero in self._enemies if hero.id not in living])
        self._enemies = team.world.enemies

    def success(self) -> float:
        """The kills so far over those expected, and at most 1."""
        return min(1.0, (self._caught + 1) * _HOPE / (self._hunted + _HOPE))


@final
class HuntHeroes(Tactic):
    about: ClassVar[str] = "Where kills count towards a win, sends a party after the easiest enemy."

    def __init__(self, shared: Analyses) -> None:
        self._strengths: Final = shared.get(Strengths)
        self._record: Final = shared.get(HuntRecord)

    def bids(self, team: TeamContext) -> list[Bid]:
        best: Bid | None = None
        most = 0.0
        for quarry in self._strengths.theirs:
            if quarry.age < 0 or team.worth.victory_in_death(quarry.hero, False) <= 0:
                continue
            if team.rules.in_their_fountain(quarry):
                continue
            running = team.running_job(self.name, quarry.id)
            demands = Demands(running, team)
            for trip, party in parties(demands.able_for(quarry), quarry, team):
                bid = self._bid_for(quarry, trip, party, demands, team)
                rank: float = bid.worth * (1.0 if running is None else team.params.director.loyalty)
                if rank > most:
                    best, most = bid, rank
        return [] if best is None else [best]

    def _bid_for(
        self,
        quarry: Combatant,
        trip: float,
        party: list[Teammate],
        demands: Demands,
        team: TeamContext,
    ) -> Bid:
        bid = Bid("a kill brings the win nearer", job=quarry.id)
        heroes = self._strengths.of(party)
        others = [enemy for enemy in self._strengths.theirs if enemy is not quarry]
        theirs = responders(others, quarry, FIGHT_LENGTH / 2, team)
        theirs.add(quarry, 1.0)
        for tower in team.world.their_structures:
            if tower.within(tower.range + _RADIUS, quarry):
                theirs.fire += team.damage_model.sustained(tower) * team.params.odds.towers
        odds = odds_of(side_of(heroes, 1.0), theirs) * team.confidence
        if odds < team.params.odds.attack or (
            theirs.fire > 0 and not _would_dive(heroes, quarry, team)
        ):
            return bid
        chance = win_chance(odds)
        met = _CAUGHT * self._record.success() * _STAYS / (_STAYS + trip + quarry.age)
        bid.price("a kill", met * chance * team.worth.death(quarry.hero, False, quarry))
        bid.price("a death", met * (chance - 1) * team.worth.death(heroes[0].hero, True, quarry))
        bid.price("time", -demands.time * len(party) * (2 * trip + FIGHT_LENGTH))
        for mate in party + demands.set_off:
            bid.add(mate.id, Task(OrderKind.GO, place=quarry, radius=_RADIUS))
        return bid


def _would_dive(heroes: list[Combatant], quarry: Combatant, team: TeamContext) -> bool:
    """Whether the party would go in under a tower. If not, it is the tower that must fall."""
    damage = 0.0
    for one in heroes:
        damage += team.damage_model.combo(one.hero, quarry.hero, team.world.time)
    needed: float = team.params.dive.kills * _WALK_IN / team.params.odds.lands
    return bool(team.params.dive.enabled) and damage >= needed * quarry.hero.total_hp()
