"""What the effects of a composed skill do, how large they are, and whether they are applied."""

import pytest
from kit_parts import (
    ROW,
    at_point,
    at_unit,
    buff,
    calling,
    cast,
    damage,
    effect,
    kit,
    line,
    measured,
    on_self,
    passive,
    status,
    wearing,
)

from gankai.game import Refusal


@pytest.mark.parametrize(("on", "healed"), [("self", 10), ("self_per_hit", 20), ("hit", 0)])
def test_on_says_who_gets_an_effect_and_how_often(bout, on, healed):
    scene = bout(kit(it=on_self(effect("heal", 10, on=on), radius=400)), ROW, health=0.5)
    scene.cast("it")
    assert scene.losses([scene.me]) == [-healed]


@pytest.mark.parametrize(("health", "duration", "gold"), [(100, 0, 5), (101, 0, 0), (50, 1, 0)])
def test_a_kill_by_its_own_instant_damage_pays_once(bout, health, duration, gold):
    pay = effect("gold", 5, on="self", when="kill")
    scene = bout(kit(it=at_unit(*[damage(50, duration)] * 2, pay)), foe={"hp": health})
    scene.cast("it", scene.foe)
    scene.run(0.9)
    assert scene.now(scene.me).hero.gold - scene.paid(scene.me) == gold


def test_experience_levels_its_recipient(bout, rules):
    gift = effect("experience", rules.experience.levels[0])
    scene = bout(kit(it=at_unit(gift, hits="allies")), allies=[(0, 200)])
    scene.cast("it", scene.allies[0])
    assert [scene.now(it).hero.level for it in (scene.me, *scene.allies)] == [1, 2]


@pytest.mark.parametrize("duration", [None, 1])
@pytest.mark.parametrize(("lethal", "taken"), [(True, 60), (False, 59)])
def test_drain_heals_by_what_is_taken_and_lethal_false_leaves_one(bout, duration, lethal, taken):
    skill = at_unit(damage(100, duration, drain=0.5, lethal=lethal))
    scene = bout(kit(it=skill), health=0.5, foe={"hp": 60})
    scene.cast("it", scene.foe)
    scene.run(0.9)
    assert scene.losses([scene.foe, scene.me]) == [taken, -taken / 2]


@pytest.mark.parametrize(("size", "duration", "left"), [(-50, 0, 150), (-900, 0, 0), (-50, 1, 150)])
def test_mana_below_zero_burns(bout, size, duration, left):
    scene = bout(kit(it=at_unit(effect("mana", size, duration))))
    scene.cast("it", scene.foe)
    scene.run(2)
    assert scene.now(scene.foe).hero.mana == pytest.approx(left)


@pytest.mark.parametrize(
    ("moving", "end"),
    [
        (effect("push", 100), (360, 480)),
        (effect("push", 100, place="caster"), (360, 480)),
        (effect("push", 100, place="aim"), (300, 500)),
        (effect("push", -900, place="aim"), (300, 0)),
        (effect("push", 100, place="ahead"), (400, 400)),
        (effect("teleport", place="aim"), (300, 0)),
        (effect("teleport", 100, place="aim"), (300, -100)),
        (effect("teleport", 100, place="ahead"), (400, 400)),
        (effect("teleport", place="start"), (0, 0)),
        (effect("teleport", place="home"), (3600, 3600)),
    ],
)
def test_place_says_where_a_unit_is_moved(bout, moving, end):
    scene = bout(kit(it=at_point(moving, radius=500)), [(300, 400)])
    scene.cast("it", (300, 0))
    assert scene.place(scene.foe) == end


def test_the_aim_of_a_skill_at_a_unit_is_where_it_lands(bout):
    follow = effect("teleport", on="self", when="start", place="aim")
    scene = bout(kit(it=at_unit(follow, delay=1)))
    scene.cast("it", scene.foe)
    scene.walk(scene.foe, (300, 200))
    scene.run(1)
    assert scene.place(scene.me) == (300, 200)


def test_a_push_with_a_speed_takes_time_in_which_its_victim_cannot_walk(bout):
    scene = bout(kit(it=at_unit(effect("push", 200, speed=200))))
    scene.cast("it", scene.foe)
    scene.tell(scene.foe, "move", at=(500, 900))
    scene.run(1)
    assert scene.place(scene.foe) == (500, 0)
    scene.step()
    assert scene.place(scene.foe) == (500, 35)


@pytest.mark.parametrize(("distance", "x", "lost"), [(100, -1700, 0), (400, -1850, 100)])
def test_a_push_into_the_maps_wall_sets_its_skill_off(bout, distance, x, lost):
    skills = kit(it=at_unit(effect("push", distance, skill="slam")), slam=at_unit(damage()))
    scene = bout(skills, [(-1600, 1000)], at=(-1400, 1000))
    scene.cast("it", scene.foe)
    scene.run(0.5)
    assert (scene.now(scene.foe).x, scene.losses()) == (pytest.approx(x, abs=2), [lost])


@pytest.mark.parametrize(
    ("removes", "left"),
    [
        ("debuffs", "fixed gift"),
        ("light_debuffs", "fixed gift stun frozen"),
        ("control", "fixed gift mark"),
        ("buffs", "fixed stun slow mark frozen"),
    ],
)
def test_what_a_dispel_takes(bout, removes, left):
    skills = kit(
        {"mark": {}, "fixed": {}, "gift": {}, "frozen": {"effects": [effect("stun")]}},
        curse=at_unit(
            effect("stun", None, 5), effect("slow", 0.1, 5), status("mark", 5), status("frozen", 5)
        ),
        brand=at_unit(status("fixed", 5), dispellable=False),
        bless=on_self(status("gift", 5, on="self")),
        it=at_unit(effect("remove", removes=removes)),
    )
    scene = bout(skills, theirs="bless")
    scene.cast("bless", by=scene.foe)
    for id in ("curse", "brand", "it"):
        scene.cast(id, scene.foe)
    names = ("fixed", "gift", "stun", "slow", "mark", "frozen")
    assert [name for name in names if scene.stacks(scene.foe, name)] == left.split()


@pytest.mark.parametrize(("taken", "left"), [(None, 0), (2, 3), (9, 0)])
def test_a_size_is_the_stacks_that_are_added_or_removed(bout, taken, left):
    skills = kit(
        {"mark": {"stacks": 5}},
        add=at_unit(status("mark", 5, 3)),
        take=at_unit(effect("remove", taken, status="mark")),
    )
    scene = bout(skills)
    for id in ("add", "add", "take"):
        scene.cast(id, scene.foe)
    assert scene.stacks(scene.foe, "mark") == left


def test_a_refresh_that_names_a_skill_leaves_the_others(bout):
    slow = on_self(cooldown=10)
    scene = bout(kit(a=slow, b=slow, it=on_self(effect("refresh", 20, on="self", skill="a"))))
    for id in ("a", "b", "it"):
        scene.cast(id)
    assert [scene.refusal(id) for id in "ab"] == [None, Refusal.ON_COOLDOWN]


def test_an_attack_effect_is_a_basic_attack_with_its_triggers(bout):
    skills = kit(it=at_unit(effect("attack", 0.5)), rider=passive("attack", damage(7)))
    scene = bout(skills)
    scene.cast("it", scene.foe)
    assert [(it.name, it.amount) for it in scene.logged("damage")] == [("", 75), ("rider", 7)]


@pytest.mark.parametrize(("separate", "later"), [(False, 3), (True, 2)])
def test_stacks_add_up_and_separate_ones_end_one_by_one(bout, separate, later):
    keys = {"stacks": 3, "separate": separate}
    scene = bout(
        kit(it=at_unit(buff("attack_damage", -1, 2, **keys), effect("slow", 0.1, 2, **keys)))
    )
    for _ in range(4):
        scene.cast("it", scene.foe)
        scene.run(0.4)
    for stacks in (3, later):
        foe = scene.now(scene.foe)
        assert (foe.attack_damage, foe.move_speed) == pytest.approx(
            (50 - stacks, 350 - 35 * stacks)
        )
        scene.run(0.7)


@pytest.mark.parametrize(("stacks", "shield"), [(1, 40), (2, 80)])
def test_a_shield_adds_up_to_its_stacks(bout, stacks, shield):
    scene = bout(kit(it=on_self(effect("shield", 40, 5, on="self", stacks=stacks))))
    for _ in range(3):
        scene.cast("it")
    assert scene.now(scene.me).shield == shield


def test_a_death_can_take_permanent_stacks_and_give_others(bout):
    skills = kit(
        {"soul": {"stacks": 9}, "scar": {}},
        reap=on_self(status("soul", None, 5, on="self", permanent=True)),
        toll=passive(
            "death",
            effect("remove", 2, on="self", status="soul"),
            status("scar", on="self", permanent=True),
            status("stealth", 9, on="self"),
        ),
    )
    scene = bout(skills)
    scene.cast("reap")
    scene.cast("slay", scene.me, by=scene.foe)
    scene.run(2)
    assert [scene.stacks(scene.me, id) for id in ("soul", "scar", "stealth")] == [3, 1, 0]


def test_a_monster_that_respawns_has_nothing_of_the_last_one(bout):
    skills = kit(it=at_unit(buff("health", 500, permanent=True)))
    scene = bout(skills, at=(1700, -2000), camps=True)
    (hare,) = scene.units("hare")
    scene.cast("it", hare)
    assert scene.now(hare).max_hp == 600
    scene.cast("slay", hare)
    scene.run(3)
    assert scene.now(hare).max_hp == 100


def test_a_hit_sees_the_mark_that_it_removes_and_not_the_one_that_it_adds(bout):
    payoff = damage(1, scaling=[{"status": "mark", "of": "target", "ratio": 10}])
    skill = at_unit(status("mark", 5, 2), effect("remove", status="mark"), payoff)
    scene = bout(kit({"mark": {"stacks": 9}}, it=skill))
    for _ in range(3):
        scene.cast("it", scene.foe)
    assert scene.hits() == [1, 21, 21]


@pytest.mark.parametrize(
    ("term", "size"),
    [
        ({"by": "level", "of": "caster"}, 3),
        ({"by": "level", "of": "target"}, 1),
        ({"by": "current_health", "of": "caster"}, 250),
        ({"by": "missing_health", "of": "carrier"}, 750),
        ({"by": "missing_health", "of": "primary"}, 100),
        ({"by": "current_mana", "of": "caster"}, 80),
        ({"by": "missing_mana", "of": "caster"}, 120),
        ({"by": "health_share", "of": "caster"}, 0.25),
        ({"by": "missing_share", "of": "caster"}, 0.75),
        ({"by": "mana_share", "of": "caster"}, 0.4),
        ({"by": "enemy_heroes_near", "of": "caster", "radius": 400}, 2),
        ({"by": "enemy_heroes_near", "of": "target", "radius": 400}, 2),
        ({"by": "allied_heroes_near", "of": "caster", "radius": 400}, 1),
        ({"by": "allied_heroes_near", "of": "target", "radius": 400}, 2),
        ({"by": "enemies_near", "of": "caster", "radius": 4000}, 4),
        ({"stat": "move_speed", "of": "caster"}, 350),
        ({"by": "distance"}, 200),
        ({"by": "distance", "above": 150, "ratio": 2}, 100),
        ({"by": "distance", "above": 250}, 0),
        ({"by": "distance", "most": 30}, 30),
    ],
)
def test_what_a_term_reads(bout, term, size):
    scene = bout(
        kit(it=at_unit(measured(**term))),
        ROW,
        allies=[(0, 200)],
        pawns=[(0, -200)],
        level=3,
        health=0.25,
        mana=0.4,
        foe={"health": 0.9},
    )
    scene.cast("it", scene.foe)
    assert scene.losses() == [size, 0, 0]


@pytest.mark.parametrize(
    ("skill", "by", "sizes"),
    [
        (at_point(radius=300), "from_centre", [50, 150, 250]),
        (line(pierces=True), "from_centre", [200, 400, 600]),
        (line(dash_speed=2000, sweeps=True, pierces=True), "from_centre", [200, 400, 600]),
        (at_point(radius=300), "hits", [1, 2]),
        (at_point(radius=300), "targets", [3, 3, 3]),
        (line(angle=30, range=400), "targets", [2, 2]),
        (at_point(radius=10, duration=3, interval=1), "elapsed", [1, 2]),
        (at_point(radius=10, dash_speed=2000), "travelled", [350]),
    ],
)
def test_what_a_term_reads_of_the_hit(bout, skill, by, sizes):
    scene = bout(kit(it=skill | {"effects": [measured(by=by)]}), ROW)
    scene.cast("it", (350, 0))
    scene.run(3)
    assert scene.hits() == pytest.approx(sizes)


@pytest.mark.parametrize("is_sent_on", [False, True])
@pytest.mark.parametrize(
    ("term", "size"),
    [
        ({"by": "elapsed"}, 2),
        ({"by": "damage_since"}, 100),
        ({"by": "travelled"}, 100),
        ({"by": "since_hurt", "of": "carrier"}, 1.9),
    ],
)
def test_the_skill_of_a_status_counts_from_when_that_was_applied(bout, term, size, is_sent_on):
    payoff = cast("sent") if is_sent_on else measured(**term)
    sheets = wearing(2, skills=["end"])
    scene = bout(kit(**sheets, end=passive("expiry", payoff), sent=on_self(measured(**term))))
    for id in ("zap", "shove", "hex", "zap", "shove"):
        scene.cast(id, scene.foe)
    scene.run(3)
    assert scene.hits()[2:] == pytest.approx([size])


def test_chance_is_drawn_once_for_each_unit_that_is_hit(bout):
    scene = bout(kit(it=on_self(*[measured(by="random")] * 2, radius=500)), ROW[:2])
    scene.cast("it")
    first, same, second, again = scene.hits()
    assert 0 < first == same != second == again < 1


@pytest.mark.parametrize(
    ("part", "ratio", "size", "seconds"),
    [
        ("amount", 1, 12, 1),
        ("multiplier", 1, 30, 1),
        ("duration", 1, 10, 3),
        ("duration", -1, 0, 0),
    ],
)
def test_adds_to_says_what_a_term_changes(bout, part, ratio, size, seconds):
    term = {"by": "level", "of": "caster", "ratio": ratio, "adds_to": part}
    effects = buff("attack_damage", 10, 1, scaling=[term]), effect("shield", 10, 1, scaling=[term])
    scene = bout(kit(it=at_unit(*effects)), level=2)
    scene.cast("it", scene.foe)
    assert (scene.now(scene.foe).attack_damage - 50, scene.now(scene.foe).shield) == (size, size)
    assert scene.lasts(scene.foe, "buff") == seconds


@pytest.mark.parametrize(
    ("requirement", "who"),
    [
        ({"is_a": "enemy"}, "foe pawn tower hare"),
        ({"is_a": "ally"}, "me dog double"),
        ({"is_a": "caster"}, "me"),
        ({"is_a": "carrier"}, "me"),
        ({"is_a": "primary"}, "foe"),
        ({"is_a": "hero"}, "me foe"),
        ({"is_a": "minion"}, "pawn"),
        ({"is_a": "monster"}, "hare"),
        ({"is_a": "structure"}, "tower"),
        ({"is_a": "summon"}, "dog double"),
        ({"is_a": "own_summon"}, "dog double"),
        ({"is_a": "illusion"}, "double"),
        ({"is_a": "melee"}, "me double foe pawn tower hare"),
        ({"is_a": "hero", "by": "distance", "at_least": 300}, "foe"),
        ({"is_a": "hero", "by": "distance", "below": 300}, "me"),
        ({"by": "current_mana"}, "me foe"),
    ],
)
@pytest.mark.parametrize("key", ["only_if", "unless"])
def test_a_requirement_picks_those_who_are_hit(bout, requirement, who, key):
    everyone = {"hits": "units", "hits_structures": True, "radius": 3000}
    skills = kit(
        **calling({"stats": {"health": 100}, "projectile_speed": 1}),
        copy=on_self(effect("summon", None, 9, on="self")),
        it=at_unit(damage(1, **{key: [requirement]}), **everyone),
    )
    scene = bout(skills, pawns=[(0, -900)], camps=True)
    scene.cast("call", (-300, 0))
    scene.cast("copy")
    units = {"me": scene.me, "foe": scene.foe, "tower": scene.theirs("tower")}
    units |= {name: scene.units(name)[0] for name in ("dog", "pawn", "hare")}
    units["double"] = scene.units("summon")[1]
    scene.cast("it", scene.foe)
    hit = {name for name, unit in units.items() if 1 in scene.hits(scene.me, unit)}
    assert hit == (set(who.split()) if key == "only_if" else units.keys() - who.split())


@pytest.mark.parametrize(
    ("requirement", "standing", "leaving"),
    [
        ({"is_a": "moving"}, False, True),
        ({"is_a": "facing"}, True, False),
        ({"is_a": "facing", "of": "caster"}, False, False),
        ({"is_a": "unseen", "of": "caster"}, False, True),
        ({"is_a": "near_wall", "radius": 200}, False, True),
    ],
)
def test_a_requirement_about_how_a_unit_stands(bout, requirement, standing, leaving):
    skills = kit(
        it=at_unit(damage(only_if=[requirement])), hide=on_self(status("cloak", 9, on="self"))
    )
    cloak = {"statuses": {"cloak": {"traits": ["invisible"]}}}
    scene = bout(skills | cloak, [(-1600, 1000)], at=(-1200, 1000))
    scene.walk(scene.foe, (-1550, 1000))
    scene.step()
    scene.cast("it", scene.foe)
    assert bool(scene.hits()) == standing
    scene.tell(scene.foe, "move", at=(-1840, 1000))
    scene.cast("hide")
    scene.run(0.5)
    scene.cast("it", scene.foe)
    assert len(scene.hits()) == standing + leaving


@pytest.mark.parametrize(("of", "splashed"), [("target", 0), ("primary", 100)])
def test_a_requirement_on_a_skill_says_whom_it_can_be_aimed_at(bout, of, splashed):
    needy = at_unit(damage(), radius=200, only_if=[{"status": "it", "of": of}])
    scene = bout(kit(**wearing(), needy=needy), ROW)
    assert scene.refusal("needy", scene.foe) is Refusal.BAD_TARGET
    scene.cast("hex", scene.foe)
    scene.cast("needy", scene.foe)
    assert scene.losses() == [100, splashed, 0]


def test_a_recast_can_wait_for_its_status_to_age(bout):
    late = on_self(only_if=[{"of": "caster", "by": "elapsed", "at_least": 1}])
    scene = bout(kit(**wearing(skills=["late"]), late=late))
    scene.cast("wear")
    assert scene.refusal("late") is Refusal.DISABLED
    scene.run(1)
    assert scene.refusal("late") is None


@pytest.mark.parametrize(("step", "size"), [(0, 300), (100, 300), (125, 250), (301, 0)])
def test_a_quantity_counts_in_whole_steps(bout, step, size):
    scene = bout(kit(it=at_unit(measured(by="distance", step=step))))
    scene.cast("it", scene.foe)
    assert scene.losses() == [size]


@pytest.mark.parametrize(("fact", "lost"), [("enemy_hero", [7, 0, 0]), ("allied_hero", [0, 7, 0])])
def test_a_fact_of_both_side_and_kind(bout, fact, lost):
    skill = on_self(damage(7, only_if=[{"is_a": fact}]), radius=900, hits="units")
    scene = bout(kit(it=skill), allies=[(0, 300)], pawns=[(0, -300)])
    scene.cast("it")
    assert scene.losses([scene.foe, *scene.allies, *scene.pawns]) == lost


@pytest.mark.parametrize(("angle", "fronts"), [(60, 1), (0, 2), (300, 3), (360, 4)])
def test_a_front_is_as_wide_as_its_angle(bout, angle, fronts):
    """The foes stand 0, 45, 135 and 180 degrees from where `me` faces."""
    facing = {"of": "carrier", "is_a": "facing", "angle": angle}
    foes = [(300, 0), (300, 300), (-300, 300), (-300, 0)]
    scene = bout(kit(it=at_unit(damage(7, only_if=[facing]))), foes, at=(-70, 0))
    scene.walk(scene.me, (0, 0))
    for foe in scene.foes:
        scene.cast("it", foe)
    assert scene.losses() == [7] * fronts + [0] * (4 - fronts)


@pytest.mark.parametrize(("amount", "left"), [(30, 130), (-30, 70), (-300, 0)])
def test_gold_is_taken_as_far_as_there_is_any(bout, amount, left):
    scene = bout(kit(it=at_unit(effect("gold", amount))), foe={"gold": 100})
    scene.cast("it", scene.foe)
    assert scene.now(scene.foe).hero.gold == left


@pytest.mark.parametrize(
    ("stats", "ours", "theirs"),
    [
        ({"buff_duration": 0.5}, 3, 2),
        ({"debuff_duration": 0.5}, 2, 3),
        ({"buff_duration": -1}, 0, 2),
    ],
)
def test_what_a_unit_applies_lasts_longer_on_one_side(bout, stats, ours, theirs):
    scene = bout(kit(**wearing(2), stats=stats))
    scene.cast("wear")
    assert scene.lasts(scene.me, "it") == ours
    scene.cast("hex", scene.foe)
    assert scene.lasts(scene.foe, "it") == theirs


def test_shot_speed_makes_an_attack_fly_for_its_time(bout):
    skills = kit(it=on_self(buff("shot_speed", 150, 1, on="self")))
    scene = bout(skills, [(150, 0)])
    scene.cast("it")
    for flies, hits in ((1, 0), (0, 2)):
        scene.strike(scene.foe)
        assert (len(scene.view().shots), len(scene.hits())) == (flies, hits)
        scene.run(2)
