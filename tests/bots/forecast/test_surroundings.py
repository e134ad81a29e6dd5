import pytest


@pytest.mark.parametrize(("crowd", "counted"), [(10, 10), (14, 10), (3, 3)])
def test_a_hero_takes_in_the_nearest_ten_of_each_side(field, crowd, counted):
    field.ours(5000)
    # The farthest come first, so that the lowest ids are not the nearest.
    allies = [field.ours(5000 - 100 * away) for away in range(crowd, 0, -1)]
    enemies = [field.theirs(5000 + 100 * away) for away in range(crowd, 0, -1)]
    nearby = field.nearby()
    assert [hero.id for hero in nearby.allies] == allies[-counted:]
    assert [hero.id for hero in nearby.enemies] == enemies[-counted:]


def test_of_a_crowd_on_one_spot_it_takes_the_first(field):
    field.ours(5000)
    crowd = [field.theirs(5600) for _ in range(12)]
    nearest = field.theirs(5100)
    assert [hero.id for hero in field.nearby().enemies] == [*crowd[:9], nearest]
