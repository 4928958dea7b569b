"""Whether a request costs the same in a store ten times the size, on each database, and how the gate grows."""

import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

import orjson

from benchmarks import stores
from benchmarks.harness import Row, call, fastest, peak_megabytes, running, timed
from hangtime.storage.database import Database
from tests.support.examples import GAME, hero
from tests.support.postgres import Postgres
from tests.support.server import Server

SIZES = (10_000, 100_000)
GATE_SIZES = (100, 1000)
ROUNDS = 15
PAGE = 100

FETCHES = {
    "fetch a bundle": "/v1/projects/small/channels/draft/bundle",  # `draft` asks the database every time
    "fetch a profile": f"{GAME}/profiles/p005000",
    "fetch a report": f"{GAME}/reports/5000",
}
# Each list's filters: a value with many matches, and a value with one.
FILTERS = {
    "profiles": {"kind": ("jump", "projectile"), "tag": ("common", "rare"), "q": ("common", "needle")},
    "reports": {
        "profile": ("common", "rare"),
        "verdict": ("fail", "error"),
        "label": ("common", "rare"),
        "fps": (30, 24),
        "min_drift_percent": (5, 40),
        "since": ("2000-01-01T00:00:00Z", f"{stores.NEWEST:%Y-%m-%dT%H:%M:%SZ}"),
    },
}
TWO_FILTERS = "reports?profile=common&verdict=error"  # the hard case: one is common, one is rare, and no row has both


def measure() -> list[Row]:
    postgres = Postgres().start()
    try:
        with tempfile.TemporaryDirectory() as folder:
            urls = {
                "SQLite": [f"sqlite:///{folder}/{size}.db" for size in SIZES],
                "PostgreSQL": [postgres.new_database() for _ in SIZES],
            }
            with ProcessPoolExecutor(2) as pool:
                list(pool.map(stores.fill, [*urls["SQLite"], *urls["PostgreSQL"]], SIZES * 2))
            return [(f"{name}: {what}", *rest) for name, pair in urls.items() for what, *rest in _compare(*pair)]
    finally:
        postgres.remove()


def _requests() -> dict[str, Callable[[Server], object]]:
    speeds = count(20)
    return {
        **{what: partial(call, method="GET", path=path) for what, path in FETCHES.items()},
        "save a profile": lambda server: call(server, "PUT", f"{GAME}/profiles/p000002", hero(v0=next(speeds))),
        **{
            f"{name} by `{key}`, {how}": partial(_page, query=f"{name}?{key}={value}", length=length)
            for name, filters in FILTERS.items()
            for key, (common, rare) in filters.items()
            for how, value, length in (("many matches", common, PAGE), ("one match", rare, 1))
        },
        "reports by two filters, no match": partial(_page, query=TWO_FILTERS, length=0),
    }


def _compare(small_url: str, large_url: str) -> list[Row]:
    rows = []
    with running(small_url) as small, running(large_url) as large:
        for what, request in _requests().items():
            few, many = fastest([timed(request, server) for server in (small, large)], ROUNDS)
            rows.append((f"{what} ({many * 1000:.1f} ms)", many / few, "at most 1.5"))
        rows.append(("gate over 1,000 profiles ÷ over 100", _gate_growth(large, large_url), "at most 12"))
        return [*rows, ("a worker's peak after all this, MB", peak_megabytes(large), "at most 250")]


def _page(server: Server, query: str, length: int) -> None:
    found = len(orjson.loads(call(server, "GET", f"{GAME}/{query}"))["items"])
    if found != length:
        raise RuntimeError(f"{query} gave {found} items, not {length}")


def _gate_growth(server: Server, url: str) -> float:
    database = Database(url)
    for size in GATE_SIZES:
        stores.add_project(database, f"gate-{size}", stores.checked_jumps(size))
    database.close()
    few, many = fastest([timed(call, server, "POST", f"/v1/projects/gate-{n}/releases", {}) for n in GATE_SIZES], 3)
    return many / few
