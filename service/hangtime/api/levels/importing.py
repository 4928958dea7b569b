"""Importing levels from a level editor's file."""

from typing import Any

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.context import budget, reading, services, writing
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.replies import Reply, out, reply_schema, schema_of
from hangtime.api.http.routes import FILE, PROJECT, Routes
from hangtime.api.levels.stored import ImportedLevelSchema
from hangtime.formats.levels.building.roles import ROLES, HeldName
from hangtime.formats.levels.drawings import Caution, Skipped
from hangtime.formats.levels.reading import read_levels
from hangtime.inputs.level_import import LevelImportQuery
from hangtime.inputs.levels import SizeInput
from hangtime.limits import LEVEL_FILE_BYTES, STEPS_AT_ONCE
from hangtime.physics.stepping.budget import Portion
from hangtime.tuning.access.actors import Role
from hangtime.tuning.levels.importing import carry_out, plan_import
from hangtime.tuning.shipping.guarding import guarded

routes = Routes("level import", "Levels from LDtk, Tiled, Godot and text grids.", f"{PROJECT}/levels")

_EXAMPLE = ".S..G.\n######\n"

SuggestedSchema = reply_schema("SuggestedLevelOptions", **{role: out([str]) for role in ROLES})
OptionsSchema = reply_schema(
    "LevelImportOptions",
    **{role: out([str]) for role in ROLES},
    profiles=out([str]),
    scale=out(float),
    body=out(SizeInput, "Null stands for the start entity's size.", null=True),
)


class LevelFileQuery(LevelImportQuery):
    encoding = Encoding()


class LevelImportSchema(Reply):
    created = out([str])
    updated = out([str])
    unchanged = out([str])
    required = out({str: [str]}, "By level, the new goals that its players reach, and that now guard it.")
    skipped = out([schema_of(Skipped, "SkippedLevel")])
    warnings = out([schema_of(Caution, "LevelImportWarning")])
    options = out(OptionsSchema, "What the file's first level was read with: given, kept from before, or suggested.")
    dry_run = out(bool)
    holds = out([schema_of(HeldName)], "Of a dry run: every name that an option can list.", optional=True)
    suggested = out(SuggestedSchema, "Of a dry run: a guess at the options, from those names.", optional=True)
    levels = out([ImportedLevelSchema], "Of a dry run: the levels as they would be saved.", optional=True)


@routes.add(
    "POST",
    "/import",
    role=Role.DESIGNER,
    query=LevelFileQuery,
    reply=LevelImportSchema,
    errors=(400, 409, 413, 415, 429),
    doc={
        "requestBody": {
            "required": True,
            "content": {
                "text/plain": {"schema": FILE, "example": _EXAMPLE},
                "application/octet-stream": {"schema": FILE},
            },
        }
    },
)
def import_levels(project: str, dry_run: bool, encoding: str | None = None, **options: Any) -> Any:
    """Import levels from a file

    The raw body is an LDtk project, a Tiled map, a text grid, level JSON, or a zip of them with the files that they
    name. An option that is left out is as it was at the level's last import. A first import that lists no names takes
    the suggested ones. What was authored since the last import is kept, and nothing is deleted. Each level is played,
    and a new goal that all of its players reach becomes required.
    """
    data = body_stream(LEVEL_FILE_BYTES, "a level file").read()
    budget().claim()  # even a small file can unpack to millions of tiles
    found = read_levels(data, encoding)
    with reading(project) as (connection, _):
        plan = plan_import(connection, project, found, options, dry_run=dry_run)
    allowed = Portion(budget(), STEPS_AT_ONCE) if dry_run else budget()  # a form makes a dry run of every choice
    plan = guarded(services().database, project, plan, allowed, dry_run=dry_run)
    reply: dict[str, Any] = {
        outcome: [each.name for each in plan.levels if each.outcome == outcome]
        for outcome in ("created", "updated", "unchanged")
    }
    reply |= {"skipped": plan.skipped, "warnings": plan.warnings, "options": plan.options, "dry_run": dry_run}
    reply["required"] = {each.name: each.required for each in plan.levels if each.required}
    if dry_run:
        levels = [{"name": each.name, **each.document.source()} for each in plan.levels]
        return reply | {"holds": plan.holds, "suggested": plan.suggested, "levels": levels}
    with writing(project) as (change, _):
        carry_out(change, plan)
    return reply
