"""The enemy's lasting skills, as ground that hurts to stand on."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.kit_terms import Who
from gankai.game.kits.areas import Area
from gankai.game.kits.specs import EACH, END, HELD, EffectSpec, SkillSpec
from gankai.game.observation import Shot
from gankai.game.terms import Kind, Recipient, Stat, known
from gankai.game.trait_table import DAMAGES, HINDERS, SLOWS

_UNKNOWN_RATE: Final = 0.05
"""The share of full health a second that a zone takes, where nothing says how much."""
_CONTROL_RATE: Final = 0.06
"""Being held in one costs as much as that share does."""
_NONE: Final[list["Hazard"]] = []


@final
class Hazard:
    """One hostile zone, in bot units."""

    def __init__(self, shot: Shot, spec: SkillSpec, scale: float) -> None:
        x, y, to_x, to_y = shot.x * scale, shot.y * scale, shot.to_x * scale, shot.to_y * scale
        self.area: Final = Area(spec, x, y, to_x, to_y, shot.radius * scale + spec.scatter)
        self.spec: Final = spec
        self.starts_at: Final = shot.lands_at
        self.until: Final = shot.until
        self.follows: Final = shot.follows
        self.source: Final = shot.source
        self.damage = 0.0
        """A second, before resistance. `share` is the same as a share of full health."""
        self.share = 0.0
        self.at_the_end = 0.0
        """The share of full health that it costs to be in it as it ends."""
        is_told = known(shot.damage) and shot.damage > 0 and spec.interval > 0
        if is_told:
            reach = spec.radius / (spec.radius + spec.scatter) if spec.scatter > 0 else 1.0
            self.damage = shot.damage / spec.interval * reach * reach
        for effect in spec.effects:
            if effect.on is not Recipient.HIT:
                continue
            repeats = effect.phase == HELD or (effect.phase == EACH and spec.interval > 0)
            if effect.phase == END:
                self.at_the_end += 3 * _UNKNOWN_RATE
            elif repeats and effect.traits.has(HINDERS):
                self.share += _CONTROL_RATE * (
                    effect.amount / 2 if effect.traits.has(SLOWS) else 1.0
                )
            elif repeats and not is_told:
                self.share += _rate_of(effect, spec)

    def covers(self, point: Vec2, radius: float) -> bool:
        """Whether a unit of that radius would be in it there."""
        return self.area.covers(point.x, point.y, radius)

    def toll(self, unit: UnitInfo, now: float, seconds: float) -> float:
        """The health that it would cost the unit to be in it for the next seconds."""
        on = max(0.0, min(now + seconds, self.until) - max(now, self.starts_at))
        toll = (self.damage * unit.magic_taken + self.share * unit.max_hp) * on
        return toll + (self.at_the_end * unit.max_hp if self.until <= now + seconds else 0.0)


def _rate_of(effect: EffectSpec, spec: SkillSpec) -> float:
    """The share of full health a second that an effect costs, where no damage is given."""
    if not effect.traits.has(DAMAGES):
        return _UNKNOWN_RATE / 5 if effect.traits.status else 0.0
    share = effect.target_health_ratio
    for term in effect.scaling:
        share += term.ratio if term.stat is Stat.HEALTH and term.of is Who.TARGET else 0.0
    return share / spec.interval if share > 0 and spec.interval > 0 else _UNKNOWN_RATE


def _spec_of(world: WorldState, rules: GameInfo, shot: Shot) -> SkillSpec:
    """At its caster's rank, or at the first if that is not seen."""
    for hero in world.enemies:
        slot = hero.slot(shot.ability) if hero.id == shot.source else None
        if slot is not None:
            return slot.ability.spec
    return rules.book.skill(shot.ability, 1)


def hazards_of(world: WorldState, rules: GameInfo) -> list[Hazard]:
    """Those that can harm our heroes."""
    hazards = _NONE
    if not world.has_zones:
        return hazards
    for shot in world.shots:
        if (
            shot.until > world.time
            and shot.team is not rules.team
            and shot.ability in rules.game.skills
        ):
            hazard = Hazard(shot, _spec_of(world, rules, shot), rules.scale)
            harms = hazard.damage + hazard.share + hazard.at_the_end > 0
            if harms and hazard.spec.can_hit(Kind.HERO, False):
                hazards = [*hazards, hazard]
    return hazards
