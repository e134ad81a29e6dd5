"""How each example game is recorded, and played with one description against another."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import switchback
from gankai import Bots, Description, Game, Match, Team, opponent, save_description
from gankai.describe import Describer, Learned, description_text, disagreements, explore
from gankai.documents.code import import_factory

MEASURED_FROM = 1_500_000
"""The first seed of a duel. Recordings use seeds from 0."""

_EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


class Studied(Protocol):
    """A game that can be learned and then played."""

    def recordings(self, folder: Path, players: str, matches: int) -> list[Path]:
        """Those in the folder, which are made first if it has none."""

    def duel(self, learned: Description, seeds: Iterable[int]) -> list[list[float]]:
        """For each seed, the scores of `master` with `learned` from both sides."""


def report_alarms(written: Description, learned: Learned) -> None:
    """Prints what `--against` would say of the game's own description, which should be nothing."""
    found = disagreements(written, learned)
    print(f"Disagreements with the written description: {len(found)}")
    for one in found:
        print(f"  {one.key}: stated {one.stated}, seen {one.seen} ({one.evidence})")


def record(game: Game, folder: Path, matches: int, minutes: float) -> list[Path]:
    """Matches of `master` against itself, each played only if its replay is missing."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{seed:02}.replay" for seed in range(matches)]
    for seed, path in enumerate(paths):
        if not path.exists():
            Match(game, seed=seed, minutes=minutes, replay=path).run()
    return paths


@dataclass(frozen=True)
class PythonGame:
    """One that `Match` can play. A match that lasts `minutes` is a draw."""

    factory: str
    minutes: float

    def _make(self) -> Game:
        sys.path.insert(0, str(_EXAMPLES))
        make: Callable[[], Game] = import_factory(self.factory, "game", (), "--game")
        return make()

    def recordings(self, folder: Path, players: str, matches: int) -> list[Path]:
        if players == "master":
            return record(self._make(), folder, matches, self.minutes)
        if not any(folder.glob("*.replay")):
            folder.mkdir(parents=True, exist_ok=True)
            game, minutes = self._make(), min(self.minutes, 20)
            for match in explore(
                game, Describer(), matches=matches, minutes=minutes, folder=folder
            ):
                print(f"{match.values} values, {match.new_values} new", flush=True)
                (folder / "learned.toml").write_text(description_text(match.learned), "utf-8")
            report_alarms(game.describe(), match.learned)
        return sorted(folder.glob("*.replay"), key=lambda path: (len(path.name), path))

    def duel(self, learned: Description, seeds: Iterable[int]) -> list[list[float]]:
        game = self._make()

        def learner(_: Description, team: Team, seed: int) -> Bots:
            return Bots(learned, team, seed=seed)

        def score(seed: int, side: Team) -> float:
            blue, red = (learner, "master") if side is Team.BLUE else ("master", learner)
            winner = Match(game, blue, red, seed=seed, minutes=self.minutes).run().winner
            print({side: "W", opponent(side): "L", None: "D"}[winner], end="", flush=True)
            return 0.5 if winner is None else float(winner is side)

        pairs = [[score(seed, side) for side in (Team.BLUE, Team.RED)] for seed in seeds]
        print()
        return pairs


class SocketGame:
    """Switchback, whose recordings are the server's, each in one team's view."""

    def recordings(self, folder: Path, players: str, matches: int) -> list[Path]:
        if not any(folder.glob("*.replay")):
            switchback.build(switchback.GAME)
            with switchback.serving("--record", str(folder)) as address:
                self._play(address, players, players, "--matches", str(matches), "--seed", "0")
        return sorted(folder.glob("*.replay"))

    def duel(self, learned: Description, seeds: Iterable[int]) -> list[list[float]]:
        """Its sides swap with each seed, so each game is a group of its own."""
        seeds = list(seeds)
        switchback.build(switchback.GAME)
        with tempfile.TemporaryDirectory() as scratch, switchback.serving() as address:
            save_description(learned, file := Path(scratch, "learned.json"))
            options = "--matches", str(2 * len(seeds)), "--seed", str(seeds[0])
            played = self._play(address, "master", "master", "--described", str(file), *options)
        scores = [
            0.5 if it.get("winner") is None else float(it["winner"] == it["a_side"])
            for it in played
        ]
        return [[score] for score in scores]

    def _play(self, address: str, *arguments: str) -> list[dict[str, object]]:
        command = [*switchback.program(switchback.GAME), *arguments, "--json", "--server", address]
        done = subprocess.run(command, check=True, stdout=subprocess.PIPE)
        matches: list[dict[str, object]] = json.loads(done.stdout)["matches"]
        return matches


GAMES: dict[str, Studied] = {
    "arena": PythonGame("gankai:Arena", 60),
    "towpath": PythonGame("towpath.game:Towpath", 10),
    "puffer": PythonGame("puffer.adapter:PufferMoba", 15),
    "switchback": SocketGame(),
}
