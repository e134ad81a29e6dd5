"""What one hero's cast would do to one unit as things stand, with their statuses and stacks."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.abilities import AbilityInfo
from gankai.bots.world.damage import Damage
from gankai.bots.world.effects import EffectInfo, effects_of
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.kits.figures import Backdrop, Figure, FigureStatus
from gankai.bots.world.kits.hits import hit_chance
from gankai.bots.world.kits.playout import plan_cast, play
from gankai.bots.world.kits.readings import ForeseenReading
from gankai.bots.world.kits.state import ForeseenCast, Outlook, PlayoutState
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.kit_terms import Measure, Who
from gankai.game.kits.book import SkillBook
from gankai.game.sheets import HeroSheet
from gankai.game.terms import Kind, Trigger, known
from gankai.game.trait_table import CHANGES_STAT, DAMAGES, HARMFUL, HINDERS

IN_A_FIGHT: Final = Outlook(6.0, 1.2, 3, False)
IN_PASSING: Final = Outlook(6.0, 0.8, 1, False)
"""For a poke, after which the caster does not stay."""
FOR_CERTAIN: Final = Outlook(2.0, 0.5, 0, False)
"""For a kill, which must not count on the victim's help."""

_ANYWHERE: Final = Backdrop()
_WAY_BACK: Final = 600.0
"""No observation says where a status began. That is taken to be so far behind its carrier."""
_A_MOMENT_AGO: Final = 1.0
_SPOKES: Final = [(1.0, 0.0), (0.0, 1.0), (0.7071, 0.7071), (0.7071, -0.7071)]


@final
class SeenBackdrop(Backdrop):
    """The units and walls that are really round a caster and its target."""

    def __init__(self, world: WorldState, rules: GameInfo, me: UnitInfo, other: UnitInfo) -> None:
        self._world: Final = world
        self._rules: Final = rules
        self._me: Final = me
        self._other: Final = other

    def count_near(self, figure: Figure, by: Measure, radius: float) -> float:
        centre = self._me if figure.id == self._me.id else self._other
        world = self._world
        units: list[UnitInfo] = [
            *(world.allies if by is Measure.ALLIED_HEROES_NEAR else world.enemies)
        ]
        units += world.their_minions if by is Measure.ENEMIES_NEAR else []
        count = 0.0
        for unit in units:
            is_another = unit.id != self._me.id and unit.id != self._other.id
            count += 1.0 if is_another and unit.within(radius + unit.radius, centre) else 0.0
        return count

    def is_near_wall(self, figure: Figure, radius: float) -> bool:
        at, router = self._me if figure.id == self._me.id else self._other, self._rules.router
        for x, y in _SPOKES:
            if router.blocks_sight(
                at.x - x * radius, at.y - y * radius, at.x + x * radius, at.y + y * radius
            ):
                return True
        return False


def book_for(hero: HeroInfo, ability: AbilityInfo) -> SkillBook | None:
    """The game's book, if the ability needs a playout: for itself, or for one of its owner's."""
    if ability.typical is not None:
        return ability.typical.book
    if not ability.opaque and ability.harms:
        for slot in hero.slots:
            if slot.ability.typical is not None and slot.ability.passive:
                return slot.ability.typical.book
    return None


def staged(
    book: SkillBook,
    hero: HeroInfo,
    other: UnitInfo | None,
    outlook: Outlook,
    backdrop: Backdrop = _ANYWHERE,
) -> PlayoutState:
    """A playout of a hero and another unit, or itself, with nothing planned yet."""
    caster = _figure_of(book, hero, hero, True)
    for slot in hero.slots:
        if slot.ability.passive and slot.ability.trigger is not Trigger.ALWAYS:
            caster.passives.append(slot.ability.spec)
    target = None
    if other is not None and other.id == hero.id:
        target = caster
    elif other is not None:
        target = _figure_of(book, hero, other, other.ours == hero.ours)
        target.x = hero.span(other)
        target.is_own_summon = other.unit.owner == hero.id
        target.faces_caster = other.target == hero.id or other.speed_away_from(hero) <= 0
    return PlayoutState(book, caster, target, outlook, backdrop)


def add_shots(
    state: PlayoutState, world: WorldState, rules: GameInfo, hero: HeroInfo, other: UnitInfo | None
) -> None:
    """Puts the hero's own shots and zones on the line, as far from the other unit as they are."""
    for shot in world.shots:
        if shot.source == hero.id and shot.ability:
            seconds = shot.lands_at - shot.started_at
            flown = (
                max(0.0, min(1.0, (hero.time - shot.started_at) / seconds)) if seconds > 0 else 1.0
            )
            x, y = shot.x + (shot.to_x - shot.x) * flown, shot.y + (shot.to_y - shot.y) * flown
            place = Vec2(x * rules.scale, y * rules.scale)
            enemy = other or next(iter(world.enemies), None)
            at = (
                place.distance(hero)
                if enemy is None
                else hero.distance(enemy) - place.distance(enemy)
            )
            state.flying[shot.ability] = at


def foresee(state: PlayoutState, abilities: list[AbilityInfo]) -> list[EffectInfo]:
    """What these casts would do, each begun as the last one lands."""
    time = 0.0
    for ability in abilities:
        plan_cast(state, ability.spec, time)
        time += ability.lands_in(0.0 if state.target is None else state.target.x) + 0.2
    play(state)
    return effects_of(state, 1.0)


def damage_of(effects: list[EffectInfo], victim: UnitInfo) -> float:
    """What the effects of a playout take from its target, after resistance."""
    damage = Damage()
    for effect in effects:
        if not effect.on_self and effect.traits.has(DAMAGES):
            damage.add(effect.damage_type, effect.amount)
    return damage.after(victim.physical_taken, victim.magic_taken)


def is_allowed(
    book: SkillBook, hero: HeroInfo, ability: AbilityInfo, other: UnitInfo | None
) -> bool:
    """Whether its requirements let the hero cast it: at that unit, if one is given."""
    state = staged(book, hero, other, FOR_CERTAIN)
    cast = ForeseenCast(ability.spec, state.caster, state.target, 0.0)
    gates = [one for one in ability.spec.gates if other is not None or one.of is not Who.PRIMARY]
    if ForeseenReading(state, cast, state.target or state.caster).chance(gates) <= 0:
        return False
    return state.target is None or hit_chance(state, cast, state.target) > 0


def _figure_of(book: SkillBook, caster: HeroInfo, unit: UnitInfo, is_ally: bool) -> Figure:
    figure = Figure(unit.kind, is_ally, 0.0, max(unit.max_hp, 1e-6))
    sheet = unit.type.sheet
    figure.id, figure.radius, figure.hp = unit.id, unit.radius, unit.hp
    figure.damage, figure.attack_speed = unit.damage, unit.attack_speed
    figure.range, figure.speed = unit.range, unit.speed
    figure.physical_taken, figure.magic_taken = unit.physical_taken, unit.magic_taken
    figure.is_melee, figure.is_moving = unit.type.shot_speed <= 0, unit.vx != 0 or unit.vy != 0
    figure.is_illusion = unit.kind is Kind.SUMMON and unit.unit.name in book.game.heroes
    figure.hurt_at = unit.hurt_at - caster.time
    figure.sheets = [(sheet.stats, 1.0)]
    if isinstance(unit, HeroInfo):
        _add_hero(figure, unit)
    for status in unit.unit.statuses:
        if status.until > caster.time:
            row = unit.type.traits.status(status)
            mark = FigureStatus(row, status.name, status.until - caster.time)
            mark.stacks = max(1, status.stacks)
            mark.size = status.amount / mark.stacks if known(status.amount) else 0.0
            is_debuff = row.has(CHANGES_STAT) and mark.size < 0
            mark.is_hostile = is_debuff or row.has(HINDERS | DAMAGES | HARMFUL)
            mark.since, mark.start = -_A_MOMENT_AGO, -_WAY_BACK
            _link_to_kit(book, caster, mark, is_ally)
            figure.marks.append(mark)
    return figure


def _add_hero(figure: Figure, hero: HeroInfo) -> None:
    figure.level, figure.power, figure.tenacity = hero.level, hero.power, hero.tenacity()
    figure.max_mana = hero.max_mana
    figure.mana = min(hero.mana, hero.max_mana)
    figure.sheets.append((hero.type.sheet.growth, hero.level - 1.0))
    for id in hero.items:
        item = hero.type.items.get(id)
        if item is not None:
            figure.sheets.append((item.stats, 1.0))
    for resource in () if hero.unit.hero is None else hero.unit.hero.resources:
        figure.resources[resource.id] = resource.amount
    sheet = hero.type.sheet
    if figure.resources and isinstance(sheet, HeroSheet):
        figure.gains = {id: one.per_second for id, one in sheet.resources.items()}
        for id, one in sheet.resources.items():
            figure.sheets.append((one.stats, figure.resources.get(id, 0.0)))


def _link_to_kit(book: SkillBook, caster: HeroInfo, mark: FigureStatus, is_ally: bool) -> None:
    """Gives a status its skills, if it is one that the caster's own kit applies."""
    id = mark.traits.status
    if id in book.game.statuses:
        for slot in caster.slots:
            typical = slot.ability.typical
            if typical is not None and (
                id in typical.links.gives or (is_ally and mark.status is None)
            ):
                mark.status, mark.is_hostile = (
                    book.status(id, slot.ability.rank),
                    mark.is_hostile or not is_ally,
                )
                if id in typical.links.gives:
                    return
