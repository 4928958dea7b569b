from playwright.sync_api import expect

from tests.support.examples import GRENADE, HERO, WALL, hero, ok

TWO_APPLICATIONS = "Application,MsBetweenPresents\n" + "game.exe,20\ndwm.exe,10\n" * 200


def test_qa_uploads_a_capture_runs_a_report_reads_it_and_finds_it_again(qa, project):
    project.save("a-grenade", GRENADE)
    project.save("hero", HERO | {"checks": [WALL]})
    project.post("reports", profiles=["a-grenade"], label="earlier")
    qa.expect_refusals(422)
    qa.role("link", "Reports").click()

    qa.click("Upload a capture")
    qa.upload("Steam Deck.csv", TWO_APPLICATIONS)
    qa.click("Upload")
    qa.select("Application", "game.exe")
    qa.click("Upload")
    qa.sees("Read 200 frames at 50 fps")

    qa.click("Run on it")
    qa.enter("Label", "build 412")
    expect(qa.page.locator("main h2")).to_have_text(["What failed", "Drift from the design"])
    qa.sees("fails at 30 fps")
    qa.sees("With velocity Verlet")
    worst = qa.region("Heat map").locator("tbody tr").first
    # Euler loses v0 * dt / 2 of the 2.4 m, and the capture's frames are 20 ms.
    expect(worst.locator("td")).to_have_text(["fails a check, −8.3%", "−4.2%", "−1.7%", "fails a check, −5.0%", "Fail"])
    qa.click("hero")
    qa.sees("with a frame of 20 ms")
    qa.click("Close")
    assert "<svg" in qa.download("Download", "HTML, to attach to a ticket")

    qa.go("reports")
    listed = qa.region("Past reports").get_by_role("link")
    expect(listed).to_have_text(["Report 2 build 412", "Report 1 earlier"])
    qa.select("Verdict", "pass")
    expect(listed).to_have_text(["Report 1 earlier"])
    qa.enter("Profile", "hero")
    qa.sees("No report matches")

    qa.click("Clear the filters")
    qa.enter("Words in the label", "412 BUILD")
    expect(listed).to_have_text(["Report 2 build 412"])
    listed.click()
    qa.sees("Engine: Semi-implicit Euler, no fixed tick")
    qa.page.go_back()
    expect(qa.field("Words in the label")).to_have_value("412 BUILD")
    expect(listed).to_have_text(["Report 2 build 412"])


def test_a_hitch_on_a_capture_shows_in_each_metric_and_fails_the_limit_unless_told_not_to(qa, project):
    project.save("hero", HERO)
    ok(project.api.put(f"{project.url}/captures/hitch", content="2\n" * 500 + "100\n" + "2\n" * 500))
    qa.go("reports")
    qa.click("Run on it")
    qa.field("Frame rates").fill("119,88")
    qa.page.locator("summary", has_text="Limits").click()
    qa.enter("Fail on drift over", "5")
    qa.sees("What failed")

    report = project.get("reports/1")
    assert report["settings"]["fps"] == [119.88]
    (result,) = report["results"]
    longest, exact = result["capture"]["airtime"]["max"], result["exact"]["airtime"]
    assert longest > exact > result["capture"]["worst"]["simulated"]["airtime"]  # so another launch is its worst
    qa.choose("Airtime")
    expect(qa.region("Heat map").locator("tbody td").nth(1)).to_have_text(f"+{100 * (longest / exact - 1):.1f}%")

    project.post("reports", fps=[120], capture="hitch", max_drift_percent=5, limit_covers_capture=False)
    qa.go("reports/2")
    qa.sees("past the 5% limit, which covered only the steady rates")
    qa.go("reports")
    qa.sees(f"{report['capture_drift_percent']:.3g}% on the capture")


def test_the_download_menu_is_on_screen_on_a_phone(phone, project):
    project.save("hero", HERO)
    project.post("reports")
    phone.go("reports/1")

    phone.page.locator("summary", has_text="Download").click()

    expect(phone.role("button", "HTML, to attach to a ticket")).to_be_in_viewport(ratio=1)


def test_a_capture_whose_unit_is_in_doubt_is_asked_about(qa):
    qa.expect_refusals(422)
    qa.go("reports")

    qa.click("Upload a capture")
    qa.upload("seconds.txt", "0.02\n" * 100)
    qa.click("Upload")
    qa.select("Unit of the times", "s")
    qa.click("Upload")

    qa.sees("Read 100 frames at 50 fps")


def test_a_report_of_some_tags_is_compared_with_an_earlier_one_and_the_gates_runs_are_hidden(qa, project):
    checked = {"tags": ["player"], "checks": [WALL]}
    project.save("hero", hero(v0=15) | checked)
    project.save("wolf", HERO)
    earlier = project.post("reports", label="last week", tolerance_percent=50)["id"]
    project.post("releases", channel="live")
    project.save("hero", HERO | checked)
    qa.go("reports")
    rows = qa.region("Past reports").locator("tbody tr")
    expect(rows).to_contain_text(["last week"])
    expect(rows).to_have_count(1)
    qa.select("The gate's runs", "all")
    expect(rows).to_have_count(2)

    qa.click("Run a report")
    qa.field("Tags").fill("player")
    qa.select("Compare with", str(earlier))
    qa.click("Run")

    expect(qa.region("Comparison")).to_contain_text("1 new failure, 0 fixed")
    apex = qa.region("Comparison").get_by_role("row").filter(has_text="Apex height").first
    expect(apex).to_contain_text("3.752.4−36.0%")  # v0^2 / 60
    expect(qa.page.get_by_text("wolf")).to_have_count(0)


def test_a_comparison_repeats_the_earlier_conditions_or_says_what_it_left_out(qa, project):
    project.save("hero", HERO | {"checks": [WALL]})
    project.post("reports", fps=[20], tolerance_percent=50, levels=False)

    def compare(same):
        qa.go("reports")
        qa.click("Run a report")
        qa.select("Compare with", "1")
        expect(qa.field("Frame rates")).to_have_attribute("placeholder", "As in report 1")
        if not same:
            qa.role("checkbox", "Run under that report's conditions").uncheck()
            qa.field("Frame rates").fill("120")
        qa.click("Run")
        expect(qa.region("Comparison")).to_contain_text("0 new failures, 0 fixed")

    compare(same=True)
    assert project.get("reports/2")["settings"] == project.get("reports/1")["settings"]
    compare(same=False)
    qa.sees("Not tested again")
    expect(qa.region("Comparison").locator("tbody tr")).to_have_text(
        ["Frame rates20 fps120 fps", "Tolerance, %505", "Levelsfalsetrue"]
    )
