import math

import pytest

from gankai import Arena, Bots, Observation, Order, OrderKind, Team
from gankai.game.copying import event_since, player_since, shot_since, unit_since

UNIX = 1_800_000_000.0


def ahead(seen, offset):
    """The observation on a clock that is `offset` seconds ahead."""
    return Observation(
        seen.time + offset,
        seen.team,
        [unit_since(-offset, unit) for unit in seen.units],
        players=[player_since(-offset, player) for player in seen.players],
        shots=[shot_since(-offset, shot) for shot in seen.shots],
        events=[event_since(-offset, event) for event in seen.events],
        rejections=seen.rejections,
    )


def plain(commands):
    return [(c.kind, c.hero, c.target, c.name, f"{c.x:.1f}", f"{c.y:.1f}") for c in commands]


@pytest.fixture(scope="module")
def recording():
    """The description, and what Blue saw in the first three minutes of a match."""
    game = Arena("5v5")
    game.reset(1)
    teams = {team: Bots(game.describe(), team, seed=1) for team in (Team.BLUE, Team.RED)}
    seen = []
    while not seen or seen[-1].time < 180:
        views = {team: game.observe(team) for team in teams}
        # To the microsecond, which is all that a clock far from 0 can carry.
        seen.append(ahead(views[Team.BLUE], 0.0))
        for team, bots in teams.items():
            game.apply(team, bots.step(views[team]))
        game.advance()
    return game.describe(), seen


@pytest.mark.parametrize("profile", ["master", "warm"])
@pytest.mark.parametrize("offset", [UNIX, -200.0, 5000.0])
def test_any_clock_plays_the_same_match(recording, profile, offset):
    description, seen = recording
    usual, other = (Bots(description, Team.BLUE, profile, seed=1) for _ in range(2))
    count = 0
    for view in seen:
        given = other.step(ahead(view, offset))
        assert plain(given) == plain(usual.step(view)), view.time
        assert all(command.answers == view.time + offset for command in given)
        count += len(given)
    assert count > 500
    assert other.skill() == usual.skill()


def test_resumed_bots_know_when_the_match_began(recording):
    description, seen = recording
    first = Bots(description, Team.BLUE)
    first.step(ahead(seen[0], UNIX))
    usual, resumed = Bots(description, Team.BLUE), Bots(description, Team.BLUE)
    resumed.resume(first.resume_state())
    for view in seen[-300:]:
        assert plain(resumed.step(ahead(view, UNIX))) == plain(usual.step(view))


def answers_an_enemy(field):
    enemy = field.theirs(5400, hp=10)
    return any(command.target == enemy for command in field.run(1))


@pytest.mark.parametrize("wild", [1e8, -1e8, 900.0, 0.0])
def test_the_bots_recover_from_one_wild_reading(field, wild):
    field.spec, field.time = "master", 300.0
    field.ours(5000)
    field.run(2)
    time, field.time = field.time, wild
    field.run(0.1)
    field.time = time
    assert answers_an_enemy(field)


@pytest.mark.parametrize("back", [1e-9, 0.05, 1.0])
def test_a_small_step_back_is_the_same_moment(field, back):
    field.spec, field.time = "master", 300.0
    hero = field.ours(5000)
    before = field.orders(2)[hero]
    field.time -= 0.1 + back
    field.bots.step(field.observe())
    assert field.bots.orders()[hero].until == before.until


def test_a_rewind_keeps_the_games_orders_and_forgets_the_directors(field):
    field.spec, field.time = "master", 300.0
    ordered, free = field.ours(5000), field.ours(5000)
    field.bots.give(ordered, Order(OrderKind.RETREAT, 400.0))
    assert set(field.orders(2)) == {ordered, free}
    field.time = 100.0
    assert {hero: order.until for hero, order in field.orders(0.1).items()} == {ordered: 400.0}


@pytest.mark.parametrize("start", [UNIX, -200.0])
def test_a_games_order_expires_on_the_games_clock(field, start):
    field.spec, field.time = "classic,stage=1", start
    hero = field.ours(5000)
    field.bots.give(hero, Order(OrderKind.RETREAT, start + 5))
    assert field.orders(4)[hero].until == start + 5
    assert field.orders(2) == {}


def test_reasons_are_dated_on_the_games_clock(field):
    field.time = UNIX
    field.ours(5000)
    field.bots.listen(True)
    field.run(1)
    times = [reason.time for reason in field.bots.take_reasons()]
    assert times
    assert all(UNIX <= time < UNIX + 1 for time in times)


@pytest.mark.parametrize("time", [math.nan, math.inf])
def test_a_time_that_is_no_number_is_refused_and_changes_nothing(field, time):
    field.ours(5000)
    field.run(1)
    with pytest.raises(ValueError, match="time cannot be"):
        field.bots.step(Observation(time, Team.BLUE, []))
    assert answers_an_enemy(field)


@pytest.mark.parametrize("offset", [0.0, UNIX])
@pytest.mark.parametrize("wild", [[-1.0], [-3000.0], [1e8, 0.0], [1e8, 2e8, -5.0]])
def test_wild_readings_do_not_move_the_start_of_the_match(recording, offset, wild):
    description, seen = recording
    bots = Bots(description, Team.BLUE)
    for view in (seen[0], *seen[-4:-2]):
        bots.step(ahead(view, offset))
    before = bots.resume_state()
    for time in wild:
        bots.step(Observation(time, Team.BLUE, seen[-2].units, players=seen[-2].players))
    bots.step(ahead(seen[-1], offset))
    assert bots.resume_state() == before
