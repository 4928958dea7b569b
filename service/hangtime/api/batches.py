"""Changing many profiles at once, and undoing that."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sqlalchemy import Connection

from hangtime.api.http.context import actor, reading, services
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.inputs.fields import Flag, Name, Several, Text
from hangtime.inputs.profiles import message_field, scale_field
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.batches import applying
from hangtime.tuning.batches.adjusting import MOST_PROFILES, Adjustment, plan_adjustment
from hangtime.tuning.batches.plans import BatchPlan, BatchResult
from hangtime.tuning.batches.undoing import plan_undo
from hangtime.tuning.paging import Page, Paging

routes = Routes("batches", "Many profiles changed in one step, which one step undoes.", PROJECT)


class BatchInput(Input):
    message = message_field()
    dry_run = Flag("Say what would change, and change nothing. A `qa` token may.")
    digest = Text(
        "From a dry run. It makes a retry safe. If the result would differ now, the reply is 412.", allow_none=True
    )


class AdjustInput(BatchInput):
    tags = Several(Text(longest=64, blank=False), "Adjust each profile that has any of these.", fewest=1, most=64)
    profiles = Several(Name(), "Or name them.", fewest=1, most=MOST_PROFILES)
    scale = scale_field(
        "What to multiply by: a parameter, `values.NAME`, or the metric `airtime`, `apex_height` or `range`.",
        required=True,
        fewest=1,
    )


def _apply(
    project: str,
    kind: applying.Kind,
    asked: object,
    body: dict[str, Any],
    plan: Callable[[Connection], BatchPlan],
    message: str,
) -> Any:
    message = body.get("message") or message
    request = applying.BatchRequest(asked, message, body.get("dry_run", False), body.get("digest"))
    if not request.dry_run:
        actor().require(Role.DESIGNER)
    return applying.apply_batch(services().database, actor(), project, kind, request, plan)


@routes.add(
    "POST",
    "/adjust",
    role=Role.QA,
    body=AdjustInput,
    example={"tags": ["player"], "scale": {"airtime": 1.1}, "message": "Floatier", "dry_run": True},
    reply=BatchResult,
    errors=(412,),
)
def adjust_profiles(project: str, body: dict[str, Any]) -> Any:
    """Multiply numbers in many profiles

    Each chosen profile is scaled once, even if its base is chosen too. One that lacks a number is left as it is.
    Anything but a dry run needs the `designer` role.
    """
    adjustment = Adjustment(body["scale"], body.get("tags"), body.get("profiles"))
    message = "Scale " + ", ".join(f"{key} by {factor:g}" for key, factor in adjustment.scale.items())[:900]
    plan = partial(plan_adjustment, project=project, adjustment=adjustment)
    return _apply(project, "adjustment", adjustment, body, plan, message)


@routes.add("GET", "/batches", role=Role.QA, query=PageQuery)
def list_batches(project: str, paging: Paging) -> Page[applying.Batch]:
    """List adjustments, imports and undos, newest first"""
    with reading(project) as (connection, _):
        return applying.list_batches(connection, project, paging)


@routes.add(
    "POST",
    "/batches/<number:batch>/undo",
    role=Role.DESIGNER,
    body=BatchInput,
    example={"dry_run": True},
    reply=BatchResult,
    errors=(409, 412),
)
def undo_batch(project: str, batch: int, body: dict[str, Any]) -> Any:
    """Undo an adjustment or an import

    Each profile gets a new revision equal to the one before, and those that it created are deleted. If anyone has
    changed one of them since, nothing is undone and the reply is 409.
    """
    plan = partial(plan_undo, project=project, batch=batch)
    return _apply(project, "undo", batch, body, plan, f"Undo batch {batch}")
