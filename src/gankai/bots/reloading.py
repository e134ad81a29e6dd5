"""Hot reload: notices edits to packs and profiles, and keeps the last version that was good."""

import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from gankai.bots.hero.playbook import Playbook
from gankai.bots.params.profile import Profile, load_profile
from gankai.bots.team import Bots
from gankai.content import load_content
from gankai.content.layout import FOLDERS, SHEETS, survey
from gankai.content.report import Report
from gankai.errors import InputError, Problem

_Stamps = dict[Path, tuple[int, ...]]
_AT_ONCE = (FOLDERS["tree"], FOLDERS["profile"], FOLDERS["leaves"])
_FROM_THE_NEXT_MATCH = (SHEETS, FOLDERS["map"], FOLDERS["build"])


class Edition:
    """One good version of some packs. It does not change when their files do."""

    def __init__(self, packs: Sequence[Path] = (), specs: Iterable[str] = ()) -> None:
        """Raises InputError, also if a profile of the packs, or one of `specs`, is broken."""
        self.content = load_content(*packs)
        self._profiles: dict[str, Profile] = {}
        report = Report()
        with report.catching():
            self.playbook = Playbook(self.content)
        for spec in (*self.content.documents(FOLDERS["profile"]), *specs):
            with report.catching():
                self._profiles[spec] = load_profile(spec, self.content)
        report.raise_any()

    def profile(self, spec: str) -> Profile:
        """Raises InputError only for a spec that this edition was not made with."""
        return self._profiles.get(spec) or load_profile(spec, self.content)

    def give(self, bots: Bots, spec: str) -> None:
        """Has running bots play by these trees, and by what `spec` now says."""
        bots.set_profile(self.profile(spec))
        bots.set_playbook(self.playbook)


class PackWatcher:
    """It has no thread and no clock: call `poll` now and then, from any thread."""

    def __init__(self, packs: Sequence[Path] = (), files: Sequence[Path] = ()) -> None:
        """`files` are profiles outside the packs. Raises InputError if anything is broken now."""
        self._packs = [Path(pack) for pack in packs]
        self._files = [Path(file) for file in files]
        self._lock = threading.Lock()
        self._seen = self._stamps(_AT_ONCE, self._files), self._stamps(_FROM_THE_NEXT_MATCH)
        self.edition = Edition(self._packs, map(str, self._files))
        """The last good version. Each reload makes a new object."""
        self.problems: tuple[Problem, ...] = ()
        """What is wrong with the files as they were last read."""
        self.game_edits = 0
        """Reloads that changed sheets, maps or builds, which no running match takes up."""
        self._game = self._seen[1]
        self._included = self._stamps((), self.edition.playbook.files)
        """Trees may include files from outside their pack."""

    def poll(self, specs: Iterable[str] = ()) -> bool:
        """Reads the files again if any has changed, and says whether one had.

        `specs` are the profiles in play. An edit that leaves one of them unusable is a problem.
        """
        with self._lock:
            # Stamped before they are read, so that a save in between is noticed next time.
            seen = self._stamps(_AT_ONCE, self._files), self._stamps(_FROM_THE_NEXT_MATCH)
            included = self._stamps((), self._included)
            if (seen, included) == (self._seen, self._included):
                return False
            self._seen, self._included = seen, included
            try:
                edition = Edition(self._packs, [*map(str, self._files), *specs])
            except InputError as error:
                self.problems = error.problems
                files = [Path(problem.file) for problem in error.problems if problem.file]
                self._included = self._stamps((), files) | included
            else:
                self.game_edits += seen[1] != self._game
                self.edition, self.problems, self._game = edition, (), seen[1]
                self._included = self._stamps((), edition.playbook.files) | included
            return True

    def _stamps(self, folders: Sequence[str], files: Iterable[Path] = ()) -> _Stamps:
        paths = list(files)
        for pack in self._packs if folders else ():
            try:
                found = survey(pack)
            except InputError:
                paths.append(pack)
            else:
                paths += [path for folder in folders for path in found.files.get(folder, ())]
                paths += [Path(problem.file) for problem in found.problems]
        return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return ()
