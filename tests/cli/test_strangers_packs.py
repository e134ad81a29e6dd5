"""Commands that only read a pack never run its Python, and still know its leaves."""

from xml.etree import ElementTree

import pytest

from gankai.bots import Playbook
from gankai.bots.hero.pack_leaves import all_leaves
from gankai.content import load_content
from gankai.documents.code import forbid_user_code
from gankai.documents.declarations import MAX_CHARACTERS, MAX_CLASSES
from gankai.errors import InputError, ProblemList
from gankai.tree import Forest

HEAD = "from gankai.tree import Action, Condition, Port\n"
CHECK = "    def check(self, mind):\n        return False\n"
PORTS = '    ports = (Port("within", float, "How near.", default=5.0, minimum=0),)\n'
NEAR = f"{HEAD}class Near(Condition):\n{PORTS}{CHECK}"
SITUATION = """version = 2
heroes = [{ name = "teska", at = { kind = "fountain" } }]
expect = [{ that = "runs", branch = "Near", when = "never" }]
"""


@pytest.fixture
def pack(tmp_path):
    def write(code, node='<Near within="3"/>'):
        tree = f'<root BTCPP_format="4"><BehaviorTree ID="Fight_teska">{node}</BehaviorTree></root>'
        files = {"leaves/a.py": code, "trees/a.xml": tree, "situations/a.toml": SITUATION}
        for name, text in files.items():
            (tmp_path / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "pack" / name).write_text(text, encoding="utf-8")
        return tmp_path / "pack"

    return write


@pytest.mark.parametrize(
    ("command", "runs"),
    [
        ("check pack", False),
        ("check pack/leaves/a.py", False),
        ("check pack/situations/a.toml --content pack", False),
        ("init pack", False),
        ("init new --content pack", False),
        ("replay situation m.replay --at 0 --team red --out s.toml --content pack", False),
        ("test pack", True),
    ],
)
def test_only_playing_runs_the_code(gankai, pack, tmp_path, command, runs):
    mark = tmp_path / "ran"
    pack(f"open({str(mark)!r}, 'w').close()\n{NEAR}")
    if "m.replay" in command:
        gankai("play", "--minutes", 0.02, "--replay", "m.replay")
    status, _, err = gankai(*command.split())
    assert status == 0, err
    assert mark.exists() is runs


def test_a_reading_command_could_not_run_code_by_mistake(pack):
    content = load_content(pack(NEAR))
    with forbid_user_code(), pytest.raises(InputError, match="would run Python"):
        Playbook(content)
    assert Playbook(content).trees().tree_for("teska", [])


@pytest.mark.parametrize(
    "code",
    [
        NEAR,
        NEAR.replace(HEAD, "from gankai.tree import *\n"),
        (
            "import gankai.tree as bt\n"
            f"class Near(bt.Condition[object]):\n{PORTS.replace('Port(', 'bt.Port(')}{CHECK}"
        ),
        f"{HEAD}class _Base(Condition):\n{PORTS}{CHECK}class Near(_Base):\n    about = 'a' 'b'\n",
        f"{HEAD}class _Mixin:\n{CHECK}class Near(_Mixin, Condition):\n{PORTS}",
        (
            f"{HEAD}FAR = 2 * 300\nSIDE = Port('side', str, 'Whose.', 'us', ('us', 'them'))\n"
            f"class _Base(Condition):\n    ports = (SIDE,)\nclass Near(_Base):\n{CHECK}"
            "    ports = (*_Base.ports, Port('within', float, 'a' + 'b', FAR, minimum=-FAR))\n"
        ),
        f"{NEAR}class Wave(Action):\n    ports = Near.ports\n    def act(self, mind): ...\n",
    ],
)
def test_what_is_read_is_what_running_gives(pack, code):
    content, report, warnings = load_content(pack(code)), ProblemList(), []
    read, run = (
        all_leaves(content, report, run_code=it, warn=warnings.append) for it in (False, True)
    )
    assert (list(report), warnings) == ([], [])
    assert '"Near"' in Forest(read).palette() == Forest(run).palette()


@pytest.mark.parametrize(
    ("node", "words"),
    [('<Near within="-1"/>', "at least 0"), ('<Near witin="1"/>', "Did you mean 'within'")],
)
def test_a_tree_is_checked_against_the_declared_ports(gankai, pack, node, words):
    status, _, err = gankai("check", pack(NEAR, node))
    assert status == 2
    assert words in err


@pytest.mark.parametrize(
    "code",
    [
        f"{HEAD}class Near(Condition):\n    ports = make_ports()\n{CHECK}",
        f"{NEAR}Near.ports += more()\n",
        f"{HEAD}@with_ports\nclass Near(Condition):\n{CHECK}",
        "from studio import Base\nclass Near(Base): ...\n",
    ],
)
def test_ports_that_only_running_gives_are_a_warning(gankai, pack, code):
    folder = pack(code, '<Near anything="1"/>')
    status, _, err = gankai("check", folder)
    assert status == 0, err
    assert "of Near cannot be read without running" in err
    assert gankai("init", folder)[0] == 0
    [model] = ElementTree.parse(folder / "trees.btproj").iterfind(".//*[@ID='Near']")
    assert model.find("input_port") is None


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("#" * (MAX_CHARACTERS + 1), "longer than the limit"),
        ("class A: ...\n" * (MAX_CLASSES + 1), "more than the limit"),
        ("x = " + "1+" * 50_000 + "1", "nests too deeply"),
        ("x = 'ab'\n" + "x = x + x\n" * 200, "defines no leaf"),
        ("x = 9\n" + "x = x * x\n" * 200, "defines no leaf"),
        ("x = 1\0", "a.py"),
    ],
    ids=["long", "classes", "deep", "doubling", "squaring", "nul"],
)
def test_a_huge_or_broken_file_is_refused_in_words(gankai, pack, code, words):
    status, _, err = gankai("check", pack(code))
    assert status == 2
    assert words in err
