"""How a match starts, how a turn is played and who has won. No rule favours a side."""

import random
from collections.abc import Mapping

from gankai import NOBODY, Command, CommandKind, EventKind, StatusKind, Targeting

from .casting import SHIELDED, cast_all
from .sheets import (
    BASE,
    HEROES,
    HEROES_A_SIDE,
    INCOME,
    ITEMS,
    SHOP,
    SKILLS,
    STARTING_GOLD,
    TEAMS,
    TOWER_SITE,
    TURN_LIMIT,
    UNITS,
    WAVE,
    WAVE_TURNS,
)
from .state import HERO, MINION, TOWER, Piece, State, stats_of

CLOSES_TO = 0.8
"""A unit that walks into range stops at this share of the range."""

_Pursuit = tuple[Piece, Piece, float]
"""Who walks, towards whom, and to get within what range."""


def start(seed: int) -> State:
    """Each side draws two different heroes. They start in mirrored places."""
    dice, state = random.Random(seed), State(events=[])
    places = [(BASE + dice.uniform(-3, 3), dice.uniform(-3, 3)) for _ in range(HEROES_A_SIDE)]
    for side in TEAMS:
        for name, (x, y) in zip(dice.sample(list(HEROES), len(places)), places, strict=True):
            state.spawn(name, side, -side * x, y).gold = STARTING_GOLD
    for side in TEAMS:
        state.spawn("tower", side, -side * TOWER_SITE, 0.0)
    _send_waves(state)
    return state


def step(state: State, commands: Mapping[int, Command]) -> None:
    """Plays one turn. `commands` has at most one for each hero, by its id, and all are legal."""
    orders = [(hero, commands[hero.id]) for hero in state.heroes if hero.id in commands]
    pursuits: list[_Pursuit] = []
    _trade_and_cast(state, orders, pursuits)
    aggressors = _heroes_attack(state, orders, pursuits)
    marchers = _others_attack(state, pursuits)
    _walk(orders, marchers, pursuits)
    _end_turn(state)
    _choose_targets(state, aggressors)


def outcome(state: State) -> int | None:
    """The side that has won, 0 for a draw, or None while the match goes on."""
    towers = {p.side: p.hp for p in state.pieces.values() if p.kind is TOWER}
    standing = {hero.side for hero in state.heroes if hero.hp > 0 and hero.side in towers}
    if len(standing) < len(TEAMS):
        return sum(standing)
    if state.turn < TURN_LIMIT:
        return None
    lead = sum(hero.side * hero.last_hits for hero in state.heroes) or towers[1] - towers[-1]
    return (lead > 0) - (lead < 0)


def _trade_and_cast(
    state: State, orders: list[tuple[Piece, Command]], pursuits: list[_Pursuit]
) -> None:
    casts = []
    for hero, command in orders:
        if command.kind is CommandKind.CAST:
            skill = SKILLS[command.name]
            target = state.pieces[command.target] if skill.targeting is Targeting.UNIT else hero
            if hero.reaches(target, skill.range):
                casts.append((hero, command))
            else:
                pursuits.append((hero, target, skill.range))
        elif command.kind is CommandKind.BUY or command.kind is CommandKind.SELL:
            _trade(state, hero, command)
    if casts:
        cast_all(state, casts)


def _trade(state: State, hero: Piece, command: Command) -> None:
    items, price, full = list(hero.items), ITEMS[command.name].price, hero.stats.health
    if command.kind is CommandKind.BUY:
        items.append(command.name)
        hero.gold -= price
        state.log(EventKind.BUY, hero.id, NOBODY, price, command.name)
    else:
        items.remove(command.name)
        hero.gold += price * SHOP.resale
        state.log(EventKind.SELL, hero.id, NOBODY, price * SHOP.resale, command.name)
    hero.items = tuple(items)
    hero.stats = stats_of(hero.name, hero.items)
    hero.hp = min(hero.hp + max(0, hero.stats.health - full), hero.stats.health)


def _heroes_attack(
    state: State, orders: list[tuple[Piece, Command]], pursuits: list[_Pursuit]
) -> list[Piece]:
    """Denies land after the other blows. Returns the heroes that hit a hero."""
    blows: list[tuple[Piece, Piece]] = []
    denies: list[tuple[Piece, Piece]] = []
    for hero in state.heroes:
        hero.target = NOBODY
    for hero, command in orders:
        if command.kind is CommandKind.ATTACK and hero.hp > 0 and not hero.stunned():
            victim = state.pieces[command.target]
            hero.target = victim.id
            if hero.reaches(victim, hero.stats.attack_range):
                (denies if victim.side == hero.side else blows).append((hero, victim))
            else:
                pursuits.append((hero, victim, hero.stats.attack_range))
    for hero, victim in blows + denies:
        state.hurt(hero, victim, hero.stats.attack_damage)
    return [hero for hero, victim in blows if victim.kind is HERO]


def _others_attack(state: State, pursuits: list[_Pursuit]) -> list[Piece]:
    """Minions and towers strike all at once. Returns the minions that have no target."""
    blows, marchers = [], []
    for piece in state.pieces.values():
        if piece.kind is HERO or piece.hp <= 0 or (piece.statuses and piece.stunned()):
            continue
        victim = state.pieces.get(piece.target)
        if victim and piece.reaches(victim, piece.stats.attack_range):
            blows.append((piece, victim))
        elif piece.kind is MINION and victim:
            pursuits.append((piece, victim, piece.stats.attack_range))
        elif piece.kind is MINION:
            marchers.append(piece)
    for piece, victim in blows:
        state.hurt(piece, victim, piece.stats.attack_damage)
    return marchers


def _walk(
    orders: list[tuple[Piece, Command]], marchers: list[Piece], pursuits: list[_Pursuit]
) -> None:
    """Those that walk to a place go first, so that a pursuer follows where its target went."""
    for hero, command in orders:
        if command.kind is CommandKind.MOVE:
            _stride(hero, command.x, command.y, 0.0)
    for minion in marchers:
        _stride(minion, minion.side * TOWER_SITE, minion.y, 0.0)
    for piece, x, y, reach in [(p, target.x, target.y, reach) for p, target, reach in pursuits]:
        _stride(piece, x, y, reach * CLOSES_TO)


def _stride(piece: Piece, x: float, y: float, stop_short: float) -> None:
    gap = piece.distance(x, y)
    if gap > stop_short and piece.hp > 0 and not (piece.statuses and piece.stunned()):
        share = min(piece.speed(), gap - stop_short) / gap
        piece.shift((x - piece.x) * share, (y - piece.y) * share)


def _end_turn(state: State) -> None:
    for piece in state.pieces.values():
        if piece.statuses:
            _age_statuses(state, piece)
    state.pieces = {id: piece for id, piece in state.pieces.items() if piece.hp > 0}
    for hero in state.heroes:
        if hero.hp > 0:
            hero.hp = min(hero.hp + hero.stats.health_regen, hero.stats.health)
            hero.mana = min(hero.mana + hero.stats.mana_regen, hero.stats.mana)
            hero.gold += INCOME
            hero.earned += INCOME
    state.turn += 1
    if state.turn % WAVE_TURNS == 0:
        _send_waves(state)


def _age_statuses(state: State, piece: Piece) -> None:
    for status in piece.statuses:
        if status.kind is StatusKind.DAMAGE_OVER_TIME:
            state.hurt(None, piece, status.amount, status.name)
    piece.statuses = tuple(s for s in piece.statuses if s.until > state.turn + 1)
    piece.shield = min(piece.shield, sum(s.amount for s in piece.statuses if s.kind is SHIELDED))


def _send_waves(state: State) -> None:
    for side in TEAMS:
        for name, ahead, y in WAVE:
            state.spawn(name, side, side * (ahead - TOWER_SITE), y)


def _choose_targets(state: State, aggressors: list[Piece]) -> None:
    """Targets are chosen as a turn ends, so that both teams see them before they command."""
    pieces = state.pieces
    for piece in pieces.values():
        if piece.kind is HERO:
            continue
        sight = UNITS[piece.name].sight
        for hero in aggressors:
            if hero.side != piece.side and hero.hp > 0 and piece.reaches(hero, sight):
                piece.target = hero.id
                break
        else:
            target = pieces.get(piece.target)
            if target is None or not piece.reaches(target, piece.stats.attack_range):
                piece.target = _nearest_enemy(state, piece)


def _nearest_enemy(state: State, piece: Piece) -> int:
    """Of those in sight, the nearest minion, or else the tower, or else the nearest hero."""
    x, y, side, sight = piece.x, piece.y, piece.side, UNITS[piece.name].sight
    best, best_key = NOBODY, (3, 0.0)
    for other in state.pieces.values():
        if other.side != side and -sight <= (dx := other.x - x) <= sight:
            dy = other.y - y
            squared = dx * dx + dy * dy
            key = (0 if other.kind is MINION else 1 if other.kind is TOWER else 2, squared)
            if squared <= sight * sight and key < best_key:
                best, best_key = other.id, key
    return best
