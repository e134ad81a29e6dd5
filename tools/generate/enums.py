"""The contract's enumerations, read from their source, since gankai may be stale or broken."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
_SOURCES = [
    "game/terms.py",
    "game/kit_terms.py",
    "game/traits.py",
    "game/description.py",
    "game/match_rules.py",
    "bots/orders.py",
]


def _words(enum: ast.ClassDef) -> dict[str, str]:
    words: dict[str, str] = {}
    for statement in enum.body:
        match statement:
            case ast.Assign(value=ast.Constant(str(word))):
                words[word] = ""
            case ast.Expr(ast.Constant(str(about))) if words:
                words[list(words)[-1]] = " ".join(about.split())
    return words


ENUMS = {
    node.name: _words(node)
    for source in _SOURCES
    for node in ast.parse((ROOT / "src/gankai" / source).read_bytes()).body
    if isinstance(node, ast.ClassDef) and "Enum" in map(ast.unparse, node.bases)
}
"""For each enumeration, its words and their docstrings."""
