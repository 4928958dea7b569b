"""Finding profiles."""

from typing import Any

from hangtime.api.http.context import budget, reading, services
from hangtime.api.http.jobs import AsJob
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.api.profiles.replies import ProfileReply, shown_profile
from hangtime.inputs.fields import Choice, Flag, Text, signed, whole
from hangtime.judging.documents import VALUE_SET
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.model.profiles import KINDS
from hangtime.tuning.access.actors import Role
from hangtime.tuning.library import listing
from hangtime.tuning.paging import Page, Paging

routes = Routes("library", "Searching, sorting and filtering a project's profiles.", PROJECT)

_Bounds = PageQuery.from_dict(
    {
        f"{metric}_{end}": signed(f"Only those whose exact `{metric}` is {words} this.", from_text=True, data_key=key)
        for metric in ANY_METRIC
        for end, words in (("min", "at least"), ("max", "at most"))
        for key in [f"{metric}.{end}"]
    }
)


class ProfileQuery(_Bounds):  # type: ignore[valid-type, misc]
    kind = Choice([*KINDS, VALUE_SET], "Sets of values are listed only when this asks for them.")
    tag = Text()
    q = Text("Words to find, each anywhere in the name, aliases, description or tags, in any letter case.")
    sort = Choice(
        [sign + order for order in listing.ORDERS for sign in ("-", "")],
        "A `-` reverses the order. Sorting by a metric leaves out the profiles that lack it. Default: `name`.",
    )
    failing = Flag("Only those that the gate would refuse for a check or a goal, or only the rest.", from_text=True)
    verdicts = Flag("Add each one's `failing` and `failures`, as the filter `failing` does.", from_text=True)
    hurried = Flag("Play levels for only a few seconds, and answer 422 if that is too little.", from_text=True)
    samples = whole("Add each one's `trajectory`, in this many intervals.", minimum=0, maximum=96, from_text=True)


@routes.add("GET", "/profiles", role=Role.QA, query=ProfileQuery, job=AsJob())
def list_profiles(project: str, paging: Paging, samples: int = 0, **filters: Any) -> Page[ProfileReply]:
    """List profiles"""
    least, most = (
        {metric: filters.pop(key) for metric in ANY_METRIC if (key := f"{metric}_{end}") in filters}
        for end in ("min", "max")
    )
    wanted = listing.ProfileFilter(least=least, most=most, **filters)
    page, settings = listing.list_profiles(services().database, project, wanted, paging, budget())

    def shown(listed: listing.Listed) -> ProfileReply:
        profile = shown_profile(listed.revision, settings, samples)
        if listed.failures is not None:
            profile.failing, profile.failures = bool(listed.failures), listed.failures
        return profile

    return Page([shown(each) for each in page.items], page.next)


@routes.add("GET", "/tags", role=Role.QA, query=PageQuery)
def list_tags(project: str, paging: Paging) -> Page[listing.TagCount]:
    """List the tags in use, by name"""
    with reading(project) as (connection, _):
        return listing.list_tags(connection, project, paging)
