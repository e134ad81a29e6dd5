"""Abilities that are never cast, and the built-in heroes and items as a whole."""

from collections import Counter

import pytest

from gankai.content import load_content
from gankai.game import (
    Effect,
    EffectKind,
    Hits,
    Recipient,
    Role,
    SkillSheet,
    Stat,
    Targeting,
    Trigger,
)
from gankai.match.scenario import MID, Scenario

FIELD = Scenario(towers=False)
CONTENT = load_content()
STING = Effect(kind=EffectKind.DAMAGE, amount=(7.0,))
BOLT = SkillSheet(targeting=Targeting.UNIT, range=600.0, effects=(STING,))


def armed(play, foe="plain", their_hp=1000, effect=STING, **sheet):
    passive = SkillSheet(targeting=Targeting.PASSIVE, effects=(effect,), **sheet)
    start = FIELD.ours("custom", at=MID).theirs(foe, at=MID.shifted(100), hp=their_hp)
    scene = play(start, skills={"passive": passive, "bolt": BOLT})
    return scene, scene.ours(), scene.theirs()


def stings(scene):
    return [event for event in scene.logged("damage") if event.name == "passive"]


def test_a_passive_without_a_trigger_always_holds(play):
    might = Effect(
        kind=EffectKind.BUFF, on=Recipient.SELF, stat=Stat.ATTACK_DAMAGE, health_ratio=0.01
    )
    _, me, foe = armed(play, effect=might)
    assert me.attack_damage == foe.attack_damage + 0.01 * me.max_hp


@pytest.mark.parametrize(
    ("trigger", "causes"),
    [
        (Trigger.ATTACK, {"attack"}),
        (Trigger.ATTACKED, {"attacked"}),
        (Trigger.SKILL_HIT, {"cast"}),
        (Trigger.CAST, {"cast"}),
        (Trigger.LOW_HEALTH, {"attacked"}),
        (Trigger.TAKEDOWN, set()),
    ],
)
@pytest.mark.parametrize("deed", ["attack", "attacked", "cast"])
def test_each_trigger_answers_only_its_own_deed(play, trigger, causes, deed):
    scene, me, foe = armed(play, trigger=trigger, radius=300.0, threshold=1.0)
    if deed == "attacked":
        scene.tell(foe, "attack", at=me)
    else:
        scene.tell(me, deed, "bolt", foe)
    scene.run(0.5)
    assert [event.target for event in stings(scene)] == ([foe.id] if deed in causes else [])


def test_a_takedown_sets_off_its_passive(play):
    guard = Effect(kind=EffectKind.SHIELD, on=Recipient.SELF, amount=(30.0,), duration=(1.0,))
    scene, me, foe = armed(play, their_hp=1, effect=guard, trigger=Trigger.TAKEDOWN)
    scene.do(me, "cast", "bolt", foe)
    assert scene.ours().shield == 30


@pytest.mark.parametrize(("sheet", "count"), [({"every": 3}, 2), ({"cooldown": (1.5,)}, 4)])
def test_a_passive_counts_its_triggers_and_rests(play, sheet, count):
    scene, me, foe = armed(play, trigger=Trigger.ATTACK, **sheet)
    scene.tell(me, "attack", at=foe)
    scene.run(7)
    assert len(stings(scene)) == count


def test_low_health_waits_for_its_threshold(play):
    scene, me, foe = armed(play, trigger=Trigger.LOW_HEALTH, threshold=0.5, radius=300.0)
    scene.tell(foe, "attack", at=me)
    assert scene.run(20, until=lambda: stings(scene))
    assert scene.ours().hp < 0.5 * me.max_hp <= scene.ours().hp + foe.attack_damage


@pytest.mark.parametrize("trigger", [Trigger.LOW_HEALTH, Trigger.SKILL_HIT])
def test_passives_do_not_set_each_other_off_for_ever(play, trigger):
    scene, me, foe = armed(play, "custom", trigger=trigger, threshold=1.0, radius=300.0)
    scene.tell(me, "cast", "bolt", foe)
    scene.run(1)
    assert 1 <= len(stings(scene)) <= 2


def test_there_are_four_heroes_of_each_role_and_items_of_every_sort():
    assert Counter(hero.role for hero in CONTENT.heroes.values()) == dict.fromkeys(Role, 4)
    items = CONTENT.items.values()
    castable = {id for id, it in CONTENT.skills.items() if it.targeting is not Targeting.PASSIVE}
    assert len(items) >= 24
    assert any(item.parts for item in items)
    assert {item.consumable for item in items if castable & set(item.skills)} == {True, False}


@pytest.mark.parametrize("hero", sorted(CONTENT.heroes))
def test_a_hero_has_a_passive_and_three_skills_that_do_something(play, hero):
    skills = {id: CONTENT.skills[id] for id in CONTENT.heroes[hero].skills}
    actives = [id for id, sheet in skills.items() if sheet.targeting is not Targeting.PASSIVE]
    assert (len(skills), len(actives)) == (4, 3)

    def history(skill):
        start = FIELD.ours(hero, at=MID, level=12, health=0.5).theirs("plain", at=MID.shifted(150))
        scene = play(start)
        if skill:
            friendly = skills[skill].hits is Hits.ALLIES
            scene.tell(scene.ours(), "cast", skill, scene.ours() if friendly else scene.theirs())
        seen = []
        for _ in range(25):
            scene.step()
            seen.append([(it.x, it.hp, it.shield, len(it.statuses)) for it in scene.units()])
        assert scene.rejections == []
        return seen

    idle = history(None)
    assert [skill for skill in actives if history(skill) == idle] == []
