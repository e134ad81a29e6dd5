"""Gold, experience, levels and ranks."""

import pytest

from gankai.arena import Arena
from gankai.game import (
    DamageType,
    Effect,
    EffectKind,
    Hits,
    Refusal,
    SkillSheet,
    Targeting,
    Team,
)
from gankai.match.scenario import MID, Scenario, tower

FIELD = Scenario(towers=False)
STILL = {"experience": {"per_second": 0.0, "levels": (10_000.0,) * 9}}


def _skill(effect, hits=Hits.ENEMIES):
    return SkillSheet(targeting=Targeting.UNIT, range=20_000.0, hits=hits, effects=(effect,))


SKILLS = {
    "slay": _skill(Effect(kind=EffectKind.DAMAGE, amount=(1e5,), damage_type=DamageType.TRUE)),
    "poke": _skill(Effect(kind=EffectKind.DAMAGE, amount=(1.0,))),
    "stun": _skill(Effect(kind=EffectKind.STUN, duration=(0.1,))),
    "ward": _skill(Effect(kind=EffectKind.SHIELD, amount=(5.0,), duration=(1.0,)), Hits.ALLIES),
}


def experience(scene, hero):
    return scene.now(hero).hero.experience * STILL["experience"]["levels"][0]


def test_heroes_start_with_gold_and_earn_more_with_time(play, rules):
    own = [unit for unit in Arena().observe(Team.BLUE).units if unit.hero]
    assert {unit.hero.gold for unit in own} == {rules.gold.start}
    scene = play(FIELD.ours("plain", gold=5))
    scene.run(10)
    assert scene.ours().hero.gold == pytest.approx(5 + 10 * rules.gold.per_second)
    assert scene.ours().hero.experience == pytest.approx(
        10 * rules.experience.per_second / rules.experience.levels[0]
    )


@pytest.mark.parametrize("name", ["melee", "ranged", "siege"])
def test_only_the_last_hit_earns_a_minions_gold(play, units, name):
    start = FIELD.ours("custom", "custom", at=MID).their_minions(name, at=MID.shifted(300))
    scene = play(start, skills=SKILLS)
    first, last = scene.units("hero")
    scene.do(first, "cast", "poke", scene.theirs(name))
    scene.do(last, "cast", "slay", scene.theirs(name))
    assert (scene.paid(first), scene.paid(last)) == (0, units[name].gold)
    assert (scene.score(first).last_hits, scene.score(last).last_hits) == (0, 1)


def test_a_minion_killed_by_a_minion_pays_experience_but_no_gold(play, units):
    start = FIELD.ours("plain", near=MID).our_minions("melee", at=MID)
    scene = play(start.their_minions("melee", at=MID.shifted(100), hp=1), rules=STILL)
    assert scene.run(2, until=lambda: scene.logged("death"))
    assert scene.paid(scene.ours()) == 0
    assert experience(scene, scene.ours()) == pytest.approx(units["melee"].experience)


def test_heroes_nearby_share_experience(play, rules, units):
    far = MID.shifted(-rules.experience.radius - 100)
    start = FIELD.ours("custom", "plain", near=MID).ours("plain", at=far)
    scene = play(start.their_minions("melee", at=MID), skills=SKILLS, rules=STILL)
    scene.do(scene.ours(), "cast", "slay", scene.theirs("melee"))
    share = units["melee"].experience * (1 + rules.experience.group_bonus) / 2
    assert [experience(scene, it) for it in scene.units("hero")] == pytest.approx([share, share, 0])


def test_a_kill_pays_gold_and_experience_by_the_victims_level(play, rules):
    start = FIELD.ours("custom", near=MID).theirs("plain", at=MID, level=4)
    scene = play(start, skills=SKILLS, rules=STILL)
    me, foe = scene.ours(), scene.theirs()
    scene.do(me, "cast", "slay", foe)
    assert scene.paid(me) == rules.gold.kill
    assert experience(scene, me) == pytest.approx(
        rules.experience.kill + 4 * rules.experience.kill_per_level
    )
    assert (scene.score(me).kills, scene.score(foe).deaths) == (1, 1)


def test_a_spree_raises_a_bounty_and_feeding_lowers_it(play, rules):
    start = FIELD.but(fog=False).ours("custom", at=MID).theirs("custom", near=MID)
    scene = play(start, skills=SKILLS, rules={"respawn": {"most": 0.1}})
    me, foe, gold = scene.ours(), scene.theirs(), rules.gold
    for _ in range(3):
        assert scene.do(me, "cast", "slay", foe) is None
        scene.step()
    assert [event.amount for event in scene.logged("gold")] == pytest.approx(
        [max(gold.least_kill, gold.kill * (1 - gold.feeding_discount * n)) for n in range(3)]
    )
    for bounty in (min(gold.most_bounty, 2 * gold.streak_bounty), 0):
        scene.do(foe, "cast", "slay", me)
        assert scene.logged("gold")[-1].amount == pytest.approx(gold.kill + bounty)
        scene.step()


def test_bounties_have_limits(play, rules):
    start = FIELD.but(fog=False).ours("custom", at=MID).theirs("custom", near=MID)
    gold = {"feeding_discount": 1.0, "streak_bounty": 1e6}
    scene = play(start, skills=SKILLS, rules={"respawn": {"most": 0.1}, "gold": gold})
    for killer, victim in [(scene.ours(), scene.theirs())] * 2 + [(scene.theirs(), scene.ours())]:
        scene.do(killer, "cast", "slay", victim)
        scene.step()
    gold = rules.gold
    paid = [event.amount for event in scene.logged("gold")]
    assert paid == [gold.kill, gold.least_kill, gold.kill + gold.most_bounty]


@pytest.mark.parametrize("in_time", [True, False])
def test_damage_control_and_help_earn_assists_for_a_while(play, rules, in_time):
    start = FIELD.ours(*["custom"] * 5, near=MID).theirs("plain", at=MID)
    scene = play(start, skills=SKILLS)
    killer, poker, stunner, warder, idler, foe = scene.units("hero")
    scene.tell(poker, "cast", "poke", foe)
    scene.tell(stunner, "cast", "stun", foe)
    scene.tell(warder, "cast", "ward", killer)
    scene.run(rules.combat.credit_time + (-0.2 if in_time else 0.2))
    scene.do(killer, "cast", "slay", foe)
    share = rules.gold.kill * rules.gold.assist_share / 3 if in_time else 0
    for hero in (poker, stunner, warder):
        assert (scene.score(hero).assists, scene.paid(hero)) == (in_time, pytest.approx(share))
    assert (scene.score(idler).assists, scene.paid(killer)) == (0, rules.gold.kill)


@pytest.mark.parametrize("poked", [True, False])
def test_a_towers_kill_goes_to_the_hero_who_last_hurt_the_victim(play, rules, poked):
    start = Scenario().ours("custom", near=tower("mid"))
    scene = play(start.theirs("plain", near=tower("mid"), hp=5), skills=SKILLS)
    if poked:
        scene.tell(scene.ours(), "cast", "poke", scene.theirs())
    assert scene.run(2, until=lambda: scene.logged("death"))
    assert scene.paid(scene.ours()) == (rules.gold.kill if poked else 0)


def test_a_level_brings_growth_and_a_skill_point(play):
    start = FIELD.ours("custom", at=MID, experience=0.9999, health=0.5)
    scene = play(start, custom={"growth": {"health": 80.0, "attack_damage": 4.0}})
    before = scene.ours()
    assert scene.run(2, until=lambda: scene.logged("level_up"))
    after = scene.ours()
    assert (after.hero.level, after.hero.skill_points) == (2, before.hero.skill_points + 1)
    assert (after.max_hp, after.hp) == (before.max_hp + 80, before.hp + 80)
    assert after.attack_damage == before.attack_damage + 4


def test_levels_stop_at_the_cap(play, rules):
    scene = play(FIELD.ours("plain"), rules={"experience": {"per_second": 1e6}})
    scene.run(2)
    assert scene.ours().hero.level == len(rules.experience.levels) + 1


def test_a_rank_takes_a_point_and_a_level(play):
    effect = Effect(kind=EffectKind.DAMAGE, amount=(10.0, 30.0))
    bolt = SkillSheet(targeting=Targeting.UNIT, range=900.0, levels=(1, 2, 9), effects=(effect,))
    start = FIELD.ours("custom", near=MID, level=3, ranks={}).theirs("plain", at=MID)
    scene = play(start, skills={"bolt": bolt, "other": bolt})
    me, foe = scene.ours(), scene.theirs()
    assert scene.do(me, "cast", "bolt", foe) is Refusal.NOT_LEARNED
    for _ in range(2):
        assert scene.do(me, "learn", "bolt") is None
        scene.do(me, "cast", "bolt", foe)
    assert scene.hits() == [10, 30]
    assert scene.do(me, "learn", "bolt") is Refusal.LEVEL_TOO_LOW
    assert scene.do(me, "learn", "other") is None
    assert scene.do(me, "learn", "other") is Refusal.NO_SKILL_POINT
