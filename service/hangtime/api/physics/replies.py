"""The shapes that replies about flights share. Most follow from the results' own annotations."""

from typing import get_args

from hangtime.api.http.replies import out, reply_schema, schema_of
from hangtime.judging.results import CheckResult, Judgement, Verdict
from hangtime.physics.analysis.drift import MetricDrift
from hangtime.physics.analysis.simulate import Frame
from hangtime.physics.analysis.sweep import Sweep, SweepRow
from hangtime.physics.analysis.trajectory import Point
from hangtime.physics.analysis.warnings import Notice
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import ANY_METRIC, DRIFT_METRICS, METRICS
from hangtime.physics.model.needs import FIRST_FIELDS
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.results import FlightMetrics

VERDICTS = get_args(Verdict)

WarningSchema = schema_of(Notice, "Warning")
ResolvedLoopSchema = schema_of(
    Loop,
    "ResolvedLoop",
    **{  # a stored report has only the fields of its day
        name: out(each.value_type, each.help, optional=name not in FIRST_FIELDS)
        for name, each in parameters_of(Loop).items()
    },
)
MetricsSchema = reply_schema(
    "Metrics",
    **{
        name: out(float, about.help, optional=not all(name in metrics for metrics in METRICS.values()))
        for name, about in ANY_METRIC.items()
    },
    method=out(("analytic", "numeric"), "Closed forms, or a numeric reference where there is drag."),
)
FlightMetricsSchema = schema_of(FlightMetrics, **{name: out(float, ANY_METRIC[name].help) for name in DRIFT_METRICS})
FrameSchema = schema_of(Frame)
PointSchema = schema_of(Point)
DifferenceSchema = schema_of(MetricDrift, "Difference")
RowSchema = schema_of(SweepRow, "Row")
SweepSchema = schema_of(Sweep)
CheckResultSchema = schema_of(CheckResult)
AssessmentSchema = schema_of(Judgement, "Assessment")
