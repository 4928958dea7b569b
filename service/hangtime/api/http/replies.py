"""The JSON Schema of a reply, from its type's annotations. The tests hold every reply to it."""

from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from hangtime.physics.model.needs import FIRST_FIELDS
from hangtime.physics.model.results import Complete, Shape, Sparse

Schema = dict[str, Any]

JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}
_PUBLIC_NAMES = {  # where a class's own name would mean little, or two things, outside its package
    "Caution": "LevelImportWarning",
    "Judgement": "Assessment",
    "LevelRoutes": "Routes",
    "Loop": "ResolvedLoop",
    "MetricComparison": "Comparison",
    "MetricDrift": "Difference",
    "Notice": "Warning",
    "Skipped": "SkippedLevel",
    "SweepRow": "Row",
}


def reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def name_of(hint: Any) -> str:
    """`Page[Batch]` is BatchPage."""
    name = (get_origin(hint) or hint).__name__
    return "".join(map(name_of, get_args(hint))) + _PUBLIC_NAMES.get(name, name.removesuffix("Reply"))


class Shapes:
    def __init__(self) -> None:
        self.components: dict[str, Schema] = {}
        self._types: dict[str, Any] = {}

    def schema_of(self, hint: Any, variable: Any = None) -> Schema:
        """`variable` is what a type variable stands for."""
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            named = [reference(each) for each in arguments[1:] if isinstance(each, Shape)]
            about = [{"description": each} for each in arguments[1:] if not isinstance(each, Shape)]
            return (named[0] if named else self.schema_of(arguments[0], variable)) | (about[-1] if about else {})
        if origin in (Union, UnionType):
            return {"anyOf": [self.schema_of(each, variable) for each in arguments]}
        if origin is Literal or (isinstance(hint, type) and issubclass(hint, StrEnum)):
            return {"type": "string", "enum": [str(each) for each in arguments or hint]}
        if origin in (list, tuple):
            return {"type": "array", "items": self.schema_of(arguments[0], variable)}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.schema_of(arguments[1], variable)}
        if isinstance(hint, TypeVar):
            return self.schema_of(variable)
        if is_dataclass(origin or hint) or is_typeddict(hint):
            return self._component(hint)
        return {} if hint is Any else {"type": "null" if hint is NoneType else JSON_TYPES[hint]}

    def _component(self, hint: Any) -> Schema:
        name, cls = name_of(hint), get_origin(hint) or hint
        if self._types.setdefault(name, hint) != hint:
            raise ValueError(f"Two replies are called {name}: {self._types[name]} and {hint}.")
        if name not in self.components:
            variable = next(iter(get_args(hint) or get_args(getattr(cls, "__orig_bases__", [None])[0])), None)
            members = _members_of_dataclass(cls) if is_dataclass(cls) else _members_of_typed_dict(cls)
            self.components[name] = {
                "type": "object",
                "properties": {key: self.schema_of(each, variable) for key, each, _ in members},
                "required": [key for key, _, is_required in members if is_required],
            }
        return reference(name)


def _members_of_typed_dict(cls: Any) -> list[tuple[str, Any, bool]]:
    """Each one's key and type, and whether it is always there."""
    return [
        (key, get_args(hint)[0], False) if get_origin(hint) is NotRequired else (key, hint, True)
        for key, hint in get_type_hints(cls, include_extras=True).items()
    ]


def _members_of_dataclass(cls: Any) -> list[tuple[str, Any, bool]]:
    """A field with a default may be absent: a stored report or bundle has only the fields of its day."""
    hints, members = get_type_hints(cls, include_extras=True), []
    for field in fields(cls):
        hint, has_default = hints[field.name], (field.default, field.default_factory) != (MISSING, MISSING)
        if parameter := field.metadata.get("parameter"):
            members.append((field.name, Annotated[hint, parameter.help], field.name in FIRST_FIELDS))
        elif issubclass(cls, Sparse) and field.default is None:
            members.append((field.name, _without_none(hint), False))
        else:
            members.append((field.name, hint, issubclass(cls, Complete) or not has_default))
    return members


def _without_none(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        inner, *about = get_args(hint)
        return Annotated[_without_none(inner), *about]
    [present] = (each for each in get_args(hint) if each is not NoneType)
    return present
