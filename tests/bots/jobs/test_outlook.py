import pytest

from gankai import Kind, Stats, Team, UnitSheet
from gankai.bots.jobs.outlook import USUAL_LENGTH, OutlookReader
from gankai.game.cleaning import ObservationCleaner
from gankai.game.match_rules import Scoring, TimeLimit, Victory


def outlook(field, reader=None):
    reader = reader or OutlookReader(field.rules())
    return reader.read(ObservationCleaner().clean(field.observe()))


def bases(field):
    """Gives each side a core behind two towers a lane, and returns the enemy's in the middle."""
    field.unit("core", 500), field.unit("core", 19_500, theirs=True)
    for y in (6000, -6000, 0):
        field.unit("tower", 3000, y), field.unit("tower", 6000, y)
        theirs = [field.unit("tower", x, y, theirs=True) for x in (14_000, 17_000)]
    return theirs


def test_each_tower_brings_a_lead_and_the_end_nearer(field):
    towers, reader = bases(field), OutlookReader(field.rules())
    found = [outlook(field, reader)]
    for tower in towers:
        field.remove(tower)
        field.time += 2
        found.append(outlook(field, reader))
    assert 0 == found[0].lead < found[1].lead < found[2].lead
    assert [one.progress for one in found] == pytest.approx([0, 1 / 3, 2 / 3])
    assert [one.core_open for one in found] == [False, False, True]


@pytest.mark.parametrize(("x", "counts"), [(13_500, True), (9000, False)])
def test_a_wave_counts_once_it_is_at_a_tower(field, x, counts):
    bases(field)
    for y in range(6):
        field.unit("minion", x, y)
    assert (outlook(field).lead > 0) is counts


@pytest.mark.parametrize(("blue", "red", "lead"), [(60, 20, 1), (20, 40, -1 / 3)])
def test_where_a_score_wins_the_lead_is_a_share_of_what_is_still_needed(field, blue, red, lead):
    field.settings = {"victory": Victory.SCORE, "scoring": Scoring(to_win=100)}
    field.scores = {"blue_score": blue, "red_score": red}
    found = outlook(field)
    assert (found.lead, found.progress) == pytest.approx((lead, max(blue, red) / 100))


@pytest.mark.parametrize(("limit", "progress"), [(None, 300 / USUAL_LENGTH), (400, 0.75)])
def test_a_time_limit_sets_the_pace(field, limit, progress):
    field.settings = {"time_limit": limit and TimeLimit(seconds=limit)}
    field.time = 300.0
    assert outlook(field).progress == progress


@pytest.mark.parametrize("respawns", [True, False])
def test_a_game_with_no_respawn_could_end_at_any_time(field, respawns):
    field.settings = {"respawns": respawns}
    assert outlook(field).sudden_death is not respawns


@pytest.mark.parametrize(("x", "is_near"), [(11_500, True), (5000, False)])
def test_it_is_match_point_once_a_hero_nears_the_last_point_needed(field, x, is_near):
    field.settings = {"victory": Victory.POINTS, "scoring": Scoring(points_to_hold=2)}
    field.sheets["point"] = UnitSheet(kind=Kind.POINT, radius=400, stats=Stats(health=100))
    field.change(field.unit("point", 8000), team=Team.BLUE)
    field.unit("point", 12_000)
    field.ours(x)
    assert outlook(field).match_point is is_near


def test_a_corrected_sheet_keeps_how_far_the_match_has_gone(field):
    towers, reader = bases(field), OutlookReader(field.rules())
    outlook(field, reader)
    field.remove(towers[0])
    reader.set_rules(field.rules())
    assert outlook(field, reader).progress == pytest.approx(1 / 3)
