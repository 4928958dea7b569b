"""What a template holds."""

from typing import Annotated, Any, TypedDict


class Template(TypedDict):
    id: str
    title: str
    description: str
    source: Annotated[str, "Of its numbers."]
    profile: Annotated[dict[str, Any], "Can be saved as it is."]


def profile_of(kind: str, unit: str, loop: dict[str, Any], **params: float | str) -> dict[str, Any]:
    return {"kind": kind, "params": params, "unit": unit, "loop": loop}
