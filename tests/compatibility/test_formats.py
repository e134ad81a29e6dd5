"""Files of the first release open whole and mean what they meant, however the bots now play."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

import gankai
from gankai import CommandKind, EffectKind, EventKind, Kind, Role, Team
from gankai.bots.jobs.job_content import job_content
from gankai.lab import heatmap
from gankai.lab.check import check_paths
from gankai.lab.results_file import ResultsFile
from gankai.lab.situations.suite import run_suite
from gankai.reasons import render
from gankai.replay.export import json_lines
from gankai.tree import Context, Forest, Status

STORED = Path(__file__).with_name("stored")
PACK = STORED / "pack"


@pytest.fixture(scope="module")
def content():
    return gankai.load_content(PACK)


@pytest.fixture(params=["pack", "description.toml", "description.json", "match.replay"])
def game(request, content):
    """One game, from each format that can hold it."""
    if request.param == "pack":
        return content.describe(content.map("strip"))
    if request.param == "match.replay":
        return gankai.Replay.open(STORED / request.param).description
    return gankai.load_description(STORED / request.param)


def test_check_accepts_them_all():
    names = ("pack", "profile.toml", "description.toml", "description.json")
    checked = check_paths([STORED / name for name in names])
    assert sorted(checked.kinds.values()) == ["description", "description", "pack", "profile"]
    assert checked.warnings == []


def test_sheets_and_rules(game):
    bram, anvil, sledge = game.heroes["bram"], game.skills["anvil"], game.items["sledge"]
    assert (bram.role, bram.skills) == (Role.FIGHTER, ("anvil", "temper"))
    assert (bram.stats.health, bram.growth.health) == (800, 100)
    assert (anvil.range, anvil.cost, anvil.cooldown) == (600, (50,), (10, 9, 8))
    assert [effect.kind for effect in anvil.effects] == [EffectKind.DAMAGE, EffectKind.STUN]
    assert (sledge.name, sledge.price, sledge.parts) == ("铁锤", 700, ("tongs", "tongs"))
    assert (game.units["chimney"].kind, game.recall) == (Kind.TOWER, 5)


def test_a_map_with_both_its_halves(game):
    field = game.map
    assert (field.name, field.team_size) == ("strip", 1)
    assert field.lanes[0].points == ((-2200, -2200), (0, 0), (2200, 2200))
    towers = {it.team: it.at for it in field.structures if it.kind is Kind.TOWER}
    assert towers == {Team.BLUE: (-1000, -800), Team.RED: (800, 1000)}
    assert (len(field.walls), len(field.brush), field.camps[0].monsters) == (2, 2, ("imp",))


def test_a_build_a_heros_tree_and_its_leaf(content):
    playbook, skills = gankai.Playbook(content), ["anvil", "temper"]
    build = playbook.builds.build_for(
        content.describe(content.map("strip")), "bram", Role.FIGHTER, skills
    )
    stages = [(stage.buy, stage.sell) for stage in build.stages]
    assert (build.skills, stages) == (("anvil",), [(("tongs",), ()), (("sledge",), ("tongs",))])
    nodes = playbook.trees().tree_for("bram", skills).outline.nodes
    assert ("Sturdy", "health=50") in [(node.tag, node.ports) for node in nodes]


def test_a_profile(content):
    profile = gankai.load_profile(str(STORED / "profile.toml"), content)
    params = profile.params
    assert (profile.skill, params.stage, params.shop.spends) == (0.5, 2, False)
    assert (params.flee.health, params.fight.chase) == pytest.approx((0.4 * 1.5, 400 * 0.5))


def test_a_fitted_model(content):
    chance = job_content(gankai.Playbook(content)).chance
    # Towers are one spread above their mean, and gold is two.
    assert chance({"towers": 0.2, "gold": 0.3}) == pytest.approx(0.25 + 0.5 * 1 + 1.0 * 2)


def test_a_tree():
    forest, context, statuses = Forest(), Context(), []
    forest.load(STORED / "tree.xml")
    tree = forest.build("Main")
    for second in range(4):
        context.now = float(second)
        statuses.append(tree.tick(context))
    # A timeout of one second, and then two waits of one.
    assert statuses == [Status.RUNNING] * 3 + [Status.SUCCESS]
    assert tree.get("answer") == "done"


def test_a_situation(tmp_path):
    assert [verdict.passed for verdict in run_suite([PACK])] == [True]
    text = (PACK / "situations/burns.toml").read_text(encoding="utf-8")
    (tmp_path / "safe.toml").write_text(text.replace('"fountain", theirs = true', '"fountain"'))
    [failure] = run_suite([tmp_path / "safe.toml"], [PACK])[0].failures
    assert failure.place.endswith("expect[0]")


def test_results(tmp_path):
    path = Path(shutil.copy(STORED / "results.jsonl", tmp_path))
    before = path.read_bytes()
    file = ResultsFile(path, json.loads(before.splitlines()[0])["run"])
    file.close()
    assert path.read_bytes() == before
    played = [(it.a, it.a_team, it.result.seed, it.score) for it in file.matches]
    assert played == [("classic", team, 3, 0.5) for team in (Team.BLUE, Team.RED)]
    first = file.matches[0]
    assert [(hero.kills, hero.deaths) for hero in first.result.heroes] == [(4, 0), (0, 5)]
    assert first.findings.cases[0].fault.value == "shop_loop"
    assert heatmap.unpack_counts(first.heat[Team.RED].deaths).total() == 5


def test_a_replay():
    replay = gankai.Replay.open(STORED / "match.replay")
    assert replay.info == gankai.MatchInfo(7, "classic", "sparring:idle")
    assert (replay.duration, replay.truncated, replay.result.winner) == (12, False, None)
    frames = list(replay.frames())
    views = [frame.observation(team) for frame in frames for team in Team]
    assert len(views) == 3 * (12 * 10 + 1)
    ours, theirs = (unit for unit in replay.observation(0).units if unit.kind is Kind.HERO)
    assert (ours.x, ours.y, ours.hp, ours.hero.items) == (-150, -150, 800 + 2 * 100, ("tongs",))

    events = [event for frame in frames for event in frame.events()]
    assert sum(it.amount for it in events if it.kind is EventKind.DAMAGE) == pytest.approx(
        theirs.hp
    )
    [death] = replay.summaries[0].deaths
    assert (death.time, death.id, death.killer) == (2.8, theirs.id, ours.id)
    commands = [command for frame in frames for command in frame.commands(Team.BLUE)]
    assert [it.name for it in commands if it.kind is CommandKind.CAST] == ["anvil"]

    assert Counter(reason.hero for reason in replay.reasons()) == {ours.id: 59, -1: 12}
    why = render(replay.reason(1, ours.id))
    assert all(words in why for words in ("Hammer away", "on cooldown", "health 1 >= 0.3"))
    header, *lines = map(json.loads, json_lines(replay, 6))
    assert (header["map"], [line["t"] for line in lines]) == ("strip", [0, 6, 12])
