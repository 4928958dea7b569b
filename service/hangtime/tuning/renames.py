"""What a profile is called now. A name that was written earlier means the profile that had it at that moment."""

from functools import cached_property

from sqlalchemy import Connection, select

from hangtime.storage.tables import audit, profile_aliases

RENAMED = "profile.renamed"  # in the audit log


class Renames:
    def __init__(self, connection: Connection, project: str) -> None:
        self._connection, self._project = connection, project
        self._by_moment: dict[str, dict[str, str]] = {}

    @cached_property
    def aliases(self) -> dict[str, str]:
        """The present names, by the old ones that still stand for them."""
        found = self._connection.execute(select(profile_aliases).filter_by(project=self._project))
        return {row.alias: row.name for row in found}

    def since(self, moment: str) -> dict[str, str]:
        """The present names, by those that they had at `moment`, even if other profiles have taken those."""
        if moment not in self._by_moment:
            names: dict[str, str] = {}
            for at, old, new in self._newest_first:
                if at >= moment:
                    names[old] = names.get(new, new)
            self._by_moment[moment] = self.aliases | names
        return self._by_moment[moment]

    def happened_at(self, moment: str) -> bool:
        return any(at == moment for at, _, _ in self._newest_first)

    @cached_property
    def _newest_first(self) -> list[tuple[str, str, str]]:
        query = select(audit).filter_by(project=self._project, action=RENAMED).order_by(audit.c.id.desc())
        return [(row.at, row.subject, row.details["to"]) for row in self._connection.execute(query)]
