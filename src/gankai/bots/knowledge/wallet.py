"""Each hero's share of a wallet that its whole team spends from."""

# mypyc: compile

from typing import Final, final

from gankai.bots.knowledge.rulebook import Rulebook
from gankai.game.observation import Observation


@final
class Wallet:
    """Shares add up to the gold there is, so that no two heroes count on the same coin."""

    def __init__(self, rules: Rulebook) -> None:
        self._rules: Final = rules
        self._worth: Final[dict[int, float]] = {}
        """Of each of our heroes' items, whoever plays it."""

    def count(self, observation: Observation) -> None:
        items = self._rules.game.items
        for unit in observation.units:
            state = unit.hero
            if state is not None and unit.team is self._rules.team:
                prices = [items[id].price for id in state.items if id in items]
                self._worth[unit.id] = sum(prices, 0.0)

    def share(self, hero: int, gold: float) -> float:
        """What would bring its items up to the team's mean, as far as the gold goes."""
        if hero not in self._worth:
            return 0.0
        mean = (gold + sum(self._worth.values(), 0.0)) / len(self._worth)
        claims = sum([max(0.0, mean - worth) for worth in self._worth.values()], 0.0)
        return gold * max(0.0, mean - self._worth[hero]) / claims if claims > 0 else 0.0
