"""Summons, wards and illusions."""

import pytest
from kit_parts import DOG, at_unit, buff, calling, damage, effect, kit, on_self, passive, status

from gankai.game import Refusal

FAR = [(0, 3000)]


def called(bout, skills, foes=FAR, at=(200, 0), **details):
    scene = bout(skills, foes, **details)
    scene.cast("call", at)
    return scene, scene.ours("dog")


@pytest.mark.parametrize(
    ("keys", "x"), [({}, 300), ({"on": "self"}, 300), ({"place": "caster"}, 0)]
)
def test_where_a_summon_appears(bout, keys, x):
    skill = at_unit(effect("summon", None, 5, unit="dog", **keys))
    scene = bout(kit(units={"dog": DOG}, it=skill))
    scene.cast("it", scene.foe)
    assert scene.place(scene.ours("dog")) == (x, 0)


@pytest.mark.parametrize("rank", [1, 2])
def test_it_and_its_passives_have_the_rank_of_its_skill_and_its_owner_has_the_kill(bout, rank):
    sheets = calling({"growth": {"health": 50}, "skills": ["bite"]})
    sheets["call"] |= {"levels": [1, 2]}
    skills = kit(**sheets, bite=passive("attack", damage([1, 2], attack_ratio=1)))
    scene, dog = called(bout, skills, pawns=[(300, 0)], level=2, ranks={"call": rank})
    scene.run(3)
    assert (dog.max_hp, dog.owner) == (50 + 50 * rank, scene.me.id)
    assert (scene.hits(dog)[0], scene.hits(scene.me)[0]) == (10, rank + 50)
    assert scene.score(scene.me).last_hits == 1


def test_left_alone_it_follows_its_owner_and_joins_its_attack(bout):
    scene, dog = called(bout, kit(**calling()), [(-1500, 300), (-1700, 0)])
    scene.walk(scene.me, (-800, 0))
    assert scene.distance(scene.now(dog), scene.now(scene.me)) < 350
    scene.tell(scene.me, "attack", at=scene.foes[1])
    scene.run(5)
    assert {event.target for event in scene.logged("damage", dog)} == {scene.foes[1].id}


@pytest.mark.parametrize(("commanded", "refusal"), [(True, None), (False, Refusal.NOT_YOURS)])
def test_a_commanded_one_stays_where_it_is_sent_until_a_stop(bout, commanded, refusal):
    scene, dog = called(bout, kit(**calling({"commanded": commanded})))
    assert scene.do(dog, "move", at=(900, 0)) is refusal
    scene.run(3)
    assert scene.place(dog) == (900 if commanded else 200, 0)
    scene.do(dog, "stop")
    scene.run(3)
    assert scene.now(dog).x < 300


def test_it_refuses_what_it_cannot_do(bout):
    skills = kit(**calling({"commanded": True}, duration=2), jeer=at_unit(status("taunt", 1)))
    scene, dog = called(bout, skills, [(600, 0), *FAR], theirs="jeer")
    assert scene.do(dog, "cast", "zap", scene.foe) is Refusal.UNSUPPORTED
    assert scene.do(dog, "attack", at=scene.foes[1]) is Refusal.BAD_TARGET
    scene.cast("jeer", dog, by=scene.foe)
    assert scene.do(dog, "stop") is Refusal.DISABLED
    scene.run(2)
    assert scene.do(dog, "stop") is Refusal.NOT_YOURS


@pytest.mark.parametrize(("kind", "by_skill"), [("summon", 100), ("ward", 0)])
def test_attacks_can_hit_a_ward_and_skills_cannot(bout, kind, by_skill):
    sheets = calling({"kind": kind, "stats": {"health": 500}})
    scene, dog = called(bout, kit(**sheets), [(300, 0)])
    scene.cast("blast", dog, by=scene.foe)
    scene.strike(dog, by=scene.foe)
    assert scene.lost(dog) == by_skill + 50


@pytest.mark.parametrize(("amount", "stacks", "left"), [(1, 1, 1), (2, 1, 2), (1, 2, 2), (2, 9, 6)])
def test_a_new_cast_replaces_the_oldest_beyond_its_size_or_its_stacks(bout, amount, stacks, left):
    scene, first = called(bout, kit(**calling(amount=amount, stacks=stacks)))
    for _ in range(2):
        scene.cast("call", (200, 0))
    assert (len(scene.units("dog")), scene.now(first) is not None) == (left, left == 6)


@pytest.mark.parametrize("killed", [True, False])
def test_its_death_goes_off_as_it_dies_or_runs_out_and_ends_its_aura(bout, killed):
    sheets = calling({"skills": ["pop", "glow"], "stats": {"health": 50}, "gold": 9}, duration=2)
    skills = kit(
        **sheets,
        pop=passive("death", damage(7), radius=200),
        glow=passive("aura", effect("slow", 0.5), radius=200),
    )
    scene, dog = called(bout, skills, [(400, 0), (-100, 0)])
    scene.step()
    assert [scene.stacks(foe, "slow") for foe in scene.foes] == [1, 0]
    if killed:
        scene.cast("zap", dog, by=scene.foe)
    scene.run(3)
    assert (scene.losses(), scene.stacks(scene.foe, "slow")) == ([7, 0], 0)
    assert scene.paid(scene.foe) == 9 * killed


def test_what_is_in_flight_to_or_from_a_summon_that_runs_out(bout):
    stats = DOG["stats"] | {"attack_range": 900}
    sheets = calling({"stats": stats, "sight": 900, "projectile_speed": 200}, duration=0.9)
    skills = kit(**sheets, lob=at_unit(damage(), delay=2))
    scene, dog = called(bout, skills, [(600, 0)], theirs="lob")
    scene.cast("lob", dog, by=scene.foe)
    scene.run(4)
    assert [(event.source, event.amount) for event in scene.logged("damage")] == [(dog.id, 10)]


def test_an_illusion_has_its_models_stats_before_buffs_and_its_share_of_health(bout):
    skills = kit(
        resources={"might": {"start": 10, "stats": {"attack_damage": 3}}},
        it=on_self(effect("summon", None, 5, on="self")),
    )
    scene = bout(skills, FAR, health=0.4, effects=[buff("attack_damage", 100)])
    scene.cast("it")
    double = scene.ours("summon")
    assert (double.attack_damage, double.hp, double.hero) == (50 + 3 * 10, 400, None)


def test_an_illusion_of_a_minion_takes_commands_and_is_on_its_casters_side(bout):
    scene = bout(kit(it=at_unit(effect("summon", None, 5))), FAR, pawns=[(300, 0)])
    scene.cast("it", scene.pawns[0])
    double = scene.ours("summon")
    assert (double.name, scene.do(double, "attack", at=scene.pawns[0])) == ("pawn", None)


def test_an_illusion_appears_at_mirrored_places_for_the_two_sides(bout):
    skills = kit(it=on_self(effect("summon", None, 5, on="self")))
    scene = bout(skills, [(900, 900)], ours="it", theirs="it", at=(-900, -900))
    scene.tell(scene.foe, "cast", "it")
    scene.cast("it")
    ours, theirs = scene.ours("summon"), scene.theirs("summon")
    assert (ours.x, ours.y) == (-theirs.y, -theirs.x) != (-900, -900)


def test_a_minion_can_have_passives(bout):
    pawn = {"kind": "minion", "skills": ["spikes"], "stats": {"health": 500, "move_speed": 1}}
    skills = kit(units={"pawn": pawn}, spikes=passive("damaged", damage(7)))
    scene = bout(skills, pawns=[(0, 300)])
    for unit in (scene.foe, *scene.pawns):
        scene.cast("zap", unit)
    assert scene.lost(scene.me) == 7


@pytest.mark.parametrize(("on", "hunts"), [("hit", True), ("self", False)])
def test_one_that_is_summoned_at_an_enemy_hunts_it(bout, on, hunts):
    skills = kit(units={"dog": DOG}, it=at_unit(effect("summon", None, 9, on=on, unit="dog")))
    scene = bout(skills, [(300, 0), (-150, 0)])
    scene.cast("it", scene.foe)
    scene.tell(scene.me, "attack", at=scene.foes[1])
    scene.run(4)
    assert scene.logged("damage", scene.ours("dog"))[-1].target == scene.foes[not hunts].id


def test_one_that_cannot_walk_takes_whoever_is_in_its_range(bout):
    post = DOG | {"stats": DOG["stats"] | {"move_speed": 0}}
    skills = kit(units={"dog": post}, it=at_unit(effect("summon", None, 9, unit="dog")))
    scene = bout(skills, [(300, 0), (300, 100)])
    scene.cast("it", scene.foe)
    scene.walk(scene.foe, (900, 0))
    scene.run(2)
    assert scene.hits(target=scene.foes[1])


def taming(duration=3, **keys):
    return at_unit(effect("convert", None, duration, **keys), range=4000)


def test_a_converted_minion_keeps_its_place_and_health_and_takes_commands_for_its_time(bout):
    skills = kit(statuses={"fed": {"effects": [buff("attack_damage", 9)]}}, it=taming(status="fed"))
    skills["skills"]["nip"] = at_unit(damage(30))
    scene = bout(skills, pawns=[(0, 300)])
    for skill in ("nip", "it"):
        scene.cast(skill, scene.pawns[0])
    (ours,) = scene.units("pawn")
    assert (ours.owner, ours.team, ours.hp, ours.attack_damage) == (
        scene.me.id,
        scene.me.team,
        70,
        9,
    )
    assert (scene.place(ours), scene.do(ours, "move", at=(0, 0))) == ((0, 300), None)
    scene.run(3)
    assert (scene.units("pawn"), scene.paid(scene.me), scene.logged("death")) == ([], 0, [])


def test_a_converted_monsters_camp_spawns_again(bout):
    scene = bout(kit(it=taming(9)), camps=True, at=(1500, -2000))
    scene.step()
    scene.cast("it", scene.units("hare")[0])
    assert [hare.owner for hare in scene.units("hare")] == [scene.me.id]
    scene.run(2.5)
    assert len(scene.units("hare")) == 2


def test_an_enemys_summon_is_converted_and_commanded_and_a_hero_is_not(bout):
    scene = bout(kit(**calling(), it=taming()), [(900, 0)], theirs="call")
    scene.cast("call", (800, 0), by=scene.foe)
    for victim in (scene.theirs("dog"), scene.foe):
        scene.cast("it", victim)
    (dog,) = scene.units("summon")
    assert (dog.name, dog.owner, scene.do(dog, "stop")) == ("dog", scene.me.id, None)


@pytest.mark.parametrize(("stacks", "kept"), [(1, 1), (2, 2)])
def test_a_new_convert_replaces_the_oldest_beyond_its_stacks(bout, stacks, kept):
    scene = bout(kit(it=taming(stacks=stacks)), pawns=[(0, 300), (0, 400)])
    for pawn in scene.pawns:
        scene.cast("it", pawn)
    assert [pawn.owner for pawn in scene.units("pawn")] == [scene.me.id] * kept


@pytest.mark.parametrize(("kind", "lost"), [("summon", 7), ("convert", 0)])
def test_a_converted_creep_is_no_illusion(bout, kind, lost):
    skills = kit(
        it=at_unit(effect(kind, None, 5)), expose=at_unit(damage(7, only_if=[{"is_a": "illusion"}]))
    )
    scene = bout(skills, pawns=[(0, 300)], theirs="expose")
    scene.cast("it", scene.pawns[0])
    ours = scene.ours("summon")
    scene.cast("expose", ours, by=scene.foe)
    assert scene.lost(ours) == lost
