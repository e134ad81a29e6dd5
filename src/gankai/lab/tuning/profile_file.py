"""The profile that a tuning writes. It plays exactly as the spec that was confirmed."""

import os
import re
from pathlib import Path

from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.bots.params.retired import migrate
from gankai.bots.params.settings import document_of, parameters
from gankai.content.layout import FOLDERS, PROFILE_VERSION
from gankai.documents.names import excerpt, fold, fold_keyword
from gankai.documents.writing import toml_text
from gankai.files import read_text
from gankai.lab.tuning.tune import TuningResult
from gankai.match.fixture import MatchSetup
from gankai.match.seating import read_seating
from gankai.match.spec import without_packs

_REFERENCE = re.compile(r"(?:extends|style)\W*=.*")


class ProfileFile:
    """The profile at `path` that a tuning of `setup` writes."""

    def __init__(self, path: Path, setup: MatchSetup) -> None:
        self._path, self._read, self._fixture = path, setup.files, setup.fixture

    def holds_confirmed(self) -> bool:
        """Whether an earlier tuning left a confirmed profile there."""
        return self._path.is_file() and b"\n# Confirmed: " in self._path.read_bytes()

    def is_unused_in_pack(self) -> bool:
        """Whether it is a pack's profile that no team and no other file names."""
        if fold(self._path.absolute().parent.name) != FOLDERS["profile"]:
            return False
        name, own = fold(self._path.stem), os.path.realpath(self._path)
        others = [it for it in self._read if os.path.realpath(it) != own and it.suffix == ".toml"]
        mentions = [self._fixture.a, self._fixture.b, *(it.stem for it in others)]
        mentions += [line for it in others for line in _REFERENCE.findall(fold(read_text(it)))]
        return not any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", fold(it)) for it in mentions)

    def text(self, tuning: TuningResult) -> str:
        """The tuned profile as TOML, under a comment that says whether it was confirmed."""
        after = tuning.after
        seating = read_seating(after.spec, "PROFILE")
        name, *overrides = without_packs(seating.allies if seating else after.spec)[0].split(",")
        if "=" in name and Path(name.strip()) not in self._read:
            name, overrides = DEFAULT_PROFILE, [name, *overrides]
        pairs = (part.partition("=") for part in overrides if part.strip())
        settings = {fold_keyword(key): self._value(fold_keyword(key), it) for key, _, it in pairs}
        data = migrate(document_of(settings, after.spec, spec=True))[0].data
        verdict = "Confirmed" if tuning.confirmed else "Not confirmed"
        warning = "" if tuning.confirmed else "# NOT CONFIRMED: do not rely on these values.\n"
        return (
            f"{warning}# Written by gankai tune. It began as {excerpt(tuning.before.spec)}.\n"
            f"# {verdict}: in {after.games} fresh games against {excerpt(tuning.against)}, "
            f"it scored {after.score:.3f} (95%: {after.low:.3f} to {after.high:.3f}).\n"
            f"{toml_text({'version': PROFILE_VERSION, 'extends': self._reference(name), **data})}"
        )

    def _value(self, key: str, text: str) -> object:
        if key == "style":
            return "+".join(map(self._reference, text.split("+")))
        if fold(text) in ("true", "false"):
            return fold(text) == "true"
        return (parameters()[key].type if key in parameters() else float)(float(text))

    def _reference(self, name: str) -> str:
        """A file is named from the folder of the profile that names it."""
        name = name.strip()
        if Path(name) not in self._read:
            return name
        return Path(os.path.relpath(name, self._path.parent)).as_posix()
