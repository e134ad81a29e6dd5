"""Generates the C# client's `Description`, and every class inside one, from the Python classes."""

import ast
import inspect
from itertools import pairwise

from msgspec import inspect as kinds

from gankai.game import Description
from generate.csharp import CLIENT, USINGS, block, member, namespace, pascal

_PLAIN = {
    kinds.BoolType: "bool",
    kinds.IntType: "int",
    kinds.FloatType: "double",
    kinds.StrType: "string",
}
_NOTE = "// A null is left out, so the field has its default. A point is an array of x and y.\n"


def _type(kind: kinds.Type, found: dict[type, kinds.StructType]) -> str:
    """As C#. Each class that it holds is added to `found`."""
    match kind:
        case kinds.UnionType():
            options = [one for one in kind.types if not isinstance(one, kinds.NoneType)]
            # Only `victory` has two forms, one or several.
            return _type(options[0], found) if len(options) == 1 else "Victories"
        case kinds.VarTupleType():
            return f"{_type(kind.item_type, found)}[]"
        case kinds.TupleType():
            return f"{_type(kind.item_types[0], found)}[]"
        case kinds.DictType():
            return f"Dictionary<string, {_type(kind.value_type, found)}>"
        case kinds.StructType():
            found.setdefault(kind.cls, kind)
            return kind.cls.__name__
        case kinds.EnumType():
            return kind.cls.__name__
    return _PLAIN[type(kind)]


def docstrings(cls: type) -> dict[str, str]:
    """Those of the fields that the class itself declares."""
    [definition] = ast.parse(inspect.getsource(cls)).body
    assert isinstance(definition, ast.ClassDef)
    found = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(about))):
                found[name] = about
    return found


def _field(field: kinds.Field, found: dict[type, kinds.StructType]) -> str:
    kind, name = _type(field.type, found), pascal(field.name)
    if not field.required:
        return f"public {kind}? {name};"
    if kind.endswith("[]"):
        return f"public {kind} {name} = Array.Empty<{kind[:-2]}>();"
    if isinstance(field.type, kinds.StructType):
        return f"public {kind} {name} = new();"
    return f'public string {name} = "";' if kind == "string" else f"public {kind} {name};"


def _class(kind: kinds.StructType, found: dict[type, kinds.StructType]) -> list[str]:
    cls, base = kind.cls, kind.cls.__mro__[1]
    inherited = getattr(base, "__struct_fields__", ())
    if inherited:
        _type(kinds.type_info(base), found)
    head = f"class {cls.__name__}" + f" : {base.__name__}" * bool(inherited)
    about = docstrings(cls)
    members = [
        member(about.get(field.name, ""), _field(field, found))
        for field in kind.fields
        if field.name not in inherited
    ]
    sealed = not any(issubclass(other, cls) for other in found if other is not cls)
    return block((cls.__doc__ or "").partition("\n")[0], "sealed " * sealed + head, members)


def files() -> dict[str, str]:
    """The C# client's description, by path."""
    found: dict[type, kinds.StructType] = {}
    _type(kinds.type_info(Description), found)
    blocks: list[list[str]] = []
    while len(blocks) < len(found):
        blocks.append(_class([*found.values()][len(blocks)], found))
    return {f"{CLIENT}/Description.cs": _NOTE + USINGS + namespace(blocks)}
