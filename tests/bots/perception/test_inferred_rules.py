"""A rule that the description leaves out is worked out from play."""

import pytest

from gankai import (
    FOREVER,
    Economy,
    Event,
    EventKind,
    Kind,
    Respawn,
    Status,
    StatusKind,
    Structure,
    Team,
)


def respawn_time(seen, after):
    return seen.look(after).respawns.seconds(1, 0)


@pytest.mark.parametrize(("respawn_at", "seconds"), [(13.0, 12), (FOREVER, FOREVER)])
def test_a_respawn_time_is_read_from_the_scoreboard(field, respawn_at, seconds):
    field.rivals = {100: {}}
    seen = field.appraiser()
    seen.look()
    field.rivals = {100: {"deaths": 1, "respawn_at": respawn_at}}
    assert respawn_time(seen, 1) == seconds


def test_a_stated_respawn_time_is_not_replaced(field):
    field.settings, field.rivals = {"respawn": Respawn(base=5)}, {100: {}}
    seen = field.appraiser()
    seen.look()
    field.rivals = {100: {"deaths": 1, "respawn_at": 13.0}}
    assert respawn_time(seen, 1) == 5


def test_a_hero_in_sight_with_one_more_death_came_back_at_once(field):
    field.rivals = {field.theirs(9000): {}}
    seen = field.appraiser()
    assert respawn_time(seen, 0) > 0
    field.rivals = {100: {"deaths": 1}}
    assert respawn_time(seen, 1) == 0


@pytest.mark.parametrize(("back_at", "in_place"), [(0, False), (9000, True)])
def test_our_own_hero_shows_when_and_where_the_dead_come_back(field, back_at, in_place):
    hero = field.ours(9000)
    seen = field.appraiser()
    seen.look()
    field.change(hero, hp=0)
    seen.look(1)
    field.change(hero, hp=1000, x=back_at)
    assert respawn_time(seen, 6) == 7
    assert seen.look().respawns.in_place is in_place


def test_events_time_a_respawn_where_there_is_no_scoreboard(field):
    enemy = field.theirs(9000)
    seen = field.appraiser()
    seen.look()
    field.events = [
        Event(EventKind.DEATH, 1.0, target=enemy),
        Event(EventKind.RESPAWN, 4.0, target=enemy),
    ]
    assert respawn_time(seen, 4) == 3


@pytest.mark.parametrize(("rate", "heals"), [(80, True), (0, False)])
def test_a_fountain_is_found_to_heal_or_not(field, rate, heals):
    hero = field.ours(0, hp=100)
    seen = field.appraiser()
    for second in range(4):
        field.change(hero, hp=100 + rate * second)
        worth = seen.look(1)
    assert worth.healing.fountain_heals() is heals
    if heals:
        assert worth.healing.fountain_time(seen.world.allies[0], 0.8) == pytest.approx(10)


def test_healing_at_rest_is_measured(field):
    hero = field.ours(9000, hp=100)
    seen = field.appraiser()
    for second in range(4):
        field.change(hero, hp=100 + 20 * second)
        worth = seen.look(1)
    assert worth.healing.rest_time(seen.world.allies[0], 0.5) == pytest.approx(25)


def protected(field):
    seen = field.appraiser()
    seen.look()
    return [one.x for one in seen.world.their_structures if one.invulnerable]


@pytest.mark.parametrize(("protection", "closed"), [("lanes", [16_000]), ("none", []), (None, [])])
def test_stated_protection_holds_though_the_game_shows_none(field, protection, closed):
    field.settings = {"protection": protection}
    for x in (12_000, 16_000):
        field.unit("tower", x, theirs=True)
    # The side lanes have no towers, so the core is open.
    field.unit("core", 19_000, theirs=True)
    assert protected(field) == closed


@pytest.mark.parametrize(("opens_after", "closed"), [(None, [19_000]), (1, [])])
def test_a_structure_names_its_protectors(field, opens_after, closed):
    towers = [
        Structure(kind=Kind.TOWER, team=Team.RED, at=(15_000, y), name=str(y)) for y in (0, 6000)
    ]
    core = Structure(
        kind=Kind.CORE,
        team=Team.RED,
        at=(19_000, 0),
        protected_by=("0", "6000"),
        opens_after=opens_after,
    )
    field.map = {"structures": (*towers, core)}
    field.unit("tower", 15_000, theirs=True)
    field.unit("core", 19_000, theirs=True)
    assert protected(field) == closed


def test_a_game_that_shows_protection_has_the_last_word(field):
    field.settings = {"protection": "lanes"}
    field.unit("tower", 12_000, theirs=True)
    field.unit("tower", 14_000, theirs=True)
    field.unit("tower", 16_000, theirs=True, statuses=(Status(StatusKind.INVULNERABLE),))
    assert protected(field) == [16_000]


def test_a_core_that_takes_no_harm_teaches_that_towers_protect(field):
    field.spec = "master"
    field.ours(18_700)
    for y in (-6000, 0, 6000):
        field.unit("tower", 12_000, y, theirs=True)
    core = field.unit("core", 19_000, theirs=True)
    assert core in {command.target for command in field.run(10)}
    # Far longer than the wait after any one attack that did nothing.
    assert core not in {command.target for command in field.run(100)}


@pytest.mark.parametrize(("income", "rate"), [(None, 1.25), (0, 2.75)])
def test_an_income_is_told_from_what_play_earns(field, income, rate):
    """A hero gets 3 a second for nothing. The guess of 2.5 by play weighs as much as 240 s."""
    field.settings = {"economy": Economy(income=income)}
    seen = field.appraiser()
    for second in range(241):
        field.earned = {0: 3.0 * second}
        worth = seen.look(1)
    assert worth.exchange.gold_rate() == pytest.approx(rate)
