"""Each way to win, the score, and the time limit."""

import pytest

from gankai.game import Team, known
from gankai.match.scenario import MID, Scenario, core, point, tower

OUTER, INNER = tower("mid", theirs=True), tower("mid", 2, theirs=True)
FLAGS = """[
    { name = "hill", unit = "flag", at = [0, 0] },
    { name = "mill", unit = "flag", at = [-1000, 0] },
]"""
BY_SCORE = 'victory = "score"\nscoring = { to_win = 20, kill = 10 }\n'
DUEL = Scenario().ours("plain", at=MID).theirs("plain", at=MID.shifted(100), hp=1)


def kill(scene, victim):
    assert scene.do(scene.ours(), "attack", at=victim) is None
    scene.run(0.5)


def scores(scene):
    return scene.view().blue_score, scene.view(theirs=True).red_score


@pytest.mark.parametrize(
    ("victory", "winner"),
    [('"towers"', Team.BLUE), ('["heroes", "towers"]', Team.BLUE), ('"core"', None)],
)
def test_the_last_tower_wins_only_a_match_for_towers(yard, victory, winner):
    start = Scenario().ours("plain", at=INNER).without(OUTER)
    scene = yard(start, f"victory = {victory}")
    kill(scene, scene.theirs("tower"))
    assert (scene.units("tower", Team.RED), scene.arena.winner()) == ([], winner)


def test_the_first_of_two_towers_wins_nothing(yard):
    scene = yard(Scenario().ours("plain", at=OUTER), 'victory = "towers"')
    kill(scene, scene.front_tower("mid", theirs=True))
    assert (len(scene.units("tower", Team.RED)), scene.arena.winner()) == (1, None)


@pytest.mark.parametrize(("victory", "winner"), [("core", Team.BLUE), ("heroes", None)])
def test_the_core_wins_only_a_match_for_it(yard, victory, winner):
    start = Scenario().ours("plain", at=core(theirs=True)).without(OUTER, INNER)
    scene = yard(start, f'victory = "{victory}"')
    kill(scene, scene.theirs("core"))
    assert (scene.units("core", Team.RED), scene.arena.winner()) == ([], winner)


def test_with_no_core_the_towers_stand_for_it(yard):
    alone = '[{ kind = "tower", team = "blue", unit = "post", lane = "mid", at = [-900, -900] }]'
    scene = yard(Scenario().ours("plain", at=OUTER), structures=alone)
    kill(scene, scene.theirs("tower"))
    assert scene.arena.winner() is Team.BLUE


@pytest.mark.parametrize(
    ("start", "rules", "winner"),
    [
        (DUEL, 'victory = "heroes"', Team.BLUE),
        (DUEL.but(side=Team.RED), 'victory = "heroes"\nrespawn.most = 0', Team.RED),
        (DUEL.theirs("plain"), 'victory = "heroes"', None),
        (DUEL, "", None),
    ],
)
def test_all_heroes_dead_at_once_lose(yard, start, rules, winner):
    scene = yard(start, rules)
    kill(scene, scene.theirs())
    assert scene.logged("death")
    assert scene.arena.winner() is winner


def test_two_teams_that_wipe_each_other_out_draw(yard):
    start = Scenario().ours("plain", at=MID, hp=1).theirs("plain", at=MID, hp=1)
    scene = yard(start, 'victory = "heroes"')
    scene.tell(scene.theirs(), "attack", at=scene.ours())
    kill(scene, scene.theirs())
    assert scene.arena.winner() is Team.NEUTRAL


@pytest.mark.parametrize(("before", "winner"), [(10, Team.BLUE), (9, None)])
def test_a_kill_scores_and_the_target_wins(yard, before, winner):
    scene = yard(DUEL.but(our_score=before, their_score=1), BY_SCORE)
    kill(scene, scene.theirs())
    assert (scores(scene), scene.arena.winner()) == ((before + 10, 1), winner)


@pytest.mark.parametrize(("victim", "score"), [("tower", 7), ("pawn", 2), ("hare", 4)])
def test_a_unit_scores_what_its_sheet_says(yard, victim, score):
    start = Scenario().ours("plain", at=OUTER).their_minions("pawn", at=OUTER, hp=1)
    warren = '[{ name = "warren", at = [-1150, -1150], monsters = ["hare"] }]'
    scene = yard(start.but(camps=True), BY_SCORE, camps=warren)
    kill(scene, min(scene.units(victim), key=lambda it: scene.distance(it, OUTER)))
    assert scores(scene) == (score, 0)


def test_a_game_that_no_score_decides_shows_none(yard):
    scene = yard(DUEL, "scoring.kill = 10")
    kill(scene, scene.theirs())
    assert not any(map(known, scores(scene)))
    assert scene.description.scoring.kill == 0


@pytest.mark.parametrize(("theirs", "winner"), [(19.9, Team.NEUTRAL), (19.95, Team.RED)])
def test_of_two_who_reach_the_target_together_the_higher_wins(yard, theirs, winner):
    start = Scenario(our_score=19.9, their_score=theirs).point(point("mill"), "ours")
    scene = yard(start.point(point("mill", theirs=True), "theirs"), BY_SCORE, capture_points=FLAGS)
    scene.step()
    assert scene.arena.winner() is winner


@pytest.mark.parametrize(
    ("needed", "winner"), [("scoring.points_to_hold = 2", Team.BLUE), ("", None)]
)
def test_holding_enough_points_wins(yard, needed, winner):
    start = Scenario().ours("plain", at=MID).point(point("mill"), "ours")
    scene = yard(start, f'victory = "points"\n{needed}', capture_points=FLAGS)
    scene.run(1.9)
    assert scene.arena.winner() is None
    scene.step()
    assert scene.arena.winner() is winner


LEADS = {
    "score": Scenario(our_score=1),
    "points": Scenario().point(MID, "ours"),
    "towers": Scenario().without(OUTER),
    "structure_health": Scenario().structure(OUTER, health=0.5),
    "kills": Scenario().ours("plain", kills=1).theirs("plain"),
    "last_hits": Scenario().ours("plain", last_hits=1).theirs("plain"),
    "gold": Scenario().ours("plain", gold_earned=1).theirs("plain", gold=500),
}


@pytest.mark.parametrize("side", [Team.BLUE, Team.RED])
@pytest.mark.parametrize("measure", LEADS)
def test_a_tie_break_decides_at_the_limit(yard, measure, side):
    rules = f'time_limit = {{ seconds = 0.5, tie_break = ["{measure}"] }}'
    scene = yard(LEADS[measure].but(side=side), rules, capture_points=FLAGS)
    scene.run(0.4)
    assert scene.arena.winner() is None
    scene.step()
    assert scene.arena.winner() is side


@pytest.mark.parametrize(
    ("order", "winner"),
    [
        (["towers", "kills", "last_hits"], Team.BLUE),
        (["last_hits", "kills"], Team.RED),
        (["towers"], Team.NEUTRAL),
        ([], Team.NEUTRAL),
    ],
)
def test_the_first_tie_break_that_differs_decides(yard, order, winner):
    start = Scenario().ours("plain", kills=1).theirs("plain", last_hits=1)
    scene = yard(start, f"time_limit = {{ seconds = 0.1, tie_break = {order} }}")
    scene.step()
    assert scene.arena.winner() is winner
