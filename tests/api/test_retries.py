"""A batch whose reply was lost is sent again with the same digest."""

import pytest

from tests.api.transfer.helpers import send, stored
from tests.support.examples import GAME, HERO, ok, refused, save


def adjust(api, factor=2, **how):
    return api.post(f"{GAME}/adjust", json={"profiles": ["hero"], "scale": {"v0": factor}, **how})


def import_sheet(api, factor=2, **how):
    return send(api, f"name,v0\nhero,{12 * factor}\n", **how)


@pytest.mark.both_databases
@pytest.mark.parametrize("apply", [adjust, import_sheet])
def test_a_retry_gets_the_first_reply_and_changes_nothing(api, apply):
    save(api, "hero", HERO)
    digest = ok(apply(api, dry_run=True))["digest"]
    first = ok(apply(api, digest=digest))
    assert (ok(apply(api, digest=digest)), stored(api)["hero"]["params"]["v0"]) == (first, 24)
    refused(apply(api, 3, digest=digest), 412, "stale")

    undo = f"{GAME}/batches/1/undo"
    seen = {"digest": ok(api.post(undo, json={"dry_run": True}))["digest"]}
    assert [ok(api.post(undo, json=seen))["batch"] for _ in range(2)] == [2, 2]
    assert (ok(apply(api, digest=digest)), stored(api)["hero"]["params"]["v0"]) == (first, 12)


@pytest.mark.both_databases
def test_doing_a_thing_again_on_purpose_is_no_retry(api):
    for batch in (1, 2):
        ok(api.put(GAME, json={}))
        file = '{"format": 2, "settings": {"fps": [50]}, "profiles": []}'
        digest = ok(send(api, file, dry_run=True, overwrite=True))["digest"]
        assert ok(send(api, file, digest=digest, overwrite=True))["batch"] == batch
        assert ok(api.get(GAME))["fps"] == [50]
