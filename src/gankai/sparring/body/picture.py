"""What the team has taken in: an observation some moments old, and what it remembers."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.description import Description
from gankai.game.observation import Observation, Shot, Unit
from gankai.game.terms import Kind, Team, opponent
from gankai.game.trait_table import traits_of
from gankai.sparring.body.ground import Ground
from gankai.sparring.body.kit import Kits
from gankai.sparring.body.piece import Piece, count_near, given, nearest

_REMEMBERED: Final = 5.0
"""Seconds for which a hero that went out of sight is thought to be still there."""

_FIRST_WAVE: Final = 45.0
"""A game that has sent no minion by then is taken to have none."""

_LOW_MANA: Final = 70.0


@final
class Picture:
    def __init__(self, description: Description, team: Team) -> None:
        ground = Ground(description, team)
        traits = traits_of(description)
        self.description: Final = description
        self.team: Final = team
        self.ground: Final = ground
        self.traits: Final = traits
        self.kits: Final = Kits(description, traits, ground.scale)
        self.now = 0.0
        self.seen_at = 0.0
        self.friends: list[Piece] = []
        """Our living heroes, whoever plays them."""
        self.foes: list[Piece] = []
        """Enemy heroes in sight."""
        self.threats: list[Piece] = []
        """Those, and the ones that were in sight a moment ago."""
        self.last_seen: dict[int, Piece] = {}
        self.foes_alive = 0
        self.foes_dead = 0
        """Those that will not be back for a while."""
        self.our_minions: list[Piece] = []
        self.their_minions: list[Piece] = []
        self.our_towers: list[Piece] = []
        """With the core, as `their_towers` is."""
        self.their_towers: list[Piece] = []
        self.monsters: list[Piece] = []
        self.shots: list[Shot] = []
        self.last_stand = False
        """Whether enemy heroes are breaking the core, when no odds are too long."""
        self._has_waves = False
        self._them: Final = opponent(team)
        self._crit_bonus: Final = description.crit_multiplier - 1.0

    def take_in(self, seen: Observation, now: float) -> None:
        self.now, self.seen_at, self.shots = now, seen.time, seen.shots
        self.friends, self.foes, self.monsters = [], [], []
        self.our_minions, self.their_minions = [], []
        self.our_towers, self.their_towers = [], []
        scale, age = self.ground.scale, now - seen.time
        for unit in seen.units:
            pile = self._pile(unit)
            if pile is not None and unit.hp > 0:
                piece = Piece(unit, self.traits, scale, seen.time, age)
                if unit.kind is Kind.HERO:
                    self._size_up(piece)
                pile.append(piece)
        self._remember(seen)
        self._has_waves = self._has_waves or len(self.our_minions) > 0
        self.last_stand = False
        for tower in self.our_towers:
            if tower.unit.kind is Kind.CORE and not tower.shut and tower.health < 0.9:
                self.last_stand = count_near(self.foes, tower.x, tower.y, 1000.0) > 0

    def survey(self) -> None:
        """A look at the whole map: how each lane stands, and which camps are empty."""
        ground = self.ground
        for track in ground.tracks:
            track.our_tower, track.their_tower = 0.0, track.length
            track.towers_left, track.their_wave = 0.0, math.inf
        for tower in self.our_towers:
            track, along, _ = ground.track_of(tower.x, tower.y)
            track.our_tower = max(track.our_tower, along)
        for tower in self.their_towers:
            if tower.unit.kind is Kind.TOWER:
                track, along, _ = ground.track_of(tower.x, tower.y)
                track.their_tower = min(track.their_tower, along)
                track.towers_left += tower.health
        for track in ground.tracks:
            waits = self._has_waves or self.now < _FIRST_WAVE
            track.wave = track.our_tower if waits else track.length
        for minion in self.our_minions:
            track, along, _ = ground.track_of(minion.x, minion.y)
            track.wave = max(track.wave, along)
        for minion in self.their_minions:
            track, along, _ = ground.track_of(minion.x, minion.y)
            track.their_wave = min(track.their_wave, along)
        for den in ground.dens:
            if count_near(self.monsters, den.x, den.y, 700.0):
                den.full_at, den.seen_full_at = min(den.full_at, self.now), self.now
            elif den.full_at < self.now - 1 and count_near(self.friends, den.x, den.y, 400.0):
                just_cleared = self.now - den.seen_full_at < 8
                den.full_at = self.now + den.respawn * (1.0 if just_cleared else 0.6)

    def tower_over(self, x: float, y: float, margin: float) -> Piece | None:
        """The enemy tower that could shoot a hero there."""
        for tower in self.their_towers:
            if tower.damage > 0 and tower.to_place(x, y) < tower.range + margin:
                return tower
        return None

    def threat_near(self, x: float, y: float, within: float) -> Piece | None:
        return nearest(self.threats, x, y, within)

    def _pile(self, unit: Unit) -> list[Piece] | None:
        kind, ours = unit.kind, unit.team is self.team
        if kind is Kind.MONSTER:
            return self.monsters
        if not ours and unit.team is not self._them:
            return None
        if kind is Kind.MINION or kind is Kind.SUMMON:
            return self.our_minions if ours else self.their_minions
        if kind is Kind.HERO:
            return self.friends if ours else self.foes
        if kind is Kind.TOWER or kind is Kind.CORE:
            return self.our_towers if ours else self.their_towers
        return None

    def _size_up(self, hero: Piece) -> None:
        unit = hero.unit
        takes = (hero.takes * 3 + max(1.0 - given(unit.magic_resist, 0.0), 0.01) * 2) / 5
        hero.bulk = (hero.hp + given(unit.shield, 0.0)) / takes
        state = unit.hero
        if state is not None:
            power = given(state.ability_power, 0.0)
            skills = self.kits.of(unit.name).skill_dps(state.level, hero.damage, power)
            hero.dps *= 1.0 + given(state.crit_chance, 0.0) * self._crit_bonus
            hero.dps += skills * (0.4 if state.mana < _LOW_MANA else 1.0)

    def _remember(self, seen: Observation) -> None:
        for foe in self.foes:
            self.last_seen[foe.id] = foe
        alive = dead = 0
        for player in seen.players:
            if player.team is self._them:
                if player.respawn_at > seen.time:
                    self.last_seen.pop(player.hero, None)
                if player.respawn_at > seen.time + 5:
                    dead += 1
                else:
                    alive += 1
        self.foes_alive, self.foes_dead = max(alive, len(self.foes)), dead
        memory = _REMEMBERED if self.description.fog else 0.0
        self.threats = [f for f in self.last_seen.values() if seen.time - f.seen_at <= memory]
