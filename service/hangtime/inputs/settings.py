"""A project's settings, as they are sent."""

from typing import ClassVar

from hangtime.inputs.fields import Number, Text
from hangtime.inputs.profiles import loop_field
from hangtime.inputs.rates import Rates
from hangtime.inputs.schemas import Input
from hangtime.limits import MOST_MIN_SLACK


class ProjectInput(Input):
    read_only: ClassVar[tuple[str, ...]] = ("name", "revision", "resolved", "updated_at")

    title = Text()
    loop = loop_field("For every profile that has none of its own.")
    unit = Text("For a profile that is saved with none. Default: m. Leaving it out keeps it.", longest=32, blank=False)
    fps = Rates("What reports and the gate test. Default: 30, 60, 120, 144 and 240.", most=1000)
    tolerance_percent = Number("For variation across frame rates, and for targets. Default: 5.")
    min_slack = Number(
        "Seconds. A goal whose hardest press has less slack counts as not reached. Default: 0.05. "
        "Leaving it out keeps it.",
        maximum=MOST_MIN_SLACK,
    )
