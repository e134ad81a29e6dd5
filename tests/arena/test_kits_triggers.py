"""What sets a passive off, and the limits on whatever could go on for ever."""

import pytest
from kit_parts import (
    ROW,
    at_point,
    at_unit,
    buff,
    calling,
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

COUNT = effect("gold", 1, on="self")


def count(scene):
    """How often `COUNT` has gone off."""
    return round(scene.now(scene.me).hero.gold - scene.paid(scene.me))


DEEDS = {
    "zaps": lambda it: it.cast("zap", it.foe),
    "strikes": lambda it: it.strike(it.foe),
    "kills": lambda it: it.cast("zap", it.pawns[0]),
    "is zapped": lambda it: it.cast("zap", it.me, by=it.foe),
    "is blasted": lambda it: it.cast("blast", (0, 0), by=it.foe),
    "is struck": lambda it: it.strike(it.me, by=it.foe),
    "is slain": lambda it: it.cast("slay", it.me, by=it.foe),
    "is healed": lambda it: it.cast("salve", it.me, by=it.allies[0]),
    "sees a kill": lambda it: it.cast("zap", it.pawns[0], by=it.allies[0]),
    "is far from a kill": lambda it: it.cast("zap", it.pawns[1], by=it.allies[0]),
}


@pytest.mark.parametrize(
    ("trigger", "keys", "deeds"),
    [
        ("damaged", {}, "is zapped, is blasted, is struck"),
        ("damaged", {"only_if": [{"is_a": "attacker"}]}, "is struck"),
        ("damaged", {"after": ["blast"]}, "is blasted"),
        ("deals_damage", {}, "zaps, strikes, kills"),
        ("deals_damage", {"only_if": [{"is_a": "minion"}]}, "kills"),
        ("targeted", {}, "is zapped, is slain"),
        ("healed", {}, "is healed"),
        ("nearby_cast", {"range": 200}, "is zapped, is blasted, is slain"),
        ("kill", {}, "kills"),
        ("nearby_death", {"range": 400}, "kills, sees a kill"),
        ("fatal", {}, "is slain"),
        ("death", {}, "is slain"),
    ],
)
def test_what_sets_a_trigger_off(bout, trigger, keys, deeds):
    def is_heard(deed):
        crowd = {"allies": [(0, 600)], "pawns": [(0, -300), (0, -900)]}
        scene = bout(kit(it=passive(trigger, COUNT, **keys)), [(150, 0)], health=0.9, **crowd)
        deed(scene)
        return count(scene) == 1

    assert [name for name, deed in DEEDS.items() if is_heard(deed)] == deeds.split(", ")


@pytest.mark.parametrize("trigger", ["damaged", "targeted", "nearby_cast"])
@pytest.mark.parametrize(("around", "lost"), [(False, [0, 0, 7]), (True, [7, 0, 0])])
def test_a_passive_hits_the_other_unit_unless_it_is_around_self(bout, trigger, around, lost):
    keys = {"around_self": True, "radius": 200} if around else {}
    scene = bout(kit(it=passive(trigger, damage(7), range=900, **keys)), ROW)
    scene.cast("zap", scene.me, by=scene.foes[2])
    assert scene.losses() == lost


def test_a_healed_passive_hits_the_healer(bout):
    thanks = effect("heal", scaling=[{"by": "trigger_amount", "ratio": 0.5}])
    scene = bout(kit(it=passive("healed", thanks, hits="allies")), allies=[(0, 300)], hp=940)
    scene.cast("salve", scene.me, by=scene.allies[0])
    assert scene.losses([scene.me, *scene.allies]) == [-60, -30]


def test_a_passive_is_not_spent_on_a_trigger_that_fails_its_requirement(bout):
    keys = {"around_self": True, "radius": 300, "cooldown": 9, "only_if": [{"is_a": "attacker"}]}
    scene = bout(kit(it=passive("damaged", damage(7), **keys)), [(150, 0)])
    scene.cast("zap", scene.me, by=scene.foe)
    scene.strike(scene.me, by=scene.foe)
    assert scene.losses() == [7]


def test_chance_goes_off_evenly(bout):
    scene = bout(kit(it=passive("cast", COUNT, chance=0.25)))
    counts = []
    for _ in range(8):
        scene.cast("chill", scene.foe)
        counts.append(count(scene))
    assert counts == [0, 0, 0, 1, 1, 1, 1, 2]


@pytest.mark.parametrize("trigger", ["full_stacks", "expiry", "removal", "death"])
@pytest.mark.parametrize(
    ("then", "fired"),
    [("hex", "full_stacks expiry"), ("chill", "expiry"), ("lift", "removal"), ("slay", "death")],
)
def test_a_status_hears_how_it_fills_and_ends(bout, trigger, then, fired):
    lift = at_unit(effect("remove", status="it"))
    scene = bout(
        kit(**wearing(1, stacks=2, skills=["ear"]), ear=passive(trigger, COUNT), lift=lift)
    )
    for id in ("hex", then):
        scene.cast(id, scene.foe)
    scene.run(2)
    assert count(scene) == (trigger in fired.split())


def test_a_status_does_not_hear_the_hit_that_applied_it(bout):
    ear = passive("damaged", COUNT)
    sheets = wearing(skills=["ear"])
    skills = kit(**sheets, ear=ear, own=ear, both=at_unit(damage(), status("it", 5)))
    scene = bout(skills, theirs="own")
    counts = []
    for _ in range(2):
        scene.cast("both", scene.foe)
        counts.append(count(scene))
    assert counts == [0, 1]


def test_the_passive_of_a_status_works_after_its_caster_has_died(bout):
    bomb = passive("expiry", damage(0, attack_ratio=1), damage(5, on="carrier"), radius=200)
    scene = bout(kit(**wearing(0.5, skills=["bomb"]), bomb=bomb), ROW)
    scene.cast("hex", scene.foe)
    scene.cast("slay", scene.me, by=scene.foe)
    scene.run(0.5)
    assert scene.losses() == [55, 50, 0]


@pytest.mark.parametrize("duration", [None, 1])
def test_the_damage_of_an_answer_sets_off_no_answer(bout, duration):
    skills = kit(
        dealt=passive("deals_damage", damage(10, duration)),
        taken=passive("damaged", damage(10, duration)),
    )
    scene = bout(skills, ours="dealt taken", theirs="dealt taken")
    scene.cast("zap", scene.foe)
    scene.run(5)
    assert scene.losses([scene.foe, scene.me]) == [100 + 10, 10]


def test_no_passive_is_set_off_by_what_it_did(bout):
    scene = bout(kit(it=passive("attack", effect("attack"))), [(150, 0)])
    scene.strike(scene.foe)
    assert scene.hits() == [50, 50]


def test_two_passives_that_feed_each_other_stop_after_eight_links(bout):
    echo = passive("healed", effect("heal", 1, on="self"))
    scene = bout(kit(ping=echo, pong=echo), health=0.5)
    scene.cast("salve", scene.me)
    scene.run(1)
    assert scene.losses([scene.me]) == [-100 - 2 * 8]


def test_a_chain_of_casts_stops_after_eight_links(bout):
    links = {f"link{at}": on_self(COUNT, cast(f"link{at + 1}", on="self")) for at in range(12)}
    scene = bout(kit(**links, link12=on_self()))
    scene.cast("link0")
    assert count(scene) == 1 + 8


def test_a_status_that_applies_itself_as_it_ends_stops_after_eight_links(bout):
    again = passive("expiry", COUNT, status("it", 0.1, on="carrier"))
    scene = bout(kit(**wearing(0.1, skills=["again"]), again=again))
    scene.cast("wear")
    scene.run(3)
    assert count(scene) == 8


def fanning(last, *widths):
    """Skills of which `it` sets off the product of the widths in casts of the last."""
    names = ["it", *(f"fan{at}" for at in range(1, len(widths))), "last"]
    casts = zip(names, names[1:], widths, strict=False)
    return {id: on_self(*[cast(to, on="self")] * width) for id, to, width in casts} | {"last": last}


def test_two_thousand_skills_go_off_in_a_tick(bout):
    scene = bout(kit(**fanning(on_self(COUNT), 60, 60)))
    for casts in (1, 2):
        scene.cast("it")
        assert count(scene) == casts * (2000 - 60)


def test_a_thousand_lasting_skills_are_in_play(bout):
    scene = bout(kit(**fanning(on_self(radius=1, duration=9), 40, 40)))
    scene.cast("it")
    scene.step()
    assert len(scene.zones()) == 1000


def test_two_thousand_shots_are_in_play(bout):
    scene = bout(kit(**fanning(line(shots=100, projectile_speed=1), 30)), [(0, 3000)])
    scene.cast("it")
    assert len(scene.view().shots) == 2000


def test_an_owner_has_twenty_summons(bout):
    scene = bout(kit(**calling(amount=15, stacks=100)))
    for _ in range(2):
        scene.cast("call", (0, 0))
    assert len(scene.units("dog")) == 20


def test_a_unit_has_sixty_three_effects(bout):
    forty = at_unit(*[buff("attack_damage", 1, 9)] * 40)
    scene = bout(kit(one=forty, two=forty))
    for skill in ("one", "two"):
        scene.cast(skill, scene.foe)
    assert scene.now(scene.foe).attack_damage == 50 + 63


def test_an_interval_shorter_than_a_tick_loses_no_pulse(bout):
    scene = bout(kit(it=at_point(measured(by="targets"), duration=3, interval=0.03)))
    scene.cast("it", scene.foe)
    scene.run(4)
    assert scene.losses() == [100]


@pytest.mark.parametrize(("trigger", "lost"), [("launch", 7), ("attack", 0)])
def test_launch_goes_off_for_an_attack_that_misses(bout, trigger, lost):
    scene = bout(kit(stats={"accuracy": -1}, it=passive(trigger, damage(7))), [(150, 0)])
    scene.strike(scene.foe)
    assert scene.losses() == [lost]


@pytest.mark.parametrize(("victim", "lost"), [("me", 7), ("foe", 0)])
def test_respawn_goes_off_as_its_owner_comes_back(bout, victim, lost):
    scene = bout(kit(it=passive("respawn", damage(7), radius=9000)), [(300, 0), (600, 0)])
    scene.cast("slay", getattr(scene, victim), by=scene.foe if victim == "me" else scene.me)
    scene.run(0.5)
    assert scene.lost(scene.foes[1]) == 0
    scene.run(2)
    assert scene.lost(scene.foes[1]) == lost
