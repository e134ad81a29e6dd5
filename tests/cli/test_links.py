"""Printed links, against a real `gankai view` that was given no folder and no port."""

import re
import shutil
import socket
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from gankai import Replay
from gankai.viewer.replay_page import replay_page

SHORT = ("--minutes", 0.15, "--games", 1, "--jobs", 1)


@pytest.fixture(autouse=True)
def usual_port(monkeypatch, tmp_path):
    """A free port stands in for 8642, and the cache knows no other test's viewer."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("GANKAI_VIEW_PORT", str(port))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return port


@pytest.fixture
def view(start):
    def call(*options):
        process = start("view", "--no-browser", *options)
        return process, urlsplit(process.stdout.readline()).port

    return call


def fetch(link):
    try:
        with build_opener(ProxyHandler({})).open(link) as reply:
            return reply.read()
    except HTTPError as error:
        with error:
            return error.code


def page_of(file):
    return replay_page(Replay.open(file), home="/")


def audit(gankai, team, folder):
    report = gankai("audit", "sparring:idle", team, *SHORT, "--replays", folder, "--json").json
    return report["worst"][0]["link"], Path(report["matches"][0]["replay"])


def test_each_link_opens_its_own_match_in_a_plain_viewer(gankai, view, usual_port):
    first = audit(gankai, "sparring:idle", "kept")
    kept = first[1].read_bytes()
    second = audit(gankai, "sparring:walker", "kept")
    namesake = audit(gankai, "easy", "replays")
    assert first[1].read_bytes() == kept
    assert first[1].name == namesake[1].name != second[1].name
    assert audit(gankai, "sparring:idle", "kept") == first
    assert len(list(Path("kept").iterdir())) == 2

    odd = Path(shutil.copy(second[1], "my #1 match?.bin"))
    odd_link = gankai("audit", odd, "--json").json["worst"][0]["link"]
    assert view()[1] == urlsplit(first[0]).port == usual_port
    for link, file in (first, second, namesake):
        assert fetch(link) == page_of(file)
    second[1].unlink()
    assert fetch(odd_link) == page_of(odd)

    shutil.copy(namesake[1], first[1])
    assert fetch(first[0]) == 404
    site = f"http://127.0.0.1:{usual_port}/replays/seed-0.replay"
    assert [fetch(f"{site}?id={id}") for id in ("", "../runs", "0" * 16)] == [404] * 3


def test_a_link_names_the_port_that_a_viewer_has_or_would_take(gankai, view, usual_port):
    with socket.create_server(("127.0.0.1", usual_port)):
        link, file = audit(gankai, "sparring:idle", "kept")
        process, port = view()
    assert urlsplit(link).port == port != usual_port
    assert fetch(link) == page_of(file)
    assert audit(gankai, "sparring:idle", "kept")[0] == link
    process.kill()
    process.wait()
    assert urlsplit(audit(gankai, "sparring:idle", "kept")[0]).port == usual_port


def test_without_the_cache_a_link_opens_in_a_viewer_of_its_folder(gankai, view, monkeypatch):
    Path("a file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("a file").resolve()))
    link, file = audit(gankai, "sparring:idle", "kept")
    view("--replays", "kept")
    assert fetch(link) == page_of(file)


def test_a_duels_report_links_to_each_of_its_matches(gankai, view):
    options = (*SHORT, "--games", 2, "--replays", "kept", "--report", "r.html", "--json")
    matches = gankai("duel", "sparring:walker", "sparring:idle", *options).json["matches"]
    links = re.findall(r'href="(.*?)"', Path("r.html").read_text(encoding="utf-8"))
    view()
    for link, match in zip(links, matches, strict=True):
        assert Replay.open(match["replay"]).result.hash == match["hash"]
        assert fetch(link) == page_of(match["replay"])
    assert len(set(links)) == 2


def test_a_narrow_terminal_does_not_fold_a_link(gankai, monkeypatch):
    link, _ = audit(gankai, "sparring:idle", "kept")
    monkeypatch.setenv("COLUMNS", "50")
    assert f"\n    {link}\n" in gankai("audit", "kept").out


def test_a_usual_port_that_is_no_port_is_named(gankai, monkeypatch):
    monkeypatch.setenv("GANKAI_VIEW_PORT", "http")
    status, _, err = gankai("view", "--no-browser")
    assert (status, "GANKAI_VIEW_PORT: 'http' is not a port" in err) == (2, True)
