"""Reads what the classes of a Python file declare, from its syntax tree, without running it."""

import ast
import math
import operator
import sys
import warnings
from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, MutableMapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gankai.errors import InputError, Problem
from gankai.files import read_text

MAX_CHARACTERS = 250_000
MAX_CLASSES = 500
_MAX_LENGTH = 10_000
"""Of a text or a sequence. A longer one is `Computed`, so that doubling cannot fill the memory."""
_MAX_NUMBER = 1e18

_BUILT_INS = {it.__name__: it for it in (str, int, float, bool, tuple, dict, object, Exception)}
_OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_HARMLESS_DECORATORS = ("dataclasses.dataclass", "typing.final")


@dataclass(frozen=True)
class Computed:
    """Marks a class member whose value cannot be read without running the file's code."""

    line: int


@dataclass(frozen=True)
class Declaration:
    """A class of a Python file, as read from its source without running it."""

    name: str
    line: int
    skeleton: type
    """A class with the bases that could be read, and none of the file's code. It has only the
    members that were asked for, each a plain value or `Computed`, as every method is."""
    has_unread_base: bool
    """Whether it inherits from a class that only an import or a call would give."""


@dataclass(frozen=True)
class _Import:
    """A module or a name in one, which is never imported."""

    path: str


_Scope = MutableMapping[str, object]


def read_declarations(
    path: Path, members: Collection[str], known: Mapping[str, type], records: Collection[type] = ()
) -> list[Declaration]:
    """The public classes that the file's `class` statements make. Raises InputError.

    `members` are the attributes and methods to read. `known` has, by name, the classes of gankai
    that the file may import. Those among them that are `records` are called for their values.
    """
    source = read_text(path)
    if len(source) > MAX_CHARACTERS:
        cause = f"is longer than the limit of {MAX_CHARACTERS:,} characters"
        raise InputError(Problem(cause, "Split it into several files.", str(path)))
    reader, scope = _DeclarationReader(str(path), members, known, records), dict[str, object]()
    try:
        with warnings.catch_warnings(action="ignore"):
            reader.follow(ast.parse(source).body, scope)
    except SyntaxError as error:
        cause, place = f"is not valid Python: {error.msg}", f"line {error.lineno or 1}"
        raise InputError(Problem(cause, "Mend that line.", str(path), place)) from None
    except (RecursionError, MemoryError):
        raise InputError(Problem("nests too deeply", "Flatten it.", str(path))) from None
    kept = {id(value) for value in scope.values()}
    declared = reader.classes.values()
    return [it for it in declared if id(it.skeleton) in kept and not it.name.startswith("_")]


class _DeclarationReader:
    """Follows imports, assignments and `class` statements. All else makes `Computed` values."""

    def __init__(
        self,
        file: str,
        members: Collection[str],
        known: Mapping[str, type],
        records: Collection[type],
    ) -> None:
        self.classes: dict[type, Declaration] = {}
        self._file = file
        self._members = members
        self._known = known
        self._callable = (*records, float, tuple)

    def follow(self, statements: list[ast.stmt], scope: _Scope) -> None:
        """Binds in `scope` the names that the statements would."""
        for node in statements:
            match node:
                case ast.Import():
                    for alias in node.names:
                        module = alias.name if alias.asname else alias.name.partition(".")[0]
                        scope[alias.asname or module] = _Import(module)
                case ast.ImportFrom(module=str(module), names=[ast.alias("*")]):
                    scope.update(self._known if module.partition(".")[0] == "gankai" else {})
                case ast.ImportFrom():
                    for alias in node.names:
                        found = self._imported(f"{node.module}.{alias.name}")
                        scope[alias.asname or alias.name] = found
                case ast.ClassDef():
                    scope[node.name] = self._class(node, scope)
                case ast.FunctionDef() | ast.AsyncFunctionDef():
                    scope[node.name] = Computed(node.lineno)
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                    if value is not None:
                        scope[name] = self._value(value, scope)
                case ast.If(test) if ast.unparse(test) == "__name__ == '__main__'":
                    self.follow(node.orelse, scope)
                case ast.If() | ast.Try() | ast.With():
                    self.follow([*node.body, *getattr(node, "orelse", ())], scope)
                    self._forget_changes(node, scope)
                case _:
                    self._forget_changes(node, scope)

    def _forget_changes(self, statement: ast.stmt, scope: _Scope) -> None:
        """Makes `Computed` whatever the statement might assign to or add to."""
        waiting: list[ast.AST] = [statement]
        while waiting:
            match node := waiting.pop():
                case ast.ClassDef() | ast.FunctionDef():
                    continue
                case ast.Name(name, context):
                    if not isinstance(context, ast.Load) or isinstance(scope.get(name), list):
                        scope[name] = Computed(node.lineno)
                case ast.Attribute(ast.Name(name), member, context) if member in self._members:
                    owner = scope.get(name)
                    mutable = isinstance(getattr(owner, member, None), list)
                    own = isinstance(owner, type) and owner in self.classes
                    if own and (mutable or not isinstance(context, ast.Load)):
                        setattr(owner, member, Computed(node.lineno))
            waiting += ast.iter_child_nodes(node)

    def _class(self, node: ast.ClassDef, outer: _Scope) -> type:
        if len(self.classes) >= MAX_CLASSES:
            cause = f"has more than the limit of {MAX_CLASSES} classes"
            raise self._error(node, cause, "Split it into several files.")
        given = [self._value(it, outer) for it in node.bases]
        bases = [it for it in given if isinstance(it, type)]
        unread = any(not isinstance(it, type) and not _is_standard(it) for it in given)
        inherited = any(self.classes[it].has_unread_base for it in bases if it in self.classes)
        body: dict[str, object] = {}
        self.follow(node.body, ChainMap(body, outer))
        members = {
            name: value if _are_read(value) else Computed(node.lineno)
            for name, value in body.items()
            if name in self._members
        }
        if unread:
            members = dict.fromkeys(self._members, Computed(node.lineno)) | members
        if node.keywords or not all(self._is_harmless(it, outer) for it in node.decorator_list):
            members = dict.fromkeys(self._members, Computed(node.lineno))
        try:
            skeleton = type(node.name, tuple(bases), members)
        except TypeError as error:
            raise self._error(node, f"{node.name} cannot have these bases: {error}") from None
        self.classes[skeleton] = Declaration(node.name, node.lineno, skeleton, unread or inherited)
        return skeleton

    def _is_harmless(self, decorator: ast.expr, scope: _Scope) -> bool:
        found = self._value(decorator.func if isinstance(decorator, ast.Call) else decorator, scope)
        return isinstance(found, _Import) and found.path in _HARMLESS_DECORATORS

    def _imported(self, path: str) -> object:
        package, name = path.partition(".")[0], path.rpartition(".")[2]
        if package == "gankai" and name in self._known:
            return self._known[name]
        return math.inf if path == "math.inf" else _Import(path)

    def _value(self, node: ast.expr, scope: _Scope) -> object:
        value = self._evaluate(node, scope)
        if isinstance(value, str | bytes | tuple | list) and len(value) > _MAX_LENGTH:
            return Computed(node.lineno)
        return value

    def _evaluate(self, node: ast.expr, scope: _Scope) -> object:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return scope.get(name, _BUILT_INS.get(name, Computed(node.lineno)))
            case ast.Attribute(base, name):
                owner = self._value(base, scope)
                if isinstance(owner, _Import) and len(owner.path) < _MAX_LENGTH:
                    return self._imported(f"{owner.path}.{name}")
                if isinstance(owner, type) and name in self._members:
                    return getattr(owner, name, Computed(node.lineno))
            case ast.Subscript(base):  # A generic class, such as Condition[Mind].
                if isinstance(generic := self._value(base, scope), type | _Import):
                    return generic
            case ast.Tuple(items) | ast.List(items):
                values = self._items(items, scope)
                if values is not None and not any(isinstance(it, tuple | list) for it in values):
                    return tuple(values) if isinstance(node, ast.Tuple) else values
            case ast.UnaryOp(ast.USub(), operand):
                if isinstance(number := self._value(operand, scope), int | float):
                    return -number
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                pair = self._value(left, scope), self._value(right, scope)
                numbers = all(isinstance(it, int | float) and abs(it) < _MAX_NUMBER for it in pair)
                joins = isinstance(sign, ast.Add) and all(
                    isinstance(it, str | tuple | list) for it in pair
                )
                if numbers or joins:
                    return self._call(node, _OPERATORS[type(sign)], list(pair), {})
            case ast.Call(function, arguments, keywords):
                called: Any = self._value(function, scope)
                if any(called is it for it in self._callable):
                    named = {it.arg or "": self._value(it.value, scope) for it in keywords}
                    values = self._items(arguments, scope)
                    if values is not None and "" not in named and _are_read(*named.values()):
                        return self._call(node, called, values, named)
        return Computed(node.lineno)

    def _items(self, nodes: list[ast.expr], scope: _Scope) -> list[object] | None:
        """The values of a sequence or of arguments, or None if any cannot be read."""
        values: list[object] = []
        for node in nodes:
            if not isinstance(node, ast.Starred):
                values.append(self._value(node, scope))
            elif isinstance(several := self._value(node.value, scope), tuple | list):
                values += several
            else:
                return None
            if len(values) > _MAX_LENGTH:
                return None
        return values if _are_read(*values) else None

    def _call(
        self, node: ast.expr, function: Callable[..., object], values: list[object], named: _Scope
    ) -> object:
        try:
            return function(*values, **named)
        except (TypeError, ValueError, ArithmeticError) as error:
            raise self._error(node, f"would raise {type(error).__name__}: {error}") from None

    def _error(
        self, node: ast.stmt | ast.expr, cause: str, fix: str = "Mend that line."
    ) -> InputError:
        return InputError(Problem(cause[:300], fix, self._file, f"line {node.lineno}"))


def _are_read(*values: object) -> bool:
    return not any(isinstance(value, Computed | _Import) for value in values)


def _is_standard(base: object) -> bool:
    """Whether it comes from Python's own library, and so is no class of gankai's."""
    return isinstance(base, _Import) and base.path.partition(".")[0] in sys.stdlib_module_names
