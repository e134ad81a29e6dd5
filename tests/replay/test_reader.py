import faulthandler
import json
import struct
import sys
import tracemalloc
import zlib
from pathlib import Path

import pytest

from gankai.errors import InputError
from gankai.game import Team
from gankai.reasons import render
from gankai.replay import Replay, blocks, limits
from gankai.replay.export import json_lines
from gankai.replay.section import SectionWriter
from gankai.replay.varints import write_varint


@pytest.fixture
def data(made_up, record, tmp_path):
    assert len(record(made_up.match(3, 24)).summaries) > 1
    return (tmp_path / "match.replay").read_bytes()


@pytest.fixture
def capped():
    """A bomb that gets through fails the test, and does not take the machine with it."""
    if sys.platform != "linux":
        pytest.skip("needs Linux's cap on memory")
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + 2**30, before[1]))

    def read(data):
        # Compiled code runs no signal handlers, so only a thread can end a hang.
        faulthandler.dump_traceback_later(60, exit=True, file=sys.__stderr__)
        try:
            return read_all(data)
        finally:
            faulthandler.cancel_dump_traceback_later()

    yield read
    resource.setrlimit(resource.RLIMIT_AS, before)


def contents(data):
    return [(block.tag, block.inflate()) for block in blocks.read_blocks(data, "")]


def labelled(tag, body, size=None):
    label = struct.pack("<4sII", tag, len(body) if size is None else size, zlib.crc32(body))
    return label + struct.pack("<I", zlib.crc32(label)) + body


def sealed(parts):
    """A file with every checksum right, whatever is in it."""
    return blocks.PREAMBLE + b"".join(labelled(tag, zlib.compress(part, 0)) for tag, part in parts)


def read_all(data):
    replay = Replay(data, "match.replay")
    for frame in replay.frames():
        for team in filter(frame.shows, Team):
            frame.observation(team)
            frame.commands(team)
    for reason in replay.reasons():
        render(reason)
    for summary in replay.summaries:
        replay.observation(summary.end, Team.RED)
        replay.reason(summary.end, 1)
    list(json_lines(replay, 5))
    return replay


def test_a_file_cut_anywhere_opens_as_far_as_it_goes(data):
    whole = Replay(data).summaries
    header_end = len(blocks.PREAMBLE) + 16 + len(next(blocks.read_blocks(data, "")).body)
    for size in range(header_end):
        with pytest.raises(InputError, match=r"is empty|ends inside its header"):
            Replay(data[:size])
    counts = []
    for size in [*range(header_end, len(data), 37), len(data) - 1]:
        replay = Replay(data[:size], "match.replay")
        assert replay.truncated
        assert replay.warning.startswith("match.replay: is truncated")
        assert replay.summaries == whole[: len(replay.summaries)]
        counts.append(len(replay.summaries))
    assert counts == sorted(counts)
    assert set(counts) == set(range(len(whole) + 1))
    assert read_all(data[:-1]).end == whole[-1].end


def test_zeros_where_the_last_writes_should_be_count_as_truncation(data):
    assert read_all(sealed(contents(data)[:-1]) + bytes(4096)).truncated


def test_any_changed_byte_is_noticed_on_opening(data):
    for at in [*range(60), *range(60, len(data), 13), *range(len(data) - 90, len(data))]:
        changed = data[:at] + bytes([data[at] ^ 16]) + data[at + 1 :]
        cause = "not a gankai" if at < 8 else "Upgrade" if at < 12 else r"byte [\d,]+: is damaged"
        with pytest.raises(InputError, match=f"match.replay: .*{cause}"):
            Replay(changed, "match.replay")


def test_blocks_that_are_missing_repeated_or_left_over_are_noticed(data):
    parts = contents(data)
    for at in range(len(parts) - 1):
        with pytest.raises(InputError, match="is damaged"):
            read_all(sealed(parts[:at] + parts[at + 1 :]))
    for wrong in (parts[:1] + parts, parts[:5] + parts[2:], parts + parts):
        with pytest.raises(InputError, match="is damaged"):
            Replay(sealed(wrong))


def test_a_chunk_needs_no_other(made_up, data):
    header, tree, *_, frames, reasons, (tag, summary), _ = contents(data)
    renumbered = json.dumps(json.loads(summary) | {"chunk": 0}).encode()
    alone = read_all(sealed([header, tree, frames, reasons, (tag, renumbered)]))
    made_up.assert_same_observation(alone.observation(99), Replay(data).observation(99))


def test_what_is_no_replay_is_named_with_the_fix(tmp_path):
    (tmp_path / "notes").write_text("version = 1")
    (tmp_path / "newer").write_bytes(blocks.SIGNATURE + struct.pack("<I", blocks.VERSION + 1))
    causes = {
        "notes": "is not a gankai replay. Name a file",
        "newer": "is a replay of version 3, .* Upgrade gankai",
        "missing": "cannot be read: .* Check the path",
    }
    for name, cause in causes.items():
        with pytest.raises(InputError, match=f"{name}: {cause}"):
            Replay.open(tmp_path / name)


def test_bombs_are_refused_at_a_limit(data, capped):
    header, tree, frames, reasons, (tag, summary), *_ = contents(data)
    start = sealed([header])
    padded = labelled(b"TREE", zlib.compress(tree[1].ljust(limits.BLOCK_BYTES)))
    endless = json.dumps(json.loads(summary) | {"frames": 10**9}).encode()
    bombs = [
        (start + labelled(b"TREE", zlib.compress(bytes(limits.BLOCK_BYTES + 1))), "inflates past"),
        (start + labelled(b"FRAM", b"", size=2**32 - 1), "larger than the limit"),
        (start + padded * 100, "index is over the limit"),
        (sealed([header, tree, frames, reasons, (tag, endless)]), "<= 1000"),
        (sealed([header, (b"TREE", b'{"x":' + b"[" * 10**6)]), "is damaged"),
        (sealed([header, (b"FRAM", b"\2[]\xff\xff\x7f"), reasons, (tag, summary)]), "a count of"),
        (sealed([header, (b"FRAM", b"\xff" * 10**6), reasons, (tag, summary)]), "has no end"),
    ]
    for bomb, cause in bombs:
        with pytest.raises(InputError, match=cause):
            capped(bomb)


def varints(*numbers):
    out = []
    for number in numbers:
        write_varint(out, number)
    return bytes(out)


def rankings(count, entries, title=0):
    """A reason at time 0 that has nothing but these."""
    ranking = varints(title, entries) + bytes(2 * entries)
    return varints(2, 0, 0, 0, 0, count) + ranking * count + varints(0)


@pytest.mark.parametrize(
    ("first", "repeats", "cause"),
    [
        ((9, 0, 1), 1, None),
        ((10_000, 0, 1), 1, "1,000,000 characters"),
        ((1, 3_000_000), 1, "over the limit"),
        ((1, 90_000), 12, "MiB of memory"),
    ],
)
def test_a_few_bytes_cannot_stand_for_endless_reasons(data, capped, first, repeats, cause):
    header, tree, frames, _, (tag, summary), *_ = contents(data)
    section = SectionWriter()
    section.string("x" * 100_000)
    stream = rankings(*first) + (b"\0" + rankings(*first)[1:]) * (repeats - 1)
    speakers = [{"hero": 1, "team": "", "start": 0, "count": repeats}]
    summary = json.dumps(json.loads(summary) | {"speakers": speakers}).encode()
    bomb = sealed([header, tree, frames, (b"WHYS", section.pack([[stream]])), (tag, summary)])
    if cause is None:
        assert len(next(capped(bomb).reasons()).rankings) == first[0]
    else:
        with pytest.raises(InputError, match=cause):
            capped(bomb)


def test_a_tree_too_deep_to_print_is_refused(data):
    def chain(levels):
        nodes = [[index - 1, "Inverter", "", ""] for index in range(levels)]
        tree = json.dumps({"name": "deep", "nodes": nodes}).encode()
        return sealed([contents(data)[0], (b"TREE", tree)])

    assert len(Replay(chain(200)).outlines[0].nodes) == 200
    with pytest.raises(InputError, match="deeper than the limit of 200"):
        Replay(chain(201))


def test_a_small_file_cannot_take_much_memory_to_open(data):
    nodes = [[-1, "", "", ""]] * 90_000
    tree = labelled(b"TREE", zlib.compress(json.dumps({"name": "", "nodes": nodes}).encode()))
    bomb = sealed(contents(data)[:1]) + tree * 18
    assert len(bomb) < 100_000
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"index is over the limit of [\d,]+ values"):
            Replay(bomb)
        assert tracemalloc.get_traced_memory()[1] < 60 * limits.MEGABYTE
    finally:
        tracemalloc.stop()
