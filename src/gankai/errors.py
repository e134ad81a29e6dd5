"""The one error for bad input, and the located problems that it carries."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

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
