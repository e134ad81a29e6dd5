"""Far ahead, with the enemy dead, and not going for the core."""

# mypyc: compile

import math
from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.hero import NEVER, HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.thresholds import CLOSE_DEAD, CLOSE_FIT, CLOSE_LEAD, CLOSE_SPARE, HEALTHY
from gankai.game.observation import Unit
from gankai.game.protection import is_protected, standing_structures
from gankai.game.terms import INSTANT, Kind, Team, opponent
from gankai.game.trait_table import BLOCKS_DAMAGE


@final
class CannotCloseDetector(Detector):
    """Flags a leading team that leaves the base alone while the enemy is dead."""

    def __init__(self, team: Team) -> None:
        self._team: Final = team
        self._nearest: HeroHistory | None = None
        """While there is a chance to be taken, the hero best placed to."""
        self._start = 0.0
        self._end = NEVER
        """When the enemy is back."""
        self._goal: Unit | None = None

    def watch(self, match: MatchState) -> None:
        hero = self._nearest
        goal = self._goal
        if hero is None or goal is None:
            if match.time >= self._end and any(it.unit.kind is Kind.HERO for it in match.deaths):
                self._look_for_chance(match)
        elif self._is_pressing(match, goal):
            self._nearest = None
        elif match.time >= self._end:
            self._nearest = None
            seconds = self._end - self._start
            what = f"left the base alone for the {seconds:.0f} s that the enemy was dead"
            match.flag(Fault.CANNOT_CLOSE, hero, self._start, seconds, what)

    def _is_pressing(self, match: MatchState, goal: Unit) -> bool:
        for hit in match.hits:
            if hit.source is not None and hit.source.kind is Kind.HERO:
                counts = hit.target.kind is Kind.CORE or hit.target.kind is goal.kind
                if counts and hit.source.team is self._team:
                    return True
        return False

    def _look_for_chance(self, match: MatchState) -> None:
        enemy = opponent(self._team)
        if not match.towers_matter or match.gold(self._team) < CLOSE_LEAD * match.gold(enemy):
            return
        returns = sorted([it.respawn_at for it in match.heroes if it.team is enemy], reverse=True)
        ours = [hero for hero in match.heroes if hero.team is self._team]
        if not returns or not ours:
            return
        back = returns[_share_of(len(returns), CLOSE_DEAD) - 1]
        if back - match.time < CLOSE_SPARE:
            return
        for goal in _ways_in(match, enemy):
            fit = 0
            nearest: HeroHistory | None = None
            least = math.inf
            for hero in ours:
                if hero.judged and hero.now.health >= HEALTHY:
                    walk = match.terrain.time_to(hero.unit, goal)
                    fit += 1 if match.time + walk + CLOSE_SPARE <= back else 0
                    if walk < least:
                        nearest = hero
                        least = walk
            if fit >= _share_of(len(ours), CLOSE_FIT):
                self._nearest = nearest
                self._goal = goal
                self._start = match.time
                self._end = back
                return


def _share_of(count: int, share: float) -> int:
    return max(1, math.ceil(count * share - INSTANT))


def _ways_in(match: MatchState, team: Team) -> list[Unit]:
    """The team's core if it can be hurt, and otherwise each tower that is the last of its lane."""
    game = match.description
    standing = standing_structures(game.map, match.world.units)
    # A game that states its protection need not show it as a status.
    protected = [unit.id for site, unit in standing.items() if is_protected(game, site, standing)]
    towers: list[Unit] = []
    for unit in match.world.units:
        if unit.team is team and unit.hp > 0.0:
            is_goal = unit.kind is Kind.CORE and match.core_wins and unit.id not in protected
            if is_goal and match.traits.until(unit, BLOCKS_DAMAGE) <= match.time:
                return [unit]
            if unit.kind is Kind.TOWER:
                towers.append(unit)
    lanes = [match.terrain.lane_of(tower) for tower in towers]
    last = [tower for tower, lane in zip(towers, lanes, strict=True) if lanes.count(lane) == 1]
    return [tower for tower in last if tower.id not in protected]
