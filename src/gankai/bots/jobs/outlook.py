"""Who is ahead by the game's own victory rules and prices, and how far the match has gone."""

import math
from typing import Final, NamedTuple

from gankai.bots.jobs.onlooker import Onlooker
from gankai.bots.world.distances import WAVE_CONTACT
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo, any_near
from gankai.bots.worth.fights import wound_price
from gankai.bots.worth.structures import Defences, nearness
from gankai.bots.worth.worth import Worth
from gankai.game import FOREVER, Description, Observation, Player, known
from gankai.game.arithmetic import total
from gankai.game.match_rules import TieBreak, Victory

WORTH: Final = "worth"
"""The name of `MatchOutlook.lead` in the chance model."""

USUAL_LENGTH: Final = 1200.0
"""Seconds that a match is taken to last, unless it shows signs of ending sooner."""

_OTHER_LANES: Final = 0.5
"""The share of a win in having all the structures left, apart from the shortest way to a core."""

_TENURE: Final = 40.0
"""Seconds for which a capture point is expected to stay with its holder."""

_NEARLY_THERE: Final = 700.0
"""A hero this many units from a capture point will be on it before the next look."""

_CAUGHT_UP: Final = 0.7
"""The share of its worth that a lead in gold has lost once heroes are full grown."""

_UNMET: Final = 0.5
"""The chance that no hero comes to clear a wave at a structure."""


class MatchOutlook(NamedTuple):
    """How a match stands for one team."""

    lead: float
    """In shares of a win."""
    objectives: float
    """The part of `lead` that structures, waves, points and the score make."""
    progress: float
    """How far the match has gone, from 0 to 1."""
    base_open: bool
    """Whether the team could now attack a structure that ends the match, or lays one open."""
    core_open: bool
    """Whether one structure's health is all that is left between the team and a win."""
    match_point: bool
    """Whether the team is about to hold the points that win, or to kill the last hero."""
    sudden_death: bool
    """Whether one fight, or one round of the points, could decide the match at any time."""
    by_structures: bool
    """Whether the other team can lose by its structures."""
    by_kills: bool
    """Whether deaths count towards a win by themselves, or heroes stay dead."""


class OutlookReader:
    """Prices the standing of a match from one team's observations."""

    def __init__(self, rules: GameInfo) -> None:
        self._onlooker = Onlooker(rules)
        self._heroes_grow = self._onlooker.worth.exchange.maturity < 1
        at_a_stroke = {Victory.HEROES, Victory.POINTS} & set(rules.game.victories())
        self._sudden_death = bool(at_a_stroke) or rules.game.respawns is False
        self._longest_way = 0.0
        self._progress = 0.0

    def set_rules(self, rules: GameInfo) -> None:
        """Prices by corrected sheets from now on, and keeps how far the match has gone."""
        self._onlooker = Onlooker(rules)

    def read(self, observation: Observation) -> MatchOutlook:
        """The outlook in a cleaned observation, which is later than the last."""
        world, worth = self._onlooker.look(observation), self._onlooker.worth
        push = _waves(world.our_minions, world.their_minions, world.their_structures, worth.theirs)
        push -= _waves(world.their_minions, world.our_minions, world.our_structures, worth.ours)
        objectives = _structures(world, worth) + push * _UNMET
        objectives += _counts(worth) + _points(world, worth) / worth.win
        # The other team catches up as heroes near their last level and their last item.
        growth = _growth(world, worth) / worth.win * (1 - _CAUGHT_UP * worth.exchange.maturity)
        # No lead in gold is worth more than the match.
        heroes = growth / (1 + abs(growth)) + _heroes(world, worth) / worth.win
        self._progress = min(1.0, max(self._progress, *self._ways_to_end(world, worth)))
        return MatchOutlook(
            objectives + heroes,
            objectives,
            self._progress,
            any(worth.theirs.is_vital(s) and not s.invulnerable for s in world.their_structures),
            worth.theirs.exposure >= nearness(1.0, 1.0),
            _is_match_point(world, worth),
            self._sudden_death or any(one.respawn_at == FOREVER for one in world.players),
            bool(worth.theirs.goals),
            _counts_kills(worth.rules.game),
        )

    def _ways_to_end(self, world: WorldState, worth: Worth) -> list[float]:
        """How far the match has gone by its clock, its heroes' growth, and each victory rule."""
        game = worth.rules.game
        ways = [world.time / (game.time_limit.seconds if game.time_limit else USUAL_LENGTH)]
        if self._heroes_grow and game.time_limit is None:
            # The first levels come soonest.
            ways.append(worth.exchange.maturity * math.sqrt(worth.exchange.maturity))
        if Victory.SCORE in game.victories() and game.scoring.to_win:
            ways.append(max(worth.standing.tally(TieBreak.SCORE)) / game.scoring.to_win)
        if exposure := max(worth.ours.exposure, worth.theirs.exposure):
            # `nearness` turned round: the health that is left on the shortest way to a win.
            way = 1 / math.sqrt(exposure) - 1
            self._longest_way = max(self._longest_way, way)
            ways.append(1 - way / self._longest_way if self._longest_way else 1.0)
        for ours in (True, False):
            side = _side(world, worth, ours)
            ways.append(sum(one.respawn_at == FOREVER for one in side) / max(1, len(side)))
        return ways


def _side(world: WorldState, worth: Worth, ours: bool) -> list[Player]:
    return [player for player in world.players if (player.team is worth.rules.team) == ours]


def _counts_kills(game: Description) -> bool:
    first = game.time_limit.tie_break[:1] if game.time_limit else ()
    scores = Victory.SCORE in game.victories() and game.scoring.kill > 0
    wipes = Victory.HEROES in game.victories() and game.time_limit is None
    return scores or wipes or game.respawns is False or TieBreak.KILLS in first


def _is_match_point(world: WorldState, worth: Worth) -> bool:
    game = worth.rules.game
    if Victory.POINTS in game.victories() and world.points:
        taken = sum(
            point.ours or any_near(world.allies, point, point.radius + _NEARLY_THERE)
            for point in world.points
        )
        if taken >= (game.scoring.points_to_hold or len(world.points)):
            return True
    theirs = _side(world, worth, False)
    alive = sum(player.respawn_at <= world.time for player in theirs)
    return Victory.HEROES in game.victories() and bool(theirs) and alive <= max(1, len(theirs) / 2)


def _structures(world: WorldState, worth: Worth) -> float:
    """Where structures decide a match: how much nearer we are to the last of theirs."""
    if not (worth.ours.goals or worth.theirs.goals):
        return 0.0
    ours = total([one.hp for one in world.our_structures])
    theirs = total([one.hp for one in world.their_structures])
    health = (ours - theirs) / (ours + theirs)
    return worth.theirs.exposure - worth.ours.exposure + _OTHER_LANES * health


def _waves(
    attackers: list[UnitInfo], defenders: list[UnitInfo], structures: list[UnitInfo], of: Defences
) -> float:
    """The share of a win that one side's minions will take by themselves, where they now are."""
    share = 0.0
    for structure in structures:
        reach = structure.range + WAVE_CONTACT
        wave = (
            [] if structure.invulnerable else [m for m in attackers if m.within(reach, structure)]
        )
        if wave:
            guards = [minion for minion in defenders if minion.within(reach, structure)]
            health = total([minion.hp for minion in wave])
            seconds = min(_TENURE, health / max(_dps([structure, *guards]), 1e-6))
            # They die one by one, so on average half of them are hitting it.
            damage = _dps(wave) / 2 * seconds * structure.physical_taken
            share += of.share(structure) * min(structure.hp, damage) / structure.max_hp
    return share


def _dps(units: list[UnitInfo]) -> float:
    return total([unit.damage * unit.attack_speed for unit in units])


def _counts(worth: Worth) -> float:
    """Where a score or a tie-break counts something: the price of what the trailing team lacks."""
    lead = 0.0
    for kind in TieBreak:
        ours, theirs = worth.standing.tally(kind)
        share = worth.standing.share(kind, abs(ours - theirs), ours < theirs)
        lead += share if ours > theirs else -share
    return lead


def _points(world: WorldState, worth: Worth) -> float:
    # A point's price is the swing from their holding it to ours, so holding it is half of that.
    held = [point for point in world.points if not point.is_neutral()]
    return total([worth.point(point, _TENURE) / (2 if point.ours else -2) for point in held])


def _growth(world: WorldState, worth: Worth) -> float:
    """The lead in gold or, where that is hidden, in levels: the time that it took to gain."""
    ours, theirs = _side(world, worth, True), _side(world, worth, False)
    if not (ours and theirs):
        return 0.0
    gold = total([one.gold_earned for one in ours]) - total([one.gold_earned for one in theirs])
    if known(gold):
        return worth.gold(abs(gold)) * (1 if gold > 0 else -1)
    if not all(one.level for one in ours + theirs):
        return 0.0
    lead = sum(one.level for one in ours) - sum(one.level for one in theirs)
    return lead * world.time * len(ours + theirs) / sum(one.level for one in ours + theirs)


def _heroes(world: WorldState, worth: Worth) -> float:
    """Their wounds and their time dead, less ours."""
    lead = 0.0
    for hero in world.allies + world.enemies + world.missing:
        # One that has been out of sight may have healed.
        wounds = wound_price(worth.bar(hero), hero.health_share())
        wounds *= worth.later(world.time - hero.time) if worth.bar(hero) < worth.life(hero) else 1.0
        lead += -wounds if hero.ours else wounds
    for ours, defences in ((True, worth.ours), (False, worth.theirs)):
        side = _side(world, worth, ours)
        for player in side:
            dead = max(0.0, player.respawn_at - world.time)
            opening = worth.win * defences.exposure * (1 - worth.later(dead)) / len(side)
            lead += min(worth.win / len(side), dead + opening) * (-1 if ours else 1)
    return lead
