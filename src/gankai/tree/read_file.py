"""Reads an XML file and its includes into tree definitions."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from gankai.errors import InputError, ProblemList, suggest
from gankai.files import read_text, resolve_reference
from gankai.tree.definitions import NodeDefinition, RenamedId, Setting, TreeDefinitions
from gankai.tree.kinds import UNREAD, NodeKind
from gankai.tree.ports import quote
from gankai.tree.read_node import NodeReader
from gankai.tree.xml_parser import MAX_ATTRIBUTES, Element, parse

MAX_FILES = 200
MAX_INCLUDE_DEPTH = 16

_SECTIONS = ("BehaviorTree", "include", "TreeNodesModel")
_ROOT_ATTRIBUTES = ("BTCPP_format", "main_tree_to_execute", "project_name")
_PORT_TAGS = ("input_port", "output_port", "inout_port")


class TreeFileReader:
    """Reads one file with all that it includes, and raises all their problems together."""

    def __init__(self, kinds: Mapping[str, NodeKind], migrate: Callable[[str], str]) -> None:
        self._migrate = migrate
        self._kinds = kinds
        self._problems = ProblemList()
        self.definitions = TreeDefinitions()
        """As much as could be read, whatever was raised."""
        self._seen: set[Path] = set()

    def read(self, name: str, text: str | None = None) -> None:
        """Reads the file `name`, or text that goes by that name and may include nothing."""
        try:
            if text is None:
                self._read(parse(read_text(Path(name)), name), name, [Path(name)])
            else:
                self._read(parse(text, name), name, [])
        except InputError:
            self.definitions.complete = False
            raise
        self._problems.raise_any()

    def _read(self, root: Element, file: str, chain: list[Path]) -> None:
        nodes = NodeReader(self._kinds, file, self._problems)
        if not _is_version_4(root, nodes):
            self.definitions.complete = False
            return
        own = TreeDefinitions()
        self._migrate_ids(root, own, file)
        for section in root.children:
            tag = section.tag.casefold()
            if tag == "behaviortree":
                _read_tree(section, nodes, own, file)
            elif tag == "include":
                self._include(section, nodes, chain)
            elif tag == "treenodesmodel":
                _read_models(section, nodes, own)
            else:
                cause = f"{quote(section.tag)} cannot stand directly in <root>"
                nodes.report(section, cause, suggest(section.tag, _SECTIONS))
        # Last, so that a file may replace a tree of one that it includes.
        self.definitions.update(own)

    def _migrate_ids(self, element: Element, definitions: TreeDefinitions, file: str) -> None:
        if element.tag.casefold() in ("behaviortree", "subtree"):
            for key, old in element.attributes.items():
                if key.casefold() == "id" and (new := self._migrate(old)) != old:
                    element.attributes[key] = new
                    definitions.renamed.append(RenamedId(old, new, file, element.line))
        for child in element.children:
            self._migrate_ids(child, definitions, file)

    def _include(self, element: Element, nodes: NodeReader, chain: list[Path]) -> None:
        written = _attributes(element, nodes, ("path",)).get("path", "")
        if element.children:
            nodes.report(element, "include has children", "It takes none: close it with />.")
        if not written:
            nodes.report(element, "include has no path", 'Add path="other.xml".')
            return
        if not chain:
            cause = "text has no folder for include to start from"
            nodes.report(element, cause, "Load it from a file, or load each text in turn.")
            return
        path = resolve_reference(chain[-1], written)
        if not os.path.isfile(path):
            self.definitions.complete = False
            fix = "Give its path from the folder of this file, in the same letter case."
            nodes.report(element, f"the included file {quote(written)} does not exist", fix)
        elif path.resolve() in [outer.resolve() for outer in chain]:
            circle = " -> ".join(file.name for file in (*chain, path))
            nodes.report(element, f"files include each other: {circle}", "Remove one include.")
        elif path.resolve() in self._seen:
            return
        elif len(chain) > MAX_INCLUDE_DEPTH or len(self._seen) >= MAX_FILES:
            cause = f"includes pass the limit of {MAX_FILES} files or {MAX_INCLUDE_DEPTH} levels"
            nodes.report(element, cause, "Put more trees in each file.")
        else:
            self._seen.add(path.resolve())
            try:
                root = parse(read_text(path), str(path))
            except InputError as error:
                self.definitions.complete = False
                self._problems.add(*error.problems)
            else:
                self._read(root, str(path), [*chain, path])


def _attributes(element: Element, nodes: NodeReader, known: tuple[str, ...]) -> dict[str, str]:
    """The element's attributes under their names in lower case. Unknown ones are problems."""
    nodes.refuse_text(element)
    given = nodes.attributes(element)
    for key, (name, _) in given.items():
        if key not in map(str.casefold, known) and not key.startswith(("xmlns", "xsi:")):
            cause = f"<{element.tag}> does not support the attribute {quote(name)}"
            nodes.report(element, cause, suggest(name, known))
    return {key: value for key, (_, value) in given.items()}


def _is_version_4(root: Element, nodes: NodeReader) -> bool:
    if root.tag.casefold() != "root":
        fix = 'Put <root BTCPP_format="4"> round the trees.'
        nodes.report(root, f"the outermost element is {quote(root.tag)}", fix)
        return False
    version = _attributes(root, nodes, _ROOT_ATTRIBUTES).get("btcpp_format")
    if version is None:
        # Version 3 remaps subtree ports by other rules, so guessing would change behaviour.
        cause = "<root> has no BTCPP_format, as in a BehaviorTree.CPP 3 file"
        nodes.report(root, cause, 'Convert it if it is one, and add BTCPP_format="4".')
    elif version != "4":
        cause = f"BTCPP_format {quote(version)} is not supported"
        nodes.report(root, cause, 'Convert the file to BTCPP_format="4".')
    return version == "4"


def _read_tree(
    element: Element, nodes: NodeReader, definitions: TreeDefinitions, file: str
) -> None:
    name = _attributes(element, nodes, ("ID",)).get("id", "")
    if not name:
        nodes.report(element, "BehaviorTree has no ID", 'Add ID="NameOfTheTree".')
    elif name in definitions.homes:
        cause = f"the tree {quote(name)} is already defined on line {definitions.homes[name][1]}"
        alias = next(
            (f"{quote(it.old)} is read so. " for it in definitions.renamed if it.new == name), ""
        )
        nodes.report(element, cause, f"{alias}Rename or remove one.")
    if len(element.children) != 1:
        cause = f"the tree {quote(name)} has {len(element.children)} top nodes"
        nodes.report(element, cause, "Give it one; a Sequence can hold several.")
    roots = [nodes.read(child) for child in element.children]
    if len(roots) != 1:
        roots = [NodeDefinition(UNREAD, file, element.line, children=roots, faulty=True)]
    if name and name not in definitions.homes:
        definitions.trees[name], definitions.homes[name] = roots[0], (file, element.line)


def _read_models(element: Element, nodes: NodeReader, definitions: TreeDefinitions) -> None:
    """Only a subtree's model bears on behaviour. The rest is an editor's palette."""
    for model in element.children:
        if model.tag.casefold() != "subtree":
            continue
        if len(model.children) > MAX_ATTRIBUTES:
            cause = f"a SubTree declares more than the limit of {MAX_ATTRIBUTES} ports"
            nodes.report(model, cause, "Share entries with _autoremap.")
        tree = nodes.attributes(model).get("id", ("", ""))[1]
        ports: dict[str, Setting | None] = {}
        for port in model.children:
            if port.tag.casefold() not in _PORT_TAGS:
                continue
            given = {key: value for key, (_, value) in nodes.attributes(port).items()}
            name, default = given.get("name", ""), given.get("default", "")
            if not name:
                nodes.report(port, f"<{port.tag}> has no name", 'Add name="...".')
            elif name.startswith("_"):  # Groot2 lists _autoremap as though it were a port.
                definitions.unusable_ports.add((tree, name))
            else:
                ports[name] = nodes.setting(port, name, default) if default else None
        if "id" in nodes.attributes(model):
            definitions.models[tree] = ports
        else:
            nodes.report(model, "the model of a SubTree has no ID", 'Add ID="NameOfTheTree".')
