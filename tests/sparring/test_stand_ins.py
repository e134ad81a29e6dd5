"""The stand-ins have the faults and the manners of their levels."""

import pytest

from gankai import Arena, CommandKind, Match, Team
from gankai.game import BOT, HUMAN
from gankai.match.scenario import MID, TOP, Scenario, lane, tower

SQUAD = ("tank", "fighter", "assassin", "marksman")


def given(scene, kind):
    return [command for command in scene.commands if command.kind is kind]


@pytest.mark.parametrize(("better", "worse"), [("good", "casual"), ("casual", "newcomer")])
def test_the_better_player_earns_more(better, worse):
    result = Match(Arena(), f"sparring:{worse}", f"sparring:{better}", seed=1, minutes=10).run()
    gold = {team: sum(h.gold_earned for h in result.heroes if h.team is team) for team in Team}
    assert gold[Team.RED] > 1.1 * gold[Team.BLUE]


@pytest.mark.parametrize(("name", "forgets"), [("newcomer", True), ("good", False)])
def test_a_newcomer_often_leaves_without_shopping(name, forgets):
    scene = Scenario().ours(*SQUAD * 3, gold=1000).start(f"sparring:{name}")
    scene.run(10)
    shoppers = {command.hero for command in given(scene, CommandKind.BUY)}
    assert (len(shoppers) < 9) is forgets
    assert shoppers


def test_a_newcomer_takes_a_kill_that_is_offered():
    scenario = Scenario().ours("mage", at=MID).theirs("marksman", at=MID.shifted(900), health=0.15)
    scene = scenario.start("sparring:newcomer")
    assert scene.run(8, until=lambda: scene.theirs().hp == 0)


@pytest.mark.parametrize(("name", "charges"), [("newcomer", True), ("good", False)])
def test_a_newcomer_walks_into_a_stronger_enemy(name, charges):
    scenario = Scenario().ours("teska", at=MID.shifted(-800), level=4)
    scene = scenario.theirs("teska", at=MID, level=6).start(f"sparring:{name}")
    assert scene.run(6, until=lambda: scene.theirs().hp < scene.theirs().max_hp) is charges


def beside_allies(name, allies_at):
    """Where the stand-in is after 20 s, and the place of the top lane."""
    scenario = Scenario().ours("mage", at=lane("mid", 0.4)).ours(*SQUAD, at=allies_at, seat=HUMAN)
    scene = scenario.our_minions("melee", at=TOP).start(f"sparring:{name}")
    scene.run(20)
    return scene.ours("mage"), scene.at(lane("top", 0.3))[0]


@pytest.mark.parametrize(("allies_at", "follows"), [(TOP, True), (None, False)])
def test_a_teammate_follows_a_push(allies_at, follows):
    hero, top = beside_allies("good", allies_at)
    assert (hero.x < top + 500) is follows


def test_a_newcomer_goes_the_same_way_whatever_the_team_does():
    pushing, at_home = beside_allies("newcomer", TOP)[0], beside_allies("newcomer", None)[0]
    assert (pushing.x, pushing.y) == (at_home.x, at_home.y)


@pytest.mark.parametrize(("name", "pings"), [("good", ["defend"]), ("newcomer", [])])
def test_a_teammate_calls_for_the_defence_of_the_base(name, pings):
    scenario = Scenario().ours("mage").without(tower("mid", 1), tower("mid", 2))
    scene = scenario.theirs(*SQUAD, at=tower("mid", 3).shifted(1000)).start(f"sparring:{name}")
    scene.run(5)
    assert [command.name for command in given(scene, CommandKind.PING)] == pings


@pytest.mark.parametrize("name", ["newcomer", "casual", "good"])
def test_it_plays_one_hero_among_bots(name):
    arena = Arena()
    match = Match(arena, {BOT: "classic", HUMAN: f"sparring:{name}"}, "sparring:idle", minutes=4)
    arena.hand_over(1, HUMAN)
    assert match.run().heroes[1].last_hits >= 5
