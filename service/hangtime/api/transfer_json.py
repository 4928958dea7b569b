"""The JSON export: a project's settings and whole profiles. Teams keep these files, so format 1 is read for good."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import orjson
from marshmallow import fields

from hangtime.api.bodies import parse_json
from hangtime.api.fields import Name, Text, shown, whole
from hangtime.api.projects import ProjectInput
from hangtime.api.schemas import Input, load
from hangtime.errors import Fault, Invalid, TooLarge, faults_under
from hangtime.formats.sheet_tables import too_many_rows
from hangtime.formats.text import encoding_of
from hangtime.limits import SHEET_ROWS
from hangtime.tuning.documents import Document
from hangtime.tuning.projects import Project, Settings
from hangtime.tuning.transfer import Upload, Validator

FORMAT = 1

_JSON_START = re.compile(r"\s*(\{|\[\s*[\[\]{])")  # but not a sheet whose title is [Draft]
_MOST_CONTAINERS = 25 * SHEET_ROWS  # two bytes of brackets take about 60 once parsed


class _Settings(ProjectInput):
    read_only = tuple(name for name in ProjectInput.read_only if name != "updated_at")

    updated_at = Text(allow_none=True)


class _File(Input):
    read_only = ("project",)

    format = whole(f'Write `"format": {FORMAT}`, as an export does.', required=True)
    settings = fields.Nested(_Settings)
    profiles = fields.List(fields.Raw(allow_none=True), required=True)


class _Origin(Input):
    name = Name("Each profile in the file needs one.", required=True)
    revision = whole(allow_none=True)
    updated_at = Text(allow_none=True)


_ORIGIN = _Origin()


def write_json(project: Project, profiles: Iterable[Mapping[str, Any]]) -> bytes:
    """Indented, so that it makes readable diffs in version control."""
    settings = vars(project.settings) | {"updated_at": project.updated_at}
    file = {"format": FORMAT, "project": project.name, "settings": settings, "profiles": list(profiles)}
    return orjson.dumps(file, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE | orjson.OPT_SERIALIZE_NUMPY)


def is_json(data: bytes) -> bool:
    start = data[:4096]
    return bool(_JSON_START.match(start.decode(encoding_of(start), "replace")))


def json_upload(data: bytes, validate: Validator) -> Upload:
    if data.count(b"{") + data.count(b"[") > _MOST_CONTAINERS:
        raise TooLarge(f"A file to import may hold {_MOST_CONTAINERS:,} objects and lists at most. Split it.")
    file = parse_json(data)
    if isinstance(file, dict):
        _require_an_export(file)
    file = load(_File(), file)
    if len(file["profiles"]) > SHEET_ROWS:
        raise too_many_rows()

    entries: dict[str, _JsonEntry] = {}
    faults: list[Fault] = []
    for index, body in enumerate(file["profiles"]):
        pointer = f"/profiles/{index}"
        try:
            with faults_under(pointer):
                origin = load(_ORIGIN, _only(body, _ORIGIN.fields))
                if (name := origin["name"]) in entries:
                    raise Invalid.at("/name", f"`{name}` is also at {entries[name].pointer}. Rename or remove one.")
        except Invalid as error:
            faults += error.faults
        else:
            entries[name] = _JsonEntry(name, origin.get("revision"), origin.get("updated_at"), pointer, body, validate)
    saved_at = file.get("settings", {}).pop("updated_at", None)
    settings = Settings(**file["settings"]) if "settings" in file else None
    return Upload(list(entries.values()), faults, settings, saved_at)


def _require_an_export(file: dict[str, Any]) -> None:
    if file.get("format", FORMAT) != FORMAT:
        detail = f"This server reads format {FORMAT}, and the file's is {shown(file['format'])}. Upgrade the server."
        raise Invalid.at("/format", detail, code="unknown_format")
    if "jumps" in file and "profiles" not in file:
        raise Invalid.at("", "This is a game's bundle, which lacks checks and settings. Import an export instead.")
    if "kind" in file and "profiles" not in file:
        mend = f'Save it by name, or wrap it as {{"format": {FORMAT}, "profiles": [...]}}.'
        raise Invalid.at("", f"This is one profile, not an export. {mend}")


def _only(body: Any, names: Iterable[str]) -> Any:
    return {name: body[name] for name in names if name in body} if isinstance(body, dict) else body


@dataclass(frozen=True)
class _JsonEntry:
    name: str
    revision: int | None
    saved_at: str | None
    pointer: str
    body: dict[str, Any]
    validate: Validator

    def document(self, current: Document | None) -> Document:
        """The file has the whole profile, so nothing of the current one is kept."""
        try:
            return self.validate(self.body)
        except Invalid as error:
            faults = error.faults or [Fault("", error.detail)]
            raise Invalid.listing(
                replace(fault, pointer=self.pointer + fault.pointer, detail=f"{self.name}: {fault.detail}")
                for fault in faults
            ) from None

    def conflict(self, detail: str) -> Fault:
        mend = "Export again and repeat your edit, or remove its `revision` to overwrite."
        return Fault(f"{self.pointer}/revision", f"{detail} {mend}")
