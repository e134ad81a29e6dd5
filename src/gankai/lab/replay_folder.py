"""The folder of a run's replays, in which no match takes the place of another."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count
from pathlib import Path

from gankai.errors import InputError
from gankai.files import atomic_write, write_error
from gankai.game import Team
from gankai.lab.match_record import MatchRecord
from gankai.lab.workers import ScheduledMatch
from gankai.replay import Replay


class ReplayFolder:
    """Names a replay `seed-N.replay`, with A's side added where a seed is played twice.

    If anything but that very match has the name, a digest of what was played is added too.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._games = Counter[int]()
        self._paths: dict[int, dict[Team, Path]] = {}

    def expect(self, plan: Sequence[ScheduledMatch]) -> None:
        """Takes note of the matches to come, so that no name depends on which ends first."""
        self._games.update(game.seed for game in plan)

    def path_of(self, seed: int, a_team: Team | None) -> Path | None:
        """The replay that `find` or `add` gave a match. With no team, any of that seed."""
        paths = self._paths.get(seed, {})
        return next(iter(paths.values()), None) if a_team is None else paths.get(a_team)

    def find(self, match: MatchRecord) -> bool:
        """Whether the folder holds that match already."""
        for number, path in enumerate(self._names(match)):
            if _holds(path, match):
                self._paths.setdefault(match.result.seed, {})[match.a_team] = path
                return True
            if number and not os.path.lexists(path):
                break
        return False

    def add(self, match: MatchRecord, replay: bytes) -> None:
        """Writes the replay of a match. Raises InputError if it cannot."""
        path = self.path_of(match.result.seed, match.a_team) if self.find(match) else None
        new = path is None
        path = path or next(filter(_claim, self._names(match)))
        try:
            with atomic_write(path) as file:
                file.write(replay)
        except BaseException:
            if new:
                path.unlink()
            raise
        self._paths.setdefault(match.result.seed, {})[match.a_team] = path

    def _names(self, match: MatchRecord) -> Iterator[Path]:
        result = match.result
        side = f"-{match.a_team.value}" if self._games[result.seed] > 1 else ""
        stem = f"seed-{result.seed}{side}"
        yield self.path / f"{stem}.replay"
        for attempt in count():
            played = ascii((result.blue, result.red, result.hash, attempt)).encode()
            yield self.path / f"{stem}-{blake2b(played, digest_size=4).hexdigest()}.replay"


def _claim(path: Path) -> bool:
    """Creates the file if it is not there, so that two runs at once never choose the same name."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise write_error(path, error) from None
    return True


def _holds(path: Path, match: MatchRecord) -> bool:
    try:
        replay = Replay.open(path) if path.is_file() else None
    except InputError:
        return False
    if replay is None or replay.result is None:
        return False
    info, result = replay.info, match.result
    found = info.seed, info.blue, info.red, replay.result.hash
    return found == (result.seed, result.blue, result.red, result.hash)
