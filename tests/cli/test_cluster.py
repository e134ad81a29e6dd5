"""A real Dask scheduler and two worker processes on loopback, none of which sees the content."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import gankai as package

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
LEAF = """
from gankai.tree import Condition
class Never(Condition):
    def check(self, mind):
        return False
"""


@pytest.fixture
def cluster(tmp_path, tmp_path_factory):
    """The scheduler's address, and the processes. They can import modules from `tmp_path`."""
    folder = tmp_path_factory.mktemp("cluster")
    path = os.pathsep.join([str(Path(package.__file__).parents[1]), str(tmp_path)])
    processes = []

    def launch(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        command += ["--scheduler-file", "scheduler.json"]
        settings = os.environ | {"PYTHONPATH": path, "DASK_TEMPORARY_DIRECTORY": str(folder)}
        processes.append(subprocess.Popen(command, cwd=folder, env=settings))

    try:
        launch("scheduler", "--port", "0")
        for _ in range(2):
            launch("worker", "--nthreads", "1", "--no-nanny")
        file = folder / "scheduler.json"
        while not (file.exists() and file.read_text().endswith("}")):
            assert processes[0].poll() is None
            time.sleep(0.05)
        yield json.loads(file.read_text())["address"], processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def hashes(duel):
    return [(it["seed"], it["blue"], it["red"], it["hash"]) for it in duel["matches"]]


def test_a_cluster_plays_the_same_matches_and_outlives_a_worker(
    gankai, start, cluster, stall, tmp_path
):
    address, processes = cluster
    files = {
        "pack/rules.toml": "version = 1\nrules.gold.start = 2000",
        "pack/leaves/never.py": LEAF,
        "pack/trees/a.xml": '<root BTCPP_format="4"><include path="../../obey.xml"/></root>',
        "obey.xml": '<root BTCPP_format="4"><BehaviorTree ID="Obey"><Never/></BehaviorTree></root>',
        "谨慎.toml": "version = 1\nhuman.think_interval = 0.5",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    duel = ("duel", stall.spec, "谨慎.toml,stage=1", "--content", "pack", "--minutes", 0.3)
    duel += ("--games", 10, "--json")

    process = start(*duel, "--cluster", address, "--results", "kept.jsonl")
    [victim] = [it for it in processes[1:] if it.pid == stall.pid(process)]
    victim.kill()
    out, err = process.communicate()
    assert process.returncode == 0, err
    saved = [json.loads(line) for line in (tmp_path / "kept.jsonl").read_text().splitlines()[1:]]
    here = hashes(gankai(*duel, "--jobs", 1).json)
    assert hashes(json.loads(out)) == here
    assert sorted(hashes({"matches": [line["result"] for line in saved]})) == sorted(here)

    audit = ("audit", "sparring:idle", "--games", 1, "--minutes", 0.2, "--replays", "kept")
    assert gankai(*audit, "--cluster", address).status == 0
    assert gankai("audit", "kept/seed-0.replay").status == 0

    # Its line-ups, its second pack and its changed numbers must all reach the worker.
    (tmp_path / "now.toml").write_text("version = 1\nheroes.teska.stats.health = 900")
    brief = ("balance", "--content", "now.toml", "--map", "brawl", "--minutes", 0.4, "--json")
    for asked in (("--before", "built-in"), ("--fix", "teska", "--knob", "damage", "--force")):
        there, here = (
            json.loads(gankai(*brief, *asked, "--games", 2, "--results", name, *where).out)
            for name, where in (
                (f"there{asked[0]}", ("--cluster", address)),
                (f"here{asked[0]}", ("--jobs", 1)),
            )
        )
        assert there == here
        there, here = (
            sorted(re.findall(r'"hash":"(\w+)"', Path(name + asked[0]).read_text()))
            for name in ("there", "here")
        )
        assert there == here != []

    # The worker has imported the module, and would go on playing that version.
    with (tmp_path / "stalling.py").open("a") as file:
        file.write("# edited\n")
    process = start(*duel, "--cluster", address)
    assert "a worker runs another version of stalling" in process.communicate()[1]
    assert process.returncode == 2


def test_an_address_with_no_scheduler_is_bad_input(gankai, monkeypatch):
    monkeypatch.setattr("gankai.lab.cluster._CONNECT_TIMEOUT", 0.2)
    duel = ("duel", "sparring:idle", "sparring:idle", "--cluster")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, _, err = gankai(*duel, f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (status, "--cluster: cannot reach a scheduler" in err) == (2, True)
    assert "--cluster: names no scheduler" in gankai(*duel, " ").err
    assert "--jobs: is for this machine's cores" in gankai(*duel, " ", "--jobs", 2).err
