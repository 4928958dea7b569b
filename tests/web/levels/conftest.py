import pytest

from tests.support.examples import HERO, LEVEL, ok

# Euler's apex is v0² / 60 less v0 / (2 fps): for the hero 2.2 at 30 fps, 2.3 at 60 and 2.36 at 144. So it gets onto
# the step always, onto the ledge at all but 30 fps, and never onto the roof. The secret is a body's height above it.
CAVE = {
    "profiles": ["hero"],
    "body": LEVEL["body"],
    "start": {"x": 10, "y": 0},
    "boxes": [
        {"x": 0, "y": -1, "w": 24, "h": 1},
        {"x": 20, "y": 0, "w": 4, "h": 2},
        {"x": 0, "y": 0, "w": 4, "h": 2.25},
        {"x": 10, "y": 8, "w": 4, "h": 1},
    ],
    "goals": [
        {"name": "exit", "x": 23, "y": 3.5, "w": 1, "h": 1},
        {"name": "secret", "x": 0, "y": 3.5, "w": 1, "h": 1, "optional": True},
    ],
}


@pytest.fixture
def save_level(project):
    def save(name="cave", **changes):
        url = f"{project.url}/levels/{name}"
        tag = project.api.get(url).headers.get("ETag")
        return ok(project.api.put(url, json=CAVE | changes, headers={"If-Match": tag} if tag else {}))

    return save


@pytest.fixture
def cave(project, save_level):
    project.save("hero", HERO)
    return save_level()
