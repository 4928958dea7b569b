"""Mending a profile that fails its checks or its levels. Nothing is stored."""

from typing import Any

from hangtime.api.http.context import actor, budget, services
from hangtime.api.http.jobs import Arguments, AsJob
from hangtime.api.http.routes import Routes
from hangtime.api.physics.flights import physics_route
from hangtime.api.physics.subjects import EXAMPLE_JUMP, SubjectInput, sole_project, stored_reference, subject_of
from hangtime.inputs.fields import Several, Text
from hangtime.inputs.rates import Rates
from hangtime.judging.documents import Revision
from hangtime.judging.levels.searching import Searcher
from hangtime.judging.mending.mend import Mend, mend
from hangtime.judging.revisions import Reference
from hangtime.judging.tunings import Tuning
from hangtime.limits import FREE_PARAMETERS
from hangtime.tuning.access.actors import Role
from hangtime.tuning.shipping.mending import mend_stored

routes = Routes("mending", "The smallest change that makes a profile pass. Nothing is stored.", "/v1/physics")

_WALL = {"name": "clears the wall", "type": "reach", "height": 2.25}
_EXAMPLE = {"profile": EXAMPLE_JUMP | {"checks": [_WALL]}, "fps": [30], "free": ["v0"]}


class _Stored(Text):
    def parse(self, text: str) -> Any:
        return stored_reference(text, "")


class MendInput(SubjectInput):
    fps = Rates("Default: a stored profile's project's and `live`'s, or a usual spread.", allow_none=True)
    free = Several(Text(longest=64), "The parameters that may change.", fewest=1, most=FREE_PARAMETERS, required=True)
    draft_of = _Stored(
        "For unsaved edits: the stored profile, as `project/name`, whose levels to play.", allow_none=True
    )


def _project_of(arguments: Arguments) -> str | None:
    return sole_project([arguments["body"]["profile"], arguments["body"].get("draft_of")])


@physics_route(routes, "/mend", MendInput, _EXAMPLE, job=AsJob(project=_project_of))
def mend_profile(body: dict[str, Any]) -> Mend:
    """The smallest relative change that passes every check and level

    A stored profile brings its levels, what its main channel's release reaches in them, and its variants, which the
    change must not break. If the search finds no such change, `blocking` names what conflicts.
    """
    subject, named = subject_of(body), body.get("draft_of") or body["profile"]
    subject.document.require_flyable()
    if isinstance(named, tuple) and isinstance(named[1], Reference):
        project, reference = named
        actor().require(Role.QA, project)
        return mend_stored(
            services().database,
            project,
            reference,
            subject.document,
            subject.loop,
            body.get("fps"),
            body["free"],
            budget(),
        )
    rates, settings = body.get("fps") or subject.settings.fps, subject.settings
    alone = [(Revision("", 0, subject.document), subject.loop)]
    tuning = Tuning(alone, rates, settings.tolerance_percent, settings.min_slack)
    return mend(tuning, body["free"], Searcher(budget()), budget())
