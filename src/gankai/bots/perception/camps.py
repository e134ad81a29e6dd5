"""The jungle's camps, and when each is thought to be up."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.distances import CAMP_RADIUS, CAMP_SIGHT
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.arithmetic import total
from gankai.game.map import Camp
from gankai.game.terms import FOREVER, Kind, opponent

_MINUTE: Final = 60.0


@final
class CampState:
    """One jungle camp, and the time `up_at` from which it is thought to have monsters."""

    def __init__(self, camp: Camp, rules: GameInfo) -> None:
        self.name: Final = camp.name
        self.place: Final = Vec2(camp.at[0], camp.at[1])
        self.epic: Final = camp.epic
        self.buff: Final = camp.buff
        self.theirs: Final = camp.side is opponent(rules.team)
        self.respawn: Final = camp.respawn if camp.respawn > 0 else FOREVER
        self.types: Final = [rules.type_of(Kind.MONSTER, name) for name in camp.monsters]
        self.gold: Final = total([type.gold for type in self.types])
        self.up_at = camp.first_spawn if camp.monsters else FOREVER
        self.monsters: list[UnitInfo] = []
        """Those in sight."""

    def health(self, now: float) -> float:
        """The total health of its monsters: as seen, or else as they would spawn at `now`."""
        amount = 0.0
        for monster in self.monsters:
            amount += monster.total_hp()
        if not self.monsters:
            for type in self.types:
                amount += type.health + type.health_growth * now / _MINUTE
        return amount

    def sustained(self, now: float) -> float:
        """The damage a second of its monsters at `now`."""
        amount = 0.0
        for type in self.types:
            amount += (type.damage + type.damage_growth * now / _MINUTE) * type.attack_speed
        return amount


def update_camps(camps: list[CampState], world: WorldState) -> None:
    """Notes which camps are seen to be up, and which to be empty."""
    for camp in camps:
        was_in_sight = bool(camp.monsters)
        camp.monsters = [unit for unit in world.monsters if unit.within(CAMP_RADIUS, camp.place)]
        if camp.monsters:
            camp.up_at = min(camp.up_at, world.time)
        elif camp.up_at <= world.time:
            for ally in world.allies:
                if ally.within(CAMP_RADIUS if was_in_sight else CAMP_SIGHT, camp.place):
                    # One that was found empty was cleared, on average, half a respawn ago.
                    camp.up_at = world.time + camp.respawn * (1.0 if was_in_sight else 0.5)


@final
class EpicKillDetector:
    """Infers that the enemy has killed an epic monster, which pays all of them at once."""

    def __init__(self, rules: GameInfo) -> None:
        self._team: Final = rules.team
        self._earned: Final[dict[int, float]] = {}
        self._structures = 0

    def read(self, camps: list[CampState], world: WorldState) -> None:
        """Marks an epic camp as cleared if every enemy's gold has just risen by its bounty."""
        least = FOREVER
        for player in world.players:
            if player.team is not self._team:
                gain = player.gold_earned - self._earned.get(player.hero, FOREVER)
                least = min(least, gain) if gain > 0 else 0.0
                self._earned[player.hero] = player.gold_earned
        # A tower pays them all too.
        tower_fell = len(world.our_structures) < self._structures
        self._structures = len(world.our_structures)
        taken: CampState | None = None
        for camp in camps:
            fits = camp.epic and 0 < camp.gold <= least < FOREVER and not camp.monsters
            if fits and camp.up_at <= world.time and (taken is None or camp.gold > taken.gold):
                taken = camp
        if taken is not None and not tower_fell:
            taken.up_at = world.time + taken.respawn
