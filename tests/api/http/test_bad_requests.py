"""Against the real server, since some of these never reach Flask whole."""

import json
import socket

import pytest

from tests.support.examples import HERO, faults, ok, refused

METRICS = "/v1/physics/metrics"
AS_JSON = {"Content-Type": "application/json"}
GOOD = json.dumps({"profile": HERO})


@pytest.fixture(scope="module")
def client(shared_server):
    return shared_server.client()


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (GOOD[:-5], 400, "not valid JSON"),
        (GOOD.replace("12", "NaN"), 400, "no NaN or Infinity"),
        (GOOD.replace("12", "-Infinity"), 400, "no NaN or Infinity"),
        (GOOD.replace("12", "1e999"), 400, "limit on any number"),
        (GOOD.replace("12", "9" * 5001), 400, "limit on any number"),
        (GOOD.replace("12", "9" * 30), 422, "limit of 1e+09"),
        ("[" * 5000 + "]" * 5000, 422, "limit of 32"),
        ('{"a":' * 33 + "1" + "}" * 33, 422, "limit of 32"),
        (GOOD.replace('"kind"', '"unit": "\\ud800", "kind"'), 400, "surrogate"),
        (GOOD.replace('"kind"', '"unit": "a\\u0000", "kind"'), 422, "NUL"),
        (b'{"profile": "\xff\xfe"}', 400, "UTF-8"),
        (b"\xff\xfe{\x00}", 400, "line 1 has the byte 0x7D. Send it as UTF-8."),
        ("[]", 422, "Expected an object"),
        ("null", 422, "Expected an object"),
        ("", 422, "`profile` is required"),
        (GOOD + " " * 2**20, 413, "1 MiB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_refused_with_its_cause(client, body, status, cause):
    assert cause in refused(client.post(METRICS, content=body, headers=AS_JSON), status)["detail"]


@pytest.mark.parametrize("content_type", ["text/plain", "application/x-www-form-urlencoded"])
def test_the_wrong_content_type_is_named(client, content_type):
    reply = client.post(METRICS, content=GOOD, headers={"Content-Type": content_type})
    assert "Content-Type: application/json" in refused(reply, 415)["detail"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_powershell_writes_it_is_accepted(client, encoding):
    assert ok(client.post(METRICS, content=GOOD.encode(encoding), headers=AS_JSON))["apex_time"] == pytest.approx(0.4)


def test_brackets_in_text_are_not_nesting(client):
    ok(client.post(METRICS, json={"profile": HERO | {"description": '\\"[' * 100}}))


def test_a_chunked_body_has_the_same_limit(client):
    ok(client.post(METRICS, content=iter([GOOD[:9].encode(), GOOD[9:].encode()]), headers=AS_JSON))
    padded = iter([GOOD.encode(), b" " * 2**20])  # still valid JSON if it were cut at the limit
    refused(client.post(METRICS, content=padded, headers=AS_JSON), 413, "too_large")


@pytest.mark.parametrize(
    "framing",
    [b"Content-Length: 9000\r\n\r\n" + b"16.7\n" * 200, b"Transfer-Encoding: chunked\r\n\r\n3e8\r\n" + b"16.7\n" * 200],
    ids=["short", "chunked"],
)
def test_an_upload_that_breaks_off_stores_nothing(shared_server, client, framing):
    url = "/v1/projects/demo/captures/cut"
    head = f"PUT {url} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {shared_server.token}\r\n"
    with socket.create_connection(("127.0.0.1", shared_server.port), timeout=30) as connection:
        connection.sendall(head.encode() + framing)
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(1000).startswith(b"HTTP/1.1 400")
    refused(client.get(url), 404)


@pytest.mark.parametrize(
    ("path", "pointer"),
    [
        ("profiles?limit=0", "/limit"),
        ("profiles?limit=1_0", "/limit"),
        ("profiles?limit=1&limit=2", "/limit"),
        ("profiles?cursor=%FF", "/cursor"),
        ("profiles?q=%00", "/q"),
        ("profiles?knid=jump", "/knid"),
        ("profiles/grenade?revision=1", "/revision"),
        ("profiles/grenade/drift?fps=30,nan", "/fps/1"),
        ("profiles/grenade/drift?fps=1e999", "/fps/0"),
        ("reports?since=yesterday", "/since"),
        ("reports?cursor=YWZ0ZXIgaGVybw", "/cursor"),
    ],
)
def test_a_bad_query_names_its_parameter(client, path, pointer):
    assert list(faults(client.get(f"/v1/projects/demo/{path}"))) == [pointer]


def test_unknown_routes_and_methods_are_problems_too(client):
    refused(client.get("/v1/nothing"), 404)
    refused(client.get("/v1/projects/demo/reports/" + "9" * 30), 404)
    wrong_method = client.delete(METRICS)
    refused(wrong_method, 405)
    assert "POST" in wrong_method.headers["Allow"]


@pytest.mark.parametrize("header", ["", "Bearer", "Basic abc", "Bearer wrong", "Bearer \xe9".encode("latin-1")])
def test_a_bad_token_is_a_401(client, header):
    reply = client.get("/v1/engines", headers={"Authorization": header})
    refused(reply, 401, "unauthenticated")
    assert reply.headers["WWW-Authenticate"] == "Bearer"
