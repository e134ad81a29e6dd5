"""`master` in a lane. A plain hero hits for 100, at once, every 1.67 s, from 500 units."""

import pytest
from msgspec.structs import replace

from gankai import (
    Ability,
    Actions,
    CommandKind,
    Effect,
    HeroState,
    Order,
    OrderKind,
    SkillSheet,
    Team,
)
from gankai.game import NOBODY, UNKNOWN_ID, Economy, EventKind, Shot
from gankai.match.scenario import Scenario, lane

X = 10_000
BLAST = SkillSheet(
    targeting="point",
    range=700,
    radius=300,
    cooldown=4,
    effects=[Effect(kind="damage", amount=150)],
)


@pytest.fixture(params=["real time", "turns"])
def game(request, field):
    """A field whose heroes never push for its own sake, and fight nobody."""
    field.spec = "master,stage=1,lane.push=0,fight.enabled=false"
    field.in_turns = request.param == "turns"
    if field.in_turns:
        field.settings = {"tick": 1.0, "actions": Actions(per_turn=1, persist=False)}
    return field


def allow_denies(field):
    field.settings["actions"] = replace(field.settings.get("actions", Actions()), denies=0.5)


def decide(field):
    """The commands of the first decision."""
    return field.run(0.1 if field.in_turns else 0.3)


def attacks(field):
    return {c.hero: c.target for c in decide(field) if c.kind is CommandKind.ATTACK}


def watched(field):
    """An enemy hero is near, so that nothing is pushed for want of a reason to wait."""
    field.theirs(X + 1450, attack_damage=1)


def hitter(field, victim, damage, at, **details):
    """One of our minions, which hits the victim at that time and every second after."""
    place = field.units[victim]["x"] - 50
    return field.unit(
        "minion", place, target=victim, attack_damage=damage, strikes_at=at, **details
    )


@pytest.mark.parametrize(("health", "takes"), [(98, True), (120, False)])
def test_it_takes_a_minion_that_one_attack_kills(game, health, takes):
    game.ours(X)
    watched(game)
    minion = game.unit("minion", X + 300, theirs=True, hp=health)
    hitter(game, minion, 30, 0.5)
    assert attacks(game) == ({0: minion} if takes else {})


def test_of_two_last_hits_it_first_takes_the_one_that_cannot_wait(game):
    game.ours(X)
    game.unit("minion", X + 200, theirs=True, hp=40)
    dying = game.unit("minion", X + 400, theirs=True, hp=90)
    hitter(game, dying, 95, 0.7)
    assert attacks(game) == {0: dying}


@pytest.mark.parametrize(("health", "prepares"), [(340, True), (280, False)])
def test_under_a_tower_it_prepares_a_minion_that_the_shots_would_leave_too_healthy(
    game, health, prepares
):
    # Shots of 200 leave 140, which is more than an attack, or 80, which is a last hit.
    game.ours(X)
    watched(game)
    minion = game.unit("minion", X + 300, theirs=True, hp=health)
    game.unit("tower", X - 200, target=minion, attack_damage=200, attack_speed=0.5, strikes_at=1.5)
    assert attacks(game) == ({0: minion} if prepares else {})


@pytest.mark.parametrize(("first", "prepares"), [(150, True), (4000, False)])
def test_it_foresees_whom_a_tower_will_shoot_next(game, first, prepares):
    game.ours(X)
    watched(game)
    shot_at = game.unit("minion", X - 1400, theirs=True, hp=first, max_hp=4000)
    game.unit("tower", X - 800, target=shot_at, attack_damage=200, attack_speed=0.5, strikes_at=0.5)
    game.unit("minion", X + 900, hp=first, max_hp=4000)  # The waves are even.
    following = game.unit("minion", X - 300, theirs=True, hp=140)
    assert attacks(game) == ({0: following} if prepares else {})


@pytest.mark.parametrize(("damage", "takes"), [(20, True), (60, False)])
def test_it_leaves_a_minion_that_a_shot_in_flight_will_kill(field, damage, takes):
    field.spec, field.in_turns, field.shot_speed = "master,stage=1", False, 600
    field.ours(X)
    minion = field.unit("minion", X + 450, theirs=True, hp=50)
    field.shots = [Shot(Team.BLUE, X, 0, X + 450, 0, 0.0, 0.6, target=minion, damage=damage)]
    assert attacks(field) == ({0: minion} if takes else {})


@pytest.mark.parametrize("minions", [1, 2])
def test_two_allies_never_go_for_the_same_last_hit(game, minions):
    game.shot_speed = 1000
    game.ours(X)
    game.ours(X, 100)
    low = [game.unit("minion", X + 400, 50 * at, theirs=True, hp=60) for at in range(minions)]
    assert sorted(attacks(game).values()) == low


@pytest.mark.parametrize(
    ("allowed", "enemy_at", "denies"),
    [(True, 1000, True), (True, 5000, False), (False, 1000, False)],
)
def test_it_denies_only_where_it_may_and_an_enemy_would_gain(game, allowed, enemy_at, denies):
    if allowed:
        allow_denies(game)
    game.ours(X)
    game.theirs(X + enemy_at)
    ours = game.unit("minion", X + 300, hp=80)
    assert attacks(game) == ({0: ours} if denies else {})


@pytest.mark.parametrize(("gold", "denies"), [(20, False), (200, True)])
def test_a_deny_comes_before_a_last_hit_only_if_it_is_worth_more(game, gold, denies):
    allow_denies(game)
    game.sheets["prize"] = replace(game.sheets["minion"], gold=gold)
    game.ours(X)
    game.theirs(X + 1100)
    ours = game.unit("prize", X + 300, hp=80)
    theirs = game.unit("minion", X + 350, theirs=True, hp=80)
    game.change(ours, target=theirs, attack_damage=90, strikes_at=0.7)
    game.change(theirs, target=ours, attack_damage=90, strikes_at=0.7)
    assert attacks(game) == {0: ours if denies else theirs}


@pytest.mark.parametrize(("minions", "casts"), [(3, True), (1, False)])
def test_it_casts_for_last_hits_that_attacks_could_not_all_take(game, minions, casts):
    game.skills = {"blast": BLAST}
    game.ours(X, name="skilled", hero=HeroState(abilities=[Ability("blast", ready_at=0)]))
    for at in range(minions):
        hitter(game, game.unit("minion", X + 300 + 60 * at, theirs=True, hp=80), 90, 0.7)
    kinds = [command.kind for command in decide(game)]
    assert (CommandKind.CAST in kinds) is casts
    assert (CommandKind.ATTACK in kinds) is not casts


@pytest.mark.parametrize(("ours", "theirs", "thins"), [(3, 3, False), (1, 4, True)])
def test_it_freezes_an_even_wave_and_thins_a_larger_one(game, ours, theirs, thins):
    game.ours(X)
    watched(game)
    game.unit("tower", X - 1200)
    screen = [game.unit("minion", X + 250) for _ in range(ours)]
    for _ in range(theirs):
        game.unit("minion", X + 300, theirs=True, target=screen[0])
    assert bool(attacks(game)) is thins


@pytest.mark.parametrize(("tower", "pushes"), [(300, True), (4000, False)])
def test_it_pushes_past_an_enemy_only_while_its_own_tower_is_near(game, tower, pushes):
    game.spec = "master,stage=1,fight.enabled=false,lane.freeze=5"
    game.map = {"team_size": 1}
    game.ours(X)
    watched(game)
    game.unit("tower", X - tower)
    game.unit("tower", X + 4000, theirs=True)
    game.unit("core", 20_000, theirs=True)
    game.unit("minion", X + 300, theirs=True, target=game.unit("minion", X + 250, attack_damage=30))
    assert bool(attacks(game)) is pushes


@pytest.mark.parametrize("pays", [True, False])
def test_it_has_no_reason_to_freeze_where_last_hits_pay_nothing(game, pays):
    game.settings["economy"] = Economy(last_hits=pays)
    game.ours(X)
    watched(game)
    game.unit("minion", X + 700, theirs=True, target=game.unit("minion", X + 650))
    assert bool(attacks(game)) is not pays


@pytest.mark.parametrize("on_me", [True, False])
def test_it_hits_back_at_a_minion_but_does_not_draw_one_that_nothing_holds(game, on_me):
    hero = game.ours(X)
    watched(game)
    game.unit("minion", X + (90 if on_me else 450), theirs=True, target=hero if on_me else NOBODY)
    assert bool(attacks(game)) is on_me


@pytest.mark.parametrize(("at", "takes"), [(300, True), (700, False)])
def test_on_its_way_elsewhere_it_takes_only_a_last_hit_that_needs_no_step(game, at, takes):
    game.spec = "master"
    game.ours(X)
    minion = game.unit("minion", X + at, theirs=True, hp=50)
    game.bots.give(0, Order(OrderKind.GO, 60, x=X - 5000, y=0, radius=200, priority=1000))
    assert attacks(game) == ({0: minion} if takes else {})


def test_it_guesses_who_is_hitting_a_minion_where_the_game_does_not_say(game):
    game.ours(X)
    game.unit("minion", X + 200, theirs=True, hp=40, target=UNKNOWN_ID)
    dying = game.unit("minion", X + 450, theirs=True, hp=90, target=UNKNOWN_ID)
    game.unit("minion", X + 500, attack_damage=95, target=UNKNOWN_ID)
    assert attacks(game) == {0: dying}


@pytest.mark.parametrize("hero", ["calloway", "hodrek"])
def test_in_the_arena_it_takes_most_of_a_wave_under_its_own_tower(hero):
    scenario = (
        Scenario()
        .ours(hero, at=lane("mid", 0.38))
        .their_minions("melee", "melee", "ranged", "ranged", at=lane("mid", 0.46))
    )
    scene = scenario.start("master,stage=1")
    scene.run(25)
    assert not scene.units("minion", Team.RED)
    deaths = [event for event in scene.events if event.kind is EventKind.DEATH]
    assert sum(event.source == scene.ours().id for event in deaths) >= 3
