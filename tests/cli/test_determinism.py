from pathlib import Path

import pytest

from gankai.compiled import NOTICE, is_compiled

SOURCES = Path(__file__).parents[2] / "src"
MATCH = ("play", "--json", "--seed", 11, "--minutes", 3)


def test_a_seed_gives_one_match_whatever_pythons_hash_seed(gankai, spawn):
    here = [gankai(*MATCH).json["hash"] for _ in range(2)]
    elsewhere = [spawn(*MATCH, PYTHONHASHSEED=value).json["hash"] for value in ("1", "2")]
    assert len({*here, *elsewhere}) == 1


def test_another_seed_gives_another_match(gankai):
    short = ("play", "--json", "--minutes", 0.5, "--seed")
    assert len({gankai(*short, seed).json["hash"] for seed in range(3)}) == 3


@pytest.mark.skipif(not is_compiled(), reason="needs the compiled build to compare with")
def test_compiled_and_uncompiled_play_the_same_match(gankai, spawn):
    compiled, uncompiled = gankai(*MATCH), spawn(*MATCH, PYTHONPATH=str(SOURCES))
    assert (compiled.json["compiled"], uncompiled.json["compiled"]) == (True, False)
    assert compiled.json["hash"] == uncompiled.json["hash"]
    assert NOTICE in uncompiled.err
    assert NOTICE not in compiled.err


def test_recording_changes_nothing(gankai):
    recordings = [(), ("--replay", "plain.replay"), ("--replay", "why.replay", "--reasons")]
    assert len({gankai(*MATCH, *recording).json["hash"] for recording in recordings}) == 1
