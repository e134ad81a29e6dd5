"""What is a fault under one game's rules, and sound play under another's."""

import pytest

from gankai import Description, Event, EventKind, Kind, Observation, Player, Team, Unit
from gankai.audit import Auditor, Fault

SHEETS = {
    "shrine": {"kind": "pickup", "radius": 200, "capture_time": 8},
    "flag": {"kind": "point", "radius": 400},
}
POINT = {"capture_points": [{"name": "mill", "unit": "flag", "at": [7000, 0]}]}
SHRINE = {"pickups": [{"unit": "shrine", "at": [7000, 0]}]}


def faults(show, seconds, layout=(), **rules):
    """Blue's, in a game of one-second ticks from 100 s on, for which `show` gives the fields."""
    road = {"lanes": [{"name": "mid", "points": [[0, 0], [12_000, 0]]}], **dict(layout)}
    auditor = Auditor(Description(map=road, tick=1, scale=1, units=SHEETS, **rules))
    for time in range(seconds):
        auditor.watch({team: Observation(100.0 + time, team, **show(time)) for team in Team}, {})
    return {case.fault for case in auditor.finish(None).cases if case.team is Team.BLUE}


def hero(x, hp=100):
    return Unit(1, Kind.HERO, Team.BLUE, x, 0, hp, max_hp=100)


def standing(x, hp=100):
    return lambda time: {"units": [hero(x, hp)]}


def test_holding_a_point_is_not_idling_but_standing_beside_it_is():
    assert faults(standing(7300), 40, POINT) == set()
    assert faults(standing(7800), 40, POINT) == faults(standing(7300), 40) == {Fault.IDLE}


def test_a_hero_may_wait_at_a_shrine_but_not_for_ever():
    assert faults(standing(7100), 20, SHRINE) == set()
    assert faults(standing(7100), 30, SHRINE) == {Fault.IDLE}


def test_the_wounded_may_stand_where_that_heals():
    fountain = {"fountains": [{"team": "blue", "at": [0, 0], "radius": 400}]}
    assert faults(standing(5000, hp=40), 20, regeneration={"resting": 0.02}) == set()
    assert faults(standing(5000), 20, regeneration={"resting": 0.02}) == {Fault.IDLE}
    assert faults(standing(0, hp=40), 20, fountain) == set()
    assert faults(standing(0, hp=40), 20, fountain, regeneration={"fountain": 0}) == {Fault.IDLE}


@pytest.mark.parametrize("layout", [POINT, SHRINE])
@pytest.mark.parametrize("turn", [7000, 6300])
def test_a_walk_to_an_objective_has_a_purpose(layout, turn):
    def there_and_back(time):
        return {"units": [hero(turn - 350 * abs(time - 16))]}

    assert faults(there_and_back, 36) == {Fault.WASTED_ROTATION}
    assert faults(there_and_back, 36, layout) == set()


def test_pacing_on_a_point_is_not_dithering():
    def pacing(time):
        return {"units": [hero(6830 + 340 * (time % 2))]}

    assert faults(pacing, 12) == {Fault.DITHERING}
    assert faults(pacing, 12, POINT) == set()


def core(team, x):
    return Unit(10, Kind.CORE, team, x, 0, 500, max_hp=500)


@pytest.mark.parametrize(("victory", "wrong"), [("core", True), ("heroes", False)])
def test_only_a_core_that_wins_must_be_defended(victory, wrong):
    def siege(time):
        raider = Unit(2, Kind.HERO, Team.RED, 300, 0, 100)
        kind = EventKind.DAMAGE if time < 20 else EventKind.DEATH
        units = [hero(2000), raider, *[core(Team.BLUE, 0)] * (time < 20)]
        return {"units": units, "events": [Event(kind, 100.0 + time, 2, 10, 25)]}

    assert (Fault.GIVES_UP in faults(siege, 21, victory=victory)) is wrong


@pytest.mark.parametrize(
    ("rules", "wrong"),
    [({}, True), ({"victory": "heroes"}, False), ({"protection": "lanes"}, False)],
)
def test_only_an_open_core_that_wins_must_be_attacked(rules, wrong):
    towers = [Unit(x, Kind.TOWER, Team.RED, x, 0, 500) for x in (8000, 9000)]
    built = [*towers, core(Team.RED, 12_000)]
    sites = [{"kind": it.kind, "team": "red", "at": [it.x, 0], "lane": "mid"} for it in built]

    def ace(time):
        foe = Unit(2, Kind.HERO, Team.RED, 11_000, 0, 5)
        players = [Player(1, Team.BLUE, gold_earned=900), Player(2, Team.RED, respawn_at=130)]
        events = [Event(EventKind.DEATH, 101.0, 1, 2)] * (time == 1)
        units = [hero(10_500), *built, *[foe] * (time == 0)]
        return {"units": units, "players": players, "events": events}

    assert (Fault.CANNOT_CLOSE in faults(ace, 35, {"structures": sites}, **rules)) is wrong
