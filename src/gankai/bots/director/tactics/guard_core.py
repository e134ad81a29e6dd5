"""Keeps a hero at an open core that enemies keep coming back to."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext
from gankai.bots.director.tactic import Analyses, Analysis, Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import AWARENESS_RADIUS
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.game.terms import FOREVER

_MEMORY: Final = 120.0
"""Seconds over which a visit is forgotten."""

_RADIUS: Final = 900.0
"""How close to the core its guard stays."""


@final
class CoreVisits(Analysis):
    """How much of the time enemy heroes have lately been at a structure that we must not lose."""

    def __init__(self, shared: Analyses) -> None:
        self.core: UnitInfo | None = None
        self.visitor: HeroInfo | None = None
        self.share = 0.0

    def update(self, team: TeamContext) -> None:
        step: float = team.params.director.interval / _MEMORY
        self.share *= 1 - step
        last, self.core = self.core, None
        for structure in team.world.our_structures:
            if structure.invulnerable or not team.worth.ours.final_set(structure):
                continue
            if last is not None and last.id == structure.id and self.core is None:
                self.core = structure
            for enemy in team.world.enemies:
                if enemy.within(AWARENESS_RADIUS, structure):
                    self.core, self.visitor = structure, enemy
                    self.share += step
                    return


@final
class GuardCore(Tactic):
    about: ClassVar[str] = (
        "Leaves a hero at an open core, where the enemies who raid it are soon back from the dead."
    )

    def __init__(self, shared: Analyses) -> None:
        self._visits: Final = shared.get(CoreVisits)

    def bids(self, team: TeamContext) -> list[Bid]:
        core, visitor, worth = self._visits.core, self._visits.visitor, team.worth
        patience: float = team.params.worth.patience
        if core is None or visitor is None or worth.time_lost(visitor, False, core) > patience:
            return []
        # Unguarded, the core is hit until somebody has walked home, and then the push is over too.
        dps = visitor.damage * visitor.attack_speed * core.physical_taken
        lost = min(1.0, self._visits.share * _MEMORY * dps / core.total_hp())
        bid = Bid("they keep coming for our core", job=core.id)
        bid.price("the core", lost * worth.win).price("time", -worth.time * _MEMORY)
        running = team.running_job(self.name, core.id)
        trips = team.nearest(team.free, core)
        kept = [mate for _, mate in trips if running is not None and mate.id in running.tasks]
        if bid.worth <= 0 or len(team.teammates) < 3 or not trips:
            return []
        lane = team.rules.lanes[team.rules.nearest_lane(visitor, FOREVER)]
        task = Task(OrderKind.DEFEND, place=core, radius=_RADIUS, lane=lane)
        return [bid.add((kept or [trips[0][1]])[0].id, task)]
