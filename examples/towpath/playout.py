"""Quick rules of thumb, by which the search plays every hero in the turns that it looks ahead."""

from collections.abc import Iterator

from gankai import Command, CommandKind, EffectKind, Hits, SkillSheet, Targeting

from .sheets import BASE, DENY_BELOW, HEROES, SKILLS, TOWER_SITE, UNITS
from .state import HERO, MINION, TOWER, Piece, State

_FLEES_BELOW = 0.3
"""The share of its health under which a hero backs away from enemy heroes."""
_DANGER_RANGE = 9.0
_TOWER_RANGE = UNITS["tower"].stats.attack_range


def attack(hero: Piece, victim: Piece) -> Command:
    return Command(CommandKind.ATTACK, hero.id, target=victim.id)


def move(hero: Piece, x: float, y: float) -> Command:
    return Command(CommandKind.MOVE, hero.id, x=x, y=y)


def cast(hero: Piece, skill: str, at: Piece) -> Command:
    return Command(CommandKind.CAST, hero.id, x=at.x, y=at.y, target=at.id, name=skill)


def retreat(hero: Piece) -> Command:
    return move(hero, -hero.side * BASE, hero.y)


def ready_skills(state: State, hero: Piece) -> Iterator[tuple[str, SkillSheet]]:
    for name, ready_at in zip(HEROES[hero.name].skills, hero.ready_at, strict=True):
        if ready_at <= state.turn and hero.mana >= SKILLS[name].cost[0]:
            yield name, SKILLS[name]


def skill_reach(skill: SkillSheet) -> float:
    return skill.radius if skill.targeting is Targeting.SELF else skill.range


def focus(state: State, hero: Piece, victim: Piece) -> Command:
    """A skill that reaches the victim, or else an attack."""
    for name, skill in ready_skills(state, hero):
        if skill.hits is not Hits.ALLIES and hero.reaches(victim, skill_reach(skill)):
            return cast(hero, name, victim)
    return attack(hero, victim)


def post(state: State, hero: Piece) -> float:
    """The x at which to wait: just behind the wave's front, and out of the enemy tower's range."""
    side, front = hero.side, 1.0 - TOWER_SITE
    for piece in state.pieces.values():
        if piece.side == side and piece.kind is MINION and side * piece.x > front:
            front = side * piece.x
    behind = 0.5 * hero.stats.attack_range - 0.5
    return side * min(front - behind, TOWER_SITE - _TOWER_RANGE - 0.5)


def default_command(state: State, hero: Piece) -> Command:
    """Flees, last-hits, heals, fights, denies, hits the tower or waits, in that order."""
    side, reach, damage = hero.side, hero.stats.attack_range, hero.stats.attack_damage
    last_hit = deny = tower = foe = None
    attackers, threatened = 0, False
    for piece in state.pieces.values():
        if piece.kind is MINION and piece.hp <= damage and hero.reaches(piece, reach):
            if piece.side != side:
                last_hit = piece
            elif piece.hp < DENY_BELOW * piece.stats.health:
                deny = piece
        if piece.side == side:
            continue
        if piece.kind is HERO:
            threatened = threatened or hero.reaches(piece, _DANGER_RANGE)
            if hero.reaches(piece, reach) and (foe is None or piece.hp < foe.hp):
                foe = piece
        elif piece.target == hero.id:
            attackers += 2 if piece.kind is TOWER else 1
        elif piece.kind is TOWER and piece.target in state.pieces and hero.reaches(piece, reach):
            tower = piece

    if foe and foe.hp <= damage:
        return attack(hero, foe)
    if attackers > 1 or (threatened and hero.hp < _FLEES_BELOW * hero.stats.health):
        return retreat(hero)
    if last_hit:
        return attack(hero, last_hit)
    if heal := _heal(state, hero):
        return heal
    if foe:
        return focus(state, hero, foe)
    if victim := deny or tower:
        return attack(hero, victim)
    return move(hero, post(state, hero), 0.5 * hero.y)


def _heal(state: State, hero: Piece) -> Command | None:
    for name, skill in ready_skills(state, hero):
        effect = skill.effects[0]
        if effect.kind is EffectKind.HEAL:
            for ally in state.heroes:
                hurt = 0 < ally.hp <= ally.stats.health - effect.amount[0]
                if ally.side == hero.side and hurt and hero.reaches(ally, skill.range):
                    return cast(hero, name, ally)
    return None
