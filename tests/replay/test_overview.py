from gankai.game import UNKNOWN_ID, Event, EventKind, Kind, Observation, Shot, Team, Unit


def spectated(record, blue, red):
    seen = {
        team: Observation(0.0, team, **{"units": []} | lists)
        for team, lists in ((Team.BLUE, blue), (Team.RED, red))
    }
    return record([(seen, {})]).observation(0, Team.NEUTRAL)


def test_each_unit_is_shown_as_its_own_team_saw_it(record):
    def hero(id, team, shield):
        return Unit(id, Kind.HERO, team, 0.0, 0.0, 1.0, shield=shield)

    blue = [hero(1, Team.BLUE, 10.0), hero(2, Team.RED, 0.0)]
    red = [hero(1, Team.BLUE, 0.0), hero(2, Team.RED, 20.0), hero(3, Team.RED, 30.0)]
    units = spectated(record, {"units": blue}, {"units": red}).units
    assert [(unit.id, unit.shield) for unit in units] == [(1, 10), (2, 20), (3, 30)]


def test_an_event_that_both_saw_counts_once_but_two_alike_count_twice(record):
    def blow(source, target):
        return Event(EventKind.DAMAGE, 0.0, source, target, 50.0)

    blue = [blow(1, UNKNOWN_ID), blow(3, 4), blow(3, 4)]
    red = [blow(UNKNOWN_ID, 2), blow(3, 4), blow(3, 4), blow(5, 6)]
    events = spectated(record, {"events": blue}, {"events": red}).events
    assert [(event.source, event.target) for event in events] == [(1, 2), (3, 4), (3, 4), (5, 6)]


def test_a_shot_that_both_saw_is_shown_once(record):
    def shot(team, source, lands_at=1.0):
        return Shot(team, 0.0, 0.0, 5.0, 5.0, 0.0, lands_at, source=source)

    blue = [shot(Team.BLUE, 1), shot(Team.RED, UNKNOWN_ID), shot(Team.NEUTRAL, 3)]
    red = [shot(Team.BLUE, 1), shot(Team.RED, 2), shot(Team.NEUTRAL, 3), shot(Team.BLUE, 4, 2.0)]
    shots = spectated(record, {"shots": blue}, {"shots": red}).shots
    assert sorted(shot.source for shot in shots) == [1, 2, 3, 4]


def test_each_score_is_its_own_teams_or_else_whoever_knows_it(record):
    both = spectated(record, {"blue_score": 5, "red_score": 1}, {"blue_score": 4, "red_score": 2})
    assert (both.blue_score, both.red_score) == (5, 2)
    swapped = spectated(record, {"red_score": 1}, {"blue_score": 4})
    assert (swapped.blue_score, swapped.red_score) == (4, 1)
