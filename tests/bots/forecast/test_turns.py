"""One turn on a board. A plain hero here has 1,000 health and hits for 100 from 500 units."""

import pytest

from gankai.bots.forecast.turns.board import TurnBoard
from gankai.bots.forecast.turns.skills import fits_a_turn
from gankai.bots.forecast.turns.units import NONE
from gankai.game import Actions, Effect, Hits, SkillSheet, Status, StatusKind

X = 10_000


@pytest.fixture(autouse=True)
def in_turns(field):
    field.spec = "master"
    field.settings = {"tick": 1.0, "actions": Actions(per_turn=1, persist=False)}


def board_of(field):
    nearby, rules = field.nearby(), field.rules()
    return TurnBoard(nearby.me, nearby.world, rules, nearby.damage_model, rules.middle)


def order(board, hero, target, skill=NONE):
    board.unit(hero).action.set(skill, board.unit(target).index, 0.0, 0.0)


def caster(field, *effects, **sheet):
    sheet = {"targeting": "unit", "range": 600, "cooldown": 8} | sheet
    field.skills["it"] = SkillSheet(effects=effects, **sheet)
    return field.ours(X, name="skilled")


@pytest.mark.parametrize(
    ("gap", "hp", "walked"), [(500, 900, 0), (600, 1000, 200), (900, 1000, 350)]
)
def test_an_attack_lands_in_range_and_else_the_hero_walks(field, gap, hp, walked):
    me, enemy = field.ours(X), field.theirs(X + gap)
    board = board_of(field)
    order(board, me, enemy)
    board.play_turn()
    assert (board.unit(enemy).hp, board.unit(me).x - X) == pytest.approx((hp, walked))


@pytest.mark.parametrize(("attack_speed", "dealt"), [(0.5, 200), (1.0, 400), (2.0, 800)])
def test_four_turns_hold_as_many_attacks_as_its_speed_gives(field, attack_speed, dealt):
    me, enemy = field.ours(X, attack_speed=attack_speed), field.theirs(X + 400)
    board = board_of(field)
    order(board, me, enemy)
    for _ in range(4):
        board.play_turn()
    assert board.unit(enemy).hp == 1000 - dealt
    board.restart()
    assert board.unit(enemy).hp == 1000


@pytest.mark.parametrize("provokes", [True, False])
def test_a_minion_turns_on_a_hero_who_hits_a_hero(field, provokes):
    me, enemy = field.ours(X), field.theirs(X + 400)
    ours = field.unit("minion", X + 200)
    theirs = field.unit("minion", X + 280, theirs=True, target=ours)
    board = board_of(field)
    order(board, me, enemy if provokes else theirs)
    board.play_turn()
    assert board.unit(theirs).target == board.unit(me if provokes else ours).index


@pytest.mark.parametrize(("hp", "by_hero"), [(100, True), (105, False)])
def test_a_hero_strikes_before_a_minion(field, hp, by_hero):
    me = field.ours(X)
    victim = field.unit("minion", X + 300, theirs=True, hp=hp)
    helper = field.unit("minion", X + 250, target=victim)
    board = board_of(field)
    order(board, me, victim)
    board.play_turn()
    assert board.unit(victim).killer == board.unit(me if by_hero else helper).index


@pytest.mark.parametrize(("turns", "taken"), [(1, 200), (2, 100)])
def test_a_stun_takes_attacks_away_from_its_own_turn_on(field, turns, taken):
    me = caster(field, Effect(kind="stun", duration=turns))
    enemy = field.theirs(X + 400, attack_speed=1.0)
    board = board_of(field)
    order(board, me, enemy, skill=0)
    order(board, enemy, me)
    for _ in range(3):
        board.play_turn()
        board.unit(me).action.set(NONE, NONE, X, 0.0)
    assert board.unit(me).hp == 1000 - taken


def test_an_area_hits_the_enemies_in_it_and_no_others(field):
    me = caster(field, Effect(kind="damage", amount=150), targeting="point", radius=200)
    units = [
        field.theirs(X + 500),
        field.theirs(X + 690),
        field.theirs(X + 710),
        field.ours(X + 500),
    ]
    board = board_of(field)
    order(board, me, units[0], skill=0)
    board.play_turn()
    assert [board.unit(id).hp for id in units] == [850, 850, 1000, 1000]


def test_a_shield_is_up_before_the_blows_and_poison_comes_after(field):
    me = caster(field, Effect(kind="shield", amount=70, duration=1), hits=Hits.ALLIES)
    field.change(me, statuses=(Status(StatusKind.DAMAGE_OVER_TIME, 2.0, 15.0),))
    enemy = field.theirs(X + 400)
    board = board_of(field)
    order(board, me, me, skill=0)
    order(board, enemy, me)
    board.play_turn()
    assert board.unit(me).hp == 1000 - (100 - 70) - 15


@pytest.mark.parametrize(
    ("sheet", "fits"), [({}, True), ({"delay": 1.5}, False), ({"dash_speed": 900}, False)]
)
def test_only_what_lands_within_its_turn_is_played(field, sheet, fits):
    caster(field, Effect(kind="damage", amount=150), **sheet)
    assert fits_a_turn(field.rules().ability("it", 1), 1.0) is fits
