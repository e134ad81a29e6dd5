"""What the page's Why and Director panels show, as text."""

from collections import Counter
from dataclasses import dataclass

from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import NOBODY, Description, Observation, Team
from gankai.reasons import render
from gankai.replay import Replay
from gankai.text import clock
from gankai.viewer.heroes import heroes_in
from gankai.viewer.hindsight import hindsight

_STALE_AFTER = 3.0
"""Seconds. Bots think several times a second, so an older reason is not about this moment."""
_MAX_NAME_LENGTH = 200
"""Characters. Thousands of units can share one long name, at the cost of a few bytes each."""


@dataclass(frozen=True)
class _Hero:
    id: int
    team: Team
    sheet: str
    name: str
    """As the page shows it: a team's second Teska is `Teska 2`."""


def explain(replay: Replay, time: float, hero: str | None = None, team: Team | None = None) -> str:
    """A hero's reason and its director's. With no hero, the director's of `team` or of both.

    `time` is in seconds, as the page shows it or on the game's clock.
    """
    if not any(summary.speakers for summary in replay.summaries):
        fix = "Record the match again with --reasons."
        raise InputError(Problem("holds no reasons", fix, replay.name))
    time = _playback_time(replay, time)
    seen = replay.observation(time)
    heroes = _heroes(replay, seen)
    names = _names(replay.description, seen, heroes)
    parts = []
    teams = [team] if team else [Team.BLUE, Team.RED]
    if hero is not None:
        chosen = _choose(hero, [each for each in heroes if each.team in teams])
        teams = [chosen.team]
        parts.append(_reason_text(replay, time, chosen.id, chosen.team, names))
    parts += [_reason_text(replay, time, NOBODY, side, names) for side in teams]
    return "\n\n".join(parts)


def _playback_time(replay: Replay, given: float) -> float:
    for time in (given + replay.origin, replay.playback_time(given)):
        if replay.start - 1 < time < replay.end + 1:
            return time
    first, last = (clock(time - replay.origin) for time in (replay.start, replay.end))
    fix = f"Give a time from {first} to {last}."
    raise InputError(Problem(f"does not reach {clock(given)}", fix, replay.name, "--at"))


def _reason_text(replay: Replay, time: float, hero: int, team: Team, names: dict[int, str]) -> str:
    reason = replay.reason(time, hero, team)
    who = f"The {team.value} director" if hero == NOBODY else names[hero]
    if reason is None:
        return f"{who} has given no reason by {clock(time - replay.origin)}."
    said = min(max(reason.time + replay.spans[replay.chunk_at(time)].shift, replay.start), time)
    happened = [hindsight(replay, said, expected) for expected in reason.expectations]
    heading, *lines = render(reason, names, happened).split("\n")
    heading = f"{heading.rpartition(' at ')[0]} at {clock(said - replay.origin, tenths=True)}"
    if time - said > _STALE_AFTER:
        lines.append(f"{who} has given no reason in the {time - said:.0f} s since.")
    return "\n".join([heading, *lines])


def _heroes(replay: Replay, seen: Observation) -> list[_Hero]:
    description, found = replay.description, heroes_in(replay, seen)
    only = next(iter(description.heroes)) if len(description.heroes) == 1 else ""
    twins: Counter[tuple[Team, str]] = Counter()
    heroes = []
    for id, (team, given) in found.items():
        key = given or only
        sheet = description.heroes.get(key)
        name = (sheet and sheet.name[:_MAX_NAME_LENGTH]) or _title_case(key or "hero")
        twins[team, key] += 1
        number = twins[team, key]
        heroes.append(_Hero(id, team, key, f"{name} {number}" if number > 1 else name))
    return heroes


def _names(description: Description, seen: Observation, heroes: list[_Hero]) -> dict[int, str]:
    names = {}
    for unit in seen.units:
        sheet = description.units.get(unit.name)
        names[unit.id] = (sheet and sheet.name[:_MAX_NAME_LENGTH]) or _title_case(
            unit.name or unit.kind.value
        )
    uses = Counter(hero.name for hero in heroes)
    for hero in heroes:
        names[hero.id] = hero.name if uses[hero.name] == 1 else f"{hero.team.value} {hero.name}"
    return names


def _choose(text: str, heroes: list[_Hero]) -> _Hero:
    wanted = fold(text)
    found = (
        [hero for hero in heroes if wanted == str(hero.id)]
        or [hero for hero in heroes if wanted == fold(hero.name)]
        or [hero for hero in heroes if wanted == fold(hero.sheet)]
    )
    if not found:
        fix = suggest(text, [hero.name for hero in heroes])
        raise InputError(Problem(f"no hero {text[:60]!r} plays here", fix, place="--hero"))
    if len(found) > 1:
        ids = ", ".join(f"{hero.id} ({hero.team.value})" for hero in found)
        fix = f"Add --team, or give an id: {ids}."
        raise InputError(Problem(f"{len(found)} heroes are {text[:60]!r}", fix, place="--hero"))
    return found[0]


def _title_case(id: str) -> str:
    return id[:1].upper() + id[1:_MAX_NAME_LENGTH].replace("_", " ")
