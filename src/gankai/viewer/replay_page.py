"""A replay as a page. Python checks the file and reads its index; the page decodes the chunks."""

import math
from pathlib import PurePath

from msgspec.structs import replace

from gankai.errors import InputError, Problem
from gankai.replay import Replay, Summary, limits
from gankai.replay.playback import Span
from gankai.viewer.heroes import heroes_in
from gankai.viewer.page import page

MAX_BYTES = 128 * limits.MEGABYTE
"""Of frames and reasons. A browser holds them three times over while it opens the page."""


def replay_page(replay: Replay, home: str = "") -> bytes:
    """The replay as HTML that opens with no server. `home` is the lobby's URL, if it has one."""
    if not replay.summaries:
        fix = "Record the match again."
        raise InputError(Problem("ends before its first frame", fix, replay.name))
    header, chunks = replay.packed()
    if sum(len(body) for chunk in chunks for body in chunk if body) > MAX_BYTES:
        cause = f"is larger than the {MAX_BYTES:,} bytes that a page can hold"
        raise InputError(Problem(cause, "Record a shorter match.", replay.name))
    origin = replay.origin
    spans = [Span(it.start - origin, it.end - origin, it.shift - origin) for it in replay.spans]
    blocks = bytearray()

    def extent(body: memoryview | None) -> tuple[int, int] | None:
        if body is None:
            return None
        blocks.extend(body)
        return len(blocks) - len(body), len(blocks)

    # The page may be passed on, and should not tell where the replay was kept.
    name = PurePath(replay.name).name
    manifest = {
        "name": name,
        "home": home,
        "warning": replay.warning.replace(replay.name + ":", name, 1),
        "description": replay.description,
        "view": replay.view,
        "info": replay.info,
        "result": replay.result,
        "origin": origin,
        "start": replay.start - origin,
        "end": replay.end - origin,
        "heroes": [(id, *hero) for id, hero in heroes_in(replay).items()],
        "length_steps": header.length_steps,
        "amount_steps": header.amount_steps,
        "exact": header.exact,
        "columns": header.columns,
        "memory": limits.decoded_bytes(replay.size),
        "outlines": replay.outlines,
        "summaries": list(map(_on_page_clock, replay.summaries, spans)),
        "blocks": [
            {"frames": extent(frames), "reasons": extent(why), "shift": span.shift}
            for (frames, why), span in zip(chunks, spans, strict=True)
        ],
    }
    title = f"{name} · gankai"
    return page(
        "watch/main.js",
        ["match", "panels", "forecast", "watch"],
        title,
        manifest,
        blocks=bytes(blocks),
    )


def _on_page_clock(summary: Summary, span: Span) -> Summary:
    """On the clock that the page shows."""
    return replace(
        summary,
        start=span.start,
        end=span.end,
        deaths=[replace(death, time=span.place(death.time)) for death in summary.deaths],
        damage=[
            (math.floor(span.place(min(max(second, summary.start), summary.end))), hurt)
            for second, hurt in summary.damage
        ],
    )
