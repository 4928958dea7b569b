"""Saving what was measured, without undoing what people have set."""

from hangtime.cli.client import Api, problem_of, unchanged
from hangtime.cli.godot.controller import FittedController
from hangtime.cli.godot.running import Json
from hangtime.cli.godot.study import Study
from hangtime.errors import Refusal

USUAL_PROFILE = "player"
MESSAGE = "Measured in Godot"


def profile_name(api: Api, options: Json) -> str:
    """It follows a rename."""
    name: str = options.get("profile", USUAL_PROFILE)
    try:
        api.get(f"profiles/{name}")
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        name = problem_of(refusal).get("renamed_to", name)
    return name


def save_settings(api: Api, study: Study, loop: Json, tick_rate: int, profile: str) -> Json:
    """The project takes the game's loop, unless that would change how a profile from elsewhere flies."""
    current = api.find("")
    settings = current or {"title": study.title[:200], "unit": "px"}
    profiles = [each["name"] for each in api.items("profiles", limit=2)] if current else []
    if not profiles or (profiles == [profile] and "godot" in settings):
        settings = settings | {"loop": loop, "unit": "px"}
        if not current or current["fps"] == [current["resolved"]["loop"]["tick_rate"]]:
            settings["fps"] = [tick_rate]  # a fixed tick has the same physics at every frame rate
    saved: Json = api.send("PUT", "", settings | {"godot": study.options}, unchanged(current))
    return saved


def save_profile(api: Api, name: str, fit: FittedController, project_loop: Json, overwrite: bool) -> tuple[Json, str]:
    """The stored profile, and whether it was `created`, `updated`, `unchanged`, or `kept` as someone tuned it."""
    current = api.find(f"profiles/{name}")
    numbers = {
        "kind": "jump",
        "params": fit.params,
        "unit": "px",
        "loop": None if fit.loop == project_loop else fit.loop,
    }
    if current and all(current[field] == value for field, value in numbers.items()):
        return current, "unchanged"
    if current and not overwrite and _is_tuned(api, current):
        return current, "kept"
    document = (current or {"tags": ["player"]}) | numbers | {"message": MESSAGE, "intent": None}
    return api.send("PUT", f"profiles/{name}", document, unchanged(current)), "updated" if current else "created"


def is_required(goal: Json, profile: str) -> bool:
    return not goal.get("optional") and profile in goal.get("only", [profile])


def lost_goals(api: Api, project: str, level: str, profile: str, tick_rate: int) -> list[str]:
    """The required goals that the profile does not reach."""
    required = [goal["name"] for goal in api.get(f"levels/{level}")["goals"] if is_required(goal, profile)]
    question = {"profile": f"{project}/{profile}", "level": f"{project}/{level}", "fps": tick_rate}
    routes = api.send("POST", "/v1/physics/routes", question)["goals"] if required else []
    return [route["name"] for route in routes if route["name"] in required and not route["reached"]]


def _is_tuned(api: Api, current: Json) -> bool:
    """Whether its numbers are not those that were last measured."""
    revisions = api.items(f"profiles/{current['name']}/revisions")
    last = next((each for each in revisions if each["message"] == MESSAGE), None)
    return last is None or any(last[field] != current[field] for field in ("params", "loop", "base"))
