"""From what someone sent to a document that is fit to store: what is patched and what is inherited."""

from dataclasses import replace
from typing import Any

from hangtime.inputs.profiles import SOME_PARAMS, load_whole
from hangtime.inputs.variants import Bases, load_variant, no_bases
from hangtime.judging.documents import FIELDS, VALUES_PREFIX, Document
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import ALTERNATIVES

# A null for any other name is left in, so that a misspelt field is reported rather than ignored.
_REMOVABLE = {*FIELDS, "message", "fps", *ANY_METRIC, *parameters_of(Loop)}.union(
    *(each.fields for each in SOME_PARAMS.values())
)
_FREELY_NAMED = ("values", "scale")
TWINS = {name: each.twin for alternatives in ALTERNATIVES.values() for name, each in alternatives.items()}


def load_document(data: Any, bases: Bases = no_bases, unit: str = "m") -> tuple[Document, str]:
    """Also gives its message. `unit` is the project's default. Raises Invalid."""
    if isinstance(data, dict) and data.get("base") is not None:
        document, message = load_variant(data, bases)
    else:
        document, message = load_whole({"unit": unit} | data if isinstance(data, dict) else data)
    document.require_flyable()
    return document, message


def patched(document: Document, patch: dict[str, Any]) -> dict[str, Any]:
    """JSON Merge Patch (RFC 7396), in which a number also displaces any other way of giving it."""
    if patch.get("base", "") is None:  # what it inherited becomes its own
        document = replace(document, variant=None)
    start = document.source(patch.get("kind", document.kind))
    numbers, factors = _numbers_in(patch), _given(patch.get("scale"))
    twins = {TWINS[name] for name in _given(patch.get("params")) if name in TWINS}
    start["params"] = _without(start["params"], twins | factors)
    start["values"] = _without(start["values"], {name.removeprefix(VALUES_PREFIX) for name in factors - _REMOVABLE})
    start["scale"] = _without(start["scale"], numbers)
    merged: dict[str, Any] = _merge(start, patch)
    return merged


def _numbers_in(data: dict[str, Any]) -> set[str]:
    """The parameters and values that it gives, as `scale` names them."""
    params = {TWINS.get(name, name) for name in _given(data.get("params"))}
    return params | {VALUES_PREFIX + name for name in _given(data.get("values"))}


def _given(members: Any) -> set[str]:
    return {name for name, value in members.items() if value is not None} if isinstance(members, dict) else set()


def _without(members: dict[str, Any], names: set[str]) -> dict[str, Any]:
    return {name: value for name, value in members.items() if name not in names}


def _merge(target: Any, patch: Any, *, any_name: bool = False) -> Any:
    if not isinstance(patch, dict):
        return patch
    start = target if isinstance(target, dict) else {}
    changed = {name: _merge(start.get(name), value, any_name=name in _FREELY_NAMED) for name, value in patch.items()}
    return {
        name: value
        for name, value in (start | changed).items()
        if value is not None or not (any_name or name in _REMOVABLE)
    }
