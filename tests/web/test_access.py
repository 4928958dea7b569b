from playwright.sync_api import expect

from tests.support.examples import HERO, WALL, ok


def test_the_link_signs_in_for_good_and_leaves_no_token_in_the_address(designer):
    assert "token" not in designer.page.url
    designer.page.reload()
    designer.sees("No profiles yet")

    designer.page.get_by_label("Account").click()
    designer.click("Sign out")
    designer.page.reload()
    expect(designer.role("button", "Sign in")).to_be_visible()


def test_a_pasted_token_signs_in_and_a_wrong_one_is_explained(visitor, project):
    user = visitor()
    user.expect_refusals(401, 403)
    user.page.goto(user.origin)

    for token, answer in [("wrong", "not known"), (project.token("game"), "a game's token"), ("“x”", "not known")]:
        user.enter("Token", token)
        user.sees(answer)
    user.enter("Token", f" {project.token('qa')} ")
    user.sees("No profiles yet")


def test_qa_is_offered_nothing_that_changes_a_tuning(visitor, project):
    project.save("hero", HERO)
    for _ in range(2):
        project.post("releases", channel="live")
    project.save("hero", HERO | {"tags": ["changed"]})
    qa = visitor().sign_in("qa")

    def offered():
        return {text.strip() for text in qa.page.locator("main .button:visible").all_inner_texts()}

    assert offered() == {"Compare", "Export"}
    assert qa.page.get_by_role("navigation").get_by_role("link").all_inner_texts()[-1] == "Settings"
    qa.edit("hero", HERO | {"checks": [WALL | {"height": 2}]})
    assert offered() == {"History", "Compare"}
    expect(qa.page.get_by_role("slider")).to_have_count(0)
    qa.go("releases")
    qa.sees("The gate passes")
    qa.sees("Release 1")
    assert offered() == {"Changes"}
    qa.go("settings")
    qa.sees("30, 60, 144")
    assert offered() == set()


def test_an_admin_makes_a_token_that_works_until_it_is_revoked(visitor, project):
    admin = visitor().sign_in("admin")
    admin.role("link", "Tokens").click()
    admin.click("New token")
    admin.select("Role", "qa")
    admin.enter("Name", "night shift")
    holder = project.server.client(admin.field("Token").input_value())
    admin.click("Close")
    assert ok(holder.get("/v1/me")) == {
        "name": "night shift",
        "role": "qa",
        "project": project.name,
        "expires_at": None,
    }

    admin.click("Revoke night shift")
    admin.click("Revoke")
    expect(admin.role("cell", "night shift")).to_have_count(0)
    admin.role("link", "Audit").click()
    expect(admin.page.get_by_role("row").filter(has_text="Token revoked")).to_contain_text("night shift")


def test_a_token_that_stops_working_is_asked_for_again_and_the_work_is_kept(designer, project):
    designer.expect_refusals(401)
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "13")
    designer.settle()
    designer.page.route("**/profiles/hero", lambda route: route.fulfill(status=401, json={}), times=1)

    designer.save()
    designer.enter("Token", project.token("designer"))

    designer.sees("Saved as revision 2")
    assert project.get("profiles/hero")["params"]["v0"] == 13


def test_the_servers_admin_starts_a_project(visitor, project):
    admin = visitor()
    admin.page.goto(f"{admin.origin}/#token={project.server.token}")
    admin.role("link", "Hangtime").click()
    admin.click("New project")
    admin.select("Engine", "phaser")
    admin.enter("Title", "Moon Castle: Ⅱ")

    admin.sees("No profiles yet")
    assert ok(project.api.get("/v1/projects/moon-castle"))["loop"] == {"engine": "phaser"}
