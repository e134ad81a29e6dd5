"""A position as an observation, and back. There is no fog, so both teams are shown the same."""

from collections.abc import Sequence

from gankai import (
    FOREVER,
    Ability,
    Activity,
    HeroState,
    Observation,
    Player,
    Rejection,
    Team,
    Unit,
)

from .sheets import HEROES, TEAMS
from .state import HERO, SHEETS, Piece, State, stats_of

SIDES = {team: side for side, team in TEAMS.items()}


def observation_of(state: State, team: Team, rejections: Sequence[Rejection] = ()) -> Observation:
    """Every living unit, and the team's own dead heroes."""
    dead = [hero for hero in state.heroes if hero.hp <= 0 and TEAMS[hero.side] is team]
    return Observation(
        float(state.turn),
        team,
        [_unit(piece, state.turn) for piece in (*state.pieces.values(), *dead)],
        players=[_player(hero) for hero in state.heroes],
        shots=(),
        events=list(state.events or ()),
        rejections=list(rejections),
    )


def state_of(observation: Observation) -> State:
    """The position that an observation shows. Only the counts of denies are lost."""
    pieces = {unit.id: _piece(unit) for unit in observation.units if unit.hp > 0}
    state = State(round(observation.time), max(pieces, default=0) + 1, pieces)
    for player in observation.players:
        name, side = player.name, SIDES[player.team]
        hero = pieces.get(player.hero) or Piece(
            player.hero, name, HERO, side, stats_of(name), x=0.0, y=0.0, hp=0.0
        )
        hero.kills, hero.last_hits, hero.earned = player.kills, player.last_hits, player.gold_earned
        state.heroes.append(hero)
    return state


def _unit(piece: Piece, turn: int) -> Unit:
    return Unit(
        piece.id,
        piece.kind,
        TEAMS[piece.side],
        piece.x,
        piece.y,
        piece.hp,
        name=piece.name,
        max_hp=piece.stats.health,
        shield=piece.shield,
        radius=0.0,
        move_speed=piece.speed(),
        attack_damage=piece.stats.attack_damage,
        attack_range=piece.stats.attack_range,
        attack_speed=piece.stats.attack_speed,
        physical_resist=0.0,
        magic_resist=0.0,
        target=piece.target,
        strikes_at=turn + SHEETS[piece.name].windup,
        statuses=piece.statuses,
        hero=_hero_state(piece) if piece.kind is HERO else None,
    )


def _hero_state(hero: Piece) -> HeroState:
    skills = zip(HEROES[hero.name].skills, hero.ready_at, strict=True)
    return HeroState(
        mana=hero.mana,
        max_mana=hero.stats.mana,
        ability_power=hero.stats.ability_power,
        crit_chance=0.0,
        gold=hero.gold,
        items=hero.items,
        abilities=[Ability(name, 1, ready_at) for name, ready_at in skills],
        activity=Activity.UNKNOWN if hero.hp > 0 else Activity.DEAD,
    )


def _player(hero: Piece) -> Player:
    return Player(
        hero.id,
        TEAMS[hero.side],
        hero.name,
        kills=hero.kills,
        deaths=int(hero.hp <= 0),
        last_hits=hero.last_hits,
        gold_earned=hero.earned,
        respawn_at=FOREVER if hero.hp <= 0 else -FOREVER,
    )


def _piece(unit: Unit) -> Piece:
    stats = stats_of(unit.name, unit.hero.items if unit.hero else ())
    piece = Piece(unit.id, unit.name, unit.kind, SIDES[unit.team], stats, unit.x, unit.y, unit.hp)
    piece.target, piece.statuses, piece.shield = unit.target, unit.statuses, unit.shield
    if hero := unit.hero:
        piece.mana, piece.gold, piece.items = hero.mana, hero.gold, hero.items
        piece.ready_at = tuple(ability.ready_at for ability in hero.abilities or ())
    return piece
