"""Reads an XML element into a node's definition, and checks its ports."""

from collections.abc import Mapping

from gankai.errors import InputError, Problem, ProblemList, suggest
from gankai.tree.definitions import BlackboardKey, NodeDefinition, Setting
from gankai.tree.kinds import (
    ANY_NUMBER,
    EXPLICIT_TAGS,
    PARALLEL,
    PARALLEL_ALL,
    SET_BLACKBOARD,
    SUBTREE,
    UNKNOWN_PORTS,
    UNREAD,
    NodeKind,
)
from gankai.tree.ports import Port, quote
from gankai.tree.xml_parser import Element

_MOST_SHOWN = 200
_AUTOREMAP = Port("autoremap", bool, "Share the caller's blackboard.")
_BEFORE = "Test it with a condition leaf in a Sequence or ReactiveSequence."
_AFTER = "Do it in an action leaf, or with SetBlackboard."
_SCRIPTS = {
    **dict.fromkeys(("_skipif", "_successif", "_failureif", "_while"), _BEFORE),
    **dict.fromkeys(("_onsuccess", "_onfailure", "_onhalted", "_post"), _AFTER),
}
_SHARING_IN_V3 = ("__shared_blackboard", "__autoremap")
_UNSUPPORTED = {
    "script": _AFTER,
    **dict.fromkeys(("scriptcondition", "precondition"), _BEFORE),
    **dict.fromkeys(("asyncsequence", "trycatch"), "Use Sequence, with a Fallback above it."),
    "asyncfallback": "Use Fallback or ReactiveFallback.",
    **{f"switch{cases}": "Use a Fallback of Sequences." for cases in range(2, 7)},
    **{f"loop{kind}": "Use Repeat." for kind in ("int", "bool", "double", "string")},
    **dict.fromkeys(
        ("unsetblackboard", "wasentryupdated", "skipunlessupdated", "waitvalueupdate"),
        "Write a leaf that does it.",
    ),
}
_RENAMED_SINCE_V3 = {
    "sequencestar": "SequenceWithMemory",
    "subtreeplus": "SubTree",
    "retryuntilsuccesful": "RetryUntilSuccessful",
}


def _is_ignored(element: Element, name: str) -> bool:
    """As in BehaviorTree.CPP, an attribute with `_` first is a note, unless it is reserved."""
    key = name.casefold()
    if element.tag.casefold() == "subtree":
        # Version 4 ignores the older ones too, but the tree would then not do what it says.
        shares = key in _SHARING_IN_V3 and element.attributes[name].casefold() in ("true", "1")
        if shares or key == "_autoremap":
            return False
    return key.startswith("_") and key not in _SCRIPTS


class NodeReader:
    """Reads the nodes of one file. Tags and attribute names may be in any letter case."""

    def __init__(self, kinds: Mapping[str, NodeKind], file: str, problems: ProblemList) -> None:
        self._kinds = kinds
        self._file = file
        self._problems = problems

    def report(self, element: Element, cause: str, fix: str) -> None:
        """Records a problem at the element's line."""
        self._problems.add(Problem(cause, fix, self._file, f"line {element.line}"))

    def attributes(self, element: Element) -> dict[str, tuple[str, str]]:
        """Each attribute's name and value, under its name in lower case, less ignored ones."""
        found: dict[str, tuple[str, str]] = {}
        for name, value in element.attributes.items():
            if name.casefold() in found:
                self.report(element, f"{quote(name)} is given twice", "Keep one.")
            if not _is_ignored(element, name):
                found[name.casefold()] = (name, value)
        return found

    def refuse_text(self, element: Element) -> None:
        """Reports any text that stands directly in the element."""
        if element.text:
            cause = f"stray text {quote(element.text)} in {quote(element.tag)}"
            self.report(element, cause, "Remove it, or put it in <!-- a comment -->.")

    def setting(self, element: Element, port: str, text: str) -> str | BlackboardKey:
        """A port's text as a literal or a blackboard key. `{=}` is the key named as the port."""
        if text == "=":
            return BlackboardKey(port)
        if not text.startswith("{") and not text.endswith("}"):
            return text
        name = text[1:-1].strip()
        if text[0] + text[-1] != "{}" or not name.lstrip("@") or "{" in name or "}" in name:
            cause = f"port {quote(port)} has the broken blackboard key {quote(text)}"
            self.report(element, cause, "Write one name in braces, such as {target}.")
        return BlackboardKey(port if name == "=" else name)

    def read(self, element: Element) -> NodeDefinition:
        """The definition of the element and its children, marked `faulty` if it has problems."""
        before = self._problems.added
        self.refuse_text(element)
        given = self.attributes(element)
        self._refuse_scripts(element, given)
        kind = self._kind(element, given) or UNREAD
        definition = NodeDefinition(kind, self._file, element.line, given.pop("name", ("", ""))[1])
        if kind is not UNREAD:
            self._count_children(element, kind)
            if kind is SUBTREE:
                self._read_subtree(element, definition, given)
            else:
                self._read_ports(element, definition, given)
        shown = " ".join(f"{name}={text}" for name, text in given.values() if text)
        definition.port_text = shown if len(shown) <= _MOST_SHOWN else shown[:_MOST_SHOWN] + "..."
        definition.faulty = self._problems.added > before
        # The children of a faulty node are still read, for the sake of their own problems.
        definition.children = [self.read(child) for child in element.children]
        return definition

    def _refuse_scripts(self, element: Element, given: dict[str, tuple[str, str]]) -> None:
        for key, fix in _SCRIPTS.items():
            name, script = given.pop(key, ("", ""))
            if script:
                self.report(element, f"the script attribute {name} is not supported", fix)

    def _kind(self, element: Element, given: dict[str, tuple[str, str]]) -> NodeKind | None:
        tag = element.tag
        if tag.casefold() in EXPLICIT_TAGS:
            tag = given.pop("id", ("", ""))[1]
            if not tag:
                self.report(element, f"<{element.tag}> has no ID", 'Add ID="NameOfTheNode".')
                return None
        key = tag.casefold()
        if key in self._kinds:
            return self._kinds[key]
        if key in _UNSUPPORTED:
            self.report(element, f"the node {tag} is not supported", _UNSUPPORTED[key])
        elif key in _RENAMED_SINCE_V3:
            cause = f"{tag} is a node of BehaviorTree.CPP 3"
            self.report(element, cause, f"Use {_RENAMED_SINCE_V3[key]}.")
        elif element.children:
            known = (kind.tag for kind in self._kinds.values() if kind.most_children)
            cause = f"unknown node {quote(tag)}: a node with children must be a built-in one"
            self.report(element, cause, suggest(tag, known))
        else:
            known = (kind.tag for kind in self._kinds.values() if not kind.most_children)
            self.report(element, f"unknown node {quote(tag)}", suggest(tag, known))
        return None

    def _count_children(self, element: Element, kind: NodeKind) -> None:
        count, fewest, most = len(element.children), kind.fewest_children, kind.most_children
        if fewest <= count <= most:
            return
        if most == 0:
            fix = "It takes none: close it with />."
        elif most == 1:
            fix = "Give it one; a Sequence can hold several."
        else:
            fix = f"Give it {fewest} or {'more' if most == ANY_NUMBER else most}."
        self.report(element, f"{kind.tag} has {count} {'child' if count == 1 else 'children'}", fix)

    def _read_subtree(
        self, element: Element, definition: NodeDefinition, given: dict[str, tuple[str, str]]
    ) -> None:
        definition.subtree = given.pop("id", ("", ""))[1]
        definition.ignored = [name for name in element.attributes if _is_ignored(element, name)]
        if not definition.subtree:
            self.report(element, "SubTree has no ID", 'Add ID="NameOfTheTree".')
        for key, (name, text) in given.items():
            if key == "_autoremap":
                definition.autoremap = self._literal(element, _AUTOREMAP, text or "false") is True
            elif key in _SHARING_IN_V3:
                cause = f"{quote(name)} is an attribute of BehaviorTree.CPP 3"
                self.report(element, cause, 'To share the blackboard, write _autoremap="true".')
            elif text:
                definition.remaps[name] = self.setting(element, name, text)

    def _read_ports(
        self, element: Element, definition: NodeDefinition, given: dict[str, tuple[str, str]]
    ) -> None:
        kind = definition.kind
        if kind.ports is UNKNOWN_PORTS:
            # Taken for outputs, so that no later reader is told that nothing writes its entry.
            settings = (self.setting(element, name, text) for name, text in given.values())
            definition.ports = [
                (kind.ports[0], it) for it in settings if isinstance(it, BlackboardKey)
            ]
            return
        declared = {port.name.casefold(): port.name for port in kind.ports}
        for key, (name, _) in given.items():
            if key not in declared:
                fix = suggest(name, declared.values()) if declared else "It has no ports."
                self.report(element, f"{kind.tag} has no port {quote(name)}", fix)
        for port in kind.ports:
            _, text = given.get(port.name.casefold(), ("", ""))
            setting = self._read_port(element, kind, port, text)
            definition.ports.append((port, setting))
        if kind is PARALLEL or kind is PARALLEL_ALL:
            self._bound_thresholds(element, definition)

    def _read_port(self, element: Element, kind: NodeKind, port: Port, text: str) -> Setting | None:
        if kind is SET_BLACKBOARD and port.output:
            if not text.lstrip("@") or "{" in text or "}" in text:
                cause = f"output_key {quote(text)} is not the plain name of an entry"
                self.report(element, cause, 'Write it without braces: output_key="target".')
            return BlackboardKey(text)
        if not text:  # Groot2 writes a port that was left blank as an empty attribute.
            blank = port.name.casefold() in map(str.casefold, element.attributes)
            if blank and kind is SET_BLACKBOARD:
                return ""
            if port.default is None and not port.output:
                fix = f'Add {port.name}="...". {port.about}'.strip()
                self.report(element, f"{kind.tag} needs the port '{port.name}'", fix)
            return port.default
        setting = self.setting(element, port.name, text)
        if isinstance(setting, BlackboardKey):
            return setting
        if port.output:
            cause = f"port '{port.name}' is an output, and {quote(text)} is not an entry"
            self.report(element, cause, "Put the entry's name in {braces}.")
            return None
        return self._literal(element, port, text)

    def _literal(self, element: Element, port: Port, text: str) -> Setting | None:
        try:
            return port.convert(text, self._file, f"line {element.line}")
        except InputError as error:
            problems = error.problems
        self._problems.add(*problems)
        return None

    def _bound_thresholds(self, element: Element, definition: NodeDefinition) -> None:
        """A parallel node cannot count more children than it has, wherever the count comes from."""
        count = len(element.children)
        for position, (port, setting) in enumerate(definition.ports):
            bounded = Port(port.name, int, port.about, maximum=count)
            definition.ports[position] = (bounded, setting)
            if count and isinstance(setting, int):
                self._literal(element, bounded, str(setting))
