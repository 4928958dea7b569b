"""The shapes that replies about flights share."""

from hangtime.api.schemas import Reply, out, reply_schema
from hangtime.physics.loop import Loop
from hangtime.physics.metric_names import ANY_METRIC, DRIFT_METRICS, METRICS
from hangtime.physics.parameters import parameters_of

VERDICTS = ("pass", "fail", "error")


class WarningSchema(Reply):
    code = out(str)
    detail = out(str, "What looks wrong, and what to do.")


ResolvedLoopSchema = reply_schema(
    "ResolvedLoop", **{name: out(each.value_type, each.help) for name, each in parameters_of(Loop).items()}
)
MetricsSchema = reply_schema(
    "Metrics",
    **{
        name: out(float, about.help, optional=not all(name in metrics for metrics in METRICS.values()))
        for name, about in ANY_METRIC.items()
    },
    method=out(("analytic", "numeric"), "Closed forms, or a numeric reference where there is drag."),
)
FlightMetricsSchema = reply_schema(
    "FlightMetrics", **{name: out(float, ANY_METRIC[name].help) for name in DRIFT_METRICS}
)


class DifferenceSchema(Reply):
    absolute = out(float, "Simulated minus exact.")
    percent = out(float, "Of the exact value; 0 when that is 0.")


DriftSchema = reply_schema("Drift", **{name: out(DifferenceSchema) for name in DRIFT_METRICS})
PercentilesSchema = reply_schema("Percentiles", **{name: out(float) for name in ("min", "p05", "p50", "p95", "max")})
DistributionSchema = reply_schema("Distribution", **{name: out(PercentilesSchema) for name in DRIFT_METRICS})


class FrameSchema(Reply):
    t = out(float, "Seconds since launch.")
    x = out(float)
    y = out(float)
    vx = out(float)
    vy = out(float)


class PointSchema(FrameSchema):
    heading_deg = out(float, "Of the centre line.")


class RowErrorSchema(Reply):
    code = out(str)
    detail = out(str)


class RowSchema(Reply):
    fps = out(float)
    simulated = out(FlightMetricsSchema, null=True)
    drift = out(DriftSchema, null=True)
    jitter = out(DistributionSchema, "Over the trials that ended.", null=True)
    max_step_distance = out(float, optional=True)
    unfinished_share = out(float, "Of the jittered trials, those that the loop could not finish.", optional=True)
    error = out(RowErrorSchema, "Why the loop cannot finish the flight at this rate.", optional=True)


class SweepSchema(Reply):
    loop = out(ResolvedLoopSchema)
    exact = out(FlightMetricsSchema)
    rows = out([RowSchema])
    variation = out(FlightMetricsSchema, "Maximum minus minimum, across the rates.")
    warnings = out([WarningSchema])


class FailureSchema(Reply):
    fps = out(float, "For a capture, its mean.")
    value = out(float, "In the worst run. For `reach`, the distance, or the peak if that is too low.", null=True)
    share = out(float, "Of the runs, those that fail.")
    source = out(("steady", "jitter", "capture"))


class CheckResultSchema(Reply):
    name = out(str)
    type = out(str)
    verdict = out(VERDICTS)
    detail = out(str)
    failures = out([FailureSchema])


class WorstLaunchSchema(Reply):
    frame = out(int, "Counted from 0.")
    time = out(float, "Seconds into the capture.")
    longest_frame_ms = out(float, "During this flight.")
    simulated = out(FlightMetricsSchema)
    drift = out(DriftSchema)


class CaptureResultSchema(DistributionSchema):  # type: ignore[valid-type, misc]
    launches = out(int, "The frames that leave room to land.")
    simulated_launches = out(int, "Fewer when a long capture is sampled.")
    unfinished_share = out(float)
    worst = out(WorstLaunchSchema)


class AdviceSchema(Reply):
    remedy = out(("velocity_verlet", "fixed_tick", "corrected_params"))
    loop = out(dict, "The loop fields to change.")
    params = out({str: float}, "The parameters to change.")
    verdict = out(VERDICTS, "With this remedy.")
    reasons = out([str], "What would remain.")
    drift_percent = out(float, "The most that would remain, from the arc as it is designed now.", null=True)
    variation_percent = out(float, "Both are null when no flight would finish.", null=True)
    steady_only = out(bool, "True when it was tried on no jitter or capture.")
    detail = out(str)


class AssessmentSchema(SweepSchema):
    verdict = out(VERDICTS)
    reasons = out([str])
    capture = out(CaptureResultSchema, null=True)
    checks = out([CheckResultSchema])
    advice = out([AdviceSchema], "Remedies, each simulated. Empty for a pass.")
