"""Following a job to its end."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from hangtime.cli.progress import working
from hangtime.errors import Refusal, Unavailable

PATIENCE_SECONDS = 120  # with a server that has gone away, as for a restart
UNREACHABLE = "unreachable"  # the code of a refusal that may pass


def followed(job: Any, fetch: Callable[[], Any]) -> Any:
    """The job, once it has ended. `fetch` gets it afresh."""
    started = heard_at = time.monotonic()
    with working("") as show:
        while job["state"] in ("queued", "running"):
            seconds = time.monotonic() - started
            waits = "Waiting for a worker" if job["state"] == "queued" and seconds > 1 else ""
            show(job["done"], job["total"], job["doing"] or waits, job["seconds_left"])
            time.sleep(min(0.25, 0.01 + seconds / 20))
            try:
                job, heard_at = fetch(), time.monotonic()
            except Refusal as refusal:
                if refusal.code not in (UNREACHABLE, Unavailable.code):
                    raise
                if time.monotonic() - heard_at > PATIENCE_SECONDS:
                    goes_on = f"The job may still be carried out: see `hangtime job show {job['id']}`."
                    raise Refusal(f"{refusal.detail} {goes_on}") from refusal
    return job


@contextmanager
def cancelled_on_interrupt(cancel: Callable[[], None]) -> Iterator[None]:
    """SIGTERM counts too, or a CI run that was stopped would still publish."""
    before = None
    with suppress(ValueError):  # only the main thread may
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        try:
            cancel()
        except Refusal as refusal:
            raise Refusal(f"Interrupted, but the job was not cancelled. {refusal.detail}") from None
        raise Refusal("Cancelled, and nothing was changed.") from None
    finally:
        if before is not None:
            signal.signal(signal.SIGTERM, before)
