"""The exchange rates from gold and experience to hero-seconds, and how far heroes have grown."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.game_info import GameInfo, UnitType
from gankai.bots.world.state import WorldState
from gankai.game.arithmetic import total
from gankai.game.sheets import Stats
from gankai.game.terms import FOREVER, Kind, known

MINION_TIME: Final = 8.0
"""Seconds of ordinary play in which a hero is taken to earn one minion's pay, until measured."""

_GUESS_WEIGHT: Final = 240.0
"""That guess counts as much as this many seconds of watching the scoreboard."""

_MINIONS_A_KILL: Final = 10.0
"""A kill is taken to pay as much as this many minions, until one has been seen to pay."""

_USUAL_LEVELS: Final = 18
"""The top level in a game whose skills give no hint of it."""


@final
class Exchange:
    """What a hero earns in a second of ordinary play, which makes pay comparable with time."""

    def __init__(self, rules: GameInfo) -> None:
        game = rules.game
        self._rules: Final = rules
        self._guess: Final = _usual_pay(rules, "gold") / MINION_TIME
        self._experience_guess: Final = _usual_pay(rules, "experience") / MINION_TIME
        self._pace = 1.0
        """What our heroes do earn, over the guess."""
        self._income: float = game.economy.income or 0.0
        self._last: dict[int, float] = {}
        """What each of our heroes had earned at the last look, which was at `_last_time`."""
        self._last_time = 0.0
        self._kill_gold = game.economy.kill
        self._top_level: Final = _top_level(rules)
        self._top_spend: Final = _top_spend(rules)
        self.maturity = 0.0 if self._top_level or self._top_spend else 1.0
        """How much of their growth our heroes have behind them, from 0 to 1."""
        self._first_time = self._first_earned = FOREVER
        self._earned = 0.0
        self._kills = 0

    def watch(self, world: WorldState) -> None:
        """Reads our earnings and levels."""
        earned = levels = 0.0
        count = kills = 0
        for player in world.players:
            if player.team is self._rules.team:
                earned += player.gold_earned
                levels += player.level
                count += 1
            else:
                kills += player.deaths
        if count and known(earned):
            if self._rules.game.economy.income is None:
                self._find_income(world)
            self._measure(earned / count, world.time)
            if self._rules.game.economy.kill is None and kills > self._kills and self._earned:
                self._kill_gold = max(0.0, earned - self._earned) / (kills - self._kills)
            self._earned = earned
        self._kills = kills
        if not levels and world.allies:
            levels = total([float(hero.level) for hero in world.allies])
            levels *= max(count, 1) / len(world.allies)
        grown = (levels / max(count, 1) - 1) / (self._top_level - 1) if self._top_level else 0.0
        if self._top_spend and not self._top_level:
            grown = (self.gold_rate() + self._income) * world.time / self._top_spend
        self.maturity = min(1.0, max(self.maturity, grown))

    def _find_income(self, world: WorldState) -> None:
        """It is what our poorest hero gains, in a second in which that is no more than usual."""
        now = {one.hero: one.gold_earned for one in world.players if one.team is self._rules.team}
        gains = [earned - self._last[id] for id, earned in now.items() if id in self._last]
        if gains and world.time > self._last_time:
            least = max(0.0, min(gains)) / (world.time - self._last_time)
            # Steps of one size lead to the median, which a bounty now and then does not move.
            step = self._guess / 20
            self._income += max(-step, min(step, least - self._income))
        self._last, self._last_time = now, world.time

    def _measure(self, earned: float, now: float) -> None:
        if self._first_time == FOREVER:
            self._first_time, self._first_earned = now, earned
        seconds = now - self._first_time
        if self._guess > 0:
            by_play = max(0.0, earned - self._first_earned - self._income * seconds)
            self._pace = (_GUESS_WEIGHT + by_play / self._guess) / (_GUESS_WEIGHT + seconds)

    def gold_rate(self) -> float:
        """The gold that a hero earns by a second of play, beyond any income."""
        return self._guess * self._pace

    def seconds(self, gold: float, experience: float) -> float:
        """The seconds of play that pay as much. A second pays both, so they are averaged."""
        by_gold = gold / self.gold_rate() if self._guess > 0 else 0.0
        rate = self._experience_guess * self._pace
        by_experience = experience / rate if rate > 0 else 0.0
        return (by_gold + by_experience) / (2 if by_gold > 0 and by_experience > 0 else 1)

    def bounty(self, hero: UnitType) -> float:
        """What that hero's death pays the other team, in seconds of play."""
        gold = hero.gold or self._kill_gold
        if gold is None and not hero.experience:
            pays = self._guess > 0 or self._experience_guess > 0
            return _MINIONS_A_KILL * MINION_TIME if pays else 0.0
        return self.seconds(gold or 0.0, hero.experience)


def _usual_pay(rules: GameInfo, currency: str) -> float:
    """The median pay of the minions, or else of the first kind of unit that pays at all."""
    for kind in (Kind.MINION, Kind.MONSTER, Kind.PICKUP, Kind.HERO, Kind.TOWER, Kind.POINT):
        pay: list[float] = sorted([getattr(one.sheet, currency) for one in rules.types_of(kind)])
        pay = [amount for amount in pay if amount > 0]
        if pay:
            return pay[len(pay) // 2]
    return 0.0


def _top_level(rules: GameInfo) -> int:
    """As far as the heroes' skills tell. 0 where heroes gain nothing by levels."""
    skills = rules.game.skills
    top = 0
    for hero in rules.game.heroes.values():
        needs = [skills[id].levels for id in hero.skills]
        last = max([0] + [levels[-1] for levels in needs if levels])
        # A point a level, unless skills grow with every level by themselves.
        points = sum(len(levels) for levels in needs)
        top = max(top, points if last < points <= 2 * last else last)
    grows = any(hero.growth != Stats() for hero in rules.game.heroes.values())
    return top if top > 1 else _USUAL_LEVELS if grows else 0


def _top_spend(rules: GameInfo) -> float:
    """The price of a full inventory of the dearest items."""
    shop = rules.game.shop
    prices = sorted([item.price for item in rules.game.items.values()], reverse=True)
    return 0.0 if shop is None else total(prices[: shop.slots])
