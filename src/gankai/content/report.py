"""The problems of one load, gathered so that a user sees them all at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gankai.documents import Document
from gankai.errors import InputError, Problem
from gankai.game.check import Flaw

MAX_PROBLEMS = 200


class Report:
    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._problems)

    def add(self, *problems: Problem) -> None:
        """Raises InputError once there are too many to be worth looking for more."""
        for problem in problems:
            if len(self._problems) >= MAX_PROBLEMS and problem not in self._problems:
                last = Problem(f"there are more problems than these {MAX_PROBLEMS}", "Mend them.")
                raise InputError(*self._problems, last)
            self._problems[problem] = None

    def locate(self, document: Document, flaws: Iterable[Flaw]) -> None:
        for flaw in flaws:
            self.add(document.problem(*flaw))

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Notes the block's InputError and carries on after it."""
        try:
            yield
        except InputError as error:
            self.add(*error.problems)

    def raise_any(self) -> None:
        if self._problems:
            raise InputError(*self._problems)
