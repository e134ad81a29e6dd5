"""Splits the sizes of a skill's hits into an amount for each rank, ratios and a damage type."""

from collections.abc import Hashable, Sequence
from statistics import median

from gankai.describe.estimates import Estimate, fact, ranked
from gankai.describe.regression import LinearFit, fit_linear
from gankai.game import DamageType, known
from gankai.game.stated_sizes import RATIOS, SizeCase

_EXACT = 0.6
"""The share of cases that a fit must explain, for all its ratios to be believed."""
_RESOLUTION = 0.002
"""Of the usual size."""
_GAIN = 0.7
"""Among scattered cases, a ratio is kept only if it leaves this share of the error, or less."""
_PLAIN_CASES = 40
_CASES_PER_TERM = 3
"""With fewer, a fit of many ratios explains most of any cases."""


def fit_sizes(cases: Sequence[SizeCase], *, is_damage: bool) -> dict[str, Estimate]:
    """The keys of an effect: `amount`, any ratios and, where resistances show it, its type."""
    plain = [case for case in cases if case.is_plain]
    ranks = {case.rank for case in plain}
    if len(plain) >= _PLAIN_CASES:
        cases = [case for case in cases if case.is_plain or case.rank not in ranks]
    resolution = max(
        0.06 if median(it.size for it in cases) > 5 else 0.0,
        _RESOLUTION * median(it.size for it in cases),
    )
    shown = [at for at in range(len(RATIOS)) if all(known(case.stats[at]) for case in cases)]
    resisted = any(case.physical_resist > 0 or case.magic_resist > 0 for case in cases)
    types = list(DamageType) if is_damage and resisted else [DamageType.PHYSICAL]
    fits = {kind: _fit(cases, kind, shown, resolution) for kind in types}
    # Of types that explain the cases alike, the first is taken.
    kind = min(types, key=lambda it: round(fits[it].loss / resolution, 1))
    fit = fits[kind]
    is_overfitted = len(cases) < _CASES_PER_TERM * sum(bool(it.value) for it in fit.terms.values())
    if fit.explained < _EXACT or (is_overfitted and fit.explained < 1) or not _is_sensible(fit):
        fit = _fit(cases, kind, [], resolution)
        singles = [_fit(cases, kind, [at], resolution) for at in shown[:3]]
        best = min(filter(_is_sensible, singles), key=lambda it: it.loss, default=fit)
        fit = best if best.loss < _GAIN * fit.loss else fit
    by_rank = {key: term.estimate() for key, term in fit.terms.items() if isinstance(key, int)}
    found = {str(key): it.estimate() for key, it in fit.terms.items() if key in RATIOS and it.value}
    if amount := ranked(by_rank):
        found = {"amount": amount, **found}
    if len(types) > 1:
        found["damage_type"] = fact(kind.value, len(cases))
    return found


def _fit(
    cases: Sequence[SizeCase], kind: DamageType, ratios: Sequence[int], resolution: float
) -> LinearFit:
    rows = []
    for case in cases:
        terms: dict[Hashable, float] = {case.rank: 1.0}
        terms.update((RATIOS[at], case.stats[at]) for at in ratios)
        rows.append((terms, case.size / max(0.01, case.taken(kind))))
    return fit_linear(rows, resolution, RATIOS)


def _is_sensible(fit: LinearFit) -> bool:
    """Nothing in it is negative, and the amounts could be told from the ratios."""
    has_amounts = any(isinstance(key, int) for key in fit.terms)
    return has_amounts and all(term.value >= -term.error for term in fit.terms.values())
