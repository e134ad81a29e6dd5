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
from enum import Enum
from typing import Any, Final
from mypy_extensions import mypyc_attr, trait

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

def succeeds(leaf: Leaf) -> bool:
    return leaf.tick() is Status.SUCCESS

def make() -> Leaf:
    return Leaf()

def greet(named: Named) -> str:
    return named.name()

def reach(thing: Any) -> object:
    return thing.reach
"""
LEAVES = """
# mypyc: compile
from gankai.bots.params import REACH
from gankai.tree.nodes import BONUS, Leaf, Named, Point, Status, greet, make, succeeds

class Attack(Leaf, Named):
    def tick(self) -> Status:
        return Status.SUCCESS

    def name(self) -> str:
        return "attack"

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
    # Optimising mypyc's runtime would be most of these tests' time.
    libraries = project.root / "tools" / "compiling" / "libraries.py"
    libraries.write_text(libraries.read_text().replace('opt_level="2"', 'opt_level="0"'))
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


def test_another_version_of_mypy_builds_and_notices_a_changed_header(project):
    units = project.root / "tools" / "compiling" / "units.py"
    units.write_text(units.read_text() + 'KNOWN_MYPY = "0."\n')
    project.build()
    project.edit("tree/nodes.py", "self.first = 1;", "self.before = 7; self.first = 1;")
    assert compiled_since(project, project.build) >= {"leaves", "nodes"}
    assert project.run(f"{COMPILED}; {REPORT}").split("\n") == ["True", "True attack 1 10 500"]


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
