"""The bots respect a game's own statuses and commands with no code, and ignore undefined ones."""

import pytest

from gankai.bots import Bots, Playbook
from gankai.game import (
    Ability,
    CommandKind,
    CommandSheet,
    Effect,
    HeroState,
    SkillSheet,
    Status,
    StatusKind,
    StatusSheet,
    Team,
)

HEXED = [Status(StatusKind.OTHER, 9.0, name="hex")]
BOLT = Effect(kind="damage", amount=300)
HEX = Effect(kind="status", status="hex", duration=2)
TREE = """<root BTCPP_format="4"><BehaviorTree ID="Fight_plain">
<ReactiveSequence><Send action="ward"/><AttackTarget/></ReactiveSequence></BehaviorTree></root>"""


def duel(field, effect, traits, ours=(), theirs=()):
    """The kinds of command that a hero with one skill gives against a weak enemy."""
    field.spec = "master"
    field.skills = {"bolt": SkillSheet(targeting="unit", range=700, cooldown=9, effects=[effect])}
    field.settings = {} if traits is None else {"statuses": {"hex": StatusSheet(traits=traits)}}
    state = HeroState(abilities=[Ability("bolt", 1, 0.0)])
    field.ours(10_000, name="skilled", hero=state, statuses=ours)
    field.theirs(10_400, hp=450, statuses=theirs)
    return {command.kind for command in field.run(1.5)}


@pytest.mark.parametrize(
    ("traits", "casts"),
    [(["stops_casting"], False), (["stops_items", "stops_attacking"], True), (None, True)],
)
def test_a_hero_does_not_try_to_cast_under_a_status_that_stops_it(field, traits, casts):
    assert (CommandKind.CAST in duel(field, BOLT, traits, ours=HEXED)) == casts


@pytest.mark.parametrize(("traits", "attacks"), [(["blocks_damage"], False), (None, True)])
def test_an_enemy_whose_damage_is_blocked_is_not_attacked(field, traits, attacks):
    assert (CommandKind.ATTACK in duel(field, BOLT, traits, theirs=HEXED)) == attacks


@pytest.mark.parametrize(
    ("traits", "theirs", "casts"),
    [
        (["stops_walking"], (), True),
        (["stops_walking"], HEXED, False),
        (["stops_attacking"], (), True),
        (["harmful"], (), True),
        ([], (), False),
    ],
)
def test_a_skill_is_cast_for_its_status_but_not_on_an_enemy_held_already(
    field, traits, theirs, casts
):
    assert (CommandKind.CAST in duel(field, HEX, traits, theirs=theirs)) == casts


@pytest.fixture
def commands(field, tmp_path):
    def given(ward, statuses=()):
        mute = StatusSheet(traits=["stops_items"])
        field.settings = {"statuses": {"hex": mute}, "commands": {"ward": CommandSheet(**ward)}}
        field.ours(10_000, statuses=statuses)
        field.theirs(10_400, hp=200)
        (tmp_path / "plain.xml").write_text(TREE)
        playbook = Playbook(trees=[tmp_path / "plain.xml"])
        bots = Bots(field.describe(), Team.BLUE, "classic,stage=1", playbook=playbook)
        bots.step(field.observe())
        field.time = 0.2
        return {command.kind: command for command in bots.step(field.observe())}

    return given


@pytest.mark.parametrize(("stopped_by", "sent"), [("stops_items", False), ("stops_casting", True)])
def test_a_command_is_held_back_under_a_status_that_stops_it(commands, stopped_by, sent):
    assert (CommandKind.CUSTOM in commands({"stopped_by": [stopped_by]}, HEXED)) == sent


@pytest.mark.parametrize("needs", [True, False])
def test_a_command_that_needs_a_place_is_given_its_targets(commands, needs):
    assert (commands({"traits": ["needs_place"] * needs})[CommandKind.CUSTOM].x == 10_400) == needs


@pytest.mark.parametrize("stands", [True, False])
def test_a_standing_command_takes_the_place_of_the_attack(commands, stands):
    given = commands({"traits": ["standing"] * stands})
    assert CommandKind.CUSTOM in given
    assert (CommandKind.ATTACK in given) != stands
