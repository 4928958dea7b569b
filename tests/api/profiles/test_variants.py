import pytest

from tests.api.releases.shipping import LIVE, RELEASES, release
from tests.support.examples import GAME, GRENADE, HERO, WALL, faults, hero, ok, refused, save

PROFILES = f"{GAME}/profiles"
ANY = {"If-Match": "*"}
GAP = {"name": "gap", "type": "reach", "distance": 4}
BASE = hero(v0=13) | {"unit": "tile", "loop": {"tick_rate": 50}, "values": {"damage": 10}, "checks": [WALL, GAP]}


def get(api, name):
    return ok(api.get(f"{PROFILES}/{name}"))


def patch(api, name, body):
    return api.patch(f"{PROFILES}/{name}", json=body, headers=ANY)


def test_a_variant_inherits_what_it_does_not_say_and_a_bundle_is_flat(api):
    save(api, "hero", BASE | {"tags": ["player"]})
    own = {"params": {"run_speed": 10}, "scale": {"v0": 1.2, "values.damage": 1.5}, "values": {"dash": 3}}
    winged = save(api, "winged", {"base": "Hero", "checks": [GAP | {"distance": 6}], **own})

    assert {"kind": "jump", "unit": "tile", "base": "hero", "loop": None, "tags": [], **own}.items() <= winged.items()
    resolved = winged["resolved"]
    assert [resolved["params"][name] for name in ("v0", "air_jump_v0", "gravity_down")] == [15.6, 15.6, 55]
    assert (resolved["values"], resolved["checks"]) == ({"damage": 15, "dash": 3}, [GAP | {"distance": 6}, WALL])
    assert winged["metrics"]["apex_height"] == pytest.approx(15.6**2 / 60)
    assert save(api, "winged", winged)["revision"] == 1

    entry = ok(api.get(f"{GAME}/channels/draft/bundle"))["jumps"][1]
    assert (entry["v0"], entry["run_speed"], entry["loop"]["tick_rate"], "base" in entry) == (15.6, 10, 50, False)
    assert entry["values"] == [{"name": "damage", "value": 15}, {"name": "dash", "value": 3}]


def test_inherited_checks_hold_a_variant_at_the_gate_unless_it_opts_out(api):
    save(api, "hero", BASE)
    save(api, "heavy", {"base": "hero", "scale": {"v0": 0.5}})
    assert "heavy: clears" in refused(api.post(RELEASES, json={}), 409, "checks_failed")["detail"]
    ok(patch(api, "heavy", {"inherit_checks": False}))
    release(api)


def test_saving_a_base_revises_each_variant_that_it_changes_and_no_other(api):
    save(api, "hero", HERO)
    save(api, "high", {"base": "hero", "scale": {"v0": 1.5}})
    save(api, "higher", {"base": "high", "scale": {"v0": 2}})
    save(api, "fixed", {"base": "hero", "params": {"v0": 9}})
    seen = api.get(f"{PROFILES}/higher").headers["ETag"]

    save(api, "hero", hero(v0=10) | {"message": "Lower"})
    ok(patch(api, "hero", {"description": "Not inherited"}))

    found = [get(api, name) for name in ("high", "higher", "fixed")]
    assert [(each["revision"], each["resolved"]["params"]["v0"]) for each in found] == [(2, 15), (2, 30), (1, 9)]
    assert api.get(f"{PROFILES}/higher", headers={"If-None-Match": seen}).status_code == 200
    history = ok(api.get(f"{PROFILES}/higher/revisions"))["items"]
    assert [(each["message"], each["resolved"]["params"]["v0"]) for each in history] == [
        ("Follow hero: Lower", 30),
        ("", 36),
    ]
    assert (
        ok(api.post(f"{PROFILES}/higher/restore", json={"revision": 1}))["revision"] == 2
    )  # nothing of its own differs


@pytest.mark.both_databases
def test_a_save_that_would_break_a_variant_changes_nothing(api):
    save(api, "hero", HERO | {"values": {"damage": 1}})
    save(api, "strong", {"base": "hero", "scale": {"hold_penalty": 30, "values.damage": 2}})
    for body in (hero(hold_penalty=4), HERO | {"values": None}, GRENADE):
        assert (
            "`strong`" in refused(api.put(f"{PROFILES}/hero", json=body, headers=ANY), 422, "breaks_variant")["detail"]
        )
    assert refused(api.delete(f"{PROFILES}/hero", headers=ANY), 409, "base_in_use")["variants"] == ["strong"]
    assert get(api, "hero")["revision"] == get(api, "strong")["revision"] == 1


def test_a_cycle_and_an_endless_chain_are_refused(api):
    save(api, "p0", HERO)
    for number in range(1, 33):
        save(api, f"p{number}", {"base": f"p{number - 1}"})
    assert "p0 → p2 → p1 → p0" in faults(patch(api, "p0", {"base": "p2"}))["/base"]
    assert "itself" in faults(api.put(f"{PROFILES}/new", json={"base": "new"}))["/base"]
    assert "32" in faults(api.put(f"{PROFILES}/p33", json={"base": "p32"}))["/base"]
    save(api, "root", HERO)
    refused(patch(api, "p0", {"base": "root"}), 422, "breaks_variant")


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"base": "nobody"}, "/base"),
        ({"base": 7}, "/base"),
        ({"base": "hero", "kind": "projectile"}, "/kind"),
        ({"base": "hero", "params": {"angle_deg": 3}}, "/params/angle_deg"),
        ({"base": "hero", "params": []}, "/params"),
        ({"base": "hero", "scale": {"vo": 2}}, "/scale/vo"),
        ({"base": "hero", "scale": {"values.mana": 2}}, "/scale/values.mana"),
        ({"base": "hero", "scale": {"v0": 0}}, "/scale/v0"),
        ({"base": "hero", "scale": {"v0": "2"}}, "/scale/v0"),
        ({"base": "hero", "scale": {"v0": 2}, "params": {"v0": 3}}, "/scale/v0"),
        ({"base": "hero", "checks": [{"name": ["x"]}]}, "/checks/0/type"),
        ({"base": "hero", "colour": "red"}, "/colour"),
        (HERO | {"scale": {"v0": 2}}, "/scale"),
        (HERO | {"values": {"two words": 1}}, "/values/two words"),
        (HERO | {"values": {"damage": True}}, "/values/damage"),
        (HERO | {"values": {f"v{number}": 1 for number in range(501)}}, "/values"),
        ({"kind": "values", "params": {"v0": 1}}, "/params"),
    ],
)
def test_a_fault_is_pointed_at(api, body, pointer):
    save(api, "hero", HERO)
    assert list(faults(api.put(f"{PROFILES}/other", json=body))) == [pointer]


def test_a_put_replaces_the_whole_profile(api):
    save(api, "hero", HERO)
    variant = {"base": "hero", "scale": {"v0": 2}, "values": {"damage": 3}, "inherit_checks": False}
    save(api, "other", variant | {"muted": ["light_fall"]})

    replaced = save(api, "other", HERO)
    assert [replaced[name] for name in (*variant, "muted")] == [None, {}, {}, True, []]


def test_a_patch_displaces_the_other_way_of_giving_a_number_and_null_inherits_it_again(api):
    save(api, "hero", HERO | {"values": {"damage": 10}})
    save(api, "other", {"base": "hero", "params": {"v0": 5}, "values": {"damage": 1}})

    def after(body):
        resolved = ok(patch(api, "other", body))["resolved"]
        return resolved["params"]["v0"], resolved["values"]["damage"]

    assert after({"scale": {"v0": 2, "values.damage": 3}}) == (24, 30)
    assert after({"params": {"v0": 7}, "values": {"damage": 2}}) == (7, 2)
    assert after({"params": {"v0": None}, "values": {"damage": None}}) == (12, 10)
    assert ok(patch(api, "other", {"params": {"gravity_released": 90}}))["params"] == {"hold_penalty": 3}


def test_a_variant_that_leaves_its_base_keeps_what_it_inherited(api):
    save(api, "hero", BASE)
    before = save(api, "big", {"base": "hero", "scale": {"v0": 2, "values.damage": 3}, "params": {"run_speed": 9}})
    alone = ok(patch(api, "big", {"base": None}))
    assert (alone["base"], alone["scale"], alone["unit"], alone["resolved"]) == (None, {}, "tile", before["resolved"])
    ok(api.delete(f"{PROFILES}/hero", headers=ANY))


def test_a_fault_in_a_base_is_told_and_not_its_effect_on_a_variant(api):
    def adjusted(*names, **scale):
        return faults(api.post(f"{GAME}/adjust", json={"profiles": names, "scale": scale}))

    save(api, "hero", HERO)
    save(api, "big", {"base": "hero", "scale": {"hold_penalty": 30}})
    save(api, "alto", {"base": "big", "params": {"hold_penalty": 2}})
    assert adjusted("alto", "big", "hero", v0=0) == adjusted("hero", v0=0)
    assert adjusted("alto", "hero", hold_penalty=2) == adjusted("hero", hold_penalty=2)


def test_an_unsaved_variant_can_be_flown(api):
    save(api, "hero", HERO)
    unsaved = {"base": "game/hero", "scale": {"v0": 2}}
    assert ok(api.post("/v1/physics/metrics", json={"profile": unsaved}))["apex_height"] == pytest.approx(24**2 / 60)
    assert (
        "demo/hero"
        in faults(api.post("/v1/physics/metrics", json={"profile": HERO | {"base": "hero"}}))["/profile/base"]
    )


def test_a_hotfix_reaches_the_variants_that_inherit_the_number(api):
    save(api, "hero", HERO)
    save(api, "scaled", {"base": "hero", "scale": {"gravity_down": 2}})
    save(api, "deeper", {"base": "scaled", "params": {"v0": 9}})
    save(api, "own", {"base": "hero", "params": {"gravity_down": 70}})
    release(api, channel="live")
    save(api, "hero", hero(v0=20))

    release(api, channel="live", base="live", set={"hero": {"gravity_down": 60}})

    served = {each["name"]: (each["v0"], each["gravity_down"]) for each in ok(api.get(f"{LIVE}/bundle"))["jumps"]}
    assert served == {"hero": (12, 60), "scaled": (12, 120), "deeper": (9, 120), "own": (12, 70)}
    assert get(api, "scaled")["resolved"]["params"]["gravity_down"] == 110


def test_a_set_of_values_is_bundled_apart_and_listed_only_when_asked_for(api):
    save(api, "hero", HERO)
    economy = save(api, "economy", {"kind": "values", "values": {"CoinValue": 5}, "tags": ["shop"]})
    save(api, "hard", {"base": "economy", "scale": {"values.CoinValue": 0.5}})
    assert save(api, "economy", economy)["revision"] == 1

    assert [each["name"] for each in ok(api.get(PROFILES))["items"]] == ["hero"]
    assert [each["name"] for each in ok(api.get(f"{PROFILES}?kind=values"))["items"]] == ["economy", "hard"]
    release(api, channel="live")
    bundle = ok(api.get(f"{LIVE}/bundle"))
    assert (len(bundle["jumps"]), bundle["value_sets"][1]["values"]) == (1, [{"name": "CoinValue", "value": 2.5}])
    assert [each["profile"] for each in ok(api.post(f"{GAME}/reports", json={}))["results"]] == ["hero"]
    for reply in (
        api.post(f"{GAME}/reports", json={"profiles": ["economy"]}),
        api.post("/v1/physics/simulate", json={"profile": "game/economy"}),
        api.post("/v1/physics/assess", json={"profile": "game/economy"}),
        api.get(f"{PROFILES}/economy/drift"),
        api.post(f"{PROFILES}/economy/shares"),
    ):
        assert "set of values" in refused(reply, 422)["detail"]

    ok(patch(api, "economy", {"values": {"CoinValue": 6}}))
    assert ok(api.get(f"{PROFILES}/hard/diff"))["values"] == {"CoinValue": {"from": 2.5, "to": 3}}


def test_dropping_a_value_that_builds_read_breaks_them(api):
    save(api, "hero", HERO | {"values": {"damage": 1}})
    release(api, channel="live")
    ok(patch(api, "hero", {"values": {"damage": None, "Damage": 1}}))
    assert refused(api.post(RELEASES, json={"channel": "live"}), 409)["breaks"] == ["`hero` drops its value `damage`"]


def test_a_projects_unit_is_the_default_and_outlives_a_put_that_omits_it(api):
    ok(api.put(GAME, json={"unit": "px"}))
    assert ok(api.put(GAME, json={"title": "Pixels"}))["unit"] == "px"
    assert (save(api, "hero", HERO)["unit"], save(api, "other", HERO | {"unit": "m"})["unit"]) == ("px", "m")


def test_a_muted_warning_is_left_out_wherever_the_profile_or_its_variant_is_flown(api):
    def warned(name):
        replies = (
            get(api, name),
            ok(api.get(f"{PROFILES}/{name}/drift?fps=50")),
            ok(api.post("/v1/physics/simulate", json={"profile": f"game/{name}"})),
            ok(api.post(f"{GAME}/reports", json={"profiles": [name]}))["results"][0],
        )
        return [any(each["code"] == "light_fall" for each in reply["warnings"]) for reply in replies]

    save(api, "glider", hero(gravity_down=5))
    save(api, "small", {"base": "glider"})
    assert all(warned("small"))
    ok(patch(api, "glider", {"muted": ["light_fall"]}))
    assert not any(warned("glider") + warned("small"))
    assert "light_fall" in faults(patch(api, "glider", {"muted": ["lightfall"]}))["/muted/0"]


@pytest.mark.parametrize(
    ("body", "suggested"),
    [
        ({"damage": 1}, None),
        (hero(WalkSpeed=1), None),
        (hero(RunSpeed=1), "run_speed"),
        (hero(gravty_up=1), "gravity_up"),
    ],
)
def test_a_name_is_suggested_only_when_it_is_close(api, body, suggested):
    [detail] = faults(api.put(f"{PROFILES}/hero", json=HERO | body)).values()
    assert (f"Did you mean `{suggested}`?" if suggested else "Use one of") in detail


def test_a_restore_previews_what_it_gives_and_says_when_that_is_nothing_new(api):
    def restore(**how):
        reply = ok(api.post(f"{PROFILES}/winged/restore", json={"revision": 1, **how}))
        restored = all(each["code"] != "nothing_restored" for each in reply["warnings"])
        return reply["resolved"]["params"]["v0"], restored

    save(api, "hero", hero(v0=10))
    save(api, "winged", {"base": "hero", "scale": {"v0": 2}})
    save(api, "hero", hero(v0=11))
    assert (restore(), get(api, "winged")["revision"]) == ((22, False), 2)
    save(api, "winged", {"base": "hero", "scale": {"v0": 3}})
    assert (restore(dry_run=True), get(api, "winged")["revision"]) == ((22, True), 3)
    assert (restore(), get(api, "winged")["revision"]) == ((22, True), 4)
