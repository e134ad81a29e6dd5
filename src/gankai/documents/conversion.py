"""From a document to msgspec Structs, with every problem found in one pass.

msgspec's own conversion stops at the first problem, and takes only the exact spelling.
"""

import math
import re
from collections.abc import Sized
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect as kinds

from gankai.documents.document import Document, KeyPath, duplicate_key
from gankai.documents.names import excerpt, fold, fold_keyword
from gankai.documents.type_messages import (
    LISTS,
    choices,
    describe_type,
    describe_value,
    length_fix,
    without_metadata,
)
from gankai.errors import InputError, ProblemList, suggest

SMALLEST = 1e-12
"""A number nearer to zero is an exporter's rounding, and is read as zero: dividing by it, or by
its square, would overflow."""

T = TypeVar("T")
_NUMBERS = (kinds.IntType, kinds.FloatType)
_type_info = cache(kinds.type_info)


def convert(document: Document, type: type[T]) -> T:
    """The document as a `type`. Raises InputError with all its problems, each located."""
    converter = _Converter(document)
    result = converter.value(document.data, _type_info(cast(Any, type)), ())
    converter.problems.raise_any()
    return cast(T, result)


class _Converter:
    """Each method returns the converted value, which means nothing once it has added a problem."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.problems = ProblemList()

    def refuse(self, path: KeyPath, cause: str, fix: str = "") -> None:
        self.problems.add(self.document.problem(path, cause, fix))

    def mismatch(self, value: object, kind: kinds.Type, path: KeyPath) -> None:
        unquote = isinstance(value, str) and isinstance(kind, (*_NUMBERS, kinds.BoolType))
        fix = f"Write {describe_type(kind)}{', without quotes' if unquote else ''}."
        self.refuse(path, f"cannot be {describe_value(value)}", fix)

    def value(self, value: Any, kind: kinds.Type, path: KeyPath) -> Any:
        kind = without_metadata(kind)
        if not _has_shape(value, kind):
            return self.mismatch(value, kind, path)
        match kind:
            case kinds.IntType() | kinds.FloatType():
                return self.number(value, kind, path)
            case kinds.StrType():
                self.check_length(value, kind, path)
                if kind.pattern and not re.search(kind.pattern, value):
                    fix = f"Write text that matches the pattern {kind.pattern}."
                    self.refuse(path, f"cannot be {describe_value(value)}", fix)
            case kinds.EnumType() | kinds.LiteralType():
                return self.choice(value, choices(kind), path)
            case kinds.UnionType():
                return self.union(value, kind, path)
            case kinds.StructType(array_like=True):
                return self.struct_from_list(value, kind, path)
            case kinds.StructType():
                return self.struct(value, kind, path)
            case kinds.DictType():
                return self.table(value, kind, path)
            case kinds.TupleType():
                pairs = enumerate(zip(value, kind.item_types, strict=True))
                return tuple(self.value(item, of, (*path, at)) for at, (item, of) in pairs)
            case _ if isinstance(kind, LISTS):
                return self.items(value, kind, path)
        return value

    def number(self, value: float, kind: kinds.IntType | kinds.FloatType, path: KeyPath) -> Any:
        whole = isinstance(kind, kinds.IntType)
        # Compiled code keeps whole numbers in 64 bits. The comparison also fails for nan and inf.
        fits = abs(value) < 2**63 if whole or isinstance(value, int) else math.isfinite(value)
        if not fits or (whole and value % 1):
            return self.mismatch(value, kind, path)
        if 0 < abs(value) < SMALLEST:
            value = 0.0
        if (
            (kind.gt is not None and value <= kind.gt)
            or (kind.ge is not None and value < kind.ge)
            or (kind.lt is not None and value >= kind.lt)
            or (kind.le is not None and value > kind.le)
            or (kind.multiple_of is not None and value % kind.multiple_of)
        ):
            return self.refuse(path, f"{value} is out of range", f"Write {describe_type(kind)}.")
        return int(value) if whole else float(value)

    def choice(self, value: object, options: dict[Any, Any], path: KeyPath) -> Any:
        for option, meaning in options.items():
            if option == value and isinstance(option, bool) == isinstance(value, bool):
                return meaning
        words = [option for option in options if isinstance(option, str)]
        if isinstance(value, str) and words:
            for word in words:
                if fold_keyword(word) == fold_keyword(value):
                    return options[word]
            fix = suggest(fold_keyword(value), words)
        else:
            fix = f"Write one of {', '.join(describe_value(option) for option in options)}."
        return self.refuse(path, f"cannot be {describe_value(value)}", fix)

    def union(self, value: Any, kind: kinds.UnionType, path: KeyPath) -> Any:
        fitting = [
            without_metadata(option)
            for option in kind.types
            if _has_shape(value, without_metadata(option))
        ]
        structs = [option for option in fitting if isinstance(option, kinds.StructType)]
        if len(structs) > 1 and isinstance(value, dict):
            tag_field = cast(str, structs[0].tag_field)
            by_tag = {struct.tag: struct for struct in structs}
            for key in value:
                if fold_keyword(key) == fold_keyword(tag_field):
                    chosen = self.choice(value[key], by_tag, (*path, key))
                    return self.struct(value, chosen, path) if chosen else None
            fix = f"Add it, as one of {', '.join(describe_value(tag) for tag in by_tag)}."
            return self.refuse((*path, tag_field), "is missing", fix)
        # The first that takes it without a problem wins; failing that, the first one complains.
        # In `int | float` and `float | tuple[float, ...]` a value keeps the form that it has.
        fitting.sort(key=lambda option: not _is_exactly(value, option))
        for option in fitting if len(fitting) > 1 else ():
            trial = _Converter(self.document)
            result = trial.value(value, option, path)
            if not trial.problems.added:
                return result
        return self.value(value, fitting[0], path)

    def struct(self, table: dict[str, Any], kind: kinds.StructType, path: KeyPath) -> Any:
        before = self.problems.added
        fields = _by_keyword(kind)
        hints: dict[str, str] = getattr(kind.cls, "instead_of_a_list", {})
        seen: dict[str, str] = {}
        values = {}
        for key, value in table.items():
            word, place = fold_keyword(key), (*path, key)
            if word in seen:
                self.refuse(place, *duplicate_key(seen[word]))
            elif word in fields and isinstance(value, list) and fields[word].name in hints:
                self.refuse(place, "cannot be a list", hints[fields[word].name])
            elif word in fields:
                values[fields[word].name] = self.value(value, fields[word].type, place)
            elif kind.tag_field and word == fold_keyword(kind.tag_field):
                self.choice(value, {kind.tag: kind}, place)
            else:
                known = (field.encode_name for field in kind.fields)
                self.refuse(place, f"unknown key '{excerpt(key)}'", suggest(word, known))
            seen.setdefault(word, key)
        for word, field in fields.items():
            if field.required and word not in seen:
                fix = f"Add it, as {describe_type(field.type)}."
                self.refuse((*path, field.encode_name), "is missing", fix)
        return self.create(kind, values, path) if self.problems.added == before else None

    def struct_from_list(self, items: list[Any], kind: kinds.StructType, path: KeyPath) -> Any:
        before = self.problems.added
        values = {
            field.name: self.value(item, field.type, (*path, at))
            for at, (item, field) in enumerate(zip(items, kind.fields, strict=False))
        }
        return self.create(kind, values, path) if self.problems.added == before else None

    def create(self, kind: kinds.StructType, values: dict[str, Any], path: KeyPath) -> Any:
        try:
            return kind.cls(**values)
        except InputError as error:
            for problem in error.problems:
                if problem.file:
                    self.problems.add(problem)
                else:
                    keys = problem.place.split(".") if problem.place else []
                    self.refuse((*path, *keys), problem.cause, problem.fix)
        except ValueError as error:
            self.refuse(path, str(error))
        return None

    def table(self, table: dict[str, Any], kind: kinds.DictType, path: KeyPath) -> Any:
        self.check_length(table, kind, path)
        key_kind = without_metadata(kind.key_type)
        seen: dict[object, str] = {}
        result = {}
        for key, value in table.items():
            place = (*path, key)
            # The keys of a TOML table are always text.
            is_number = isinstance(key_kind, kinds.IntType) and re.fullmatch(r"-?\d{1,18}", key)
            name = self.value(int(key) if is_number else key, key_kind, place)
            identity = fold(name) if isinstance(name, str) else name
            if name is not None and identity in seen:
                self.refuse(place, *duplicate_key(seen[identity]))
            seen.setdefault(identity, key)
            result[name] = self.value(value, kind.value_type, place)
        return result

    def items(self, value: Any, kind: kinds.CollectionType, path: KeyPath) -> Any:
        if isinstance(value, list | tuple):
            items = [self.value(item, kind.item_type, (*path, at)) for at, item in enumerate(value)]
        else:
            items = [self.value(value, kind.item_type, path)]
        self.check_length(items, kind, path)
        match kind:
            case kinds.VarTupleType():
                return tuple(items)
            case kinds.SetType():
                return set(items)
            case kinds.FrozenSetType():
                return frozenset(items)
        return items

    def check_length(
        self,
        value: Sized,
        kind: kinds.StrType | kinds.DictType | kinds.CollectionType,
        path: KeyPath,
    ) -> None:
        if fix := length_fix(value, kind.min_length, kind.max_length):
            self.refuse(path, f"has a length of {len(value)}", fix)


def _is_exactly(value: object, kind: kinds.Type) -> bool:
    if isinstance(kind, _NUMBERS):
        return isinstance(value, int) == isinstance(kind, kinds.IntType)
    return False


def _has_shape(value: object, kind: kinds.Type) -> bool:
    """Whether the value is the right sort of thing, leaving aside its limits and its contents."""
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    match kind:
        case kinds.AnyType():
            return True
        case kinds.NoneType():
            return value is None
        case kinds.BoolType():
            return isinstance(value, bool)
        case kinds.IntType() | kinds.FloatType():
            return is_number
        case kinds.StrType():
            return isinstance(value, str)
        case kinds.EnumType() | kinds.LiteralType():
            types = {type(option) for option in choices(kind)}
            return isinstance(value, tuple(types)) or (is_number and int in types)
        case kinds.UnionType():
            return any(_has_shape(value, without_metadata(option)) for option in kind.types)
        case kinds.StructType(array_like=True):
            least = sum(field.required for field in kind.fields)
            return isinstance(value, list | tuple) and least <= len(value) <= len(kind.fields)
        case kinds.StructType() | kinds.DictType():
            return isinstance(value, dict)
        case kinds.TupleType():
            return isinstance(value, list | tuple) and len(value) == len(kind.item_types)
        case kinds.VarTupleType() if is_number:
            # One number stands for every rank.
            return isinstance(without_metadata(kind.item_type), _NUMBERS)
        case _ if isinstance(kind, LISTS):
            return isinstance(value, list | tuple)
    raise TypeError(f"A document cannot hold {kind}")


_FIELDS: dict[type, dict[str, kinds.Field]] = {}


def _by_keyword(kind: kinds.StructType) -> dict[str, kinds.Field]:
    """A record's fields by their folded names, worked out once for each class."""
    if kind.cls not in _FIELDS:
        _FIELDS[kind.cls] = {fold_keyword(field.encode_name): field for field in kind.fields}
    return _FIELDS[kind.cls]
