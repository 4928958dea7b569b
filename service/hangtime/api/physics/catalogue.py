"""What the product knows: its engines, and the descriptions that an editor is built from."""

from dataclasses import dataclass
from typing import Annotated, Any

from hangtime.api.http.replies import JSON_TYPES
from hangtime.api.http.routes import PageQuery, Routes
from hangtime.physics.analysis.warnings import MUTABLE
from hangtime.physics.model.engines import ENGINES, Engine, resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import METRICS
from hangtime.physics.model.parameters import Parameter, parameters_of
from hangtime.physics.model.profiles import KINDS
from hangtime.physics.model.results import Sparse
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging, page_of_list

routes = Routes("catalogue", "Engines, and descriptions of every parameter.", "/v1")


@dataclass(frozen=True)
class EngineDamping:
    setting: Annotated[str, "What the engine calls it."]
    formula: Annotated[str, "Its value, from the profile's `drag`."]
    default: Annotated[float, "What the engine damps by unless told otherwise; 0 for nothing."]
    note: Annotated[str, "What else the game must do or know; often empty."]


@dataclass(frozen=True)
class EngineReply:
    name: Annotated[str, "For `loop.engine`."]
    title: str
    loop: Loop
    evidence: str
    limits: Annotated[tuple[str, ...], "What is not modelled, or must be set to match."]
    damping: EngineDamping | None


def _engine(name: str, engine: Engine) -> EngineReply:
    own = engine.damping
    damping = EngineDamping(own.setting, own.formula, own.default, own.note) if own else None
    return EngineReply(name, engine.title, resolve_loop({"engine": name}), engine.evidence, engine.limits, damping)


@routes.add("GET", "/engines", role=Role.QA, query=PageQuery)
def list_engines(paging: Paging) -> Page[EngineReply]:
    """List the engines"""
    return page_of_list([_engine(name, engine) for name, engine in ENGINES.items()], paging)


@dataclass
class ParameterReply(Sparse):
    name: str
    type: Annotated[str, "`number`, `integer`, `boolean` or `string`."]
    unit: Annotated[str, "`{unit}` stands for the profile's unit of length."]
    help: str
    group: Annotated[str, "`basics`, or a heading to fold it under."]
    section: Annotated[str, "Its heading in the editor, which shows a section's `basics`, and the rest on request."]
    required: bool
    default: Any | None = None
    follows: Annotated[str | None, "The parameter whose value is this one's default."] = None
    minimum: float | None = None
    exclusive_minimum: Annotated[bool | None, "Whether the minimum itself is refused."] = None
    maximum: float | None = None
    choices: tuple[str, ...] | None = None


@dataclass(frozen=True)
class MetricDescription:
    name: str
    unit: str
    help: str


@dataclass(frozen=True)
class Descriptions:
    params: Annotated[dict[str, list[ParameterReply]], "By kind."]
    metrics: Annotated[dict[str, list[MetricDescription]], "By kind."]
    loop: list[ParameterReply]
    mutable_warnings: Annotated[list[str], "The codes that a profile may list as `muted`."]


def _parameter(each: Parameter) -> ParameterReply:
    kind, section = JSON_TYPES[each.value_type], each.section or each.group
    shown = ParameterReply(
        each.name, kind, each.unit, each.help, each.group, section, each.required, each.default, each.follows
    )
    if kind == "string":
        shown.choices = each.choices or tuple(ENGINES)
    elif kind != "boolean":
        shown.minimum, shown.exclusive_minimum, shown.maximum = each.minimum, each.positive, each.maximum
    return shown


@routes.add("GET", "/parameters", role=Role.QA)
def describe_parameters() -> Descriptions:
    """Describe every parameter, metric and loop field"""
    return Descriptions(
        {kind: [_parameter(each) for each in parameters_of(cls).values()] for kind, cls in KINDS.items()},
        {kind: [MetricDescription(name, *each) for name, each in of_kind.items()] for kind, of_kind in METRICS.items()},
        [_parameter(each) for each in parameters_of(Loop).values()],
        list(MUTABLE),
    )
