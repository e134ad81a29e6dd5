"""The profile that a tuning writes. It plays exactly as the spec that was confirmed."""

import os
from pathlib import Path

from gankai.bots.params.sheet import document_of, tunables
from gankai.documents.names import fold, fold_keyword, shown
from gankai.documents.writing import toml_text
from gankai.errors import InputError, Problem
from gankai.files import read_text
from gankai.lab.tuning.tune import Tuning
from gankai.match.fixture import Venue
from gankai.match.seating import read_seating
from gankai.match.spec import without_packs

_SIGNATURE = "# Written by gankai tune."


class ProfileFile:
    def __init__(self, path: Path, venue: Venue) -> None:
        """Raises InputError if writing there would lose something."""
        self._path, self._read = path, venue.files
        if path.resolve() in map(Path.resolve, venue.files):
            cause = "is part of what is being tuned, which the new profile will extend"
        elif path.is_file() and not read_text(path).startswith(_SIGNATURE):
            cause = "was not written by a tuning, and would be lost"
        else:
            return
        raise InputError(Problem(cause, "Name another file.", str(path), "--out"))

    def text(self, tuning: Tuning) -> str:
        after = tuning.after
        seating = read_seating(after.spec, "PROFILE")
        name, *overrides = without_packs(seating.allies if seating else after.spec)[0].split(",")
        if "=" in name and Path(name.strip()) not in self._read:
            name, overrides = "classic", [name, *overrides]
        pairs = (part.partition("=") for part in overrides if part.strip())
        settings = {fold_keyword(key): self._value(fold_keyword(key), it) for key, _, it in pairs}
        data = document_of(settings, after.spec, spec=True).data
        verdict = "Confirmed" if tuning.confirmed else "Not confirmed"
        return (
            f"{_SIGNATURE} It began as {shown(tuning.before.spec)}.\n"
            f"# {verdict}: in {after.games} fresh games against {shown(tuning.against)}, it scored "
            f"{after.score:.3f} (95%: {after.low:.3f} to {after.high:.3f}).\n"
            f"{toml_text({'version': 1, 'extends': self._reference(name), **data})}"
        )

    def _value(self, key: str, text: str) -> object:
        if key == "style":
            return "+".join(map(self._reference, text.split("+")))
        kind = tunables()[key].type if key in tunables() else float
        return fold(text) == "true" if kind is bool else kind(float(text))

    def _reference(self, name: str) -> str:
        """A file is named from the folder of the profile that names it."""
        name = name.strip()
        if Path(name) not in self._read:
            return name
        return Path(os.path.relpath(name, self._path.parent)).as_posix()
