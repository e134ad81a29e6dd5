"""What a composed skill does in a typical fight, for whatever has no one victim in mind."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.effects import EffectInfo, effects_of
from gankai.bots.world.kits.figures import Backdrop, Figure
from gankai.bots.world.kits.links import SkillLinks
from gankai.bots.world.kits.playout import plan_cast, play
from gankai.bots.world.kits.state import Outlook, PlayoutState
from gankai.game.kits.book import SkillBook
from gankai.game.kits.specs import SkillSpec
from gankai.game.sheets import HeroSheet, Stats
from gankai.game.terms import Kind, Targeting, Trigger

TYPICAL_SECONDS: Final = 6.0
"""What an aura does is given for so many seconds."""

_OUTLOOK: Final = Outlook(TYPICAL_SECONDS, 1.2, 3, True)
_BACKDROP: Final = Backdrop()
_TRIGGERS: Final = 5
"""A passive is set off so many times, a second apart, so that its stacks can add up."""
_DISTANCES: Final = [120.0, 250.0, 400.0, 600.0, 850.0, 1200.0]
_ANYONE: Final = HeroSheet(
    stats=Stats(health=1200, attack_damage=70, attack_speed=0.8, attack_range=300, move_speed=350)
)
_USUAL_POWER: Final = 8.0
"""The ability power that a hero has bought, for each of its levels."""
_USUAL_HEALTH: Final = 0.7


@final
class TypicalUse:
    """A composed skill at one rank, played out by its owner on a hero like itself."""

    def __init__(self, book: SkillBook, spec: SkillSpec) -> None:
        self.book: Final = book
        self.spec: Final = spec
        self.links: Final = SkillLinks(book, spec)
        self.on_enemy: list[EffectInfo] = []
        self.on_caster: list[EffectInfo] = []
        self.on_ally: list[EffectInfo] = []
        self.reach = 0.0
        """How far from its caster a `self` skill does anything to another hero."""
        owner = _owner_of(book, spec.id)
        is_round = spec.passive or spec.targeting is Targeting.SELF
        near = min(spec.range * 0.7, 500.0)
        distances = [*_DISTANCES, spec.radius * 0.9] if is_round else [near, spec.range]
        for distance in sorted(distances):
            self._try(owner, distance, False, False)
            self._try(owner, distance, True, False)
        if not self.on_enemy and spec.targeting is Targeting.UNIT:
            self._try(owner, near, False, True)

    def _try(self, owner: HeroSheet, distance: float, at_ally: bool, beside: bool) -> None:
        spec = self.spec
        if at_ally and not any(one.hits_allies for one in self.links.skills):
            return
        level = spec.levels[min(spec.rank, len(spec.levels)) - 1] + 2 if spec.levels else 7
        other = _figure(owner, level, at_ally, distance)
        if spec.targeting is Targeting.UNIT and not spec.can_hit(Kind.HERO, at_ally):
            return
        state = PlayoutState(
            self.book, _figure(owner, level, True, 0.0), other, _OUTLOOK, _BACKDROP
        )
        if beside:
            state.aim_beside(distance - _DISTANCES[0])
        casts = _TRIGGERS if spec.passive and spec.trigger is not Trigger.AURA else 1
        for index in range(casts):
            plan_cast(state, spec, float(index))
        play(state)
        effects = effects_of(state, float(casts))
        on_other = [effect for effect in effects if not effect.on_self]
        self.reach = distance if on_other else self.reach
        if at_ally:
            self.on_ally = self.on_ally or on_other
        elif not self.on_enemy:
            self.on_enemy, self.on_caster = on_other, []
        if not self.on_caster and (not at_ally or not self.on_enemy):
            self.on_caster = [effect for effect in effects if effect.on_self]


def _owner_of(book: SkillBook, id: str) -> HeroSheet:
    heroes = [hero for hero in book.game.heroes.values() if hero.stats.health > 0]
    owners = [hero for hero in heroes if id in hero.skills]
    return (owners or heroes or [_ANYONE])[0]


def _figure(sheet: HeroSheet, level: int, is_ally: bool, x: float) -> Figure:
    stats, growth, steps = sheet.stats, sheet.growth, float(level - 1)
    figure = Figure(Kind.HERO, is_ally, x, max(1.0, stats.health + growth.health * steps))
    figure.hp *= _USUAL_HEALTH
    figure.radius, figure.level = sheet.radius, level
    figure.max_mana = stats.mana + growth.mana * steps
    figure.mana = figure.max_mana / 2
    figure.damage = stats.attack_damage + growth.attack_damage * steps
    figure.power = stats.ability_power + (growth.ability_power + _USUAL_POWER) * steps
    figure.attack_speed, figure.range = stats.attack_speed, stats.attack_range
    figure.speed, figure.is_melee = stats.move_speed, sheet.projectile_speed <= 0
    figure.sheets = [(stats, 1.0), (growth, steps)]
    for id, resource in sheet.resources.items():
        grown = resource.start + resource.growth * steps
        figure.resources[id] = grown if resource.most is None else resource.most / 2
    return figure
