"""Profiles and short cuts that many tests share."""

GAME = "/v1/projects/game"

# Apex 2.4 at 0.4 s. The default loop reaches 2.2 at 30 fps, and 2.3 at 60.
HERO_PARAMS = {"v0": 12, "gravity_up": 30, "gravity_down": 55, "hold_penalty": 2.5, "run_speed": 8}
HERO = {"kind": "jump", "params": HERO_PARAMS}
DASH = {"dash_speed": 20, "dash_time": 0.12}  # 2.4 far
KICK = {"wall_jump_vx": 8, "wall_jump_vy": 9, "wall_jump_lock": 0.35}  # 1.35 high, and back at the wall too late
GRENADE = {"kind": "projectile", "params": {"v0": 14, "angle_deg": 40, "gravity": 9.81}}
WALL = {"name": "clears the 2.3 m wall", "type": "reach", "distance": 1, "height": 2.3}
# A floor, and a wall that is 2.25 high with the exit on top.
LEVEL = {
    "body": {"w": 0.75, "h": 0.9},
    "start": {"x": 1, "y": 0},
    "boxes": [{"x": 0, "y": -1, "w": 9, "h": 1}, {"x": 6, "y": 0, "w": 3, "h": 2.25}],
    "goals": [{"name": "exit", "x": 8, "y": 2.25, "w": 1, "h": 0.5}],
}
RAMP = {"points": [[64, 0], [128, 32], [128, 0]]}
LIFT = {
    "name": "lift",
    "boxes": [{"x": 160, "y": 24, "w": 32, "h": 8, "type": "one_way", "one_way_margin": 2}],
    "polygons": [{"points": [[160, 24], [176, 16], [192, 24]], "type": "hazard"}],
    "path": [[0, 0, 0], [1.5, 96, 16], [3, 0, 0]],
}
PAD = {"name": "pad", "x": -48, "y": 0, "w": 16, "h": 4, "vy": 480, "vx": -32}
LADDER = {"x": -24, "y": 0, "w": 8, "h": 48}
HILLS = {  # in pixels, with every part that a level can have
    "body": {"w": 12, "h": 16, "radius": 6},
    "start": {"x": 16, "y": 0},
    "boxes": [{"x": -64, "y": -16, "w": 192, "h": 16}, {"x": 304, "y": 16, "w": 64, "h": 32, "radius": 8}],
    "polygons": [RAMP],
    "movers": [LIFT],
    "springs": [PAD],
    "ladders": [LADDER],
    "goals": [{"name": "coin", "x": 328, "y": 52, "w": 16, "h": 16, "radius": 8, "optional": True}],
    "links": [],
    "collisions": "slide",
    "slide": {"floor_max_angle_deg": 50, "floor_snap_length": 4},
}


def hero(**params):
    return {"kind": "jump", "params": HERO_PARAMS | params}


def ok(response, status=None):
    """The JSON of a reply that must have succeeded."""
    assert response.status_code == status if status else response.is_success, response.text
    return response.json() if response.content else None


def refused(response, status, code=None):
    """The problem document of a reply that must have been refused."""
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    problem = response.json()
    assert code in (None, problem["code"]), problem
    return problem


def faults(response):
    """The details of a 422, by pointer."""
    return {fault["pointer"]: fault["detail"] for fault in refused(response, 422)["errors"]}


def save(client, name, document, project=GAME):
    """Create or overwrite a profile."""
    return ok(client.put(f"{project}/profiles/{name}", json=document, headers={"If-Match": "*"}))


def new_token(client, role, project="game", **more):
    return ok(client.post("/v1/tokens", json={"name": role, "role": role, "project": project, **more}))["token"]
