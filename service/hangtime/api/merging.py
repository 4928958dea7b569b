"""Combining two edits of one document, for an editor whose save came second."""

from dataclasses import dataclass
from typing import Any

from marshmallow import fields

from hangtime.api.http.routes import Routes
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.merging import merge, ours_wins

routes = Routes("merging", "The three-way merge that imports use, for any editor.")


class MergeInput(Input):
    base = fields.Dict(required=True, metadata={"description": "The profile or level that both edits began from."})
    ours = fields.Dict(required=True, metadata={"description": "It wins where both have changed one field."})
    theirs = fields.Dict(required=True)


@dataclass(frozen=True)
class Merged:
    merged: dict[str, Any]


@routes.add(
    "POST",
    "/v1/merge",
    role=Role.QA,
    body=MergeInput,
    example={
        "base": {"params": {"v0": 12}},
        "ours": {"params": {"v0": 13}},
        "theirs": {"params": {"v0": 12}, "tags": ["boss"]},
    },
)
def merge_documents(body: dict[str, Any]) -> Merged:
    """Combine two edits

    Objects merge by key, lists of named things by name, and other lists as sets. A level's boxes are one field, and
    so are its polygons, and each mover. Nothing is stored or validated.
    """
    return Merged(merge(body["base"], body["ours"], body["theirs"], ours_wins))
