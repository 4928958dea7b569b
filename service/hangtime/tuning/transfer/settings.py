"""The settings of an import. They conflict as a profile does, but have no revisions to mark."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from hangtime.errors import Fault
from hangtime.tuning.profiles.diffs import Differences, differences
from hangtime.tuning.projects import Project, Settings, had_settings_from, imports_of
from hangtime.tuning.transfer.conflicts import OR_OVERWRITE, changed_fields, listed
from hangtime.tuning.transfer.uploads import Upload

_MEND = f"Remove the file's `settings` to keep the project's, {OR_OVERWRITE}"


@dataclass(frozen=True)
class SettingsPlan:
    settings: Settings
    changes: Differences
    imported: dict[str, Any]  # what the next import counts changes from
    conflicts: list[Fault]


def plan_settings(connection: Connection, project: Project | None, upload: Upload) -> SettingsPlan:
    """With no `project`, the import makes one."""
    old = project.settings if project else Settings()
    new = old if upload.settings is None else old.replaced_by(upload.settings)
    changes = differences(vars(old) if project else {}, vars(new))
    if project is None:
        return SettingsPlan(new, changes, vars(new), [])

    imported, saved_at = imports_of(connection, project.name).settings or vars(old), upload.settings_saved_at
    conflicts = []
    if saved_at and had_settings_from(connection, project.name, saved_at):
        if changes and saved_at != project.updated_at:
            detail = f"The project's settings have changed since this file was exported. {_MEND}"
            conflicts.append(Fault("/settings/updated_at", detail))
    else:
        lost = [name for name in changed_fields(imported, vars(old)) if name in changes]
        if lost and not (upload.prune or upload.removals):
            detail = f"The project's settings would lose a change to {listed(lost)} that no import has seen. {_MEND}"
            conflicts.append(Fault("/settings", detail))
        stated = {*(upload.settings or ()), *changes} - set(upload.kept_settings)
        imported = imported | {name: getattr(new, name) for name in stated}
    return SettingsPlan(new, changes, imported, [] if upload.overwrite else conflicts)
