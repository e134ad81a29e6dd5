"""`gankai balance --fix`: searches for the smallest change that makes a hero fair."""

import math
from collections.abc import Sequence
from contextlib import closing
from random import Random

from msgspec import Struct, structs

from gankai.arena.lineups import hero_ids_for
from gankai.content import Content
from gankai.content.scaling import Factors, patch_of, scaled, scaled_number
from gankai.documents.document import dotted
from gankai.documents.names import excerpt
from gankai.documents.writing import sheets_text
from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.game.check import KeyPath, problems
from gankai.lab.balance.figures import Figure95
from gankai.lab.balance.knobs import Knob, factors_of, read_knobs
from gankai.lab.balance.question import outcome_of
from gankai.lab.balance.response import KnobResponse
from gankai.lab.balance.schedule import draw_lineups, round_size
from gankai.lab.balance.win_model import Z_95, LineupResult, WinEstimate, WinModel
from gankai.lab.run import Run
from gankai.lab.workers import ScheduledMatch
from gankai.match.fixture import Fixture, MatchSetup

_STEP = 0.2
"""Each match of the search has each knob so far to either side, so that the fit sees slopes."""
_CONFIRMING = 1 / 3
"""The most of the games that go to confirming."""
_FRESH = 1_000_000
"""Added to the seed for those games. No search is as long."""


class NumberChange(Struct, frozen=True, kw_only=True):
    """One key of the patch."""

    key: str
    before: tuple[float, ...]
    after: tuple[float, ...]


class FixResult(Struct, frozen=True, kw_only=True):
    """What the search found. Its fields are the keys of the command's JSON."""

    hero: str
    factors: dict[str, float]
    """By knob."""
    changes: tuple[NumberChange, ...]
    """None if the hero needs none."""
    before: Figure95
    """Its win rate as it was, by the search's fit."""
    after: Figure95
    """Its win rate on fresh seeds, from `fresh_seed` on."""
    fresh_seed: int
    confirmed: bool
    """Whether that is within the tolerance of a half, in a narrow interval that holds a half."""
    patch: str
    """The changes as a file of sheets."""


def fix_hero(
    fixture: Fixture,
    name: str,
    knob_texts: Sequence[str],
    games: int,
    run: Run,
    *,
    levels: Sequence[str],
    tolerance: float,
    seed: int = 0,
) -> FixResult:
    """Plays up to `games` matches in all. Raises InputError."""
    fixtures = [structs.replace(fixture, a=it, b=it) for it in levels]
    asked = {"hero to fix": name, "list of knobs": list(knob_texts), "tolerance": tolerance}
    # Other `games` give another patch, for which saved fresh matches would not hold.
    with run.open("balance --fix", fixtures, games, seed=seed, most_games=games, **asked):
        content = run.setup.content
        [hero] = hero_ids_for([name], content.heroes, "--fix")
        knobs = read_knobs(knob_texts, content, hero)
        _require_playable(run.setup, knobs)
        trial = _HeroTrial(run, fixtures, hero, knobs)
        fresh = max(1, min(round(games * _CONFIRMING), math.ceil((Z_95 / 2 / tolerance) ** 2)))
        setting, before, searched = trial.search(games - fresh, tolerance, seed)
        outcomes = trial.play([setting] * fresh, seed + _FRESH)
    after = WinModel(trial.roster, outcomes).heroes[hero]
    factors = factors_of(knobs, setting)
    changes = _changes(knobs, dict(factors))
    margin = Z_95 * after.error
    confirmed = abs(after.value) <= min(tolerance, margin) and margin <= 2 * tolerance
    figure = _figure(after, fresh)
    return FixResult(
        hero=hero,
        factors={knob.name: knob.factor(it) for knob, it in zip(knobs, setting, strict=True)},
        changes=changes,
        before=_figure(before, searched),
        after=figure,
        fresh_seed=seed + _FRESH,
        confirmed=confirmed,
        patch=_patch(content, factors, hero, figure, confirmed) if changes else "",
    )


class _HeroTrial:
    """Plays matches that have the hero on one side, with its knobs set."""

    def __init__(
        self, run: Run, fixtures: Sequence[Fixture], hero: str, knobs: Sequence[Knob]
    ) -> None:
        self._run, self._fixtures, self._hero, self._knobs = run, fixtures, hero, knobs
        self.roster = {id: sheet.role for id, sheet in run.setup.content.heroes.items()}

    def play(self, settings: Sequence[Sequence[float]], seed: int) -> list[LineupResult]:
        """One match for each setting, on seeds from `seed` on."""
        setup, plan = self._run.setup, []
        for at, setting in enumerate(settings, seed):
            blue, red = draw_lineups(setup.content.heroes, setup.map.team_size, [self._hero], at)
            fixture = structs.replace(
                self._fixtures[at % len(self._fixtures)],
                blue_heroes=blue,
                red_heroes=red,
                factors=factors_of(self._knobs, setting),
            )
            plan.append(ScheduledMatch(fixture, at, Team.BLUE))
        with closing(self._run.play(plan)) as matches:
            return list(map(outcome_of, matches))

    def search(
        self, games: int, tolerance: float, seed: int
    ) -> tuple[list[float], WinEstimate, int]:
        """The setting, the hero's surplus with none, and the matches that were played."""
        spans = [it.span() for it in self._knobs]
        random, untouched = Random(f"knobs/{seed}"), [0.0] * len(spans)
        centre, slopes = untouched, [it.slope for it in self._knobs]
        outcomes: list[LineupResult] = []
        settings: list[list[float]] = []
        while True:
            more = [
                [
                    min(high, max(low, middle + random.choice((-_STEP, _STEP))))
                    for middle, (low, high) in zip(centre, spans, strict=True)
                ]
                for _ in range(round_size(len(outcomes), games))
            ]
            outcomes += self.play(more, seed + len(outcomes))
            settings += more
            response = KnobResponse(self.roster, self._hero, outcomes, settings, slopes)
            centre = response.smallest(spans, centre)
            if len(outcomes) >= games or response.at(centre).error <= tolerance / 3:
                break
        before = response.at(untouched)
        is_fair = abs(before.value) <= min(tolerance, Z_95 * before.error)
        return untouched if is_fair else centre, before, len(outcomes)


def _require_playable(setup: MatchSetup, knobs: Sequence[Knob]) -> None:
    for knob in knobs:
        for end in knob.span():
            game = scaled(setup.content, factors_of([knob], [end])).describe(setup.map)
            for path, cause, _ in problems(game):
                cause_there = f"'{knob.name}' times {knob.factor(end):g}: {dotted(path)} {cause}"
                fix = f"Give it a narrower range, as in {knob.name}=0.8:1.25."
                raise InputError(Problem(cause_there, fix, place="--knob"))


def _figure(estimate: WinEstimate, games: int) -> Figure95:
    value, low, high = estimate.interval(0.5)
    return Figure95(games=games, value=value, low=low, high=high)


def _changes(knobs: Sequence[Knob], factors: dict[KeyPath, float]) -> tuple[NumberChange, ...]:
    changes = (
        NumberChange(
            key=dotted(number.path),
            before=number.values,
            after=tuple(scaled_number(it, factors[number.path]) for it in number.values),
        )
        for knob in knobs
        for number in knob.numbers
    )
    return tuple(it for it in changes if it.before != it.after)


def _patch(content: Content, factors: Factors, hero: str, rate: Figure95, confirmed: bool) -> str:
    data = patch_of(scaled(content, factors), (path for path, factor in factors if factor != 1))
    return (
        "# NOT CONFIRMED: do not rely on these numbers.\n"
        * (not confirmed)
        + f"# Written by gankai balance. In {rate.games} fresh games, {excerpt(hero)} won "
        f"{rate.value:.1%} (95%: {rate.low:.1%} to {rate.high:.1%}).\n{sheets_text(data)}"
    )
