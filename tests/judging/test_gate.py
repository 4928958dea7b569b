from dataclasses import replace

import pytest
from sqlalchemy import func, select

from hangtime.judging.digests import Memory
from hangtime.judging.documents import Document, Revision
from hangtime.judging.gate import Gate
from hangtime.judging.levels.searching import Searcher
from hangtime.judging.tunings import Tuning
from hangtime.physics.model.loop import Loop
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.tables import judgements
from tests.api.releases.shipping import RELEASES, codes, preview, release, ship
from tests.support.examples import GAME, HERO_PARAMS, WALL, hero, ok, refused, save

RATES = [30, 60, 120, 144]
DIPPING = {"v0": 11, "gravity_up": 30, "gravity_down": 75, "run_speed": 6}
GAP = {"name": "gap", "type": "reach", "distance": 3.5}


def tuning(rates=RATES, **documents):
    return Tuning([(Revision(name, 1, each, "", "", ""), Loop()) for name, each in documents.items()], rates, 5, 0.05)


def jump(checks, **params):
    return Document("jump", HERO_PARAMS | params, checks=checks)


class Remembering(Memory):
    def __init__(self):
        self.answers = {}

    def recall(self, digests):
        return {each: self.answers[each] for each in digests if each in self.answers}

    def keep(self, answers):
        self.answers |= answers


def judged(new, old=None, remembered=None, budget=None):
    budget = budget or Budget()
    gate = Gate(remembered or Memory(), Searcher(budget), budget)
    ruled = gate.judge(replace(new, released=[old] if old else []))
    return ruled.findings.verdict, {each.code: each.detail for each in ruled.concerns if each.code != "checks_failed"}


def gap_crossed(fps):
    """DIPPING under semi-implicit Euler, stepped here."""
    x = y = 0
    vy = 11
    while True:
        vy -= (30 if vy >= -1e-9 else 75) / fps
        if y + vy / fps <= 0:
            return x + 6 * y / -vy
        x, y = x + 6 / fps, y + vy / fps


def test_a_dip_between_the_listed_rates_is_a_concern_that_names_each_rate():
    dips = [fps for fps in range(30, 145) if gap_crossed(fps) < 3.5]
    assert 32 in dips
    verdict, warnings = judged(tuning(hero=Document("jump", DIPPING, checks=[GAP])))
    assert (verdict, list(warnings)) == ("pass", ["fails_between_rates"])
    assert f"hero: gap: fails at {dips[0]} fps" in warnings["fails_between_rates"]
    assert all(str(fps) in warnings["fails_between_rates"] for fps in dips[:5])


def test_a_check_that_fails_at_a_listed_rate_is_not_warned_of_as_well():
    assert judged(tuning(hero=jump([WALL], v0=9))) == ("fail", {})


@pytest.mark.parametrize(
    "new",
    [
        tuning(hero=jump([], v0=9)),
        tuning(hero=jump([WALL | {"height": 1}], v0=9)),
        tuning(hero=jump([WALL | {"params": {"v0": 13}}], v0=9)),
        tuning([120, 144], hero=jump([WALL], v0=12)),
    ],
    ids=["dropped", "loosened", "given its own params", "its rate dropped"],
)
def test_a_check_that_players_have_and_that_would_now_fail_is_a_concern(new):
    verdict, warnings = judged(new, old=tuning(hero=jump([WALL], v0=13)))
    assert (verdict, list(warnings)) == ("pass", ["checks_weakened"])
    assert "hero: clears the 2.3 m wall: fails at 30 fps" in warnings["checks_weakened"]


def test_dropping_a_check_that_would_pass_or_renaming_one_that_fails_weakens_nothing():
    old = tuning(hero=jump([WALL], v0=13))
    assert judged(tuning(hero=jump([], v0=14)), old) == ("pass", {})
    assert judged(tuning(hero=jump([WALL | {"name": "the wall"}], v0=9)), old) == ("fail", {})


def test_what_will_not_fit_is_named_and_the_next_request_gets_further():
    costly = {name: jump([WALL], v0=13, run_speed=speed, air_jumps=1) for name, speed in (("a", 8), ("b", 9))}
    whole = Budget()
    assert judged(tuning(**costly), budget=whole) == ("pass", {})
    spent = Budget().left - whole.left

    # Find a limit that has room for the first profile's rates in between, but not for the second's.
    for limit in range(spent // 2, 20 * spent, spent // 8):
        memory = Remembering()
        detail = judged(tuning(**costly), remembered=memory, budget=Budget(limit))[1]["checks_left_out"]
        if "`a`" not in detail:
            break
    assert "`b`" in detail
    assert judged(tuning(**costly), remembered=memory, budget=Budget(limit)) == ("pass", {})


def test_only_what_has_changed_is_judged_again():
    memory, again, changed = Remembering(), Budget(), Budget()
    same = Document("jump", DIPPING, checks=[GAP])
    first = judged(tuning(hero=same), remembered=memory)
    assert judged(tuning(hero=same), remembered=memory, budget=again) == first
    judged(tuning([30, 60], hero=same), remembered=memory, budget=changed)
    assert changed.left < again.left == Budget().left


@pytest.mark.both_databases
def test_an_unchanged_result_is_stored_once_and_each_report_still_has_it(api, database):
    def stored():
        with database.read() as connection:
            return connection.scalar(select(func.count()).select_from(judgements))

    save(api, "other", hero(v0=15) | {"checks": [WALL]})
    first, count = ship(api, 13, "live"), stored()
    second = ship(api, 14, "live")
    assert stored() == count * 3 // 2

    before, after = (ok(api.get(f"{GAME}/reports/{each['report_id']}")) for each in (first, second))
    assert [(each["profile"], each["params"]["v0"]) for each in after["results"]] == [("hero", 14), ("other", 15)]
    assert after["results"][1] == before["results"][1] == preview(api)["gate"]["results"][1]


def test_the_preview_and_the_publish_have_the_same_refusals_and_a_reason_overrides_them(api):
    ship(api, 13, "live")
    save(api, "hero", {"kind": "jump", "params": DIPPING, "checks": [GAP]})
    seen = preview(api, channel="live")["refusals"]
    assert codes(seen) == ["checks_weakened", "fails_between_rates"]
    assert refused(api.post(RELEASES, json={"channel": "live"}), 409, "checks_weakened")["refusals"] == seen
    assert release(api, channel="live", force_reason="The wall is gone")["overrode"] == codes(seen)
