import pytest

from gankai.bots import OrderKind


def grouped_on_mid(field):
    field.spec = "classic,cover.share=0.4,cover.depth=0.5,group.defend=200"
    field.time = 360.0
    field.ours(9000, name="support")
    for x in (9500, 10_000, 10_500, 11_000):
        field.ours(x)
    field.unit("minion", 10_000)


def covering(field):
    """At the director's second update, since the first only groups the team."""
    return {
        h: order.lane for h, order in field.orders(1.3).items() if order.kind is OrderKind.COVER
    }


@pytest.mark.parametrize(
    ("x", "minions", "covered"), [(9900, 3, True), (10_100, 3, False), (9900, 2, False)]
)
def test_a_wave_in_our_half_of_a_side_lane_is_covered(field, x, minions, covered):
    grouped_on_mid(field)
    for _ in range(minions):
        field.unit("minion", x, 6000, theirs=True)
    assert covering(field) == ({2: "top"} if covered else {})


def test_a_support_stays_with_the_team(field):
    grouped_on_mid(field)
    for _ in range(3):
        field.unit("minion", 5000, -6000, theirs=True)
    assert covering(field) == {1: "bottom"}


@pytest.mark.parametrize(("enemies", "depth", "sent"), [(2, 0.34, 3), (2, 0.36, 0), (1, 0.34, 0)])
def test_a_siege_of_another_lane_is_met_with_one_more(field, enemies, depth, sent):
    grouped_on_mid(field)
    field.spec += ",cover.siege_depth=0.35,cover.besiegers=2,cover.extra=1"
    for _ in range(enemies):
        field.theirs(depth * 32_000 - 6000, 6000)  # A side lane is 6,000 + 20,000 + 6,000 long.
    assert list(covering(field).values()) == ["top"] * sent


@pytest.mark.parametrize(("facing", "covered"), [(2, True), (3, False)])
def test_nobody_is_spared_while_most_of_the_enemy_face_the_group(field, facing, covered):
    grouped_on_mid(field)
    for _ in range(3):
        field.unit("minion", 5000, -6000, theirs=True)
    for _ in range(facing):
        field.theirs(15_000)
    assert bool(covering(field)) is covered
