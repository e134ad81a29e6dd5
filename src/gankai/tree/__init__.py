"""Behaviour trees with BehaviorTree.CPP v4's XML and semantics, on game time. It knows no game."""

from gankai.tree.build import IncompleteError
from gankai.tree.forest import Forest
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Context, Status
from gankai.tree.ports import Flag, Integer, Number, Port, Ports, Text
from gankai.tree.tree import Tree

__all__ = [
    "Action",
    "Condition",
    "Context",
    "Flag",
    "Forest",
    "IncompleteError",
    "Integer",
    "Number",
    "Port",
    "Ports",
    "Status",
    "Text",
    "Tree",
]
