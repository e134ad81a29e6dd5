"""The tree IDs that BehaviorTree.CPP accepts, since its version 4.8.4."""

import re
from collections.abc import Collection

_FORBIDDEN = re.compile(r"""[\x00-\x20\x7f<>&"'/\\:*?|.]""")
_RESERVED = ("Root", "root")


def replace_forbidden(text: str) -> str:
    """`text` with `_` for each character that an ID may not hold."""
    return _FORBIDDEN.sub("_", text)


def portable_id(name: str, tags: Collection[str]) -> str:
    """`name` if BehaviorTree.CPP accepts it beside nodes with those `tags`, or else one like it."""
    name = replace_forbidden(name)
    return f"{name}Tree" if name in _RESERVED or name in tags else name
