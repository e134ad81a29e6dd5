import json
import shutil
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from gankai.errors import InputError
from gankai.viewer import replay_store
from gankai.viewer.address import listen

SETUP = json.dumps({"hero": "wrenna"})


def start_of(text):
    return json.loads(text.split('id="start">')[1].split("</script>")[0])


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "replays").mkdir()
    return tmp_path / "replays"


def test_the_lobby_lists_replays_and_each_opens(serve, ask, folder, recorded):
    shutil.copy(recorded.path, folder / "决赛 #1?.REPLAY")
    (folder / "notes.txt").write_text("no")
    site = serve()
    [entry] = start_of(ask(site, "/")[1])["replays"]
    status, text, headers = ask(site, entry["url"])
    assert (status, start_of(text)["name"]) == (200, "决赛 #1?.REPLAY")
    assert headers["content-security-policy"] == "frame-ancestors 'none'"


@pytest.mark.parametrize("name", ["..%2Foutside.replay", "absent", "%00"])
def test_only_listed_replays_are_served(serve, ask, folder, recorded, name):
    shutil.copy(recorded.path, folder.parent / "outside.replay")
    assert ask(serve(), f"/replays/{name}")[0] == 404


def test_the_match_under_way_is_neither_listed_nor_served(serve, ask, folder):
    site = serve()
    ask(site, "/matches", SETUP, Origin=site)
    [partial] = folder.iterdir()
    assert start_of(ask(site, "/")[1])["replays"] == []
    assert ask(site, f"/replays/{partial.name}")[0] == 404


def test_two_viewers_that_share_a_folder_keep_their_matches_apart(serve, ask, folder, monkeypatch):
    monkeypatch.setattr(replay_store, "time", SimpleNamespace(strftime=lambda _: "noon"))
    (folder / "noon.replay").write_text("precious")
    for site in (serve(), serve()):
        assert ask(site, "/matches", SETUP, Origin=site)[0] == 200
    assert {path.name.split(".")[0] for path in folder.iterdir()} == {"noon", "noon-2", "noon-3"}


@pytest.mark.parametrize(("at", "message"), [(8, "Upgrade gankai"), (5000, "damaged")])
def test_a_newer_or_damaged_replay_gets_an_error(serve, ask, folder, recorded, at, message):
    data = bytearray(recorded.path.read_bytes())
    data[at] ^= 0x40
    (folder / "bad.replay").write_bytes(data)
    status, text, _ = ask(serve(), "/replays/bad.replay")
    assert status == 422
    assert message in start_of(text)["error"]


def test_only_this_machines_names_are_answered(serve, ask):
    site = serve()
    for host in ["localhost:9000", "LOCALHOST", "127.0.0.1:1"]:
        assert ask(site, "/", Host=host)[0] == 200
    for host in ["rebound.example", "localhost.example", "127.0.0.1.example:80", ""]:
        status, text, _ = ask(site, "/", Host=host)
        assert (status, "Host header" in text) == (403, True)
        assert ask(site, "/matches", SETUP, Host=host, Origin=f"http://{host}")[0] == 403


def test_only_its_own_pages_may_start_or_join_a_match(serve, ask):
    site = serve()
    address = site.replace("http", "ws") + "/play/socket"
    strangers = ["https://other.example", "null", "http://127.0.0.1:1", site + ".example", None]
    for origin in strangers:
        assert ask(site, "/matches", SETUP, **({"Origin": origin} if origin else {}))[0] == 403
    assert not start_of(ask(site, "/")[1])["playing"]
    assert ask(site, "/matches", SETUP, Origin=site)[0] == 200
    for origin in strangers:
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, origin=origin, proxy=None)
    with connect(address, origin=site, proxy=None) as socket:
        assert json.loads(socket.recv())["type"] == "tick"


def test_another_site_may_link_but_not_read_or_embed(serve, ask):
    site = serve()
    assert ask(site, "/", Origin="https://other.example")[0] == 403
    assert ask(site, "/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document")[0] == 200
    assert ask(site, "/", Sec_Fetch_Site="same-site", Sec_Fetch_Dest="iframe")[0] == 403


def test_a_taken_port_is_an_error_only_when_it_was_asked_for(monkeypatch):
    with listen(0) as taken:
        address, port = taken.getsockname()
        assert address == "127.0.0.1"
        with pytest.raises(InputError, match=f"--port: cannot listen on {port}"):
            listen(port)
        monkeypatch.setenv("GANKAI_VIEW_PORT", str(port))
        with listen(None) as other:
            assert other.getsockname()[1] != port
