"""Games whose attack picks its own target, is made on the move, or reaches over a square."""

import pytest
from msgspec.structs import replace

from gankai import Ability, Actions, CommandKind, Effect, HeroState, Kind, SkillSheet
from gankai.bots.world.vec2 import Vec2

NEAREST, MOVE, CAST = CommandKind.ATTACK_NEAREST, CommandKind.MOVE, CommandKind.CAST
FILTERS = {"all": (Kind.HERO, Kind.MINION, Kind.TOWER), "big": (Kind.HERO, Kind.TOWER)}
BOLT = SkillSheet(
    targeting="unit", range=500, cooldown=9, effects=[Effect(kind="damage", amount=300)]
)
X = 10_000


@pytest.fixture(params=["master", "classic"])
def game(request, field):
    field.spec = request.param

    def with_actions(**actions):
        field.settings = {"actions": Actions(**{"persist": False} | actions)}
        return field

    return with_actions


def of(kind, commands):
    return [command for command in commands if command.kind is kind]


def caster(field, skill):
    field.skills = {"spell": skill}
    field.ours(X, name="skilled", hero=HeroState(abilities=[Ability("spell", ready_at=0)]))


def test_the_attack_names_its_victim_and_the_narrowest_filter_that_gets_it(game):
    field = game(picks_target=False, attack_filters=FILTERS)
    field.ours(X)
    victim = field.theirs(X + 400, hp=50)
    field.unit("minion", X + 100, theirs=True)
    assert {(c.kind, c.target, c.name) for c in field.run(1)} == {(NEAREST, victim, "big")}


def test_a_minion_needs_the_wider_filter(game):
    field = game(picks_target=False, attack_filters=FILTERS)
    field.ours(X)
    minion = field.unit("minion", X + 100, theirs=True, hp=50)
    assert {(c.target, c.name) for c in of(NEAREST, field.run(1))} == {(minion, "all")}


@pytest.mark.parametrize(("minion_at", "steps"), [(100, True), (480, False)])
def test_a_hero_steps_past_a_minion_that_would_take_the_hit(game, minion_at, steps):
    field = game(picks_target=False)
    field.ours(X)
    field.theirs(X + 400, hp=50)
    field.unit("minion", X + minion_at, theirs=True)
    last = field.run(1)[-1]
    assert last.kind is (MOVE if steps else NEAREST)
    if steps:
        spot = Vec2(last.x, last.y)
        assert spot.distance(Vec2(X + 400, 0)) < spot.distance(Vec2(X + minion_at, 0))


def test_a_hero_whose_step_gets_nowhere_hits_what_it_can(game):
    field = game(picks_target=False)
    field.ours(X)
    field.theirs(X + 400, hp=50)
    field.unit("minion", X + 100, theirs=True)
    assert of(NEAREST, field.run(3))


@pytest.mark.parametrize("picks_target", [True, False])
def test_a_cast_is_not_spent_on_a_nearer_minion(game, picks_target):
    field = game(picks_target=picks_target)
    caster(field, BOLT)
    field.theirs(X + 400, hp=250)
    field.unit("minion", X + 100, theirs=True)
    assert bool(of(CAST, field.run(1))) is picks_target


def test_a_filter_gets_a_cast_past_a_nearer_minion(game):
    field = game(picks_target=False, attack_filters=FILTERS)
    caster(field, BOLT)
    victim = field.theirs(X + 400, hp=250)
    field.unit("minion", X + 100, theirs=True)
    assert of(CAST, field.run(1))[0].target == victim


@pytest.mark.parametrize("screened", [True, False])
def test_a_victim_is_given_up_only_if_it_took_the_hits(game, screened):
    field = game(picks_target=False)
    field.ours(X)
    victim = field.unit("minion", X + 300, theirs=True, hp=50)
    if screened:
        field.unit("minion", X + 299, theirs=True)
    field.run(9)
    still_wanted = victim in {command.target for command in field.run(1.5)}
    assert still_wanted is screened


@pytest.mark.parametrize("persist", [True, False])
@pytest.mark.parametrize("on_the_move", [True, False])
def test_a_fleeing_hero_attacks_if_that_costs_it_no_step(game, on_the_move, persist):
    field = game(attacks_on_the_move=on_the_move, persist=persist)
    field.ours(X, hp=80)
    enemy = field.theirs(X + 400, target=0)
    field.unit("minion", X + 100, theirs=True)
    field.run(0.5)
    commands = field.run(1)
    attacks = of(CommandKind.ATTACK, commands)
    assert {attack.target for attack in attacks} == ({enemy} if on_the_move else set())
    for attack in attacks:
        walk = commands[commands.index(attack) - 1]
        assert (walk.kind, walk.answers) == (MOVE, attack.answers)
        assert walk.x <= X


def test_no_attack_is_made_in_passing_before_it_is_ready(game):
    field = game(attacks_on_the_move=True)
    field.ours(X, hp=80, strikes_at=5.0)
    field.theirs(X + 400, target=0)
    assert {command.kind for command in field.run(1)} == {MOVE}


def test_attacks_in_passing_count_towards_the_limit_on_commands(game):
    field = game(attacks_on_the_move=True, persist=True)
    field.spec += ",human.commands=30"
    field.ours(X, hp=80)
    field.theirs(X + 400, target=0)
    assert len(field.run(6)) <= 10 + 2


@pytest.mark.parametrize("on_the_move", [True, False])
def test_a_cast_leaves_the_hero_its_move_or_attack(game, on_the_move):
    field = game(attacks_on_the_move=on_the_move)
    caster(field, BOLT)
    field.theirs(X + 400, hp=250)
    commands = field.run(1)
    first = of(CAST, commands)[0]
    with_it = [c for c in commands if c.answers == first.answers and c is not first]
    assert bool(with_it) is on_the_move
    assert not of(CAST, with_it)


@pytest.mark.parametrize(
    ("actions", "dx", "dy", "reaches"),
    [
        ({}, 480, 480, False),
        ({"square_ranges": True}, 480, 480, True),
        ({"square_ranges": True}, 520, 0, False),
        ({"square_ranges": True, "grid": 100}, 599, 599, True),
        ({"square_ranges": True, "grid": 100}, 600, 0, False),
        ({"square_ranges": True, "grid": 100}, -501, 0, False),
        ({"grid": 100}, 399, 499, True),
        ({"grid": 100}, 400, 400, False),
    ],
)
def test_a_range_is_measured_as_the_game_does(field, actions, dx, dy, reaches):
    field.settings = {"actions": Actions(**actions)}
    field.ours(X)
    field.theirs(X + dx, dy)
    nearby = field.nearby()
    me, [enemy] = nearby.me, nearby.enemies
    assert (me.gap(enemy) <= 0) is reaches
    assert enemy.covers(me.range + 1e-6, nearby.attack_position(enemy, me.range))
    assert not reaches or me.distance(enemy) <= me.bounding_radius(me.range)


@pytest.mark.parametrize("square", [True, False])
def test_a_tower_covers_the_corners_of_its_square(field, square):
    field.settings = {"actions": Actions(square_ranges=square)}
    field.ours(X)
    field.unit("tower", X + 650, 650, theirs=True)
    nearby = field.nearby()
    assert (nearby.tower_covering(nearby.me, 0.0) is not None) is square


@pytest.mark.parametrize("square", [True, False])
def test_an_area_covers_the_corners_of_its_square(game, square):
    field = game(square_ranges=square)
    blast = Effect(kind="damage", amount=300)
    caster(field, SkillSheet(targeting="self", radius=300, cooldown=9, effects=[blast]))
    field.theirs(X + 230, 230, hp=250)
    assert bool(of(CAST, field.run(1))) is square


@pytest.mark.parametrize("hits_structures", [True, False])
def test_an_ability_is_cast_at_a_core_only_if_it_hurts_structures(game, hits_structures):
    field = game()
    caster(field, replace(BOLT, hits_structures=hits_structures))
    core = field.unit("core", X + 400, theirs=True, hp=500)
    commands = field.run(1)
    assert core in {command.target for command in of(CommandKind.ATTACK, commands)}
    assert {command.target for command in of(CAST, commands)} == (
        {core} if hits_structures else set()
    )
