"""The jungle's camps, as the tactics that farm them or fight over them know them."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.context import TeamContext
from gankai.bots.director.tactic import Analyses, Analysis
from gankai.bots.perception.camps import CampState, EpicKillDetector, update_camps
from gankai.bots.world.units import HeroInfo


@final
class Camps(Analysis):
    """Every camp, and when it is thought to be up."""

    def __init__(self, shared: Analyses) -> None:
        self.all: Final = [CampState(camp, shared.rules) for camp in shared.rules.game.map.camps]
        self.epics: Final = [camp for camp in self.all if camp.epic]
        self._detector: Final = EpicKillDetector(shared.rules)

    def update(self, team: TeamContext) -> None:
        update_camps(self.all, team.world)
        if self.epics:
            self._detector.read(self.epics, team.world)


def cost_to_clear(camp: CampState, party: list[HeroInfo], team: TeamContext) -> tuple[float, float]:
    """The seconds that the party takes over a camp, and the share of its health that it loses."""
    model = team.damage_model
    dps = 0.0
    durability = 0.0
    for hero in party:
        # Abilities count at half, since one combo must last the whole camp.
        with_abilities = model.threat(hero, team.now) / model.seconds / 2
        dps += max(hero.damage * hero.attack_speed, with_abilities)
        durability += hero.total_hp() / max(hero.physical_taken, 1e-6)
    seconds = camp.health(team.now) / max(dps, 1e-6)
    return seconds, seconds * camp.sustained(team.now) / max(durability, 1e-6)
