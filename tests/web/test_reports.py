from playwright.sync_api import expect

from tests.support.examples import GRENADE, HERO, WALL

TWO_APPLICATIONS = "Application,MsBetweenPresents\n" + "game.exe,20\ndwm.exe,10\n" * 200


def test_qa_uploads_a_capture_runs_a_report_reads_it_and_finds_it_again(visitor, project):
    project.save("a-grenade", GRENADE)
    project.save("hero", HERO | {"checks": [WALL]})
    project.post("reports", profiles=["a-grenade"], label="earlier")
    qa = visitor().sign_in("qa")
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


def test_a_capture_whose_unit_is_in_doubt_is_asked_about(visitor):
    qa = visitor().sign_in("qa")
    qa.expect_refusals(422)
    qa.go("reports")

    qa.click("Upload a capture")
    qa.upload("seconds.txt", "0.02\n" * 100)
    qa.click("Upload")
    qa.select("Unit of the times", "s")
    qa.click("Upload")

    qa.sees("Read 100 frames at 50 fps")
