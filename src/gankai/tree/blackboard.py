"""Which entry a name means in each subtree. Settled when a tree is built, not as it runs."""

from gankai.tree.ports import Entry


class Blackboard:
    """The entries that one tree or subtree sees."""

    def __init__(self, parent: "Blackboard | None" = None, autoremap: bool = False) -> None:
        self.entries: dict[str, Entry] = {}
        self._root: Blackboard = self if parent is None else parent._root
        self._shared = parent if autoremap else None

    def entry(self, name: str) -> Entry:
        """`@name` is the root's. With autoremap a name is the caller's, unless it starts with _."""
        if name.startswith("@"):
            return self._root.entry(name.lstrip("@"))
        if name not in self.entries:
            if self._shared is not None and not name.startswith("_"):
                return self._shared.entry(name)
            self.entries[name] = Entry(name)
        return self.entries[name]
