"""Gathers what a replay holds of each tick: the views, the commands and the reasons."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import TracebackType
from typing import Self

from gankai.errors import InputError
from gankai.game import Command, Controller, Game, Inspectable, Observation, Team
from gankai.reasons import Explains
from gankai.replay import MatchInfo, Recorder


class MatchRecorder:
    """Records `game`, with the reasons of those `explainers` that can give any.

    If the file cannot be written, the match goes on unrecorded, and the block's end raises why.
    """

    def __init__(
        self,
        path: Path,
        game: Game,
        seed: int,
        blue: str,
        red: str,
        *,
        explainers: Sequence[Controller],
        force: bool,
    ) -> None:
        info = MatchInfo(seed=seed, blue=blue, red=red)
        self._recorder = Recorder(path, game.describe(), info, force=force)
        self._spectate = game.spectate if isinstance(game, Inspectable) else None
        self._explainers = [
            explainer for explainer in explainers if isinstance(explainer, Explains)
        ]
        self._failure: InputError | None = None

    def __enter__(self) -> Self:
        self._recorder.__enter__()
        for explainer in self._explainers:
            explainer.listen(True)
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        for explainer in self._explainers:
            explainer.listen(False)
        if error is None and self._failure is not None:
            self._recorder.__exit__(InputError, self._failure, None)
            raise self._failure
        self._recorder.__exit__(kind, error, traceback)

    def add(
        self, views: dict[Team, Observation], commands: Mapping[Team, Sequence[Command]]
    ) -> None:
        """Records one tick, with the spectator's view and the reasons. It is a `Watcher`."""
        if self._spectate:
            views[Team.NEUTRAL] = self._spectate()
        reasons = [reason for explainer in self._explainers for reason in explainer.take_reasons()]
        if self._failure is None:
            try:
                self._recorder.add(views, commands, reasons)
            except InputError as error:
                self._failure = error

    def finish(self, views: dict[Team, Observation], winner: Team | None, digest: str) -> None:
        """Records the last frame, which has no commands, and the outcome."""
        self.add(views, {Team.BLUE: (), Team.RED: ()})
        if self._failure is None:
            self._recorder.finish(winner, digest)
