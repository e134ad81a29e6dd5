"""A replay as JSON Lines, for programs that do not read the format."""

import math
from collections.abc import Iterable, Iterator

from msgspec import Raw

from gankai.errors import InputError, Problem
from gankai.game import NOBODY, Event, Kind, Unit, known
from gankai.replay import limits
from gankai.replay.blocks import to_json
from gankai.replay.frames import Frame
from gankai.replay.reader import EPSILON, Replay

VERSION = 1

_NEVER_DEAD = (Kind.PICKUP, Kind.POINT)


def json_lines(replay: Replay, every: float = 0.0) -> Iterator[bytes]:
    """A header, then a frame every so many seconds and the last one. Each ends with a newline."""
    if not 0 <= every < math.inf:
        fix = "Give the seconds between frames, or 0 for every frame."
        raise InputError(Problem(f"cannot be {every:g}", fix, place="--every"))
    return _lines(replay, every)


def _lines(replay: Replay, every: float) -> Iterator[bytes]:
    yield _line(
        {
            "version": VERSION,
            "map": replay.description.map.name,
            "seed": replay.info.seed,
            "blue": replay.info.blue,
            "red": replay.info.red,
            "view": replay.view,
            "every": every,
            "seconds": round(replay.duration, 6),
            "winner": replay.result.winner if replay.result else None,
            "hash": replay.result.hash if replay.result else None,
            "truncated": replay.truncated,
            "description": replay.description,
        }
    )
    events = _Array(replay)
    due = -math.inf
    skipped = None
    for frame in replay.frames():
        events.extend(map(_event, frame.events()))
        skipped = frame
        # A frame from before the current interval is due too, or one wild time would end them.
        if every <= EPSILON or not due - every - 2 * EPSILON <= frame.time < due - EPSILON:
            yield _frame(frame, events, replay)
            events, skipped = _Array(replay), None
            if every > EPSILON:
                # Counting from the start keeps a game with uneven ticks from drifting.
                due = frame.time + EPSILON - (frame.time + EPSILON - replay.start) % every + every
    if skipped is not None:
        yield _frame(skipped, events, replay)


class _Array:
    """Measured as it grows, since a few bytes of a replay can repeat a long name many times."""

    def __init__(self, replay: Replay) -> None:
        self.entries: list[Raw] = []
        self._file = replay.name
        self._most = limits.line_bytes(replay.size)
        self._size = 0

    def extend(self, documents: Iterable[dict[str, object]]) -> None:
        for document in documents:
            self.entries.append(Raw(to_json(document)))
            self._size += len(self.entries[-1])
            if self._size > self._most:
                cause = f"a frame is over the limit of {self._most:,} bytes"
                raise InputError(Problem(cause, "Export with a smaller --every.", self._file))


def _frame(frame: Frame, events: _Array, replay: Replay) -> bytes:
    units = _Array(replay)
    seen = frame.observation()
    units.extend(_unit(unit) for unit in seen.units if unit.hp > 0 or unit.kind in _NEVER_DEAD)
    line = {"t": round(frame.time, 6), "units": units.entries, "events": events.entries}
    scores = {"blue_score": seen.blue_score, "red_score": seen.red_score}
    return _line(line | {key: score for key, score in scores.items() if known(score)})


def _unit(unit: Unit) -> dict[str, object]:
    fields: dict[str, object] = {
        "id": unit.id,
        "kind": unit.kind,
        "team": unit.team,
        "name": unit.name,
        "x": unit.x,
        "y": unit.y,
        "hp": unit.hp,
        "max_hp": unit.max_hp,
    }
    if unit.kind is Kind.HERO:
        hero = unit.hero
        fields["hero"] = unit.name
        fields["level"] = hero.level if hero else 0
        fields["gold"] = hero.gold if hero else None
        fields["items"] = hero.items if hero else ()
        fields["activity"] = hero.activity if hero else "unknown"
    return fields


def _event(event: Event) -> dict[str, object]:
    return {
        "t": event.time,
        "kind": event.kind,
        "source": event.source if event.source > NOBODY else None,
        "target": event.target if event.target > NOBODY else None,
        "amount": event.amount,
        "name": event.name,
        "x": event.x,
        "y": event.y,
    }


def _line(document: dict[str, object]) -> bytes:
    return to_json(document) + b"\n"
