"""A profile as it is sent. Parameters, loop fields and metrics all follow from their descriptions in `physics`."""

from dataclasses import replace
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, post_load, pre_load, validates_schema

from hangtime.errors import Fault, Invalid, did_you_mean, faults_under
from hangtime.inputs.fields import ByName, Choice, Flag, Name, Number, Several, Text, field_for, signed, value_name
from hangtime.inputs.intent import intent_field
from hangtime.inputs.schemas import Input, OneOf, as_validation_error, load
from hangtime.judging.documents import VALUE_SET, Document
from hangtime.limits import VALUES_PER_PROFILE
from hangtime.physics.analysis.warnings import MUTABLE
from hangtime.physics.model.engines import ENGINES
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import ANY_METRIC, METRICS
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import ALTERNATIVES, KINDS, convert_alternatives, missing_parameters, overlay


def _loop_fields() -> dict[str, Any]:
    described = parameters_of(Loop)
    engine = replace(described["engine"], choices=tuple(ENGINES))
    return {name: field_for(each) for name, each in (described | {"engine": engine}).items()}


def _params_schema(kind: str, *, complete: bool) -> type[Schema]:
    """The parameters of a kind, with their input alternatives. Unless `complete`, none is required."""
    twins = {alternative.twin for alternative in ALTERNATIVES[kind].values()}
    members: dict[str, Any] = {
        name: field_for(each, required=complete and each.required and name not in twins)
        for name, each in parameters_of(KINDS[kind]).items()
    }
    for name, alternative in ALTERNATIVES[kind].items():
        help = f"{alternative.parameter.help} Given in place of `{alternative.twin}`, and stored as that."
        members[name] = Number(help, rule=alternative.parameter)
    return Input.from_dict(members, name=f"{'' if complete else 'Some'}{kind.title()}Params")


def targets_schema(name: str, metrics: dict[str, Any]) -> type[Schema]:
    return Input.from_dict({metric: signed(about.help) for metric, about in metrics.items()}, name=name)


LoopSchema = Input.from_dict(_loop_fields(), name="Loop")
SOME_PARAMS = {kind: _params_schema(kind, complete=False)() for kind in KINDS}


def loop_field(help: str, **options: Any) -> fields.Nested:
    return fields.Nested(LoopSchema, metadata={"description": help}, **options)


def hold_time_field(**options: Any) -> Number:
    return Number("Seconds that the button is held. Absent means throughout; 0 is the shortest hop.", **options)


def start_speed_field(**options: Any) -> Number:
    return signed("A jump's vx just before the press; 0 is a standing jump. Default: its `run_speed`.", **options)


def message_field() -> Text:
    return Text("Why, for the history.", longest=1000)


def values_field() -> ByName:
    help = "The game's own numbers, such as `damage`. They reach it in the bundle."
    return ByName(signed(), help, most=VALUES_PER_PROFILE, key=value_name, allow_none=True)


def muted_field() -> Several:
    return Several(Choice(MUTABLE), "Warnings that are meant, and so not to be shown.", most=100, allow_none=True)


def scale_field(help: str = "What multiplies the base's parameters, or its `values.NAME`.", **options: Any) -> ByName:
    return ByName(Number(), help, most=2 * VALUES_PER_PROFILE, key=str, allow_none=not options, **options)


class _Check(Input):
    name = Text("What the level needs, such as `clears the 2.3 m wall`.", blank=False, required=True)
    hold_time = hold_time_field()
    start_speed = start_speed_field()
    params = fields.Dict(metadata={"description": "Parameters that override the profile's, for this check alone."})


class MetricCheckSchema(_Check):
    type = Choice(["metric"], "Passes when the simulated value is within `min` and `max`.", required=True)
    metric = Choice(ANY_METRIC, required=True)
    min = signed()
    max = signed()

    @validates_schema
    def _require_bounds(self, check: dict[str, Any], **_: Any) -> None:
        if "min" not in check and "max" not in check:
            raise ValidationError("With no bounds this check cannot fail. Give `min`, `max` or both.", "min")
        if check.get("min", float("-inf")) > check.get("max", float("inf")):
            raise ValidationError("`min` is above `max`, so this check cannot pass. Swap them.", "min")


class ReachCheckSchema(_Check):
    type = Choice(
        ["reach"],
        "Passes when plain jumps, with no dash or wall jump, can cover `distance` at `height`.",
        required=True,
    )
    distance = Number("How far away the ledge is. Default: 0.")
    height = signed("How high the ledge is; negative is lower. Default: 0.")
    body_size = Number("Taken off the distance. Default: 0.")
    expect = Flag("False keeps the ledge out of reach. Default: true.")
    run_up = Number("The ground there is to gather speed on, from a standstill. Absent means plenty.")

    @validates_schema
    def _require_one_start(self, check: dict[str, Any], **_: Any) -> None:
        if "run_up" in check and "start_speed" in check:
            detail = "A `run_up` decides the speed at the edge. Give it or `start_speed`, not both."
            raise ValidationError(detail, "run_up")

    @validates_schema
    def _require_a_ledge(self, check: dict[str, Any], **_: Any) -> None:
        if "distance" not in check and "height" not in check:
            raise ValidationError("Say where the ledge is: give `distance`, `height` or both.", "distance")


class DriftCheckSchema(_Check):
    type = Choice(["drift"], "Passes when the size of the drift is within `max_percent`.", required=True)
    metric = Choice(ANY_METRIC, required=True)
    max_percent = Number("The most drift allowed, in percent.", required=True)


class TunnellingCheckSchema(_Check):
    type = Choice(["tunnelling"], "Passes when no step is longer than the collider and body together.", required=True)
    thickness = Number("Of the thinnest collider.", required=True)
    body_size = Number("Default: 0.")


class CheckSchema(OneOf):
    type_schemas: ClassVar[dict[str, Schema]] = {  # type: ignore[misc]
        "metric": MetricCheckSchema(),
        "reach": ReachCheckSchema(),
        "drift": DriftCheckSchema(),
        "tunnelling": TunnellingCheckSchema(),
    }


class _Profile(Input):
    """Loads as (document, message)."""

    read_only = (
        "name",
        "revision",
        "resolved",
        "metrics",
        "warnings",
        "updated_at",
        "updated_by",
        "trajectory",
        "failing",
        "failures",
    )

    unit = Text(
        "A label for length, such as `px` or `tile`; nothing is converted. Default: the project's.",
        longest=32,
        blank=False,
    )
    description = Text(longest=10_000)
    tags = Several(Text(longest=64, blank=False), most=64)
    loop = loop_field("Replaces the project's loop; null follows it.", allow_none=True)
    checks = Several(fields.Nested(CheckSchema), "What a level needs of the profile.", most=200)
    values = values_field()
    aliases = Several(
        Name(), "Its old names, which bundles still serve. Left out, they stay.", most=100, allow_none=True
    )
    muted = muted_field()
    message = message_field()
    # A variant has lost these by now, and a GET of any other profile has them empty.
    base = Name("Makes it a variant: see VariantInput.", allow_none=True)
    scale = scale_field()
    inherit_checks = Flag(allow_none=True)

    @validates_schema
    def _require_no_base(self, data: dict[str, Any], **_: Any) -> None:
        if data.get("base"):
            raise ValidationError("Name the base with its project, as in `demo/hero`.", "base")
        if data.get("scale"):
            raise ValidationError("`scale` multiplies a base's numbers. Give a `base`, or remove it.", "scale")

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _require_one_of_each_twin(self, _: Any, original: dict[str, Any], **__: Any) -> None:
        kind, params = original["kind"], original.get("params")
        if kind == VALUE_SET:
            return
        twins = [f"/params/{alternative.twin}" for alternative in ALTERNATIVES[kind].values()]
        missing = missing_parameters(kind, params) if isinstance(params, dict) else []
        if faults := [fault for fault in missing if fault.pointer in twins]:
            raise as_validation_error(faults)

    @post_load
    def _make_document(self, data: dict[str, Any], **_: Any) -> tuple[Document, str]:
        kind, message, faults = data["kind"], data.pop("message", ""), []
        for variants_only in ("base", "scale", "inherit_checks"):
            data.pop(variants_only, None)
        data["values"] = data.get("values") or {}
        data |= {name: list(dict.fromkeys(data.get(name) or ())) for name in ("aliases", "muted")}
        try:
            data["params"] = {} if kind == VALUE_SET else convert_alternatives(kind, data["params"])
        except Invalid as error:
            raise as_validation_error(error.faults) from None
        names: set[str] = set()
        for index, check in enumerate(data.get("checks", ())):
            try:
                with faults_under(f"/checks/{index}"):
                    _settle_check(kind, data["params"], check, names)
            except Invalid as error:
                faults += error.faults
        if faults:
            raise as_validation_error(faults)
        return Document(**data), message


def _settle_check(kind: str, params: dict[str, float], check: dict[str, Any], names: set[str]) -> None:
    """What can be judged only once the profile's kind is known. Converts the check's `params` in place."""
    if check["name"] in names:
        raise Invalid.at("/name", "Another check has this name. Give each its own.")
    names.add(check["name"])
    if "metric" in check:
        require_metric_of(kind, check["metric"], "/metric")
    if "params" in check:
        with faults_under("/params"):
            changes = load(SOME_PARAMS[kind], check["params"])
        converted = convert_alternatives(kind, overlay(kind, params, changes))
        stored_as = [ALTERNATIVES[kind][name].twin if name in ALTERNATIVES[kind] else name for name in changes]
        check["params"] = {name: converted[name] for name in stored_as}


def require_metric_of(kind: str, metric: str, pointer: str) -> None:
    if metric not in METRICS[kind]:
        raise Invalid.at(pointer, f"A {kind} has no `{metric}`. {did_you_mean('', METRICS[kind])}")


def _profile_schema(kind: str) -> Schema:
    about_targets = {"description": "What the designer wants to see in the game."}
    members: dict[str, Any] = {
        "kind": Choice([kind], required=True),
        "params": fields.Nested(_params_schema(kind, complete=True), required=True),
        "targets": fields.Nested(targets_schema(f"{kind.title()}Targets", METRICS[kind]), metadata=about_targets),
        "intent": intent_field(kind),
    }
    return _Profile.from_dict(members, name=f"{kind.title()}Input")()


class ValuesInputSchema(_Profile):
    kind = Choice([VALUE_SET], "A set of numbers that does not fly.", required=True)
    params = fields.Dict()
    targets = fields.Dict()

    @pre_load
    def _require_no_flight(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        mend = "A set of values does not fly. Remove this, and put its numbers in `values`."
        of_a_flight = ("params", "loop", "targets", "checks", "intent")
        if faults := [Fault(f"/{name}", mend) for name in of_a_flight if data.get(name)]:
            raise as_validation_error(faults)
        return {name: each for name, each in data.items() if name != "intent"}  # a GET has it as null


class ProfileInputSchema(OneOf):
    type_field = "kind"
    type_schemas: ClassVar[dict[str, Schema]] = {  # type: ignore[misc]
        **{kind: _profile_schema(kind) for kind in KINDS},
        VALUE_SET: ValuesInputSchema(),
    }


PROFILE_INPUT = ProfileInputSchema()


def load_whole(data: Any) -> tuple[Document, str]:
    """A profile that inherits nothing, and its message. Raises Invalid."""
    loaded: tuple[Document, str] = load(PROFILE_INPUT, data)
    return loaded
