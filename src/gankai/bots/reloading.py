"""Hot reload: notices edits to packs and profiles, and keeps the last version that was good."""

import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from gankai.bots.jobs.job_content import job_content
from gankai.bots.matchups import matchups_of
from gankai.bots.params.profile import Profile, load_profile
from gankai.bots.playbook import Playbook
from gankai.bots.team import Bots
from gankai.content import load_content
from gankai.content.layout import FOLDERS, SHEETS, is_built_in, scan_pack
from gankai.errors import InputError, Problem, ProblemList
from gankai.files import record_reads

_Stamps = dict[Path, tuple[int, ...]]
_THE_GAME = (SHEETS, FOLDERS["map"], FOLDERS["build"])


class Edition:
    """A snapshot of some packs that loaded without a problem. Editing files leaves it as it is."""

    def __init__(self, packs: Sequence[Path] = (), specs: Iterable[str] = ()) -> None:
        """Raises InputError, also if a profile of the packs, or one of `specs`, is broken."""
        self.content = load_content(*packs)
        self._profiles: dict[str, Profile] = {}
        report = ProblemList()
        with report.catching():
            self.playbook = Playbook(self.content)
            self.playbook.try_trees()
            job_content(self.playbook)
        with report.catching():
            self.matchups = matchups_of(self.content)
        for spec in (*self.content.documents(FOLDERS["profile"]), *specs):
            with report.catching():
                self._profiles[spec] = load_profile(spec, self.content)
        report.raise_any()
        for profile in self._profiles.values():
            with report.catching():
                self.playbook.tactics(profile.params, profile.name)
        report.raise_any()

    def profile(self, spec: str) -> Profile:
        """The profile that `spec` names. Raises InputError only for a spec that is new to it."""
        return self._profiles.get(spec) or load_profile(spec, self.content)

    def give(self, bots: Bots, spec: str) -> None:
        """Switches running bots to these trees, and to what `spec` now says."""
        bots.set_profile(self.profile(spec))
        bots.set_playbook(self.playbook)


class PackWatcher:
    """Reloads packs when their files change. Call `poll` now and then, from any thread."""

    def __init__(self, packs: Sequence[Path] = (), specs: Sequence[str] = ()) -> None:
        """`specs` must always be usable, such as a profile's file. Raises InputError."""
        self._packs, self._specs = [Path(pack) for pack in packs], list(specs)
        self._lock = threading.Lock()
        self._stamps, self._game = self._survey()
        self.edition = self._read(())
        """The last good version. Each reload makes a new object."""
        self.problems: tuple[Problem, ...] = ()
        """What is wrong with the files as they were last read."""
        self.game_edits = 0
        """Reloads that changed sheets, maps or builds, which no running match takes up."""

    def poll(self, specs: Iterable[str] = ()) -> bool:
        """Reads the files again if any has changed, and says whether one had.

        `specs` are the profiles in play. An edit that leaves one of them unusable is a problem.
        """
        with self._lock:
            # Stamped before they are read, so that a save in between is noticed next time.
            stamps, game = self._survey()
            stamps = {path: _stamp(path) for path in self._stamps} | stamps
            if stamps == self._stamps:
                return False
            self._stamps = stamps
            try:
                edition = self._read(specs)
            except InputError as error:
                self.problems = error.problems
            else:
                self.game_edits += game != self._game
                self.edition, self.problems, self._game = edition, (), game
            return True

    def rerun_code(self) -> None:
        """Runs the packs' Python again, if they have any and are not broken just now."""
        if any(path.suffix == ".py" for path in self._stamps):
            with self._lock, suppress(InputError):
                self.edition = self._read(())

    def _read(self, specs: Iterable[str]) -> Edition:
        read: list[Path] = []
        try:
            with record_reads(read):
                return Edition(self._packs, [*self._specs, *specs])
        finally:
            outside = (path for path in read if not (path in self._stamps or is_built_in(path)))
            self._stamps |= {path: _stamp(path) for path in outside}

    def _survey(self) -> tuple[_Stamps, _Stamps]:
        """The stamps of all the packs' files, and of those among them that define the game."""
        paths: list[Path] = []
        game: list[Path] = []
        for pack in self._packs:
            try:
                found = scan_pack(pack)
            except InputError:
                paths.append(pack)
                continue
            found.files.pop(FOLDERS["situation"], None)
            paths += [path for files in found.files.values() for path in files]
            paths += [Path(problem.file) for problem in found.problems]
            game += [path for folder in _THE_GAME for path in found.files.get(folder, ())]
        stamps = {path: _stamp(path) for path in paths}
        return stamps, {path: stamps[path] for path in game}


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return ()
