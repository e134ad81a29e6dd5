import signal
import socket

import pytest
from prometheus_client.parser import text_string_to_metric_families

from gankai import Replay
from gankai.server import limits
from gankai.server.refusals import ErrorCode


def test_metrics_count_what_happened(server):
    client = server.open()
    client.plays()
    client.ask("?")
    families = text_string_to_metric_families(server.get("/metrics")[1])
    samples = {(s.name, *s.labels.values()): s.value for one in families for s in one.samples}
    assert samples["gankai_matches",] == 1
    assert samples["gankai_observations_total",] == samples["gankai_reply_seconds_count",] == 4
    assert samples["gankai_errors_total", "malformed"] == 1
    client.ask({"type": "close"})
    assert server.metric("matches") == 0
    assert server.get("/")[0] == 404


def test_a_full_server_says_to_try_again(serve):
    server = serve(matches=1)
    first, second = server.open(), server.connect()
    error = second.ask(second.opening())
    assert (error["code"], error["retry"], second.close_code()) == ("full", True, 1013)
    first.ask({"type": "close"})
    server.open()


def test_while_it_drains_it_is_unhealthy_and_plays_only_the_matches_that_it_has(serve):
    server = serve(drain=600)
    playing = server.open()
    server.stop()
    assert server.get("/healthz")[0] == 503
    late = server.connect()
    assert late.ask(late.opening())["code"] == "shutting_down"
    assert playing.plays() == {"attack"}
    playing.ask({"type": "close"})
    server.join()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_hands_back_the_state_and_finishes_the_recording(launch, tmp_path, number):
    server = launch("--record", tmp_path)
    client = server.open(label="match 7\n\x1b[2J")
    client.plays()
    state = client.ask({"type": "profile", "profile": "classic,stage=1"})["resume"]
    server.process.send_signal(number)
    error = client.read()
    assert (error["code"], error["retry"], error["fatal"]) == ("shutting_down", True, True)
    assert error["resume"] == state
    assert client.close_code() == 1012
    log = server.process.communicate(timeout=60)[1]
    assert server.process.returncode == 0
    assert "match 7" in log
    assert "\x1b" not in log
    assert "Traceback" not in log
    assert not Replay.open(tmp_path / client.opened["recording"]).truncated


def test_every_labelled_counter_starts_at_zero(server):
    families = text_string_to_metric_families(server.get("/metrics")[1])
    samples = {(s.name, *s.labels.values()): s.value for one in families for s in one.samples}
    labels = {
        "errors": [code.value for code in ErrorCode],
        "connections_dropped": ["access", "unread", "flood", "unopened"],
        "reloads": ["taken", "broken"],
    }
    for name, values in labels.items():
        assert [samples[f"gankai_{name}_total", value] for value in values] == [0] * len(values)


@pytest.mark.parametrize("version", ["HTTP/1.0", "HTTP/1.1"])
@pytest.mark.parametrize("method", ["GET", "HEAD", "OPTIONS"])
def test_the_health_checks_of_load_balancers_are_answered(server, method, version):
    host = "Host: 10.0.0.7\r\n" if version == "HTTP/1.1" else ""
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as probe:
        probe.sendall(f"{method} /healthz {version}\r\n{host}\r\n".encode())
        with probe.makefile("rb") as reply:
            head, _, body = reply.read().partition(b"\r\n\r\n")
    assert head.split()[1] == b"200"
    assert bool(body) is (method != "HEAD")


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
def test_an_idle_socket_does_not_hold_up_the_exit(serve, monkeypatch, sent):
    monkeypatch.setattr(limits, "OPEN_SECONDS", 3600)
    server = serve()
    with socket.create_connection(("127.0.0.1", server.port)) as idle:
        idle.sendall(sent)
        unopened = server.connect()
        server.finish()
    assert unopened.read()["code"] == "shutting_down"
