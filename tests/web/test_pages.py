import re
from pathlib import Path

import pytest

import hangtime.web
from tests.support.examples import GAME, HERO, ok, save

STATIC = Path(hangtime.web.__file__).parent / "static"


def test_the_page_allows_no_inline_code_and_nothing_from_elsewhere(stateless_api):
    headers = stateless_api.get("/").headers

    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize("path", ["/static/js/workbench.js", "/static/client/hangtime.js"])
def test_scripts_are_javascript_whatever_the_system_says_and_revalidate(stateless_api, monkeypatch, path):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_, **__: ("text/plain", None))
    reply = stateless_api.get(path)

    assert reply.headers["Content-Type"].startswith("text/javascript")
    assert reply.headers["Cache-Control"] == "no-cache"
    assert stateless_api.get(path, headers={"If-None-Match": reply.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/static/js/missing.js", "/static/%2e%2e/pages.py", "/static/js", "/static/a%00b"])
def test_only_the_static_files_are_served(stateless_api, path):
    assert stateless_api.get(path).status_code == 404


def test_a_revoked_share_link_gets_a_page_that_says_so(api):
    save(api, "hero", HERO)
    share = ok(api.post(f"{GAME}/profiles/hero/shares", json={}))
    assert api.get(share["url"]).status_code == 200

    ok(api.delete(f"{GAME}/profiles/hero/shares/{share['id']}"))
    reply = api.get(share["url"])

    assert (reply.status_code, reply.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    assert "Ask for a new one" in reply.text


def test_no_script_turns_text_into_markup_and_no_line_is_too_long():
    sources = {path.name: path.read_text(encoding="utf-8") for path in STATIC.rglob("*.*")}

    assert "workbench.js" in sources
    assert [name for name, text in sources.items() if re.search(r"(inner|outer|Adjacent)HTML|.{121}", text)] == []
