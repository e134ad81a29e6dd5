"""Makes each module's C stand alone, so that it changes only when its machine code must.

mypyc translates the whole program at once, which gives the fastest code. But every file then
includes the declarations of all, and numbers its literals in one shared table, so that almost any
edit would compile everything again.
"""

import re
from collections.abc import Mapping

from compiling.toolchain import BuildError

KNOWN_MYPY = "2.5."
"""The versions whose C these patterns are tested on. Any other's is compiled as it comes."""

_OWN_HEADER = re.compile(r'^#include "__native.*\n', re.MULTILINE)
_DECLARATION = re.compile(
    r"""^(?:
        \#ifndef\ MYPYC_DECLARED_(\w+)\n(?s:.*?)^\#endif  # a tuple
        | typedef\ (?s:.*?)^\}\ (\w+);                    # a class
        | extern\ [^(\[\n]*?(\w+)(?:[(\[].*)?;            # a function or a variable
        | \w.*;                                           # anything else is always kept
    )$""",
    re.MULTILINE | re.VERBOSE,
)
_WORD = re.compile(r"\w+")
_LITERAL = re.compile(r"\bCPyStatics\[(\d+)\]")
_LITERALS_MADE = re.compile(r"if \(CPyStatics_Initialize\(.*\{\n.*\n *\}\n")


def stand_alone(modules: Mapping[str, str], main: str, headers: str) -> tuple[dict[str, str], str]:
    """Rewrites the C of `modules`, by name, and of the `main` file that starts their library."""
    includes = re.findall(r"^#include .*\n", _OWN_HEADER.sub("", headers), re.MULTILINE)
    preamble = "".join(dict.fromkeys(includes))
    declarations = [_Declaration(found) for found in _DECLARATION.finditer(headers)]
    units, tables, filling = {}, "", ""
    for name, text in modules.items():
        table = f"literals{name}"
        code, literals = _renumbered(_OWN_HEADER.sub("", text), table)
        units[name] = f"{preamble}{_needed(declarations, code)}extern PyObject *{table}[];\n{code}"
        tables += f"PyObject *{table}[{len(literals) + 1}];\n"
        filling += (
            f"    {{ static const int from[] = {{{', '.join([*literals, '0'])}}};\n"
            f"    for (int i = 0; i < {len(literals)}; i++) {table}[i] = CPyStatics[from[i]]; }}\n"
        )
    main, found = _LITERALS_MADE.subn(lambda made: made[0] + filling, _OWN_HEADER.sub("", main))
    if found != 1:
        raise BuildError("This mypyc makes its literals in a way that the build does not know.")
    return units, f"{preamble}{_needed(declarations, main)}{tables}{main}"


class _Declaration:
    def __init__(self, found: re.Match[str]) -> None:
        self.text = found[0]
        self.words = set(_WORD.findall(self.text))
        self.name = found[1] or found[2] or found[3]


def _needed(declarations: list[_Declaration], code: str) -> str:
    """Those that `code` uses, those that they use, and any of a form that has no known name."""
    words = set(_WORD.findall(code))
    kept = []
    # Backwards, because C declares a name before it uses it.
    for declaration in reversed(declarations):
        if declaration.name is None or declaration.name in words:
            kept.append(declaration)
            words |= declaration.words
    # Types keep their order. The rest is sorted, so that it is the same wherever mypyc put it.
    kept.reverse()
    kept.sort(key=lambda each: each.text if each.text.startswith("extern") else "")
    return "".join(f"{declaration.text}\n" for declaration in kept)


def _renumbered(code: str, table: str) -> tuple[str, list[str]]:
    """`code` reading its literals from a table of its own, and where each is in the shared one."""
    slots: dict[str, int] = {}
    code = _LITERAL.sub(lambda old: f"{table}[{slots.setdefault(old[1], len(slots))}]", code)
    return code, list(slots)
