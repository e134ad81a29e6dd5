import socket
import ssl
import subprocess
import urllib.request

import pytest

from gankai import Arena, InputError, Match, RemoteBots, Team
from gankai.server import limits, tls


@pytest.fixture
def secure(serve, certificates):
    def start(name="server"):
        context = tls.server_context(certificates / f"{name}.pem", certificates / f"{name}.key")
        server = serve(tls=context)
        server.url = server.url.replace("ws:", "wss:")
        return server

    return start


@pytest.fixture(scope="module")
def description():
    return Arena().describe()


def test_the_command_plays_the_same_match_over_tls(launch, certificates):
    ca = certificates / "ca.pem"
    server = launch(
        "--certificate", certificates / "server.pem", "--key", certificates / "server.key"
    )
    assert server.printed == f"wss://127.0.0.1:{server.port}/"

    def remote(description, team, seed):
        return RemoteBots(server.printed, description, team, "classic", seed=seed, ca_file=ca)

    played = [Match(Arena(), blue, "easy", seed=3, minutes=0.3) for blue in (remote, "classic")]
    assert played[0].run().hash == played[1].run().hash
    https = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=ca))
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}), https)
    with direct.open(f"https://127.0.0.1:{server.port}/healthz") as response:
        assert response.read() == b"ok\n"


@pytest.mark.parametrize(
    ("served", "trusted", "cause"),
    [
        ("server", None, "unable to get local issuer"),
        ("server", "other-ca.pem", "unable to get local issuer"),
        ("misnamed", "ca.pem", "mismatch"),
    ],
)
def test_a_failed_verification_is_not_retried(
    secure, certificates, description, served, trusted, cause
):
    ca_file = trusted and certificates / trusted
    with pytest.raises(InputError, match=f"fails verification: .*{cause}"):
        RemoteBots(secure(served).url, description, Team.BLUE, ca_file=ca_file)


def test_a_client_that_expects_tls_never_plays_without_it(server, certificates, description):
    ca_file = certificates / "ca.pem"
    with pytest.raises(InputError, match="has no TLS"):
        RemoteBots(server.url, description, Team.BLUE, ca_file=ca_file)
    url = server.url.replace("ws:", "wss:")
    with pytest.raises(ConnectionError):
        RemoteBots(url, description, Team.BLUE, ca_file=ca_file, patience=0.3)
    assert server.metric("matches_opened_total") == 0


@pytest.mark.parametrize(
    ("certificate", "key", "blamed", "cause"),
    [
        ("absent.pem", "server.key", "absent.pem", "cannot be read"),
        ("server.pem", "absent.key", "absent.key", "cannot be read"),
        ("server.key", "server.pem", "server.key", "holds no certificate"),
        ("server.pem", None, "server.pem", "holds no private key"),
        (None, "server.key", "--key", "needs a certificate"),
        ("server.pem", "misnamed.key", "misnamed.key", "is not the key of"),
        ("server.pem", "other-type.key", "other-type.key", "is not the key of"),
        ("server.pem", "encrypted.key", "encrypted.key", "is an encrypted key"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(certificates, certificate, key, blamed, cause):
    makers = {
        "encrypted.key": "pkey -in server.key -aes128 -passout pass:secret",
        "other-type.key": "genpkey -algorithm ed25519",
    }
    if key in makers:
        subprocess.run(["openssl", *makers[key].split(), "-out", key], cwd=certificates, check=True)
    with pytest.raises(InputError, match=f"{blamed}.*{cause}"):
        tls.server_context(certificate and certificates / certificate, key and certificates / key)


def test_one_file_may_hold_both_as_windows_saves_it(serve, certificates, tmp_path):
    text = "".join((certificates / name).read_text() for name in ("server.pem", "server.key"))
    (tmp_path / "both.pem").write_text(text, encoding="utf-8-sig", newline="\r\n")
    server = serve(tls=tls.server_context(tmp_path / "both.pem", None))
    server.url = server.url.replace("ws:", "wss:")
    client = server.connect(ssl=tls.client_context(server.url, certificates / "ca.pem"))
    assert client.open().plays() == {"attack"}


def test_a_client_that_sends_no_request_does_not_hold_up_the_exit(
    secure, certificates, monkeypatch
):
    monkeypatch.setattr(limits, "OPEN_SECONDS", 3600)
    server = secure()
    context = tls.client_context(server.url, certificates / "ca.pem")
    address = ("127.0.0.1", server.port)
    with context.wrap_socket(socket.create_connection(address), server_hostname="localhost"):
        playing = server.connect(ssl=context).open()
        server.finish()
    assert playing.read()["code"] == "shutting_down"
