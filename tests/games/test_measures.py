"""A game has its own distances, its own clock and its own armour formula."""

import pytest
from adapters import Dressed, behind
from canyon import canyon, play, plays_well

from gankai import Arena, EventKind
from gankai.match.adapters import Scaled
from gankai.match.scenario import MID, Scenario

HARD_SHELLS = """
[rules.combat]
armour_scale = 15
[units.melee.stats]
armour = 10
health = 270
[units.ranged.stats]
armour = 10
health = 175
"""


@pytest.mark.parametrize("spec", ["classic", "master"])
def test_every_distance_scaled_by_1_64_gives_the_same_decisions(spec):
    def played(*adapters):
        return play(*adapters, game=Arena("5v5"), spec=spec, against=spec, minutes=6)

    def decisions(match, k):
        return [
            (one.answers, one.kind, one.hero, one.target, one.name, repr((one.x * k, one.y * k)))
            for one in match.bots.sent
        ]

    usual, small = played(), played(Scaled(1 / 64))
    assert usual.count(EventKind.CAST) > 100
    assert usual.total("last_hits") > 50
    assert decisions(small, 64) == decisions(usual, 1)
    assert small.result.hash == usual.result.hash


@pytest.mark.parametrize("factor", [0.01, 7.3], ids=["metres", "pixels"])
def test_the_scale_is_worked_out_when_it_is_not_stated(factor):
    plays_well(lambda: [Scaled(factor, stated=False)], spec="classic")


@pytest.mark.parametrize("tick", [1, 1 / 60], ids=["one turn a second", "60 ticks"])
def test_any_tick(spec, tick):
    plays_well(spec=spec, game=canyon(f"[rules]\ntick = {tick}"))


def test_another_armour_formula(spec):
    plays_well(spec=spec, game=canyon(HARD_SHELLS))


@pytest.mark.parametrize("armoured", ["melee", "ranged"])
def test_a_last_hit_goes_to_the_minion_that_does_not_resist_it(spec, armoured):
    shelled = Dressed(lambda unit: unit.name == armoured and {"physical_resist": 0.6})
    field = Scenario().ours("wrenna", at=MID, mana=0)
    scene = field.their_minions("melee", "ranged", at=MID.shifted(400), hp=40).start(
        behind(shelled, spec=spec)
    )
    assert scene.run(2, until=lambda: any(one.target >= 0 for one in scene.commands))
    attack = next(one for one in scene.commands if one.target >= 0)
    assert scene.unit(attack.target).name != armoured
