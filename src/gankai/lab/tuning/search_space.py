"""A tuning's search space: the parameters that it may change, and its limits on faults."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from gankai.audit import Fault
from gankai.bots.params.declare import Parameter, Value
from gankai.bots.params.profile import Profile
from gankai.bots.params.retired import RETIRED, describe
from gankai.bots.params.settings import parameters
from gankai.documents.names import excerpt, fold, fold_keyword
from gankai.errors import InputError, Problem, ProblemList, suggest
from gankai.lab.match_record import MatchRecord

MAX_DIMENSIONS = 20

_SKILL = "skill"
_LOPSIDED = 10
"""A range that reaches this many times as far as its default is searched most finely near that."""
_STEPS = 200
"""A value is rounded to no coarser than this share of its range."""


@dataclass(frozen=True)
class Dimension:
    """One tuned parameter, with its range mapped to positions from 0 to 1."""

    key: str
    declared: Parameter
    low: float
    high: float
    start: Value

    def value(self, position: float) -> Value:
        """The parameter's value at that position, rounded."""
        span = self.high - self.low
        if self.declared.type is not float:
            whole: Value = self.declared.type(min(self.low + position * (span + 1), self.high) // 1)
            return whole
        log_scale = self._log_scale
        share = math.expm1(position * log_scale) / math.expm1(log_scale) if log_scale else position
        finest = span * log_scale / math.expm1(log_scale) if log_scale else span
        digits = math.ceil(-math.log10(finest / _STEPS))
        return min(max(round(self.low + share * span, digits), self.low), self.high)

    def position(self, value: Value) -> float:
        """The position of a value, clamped to the range."""
        span = self.high - self.low
        above = min(max(value - self.low, 0), span)
        if self.declared.type is not float:
            return (above + 0.5) / (span + 1)
        log_scale = self._log_scale
        return (
            math.log1p(above / span * math.expm1(log_scale)) / log_scale
            if log_scale
            else above / span
        )

    @property
    def _log_scale(self) -> float:
        near, span = self.declared.default - self.low, self.high - self.low
        return math.log1p(span / near) if 0 < near * _LOPSIDED < span else 0.0


def parse_dimensions(texts: Sequence[str], profile: Profile) -> list[Dimension]:
    """From `KEY`, `KEY=LOW:HIGH` or `SECTION.*`. A profile that has a skill offers that too.

    A retired parameter is left out.
    """
    known, report = dict(parameters()), ProblemList()
    if profile.skill is not None:
        known[_SKILL] = Parameter(profile.skill, 0, 1, "")
    chosen: dict[str, Dimension] = {}
    for text in filter(str.strip, fold(",".join(texts)).split(",")):
        name, ranged, bounds = text.partition("=")
        keys = [key for key in known if fnmatchcase(key, fold_keyword(name))]
        if not keys and fold(name) == _SKILL:
            report.add(_problem("this profile has no skill", "Start from a level, such as medium."))
        elif not keys and not retired_dimensions([name]):
            report.add(_problem(f"'{excerpt(name)}' is no parameter", suggest(name, known)))
        for key in keys:
            one = known[key]
            with report.catching():
                low, high = _range(key, one, bounds) if ranged else (one.low, one.high)
                start = profile.values.get(key, one.default)
                chosen[key] = Dimension(key, one, float(low), float(high), start)
    report.raise_any()
    if not chosen and (retired := retired_dimensions(texts)):
        raise InputError(*retired)
    if not 1 <= len(chosen) <= MAX_DIMENSIONS:
        fix = f"Name from 1 to {MAX_DIMENSIONS}, such as --param flee.health."
        raise InputError(_problem(f"{len(chosen)} parameters cannot be tuned at once", fix))
    return list(chosen.values())


def retired_dimensions(texts: Sequence[str]) -> list[Problem]:
    """What became of the parameters of each text that names only retired ones."""
    names = [fold_keyword(text.partition("=")[0]) for text in ",".join(texts).split(",")]
    gone = [name for name in names if not any(fnmatchcase(key, name) for key in parameters())]
    return [_problem(*describe(key)) for name in gone for key in RETIRED if fnmatchcase(key, name)]


def _range(key: str, declared: Parameter, text: str) -> tuple[float, float]:
    whole = f"{key}={declared.low:g}:{declared.high:g}"
    try:
        low, high = map(float, text.split(":"))
    except ValueError:
        raise InputError(_problem(f"'{excerpt(text)}' is no range", f"Write {whole}.")) from None
    if not declared.low <= low < high - 1e-9 or high > declared.high:
        cause = f"{low:g} to {high:g} is no part of the range of {key}"
        raise InputError(_problem(cause, f"Stay within {whole}, the lower end first."))
    if declared.type is not float and (low % 1 or high % 1):
        raise InputError(_problem(f"{key} takes only whole numbers", f"Write {whole}."))
    return low, high


def _problem(cause: str, fix: str) -> Problem:
    return Problem(cause, fix, place="--param")


@dataclass(frozen=True)
class FaultLimit:
    """The most cases a match that the tuned team may have, of one fault or of all."""

    fault: Fault | None
    most: float

    @classmethod
    def of(cls, text: str) -> "FaultLimit":
        """Parses `N` or `FAULT=N`. Raises InputError."""
        name, named, number = fold(text).rpartition("=")
        faults = {fault.value: fault for fault in Fault}
        if named and fold_keyword(name) not in faults:
            cause, fix = f"there is no fault '{excerpt(name)}'", suggest(name, faults)
            raise InputError(Problem(cause, fix, place="--max-faults"))
        try:
            most = float(number)
        except ValueError:
            most = math.nan
        if not 0 <= most < math.inf:
            cause, fix = (
                f"'{excerpt(text)}' is no limit",
                "Write cases a match: 5, or dithering=0.5.",
            )
            raise InputError(Problem(cause, fix, place="--max-faults"))
        return cls(faults[fold_keyword(name)] if named else None, most)

    @property
    def name(self) -> str:
        """The fault's name, or `all`."""
        return "all" if self.fault is None else str(self.fault.value)

    def count(self, match: MatchRecord) -> int:
        """Team A's cases in an audited match that count against this limit."""
        assert match.findings is not None
        own = (case for case in match.findings.cases if case.team is match.a_team)
        return sum(self.fault in (None, case.fault) for case in own)
