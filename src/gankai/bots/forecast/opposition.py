"""The enemy team as one typical opponent: how tough it is, and what kind of damage it deals."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.combat_stats import CombatStats, combat_stats, sheet_stats
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.fight_output import Opposition, fight_output
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo
from gankai.game.terms import Kind

_FROM_LANES: Final = 0.25
"""The share of the damage that a hero takes which comes from minions, monsters and towers."""

_IN_REACH: Final = 0.45
"""Over a match, with its pokes and chases, a hero attacks this share as often as in a brawl."""


@final
class EnemyRoster:
    """The enemy heroes as last seen, alive or dead, or by their sheets if they never were."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        self._seen: Final[dict[int, HeroInfo]] = {}

    def opposition(self, own: CombatStats, world: WorldState, model: DamageModel) -> Opposition:
        """Their average. With nothing known of them, it is a hero of our own size."""
        enemies = self._enemies(world)
        victim = Opposition(own.health, own.armour, own.magic_resist)
        victim.in_reach = _IN_REACH
        if not enemies:
            return victim
        health = armour = magic_resist = 0.0
        for enemy in enemies:
            health += enemy.health / len(enemies)
            armour += enemy.armour / len(enemies)
            magic_resist += enemy.magic_resist / len(enemies)
        found = Opposition(health, armour, magic_resist)
        found.heroes, found.in_reach = len(enemies), _IN_REACH
        physical = magic = total = 0.0
        for enemy in enemies:
            raw = fight_output(enemy, victim, model).raw
            physical += raw.physical
            magic += raw.magic
            total += raw.after(1.0, 1.0)
        if total > 0:
            from_lanes = _FROM_LANES if self._rules.has_minions else 0.0
            found.physical = from_lanes + (1 - from_lanes) * physical / total
            found.magic = (1 - from_lanes) * magic / total
        return found

    def _enemies(self, world: WorldState) -> list[CombatStats]:
        for hero in world.missing + world.enemies:
            self._seen[hero.id] = hero
        enemies = [combat_stats(hero) for hero in self._seen.values() if world.is_listed(hero.id)]
        rules = self._rules
        for player in world.players:
            is_known = player.name in rules.game.heroes
            if is_known and player.team is not rules.team and player.hero not in self._seen:
                type = rules.type_of(Kind.HERO, player.name)
                abilities = [rules.ability(id, 1) for id in type.abilities]
                slots = [AbilitySlot(one, 0.0) for one in abilities if one is not None]
                enemies.append(sheet_stats(type, max(1, player.level), slots))
        return enemies
