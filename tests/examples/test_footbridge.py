import math
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from gankai import Command, CommandKind, Kind, Match, Team
from gankai.game.check import problems

SCRIPT = Path(__file__).parents[2] / "examples" / "footbridge.py"
EXAMPLE = runpy.run_path(str(SCRIPT))
Footbridge, STATS, LUCK = EXAMPLE["Footbridge"], EXAMPLE["STATS"], EXAMPLE["LUCK"]
BLUE, RED = Team.BLUE, Team.RED
SEEDS = range(40)


def wins(a, b, side):
    teams = (a, b) if side is BLUE else (b, a)
    return sum(Match(Footbridge(), *teams, seed=s, minutes=20).run().winner is side for s in SEEDS)


def empty_bridge():
    game = Footbridge()
    game.reset(0)
    game.pieces = {id: piece for id, piece in game.pieces.items() if piece.kind is Kind.TOWER}
    return game


@pytest.mark.parametrize("side", [BLUE, RED])
@pytest.mark.parametrize("bots", ["master", "classic"])
def test_the_bots_beat_a_side_that_walks_and_attacks(bots, side):
    assert wins(bots, "sparring:walker", side) >= 0.8 * len(SEEDS)


@pytest.mark.parametrize("side", [BLUE, RED])
def test_the_walker_does_not_beat_itself(side):
    assert wins("sparring:walker", "sparring:idle", side) >= 0.9 * len(SEEDS)


def test_the_description_is_sound():
    assert problems(Footbridge().describe()) == []


def test_the_seed_decides_the_match():
    def digest(seed):
        return Match(Footbridge(), "classic", "sparring:walker", seed=seed).run().hash

    assert digest(1) == digest(1) != digest(2)


@pytest.mark.parametrize("escorted", [True, False])
def test_a_tower_shoots_a_hero_only_when_no_minion_is_in_reach(escorted):
    game = empty_bridge()
    hero = game.place(Kind.HERO, BLUE, 55, 0)
    if escorted:
        game.place(Kind.MINION, BLUE, 50, 0)
    game.advance()
    lost = STATS[Kind.HERO].health - hero.hp
    blow = STATS[Kind.TOWER].attack_damage
    expected = 0 if escorted else blow - STATS[Kind.HERO].health_regen
    assert lost == pytest.approx(expected, abs=blow * LUCK)


def test_only_a_heros_first_command_counts_and_it_lasts_one_turn():
    game = empty_bridge()
    hero = game.place(Kind.HERO, BLUE, 20, 0)
    game.apply(RED, [Command(CommandKind.MOVE, hero.id, x=0, y=0)])
    game.apply(BLUE, [Command(CommandKind.MOVE, hero.id, x=x, y=0) for x in (40, 0)])
    game.advance()
    game.advance()
    game.apply(BLUE, [Command(CommandKind.MOVE, hero.id, x=math.inf, y=0)])
    game.advance()
    assert hero.x == 20 + STATS[Kind.HERO].move_speed


def test_a_side_loses_with_its_tower_or_its_last_hero():
    game = empty_bridge()
    assert game.winner() is Team.NEUTRAL
    game.place(Kind.HERO, RED, 60, 0)
    assert game.winner() is RED
    game.place(Kind.HERO, BLUE, 10, 0)
    assert game.winner() is None
    del game.pieces[1]
    assert game.winner() is BLUE


def test_it_runs_as_a_script():
    done = subprocess.run([sys.executable, SCRIPT], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1].endswith("master against sparring:walker.")
