from collections import Counter

import pytest

from gankai.bots import OrderKind
from gankai.game import Team
from gankai.match.scenario import Scenario

ROLES = ("support", "marksman", "mage", "assassin", "fighter")


def posts(scenario):
    scene = scenario.start("master,jungle.walk=16")
    roles = {
        u.id: scene.description.heroes[u.name].role.value for u in scene.units("hero", Team.BLUE)
    }
    return [
        (roles[hero], "jungle" if order.kind is OrderKind.CAMP else order.lane)
        for hero, order in scene.orders().items()
    ]


def test_five_take_lanes_and_the_jungle_by_role():
    assert dict(posts(Scenario(clock=40, camps=True).ours(*ROLES))) == {
        "support": "bottom",
        "marksman": "bottom",
        "mage": "mid",
        "assassin": "jungle",
        "fighter": "top",
    }


def test_ten_have_two_junglers_and_fill_every_lane():
    scenario = Scenario(map="10v10", clock=60, camps=True).ours(*ROLES, *ROLES, at=(-3000, -3000))
    counts = Counter(post for _, post in posts(scenario))
    assert counts["jungle"] == 2
    assert min(counts[lane] for lane in ("top", "mid", "bottom")) >= 2


@pytest.mark.parametrize("heroes", [1, 2, 3])
def test_a_small_team_has_no_jungler(heroes):
    taken = [post for _, post in posts(Scenario(clock=40, camps=True).ours(*ROLES[-heroes:]))]
    assert taken
    assert set(taken) == set(["mid", "bottom", "top"][:heroes])
