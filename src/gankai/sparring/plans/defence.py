"""Going back for a tower or the core."""

# mypyc: compile

import math

from gankai.game.terms import Kind
from gankai.sparring.micro.agent import Agent, Duty
from gankai.sparring.micro.seen_unit import SeenUnit, count_near
from gankai.sparring.micro.terrain import toward
from gankai.sparring.micro.world_model import WorldModel


class TowerDefence:
    """Guards the structures that are within `depth` of home, as a share of the middle lane."""

    def __init__(
        self, depth: float, alert: float = 1400.0, alarm: float = 6.0, extra: int = 1
    ) -> None:
        self._alert = alert
        """How near to a structure enemy heroes may come."""
        self._alarm = alarm
        """Seconds for which the defenders keep coming after the attackers were last seen."""
        self._depth = depth
        self._extra = extra
        """How many more defenders than attackers are sent."""
        self._place = (0.0, 0.0)
        self._needed = 0
        self._until = -math.inf

    def assign(self, world: WorldModel, heroes: list[Agent]) -> list[Agent]:
        """Sends those that are needed, and returns the rest."""
        self._look(world)
        if world.now > self._until:
            return heroes
        x, y = self._place

        def delay(hero: Agent) -> float:
            sent = hero.task is Duty.GUARD
            return hero.me.distance_to(x, y) - 3000 * sent if hero.alive else math.inf

        guards = sorted(heroes, key=delay)[: self._needed]
        for hero in guards:
            hero.go(Duty.GUARD, x, y)
        return [hero for hero in heroes if hero not in guards]

    def _look(self, world: WorldModel) -> None:
        home = world.terrain.home
        worst, most = None, 0.0
        for tower in world.our_towers:
            depth = tower.distance_to(*home) / max(world.terrain.middle.length, 1.0)
            if tower.invulnerable or depth > self._depth:
                continue
            enemies = count_near(world.threats, tower.x, tower.y, self._alert)
            minions = count_near(world.their_minions, tower.x, tower.y, 1000.0)
            danger = (enemies + minions / 5) / (depth + 0.1)
            enough = 1 if tower.unit.kind is Kind.CORE else 3 if depth < 0.3 else 6
            if danger > most and ((enemies and minions) or enemies > 1 or minions >= enough):
                worst, most = tower, danger
        if worst is None:
            return
        if _wins_the_race(world):
            self._until = -math.inf
            return
        enemies = count_near(world.threats, worst.x, worst.y, self._alert + 800)
        needed = max(1, enemies + self._extra)
        self._needed = max(needed, self._needed) if world.now <= self._until else needed
        self._place = toward(worst.x, worst.y, *home, 200.0)
        if needed >= self._needed:
            self._until = world.now + self._alarm


def _wins_the_race(world: WorldModel) -> bool:
    ours = _seconds_to_win(world.allies, world.their_towers)
    return ours < 45 and ours < _seconds_to_win(world.threats, world.our_towers)


def _seconds_to_win(heroes: list[SeenUnit], towers: list[SeenUnit]) -> float:
    """For the heroes that are in the enemy's base, if nobody stops them."""
    for core in towers:
        if core.unit.kind is Kind.CORE:
            party = [hero for hero in heroes if hero.distance(core) < 3000]
            dps = math.fsum(hero.attack_dps for hero in party)
            if dps <= 0:
                break
            gate = min(
                towers,
                key=lambda tower: math.inf if tower.invulnerable else party[0].distance(tower),
            )
            hp = core.hp + (gate.hp if core.invulnerable else 0.0)
            # Not `effective_hp`, which counts the protection that the next wave will lift.
            return hp / max(gate.vulnerability, core.vulnerability, 0.35) / dps
    return math.inf
