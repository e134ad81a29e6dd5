"""The fights that each team starts, and who wins them."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.field import Field
from gankai.audit.findings import TeamFigures
from gankai.audit.hero import Hero
from gankai.audit.thresholds import EXCHANGE_BURST, EXCHANGE_CALM, EXCHANGE_HARM, EXCHANGE_TIME
from gankai.game.terms import Team


@final
class _Exchange:
    def __init__(self, starter: Team, start: float) -> None:
        self.starter: Final = starter
        self.start: Final = start
        self.heroes: Final[list[Hero]] = []
        self.balance = 0
        """The enemy's deaths, less the starter's."""

    def join(self, hero: Hero) -> None:
        if hero not in self.heroes:
            self.heroes.append(hero)

    def is_over(self, time: float) -> bool:
        if time <= self.start + EXCHANGE_TIME:
            return False
        for hero in self.heroes:
            if hero.fought_at > time - EXCHANGE_CALM:
                return False
        return True


@final
class Exchanges(Detector):
    def __init__(self, blue: TeamFigures, red: TeamFigures) -> None:
        self._blue: Final = blue
        self._red: Final = red
        self._open: list[_Exchange] = []

    def watch(self, field: Field) -> None:
        for blow in field.blows:
            attacker = field.hero_of(blow.source)
            victim = field.hero_of(blow.target)
            if attacker is not None and victim is not None and attacker.team is not victim.team:
                self._strike(field, attacker, victim)
        for exchange in self._open:
            if field.time <= exchange.start + EXCHANGE_TIME:
                for death in field.deaths:
                    if field.hero_of(death.unit) in exchange.heroes:
                        exchange.balance += -1 if death.unit.team is exchange.starter else 1
        if self._open and field.time > self._open[0].start + EXCHANGE_TIME:
            self.close(field.time)

    def close(self, time: float) -> None:
        """Counts those that are over by then."""
        for exchange in self._open:
            if exchange.is_over(time):
                figures = self._blue if exchange.starter is Team.BLUE else self._red
                figures.exchanges += 1
                figures.exchanges_won += 1 if exchange.balance > 0 else 0
                figures.exchanges_lost += 1 if exchange.balance < 0 else 0
        self._open = [exchange for exchange in self._open if not exchange.is_over(time)]

    def _strike(self, field: Field, attacker: Hero, victim: Hero) -> None:
        for exchange in self._open:
            if attacker in exchange.heroes or victim in exchange.heroes:
                exchange.join(attacker)
                exchange.join(victim)
                return
        since = field.time - EXCHANGE_BURST
        harm = 0.0
        heroes = [victim]
        for blow in victim.blows_taken(since, field.time):
            enemy = field.hero_of(blow.source)
            if enemy is not None:
                harm += blow.amount
                heroes.append(enemy)
        if victim.alive and victim.share(harm) < EXCHANGE_HARM:
            return
        # Whoever struck first among these heroes started it, though it may now be losing.
        exchange = _Exchange(attacker.team, field.time)
        for hero in heroes:
            for blow in hero.blows_taken(since, field.time):
                enemy = field.hero_of(blow.source)
                if enemy is not None and blow.time < exchange.start:
                    exchange = _Exchange(enemy.team, blow.time)
        for hero in heroes:
            exchange.join(hero)
        self._open.append(exchange)
