"""Large stores, filled directly, since a hundred thousand requests would take too long.

In each, every filter has a value that half the rows match, and one that a single row does: the last that a list
would come to.
"""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import select

from benchmarks.harness import timed
from hangtime.judging.documents import Document
from hangtime.judging.revisions import Reference
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from hangtime.storage.tables import report_rows, reports
from hangtime.tuning.access.actors import SERVER_ADMIN
from hangtime.tuning.changes import changing, timestamp
from hangtime.tuning.library.listing import ProfileFilter, list_profiles
from hangtime.tuning.paging import Paging
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles.storing import add_revisions
from hangtime.tuning.projects import Settings, save_project
from hangtime.tuning.reports.archive import store_report
from hangtime.tuning.reports.running import ReportRequest, run_report
from tests.support.examples import GRENADE, HERO_PARAMS, WALL

BATCH = 10_000
NEWEST = datetime(2025, 1, 1, tzinfo=UTC)  # the last report's time; they are a minute apart


def add_project(database: Database, project: str, documents: dict[str, Document]) -> None:
    with changing(database, SERVER_ADMIN, project) as change:
        save_project(change, Settings(), Expected(absent=True))
        add_revisions(change, documents, "")


def checked_jumps(count: int) -> dict[str, Document]:
    return {f"jump-{n}": Document("jump", HERO_PARAMS | {"v0": 13 + n / 1000}, checks=[WALL]) for n in range(count)}


def fill(url: str, size: int) -> float:
    """`game` gets `size` profiles and as many reports, and `small` 50 profiles. Gives the seconds that saving took."""
    database = Database(url)
    migrate(database)
    add_project(database, "small", checked_jumps(50))
    documents = {f"p{number:06}": _profile(number, size) for number in range(1, size + 1)}
    seconds = timed(add_project, database, "game", documents)()
    _add_reports(database, size)
    list_profiles(
        database, "game", ProfileFilter(sort="airtime", failing=True), Paging(), Budget()
    )  # the first is slow
    if not database.is_sqlite:
        with database.write("game") as connection:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum would have, in a store that grew over time
    database.close()
    return seconds


def _profile(number: int, size: int) -> Document:
    if number == size:
        too_high = {"name": "stays low", "type": "metric", "metric": "apex_height", "max": 1}
        return Document("projectile", GRENADE["params"], description="The needle", tags=["rare"], checks=[too_high])
    word = "common" if number % 2 else "other"
    params = HERO_PARAMS | {"v0": 10 + number * 7919 % 1000 / 125}  # airtimes from 0.58 to 1.04 s, in no order
    return Document("jump", params, description=f"A {word} jump for level {number % 97}", tags=[word])


def _add_reports(database: Database, size: int) -> None:
    """Copies of a real one, with other values for the filters to find."""
    findings = run_report(database, "game", ReportRequest([Reference("p000001")], fps=[60]), Budget())
    with changing(database, SERVER_ADMIN, "game") as change:
        store_report(change, findings)
        connection = change.connection
        model = dict(connection.execute(select(reports)).mappings().one())
        connection.execute(report_rows.delete())
        connection.execute(reports.delete())
        for start in range(1, size + 1, BATCH):
            made = [_report(number, size) for number in range(start, min(size + 1, start + BATCH))]
            connection.execute(reports.insert(), [model | report for report, _ in made])
            connection.execute(report_rows.insert(), [row for _, row in made])


def _report(number: int, size: int) -> tuple[dict[str, Any], dict[str, Any]]:
    verdict, word, fps, drift = (
        ("error", "rare", 24, 50)
        if number == 1
        else ("fail", "common", 30, 8)
        if number % 2
        else ("pass", "other", 60, 4)
    )
    created_at = timestamp(NEWEST - timedelta(minutes=size - number))
    report = {"id": number, "verdict": verdict, "label": word, "worst_drift_percent": drift, "created_at": created_at}
    return report, {"project": "game", "report": number, "profile": word, "fps": fps, "drift_percent": drift}
