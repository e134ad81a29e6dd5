"""Observations as ordinary games send them: with repeats, illusions and heroes that come and go."""

import pytest

from gankai import BOT, Bots, Kind, Observation, Player, Team, Unit
from gankai.bots.perception.lineup import LONGEST_ABSENCE
from gankai.game.cleaning import ObservationCleaner


@pytest.mark.parametrize("profile", ["master", "classic", "warm"])
def test_whatever_is_listed_twice_counts_once(field, profile):
    field.seats[field.ours(5000)] = BOT
    field.theirs(5400)
    field.unit("tower", 4800)
    field.unit("tower", 5900, theirs=True)
    field.unit("minion", 5300, theirs=True)
    usual, other = (Bots(field.describe(), Team.BLUE, profile) for _ in range(2))
    given = []
    for tick in range(30):
        field.time = tick / 10
        seen = field.observe()
        twice = Observation(seen.time, seen.team, seen.units * 2, players=seen.players * 2)
        given += [repr(command) for command in usual.step(seen)]
        expected = given[len(given) - len(commands := other.step(twice)) :]
        assert [repr(command) for command in commands] == expected
    assert given


def test_a_replaced_hero_gets_no_more_orders(field):
    field.spec = "master"
    stays, leaves = field.ours(5000), field.ours(5000)
    field.seats = {stays: BOT, leaves: BOT}
    assert set(field.orders(2)) == {stays, leaves}
    field.remove(leaves)
    assert set(field.orders(2)) == {stays, leaves}, "still on the scoreboard, so only dead"
    comes = field.ours(5000)
    field.seats = {stays: BOT, comes: BOT}
    assert set(field.orders(2)) == {stays, comes}


def test_with_no_scoreboard_a_hero_leaves_after_a_long_absence(field):
    field.spec = "master"
    stays, leaves = field.ours(5000), field.ours(5000)
    field.run(2)
    field.remove(leaves)
    assert set(field.orders(2)) == {stays, leaves}
    field.time += LONGEST_ABSENCE
    assert set(field.orders(2)) == {stays}


def test_an_illusion_is_not_one_of_the_team(field):
    field.spec = "master"
    hero = field.ours(5000)
    field.ours(5100, owner=hero)
    assert {command.hero for command in field.run(2)} == set(field.bots.orders()) == {hero}


@pytest.mark.parametrize(("listed", "kind"), [(False, Kind.SUMMON), (True, Kind.HERO)])
def test_a_hero_with_an_owner_is_an_illusion_unless_the_scoreboard_lists_it(listed, kind):
    units = [Unit(id, Kind.HERO, Team.RED, 0.0, 0.0, 1.0, owner=id - 1) for id in (0, 1)]
    players = [Player(1, Team.RED)] if listed else []
    seen = ObservationCleaner().clean(Observation(0.0, Team.BLUE, units, players=players))
    assert [unit.kind for unit in seen.units] == [Kind.HERO, kind]


def test_a_hero_that_is_not_listed_is_played_in_any_seat(field):
    unlisted, ours, anothers = field.ours(5000), field.ours(5000), field.ours(5000)
    field.seats = {ours: "second", anothers: BOT}
    field._bots = Bots(field.describe(), Team.BLUE, seat="second")
    assert {command.hero for command in field.run(2)} == {unlisted, ours}
