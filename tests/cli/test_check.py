from pathlib import Path

import pytest

from gankai.content.catalogue import BUILTIN

TREE = '<root BTCPP_format="4">\n<BehaviorTree ID="Mine">\n<{}/>\n</BehaviorTree>\n</root>\n'
STAGE = 'version = 1\n[[stages]]\nbuy = ["{}"]\n'
GOOD = {
    "items.toml": "version = 1\n[items.pebble]\nprice = 5\n",
    "profiles/mine.toml": "version = 1\n[flee]\nhealth = 0.3\n",
    "trees/mine.xml": TREE.format("AlwaysSuccess"),
}
BAD = {
    "items.toml": ("version = 1\n[items.pebble]\nprice = 5\npartz = []\n", "parts"),
    "profiles/mine.toml": ("version = 1\n[flee]\nhelth = 0.3\n", "'health'"),
    "trees/mine.xml": (TREE.format("AlwaysSucess"), "AlwaysSuccess"),
}


def pack(files):
    for name, text in files.items():
        Path("pack", name).parent.mkdir(parents=True, exist_ok=True)
        Path("pack", name).write_text(text)
    return [Path("pack", name) for name in files]


def test_sound_files_pass_as_a_pack_and_one_by_one(gankai):
    paths = pack(GOOD)
    assert gankai("check", "pack")[:2] == (0, "ok: pack (pack)\n")
    outcome = gankai("check", *paths)
    assert (outcome.status, outcome.out.count("ok: ")) == (0, len(paths))


def test_the_built_in_pack_passes(gankai):
    assert gankai("check", BUILTIN).status == 0


@pytest.mark.parametrize("name", BAD)
def test_one_broken_file_fails_its_pack(gankai, name):
    text, fix = BAD[name]
    pack(GOOD | {name: text})
    outcome = gankai("check", "pack")
    assert (outcome.status, outcome.err.count("error: ")) == (2, 1), outcome.err
    assert name in outcome.err
    assert fix in outcome.err


@pytest.mark.parametrize("loose", [True, False])
def test_every_problem_is_reported_in_one_pass(gankai, loose):
    paths = pack({name: text for name, (text, _) in BAD.items()})
    outcome = gankai("check", "absent.toml", *(paths if loose else ["pack"]))
    assert outcome.status == 2
    assert all(name in outcome.err for name in ("absent.toml", *BAD)), outcome.err


def test_a_build_may_use_the_items_of_a_content_pack(gankai):
    pack(GOOD)
    build = sorted((BUILTIN / "builds").iterdir())[0].name
    Path(build).write_text(STAGE.format("pebble"))
    assert gankai("check", build, "--content", "pack").status == 0
    assert "pebble" in gankai("check", build).err
