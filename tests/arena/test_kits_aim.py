"""Where a skill goes off, what it sees on its way, and how another finds it or calls it off."""

import math

import pytest
from kit_parts import ROW, at_point, at_unit, cast, damage, effect, kit, line, on_self, passive

FAR = [(0, 3000)]


@pytest.mark.parametrize(
    ("least", "aim", "lost"),
    [(0, 200, [100, 0, 0]), (400, 200, [0, 100, 0]), (400, 600, [0, 0, 100])],
)
def test_a_point_within_min_range_is_moved_out_to_it(bout, least, aim, lost):
    scene = bout(kit(it=at_point(damage(), min_range=least)), ROW)
    scene.cast("it", (aim, 0))
    assert scene.losses() == lost


@pytest.mark.parametrize("lasting", [{}, {"duration": 1}])
@pytest.mark.parametrize(
    ("offset", "lost"), [(0, [0, 100, 0]), (300, [0, 0, 100]), (-300, [100, 0, 0])]
)
def test_a_line_starts_at_its_offset(bout, offset, lost, lasting):
    skill = line(damage(), range=300, pierces=True, offset=offset, **lasting)
    scene = bout(kit(it=skill), [(-200, 0), (200, 0), (500, 0)])
    scene.cast("it", (900, 0))
    assert scene.losses() == lost


@pytest.mark.parametrize("lasting", [{}, {"duration": 1}])
@pytest.mark.parametrize(("offset", "lost"), [(0, [0, 0]), (300, [100, 0]), (-300, [0, 100])])
def test_a_self_area_is_centred_ahead_of_where_its_caster_faces(bout, offset, lost, lasting):
    skill = on_self(damage(), radius=100, offset=offset, **lasting)
    scene = bout(kit(it=skill), [(300, 0), (-300, 0)], at=(-70, 0))
    scene.walk(scene.me, (0, 0))
    scene.cast("it")
    assert scene.losses() == lost


@pytest.mark.parametrize(
    ("ends", "offset", "aim", "hit"),
    [(False, 0, 300, 3), (True, 0, 300, 1), (True, 100, 300, 1), (True, 0, 2500, 3)],
)
def test_a_line_ends_at_its_aim_if_that_is_within_range(bout, ends, offset, aim, hit):
    skill = line(damage(), pierces=True, ends_at_aim=ends, offset=offset)
    scene = bout(kit(it=skill), [*ROW, (1200, 0)])
    scene.cast("it", (aim, 0))
    assert scene.losses() == [100] * hit + [0] * (4 - hit)


@pytest.mark.parametrize(("ends", "x"), [(False, 1000), (True, 300)])
def test_so_does_a_dash(bout, ends, x):
    scene = bout(kit(it=line(dash_speed=1000, ends_at_aim=ends)), FAR)
    scene.cast("it", (300, 0))
    scene.run(1.5)
    assert scene.place(scene.me) == (x, 0)


@pytest.mark.parametrize("shape", [line(range=400), at_point(offset=300)], ids=["line", "area"])
@pytest.mark.parametrize(
    ("orbit", "lost"), [(0, [20, 0, 0]), (90, [10, 10, 0]), (-90, [10, 0, 10])]
)
def test_an_orbit_turns_a_line_about_its_start_and_an_area_at_its_offset(bout, shape, orbit, lost):
    skill = shape | {"effects": [damage(10)], "duration": 2, "interval": 1, "orbit": orbit}
    scene = bout(kit(it=skill), [(300, 0), (0, 300), (0, -300)])
    scene.cast("it", (1, 0))
    scene.run(3)
    assert scene.losses() == lost


def test_a_line_is_shown_as_it_turns_and_turns_the_other_way_for_red(bout):
    skills = kit(it=line(range=400, duration=2, orbit=90))
    scene = bout(skills, [(0, 100)], ours="it", theirs="it")
    scene.tell(scene.foe, "cast", "it", (900, 100))
    scene.cast("it", (900, 0))
    scene.run(1)
    ends = [it for zone in scene.zones() for it in (zone.to_x, zone.to_y)]
    assert ends == pytest.approx([0, 400, 0, -300], abs=0.01)


def seen_for(scene, seconds=6):
    """The seconds for which the foe is seen."""
    ticks = 0
    for _ in range(seconds * 10):
        ticks += scene.sees(scene.foe)
        scene.step()
    return ticks / 10


@pytest.mark.parametrize(
    ("skill", "seconds"),
    [
        (at_point(), 0),
        (at_point(sight=200), 0),
        (at_point(sight=300), 0.1),
        (at_point(sight=300, sight_time=2), 2.1),
        (at_point(sight=300, duration=1), 1.1),
        (at_point(sight=300, duration=1, sight_time=2), 3.1),
        # The foe's edge is within 300 of the line for 2 * 180 of its length.
        (line(sight=300, projectile_speed=1000), 0.3),
        (on_self(sight=2000, sight_time=1), 1.1),
    ],
)
def test_sight_shows_what_is_round_a_skill_and_sight_time_goes_on_showing_it(bout, skill, seconds):
    scene = bout(kit(it=skill | {"range": 2500}), [(1800, 300)])
    scene.cast("it", (1800, 0))
    assert seen_for(scene) == seconds


@pytest.mark.parametrize(("sight", "sees"), [(0, False), (2000, True)])
def test_a_dash_sees_on_its_way(bout, sight, sees):
    scene = bout(kit(it=at_point(dash_speed=100, sight=sight)), [(0, 1800)])
    scene.cast("it", (500, 0))
    scene.run(1)
    assert scene.sees(scene.foe) == sees


def test_a_line_that_is_stopped_sees_no_farther(bout):
    scene = bout(kit(it=line(damage(), range=2500, sight=200)), [(1500, 0), (2500, 0)])
    scene.cast("it", (900, 0))
    assert [scene.sees(foe) for foe in scene.foes] == [True, False]


def test_a_long_watch_leaves_room_for_other_sight(bout):
    skills = kit(
        watch=at_point(sight=100, sight_time=60, duration=60), it=at_point(sight=300, range=2500)
    )
    scene = bout(skills, [(1800, 0)])
    for at in range(20):
        scene.cast("watch", (-at, 0))
    scene.run(6)
    scene.cast("it", (1800, 0))
    assert scene.sees(scene.foe)


@pytest.mark.parametrize(("sight", "zones"), [(0, 0), (300, 1)])
def test_sight_shows_an_enemys_zone(bout, sight, zones):
    skills = kit(it=at_point(sight=sight, range=2500), pool=at_point(duration=9))
    scene = bout(skills, [(2500, 0)], theirs="pool")
    scene.cast("pool", (1800, 0), by=scene.foe)
    scene.cast("it", (1800, 0))
    assert len(scene.zones()) == zones


@pytest.mark.parametrize(
    ("orb", "x"),
    [
        (line(projectile_speed=500), 500),
        (at_point(duration=3), 700),
        (at_point(duration=3, drift=100), 700 + 0.9 * 100),
        (at_point(duration=0.5), 0),
    ],
)
def test_at_skill_is_where_a_shot_or_a_zone_is_and_with_none_the_effect_is_skipped(bout, orb, x):
    scene = bout(kit(orb=orb, it=on_self(effect("teleport", on="self", at_skill="orb"))), FAR)
    scene.cast("orb", (700, 0))
    scene.run(0.9)
    scene.cast("it")
    assert scene.place(scene.me) == (x, 0)


def test_at_skill_takes_the_newest_of_the_casters_own(bout):
    skills = kit(orb=at_point(duration=9), it=at_unit(effect("push", -100, at_skill="orb")))
    scene = bout(skills, ours="orb it", theirs="orb")
    scene.cast("orb", (300, -500))
    scene.cast("orb", (300, 500))
    scene.cast("orb", (900, 0), by=scene.foe)
    scene.cast("it", scene.foe)
    assert scene.place(scene.foe) == (300, 100)


@pytest.mark.parametrize(("ends", "lost"), [(True, [0, 100, 0]), (False, [100, 100, 0])])
def test_a_line_that_is_cast_at_a_skill_flies_from_there_to_its_caster(bout, ends, lost):
    skills = kit(
        orb=at_point(duration=9),
        it=on_self(cast("back", on="self", at_skill="orb")),
        back=line(damage(), pierces=True, projectile_speed=1000, ends_at_aim=ends),
    )
    scene = bout(skills, [(-300, 0), (300, 0), (700, 0)])
    scene.cast("orb", (500, 0))
    scene.cast("it")
    scene.run(2)
    assert scene.losses() == lost


@pytest.mark.parametrize("kind", ["push", "teleport"])
@pytest.mark.parametrize(("place", "end"), [("facing", (300, 100)), ("ahead", (400, 0))])
def test_facing_is_the_recipients_way_and_ahead_the_skills(bout, kind, place, end):
    scene = bout(kit(it=at_unit(effect(kind, 100, place=place))), [(300, -70)])
    scene.walk(scene.foe, (300, 0))
    scene.cast("it", scene.foe)
    assert scene.place(scene.foe) == end


@pytest.mark.parametrize(("named", "lost"), [("it", 0), ("zap", 100)])
@pytest.mark.parametrize("skill", [line, at_point, at_unit])
def test_remove_calls_off_a_shot(bout, skill, named, lost):
    stop = on_self(effect("remove", on="self", skill=named))
    scene = bout(kit(it=skill(damage(), projectile_speed=300), stop=stop))
    scene.cast("it", scene.foe)
    scene.cast("stop")
    assert len(scene.view().shots) == (lost > 0)
    scene.run(2)
    assert scene.losses() == [lost]


@pytest.mark.parametrize(("named", "x", "lost"), [("it", 300, 0), ("zap", 1000, 100)])
def test_remove_stops_a_dash_where_it_is_and_it_does_not_land(bout, named, x, lost):
    stop = on_self(effect("remove", on="self", skill=named))
    scene = bout(kit(it=at_point(damage(), dash_speed=1000, radius=900), stop=stop), [(500, 0)])
    scene.cast("it", (1000, 0))
    scene.run(0.2)
    scene.cast("stop")
    scene.run(2)
    assert (scene.place(scene.me), scene.losses()) == ((x, 0), [lost])


@pytest.mark.parametrize(
    ("how", "lost"), [("it", 1 + 10), ("stop", 1 + 10), ("daze", 1 + 100), (None, 500)]
)
def test_a_break_is_either_called_off_or_interrupted(bout, how, lost):
    sizes = {"break": 1, "called_off": 10, "interrupted": 100, "end": 500}
    effects = [damage(size, when=when) for when, size in sizes.items()]
    skills = kit(
        it=on_self(*effects, radius=500, duration=2, channel=True, toggle=True),
        stop=on_self(effect("remove", on="self", skill="it")),
    )
    scene = bout(skills)
    scene.cast("it")
    if how:
        scene.cast(how, *((scene.me, scene.foe) if how == "daze" else ()))
    scene.run(3)
    assert scene.losses() == [lost]


@pytest.mark.parametrize("trap", [True, False])
@pytest.mark.parametrize("skill", ["it", "toss"])
def test_enemies_see_that_a_trap_is_cast_but_not_where(bout, skill, trap):
    skills = kit(it=at_point(duration=9, trap=trap), toss=at_point(cast("it", on="self")))
    scene = bout(skills, ours="it toss")
    scene.cast(skill, (0, 400))
    (ours,), (theirs,) = (scene.view(theirs=side).events for side in (False, True))
    assert (ours.x, ours.y, theirs.name, theirs.source) == (0, 400, skill, scene.me.id)
    assert [math.isnan(theirs.x), math.isnan(theirs.y)] == [trap, trap]


@pytest.mark.parametrize("trap", [True, False])
def test_nor_on_whom(bout, trap):
    scene = bout(kit(it=at_unit(duration=9, trap=trap, delay=1)))
    scene.cast("it", scene.foe)
    (theirs,) = scene.view(theirs=True).events
    assert (theirs.target != scene.foe.id) == trap


def test_a_passive_sees_too(bout):
    scene = bout(kit(it=passive("cast", sight=2000), go=on_self()), [(1800, 0)])
    assert not scene.sees(scene.foe)
    scene.cast("go")
    assert scene.sees(scene.foe)
