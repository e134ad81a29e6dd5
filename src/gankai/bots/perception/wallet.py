"""Each hero's share of a wallet that its whole team spends from."""

# mypyc: compile

from collections.abc import Container
from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.game.arithmetic import total
from gankai.game.observation import Unit


@final
class Wallet:
    """Splits a team's shared gold among its heroes, so that no two plan to spend the same gold."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        self._worth: Final[dict[int, float]] = {}
        """Of each of our heroes' items, whoever plays it."""

    def count(self, heroes: list[Unit], team: Container[int]) -> None:
        """Notes what our visible `heroes` own. `team` has the ids of all who are in the match."""
        items = self._rules.game.items
        for unit in heroes:
            if unit.hero is not None:
                prices = [items[id].price for id in unit.hero.items if id in items]
                self._worth[unit.id] = total(prices)
        for id in [id for id in self._worth if id not in team]:
            del self._worth[id]

    def share(self, hero: int, gold: float) -> float:
        """The hero's part of `gold`: what would bring its items up to the team's mean."""
        if hero not in self._worth:
            return 0.0
        mean = (gold + total(list(self._worth.values()))) / len(self._worth)
        claims = total([max(0.0, mean - worth) for worth in self._worth.values()])
        return gold * max(0.0, mean - self._worth[hero]) / claims if claims > 0 else 0.0
