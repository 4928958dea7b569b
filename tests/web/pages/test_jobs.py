"""Jobs in the workbench. Polls are rewritten to hold a job at a known point; the rest is the real server."""

import re

from playwright.sync_api import expect

from tests.support.examples import ok
from tests.support.jobs import rooms
from tests.web.workbench import Project

UNDER_WAY = {"state": "running", "done": 30, "total": 120, "doing": "Playing <b>cave</b>", "seconds_left": 42.2}


def hold_jobs(page):
    page.route("**/v1/jobs/*", lambda route: route.fulfill(json=route.fetch().json() | UNDER_WAY))


def test_a_closed_tab_finds_its_job_again_and_is_led_to_its_result(visitor, project):
    ok(project.api.post(f"{project.url}/import", json=rooms(2)))
    tab = visitor()
    tab.page.goto(f"{tab.origin}/#token={project.token('qa')}")
    tab.sees("Library")
    tab.go("reports")
    hold_jobs(tab.page)
    tab.click("Run a report")
    tab.page.get_by_role("dialog").get_by_role("button", name=re.compile("^Run")).click()
    expect(tab.page.get_by_role("dialog").get_by_role("progressbar")).to_have_js_property("position", 0.25)
    tab.sees("30 of 120 · 42 s left")
    tab.sees("Playing <b>cave</b>")

    context = tab.page.context
    tab.page.close()
    tab.page = context.new_page()
    hold_jobs(tab.page)
    tab.page.goto(tab.origin)
    expect(tab.region("Jobs")).to_contain_text("Running the report")
    tab.page.unroute_all(behavior="ignoreErrors")
    tab.page.get_by_role("link", name="Open").click()
    expect(tab.page).to_have_url(re.compile("/reports/1$"))
    expect(tab.page.get_by_role("region", name="Jobs")).to_have_count(0)


def test_a_reload_waits_for_the_same_job_and_it_can_be_cancelled(visitor, start_server):
    tab, idle = visitor(), Project(start_server(workers=1), "demo")  # it has no job worker
    tab.project = idle
    tab.page.goto(f"{tab.origin}/#token={idle.token('designer')}")
    tab.sees("Library")
    tab.go("releases")
    tab.sees("Waiting for a worker")
    tab.page.reload()
    tab.sees("Waiting for a worker")
    tab.click("Cancel: Judging the next release")
    tab.sees("It was cancelled")
    assert [each["state"] for each in ok(idle.api.get("/v1/jobs"))["items"]] == ["cancelled"]
    tab.click("Try again")
    tab.sees("Waiting for a worker")
    tab.page.close()  # before its server stops
