"""What a game leaves out or lists twice is held against no bot, and passes for no clean record."""

import pytest

from gankai import Arena, Kind, Match, Observation, Team, Unit
from gankai.audit import Auditor
from gankai.lab.heatmap import HeatmapRecorder, unpack_counts
from gankai.match.result import scores, standing_towers
from gankai.match.scenario import MID, Scenario


@pytest.fixture(scope="module")
def fight():
    """The description, and each tick's view of the whole field as a hero of Blue is killed."""
    scenario = Scenario(clock=590, towers=False).ours("solenne", at=MID, health=0.38)
    arena = scenario.theirs("nyssel", at=MID.shifted(120)).arena()
    match, ticks = Match(arena, "sparring:idle", "master", minutes=0.3), []
    match.watchers.append(lambda views, commands: ticks.append(arena.spectate()))
    match.run()
    return match.description, ticks


def audit(description, ticks):
    auditor = Auditor(description)
    for view in ticks:
        auditor.watch(dict.fromkeys(Team, view), {})
    return auditor.finish(None)


def changed(view, **fields):
    kept = {name: getattr(view, name) for name in ("units", "players", "shots", "events")}
    return Observation(view.time, view.team, **kept | fields)


def illusion_of(view):
    hero = next(unit for unit in view.units if unit.kind is Kind.HERO and unit.team is Team.BLUE)
    return Unit(900_000, Kind.HERO, Team.BLUE, hero.x - 3000, hero.y, 100, owner=hero.id)


def test_a_fault_is_unjudged_only_without_its_data(fight):
    description, ticks = fight
    assert "tower_suicide" not in audit(description, ticks).unjudged
    silent = audit(description, [changed(view, events=[]) for view in ticks]).unjudged
    assert silent["tower_suicide"] == "damage events"
    assert "idle" not in silent


def test_an_illusion_is_not_judged(fight):
    description, ticks = fight
    illusion = illusion_of(ticks[0])
    haunted = [changed(view, units=[*view.units, illusion]) for view in ticks]
    assert audit(description, haunted) == audit(description, ticks)


def test_repeats_and_illusions_change_no_score_and_no_heat_map():
    arena = Arena("5v5")
    arena.reset(0)
    views = {team: arena.observe(team) for team in (Team.BLUE, Team.RED)}
    view = views[Team.BLUE]
    odd = changed(view, units=[*view.units * 2, illusion_of(view)], players=view.players * 2)
    assert (standing_towers(odd), scores(odd)) == (standing_towers(view), scores(view))
    watcher = HeatmapRecorder(arena.describe().map)
    watcher.watch(views | {Team.BLUE: odd}, {})
    assert unpack_counts(watcher.finish(views)[Team.BLUE].deaths).total() == 0
