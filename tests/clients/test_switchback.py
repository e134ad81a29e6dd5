"""The C# example, run as its users run it."""

import json
import subprocess
import sys

import pytest


@pytest.fixture
def run(tool):
    def run(*arguments):
        command = [*tool.program(tool.GAME), *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)

    return run


@pytest.fixture
def play(run, server):
    def play(*arguments):
        done = run(*arguments, "--server", server, "--json")
        # The server's warnings and errors would be here.
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)["matches"]

    return play


def test_bots_play_a_whole_match_over_a_socket_and_a_peer_stays_in_step(play):
    [match] = play("hard", "script", "--peer")
    bots = match["west"]
    assert min(bots["kills"], bots["last_hits"], bots["buildings"]) > 0
    assert bots["refused"] < bots["commands"] / 10


def test_lockstep_with_bots_on_both_sides_repeats_for_a_seed_and_not_for_another(play):
    first, again, other = (
        play("classic", "classic", "--minutes", 0.5, "--seed", seed)[0] for seed in (1, 1, 2)
    )
    assert first == again
    assert first["checksum"] != other["checksum"]
    assert first["west"]["commands"] > 0 < first["east"]["commands"]


def test_conform_finds_no_mistake_in_its_traffic(tool, run, tmp_path):
    with tool.serving("--record", str(tmp_path)) as address:
        run("hard", "script", "--minutes", 1, "--server", address)
    command = [sys.executable, "-m", "gankai", "conform", *tmp_path.glob("*.replay")]
    report = subprocess.run(command, capture_output=True, text=True, check=False)
    assert "No mistakes found" in report.stdout, report.stdout + report.stderr


def test_the_bots_play_on_in_real_time_after_the_server_is_killed(tool):
    assert len(list(tool.recoveries(1, ["classic", "--minutes", "2"], between=0))) == 1


def test_in_real_time_the_game_goes_on_with_no_answers_at_all(run, puppet):
    done = run("--server", puppet.address, "--real-time", "--minutes", 0.01, "--json")
    [match] = json.loads(done.stdout)["matches"]
    assert (match["seconds"], match["west"]["commands"]) == (0.6, 0)


@pytest.fixture
def line(tool, puppet):
    with tool.running([*tool.program(tool.GAME), "--json", "--server", puppet.address]):
        yield puppet.accept()


def hero(observation, id):
    return next((unit for unit in observation["units"] if unit["id"] == id), None)


def step(line, *commands):
    observation = line.hear()
    line.answer(observation, *commands)
    return observation


def test_a_command_takes_effect_100_ms_after_its_observation(line):
    start = hero(step(line, {"kind": "move", "hero": 1, "x": -40, "y": 0}), 1)
    speed = line.opening["description"]["heroes"][start["name"]]["stats"]["move_speed"]
    assert hero(step(line), 1)["x"] == start["x"]
    assert hero(step(line), 1)["x"] == pytest.approx(start["x"] + speed * 0.1)


def test_refusals_come_back_with_their_reasons_and_plating_compounds(line):
    start = step(
        line,
        {"kind": "move", "hero": 3, "x": 0, "y": 0},
        {"kind": "attack", "hero": 0, "target": 3},
        {"kind": "buy", "hero": 0, "name": "boiler_plate"},
        {"kind": "buy", "hero": 1, "name": "flint"},
    )
    assert hero(start, 0)["physical_resist"] == round(1 - 0.95**6, 2)
    later = [step(line), step(line)]
    reasons = [one["reason"] for observation in later for one in observation["rejections"]]
    assert reasons == ["not_yours", "bad_target", "no_gold"]
    assert hero(later[-1], 1)["hero"]["items"] == ["flint"]


def test_a_hound_is_a_summon_and_a_tally_is_worth_the_recent_wounds(line):
    assert hero(step(line), 3) is None, "fog hides the enemy's camp"
    step(line, *({"kind": "move", "hero": id, "x": 0, "y": 0} for id in (1, 2)))
    seen = [step(line)]
    assert hero(seen[0], 2)["hero"]["abilities"][2]["castable"] is False
    while not any(event["name"] == "tally" for event in skill_hits(seen[-1])):
        assert len(seen) < 600
        now = line.hear()
        tally = hero(now, 2)["hero"]["abilities"][2]
        casts = [(1, "whistle"), *([(2, "tally")] if tally["castable"] and hounded(seen) else [])]
        line.answer(now, *({"kind": "cast", "hero": h, "name": n, "target": 3} for h, n in casts))
        seen.append(now)
    [blow] = [event for event in skill_hits(seen[-1]) if event["name"] == "tally"]
    wounds = sum(
        event["amount"]
        for observation in seen
        for event in observation["events"]
        if event["kind"] == "damage" and event["target"] == 3
        if 0 < blow["time"] - event["time"] <= 4
    )
    assert blow["amount"] == pytest.approx(0.6 * wounds * 0.95**6, abs=0.1)


def skill_hits(observation):
    return [event for event in observation["events"] if "name" in event and "amount" in event]


def hounded(seen):
    """Whether hero 1's summon has bitten hero 3."""
    hounds = {u["id"] for u in seen[-1]["units"] if u["kind"] == "summon" and u["owner"] == 1}
    return any(e["source"] in hounds and e["target"] == 3 for one in seen for e in one["events"])


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--matches", "0"], "--matches needs a whole number"),
        (["--minutes"], "--minutes needs a number"),
        (["--server", "localhost"], "starts with ws://"),
        (["script", "script", "script"], "unexpected 'script'"),
        (["nonesuch"], "invalid: profile"),
    ],
)
def test_bad_arguments_get_a_plain_message(run, server, arguments, complaint):
    done = run("--server", server, *arguments)
    assert done.returncode == 2
    assert complaint in done.stderr
    assert "Exception" not in done.stderr
