import pytest
from msgspec.structs import replace

from gankai.game import UNKNOWN_ID, Event, EventKind, Kind, Observation, Player, Team, Unit
from gankai.replay import RecordedDeath, Score

BRAM = Unit(1, Kind.HERO, Team.BLUE, 10.0, 20.0, 500.0, name="bram")
ISA = Unit(2, Kind.HERO, Team.RED, 30.0, 40.0, 500.0, name="isa")
TOWER = Unit(3, Kind.TOWER, Team.RED, 50.0, 60.0, 900.0)
MINION = Unit(4, Kind.MINION, Team.RED, 0.0, 0.0, 90.0)
EVERYONE = [BRAM, ISA, TOWER, MINION]


def deaths(replay):
    return [death for summary in replay.summaries for death in summary.deaths]


def test_heroes_and_structures_that_die_are_listed_with_their_place_but_not_minions(record):
    kills = [Event(EventKind.DEATH, 12.0, 1, victim) for victim in (2, 3, 4)]
    replay = record(
        [
            Observation(0.0, Team.NEUTRAL, EVERYONE),
            Observation(12.0, Team.NEUTRAL, [BRAM], events=kills),
            Observation(13.0, Team.NEUTRAL, [BRAM]),
        ]
    )
    assert deaths(replay) == [
        RecordedDeath(12, 2, Kind.HERO, Team.RED, "isa", 30, 40, killer=1),
        RecordedDeath(12, 3, Kind.TOWER, Team.RED, "", 50, 60, killer=1),
    ]


@pytest.mark.parametrize(("fog", "dead"), [(True, [1]), (False, [1, 2, 3])])
def test_without_events_whoever_vanishes_has_died_unless_fog_may_hide_it(
    record, made_up, fog, dead
):
    views = [Observation(0.0, Team.BLUE, EVERYONE), Observation(1.0, Team.BLUE, [])]
    found = deaths(record(views, replace(made_up.description, fog=fog)))
    assert [(death.id, death.killer) for death in found] == [(id, UNKNOWN_ID) for id in dead]


def test_a_hero_shown_dead_dies_once_a_life(record):
    dead = Unit(1, Kind.HERO, Team.BLUE, 0.0, 0.0, 0.0)
    lives = enumerate([BRAM, dead, dead, BRAM, dead])
    replay = record(Observation(float(time), Team.NEUTRAL, [unit]) for time, unit in lives)
    assert [(death.time, death.x) for death in deaths(replay)] == [(1, 10), (4, 10)]


def test_only_damage_between_heroes_counts_as_fighting(record):
    def blows(time):
        pairs = [(1, 2, 30.0), (2, 1, 5.0), (3, 1, 100.0), (1, 4, 100.0)]
        events = [Event(EventKind.DAMAGE, time, *pair) for pair in pairs]
        return Observation(time, Team.NEUTRAL, EVERYONE, events=events)

    (summary,) = record(map(blows, [0.0, 0.5, 3.0])).summaries
    assert summary.damage == [(0, 2 * (30 + 5)), (3, 30 + 5)]


def test_each_chunk_has_the_scoreboard_at_its_end(record):
    def earned(second):
        player = Player(1, Team.BLUE, "bram", kills=second, gold_earned=2.0 * second)
        return Observation(float(second), Team.NEUTRAL, [], players=(player,))

    summaries = record(map(earned, range(15))).summaries
    assert [(summary.start, summary.end) for summary in summaries] == [(0, 9), (10, 14)]
    assert summaries[0].scores == [Score(1, Team.BLUE, "bram", 0, 9, 0, 0, 0, 2 * 9)]
