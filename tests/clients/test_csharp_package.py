"""The C# client as Unity's Package Manager and NuGet deliver it."""

import json
import os
import re
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from websockets.sync.server import serve

from gankai import Replay, Team, __version__
from gankai.server import tls

HERE = Path(__file__).parent
CSHARP = HERE.parents[1] / "clients" / "csharp"
PACKAGE = CSHARP / "com.gankai.client"
MANIFEST = json.loads((PACKAGE / "package.json").read_bytes())


def guid(asset):
    meta = Path(f"{asset}.meta")
    assert meta.exists(), f"Unity would ignore {asset.name}. Copy a .meta, and give it a new guid"
    return re.search(r"^guid: ([0-9a-f]{32})$", meta.read_text(encoding="utf-8"), re.M)[1]


def test_each_asset_has_a_guid_of_its_own_and_no_meta_is_left_over():
    # Unity does not import a folder whose name ends in a tilde. It copies what is in a sample's.
    paths = [path for path in PACKAGE.rglob("*") if "Samples~" not in path.parts[-2:]]
    assets = [path for path in paths if path.suffix != ".meta"]
    assert len({guid(asset) for asset in assets}) == len(assets) == len(paths) / 2


def test_the_manifest_names_this_release_and_its_samples():
    assert (MANIFEST["name"], MANIFEST["version"]) == (PACKAGE.name, __version__)
    listed = [PACKAGE / sample["path"] for sample in MANIFEST["samples"]]
    assert listed == sorted((PACKAGE / "Samples~").iterdir())
    assert (PACKAGE / "LICENSE.md").read_bytes() == (HERE.parents[1] / "LICENSE").read_bytes()


def test_the_scene_refers_to_scripts_fields_and_objects_that_exist():
    scene = (PACKAGE / "Samples~" / "Duel" / "Duel.unity").read_text(encoding="utf-8")
    scripts = {guid(path): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.cs")}
    components = re.findall(r"guid: (\w+), type: 3}\n((?:  .*\n)*)", scene)
    assert len(components) == 3
    for script, values in components:
        for field in re.findall(r"^  (\w+):", values, re.M):
            assert re.search(rf"public \S+ {field}\b", scripts[script])
    assert set(re.findall(r"{fileID: ([1-9]\d*)}", scene)) <= set(re.findall(r"&(\d+)", scene))


@pytest.fixture(scope="module")
def player(tool, tmp_path_factory):
    """The sample and the Unity scripts, built against a fresh NuGet package."""
    folder = tmp_path_factory.mktemp("nuget")
    pack = ["dotnet", "pack", CSHARP / "Gankai.Client", "--no-build", "--disable-build-servers"]
    subprocess.run([*pack, "-o", folder / "feed"], env=os.environ | tool.QUIET, check=True)
    assert (folder / "feed" / f"Gankai.Client.{__version__}.nupkg").exists()
    project = shutil.copytree(HERE / "Player", folder / "Player")
    for script in [*PACKAGE.glob("Runtime/Unity/*.cs"), *PACKAGE.glob("Samples~/*/*.cs")]:
        shutil.copy(script, project)
    tool.build(project)
    built = project / "bin" / "Release"
    runtime = HERE / "Probe" / "bin" / "Release" / "Probe.runtimeconfig.json"
    shutil.copy(runtime, built / "Player.runtimeconfig.json")
    return built / "Player.dll"


@pytest.fixture(params=["dotnet", "mono"])
def play(request, player):
    if not shutil.which(request.param):
        pytest.skip("Mono, from which Unity's runtime comes, is not installed")

    def run(*arguments):
        command = [request.param, player, *arguments]
        return subprocess.check_output(command, text=True, timeout=60).splitlines()

    return run


def test_the_library_uses_nothing_that_il2cpp_strips_or_lacks(player):
    names = set(player.with_name("Gankai.Client.dll").read_bytes().split(b"\0"))
    assert b"System.Net.WebSockets" in names
    assert not names & {
        *(b"System.Reflection.Emit", b"System.Linq.Expressions", b"Microsoft.CSharp.RuntimeBinder"),
        *(b"Activator", b"FieldInfo", b"PropertyInfo", b"MethodInfo", b"MakeGenericType"),
    }


def test_the_sample_plays_to_its_end_over_tls(play, tool, certificates, tmp_path):
    files = ["--certificate", certificates / "server.pem", "--key", certificates / "server.key"]
    with tool.serving(*files, "--record", tmp_path) as address:
        assert play(address, certificates / "ca.pem") == ["winner: Blue"]
    assert [Replay.open(path).result.winner for path in tmp_path.iterdir()] == [Team.BLUE] * 2


@pytest.mark.parametrize(
    ("served", "trusted", "said"),
    [
        ("server", [], "certificate: the certificate of 127.0.0.1 fails verification"),
        ("server", ["other-ca.pem"], "not issued by an authority in CaCertificates"),
        ("misnamed", ["ca.pem"], "names another host"),
        ("server", ["ca.key"], "must be the text of a PEM file"),
    ],
)
def test_with_no_trusted_server_the_game_is_told_to_fall_back(
    play, certificates, served, trusted, said
):
    context = tls.server_context(certificates / f"{served}.pem", certificates / f"{served}.key")
    with serve(lambda _: None, "127.0.0.1", 0, ssl=context) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"wss://127.0.0.1:{server.socket.getsockname()[1]}/"
        log = play(address, *(certificates / name for name in trusted))
    assert said in log[0]
    assert {"Blue falls back", "Red falls back"} <= set(log)
