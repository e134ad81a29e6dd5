"""Far ahead, with the enemy dead, and not going for the core."""

# mypyc: compile

import math
from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import NEVER, Hero
from gankai.audit.thresholds import CLOSE_DEAD, CLOSE_FIT, CLOSE_LEAD, CLOSE_SPARE, HEALTHY
from gankai.game.observation import Unit
from gankai.game.terms import INSTANT, Kind, Team, opponent
from gankai.game.trait_table import BLOCKS_DAMAGE


@final
class CannotClose(Detector):
    def __init__(self, team: Team) -> None:
        self._team: Final = team
        self._nearest: Hero | None = None
        """While there is a chance to be taken, the hero best placed to."""
        self._start = 0.0
        self._end = NEVER
        """When the enemy is back."""
        self._goal: Unit | None = None

    def watch(self, field: Field) -> None:
        hero = self._nearest
        goal = self._goal
        if hero is None or goal is None:
            if field.time >= self._end and any(it.unit.kind is Kind.HERO for it in field.deaths):
                self._look_for_chance(field)
        elif self._is_pressing(field, goal):
            self._nearest = None
        elif field.time >= self._end:
            self._nearest = None
            seconds = self._end - self._start
            what = f"left the base alone for the {seconds:.0f} s that the enemy was dead"
            field.flag(Fault.CANNOT_CLOSE, hero, self._start, seconds, what)

    def _is_pressing(self, field: Field, goal: Unit) -> bool:
        for blow in field.blows:
            if blow.source is not None and blow.source.kind is Kind.HERO:
                counts = blow.target.kind is Kind.CORE or blow.target.kind is goal.kind
                if counts and blow.source.team is self._team:
                    return True
        return False

    def _look_for_chance(self, field: Field) -> None:
        enemy = opponent(self._team)
        if field.gold(self._team) < CLOSE_LEAD * field.gold(enemy):
            return
        returns = sorted([it.respawn_at for it in field.heroes if it.team is enemy], reverse=True)
        ours = [hero for hero in field.heroes if hero.team is self._team]
        if not returns or not ours:
            return
        back = returns[_share_of(len(returns), CLOSE_DEAD) - 1]
        if back - field.time < CLOSE_SPARE:
            return
        for goal in _ways_in(field, enemy):
            fit = 0
            nearest: Hero | None = None
            least = math.inf
            for hero in ours:
                if hero.judged and hero.now.health >= HEALTHY:
                    walk = field.terrain.time_to(hero.unit, goal)
                    fit += 1 if field.time + walk + CLOSE_SPARE <= back else 0
                    if walk < least:
                        nearest = hero
                        least = walk
            if fit >= _share_of(len(ours), CLOSE_FIT):
                self._nearest = nearest
                self._goal = goal
                self._start = field.time
                self._end = back
                return


def _share_of(count: int, share: float) -> int:
    return max(1, math.ceil(count * share - INSTANT))


def _ways_in(field: Field, team: Team) -> list[Unit]:
    """The team's core if it can be hurt, and otherwise each tower that is the last of its lane."""
    towers: list[Unit] = []
    for unit in field.world.units:
        if unit.team is team and unit.hp > 0.0:
            if unit.kind is Kind.CORE and field.traits.until(unit, BLOCKS_DAMAGE) <= field.time:
                return [unit]
            if unit.kind is Kind.TOWER:
                towers.append(unit)
    lanes = [field.terrain.lane_of(tower) for tower in towers]
    return [tower for tower, lane in zip(towers, lanes, strict=True) if lanes.count(lane) == 1]
