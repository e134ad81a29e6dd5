"""The scripted opponents with composed kits. The numbers are those of `tests/kit_pack`."""

from collections import Counter
from itertools import groupby

import pytest

from gankai import Command, CommandKind, Match, Refusal, Team
from gankai.game import EventKind
from gankai.match import adapters
from gankai.match.adapted_game import AdaptedGame
from gankai.match.drawn import draw_game
from gankai.match.scenario import MID, Scenario

MODELS = {
    "plain": adapters.Adapter,
    "late and lapsing": lambda: adapters.Chain(adapters.Lapsing(), adapters.Late(0.3)),
}


def watched(game, seconds):
    seen = []
    match = Match(game, "sparring:good", "sparring:idle", minutes=seconds / 60)
    match.watchers.append(lambda views, _: seen.append(views[Team.BLUE]))
    match.run()
    return seen


def runs(flags):
    """The length in ticks of each stretch that is true, but for one that is cut off."""
    stretches = [(flag, len(list(ticks))) for flag, ticks in groupby(flags)]
    return [length for flag, length in stretches[:-1] if flag]


@pytest.fixture(params=MODELS.values(), ids=MODELS)
def fight(request, kit_content):
    scenario = Scenario(towers=False).ours("tester", at=MID, level=3)
    scenario = scenario.theirs("tester", at=MID.shifted(450), health=0.8)
    return watched(AdaptedGame(scenario.arena(kit_content), request.param), 40)


def test_it_casts_what_it_may_and_lets_a_channel_run(fight):
    cast = {it.name for seen in fight for it in seen.events if it.kind is EventKind.CAST}
    assert cast >= {"t_pool", "t_mark", "t_beam", "t_cinders", "t_riposte", "t_hound", "t_dart"}
    channels = runs(bool(seen.units[0].hero.channel) for seen in fight)
    assert min(channels) >= 3 / 0.1 - 1
    refused = Counter(it.reason for seen in fight for it in seen.rejections)
    assert refused[Refusal.NO_MANA] <= 1


def test_it_keeps_a_toggle_on_for_the_fight_and_then_switches_it_off(fight):
    [ticks] = runs(any(it.active for it in seen.units[0].hero.abilities) for seen in fight)
    assert ticks > 3 / 0.1


def test_it_leaves_a_zone(kit_content):
    scenario = Scenario(towers=False).ours("tester", at=MID).theirs("tester", at=MID.shifted(650))
    scene = scenario.start("sparring:good", content=kit_content)
    scene.command(Command(CommandKind.CAST, scene.theirs().id, name="t_pool", target=0))
    scene.run(2)
    [zone] = (shot for shot in scene.view().shots if shot.team is Team.RED)
    assert scene.distance(scene.ours(), (zone.x, zone.y)) > zone.radius


@pytest.mark.parametrize("seed", [3, 5])
def test_it_casts_drawn_kits(seed):
    match = Match(draw_game(seed, kits=True), "sparring:good", "sparring:casual", minutes=2)
    events = []
    match.watchers.append(lambda views, _: events.extend(views[Team.BLUE].events))
    match.run()
    assert any(it.kind is EventKind.CAST and "_skill_" in it.name for it in events)
