"""From the matches of a run to its `BalanceResult`."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median

from gankai.game import Description
from gankai.lab.balance import pairs, usage
from gankai.lab.balance.figures import (
    AbilityBalance,
    BalanceResult,
    Figure95,
    HeroBalance,
    HeroChange,
    HeroPair,
)
from gankai.lab.balance.question import BalanceQuestion, outcome_of
from gankai.lab.balance.trades import trade_change
from gankai.lab.balance.win_model import Verdict, WinModel
from gankai.lab.match_record import MatchRecord, points
from gankai.text import counted

_NOTABLE = 0.25
"""Healing is named where one skill's is this share of the hero's damage."""


def summarise(
    question: BalanceQuestion,
    matches: Sequence[MatchRecord],
    before: Sequence[MatchRecord],
    seed: int,
) -> BalanceResult:
    """`before` has the same seeds and line-ups as `matches`, or is empty."""
    game, asked = question.game, set(question.asked)
    outcomes, seeds = list(map(outcome_of, matches)), [it.result.seed for it in matches]
    model = question.fit(matches)
    abilities = usage.abilities(game, matches)
    everyone = _heroes(question, matches, model, abilities)
    heroes = [it for it in everyone if it.hero in asked]
    changes = list(_changes(question, matches, before)) if before else []
    abilities = [it for it in abilities if it.hero in asked]
    items = [
        it for it in usage.items(game, matches, model) if it.item in (question.items or game.items)
    ]

    def of_asked(found: list[HeroPair]) -> tuple[HeroPair, ...]:
        return tuple(it for it in found if {it.hero, it.other} & asked)

    conclusions = [
        *_change_sentences(game, changes),
        *_hero_sentences(question, heroes, everyone, abilities),
        *(
            f"{name_of(game, it.hero)} never casts {name_of(game, it.skill)}."
            for it in abilities
            if it.never_used
        ),
        *(
            f"Nobody buys {name_of(game, it.item)}."
            for it in items
            if question.items and not it.bought
        ),
    ]
    return BalanceResult(
        games=len(matches),
        seed=seed,
        settled=question.is_settled(matches, before),
        tolerance=question.tolerance,
        median_seconds=median(it.result.seconds for it in matches),
        conclusions=tuple(conclusions),
        heroes=tuple(heroes),
        changes=tuple(changes),
        lanes=of_asked(pairs.lanes(matches)),
        together=of_asked(pairs.together(outcomes, model, seeds)),
        versus=of_asked(pairs.versus(outcomes, model, seeds)),
        abilities=tuple(abilities),
        items=tuple(items),
    )


def name_of(game: Description, id: str) -> str:
    """The name of a hero, a skill or an item, or else its id."""
    sheet = game.heroes.get(id) or game.skills.get(id) or game.items.get(id)
    return (sheet.name if sheet else "") or id or "attacks"


def _figure(model: WinModel, hero: str, centre: float = 0.5) -> Figure95:
    value, low, high = model.heroes[hero].interval(centre)
    return Figure95(games=model.games[hero], value=value, low=low, high=high)


def _heroes(
    question: BalanceQuestion,
    matches: Sequence[MatchRecord],
    model: WinModel,
    abilities: Sequence[AbilityBalance],
) -> list[HeroBalance]:
    levels = dict.fromkeys(it.a for it in matches)
    by_level = {level: question.fit([it for it in matches if it.a == level]) for level in levels}
    ordered, half = sorted(matches, key=lambda it: it.result.seconds), len(matches) // 2
    by_length = {"shorter": question.fit(ordered[:half]), "longer": question.fit(ordered[half:])}
    verdicts = question.verdicts(model)
    rows = []
    for hero in question.roster:
        lines = [(line, it) for it in matches for line in it.result.heroes if line.hero == hero]
        lines.sort(key=lambda it: it[0].kills - it[0].deaths)
        seeds = {
            score: [it.result.seed for line, it in lines if points(it.result, line.team) == score]
            for score in (0, 1)
        }
        if lines:
            rows.append(
                HeroBalance(
                    hero=hero,
                    verdict=verdicts.get(hero, "unclear"),
                    win_rate=_figure(model, hero),
                    by_level={key: _figure(it, hero) for key, it in by_level.items()},
                    by_length={key: _figure(it, hero) for key, it in by_length.items()},
                    kills=round(fmean(line.kills for line, _ in lines), 2),
                    deaths=round(fmean(line.deaths for line, _ in lines), 2),
                    damage=round(sum(it.damage for it in abilities if it.hero == hero)),
                    best_seed=seeds[1][-1] if seeds[1] else None,
                    worst_seed=seeds[0][0] if seeds[0] else None,
                )
            )
    return sorted(rows, key=lambda it: -it.win_rate.value)


def _changes(
    question: BalanceQuestion, matches: Sequence[MatchRecord], before: Sequence[MatchRecord]
) -> Iterator[HeroChange]:
    model, old = question.fit_changes(matches, before), question.fit(before)
    verdicts: Mapping[str, Verdict] = question.change_verdicts(model)
    for hero in sorted(
        verdicts, key=lambda it: (it not in question.edited, -model.heroes[it].value)
    ):
        turned = (
            now.result.seed
            for now, then in zip(matches, before, strict=True)
            for line in now.result.heroes
            if line.hero == hero
            if (points(now.result, line.team) - points(then.result, line.team))
            * model.heroes[hero].value
            > 0
        )
        trades, is_clear = (
            trade_change(hero, matches, before, len(question.edited))
            if hero in question.edited
            else (None, False)
        )
        yield HeroChange(
            hero=hero,
            edited=hero in question.edited,
            verdict=verdicts[hero],
            before=_figure(old, hero),
            change=_figure(model, hero, 0.0),
            trades=trades,
            trades_clear=is_clear,
            seed=next(turned, None),
        )


def _change_sentences(game: Description, changes: Sequence[HeroChange]) -> Iterator[str]:
    words = {"strong": "made {} stronger", "weak": "made {} weaker"}
    for it in changes:
        if it.trades and it.trades_clear:
            way, size = "better" if it.trades.value > 0 else "worse", it.trades
            yield (
                f"{name_of(game, it.hero)} trades {way} than before: it gives {size.value:+.0%} for"
                f" the damage that it takes (95%: {size.low:+.0%} to {size.high:+.0%})."
            )
        if it.edited or it.verdict in words:
            did = words.get(it.verdict, "has not clearly moved the wins of {}").format(
                name_of(game, it.hero)
            )
            interval = f"{100 * it.change.low:+.0f} to {100 * it.change.high:+.0f}"
            yield f"The change {did}: {100 * it.change.value:+.0f} points (95%: {interval})."
    if changes and not any(it.edited or it.verdict in words for it in changes):
        yield "The change has not clearly moved any hero."


def _hero_sentences(
    question: BalanceQuestion,
    heroes: Sequence[HeroBalance],
    everyone: Sequence[HeroBalance],
    abilities: Sequence[AbilityBalance],
) -> Iterator[str]:
    game = question.game
    if not everyone:
        yield "This game's observations list no players, so its heroes cannot be told apart."
        return
    if not any(it.win_rate.games for it in everyone):
        yield "No match had a hero on one side only, so there are no win rates to tell."
        return
    for hero in heroes:
        if hero.verdict in ("strong", "weak"):
            rate = hero.win_rate
            wins = f"it wins {rate.value:.0%} (95%: {rate.low:.0%} to {rate.high:.0%})"
            why = _why(game, hero, everyone, abilities)
            yield f"{name_of(game, hero.hero)} is too {hero.verdict}: {wins}.{why}"
    span = f"{0.5 - 2 * question.tolerance:.0%} to {0.5 + 2 * question.tolerance:.0%}"
    for verdict, text in (("fair", f"within {span}"), ("unclear", "unclear, for want of matches")):
        if names := [name_of(game, it.hero) for it in heroes if it.verdict == verdict]:
            who = f"{names[0]} is" if len(names) == 1 else counted(len(names), "", "heroes are")
            yield f"{who} {text}."


def _why(
    game: Description,
    hero: HeroBalance,
    everyone: Sequence[HeroBalance],
    abilities: Sequence[AbilityBalance],
) -> str:
    """How it differs from the others of its role, or with none from all."""
    others = [it for it in everyone if it is not hero]
    role = game.heroes[hero.hero].role
    peers = [it for it in others if game.heroes[it.hero].role is role] or others
    damage, deaths = (
        fmean([getattr(it, key) for it in peers] or [0]) for key in ("damage", "deaths")
    )
    if not (damage and deaths and hero.damage):
        return ""
    own = [it for it in abilities if it.hero == hero.hero]
    most, heals = max(own, key=lambda it: it.damage), max(own, key=lambda it: it.healing)
    text = (
        f" Beside its peers it deals {hero.damage / damage:.0%} of the damage to heroes, and dies"
        f" {hero.deaths / deaths:.0%} as often. Of that damage, {most.damage / hero.damage:.0%} is"
        f" from {name_of(game, most.skill)}."
    )
    if heals.healing > _NOTABLE * hero.damage:
        text += f" {name_of(game, heals.skill)} heals {heals.healing:,.0f} a match."
    return text
