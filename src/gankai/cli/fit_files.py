"""The model and the plot that `gankai fit` writes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from gankai.bots.jobs.model import Fit
from gankai.cli.terminal import log
from gankai.errors import InputError, Problem
from gankai.files import make_folder
from gankai.lab.bundle import files_in, inputs_of
from gankai.lab.fitting.chance import Calibration
from gankai.lab.fitting.level import LevelAccuracy
from gankai.lab.fitting.plots import plot
from gankai.lab.fitting.regression import as_toml
from gankai.lab.ladder_plot import plot_kind
from gankai.match.fixture import Fixture, MatchSetup
from gankai.output_kinds import MODEL
from gankai.outputs import OR_FORCE, Outputs


class FitFiles:
    """Checks the outputs of one fit before its work, and writes them after it."""

    _model: bytes
    _report: Calibration | LevelAccuracy
    _source: str

    def __init__(self, name: str, pack: Path, picture: Path | None, force: bool) -> None:
        self._pack, self._force = pack, force
        self._path = pack / "models" / f"{name}.toml"
        self._outputs = Outputs(force)
        self._outputs.add("--out", self._path, MODEL, lambda: self._model)
        self._outputs.exempt(self._path)  # No model bears on a fit.
        if picture:
            kind = plot_kind(picture)
            self._outputs.add("--plot", picture, kind, lambda: plot(self._report, picture))

    def check_for_replays(self, files: Sequence[Path], packs: Sequence[Path]) -> None:
        """Raises InputError if an output of a fit on these files would destroy anything."""
        self._source = "replays"
        self._check([*files, *files_in(packs)])

    def check_for_bots(self, fixture: Fixture) -> None:
        """The same, for a fit on fresh matches. It never replaces a studio's fit on its players."""
        self._source = "matches of bots"
        self._check(inputs_of([MatchSetup(fixture)]))
        if not self._force and self._path.is_file() and b' replays"' in self._path.read_bytes():
            cause = "was fitted on replays, and would be replaced by a fit on bots"
            raise InputError(Problem(cause, OR_FORCE, str(self._path), "--out"))

    @contextmanager
    def written_after(self, fit: Fit, report: Calibration | LevelAccuracy) -> Iterator[None]:
        """Writes the files once the block has printed the result, or has failed to."""
        self._model = as_toml(replace(fit, fitted_on=f"{report.matches} {self._source}")).encode()
        self._report = report
        try:
            yield
        finally:
            self._write()
        log(f"Play with the model by adding --content {self._pack}")

    def _check(self, inputs: Sequence[Path]) -> None:
        make_folder(self._path.parent)
        self._outputs.check(inputs)

    def _write(self) -> None:
        try:
            self._outputs.write(log)
        except InputError as error:
            if any(problem.file == str(self._path) for problem in error.problems):
                error.add_note(f"This is the model. Save these lines as {self._path}:")
                for line in self._model.decode().splitlines():
                    error.add_note(line)
            else:
                error.add_note("The same command fits the same model, and draws it again.")
            raise
