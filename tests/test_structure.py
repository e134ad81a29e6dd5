"""Rules for the source as a whole, which no linter checks."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "src"


@pytest.fixture(scope="module")
def modules():
    """Each module's imports and classes, with those inside functions and `TYPE_CHECKING`."""
    found = {}
    for path in SOURCE.rglob("*.py"):
        name = ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
        nodes = ast.walk(ast.parse(path.read_bytes()))
        found[name] = [
            n for n in nodes if isinstance(n, ast.Import | ast.ImportFrom | ast.ClassDef)
        ]
    assert "gankai.bots.team" in found
    return found


def imported(nodes, modules):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in modules else node.module


def test_no_modules_import_each_other_in_a_circle(modules):
    graph = {name: set(imported(nodes, modules)) for name, nodes in modules.items()}
    order = list(TopologicalSorter(graph).static_order())  # Its CycleError names the circle.
    assert order.index("gankai.errors") < order.index("gankai.bots.team")


def test_no_class_name_is_defined_twice(modules):
    nodes = [node for nodes in modules.values() for node in nodes]
    counts = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in counts.items() if count > 1] == []
