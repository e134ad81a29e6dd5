"""`master` in a turn-based game. A plain hero has 1,000 health and hits for 100 from 500 units."""

import pytest
from msgspec.structs import replace

from gankai import Actions, CommandKind, Effect, HeroState, Order, OrderKind, SkillSheet
from gankai.bots import Bots
from gankai.game import Ability, ItemSheet, Shop, Stats, Team
from gankai.game.map import Fountain

X = 10_000
TURNS = {"tick": 1.0, "actions": Actions(per_turn=1, persist=False), "fog": False}


@pytest.fixture(autouse=True)
def in_turns(field):
    field.spec, field.settings = "master,stage=1", dict(TURNS)
    field.map = {"fountains": ()}
    field.settings["respawns"] = False


def commands(field):
    return {command.hero: command for command in field.run(0.1)}


def looks_ahead(field):
    """Whether the options that the hero weighed are those of a board."""
    field.bots.listen(True)
    field.run(0.3)
    options = [one.action for reason in field.bots.take_reasons() for one in reason.options]
    return any(action.startswith("step ") for action in options)


@pytest.mark.parametrize(("ours", "theirs", "fights"), [(900, 190, True), (190, 900, False)])
def test_a_duel_is_fought_by_whoever_would_win_it(field, ours, theirs, fights):
    me = field.ours(X, hp=ours, attack_speed=1.0)
    enemy = field.theirs(X + (100 if fights else 450), hp=theirs, attack_speed=1.0)
    command = commands(field)[me]
    if fights:
        assert (command.kind, command.target) == (CommandKind.ATTACK, enemy)
    else:
        assert command.kind is CommandKind.MOVE
        assert command.x < X


@pytest.mark.parametrize("weak", [0, 1])
def test_two_heroes_strike_the_enemy_whom_their_two_blows_kill(field, weak):
    ours = [field.ours(X, y) for y in (-50, 50)]
    theirs = [field.theirs(X + 400, y) for y in (-50, 50)]
    field.change(theirs[weak], hp=190)
    given = commands(field)
    assert [given[id].target for id in ours] == [theirs[weak]] * 2


def test_a_forgetful_hero_casts_from_a_board_that_an_ally_set_up(field):
    field.spec += ",errors.forgets=0.01,human.reaction=1.5"
    damage = (Effect(kind="damage", amount=900),)
    field.skills["it"] = SkillSheet(targeting="unit", range=600, effects=damage)
    field.ours(X, -50)
    caster = field.ours(X, 50, name="skilled")
    field.theirs(X + 400)
    for _ in range(30):
        # The ally's view of its slots is older than its own.
        field.change(caster, hero=HeroState(abilities=(Ability("it", 1, field.time - 5),)))
        field.run(0.1)
    assert CommandKind.CAST in {command.kind for command in field.commands}


def test_two_heroes_do_not_spend_their_turns_on_one_last_hit(field):
    ours = [field.ours(X, y) for y in (-50, 50)]
    minions = [field.unit("minion", X + 300, y, theirs=True, hp=10) for y in (-50, 50)]
    for minion, y in zip(minions, (-50, 50), strict=True):
        field.unit("minion", X + 250, y, target=minion)
    field.theirs(X + 1450, attack_damage=1.0)
    given = commands(field)
    assert sorted(given[id].target for id in ours) == minions


@pytest.mark.parametrize(("sheet", "looks"), [({}, True), ({"dash_speed": 900}, False)])
def test_a_hero_with_an_ability_that_no_board_plays_keeps_to_its_tree(field, sheet, looks):
    damage = (Effect(kind="damage", amount=50),)
    field.skills["it"] = SkillSheet(targeting="unit", range=300, effects=damage, **sheet)
    field.ours(X, name="skilled")
    field.theirs(X + 1400)
    assert looks_ahead(field) is looks


@pytest.mark.parametrize(
    ("settings", "spec", "looks"),
    [
        ({}, "", True),
        ({}, ",turns.depth=0", False),
        ({}, ",fight.enabled=false", False),
        ({"tick": 0.1}, "", False),
        ({"actions": Actions(persist=False)}, "", False),
    ],
)
def test_only_long_turns_of_one_command_are_searched(field, settings, spec, looks):
    field.settings |= settings
    field.spec += spec
    field.ours(X)
    field.theirs(X + 1400)
    assert looks_ahead(field) is looks


@pytest.mark.parametrize("ordered", [True, False])
def test_a_games_own_order_comes_before_a_kill(field, ordered):
    me = field.ours(X)
    field.theirs(X + 400, hp=150)
    if ordered:
        changes = (("fight.enabled", False),)
        field.bots.give(me, Order(OrderKind.RETREAT, 60, x=X - 3000, y=0, changes=changes))
    assert commands(field)[me].kind is (CommandKind.MOVE if ordered else CommandKind.ATTACK)


def with_a_shop(field):
    items = {"blade": ItemSheet(price=100, stats=Stats(attack_damage=20))}
    field.settings |= {"shop": Shop(anywhere=True), "items": items}


@pytest.mark.parametrize(("hp", "gap", "kind"), [(90, 450, "attack"), (1000, 840, "buy")])
def test_a_purchase_waits_only_for_a_turn_that_is_worth_more(field, hp, gap, kind):
    with_a_shop(field)
    me = field.ours(X, hero=HeroState(gold=100))
    field.theirs(X + gap, hp=hp)
    assert commands(field)[me].kind.value == kind


@pytest.mark.parametrize("respawns", [True, False])
def test_a_dead_hero_shops_only_if_it_will_be_back(field, respawns):
    with_a_shop(field)
    field.settings["respawns"] = respawns
    field.ours(X, hp=0, hero=HeroState(gold=100))
    assert any(command.kind is CommandKind.BUY for command in field.run(1.1)) is respawns


@pytest.mark.parametrize(("fountain", "bought"), [(True, "boots"), (False, "blade")])
def test_speed_is_bought_only_where_there_are_trips_to_make(field, fountain, bought):
    with_a_shop(field)
    field.settings["items"]["boots"] = ItemSheet(price=100, stats=Stats(move_speed=70))
    game = field.describe()
    fountains = (Fountain(team=Team.BLUE, at=(0, 0), radius=400),) if fountain else ()
    one_lane = replace(game.map, lanes=game.map.lanes[1:2], fountains=fountains)
    field.ours(X, hero=HeroState(gold=100))
    bots = Bots(replace(game, map=one_lane), Team.BLUE, field.spec)
    assert [c.name for c in bots.step(field.observe()) if c.kind is CommandKind.BUY] == [bought]
