"""The arena runs a pack's own statuses from their traits alone."""

import pytest

from gankai.game import (
    Effect,
    EffectKind,
    Hits,
    ItemSheet,
    Refusal,
    SkillSheet,
    StatusKind,
    StatusSheet,
    Targeting,
    Trait,
)
from gankai.match.scenario import MID, Scenario

SHOUT = SkillSheet(targeting=Targeting.SELF)


@pytest.fixture
def hexed(play):
    """Puts a 2 s status with these traits on their hero, who has a skill and an item to cast."""

    def start(*traits, amount=0.0):
        effect = Effect(kind=EffectKind.STATUS, status="hex", duration=(2.0,), amount=(amount,))
        curse = SkillSheet(
            targeting=Targeting.UNIT, range=900.0, hits=Hits.ENEMIES, effects=(effect,)
        )
        scenario = Scenario(towers=False).ours("custom", at=MID)
        scene = play(
            scenario.theirs("custom", at=MID.shifted(180), items=["horn"]),
            skills={"curse": curse, "shout": SHOUT, "toot": SHOUT},
            custom={"skills": ("curse", "shout")},
            items={"horn": ItemSheet(price=1.0, skills=("toot",))},
            statuses={"hex": StatusSheet(traits=tuple(map(Trait, traits)))},
        )
        ours, theirs = scene.ours(), scene.theirs()
        assert scene.do(ours, "cast", "curse", theirs) is None
        return scene, ours, theirs

    return start


def wait(scene, ticks):
    for _ in range(ticks):
        scene.step()


def walks(scene, ours, theirs):
    scene.do(theirs, "move", at=MID.shifted(900))
    return scene.now(theirs).x != theirs.x


def attacks(scene, ours, theirs):
    scene.do(theirs, "attack", at=ours)
    wait(scene, 5)
    return scene.lost(ours) > 0


def is_hurt(scene, ours, theirs):
    scene.do(ours, "attack", at=theirs)
    wait(scene, 5)
    return scene.lost(theirs) > 0


ACTS = {
    "stops_walking": walks,
    "stops_attacking": attacks,
    "stops_casting": lambda scene, _, it: scene.do(it, "cast", "shout") is not Refusal.DISABLED,
    "stops_items": lambda scene, _, it: scene.do(it, "cast", "toot") is not Refusal.DISABLED,
    "stops_recall": lambda scene, _, it: scene.do(it, "recall") is not Refusal.DISABLED,
    "blocks_damage": is_hurt,
}


@pytest.mark.parametrize("trait", ACTS)
def test_a_trait_stops_its_own_act_and_no_other_until_the_status_ends(hexed, trait):
    assert [act for act, happens in ACTS.items() if not happens(*hexed(trait))] == [trait]
    scene, ours, theirs = hexed(trait)
    wait(scene, 20)
    assert ACTS[trait](scene, ours, theirs)


@pytest.mark.parametrize("wakes", [True, False])
def test_damage_ends_only_a_status_that_says_so(hexed, wakes):
    scene, ours, theirs = hexed("stops_walking", *["ends_on_damage"] * wakes)
    assert [(it.kind, it.name) for it in scene.now(theirs).statuses] == [(StatusKind.OTHER, "hex")]
    assert is_hurt(scene, ours, theirs)
    assert walks(scene, ours, theirs) == wakes


def test_a_status_that_damages_spreads_the_effects_amount_over_its_duration(hexed):
    scene, _, theirs = hexed("damages", "stops_casting", amount=100.0)
    assert scene.now(theirs).statuses[0].amount == 50.0
    wait(scene, 30)
    assert scene.lost(theirs) == pytest.approx(100.0)
