"""Whether this copy of gankai runs as machine code. The module is its own probe."""

# mypyc: compile

from typing import Final

NOTICE: Final = (
    "gankai is running uncompiled: the results are the same, but matches take many times as long. "
    "To compile it, install a C compiler and Python's headers, then install gankai again."
)


def is_compiled() -> bool:
    """True when mypyc has compiled the hot modules. A build compiles all of them or none."""
    return not __file__.endswith((".py", ".pyc"))
