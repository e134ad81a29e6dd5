"""A replay as a page. Python checks the file and reads its index; the page decodes the chunks."""

from pathlib import PurePath

from gankai.errors import InputError, Problem
from gankai.replay import Replay, limits
from gankai.viewer.page import page

MOST_BYTES = 128 * limits.MEGABYTE
"""Of frames and reasons. A browser holds them three times over while it opens the page."""


def replay_page(replay: Replay, home: str = "") -> bytes:
    """One file that opens with no server. `home` is the address of the lobby, if there is one."""
    if not replay.summaries:
        fix = "Record the match again."
        raise InputError(Problem("ends before its first frame", fix, replay.name))
    header, chunks = replay.packed()
    if sum(len(body) for chunk in chunks for body in chunk if body) > MOST_BYTES:
        cause = f"is larger than the {MOST_BYTES:,} bytes that a page can hold"
        raise InputError(Problem(cause, "Record a shorter match.", replay.name))
    blocks = bytearray()

    def span(body: memoryview | None) -> tuple[int, int] | None:
        if body is None:
            return None
        blocks.extend(body)
        return len(blocks) - len(body), len(blocks)

    # The page may be passed on, and should not tell where the replay was kept.
    name = PurePath(replay.name).name
    programme = {
        "name": name,
        "home": home,
        "warning": replay.warning.replace(replay.name + ":", name, 1),
        "description": replay.description,
        "view": replay.view,
        "info": replay.info,
        "result": replay.result,
        "start": replay.start,
        "end": replay.end,
        "length_steps": header.length_steps,
        "amount_steps": header.amount_steps,
        "exact": header.exact,
        "outlines": replay.outlines,
        "summaries": replay.summaries,
        "blocks": [{"frames": span(frames), "reasons": span(why)} for frames, why in chunks],
    }
    title = f"{name} · gankai"
    return page(
        "watch/main.js", ["field", "panels", "watch"], title, programme, blocks=bytes(blocks)
    )
