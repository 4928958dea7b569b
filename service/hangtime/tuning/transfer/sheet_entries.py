"""A sheet's rows as changes to profiles: a blank cell means the default, and a missing column means no change."""

from dataclasses import dataclass, replace
from typing import Any

from hangtime.errors import Fault, Invalid
from hangtime.formats.numerals import shortest
from hangtime.formats.sheets.columns import BASE, GROUPS, KIND, LABELS, SCALE, holds
from hangtime.formats.sheets.profiles import SheetRow, read_sheet
from hangtime.inputs.documents import TWINS, load_document
from hangtime.inputs.variants import Bases
from hangtime.judging.documents import VALUE_SET, Document
from hangtime.physics.model.parameters import Value
from hangtime.physics.model.profiles import ALTERNATIVES, INPUTS, KINDS, missing_parameters
from hangtime.tuning.transfer.sources import said
from hangtime.tuning.transfer.uploads import Upload

_SPREADSHEET_DIGITS = (15, 16)  # what Excel and some libraries keep of a float's 17
_IN_WORDS = {VALUE_SET: "set of values"}


def sheet_upload(data: bytes, encoding: str | None) -> Upload:
    sheet = read_sheet(data, encoding)
    return Upload([_RowEntry(row) for row in sheet.rows], sheet.faults, renamed=sheet.renamed)


@dataclass(frozen=True)
class _RowEntry:
    row: SheetRow
    saved_at = None

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def revision(self) -> int | None:
        return self.row.revision

    def states(self, field: str) -> bool:
        columns = self.row.labels if field == "aliases" else self.row.table.known
        return any(TWINS.get(name, name) == field.removeprefix("params.") for name in columns)

    def document(self, current: Document | None, deleted: Document | None, bases: Bases, unit: str) -> Document:
        row, faults = self.row, []
        try:
            current = current or (deleted and self._revived(deleted, bases))
            kind = row.kind or (current.kind if current else self._evident_kind(bases))
            faults = [
                Fault(
                    f"/params/{name}",
                    f"A {_IN_WORDS.get(kind, kind)} has no `{name}`. Leave this cell blank, or change the kind.",
                )
                for name in row.params
                if name not in INPUTS.get(kind, ())
            ]
            body = self._over(current, kind)
            document = current if current and _is_all_of(body, current) else load_document(body, bases, unit)[0]
        except Invalid as error:
            faults += map(_said_of_the_row, error.faults or [Fault("", error.detail)])
        if faults or row.unread:
            # A cell that could not be read has its fault already, and is not missing as well.
            read = (each for each in faults if not any(holds(name, each.pointer) for name in row.unread))
            raise Invalid("", faults=map(row.locate, read))
        return document

    def conflict(self, pointer: str, detail: str) -> Fault:
        return self.row.locate(Fault(pointer, detail))

    def _revived(self, deleted: Document, bases: Bases) -> Document | None:
        """A row changes a deleted profile as it would a present one, unless it is of another kind."""
        row = self.row
        kind = row.kind or (bases(row.labels[BASE])[1].kind if BASE in row.labels else deleted.kind)
        if kind != deleted.kind or not row.params.keys() <= set(INPUTS.get(kind, ())):
            return None
        own = deleted.variant
        try:
            return deleted if own and bases(row.labels.get(BASE, own.base)) else replace(deleted, variant=None)
        except Invalid:  # its base has gone too, so what it inherited becomes its own
            return replace(deleted, variant=None)

    def _evident_kind(self, bases: Bases) -> str:
        """A sheet with no column for kinds need not spell out that `gravity_up` is a jump's."""
        row = self.row
        if BASE in row.labels:
            return bases(row.labels[BASE])[1].kind
        given = dict.fromkeys((*row.params, *row.unread), 1)
        fitting = [kind for kind in KINDS if not missing_parameters(kind, given)]
        if row.members and not given:
            fitting = [VALUE_SET]
        if len(fitting) != 1 or KIND in row.table.known:
            kinds = f"{', '.join(KINDS)} or {VALUE_SET}"
            raise Invalid.at(f"/{KIND}", f"This is a new profile, so it needs a `{KIND}`: {kinds}.")
        return fitting[0]

    def _over(self, current: Document | None, kind: str) -> dict[str, Any]:
        row, columns = self.row, self.row.table.known
        body = current.source(kind) if current else {}
        body |= {name: row.labels.get(name) for name in LABELS if name in columns} | {KIND: kind}
        if body.get(BASE) is None and current and current.variant:  # it stands alone from now on
            body |= {SCALE: None, "unit": body.get("unit") or current.unit}

        stored = {f"{group}.{key}": each for group in GROUPS for key, each in (body.pop(group, None) or {}).items()}
        stored |= body["params"] if current and current.kind == kind else {}
        cells = {name: each for name, each in row.params.items() if name in INPUTS.get(kind, ())} | row.members
        twins = {name: each.twin for name, each in ALTERNATIVES.get(kind, {}).items() if name in columns}
        displaced = {*twins.values(), *(_rival_of(twins.get(name, name)) for name in cells)}
        kept = {name: each for name, each in stored.items() if name not in columns and name not in displaced}

        body["params"] = {}
        for name, each in (kept | cells).items():
            group, _, key = name.partition(".") if "." in name else ("params", "", name)
            body.setdefault(group, {})[key] = _unless_rounded(each, stored.get(name))
        return {name: value for name, value in body.items() if value is not None}


def _rival_of(name: str) -> str:
    """A number is either given or scaled, so a cell for the one takes the place of the other."""
    return name.removeprefix(f"{SCALE}.") if name.startswith(f"{SCALE}.") else f"{SCALE}.{name}"


def _is_all_of(body: dict[str, Any], current: Document) -> bool:
    """Most rows change nothing, and need not be validated again. A variant's base may have changed, though."""
    return not current.variant and said(body) == said(current.source())


def _said_of_the_row(fault: Fault) -> Fault:
    """A sheet has no column for targets or checks, so a fault there is in the stored ones."""
    part = fault.pointer.removeprefix("/").partition("/")[0]
    if part not in ("targets", "checks"):
        return fault
    return Fault(f"/{part}", f"The profile's stored {part} do not fit this row, so change them first. {fault.detail}")


def _unless_rounded(new: Value, old: Value | None) -> Value:
    """The old value, if the new one is only what a spreadsheet makes of it."""
    if isinstance(old, int | float) and any(new == float(f"{old:.{digits}g}") for digits in _SPREADSHEET_DIGITS):
        return old
    return shortest(new)
