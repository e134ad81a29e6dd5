"""Damage on its way in: passives that adjust it or ask its type, and shields for one type."""

import pytest
from kit_parts import at_unit, damage, effect, kit, on_self, passive, wearing


def adjust(amount=None, **keys):
    return effect("adjust", amount, **keys)


def share(ratio):
    return adjust(scaling=[{"by": "trigger_amount", "ratio": ratio}])


def shielded(bout, *shields, **skills):
    """`me` has these shields, each a size and a type, and its foe has the skills."""
    worn = [effect("shield", size, 9, on="self", absorbs=type) for size, type in shields]
    scene = bout(kit(it=on_self(*worn), **skills), theirs=" ".join(skills))
    scene.cast("it")
    return scene


@pytest.mark.parametrize(
    ("trigger", "amount", "dealt", "taken"),
    [("outgoing", 30, 130, 100), ("incoming", -30, 100, 70), ("incoming", -300, 100, 0)],
)
def test_adjust_changes_damage_that_is_outgoing_or_incoming(bout, trigger, amount, dealt, taken):
    scene = bout(kit(it=passive(trigger, adjust(amount))))
    scene.cast("zap", scene.foe)
    scene.cast("zap", scene.me, by=scene.foe)
    assert scene.losses([scene.foe, scene.me]) == [dealt, taken]


def test_resistance_is_first_then_the_dealers_passives_and_then_the_victims(bout, rules):
    skills = kit(
        stats={"armour": rules.combat.armour_scale},
        guard=passive("incoming", share(-0.5)),
        edge=passive("outgoing", adjust(30)),
    )
    scene = bout(skills, theirs="edge")
    scene.cast("zap", scene.me, by=scene.foe)
    assert scene.lost(scene.me) == (100 / 2 + 30) / 2


def test_damage_over_time_is_adjusted_in_every_tick_and_an_allys_never(bout):
    skills = kit(
        guard=passive("incoming", adjust(-1)),
        cut=on_self(damage(7, on="self")),
        burn=at_unit(damage(100, 1)),
    )
    scene = bout(skills, theirs="burn")
    scene.cast("cut")
    scene.cast("burn", scene.me, by=scene.foe)
    scene.run(2)
    assert scene.losses([scene.me]) == [7 + 100 - 10]


def test_such_a_passive_can_hit_back_and_that_sets_off_no_other(bout):
    scene = bout(kit(it=passive("incoming", adjust(-30), damage(7))), ours="it", theirs="it")
    scene.cast("zap", scene.me, by=scene.foe)
    assert scene.losses([scene.me, scene.foe]) == [70, 7]


def test_a_status_can_block_one_hit(bout):
    sheets = wearing(traits=["ends_on_use"], skills=["block"])
    scene = bout(kit(**sheets, block=passive("incoming", share(-1))))
    scene.cast("wear")
    for _ in range(2):
        scene.cast("zap", scene.me, by=scene.foe)
    assert scene.hits(target=scene.me) == [100]


@pytest.mark.parametrize("on_the_skill", [True, False])
@pytest.mark.parametrize(("type", "lost"), [("physical", 7 + 7), ("magic", 7), ("true", 0)])
def test_a_requirement_asks_the_damage_type(bout, type, lost, on_the_skill):
    asked = {"only_if": [{"damage_type": type}]}
    thorns = (
        passive("damaged", damage(7), **asked)
        if on_the_skill
        else passive("damaged", damage(7, **asked))
    )
    scene = bout(kit(it=thorns), [(150, 0)])
    for skill in ("zap", "blast"):
        scene.cast(skill, scene.me, by=scene.foe)
    scene.strike(scene.me, by=scene.foe)
    assert scene.losses() == [lost]


@pytest.mark.parametrize(("absorbs", "left"), [("magic", 50), ("true", 150), (None, 0)])
def test_a_shield_absorbs_only_its_type(bout, absorbs, left):
    scene = shielded(bout, (150, absorbs))
    for skill in ("zap", "blast"):
        scene.cast(skill, scene.me, by=scene.foe)
    assert (scene.now(scene.me).shield, scene.lost(scene.me)) == (left, 200 - (150 - left))


def test_it_goes_before_a_shield_for_any_type(bout):
    scene = shielded(bout, (100, None), (60, "magic"))
    for skill in ("blast", "zap"):
        scene.cast(skill, scene.me, by=scene.foe)
    assert scene.lost(scene.me) == 200 - 160


def test_a_status_can_hold_one(bout):
    scene = bout(kit(**wearing(effects=[effect("shield", 100, absorbs="magic")])))
    scene.cast("wear")
    seen = []
    for skill in ("zap", "blast"):
        scene.cast(skill, scene.me, by=scene.foe)
        seen.append((scene.lost(scene.me), scene.stacks(scene.me, "it")))
    assert seen == [(100, 1), (100, 0)]


@pytest.mark.parametrize("absorbs", [None, "physical"])
@pytest.mark.parametrize("size", [40, 150])
def test_what_any_shield_takes_counts_as_damage(bout, size, absorbs):
    scene = shielded(bout, (size, absorbs), echo=passive("deals_damage", effect("slow", 0.5, 9)))
    scene.cast("zap", scene.me, by=scene.foe)
    assert (scene.hits(target=scene.me), scene.stacks(scene.me, "slow")) == ([100], 1)


@pytest.mark.parametrize(("lethal", "dealt"), [(False, 999), (True, 1000)])
def test_a_shield_of_another_type_is_no_part_of_what_a_unit_can_take(bout, lethal, dealt):
    scene = shielded(bout, (500, "magic"), maul=at_unit(damage(5000, lethal=lethal)))
    scene.cast("maul", scene.me, by=scene.foe)
    assert (scene.hits(target=scene.me), scene.lost(scene.me)) == (pytest.approx([dealt]), dealt)
