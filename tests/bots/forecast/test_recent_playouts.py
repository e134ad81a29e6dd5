import pytest

from gankai.bots.forecast.casts import FOR_CERTAIN, IN_A_FIGHT
from gankai.bots.forecast.recent_playouts import RecentPlayouts
from gankai.game import Ability, HeroState, SkillSheet, Status, StatusKind, Targeting

X = 3000
MARKED = [Status(StatusKind.OTHER, name="mark")]


@pytest.mark.parametrize(
    ("x", "details", "is_alike"),
    [
        (305, {}, True),
        (600, {}, False),
        (305, {"hp": 10}, False),
        (305, {"statuses": MARKED}, False),
    ],
)
def test_a_playout_serves_only_for_a_unit_that_is_alike(field, x, details, is_alike):
    field.skills = {"bolt": SkillSheet(targeting=Targeting.UNIT)}
    field.ours(X, name="skilled", hero=HeroState(abilities=[Ability("bolt")]))
    field.unit("minion", X + 305, theirs=True)
    field.unit("minion", X + x, theirs=True, **details)
    nearby, recent = field.nearby(), RecentPlayouts(4.0)
    me, (first, second) = nearby.me, nearby.minions
    bolt = me.slots[0].ability
    kept = recent.of(me, bolt, FOR_CERTAIN, first)
    assert (recent.of(me, bolt, FOR_CERTAIN, second) is kept) is is_alike
    assert recent.of(me, bolt, IN_A_FIGHT, first) is not kept
    assert recent.of(me, bolt, FOR_CERTAIN, me) is not recent.of(me, bolt, FOR_CERTAIN, None)
