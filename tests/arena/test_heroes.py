"""Walking, regeneration, the fountain, recall and respawn."""

import math

import pytest

from gankai.game import (
    Activity,
    Effect,
    EffectKind,
    Lane,
    Map,
    Refusal,
    Shape,
    SkillSheet,
    Targeting,
)
from gankai.match.scenario import MID, Scenario, camp, fountain

FIELD = Scenario(towers=False)


def test_a_hero_walks_at_its_speed_and_stops_on_the_spot(play):
    scene = play(FIELD.ours("plain", at=MID))
    me, goal = scene.ours(), MID.shifted(1000)
    scene.tell(me, "move", at=goal)
    scene.run(2)
    assert scene.distance(scene.ours(), me) == pytest.approx(2 * me.move_speed)
    assert math.hypot(scene.ours().vx, scene.ours().vy) == pytest.approx(me.move_speed)
    scene.run(2)
    assert scene.distance(scene.ours(), goal) == 0
    assert (scene.ours().vx, scene.ours().hero.activity) == (0, Activity.IDLE)


def test_steering_carries_on_until_a_stop(play):
    scene = play(FIELD.ours("plain", at=MID))
    me = scene.ours()
    scene.tell(me, "steer", x=3e-200, y=4e-200)
    scene.run(1)
    scene.tell(me, "stop")
    scene.run(1)
    assert (scene.ours().x, scene.ours().y) == pytest.approx(
        (0.6 * me.move_speed, 0.8 * me.move_speed)
    )


def test_a_hero_walks_round_walls(play):
    scene = play(FIELD.ours("plain", at=camp("tidecaller")))
    me, goal = scene.ours(), camp("emberback", theirs=True)
    scene.tell(me, "move", at=goal)
    assert scene.run(60, until=lambda: scene.distance(scene.ours(), goal) == 0)
    assert scene.elapsed * me.move_speed > 1.05 * scene.distance(me, goal)


def test_a_goal_that_moves_a_little_behind_a_wall_is_still_reached(play):
    road = Lane(name="mid", points=((-900.0, 900.0), (900.0, 900.0)))
    field = Map(lanes=(road,), walls=(Shape(points=((0.0, 0.0),), radius=200.0),))
    scene = play(Scenario(map=field).ours("custom", at=(-400, 0)), rules={"tick": 1.0})
    scene.do(scene.ours(), "move", at=(220, 160))
    scene.do(scene.ours(), "move", at=(280, 160))
    scene.run(5)
    assert scene.distance(scene.ours(), (280, 160)) == 0


def test_health_and_mana_come_back_up_to_the_full(play):
    custom = {"stats": {"health_regen": 20.0, "mana_regen": 3.0}}
    scene = play(FIELD.ours("custom", at=MID, hp=900, mana=0), custom=custom)
    scene.run(2)
    assert (scene.ours().hp, scene.ours().hero.mana) == pytest.approx((940, 6))
    scene.run(5)
    assert scene.ours().hp == scene.ours().max_hp


def test_a_fountain_restores_its_own_and_burns_intruders(play, rules):
    start = FIELD.ours("plain", hp=1, mana=0).theirs("custom", at=fountain())
    scene = play(start)
    me, foe = scene.ours(), scene.theirs()
    scene.run(1)
    assert -scene.lost(me) == pytest.approx(rules.fountain.heal * me.max_hp)
    assert scene.ours().hero.mana == pytest.approx(rules.fountain.heal * me.hero.max_mana)
    assert scene.lost(foe) == pytest.approx(min(1, rules.fountain.burn) * foe.max_hp)


def test_a_recall_takes_its_time_however_often_it_is_repeated(play, rules):
    scene = play(FIELD.ours("plain", at=MID))
    while scene.elapsed < rules.recall - 0.15:
        scene.do(scene.ours(), "recall")
        assert scene.ours().hero.activity is Activity.RECALLING
    assert scene.distance(scene.ours(), MID) == 0
    scene.step()
    assert scene.distance(scene.ours(), fountain()) == 0
    assert len(scene.logged("recall")) == 1


@pytest.mark.parametrize(
    ("kind", "arrives"),
    [
        (EffectKind.DAMAGE, False),
        (EffectKind.STUN, False),
        (EffectKind.PUSH, False),
        (EffectKind.SLOW, True),
        (EffectKind.SILENCE, True),
    ],
)
def test_damage_stuns_and_pushes_interrupt_a_recall(play, rules, kind, arrives):
    effect = Effect(kind=kind, amount=(0.5,), duration=(0.5,))
    skills = {"hex": SkillSheet(targeting=Targeting.UNIT, range=900.0, effects=(effect,))}
    scene = play(FIELD.ours("plain", at=MID).theirs("custom", near=MID), skills=skills)
    scene.do(scene.ours(), "recall")
    scene.do(scene.theirs(), "cast", "hex", scene.ours())
    assert scene.run(rules.recall + 1, until=lambda: scene.logged("recall")) == arrives


def test_walking_cancels_a_recall(play, rules):
    scene = play(FIELD.ours("plain", at=MID))
    scene.do(scene.ours(), "recall")
    scene.do(scene.ours(), "move", at=MID.shifted(10))
    assert not scene.run(rules.recall + 1, until=lambda: scene.logged("recall"))


@pytest.mark.parametrize(("level", "clock"), [(1, 0), (9, 0), (9, 1200), (15, 80_000)])
def test_respawn_times_grow_with_level_and_time_up_to_a_limit(play, rules, level, clock):
    start = FIELD.but(clock=clock).ours("plain", at=MID, hp=1, mana=0, level=level)
    scene = play(start.theirs("plain", at=MID.shifted(100)))
    scene.tell(scene.theirs(), "attack", at=scene.ours())
    assert scene.run(1, until=lambda: scene.logged("death"))
    respawn = rules.respawn
    wait = respawn.base + respawn.per_level * (level - 1) + respawn.per_minute * scene.time / 60
    due = scene.time + min(wait, respawn.most)
    assert scene.score(scene.ours()).respawn_at == pytest.approx(due)
    assert scene.ours().hero.activity is Activity.DEAD
    assert scene.do(scene.ours(), "move", at=MID) is Refusal.DEAD

    assert scene.run(respawn.most, until=lambda: scene.ours().hp > 0)
    me = scene.ours()
    assert due - 1e-5 <= scene.time < due + rules.tick
    assert (me.hp, me.hero.mana) == (me.max_hp, me.hero.max_mana)
    assert scene.distance(me, fountain()) == 0
