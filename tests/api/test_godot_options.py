"""What a project remembers for `hangtime godot import`."""

from tests.support.examples import GAME, ok

OPTIONS = {
    "goals": ["coin.tscn"],
    "actions": {"dash": "zip"},
    "ladders": ["Vine"],
    "levels": {"hills": "res://hills.tscn"},
}


def test_they_are_absent_until_set_and_outlast_other_saves_and_an_export(api):
    assert "godot" not in ok(api.get(GAME))
    ok(api.put(GAME, json={"godot": OPTIONS}))

    assert ok(api.put(GAME, json={"title": "Hills"}))["godot"] == OPTIONS
    ok(api.post("/v1/projects/copy/import", content=api.get(f"{GAME}/export").content))
    assert ok(api.get("/v1/projects/copy"))["godot"] == OPTIONS


def test_a_fault_in_them_is_named(api):
    reply = ok(api.put(GAME, json={"godot": {"goals": ["coin.tscn"] * 1001, "actions": {"glide": "x"}}}), 422)

    assert {each["pointer"] for each in reply["errors"]} == {"/godot/goals", "/godot/actions/glide"}
