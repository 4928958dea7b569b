import pytest

from tests.support.examples import faults, ok

A, B, C = ({"name": name, "min": 1, "max": 2} for name in "abc")


@pytest.mark.parametrize(
    ("field", "base", "ours", "theirs", "merged"),
    [
        (
            "params",
            {"a": 1, "b": 1, "c": 1},
            {"a": 2, "b": 2},
            {"a": 1, "b": 3, "c": 1, "d": 3},
            {"a": 2, "b": 2, "d": 3},
        ),
        ("tags", ["a", "b"], ["b", "c"], ["a", "b", "d"], ["b", "c", "d"]),
        ("checks", [A, B], [A | {"min": 0}], [A | {"max": 3}, B, C], [A | {"min": 0, "max": 3}, C]),
        ("links", [B], [B, A | {"min": 0}], [B, A], [B, A | {"min": 0}, A]),  # two of one name
        ("start", {"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 0, "y": 5}, {"x": 1, "y": 0}),
        ("values", None, {"a": 1}, {"b": 2}, {"a": 1, "b": 2}),
        ("odd", [1], "text", {"a": 1}, "text"),
    ],
)
def test_both_sides_changes_are_kept_and_ours_wins_a_clash(stateless_api, field, base, ours, theirs, merged):
    body = {"base": {field: base}, "ours": {field: ours}, "theirs": {field: theirs}}
    assert ok(stateless_api.post("/v1/merge", json=body)) == {"merged": {field: merged}}


def test_each_side_is_an_object(stateless_api):
    assert list(faults(stateless_api.post("/v1/merge", json={"base": {}, "ours": []}))) == ["/ours", "/theirs"]
