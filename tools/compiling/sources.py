"""Which modules are compiled, and what their machine code depends on."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from compiling.folders import digest

_MARK = re.compile(rb"^# mypyc: compile[ \t\r]*$", re.MULTILINE)


@dataclass(frozen=True)
class _Module:
    source: str
    outline: str
    imports: list[str]


def marked(sources: Mapping[str, bytes]) -> list[str]:
    """The files that ask to be compiled."""
    return [
        file
        for file, text in sources.items()
        if _MARK.search(text) and not file.endswith("__init__.py")
    ]


def fingerprint(sources: Mapping[str, bytes], memo: Path) -> str:
    """Changes whenever the generated C could. `memo` saves parsing unchanged files next time."""
    modules = _scan(sources, memo)
    compiled = set(marked(sources))
    reached, frontier = set(compiled), list(compiled)
    while frontier:
        found = (modules.keys() & modules[frontier.pop()].imports) - reached
        reached |= found
        frontier += found
    return digest(
        *(
            file + (modules[file].source if file in compiled else modules[file].outline)
            for file in sorted(reached)
        )
    )


def _scan(sources: Mapping[str, bytes], memo: Path) -> dict[str, _Module]:
    try:
        known = {file: _Module(**fields) for file, fields in json.loads(memo.read_bytes()).items()}
    except (OSError, ValueError):
        known = {}
    modules = {
        file: known[file]
        if file in known and known[file].source == digest(text)
        else _parse(file, text)
        for file, text in sources.items()
    }
    if modules != known:
        memo.write_text(json.dumps({file: vars(module) for file, module in modules.items()}))
    return modules


def _parse(file: str, text: bytes) -> _Module:
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        # mypyc reports it, if a compiled module needs this one.
        return _Module(digest(text), digest(text), [])
    imports = sorted(set(_imported_files(file, tree)))
    return _Module(digest(text), digest("outline", ast.dump(_Outline().visit(tree))), imports)


def _imported_files(file: str, tree: ast.Module) -> Iterator[str]:
    """Every file that the imports could mean, whether it exists or not."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = file.split("/")[: -node.level] + (node.module.split(".") if node.module else [])
            names = [base, *([*base, alias.name] for alias in node.names)]
        else:
            continue
        for name in names:
            if name[:1] == ["gankai"]:
                yield "/".join(name) + ".py"
                yield "/".join(name) + "/__init__.py"


class _Outline(ast.NodeTransformer):
    """Cuts an uncompiled module down to what compiled code bakes in: types and Final values."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # Of a body, only the assignments that may give an attribute its type can matter.
        if not any(
            isinstance(inner, ast.Attribute) and isinstance(inner.ctx, ast.Store)
            for inner in ast.walk(node)
        ):
            node.body = []
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value and not re.search("Final|TypeAlias", ast.unparse(node.annotation)):
            node.value = ast.Constant(...)
        return node

    def visit_Expr(self, node: ast.Expr) -> None:
        """Drops docstrings."""
