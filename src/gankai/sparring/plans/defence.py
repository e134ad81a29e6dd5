"""Going back for a tower or the core."""

# mypyc: compile

import math

from gankai.game.terms import Kind
from gankai.sparring.body.ground import toward
from gankai.sparring.body.hero import Hero, Job
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import Piece, count_near


class Defence:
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

    def call(self, picture: Picture, heroes: list[Hero]) -> list[Hero]:
        """Sends those that are needed, and returns the rest."""
        self._look(picture)
        if picture.now > self._until:
            return heroes
        x, y = self._place

        def delay(hero: Hero) -> float:
            sent = hero.job is Job.GUARD
            return hero.me.to_place(x, y) - 3000 * sent if hero.alive else math.inf

        guards = sorted(heroes, key=delay)[: self._needed]
        for hero in guards:
            hero.go(Job.GUARD, x, y)
        return [hero for hero in heroes if hero not in guards]

    def _look(self, picture: Picture) -> None:
        home = picture.ground.home
        worst, most = None, 0.0
        for tower in picture.our_towers:
            depth = tower.to_place(*home) / max(picture.ground.middle.length, 1.0)
            if tower.shut or depth > self._depth:
                continue
            foes = count_near(picture.threats, tower.x, tower.y, self._alert)
            minions = count_near(picture.their_minions, tower.x, tower.y, 1000.0)
            danger = (foes + minions / 5) / (depth + 0.1)
            enough = 1 if tower.unit.kind is Kind.CORE else 3 if depth < 0.3 else 6
            if danger > most and ((foes and minions) or foes > 1 or minions >= enough):
                worst, most = tower, danger
        if worst is None:
            return
        if _wins_the_race(picture):
            self._until = -math.inf
            return
        foes = count_near(picture.threats, worst.x, worst.y, self._alert + 800)
        needed = max(1, foes + self._extra)
        self._needed = max(needed, self._needed) if picture.now <= self._until else needed
        self._place = toward(worst.x, worst.y, *home, 200.0)
        if needed >= self._needed:
            self._until = picture.now + self._alarm


def _wins_the_race(picture: Picture) -> bool:
    ours = _seconds_to_win(picture.friends, picture.their_towers)
    return ours < 45 and ours < _seconds_to_win(picture.threats, picture.our_towers)


def _seconds_to_win(heroes: list[Piece], towers: list[Piece]) -> float:
    """For the heroes that are in the enemy's base, if nobody stops them."""
    for core in towers:
        if core.unit.kind is Kind.CORE:
            party = [hero for hero in heroes if hero.to(core) < 3000]
            dps = math.fsum(hero.attack_dps for hero in party)
            if dps <= 0:
                break
            gate = min(towers, key=lambda tower: math.inf if tower.shut else party[0].to(tower))
            hp = core.hp + (gate.hp if core.shut else 0.0)
            # Not `bulk`, which counts the protection that the next wave will lift.
            return hp / max(gate.takes, core.takes, 0.35) / dps
    return math.inf
