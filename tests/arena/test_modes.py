"""The rules that a mode changes: respawns, healing, protection, pay, denies and roaming."""

import math
from random import Random

import pytest

from gankai import Arena
from gankai.game import FOREVER, Command, CommandKind, Kind, Refusal, Team, opponent
from gankai.match.scenario import MID, Scenario, core, fountain, tower

DUEL = Scenario(clock=60).ours("plain", at=MID).theirs("plain", at=(90, 0), hp=1, level=3)
SPAWNS = '[{ team = "blue", at = [-2000, 500] }]'
DEN = '[{{ name = "den", at = [-1000, 1000], monsters = ["{}"] }}]'


def slay(scene):
    """Kills their hero, and gives its line on the scoreboard in the tick of its death."""
    foe = scene.theirs()
    scene.do(scene.ours(), "attack", at=foe)
    assert scene.run(1, until=lambda: scene.logged("death"))
    return scene.score(foe)


@pytest.mark.parametrize(
    ("rule", "wait"),
    [
        ("base = 1, per_level = 2, per_minute = 0", 5),
        ("base = 1, per_level = 0, per_minute = 60", 61.3),
        ("most = 2", 2),
    ],
)
def test_a_hero_stays_dead_for_as_long_as_the_description_says(yard, rule, wait):
    scene = yard(DUEL, f"respawn = {{ {rule} }}")
    assert slay(scene).respawn_at - scene.time == pytest.approx(wait)
    assert scene.description.respawn.seconds(3, scene.time) == pytest.approx(wait)


def test_a_hero_may_never_come_back(yard):
    scene = yard(DUEL, "respawns = false\nrespawn.most = 0")
    assert slay(scene).respawn_at == FOREVER
    scene.run(1)
    assert (scene.theirs().hp, scene.description.respawns) == (0, False)
    copy = Scenario.from_observation(scene.description, scene.arena.spectate())
    assert copy.arena(scene.content).spectate().players[1].respawn_at == FOREVER


@pytest.mark.parametrize(
    ("place", "parts", "at"),
    [
        ("base", {}, (2700, 2700)),
        ("base", {"spawn_points": SPAWNS}, (-500, 2000)),
        ("base", {"fountains": "[]"}, (2200, 2200)),
        ("in_place", {"spawn_points": SPAWNS}, (90, 0)),
    ],
)
def test_a_hero_comes_back_at_once_where_the_rules_say(yard, place, parts, at):
    scene = yard(DUEL, f'respawn = {{ most = 0, place = "{place}" }}', **parts)
    slay(scene)
    assert scene.theirs().hp == 0
    scene.step()
    foe = scene.theirs()
    assert (foe.hp, (foe.x, foe.y)) == (1000, at)


def test_a_match_starts_at_the_spawn_point_and_a_recall_ends_in_the_fountain(yard):
    scene = yard(Scenario().ours("plain"), "recall = 0", spawn_points=SPAWNS)
    assert scene.distance(scene.ours(), (-2000, 500)) == 0
    assert scene.do(scene.ours(), "recall") is None
    assert scene.distance(scene.ours(), fountain()) == 0


@pytest.mark.parametrize(("rules", "parts"), [("recalls = false", {}), ("", {"fountains": "[]"})])
def test_with_no_recall_or_no_fountain_a_recall_is_refused(yard, rules, parts):
    scene = yard(DUEL, rules, **parts)
    assert scene.do(scene.ours(), "recall") is Refusal.UNSUPPORTED
    assert scene.description.recall is None


@pytest.mark.parametrize(
    ("rules", "parts", "share"),
    [("fountain.heal = 0.2", {}, 0.2), ("fountain.heal = 0", {}, 0), ("", {"fountains": "[]"}, 0)],
)
def test_only_a_fountain_that_heals_does(yard, rules, parts, share):
    scene = yard(Scenario().ours("plain", hp=100), rules, **parts)
    scene.run(1)
    assert scene.ours().hp == 100 + 1000 * share
    assert scene.description.regeneration.fountain == share


@pytest.mark.parametrize("heal", [0.1, 0.0])
def test_resting_heals_a_hero_that_has_not_been_hurt_lately(yard, heal):
    start = Scenario().ours("plain", at=MID, hp=500, mana=0).theirs("plain", at=MID)
    scene = yard(start, f"resting = {{ heal = {heal}, after = 2 }}")
    scene.do(scene.theirs(), "attack", at=scene.ours())
    scene.run(0.2)
    scene.do(scene.theirs(), "stop")
    scene.run(1.6)
    assert scene.ours().hp == 450
    scene.run(1)
    assert (scene.ours().hp, scene.ours().hero.mana) == (450 + 1000 * heal, 200 * heal)


@pytest.mark.parametrize("enabled", [True, False])
def test_waves_can_be_turned_off(yard, enabled):
    scene = yard(Scenario(waves=True), f"waves = {{ enabled = {str(enabled).lower()}, first = 0 }}")
    scene.step()
    assert bool(scene.units("minion")) is enabled
    assert any(it.kind is Kind.MINION for it in scene.description.units.values()) is enabled


def open_structures(scene):
    """Those of red's that take an attack, by their distance along the diagonal."""
    standing = scene.units("tower", Team.RED) + scene.units("core", Team.RED)
    return sorted(it.x for it in standing if scene.do(scene.ours(), "attack", at=it) is None)


@pytest.mark.parametrize(("rule", "opened"), [("lanes", [1200]), ("none", [1200, 1700, 2200])])
def test_structures_protect_one_another_by_lane_or_not_at_all(yard, rule, opened):
    scene = yard(Scenario().ours("plain"), f'protection = "{rule}"')
    assert open_structures(scene) == opened


@pytest.mark.parametrize(
    ("opens", "fallen", "opened"),
    [
        ("", [], [1200, 1700]),
        ("", [2], [1200]),
        ("", [1, 2], [2200]),
        (", opens_after = 1", [], [1200, 1700]),
        (", opens_after = 1", [2], [1200, 2200]),
    ],
)
def test_a_structure_waits_for_those_that_it_names(yard, opens, fallen, opened):
    post = 'kind = "tower", team = "blue", unit = "post", lane = "mid"'
    keep = 'kind = "core", team = "blue", unit = "keep", at = [-2200, -2200]'
    structures = f"""[
        {{ {keep}, protected_by = ["A", "b"]{opens} }},
        {{ {post}, name = "a", at = [-1700, -1700], protected_by = [] }},
        {{ {post}, name = "b", at = [-1200, -1200] }},
    ]"""
    gone = [tower("mid", tier, theirs=True) for tier in fallen]
    # Their fall opens none of ours, and ours none of theirs.
    scene = yard(Scenario().ours("plain").without(*gone, tower("mid")), structures=structures)
    assert open_structures(scene) == opened


@pytest.mark.parametrize(("last_hits", "paid"), [("true", [60, 0, 0]), ("false", [30, 30, 0])])
def test_a_minion_pays_its_killer_or_everyone_near(yard, last_hits, paid):
    start = Scenario().ours("plain", "plain", at=MID).ours("plain", at=core())
    scene = yard(start.their_minions("pawn", at=MID, hp=1), f"gold.last_hits = {last_hits}")
    scene.do(scene.ours(), "attack", at=scene.theirs("pawn"))
    scene.run(0.5)
    assert [scene.paid(hero) for hero in scene.units("hero")] == paid


@pytest.mark.parametrize(
    ("denies", "hp", "allowed"), [(0.5, 49, True), (0.5, 50, False), (0, 1, False)]
)
def test_a_hero_denies_only_a_minion_under_the_share(yard, denies, hp, allowed):
    start = Scenario().ours("plain", "plain", at=MID, hp=1).our_minions("pawn", at=MID, hp=hp)
    scene = yard(start, f"denies = {denies}")
    me, ally = scene.units("hero")
    assert scene.do(me, "attack", at=ally) is Refusal.BAD_TARGET
    assert (scene.do(me, "attack", at=scene.ours("pawn")) is None) is allowed
    assert scene.description.actions.denies == denies


@pytest.mark.parametrize(("contested", "share"), [(False, 0), (True, 1)])
def test_a_denied_minion_pays_nothing_unless_an_enemy_hits_it_too(yard, contested, share):
    start = Scenario().ours("plain", at=MID).theirs("plain", at=MID)
    rules = "denies = 0.5\ngold.last_hits = false\nexperience.per_second = 0\n"
    rules += 'victory = "score"\nscoring.to_win = 9'
    scene = yard(start.our_minions("pawn", at=MID, hp=10), rules)
    me, foe, pawn = scene.ours(), scene.theirs(), scene.ours("pawn")
    for hero in [me, foe] if contested else [me]:
        scene.tell(hero, "attack", at=pawn)
    scene.run(0.5)
    assert [death.source for death in scene.logged("death")] == [(foe if contested else me).id]
    gains = [scene.paid(foe), scene.now(foe).hero.experience * 200, scene.view().red_score]
    assert gains == pytest.approx([60 * share, 20 * share, 2 * share])
    assert (scene.paid(me), scene.score(me).last_hits) == (0, 0)


@pytest.mark.parametrize(("name", "roams"), [("wolf", True), ("mosshog", False)])
def test_a_monster_that_roams_wanders_and_attacks_unprovoked(yard, name, roams):
    alone = yard(Scenario(camps=True), camps=DEN.format(name))
    alone.run(3)
    assert (alone.distance(alone.units(name)[0], (-1000, 1000)) > 0) is roams
    met = yard(Scenario(camps=True).ours("plain", at=(-800, 800)), camps=DEN.format(name))
    met.run(1)
    assert bool(met.hits(target=met.ours())) is roams


def test_a_roamer_follows_beyond_any_leash_but_not_into_a_fountain(yard):
    scene = yard(Scenario(camps=True).ours("plain", at=(-1000, 800)), camps=DEN.format("wolf"))
    me, (wolf,) = scene.ours(), scene.units("wolf")
    scene.do(me, "move", at=(-1000, -400))
    scene.run(5)
    assert scene.now(wolf).target == me.id
    assert scene.distance(scene.now(wolf), (-1000, 1000)) > scene.rules.monsters.leash
    copy = Scenario.from_observation(scene.description, scene.arena.spectate())
    (twin,) = (it for it in copy.arena(scene.content).spectate().units if it.id == wolf.id)
    assert math.dist((twin.x, twin.y), (scene.now(wolf).x, scene.now(wolf).y)) == 0
    home = '[{ team = "blue", at = [-1000, 800], radius = 100 }]'
    safe = yard(Scenario(camps=True).ours("plain"), camps=DEN.format("wolf"), fountains=home)
    safe.run(1)
    assert safe.hits() == []


@pytest.mark.parametrize("name", ["brawl", "capture"])
def test_a_mode_favours_neither_side(name):
    """Mirrored errands to the pickups and the points leave a mirrored match."""
    field, random = Arena(name).describe().map, Random(1)
    places = [it.at for it in (*field.pickups, *field.capture_points)]
    start = Scenario(map=name, clock=60, camps=True)
    for x, y in (at for at in places if sum(at) <= 0):
        start = start.ours("teska", at=(x, y), hp=300).theirs("teska", at=(-y, -x), hp=300)
    arena = start.arena()
    for tick in range(100):
        for hero in range(len(start.heroes) // 2) if tick == 70 else ():
            x, y = random.choice(places)
            arena.apply(Team.BLUE, [Command(CommandKind.MOVE, hero, x=x, y=y)])
            arena.apply(Team.RED, [Command(CommandKind.MOVE, 100 + hero, x=-y, y=-x)])
        arena.advance()
    view = arena.spectate()
    units = {(it.name, it.team, it.x, it.y, it.hp) for it in view.units}
    assert {(name, opponent(team), -y, -x, hp) for name, team, x, y, hp in units} == units
    assert name == "brawl" or view.blue_score == view.red_score > 0
    assert max(it.hp for it in view.units if it.kind is Kind.HERO) > 450, "nobody took a pickup"
