"""The `TreeNodesModel` that tells Groot2 about nodes that it does not know."""

from collections.abc import Iterable
from xml.etree import ElementTree

from gankai.tree.kinds import UNKNOWN_PORTS, NodeKind

_CPP_TYPES: dict[type, str] = {str: "std::string", int: "int", float: "double", bool: "bool"}


def palette(kinds: Iterable[NodeKind]) -> str:
    """The XML that declares these kinds of node and their ports."""
    root = ElementTree.Element("root", BTCPP_format="4")
    models = ElementTree.SubElement(root, "TreeNodesModel")
    for kind in kinds:
        model = ElementTree.SubElement(models, kind.category, ID=kind.tag)
        for port in () if kind.ports is UNKNOWN_PORTS else kind.ports:
            tag = "output_port" if port.output else "input_port"
            element = ElementTree.SubElement(model, tag, name=port.name, type=_CPP_TYPES[port.kind])
            if port.default is not None:
                default = str(port.default)
                element.set("default", default.lower() if port.kind is bool else default)
            choices = f" One of: {', '.join(port.choices)}." if port.choices else ""
            element.text = port.about + choices
        if kind.about:
            fields = ElementTree.SubElement(model, "MetadataFields")
            ElementTree.SubElement(fields, "Metadata", description=kind.about)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"
