"""What is learned of real games, against the sheets that those games execute."""

import math
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from gankai import (
    Arena,
    Description,
    EffectKind,
    Event,
    EventKind,
    Kind,
    Lane,
    Map,
    Match,
    MatchInfo,
    Observation,
    Protection,
    Recorder,
    Replay,
    Shot,
    Team,
    Unit,
    load_description,
)
from gankai.describe import description_of, description_text
from gankai.describe.lanes import off_segment
from towpath.sheets import DESCRIPTION as TOWPATH

ARENA = Arena().describe()


def copy(source, path, view=Team.NEUTRAL, description=None, keep=lambda event: True):
    """The recording, with one view, another description, or fewer events."""
    replay = Replay.open(source)
    teams = [team for team in Team if view in (team, Team.NEUTRAL)]
    with Recorder(path, description or replay.description, MatchInfo(), view) as recorder:
        for frame in replay.frames():
            seen = {
                team: Observation(
                    it.time,
                    team,
                    it.units,
                    players=it.players,
                    shots=it.shots,
                    events=list(filter(keep, it.events)),
                )
                for team in filter(frame.shows, teams)
                for it in [frame.observation(team)]
            }
            recorder.add(seen, {team: frame.commands(team) for team in (Team.BLUE, Team.RED)})
        recorder.finish(replay.result.winner, "")
    return path


def test_a_turn_based_game_gets_its_sheets_and_its_action_model(towpath):
    game = description_of(towpath)
    for id, hero in TOWPATH.heroes.items():
        assert replace(game.heroes[id].stats, health_regen=3) == hero.stats
        assert game.heroes[id].skills == hero.skills
    for id in ("hauler", "slinger"):
        assert (game.units[id].stats, game.units[id].gold) == (
            TOWPATH.units[id].stats,
            TOWPATH.units[id].gold,
        )
    for id, skill in TOWPATH.skills.items():
        learned = game.skills[id]
        assert (learned.targeting, learned.cooldown) == (skill.targeting, skill.cooldown), id
    assert (game.actions.per_turn, game.actions.persist) == (1, False)
    assert (game.respawns, game.tick, game.economy.income) == (False, 1, 2)
    assert game.shop.anywhere
    assert game.items
    assert all(item.price == TOWPATH.items[id].price for id, item in game.items.items())


@pytest.mark.parametrize("id", ["foul_barb", "drag_net", "windlass"])
def test_effects_have_their_kinds_sizes_and_durations(towpath, id):
    def summary(game):
        return [(it.kind, it.amount, it.duration) for it in game.skills[id].effects]

    assert summary(description_of(towpath)) == summary(TOWPATH)


def test_the_map_has_the_lanes_structures_fountains_and_camps(arena):
    game = description_of(arena)
    assert [lane.name for lane in game.map.lanes] == ["top", "mid", "bottom"]
    for learned, true in zip(game.map.lanes, ARENA.map.lanes, strict=True):
        for point in learned.points:
            assert min(off_segment(point, *ends) for ends in pairwise(true.points)) < 350
    assert {(it.at, it.unit, it.lane) for it in game.map.structures} == {
        (it.at, it.unit, it.lane) for it in ARENA.map.structures
    }
    assert game.protection is Protection.LANES
    for learned, true in zip(game.map.fountains, ARENA.map.fountains, strict=True):
        assert math.dist(learned.at, true.at) < true.radius / 2
        assert learned.radius <= true.radius
    due = [camp for camp in ARENA.map.camps if camp.first_spawn < 240]
    assert len(game.map.camps) == len(due)
    for true in due:
        camp = min(game.map.camps, key=lambda it: math.dist(it.at, true.at))
        assert (camp.monsters, camp.first_spawn, camp.side) == (
            true.monsters,
            true.first_spawn,
            true.side,
        )
    assert len(game.map.links) > len(game.map.waypoints) > 100


def test_growth_skillshots_areas_and_rules_are_learned_from_four_minutes(arena):
    game = description_of(arena)
    assert game.heroes["ilvane"].growth.health == ARENA.heroes["ilvane"].growth.health
    assert game.units["melee"].growth.health == pytest.approx(55, rel=0.02)
    for id, keys in {
        "cinder_bolt": "range radius projectile_speed",
        "knell": "radius delay",
    }.items():
        assert game.skills[id].targeting is ARENA.skills[id].targeting
        for key in keys.split():
            assert getattr(game.skills[id], key) == pytest.approx(
                getattr(ARENA.skills[id], key), rel=0.02
            )
    assert [it.kind for it in game.skills["knell"].effects] == [
        EffectKind.DAMAGE,
        EffectKind.SILENCE,
    ]
    assert not game.actions.square_ranges
    assert (game.fog, game.recall, game.economy.income) == (True, 6, 3)


def test_a_toggle_an_empowered_attack_and_a_skill_for_either_side(learn, tmp_path):
    blue, red = ["vashka", "ulmira", "korrum"], ["vashka", "ulmira", "teska"]
    game, path = Arena("brawl", blue=blue, red=red), tmp_path / "match.replay"
    Match(game, seed=1, minutes=3, replay=path).run()
    game = description_of(learn([path]))
    assert game.skills["open_firebox"].upkeep[0] == pytest.approx(
        ARENA.skills["open_firebox"].upkeep[0], rel=0.1
    )
    assert not game.skills["hot_shovel"].upkeep
    status = game.statuses["shovelful_of_coals"]
    assert (status.skills, status.traits) == (
        ("shovel_blow",),
        ARENA.statuses["shovelful_of_coals"].traits,
    )

    def sides(sheet):
        return sheet.hits, {(it.kind, it.only_if) for it in sheet.effects}

    assert sides(game.skills["measured_dose"]) == sides(ARENA.skills["measured_dose"])


def test_a_radius_that_is_not_sent_shows_in_whom_an_area_hits(learn, tmp_path):
    """A hero drops an area of radius 2, aimed too far, on a row of minions of radius 0.5."""
    path, random = tmp_path / "match.replay", Random(0)
    lane = Lane(name="mid", points=((0, 0), (30, 0)))
    blank = Description(tick=1.0, map=Map(lanes=(lane,)))
    with Recorder(path, blank, MatchInfo(), Team.NEUTRAL) as recorder:
        for time in range(240):
            x, phase = 4.0 * min(time, 5), time % 8 if time > 8 else -1
            if phase <= 0:
                offs = [random.uniform(1, 4) for _ in range(5)]
            units = [Unit(0, Kind.HERO, Team.BLUE, x, 0, 100, name="mage")]
            units += [
                Unit(1 + at, Kind.MINION, Team.RED, x + 6, off, 100, name="grunt")
                for at, off in enumerate(offs)
            ]
            shots, events = [], []
            if phase == 1:
                events = [Event(EventKind.CAST, time - 1, 0, name="pot", x=x + 15, y=0)]
                area = {"x": x + 6, "y": 0, "to_x": x + 6, "to_y": 0, "radius": 2}
                shots = [
                    Shot(
                        Team.BLUE,
                        source=0,
                        started_at=time - 1,
                        lands_at=time + 1,
                        ability="pot",
                        **area,
                    )
                ]
            elif phase == 2:
                hit = [1 + at for at, off in enumerate(offs) if off <= 2.5]
                events = [Event(EventKind.DAMAGE, time, 0, id, 10, "pot") for id in hit]
            seen = {it: Observation(time, it, units, shots=shots, events=events) for it in Team}
            recorder.add(seen, {})
        recorder.finish(None, "")
    game = description_of(learn([path]))
    assert game.units["grunt"].radius == pytest.approx(0.5, abs=0.1)
    assert (game.skills["pot"].radius, game.skills["pot"].range) == (2, 6)


def test_the_file_loads_and_gives_evidence_and_what_was_left_out(arena, tmp_path):
    text = description_text(arena)
    (tmp_path / "game.toml").write_text(text)
    assert load_description(tmp_path / "game.toml") == description_of(arena)
    health = next(line for line in text.splitlines() if line.startswith("health = 830"))
    assert "cases" in health
    assert "#   victory: no match was seen to be won outright" in text


def test_nothing_is_copied_from_the_recordings_description(
    learn, towpath_replays, towpath, tmp_path
):
    lane = Lane(name="wrong", points=((0, 0), (0, 9)))
    blank = Description(name="Towpath", tick=1.0, map=Map(name="towpath", lanes=(lane,)))
    copies = [copy(it, tmp_path / it.name, description=blank) for it in towpath_replays]
    game, same = description_of(learn(copies)), description_of(towpath)
    assert (game.units, game.items, game.map.structures) == (
        same.units,
        same.items,
        same.map.structures,
    )
    assert game.skills["hot_coal"].effects == same.skills["hot_coal"].effects


def test_with_no_events_and_one_view_differences_stand_in(learn, towpath_replays, tmp_path):
    copies = [
        copy(it, tmp_path / it.name, Team.RED, keep=lambda _: False) for it in towpath_replays
    ]
    game = description_of(learn(copies))
    assert game.skills["hot_coal"].cooldown == TOWPATH.skills["hot_coal"].cooldown
    # Ten hits cannot tell the amount from the ratio, but their sum at a usual power holds.
    (hit,) = game.skills["hot_coal"].effects
    assert hit.amount[0] + 50 * hit.power_ratio == pytest.approx(140 + 50, rel=0.1)
    assert game.units["hauler"].gold == 30
    assert game.units["tower"].kind is Kind.TOWER
