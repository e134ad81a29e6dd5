"""Lines that are good JSON of the right types, and would still break a summary or a report."""

import base64
import json
import zlib
from pathlib import Path

import msgspec
import pytest

from gankai.errors import InputError
from gankai.lab.results_file import ResultsFile

STORED = Path(__file__).parents[1] / "compatibility/stored/results.jsonl"


def packed(rows):
    return base64.b64encode(zlib.compress(msgspec.msgpack.encode(rows))).decode()


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        (("a_team",), "neutral", "its teams"),
        (("result", "red"), "another", "its teams"),
        (("result", "seconds"), 0, "out of range"),
        (("result", "heroes", 0, "kills"), 10**400, "out of range"),
        (("findings", "judged"), ["blue"], "both sides"),
        (("heat",), {}, "both sides"),
        (("heat", "red", "visits"), "AAAA", "does not inflate"),
        (("heat", "red", "deaths"), packed([(1, 1, 0)]), ">= 1"),
        (("heat", "red", "deaths"), packed([(1, 1, 1)] * 100_000), "truncated"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_an_impossible_match_is_refused_at_its_line(tmp_path, keys, value, cause):
    header, first, second = map(json.loads, STORED.read_bytes().splitlines())
    inner = second
    for key in keys[:-1]:
        inner = inner[key]
    inner[keys[-1]] = value
    path = tmp_path / "results.jsonl"
    path.write_text("".join(f"{json.dumps(line)}\n" for line in (header, first, second)))
    with pytest.raises(InputError, match=f"line 3: is damaged: .*{cause}"):
        ResultsFile(path, header["run"])
