"""Reading a JSON export: a project's settings, and whole profiles and levels."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from marshmallow import fields

from hangtime.errors import Fault, Invalid, TooLarge, faults_under
from hangtime.formats import json_pieces
from hangtime.formats.encodings import peek
from hangtime.formats.json_pieces import JsonPiece, parse_in_pieces
from hangtime.formats.sheets.tables import too_many_rows
from hangtime.inputs.documents import load_document
from hangtime.inputs.fields import Name, Text, shown, whole
from hangtime.inputs.levels import load_level
from hangtime.inputs.schemas import Input, load
from hangtime.inputs.settings import ProjectInput
from hangtime.inputs.variants import Bases
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument
from hangtime.limits import EXPORT_LEVELS, SHEET_ROWS
from hangtime.tuning.projects import Settings
from hangtime.tuning.transfer.exporting import FORMAT
from hangtime.tuning.transfer.level_origins import load_origin
from hangtime.tuning.transfer.uploads import Upload

_JSON_START = re.compile(r"\s*(\{|\[\s*[\[\]{])")  # but not a sheet whose title is [Draft]
_JSON_FURTHER_ON = re.compile(r'"(format"\s*:\s*"?\d|profiles"\s*:\s*\[|params"\s*:\s*\{)')  # as after a comment


class _Settings(ProjectInput):
    read_only = tuple(name for name in ProjectInput.read_only if name != "updated_at")

    updated_at = Text(allow_none=True)


class _File(Input):
    read_only = ("project",)

    format = whole(f'Write `"format": {FORMAT}`, as an export does.', required=True)
    settings = fields.Nested(_Settings)
    profiles = fields.List(fields.Raw(allow_none=True), required=True)
    levels = fields.List(fields.Raw(allow_none=True))


class _Origin(Input):
    name = Name("Each profile and level in the file needs one.", required=True)
    revision = whole(allow_none=True)
    updated_at = Text(allow_none=True)


_ORIGIN = _Origin()


def is_json(data: bytes, encoding: str | None) -> bool:
    """Whether it was meant as JSON, however badly written."""
    start = peek(data[: 64 * 1024], encoding)
    return bool(_JSON_START.match(start) or _JSON_FURTHER_ON.search(start))


def json_upload(data: bytes, encoding: str | None) -> Upload:
    file = parse_in_pieces(data, encoding)
    earlier = file.pop("against", None) if isinstance(file, dict) else None
    upload = _upload(file, "")
    if earlier is None:
        return upload
    try:
        with faults_under("/against"):
            old = _upload(earlier, "/against")
        if old.faults:
            raise Invalid.listing(old.faults)
    except Invalid as error:
        raise Invalid(f"In the older file: {error.detail}", code=error.code, faults=error.faults) from None
    return replace(upload, earlier=old)


def _upload(file: Any, pointer: str) -> Upload:
    is_export = isinstance(file, dict) and "project" in file
    if isinstance(file, dict):
        file |= {name: json_pieces.whole(file[name]) for name in ("format", "settings") if name in file}
        _require_an_export(file)
    file = load(_File(), [] if isinstance(file, list) else file)
    if len(file["profiles"]) > SHEET_ROWS:
        raise too_many_rows()
    if len(file.get("levels", ())) > EXPORT_LEVELS:
        raise TooLarge(f"A file to import may have {EXPORT_LEVELS:,} levels at most. Split it.")
    faults: list[Fault] = []
    profiles = _entries(file["profiles"], f"{pointer}/profiles", faults)
    levels = _entries(file["levels"], f"{pointer}/levels", faults) if "levels" in file else None
    saved_at = file.get("settings", {}).pop("updated_at", None)
    if is_export and "settings" in file:  # an older one leaves out those that are at their defaults
        file["settings"] = vars(Settings(**file["settings"]))
    return Upload(profiles, faults, levels, file.get("settings"), saved_at)


def _entries(bodies: list[Any], list_pointer: str, faults: list[Fault]) -> list["JsonEntry"]:
    entries: dict[str, JsonEntry] = {}
    for index, body in enumerate(bodies):
        pointer = f"{list_pointer}/{index}"
        try:
            with faults_under(pointer):
                origin = load(_ORIGIN, _only(json_pieces.whole(body), _ORIGIN.fields))
                if (name := origin["name"]) in entries:
                    raise Invalid.at("/name", f"`{name}` is also at {entries[name].pointer}. Rename or remove one.")
        except Invalid as error:
            faults += error.faults
        else:
            entries[name] = JsonEntry(name, origin.get("revision"), origin.get("updated_at"), pointer, body)
    return list(entries.values())


def _require_an_export(file: dict[str, Any]) -> None:
    if (stated := file.get("format", FORMAT)) not in range(1, FORMAT + 1):
        is_later = isinstance(stated, int) and stated > FORMAT
        mend = "Upgrade the server." if is_later else f'Write `"format": {FORMAT}`: a number, with no quotes around it.'
        detail = f"This server reads formats up to {FORMAT}, and the file's is {shown(stated)}. {mend}"
        raise Invalid.at("/format", detail, code="unknown_format")
    if "jumps" in file and "profiles" not in file:
        raise Invalid.at("", "This is a game's bundle, which lacks checks and settings. Import an export instead.")
    if "kind" in file and "profiles" not in file:
        mend = f'Save it by name, or wrap it as {{"format": {FORMAT}, "profiles": [...]}}.'
        raise Invalid.at("", f"This is one profile, not an export. {mend}")


def _only(body: Any, names: Iterable[str]) -> Any:
    return {name: body[name] for name in names if name in body} if isinstance(body, dict) else body


@dataclass(frozen=True, slots=True)
class JsonEntry:
    """A profile or a level."""

    name: str
    revision: int | None
    saved_at: str | None
    pointer: str
    body: JsonPiece | dict[str, Any]
    kept: Sequence[str] = ()  # the fields in which `body` has the server's value, and not the file's

    def fields(self) -> dict[str, Any]:
        return self.body.parse() if isinstance(self.body, JsonPiece) else self.body

    def states(self, field: str) -> bool:
        return field not in self.kept and (field != "aliases" or field in self.fields())

    def document(self, current: Document | None, deleted: Document | None, bases: Bases, unit: str) -> Document:
        """The file has the whole profile."""
        with self._locating():
            return load_document(self.fields(), bases, unit)[0]

    def level(self) -> LevelDocument:
        with self._locating():
            return load_level(self.fields())[0]

    def imported(self) -> dict[str, Any] | None:
        with self._locating(), faults_under("/imported"):
            return None if (origin := self.fields().get("imported")) is None else load_origin(origin)

    def locate(self, fault: Fault) -> Fault:
        return replace(fault, pointer=self.pointer + fault.pointer, detail=f"{self.name}: {fault.detail}")

    @contextmanager
    def _locating(self) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            raise Invalid.listing(map(self.locate, error.faults or [Fault("", error.detail)])) from None

    def conflict(self, pointer: str, detail: str) -> Fault:
        return Fault(self.pointer + pointer, detail)
