"""What programs rely on. `api.txt` and `commands.txt` in `stored` may grow, and never shrink."""

import ast
import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
import typer

import gankai
from gankai import Command, CommandKind, Kind, Observation, Team, Unit
from gankai.cli.app import app

STORED = Path(__file__).with_name("stored")


def pinned(name):
    lines = (STORED / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def signature_of(found):
    """A compiled class has none if a default is not a literal, but its source lies beside it."""
    try:
        return inspect.signature(found)
    except ValueError:
        source = Path(gankai.__file__).parents[1] / f"{found.__module__.replace('.', '/')}.py"
    definition = ast.parse(source.read_bytes())
    for name in (found.__name__, "__init__"):
        [definition] = (it for it in definition.body if getattr(it, "name", "") == name)
    for parameter in (*definition.args.args, *definition.args.kwonlyargs):
        parameter.annotation = None
    maker = eval(f"lambda {ast.unparse(definition.args)}: None", vars(inspect.getmodule(found)))
    return inspect.signature(maker)


def test_every_public_name_is_pinned():
    names = {re.match(r"gankai:(\w+)|", line)[1] for line in pinned("api.txt")} - {None}
    assert names == set(gankai.__all__)


@pytest.mark.parametrize("line", pinned("api.txt"), ids=lambda line: re.split("[( ]", line)[0])
def test_a_name_is_there_and_takes_what_it_took(line):
    module, name, rest = re.fullmatch(r"([\w.]+):([\w.]+)(.*)", line).groups()
    found = reduce(getattr, name.split("."), import_module(module))
    words = re.findall(r"[\w*=]+", rest)
    if rest.startswith(" has "):
        assert set(words[1:]) <= set(dir(found))
    elif rest.startswith(" is "):
        members = {f"{name}={member.value}" for name, member in found.__members__.items()}
        assert set(words[1:]) <= members
    elif rest:
        signature = signature_of(found)
        parameters = [it for it in signature.parameters.values() if it.name != "self"]
        signature = signature.replace(parameters=parameters)
        names = [word.rstrip("=") for word in words if word != "*"]
        in_order = names[: words.index("*")] if "*" in words else names
        assert list(signature.bind_partial(*in_order).arguments) == in_order
        signature.bind(**dict.fromkeys(names))
        signature.bind(**dict.fromkeys(word for word in words if word.isidentifier()))


@pytest.mark.parametrize("line", pinned("commands.txt"), ids=lambda line: line.partition(":")[0])
def test_a_command_is_there_with_its_flags(line):
    words, _, flags = line.partition(":")
    command = typer.main.get_command(app)
    for word in words.split()[1:]:
        command = command.commands[word]
    known = {flag for it in command.params for flag in (*it.opts, *it.secondary_opts)}
    assert set(flags.split()) <= known


def test_a_studios_program(tmp_path):
    """It describes a game, asks for commands, and records the match."""
    stats = gankai.Stats(health=600, attack_damage=50, attack_speed=1, attack_range=5, move_speed=4)
    lane = gankai.Lane(name="mid", points=((0, 0), (80, 0)))
    game = gankai.Description(
        map=gankai.Map(lanes=(lane,), team_size=1),
        heroes={"knight": gankai.HeroSheet(stats=stats)},
        tick=0.5,
    )
    gankai.save_description(game, tmp_path / "game.json")
    assert gankai.load_description(tmp_path / "game.json") == game

    profile = gankai.load_profile("classic,flee.health=0.2").changed({"stage": 1})
    bots = gankai.Bots(game, Team.BLUE, profile, seed=1)
    given = []
    with gankai.Recorder(tmp_path / "it.replay", game, gankai.MatchInfo(1), Team.BLUE) as recorder:
        for tick in range(8):
            units = [
                Unit(0, Kind.HERO, Team.BLUE, x=30, y=0, hp=600),
                Unit(1, Kind.HERO, gankai.opponent(Team.BLUE), x=34, y=0, hp=40),
            ]
            seen = Observation(tick * game.tick, Team.BLUE, units)
            commands = bots.step(seen)
            recorder.add({Team.BLUE: seen}, {Team.BLUE: commands})
            given += [(command.kind, command.hero) for command in commands]
        recorder.finish(Team.BLUE, hash="")
    assert {hero for _, hero in given} == {0}
    assert not gankai.known(units[0].max_hp)

    replay = gankai.Replay.open(tmp_path / "it.replay")
    recorded = [(it.kind, it.hero) for frame in replay.frames() for it in frame.commands(Team.BLUE)]
    assert (replay.result.winner, recorded) == (Team.BLUE, given)
    with pytest.raises(gankai.InputError) as caught:
        gankai.Bots(game, Team.BLUE, "clasic")
    assert "classic" in caught.value.problems[0].fix


class Marcher:
    def __init__(self, description, team, seed):
        self.team = team

    def step(self, observation):
        ours = [it for it in observation.units if it.kind is Kind.HERO and it.team is self.team]
        return [Command(CommandKind.MOVE, hero.id, x=0, y=0) for hero in ours]


def test_a_program_with_its_own_controller_in_the_arena():
    content = gankai.load_content(STORED / "pack")

    def play(blue):
        arena = gankai.Arena("strip", content, blue=["bram"], red=["bram"])
        result = gankai.Match(arena, blue, "sparring:idle", seed=1, minutes=0.5).run()
        [hero] = (it for it in arena.observe(Team.BLUE).units if it.hero and it.team is Team.BLUE)
        return result, (hero.x, hero.y)

    (result, place), (again, _), (idle, _) = play(Marcher), play(Marcher), play("sparring:idle")
    assert place == pytest.approx((0, 0), abs=50)
    assert (result.winner, result.timed_out, result.seconds) == (None, True, 30)
    assert result.hash == again.hash != idle.hash
