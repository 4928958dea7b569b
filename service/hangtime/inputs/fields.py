"""Input fields that take only what they say, and whose errors say how to mend the value."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any

from marshmallow import ValidationError, fields

from hangtime import names
from hangtime.errors import Invalid, did_you_mean
from hangtime.judging.revisions import Reference
from hangtime.limits import LARGEST_NUMBER
from hangtime.physics.model.parameters import Parameter

_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_REVISION = re.compile(r"[1-9][0-9]{0,8}")


def _described(help: str, options: dict[str, Any], **schema: Any) -> dict[str, Any]:
    """Field options, with what the OpenAPI document says of the field."""
    return options | {"metadata": ({"description": help} if help else {}) | schema}


def shown(value: object) -> str:
    """A wrong value, as an error names it."""
    if isinstance(value, str):
        return f"the text {value[:40]!r}"
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    return "null" if value is None else str(value).lower()


class Number(fields.Float):
    """A JSON number, kept as it was written. With `from_text`, as in a query, its decimal text."""

    def __init__(
        self, help: str = "", *, rule: Parameter | None = None, from_text: bool = False, **options: Any
    ) -> None:
        bounds = {key: options.pop(key) for key in ("minimum", "maximum", "positive", "value_type") if key in options}
        self.rule = rule or Parameter(help, **bounds)
        self.from_text = from_text
        schema = {
            "type": "integer" if self.rule.value_type is int else "number",
            "exclusiveMinimum" if self.rule.positive else "minimum": self.rule.minimum,
            "maximum": self.rule.maximum,
        }
        super().__init__(**_described(help, options, **schema))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if self.from_text and isinstance(value, str) and _DECIMAL.fullmatch(value.strip()):
            value = float(value)
            value = int(value) if value.is_integer() and abs(value) <= LARGEST_NUMBER else value
        if type(value) not in (int, float):
            mend = " Write it with a decimal point, and without quotes or a unit." if isinstance(value, str) else ""
            raise ValidationError(f"Expected a number, not {shown(value)}.{mend}")
        if abs(value) > LARGEST_NUMBER:
            raise ValidationError(
                f"{value:g} is past the limit of {LARGEST_NUMBER:g} on any number. Use a larger unit."
            )
        if self.rule.value_type is int and value % 1:
            raise ValidationError(f"Expected a whole number, not {value:g}.")
        if objection := self.rule.objection(value):
            raise ValidationError(objection.replace("``", f"`{attr}`" if attr else "It"))
        return int(value) if self.rule.value_type is int else value


def signed(help: str = "", **options: Any) -> Number:
    return Number(help, minimum=-LARGEST_NUMBER, **options)


def whole(help: str = "", minimum: int = 1, **options: Any) -> Number:
    return Number(help, minimum=minimum, value_type=int, **options)


class Flag(fields.Boolean):
    def __init__(self, help: str = "", *, from_text: bool = False, **options: Any) -> None:
        self.from_text = from_text
        super().__init__(**_described(help, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if self.from_text:  # a bare `?dry_run` means yes
            value = {"true": True, "1": True, "": True, "false": False, "0": False}.get(str(value).lower(), value)
        if not isinstance(value, bool):
            raise ValidationError(f"Expected true or false, not {shown(value)}.")
        return value


class Text(fields.String):
    def __init__(self, help: str = "", *, longest: int = 200, blank: bool = True, **options: Any) -> None:
        self.longest, self.blank = longest, blank
        schema = options.pop("schema", {})
        super().__init__(
            **_described(help, options, maxLength=longest, **({} if blank else {"minLength": 1}), **schema)
        )

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str):
            raise ValidationError(f"Expected text in quotes, not {shown(value)}.")
        if "\0" in value:
            raise ValidationError("Text cannot hold a NUL character. Remove it.")
        if len(value) > self.longest:
            raise ValidationError(f"This has {len(value):,} characters, and the limit is {self.longest:,}. Shorten it.")
        if not self.blank and not value.strip():
            raise ValidationError("This cannot be blank. Write something, or leave the field out if it is optional.")
        return self.parse(value)

    def parse(self, text: str) -> Any:
        return text


class Choice(fields.String):
    def __init__(
        self, choices: Iterable[str], help: str = "", *, convert: Callable[[str], Any] = str, **options: Any
    ) -> None:
        self.choices, self.convert = [str(choice) for choice in choices], convert
        super().__init__(**_described(help, options, enum=self.choices))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if value not in self.choices:
            raise ValidationError(f"This cannot be {shown(value)}. {did_you_mean(str(value), self.choices)}")
        return self.convert(value)


def canonical_name(text: str) -> str:
    try:
        return names.canonical(text)
    except Invalid as error:
        raise ValidationError(error.detail) from None


def value_name(text: str) -> str:
    """A game's code asks for it, so it keeps its letter case."""
    try:
        names.canonical(text)
    except Invalid:
        raise ValidationError(f"{text[:80]!r} is not a name for a value. Use {names.RULE}.") from None
    return unicodedata.normalize("NFC", text)


def parse_reference(text: str) -> Reference:
    name, at, revision = text.partition("@")
    if at and not _REVISION.fullmatch(revision):
        raise ValidationError("After `@` comes a revision number, as in `hero@7`.")
    return Reference(canonical_name(name), int(revision) if at else None)


class Name(Text):
    """Of a project, profile, channel or capture."""

    def parse(self, text: str) -> str:
        return canonical_name(text)


class ProfileName(Text):
    """`hero`, or `hero@7`."""

    def parse(self, text: str) -> Reference:
        return parse_reference(text)


class Moment(Text):
    """ISO 8601. Without a zone, it is UTC."""

    def __init__(self, help: str = "", **options: Any) -> None:
        super().__init__(help, schema={"format": "date-time"}, **options)

    def parse(self, text: str) -> datetime:
        try:
            moment = datetime.fromisoformat(
                re.sub(r"(:\d\d(?:\.\d+)?) (?=\d\d)", r"\1+", text)
            )  # a query's + is a space
            return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
        except (ValueError, OverflowError):
            raise ValidationError(f"Expected a time such as 2027-03-01T12:00:00Z, not {shown(text)}.") from None


class Several(fields.List):  # type: ignore[type-arg]
    def __init__(self, item: Any, help: str = "", *, most: int, fewest: int = 0, **options: Any) -> None:
        self.most, self.fewest = most, fewest
        super().__init__(item, **_described(help, options, minItems=fewest, maxItems=most))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise ValidationError(f"Expected a list in square brackets, not {shown(value)}.")
        if len(value) > self.most:
            raise ValidationError(f"This lists {len(value):,} items, and the limit is {self.most:,}. List fewer.")
        if len(value) < self.fewest:
            raise ValidationError(f"List at least {self.fewest}, or leave the field out.")
        return super()._deserialize(value, attr, data, **kwargs)


class ByName(fields.Raw):
    """An object whose keys are names that the user chooses. `key` checks one, and gives it as it is stored."""

    def __init__(
        self,
        item: Any,
        help: str = "",
        *,
        most: int,
        fewest: int = 0,
        key: Callable[[str], str] = canonical_name,
        **options: Any,
    ) -> None:
        self.item, self.most, self.fewest, self.key = item, most, fewest, key
        shape = {
            "type": "object",
            "minProperties": fewest,
            "maxProperties": most,
            "additionalProperties": item.metadata,
        }
        super().__init__(**_described(help, options, **shape))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise ValidationError(f"Expected an object in curly brackets, not {shown(value)}.")
        if len(value) > self.most:
            raise ValidationError(f"This has {len(value):,} names, and the limit is {self.most:,}. Give fewer.")
        if len(value) < self.fewest:
            raise ValidationError(f"Give at least {self.fewest}.")
        loaded: dict[str, Any] = {}
        for key, item in value.items():
            try:
                if (name := self.key(key)) in loaded:
                    raise ValidationError(f"`{name}` is here twice, in two spellings. Give it once.")
                loaded[name] = self.item.deserialize(item)
            except ValidationError as error:
                raise ValidationError({key[:80]: error.messages}) from None
        return loaded


def field_for(parameter: Parameter, **options: Any) -> fields.Field[Any]:
    """The field that a described parameter implies. Its default is documented but not filled in."""
    unit = f" In {parameter.unit.replace('{unit}', 'units')}." if parameter.unit not in ("", "x") else ""
    default = "" if parameter.required else f" Default: {parameter.follows or _as_json(parameter.default)}."
    help = parameter.help + unit + default
    if parameter.value_type is bool:
        return Flag(help, **options)
    if parameter.value_type is str:
        return Choice(parameter.choices, help, **options)
    return Number(help, rule=parameter, **options)


def _as_json(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).lower()
