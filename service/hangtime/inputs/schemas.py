"""The bases of every input's schema, and the step from marshmallow's errors to faults with pointers."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, missing
from marshmallow.fields import Field
from marshmallow_oneofschema.one_of_schema import OneOfSchema

from hangtime.errors import Fault, Invalid, did_you_mean
from hangtime.inputs.fields import shown

MOST_FAULTS = 1000  # in one reply
_SUGGESTIONS = 50  # in one object; finding the closest word is slow
_UNKNOWN = "is not a field here."


class Input(Schema):
    """What a caller sends. Unknown fields are errors."""

    read_only: ClassVar[tuple[str, ...]] = ()  # what a GET adds, ignored so that its reply can be sent back
    error_messages = {"unknown": _UNKNOWN}  # noqa: RUF012

    def load(self, data: Any, **options: Any) -> Any:
        _require_object(data)
        if self.read_only:
            data = {name: value for name, value in data.items() if name not in self.read_only}
        # `partial` skips the fields that are absent. Most of a profile's are, and visiting them is 6% of a request.
        return super().load(data, **options | {"partial": data.keys() >= self._required_or_defaulted})

    @cached_property
    def _required_or_defaulted(self) -> set[str]:
        return {key for key, field in self._by_key.items() if field.required or field.load_default is not missing}

    @cached_property
    def _by_key(self) -> dict[str, Field[Any]]:
        return {field.data_key or name: field for name, field in self.fields.items()}

    def on_bind_field(self, field_name: str, field_obj: Field[Any]) -> None:
        key, help = field_obj.data_key or field_name, field_obj.metadata.get("description", "")
        help = help.replace("{", "{{").replace("}", "}}")  # a message is a format string
        field_obj.error_messages = field_obj.error_messages | {
            "required": f"`{key}` is required. {help}".strip(),
            "null": f"`{key}` cannot be null. Give a value, or leave it out for the default.",
        }

    def handle_error(self, error: ValidationError, data: Any, *, many: bool, **kwargs: Any) -> None:
        """Names each unknown field, which a fixed message cannot, and suggests the one that was meant."""
        faults = error.messages_dict
        for index, key in enumerate(faults):
            if faults[key] == [_UNKNOWN]:
                mend = did_you_mean(key, self._by_key) if index < _SUGGESTIONS else "Remove it."
                faults[key] = [f"`{key[:64]}` {_UNKNOWN} {mend}"]


class OneOf(OneOfSchema):
    """An object whose `type_field` picks its schema."""

    type_field_remove = False

    def load(self, data: Any, **options: Any) -> Any:
        _require_object(data)
        tag = data.get(self.type_field)
        if not isinstance(tag, str) or tag not in self.type_schemas:
            problem = "is required" if tag is None else f"cannot be {shown(tag)}"
            mend = did_you_mean(tag if isinstance(tag, str) else "", self.type_schemas)
            raise ValidationError({self.type_field: [f"`{self.type_field}` {problem}. {mend}"]})
        return super().load(data, **options)  # type: ignore[no-untyped-call]


def _require_object(data: Any) -> None:
    if not isinstance(data, dict):
        raise ValidationError(f"Expected an object in curly brackets, not {shown(data)}.")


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
