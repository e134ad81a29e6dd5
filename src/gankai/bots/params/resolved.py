"""Every tunable's value for one hero at one moment."""

# mypyc: compile

from collections.abc import Mapping
from typing import Final, final

from gankai.bots.params import solo, team
from gankai.bots.params.declare import Value

Changes = tuple[tuple[str, Value], ...]
"""Keys and the values that they take for a while: `(("flee.health", 0.1),)`."""

_MOST_VARIANTS: Final = 256


@final
class Params:
    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values: Final = dict(values)
        self.stage: Final[int] = solo.General(values).stage
        self.human: Final = solo.Human(values)
        self.hands: Final = solo.Hands(values)
        self.threat: Final = solo.Threat(values)
        self.target: Final = solo.Target(values)
        self.harass: Final = solo.Harass(values)
        self.fight: Final = solo.Fight(values)
        self.wary: Final = solo.Wary(values)
        self.flee: Final = solo.Flee(values)
        self.lane: Final = solo.Lane(values)
        self.shop: Final = solo.Shop(values)
        self.obey: Final = solo.Obey(values)
        self.director: Final = team.Director(values)
        self.squad: Final = team.Squad(values)
        self.gank: Final = team.Gank(values)
        self.retreat: Final = team.Retreat(values)
        self.formation: Final = team.Formation(values)
        self.rescue: Final = team.Rescue(values)
        self.crisis: Final = team.Crisis(values)
        self.help: Final = team.Help(values)
        self.group: Final = team.Group(values)
        self.cover: Final = team.Cover(values)
        self.jungle: Final = team.Jungle(values)
        self.epic: Final = team.Epic(values)
        self._variants: Final[dict[Changes, Params]] = {}

    def changed(self, changes: Changes) -> "Params":
        """These values with `changes` on top."""
        if not changes:
            return self
        variant = self._variants.get(changes)
        if variant is None:
            if len(self._variants) >= _MOST_VARIANTS:
                self._variants.clear()
            variant = self._variants[changes] = Params(self.values | dict(changes))
        return variant
