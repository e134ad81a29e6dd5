"""Plays one situation, and says which of its expectations failed."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from gankai.bots import Playbook
from gankai.content import Content
from gankai.documents import Document, convert
from gankai.errors import InputError, Problem, ProblemList
from gankai.game import BOT, Team
from gankai.lab.situations.expectations import BaseExpectation, SituationState
from gankai.lab.situations.situation import Situation, read_situation
from gankai.match import Match, TeamSpec

_INSTANT = 1e-6


class ExpectationFailure(Struct, frozen=True, kw_only=True):
    """An expectation that did not hold, with the seed and the time at which it failed."""

    seed: int
    place: str
    """Of the expectation, in its file."""
    what: str
    time: float
    """On the game's clock."""


class SituationResult(Struct, frozen=True, kw_only=True):
    """How a situation went. Its fields are the keys of one in `gankai test --json`."""

    file: str
    about: str
    passed: bool
    failures: tuple[ExpectationFailure, ...]
    """Those of the first seed that had any."""
    replay: str | None = None


class SituationRunner:
    """A situation that was read and checked, and is ready to be played."""

    def __init__(
        self,
        path: Path,
        content: Content,
        playbook: Playbook,
        ours: TeamSpec | None = None,
        theirs: TeamSpec | None = None,
    ) -> None:
        """`ours` and `theirs` play in place of the file's teams. Raises InputError."""
        self.path = path
        self._content = content
        self._document = document = read_situation(path)
        self._situation = situation = convert(document, Situation)
        self._scenario = situation.scenario(path.parent)
        report = ProblemList()
        self._specs: list[TeamSpec] = []
        for key, given in (("our_team", ours), ("their_team", theirs)):
            with report.catching(), _located(document, key, deeper=False):
                text = situation.team(key, path.parent)
                self._specs.append(given or TeamSpec(text, content, playbook))
                if self._specs[-1].seating:
                    cause = "seats a player, which a situation cannot do"
                    raise InputError(Problem(cause, "Leave out player= and what goes with it."))
        with report.catching(), _located(document):
            self._tick = self._scenario.arena(content).describe().tick
        report.raise_any()
        state = self._begin(situation.seed)
        for at, expected in enumerate(situation.expect):
            with report.catching(), _located(document, "expect", at):
                expected.check(state)
                self._check_times(expected)
        report.raise_any()

    def run(self, replay: Path | None = None, *, force: bool = False) -> SituationResult:
        """Plays each seed until one fails, and records that one in `replay`."""
        situation = self._situation
        failures: list[ExpectationFailure] = []
        for seed in range(situation.seed, situation.seed + situation.seeds):
            if failures := self._play(seed):
                break
        if failures and replay is not None:
            self._record(failures[0].seed, replay, force)
        return SituationResult(
            file=str(self.path),
            about=situation.about,
            passed=not failures,
            failures=tuple(failures),
            replay=str(replay) if failures and replay else None,
        )

    def _window(self, expected: BaseExpectation) -> tuple[float, float]:
        return expected.start, self._situation.seconds if expected.until is None else expected.until

    def _check_times(self, expected: BaseExpectation) -> None:
        start, end = self._window(expected)
        if end > self._situation.seconds:
            cause = f"is after the situation's end, at {self._situation.seconds:g} s"
            raise InputError(Problem(cause, "Raise `seconds`.", place="until"))
        if end - start < self._tick - _INSTANT:
            cause = f"leaves no time to judge, from {start:g} s until {end:g} s"
            raise InputError(Problem(cause, "Allow at least one tick.", place="from"))

    def _begin(self, seed: int) -> SituationState:
        scene = self._scenario.but(seed=seed).start(*self._specs, content=self._content)
        return SituationState(scene, self._specs)

    def _play(self, seed: int) -> list[ExpectationFailure]:
        state, expectations = self._begin(seed), self._situation.expect
        clock, tick = state.scene.time, state.scene.description.tick
        seen: list[list[tuple[float, bool]]] = [[] for _ in expectations]
        # Ticks are counted here, since the clock stops if a core falls.
        for count in range(1, math.ceil(self._situation.seconds / tick - _INSTANT) + 1):
            state.step()
            for expected, record in zip(expectations, seen, strict=True):
                start, end = self._window(expected)
                if start + _INSTANT < count * tick < end + tick - _INSTANT:
                    record.append((count * tick, expected.holds(state)))
        return [
            ExpectationFailure(
                seed=seed,
                place=self._document.problem(("expect", at), "").place,
                what=violation[1],
                time=round(clock + violation[0], 3),
            )
            for at, expected in enumerate(expectations)
            if (violation := _violation(expected, seen[at]))
        ]

    def _record(self, seed: int, path: Path, force: bool) -> None:
        sides = [{BOT: spec} for spec in self._specs]
        blue, red = sides if self._scenario.side is Team.BLUE else reversed(sides)
        arena, minutes = self._scenario.arena(self._content), self._situation.seconds / 60
        Match(
            arena, blue, red, seed=seed, minutes=minutes, replay=path, reasons=True, force=force
        ).run()


def _violation(
    expected: BaseExpectation, seen: list[tuple[float, bool]]
) -> tuple[float, str] | None:
    """When it failed, and how."""
    end, held_at_end = seen[-1]
    true_at, false_at = (
        [time for time, held in seen if held is wanted] for wanted in (True, False)
    )
    if expected.when == "once" and not true_at:
        return end, f"expected that {expected}, but not once in {end:g} s"
    if expected.when == "never" and true_at:
        return true_at[0], f"{expected} after {true_at[0]:g} s, which should never be"
    if expected.when == "always" and false_at:
        return false_at[0], f"expected that {expected} throughout, but not after {false_at[0]:g} s"
    if expected.when == "at_end" and not held_at_end:
        return end, f"expected that {expected} at the end, but not after {end:g} s"
    return None


@contextmanager
def _located(document: Document, *keys: str | int, deeper: bool = True) -> Iterator[None]:
    """Puts the block's problems under these keys of the file, unless they are in another file."""

    def located(problem: Problem) -> Problem:
        if os.path.isfile(problem.file):
            return problem
        steps = re.findall(r"\w+", problem.place) if deeper else []
        inner = [int(step) if step.isdecimal() else step for step in steps]
        return document.problem([*keys, *inner], problem.cause, problem.fix)

    try:
        yield
    except InputError as error:
        raise InputError(*map(located, error.problems)) from None
