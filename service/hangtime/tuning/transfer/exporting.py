"""A project as a file. Teams keep these, so each format is read for good."""

import io
from collections.abc import Callable, Iterable
from typing import Any

import orjson

from hangtime.formats.sheets.writing import write_sheet
from hangtime.judging.documents import Revision
from hangtime.judging.levels.documents import SHAPE_LISTS, LevelRevision
from hangtime.physics.exact.metrics import exact_metrics
from hangtime.tuning.projects import Project
from hangtime.tuning.transfer.sources import in_order, level_source, profile_source, said

FORMAT = 2  # 1 had fewer fields, and no levels


def export_sheet(revisions: Iterable[Revision], file_type: str, *, source: bool) -> bytes:
    return write_sheet((said(_whole_profile(each)) for each in revisions), file_type, derived=not source)


def export_json(
    project: Project,
    revisions: Iterable[Revision],
    levels: Iterable[LevelRevision],
    imported: Callable[[str], Any],
    *,
    source: bool,
) -> bytes:
    """Indented, so that it makes readable diffs. Only one profile at a time is held as anything but text.

    `imported` gives what a level's last import left for the next one.
    """
    settings = vars(project.settings)
    settings = in_order(settings) if source else settings | {"updated_at": project.updated_at}
    profiles = (_source_of(each, project.settings.unit) if source else _whole_profile(each) for each in revisions)
    file = io.BytesIO()
    head = b'{\n  "format": %d,\n  "project": %b,\n  "settings": %b'
    file.write(head % (FORMAT, _text(project.name, 1), _text(settings, 1)))
    _write_list(file, b"profiles", profiles)
    if levels := list(levels):
        _write_list(file, b"levels", (_level(each, imported(each.name), source) for each in levels))
    file.write(b"\n}\n")
    return file.getvalue()


def _origin(revision: Revision | LevelRevision) -> dict[str, Any]:
    return {"name": revision.name, "revision": revision.number, "updated_at": revision.created_at}


def _whole_profile(revision: Revision) -> dict[str, Any]:
    document = revision.document
    metrics = exact_metrics(document.profile) if document.flies else {}
    return _origin(revision) | {"kind": document.kind} | document.source() | {"metrics": metrics}


def _source_of(revision: Revision, unit: str) -> Any:
    return in_order({"name": revision.name} | profile_source(revision.document, unit))


def _level(revision: LevelRevision, imported: Any, source: bool) -> Any:
    """A shape takes one line, since there can be thousands."""
    document = revision.document
    level = in_order(
        {"name": revision.name} | level_source(document) if source else _origin(revision) | document.source()
    )
    level |= {part: _one_a_line(level.pop(part)) for part in SHAPE_LISTS if part in level}
    if imported:
        level["imported"] = in_order(imported)
        made = level["imported"]["made"]
        made |= {part: _one_a_line(made[part]) for part in (*SHAPE_LISTS, "goals", "links") if part in made}
    return level


def _one_a_line(items: list[Any]) -> list[orjson.Fragment]:
    return [orjson.Fragment(orjson.dumps(each)) for each in items]


def _write_list(file: io.BytesIO, name: bytes, items: Iterable[Any]) -> None:
    file.write(b',\n  "%b": [' % name)
    separator = b""
    for item in items:
        file.write(b"%b\n    %b" % (separator, _text(item, 2)))
        separator = b","
    file.write(b"\n  ]" if separator else b"]")


def _text(value: Any, depth: int) -> bytes:
    text = orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_SERIALIZE_NUMPY)
    return text.replace(b"\n", b"\n" + b"  " * depth)
