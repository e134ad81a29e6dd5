"""Towpath's rules, its searching opponent, and the hashes that keep both as they are."""

import hashlib
import math
from dataclasses import fields

import pytest
from msgspec.structs import asdict, replace

from gankai import (
    Command,
    CommandKind,
    InputError,
    Match,
    Refusal,
    Replay,
    Team,
)
from gankai.conform import examine
from towpath import Searcher, Towpath
from towpath.__main__ import main
from towpath.playout import attack, cast, move
from towpath.sheets import DESCRIPTION, HEROES, ITEMS, TEAMS, TURN_LIMIT, UNITS
from towpath.state import State
from towpath.views import state_of

BLUE, RED = 1, -1


def scene(*units, turn=1):
    """A game with both towers and these units, each a sheet, a side, an x and perhaps health."""
    game = Towpath()
    game.reset(0)
    game.state = state = State(turn=turn, events=[])
    pieces = []
    for name, side, x, *hp in units:
        pieces.append(state.spawn(name, side, float(x), 0.0))
        pieces[-1].hp = hp[0] if hp else pieces[-1].hp
    for side in TEAMS:
        state.spawn("tower", side, -side * 20.0, 0.0)
    return game, *pieces


def play(game, *commands):
    sides = {hero.id: hero.side for hero in game.state.heroes}
    for side, team in TEAMS.items():
        game.apply(team, [command for command in commands if sides[command.hero] == side])
    game.advance()


def refusals(game, team=Team.BLUE):
    return [rejection.reason for rejection in game.observe(team).rejections]


def search(game, team):
    return Searcher(DESCRIPTION, team, 0).step(game.observe(team))


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def test_the_rules_and_the_searcher_are_frozen():
    """Scores against the searcher are compared across releases. Never repin these."""
    history, names = [], set()
    for seed in (4, 8):
        game = Towpath()
        match = Match(game, Searcher, Searcher, seed=seed)
        names |= {hero.name for hero in game.state.heroes}
        while match.ticks < 50 and match.step() is None:
            history += [(p.id, p.x, p.y, p.hp, p.mana, p.gold) for p in game.state.pieces.values()]
    assert names == set(HEROES)
    assert digest(history) == "19e644a2bd5dabf7"

    sheets = {**HEROES, **UNITS, **ITEMS}.items()
    stats = [
        (id, {k: float(v) for k, v in asdict(sheet.stats).items() if v}) for id, sheet in sheets
    ]
    assert digest((stats, [float(item.price) for item in ITEMS.values()])) == "bc98e49a1a1b0b51"


def test_exchanging_the_line_ups_mirrors_the_match():
    games = Towpath(), Towpath()
    matches = [Match(game, Searcher, Searcher, seed=4) for game in games]
    mirrored = games[1].state = State(events=[])
    for piece in list(games[0].state.pieces.values()):
        # Blue keeps the lower ids, so an edge from moving first would show.
        twins = [p for p in games[0].state.pieces.values() if p.kind is piece.kind]
        twin = twins[(twins.index(piece) + len(twins) // 2) % len(twins)]
        mirrored.spawn(twin.name, -twin.side, -twin.x, twin.y).gold = twin.gold
    for match in matches:
        match.step(30)
    first, second = (
        sorted((p.name, flip * p.side, flip * p.x, p.y, p.hp) for p in game.state.pieces.values())
        for flip, game in zip((1, -1), games, strict=True)
    )
    assert first == second
    assert any(hero.last_hits for hero in mirrored.heroes)


def test_the_description_agrees_with_play(tmp_path):
    path = tmp_path / "match.replay"
    Match(Towpath(), Searcher, "master", seed=4, minutes=1, replay=path).run()
    assert examine(Replay.open(path)).findings == []


def contents(state):
    def plain(value):
        return repr(value) if "Status" in repr(value) else value

    return [[plain(getattr(it, f.name)) for f in fields(it)] for it in state.pieces.values()]


def test_an_observation_shows_the_whole_position():
    game = Towpath()
    match = Match(game, Searcher, Searcher, seed=4)
    for _ in range(25):
        match.step()
        seen = state_of(game.observe(Team.RED))
        for piece in game.state.pieces.values():
            seen.pieces[piece.id].denies = piece.denies
        assert contents(seen) == contents(game.state)


@pytest.mark.parametrize(("hp", "last_hits", "denies"), [(56, 1, 0), (57, 0, 1)])
def test_a_last_hit_pays_and_lands_before_a_deny(hp, last_hits, denies):
    game, blue, red, minion = scene(("eeler", BLUE, -4), ("eeler", RED, 4), ("hauler", RED, 0, hp))
    play(game, attack(blue, minion), attack(red, minion))
    assert (blue.last_hits, red.denies) == (last_hits, denies)
    assert (blue.gold, red.gold) == (2 + 30 * last_hits, 2)


@pytest.mark.parametrize(("hp", "refused"), [(111, []), (112, [Refusal.BAD_TARGET])])
def test_only_a_weak_minion_can_be_denied(hp, refused):
    game, hero, minion = scene(("eeler", BLUE, -4), ("hauler", BLUE, 0, hp))
    play(game, attack(hero, minion))
    assert refusals(game) == refused


def test_a_hero_takes_its_first_legal_command_and_for_one_turn():
    game, hero = scene(("eeler", BLUE, 0))
    play(game, move(hero, math.nan, 0), move(hero, 10, 0), move(hero, -10, 0))
    assert refusals(game) == [Refusal.MALFORMED, Refusal.TOO_MANY]
    game.apply(Team.RED, [move(hero, -10, 0)])
    game.advance()
    assert (hero.x, refusals(game), refusals(game, Team.RED)) == (3.5, [], [Refusal.NOT_YOURS])


def test_a_stun_takes_two_turns_and_its_skill_cools_down():
    game, blue, red = scene(("lockkeeper", BLUE, 0), ("eeler", RED, 3))
    play(game, cast(blue, "windlass", red), attack(red, blue))
    play(game, cast(blue, "windlass", red), attack(red, blue))
    assert refusals(game) + refusals(game, Team.RED) == [Refusal.ON_COOLDOWN, Refusal.DISABLED]
    assert (blue.hp, blue.mana) == (1400, 200 - 55 + 2 * 3)
    play(game, attack(red, blue))
    assert blue.hp == 1400 - 56 + 3


@pytest.mark.parametrize(("x", "blue_x", "red_x"), [(7, 0, 2), (3, 0, 1), (12, 4, 12)])
def test_a_hook_pulls_from_within_its_range_and_else_the_caster_walks(x, blue_x, red_x):
    game, blue, red = scene(("bargee", BLUE, 0), ("eeler", RED, x))
    play(game, cast(blue, "boathook", red))
    assert (blue.x, red.x) == pytest.approx((blue_x, red_x))


def test_a_shield_lands_before_damage_and_then_ends():
    game, blue, red = scene(("lamplighter", BLUE, 0, 100), ("stoker", RED, 5))
    play(game, cast(red, "hot_coal", blue), cast(blue, "storm_glass", blue))
    assert (blue.hp, blue.shield) == (100 + 3, 150 - 140)
    play(game)
    play(game)
    assert blue.shield == 0


def test_poison_deals_its_amount_over_its_turns():
    game, blue, red = scene(("eeler", BLUE, 0), ("stoker", RED, 5, 500))
    play(game, cast(blue, "foul_barb", red))
    for _ in range(5):
        play(game)
    assert red.hp == 500 - 160 + 6 * 3


def test_an_item_costs_gold_and_adds_its_stats():
    game, hero = scene(("eeler", BLUE, 0))
    hero.gold = 200
    for _ in range(2):
        play(game, Command(CommandKind.BUY, hero.id, name="oilskin"))
    assert (hero.hp, hero.gold, refusals(game)) == (1200, 200 - 160 + 4, [Refusal.NO_GOLD])
    play(game, Command(CommandKind.SELL, hero.id, name="oilskin"))
    assert (hero.hp, hero.gold) == (1000, 44 + 80 + 2)


@pytest.mark.parametrize("provokes", [True, False])
def test_a_tower_shoots_minions_unless_a_hero_attacks_a_hero(provokes):
    game, blue, red, minion = scene(("eeler", BLUE, 16), ("bargee", RED, 21), ("hauler", BLUE, 11))
    play(game, *[attack(blue, red)] * provokes)
    play(game)
    assert (blue.hp < 1000, minion.hp < 280) == (provokes, not provokes)


def test_a_kill_pays_the_team_and_the_last_hero_loses_the_match():
    game, blue, ally, red = scene(("eeler", BLUE, 0), ("bargee", BLUE, -9), ("stoker", RED, 5, 56))
    assert game.winner() is None
    play(game, attack(blue, red))
    assert (blue.kills, blue.gold, ally.gold, game.winner()) == (1, 102, 102, Team.BLUE)


@pytest.mark.parametrize(
    ("red_last_hits", "hits_tower", "winner"),
    [(1, True, Team.RED), (0, True, Team.BLUE), (0, False, Team.NEUTRAL)],
)
def test_last_hits_then_tower_health_break_a_tie(red_last_hits, hits_tower, winner):
    game, blue, red = scene(("eeler", BLUE, 15), ("eeler", RED, 0), turn=TURN_LIMIT - 1)
    red.last_hits = red_last_hits
    play(game, *[attack(blue, game.state.pieces[3])] * hits_tower)
    assert game.winner() is winner


def test_the_searcher_spends_a_skill_on_a_kill_out_of_attack_range():
    game, _, red = scene(("stoker", BLUE, 0), ("eeler", RED, 6.5, 130))
    play(game, *search(game, Team.BLUE), move(red, 27, 0))
    assert game.winner() is Team.BLUE


def test_the_searcher_plays_no_other_game():
    other = replace(DESCRIPTION, name="Footbridge")
    with pytest.raises(InputError, match="only Towpath"):
        Searcher(other, Team.BLUE, 0)


def test_the_program_draws_records_and_scores(tmp_path, capsys):
    main("searcher", "sparring:idle", games=1, seed=4, show=True, record=tmp_path)
    out = capsys.readouterr().out
    assert "turn   0" in out
    assert "searcher won as blue" in out
    assert "sparring:idle: 0.0 last hits and 0.0 denies" in out
    assert (tmp_path / "4-blue.replay").exists()
