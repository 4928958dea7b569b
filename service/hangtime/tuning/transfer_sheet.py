"""A sheet's rows as changes to profiles: a blank cell means the default, and a missing column means no change."""

from dataclasses import dataclass
from typing import Any

from hangtime.errors import Fault, Invalid
from hangtime.formats.sheet_columns import INPUTS, KIND, REVISION
from hangtime.formats.sheets import SheetRow, read_sheet
from hangtime.physics.profiles import ALTERNATIVES, KINDS, missing_parameters
from hangtime.tuning.documents import Document
from hangtime.tuning.transfer import Upload, Validator

_SPREADSHEET_DIGITS = (15, 16)  # what Excel and some libraries keep of a float's 17


def sheet_upload(data: bytes, validate: Validator) -> Upload:
    sheet = read_sheet(data)
    return Upload([_RowEntry(row, validate) for row in sheet.rows], sheet.faults)


@dataclass(frozen=True)
class _RowEntry:
    row: SheetRow
    validate: Validator
    saved_at = None

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def revision(self) -> int | None:
        return self.row.revision

    def document(self, current: Document | None) -> Document:
        row, faults = self.row, []
        try:
            kind = row.kind or (current.kind if current else self._evident_kind())
            faults = [
                Fault(f"/params/{name}", f"A {kind} has no `{name}`. Leave this cell blank, or change the kind.")
                for name, value in row.params.items()
                if value is not None and name not in INPUTS[kind]
            ]
            body = self._over(current, kind)
            document = current if current and current == Document(**body) else self.validate(body)
        except Invalid as error:
            faults += map(_said_of_the_row, error.faults or [Fault("", error.detail)])
        if faults or row.unread:
            # A cell that could not be read has its fault already, and is not missing as well.
            raise Invalid(
                "", faults=[row.locate(each) for each in faults if not row.unread & {*each.pointer.split("/")}]
            )
        return document

    def conflict(self, detail: str) -> Fault:
        mend = "Export again and repeat your edit, or clear this cell to overwrite."
        return self.row.locate(Fault(f"/{REVISION}", f"{detail} {mend}"))

    def _evident_kind(self) -> str:
        """A sheet with no column for kinds need not spell out that `gravity_up` is a jump's."""
        given = {name: value for name, value in self.row.params.items() if value is not None or name in self.row.unread}
        fitting = [kind for kind in KINDS if not missing_parameters(kind, given)]
        if len(fitting) != 1 or KIND in self.row.table.known:
            raise Invalid.at(f"/{KIND}", f"This is a new profile, so it needs a `{KIND}`: {' or '.join(KINDS)}.")
        return fitting[0]

    def _over(self, current: Document | None, kind: str) -> dict[str, Any]:
        body = (current.as_dict() if current else {}) | self.row.labels
        old = current.params if current and current.kind == kind else {}
        cells = {name: value for name, value in self.row.params.items() if name in INPUTS[kind]}
        displaced = {each.twin: None for name, each in ALTERNATIVES[kind].items() if name in cells}
        params = old | displaced | {name: _unless_rounded(value, old.get(name)) for name, value in cells.items()}
        body |= {KIND: kind, "params": {name: value for name, value in params.items() if value is not None}}
        return {name: value for name, value in body.items() if value is not None}


def _said_of_the_row(fault: Fault) -> Fault:
    """A sheet has no column for targets or checks, so a fault there is in the stored ones."""
    part = fault.pointer.removeprefix("/").partition("/")[0]
    if part not in ("targets", "checks"):
        return fault
    return Fault(f"/{part}", f"The profile's stored {part} do not fit this row, so change them first. {fault.detail}")


def _unless_rounded(new: float | None, old: float | None) -> float | None:
    """The old value, if the new one is only what a spreadsheet makes of it."""
    if old is not None and any(new == float(f"{old:.{digits}g}") for digits in _SPREADSHEET_DIGITS):
        return old
    return int(new) if new is not None and float(new).is_integer() and abs(new) < 2**53 else new
