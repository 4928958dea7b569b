import time
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event

from hangtime.judging.documents import Document
from hangtime.storage.tables import metadata
from hangtime.tuning.access.actors import SERVER_ADMIN
from hangtime.tuning.changes import changing
from hangtime.tuning.profiles.storing import add_revisions
from tests.support.examples import GAME, HERO, WALL, faults, hero, new_token, ok, refused, save
from tests.support.server import bearer

ANONYMOUS = {"Authorization": ""}


def share_api_url(share):
    return "/v1/shares/" + share["url"].rpartition("/")[2]


@pytest.mark.both_databases
def test_a_revoked_token_is_refused_and_no_longer_listed(api):
    made = ok(api.post("/v1/tokens", json={"name": "ci", "role": "qa", "project": "game"}), 201)
    assert ok(api.get("/v1/me", headers=bearer(made["token"])))["role"] == "qa"
    assert [item["id"] for item in ok(api.get("/v1/tokens"))["items"]] == [made["id"]]
    ok(api.delete(f"/v1/tokens/{made['id']}"), 204)
    refused(api.get("/v1/me", headers=bearer(made["token"])), 401)
    assert ok(api.get("/v1/tokens"))["items"] == []


@pytest.mark.both_databases
def test_a_token_expires(api):
    soon = datetime.now(UTC) + timedelta(seconds=1)
    token = new_token(api, "qa", expires_at=soon.isoformat())
    time.sleep(max(0, (soon - datetime.now(UTC)).total_seconds()))
    assert "expired" in refused(api.get(GAME, headers=bearer(token)), 401)["detail"]
    ok(api.get(GAME, headers=bearer(new_token(api, "qa", expires_at="2999-01-01T00:00:00+02:00"))))


@pytest.mark.parametrize(
    ("grant", "pointer"),
    [
        ({"role": "designer"}, "/project"),
        ({"role": "qa", "project": "game", "channels": ["live"]}, "/channels"),
        ({"role": "admin", "expires_at": "2001-01-01T00:00:00Z"}, "/expires_at"),
        ({"role": "owner"}, "/role"),
    ],
)
def test_a_grant_that_makes_no_sense_is_refused(api, grant, pointer):
    assert list(faults(api.post("/v1/tokens", json={"name": "x", **grant}))) == [pointer]


def test_a_game_token_sees_only_its_channels_and_what_they_have_served(api):
    for v0, channel in ((12, "live"), (13, "live"), (14, "beta")):
        save(api, "hero", hero(v0=v0))
        ok(api.post(f"{GAME}/releases", json={"channel": channel}))
    paths = ["channels/live", "channels/beta", "channels/draft", "releases/1", "releases/2", "releases/3", "releases/4"]

    def statuses(token):
        return [api.get(f"{GAME}/{path}/bundle", headers=bearer(token)).status_code for path in paths]

    assert statuses(new_token(api, "game")) == [200, 404, 404, 200, 200, 404, 404]
    assert statuses(new_token(api, "game", channels=["beta", "draft"])) == [404, 200, 200, 404, 404, 200, 404]


@pytest.mark.both_databases
def test_an_admin_of_one_project_cannot_reach_beyond_it(api):
    ok(api.put("/v1/projects/other", json={}))
    other = ok(api.post("/v1/tokens", json={"name": "x", "role": "qa", "project": "other"}))
    as_admin = bearer(new_token(api, "admin"))

    ok(api.post("/v1/tokens", json={"name": "x", "role": "qa", "project": "game"}, headers=as_admin))
    refused(api.post("/v1/tokens", json={"name": "x", "role": "admin"}, headers=as_admin), 403)
    refused(api.post("/v1/tokens", json={"name": "x", "role": "qa", "project": "other"}, headers=as_admin), 404)
    refused(api.delete(f"/v1/tokens/{other['id']}", headers=as_admin), 404)
    refused(api.put("/v1/projects/new", json={}, headers=as_admin), 404)
    refused(api.get("/v1/audit", headers=as_admin), 403)
    assert {item["project"] for item in ok(api.get("/v1/tokens", headers=as_admin))["items"]} == {"game"}
    assert [item["name"] for item in ok(api.get("/v1/projects", headers=as_admin))["items"]] == ["game"]


def test_a_share_link_shows_its_revision_to_anyone_until_it_is_revoked(api):
    save(api, "hero", HERO | {"checks": [WALL]})
    share = ok(api.post(f"{GAME}/profiles/hero/shares"), 201)
    save(api, "hero", hero(v0=13))

    shown = ok(api.get(share_api_url(share), headers=ANONYMOUS))
    assert (shown["profile"]["revision"], shown["metrics"]["apex_height"]) == (1, pytest.approx(2.4))
    assert shown["drift"]["rows"][0]["simulated"]["apex_height"] == pytest.approx(2.2)
    refused(api.get(GAME, headers=bearer(share["url"].rpartition("/")[2])), 401)

    ok(api.delete(f"{GAME}/profiles/hero/shares/{share['id']}"), 204)
    refused(api.get(share_api_url(share), headers=ANONYMOUS), 404)


@pytest.mark.both_databases
def test_no_secret_is_stored(api, database):
    save(api, "hero", HERO)
    secrets = [new_token(api, "qa"), ok(api.post(f"{GAME}/profiles/hero/shares"))["url"].rpartition("/")[2]]
    with database.read() as connection:
        everything = str([connection.execute(table.select()).all() for table in metadata.sorted_tables])
    assert "token.created" in everything
    assert not any(secret in everything for secret in secrets)


@pytest.mark.both_databases
def test_the_audit_log_says_who_changed_what(api):
    as_designer = bearer(new_token(api, "designer"))
    ok(api.put(f"{GAME}/profiles/hero", json=HERO, headers=as_designer))
    refused(api.put(f"{GAME}/profiles/hero", json=hero(v0=13), headers=as_designer), 428)
    ok(api.post(f"{GAME}/releases", json={"channel": "live"}, headers=as_designer))
    ok(api.delete(f"{GAME}/profiles/hero", headers={"If-Match": "*"}))
    assert [(item["actor"], item["action"], item["subject"]) for item in ok(api.get(f"{GAME}/audit"))["items"]] == [
        ("admin", "profile.deleted", "hero"),
        ("designer", "channel.moved", "live"),
        ("designer", "release.created", "1"),
        ("designer", "profile.saved", "hero"),
        ("admin", "token.created", "designer"),
        ("admin", "project.created", "game"),
    ]


@pytest.mark.both_databases
def test_a_change_that_cannot_be_audited_does_not_happen(api, database):
    @event.listens_for(database.engine, "before_cursor_execute", retval=True)
    def lose_the_audit_table(connection, cursor, statement, parameters, *_):
        return statement.replace("INSERT INTO audit", "INSERT INTO nowhere"), parameters

    with pytest.raises(Exception, match=r"nowhere|not answering"), changing(database, SERVER_ADMIN, "game") as change:
        add_revisions(change, {"hero": Document(**HERO)}, "")
    refused(api.get(f"{GAME}/profiles/hero/revisions"), 404)
