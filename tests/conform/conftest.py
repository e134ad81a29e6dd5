"""Real games behind an integration that can be broken on purpose."""

import runpy
from pathlib import Path

import pytest

from gankai import Arena, Bots, MatchInfo, Recorder, Replay, Team
from gankai.conform import examine
from gankai.server import from_wire, to_wire

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "footbridge.py"))
GAMES = {"footbridge": EXAMPLE["Footbridge"], "arena": Arena}


@pytest.fixture
def integrate(tmp_path):
    """Examines blue's side of a match. Red's integration is sound.

    `describe` returns the description that the bots get, `observe` changes an observation in its
    form on the wire, and `obey` returns the commands that reach the game.
    """

    def play(name, seconds, describe=None, observe=None, obey=None):
        game = GAMES[name]()
        game.reset(1)
        truth = game.describe()
        told = describe(truth) if describe else truth
        blue, red = Bots(told, Team.BLUE), Bots(truth, Team.RED)
        path = tmp_path / "blue.replay"
        with Recorder(path, told, MatchInfo(), Team.BLUE) as recorder:
            for _ in range(round(seconds / truth.tick)):
                seen = game.observe(Team.BLUE)
                if observe:
                    observe(sent := to_wire.observation(seen))
                    seen = from_wire.observation(sent, Team.BLUE)
                commands = blue.step(seen)
                recorder.add({Team.BLUE: seen}, {Team.BLUE: commands})
                game.apply(Team.BLUE, obey(commands) if obey else commands)
                game.apply(Team.RED, red.step(game.observe(Team.RED)))
                game.advance()
                if game.winner() is not None:
                    break
            recorder.finish(game.winner(), "")
        return examine(Replay.open(path))

    return play
