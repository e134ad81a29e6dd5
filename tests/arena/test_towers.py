"""Towers, cores and the end of a match."""

import pytest

from gankai.game import (
    NOBODY,
    Effect,
    EffectKind,
    Kind,
    Refusal,
    SkillSheet,
    StatusKind,
    Targeting,
    Team,
)
from gankai.match.scenario import Scenario, core, tower

OUTER = tower("mid", theirs=True)
UNDER = OUTER.shifted(-200)
SKILLS = {
    name: SkillSheet(
        targeting=Targeting.UNIT,
        range=3000.0,
        effects=(Effect(kind=EffectKind.DAMAGE, amount=(10.0,), duration=duration),),
    )
    for name, duration in [("poke", ()), ("poison", (3.0,))]
}
GIANT = {"stats": {"health": 1e6}}


def their_tower(scene):
    return scene.front_tower("mid", theirs=True)


def open_structures(scene):
    return {
        (unit.x, unit.y)
        for unit in scene.units("", Team.RED)
        if unit.kind is not Kind.HERO
        and not any(status.kind is StatusKind.INVULNERABLE for status in unit.statuses)
    }


@pytest.mark.parametrize("map", ["5v5", "10v10"])
@pytest.mark.parametrize("fallen", [0, 1, 2, 3])
def test_structures_open_in_order(play, map, fallen):
    line = [*(tower("mid", tier, theirs=True) for tier in (1, 2, 3)), core(theirs=True)]
    scene = play(Scenario(map=map).without(*line[:fallen]))
    expected = [tower("top", theirs=True), tower("bottom", theirs=True), line[fallen]]
    assert open_structures(scene) == {scene.at(place) for place in expected}


def test_a_covered_tower_cannot_be_attacked_until_the_one_before_it_falls(play):
    scene = play(Scenario().ours("plain", at=UNDER).structure(OUTER, hp=1))
    inner = scene.at(tower("mid", 2, theirs=True))
    (second,) = [unit for unit in scene.units("tower") if (unit.x, unit.y) == inner]
    assert scene.do(scene.ours(), "attack", at=second) is Refusal.BAD_TARGET
    scene.tell(scene.ours(), "attack", at=their_tower(scene))
    assert scene.run(1, until=lambda: scene.logged("death"))
    assert scene.do(scene.ours(), "attack", at=second) is None


def test_skills_cannot_hit_a_tower(play):
    scene = play(Scenario().ours("custom", at=UNDER), skills=SKILLS)
    assert scene.do(scene.ours(), "cast", "poke", their_tower(scene)) is Refusal.BAD_TARGET


def test_a_skill_that_hits_structures_damages_a_tower_and_does_nothing_else(play):
    effects = (Effect(kind="damage", amount=10.0), Effect(kind="stun", duration=3.0))
    skill = SkillSheet(targeting="unit", range=900.0, hits_structures=True, effects=effects)
    scene = play(Scenario().ours("custom", at=UNDER), skills={"shell": skill})
    assert scene.do(scene.ours(), "cast", "shell", their_tower(scene)) is None
    assert scene.hits(scene.ours(), their_tower(scene))
    assert not their_tower(scene).statuses


@pytest.mark.parametrize(("beyond", "shot"), [(-5, True), (5, False)])
def test_a_tower_shoots_what_is_in_range(play, units, beyond, shot):
    gap = units["outer_tower"].stats.attack_range + 50 + beyond
    scene = play(Scenario().ours("plain", at=OUTER.shifted(-gap)))
    assert scene.run(2, until=scene.hits) == shot


def test_a_tower_takes_a_minion_before_a_nearer_hero(play):
    scene = play(Scenario().ours("plain", at=UNDER).our_minions("siege", at=OUTER.shifted(-600)))
    assert their_tower(scene).target == scene.ours("siege").id


def test_a_tower_keeps_its_hero_when_minions_arrive_and_drops_it_out_of_range(play):
    start = Scenario().ours("custom", at=UNDER).our_minions("siege", at=OUTER.shifted(-1000))
    scene = play(start, custom=GIANT)
    scene.run(3)
    assert their_tower(scene).target == scene.ours().id
    scene.tell(scene.ours(), "move", at=OUTER.shifted(-1200))
    assert scene.run(3, until=lambda: their_tower(scene).target == scene.ours("siege").id)


def dive(play, at=UNDER):
    start = Scenario().ours("custom", at=at).theirs("plain", at=UNDER.shifted(0, 100))
    return play(start.our_minions("siege", at=OUTER.shifted(-500)), skills=SKILLS)


@pytest.mark.parametrize(("kind", "name"), [("attack", ""), ("cast", "poke")])
def test_a_tower_turns_on_a_hero_who_hurts_a_hero(play, kind, name):
    scene = dive(play)
    scene.tell(scene.ours(), kind, name, scene.theirs())
    assert scene.run(1, until=lambda: scene.hits(scene.ours()))
    assert their_tower(scene).target == scene.ours().id


@pytest.mark.parametrize(("at", "name"), [(UNDER, "poison"), (OUTER.shifted(-950), "poke")])
def test_a_tower_ignores_damage_over_time_and_offenders_out_of_range(play, at, name):
    scene = dive(play, at)
    scene.tell(scene.ours(), "cast", name, scene.theirs())
    assert not scene.run(1, until=lambda: their_tower(scene).target == scene.ours().id)
    assert scene.hits(scene.ours())


def test_shots_at_one_hero_grow_up_to_a_limit(play, rules):
    scene = play(Scenario().ours("custom", at=UNDER), custom=GIANT)
    first, towers = their_tower(scene).attack_damage, rules.towers
    scene.run(15)
    factors = [1 + min(towers.most_ramp, towers.ramp * shot) for shot in range(len(scene.hits()))]
    assert scene.hits() == pytest.approx([first * factor for factor in factors])
    assert factors[-2] == 1 + towers.most_ramp
    scene.tell(scene.ours(), "move", at=OUTER.shifted(-1200))
    assert scene.run(3, until=lambda: their_tower(scene).target == NOBODY)
    assert their_tower(scene).attack_damage == first


def test_shots_at_a_minion_do_not_grow(play):
    scene = play(Scenario().our_minions("siege", at=UNDER))
    guard = their_tower(scene)
    scene.run(5, until=lambda: len(scene.hits(guard)) == 2)
    assert scene.hits(guard) == pytest.approx([scene.hits(guard)[0]] * 2)


@pytest.mark.parametrize("escorted", [True, False])
def test_a_tower_resists_attack_with_no_minions_near(play, rules, units, escorted):
    gap = rules.towers.protection_radius + (-50 if escorted else 400)
    scene = play(Scenario().ours("plain", at=UNDER).our_minions("melee", at=OUTER.shifted(-gap)))
    me = scene.ours()
    scene.tell(me, "attack", at=their_tower(scene))
    scene.run(1, until=lambda: scene.hits(me))
    scale = rules.combat.armour_scale
    taken = me.attack_damage * scale / (scale + units["outer_tower"].stats.armour)
    assert scene.hits(me) == [
        pytest.approx(taken * (1 if escorted else 1 - rules.towers.protection))
    ]


def test_minions_hit_structures_harder(play, rules):
    scene = play(Scenario().our_minions("siege", at=UNDER))
    minion, guard = scene.ours("siege"), their_tower(scene)
    scene.run(2, until=lambda: scene.hits(minion))
    damage = minion.attack_damage * rules.minions.structure_damage * (1 - guard.physical_resist)
    assert scene.hits(minion) == [pytest.approx(damage)]


def test_towers_grow_on_the_minute(play, units):
    scene, sheet = play(Scenario(clock=179.5)), units["outer_tower"]
    for minutes in (2, 3):
        damage = sheet.stats.attack_damage + sheet.growth.attack_damage * minutes
        assert their_tower(scene).attack_damage == pytest.approx(damage)
        scene.run(0.5)


def test_a_tower_pays_the_whole_team(play, units):
    start = Scenario().ours("plain", at=UNDER).ours("custom").theirs("plain")
    scene = play(start.structure(OUTER, hp=1))
    scene.tell(scene.ours(), "attack", at=their_tower(scene))
    scene.run(1)
    gold = units["outer_tower"].gold
    assert [scene.paid(hero) for hero in scene.units("hero")] == [gold, gold, 0]


def race(play, side):
    start = Scenario(towers=False, side=side).structure(core(), hp=1)
    start = start.structure(core(theirs=True), hp=1).theirs("plain", at=core().shifted(250))
    scene = play(start.ours("plain", at=core(theirs=True).shifted(-250)))
    scene.tell(scene.ours(), "attack", at=scene.theirs("core"))
    return scene


@pytest.mark.parametrize("side", [Team.BLUE, Team.RED])
def test_the_match_ends_with_a_core(play, side):
    scene = race(play, side)
    assert scene.arena.winner() is None
    scene.run(1)
    assert scene.arena.winner() is side
    end = scene.arena.fingerprint()
    scene.arena.advance()
    assert scene.arena.fingerprint() == end


def test_two_cores_that_fall_together_are_a_draw(play):
    scene = race(play, Team.BLUE)
    scene.tell(scene.theirs(), "attack", at=scene.ours("core"))
    scene.run(1)
    assert scene.arena.winner() is Team.NEUTRAL
