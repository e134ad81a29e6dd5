"""How abilities are paid for, aimed and delivered."""

import pytest

from gankai.game import (
    Activity,
    Effect,
    EffectKind,
    Hits,
    Lane,
    Map,
    Refusal,
    Shape,
    SkillSheet,
    Targeting,
)
from gankai.match.scenario import MID, Lasting, Scenario

FIELD = Scenario(towers=False)
HURT = Effect(kind=EffectKind.DAMAGE, amount=(100.0,))


@pytest.fixture
def duel(play):
    """Our caster of the skill `it` in the middle, and enemies so far ahead and aside."""

    def start(targeting, *foes, ours=None, custom=None, **sheet):
        scenario = FIELD.ours("custom", at=MID, **(ours or {}))
        for foe in foes:
            scenario = scenario.theirs("plain", at=MID.shifted(*foe))
        sheet = {"range": 600.0, "effects": (HURT,), **sheet}
        return play(
            scenario, skills={"it": SkillSheet(targeting=targeting, **sheet)}, custom=custom
        )

    return start


def hurt(scene):
    return [unit.hp < unit.max_hp for unit in scene.units("plain")]


def test_a_cast_costs_mana_and_then_waits_for_its_cooldown(duel):
    scene = duel(Targeting.UNIT, (300,), cost=(80.0,), cooldown=(2.0,))
    me, foe = scene.ours(), scene.theirs()
    answers = [scene.do(me, "cast", "it", foe) for _ in range(41)]
    waiting = [Refusal.ON_COOLDOWN] * 19
    assert answers == [None, *waiting, None, *waiting, Refusal.NO_MANA]
    assert scene.ours().hero.mana == me.hero.mana - 2 * 80


@pytest.mark.parametrize("reduction", [0.1, 0.99])
def test_cooldown_reduction_is_capped(duel, rules, reduction):
    custom = {"stats": {"cooldown_reduction": reduction}}
    scene = duel(Targeting.SELF, cooldown=(10.0,), custom=custom)
    scene.do(scene.ours(), "cast", "it")
    wait = 10 * (1 - min(reduction, rules.combat.most_cooldown_reduction))
    assert scene.ability(scene.ours(), "it").ready_at == pytest.approx(wait)


def test_a_skill_without_a_cooldown_goes_off_once_a_tick(duel):
    scene = duel(Targeting.UNIT, (300,))
    scene.tell(scene.ours(), "cast", "it", scene.theirs())
    assert scene.do(scene.ours(), "cast", "it", scene.theirs()) is Refusal.ON_COOLDOWN
    assert scene.hits() == [100]


def test_a_caster_stands_still_and_then_carries_on(duel):
    scene = duel(Targeting.UNIT, (300,), cast_time=0.5)
    me = scene.ours()
    scene.tell(me, "move", at=MID.shifted(-900))
    for _ in range(4):
        assert scene.do(me, "cast", "it", scene.theirs()) is None
        assert scene.ours().hero.activity is Activity.CASTING
    scene.step()
    assert (scene.hits(), scene.distance(scene.ours(), me)) == ([100], 0)
    scene.step()
    assert scene.ours().hero.activity is Activity.MOVING


@pytest.mark.parametrize(
    ("kind", "goes_off"),
    [(EffectKind.STUN, False), (EffectKind.SILENCE, False), (EffectKind.ROOT, True)],
)
def test_an_interrupted_cast_stays_paid_for(play, kind, goes_off):
    slow = SkillSheet(
        targeting=Targeting.UNIT, range=600.0, cast_time=0.5, cost=(80.0,), effects=(HURT,)
    )
    stop = SkillSheet(
        targeting=Targeting.UNIT, range=600.0, effects=(Effect(kind=kind, duration=(0.1,)),)
    )
    start = FIELD.ours("custom", at=MID).theirs("custom", near=MID)
    scene = play(start, skills={"slow": slow, "stop": stop})
    me, foe = scene.ours(), scene.theirs()
    scene.do(me, "cast", "slow", foe)
    scene.do(foe, "cast", "stop", me)
    assert scene.run(1, until=scene.hits) == goes_off
    assert scene.ours().hero.mana == me.hero.mana - 80


def test_a_targeted_skill_walks_into_range_and_cannot_miss(duel):
    scene = duel(Targeting.UNIT, (1000,), projectile_speed=400.0)
    me, foe = scene.ours(), scene.theirs()
    scene.tell(me, "cast", "it", foe)
    assert scene.run(2, until=lambda: scene.logged("cast"))
    assert 600 < scene.distance(scene.ours(), foe) <= 600 + foe.radius
    scene.tell(foe, "move", at=MID.shifted(2500))
    scene.run(2)
    assert scene.hits() == [100]


def test_a_targeted_skill_splashes_round_its_target(duel):
    scene = duel(Targeting.UNIT, (400,), (600,), (700,), radius=200.0)
    scene.do(scene.ours(), "cast", "it", scene.theirs())
    assert scene.hits() == [100, 100]
    assert hurt(scene) == [True, True, False]


@pytest.mark.parametrize(
    ("hits", "expected"),
    [(Hits.ENEMIES, ["plain", "siege"]), (Hits.ENEMY_HEROES, ["plain"]), (Hits.ALLIES, ["custom"])],
)
def test_a_skill_hits_only_whom_its_sheet_says(play, hits, expected):
    start = FIELD.ours("custom", at=MID).theirs("plain", at=MID.shifted(100))
    start = start.our_minions("melee", at=MID).their_minions("siege", at=MID.shifted(150))
    nova = SkillSheet(targeting=Targeting.SELF, radius=300.0, hits=hits, effects=(HURT,))
    scene = play(start, skills={"it": nova})
    scene.do(scene.ours(), "cast", "it")
    assert [scene.unit(event.target).name for event in scene.logged("damage")] == expected


@pytest.mark.parametrize("dodges", [True, False])
def test_a_skillshot_misses_a_hero_who_steps_aside(duel, dodges):
    scene = duel(Targeting.DIRECTION, (550,), radius=50.0, projectile_speed=700.0)
    scene.do(scene.ours(), "cast", "it", scene.theirs())
    if dodges:
        scene.tell(scene.theirs(), "move", at=MID.shifted(550, 200))
    scene.run(2)
    assert hurt(scene) == [not dodges]


@pytest.mark.parametrize("speed", [0.0, 700.0, 50_000.0])
@pytest.mark.parametrize("pierces", [True, False])
def test_a_skillshot_stops_at_its_first_hit_unless_it_pierces(duel, pierces, speed):
    foes = [(500,), (250, 95), (150, 105), (705,), (-105,)]
    scene = duel(Targeting.DIRECTION, *foes, radius=50.0, projectile_speed=speed, pierces=pierces)
    scene.tell(scene.ours(), "cast", "it", MID.shifted(1))
    scene.run(2)
    assert hurt(scene) == [pierces, True, False, False, False]
    assert scene.hits() == [100] * (1 + pierces)


def test_a_delayed_area_is_shown_and_hits_whoever_is_there_by_then(duel):
    scene = duel(Targeting.POINT, (500,), (500, 50), (900,), radius=150.0, delay=1.0)
    _, leaver, comer = scene.units("plain")
    scene.do(scene.ours(), "cast", "it", MID.shifted(500))
    (mark,) = scene.view(theirs=True).shots
    assert ((mark.to_x, mark.to_y), mark.radius) == (scene.at(MID.shifted(500)), 150)
    scene.tell(leaver, "move", at=MID.shifted(100))
    scene.tell(comer, "move", at=MID.shifted(550))
    assert scene.run(2, until=scene.hits)
    assert scene.time == pytest.approx(mark.lands_at) == mark.started_at + 1
    assert hurt(scene) == [True, False, True]


def test_an_area_aimed_too_far_falls_at_its_range(duel):
    scene = duel(Targeting.POINT, (600,), (1000,), radius=100.0)
    scene.do(scene.ours(), "cast", "it", MID.shifted(1000))
    assert hurt(scene) == [True, False]


def test_a_dash_carries_its_caster_to_the_target_and_hits_on_arrival(duel):
    scene = duel(Targeting.UNIT, (600,), dash_speed=1000.0)
    me, foe = scene.ours(), scene.theirs()
    scene.do(me, "cast", "it", foe)
    assert scene.ours().hero.activity is Activity.DASHING
    start, touching = scene.time, me.radius + foe.radius
    assert scene.run(1, until=scene.hits)
    assert scene.time - start == pytest.approx((600 - touching) / 1000)
    assert scene.distance(scene.ours(), foe) == pytest.approx(touching)


def test_a_dash_along_a_line_hits_those_on_the_way(duel):
    scene = duel(Targeting.DIRECTION, (300,), (300, 200), dash_speed=1000.0, radius=50.0)
    scene.tell(scene.ours(), "cast", "it", MID.shifted(1))
    scene.run(1)
    assert scene.distance(scene.ours(), MID.shifted(600)) == pytest.approx(0, abs=1e-6)
    assert hurt(scene) == [True, False]


def test_a_rooted_hero_cannot_dash(duel):
    ours = {"effects": [Lasting(kind=EffectKind.ROOT)]}
    scene = duel(Targeting.POINT, dash_speed=1000.0, ours=ours)
    assert scene.do(scene.ours(), "cast", "it", MID.shifted(300)) is Refusal.DISABLED


@pytest.mark.parametrize("aim", [250, 10, -10])
def test_a_dash_crosses_a_wall_and_never_ends_in_it(play, aim):
    wall = Shape(points=((0.0, -900.0), (0.0, 900.0)), radius=100.0)
    field = Map(
        lanes=(Lane(name="mid", points=((-900.0, 2000.0), (900.0, 2000.0))),), walls=(wall,)
    )
    leap = SkillSheet(targeting=Targeting.POINT, range=600.0, dash_speed=1000.0)
    scene = play(Scenario(map=field).ours("custom", at=(-300, 0)), skills={"it": leap})
    scene.tell(scene.ours(), "cast", "it", (aim, 0))
    scene.run(1)
    assert scene.ours().x * aim > 0
    assert abs(scene.ours().x) >= wall.radius + scene.ours().radius
