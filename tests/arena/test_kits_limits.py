"""Kits that feed on themselves, and those that only look as if they did."""

import math

import pytest
from kit_parts import (
    DOG,
    at_unit,
    buff,
    calling,
    damage,
    effect,
    kit,
    line,
    on_self,
    passive,
    status,
    wearing,
)

FAR = [(0, 3000)]


def test_a_status_that_attacks_renew_works_for_as_long_as_they_go_on(bout):
    bite = passive("attack", damage(1), status("it", 5, on="self"))
    scene = bout(kit(**wearing(skills=["bite"]), bite=bite), [(150, 0)])
    scene.cast("wear")
    scene.strike(scene.foe, 12)
    assert scene.hits(scene.me).count(1) == 12


def test_a_summon_that_splits_does_not_set_itself_off_by_taking_anothers_place(bout):
    split = passive("death", effect("summon", 2, 1, on="self", unit="dog"))
    scene = bout(kit(**calling({"skills": ["split"]}, duration=1), split=split), FAR)
    scene.cast("call", (200, 0))
    first = scene.ours("dog").id
    scene.run(2.5)
    dogs = scene.units("dog")
    assert len(dogs) == 2
    assert all(dog.id < first + 20 for dog in dogs)


@pytest.mark.parametrize("stat", ["attack_damage", "move_speed"])
def test_a_buff_that_feeds_on_itself_stays_a_number(bout, stat):
    feeds = [
        buff(it, 1, 9, on="self", when="each", attack_ratio=1e9) for it in ("attack_damage", stat)
    ]
    scene = bout(kit(it=on_self(*feeds, duration=5, interval=0.1)))
    scene.cast("it")
    scene.run(4)
    scene.strike(scene.foe)
    scene.walk(scene.me, (0, 500))
    assert math.isfinite(scene.now(scene.me).attack_damage)
    assert all(math.isfinite(amount) for amount in scene.hits())


def test_a_count_that_is_left_out_is_one_though_the_duration_scales(bout):
    longer = {"scaling": [{"by": "level", "of": "caster", "adds_to": "duration"}]}
    it = at_unit(status("mark", 1, **longer), effect("summon", None, 1, unit="dog", **longer))
    scene = bout(kit(statuses={"mark": {"stacks": 3}}, units={"dog": DOG}, it=it))
    scene.cast("it", scene.foe)
    assert (scene.stacks(scene.foe, "mark"), len(scene.units("dog"))) == (1, 1)
    assert scene.lasts(scene.foe, "mark") == 2


def test_a_zone_that_stays_can_be_left_by_a_death(bout):
    pool = passive("death", damage(10), radius=300, duration=3, interval=1, stays=True)
    sheets = calling({"skills": ["pool"], "stats": {"health": 100}}, duration=1)
    scene = bout(kit(**sheets, pool=pool), [(700, 0)])
    scene.cast("call", (600, 0))
    scene.run(5)
    assert scene.losses() == [30]


def test_a_shot_from_a_summon_in_the_fog_is_hidden_though_its_owner_is_seen(bout):
    burst = passive("death", damage(10), radius=100, delay=2)
    sheets = calling({"skills": ["burst"], "stats": {"health": 100}}, duration=1)
    scene = bout(kit(**sheets, burst=burst), [(1000, 0)])
    scene.cast("call", (-900, 0))
    scene.run(1.5)
    assert scene.sees(scene.me, theirs=True)
    assert [shot.source for shot in scene.view().shots] == [scene.me.id]
    assert scene.view(theirs=True).shots == []


def test_stacks_with_timers_of_their_own_leave_room_for_a_stun(bout):
    pile = buff("armour", 1, 30, on="self", when="each", stacks=100, separate=True)
    sheets = kit(pile=on_self(pile, duration=9, interval=0.1), stun=at_unit(status("stun", 2)))
    scene = bout(sheets, theirs="stun")
    scene.cast("pile")
    scene.run(8)
    scene.cast("stun", scene.me, by=scene.foe)
    assert scene.stacks(scene.me, "stun") == 1


@pytest.mark.parametrize("is_hidden", [True, False])
def test_a_requirement_does_not_tell_of_hidden_enemies(bout, is_hidden):
    near = [{"by": "enemy_heroes_near", "of": "caster", "radius": 900, "at_least": 1}]
    hide = on_self(status("stealth", 9, on="self"))
    sheets = kit(it=on_self(buff("armour", 1, 1, on="self"), only_if=near), hide=hide)
    scene = bout(sheets, [(700, 0)], theirs="hide")
    if is_hidden:
        scene.cast("hide", by=scene.foe)
    scene.run(0.5)
    assert (scene.refusal("it") is not None) == is_hidden


def test_a_returning_shot_does_not_show_where_its_hidden_caster_stands(bout):
    throw = line(damage(1), radius=50, projectile_speed=500, returns=True, pierces=True)
    scene = bout(kit(throw=throw, hide=on_self(status("stealth", 9, on="self"))), [(900, 400)])
    scene.cast("throw", (1000, 0))
    scene.cast("hide")
    scene.walk(scene.me, (-300, -300))
    scene.run(3, until=lambda: any(it.to_x < 0 for it in scene.view().shots))
    scene.run(0.2)
    [ours], [theirs] = scene.view().shots, scene.view(theirs=True).shots
    assert (ours.to_x, ours.to_y) == scene.place(scene.me)
    assert math.dist((theirs.to_x, theirs.to_y), (ours.to_x, ours.to_y)) > 100
