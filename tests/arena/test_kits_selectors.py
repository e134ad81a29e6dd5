"""Whom a composed skill hits: sides, shapes, picks, bounces and sweeps."""

import pytest
from kit_parts import ROW, at_point, at_unit, calling, cast, damage, effect, kit, line, on_self


def victims(bout, skill, foes, aim=(500, 0), **details):
    scene = bout(kit(it=skill), foes, **details)
    scene.cast("it", scene.foe if skill["targeting"] == "unit" else aim)
    scene.run(3)
    return scene.losses([*scene.foes, *scene.pawns])


@pytest.mark.parametrize(
    ("hits", "hurt"),
    [
        ("enemies", "foe pawn"),
        ("enemy_heroes", "foe"),
        ("allies", "me ally"),
        ("allied_units", "me ally dog"),
        ("heroes", "me ally foe"),
        ("units", "me ally dog foe pawn"),
    ],
)
def test_hits_says_the_sides_and_the_kinds(bout, hits, hurt):
    skills = kit(
        **calling({"stats": {"health": 100}}), it=on_self(damage(1), radius=900, hits=hits)
    )
    scene = bout(skills, allies=[(0, 300)], pawns=[(0, -300)])
    scene.cast("call", (-300, 0))
    units = (scene.me, *scene.allies, scene.ours("dog"), scene.foe, *scene.pawns)
    scene.cast("it")
    names = ("me", "ally", "dog", "foe", "pawn")
    assert scene.losses(units) == [float(name in hurt.split()) for name in names]


@pytest.mark.parametrize(
    ("skill", "inside", "outside"),
    [
        (line(damage(), angle=90), (400, 460), (400, 480)),
        (line(damage(), angle=90, projectile_speed=900), (1040, 0), (1060, 0)),
        (line(damage(), angle=270), (-300, 260), (-300, 200)),
        (line(damage(), angle=90, inner_radius=400), (360, 0), (340, 0)),
        (line(damage(), radius=50, end_radius=250, pierces=True), (500, 195), (100, 125)),
        (line(damage(), radius=200, inner_radius=100, pierces=True), (500, 60), (500, 40)),
        (at_point(damage(), radius=300, inner_radius=200), (500, 160), (500, 140)),
        (at_point(damage(), across=600), (500, -440), (660, 0)),
    ],
)
def test_a_shape_hits_a_body_that_touches_it(bout, skill, inside, outside):
    assert victims(bout, skill, [inside, outside]) == [100, 0]


def test_a_line_across_prefers_those_near_its_middle(bout):
    skill = at_point(damage(), across=600, most_targets=1)
    assert victims(bout, skill, [(500, -250), (500, 20), (500, 250)]) == [0, 100, 0]


@pytest.mark.parametrize(("spread", "hits"), [(90, [3, 1, 1, 0]), (360, [3, 1, 0, 1])])
def test_each_line_of_a_fan_hits_by_itself(bout, spread, hits):
    skill = line(damage(), radius=20, shots=3, spread=spread, pierces=True, projectile_speed=2000)
    foes = [(30, 0), (700, 0), (500, -500), (-300, 520)]
    assert victims(bout, skill, foes) == [100 * count for count in hits]


@pytest.mark.parametrize(("stays", "lost"), [(True, [200, 0]), (False, [100, 100])])
def test_a_line_returns_to_where_its_caster_then_is(bout, stays, lost):
    skills = kit(
        it=line(damage(), radius=20, pierces=True, returns=True, projectile_speed=1000),
        hop=at_point(effect("teleport", on="self", place="aim")),
    )
    scene = bout(skills, [(300, 0), (500, 500)])
    scene.cast("it", (500, 0))
    scene.cast("hop", (0, 0) if stays else (0, 1000))
    scene.run(3)
    assert scene.losses() == lost


@pytest.mark.parametrize(
    ("keys", "lost", "ends_at"),
    [
        ({}, [100, 0, 0], 200),
        ({"pierces": True}, [100, 100, 100], 1000),
        ({"pierces": True, "most_targets": 2}, [100, 100, 0], 1000),
    ],
)
def test_a_sweep_stops_at_the_first_unless_it_pierces(bout, keys, lost, ends_at):
    scene = bout(kit(it=line(damage(), radius=10, dash_speed=1000, sweeps=True, **keys)), ROW)
    scene.cast("it", (500, 0))
    scene.run(2)
    assert (scene.losses(), scene.place(scene.me)) == (lost, (ends_at, 0))


@pytest.mark.parametrize("skill", [on_self(damage(10), radius=900), line(damage(10), angle=60)])
@pytest.mark.parametrize(
    ("pick", "taken"), [("nearest", 3), ("farthest", 2), ("weakest", 3), ("heroes_first", 0)]
)
def test_pick_says_whom_most_targets_takes(bout, skill, pick, taken):
    lost = victims(bout, skill | {"most_targets": 1, "pick": pick}, ROW, pawns=[(100, 0)])
    assert lost == [10 * (index == taken) for index in range(4)]


def test_weakest_and_random_go_by_no_distance(bout):
    skills = kit(
        weak=on_self(damage(10), radius=900, most_targets=1, pick="weakest"),
        any=on_self(damage(1), radius=900, most_targets=1, pick="random"),
    )
    scene = bout(skills, ROW)
    scene.cast("zap", scene.foes[1])
    scene.cast("weak")
    assert scene.losses() == [0, 110, 0]
    for _ in range(20):
        scene.cast("any")
    counts = [scene.hits(target=foe).count(1) for foe in scene.foes]
    assert (sum(counts), min(counts) > 0) == (20, True)


@pytest.mark.parametrize(
    ("keys", "lost"),
    [
        ({"bounces": 1}, [100, 100, 0]),
        ({"bounces": 9}, [100, 100, 100]),
        ({"bounces": 9, "bounce_range": 140}, [100, 0, 0]),
        ({"bounces": 3, "revisits": True}, [200, 200, 0]),
        ({"bounces": 1, "bounce_range": 500, "pick": "farthest"}, [100, 0, 100]),
        ({"bounces": 2, "falloff": -0.5}, [100, 150, 225]),
    ],
)
def test_bounces(bout, keys, lost):
    skill = at_unit(damage(), **{"bounce_range": 200, **keys})
    assert victims(bout, skill, [(200, 0), (400, 0), (620, 0)]) == lost


@pytest.mark.parametrize("status", ["stealth", "untargetable", "unstoppable"])
def test_a_bounce_waits_its_delay_and_passes_over_one_that_it_cannot_name(bout, status):
    hide = on_self(effect("status", None, 5, on="self", status=status))
    skills = kit(it=at_unit(damage(), bounces=1, bounce_range=500, delay=0.5), hide=hide)
    scene = bout(skills, ROW, theirs="hide")
    scene.cast("hide", by=scene.foes[1])
    scene.cast("it", scene.foe)
    scene.run(2)
    assert [event.time for event in scene.logged("damage")] == pytest.approx([0.7, 1.2])
    assert scene.losses() == ([100, 100, 0] if status == "unstoppable" else [100, 0, 100])


@pytest.mark.parametrize(
    ("keys", "lost"),
    [
        ({}, [100, 0, 0]),
        ({"most_targets": 2}, [100, 100, 0]),
        ({"pierces": True, "falloff": 0.5}, [100, 50, 25]),
    ],
)
@pytest.mark.parametrize("way", [{}, {"projectile_speed": 900}, {"duration": 1}])
def test_a_line_takes_the_first_or_so_many(bout, keys, lost, way):
    assert victims(bout, line(damage(), **keys, **way), ROW) == lost


@pytest.mark.parametrize(
    ("sent", "keys", "lost"),
    [
        (on_self(damage(), radius=160), {}, [100, 100, 0]),
        (on_self(damage(), radius=160), {"on": "self"}, [100, 0, 0]),
        (at_point(damage(), range=0), {}, [100, 0, 0]),
        (at_point(damage(), range=0, radius=260), {"place": "caster"}, [100, 0, 0]),
        (line(damage(), range=400, pierces=True), {"on": "self"}, [100, 100, 0]),
        (line(damage(), range=400, pierces=True), {"place": "target"}, [100, 100, 100]),
    ],
)
def test_where_a_skill_that_another_casts_goes_off(bout, sent, keys, lost):
    scene = bout(kit(it=at_unit(cast("sent", **keys)), sent=sent | {"cost": 900}), ROW)
    scene.cast("it", scene.foe)
    scene.step()
    assert scene.losses() == lost
