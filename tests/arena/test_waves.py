"""When minions come, and how they march and choose whom to fight."""

from collections import Counter

import pytest

from gankai.game import NOBODY, Effect, EffectKind, SkillSheet, Targeting, Team
from gankai.match.scenario import MID, Scenario, core, lane, tower

FIELD = Scenario(towers=False)
POKE = {
    "poke": SkillSheet(
        targeting=Targeting.UNIT,
        range=600.0,
        effects=(Effect(kind=EffectKind.DAMAGE, amount=(10.0,)),),
    )
}


def wave(play, number, start=None, **options):
    """The scene in the tick in which the wave with this number, counted from 1, appears."""
    waves = play(Scenario(), **options).rules.waves
    due = waves.first + waves.every * (number - 1)
    scene = play((start or Scenario()).but(waves=True, clock=due - 0.5), **options)
    assert scene.run(1, until=lambda: scene.units("minion"))
    assert scene.time == pytest.approx(due)
    return scene


def roster(scene, team=Team.BLUE):
    return Counter(unit.name for unit in scene.units("minion", team))


def test_every_lane_of_both_sides_gets_a_wave(play, rules):
    scene = wave(play, 1)
    lanes = len(scene.description.map.lanes)
    assert roster(scene) == roster(scene, Team.RED) == Counter(rules.waves.minions * lanes)
    assert {"melee", "ranged"} <= set(roster(scene))


def test_siege_minions_join_every_few_waves(play, rules):
    every = rules.waves.siege_every
    sieges = [roster(wave(play, number))["siege"] for number in range(1, 2 * every + 1)]
    assert sieges == ([0] * (every - 1) + [3 * len(rules.waves.siege)]) * 2


def test_late_waves_are_larger(play, rules):
    waves = {"late_from": rules.waves.first + rules.waves.every, "late": ("ranged",), "siege": ()}
    early, late = (roster(wave(play, number, rules={"waves": waves})) for number in (1, 2))
    assert late - early == {"ranged": 3}


@pytest.mark.parametrize("name", ["melee", "ranged", "siege"])
def test_minions_grow_with_the_minutes(play, rules, units, name):
    scene = wave(play, rules.waves.siege_every * 10)
    minion, sheet, minutes = scene.ours(name), units[name], scene.time / 60
    assert minion.hp == pytest.approx(sheet.stats.health + sheet.growth.health * minutes)
    assert minion.attack_damage == pytest.approx(
        sheet.stats.attack_damage + sheet.growth.attack_damage * minutes
    )
    assert minion.hp > sheet.stats.health


def test_a_lane_without_enemy_towers_sends_stronger_waves(play, rules):
    breached = Scenario().without(*(tower("mid", tier, theirs=True) for tier in (1, 2, 3)))
    scene = wave(play, 1, breached)
    assert roster(scene) - roster(scene, Team.RED) == Counter(rules.waves.breach)
    usual = scene.theirs("melee").max_hp
    strengths = [unit.max_hp / usual for unit in scene.units("melee", Team.BLUE)]
    assert (min(strengths), max(strengths)) == pytest.approx((1, rules.waves.breach_strength))


def test_a_full_lane_gets_no_wave(play, rules):
    start = Scenario(waves=True, clock=rules.waves.first - 0.5).our_minions("siege", at=MID)
    scene = play(start, rules={"waves": {"most_per_lane": 1}})
    scene.run(1)
    assert roster(scene) == Counter((*rules.waves.minions * 2, "siege"))


@pytest.mark.parametrize("name", ["top", "mid", "bottom"])
def test_a_minion_marches_down_its_lane_to_the_core(play, name):
    scene = play(FIELD.our_minions("melee", at=lane(name, 0.1)))
    assert scene.run(60, until=lambda: scene.distance(scene.ours("melee"), lane(name, 0.7)) < 100)
    assert scene.run(60, until=lambda: scene.ours("melee").target == scene.theirs("core").id)
    assert scene.distance(scene.ours("melee"), core(theirs=True)) < 1000


def test_minions_take_a_minion_then_a_tower_then_a_hero(play):
    spot = tower("mid", theirs=True).shifted(-400)
    start = Scenario().our_minions("melee", at=spot).theirs("plain", at=spot.shifted(60))
    far = start.their_minions("melee", at=spot.shifted(500, 100))
    scene = play(far, rules={"minions": {"aggro_range": 550.0}})
    assert scene.ours("melee").target == scene.theirs("melee").id
    scene = play(start)
    assert scene.ours("melee").target == scene.front_tower("mid", theirs=True).id
    scene = play(start.but(towers=False))
    assert scene.ours("melee").target == scene.theirs().id


@pytest.mark.parametrize(("beyond", "noticed"), [(-5, True), (5, False)])
def test_a_minion_notices_only_what_is_in_its_aggro_range(play, rules, beyond, noticed):
    gap = rules.minions.aggro_range + 50 + beyond
    scene = play(FIELD.our_minions("melee", at=MID).theirs("plain", at=MID.shifted(gap)))
    assert scene.ours("melee").target == (scene.theirs().id if noticed else NOBODY)


def skirmish(play):
    start = FIELD.ours("custom", at=MID).theirs("plain", at=MID.shifted(100))
    start = start.our_minions("siege", at=MID.shifted(0, 200))
    return play(start.their_minions("ranged", at=MID.shifted(300)), skills=POKE)


def test_minions_turn_on_a_hero_who_attacks_a_hero_and_then_calm_down(play, rules):
    scene = skirmish(play)
    me = scene.ours()
    assert scene.theirs("ranged").target == scene.ours("siege").id
    scene.tell(me, "attack", at=scene.theirs())
    scene.run(1, until=lambda: scene.hits(me))
    assert scene.theirs("ranged").target == me.id
    scene.tell(me, "stop")
    scene.run(rules.minions.anger_time - 0.2)
    assert scene.theirs("ranged").target == me.id
    assert scene.run(1, until=lambda: scene.theirs("ranged").target == scene.ours("siege").id)


def test_minions_ignore_a_skill_and_an_attack_on_a_minion(play):
    scene = skirmish(play)
    me = scene.ours()
    scene.tell(me, "cast", "poke", scene.theirs())
    scene.tell(me, "attack", at=scene.theirs("ranged"))
    assert not scene.run(2, until=lambda: scene.theirs("ranged").target == me.id)
    assert len(scene.hits(me)) > 1


def test_a_minion_does_not_turn_on_an_offender_who_died_in_the_act(play, rules, units):
    start = FIELD.ours("plain", at=MID, hp=1).theirs("plain", at=MID.shifted(-100))
    # It marches into range in the very tick of the damage.
    gap = rules.minions.aggro_range + 50 + units["melee"].stats.move_speed * 0.25
    scene = play(start.their_minions("melee", at=MID.shifted(gap)))
    me, foe = scene.ours(), scene.theirs()
    scene.tell(me, "attack", at=foe)
    scene.tell(foe, "attack", at=me)
    assert scene.run(1, until=lambda: scene.logged("death"))
    assert scene.theirs("melee").target == NOBODY


def test_a_minion_that_is_led_too_far_goes_back_to_its_march(play, rules, units):
    start = FIELD.ours("custom", at=MID.shifted(300)).their_minions("melee", at=MID)
    scene = play(start, custom={"stats": {"move_speed": units["melee"].stats.move_speed}})
    scene.do(scene.ours(), "move", at=lane("mid", 0.8))
    assert scene.theirs("melee").target == scene.ours().id
    assert scene.run(10, until=lambda: scene.theirs("melee").target == NOBODY)
    assert scene.distance(scene.theirs("melee"), MID) == pytest.approx(rules.minions.leash, abs=150)


def test_minions_spread_round_a_target(play):
    start = FIELD.theirs("plain", at=MID)
    for _ in range(3):
        start = start.our_minions("melee", at=MID.shifted(-400))
    scene = play(start)
    scene.run(4)
    a, b, c = scene.units("melee")
    assert min(scene.distance(*pair) for pair in [(a, b), (b, c), (a, c)]) > a.radius
    assert all(scene.hits(minion) for minion in (a, b, c))
