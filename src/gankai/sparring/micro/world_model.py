"""What the team knows: an observation some moments old, and what it remembers."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.description import Description
from gankai.game.kits.book import SkillBook
from gankai.game.observation import Observation, Shot, Unit
from gankai.game.terms import Kind, Team, opponent
from gankai.sparring.micro.kit import Kits
from gankai.sparring.micro.seen_unit import SeenUnit, count_near, nearest, or_default
from gankai.sparring.micro.terrain import TeamMap

_REMEMBERED: Final = 5.0
"""Seconds for which a hero that went out of sight is thought to be still there."""

_FIRST_WAVE: Final = 45.0
"""A game that has sent no minion by then is taken to have none."""

_LOW_MANA: Final = 70.0


@final
class WorldModel:
    """The team's knowledge: the units by side and kind, and where enemies were last seen."""

    def __init__(self, description: Description, team: Team) -> None:
        terrain = TeamMap(description, team)
        book = SkillBook(description)
        self.description: Final = description
        self.team: Final = team
        self.terrain: Final = terrain
        self.book: Final = book
        self.traits: Final = book.traits
        self.kits: Final = Kits(book, terrain.scale)
        self.now = 0.0
        self.seen_at = 0.0
        self.allies: list[SeenUnit] = []
        """Our living heroes, whoever plays them."""
        self.enemies: list[SeenUnit] = []
        """Enemy heroes in sight."""
        self.threats: list[SeenUnit] = []
        """Those, and the ones that were in sight a moment ago."""
        self.last_seen: dict[int, SeenUnit] = {}
        self.enemies_alive = 0
        self.enemies_dead = 0
        """Those that will not be back for a while."""
        self.our_minions: list[SeenUnit] = []
        self.their_minions: list[SeenUnit] = []
        self.our_towers: list[SeenUnit] = []
        """With the core, as `their_towers` is."""
        self.their_towers: list[SeenUnit] = []
        self.monsters: list[SeenUnit] = []
        self.units: list[Unit] = []
        self.shots: list[Shot] = []
        self.last_stand = False
        """Whether enemy heroes are breaking the core, when no odds are too long."""
        self._has_waves = False
        self._them: Final = opponent(team)
        self._crit_bonus: Final = description.crit_multiplier - 1.0

    def update(self, seen: Observation, now: float) -> None:
        """Reads a delayed observation, and extrapolates its units to the time `now`."""
        self.now, self.seen_at, self.units, self.shots = now, seen.time, seen.units, seen.shots
        self.allies, self.enemies, self.monsters = [], [], []
        self.our_minions, self.their_minions = [], []
        self.our_towers, self.their_towers = [], []
        scale, age = self.terrain.scale, now - seen.time
        for unit in seen.units:
            group = self._list_for(unit)
            if group is not None and unit.hp > 0:
                seen_unit = SeenUnit(unit, self.traits, scale, seen.time, age)
                if unit.kind is Kind.HERO:
                    self._estimate_strength(seen_unit)
                group.append(seen_unit)
        self._remember(seen)
        self._has_waves = self._has_waves or len(self.our_minions) > 0
        self.last_stand = False
        for tower in self.our_towers:
            if tower.unit.kind is Kind.CORE and not tower.invulnerable and tower.health < 0.9:
                self.last_stand = count_near(self.enemies, tower.x, tower.y, 1000.0) > 0

    def update_map(self) -> None:
        """A look at the whole map: how each lane stands, and which camps are empty."""
        terrain = self.terrain
        for lane in terrain.lanes:
            lane.our_tower, lane.their_tower = 0.0, lane.length
            lane.towers_left, lane.their_wave = 0.0, math.inf
        for tower in self.our_towers:
            lane, along, _ = terrain.lane_of(tower.x, tower.y)
            lane.our_tower = max(lane.our_tower, along)
        for tower in self.their_towers:
            if tower.unit.kind is Kind.TOWER:
                lane, along, _ = terrain.lane_of(tower.x, tower.y)
                lane.their_tower = min(lane.their_tower, along)
                lane.towers_left += tower.health
        for lane in terrain.lanes:
            waits = self._has_waves or self.now < _FIRST_WAVE
            lane.wave = lane.our_tower if waits else lane.length
        for minion in self.our_minions:
            lane, along, _ = terrain.lane_of(minion.x, minion.y)
            lane.wave = max(lane.wave, along)
        for minion in self.their_minions:
            lane, along, _ = terrain.lane_of(minion.x, minion.y)
            lane.their_wave = min(lane.their_wave, along)
        for camp in terrain.camps:
            if count_near(self.monsters, camp.x, camp.y, 700.0):
                camp.full_at, camp.seen_full_at = min(camp.full_at, self.now), self.now
            elif camp.full_at < self.now - 1 and count_near(self.allies, camp.x, camp.y, 400.0):
                just_cleared = self.now - camp.seen_full_at < 8
                camp.full_at = self.now + camp.respawn * (1.0 if just_cleared else 0.6)

    def tower_over(self, x: float, y: float, margin: float) -> SeenUnit | None:
        """The enemy tower that could shoot a hero there."""
        for tower in self.their_towers:
            if tower.damage > 0 and tower.distance_to(x, y) < tower.range + margin:
                return tower
        return None

    def threat_near(self, x: float, y: float, within: float) -> SeenUnit | None:
        """The nearest enemy hero, in sight or just seen, within that distance."""
        return nearest(self.threats, x, y, within)

    def _list_for(self, unit: Unit) -> list[SeenUnit] | None:
        kind, ours = unit.kind, unit.team is self.team
        if kind is Kind.MONSTER:
            return self.monsters
        if not ours and unit.team is not self._them:
            return None
        if kind is Kind.MINION or kind is Kind.SUMMON:
            return self.our_minions if ours else self.their_minions
        if kind is Kind.HERO:
            return self.allies if ours else self.enemies
        if kind is Kind.TOWER or kind is Kind.CORE:
            return self.our_towers if ours else self.their_towers
        return None

    def _estimate_strength(self, hero: SeenUnit) -> None:
        unit = hero.unit
        vulnerability = (
            hero.vulnerability * 3 + max(1.0 - or_default(unit.magic_resist, 0.0), 0.01) * 2
        ) / 5
        hero.effective_hp = (hero.hp + or_default(unit.shield, 0.0)) / vulnerability
        state = unit.hero
        if state is not None:
            power = or_default(state.ability_power, 0.0)
            ability_dps = self.kits.of(unit.name).ability_dps(state.level, hero.damage, power)
            hero.dps *= 1.0 + or_default(state.crit_chance, 0.0) * self._crit_bonus
            hero.dps += ability_dps * (0.4 if state.mana < _LOW_MANA else 1.0)

    def _remember(self, seen: Observation) -> None:
        for enemy in self.enemies:
            self.last_seen[enemy.id] = enemy
        alive = dead = 0
        for player in seen.players:
            if player.team is self._them:
                if player.respawn_at > seen.time:
                    self.last_seen.pop(player.hero, None)
                if player.respawn_at > seen.time + 5:
                    dead += 1
                else:
                    alive += 1
        self.enemies_alive, self.enemies_dead = max(alive, len(self.enemies)), dead
        memory = _REMEMBERED if self.description.fog else 0.0
        self.threats = [f for f in self.last_seen.values() if seen.time - f.seen_at <= memory]
