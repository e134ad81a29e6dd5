"""Which commands are accepted, and who may give them."""

import math

import pytest

from gankai.arena import Arena
from gankai.errors import InputError
from gankai.game import HUMAN, Activity, Command, CommandKind, Refusal, Team
from gankai.match.scenario import MID, Scenario

PAIR = Scenario(towers=False).ours("plain", at=MID).theirs("plain", near=MID)


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("move", {}, Refusal.MALFORMED),
        ("move", {"x": math.inf, "y": 0.0}, Refusal.MALFORMED),
        ("move", {"x": 1e300, "y": 0.0}, Refusal.MALFORMED),
        ("move", {"x": 1e8, "y": 0.0}, None),
        ("steer", {"x": 0.0, "y": 0.0}, Refusal.MALFORMED),
        ("attack", {}, Refusal.BAD_TARGET),
        ("attack", {"target": 0}, Refusal.BAD_TARGET),
        ("attack", {"target": 10**30}, Refusal.BAD_TARGET),
        ("cast", {"name": "nothing"}, Refusal.UNKNOWN_NAME),
        ("buy", {"name": "nothing"}, Refusal.UNKNOWN_NAME),
        ("sell", {"name": "nothing"}, Refusal.UNKNOWN_NAME),
        ("learn", {"name": "nothing"}, Refusal.UNKNOWN_NAME),
        ("ping", {"name": "nothing", "x": 0.0, "y": 0.0}, Refusal.UNKNOWN_NAME),
        ("ping", {"name": "gather"}, Refusal.MALFORMED),
        ("custom", {}, Refusal.UNSUPPORTED),
    ],
)
def test_a_refusal_gives_its_reason(play, kind, fields, reason):
    scene = play(PAIR)
    assert scene.do(scene.ours(), kind, **fields) is reason


@pytest.mark.parametrize(("team", "hero"), [(Team.BLUE, 100), (Team.BLUE, 1000), (Team.RED, -7)])
def test_a_team_commands_only_its_own_heroes_and_hears_so_once(team, hero):
    arena, command = Arena(), Command(CommandKind.STOP, hero)
    arena.apply(team, [command])
    arena.advance()
    (rejection,) = arena.observe(team).rejections
    assert (rejection.command, rejection.reason) == (command, Refusal.NOT_YOURS)
    assert arena.observe(Team.RED if team is Team.BLUE else Team.BLUE).rejections == []
    arena.advance()
    assert arena.observe(team).rejections == []


def test_the_first_standing_command_that_is_accepted_wins(play):
    scene = play(PAIR)
    me = scene.ours()
    scene.tell(me, "move")
    scene.tell(me, "recall")
    scene.do(me, "move", at=MID.shifted(100))
    assert [it.reason for it in scene.rejections] == [Refusal.MALFORMED, Refusal.SUPERSEDED]
    assert scene.ours().hero.activity is Activity.RECALLING


def test_commands_past_the_limit_are_refused(play, rules):
    scene = play(PAIR)
    for _ in range(rules.commands_per_tick + 2):
        scene.tell(scene.ours(), "ping", "gather", MID)
    scene.step()
    assert [it.reason for it in scene.rejections] == [Refusal.TOO_MANY] * 2


def test_a_hand_over_makes_earlier_answers_stale(play):
    scene = play(PAIR)
    scene.run(1)
    scene.arena.hand_over(scene.ours().id, HUMAN)
    assert scene.score(scene.ours()).seat == HUMAN
    assert scene.do(scene.ours(), "stop", answers=0.9) is Refusal.STALE
    assert scene.do(scene.ours(), "stop", answers=1.0) is None


@pytest.mark.parametrize(("map", "size"), [("5v5", 5), ("10v10", 10)])
def test_line_ups_are_drawn_from_the_seed_without_repeats(map, size):
    arena = Arena(map)

    def drawn(seed):
        arena.reset(seed)
        return [player.name for player in arena.spectate().players]

    assert drawn(1) == drawn(1) != drawn(2)
    assert len(set(drawn(1)[:size])) == len(set(drawn(1)[size:])) == size


def test_an_unknown_hero_is_named_with_a_fix():
    with pytest.raises(InputError, match=r"(?s)korum.*korrum"):
        Arena(blue=["korum"])
