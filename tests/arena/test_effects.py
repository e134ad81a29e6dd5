"""What abilities do to whom they hit."""

import pytest

from gankai.game import (
    Effect,
    EffectKind,
    Hits,
    Lane,
    Map,
    Recipient,
    Refusal,
    Shape,
    SkillSheet,
    Stat,
    StatusKind,
    Targeting,
)
from gankai.match.scenario import MID, Lasting, Scenario

FIELD = Scenario(towers=False)


def skill(kind, amount=0.0, duration=0.0, hits=Hits.ENEMIES, **more):
    effect = Effect(kind=kind, amount=(amount,), duration=(duration,), **more)
    return SkillSheet(targeting=Targeting.UNIT, range=900.0, hits=hits, effects=(effect,))


@pytest.fixture
def pair(play):
    """Two heroes in reach of each other, who both have the skills."""

    def start(ours=None, theirs=None, custom=None, **skills):
        scenario = FIELD.ours("custom", at=MID, **(ours or {}))
        scenario = scenario.theirs("custom", at=MID.shifted(180), **(theirs or {}))
        scene = play(scenario, skills=skills, custom=custom)
        return scene, scene.ours(), scene.theirs()

    return start


def test_an_effect_scales_with_each_of_its_ratios(pair):
    ratios = {"attack_ratio": 0.5, "power_ratio": 0.25, "health_ratio": 0.01}
    bolt = skill(
        EffectKind.DAMAGE, 7.0, target_health_ratio=0.02, missing_health_ratio=0.1, **ratios
    )
    scene, me, foe = pair(bolt=bolt, theirs={"hp": 600}, custom={"stats": {"ability_power": 80.0}})
    scene.do(me, "cast", "bolt", foe)
    own = 0.5 * me.attack_damage + 0.25 * 80 + 0.01 * me.max_hp
    assert scene.lost(foe) == pytest.approx(7 + own + 0.02 * foe.max_hp + 0.1 * (foe.max_hp - 600))


@pytest.mark.parametrize(
    ("kind", "walks", "attacks", "casts"),
    [
        (EffectKind.STUN, False, False, False),
        (EffectKind.ROOT, False, True, True),
        (EffectKind.SILENCE, True, True, False),
    ],
)
def test_what_each_control_forbids(pair, kind, walks, attacks, casts):
    scene, me, foe = pair(hex=skill(kind, duration=2.0))
    scene.do(me, "cast", "hex", foe)
    assert [status.kind for status in scene.theirs().statuses] == [StatusKind(kind.value)]
    assert scene.do(foe, "cast", "hex", me) is (None if casts else Refusal.DISABLED)
    scene.tell(foe, "attack", at=me)
    assert scene.run(0.5, until=scene.hits) == attacks
    scene.do(foe, "move", at=MID.shifted(900))
    assert (scene.distance(scene.theirs(), foe) > 0) == walks


def test_a_stun_costs_exactly_its_duration(pair):
    scene, me, foe = pair(stun=skill(EffectKind.STUN, duration=0.7))
    scene.tell(foe, "move", at=MID.shifted(2000))
    scene.tell(me, "cast", "stun", foe)
    scene.run(2)
    assert scene.distance(scene.theirs(), foe) == pytest.approx((2 - 0.7) * foe.move_speed)
    assert scene.theirs().statuses == ()


def test_two_heroes_can_stun_each_other(pair):
    scene, me, foe = pair(stun=skill(EffectKind.STUN, duration=1.0))
    scene.tell(me, "cast", "stun", foe)
    scene.do(foe, "cast", "stun", me)
    assert [len(hero.statuses) for hero in scene.units("hero")] == [1, 1]


def test_a_stunned_minion_stands_still(play):
    start = FIELD.ours("custom", near=MID).their_minions("melee", at=MID)
    scene = play(start, skills={"stun": skill(EffectKind.STUN, duration=1.0)})
    scene.do(scene.ours(), "cast", "stun", scene.theirs("melee"))
    minion = scene.theirs("melee")
    scene.run(1)
    assert scene.distance(scene.now(minion), minion) == 0
    scene.step()
    assert scene.distance(scene.now(minion), minion) > 0


def test_only_the_strongest_slow_counts_and_it_is_capped(pair, rules):
    slows = {"mild": (0.2, 3.0), "firm": (0.4, 2.0), "total": (1.0, 1.0)}
    scene, me, foe = pair(**{name: skill(EffectKind.SLOW, *it) for name, it in slows.items()})
    for name in slows:
        scene.tell(me, "cast", name, foe)
    scene.step()
    for slow in (rules.combat.most_slow, 0.4, 0.2, 0):
        assert scene.theirs().move_speed == pytest.approx(foe.move_speed * (1 - slow))
        scene.run(1)


@pytest.mark.parametrize("duration", [2.0, 1.25, 0.04])
def test_damage_over_time_adds_up_to_its_amount(pair, duration):
    scene, me, foe = pair(burn=skill(EffectKind.DAMAGE, 100.0, duration))
    scene.do(me, "cast", "burn", foe)
    scene.run(1)
    assert scene.lost(foe) == pytest.approx(100 * min(1, 1 / duration))
    scene.run(2)
    assert scene.lost(foe) == pytest.approx(100)


def test_damage_over_time_is_renewed_by_one_caster_and_added_to_by_another(play):
    start = FIELD.ours("custom", "custom", near=MID).theirs("plain", at=MID)
    scene = play(start, skills={"burn": skill(EffectKind.DAMAGE, 100.0, 2.0)})
    first, second, foe = scene.units("hero")
    scene.tell(first, "cast", "burn", foe)
    scene.tell(second, "cast", "burn", foe)
    scene.run(1)
    scene.tell(first, "cast", "burn", foe)
    scene.run(4)
    assert (sum(scene.hits(first)), sum(scene.hits(second))) == pytest.approx((150, 100))


@pytest.mark.parametrize("duration", [0.0, 2.0])
@pytest.mark.parametrize(("hp", "healed"), [(500, 200), (950, 50)])
def test_a_heal_stops_at_full_health(pair, hp, healed, duration):
    mend = skill(EffectKind.HEAL, 200.0, duration, Hits.ALLIES)
    scene, me, foe = pair(mend=mend, ours={"hp": hp})
    assert scene.do(me, "cast", "mend", foe) is Refusal.BAD_TARGET
    scene.tell(me, "cast", "mend", me)
    scene.run(3)
    assert -scene.lost(me) == pytest.approx(healed)


@pytest.mark.parametrize("save", [(EffectKind.HEAL, 100.0, 0.0), (EffectKind.SHIELD, 100.0, 1.0)])
def test_a_heal_or_a_shield_saves_a_life_in_the_tick_of_the_blow(pair, save):
    skills = {"save": skill(*save, Hits.ALLIES), "bolt": skill(EffectKind.DAMAGE, 100.0)}
    scene, me, foe = pair(theirs={"hp": 10}, **skills)
    scene.tell(me, "cast", "bolt", foe)
    scene.do(foe, "cast", "save", foe)
    assert scene.theirs().hp == 10


def test_the_shield_that_ends_soonest_is_spent_first_and_the_rest_runs_out(pair):
    shields = [Lasting(kind=EffectKind.SHIELD, amount=60, seconds=ends) for ends in (2, 1)]
    scene, me, foe = pair(bolt=skill(EffectKind.DAMAGE, 40.0), theirs={"effects": shields})
    scene.do(me, "cast", "bolt", foe)
    for left in (80, 60, 0):
        assert (scene.theirs().shield, scene.lost(foe)) == (left, 0)
        scene.run(1)


def test_a_buff_stacks_up_to_its_limit_and_ends_all_at_once(pair):
    rage = skill(EffectKind.BUFF, 10.0, 1.0, on=Recipient.SELF, stat=Stat.ATTACK_DAMAGE, stacks=2)
    scene, me, foe = pair(rage=rage)
    for stacks in (1, 2, 2):
        scene.do(me, "cast", "rage", foe)
        assert scene.ours().attack_damage == me.attack_damage + 10 * stacks
    scene.run(0.9)
    assert scene.ours().attack_damage == me.attack_damage + 20
    scene.step()
    assert scene.ours().attack_damage == me.attack_damage


def test_losing_a_buff_to_health_never_kills(pair):
    bulk = Lasting(kind=EffectKind.BUFF, stat=Stat.HEALTH, amount=500, seconds=0.5)
    scene, me, _ = pair(ours={"effects": [bulk], "hp": 5})
    scene.run(1)
    assert (scene.ours().hp, scene.ours().max_hp) == (5, me.max_hp - 500)


def test_a_staged_effect_is_not_mistaken_for_another_part_of_its_skill(pair):
    slowed = Lasting(kind=EffectKind.SLOW, amount=0.5, seconds=1, name="hex")
    scene, me, foe = pair(hex=skill(EffectKind.STUN, duration=1.0), ours={"effects": [slowed]})
    scene.do(foe, "cast", "hex", me)
    assert StatusKind.STUN in [status.kind for status in scene.ours().statuses]


@pytest.mark.parametrize(("amount", "gap"), [(200.0, 380), (-50.0, 130), (-900.0, 100)])
def test_a_push_moves_its_victim_and_a_pull_ends_at_a_touch(pair, amount, gap):
    scene, me, foe = pair(shove=skill(EffectKind.PUSH, amount))
    scene.do(me, "cast", "shove", foe)
    assert scene.distance(me, scene.theirs()) == pytest.approx(gap)


def test_a_wall_stops_a_push(play):
    wall = Shape(points=((0.0, -900.0), (0.0, 900.0)), radius=100.0)
    field = Map(
        lanes=(Lane(name="mid", points=((-900.0, 2000.0), (900.0, 2000.0))),), walls=(wall,)
    )
    start = Scenario(map=field).ours("custom", at=(-600, 0)).theirs("plain", at=(-400, 0))
    scene = play(start, skills={"shove": skill(EffectKind.PUSH, 800.0)})
    scene.do(scene.ours(), "cast", "shove", scene.theirs())
    assert -200 < scene.theirs().x <= -wall.radius - scene.theirs().radius


def test_mana_and_cooldowns_can_be_restored(pair):
    scene, me, _ = pair(
        sip=skill(EffectKind.MANA, 30.0, hits=Hits.ALLIES),
        hurry=skill(EffectKind.REFRESH, 4.0, hits=Hits.ALLIES),
        bolt=skill(EffectKind.DAMAGE),
        ours={"mana": 0, "cooldowns": {"bolt": 10}},
    )
    scene.tell(me, "cast", "sip", me)
    scene.do(me, "cast", "hurry", me)
    assert (scene.ours().hero.mana, scene.ability(me, "bolt").ready_at) == (30, 6)


def test_death_clears_every_effect(pair):
    effects = [
        Lasting(kind=EffectKind.SLOW, amount=0.5),
        Lasting(kind=EffectKind.DAMAGE, amount=1e5),
    ]
    scene, me, _ = pair(ours={"effects": effects})
    scene.step()
    assert (scene.ours().hp, scene.ours().statuses) == (0, ())
    assert scene.ours().move_speed == 2 * me.move_speed
