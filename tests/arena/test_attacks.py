"""Basic attacks and the damage that they deal."""

import pytest

from gankai.game import Activity, DamageType, Effect, EffectKind, SkillSheet, Targeting
from gankai.match.scenario import MID, Scenario, fountain

FIELD = Scenario(towers=False)
ARCHER = {"projectile_speed": 500.0, "stats": {"attack_range": 600.0}}


def facing(gap, **ours):
    return FIELD.ours("custom", at=MID, **ours).theirs("plain", at=MID.shifted(gap))


def test_a_blow_lands_at_the_end_of_the_wind_up(play):
    scene = play(facing(100), custom={"windup": 0.5})
    me, foe = scene.ours(), scene.theirs()
    scene.do(me, "attack", at=foe)
    assert scene.now(me).strikes_at == pytest.approx(0.5)
    scene.run(0.3)
    assert scene.lost(foe) == 0
    scene.step()
    assert scene.lost(foe) == pytest.approx(me.attack_damage)


def test_walking_cancels_a_wind_up_and_costs_no_cooldown(play):
    scene = play(facing(100), custom={"windup": 0.5})
    me, foe = scene.ours(), scene.theirs()
    scene.do(me, "attack", at=foe)
    scene.do(me, "move", at=MID.shifted(10))
    scene.run(0.4)
    assert scene.lost(foe) == 0
    again = scene.time
    scene.do(me, "attack", at=foe)
    scene.run(1, until=scene.hits)
    assert scene.time == pytest.approx(again + 0.5)


def test_repeating_an_attack_restarts_nothing(play):
    scene = play(facing(100), custom={"windup": 0.5})
    for _ in range(5):
        scene.do(scene.ours(), "attack", at=scene.theirs())
    assert len(scene.hits()) == 1


@pytest.mark.parametrize("tick", [0.05, 0.1, 1.0])
@pytest.mark.parametrize("speed", [0.7, 1.3, 2.3])
def test_the_length_of_a_tick_costs_no_attack_speed(play, tick, speed):
    custom = {"windup": 0.2, "stats": {"attack_speed": speed, "attack_damage": 1.0}}
    scene = play(facing(100), custom=custom, rules={"tick": tick})
    scene.tell(scene.ours(), "attack", at=scene.theirs())
    scene.run(20)
    assert len(scene.hits()) == 1 + int((20 - 0.2) * speed)


def test_attack_speed_is_capped(play, rules):
    scene = play(facing(100), custom={"stats": {"attack_haste": 50.0}})
    assert scene.ours().attack_speed == rules.combat.most_attack_speed


def test_a_hero_walks_until_the_edge_of_its_target_is_in_range(play):
    scene = play(facing(800))
    me, foe = scene.ours(), scene.theirs()
    scene.do(me, "attack", at=foe)
    assert scene.now(me).hero.activity is Activity.MOVING
    assert scene.run(5, until=scene.hits)
    reach = me.attack_range + foe.radius
    assert reach - me.move_speed * scene.rules.tick < scene.distance(scene.now(me), foe) <= reach
    assert scene.now(me).hero.activity is Activity.ATTACKING


def test_attack_nearest_takes_the_nearest_enemy(play):
    scene = play(facing(300).theirs("plain", at=MID.shifted(-120)))
    scene.do(scene.ours(), "attack_nearest")
    assert scene.ours().target == scene.units("plain")[1].id


def test_a_projectile_takes_its_distance_over_its_speed(play):
    scene = play(facing(500), custom=ARCHER)
    scene.tell(scene.ours(), "attack", at=scene.theirs())
    assert scene.run(1, until=lambda: scene.view().shots)
    (shot,) = scene.view().shots
    assert shot.lands_at - shot.started_at == pytest.approx(500 / ARCHER["projectile_speed"])
    assert scene.run(2, until=scene.hits)
    assert scene.time == pytest.approx(shot.lands_at)


def test_a_projectile_follows_its_target_and_outlives_the_command(play):
    scene = play(facing(500), custom=ARCHER)
    me, foe = scene.ours(), scene.theirs()
    scene.tell(me, "attack", at=foe)
    scene.run(1, until=lambda: scene.view().shots)
    scene.tell(me, "stop")
    scene.tell(foe, "move", at=MID.shifted(2000))
    scene.run(3)
    assert scene.hits() == [pytest.approx(me.attack_damage)]


@pytest.mark.parametrize("fog", [True, False])
@pytest.mark.parametrize("custom", [ARCHER, {"windup": 0.9}], ids=["projectile", "wind-up"])
def test_no_attack_follows_a_hero_home(play, custom, fog):
    scene = play(facing(190).but(fog=fog), custom=custom, rules={"recall": 0.5})
    me, foe = scene.ours(), scene.theirs()
    scene.tell(me, "attack", at=foe)
    scene.tell(foe, "recall")
    scene.run(2)
    assert scene.distance(scene.now(foe), fountain(theirs=True)) < 1
    assert scene.hits() == []


@pytest.mark.parametrize(
    ("type", "points"), [(DamageType.PHYSICAL, 60), (DamageType.MAGIC, 25), (DamageType.TRUE, 0)]
)
def test_each_type_of_damage_meets_its_own_resistance(play, rules, type, points):
    effect = Effect(kind=EffectKind.DAMAGE, amount=(200.0,), damage_type=type)
    scene = play(
        FIELD.ours("custom", at=MID).theirs("custom", at=MID.shifted(100)),
        skills={"bolt": SkillSheet(targeting=Targeting.UNIT, range=500.0, effects=(effect,))},
        custom={"stats": {"armour": 60.0, "magic_resist": 25.0}},
    )
    foe = scene.theirs()
    scene.do(scene.ours(), "cast", "bolt", foe)
    scale = rules.combat.armour_scale
    assert scene.lost(foe) == pytest.approx(200 * scale / (scale + points))


def test_attacks_are_physical_and_the_observation_says_how_much_is_resisted(play):
    scene = play(facing(100), custom={"stats": {"armour": 60.0}})
    me, foe = scene.ours(), scene.theirs()
    scene.tell(foe, "attack", at=me)
    scene.run(1, until=scene.hits)
    assert 0 < scene.lost(me) < foe.attack_damage
    assert scene.lost(me) == pytest.approx(foe.attack_damage * (1 - me.physical_resist))


def test_a_quarter_chance_makes_every_fourth_attack_critical(play, rules):
    scene = play(facing(100), custom={"stats": {"crit_chance": 0.25}})
    me = scene.ours()
    scene.tell(me, "attack", at=scene.theirs())
    scene.run(8)
    assert scene.hits() == pytest.approx(
        [me.attack_damage * n for n in [1, 1, 1, rules.crit_multiplier] * 2]
    )


def test_life_steal_returns_a_share_of_the_health_really_taken(play):
    start = FIELD.ours("custom", at=MID, health=0.5).theirs("plain", at=MID.shifted(100), hp=70)
    scene = play(start, custom={"stats": {"life_steal": 0.2}})
    me = scene.ours()
    scene.tell(me, "attack", at=scene.theirs())
    scene.run(3)
    assert -scene.lost(me) == pytest.approx(0.2 * 70)


def test_two_heroes_can_kill_each_other(play):
    scene = play(FIELD.ours("plain", at=MID, hp=1).theirs("plain", at=MID.shifted(100), hp=1))
    me, foe = scene.ours(), scene.theirs()
    scene.tell(me, "attack", at=foe)
    scene.tell(foe, "attack", at=me)
    scene.run(1)
    assert [(it.kills, it.deaths) for it in scene.view().players] == [(1, 1), (1, 1)]
    assert scene.paid(me) == scene.paid(foe) > 0
