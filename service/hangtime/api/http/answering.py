"""Answering a job, by putting its stored request through the same views as a plain one."""

import structlog
from flask import Flask, Response, g

from hangtime.api.http.problems import crash_response, problem, refusal_response
from hangtime.errors import Refusal, StorageFull, Unavailable
from hangtime.judging.packing import pack_pieces
from hangtime.tuning.jobs.attempts import JobRequest, PackedReply
from hangtime.tuning.jobs.upkeep import MOST_LOSSES

_GIVEN_UP = f"This job's worker died {MOST_LOSSES} times, perhaps for lack of memory. The server's log has the details."


class ThroughViews:
    def __init__(self, app: Flask, *, tells_crashes: bool = False) -> None:
        """With `tells_crashes` a result says what went wrong, since there is no log."""
        self._app, self._tells_crashes = app, tells_crashes
        self.given_up = _packed(problem(500, "worker_lost", _GIVEN_UP))

    def answer(self, request: JobRequest) -> PackedReply:
        structlog.contextvars.bind_contextvars(job=request.id, operation=request.operation)
        with self._app.test_request_context(input_stream=request.body, environ_overrides=request.asked):
            g.job, g.actor, g.budget = request, request.actor, request.budget
            try:
                return _packed(self._app.make_response(self._app.dispatch_request()))
            except (Unavailable, StorageFull):
                raise
            except Refusal as refusal:  # which may have left something to commit, such as the gate's report
                return _packed(refusal_response(refusal))

    def explain(self, error: Exception) -> PackedReply:
        """A job outlives an outage: with no result, it is found to be lost and is run again."""
        if isinstance(error, Unavailable):
            raise error
        if isinstance(error, Refusal):
            return _packed(refusal_response(error))
        told = f"Unexpected {type(error).__name__}: {error}. Please report it, with the command that you ran."
        return _packed(problem(500, "internal_error", told) if self._tells_crashes else crash_response(error))


def _packed(response: Response) -> PackedReply:
    return PackedReply(response.status_code, pack_pieces(response.iter_encoded()))
