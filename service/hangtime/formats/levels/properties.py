"""An object's custom properties, which both editors have: as names to list, and as what it says of its motion."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from hangtime.formats.levels.drawings import NO_FIELDS, Fields
from hangtime.formats.levels.sources import word

_MOST_VALUES = 8  # of a list, that become names


class ObjectReference(NamedTuple):
    """A property that the editor keeps pointing at another object."""

    identity: str


def property_names(properties: Mapping[str, Any]) -> Iterator[str]:
    """`collides` for one that is true. Others go by their values too: `collides=false`, `bodyType=static`."""
    lists = ((name, each if isinstance(each, list) else [each]) for name, each in properties.items())
    for name, value in ((name, each) for name, values in lists for each in values[:_MOST_VALUES]):
        if value is True or value == "true":
            yield word(name)
        elif value is False:
            yield f"{word(name)}=false"
        elif value and isinstance(value, str | int | float):
            yield f"{word(name)}={word(value) if isinstance(value, str) else f'{value:.12g}'}"


def fields_of(properties: Mapping[str, Any]) -> Fields:
    numbers = {word(name): value for name, value in properties.items() if type(value) in (int, float) and value}
    pointed = [value.identity for value in properties.values() if isinstance(value, ObjectReference)]
    named = [word(value) for value in properties.values() if isinstance(value, str) and not value.isdigit()]
    return Fields(numbers, [*pointed, *filter(None, named)]) if properties else NO_FIELDS
