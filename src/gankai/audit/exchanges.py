"""The fights that each team starts, and who wins them."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.findings import TeamStatistics
from gankai.audit.hero import HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.thresholds import EXCHANGE_BURST, EXCHANGE_CALM, EXCHANGE_HARM, EXCHANGE_TIME
from gankai.game.terms import Team


@final
class _Exchange:
    def __init__(self, starter: Team, start: float) -> None:
        self.starter: Final = starter
        self.start: Final = start
        self.heroes: Final[list[HeroHistory]] = []
        self.balance = 0
        """The enemy's deaths, less the starter's."""

    def join(self, hero: HeroHistory) -> None:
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
class ExchangeCounter(Detector):
    """Counts the fights that each team starts, wins and loses, into its statistics."""

    def __init__(self, blue: TeamStatistics, red: TeamStatistics) -> None:
        self._blue: Final = blue
        self._red: Final = red
        self._open: list[_Exchange] = []

    def watch(self, match: MatchState) -> None:
        for hit in match.hits:
            attacker = match.hero_of(hit.source)
            victim = match.hero_of(hit.target)
            if attacker is not None and victim is not None and attacker.team is not victim.team:
                self._strike(match, attacker, victim)
        for exchange in self._open:
            if match.time <= exchange.start + EXCHANGE_TIME:
                for death in match.deaths:
                    if match.hero_of(death.unit) in exchange.heroes:
                        exchange.balance += -1 if death.unit.team is exchange.starter else 1
        if self._open and match.time > self._open[0].start + EXCHANGE_TIME:
            self.close(match.time)

    def close(self, time: float) -> None:
        """Counts those that are over by then."""
        for exchange in self._open:
            if exchange.is_over(time):
                figures = self._blue if exchange.starter is Team.BLUE else self._red
                figures.exchanges += 1
                figures.exchanges_won += 1 if exchange.balance > 0 else 0
                figures.exchanges_lost += 1 if exchange.balance < 0 else 0
        self._open = [exchange for exchange in self._open if not exchange.is_over(time)]

    def _strike(self, match: MatchState, attacker: HeroHistory, victim: HeroHistory) -> None:
        for exchange in self._open:
            if attacker in exchange.heroes or victim in exchange.heroes:
                exchange.join(attacker)
                exchange.join(victim)
                return
        since = match.time - EXCHANGE_BURST
        harm = 0.0
        heroes = [victim]
        for hit in victim.hits_taken(since, match.time):
            enemy = match.hero_of(hit.source)
            if enemy is not None:
                harm += hit.amount
                heroes.append(enemy)
        if victim.alive and victim.share(harm) < EXCHANGE_HARM:
            return
        # Whoever struck first among these heroes started it, though it may now be losing.
        exchange = _Exchange(attacker.team, match.time)
        for hero in heroes:
            for hit in hero.hits_taken(since, match.time):
                enemy = match.hero_of(hit.source)
                if enemy is not None and hit.time < exchange.start:
                    exchange = _Exchange(enemy.team, hit.time)
        for hero in heroes:
            exchange.join(hero)
        self._open.append(exchange)
