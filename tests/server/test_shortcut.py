from tests.support.examples import GAME, HERO, new_token, ok, save
from tests.support.server import bearer

PATHS = ["channels/live", "channels/draft", "channels/beta", "releases/1", "releases/2", "releases/3"]


def test_the_shortcut_gives_just_what_the_route_would(api, app, monkeypatch):
    save(api, "hero", HERO)
    ok(api.post(f"{GAME}/releases", json={"channel": "live"}))
    ok(api.post(f"{GAME}/releases", json={}))
    ok(api.put("/v1/projects/other", json={}))
    tokens = [new_token(api, "game"), new_token(api, "qa"), new_token(api, "qa", "other"), "unknown"]
    etag = api.get(f"{GAME}/releases/1/bundle").headers["ETag"]
    asks = [{"Accept-Encoding": "gzip"}, {"Accept-Encoding": "gzip;q=0"}, {"If-None-Match": f"W/{etag}"}]
    through_flask = []
    monkeypatch.setitem(app.before_request_funcs, None, [lambda: through_flask.append(True)])

    statuses = set()
    for url, headers in [(f"{GAME}/{p}/bundle", ask | bearer(t)) for p in PATHS for t in tokens for ask in asks]:
        through_flask.clear()
        short = api.get(f"{url}?format=1", headers=headers)
        assert bool(through_flask) == short.is_error
        long = api.get(f"{url}?format=1&unusual", headers=headers)
        assert through_flask
        assert (short.status_code, short.content, short.headers) == (long.status_code, long.content, long.headers)
        statuses.add(short.status_code)
    assert statuses == {200, 304, 401, 404}
