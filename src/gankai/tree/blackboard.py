"""Resolves blackboard names in each subtree, when a tree is built."""

from gankai.tree.ports import BlackboardEntry


class Blackboard:
    """The entries that one tree or subtree sees."""

    def __init__(self, parent: "Blackboard | None" = None, autoremap: bool = False) -> None:
        self.entries: dict[str, BlackboardEntry] = {}
        self._root: Blackboard = self if parent is None else parent._root
        self._shared = parent if autoremap else None

    def entry(self, name: str) -> BlackboardEntry:
        """Finds or adds an entry. `@name` is the root's; autoremap shares all but `_name`."""
        if name.startswith("@"):
            return self._root.entry(name.lstrip("@"))
        if name not in self.entries:
            if self._shared is not None and not name.startswith("_"):
                return self._shared.entry(name)
            self.entries[name] = BlackboardEntry(name)
        return self.entries[name]
