"""Moving channels: promotions, rollbacks, rollouts, policies and approvals."""

import re

from playwright.sync_api import expect

from tests.support.examples import WALL, hero, new_token, ok, refused


def release(project, v0, channel, **more):
    project.save("hero", hero(v0=v0) | {"checks": [WALL]})
    project.post("releases", channel=channel, **more)


def serving(project):
    live = project.get("channels/live")
    return live["release"], live["rollout"]


def test_only_a_served_release_is_a_rollback_and_a_conflict_can_be_tried_again(designer, project):
    designer.expect_refusals(412)
    release(project, 13, "live")
    release(project, 9, "beta", force_reason="For testers")
    release(project, 14, "live")
    designer.go("releases")
    rows = designer.region("Past releases").get_by_role("listitem")
    expect(rows.filter(has_text="Roll back to this")).to_contain_text(["Release 1previous"])

    designer.click("Ship to live…")
    designer.sees("Refused: a check fails")
    designer.click("Ship")
    designer.sees("This is needed")
    designer.click("Cancel")

    designer.click("Roll back to this")
    designer.sees("Changes since release 3")
    release(project, 15, "live")
    designer.click("Roll back")
    expect(designer.page.get_by_text("admin changed it")).to_be_in_viewport()
    designer.sees("Changes since release 4")
    assert serving(project) == (4, None)
    designer.click("Roll back")
    designer.sees("now serves release 1")
    assert serving(project) == (1, None)


def test_a_rollout_is_started_widened_ended_and_finished(designer, project):
    release(project, 13, "live")
    project.save("hero", hero(v0=14) | {"checks": [WALL]})
    designer.go("releases")

    designer.click("Roll out gradually…")
    designer.click("Cancel")
    assert len(project.get("releases")["items"]) == 1
    designer.click("Roll out gradually…")
    designer.click("Start the rollout")
    designer.sees("10% of players have it")
    designer.click("Adjust…")
    designer.enter("Share of players", "50")
    designer.sees("50% of players have it")
    assert serving(project) == (1, {"release": 2, "percent": 50})

    designer.click("Withdraw…")
    designer.click("End the rollout")
    designer.click("Ship to live…")
    assert serving(project) == (1, None)

    designer.enter("Share of players", "5")
    designer.click("Ship to all…")
    designer.click("Ship")
    designer.sees("is up to date")
    assert serving(project) == (2, None)


def test_a_policy_holds_a_release_until_someone_else_approves_it(admin, project):
    admin.expect_refusals(403, 409, 412)
    release(project, 13, "live")
    project.save("hero", hero(v0=14) | {"checks": [WALL]})
    admin.go("releases")
    admin.page.get_by_label("More for this channel").click()
    admin.click("Edit the policy…")
    admin.field("Approvals").fill("1")
    ok(project.api.put(f"{project.url}/channels/live/policy", json={"strict": True}))
    admin.click("Save policy")
    admin.sees("Their policy: warnings refuse a release")
    admin.click("Save policy")

    admin.click("Ask for approval…")
    admin.click("Ask for approval")
    admin.sees("Release 2 waits for approval")
    expect(admin.page.get_by_text("Approve…")).to_have_count(0)  # it is their own
    assert serving(project) == (1, None)

    designer = admin.sign_in("designer")
    designer.go("releases")
    designer.sees("Policy: a release needs 1 approval")
    designer.click("Approve…")
    designer.click("Approve")
    designer.sees("1 of 1 approval: designer")
    designer.click("Ship…")
    designer.click("Ship")
    designer.sees("now serves release 2")


def test_a_channel_is_made_and_deleted_and_a_limited_token_is_offered_only_its_own(designer, project):
    designer.expect_refusals(404, 422)
    release(project, 13, "live")
    designer.go("releases")
    designer.click("New channel…")
    designer.enter("Name", "draft")
    designer.sees("always serves the current profiles")
    designer.enter("Name", "Beta")
    designer.click("Ship to beta…")
    with designer.page.expect_request("**/channels/beta") as sent:
        designer.click("Ship to a new channel")
    assert sent.value.headers["if-none-match"] == "*"
    designer.sees("is up to date")

    designer.page.goto(
        f"{designer.origin}/#token={new_token(project.api, 'designer', project.name, channels=['beta'])}"
    )
    designer.role("link", "Library").click()
    designer.go("releases?channel=live")
    designer.sees("Your token can change only beta")
    designer.sees("on beta")
    expect(designer.page.locator("main .button")).to_have_count(0)

    designer.select("Channel", "beta")
    designer.page.get_by_label("More for this channel").click()
    designer.click("Delete the channel…")
    designer.click("Delete channel")
    designer.sees("This channel was deleted")
    assert [each["name"] for each in project.get("channels")["items"]] == ["live"]


def test_a_rollback_says_that_its_release_fails_and_going_forward_again_is_gated(designer, project):
    release(project, 9, "live", force_reason="A gamble")
    release(project, 8, "live", force_reason="Another")
    designer.go("releases")
    designer.click("Roll back to 1…")
    designer.sees("Release 1 fails the gate")
    designer.sees("clears the 2.3 m wall: fails at 30 fps")
    designer.click("Roll back")
    designer.click("Ship to live…")
    designer.click("Ship")
    designer.sees("This is needed")
    designer.click("Cancel")
    assert serving(project) == (1, None)


def test_a_promotion_asks_for_approval_and_the_approver_sees_why(admin, project):
    admin.expect_refusals(409)
    release(project, 13, "live")
    release(project, 9, "beta", force_reason="For testers", notes="A lower jump")
    ok(project.api.put(f"{project.url}/channels/live/policy", json={"approvals": 1}))
    admin.go("releases")
    admin.click("Ship to live…")
    admin.field("Share of players").fill("20")
    admin.field("Reason to override the refusal").fill("The wall is gone")
    admin.click("Ask for approval")
    expect(admin.region("Channel")).to_contain_text("Release 2 waits for approval")

    designer = admin.sign_in("designer")
    designer.go("releases")
    designer.click("Approve…")
    for words in ("A lower jump", "For testers", "The wall is gone"):
        expect(designer.page.locator("dialog")).to_contain_text(words)
    designer.click("Approve")
    designer.click("Ship…")
    designer.click("Ship")
    designer.sees("20% of players have it")

    designer.click("Withdraw…")
    designer.click("End the rollout")
    designer.sees("Refused: a check fails")
    expect(designer.page.locator("main")).not_to_contain_text(re.compile("is approved|on its way"))


def test_a_hotfix_waits_for_approval_through_a_later_release_until_it_is_withdrawn(designer, project):
    release(project, 13, "live")
    policy = f"{project.url}/channels/live/policy"
    ok(project.api.put(policy, json={"approvals": 1}))
    hotfix = {"channel": "live", "base": "live", "set": {"hero": {"v0": 14}}}
    refused(project.api.post(f"{project.url}/releases", json=hotfix), 409, "needs_approval")
    ok(project.api.put(policy, json={}))
    release(project, 15, "live")
    ok(project.api.put(policy, json={"approvals": 1}))

    designer.go("releases")
    designer.sees("Release 2 waits for approval")
    designer.click("Withdraw")
    expect(designer.region("Channel")).not_to_contain_text("waits for approval")
