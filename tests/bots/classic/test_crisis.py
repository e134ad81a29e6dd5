import pytest

from gankai.bots.classic.formulas import lane_crisis, spare_heroes


def mid_crisis(field, ours, theirs):
    field.ours(100)
    nearby = field.nearby()
    return lane_crisis(nearby.world.fronts[1], ours, theirs, nearby.params)


def test_each_term_has_its_weight(field):
    field.unit("tower", 3000)
    field.unit("tower", 6000, hp=1000)
    for x in (14_000, 16_000, 18_000):
        field.unit("tower", x, theirs=True)
    field.unit("minion", 7000)
    for _ in range(5):
        field.unit("minion", 7500, theirs=True)
    assert mid_crisis(field, 1, 3) == pytest.approx(8 * 2 + 2 * 4 + 6 * 1 + (20 - 0.2 * 25))


def test_a_lane_that_we_are_winning_is_below_zero(field):
    field.unit("tower", 6000)
    assert mid_crisis(field, 2, 0) == 8 * -2 + 6 * -1


def test_no_tower_counts_as_no_health(field):
    field.unit("core", 500)
    assert mid_crisis(field, 0, 0) == 20


@pytest.mark.parametrize(
    ("ours", "theirs", "least", "spare"),
    [
        (3, 3, 0, 1),  # 2 / 3 is above 0.65,
        (20, 20, 0, 6),  # and 13 / 20 is not.
        (2, 2, 0, 0),
        (1, 2, 0, 0),
        (2, 0, 0, 2),
        (2, 0, 1, 1),
    ],
)
def test_a_lane_that_gives_help_stays_above_65_percent(ours, theirs, least, spare):
    assert spare_heroes(ours, theirs, 0.65, least) == spare
