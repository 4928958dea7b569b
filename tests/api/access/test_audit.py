import pytest

from tests.support.examples import GAME, HERO, faults, new_token, ok
from tests.support.server import bearer


@pytest.mark.both_databases
def test_the_log_is_filtered_by_action_actor_token_subject_and_time(api):
    for name in ("héro", "boss_1"):
        sam = bearer(new_token(api, "designer", name="Sam Reed"))
        ok(api.put(f"{GAME}/profiles/{name}", json=HERO, headers=sam))

    def subjects(**filters):
        return [entry["subject"] for entry in ok(api.get(f"{GAME}/audit", params=filters))["items"]]

    newest = ok(api.get(f"{GAME}/audit"))["items"][0]
    assert subjects(action="profile.saved") == subjects(actor="reed") == ["boss_1", "héro"]
    assert subjects(token_id=newest["token_id"]) == subjects(since=newest["at"]) == subjects(subject="_") == ["boss_1"]
    assert subjects(actor="reed", until=newest["at"]) == subjects(subject="HÉR") == ["héro"]
    assert list(faults(api.get(f"{GAME}/audit", params={"since": "Monday"}))) == ["/since"]
