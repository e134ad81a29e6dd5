"""Small replays that stand for a huge amount of memory, in Python's reader and in the page's."""

import json
import re
import tracemalloc

import pytest
from playwright.sync_api import expect

from gankai.errors import InputError
from gankai.game import Description, Lane, Map, Team
from gankai.replay import MatchInfo, Replay, blocks, limits
from gankai.replay.export import json_lines
from gankai.replay.schema import Header
from gankai.replay.section import SectionWriter
from gankai.replay.varints import write_varint

CAP = 200 * limits.MEGABYTE
"""What docs/replays.md states for a small file."""
GAME = Description(map=Map(lanes=(Lane(name="only", points=((0, 0), (60, 0))),)), tick=1)
ADD, END = 3, 0
STATUSES, KIND, TEAM, NAME = 8, 11, 12, 13
"""Places in a unit's row."""


def varints(*numbers):
    out = []
    for number in numbers:
        write_varint(out, number)
    return bytes(out)


def crafted(frames, reasons=None, said=0, count=1, **more):
    """A replay of one chunk, with every checksum right. Hero 0 gives `said` reasons."""
    speakers = [{"hero": 0, "team": "blue", "start": 0, "count": said}] if reasons else []
    summary = {"chunk": 0, "start": 0, "end": 0, "frames": count, "views": ["neutral"]}
    scores = [{"hero": 0, "team": "blue", "name": "", "level": 1, "gold_earned": 0}]
    scores[0] |= dict.fromkeys(["kills", "deaths", "assists", "last_hits"], 0)
    summary |= {"deaths": [], "damage": [], "scores": scores, "speakers": speakers} | more
    parts = [
        blocks.json_block(blocks.HEADER, Header(GAME, MatchInfo(), Team.NEUTRAL, 1.0, 1.0, False)),
        blocks.block(blocks.FRAMES, frames),
        blocks.block(blocks.REASONS, reasons) if reasons else b"",
        blocks.block(blocks.SUMMARY, json.dumps(summary, separators=(",", ":")).encode()),
    ]
    return blocks.PREAMBLE + b"".join(parts)


def units(*rosters, statuses=0, name="", spare=0):
    """A block with one frame for each roster, which is the numbers of the units that it shows."""
    section = SectionWriter()
    status = [section.string("slow"), 0, 4, 4]
    fields = {
        4: 9,
        STATUSES: section.bundle(status * statuses),
        KIND: section.string("minion"),
        TEAM: section.string("blue"),
        NAME: section.string(name),
    }
    track = varints(0, sum(1 << at for at in fields), *(2 * value for value in fields.values()))
    tracks = [track] * (1 + max(max(roster, default=0) for roster in rosters))
    roster = b"".join(varints(0, *(4 * unit + ADD for unit in one), END) for one in rosters)
    seen = [varints(section.exact(0.0)) * len(rosters), roster, *[b""] * 5]
    unseen = [bytes(len(rosters)), *[b""] * 6]
    return section.pack([tracks, *[[b""] * spare] * 5, seen, unseen, unseen])


def strings(text):
    """A block whose table of strings is that text."""
    return varints(len(text)) + text


def rankings(count, entries):
    ranking = varints(0, entries) + bytes(2 * entries)
    reason = varints(0, 0, 0, 0, 1) + ranking + varints(0)
    return SectionWriter().pack([[varints(2) + reason + (varints(0) + reason) * (count - 1)]])


def in_frames(block):
    return lambda: crafted(block())


def in_reasons(block, said=1):
    return lambda: crafted(units([0]), block(), said)


NOT_STRINGS, MEMORY = "not a JSON array of strings", r"limit of 6\d MiB of memory"
BOMBS = {
    "lists": (in_frames(lambda: strings(b"[" + b"[[[[]]]]," * 900_000 + b"[]]")), NOT_STRINGS),
    "objects": (in_reasons(lambda: strings(b"[" + b"{}," * 2_000_000 + b"{}]")), NOT_STRINGS),
    "strings": (in_reasons(lambda: strings(b"[" + b'"ab",' * 10**6 + b'""]')), "strings"),
    "streams": (in_frames(lambda: units([0], spare=200_000)), MEMORY),
    "statuses": (in_frames(lambda: units([0], statuses=1_500_000)), f"{MEMORY}|over the limit"),
    "reasons": (in_reasons(lambda: rankings(200_000, 0), 200_000), MEMORY),
    "rankings": (in_reasons(lambda: rankings(40, 90_000), 40), MEMORY),
}


def read(data):
    replay = Replay(data)
    for frame in replay.frames():
        frame.observation()
    list(replay.reasons())
    return sum(map(len, json_lines(replay)))


def refused_under_the_cap(data, cause):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            read(data)
        return tracemalloc.get_traced_memory()[1] < CAP
    finally:
        tracemalloc.stop()


def with_a_sound_start(data):
    """Python decodes the first frame to make a page, so the bomb must lie beyond it."""
    header, *sound = blocks.read_blocks(crafted(units([0])), "")
    _, *bomb, summary = blocks.read_blocks(data, "")
    later = json.loads(summary.inflate()) | {"chunk": 1, "start": 1, "end": 1}
    kept = [blocks.block(block.tag, block.inflate()) for block in (header, *sound, *bomb)]
    return blocks.PREAMBLE + b"".join(kept) + blocks.json_block(blocks.SUMMARY, later)


def test_the_same_shapes_open_at_an_ordinary_size(show):
    data = crafted(units([0, 1], statuses=3, spare=5), rankings(4, 6), 4)
    replay = Replay(data)
    assert [len(unit.statuses) for unit in replay.observation(0).units] == [3, 3]
    assert [len(reason.rankings[0].entries) for reason in replay.reasons()] == [6] * 4
    page = show(Replay(with_a_sound_start(data)), "#t=1&hero=0")
    assert page.evaluate("gankai.scene.now.units.length") == 2


@pytest.mark.parametrize("kind", BOMBS)
def test_python_refuses_a_bomb_under_the_cap(kind):
    make, cause = BOMBS[kind]
    data = make()
    assert len(data) < 100_000
    assert refused_under_the_cap(data, cause)


@pytest.mark.parametrize("kind", BOMBS)
def test_the_page_refuses_a_bomb(show, kind):
    make, cause = BOMBS[kind]
    page = show(Replay(with_a_sound_start(make())), "#t=1&hero=0")
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text(re.compile(cause))


def test_endless_units_are_refused(show):
    rosters = [range(first, first + 20_000) for first in range(0, 100_000, 20_000)]
    data = crafted(units(*rosters), count=len(rosters))
    assert refused_under_the_cap(data, "MiB of memory")
    page = show(Replay(with_a_sound_start(data)), "#t=1")
    expect(page.locator("dialog")).to_contain_text("MiB of memory")


def test_the_page_refuses_a_moment_of_endless_frames(show):
    data = crafted(units(*[[0] * 20_000] * 20), count=20)
    page = show(Replay(with_a_sound_start(data)), "#t=1")
    expect(page.locator("dialog")).to_contain_text("a moment's records are over the limit")


def test_one_long_name_cannot_be_exported_endlessly():
    data = crafted(units([0] * 20_000, name="x" * 10**6))
    assert refused_under_the_cap(data, "a frame is over the limit")


def test_nested_lists_in_the_index_are_refused():
    data = crafted(units([0]), unknown=[[[[]]]] * 900_000)
    assert refused_under_the_cap(data, "index is over the limit")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda names: names[1:], "the columns of a Unit lack x"),
        (lambda names: names + ["more"] * limits.COLUMNS, "length <= 53"),
    ],
)
def test_a_header_with_too_few_or_too_many_columns_is_refused(change, cause):
    header = Header(GAME, MatchInfo(), Team.NEUTRAL, 1.0, 1.0)
    header.columns["Unit"] = change(header.columns["Unit"])
    with pytest.raises(InputError, match=cause):
        Replay(blocks.PREAMBLE + blocks.json_block(blocks.HEADER, header))
