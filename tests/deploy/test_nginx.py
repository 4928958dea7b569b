"""The topology of docker-compose.yml from plain processes: nginx, two instances, and one PostgreSQL."""

import contextlib
import time
from concurrent.futures import ThreadPoolExecutor

import orjson
import pytest

from hangtime.limits import CAPTURE_BYTES, EXPORT_BYTES, JSON_BYTES, LEVEL_FILE_BYTES, TRACE_BYTES
from tests.deploy.nginx import Nginx
from tests.server.connections import (
    assert_unreadable_requests_get_problems,
    is_dropped,
    post_head,
    reply_on,
    sent,
    stalled,
)
from tests.support.examples import GAME, HERO, hero, new_token, ok, refused, save
from tests.support.forked_server import ForkedServer
from tests.support.programs import wait_until

LIVE = f"{GAME}/channels/live/bundle"
CACHE_SECONDS = 1


@pytest.fixture(scope="module")
def instances(postgres, tmp_path_factory):
    url = postgres.new_database()
    servers = [ForkedServer(tmp_path_factory.mktemp("instance"), url, workers=1) for _ in range(2)]
    with contextlib.ExitStack() as stack:
        for server in servers:
            stack.callback(server.launch().stop)
        admin = [server.wait_until_ready() for server in servers][0].client()  # noqa: RUF015
        ok(admin.put(GAME, json={}))
        for v0 in (12, 13):
            save(admin, "hero", hero(v0=v0))
            ok(admin.post(f"{GAME}/releases", json={"channel": "live"}))
        yield servers


@pytest.fixture
def nginx(instances):
    with Nginx(instances) as running:
        yield running


def fetches_answered(instances):
    lines = [line for server in instances for line in server.client().get("/metrics").text.splitlines()]
    return sum(float(line.split()[-1]) for line in lines if "requests_total" in line and "/bundle" in line)


def flood(nginx, path, token, count):
    """The statuses of `count` requests, sent as fast as they can be."""
    request = f"GET {path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
    with contextlib.ExitStack() as stack:
        return [reply_on(each) for each in [stack.enter_context(sent(nginx, request)) for _ in range(count)]]


def test_both_instances_take_requests_and_each_has_one_id_in_both_logs(nginx, instances):
    client = nginx.client()
    ids = [client.get(GAME).headers["X-Request-Id"] for _ in range(6)]
    assert [sum(each in server.log for each in ids) for server in instances] == [3, 3]
    wait_until(lambda: all(each in nginx.log for each in ids), "nginx's log", seconds=5)
    assert {orjson.loads(line)["route"] for line in nginx.log.splitlines()} == {GAME}


def test_a_bundle_is_cached_for_each_token_and_encoding_apart(nginx, instances):
    game = nginx.client(new_token(nginx.client(), "game"))
    before, started = fetches_answered(instances), time.monotonic()
    replies = [game.get(LIVE, params={"format": 1, "nonce": nonce}) for nonce in range(50)]
    assert fetches_answered(instances) - before <= time.monotonic() - started + 2
    assert len({reply.headers["X-Request-Id"] for reply in replies}) == 50

    zipped, plain = game.get(LIVE), game.get(LIVE, headers={"Accept-Encoding": "gzip;q=0, identity"})
    assert (zipped.headers["Content-Encoding"], plain.headers.get("Content-Encoding")) == ("gzip", None)
    assert zipped.content == plain.content == instances[0].client().get(LIVE).content
    assert zipped.headers["Access-Control-Allow-Origin"] == "*"
    assert not [name for name in zipped.headers if name.startswith("x-accel")]
    assert game.get(LIVE, headers={"If-None-Match": zipped.headers["ETag"]}).status_code == 304
    assert game.options(LIVE).headers["Access-Control-Allow-Methods"] == "GET"
    refused(game.get(LIVE, params={"format": 2}), 422)
    refused(nginx.client("unknown").get(LIVE), 401)
    refused(nginx.client(new_token(nginx.client(), "game", channels=["beta"])).get(LIVE), 404)


@pytest.mark.parametrize("spelling", ["draft", "DRAFT"])
def test_the_draft_is_never_cached(nginx, spelling):
    client = nginx.client()
    for v0 in (14, 15, 16):
        save(client, "hero", hero(v0=v0))
        assert ok(client.get(f"{GAME}/channels/{spelling}/bundle"))["jumps"][0]["v0"] == v0


def test_a_move_and_a_revocation_show_within_two_seconds_at_the_worst_moment(nginx, instances):
    """That is when a worker's memory is at its oldest just as nginx begins a new second."""
    admin = instances[0].client()
    ok(admin.put(f"{GAME}/channels/worst", json={"release": 1}))
    kept, lost = (ok(admin.post("/v1/tokens", json=grant("worst"))) for _ in range(2))
    path = f"{GAME}/channels/worst/bundle"
    with Nginx(instances[1:]) as proxy:  # the instance that makes a change would see it at once
        games = [proxy.client(each["token"]) for each in (kept, lost)]
        time.sleep((0.65 - time.time()) % 1)
        for each in (kept, lost):
            ok(instances[1].client(each["token"]).get(path))
        ok(admin.put(f"{GAME}/channels/worst", json={"release": 2}))
        ok(admin.delete(f"/v1/tokens/{lost['id']}"))
        changed = time.monotonic()
        time.sleep((0.01 - time.time()) % 1)
        for game in games:
            game.get(path)

        time.sleep(max(0, changed + 2 - time.monotonic()))
        with ThreadPoolExecutor(16) as pool:  # none of a crowd may be given the old one while it is being replaced
            assert {ok(reply)["release"] for reply in pool.map(games[0].get, [path] * 16)} == {2}
            assert {reply.status_code for reply in pool.map(games[1].get, [path] * 16)} == {401}


def grant(channel):
    return {"name": channel, "role": "game", "project": "game", "channels": [channel]}


def test_fifty_stalled_connections_do_not_delay_fetches(nginx):
    with stalled(nginx, 200) as connections:  # a quarter stall in a body, which would take every thread
        for path in (LIVE, f"{GAME}/channels/draft/bundle", GAME):
            ok(nginx.client().get(path, timeout=3))
        assert not any(map(is_dropped, connections))


def test_one_address_is_limited_in_what_reaches_the_service_but_not_in_cached_fetches(nginx):
    token = new_token(nginx.client(), "game")
    assert {status for _ in range(15) for status, *_ in flood(nginx, LIVE, token, 100)} == {200}
    for path in ("/v1/engines", f"{GAME}/channels/live/bundle?format=2"):
        replies = wait_until(
            lambda path=path: [each for each in flood(nginx, path, token, 500) if each[0] == 429],
            "the limit",
            seconds=30,
        )
        assert (replies[0][1], replies[0][2]["code"]) == ("application/problem+json", "rate_limited")


def test_what_nginx_refuses_by_itself_is_a_problem_document(nginx):
    assert_unreadable_requests_get_problems(nginx)
    assert reply_on(sent(nginx, b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n"))[0] == 414


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/v1/physics/metrics", JSON_BYTES),
        (f"{GAME}/import", EXPORT_BYTES),
        (f"{GAME}/levels/import", LEVEL_FILE_BYTES),
        (f"{GAME}/traces/run", TRACE_BYTES),
        (f"{GAME}/captures/run", CAPTURE_BYTES),
    ],
)
def test_its_limits_on_bodies_are_the_services(nginx, path, limit):
    def asking(length):
        return sent(nginx, post_head(length, path)[:-2] + b"Expect: 100-continue\r\n\r\n")

    with asking(limit) as within:
        assert within.recv(100).startswith(b"HTTP/1.1 100")
    status, _, problem = reply_on(asking(limit + 1))
    assert status == 413
    assert f" {limit // 2**20} MiB" in problem["detail"]


def test_a_share_link_has_the_address_that_the_browser_used(nginx):
    shares = f"{GAME}/profiles/hero/shares"
    assert ok(nginx.client().post(shares))["url"].startswith(f"{nginx.url}/s/")
    behind_tls = {"Host": "tuning.example", "X-Forwarded-Proto": "https"}
    assert ok(nginx.client().post(shares, headers=behind_tls))["url"].startswith("https://tuning.example/s/")


def test_a_save_works_with_the_etag_that_compression_made_weak(nginx):
    client, path = nginx.client(), f"{GAME}/profiles/compressed"
    save(client, "compressed", HERO | {"description": "Long enough to compress. " * 20})
    etag = client.get(path).headers["ETag"]
    assert etag.startswith("W/")
    ok(client.put(path, json=HERO, headers={"If-Match": etag}))


def test_with_the_service_down_games_keep_their_bundle_and_no_secret_is_logged(nginx, instances):
    """Last, since it stops the instances."""
    admin = nginx.client()
    kept, lost = (ok(admin.post("/v1/tokens", json=grant("live"))) for _ in range(2))
    game, revoked = nginx.client(kept["token"]), nginx.client(lost["token"])
    secret = ok(admin.post(f"{GAME}/profiles/hero/shares"))["url"].rpartition("/")[2]
    bundle = ok(game.get(LIVE))
    ok(revoked.get(LIVE))
    ok(admin.delete(f"/v1/tokens/{lost['id']}"))
    wait_until(lambda: revoked.get(LIVE).status_code == 401, "the revocation", seconds=5)

    instances[0].kill()
    for index in range(4):
        save(admin, "on-the-other", hero(v0=12 + index))
    instances[1].kill()
    time.sleep(CACHE_SECONDS + 0.1)
    assert [ok(game.get(LIVE)) for _ in range(3)] == [bundle] * 3
    refused(revoked.get(LIVE), 401)
    for path in (LIVE, GAME, f"/s/{secret}", f"/v1/shares/{secret}", f"/v1//shares/{secret}", f"/{secret}"):
        reply = admin.get(path, headers={"Referer": f"{nginx.url}/s/{secret}"})
        refused(reply, 503, "service_unavailable")
        assert (reply.headers["Retry-After"], reply.headers["Access-Control-Allow-Origin"]) == ("2", "*")

    instances[0].start()
    wait_until(lambda: admin.get(GAME).is_success, "nginx to find it again", seconds=5)
    assert '"route":"/s/"' in nginx.log
    assert not [each for each in (secret, kept["token"], instances[0].token) if each[3:] in nginx.log]
