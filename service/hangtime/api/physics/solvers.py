"""Solving for what the designer wants. Nothing is stored."""

from typing import Any

from hangtime.api.http.context import budget
from hangtime.api.http.routes import PageQuery, Routes
from hangtime.api.physics.flights import frame_times_of, physics_route
from hangtime.api.physics.solver_schemas import (
    AimInput,
    DesignInput,
    SpreadInput,
    TunnellingInput,
)
from hangtime.api.physics.subjects import EXAMPLE_JUMP, flight_of
from hangtime.physics.analysis.tunnelling import Tunnelling, tunnelling
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.templates import TEMPLATES
from hangtime.physics.model.templates.template import Template
from hangtime.physics.solvers.aim import Aim, Target, aim
from hangtime.physics.solvers.design import Design, Wish, design
from hangtime.physics.solvers.pairings import SETTLES
from hangtime.physics.solvers.spread import Spread, Zone, spread
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging, page_of_list

routes = Routes("solvers", "From what a designer wants to the numbers that give it. Nothing is stored.", "/v1")

_WISH = {"kind": "jump", "apex_height": 3, "apex_time": 0.35, "min_apex_height": 1, "fps": 60}
_GRENADE = {"kind": "projectile", "params": {"v0": 18, "angle_deg": 40, "gravity": 9.81, "angle_sd_deg": 2}}


@routes.add("POST", "/physics/design", role=Role.QA, body=DesignInput, example=_WISH, errors=(429,))
def design_profile(body: dict[str, Any]) -> Design:
    """Parameters for the metrics wanted

    For a jump, give any two of `apex_height`, `apex_time`, `params.v0` and `params.gravity_up`. For a projectile, give
    `range`, `apex_height` and `airtime`, or keep `gravity` or `angle_deg` in place of one.

    Given `fps`, the simulated heights and range are right within 0.1%, and the times within one step. A wish that
    cannot be met is a 422 `impossible_design`, which says why.
    """
    kind = body["kind"]
    wanted = {metric: body[metric] for metric in SETTLES[kind] if metric in body}
    loop, landing_height = resolve_loop(body.get("loop") or {}), float(body.get("landing_height", 0))
    return design(Wish(kind, wanted, body.get("params", {}), body.get("fps"), loop, landing_height, budget()))


@physics_route(routes, "/physics/aim", AimInput, {"profile": _GRENADE, "target": {"x": 20, "y": 2}})
def aim_at_target(body: dict[str, Any]) -> Aim:
    """The angles that hit a target

    The profile's own angle is ignored, and every answer has been flown. The ground at `landing_height` shields a
    target that sinks into it, but not one that starts at or below it.
    """
    return aim(flight_of(body), Target(**body["target"]), body.get("fps"))


@physics_route(routes, "/physics/spread", SpreadInput, {"profile": _GRENADE, "target": {"x": 32.5, "width": 1}})
def spread_shots(body: dict[str, Any]) -> Spread:
    """Where shots land

    Flies exact arcs, with the profile's `speed_sd` and `angle_sd_deg` as normal errors.
    """
    target = Zone(**body["target"]) if body.get("target") else None
    return spread(flight_of(body), body["shots"], body["seed"], target)


@physics_route(routes, "/physics/tunnelling", TunnellingInput, {"profile": EXAMPLE_JUMP, "fps": 30, "thickness": 0.25})
def check_tunnelling(body: dict[str, Any]) -> Tunnelling:
    """Whether a step can pass over a collider

    For games that test collisions only at the end of each step. A jump's air jumps count, each taken at an apex.
    """
    return tunnelling(flight_of(body), frame_times_of(body), body.get("thickness"), body["body_size"])


@routes.add("GET", "/templates", role=Role.QA, query=PageQuery)
def list_templates(paging: Paging) -> Page[Template]:
    """List starting profiles"""
    return page_of_list(TEMPLATES, paging)
