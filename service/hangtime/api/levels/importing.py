"""Importing levels from a level editor's file."""

from dataclasses import dataclass, make_dataclass, replace
from typing import Annotated, Any

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.context import budget, reading, services, take_turn, writing
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.jobs import AsJob
from hangtime.api.http.routes import FILE, PROJECT, Routes
from hangtime.formats.levels.drawings import Caution, Skipped
from hangtime.formats.levels.reading import read_levels
from hangtime.formats.levels.roles.names import ROLES, HeldName
from hangtime.inputs.level_import import LevelImportQuery
from hangtime.judging.levels.documents import LevelDocument
from hangtime.limits import LEVEL_FILE_BYTES, STEPS_AT_ONCE
from hangtime.physics.model.levels import Size
from hangtime.physics.model.results import Sparse
from hangtime.physics.stepping.budget import Portion
from hangtime.tuning.access.actors import Role
from hangtime.tuning.level_import.deciding import Undecided
from hangtime.tuning.level_import.guarding import guarded
from hangtime.tuning.level_import.planning import carry_out, plan_import

routes = Routes("level import", "Levels from LDtk, Tiled, Godot and text grids.", f"{PROJECT}/levels")

_FILE = LEVEL_FILE_BYTES, "a level file"
_EXAMPLE = ".S..G.\n######\n"


class LevelFileQuery(LevelImportQuery):
    encoding = Encoding()


_Lists = make_dataclass("_Lists", [(role, list[str]) for role in ROLES])


@dataclass
class LevelImportOptions(_Lists):  # type: ignore[valid-type, misc]
    profiles: list[str]
    scale: float
    body: Annotated[Size | None, "Null stands for the start entity's size."]
    join: Annotated[bool | None, "Null if it was never given."]
    mover_speed: float | None
    spring_speed: float | None


@dataclass(frozen=True, kw_only=True)
class ImportedLevel(LevelDocument):
    name: str


@dataclass(kw_only=True)
class LevelImport(Sparse):
    created: list[str]
    updated: list[str]
    unchanged: list[str]
    required: Annotated[dict[str, list[str]], "By level, the new goals that its players reach, and that now guard it."]
    joined: Annotated[dict[str, list[str]], "By level, the rooms that were joined into it."]
    suggests_join: Annotated[bool, "True if there is one start among many rooms, and `join` was never given."]
    lists_differ: Annotated[bool, "True if its levels list different names, so that an answer needs `add`."]
    batch: Annotated[int | None, "To undo it by. Null for a dry run, and when no level changed."]
    skipped: list[Skipped]
    warnings: list[Caution]
    options: Annotated[LevelImportOptions, "What the file's first level was read with: given, kept, or suggested."]
    dry_run: bool
    holds: Annotated[list[HeldName] | None, "Of a dry run: every name that an option can list."] = None
    suggested: Annotated[dict[str, list[str]] | None, "Of a dry run: a guess at each list, from those names."] = None
    undecided: Annotated[list[Undecided] | None, "Of a dry run: the names in doubt, which it shows as suggested."] = (
        None
    )
    shifts: Annotated[dict[str, list[float]] | None, "Of a dry run: the likeliest `shift`, where it is in doubt."] = (
        None
    )
    levels: Annotated[list[ImportedLevel] | None, "Of a dry run: the levels as they would be saved."] = None


@routes.add(
    "POST",
    "/import",
    role=Role.DESIGNER,
    query=LevelFileQuery,
    errors=(400, 409, 413, 415),
    job=AsJob(file=_FILE),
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
def import_levels(project: str, dry_run: bool, encoding: str | None = None, **options: Any) -> LevelImport:
    """Import levels from a file

    The raw body is an LDtk project, a Tiled map, a text grid, level JSON, or a zip of them with the files that they
    name. An option that is left out is as it was at the level's last import. Without `solid`, only what is sure is
    taken, and a name in doubt is the 422 `undecided_names`. What was authored since the last import is kept, and
    nothing is deleted. Each level is played, and a new goal that all of its players reach becomes required.
    """
    data = body_stream(*_FILE).read()
    take_turn()  # even a small file can unpack to millions of tiles
    found = read_levels(data, encoding)
    with reading(project) as (connection, _):
        plan = plan_import(connection, project, found, options, dry_run=dry_run)
    allowed = Portion(budget(), STEPS_AT_ONCE) if dry_run else budget()  # a form makes a dry run of every choice
    plan = guarded(services().database, project, plan, allowed, dry_run=dry_run)
    outcomes = ("created", "updated", "unchanged")
    created, updated, unchanged = ([each.name for each in plan.levels if each.outcome == one] for one in outcomes)
    reply = LevelImport(
        created=created,
        updated=updated,
        unchanged=unchanged,
        required={each.name: each.required for each in plan.levels if each.required},
        joined=plan.joined,
        suggests_join=plan.suggests_join,
        lists_differ=plan.lists_differ,
        batch=None,
        skipped=plan.skipped,
        warnings=plan.warnings,
        options=LevelImportOptions(**plan.options),
        dry_run=dry_run,
    )
    if dry_run:
        levels = [ImportedLevel(**each.document.source(), name=each.name) for each in plan.levels]
        shifts = {name: list(by) for name, by in plan.shifts.items()}
        return replace(
            reply, holds=plan.holds, suggested=plan.suggested, undecided=plan.undecided, shifts=shifts, levels=levels
        )
    with writing(project) as (change, _):
        return replace(reply, batch=carry_out(change, plan))
