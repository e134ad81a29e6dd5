"""Builds a miniature gankai for real, edits it, and runs what comes out."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

NODES = """
# mypyc: compile
import math
from enum import Enum
from typing import Any, Final
from mypy_extensions import i64, mypyc_attr, trait

BONUS: Final = 10

class Status(Enum):
    SUCCESS = 1
    FAILURE = 2

@trait
class Named:
    def name(self) -> str:
        return "nameless"

@mypyc_attr(allow_interpreted_subclasses=True)
class Leaf:
    def __init__(self) -> None:
        self.first = 1; self.second = 2

    def near(self) -> int: return 1
    def far(self) -> int: return 9

    def tick(self) -> Status:
        return Status.FAILURE

class Point:
    def __init__(self, x: float) -> None:
        self.x = x

@mypyc_attr(acyclic=True)
class Note:
    def __init__(self, held: object, early: bool) -> None:
        self.held = held
        if early:
            self.mark = "early"

@mypyc_attr(acyclic=True)
class Pair:
    # The size of a Note, with numbers where that has pointers.
    def __init__(self) -> None:
        self.x = 1.5
        self.y = 2.5

def notes(held: object, count: int, early: bool) -> list[Note]:
    return [Note(held, early) for _ in range(count)]

def is_far(x: float) -> bool:
    return math.sqrt(x) > 10.0

def succeeds(leaf: Leaf) -> bool:
    return leaf.tick() is Status.SUCCESS

def make() -> Leaf:
    return Leaf()

def greet(named: Named) -> str:
    return named.name()

def ends(items: list[int], index: int) -> tuple[int, int]:
    item = items[index]
    native: i64 = index
    return item, items[native]

def swap(items: list[Point], index: i64) -> float:
    items[index] = Point(items[0].x + items[index].x + len(items))
    return items[int(index)].x

def byte(data: bytearray, index: int) -> int:
    return data[index]

def split(x: i64, y: i64) -> tuple[i64, i64]:
    return x // y, x % y

def reach(thing: Any) -> object:
    return thing.reach

def roots(squares: list[float]) -> list[int]:
    found = []
    for square in squares:
        found.append(int(-math.sqrt(square)))
    return found
"""
LEAVES = """
# mypyc: compile
from gankai.bots.params import REACH
from gankai.tree.nodes import BONUS, Leaf, Named, Point, Status, greet, is_far, make, succeeds

class Attack(Leaf, Named):
    def tick(self) -> Status:
        return Status.SUCCESS

    def name(self) -> str:
        return "attack"

def sees(x: float) -> bool:
    return not is_far(x)

def report() -> str:
    one, reach = make().first * make().near(), int(Point(REACH).x)
    return f"{succeeds(Attack())} {greet(Attack())} {one} {BONUS} {reach}"
"""
PARAMS = """
from typing import Final
REACH: Final = 500
caution: float = 0.5
def describe() -> str:
    return "old"
"""
REPORT = "from gankai.bots.leaves import report; print(report())"
COMPILED = "from gankai.compiled import is_compiled; print(is_compiled())"


class Project:
    def __init__(self, root):
        self.root = root
        self.source = root / "src" / "gankai"
        self.site = root / "build" / "site" / "gankai"

    def write(self, name, text):
        (self.source / name).parent.mkdir(parents=True, exist_ok=True)
        (self.source / name).write_text(text)

    def edit(self, name, old, new):
        text = (self.source / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def python(self, *arguments, status=0, **settings):
        environment = os.environ | {"PYTHONPATH": str(self.site.parent), "GANKAI_COMPILE": "1"}
        result = subprocess.run(
            [sys.executable, *arguments],
            cwd=self.root,
            env=environment | settings,
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == status, result.stderr
        return result

    def build(self, **options):
        result = self.python("tools/build.py", **options)
        assert result.stdout == ""
        return result.stderr

    def run(self, code):
        return self.python("-c", code).stdout.strip()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("built"))
    shutil.copytree(ROOT / "tools", project.root / "tools")
    project.write("compiled.py", (ROOT / "src" / "gankai" / "compiled.py").read_text())
    for name, text in {
        "__init__.py": "from gankai.bots.leaves import report\n",
        "cli.py": "wrong: int = 'a type error that nothing compiled depends on'\n",
        "tree/__init__.py": "",
        "tree/nodes.py": NODES,
        "bots/__init__.py": "",
        "bots/leaves.py": LEAVES,
        "bots/params.py": PARAMS,
        "bots/root.xml": "old",
    }.items():
        project.write(name, text)
    project.build()
    return project


@pytest.fixture
def project(built, tmp_path):
    return Project(Path(shutil.copytree(built.root, tmp_path / "copy")))


def test_modules_work_together_and_nothing_is_compiled_in_place(built):
    assert built.run(f"{COMPILED}; {REPORT}").split("\n") == ["True", "True attack 1 10 500"]
    assert built.run("import gankai; print(type(gankai.report))") != "<class 'function'>"
    assert not list(built.source.rglob("*.so"))


def test_an_interpreted_leaf_overrides_a_compiled_one(built):
    code = "from gankai.tree.nodes import *\nclass Mine(Leaf):\n tick = lambda _: Status.SUCCESS\n"
    assert built.run(code + "print(succeeds(Mine()), succeeds(Leaf()))") == "True False"


def test_data_and_uncompiled_code_are_only_copied(project):
    describe = "from gankai.bots.params import *; print(describe(), caution)"
    assert project.run(describe) == "old 0.5"
    project.edit("bots/root.xml", "old", "new")
    project.edit("bots/params.py", '"old"', '"new"')
    project.edit("bots/params.py", "0.5", "0.7")
    (project.source / "cli.py").unlink()
    assert "Translating" not in project.build()
    assert project.run(describe) == "new 0.7"
    assert (project.site / "bots" / "root.xml").read_text() == "new"
    assert not (project.site / "cli.py").exists()


def compiled_since(project, build):
    """The modules whose machine code `build` makes again."""
    objects = (project.root / "build" / "mypyc" / "objects").rglob("__native_*.o")
    before = {path: path.stat().st_mtime_ns for path in objects}
    build()
    return {p.stem.rpartition("_")[2] for p, time in before.items() if p.stat().st_mtime_ns != time}


def test_a_final_in_an_uncompiled_module_rebuilds_only_the_module_that_reads_it(project):
    project.edit("bots/params.py", "500", "600")
    assert compiled_since(project, project.build) == {"leaves"}
    assert project.run(REPORT) == "True attack 1 10 600"


def test_new_fields_literals_and_functions_compile_only_the_modules_that_use_them(project):
    project.edit("bots/leaves.py", "Named):", 'Named):\n    shout: str = "charge"')
    project.edit("bots/leaves.py", "def report", "def more() -> str: return 'more'\ndef report")
    assert compiled_since(project, project.build) == {"leaves"}
    assert project.run("from gankai.bots.leaves import *; print(Attack().shout)") == "charge"
    project.edit("tree/nodes.py", "self.first = 1;", "self.before = 7; self.first = 1;")
    assert compiled_since(project, project.build) == {"leaves", "nodes"}
    assert project.run(REPORT) == "True attack 1 10 500"


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("ends([1, 2, 3], 0)", "(1, 1)"),
        ("ends([1, 2, 3], -1)", "(3, 3)"),
        ("ends([1, 2, 3], 3)", "IndexError"),
        ("ends([1, 2, 3], -4)", "IndexError"),
        ("ends([], 2**70)", "IndexError"),
        ("swap([Point(1), Point(4)], 1)", "7.0"),
        ("swap([Point(1), Point(4)], -2)", "4.0"),
        ("swap([Point(1)], 1)", "IndexError"),
        ("byte(bytearray([7, 200]), 1), byte(bytearray([7, 200]), -2)", "200 7"),
        ("byte(bytearray(), 0)", "IndexError"),
        ("split(7, 2), split(-7, 2), split(7, -2)", "(3, 1) (-4, 1) (-4, -1)"),
        ("split(7, 0)", "ZeroDivisionError"),
        ("roots([9.0, 16] * 5)", str([-3, -4] * 5)),
        ("roots([4e24])", "[-2000000000000]"),
        ("roots([-1.0])", "ValueError"),
        ("roots([float('nan')])", "ValueError"),
    ],
)
def test_inlined_functions_answer_as_python_does(built, call, answer):
    attempt = f"try: print({call})\nexcept Exception as error: print(type(error).__name__)"
    assert built.run(f"from gankai.tree.nodes import *\n{attempt}") == answer


def test_a_remembered_slot_follows_its_class(built):
    code = """
from gankai.tree.nodes import reach
class Near: __slots__ = ("reach",)
class Far: __slots__ = ("other", "reach")
class Child(Near): pass
near, far, child = Near(), Far(), Child()
near.reach, far.other, far.reach, child.reach = 1, 0, 2, 3
print([reach(each) for each in (near, far, child) * 3] == [1, 2, 3] * 3)
del far.reach
try: reach(far)
except AttributeError: print("unset")
Near.reach = property(lambda _: 9)
print([reach(each) for each in (near, child) * 2])
"""
    assert built.run(code).split("\n") == ["True", "unset", "[9, 9, 9, 9]"]


@pytest.mark.parametrize("count", [0, 1, 8, 9, 33, 129, 3000])
def test_reused_memory_starts_afresh_and_holds_nothing(built, count):
    code = f"""
import sys
from gankai.tree.nodes import Pair, notes
held = object()
before = sys.getrefcount(held)
notes(held, {count}, True)
left = sys.getrefcount(held) - before
[Pair() for _ in range({count})]
later = notes(held, {count}, False)
print(left, len(set(map(id, later))), any(hasattr(note, "mark") for note in later))
"""
    assert built.run(code) == f"0 {count} False"


def test_every_rewrite_still_finds_its_place_in_the_c(built):
    units = built.root / "build" / "mypyc" / "units"
    code = "".join(path.read_text().rpartition("#endif")[2] for path in units.glob("*.c"))
    uses = ["gankai_allocate", "gankai_release", "GANKAI_WHOLE", "GANKAI_SELDOM", "copy_CPyDef"]
    assert [use for use in uses if use not in code] == []


def test_an_edit_to_a_short_function_reaches_its_copies(project):
    asked = "from gankai.bots.leaves import sees; print(sees(150.0))"
    assert project.run(asked) == "False"
    project.edit("tree/nodes.py", "> 10.0", "> 20.0")
    project.build()
    assert project.run(asked) == "True"


def test_a_copy_names_its_line_and_moves_without_being_compiled_again(project):
    project.edit("tree/nodes.py", "def is_far", "# A line more.\ndef is_far")
    assert compiled_since(project, project.build) == {"nodes"}
    line = (project.source / "tree/nodes.py").read_text().partition("sqrt(x)")[0].count("\n") + 1
    failed = project.python("-c", "from gankai.bots.leaves import sees; sees(-1.0)", status=1)
    assert f'nodes.py", line {line}, in is_far' in failed.stderr


def test_changes_reach_the_modules_that_bake_them_in(project):
    # To mypy this is the same class, but its fields and its methods swap places in memory.
    near, far = "def near(self) -> int: return 1", "def far(self) -> int: return 9"
    project.edit("tree/nodes.py", f"{near}\n    {far}", f"{far}\n    {near}")
    first, second = "self.first = 1", "self.second = 2"
    project.edit("tree/nodes.py", f"{first}; {second}", f"{second}; {first}")
    project.build()
    assert project.run(REPORT) == "True attack 1 10 500"
    project.edit("tree/nodes.py", "Final = 10", "Final = 20")
    project.build()
    assert project.run(REPORT) == "True attack 1 20 500"


def test_a_type_error_fails_the_build_until_it_is_mended(project):
    project.edit("bots/leaves.py", 'return "attack"', "return 7")
    log = project.build(status=1)
    line = LEAVES.split("\n").index('        return "attack"') + 1
    assert f"src/gankai/bots/leaves.py:{line}: error" in log
    assert "uncompiled" not in log
    project.edit("bots/leaves.py", "return 7", 'return "strike"')
    project.build()
    assert project.run(REPORT) == "True strike 1 10 500"


def test_a_module_that_loses_its_mark_loses_its_library(project):
    project.edit("bots/leaves.py", "# mypyc: compile", "")
    project.edit("bots/leaves.py", "(Leaf, Named)", "(Leaf)")
    project.build()
    assert not list(project.site.glob("bots/*.so"))
    assert project.run("import gankai; print(type(gankai.report))") == "<class 'function'>"


def test_an_error_from_a_working_compiler_fails_the_build(project):
    log = project.build(status=1, CFLAGS="-DCPyStatics=@")
    assert "The C compiler failed" in log
    assert "uncompiled" not in log


@pytest.mark.parametrize(
    "settings", [{"CC": "no-such-compiler"}, {"CFLAGS": "-nostdinc"}, {"GANKAI_COMPILE": "0"}]
)
def test_without_a_compiler_it_runs_uncompiled_and_says_so(project, settings):
    assert "uncompiled" in project.build(**settings)
    assert not list(project.site.rglob("*.so"))
    assert project.run(f"{COMPILED}; {REPORT}").split("\n") == ["False", "True attack 1 10 500"]
