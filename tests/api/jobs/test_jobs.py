"""A job gives what the plain request would, to those who could have made it."""

from threading import Event

import pytest

from hangtime.api.http.context import budget, is_a_job
from hangtime.api.http.routes import respond
from hangtime.api.physics.fitting import EXAMPLE_FRAMES
from hangtime.limits import JOBS_PER_PROJECT
from tests.api.levels.test_at_the_gate import CAVE, put, searches, set_rates, shipped  # noqa: F401
from tests.api.levels.test_unjudged import costing
from tests.api.releases.shipping import BETA, LIVE, RELEASES, preview, ship, while_the_gate_runs
from tests.support.examples import GAME, WALL, hero, new_token, ok, refused, save
from tests.support.jobs import AS_JOB, ended, result_of, rooms, submit
from tests.support.programs import wait_until
from tests.support.server import bearer

READS = {
    "preview": ("POST", f"{RELEASES}/preview", {"json": {"channel": "live"}}),
    "preview of a move": ("POST", f"{BETA}/preview", {"json": {"release": 1}}),
    "mend": ("POST", "/v1/physics/mend", {"json": {"profile": "game/hero", "free": ["v0"]}}),
    "fit": ("POST", "/v1/physics/fit", {"json": {"traces": [{"frames": EXAMPLE_FRAMES}]}}),
    "import": ("POST", f"{GAME}/import?dry_run=true", {"content": "name,v0,gravity_up\nhéros,12,30"}),
    "level import": ("POST", f"{GAME}/levels/import?dry_run=true&name=pit", {"content": "S  G\n####"}),
    "verdicts": ("GET", f"{GAME}/profiles?failing=true", {}),
    "a refusal": ("POST", f"{GAME}/import", {"content": "name,v0\nhero,fast"}),
    "a stale move": ("PUT", LIVE, {"json": {"release": 1}, "headers": {"If-Match": '"7"'}}),
}


@pytest.mark.parametrize(("method", "path", "request_"), READS.values(), ids=READS)
def test_the_result_is_the_plain_reply(shipped, worker, method, path, request_):  # noqa: F811
    save(shipped, "hero", hero(v0=12))
    result, plain = result_of(shipped, method, path, **request_), shipped.request(method, path, **request_)
    assert result == (plain.status_code, plain.json())


@pytest.mark.both_databases
def test_what_a_job_changes_is_stored_under_its_tokens_name(api, worker):
    designer = {"headers": bearer(new_token(api, "designer"))}
    assert result_of(api, "POST", f"{GAME}/import", json=rooms(3), **designer)[0] == 200
    for method, path, body, kept in (
        ("POST", RELEASES, {"channel": "live"}, f"{RELEASES}/1"),
        ("POST", f"{GAME}/reports", {}, f"{GAME}/reports/2"),
    ):
        assert result_of(api, method, path, json=body, **designer) == (201, ok(api.get(kept)))
    assert result_of(api, "PUT", BETA, json={"release": 1}, **designer)[0] == 201
    assert ok(api.get(BETA))["updated_by"] == "designer"


def test_a_refused_publish_is_done_and_keeps_its_report(api, worker):
    save(api, "hero", hero() | {"checks": [WALL]})
    job = ended(api, submit(api, "POST", RELEASES, json={}))
    assert (job["state"], job["result"]["status"], job["done"] == job["total"]) == ("done", 409, True)
    assert ok(api.get(f"{GAME}/reports/{job['result']['body']['report_id']}"))["verdict"] == "fail"


def test_bad_input_is_refused_at_once_and_only_a_long_request_becomes_a_job(api):
    refused(api.post(RELEASES, json={"chanel": "live"}, headers=AS_JOB), 422, "invalid")
    refused(api.post(f"{GAME}/import", content="x", headers=AS_JOB | bearer(new_token(api, "qa"))), 403)
    ok(api.put(f"{GAME}/profiles/hero", json=hero(), headers=AS_JOB), 201)
    ok(api.post(RELEASES, json={}, headers={"Prefer": "return=minimal"}), 201)
    assert ok(api.get("/v1/jobs"))["items"] == []
    ok(api.post(RELEASES, json={}, headers={"Prefer": "wait=5, Respond-Async"}), 202)


@pytest.mark.both_databases
def test_a_job_is_seen_only_by_those_who_could_have_made_it(api):
    ok(api.put("/v1/projects/other", json={}))
    tokens = {
        "qa": new_token(api, "qa"),
        "designer": new_token(api, "designer"),
        "of beta": new_token(api, "designer", channels=["beta"]),
        "outsider": new_token(api, "admin", "other"),
    }
    jobs = {
        submit(api, "POST", f"{RELEASES}/preview", json={"channel": "live"}): ["qa", "designer", "of beta"],
        submit(api, "POST", RELEASES, json={"channel": "live"}): ["designer"],
        submit(api, "PUT", BETA, json={"release": 1}): ["designer", "of beta"],
        submit(api, "POST", f"{GAME}/import", content="name"): ["designer", "of beta"],
        submit(api, "POST", f"{GAME}/import?dry_run=true", content="name"): ["qa", "designer", "of beta"],
        submit(api, "POST", "/v1/physics/mend", json={"profile": "other/hero", "free": ["v0"]}): ["outsider"],
        submit(api, "POST", "/v1/physics/mend", json={"profile": hero(), "free": ["v0"]}): [],
    }
    for who, token in tokens.items():
        listed = {f"/v1/jobs/{each['id']}" for each in ok(api.get("/v1/jobs", headers=bearer(token)))["items"]}
        assert listed == {job for job, seen_by in jobs.items() if who in seen_by}
        for job in jobs.keys() - listed:
            refused(api.get(job, headers=bearer(token)), 404)
            refused(api.delete(job, headers=bearer(token)), 404)


def test_a_project_may_queue_only_so_many(api):
    jobs = [submit(api, "POST", f"{GAME}/reports", json={}) for _ in range(JOBS_PER_PROJECT)]
    refused(api.post(f"{GAME}/reports", json={}, headers=AS_JOB), 429, "too_many_jobs")
    submit(api, "POST", "/v1/projects/other/import", json=rooms(1))
    ok(api.delete(jobs[0]), 204)
    submit(api, "POST", f"{GAME}/reports", json={})


@pytest.mark.both_databases
@pytest.mark.parametrize("when", ["queued", "judged"])
def test_a_cancelled_publish_changes_nothing(api, start_worker, monkeypatch, when):
    save(api, "hero", hero(v0=13) | {"checks": [WALL]})
    job, audit = submit(api, "POST", RELEASES, json={"channel": "live"}), ok(api.get(f"{GAME}/audit"))
    if when == "queued":
        ok(api.delete(job), 204)
    else:
        while_the_gate_runs(monkeypatch, lambda: ok(api.delete(job), 204))
    start_worker()
    assert {"state": "cancelled", "result": None}.items() <= ended(api, job).items()

    later = submit(api, "POST", f"{RELEASES}/preview", json={})
    ended(api, later)
    refused(api.delete(later), 409, "job_ended")
    assert (ok(api.get(RELEASES))["items"], ok(api.get(f"{GAME}/audit"))) == ([], audit)


@pytest.mark.both_databases
@pytest.mark.parametrize("when", ["queued", "judged"])
@pytest.mark.parametrize("what", ["moved", "revoked"])
def test_a_publish_is_stale_if_its_channel_moved_or_its_token_was_revoked(api, start_worker, monkeypatch, when, what):
    ship(api, 13, "live")
    ship(api, 14)
    token = ok(api.post("/v1/tokens", json={"name": "ci", "role": "designer", "project": "game"}))
    job = submit(api, "POST", RELEASES, json={"channel": "live"}, headers=bearer(token["token"]))

    def meanwhile():
        ok(api.put(LIVE, json={"release": 2}) if what == "moved" else api.delete(f"/v1/tokens/{token['id']}"))

    meanwhile() if when == "queued" else while_the_gate_runs(monkeypatch, meanwhile)
    start_worker()
    result = ended(api, job)["result"]
    assert (result["status"], result["body"]["code"]) == (412, "stale")
    assert [each["number"] for each in ok(api.get(RELEASES))["items"]] == [2, 1]


@pytest.mark.both_databases
def test_a_crash_after_the_write_undoes_it(api, worker, monkeypatch):
    save(api, "hero", hero())
    monkeypatch.setattr("hangtime.api.http.routes.respond", lambda *reply: 1 / 0 if is_a_job() else respond(*reply))
    job = ended(api, submit(api, "POST", RELEASES, json={}))
    assert (job["state"], job["result"]["status"], ok(api.get(RELEASES))["items"]) == ("failed", 500, [])


def test_what_is_too_much_for_a_request_says_so_and_fits_a_job(api, worker, monkeypatch):
    ok(api.post(f"{GAME}/import", json=rooms(10)))
    costing(monkeypatch, lambda _: 200_000_000)
    assert "`Prefer: respond-async`" in refused(api.post(f"{GAME}/reports", json={}), 422, "too_much_work")["detail"]
    assert result_of(api, "POST", RELEASES, json={})[1]["unjudged"] == []


def test_a_job_has_a_limit_too(api, worker, monkeypatch):
    ok(api.post(f"{GAME}/import", json=rooms(10)))
    costing(monkeypatch, lambda _: 200_000_000)
    monkeypatch.setattr("hangtime.tuning.jobs.budgets.SEARCH_STEPS_PER_JOB", 10**8)
    monkeypatch.setattr("hangtime.tuning.jobs.errands._OUT_AT_ONCE", 2)
    status, problem = result_of(api, "POST", f"{GAME}/reports", json={})
    assert (status, problem["code"], "The limit for a job" in problem["detail"]) == (422, "too_much_work", True)


def test_progress_counts_the_searches_and_names_the_one_under_way(api, start_worker, monkeypatch):
    ok(api.post(f"{GAME}/import", json=rooms(5)))
    seen = []

    def until_seen(_):
        seen.append(wait_until(lambda: (now := ok(api.get(job)))["doing"] and now, "a heartbeat"))
        return 0

    costing(monkeypatch, until_seen)
    job = submit(api, "POST", f"{RELEASES}/preview", json={})
    start_worker()
    ended(api, job)
    first = seen[0]
    assert (first["state"], first["done"], first["total"]) == ("running", 0, 5 * 2 + 1)
    assert first["doing"] == "Playing room-0 with hero at 30 fps"


def test_nothing_is_searched_or_checked_twice(api, worker, searches, monkeypatch):  # noqa: F811
    """Twins share a search, and so do all frame rates from the tick rate up."""
    ok(api.put(GAME, json={"fps": [30, 60, 144, 240], "loop": {"tick_rate": 60}}, headers={"If-Match": "*"}))
    for name in ("hero", "twin"):
        save(api, name, hero(v0=14) | {"checks": [WALL]})
        put(api, CAVE | {"profiles": ["hero", "twin"][: 1 + (name == "twin")]}, name)
    assert result_of(api, "POST", f"{RELEASES}/preview", json={})[0] == 200
    monkeypatch.setattr("hangtime.judging.assessment.Assessment.check_results", None)
    assert result_of(api, "POST", RELEASES, json={})[0] == 201
    assert sorted(searches) == [30, 60]


@pytest.mark.parametrize("loop", [{"logic": "frame"}, {"whole_ms": True}, {"max_dt": 0.01}])
def test_faster_frames_are_searched_where_the_game_can_tell(api, searches, loop):  # noqa: F811
    ok(api.put(GAME, json={"fps": [60, 144], "loop": {"tick_rate": 60} | loop}, headers={"If-Match": "*"}))
    save(api, "hero", hero(v0=14))
    put(api, CAVE)
    preview(api)
    assert searches == [60, 144]


def test_a_quick_job_is_not_held_up_by_another_projects_long_ones(api, worker, monkeypatch):
    """Their searches hold the worker's one searching thread."""
    ok(api.post("/v1/projects/other/import", json=rooms(20, wider=2)))
    save(api, "hero", hero(v0=14))
    put(api, CAVE)
    may_end = Event()
    costing(monkeypatch, lambda level: level.boxes[0].x < 0 and not may_end.wait(60))
    long = [submit(api, "POST", "/v1/projects/other/reports", json={}) for _ in range(JOBS_PER_PROJECT)]
    try:
        assert result_of(api, "POST", RELEASES, json={})[0] == 201
        assert {ok(api.get(job))["state"] for job in long} == {"running"}
    finally:
        may_end.set()
    assert {ended(api, job)["state"] for job in long} == {"done"}


def test_a_search_that_ran_out_of_a_spent_request_is_not_remembered_as_too_large(api, monkeypatch):
    save(api, "hero", hero(v0=14))
    put(api, CAVE)
    with monkeypatch.context() as patch:
        costing(patch, lambda _: budget().spend(budget().left) or 1)
        refused(api.post(f"{RELEASES}/preview", json={}), 422, "too_much_work")
    assert preview(api)["unjudged"] == []
