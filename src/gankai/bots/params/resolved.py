"""Every parameter's value for one hero at one moment."""

# mypyc: compile

from collections.abc import Mapping
from typing import Final, final

from gankai.bots.params import classic, director, errors, mates, micro, solo, strategy
from gankai.bots.params.declare import TACTIC_PREFIX, Value

Changes = tuple[tuple[str, Value], ...]
"""Keys and the values that they take for a while: `(("flee.health", 0.1),)`."""

_MOST_VARIANTS: Final = 256


@final
class Params:
    """The value of every parameter, by group: `params.flee.health`. It never changes."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values: Final = dict(values)
        self.stage: Final[int] = solo.GeneralParams.of(values).stage
        self.human: Final = solo.HumanParams.of(values)
        self.hands: Final = solo.HandsParams.of(values)
        self.threat: Final = solo.ThreatParams.of(values)
        self.target: Final = solo.TargetParams.of(values)
        self.harass: Final = solo.HarassParams.of(values)
        self.fight: Final = solo.FightParams.of(values)
        self.wary: Final = solo.WaryParams.of(values)
        self.flee: Final = solo.FleeParams.of(values)
        self.lane: Final = solo.LaneParams.of(values)
        self.shop: Final = solo.ShopParams.of(values)
        self.obey: Final = solo.ObeyParams.of(values)
        self.director: Final = director.DirectorParams.of(values)
        self.squad: Final = director.SquadParams.of(values)
        self.gank: Final = director.GankParams.of(values)
        self.retreat: Final = director.RetreatParams.of(values)
        self.formation: Final = classic.FormationParams.of(values)
        self.rescue: Final = director.RescueParams.of(values)
        self.crisis: Final = classic.CrisisParams.of(values)
        self.help: Final = classic.HelpParams.of(values)
        self.group: Final = classic.GroupParams.of(values)
        self.cover: Final = classic.CoverParams.of(values)
        self.jungle: Final = director.JungleParams.of(values)
        self.epic: Final = director.EpicParams.of(values)
        self.aim: Final = micro.AimParams.of(values)
        self.dodge: Final = micro.DodgeParams.of(values)
        self.kite: Final = micro.KiteParams.of(values)
        self.thrift: Final = micro.ThriftParams.of(values)
        self.focus: Final = micro.FocusParams.of(values)
        self.escape: Final = micro.EscapeParams.of(values)
        self.storm: Final = micro.StormParams.of(values)
        self.turns: Final = micro.TurnsParams.of(values)
        self.odds: Final = strategy.OddsParams.of(values)
        self.dive: Final = strategy.DiveParams.of(values)
        self.unseen: Final = strategy.UnseenParams.of(values)
        self.worth: Final = strategy.WorthParams.of(values)
        self.plan: Final = strategy.PlanParams.of(values)
        self.defence: Final = strategy.DefenceParams.of(values)
        self.ambush: Final = strategy.AmbushParams.of(values)
        self.spread: Final = strategy.SpreadParams.of(values)
        self.errors: Final = errors.ErrorsParams.of(values)
        self.mates: Final = mates.MatesParams.of(values)
        self.pings: Final = mates.PingsParams.of(values)
        self.classic: Final = classic.ClassicParams.of(values)
        self._variants: Final[dict[Changes, Params]] = {}

    def priorities(self) -> dict[str, int]:
        """The priorities that its `[tactics]` table gives, by the tactic's name."""
        return {
            key.removeprefix(TACTIC_PREFIX): int(value)
            for key, value in self.values.items()
            if key.startswith(TACTIC_PREFIX)
        }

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
