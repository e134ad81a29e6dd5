"""Gathers what a replay holds of each tick: the views, the commands and the reasons."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import TracebackType
from typing import Self

from gankai.game import Command, Controller, Game, Inspectable, Observation, Team
from gankai.reasons import Explains
from gankai.replay import MatchInfo, Recorder


class Recording:
    """Records `game`, with the reasons of those `speakers` that can give any."""

    def __init__(
        self,
        path: Path,
        game: Game,
        seed: int,
        blue: str,
        red: str,
        *,
        speakers: Sequence[Controller],
        force: bool,
    ) -> None:
        info = MatchInfo(seed=seed, blue=blue, red=red)
        self._recorder = Recorder(path, game.describe(), info, force=force)
        self._spectate = game.spectate if isinstance(game, Inspectable) else None
        self._speakers = [speaker for speaker in speakers if isinstance(speaker, Explains)]

    def __enter__(self) -> Self:
        self._recorder.__enter__()
        for speaker in self._speakers:
            speaker.listen(True)
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        for speaker in self._speakers:
            speaker.listen(False)
        self._recorder.__exit__(kind, error, traceback)

    def add(
        self, views: dict[Team, Observation], commands: Mapping[Team, Sequence[Command]]
    ) -> None:
        if self._spectate:
            views[Team.NEUTRAL] = self._spectate()
        reasons = [reason for speaker in self._speakers for reason in speaker.take_reasons()]
        self._recorder.add(views, commands, reasons)

    def finish(self, views: dict[Team, Observation], winner: Team | None, digest: str) -> None:
        """Adds the last frame, which nobody answers, and the outcome."""
        self.add(views, {Team.BLUE: (), Team.RED: ()})
        self._recorder.finish(winner, digest)
