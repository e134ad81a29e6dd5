"""Fog of war, walls and brush, and what each side is told."""

import math

import pytest

from gankai.game import (
    NOBODY,
    UNKNOWN_ID,
    Effect,
    EffectKind,
    EventKind,
    Lane,
    Map,
    Refusal,
    Shape,
    SkillSheet,
    Targeting,
)
from gankai.match.scenario import MID, Scenario

BRUSH = (3000.0, 0.0)
FIELD = Scenario(
    map=Map(
        lanes=(Lane(name="mid", points=((-9000.0, 4000.0), (9000.0, 4000.0))),),
        walls=(Shape(points=((0.0, -300.0), (0.0, 300.0)), radius=100.0),),
        brush=(Shape(points=(BRUSH,), radius=200.0),),
    )
)
HURT = (Effect(kind=EffectKind.DAMAGE, amount=(10.0,)),)
SKILLS = {
    "bomb": SkillSheet(targeting=Targeting.POINT, range=5000.0, radius=100.0, effects=HURT),
    "spear": SkillSheet(
        targeting=Targeting.DIRECTION, range=5000.0, projectile_speed=1000.0, effects=HURT
    ),
}


def apart(play, ours, theirs, start=FIELD, **details):
    scene = play(
        start.ours("custom", at=ours).theirs("custom", at=theirs, **details), skills=SKILLS
    )
    return scene, scene.ours(), scene.theirs()


@pytest.mark.parametrize(
    ("beyond", "fog", "seen"), [(-1, True, True), (1, True, False), (1, False, True)]
)
def test_a_hero_sees_as_far_as_its_sight(play, beyond, fog, seen):
    scene, _, foe = apart(play, MID, MID.shifted(1300 + 50 + beyond), FIELD.but(fog=fog))
    assert scene.sees(foe) == seen


def test_allies_share_their_sight_and_structures_are_always_seen(play):
    start = Scenario().ours("plain").theirs("plain", at=MID.shifted(600))
    scene = play(start)
    assert not scene.sees(scene.theirs())
    assert scene.sees(scene.theirs("core"))
    scene = play(start.our_minions("melee", at=MID))
    assert scene.sees(scene.theirs())


@pytest.mark.parametrize(("y", "seen"), [(0, False), (500, True)])
def test_a_wall_blocks_sight(play, y, seen):
    scene, _, foe = apart(play, (-300, y), (300, y))
    assert scene.sees(foe) == seen


def test_brush_hides_from_those_outside_it(play):
    scene, me, foe = apart(play, (2600, 0), BRUSH)
    assert (scene.sees(foe), scene.sees(me, theirs=True)) == (False, True)
    scene.tell(me, "move", at=BRUSH)
    assert scene.run(2, until=lambda: scene.sees(foe))
    assert 200 - me.move_speed * scene.rules.tick <= scene.distance(scene.ours(), BRUSH) < 200


@pytest.mark.parametrize(("kind", "name"), [("attack", ""), ("cast", "bomb")])
def test_striking_from_brush_reveals_for_a_while(play, rules, kind, name):
    scene, me, foe = apart(play, (2780, 0), (2900, 0))
    scene.tell(foe, kind, name, me)
    assert scene.run(1, until=scene.hits)
    scene.tell(foe, "stop")
    scene.run(rules.vision.reveal_time - 0.2)
    assert scene.sees(foe)
    scene.run(0.3)
    assert not scene.sees(foe)


def test_a_target_that_slips_into_brush_is_dropped(play):
    scene, me, foe = apart(play, (2000, 0), (2700, 0))
    scene.tell(me, "attack", at=foe)
    scene.tell(foe, "move", at=BRUSH)
    assert scene.run(1, until=lambda: not scene.sees(foe))
    assert scene.ours().target == NOBODY


@pytest.mark.parametrize(("kind", "name"), [("attack", ""), ("cast", "spear"), ("ping", "attack")])
def test_a_hidden_unit_is_refused_like_one_that_never_was(play, kind, name):
    scene, me, foe = apart(play, (2600, 0), BRUSH)
    assert scene.do(me, kind, name, foe) is Refusal.BAD_TARGET
    assert scene.do(me, kind, name, target=987_654) is Refusal.BAD_TARGET


def test_a_blind_shot_hits_but_tells_neither_side_where_the_other_is(play):
    scene, me, foe = apart(play, MID, MID.shifted(3000))
    scene.do(me, "cast", "bomb", MID.shifted(3000))
    assert scene.lost(foe) == 10
    assert [event.kind for event in scene.view().events] == [EventKind.CAST]
    (felt,) = scene.view(theirs=True).events
    assert (felt.kind, felt.source, felt.target) == (EventKind.DAMAGE, UNKNOWN_ID, foe.id)


def test_a_shot_out_of_the_fog_starts_where_it_was_first_seen(play):
    scene, me, foe = apart(play, MID, MID.shifted(3000))
    scene.tell(foe, "cast", "spear", MID)
    assert scene.run(3, until=lambda: scene.view().shots)
    (shot,) = scene.view().shots
    assert shot.source == UNKNOWN_ID
    assert 1300 - 1000 * scene.rules.tick <= scene.distance(me, (shot.x, shot.y)) <= 1300


def test_a_death_in_the_fog_is_announced_without_its_place(play):
    scene, me, foe = apart(play, MID, MID.shifted(3000), hp=1)
    scene.do(me, "cast", "bomb", MID.shifted(3000))
    (death,) = [event for event in scene.view().events if event.kind is EventKind.DEATH]
    assert (death.source, death.target, math.isnan(death.x)) == (me.id, foe.id, True)
    assert scene.score(foe).respawn_at > scene.time


def test_an_enemy_in_sight_keeps_its_gold_cooldowns_pings_and_plans_to_itself(play):
    scene, me, foe = apart(play, MID, MID.shifted(900), gold=500)
    scene.tell(foe, "ping", "attack", me)
    scene.do(foe, "attack", at=me)
    (seen,) = [unit for unit in scene.view().units if unit.id == foe.id]
    assert (seen.target, seen.hero.abilities, math.isnan(seen.hero.gold)) == (NOBODY, None, True)
    assert scene.view().events == []
    assert [event.kind for event in scene.view(theirs=True).events] == [EventKind.PING]
