"""A test that takes `client` runs against each client, unless its module narrows `language`."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from probes import CppProbe, CSharpProbe, PythonProbe
from puppet import listening

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
STRICT = "-fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror"

# Now, before any test has moved the folder of caches.
with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(ROOT / "tools")
    switchback, causeway = map(import_module, ("switchback", "causeway"))


def give_up(need, cause):
    (pytest.fail if os.environ.get(need) else pytest.skip)(cause)


@pytest.fixture(scope="session")
def serving():
    return switchback.serving


@pytest.fixture(scope="session")
def recordings(tmp_path_factory):
    return tmp_path_factory.mktemp("recordings")


@pytest.fixture(scope="session")
def server(serving, recordings):
    with serving("--record", str(recordings)) as address:
        yield address


@pytest.fixture
def new_recordings(recordings):
    """Lists the files that `server` has begun since the test did."""
    # An earlier test's may still be a partial file, whose name has more after the first dot.
    old = {path.name.partition(".")[0] for path in recordings.iterdir()}
    return lambda: [one for one in recordings.iterdir() if one.name.partition(".")[0] not in old]


@pytest.fixture(scope="session")
def tool():
    """tools/switchback.py, once the C# client, its game and its probe are built."""
    if not shutil.which("dotnet"):
        give_up("GANKAI_NEED_DOTNET", switchback.NO_DOTNET)
    switchback.build(HERE / "Probe")
    return switchback


@pytest.fixture(scope="session")
def build_cpp():
    """Builds a project into build/cpp/NAME, as one file for each target, which is twice as fast."""

    def build(source, name, sanitizers, **settings):
        flags = f"{STRICT} -fsanitize={sanitizers} -fno-sanitize-recover=all -g1"
        settings |= {"CMAKE_UNITY_BUILD": "ON", "CMAKE_UNITY_BUILD_BATCH_SIZE": 0}
        folder = ROOT / "build" / "cpp" / name
        try:
            causeway.build(source, folder, CMAKE_CXX_FLAGS=flags, **settings)
        except causeway.MissingToolsError as error:
            give_up("GANKAI_NEED_CPP", str(error))
        return folder

    if sys.platform != "linux":
        pytest.skip("the probe of the C++ client needs Linux's linker and sanitizers")
    return build


@pytest.fixture(scope="session")
def fetched_build(build_cpp):
    """The probe and the example, with the client through FetchContent."""
    settings = {"FETCHCONTENT_SOURCE_DIR_GANKAI": ROOT, "GANKAI_BUILD_EXAMPLE": "ON"}
    settings |= {"GANKAI_URL": ROOT, "GANKAI_COMMIT": "HEAD"}
    return build_cpp(HERE / "cpp", "address", "address", **settings)


@pytest.fixture(scope="session")
def installed_build(build_cpp):
    """The probe, with a client that is installed and then found by find_package."""
    library = build_cpp(ROOT / "clients/cpp", "library", "thread", GANKAI_BUILD_EXAMPLE="OFF")
    prefix = library.with_name("installed")
    shutil.rmtree(prefix, ignore_errors=True)
    subprocess.run(["cmake", "--install", library, "--prefix", prefix], check=True)
    return build_cpp(HERE / "cpp", "thread", "thread", gankai_ROOT=prefix)


def started(probe):
    yield probe
    assert probe.finish() == 0


@pytest.fixture(scope="session")
def python():
    return PythonProbe()


@pytest.fixture(scope="session")
def csharp(tool):
    yield from started(CSharpProbe(tool.program(HERE / "Probe")))


@pytest.fixture(scope="session")
def csharp_newtonsoft(tool):
    yield from started(CSharpProbe(tool.program(HERE / "Probe"), newtonsoft=True))


@pytest.fixture(scope="session")
def cpp_address(fetched_build):
    yield from started(CppProbe([fetched_build / "my_game"]))


@pytest.fixture(scope="session")
def cpp_thread(installed_build):
    # With the widest random layouts of newer kernels, older thread sanitizers cannot start.
    command = ["setarch", "--addr-no-randomize", installed_build / "my_game"]
    yield from started(CppProbe(["env", "TSAN_OPTIONS=halt_on_error=1", *command]))


@pytest.fixture(params=["python", "csharp", "cpp_address", "cpp_thread"])
def language(request):
    return request.param


@pytest.fixture
def client(request, language):
    probe = request.getfixturevalue(language)
    yield probe
    probe.dispose()


@pytest.fixture
def puppet():
    with listening() as puppet:
        yield puppet


@pytest.fixture
def line(client, puppet):
    client.open(puppet.address)
    return puppet.accept()
