"""How a composed skill is cast and paid for, and a hero's resources."""

import pytest
from kit_parts import (
    at_point,
    at_unit,
    buff,
    cast,
    damage,
    effect,
    kit,
    line,
    measured,
    on_self,
    passive,
    status,
    wearing,
)

from gankai.game import Refusal

BURN = on_self(damage(10), radius=400, duration=3, interval=1)
CHANNEL = BURN | {"channel": True}
TOGGLE = on_self(damage(10), radius=400, interval=1, toggle=True)


@pytest.mark.parametrize(("health", "refusal"), [(101, None), (100, Refusal.NO_MANA)])
def test_a_cost_in_health_never_kills(bout, health, refusal):
    scene = bout(kit(it=at_unit(damage(), resource="health", cost=100)), hp=health)
    assert scene.refusal("it", scene.foe) is refusal
    assert scene.now(scene.me).hp == (100 if refusal else 1)


@pytest.mark.parametrize(("rank", "casts"), [(1, 2), (2, 3)])
def test_charges_go_by_rank_and_a_refresh_brings_one_back(bout, rank, casts):
    skills = kit(
        it=at_unit(damage(), charges=[2, 3], cooldown=10, levels=[1, 2]),
        reload=on_self(effect("refresh", 10, on="self")),
    )
    scene = bout(skills, level=2, ranks={"it": rank})
    for _ in range(4):
        scene.refusal("it", scene.foe)
    assert scene.losses() == [100 * casts]
    scene.cast("reload")
    assert [scene.refusal("it", scene.foe) for _ in range(2)] == [None, Refusal.ON_COOLDOWN]


@pytest.mark.parametrize(
    ("kind", "pulses"), [("move", 1), ("attack", 1), ("stop", 1), ("ping", 3), ("recall", 3)]
)
def test_a_new_standing_command_breaks_a_channel(bout, kind, pulses):
    scene = bout(kit(it=CHANNEL), [(400, 0)])
    scene.cast("it")
    state = scene.now(scene.me).hero
    assert (state.channel, state.channel_until) == ("it", pytest.approx(3.1))
    scene.do(scene.me, kind, "yes", scene.foe if kind == "attack" else (0, 10))
    scene.run(4)
    assert scene.hits().count(10) == pulses
    assert scene.now(scene.me).hero.channel == ""


@pytest.mark.parametrize(
    ("answer", "pulses"),
    [
        (effect("silence", duration=0.2), 1),
        (effect("root", duration=0.2), 3),
        (status("lure", 0.2), 1),
        (damage(5000), 1),
    ],
)
def test_what_would_stop_the_cast_breaks_a_channel(bout, answer, pulses):
    lure = {"lure": {"traits": ["follows_source"]}}
    scene = bout(kit(lure, it=CHANNEL, answer=at_unit(answer)), theirs="answer")
    scene.cast("it")
    scene.cast("answer", scene.me, by=scene.foe)
    scene.run(4)
    assert scene.losses() == [10 * pulses]


def test_a_channel_allows_only_casts_that_take_no_time(bout):
    scene = bout(kit(it=CHANNEL, slow_one=at_unit(damage(), cast_time=0.2)))
    scene.cast("it")
    assert scene.refusal("slow_one", scene.foe) is Refusal.DISABLED
    scene.cast("zap", scene.foe)
    scene.run(4)
    assert scene.losses() == [100 + 3 * 10]


@pytest.mark.parametrize(("blow", "pulses"), [("zap", 3), ("slay", 0), ("daze", 0)])
def test_no_skill_starts_a_channel_for_one_who_could_not_keep_it_up(bout, blow, pulses):
    rain = at_point(damage(10), radius=400, duration=3, interval=1, channel=True)
    first = at_point(cast("rain", on="self", when="start"), delay=0.3)
    scene = bout(kit(first=first, rain=rain))
    scene.cast("first", scene.foe)
    scene.cast(blow, scene.me, by=scene.foe)
    scene.run(4)
    assert scene.losses() == [10 * pulses]


def test_a_toggle_is_switched_off_for_nothing_even_on_cooldown(bout):
    scene = bout(kit(it=TOGGLE | {"cost": 150, "cooldown": 30}))
    scene.cast("it")
    scene.run(5.5)
    assert scene.ability(scene.me, "it").active
    scene.cast("it")
    scene.run(3)
    assert not scene.ability(scene.me, "it").active
    assert (scene.losses(), scene.now(scene.me).hero.mana) == ([6 * 10], 50)


def test_a_toggle_that_gains_a_rank_as_it_is_cast_can_be_switched_off(bout):
    scene = bout(kit(it=TOGGLE | {"levels": [1, 2]}), level=2, ranks={"it": 1})
    scene.tell(scene.me, "cast", "it")
    assert scene.do(scene.me, "learn", "it") is None
    scene.cast("it")
    scene.run(3)
    assert scene.losses() == [10]


def test_a_toggle_ends_with_the_status_that_gave_it(bout):
    scene = bout(kit(**wearing(2.5, skills=["burn"]), burn=TOGGLE))
    scene.cast("wear")
    scene.cast("burn")
    scene.run(6)
    assert scene.losses() == [3 * 10]


@pytest.mark.parametrize(("upkeep", "pulses", "left"), [(10, 3, 170), (125, 2, 0)])
def test_upkeep_is_paid_by_the_second_until_it_cannot_be(bout, upkeep, pulses, left):
    scene = bout(kit(it=BURN | {"upkeep": upkeep}))
    scene.cast("it")
    scene.run(4)
    assert (scene.losses(), scene.now(scene.me).hero.mana) == ([10 * pulses], left)


@pytest.mark.parametrize("pierces", [True, False])
@pytest.mark.parametrize("on", ["hit", "carrier"])
def test_only_a_skill_that_pierces_immunity_works_on_the_immune(bout, pierces, on):
    sting = passive("expiry", damage(on=on), pierces_immunity=pierces)
    guard = on_self(status("ward", 3, on="self"))
    sheets = wearing(1, {"ward": {"traits": ["blocks_skills"]}}, skills=["sting"])
    scene = bout(kit(**sheets, sting=sting, guard=guard), theirs="guard")
    scene.cast("hex", scene.foe)
    scene.cast("guard", by=scene.foe)
    scene.run(2)
    assert scene.losses() == [100 * pierces]


def test_a_resource_fills_up_to_its_most_and_starts_anew_with_each_life(bout):
    zeal = {"zeal": {"name": "Zeal", "start": 10, "most": 30, "per_second": 8}}
    scene = bout(kit(resources=zeal))
    scene.run(1)
    assert scene.resource("zeal") == 18
    scene.run(3)
    assert scene.resource("zeal") == 30
    scene.cast("slay", scene.me, by=scene.foe)
    scene.run(2, until=lambda: scene.logged("respawn"))
    assert scene.resource("zeal") == 10


def test_growth_and_buffs_of_a_resource_give_stats_and_cannot_be_spent(bout):
    might = {"might": {"start": 10, "growth": 2, "stats": {"attack_damage": 3}}}
    doubling = [{"resource": "might", "of": "caster"}]
    skills = kit(
        resources=might,
        swell=on_self(effect("buff", 0, 2, on="self", resource="might", scaling=doubling)),
        spend=on_self(resource="might", cost=11),
        gauge=at_unit(measured(resource="might", of="caster")),
    )
    scene = bout(skills, level=6)
    assert scene.now(scene.me).attack_damage == 50 + 3 * (10 + 2 * 5)
    for _ in range(2):
        scene.cast("swell")
    scene.cast("gauge", scene.foe)
    assert (scene.losses(), scene.now(scene.me).attack_damage) == ([40], 50 + 3 * 40)
    assert scene.refusal("spend") is Refusal.NO_MANA
    scene.run(2)
    assert scene.resource("might") == 20


def test_a_buff_reads_the_stats_that_a_resource_gives_and_none_that_a_buff_does(bout):
    might = {"might": {"start": 10, "stats": {"attack_damage": 3}}}
    term = [{"stat": "attack_damage", "of": "caster"}]
    scene = bout(
        kit(resources=might, it=on_self(buff("attack_damage", 0, 5, on="self", scaling=term)))
    )
    for _ in range(3):
        scene.cast("it")
    assert scene.now(scene.me).attack_damage == 2 * (50 + 3 * 10)


def test_a_held_buff_does_not_feed_on_itself(bout):
    scene = bout(kit(it=passive("aura", buff("attack_damage", 0, on="self", attack_ratio=2))))
    scene.run(2)
    assert scene.now(scene.me).attack_damage == 3 * 50


@pytest.mark.parametrize("rank", [1, 2])
def test_times_and_speeds_go_by_rank(bout, rank):
    def ranked(skill, **lists):
        return skill | {"by_rank": lists, "levels": [1, 2]}

    def hits_at(skill):
        scene = bout(kit(it=skill), [(500, 0)], level=2, ranks={"it": rank})
        scene.cast("it", scene.foe)
        scene.run(2)
        return pytest.approx([event.time for event in scene.logged("damage")])

    zap, tether = at_unit(damage()), at_unit(damage(), duration=1)
    assert hits_at(ranked(zap, cast_time=[0.3, 0.6])) == [0.3 * rank]
    assert hits_at(ranked(zap, delay=[0.3, 0.6])) == [0.1 + 0.3 * rank]
    assert hits_at(ranked(zap, projectile_speed=[500, 1000])) == [0.1 + 1 / rank]
    assert hits_at(ranked(zap, dash_speed=[400, 800])) == [0.1 + 1 / rank]
    assert hits_at(ranked(tether, interval=[1, 0.5])) == [0.1, 0.6][:rank]
    assert hits_at(ranked(tether | {"interval": 0.5}, leash=[400, 600])) == [0.1, 0.6][:rank]


@pytest.mark.parametrize(("level", "often", "low"), [(1, 2, 0), (2, 4, 1)])
def test_a_passive_goes_by_rank(bout, level, often, low):
    skills = kit(
        often=passive("damaged", damage(1), levels=[1, 2], by_rank={"every": [2, 1]}),
        low=passive(
            "low_health", damage(2), radius=500, levels=[1, 2], by_rank={"threshold": [0.5, 0.65]}
        ),
    )
    scene = bout(skills, level=level)
    for _ in range(4):
        scene.cast("zap", scene.me, by=scene.foe)
    assert [scene.hits(scene.me).count(size) for size in (1, 2)] == [often, low]


@pytest.mark.parametrize("rank", [1, 2])
def test_a_skill_that_is_cast_or_given_has_the_rank_of_its_giver(bout, rank):
    skills = kit(
        {"armed": {"skills": ["given"], "replaces": {"it": "other"}}},
        it=at_unit(cast("sent"), status("armed", 5, on="self"), levels=[1, 2]),
        **{id: at_unit(damage([10, 20])) for id in ("sent", "given", "other")},
    )
    scene = bout(skills, level=2, ranks={"it": rank})
    for id in ("it", "given", "other"):
        scene.cast(id, scene.foe)
    assert scene.hits() == [10 * rank] * 3
    assert scene.ability(scene.me, "other").replaces == "it"


def test_cast_range_lengthens_only_skills_at_a_unit_or_a_point(bout):
    skills = kit(
        stats={"cast_range": 200, "cost_reduction": 0.25},
        dart=at_unit(damage(1), cost=100),
        bomb=at_point(damage(10), radius=10),
        beam=line(damage(100)),
        shout=on_self(),
    )
    scene = bout(skills, [(1200, 0)])
    for id in skills["skills"]:
        scene.cast(id, scene.foe)
    assert (scene.losses(), scene.now(scene.me).hero.mana) == ([11], 200 - 75)
    shown = [it.id for it in scene.now(scene.me).hero.abilities[:4] if it.range > 0]
    assert shown == ["dart", "bomb"]


def test_skills_with_rank_of_are_learned_with_their_leader(bout):
    skills = kit(
        lead=on_self(levels=[1, 1]),
        jab=at_unit(damage([10, 20]), rank_of="lead"),
        brawn=passive("always", buff("attack_damage", [1, 2], on="self"), rank_of="lead"),
        chill_air=passive("aura", effect("slow", 0.5), radius=500, rank_of="lead"),
    )
    scene = bout(skills, level=2, ranks={"lead": 0})
    assert scene.do(scene.me, "learn", "jab") is Refusal.UNKNOWN_NAME
    seen = []
    for _ in range(3):
        refusal = scene.refusal("jab", scene.foe)
        power = scene.now(scene.me).attack_damage
        seen.append((refusal, scene.lost(scene.foe), power, scene.stacks(scene.foe, "slow")))
        scene.do(scene.me, "learn", "lead")
    assert seen == [(Refusal.NOT_LEARNED, 0, 50, 0), (None, 10, 51, 1), (None, 10 + 20, 52, 1)]


@pytest.mark.parametrize("rank", [1, 2])
def test_rank_of_follows_the_rank_that_a_scenario_gives(bout, rank):
    skills = kit(lead=on_self(levels=[1, 1]), jab=at_unit(damage([10, 20]), rank_of="lead"))
    scene = bout(skills, level=2, ranks={"lead": rank})
    scene.cast("jab", scene.foe)
    assert scene.losses() == [10 * rank]
