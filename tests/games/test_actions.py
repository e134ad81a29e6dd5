"""A game has its own way of taking commands, and may take them late."""

from collections import Counter
from itertools import pairwise

import pytest
from adapters import Graph, OneATurn, Stick, Unsaid, behind
from canyon import PATHS, canyon, play, plays_well

from gankai import HUMAN, Activity, Command, CommandKind, EventKind, Refusal
from gankai.match.adapters import Described, Late
from gankai.match.scenario import MID, Scenario, fountain

TURNS = "[rules]\ntick = 1"


def test_one_command_a_turn_that_lasts_one_turn(spec):
    played = plays_well(lambda: [OneATurn()], spec=spec, game=canyon(TURNS))
    assert max(Counter((one.hero, one.answers) for one in played.bots.sent).values()) == 1


def test_where_a_purchase_takes_the_turn_they_still_find_time_to_shop_in_the_lane(spec):
    game = canyon(f"{TURNS}\n[rules.shop]\nanywhere = true")
    played = play(OneATurn(), game=game, spec=spec, minutes=5)
    buyers = {e.source for e in played.events if e.kind is EventKind.BUY and e.time > 60}
    assert len(buyers) == 3


def test_a_direction_and_an_attack_on_the_nearest(spec):
    played = plays_well(lambda: [Stick()], spec=spec)
    kinds = {command.kind for command in played.bots.sent}
    assert {CommandKind.STEER, CommandKind.ATTACK_NEAREST} <= kinds
    assert not {CommandKind.MOVE, CommandKind.ATTACK} & kinds


def test_a_stick_that_is_read_once_a_second_does_not_swing_to_and_fro():
    played = play(Stick(), game=canyon(f"{TURNS}\n[rules.waves]\nfirst = 600"), minutes=1)
    steers = [one for one in played.bots.sent if one.kind is CommandKind.STEER and one.hero == 0]
    assert steers
    assert sum(a.x * b.x + a.y * b.y < -0.9 for a, b in pairwise(steers)) <= 2


@pytest.mark.parametrize("adapter", [Stick, OneATurn])
def test_an_action_model_that_is_not_stated_is_not_played_well(adapter):
    with pytest.raises(AssertionError):
        plays_well(lambda: [Unsaid(adapter())], spec="classic")


@pytest.mark.parametrize("stick", [False, True], ids=["straight", "stick"])
def test_only_a_waypoint_graph(spec, stick):
    plays_well(lambda: [Stick()] * stick + [Graph(*PATHS)], spec=spec)


def test_on_a_graph_a_hero_walks_home_round_the_rock_in_about_the_time_of_the_games_own_route():
    def seconds(*adapters):
        game = canyon().describe()
        hurt = Scenario(map=game.map).ours("wrenna", at=(0, 2500), health=0.1)
        scene = hurt.but(towers=False).start(behind(Described(recall=None), *adapters))
        assert scene.run(60, until=lambda: scene.distance(scene.ours(), fountain()) < 400)
        return scene.elapsed

    assert seconds(Graph(*PATHS)) < 1.25 * seconds()


def test_late_commands(spec):
    played = plays_well(lambda: [Late(0.5)], spec=spec)
    twice = (Refusal.ON_COOLDOWN, Refusal.NO_SKILL_POINT, Refusal.NO_GOLD)
    assert not [key for key in played.refusals if key[1] in twice]


@pytest.mark.parametrize(("delay", "waits"), [(0, 0.2), (0.1, 0.1), (0.5, 0)])
def test_a_delay_counts_as_reaction_time(delay, waits):
    scene = Scenario().ours("wrenna", at=MID).start(behind(Late(delay)))
    scene.run(1)
    assert scene.controllers[scene.side].sent[0].answers == pytest.approx(waits)


@pytest.mark.parametrize("stated", [True, False])
def test_an_area_is_aimed_where_its_victim_will_be_once_the_command_arrives(stated):
    ambush = Scenario().ours("ilvane", at=(0, 0), level=6, ranks={"flare_pit": 1})
    late = Late(0.8) if stated else Unsaid(Late(0.8))
    scene = ambush.theirs("korrum", at=(950, 950), health=0.3).start(behind(late))
    scene.command(Command(CommandKind.MOVE, scene.theirs().id, x=-2000, y=-2000))
    assert scene.run(5, until=lambda: any(one.kind is CommandKind.CAST for one in scene.commands))
    cast = next(one for one in scene.commands if one.kind is CommandKind.CAST)
    assert (scene.distance(scene.theirs(), (cast.x, cast.y)) < 120) == stated


@pytest.mark.parametrize("handed_back", [True, False])
def test_commands_that_arrive_after_a_hand_back_are_stale(handed_back):
    scene = Scenario().ours("wrenna", at=MID, health=0.1).start(behind(Late(0.5)))
    late = scene.controllers[scene.side]
    assert scene.run(2, until=lambda: late.sent)
    hero = scene.ours().id
    if handed_back:
        scene.arena.hand_over(hero, HUMAN)
    # As a game would that has no seats of its own to filter commands by.
    for _ in range(10):
        scene.arena.apply(scene.side, late.step(scene.view()))
        scene.arena.advance()
        scene.rejections += scene.view().rejections
    activity = next(unit.hero.activity for unit in scene.view().units if unit.id == hero)
    assert (activity is Activity.IDLE) == handed_back
    assert {one.reason for one in scene.rejections} == ({Refusal.STALE} if handed_back else set())
