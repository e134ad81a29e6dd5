"""Every tunable's value for one hero at one moment."""

# mypyc: compile

from collections.abc import Mapping
from typing import Final, final

from gankai.bots.params import errors, mates, solo, strategy, tactics, team
from gankai.bots.params.declare import Value

Changes = tuple[tuple[str, Value], ...]
"""Keys and the values that they take for a while: `(("flee.health", 0.1),)`."""

_MOST_VARIANTS: Final = 256


@final
class Params:
    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values: Final = dict(values)
        self.stage: Final[int] = solo.General.of(values).stage
        self.human: Final = solo.Human.of(values)
        self.hands: Final = solo.Hands.of(values)
        self.threat: Final = solo.Threat.of(values)
        self.target: Final = solo.Target.of(values)
        self.harass: Final = solo.Harass.of(values)
        self.fight: Final = solo.Fight.of(values)
        self.wary: Final = solo.Wary.of(values)
        self.flee: Final = solo.Flee.of(values)
        self.lane: Final = solo.Lane.of(values)
        self.shop: Final = solo.Shop.of(values)
        self.obey: Final = solo.Obey.of(values)
        self.director: Final = team.Director.of(values)
        self.squad: Final = team.Squad.of(values)
        self.gank: Final = team.Gank.of(values)
        self.retreat: Final = team.Retreat.of(values)
        self.formation: Final = team.Formation.of(values)
        self.rescue: Final = team.Rescue.of(values)
        self.crisis: Final = team.Crisis.of(values)
        self.help: Final = team.Help.of(values)
        self.group: Final = team.Group.of(values)
        self.cover: Final = team.Cover.of(values)
        self.jungle: Final = team.Jungle.of(values)
        self.epic: Final = team.Epic.of(values)
        self.aim: Final = tactics.Aim.of(values)
        self.dodge: Final = tactics.Dodge.of(values)
        self.kite: Final = tactics.Kite.of(values)
        self.thrift: Final = tactics.Thrift.of(values)
        self.focus: Final = tactics.Focus.of(values)
        self.escape: Final = tactics.Escape.of(values)
        self.storm: Final = tactics.Storm.of(values)
        self.odds: Final = strategy.Odds.of(values)
        self.dive: Final = strategy.Dive.of(values)
        self.unseen: Final = strategy.Unseen.of(values)
        self.plan: Final = strategy.Plan.of(values)
        self.defence: Final = strategy.Defence.of(values)
        self.ambush: Final = strategy.Ambush.of(values)
        self.spread: Final = strategy.Spread.of(values)
        self.errors: Final = errors.Errors.of(values)
        self.mates: Final = mates.Mates.of(values)
        self.pings: Final = mates.Pings.of(values)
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
