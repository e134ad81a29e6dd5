"""Skills that last: where they stay, what they hold, when they end, and who sees them."""

import math
from itertools import pairwise

import pytest
from kit_parts import (
    ROW,
    at_point,
    at_unit,
    buff,
    cast,
    damage,
    effect,
    kit,
    line,
    on_self,
    passive,
    status,
    wearing,
)

PULSING = {"duration": 3, "interval": 1}


@pytest.mark.parametrize(
    ("skill", "lost"),
    [
        (at_point(damage(10), **PULSING), 10),
        (at_unit(damage(10), radius=10, **PULSING), 30),
        (at_unit(damage(10), radius=10, stays=True, **PULSING), 10),
    ],
)
def test_a_skill_on_a_unit_follows_it_unless_it_stays(bout, skill, lost):
    scene = bout(kit(it=skill))
    scene.cast("it", scene.foe)
    scene.walk(scene.foe, (300, 1200))
    assert scene.losses() == [lost]


@pytest.mark.parametrize(("stays", "lost"), [(False, [10, 20]), (True, [30, 0])])
@pytest.mark.parametrize("skill", [on_self(radius=300), line(pierces=True)])
def test_a_skill_from_its_caster_goes_along_unless_it_stays(bout, skill, stays, lost):
    hop = at_point(effect("teleport", on="self", place="aim"))
    skills = kit(it=skill | {"effects": [damage(10)], "stays": stays} | PULSING, hop=hop)
    scene = bout(skills, [(300, 0), (300, 900)])
    scene.cast("it", (500, 0))
    scene.cast("hop", (0, 900))
    scene.run(3)
    assert scene.losses() == lost


def test_a_zone_drifts_the_way_that_it_was_aimed(bout):
    scene = bout(kit(it=at_point(damage(10), drift=200, **PULSING)), [*ROW, (800, 0)])
    scene.cast("it", (200, 0))
    scene.run(4)
    assert scene.losses() == [10, 10, 10, 0]


def test_scattered_pulses_land_here_and_there_within_reach(bout):
    skill = at_point(damage(1), scatter=300, duration=10, interval=0.1)
    scene = bout(kit(it=skill), [(500, 200), (500, -200), (500, 460)])
    scene.cast("it", (500, 0))
    scene.run(10)
    # A pulse lands within 150 of a unit about one time in four.
    assert [5 < scene.lost(foe) < 50 for foe in scene.foes[:2]] == [True, True]
    assert scene.lost(scene.foes[2]) == 0


def test_a_lasting_line_with_a_speed_sends_a_shot_on_each_pulse(bout):
    scene = bout(kit(it=line(damage(10), projectile_speed=500, **PULSING)), [(545, 0)])
    scene.cast("it", (500, 0))
    scene.run(5)
    assert [event.time for event in scene.logged("damage")] == pytest.approx([1.1, 2.1, 3.1])


def test_a_growing_ring_touches_each_unit_once_as_it_passes(bout):
    touch = damage(when="first_touch")
    skill = on_self(touch, radius=100, inner_radius=50, end_radius=500, duration=4)
    scene = bout(kit(it=skill), [(245, 0), (445, 0), (600, 0)])
    scene.cast("it")
    scene.run(5)
    assert [event.time for event in scene.logged("damage")] == pytest.approx([1.1, 3.1])


@pytest.mark.parametrize(
    ("when", "whole", "cut"),
    [(None, 3, 2), ("start", 1, 1), ("each", 3, 2), ("end", 1, 0), ("break", 0, 1)],
)
@pytest.mark.parametrize("is_cut", [False, True])
def test_when_says_on_which_pulses_an_effect_is_applied(bout, when, whole, cut, is_cut):
    effects = damage(1, when=when), damage(1, when=when, on="self")
    skills = kit(
        it=at_point(*effects, **PULSING), end=on_self(effect("remove", on="self", skill="it"))
    )
    scene = bout(skills)
    scene.cast("it", scene.foe)
    scene.run(1.5)
    if is_cut:
        scene.cast("end")
    scene.run(3)
    times = cut if is_cut else whole
    assert scene.losses([scene.foe, scene.me]) == [times, times if when else 1]


@pytest.mark.parametrize(
    ("keys", "pulses"),
    [
        ({}, 3),
        ({"toggle": True}, 1),
        ({"channel": True}, 1),
        ({"leash": 900}, 1),
        ({"upkeep": 1}, 1),
    ],
)
def test_what_its_caster_keeps_up_breaks_when_that_dies(bout, keys, pulses):
    scene = bout(kit(it=at_point(damage(10), **PULSING, **keys)))
    scene.cast("it", scene.foe)
    scene.cast("slay", scene.me, by=scene.foe)
    scene.run(4)
    assert scene.losses() == [10 * pulses]


def test_one_on_a_unit_breaks_when_that_dies_and_is_not_shown_on_the_dead(bout):
    scene = bout(kit(it=at_unit(damage(7, when="break"), radius=300, duration=5)), ROW[:2])
    scene.cast("it", scene.foe)
    assert [shot.follows for shot in scene.zones()] == [scene.foe.id]
    scene.cast("slay", scene.foe)
    assert scene.zones() == []
    scene.step()
    assert scene.losses(scene.foes[1:]) == [7]


@pytest.mark.parametrize(
    ("held", "shown"),
    [
        (effect("stun"), "stun"),
        (effect("root"), "root"),
        (effect("silence"), "silence"),
        (buff("armour", -1), "buff"),
        (status("disarm"), "disarm"),
    ],
)
def test_an_effect_with_no_duration_is_held_while_the_unit_is_inside(bout, held, shown):
    scene = bout(kit(it=at_point(held, duration=2)), [(300, 0), (300, 100)])
    scene.cast("it", scene.foe)
    scene.cast("shove", scene.foes[1])
    scene.cast("shove", scene.foes[1])
    scene.step()
    assert [scene.stacks(foe, shown) for foe in scene.foes] == [1, 0]
    assert scene.lasts(scene.foe, shown) == pytest.approx(2 - 0.3)


def test_a_held_status_burns_for_the_whole_time(bout):
    scene = bout(kit({"hot": {"effects": [damage(10)]}}, it=at_point(status("hot"), duration=3)))
    scene.cast("it", scene.foe)
    scene.run(4)
    assert scene.losses() == [3 * 10]


@pytest.mark.parametrize("trap", [True, False])
def test_enemies_do_not_see_a_trap_even_on_a_unit_that_they_see(bout, trap):
    scene = bout(kit(it=on_self(damage(), radius=100, duration=5, trap=trap)))
    scene.cast("it")
    assert (len(scene.zones()), len(scene.zones(theirs=True))) == (1, 1 - trap)


def test_a_trap_pays_upkeep_while_it_waits(bout):
    scene = bout(kit(it=at_point(damage(), duration=5, trap=True, upkeep=10)))
    scene.cast("it", (0, 500))
    scene.run(6)
    assert (scene.now(scene.me).hero.mana, scene.zones()) == (pytest.approx(150), [])


@pytest.mark.parametrize(("x", "shown"), [(-700, 0), (700, 1)])
def test_a_zone_in_the_fog_is_not_shown_and_one_in_sight_hides_its_caster(bout, x, shown):
    scene = bout(kit(it=at_point(damage(), duration=5)), [(1500, 0)])
    scene.cast("it", (x, 0))
    assert len(scene.zones(theirs=True)) == shown
    assert scene.me.id not in [shot.source for shot in scene.zones(theirs=True)]


@pytest.mark.parametrize(("way", "seconds"), [("walk", None), ("hop", 0), ("dash", 0.6)])
def test_a_wall_is_walked_round_and_crossed_by_dashes_and_teleports(bout, way, seconds):
    skills = kit(
        it=at_point(across=600, radius=50, duration=20, wall=True),
        hop=at_point(effect("teleport", on="self", place="aim")),
        dash=at_point(dash_speed=1000),
    )
    scene = bout(skills, [(0, 900)])
    scene.cast("it", (300, 0))
    if way == "walk":
        scene.walk(scene.me, (600, 0))
        assert scene.elapsed * 350 >= 2 * math.hypot(300, 400)
    else:
        scene.cast(way, (600, 0))
        scene.run(seconds)
    assert scene.place(scene.me) == (600, 0)


@pytest.mark.parametrize("across", [0, 300, 900])
@pytest.mark.parametrize("start", [(0, 0), (100, 250), (300, 900), (-200, -700)])
def test_a_wall_of_any_length_is_got_round_from_anywhere(bout, across, start):
    wall = at_point(across=across, radius=50, duration=20, wall=True)
    scene = bout(kit(it=wall), [start], at=(-600, 0))
    scene.cast("it", (300, 0))
    for goal in ((450, 100), (150, -100), (300, -900), (290, 900)):
        scene.walk(scene.foe, goal)
        assert scene.place(scene.foe) == goal


def test_a_ring_wall_is_a_cage_while_it_lasts(bout):
    cage = at_point(radius=300, inner_radius=250, duration=3, wall=True)
    scene = bout(kit(it=cage), [(500, 0), (500, -900)])
    scene.cast("it", (500, 0))
    scene.tell(scene.foes[0], "move", at=(500, 900))
    scene.tell(scene.foes[1], "move", at=(500, 0))
    scene.run(2.9)
    inside, outside = (scene.distance(scene.now(foe), (500, 0)) for foe in scene.foes)
    assert inside <= 250 - 50 < 300 + 50 <= outside
    scene.run(3)
    assert [scene.place(foe) for foe in scene.foes] == [(500, 900), (500, 0)]


def test_an_aura_pulses_after_one_interval_and_again_in_the_next_life(bout):
    scene = bout(kit(it=passive("aura", damage(1), radius=9000, interval=1)))
    scene.run(2.5)
    scene.cast("slay", scene.me, by=scene.foe)
    scene.run(2.5)
    times = [event.time for event in scene.logged("damage", target=scene.foe)]
    assert times == pytest.approx([1.1, 2.1, 2.6 + 1 + 1.1])


def test_the_aura_of_a_permanent_status_owes_no_pulses_after_a_death(bout):
    skills = kit(
        {"glow": {"skills": ["heat"]}},
        it=on_self(status("glow", on="self", permanent=True)),
        heat=passive("aura", damage(1), radius=9000, interval=1),
    )
    scene = bout(skills)
    scene.cast("it")
    scene.run(4.5)
    scene.cast("slay", scene.me, by=scene.foe)
    scene.run(2.5)
    assert scene.losses() == [4 + 1]


def test_stacks_with_timers_of_their_own_share_one_aura(bout):
    skills = kit(
        {"glow": {"stacks": 3, "skills": ["heat"]}},
        it=at_unit(status("glow", 2.5, separate=True)),
        heat=passive("aura", damage(1), interval=1),
    )
    scene = bout(skills)
    for _ in range(3):
        scene.cast("it", scene.foe)
    scene.run(5)
    assert scene.losses() == [2]


@pytest.mark.parametrize("whose", [{}, {"of": "caster"}])
def test_an_aura_is_on_only_while_its_requirements_hold(bout, whose):
    low = [{"by": "health_share", "below": 0.95, **whose}]
    scene = bout(kit(it=passive("aura", buff("attack_damage", 9, on="self"), only_if=low)))
    seen = []
    for skill, by in (("chill", scene.foe), ("zap", scene.foe), ("salve", scene.me)):
        scene.cast(skill, scene.me, by=by)
        scene.step()
        seen.append(scene.now(scene.me).attack_damage)
    assert seen == [50, 59, 50]


def test_an_aura_that_a_status_gives_has_the_sides_of_whoever_applied_it(bout):
    skills = kit(
        **wearing(2, skills=["rot"]), rot=passive("aura", damage(5), radius=250, interval=1)
    )
    scene = bout(skills, ROW)
    scene.cast("hex", scene.foe)
    scene.run(4)
    assert scene.losses([scene.me, *scene.foes]) == [0, 10, 10, 0]
    assert {event.source for event in scene.logged("damage")} == {scene.me.id}


@pytest.mark.parametrize(
    ("skill", "centre"),
    [
        (line(projectile_speed=2000, effects=[damage(0)]), 400),
        (line(projectile_speed=2000, pierces=True), 1000),
        (line(dash_speed=2000, range=700), 700),
    ],
)
def test_the_aim_at_the_end_is_where_a_line_or_a_dash_ended(bout, skill, centre):
    effects = [*skill["effects"], cast("pop", on="self", when="end")]
    scene = bout(
        kit(it=skill | {"effects": effects}, pop=at_point(damage(), radius=200)),
        [(400, 0), (700, 200), (1000, 200)],
    )
    scene.cast("it", (100, 0))
    scene.run(1)
    assert scene.losses() == [100 * (foe.x == centre) for foe in scene.foes]


@pytest.mark.parametrize(("wall", "enters"), [(True, False), (False, True)])
def test_no_minion_walks_into_a_wall_though_one_can_be_caught_as_it_rises(bout, wall, enters):
    """They come down the lane, and the wall covers its point at the origin."""
    pawn = {"kind": "minion", "radius": 30, "stats": {"health": 100, "move_speed": 300}}
    skill = at_point(across=600, radius=50, duration=20, wall=wall)
    starts = [(10, 10), *((300 + x, 300 - x) for x in range(-300, 301, 100))]
    skills = kit(units={"pawn": pawn}, it=skill)
    scene = bout(skills, [(0, 3000)], pawns=starts, at=(-600, -600))
    scene.cast("it", (0, 0))

    def is_inside(unit):
        along, off = (abs(unit.x + way * unit.y) / math.sqrt(2) for way in (-1, 1))
        return math.hypot(max(0, along - 300), off) < 50 + 30 - 0.01

    inside = [[is_inside(scene.now(pawn)) for pawn in scene.pawns]]
    for _ in range(60):
        scene.step()
        inside.append([is_inside(scene.now(pawn)) for pawn in scene.pawns])
    assert inside[0] == [True] + [False] * 7
    assert (
        any(now and not was for it in zip(*inside, strict=True) for was, now in pairwise(it))
        == enters
    )
    assert all(scene.now(pawn).x + scene.now(pawn).y < -100 for pawn in scene.pawns)
