"""The builder of situations, its files, and the scene that plays one."""

import math

import pytest

from gankai.arena import Arena
from gankai.content import load_content
from gankai.errors import InputError
from gankai.game import Command, CommandKind, EffectKind, Kind, Role, StatusKind, Team
from gankai.match import Match, TeamSpec
from gankai.match.scenario import (
    MID,
    NEAR,
    Lasting,
    Scenario,
    camp,
    core,
    fountain,
    lane,
    tower,
)

CONTENT = load_content()
IDLE = "sparring:idle"
ITEM = min(CONTENT.items)


def test_only_what_is_named_is_on_the_field_and_nothing_else_comes():
    base = Scenario()
    scene = base.ours("mage", at=MID).start(IDLE)
    scene.run(60)
    assert {unit.kind for unit in scene.units()} == {Kind.HERO, Kind.TOWER, Kind.CORE}
    assert base == Scenario()
    scene = base.but(waves=True, camps=True, towers=False).start(IDLE)
    scene.run(60)
    assert {unit.kind for unit in scene.units()} == {Kind.MINION, Kind.MONSTER, Kind.CORE}


def test_a_role_stands_for_each_of_its_heroes_in_turn_and_case_does_not_matter():
    scene = Scenario().ours("Mage", "KORRUM").theirs("mage").start(IDLE)
    mages = sorted(id for id, sheet in CONTENT.heroes.items() if sheet.role is Role.MAGE)
    assert [unit.name for unit in scene.units("hero")] == [mages[0], "korrum", mages[1]]
    assert scene.theirs("mage").name == mages[1]


def test_near_is_towards_each_sides_own_base():
    scene = Scenario().ours("mage", near=MID).theirs("tank", near=MID).start(IDLE)
    assert scene.distance(scene.ours(), MID.shifted(-NEAR)) == pytest.approx(0, abs=1e-6)
    assert scene.distance(scene.theirs(), MID.shifted(NEAR)) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("map", ["5v5", "10v10"])
@pytest.mark.parametrize(
    "place",
    [
        lane("top", 0.3).shifted(100, 50),
        tower("bottom", 2, theirs=True).shifted(-300),
        core().shifted(400, -80),
        fountain(theirs=True),
        camp("tidecaller"),
    ],
)
def test_a_landmark_is_the_mirror_image_for_red(map, place):
    x, y = Scenario(map=map).start(IDLE).at(place)
    assert Scenario(map=map, side=Team.RED).start(IDLE).at(place) == pytest.approx((-y, -x))


def test_a_heros_details_are_set():
    sheet = CONTENT.heroes["korrum"]
    skill = next(id for id in sheet.skills if len(CONTENT.skills[id].levels) > 2)
    scenario = Scenario(clock=300).ours(
        "korrum",
        level=7,
        health=0.5,
        mana=0.25,
        gold=123,
        items=[ITEM],
        ranks={skill: 2},
        cooldowns={skill: 4},
        effects=[Lasting(kind=EffectKind.STUN, seconds=2)],
    )
    me = scenario.start(IDLE).ours()
    hero = me.hero
    assert (me.hp / me.max_hp, hero.mana / hero.max_mana) == (0.5, 0.25)
    assert (hero.level, hero.skill_points, hero.gold, hero.items) == (7, 5, 123, (ITEM,))
    assert [(it.id, it.rank, it.ready_at) for it in hero.abilities if it.rank > 1] == [
        (skill, 2, 304)
    ]
    assert [(it.kind, it.until) for it in me.statuses] == [(StatusKind.STUN, 302)]


def test_points_are_spent_when_no_ranks_are_given():
    hero = Scenario().ours("korrum", level=8).start(IDLE).ours().hero
    (ultimate,) = [it for it in hero.abilities if CONTENT.skills[it.id].ultimate]
    assert ultimate.rank == sum(level <= 8 for level in CONTENT.skills[ultimate.id].levels)
    assert (sum(it.rank for it in hero.abilities), hero.skill_points) == (8, 0)


def test_a_dead_hero_comes_back_on_time():
    scene = Scenario().ours("mage", dead=3).start(IDLE)
    assert scene.run(5, until=lambda: scene.ours().hp > 0)
    assert scene.elapsed == 3


def test_the_front_tower_is_the_outermost_that_stands():
    scene = Scenario().without(tower("mid")).structure(tower("mid", 2), hp=77).start(IDLE)
    assert scene.front_tower("mid").hp == 77
    assert scene.distance(scene.front_tower("mid", theirs=True), tower("mid", theirs=True)) == 0
    assert Scenario(towers=False).start(IDLE).front_tower("mid") is None


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda it: it.ours("mgae"), r"heroes\[0\].*mgae.*mage"),
        (lambda it: it.ours("mage", health=2), "health"),
        (lambda it: it.ours("mage", helth=1), "helth.*health"),
        (lambda it: it.ours("mage", at=(math.nan, 0)), "at"),
        (lambda it: it.ours("mage", at=MID, near=MID), "both at and near"),
        (lambda it: it.ours("mage", level=99), "no level 99"),
        (lambda it: it.ours("mage", items=["nothing"]), "no item 'nothing'"),
        (lambda it: it.ours("mage", items=[ITEM] * 50), "50 items"),
        (lambda it: it.ours("mage", cooldowns={"nothing": 1}), "no ability 'nothing'"),
        (lambda it: it.ours("mage", effects=[Lasting(kind=EffectKind.BUFF)]), "Give it a stat"),
        (lambda it: it.ours("mage", at=lane("middle")), "no lane 'middle'"),
        (lambda it: it.ours(*["mage"] * 101), "101 heroes"),
        (lambda it: it.our_minions("core", at=MID), r"minions\[0\].*no minion 'core'"),
        (lambda it: it.our_minions("melee"), "at"),
        (lambda it: it.without(tower("mid", 4)), "no tower of tier 4"),
        (lambda it: it.monster("wyrm", camp("tidecaller")), "wyrm"),
        (lambda it: it.but(map="6v6"), "unknown map"),
        (lambda it: it.but(clock=-1), "clock"),
        (lambda it: it.but(side=Team.NEUTRAL), "neutral"),
    ],
)
def test_a_mistake_is_named(build, words):
    with pytest.raises(InputError, match=f"(?s){words}"):
        build(Scenario()).start(IDLE)


def test_a_file_reads_as_the_builder_writes(tmp_path):
    path = tmp_path / "dive.toml"
    path.write_text(
        """version = 1
side = "red"
clock = 90
[[heroes]]
name = "mage"
at = { kind = "tower", name = "mid", theirs = true, ahead = -500 }
level = 3
[[heroes]]
name = "tank"
theirs = true
at = [100, 200]
"""
    )
    built = Scenario(side=Team.RED, clock=90)
    built = built.ours("mage", at=tower("mid", theirs=True).shifted(-500), level=3)
    assert Scenario.load(path) == built.theirs("tank", at=(100, 200))
    path.write_text(path.read_text().replace("level = 3", "level = 0"))
    with pytest.raises(InputError, match=r"dive.toml.*line 7"):
        Scenario.load(path)


def test_bots_play_our_side_and_commands_by_hand_come_first():
    scene = Scenario(side=Team.RED).ours("mage").theirs("tank").start()
    me, foe = scene.ours(), scene.theirs()
    assert list(scene.orders()) == [me.id]
    scene.run(3)
    assert scene.distance(scene.ours(), me) > 0
    assert scene.distance(scene.theirs(), foe) == 0
    here = scene.ours()
    scene.command(Command(CommandKind.STOP, me.id), Command(CommandKind.STEER, foe.id, x=1, y=1))
    scene.step()
    assert scene.distance(scene.ours(), here) == 0
    assert scene.distance(scene.theirs(), foe) > 0


def test_a_match_can_start_from_a_scenario():
    ending = Scenario(towers=False).structure(core(theirs=True), hp=1)
    arena = ending.our_minions("siege", near=core(theirs=True)).arena()
    result = Match(arena, TeamSpec(IDLE), TeamSpec(IDLE), minutes=1).run()
    assert result.winner is Team.BLUE


@pytest.fixture(scope="module")
def midgame():
    scenario = Scenario(clock=600, waves=True, camps=True).without(tower("top"))
    # With simple kits, since a capture loses zones and summons. `test_kits.py` has the others.
    heroes = ["brindle", "calloway", "hodrek", "ilvane", "korrum", "nyssel"]
    heroes += ["oszric", "quillon", "solenne", "teska", "tobbin", "wrenna"]
    scenario = scenario.ours(*heroes[:6], near=MID, level=9, items=[ITEM])
    scene = scenario.theirs(*heroes[6:], near=MID, level=9).start("classic", "classic")
    frames = []
    for _ in range(15):
        scene.run(1.5)
        frames.append(scene.arena.spectate())
    return scene.description, frames


def numbers(unit):
    found = [unit.hp, unit.shield, unit.move_speed]
    found += [] if unit.kind is Kind.MONSTER else [unit.max_hp]
    found += [status.until for status in unit.statuses]
    if unit.hero:
        found += [unit.physical_resist, unit.attack_damage, unit.hero.mana, unit.hero.gold]
        found += [unit.hero.level, *(it.rank for it in unit.hero.abilities)]
    return found


def test_any_frame_becomes_a_scenario(midgame):
    description, frames = midgame
    for truth in frames:
        again = Scenario.from_observation(description, truth).arena().spectate()
        assert again.time == truth.time
        copies, originals = (
            sorted(it.units, key=lambda unit: (unit.team.value, unit.name)) for it in (again, truth)
        )
        for copy, original in zip(copies, originals, strict=True):
            assert copy.name == original.name
            assert numbers(copy) == pytest.approx(numbers(original)), copy.name


def test_a_teams_frame_puts_those_whom_it_cannot_see_in_their_fountain():
    arena = Arena()
    arena.apply(Team.BLUE, [Command(CommandKind.MOVE, 0, x=0, y=0)])
    for _ in range(40):
        arena.advance()
    scene = Scenario.from_observation(arena.describe(), arena.observe(Team.RED)).start(IDLE)
    assert scene.side is Team.RED
    assert scene.distance(scene.theirs(), fountain(theirs=True)) < 500
