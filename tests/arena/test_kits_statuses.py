"""Statuses with parts of their own, the traits that kits brought, and the rarer stats."""

import pytest
from kit_parts import (
    at_point,
    at_unit,
    buff,
    damage,
    effect,
    kit,
    on_self,
    passive,
    status,
    wearing,
)

from gankai.game import Refusal


@pytest.mark.parametrize(("sheet", "stacks"), [({}, 1), ({"stacks": 2}, 2)])
def test_a_status_adds_up_to_its_stacks_whichever_skills_apply_it(bout, sheet, stacks):
    scene = bout(kit(**wearing(**sheet), other=at_unit(status("it", 5))))
    for id in ("hex", "other", "other"):
        scene.cast(id, scene.foe)
    assert scene.stacks(scene.foe, "it") == stacks


@pytest.mark.parametrize("stacks", [1, 2])
def test_a_status_holds_its_effects_for_each_stack(bout, stacks):
    effects = [
        buff("attack_damage", -5),
        effect("slow", 0.1),
        effect("silence"),
        effect("mana", -10),
        damage(30),
        effect("heal", 10),
    ]
    scene = bout(
        kit({"it": {"stacks": 2, "effects": effects}}, hex=at_unit(status("it", 2, stacks))),
        foe={"health": 0.5},
    )
    scene.cast("hex", scene.foe)
    foe = scene.now(scene.foe)
    assert (foe.attack_damage, foe.move_speed) == (50 - 5 * stacks, 350 - 35 * stacks)
    assert scene.refusal("zap", scene.me, by=foe) is Refusal.DISABLED
    scene.run(3)
    foe = scene.now(scene.foe)
    assert scene.losses() == [2 * (30 - 10) * stacks]
    assert (foe.hero.mana, foe.statuses) == (pytest.approx(200 - 2 * 10 * stacks), ())


@pytest.mark.parametrize(("stacks", "lost", "left"), [(1, 40, 0), (2, 0, 2)])
def test_a_status_ends_when_its_shield_is_used_up(bout, stacks, lost, left):
    scene = bout(kit(**wearing(stacks=2, effects=[effect("shield", 60)])))
    for _ in range(stacks):
        scene.cast("wear")
    scene.cast("zap", scene.me, by=scene.foe)
    assert (scene.lost(scene.me), scene.stacks(scene.me, "it")) == (lost, left)


def test_a_replacement_has_its_own_cooldown_which_is_kept(bout):
    skills = kit(
        **wearing(1, replaces={"old": "new"}), old=on_self(cooldown=9), new=on_self(cooldown=9)
    )
    scene = bout(skills)
    refusals = [scene.refusal(id) for id in ("new", "old", "wear", "old", "new")]
    assert refusals == [Refusal.UNKNOWN_NAME, None, None, Refusal.UNKNOWN_NAME, None]
    scene.run(2)
    refusals = [scene.refusal(id) for id in ("old", "wear", "new")]
    assert refusals == [Refusal.ON_COOLDOWN, None, Refusal.ON_COOLDOWN]


def test_a_status_that_ends_on_use_loses_one_stack_each_time(bout):
    sheets = wearing(traits=["ends_on_use"], stacks=2, skills=["bonus"])
    scene = bout(kit(**sheets, bonus=passive("attack", damage(7))), [(150, 0)])
    scene.cast("wear")
    scene.cast("wear")
    scene.strike(scene.foe, 3)
    assert scene.losses() == [3 * 50 + 2 * 7]


@pytest.mark.parametrize(
    "trait", ["ends_on_attack", "ends_on_cast", "ends_on_move", "ends_on_damage"]
)
@pytest.mark.parametrize("deed", ["attack", "cast", "move", "pushed", "damage"])
def test_a_status_ends_on_what_its_trait_names(bout, trait, deed):
    scene = bout(kit(**wearing(traits=[trait])), [(150, 0)])
    scene.cast("wear")
    {
        "attack": lambda: scene.strike(scene.foe),
        "cast": lambda: scene.cast("zap", scene.foe),
        "move": lambda: scene.walk(scene.me, (0, 50)),
        "pushed": lambda: scene.cast("shove", scene.me, by=scene.foe),
        "damage": lambda: scene.cast("zap", scene.me, by=scene.foe),
    }[deed]()
    ends = trait.endswith(deed.replace("pushed", "move"))
    assert scene.stacks(scene.me, "it") == (not ends)


@pytest.mark.parametrize(
    ("skill", "refusal"), [("dash", Refusal.DISABLED), ("hop", Refusal.DISABLED), ("blast", None)]
)
def test_stops_dashing(bout, skill, refusal):
    hop = at_point(effect("teleport", on="self", place="aim"))
    scene = bout(kit(**wearing(traits=["stops_dashing"]), dash=at_point(dash_speed=900), hop=hop))
    scene.cast("wear")
    assert scene.refusal(skill, (0, 300)) is refusal


@pytest.mark.parametrize(("traits", "works"), [(["stops_passives"], 0), (["harmful"], 1)])
def test_stops_passives(bout, traits, works):
    skills = kit(
        **wearing(traits=traits),
        thorns=passive("damaged", damage(7)),
        glow=passive("aura", buff("attack_damage", 1, on="self")),
    )
    scene = bout(skills)
    scene.cast("wear")
    scene.cast("zap", scene.me, by=scene.foe)
    assert (scene.losses(), scene.now(scene.me).attack_damage) == ([7 * works], 50 + works)


@pytest.mark.parametrize(("traits", "lost"), [(["untargetable"], 0), ([], 100)])
@pytest.mark.parametrize(
    "skill", [at_unit(damage(), delay=1), at_point(effect("attack", 1), delay=1)]
)
def test_what_is_on_its_way_does_not_reach_the_untargetable(bout, traits, lost, skill):
    scene = bout(kit(**wearing(traits=traits), slow_one=skill), theirs="slow_one")
    scene.cast("slow_one", scene.me, by=scene.foe)
    scene.cast("wear")
    scene.run(2)
    assert scene.lost(scene.me) == lost


@pytest.mark.parametrize("blue_guards", [True, False])
@pytest.mark.parametrize(
    ("guard", "stunned"),
    [
        (status("unstoppable", 3, on="self"), 0),
        (buff("tenacity", 1, 3, on="self"), 0),
        (effect("remove", on="self", removes="control"), 1),
    ],
)
def test_a_guard_and_a_stun_of_one_tick_do_the_same_for_either_side(
    bout, blue_guards, guard, stunned
):
    scene = bout(kit(guard=on_self(guard)), ours="guard", theirs="guard")
    guarded, other = (scene.me, scene.foe) if blue_guards else (scene.foe, scene.me)
    scene.tell(guarded, "cast", "guard")
    scene.cast("daze", guarded, by=other)
    assert scene.stacks(guarded, "stun") == stunned


@pytest.mark.parametrize(("traits", "works"), [(["blocks_control"], 0), ([], 1)])
def test_blocks_control_keeps_off_slows_and_pushes_but_not_damage(bout, traits, works):
    scene = bout(kit(**wearing(traits=traits)))
    scene.cast("wear")
    for id in ("chill", "shove", "zap"):
        scene.cast(id, scene.me, by=scene.foe)
    me = scene.now(scene.me)
    assert (me.x, scene.stacks(me, "slow"), me.hp) == (-100 * works, works, 900)


@pytest.mark.parametrize(("traits", "left"), [(["cannot_die"], 1), ([], 0)])
def test_cannot_die(bout, traits, left):
    scene = bout(kit(**wearing(traits=traits)))
    scene.cast("wear")
    scene.cast("slay", scene.me, by=scene.foe)
    assert scene.now(scene.me).hp == left


@pytest.mark.parametrize(
    ("counter", "at", "seen"),
    [
        (damage(1), (0, 0), False),
        (damage(1), (1700, 1700), True),
        (status("revealed", 5), (0, 0), True),
        (status("eye", 5, on="self"), (0, 0), True),
    ],
)
def test_the_invisible_are_seen_only_by_a_tower_with_true_sight_or_revealed(
    bout, counter, at, seen
):
    sheets = wearing(traits=["invisible"], statuses={"eye": {"traits": ["true_sight"]}})
    scene = bout(kit(**sheets, counter=at_point(counter)), theirs="counter", at=at)
    scene.cast("wear")
    scene.cast("counter", at, by=scene.foe)
    assert scene.sees(scene.me, theirs=True) == seen
    assert scene.refusal("chill", scene.me, by=scene.foe) is (None if seen else Refusal.BAD_TARGET)


@pytest.mark.parametrize(("traits", "straight"), [(["crosses_walls"], True), ([], False)])
@pytest.mark.parametrize("duration", [5, 0.9])
def test_crosses_walls_and_never_leaves_a_unit_stuck_in_one(bout, traits, straight, duration):
    scene = bout(kit(**wearing(duration, traits=traits)), at=(-1700, 1000))
    scene.cast("wear")
    scene.walk(scene.me, (-2300, 1000))
    assert scene.place(scene.me) == (-2300, 1000)
    assert duration < 5 or (scene.elapsed < 2) == straight


def test_a_taunt_that_is_renewed_turns_its_victim_to_the_newest_taunter(bout):
    skills = kit(jeer=at_unit(status("taunt", 3)))
    scene = bout(skills, [(600, 0), (-600, 0)], theirs="jeer")
    for foe in scene.foes:
        scene.cast("jeer", scene.me, by=foe)
    scene.step()
    assert scene.now(scene.me).vx == pytest.approx(-350)


@pytest.mark.parametrize(("id", "seconds"), [("sleep", 1), ("knock_up", 2), ("revealed", 2)])
def test_tenacity_shortens_control_unless_that_ignores_tenacity(bout, id, seconds):
    scene = bout(kit(stats={"tenacity": 0.5}, it=at_unit(status(id, 2))), theirs="it")
    scene.cast("it", scene.me, by=scene.foe)
    assert scene.lasts(scene.me, id) == seconds


@pytest.mark.parametrize(
    ("stats", "dealt"),
    [
        ({}, (50, 100, 100)),
        ({"damage_dealt": 0.5}, (75, 150, 150)),
        ({"skill_damage": 0.5}, (50, 150, 150)),
        ({"armour_penetration": 1}, (100, 200, 100)),
        ({"magic_penetration": 1}, (50, 100, 200)),
        ({"crit_chance": 1, "crit_damage": 0.5}, (None, 100, 100)),
    ],
)
def test_the_stats_of_whoever_deals_damage(bout, rules, stats, dealt):
    halving = rules.combat.armour_scale
    resists = [buff(stat, halving) for stat in ("armour", "magic_resist")]
    scene = bout(kit(stats=stats), [(150, 0)], foe={"effects": resists})
    scene.strike(scene.foe)
    for id in ("zap", "blast"):
        scene.cast(id, scene.foe)
    attack = dealt[0] or 50 * (rules.crit_multiplier + 0.5)
    assert scene.hits() == pytest.approx([size / 2 for size in (attack, *dealt[1:])])


@pytest.mark.parametrize(
    ("stats", "taken"),
    [
        ({"damage_taken": 0.5}, [75, 150, 150, 150]),
        ({"physical_taken": -0.5}, [25, 50, 100, 100]),
        ({"magic_taken": -1}, [50, 100, 100]),
        ({"attack_block": 20}, [30, 100, 100, 100]),
    ],
)
def test_the_stats_of_whoever_takes_it(bout, stats, taken):
    pure = at_unit(damage(damage_type="true"))
    scene = bout(kit(stats=stats, pure=pure), [(150, 0)], theirs="pure")
    scene.strike(scene.me, by=scene.foe)
    for id in ("zap", "blast", "pure"):
        scene.cast(id, scene.me, by=scene.foe)
    assert scene.hits() == pytest.approx(taken)


@pytest.mark.parametrize(
    ("accuracy", "evasion", "hits"), [(0, 0.5, 2), (0.5, 0.5, 3), (-0.25, 0, 3)]
)
def test_accuracy_and_evasion_miss_evenly(bout, accuracy, evasion, hits):
    foe = {"effects": [buff("evasion", evasion)]}
    scene = bout(kit(stats={"accuracy": accuracy}), [(150, 0)], foe=foe)
    scene.strike(scene.foe, 4)
    assert len(scene.hits()) == hits


def test_healing_taken_skill_steal_slow_resist_and_vision(bout):
    def outcome(**stats):
        scene = bout(kit(stats={"health_regen": 20, **stats}), [(150, 0), (1500, 0)], health=0.5)
        scene.cast("salve", scene.me)
        scene.cast("zap", scene.foe)
        scene.cast("chill", scene.me, by=scene.foe)
        scene.strike(scene.foe)
        me = scene.now(scene.me)
        return pytest.approx((-scene.lost(scene.me), me.move_speed, scene.sees(scene.foes[1])))

    assert outcome() == (100 + 10, 350 * 0.6, False)
    assert outcome(healing_taken=0.5, slow_resist=0.5) == (1.5 * (100 + 10), 350 * 0.8, False)
    assert outcome(skill_steal=0.3, vision=200) == (100 + 10 + 30, 350 * 0.6, True)
