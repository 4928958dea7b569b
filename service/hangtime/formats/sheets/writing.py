"""Writing a sheet of profiles. Each field has a column, and so does each value, scale and intent in use."""

from collections.abc import Iterable, Mapping
from typing import Any

from hangtime.errors import Invalid
from hangtime.formats.grids.csv_grid import write_csv
from hangtime.formats.grids.grid import MOST_COLUMNS
from hangtime.formats.grids.xlsx_writer import write_xlsx
from hangtime.formats.numerals import shortest
from hangtime.formats.sheets.columns import GROUPS, KIND, LABELS, NAME, REVISION, STORED
from hangtime.formats.sheets.lists import join_list
from hangtime.physics.model.metric_names import ANY_METRIC

_LEADING = (NAME, KIND, REVISION, *LABELS)


def write_sheet(profiles: Iterable[Mapping[str, Any]], file_type: str, *, derived: bool = True) -> bytes:
    """A "csv" or "xlsx" file of profiles as authored, so that a default stays a blank cell.

    Unless `derived`, it has no columns for revisions and metrics.
    """
    rows = [_cells_of(each) for each in profiles]
    filled = sorted(set[str]().union(*rows))
    headers = [
        *(name for name in (*_LEADING, *STORED) if derived or name != REVISION),
        *(name for group in GROUPS for name in filled if name.startswith(f"{group}.")),
        *(ANY_METRIC if derived else ()),
    ]
    if len(headers) > MOST_COLUMNS:
        detail = (
            f"With their values, these profiles need {len(headers):,} columns, and a sheet may have {MOST_COLUMNS}."
        )
        raise Invalid.at("/format", f"{detail} Export them as JSON.")
    lines = ([row.get(name) for name in headers] for row in rows)
    return write_csv([headers, *lines]) if file_type == "csv" else write_xlsx("Profiles", headers, lines, ANY_METRIC)


def _cells_of(profile: Mapping[str, Any]) -> dict[str, Any]:
    cells = {name: profile[name] for name in _LEADING if name in profile}
    cells |= profile.get("params", {}) | profile.get("metrics", {})
    cells |= {f"{group}.{key}": each for group in GROUPS for key, each in profile.get(group, {}).items()}
    return {name: _cell(each) for name, each in cells.items()}


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"  # a spreadsheet would translate FALSE into its own language
    return join_list(value) if isinstance(value, list) else shortest(value)
