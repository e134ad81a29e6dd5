"""Jungle camps, their buffs and the epic monsters."""

import pytest

from gankai.content import load_content
from gankai.game import NOBODY, DamageType, Effect, EffectKind, SkillSheet, Targeting, Team
from gankai.match.scenario import MID, Scenario, camp

FIELD = Scenario(towers=False, fog=False)
CAMPS = load_content().map("5v5").camps
PACK = next(it for it in CAMPS if len(it.monsters) > 1 and it.side is Team.BLUE)
BUFFS = [it for it in CAMPS if it.buff and it.side is not Team.RED]
SKILLS = {
    name: SkillSheet(
        targeting=Targeting.UNIT,
        range=2000.0,
        effects=(Effect(kind=EffectKind.DAMAGE, amount=(amount,), damage_type=DamageType.TRUE),),
    )
    for name, amount in [("poke", 100.0), ("slay", 1e6)]
}


def at_camp(play, camp, start=FIELD):
    start = start.ours("custom", at=camp.at).ours("plain").monster(camp.monsters[0], camp.at)
    return play(start, skills=SKILLS, custom={"stats": {"health": 1e5}})


@pytest.mark.parametrize("map", ["5v5", "10v10"])
def test_each_side_has_two_buff_camps_and_there_are_two_epics(map):
    camps = load_content().map(map).camps
    for team in (Team.BLUE, Team.RED):
        assert len({it.buff for it in camps if it.side is team and it.buff and not it.epic}) == 2
        assert any(it.side is team and not it.buff for it in camps)
    assert [it.side for it in camps if it.epic] == [Team.NEUTRAL] * 2


@pytest.mark.parametrize("due", sorted({it.first_spawn for it in CAMPS}))
def test_camps_fill_on_time(play, due):
    scene = play(FIELD.but(camps=True, clock=due - 0.1))
    assert len(scene.units("monster")) == sum(len(c.monsters) for c in CAMPS if c.first_spawn < due)
    scene.step()
    assert len(scene.units("monster")) == sum(
        len(c.monsters) for c in CAMPS if c.first_spawn <= due
    )


def test_a_camp_leaves_a_hero_alone_until_it_is_hurt_and_then_fights_together(play):
    scene = at_camp(play, PACK)
    assert not scene.run(2, until=scene.hits)
    scene.do(scene.ours(), "cast", "poke", scene.units("monster")[-1])
    scene.run(2)
    assert all(scene.hits(monster, scene.ours()) for monster in scene.units("monster"))


def test_a_camp_that_is_led_too_far_goes_home_and_heals(play, rules):
    scene = at_camp(play, PACK)
    leader = scene.units("monster")[0]
    scene.do(scene.ours(), "cast", "poke", leader)
    scene.do(scene.ours(), "move", at=MID)
    assert scene.run(10, until=lambda: scene.now(leader).target == NOBODY)
    gone = scene.distance(scene.ours(), PACK.at) - scene.ours().radius
    assert gone == pytest.approx(rules.monsters.leash, abs=scene.ours().move_speed * rules.tick)
    assert scene.lost(leader) == 100
    scene.step()
    assert scene.lost(leader) == pytest.approx(
        max(0, 100 - leader.max_hp * rules.monsters.reset_heal * rules.tick)
    )
    scene.run(10)
    assert (scene.lost(leader), scene.distance(scene.now(leader), leader)) == (0, 0)


def test_a_camp_returns_stronger_after_its_last_monster_dies(play, units):
    scene = at_camp(play, PACK)
    for monster in scene.units("monster"):
        scene.run(1)
        scene.do(scene.ours(), "cast", "slay", monster)
    assert scene.paid(scene.ours()) == sum(units[name].gold for name in PACK.monsters)
    cleared = scene.time
    assert scene.run(PACK.respawn + 1, until=lambda: scene.units("monster"))
    assert scene.time == pytest.approx(cleared + PACK.respawn)
    sheet = units[PACK.monsters[0]]
    health = sheet.stats.health + sheet.growth.health * scene.time / 60
    assert scene.units("monster")[0].hp == pytest.approx(health)


@pytest.mark.parametrize("camp", BUFFS, ids=lambda camp: camp.buff)
def test_a_buff_goes_to_the_killer_and_an_epics_to_the_team(play, units, camp):
    scene = at_camp(play, camp, FIELD.theirs("plain"))
    scene.do(scene.ours(), "cast", "slay", scene.units("monster")[0])
    heroes = scene.units("hero")
    buffed = [any(status.name == camp.buff for status in hero.statuses) for hero in heroes]
    assert buffed == [True, camp.epic, False]
    assert [scene.paid(hero) for hero in heroes] == [
        units[camp.monsters[0]].gold * b for b in buffed
    ]
    lasts = max(effect.duration[0] for effect in scene.description.skills[camp.buff].effects)
    assert max(status.until for status in heroes[0].statuses) == pytest.approx(scene.time + lasts)


@pytest.mark.parametrize("side", [Team.BLUE, Team.RED])
@pytest.mark.parametrize(("their_gap", "ours_is_paid"), [(300, True), (200, False)])
def test_equal_blows_give_an_epic_to_the_nearer_or_to_nobody(play, side, their_gap, ours_is_paid):
    pit = camp("wyrm")
    start = FIELD.but(side=side).ours("custom", at=pit.shifted(-200)).monster("wyrm", pit)
    scene = play(start.theirs("custom", at=pit.shifted(their_gap)), skills=SKILLS)
    for hero in scene.units("hero"):
        scene.tell(hero, "cast", "slay", scene.units("wyrm")[0])
    scene.step()
    assert not scene.units("wyrm")
    assert (scene.paid(scene.ours()) > 0, scene.paid(scene.theirs())) == (ours_is_paid, 0)
