"""Changes to mypyc's C that make it faster, and change nothing that it does.

C of a form that a pattern does not know is left as it is. The macros are in `inline.h`.
"""

import re
from collections.abc import Mapping
from itertools import count

_UNTRACKED_RELEASE = re.compile(
    r"^\{\n *CPy_TRASHCAN_BEGIN.*\n(.*\n) *Py_TYPE\(self\)->tp_free.*\n *CPy_TRASHCAN_END.*\n",
    re.MULTILINE,
)
_SELDOM_RUN = re.compile(
    r"^(?=PyObject \*CPyPy_\w+\(.*\{$|char CPyDef_\w+___top_level__\(.*\{$)", re.MULTILINE
)
_CONSTRUCTOR = re.compile(r"^(?=PyObject \*CPyDef_\w+\(.*\)\n\{\n.*_setup\()", re.MULTILINE)
_FUNCTION = re.compile(r"^\w[\w ]*[ *](CPyDef_\w+)\(.*\{\n(?:[ C].*\n)*\}\n", re.MULTILINE)
_CALL = re.compile(r"\b(CPyDef_\w+)\(")
_TIED = re.compile(r"CPyDef_|CPyStatics|_vtable")
_LINE = re.compile(r'(?<=", )\d+(?=, CPyStatic_\w+___globals)')
_SHORT = 120
"""Lines of C, which is about six of Python."""


def hastened(modules: Mapping[str, str]) -> dict[str, str]:
    short = {
        found[1]: (name, found[0])
        for name, code in modules.items()
        for found in _FUNCTION.finditer(code)
        if found[0].count("\n") <= _SHORT and not _TIED.search(found[0].partition("\n")[2])
    }
    return {name: _with_copies(short, name, _marked(code)) for name, code in modules.items()}


def _with_copies(short: Mapping[str, tuple[str, str]], module: str, code: str) -> str:
    """Gives `code` its own copy of other modules' short functions, for the compiler to inline."""
    called = {name for name in _CALL.findall(code) if name in short and short[name][0] != module}
    copies = "".join(_copy(name, short[name][1]) for name in sorted(called))
    lines = "".join(
        f"const int lines_{name}[] = {{{', '.join([*_LINE.findall(text), '0'])}}};\n"
        for name, (home, text) in short.items()
        if home == module
    )
    return _CALL.sub(lambda call: "copy_" * (call[1] in called) + call[0], copies + code) + lines


def _copy(name: str, text: str) -> str:
    """Its line numbers stay at home, or any edit above it would compile all its users again."""
    places = count()
    text = _LINE.sub(lambda _: f"lines_{name}[{next(places)}]", text)
    return f"extern const int lines_{name}[];\nstatic inline {text}"


def _marked(code: str) -> str:
    code = code.replace("type->tp_alloc(type, 0)", "gankai_allocate(type, sizeof(*self))")
    # Only `acyclic` classes match. They hold no long chains, so freeing one cannot recurse deeply.
    code = _UNTRACKED_RELEASE.sub(r"{\n\1gankai_release((PyObject *)self, sizeof(*self));\n", code)
    return _CONSTRUCTOR.sub("GANKAI_WHOLE ", _SELDOM_RUN.sub("GANKAI_SELDOM ", code))
