"""The one error for bad input, and the located problems that it carries."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

MAX_PROBLEMS = 200
"""The most problems that one error lists."""

_MOST_CHOICES_LISTED = 16


@dataclass(frozen=True)
class Problem:
    """One thing wrong with a user's input."""

    cause: str
    fix: str = ""
    file: str = ""
    place: str = ""
    """Where in the file or the argument: `line 12`, `heroes.bram.speed`, `--map`."""

    def __str__(self) -> str:
        located = ": ".join(part for part in (self.file, self.place, self.cause) if part)
        return f"{located.rstrip('.')}. {self.fix}" if self.fix else located


class InputError(ValueError):
    """Input that gankai cannot use. The command line prints it and exits with status 2."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)


class ProblemList:
    """Collects problems, each once, so that a user sees them all together."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}
        self.added = 0
        """How many have been added, repeats included."""

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._problems)

    def add(self, *problems: Problem) -> None:
        """Adds them. Raises InputError once there are too many to be worth looking for more."""
        self.extend(problems)

    def extend(self, problems: Iterable[Problem]) -> None:
        """As `add`, but it takes no more from `problems` than it needs."""
        for problem in problems:
            self.added += 1
            full = len(self._problems) >= MAX_PROBLEMS and problem not in self._problems
            if full or self.added > 5 * MAX_PROBLEMS:
                last = Problem("there may be more problems", "Mend these first.", problem.file)
                raise InputError(*self._problems, last)
            self._problems[problem] = None

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Collects the block's InputError, and carries on after the block."""
        try:
            yield
        except InputError as error:
            self.add(*error.problems)

    def raise_any(self) -> None:
        """Raises InputError with all the problems, if there are any."""
        if self._problems:
            raise InputError(*self._problems)


def suggest(name: str, known: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest known one, or else the choices."""
    choices = {choice.casefold(): choice for choice in known}
    nearest = get_close_matches(name.strip().casefold()[:100], choices, n=1)
    if nearest:
        return f"Did you mean '{choices[nearest[0]]}'?"
    if not choices:
        return "None is defined."
    listed = sorted(choices.values())
    more = ", ..." if len(listed) > _MOST_CHOICES_LISTED else "."
    return f"Use one of: {', '.join(listed[:_MOST_CHOICES_LISTED])}{more}"
