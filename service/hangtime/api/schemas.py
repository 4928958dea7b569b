"""The bases of every schema, and the step from marshmallow's errors to faults with pointers."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from marshmallow import EXCLUDE, Schema, ValidationError, fields
from marshmallow_oneofschema.one_of_schema import OneOfSchema

from hangtime.api.fields import shown
from hangtime.errors import Fault, Invalid, did_you_mean

MOST_FAULTS = 1000  # in one reply
_SUGGESTIONS = 50  # in one object; finding the closest word is slow


class Input(Schema):
    """What a caller sends. Unknown fields are errors."""

    read_only: ClassVar[tuple[str, ...]] = ()  # what a GET adds, ignored so that its reply can be sent back

    def load(self, data: Any, **options: Any) -> Any:
        if not isinstance(data, dict):
            raise ValidationError({"_schema": [f"Expected an object in curly brackets, not {shown(data)}."]})
        if self.read_only:
            data = {name: value for name, value in data.items() if name not in self.read_only}
        return super().load(data, **options)

    def handle_error(self, error: ValidationError, data: Any, *, many: bool, **kwargs: Any) -> None:
        """Reword marshmallow's own messages so that they say what to do."""
        known = {field.data_key or name: field for name, field in self.fields.items()}
        faults = error.messages if isinstance(error.messages, dict) else {}
        for index, (name, messages) in enumerate(faults.items()):
            if messages == ["Unknown field."]:
                mend = did_you_mean(name, known) if index < _SUGGESTIONS else "Remove it."
                faults[name] = [f"`{name[:64]}` is not a field here. {mend}"]
            elif messages == ["Missing data for required field."]:
                faults[name] = [f"`{name}` is required. {known[name].metadata.get('description', '')}".strip()]
            elif messages == ["Field may not be null."]:
                faults[name] = [f"`{name}` cannot be null. Give a value, or leave it out for the default."]


class OneOf(OneOfSchema):
    """An object whose `type_field` picks its schema."""

    type_field_remove = False

    def load(self, data: Any, **options: Any) -> Any:
        if not isinstance(data, dict):
            raise ValidationError({"_schema": [f"Expected an object in curly brackets, not {shown(data)}."]})
        tag = data.get(self.type_field)
        if not isinstance(tag, str) or tag not in self.type_schemas:
            problem = "is required" if tag is None else f"cannot be {shown(tag)}"
            mend = did_you_mean(tag if isinstance(tag, str) else "", self.type_schemas)
            raise ValidationError({self.type_field: [f"`{self.type_field}` {problem}. {mend}"]})
        return super().load(data, **options)  # type: ignore[no-untyped-call]


class Pointer(str):
    """A key in marshmallow's messages that is a JSON Pointer already."""


def as_validation_error(faults: list[Fault]) -> ValidationError:
    """For raising faults from inside a schema. Their pointers start from that schema's object."""
    messages: dict[str, list[str]] = {}
    for fault in faults:
        messages.setdefault(Pointer(fault.pointer), []).append(fault.detail)
    return ValidationError(messages)


def load(schema: Schema, data: Any) -> Any:
    """Raises Invalid, listing every fault."""
    try:
        return schema.load(data)
    except ValidationError as error:
        faults = list(_faults_in(error.messages, ""))
        raise Invalid.listing(faults[:MOST_FAULTS]) from None


def _faults_in(messages: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, str):
        yield Fault(pointer, messages)
    elif isinstance(messages, Mapping):
        for key, inner in messages.items():
            escaped = "/" + str(key).replace("~", "~0").replace("/", "~1")
            yield from _faults_in(
                inner, pointer + (key if isinstance(key, Pointer) else "" if key == "_schema" else escaped)
            )
    else:
        for inner in messages:
            yield from _faults_in(inner, pointer)


class Reply(Schema):
    """Describes a reply for the OpenAPI document; the tests hold every reply to it. Later versions may add fields."""

    class Meta:
        unknown = EXCLUDE


def out(kind: Any, help: str = "", *, null: bool = False, optional: bool = False) -> fields.Field[Any]:
    """A field of a Reply. `kind` is a plain type, a schema, a tuple of choices, `[kind]` or `{str: kind}`."""
    metadata: dict[str, Any] = {"description": help} if help else {}
    options: dict[str, Any] = {"required": not optional, "allow_none": null, "metadata": metadata}
    if isinstance(kind, list):
        return fields.List(out(kind[0]), **options)
    if isinstance(kind, dict):
        return fields.Dict(values=out(kind[str]), **options)
    if isinstance(kind, tuple):
        metadata["enum"] = [*kind, None] if null else list(kind)
        return fields.String(**options)
    if issubclass(kind, Schema):
        return fields.Nested(kind, **options)
    plain = {str: fields.String, int: fields.Integer, float: fields.Float, bool: fields.Boolean, dict: fields.Dict}
    return plain.get(kind, fields.Raw)(**options)  # type: ignore[no-any-return]


def reply_schema(name: str, /, **members: fields.Field[Any]) -> type[Schema]:
    return Reply.from_dict(dict(members), name=name)


def page_schema(item: type[Schema]) -> type[Schema]:
    following = out(str, "The `cursor` for the next page; null on the last.", null=True)
    return reply_schema(f"{item.__name__.removesuffix('Schema')}Page", items=out([item]), next=following)
