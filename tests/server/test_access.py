import pytest
from websockets.exceptions import InvalidStatus

from gankai import InputError
from gankai.cli.app import run
from gankai.server import access

TOKEN = "correct-horse-battery"


def status(server, **options):
    try:
        server.connect(**options).open()
    except InvalidStatus as refusal:
        return refusal.response.status_code
    return 101


def test_with_a_token_only_health_is_open_to_all(serve):
    server = serve(token=TOKEN)
    for shown in (None, f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer ", "Bearer é"):
        assert status(server, additional_headers=shown and {"Authorization": shown}) == 401
    assert status(server, additional_headers={"authorization": f"bearer {TOKEN}"}) == 101
    assert server.get("/metrics")[0] == 401
    assert server.get("/metrics", Authorization=f"Bearer {TOKEN}", Host="bots.example")[0] == 200
    assert server.get("/healthz") == (200, "ok\n")


def test_without_one_a_web_page_cannot_connect(server):
    assert status(server, origin="https://example.com") == 403
    assert status(server, origin="http://127.0.0.1.example.com") == 403
    assert server.get("/metrics", Host="example.com")[0] == 403
    assert status(server, origin=f"ws://127.0.0.1:{server.port}") == 101


def test_an_address_beyond_loopback_needs_a_token(monkeypatch, capfd):
    monkeypatch.delenv(access.TOKEN_VARIABLE, raising=False)
    assert run(["serve", "--host", "0.0.0.0", "--port", "0"]) == 2
    out, err = capfd.readouterr()
    assert out == ""
    assert "must show a token" in " ".join(err.split())
    access.listen("localhost", 0, None).close()


def test_the_command_demands_the_token_of_its_environment_and_never_logs_it(launch, monkeypatch):
    monkeypatch.setenv(access.TOKEN_VARIABLE, TOKEN)
    server = launch()
    assert status(server) == 401
    shown = {"Authorization": f"Bearer {TOKEN}"}
    client = server.connect(additional_headers=shown, origin="https://game.example").open()
    assert client.plays() == {"attack"}
    server.process.terminate()
    assert TOKEN not in server.process.communicate(timeout=60)[1]


def test_a_port_that_is_taken_is_bad_input(server):
    with pytest.raises(InputError, match="cannot listen on 127"):
        access.listen("127.0.0.1", server.port, None)


def test_a_token_comes_from_a_file_before_the_environment(tmp_path):
    file = tmp_path / "token"
    file.write_text(f"\ufeff{TOKEN}\r\n", encoding="utf-8")
    assert access.read_token(file, "x" * 20) == TOKEN
    assert access.read_token(None, TOKEN) == TOKEN
    assert access.read_token(None, "") is None
    file.write_text("")
    for weak in ((file, TOKEN), (None, "short"), (None, f"{TOKEN} and more")):
        with pytest.raises(InputError, match="a token is 16"):
            access.read_token(*weak)


@pytest.mark.parametrize("spec", ["{file}", "mine.toml", "mine", "py:mine:make", "sparring:idle"])
def test_a_message_cannot_name_a_file_or_code(server, tmp_path, monkeypatch, spec):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.toml", "mine"):
        (tmp_path / name).write_text("version = 1\nstage = 1\n")
    (tmp_path / "mine.py").write_text("open('ran', 'w')")
    spec = spec.format(file=tmp_path / "mine.toml")
    client = server.connect()
    assert client.ask(client.opening(profile=spec))["field"] == "profile"
    assert server.open().ask({"type": "profile", "profile": spec})["field"] == "profile"
    assert not (tmp_path / "ran").exists()
