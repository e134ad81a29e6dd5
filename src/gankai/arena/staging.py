"""Sets a position up on the field."""

import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from gankai.arena.abilities import PLACES
from gankai.arena.body import Body, Condition
from gankai.arena.conditions import recount
from gankai.arena.deaths import remove
from gankai.arena.hero import Hero
from gankai.arena.lanes import Course
from gankai.arena.levels import highest_rank, learn, outfit
from gankai.arena.lineups import spelled
from gankai.arena.monsters import fill
from gankai.arena.movement import arrive
from gankai.arena.opening import set_up
from gankai.arena.places import Place, locate, structure_at
from gankai.arena.position import HeroPiece, MinionPiece, MonsterPiece, Piece, Position
from gankai.arena.stats import HEALTH, grow
from gankai.arena.tick import look_around
from gankai.arena.towers import grow_towers, open_next_structures
from gankai.arena.waves import add_minion
from gankai.arena.world import World
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import FOREVER, EffectKind, HeroSheet, Kind, Team, opponent
from gankai.game.arithmetic import total
from gankai.game.terms import INSTANT
from gankai.game.trait_table import CHANGES_STAT, DISPLACES, REFRESHES


def stage(world: World, position: Position) -> None:
    """Fills a new world. Raises InputError for whatever its map or its content does not allow."""
    if position.side is Team.NEUTRAL:
        raise InputError(Problem("our side cannot be neutral", "Use blue or red.", place="side"))
    _set_clock(world, position)
    names = _cast_heroes(position, world.description.heroes)
    teams = [_team(position, piece.theirs) for piece in position.heroes]
    blue, red = (
        spelled(
            [name for name, its in zip(names, teams, strict=True) if its is team],
            world.description.heroes,
            "heroes",
        )
        for team in (Team.BLUE, Team.RED)
    )
    set_up(world, blue, red, camps=position.camps)
    grow_towers(world)
    waiting = {Team.BLUE: iter(world.blue.heroes), Team.RED: iter(world.red.heroes)}
    for index, piece in enumerate(position.heroes):
        with _blame(f"heroes[{index}]"):
            _stage_hero(world, position, next(waiting[teams[index]]), piece)
    for index, minion in enumerate(position.minions):
        with _blame(f"minions[{index}]"):
            _stage_minion(world, position, minion)
    _stage_structures(world, position)
    staged: list[Body] = []
    for index, monster in enumerate(position.monsters):
        with _blame(f"monsters[{index}]"):
            staged.append(_stage_monster(world, position, monster, staged))
    for body in world.bodies:
        body.aim(None)
    look_around(world, True)


@contextmanager
def _blame(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(problem, place=place) for problem in error.problems)) from None


def _known(name: str, known: Collection[str], what: str) -> str:
    for id in known:
        if fold(id) == fold(name):
            return id
    raise InputError(Problem(f"there is no {what} {name[:60]!r}", suggest(name, known)))


def _team(position: Position, theirs: bool) -> Team:
    return opponent(position.side) if theirs else position.side


def _set_clock(world: World, position: Position) -> None:
    world.set_clock(round(position.clock / world.tick))
    waves = world.rules.waves
    if world.ticks > 0 and world.now + INSTANT >= waves.first:
        world.waves_sent = int((world.now + INSTANT - waves.first) // waves.every) + 1
    world.next_wave_at = waves.first + waves.every * world.waves_sent if position.waves else FOREVER


def _cast_heroes(position: Position, heroes: Mapping[str, HeroSheet]) -> list[str]:
    """A role goes to the first of its heroes by id that is not in the position already."""
    roles = {sheet.role.value for sheet in heroes.values()}
    names: list[str] = []
    for index, piece in enumerate(position.heroes):
        with _blame(f"heroes[{index}]"):
            names.append(_known(piece.name, [*heroes, *sorted(roles)], "hero or role"))
    for index, name in enumerate(names):
        if name not in heroes:
            fitting = sorted(id for id, sheet in heroes.items() if sheet.role.value == name)
            names[index] = min(fitting, key=names.count)
    return names


def _point(
    world: World, position: Position, at: Place, piece: HeroPiece | MinionPiece
) -> tuple[float, float]:
    ahead = piece.back if piece.theirs else -piece.back
    return locate(world.description.map, position.side, at, ahead, piece.aside)


def _stage_hero(world: World, position: Position, hero: Hero, piece: HeroPiece) -> None:
    costs = world.level_costs
    if piece.level > len(costs) + 1:
        raise InputError(Problem(f"there is no level {piece.level}", f"Use 1 to {len(costs) + 1}."))
    slots = world.rules.shop.slots
    if len(piece.items) > slots:
        raise InputError(Problem(f"it cannot hold {len(piece.items)} items", f"Give {slots}."))
    hero.level = hero.skill_points = piece.level
    if piece.level <= len(costs):
        hero.progress = piece.experience
        hero.experience = piece.experience * costs[piece.level - 1]
    hero.items = tuple(_known(item, world.description.items, "item") for item in piece.items)
    outfit(world, hero)
    if piece.ranks is None:
        _spend_points(hero)
    else:
        _set_ranks(hero, piece.ranks)
    for name, seconds in piece.cooldowns.items():
        hero.known[_known(name, hero.known, "ability")].ready_at = world.now + seconds
    # A shared wallet holds what all of its heroes were given.
    side = world.side(hero.body.side)
    wallet = total([other.gold for other in position.heroes if other.theirs == piece.theirs])
    for owner in side.heroes if world.shared_wallet else [hero]:
        owner.gold = float(wallet if world.shared_wallet else piece.gold)
    hero.seat = piece.seat
    hero.kills, hero.deaths, hero.assists = piece.kills, piece.deaths, piece.assists
    hero.last_hits, hero.gold_earned = piece.last_hits, float(piece.gold_earned)
    if piece.at is not None:
        arrive(world, hero.body, *_point(world, position, piece.at, piece))
    _wound(world, hero.body, piece)
    mana = piece.mana * hero.max_mana if piece.mana_points is None else piece.mana_points
    hero.mana = min(hero.max_mana, float(mana))
    if piece.dead > 0 or not hero.body.alive:
        remove(world, hero.body)
        hero.respawn_at = world.now + (piece.dead or world.rules.respawn.base)


def _spend_points(hero: Hero) -> None:
    while hero.skill_points > 0:
        due = [
            skill
            for skill in hero.actives
            if skill.takes_points and skill.rank < highest_rank(skill, hero.level)
        ]
        if not due:
            return
        learn(hero, min(due, key=lambda skill: (not skill.sheet.ultimate, skill.rank)).id)


def _set_ranks(hero: Hero, ranks: Mapping[str, int]) -> None:
    """Any rank that the skill has, whatever the level."""
    skills = {skill.id: skill for skill in hero.actives if skill.takes_points}
    for name, rank in ranks.items():
        skill = skills[_known(name, skills, "skill with ranks")]
        most = len(skill.sheet.levels)
        if rank > most:
            raise InputError(Problem(f"{skill.id} has no rank {rank}", f"Use 0 to {most}."))
        skill.rank = rank
    hero.skill_points = max(0, hero.level - sum(ranks.values()))


def _stage_minion(world: World, position: Position, piece: MinionPiece) -> None:
    units = world.description.units
    name = _known(piece.name, [id for id in units if units[id].kind is Kind.MINION], "minion")
    x, y = _point(world, position, piece.at, piece)
    team = _team(position, piece.theirs)
    courses = [course for course in world.courses if course.team is team]
    course = min(courses, key=lambda course: _gap(course, x, y))
    strength = 1.0
    if piece.max_hp is not None:
        plain = Body(0, Kind.MINION, team, 0, name, units[name])
        grow(world, plain, world.now / 60.0)
        strength = piece.max_hp / max(1.0, plain.base[HEALTH])
    offset = max(-world.rules.waves.spacing, min(world.rules.waves.spacing, piece.aside))
    _wound(world, add_minion(world, course, name, x, y, offset, strength), piece)


def _gap(course: Course, x: float, y: float) -> float:
    index, along = course.locate(x, y)
    along_x, along_y = course.heading(index)
    to_x, to_y = course.points[index]
    short = course.locate(to_x, to_y)[1] - along
    return math.dist((x, y), (to_x - along_x * short, to_y - along_y * short))


def _stage_structures(world: World, position: Position) -> None:
    field = world.description.map
    bodies = [tower.body for tower in world.towers]
    for index, piece in enumerate(position.structures):
        with _blame(f"structures[{index}]"):
            body = bodies[field.structures.index(structure_at(field, position.side, piece.at))]
            if body.alive:
                _wound(world, body, piece)
    for body in bodies:
        if body.alive and body.kind is Kind.TOWER and not position.towers:
            remove(world, body)
    open_next_structures(world)


def _stage_monster(
    world: World, position: Position, piece: MonsterPiece, staged: list[Body]
) -> Body:
    if not world.dens:
        raise InputError(Problem("the map has no camp", "Choose another map."))
    at = locate(world.description.map, position.side, piece.at)
    den = min(world.dens, key=lambda den: math.dist((den.x, den.y), at))
    bodies = [monster.body for monster in den.monsters]
    if not any(body.alive or body in staged for body in bodies):
        fill(world, den)
    free = [body for body in bodies if body not in staged]
    name = _known(piece.name, [body.name for body in free], f"monster left in {den.camp.name}:")
    body = next(body for body in free if body.name == name)
    _wound(world, body, piece)
    den.awake = True
    return body


def _wound(world: World, body: Body, piece: Piece) -> None:
    """Gives a unit its effects and its health."""
    for part, effect in enumerate(piece.effects):
        named = effect.kind is EffectKind.STATUS
        status = _known(effect.status, world.traits.statuses, "status") if named else ""
        traits = world.traits.effect_of(effect.kind, status, lasts=True)
        if traits.has(DISPLACES | REFRESHES):
            raise InputError(Problem(f"a {effect.kind.value} does not last", "Leave it out."))
        if traits.has(CHANGES_STAT) and effect.stat is None:
            raise InputError(Problem("a buff changes nothing", "Give it a stat."))
        until = world.now + effect.seconds if effect.seconds else FOREVER
        name = effect.name or effect.kind.value
        condition = Condition(traits, body, name, part, float(effect.amount), until)
        condition.damage_type = effect.damage_type
        condition.stat = 0 if effect.stat is None else PLACES[effect.stat]
        body.conditions.append(condition)
    recount(world, body)
    body.hp = min(body.max_hp, float(piece.health * body.max_hp if piece.hp is None else piece.hp))
    if body.hp <= 0.0:
        remove(world, body)
