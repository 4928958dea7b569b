import pytest

from tests.support.examples import GAME, GRENADE, HERO, faults, hero, new_token, ok, refused, save
from tests.support.server import bearer

FLOATY = hero(sustain_time=0.1, apex_threshold=2, apex_gravity_scale=0.5, max_fall_speed=9, drag=0.3, coyote_time=0.1)
DRAGGED = {"kind": "projectile", "params": GRENADE["params"] | {"launch_height": 2, "quadratic_drag": 0.02}}


def adjust(api, scale, **body):
    return api.post(f"{GAME}/adjust", json={"scale": scale, **body})


def get(api, name):
    return ok(api.get(f"{GAME}/profiles/{name}"))


def undo(api, batch, **body):
    return api.post(f"{GAME}/batches/{batch}/undo", json=body)


@pytest.mark.parametrize(
    ("profile", "scale", "factors"),
    [
        (FLOATY, {"airtime": 1.1}, (1.1, 1, 1)),
        (FLOATY, {"apex_height": 2}, (1, 2, 1)),
        (FLOATY, {"range": 0.5, "airtime": 2, "apex_height": 3}, (2, 3, 0.5)),
        (DRAGGED, {"airtime": 1.1}, (1.1, 1, 1)),
        (DRAGGED, {"range": 2}, (1, 2, 2)),
    ],
)
def test_a_metric_is_scaled_exactly_and_the_others_stay(api, profile, scale, factors):
    before = save(api, "it", profile)
    ok(adjust(api, scale, profiles=["it"]))
    after = get(api, "it")
    ratios = [after["metrics"][name] / before["metrics"][name] for name in ("airtime", "apex_height", "range")]
    assert ratios == pytest.approx(factors)
    assert after["params"].keys() == before["params"].keys()  # a default stays a default


@pytest.mark.parametrize("chosen", ["hero", "scaled", "own", "hero scaled own", "hero deeper", "scaled deeper"])
def test_each_chosen_profile_is_scaled_once_whatever_else_is_chosen(api, chosen):
    save(api, "hero", HERO)
    save(api, "scaled", {"base": "hero", "scale": {"v0": 1.2}})
    save(api, "own", {"base": "hero", "params": {"gravity_up": 20}})
    save(api, "deeper", {"base": "own", "params": {"v0": 15}})
    before = {name: get(api, name)["metrics"] for name in chosen.split()}

    ok(adjust(api, {"airtime": 1.1}, profiles=chosen.split()))

    for name, was in before.items():
        now = get(api, name)["metrics"]
        assert (now["airtime"], now["apex_height"]) == pytest.approx((1.1 * was["airtime"], was["apex_height"]))
    if "hero" in chosen:
        assert get(api, "scaled")["scale"] == {"v0": 1.2}


@pytest.mark.both_databases
def test_tags_choose_and_a_profile_that_lacks_the_number_is_left_alone(api):
    save(
        api,
        "wolf",
        {"kind": "jump", "params": {"v0": 10, "gravity_up": 30}, "tags": ["Enemy"], "values": {"damage": 4}},
    )
    save(api, "rock", GRENADE | {"tags": ["enemy"]})
    save(api, "hero", HERO)
    scale, as_qa = {"gravity_down": 2, "values.damage": 1.5}, bearer(new_token(api, "qa"))
    request = {"tags": ["enemy", "boss"], "scale": scale}

    seen = ok(api.post(f"{GAME}/adjust", json=request | {"dry_run": True}, headers=as_qa))
    refused(api.post(f"{GAME}/adjust", json=request, headers=as_qa), 403)
    assert (seen["updated"], seen["batch"], get(api, "wolf")["revision"]) == (["wolf"], None, 1)

    [change] = ok(api.post(f"{GAME}/adjust", json=request | {"digest": seen["digest"], "message": "Harder"}))["changes"]
    assert (change["params"], change["values"]) == (
        {"gravity_down": {"from": 30, "to": 60}},
        {"damage": {"from": 4, "to": 6}},
    )
    assert ok(api.get(f"{GAME}/profiles/wolf/revisions/2"))["message"] == "Harder"


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"scale": {"v0": 2}}, "/tags"),
        ({"scale": {"v0": 2}, "tags": ["nobody"]}, "/tags"),
        ({"scale": {"v0": 2}, "profiles": ["hero", "nobody"]}, "/profiles/1"),
        ({"scale": {}, "profiles": ["hero"]}, "/scale"),
        ({"scale": {"air_time": 2}, "profiles": ["hero"]}, "/scale/air_time"),
        ({"scale": {"airtime": 0}, "profiles": ["hero"]}, "/scale/airtime"),
        ({"scale": {"airtime": 1e-300}, "profiles": ["hero"]}, "/scale/airtime"),
        ({"scale": {"airtime": 2, "apex_time": 3}, "profiles": ["hero"]}, "/scale/apex_time"),
        ({"scale": {"hold_penalty": 0.1, "v0": 2}, "profiles": ["shot", "hero"]}, "/scale"),
    ],
)
def test_a_fault_is_pointed_at_and_nothing_changes(api, body, pointer):
    save(api, "hero", HERO)
    save(api, "shot", GRENADE)
    assert list(faults(api.post(f"{GAME}/adjust", json=body))) == [pointer]
    assert get(api, "shot")["revision"] == 1


@pytest.mark.both_databases
def test_an_adjustment_is_undone_in_one_step_unless_someone_has_saved_since(api):
    save(api, "hero", HERO)
    save(api, "winged", {"base": "hero", "scale": {"v0": 2}})
    save(api, "shot", GRENADE)
    batch = ok(adjust(api, {"v0": 1.5}, profiles=["hero", "shot"]))["batch"]
    save(api, "winged", {"base": "hero", "scale": {"v0": 3}})  # it only followed, so this is no conflict

    undone = ok(undo(api, batch))
    assert [get(api, name)["resolved"]["params"]["v0"] for name in ("hero", "shot", "winged")] == [12, 14, 36]
    assert ok(undo(api, batch))["batch"] is None
    assert [each["kind"] for each in ok(api.get(f"{GAME}/batches"))["items"]] == ["undo", "adjustment"]

    save(api, "shot", GRENADE | {"description": "Mine"})
    assert "`shot`" in refused(undo(api, undone["batch"]), 409, "conflict")["detail"]
    assert get(api, "hero")["params"]["v0"] == 12
    refused(undo(api, 9), 404)


@pytest.mark.both_databases
def test_undoing_an_import_deletes_what_it_made_and_puts_the_settings_back(api):
    save(api, "hero", HERO)
    file = {
        "format": 1,
        "settings": {"fps": [50]},
        "profiles": [{"name": "winged", "base": "new"}, hero(v0=20) | {"name": "hero"}, HERO | {"name": "new"}],
    }
    undone = ok(undo(api, ok(api.post(f"{GAME}/import", json=file))["batch"]))

    assert (sorted(undone["deleted"]), undone["updated"]) == (["new", "winged"], ["hero"])
    assert (get(api, "hero")["params"], len(ok(api.get(GAME))["fps"])) == (HERO["params"], 5)
    assert sorted(ok(undo(api, undone["batch"]))["created"]) == ["new", "winged"]
