"""What holds on both web servers."""

import contextlib
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import orjson
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.server.connections import (
    STALLS,
    assert_unreadable_requests_get_problems,
    is_dropped,
    post_head,
    refuses_a_byte,
    reply_on,
    sent,
    stalled,
)
from tests.support.examples import HERO, new_token, ok, refused
from tests.support.forked_server import ForkedServer
from tests.support.programs import wait_until
from tests.support.server import Server, hangtime_after

BOTH = ["gunicorn", "waitress"]
SHARES = "/v1/projects/demo/profiles/symmetric/shares"
STALL_SECONDS = 3  # in place of the real 10, so that the tests wait less
IMPATIENT = f"from hangtime.server.webservers import serving; serving.STALL_SECONDS = {STALL_SECONDS}"
LARGE_DOWNLOAD = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n"
AS_ON_WINDOWS = "import sys; sys.modules['gunicorn'] = None"


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    both = {
        "gunicorn": Server(tmp_path_factory.mktemp("gunicorn"), command=hangtime_after(IMPATIENT)),
        "waitress": Server(
            tmp_path_factory.mktemp("waitress"),
            command=hangtime_after(AS_ON_WINDOWS, IMPATIENT),
            arguments=["--server=waitress"],
        ),
    }
    with contextlib.ExitStack() as stack:
        for server in both.values():
            stack.callback(server.launch().stop)
        yield {name: server.wait_until_ready() for name, server in both.items()}


@pytest.fixture(params=BOTH)
def server(request, servers):
    return servers[request.param]


def logged(server):
    return [orjson.loads(line) for line in server.log.splitlines() if line.startswith("{")]


def test_it_simulates_and_stores(server):
    client = server.client()
    ok(client.put("/v1/projects/demo/profiles/héro", json=HERO), 201)
    simulated = ok(client.post("/v1/physics/simulate", json={"profile": "demo/héro", "fps": 30}))["simulated"]
    assert simulated["apex_height"] == pytest.approx(2.2)


def test_what_the_web_server_refuses_by_itself_is_a_problem_document(server):
    assert_unreadable_requests_get_problems(server)


def test_an_oversized_body_is_told_so_even_while_it_is_being_sent(server):
    chunks = iter([b" " * 2**20] * 20)
    refused(server.client().post("/v1/physics/metrics", content=chunks), 413)


def test_a_client_that_sends_all_before_it_reads_still_hears_a_refusal(server):
    size = 20 * 2**20
    assert reply_on(sent(server, post_head(size, token="unknown") + bytes(size)))[0] == 401


def test_the_next_request_works_after_a_refusal_that_left_a_body_unread(server):
    client = server.client("unknown")
    for size in (1000, 65_535, 65_536, 900_000):
        refused(client.post("/v1/physics/metrics", content=bytes(size)), 401)
        ok(client.get("/healthz"))


def test_requests_that_arrive_together_or_in_pieces_are_all_answered(server):
    request = b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"
    with sent(server, request * 2 + request[:9]) as connection:
        time.sleep(0.2)
        connection.sendall(request[9:-2] + b"Connection: close\r\n\r\n")
        replies = b"".join(iter(lambda: connection.recv(4096), b""))
    assert replies.count(b"200 OK") == 3


def test_a_request_keeps_its_id_from_the_proxy_to_the_log_and_the_reply(server):
    client = server.client()
    given = client.get("/v1/projects/demo", headers={"X-Request-Id": "from-the-proxy"})
    made = client.get("/v1/projects/none", headers={"X-Request-Id": 'not "fit" for a log'})
    assert given.headers["X-Request-Id"] == "from-the-proxy"
    lines = {line.get("request_id"): line for line in logged(server)}
    for reply in (given, made):
        line = lines[reply.headers["X-Request-Id"]]
        assert (line["method"], line["route"], line["status"]) == ("GET", "/v1/projects/{project}", reply.status_code)
    assert "fit" not in server.log


def test_no_secret_reaches_the_log(server):
    client = server.client()
    token, secret = new_token(client, "qa", "demo"), ok(client.post(SHARES, json={}))["url"].rpartition("/")[2]
    ok(server.client(token).get(f"/v1/shares/{secret}"))
    for path in (f"/s/{secret}", f"/s/{secret}/more", f"/v1/shares/{secret}x", f"/%23token={token}"):
        client.get(path)
    reply_on(sent(server, f"GET /s/{secret} and more HTTP/9\r\n\r\n".encode()))
    assert "/v1/shares/{secret}" in server.log
    assert not [each for each in (secret, token, server.token) if each[3:] in server.log]


def test_a_share_link_has_the_host_and_scheme_that_the_proxy_saw(server):
    behind_tls = {"Host": "tuning.example:8443", "X-Forwarded-Proto": "https"}
    assert ok(server.client().post(SHARES, headers=behind_tls))["url"].startswith("https://tuning.example:8443/s/")


def test_metrics_add_up_across_workers(server):
    def count(name, **labels):
        families = text_string_to_metric_families(server.client().get("/metrics").raise_for_status().text)
        wanted = labels | {"method": "GET", "route": "/v1/engines"}
        return sum(s.value for each in families for s in each.samples if s.name == name and s.labels == wanted)

    with ThreadPoolExecutor(8) as pool:  # each on a new connection, so that both workers get some
        list(pool.map(lambda _: ok(server.client().get("/v1/engines")), range(60)))
    for _ in range(4):
        assert count("hangtime_requests_total", status="200") == 60
    assert count("hangtime_request_duration_seconds_count") == 60


def test_metrics_are_for_an_admin_of_the_whole_server(server):
    refused(server.client("unknown").get("/metrics"), 401)
    refused(server.client(new_token(server.client(), "admin", "demo")).get("/metrics"), 403)


def test_stalled_connections_are_dropped_but_a_slow_upload_is_not(servers):
    """One test for both servers and every kind of stall, so that the waiting is done once."""
    piece, pieces = b" " * 2000, 4 * (STALL_SECONDS + 1)
    body = orjson.dumps({"profile": HERO})
    with contextlib.ExitStack() as stack:
        deaf = stack.enter_context(sent(servers["gunicorn"], LARGE_DOWNLOAD * 20))
        connections = []
        for server in servers.values():
            client = server.client()
            waiting = stack.enter_context(stalled(server, stalls=STALLS[:-1]))
            ok(client.get("/healthz"))
            assert not any(map(is_dropped, waiting))  # so it was answered while they waited, and they hold no thread
            connections += waiting
        uploads = [
            stack.enter_context(sent(each, post_head(len(piece) * pieces + len(body)))) for each in servers.values()
        ]
        for server in servers.values():
            connections += stack.enter_context(stalled(server, count=12, stalls=STALLS[-1:]))
        trickling = [stack.enter_context(sent(servers["gunicorn"], start)) for start in STALLS[-2:]]

        for number in range(1, pieces + 1):
            time.sleep(0.25)
            for upload in uploads:
                upload.sendall(piece + body * (number == pieces))
            for each in trickling:
                refuses_a_byte(each)
        assert [reply_on(upload)[0] for upload in uploads] == [200, 200]
        wait_until(lambda: all(map(is_dropped, connections)), "the drops", seconds=2 * STALL_SECONDS)
        wait_until(lambda: all([*map(refuses_a_byte, [deaf, *trickling])]), "the last drops", seconds=4 * STALL_SECONDS)


def test_a_stopping_server_finishes_what_it_has_begun_and_waits_for_nothing_else(tmp_path_factory):
    """With the real patience, which is far longer than the wait here."""
    servers = [ForkedServer(tmp_path_factory.mktemp(name), workers=1, arguments=[f"--server={name}"]) for name in BOTH]
    body = orjson.dumps({"profile": HERO})
    with contextlib.ExitStack() as stack:
        for server in servers:
            stack.callback(server.launch().stop)
        for server in servers:
            server.wait_until_ready()
        under_way = [sent(server, post_head(len(body)) + body[:5]) for server in servers]
        for server in servers:
            stack.enter_context(sent(server, b""))
            ok(server.client().get("/healthz"))  # so the two before it have been accepted
            server.process.terminate()
        time.sleep(1)
        for connection in under_way:
            connection.sendall(body[5:])
            status, _, metrics = reply_on(connection)
            assert (status, metrics["apex_height"]) == (200, pytest.approx(2.4))
        assert [server.process.wait(7) for server in servers] == [0, 0]
    for server in servers:
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", server.port))
        assert "Traceback" not in server.log
