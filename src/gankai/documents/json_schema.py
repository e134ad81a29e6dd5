"""The JSON Schema of a kind of file, for editors.

msgspec's own describes messages. A file differs: it has a version and no null, one number serves
for a list of them, and editors of TOML know only the older drafts.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec import NODEFAULT, UNSET, to_builtins
from msgspec import inspect as kinds

from gankai.documents.type_messages import LISTS, choices, without_metadata

_Schema = dict[str, Any]


def json_schema(type: Any, title: str, *, partial: bool = False, version: int = 1) -> _Schema:
    """The schema of a Struct. With `partial`, for merged files, only list items need every key."""
    schema = _schema_of(kinds.type_info(type), partial)
    versions = {
        "description": "Of the format.",
        "type": "integer",
        "enum": [*range(1, version + 1)],
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **schema,
        "title": title,
        "properties": {"version": versions, **schema["properties"]},
        "required": ["version", *schema.get("required", ())],
    }


def _schema_of(kind: kinds.Type, partial: bool) -> _Schema:
    match kind:
        case kinds.Metadata():
            return _schema_of(kind.type, partial) | (kind.extra_json_schema or {})
        case kinds.BoolType():
            return {"type": "boolean"}
        case kinds.StrType():
            return _without_none(
                type="string",
                minLength=kind.min_length,
                maxLength=kind.max_length,
                pattern=kind.pattern,
            )
        case kinds.IntType() | kinds.FloatType():
            return _without_none(
                type="integer" if isinstance(kind, kinds.IntType) else "number",
                minimum=kind.ge,
                maximum=kind.le,
                exclusiveMinimum=kind.gt,
                exclusiveMaximum=kind.lt,
            )
        case kinds.EnumType() | kinds.LiteralType():
            return {"enum": list(choices(kind))}
        case kinds.UnionType():
            options = [
                _schema_of(it, partial) for it in kind.types if not isinstance(it, kinds.NoneType)
            ]
            return options[0] if len(options) == 1 else {"anyOf": options}
        case kinds.DictType():
            return {"type": "object", "additionalProperties": _schema_of(kind.value_type, partial)}
        case kinds.TupleType():
            items = [_schema_of(it, False) for it in kind.item_types]
            return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
        case kinds.StructType(array_like=False):
            return _table(kind, partial)
        case _ if isinstance(kind, LISTS):
            item = _schema_of(kind.item_type, False)
            many = _without_none(
                type="array", items=item, minItems=kind.min_length, maxItems=kind.max_length
            )
            by_rank = isinstance(without_metadata(kind.item_type), kinds.IntType | kinds.FloatType)
            return {"anyOf": [item, many]} if by_rank else many
    raise TypeError(f"A document cannot hold {kind}")


def _table(kind: kinds.StructType, partial: bool) -> _Schema:
    properties: _Schema = {kind.tag_field: {"enum": [kind.tag]}} if kind.tag_field else {}
    required = list(properties)
    docstrings = {
        name: note
        for cls in reversed(kind.cls.__mro__)
        for name, note in _field_docstrings(cls).items()
    }
    for field in kind.fields:
        has_default = not any(field.default is it for it in (NODEFAULT, UNSET))
        properties[field.encode_name] = _schema_of(field.type, partial) | _without_none(
            description=docstrings.get(field.name),
            default=to_builtins(field.default) if has_default else None,
        )
        if field.required and not partial:
            required.append(field.encode_name)
    return _without_none(
        type="object", properties=properties, required=required or None, additionalProperties=False
    )


@cache
def _field_docstrings(cls: type) -> dict[str, str]:
    """The strings that follow its fields in the source, which Python does not keep."""
    try:
        [definition] = ast.parse(inspect.getsource(cls)).body
    except (OSError, TypeError, SyntaxError):
        return {}
    return {
        field.target.id: " ".join(str(note.value.value).split())
        for field, note in pairwise(getattr(definition, "body", ()))
        if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name)
        if isinstance(note, ast.Expr) and isinstance(note.value, ast.Constant)
    }


def _without_none(**keys: object) -> _Schema:
    return {key: value for key, value in keys.items() if value is not None}
