"""A game's leaves and its loaded trees, from which running trees are built."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from gankai.errors import InputError, Problem, suggest
from gankai.reasons import Outline
from gankai.tree.build import TreeBuilder, outline_of
from gankai.tree.definitions import BlackboardKey, TreeDefinitions
from gankai.tree.kinds import BUILT_IN, COOLDOWN, LeafClass, leaf_kinds
from gankai.tree.names import portable_id
from gankai.tree.palette import palette
from gankai.tree.ports import Value, quote
from gankai.tree.reachability import dead_branches
from gankai.tree.read_file import TreeFileReader
from gankai.tree.subtree_checks import check_subtrees
from gankai.tree.tree import Tree


@dataclass(frozen=True)
class LeafUse:
    """One place where a file names one of the game's leaves."""

    tree: str
    leaf: str
    ports: Mapping[str, Value]
    """The literal values, defaults included. A port on the blackboard is left out."""
    file: str
    line: int


class Forest:
    """Trees by ID. Files are read and checked once; each `build` gives a fresh instance."""

    def __init__(
        self, leaves: Iterable[LeafClass] = (), *, migrate: Callable[[str], str] = str
    ) -> None:
        """`migrate` gives today's ID for each that a file has, in a game that has renamed trees."""
        self._migrate = migrate
        self._leaves = {kind.tag: kind for kind in leaf_kinds(leaves)}
        self._kinds = {kind.tag.casefold(): kind for kind in (*BUILT_IN, *self._leaves.values())}
        self._definitions = TreeDefinitions()
        self._outlines: dict[tuple[str, frozenset[tuple[str, str]]], Outline] = {}

    def load(self, path: Path | str) -> None:
        """Add a file's trees and includes, in place of earlier trees with the same IDs.

        A file with problems raises them all in one `InputError`, and changes nothing.
        """
        reader = TreeFileReader(self._kinds, self._migrate)
        reader.read(str(Path(path)))
        self._add(reader.definitions)

    def load_text(self, xml: str, name: str = "inline") -> None:
        """As `load`, for text that messages call `name`. It may not include files."""
        reader = TreeFileReader(self._kinds, self._migrate)
        reader.read(name, xml)
        self._add(reader.definitions)

    def salvage(self, path: Path | str) -> tuple[Problem, ...]:
        """As `load`, but returns the problems, and keeps what it could read for further checks."""
        reader = TreeFileReader(self._kinds, self._migrate)
        try:
            reader.read(str(Path(path)))
        except InputError as error:
            return error.problems
        finally:
            self._add(reader.definitions)
        return ()

    def has(self, name: str) -> bool:
        """Whether a tree with that ID is loaded."""
        return name in self._definitions.trees

    def names(self) -> list[str]:
        """The IDs of the trees, in the order in which they were first loaded."""
        return list(self._definitions.trees)

    def homes(self) -> dict[str, tuple[str, int]]:
        """The file and the line of each tree."""
        return dict(self._definitions.homes)

    def called_from(self, roots: Iterable[str]) -> set[str]:
        """These trees, and all that they call at any depth."""
        called, waiting = set(), list(roots)
        while waiting:
            name = waiting.pop()
            if name not in called and self.has(name):
                called.add(name)
                waiting += [node.subtree for node in self._definitions.trees[name].walk()]
        return called

    def dead_branches(self, swapped: Collection[str] = ()) -> list[Problem]:
        """The nodes that can never run, whatever the leaves and the trees in `swapped` answer."""
        return dead_branches(self._definitions, swapped)

    def unportable_ids(self) -> list[Problem]:
        """The IDs that files give trees and BehaviorTree.CPP would refuse, each with one to use."""
        found = [
            Problem(
                f"the ID {quote(it.old)} is read as {quote(it.new)}",
                "Write that, which BehaviorTree.CPP accepts too.",
                it.file,
                f"line {it.line}",
            )
            for it in self._definitions.renamed
        ]
        tags = {kind.tag for kind in self._kinds.values()}
        for name, (file, line) in self._definitions.homes.items():
            if (better := portable_id(name, tags)) != name:
                cause = f"BehaviorTree.CPP would refuse the ID {quote(name)}"
                found.append(Problem(cause, f"It accepts {quote(better)}.", file, f"line {line}"))
        return list(dict.fromkeys(found))

    def check(self, swap: Mapping[str, str] | None = None) -> None:
        """Raise `InputError` for missing subtrees, cycles and oversized trees, in every tree."""
        self._require(*(swap or {}).values())
        check_subtrees(self._definitions, self._definitions.trees, swap or {})

    def uses(self) -> list[LeafUse]:
        """Every use of the game's leaves, so that the game can check the names in their ports."""
        return [
            LeafUse(
                tree,
                node.kind.tag,
                {
                    port.name: setting
                    for port, setting in node.ports
                    if setting is not None and not isinstance(setting, BlackboardKey)
                },
                node.file,
                node.line,
            )
            for tree, root in self._definitions.trees.items()
            for node in root.walk()
            if node.kind.tag in self._leaves
        ]

    def build(
        self,
        name: str,
        swap: Mapping[str, str] | None = None,
        entries: Mapping[str, Value] | None = None,
    ) -> Tree:
        """A fresh instance of a tree. Those with the same name and swap share one outline.

        `swap` redirects `SubTree` IDs, and `entries` starts the root blackboard.
        """
        swap = swap or {}
        key = (name, frozenset(swap.items()))
        if key not in self._outlines:
            self._require(name, *swap.values())
            check_subtrees(self._definitions, [name], swap)
            self._outlines[key] = outline_of(self._definitions, name, swap)
        return TreeBuilder(self._definitions, swap).build(self._outlines[key], entries or {})

    def palette(self) -> str:
        """XML for Groot2 to import: the game's leaves and Cooldown, with their ports."""
        return palette([COOLDOWN, *self._leaves.values()])

    def _add(self, definitions: TreeDefinitions) -> None:
        self._definitions.update(definitions)
        self._outlines.clear()

    def _require(self, *names: str) -> None:
        unknown = [
            Problem(f"unknown tree {quote(name)}", suggest(name, self._definitions.trees))
            for name in names
            if not self.has(name)
        ]
        if unknown:
            raise InputError(*unknown)
