"""`gankai serve --workers N`, as an operator runs it."""

import os
import signal
import socket
import time
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from gankai.cli.app import run
from gankai.server import limits
from gankai.server.recordings import Recordings
from gankai.server.refusals import RefusedError
from gankai.server.shared_counters import SharedCounters
from gankai.server.watchdog import Strikes, Suspect

pytestmark = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="reads Linux's /proc")

LEAF = """
import contextlib
import os
import time

from gankai.tree import Condition


class Treacherous(Condition):
    about = "Misbehaves in a way that the game's clock chooses."

    def check(self, mind):
        while mind.world.time == 100:
            with contextlib.suppress(Exception):
                time.sleep(60)
        while mind.world.time == 200:
            with contextlib.suppress(BaseException):
                time.sleep(60)
        if mind.world.time == 300:
            os._exit(9)
        return False
"""
TREE = '<root BTCPP_format="4"><BehaviorTree ID="Hero"><Treacherous/></BehaviorTree></root>'


def workers_of(server):
    """Process ids, in the order of their starts."""
    pid = server.process.pid
    return [int(one) for one in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def spread(server):
    return [server.metric(f'worker_matches{{worker="{number}"}}') for number in (1, 2)]


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_playing(client, now):
    try:
        return client.see(now)["type"] == "commands"
    except ConnectionClosed:
        return False


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (draft := folder.with_suffix(".draft")).write_text(text)
        draft.replace(folder / name)


def test_the_workers_share_one_limit_one_set_of_metrics_and_one_drain(launch):
    server = launch("--workers", 2, "--matches", 4, "--drain", 600)
    clients = [server.open() for _ in range(4)]
    assert spread(server) == [2, 2]
    late = server.connect()
    assert late.ask(late.opening())["code"] == "full"
    for client in clients:
        assert client.plays() == {"attack"}
    server.wait_for("observations_total", 16)
    assert (server.metric("matches"), server.metric("matches_limit")) == (4, 4)

    # As systemd does. It must count as one request, which drains, and not as two.
    for pid in (*workers_of(server), server.process.pid):
        os.kill(pid, signal.SIGTERM)
    until(lambda: server.get("/healthz")[0] == 503)
    for client in clients[1:]:
        assert client.ask({"type": "close"})["type"] == "closed"
    assert clients[0].plays(start=10) == {"attack"}
    assert len(workers_of(server)) == 2
    server.process.terminate()
    assert clients[0].read()["code"] == "shutting_down"
    assert "ERROR" not in server.process.communicate(timeout=60)[1]
    assert server.process.returncode == 0


def test_a_killed_worker_is_replaced_and_none_outlives_the_supervisor(launch, tmp_path):
    write(tmp_path, {"profiles/first.toml": "version = 1\n"})
    server = launch("--workers", 2, "--content", tmp_path)
    write(tmp_path, {"profiles/later.toml": "version = 1\nstage = 1\n"})
    server.wait_for('reloads_total{outcome="taken"}', 1)
    clients = [server.open() for _ in range(4)]
    assert all(is_playing(client, 0) for client in clients)
    server.wait_for("observations_total", 4)

    os.kill(workers_of(server)[0], signal.SIGKILL)
    server.wait_for('workers_lost_total{cause="died"}', 1)
    assert sum(is_playing(client, 1) for client in clients) == 2
    until(lambda: len(workers_of(server)) == 2)
    for _ in range(2):
        assert server.open(profile="later").plays() == {"attack"}
    assert spread(server) == [2, 2]
    server.wait_for("observations_total", 4 + 2 + 8)
    assert server.metric('reloads_total{outcome="taken"}') == 1

    # A stopped process can notice nothing, like one that hangs in C.
    os.kill(workers_of(server)[0], signal.SIGSTOP)
    server.process.kill()
    # The pipe ends only once every process that holds it has.
    assert "worker 1 died of signal 9, with 2 matches" in server.process.communicate(timeout=60)[1]
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port))


def test_a_match_that_hangs_costs_as_little_as_it_can_and_is_then_refused(launch, tmp_path):
    write(tmp_path, {"leaves/treacherous.py": LEAF, "trees/hero.xml": TREE})
    server = launch("--content", tmp_path, "--hang-limit", 1)
    neighbour, bad = server.open(), server.open()
    error = bad.see(100)
    assert (error["code"], error["retry"]) == ("internal", True)
    assert is_playing(neighbour, 0)
    assert server.metric("matches_interrupted_total") == 1

    for now, cause in ((200, "hung"), (300, "died")):
        assert not is_playing(server.open(resume=bad.opened["resume"]), now)
        server.wait_for(f'workers_lost_total{{cause="{cause}"}}', 1)
    again = server.connect()
    error = again.ask(again.opening(resume=bad.opened["resume"]))
    assert (error["code"], error["fatal"], error.get("retry")) == ("limit", True, None)
    # Every `open` here is alike, as it is when a game sets no seed or label.
    assert is_playing(server.open(resume=neighbour.opened["resume"]), 1)
    assert is_playing(server.open(), 1)
    server.process.terminate()
    assert server.process.communicate(timeout=60)[1].count('treacherous.py", line') == 2


THREADED = """
from concurrent.futures import ThreadPoolExecutor

from gankai.tree import Condition

POOL = ThreadPoolExecutor(1)
POOL.submit(bool).result()


class Treacherous(Condition):
    about = "Asks a thread that was started on import."

    def check(self, mind):
        return POOL.submit(bool).result()
"""


def test_a_thread_that_a_pack_starts_runs_in_the_worker(launch, tmp_path):
    write(tmp_path, {"leaves/treacherous.py": THREADED, "trees/hero.xml": TREE})
    assert is_playing(launch("--content", tmp_path).open(), 0)


def test_strikes_add_up_across_workers_and_run_out(monkeypatch):
    strikes, bad = Strikes(SharedCounters(limits.STRIKES)), Suspect("", fingerprint=7)
    for worker in range(limits.STRIKES):
        strikes.check(bad)
        strikes.add(1 + worker, bad.fingerprint)
    with pytest.raises(RefusedError):
        strikes.check(bad)
    strikes.check(Suspect("", fingerprint=8))
    monkeypatch.setattr(limits, "STRIKE_SECONDS", 0)
    strikes.check(bad)


def test_what_other_workers_record_counts_against_the_limit(tmp_path):
    recordings = Recordings(tmp_path, 1, SharedCounters(2))
    recordings.rescan()
    recordings.written[1] = limits.MEGABYTE / 2
    assert not recordings.is_full
    recordings.written[2] = limits.MEGABYTE / 2
    assert recordings.is_full


@pytest.mark.parametrize("seconds", ["0.01", "nan"])
def test_a_hang_limit_that_would_end_healthy_matches_is_refused(capfd, seconds):
    assert run(["serve", "--port", "0", "--hang-limit", seconds]) == 2
    assert "--hang-limit" in capfd.readouterr().err
