"""Pickups, shrines and capture points."""

import pytest

from gankai.game import Kind, Refusal, Team
from gankai.match.scenario import MID, Scenario

ORB = '[{ unit = "orb", at = [0, 0], first_spawn = 1, respawn = 2 }]'
ONCE = '[{ unit = "orb", at = [0, 0] }]'
ALTAR = '[{ unit = "altar", at = [0, 0] }]'
FLAG = '[{ name = "hill", unit = "flag", at = [0, 0] }]'
SCORED = 'victory = "score"\nscoring.to_win = 1000\nexperience.per_second = 0\n'
UP = Scenario().pickup(MID)


def flag(scene):
    (unit,) = scene.units("point")
    return unit.team, pytest.approx(unit.hp)


@pytest.mark.parametrize(("gap", "taken"), [(100, True), (101, False)])
def test_a_pickup_pays_a_hero_whose_centre_is_within_its_radius(yard, gap, taken):
    scene = yard(UP.ours("plain", at=(gap, 0), hp=500), SCORED, pickups=ORB)
    me = scene.ours()
    scene.step()
    gains = (
        scene.paid(me),
        -scene.lost(me),
        scene.now(me).hero.experience,
        scene.view().blue_score,
    )
    assert gains == ((30, 200, 50 / 200, 3) if taken else (0, 0, 0, 0))
    assert bool(scene.units("pickup")) is not taken


def test_a_pickup_keeps_its_times(yard):
    scene = yard(Scenario(camps=True).ours("plain", at=MID), pickups=ORB)
    scene.run(5.5)
    # It is up for one tick before the hero who waits on it takes it.
    assert [event.time for event in scene.logged("gold")] == pytest.approx([1.1, 3.2, 5.3])


def test_a_pickup_with_no_respawn_time_comes_once(yard):
    scene = yard(Scenario(camps=True).ours("plain", at=MID), pickups=ONCE)
    scene.run(2)
    assert len(scene.logged("gold")) == 1


def test_only_living_heroes_take_things(yard):
    start = UP.ours("plain", at=MID, dead=9).our_minions("pawn", at=MID)
    scene = yard(start, pickups=ORB, capture_points=FLAG)
    scene.run(0.5)
    assert (len(scene.units("pickup")), flag(scene)) == (1, (Team.NEUTRAL, 100))


@pytest.mark.parametrize(("theirs", "paid"), [(40, (0, 30)), (60, (30, 0)), (50, (0, 0))])
def test_the_nearer_hero_has_it_and_a_dead_heat_leaves_it(yard, theirs, paid):
    scene = yard(UP.ours("plain", at=(-50, 0)).theirs("plain", at=(theirs, 0)), pickups=ORB)
    scene.step()
    assert (scene.paid(scene.ours()), scene.paid(scene.theirs())) == paid


def test_a_shrine_takes_an_unbroken_wait(yard):
    scene = yard(UP.ours("plain", at=(90, 0)), pickups=ALTAR)
    me = scene.ours()
    scene.run(0.9)
    scene.do(me, "move", at=(120, 0))
    scene.do(me, "move", at=(90, 0))
    scene.run(0.8)
    assert scene.paid(me) == 0
    scene.step()
    assert scene.paid(me) == 30


def test_fog_hides_a_pickup_and_never_a_point(yard):
    scene = yard(UP.ours("plain", near=MID).theirs("plain"), pickups=ORB, capture_points=FLAG)
    (orb,), (hill,) = scene.units("pickup"), scene.units("point")
    assert (orb.team, scene.sees(orb), scene.sees(orb, theirs=True)) == (Team.NEUTRAL, True, False)
    assert scene.sees(hill)
    assert scene.sees(hill, theirs=True)
    ids = [unit.id for unit in scene.units()]
    assert ids == sorted(ids)


@pytest.mark.parametrize("kind", [Kind.PICKUP, Kind.POINT])
def test_nothing_hits_a_pickup_or_a_point(yard, kind):
    start = UP.ours("ilvane", "teska", "nyssel", "oszric", at=MID.shifted(-320), level=9)
    scene = yard(start.point(MID, "theirs"), pickups=ORB, capture_points=FLAG)
    (site,) = scene.units(kind.value)
    aimed = set()
    for hero in scene.units("hero"):
        assert scene.do(hero, "attack", at=site) is Refusal.BAD_TARGET
        assert scene.do(hero, "attack_nearest") is Refusal.BAD_TARGET
        for ability in hero.hero.abilities:
            skill = scene.description.skills[ability.id]
            if skill.targeting.value == "unit":
                assert scene.do(hero, "cast", ability.id, at=site) is Refusal.BAD_TARGET
            elif not skill.dash_speed:
                scene.do(hero, "cast", ability.id, at=MID)
                scene.run(1.5)
            aimed.add(skill.targeting.value)
    assert aimed >= {"unit", "point", "direction"}
    assert (scene.hits(), scene.now(site).hp) == ([], site.hp)


def test_a_point_falls_over_its_capture_time_and_then_scores(yard):
    scene = yard(Scenario().ours("plain", "plain", at=MID), SCORED, capture_points=FLAG)
    scene.run(1.9)
    assert (flag(scene), scene.view().blue_score) == ((Team.NEUTRAL, 5), 0)
    scene.step()
    assert flag(scene) == (Team.BLUE, 100)
    assert [scene.paid(hero) for hero in scene.units("hero")] == [25, 25]
    scene.run(1.5)
    assert (scene.view().blue_score, scene.view().red_score) == pytest.approx((3, 0))


@pytest.mark.parametrize(
    ("start", "hp"),
    [
        (Scenario().ours("plain", at=(300, 0)), 25),
        (Scenario().ours("plain", at=MID).theirs("plain", at=MID), 50),
        (Scenario().theirs("plain", at=MID), 75),
        (Scenario().ours("plain", at=(301, 0)), 75),
    ],
    ids=["challenged", "contested", "guarded", "left"],
)
def test_a_held_point_falls_freezes_or_recovers(yard, start, hp):
    scene = yard(start.point(MID, "theirs", health=0.5), SCORED, capture_points=FLAG)
    scene.run(0.5)
    assert (flag(scene), scene.view().red_score) == ((Team.RED, hp), pytest.approx(1))


@pytest.mark.parametrize(
    "other",
    [UP.but(our_score=1), UP.point(MID, "ours"), Scenario().pickup(MID, up_in=1), Scenario()],
)
def test_the_fingerprint_covers_them(yard, other):
    def fingerprint(start):
        return yard(start, SCORED, pickups=ORB, capture_points=FLAG).arena.fingerprint()

    assert fingerprint(UP) == fingerprint(UP) != fingerprint(other)


@pytest.mark.parametrize("side", [Team.BLUE, Team.RED])
def test_a_scenario_from_an_observation_has_the_points_the_pickups_and_the_score(yard, side):
    start = Scenario(camps=True, their_score=4).ours("plain", at=MID).point(MID, "theirs")
    pickups = '[{ unit = "orb", at = [0, 0] }, { unit = "orb", at = [-900, 900] }]'
    scene = yard(start, SCORED, pickups=pickups, capture_points=FLAG)
    scene.run(1)
    seen = scene.arena.spectate()
    again = Scenario.from_observation(scene.description, seen, side).arena(scene.content).spectate()

    def state(view):
        sites = [it for it in view.units if it.kind in (Kind.PICKUP, Kind.POINT)]
        return [(it.id, it.team, round(it.hp, 6)) for it in sites], view.blue_score, view.red_score

    assert state(again) == state(seen)
    assert state(seen) == ([(300, Team.RED, 50), (401, Team.NEUTRAL, 1)], 3, pytest.approx(6))
