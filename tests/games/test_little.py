"""A game may send little, reuse ids, and ignore a command without a word."""

from itertools import pairwise

import pytest
from adapters import Bare, Deaf, Dressed, Plain, ReusedIds, Sparse, Still, behind, but
from canyon import play, plays_well

from gankai import Activity, CommandKind, EventKind, Kind
from gankai.match.scenario import MID, Scenario, fountain, tower


def inactive(unit):
    return unit.hero and {"hero": but(unit.hero, activity=Activity.UNKNOWN)}


def test_only_the_required_fields(spec):
    def laning(*adapters):
        rival = behind(Plain())
        return play(Plain(), *adapters, spec=spec, against=rival, seed=1, minutes=4)

    bare = laning(Bare())
    assert bare.total("last_hits") >= 0.6 * laning().total("last_hits")
    assert bare.total("deaths") <= 3
    assert play(Plain(), Bare(), spec=spec, against="sparring:walker").won


def test_names_and_our_heroes_state_but_no_other_numbers(spec):
    plays_well(lambda: [Sparse()], spec=spec)


def test_no_targets_velocities_shots_events_or_rejections(spec):
    plays_well(lambda: [Still()], spec=spec)


def test_reused_ids(spec):
    played = plays_well(lambda: [ReusedIds()], spec=spec)
    assert played.bots.adapters[0].reused > 20


@pytest.mark.parametrize("shows_activity", [True, False])
@pytest.mark.parametrize("works", [True, False])
def test_a_hero_whose_recall_does_nothing_walks_home(spec, shows_activity, works):
    deaf = [] if works else [Deaf(CommandKind.RECALL)]
    hidden = [] if shows_activity else [Dressed(inactive)]
    hurt = Scenario().ours("wrenna", at=MID, health=0.1)
    scene = hurt.start(behind(*deaf, *hidden, spec=spec))
    assert scene.run(40, until=lambda: scene.distance(scene.ours(), fountain()) < 500)
    assert any(event.kind is EventKind.RECALL for event in scene.events) == works


def test_a_cast_that_does_nothing_is_tried_less_and_less_while_the_hero_plays_on():
    hurt = Scenario(waves=True).ours("wrenna", at=MID, health=0.45, items=("tonic",))
    scene = hurt.start(behind(Deaf(CommandKind.CAST)))
    scene.run(50)
    tries = [one.answers for one in scene.controllers[scene.side].sent if one.name == "drink_tonic"]
    waits = [b - a for a, b in pairwise(tries)]
    assert len(waits) >= 3
    assert all(later > 1.5 * earlier for earlier, later in pairwise(waits))
    assert any(e.kind is EventKind.DAMAGE and e.source == scene.ours().id for e in scene.events)


@pytest.mark.parametrize(("tier", "gives_up"), [(1, False), (2, True)])
def test_a_tower_that_takes_no_damage_is_left_alone_though_no_status_says_why(tier, gives_up):
    place = tower("mid", tier, theirs=True)
    scene = (
        Scenario()
        .ours("wrenna", near=place)
        .our_minions(*["siege"] * 3, at=place.shifted(-300))
        .start(behind(Dressed(lambda unit: unit.kind is Kind.TOWER and {"statuses": ()})))
    )
    guard = min(scene.units("tower"), key=lambda unit: scene.distance(unit, place))

    def attacks_in(seconds):
        before = len(scene.commands)
        scene.run(seconds)
        return any(command.target == guard.id for command in scene.commands[before:])

    assert attacks_in(9)
    assert attacks_in(5) != gives_up
