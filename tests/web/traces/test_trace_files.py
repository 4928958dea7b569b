"""Getting traces into the workbench, and out again."""

import pytest
from playwright.sync_api import expect

from hangtime import limits
from tests.web.traces.game import play, shoot, store

DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text, times = 1] of files) dataTransfer.items.add(new File([text.repeat(times)], name));
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(tab, *files):
    expect(tab.role("button", "Add traces")).to_be_visible()
    tab.page.evaluate(DROP, [list(file) for file in files])


def rates(project):
    return {each["name"]: round(each["mean_fps"]) for each in project.get("traces")["items"]}


def test_a_newcomer_is_told_how_to_record_and_picks_a_file(qa, project):
    qa.role("link", "Traces").click()
    expect(qa.region("How to record")).to_contain_text("HangtimeRecorder")

    with qa.page.expect_file_chooser() as opened:
        qa.click("Add traces")
    opened.value.set_files({"name": "trace.csv", "mimeType": "text/csv", "buffer": play(45).encode()})

    expect(qa.role("checkbox", "trace")).to_be_checked()
    expect(qa.region("How to record")).to_be_hidden()
    assert rates(project) == {"trace": 45}


def test_dropped_files_get_legal_names_and_a_bad_one_stops_no_other(qa, project):
    qa.expect_refusals(422)
    rows = play(30).splitlines()
    rows[6] = "0.033,<b>oops</b>,400,0,0"
    names = {"Run #2 (Deck).CSV": "run-2-deck", "_跳跃 1.5.csv": "跳跃-1.5", "🎮.csv": "trace", "x" * 99: "x" * 64}
    qa.go("traces")

    drop(qa, ("bad.csv", "\n".join(rows)), *((name, play(30)) for name in names))

    qa.sees("4 of 4 ticked")
    expect(qa.role("status", "Uploads")).to_contain_text("bad.csv: Row 7")
    expect(qa.role("status", "Uploads")).to_contain_text("<b>oops</b>")
    assert set(rates(project)) == set(names.values())


def test_a_file_past_the_servers_limit_is_refused_unsent(qa):
    qa.go("traces")

    drop(qa, ("long.csv", "0", limits.TRACE_BYTES + 1))

    qa.sees(f"A trace may have {limits.TRACE_BYTES >> 20} MiB")


def test_more_traces_than_the_server_takes_are_refused_in_plain_words(qa):
    qa.go("traces")
    most = limits.TRACES_PER_REQUEST
    drop(qa, *((f"run-{number}.csv", shoot(30)) for number in range(most + 1)))
    qa.sees(f"{most + 1} of {most + 1} ticked")

    qa.click("Fit a profile")

    qa.sees(f"Tick at most {most} traces")


@pytest.mark.parametrize(
    ("answer", "stored"),
    [("Skip", {"run": 30}), ("Replace it", {"run": 45}), ("Keep both", {"run": 30, "run-2": 45})],
)
def test_a_trace_is_replaced_only_when_asked(qa, project, answer, stored):
    qa.expect_refusals(412)
    store(project, run=play(30))
    qa.go("traces")
    drop(qa, ("Run.csv", play(45)))

    qa.click(answer)

    expect(qa.role("status", "Uploads")).to_have_text("")
    assert rates(project) == stored


def test_a_shot_that_never_falls_asks_which_way_is_up(qa, project):
    qa.expect_refusals(422)
    qa.go("traces")
    drop(qa, ("laser.csv", shoot(30, gravity=0)))

    qa.click("y points down")

    qa.sees("1 of 1 ticked")
    assert project.get("traces")["items"][0]["y"] == "down"


def test_a_trace_that_was_replaced_meanwhile_is_not_deleted_unseen(qa, project):
    qa.expect_refusals(412)
    store(project, run=play(30))
    qa.go("traces")
    qa.click("Delete run")
    store(project, run=play(45))

    qa.click("Delete")
    qa.sees("admin replaced it")
    assert rates(project) == {"run": 45}

    qa.click("Delete")
    qa.sees("No traces yet")
    assert rates(project) == {}


def test_a_trace_in_a_code_page_is_stored_once_its_encoding_is_chosen(qa, project):
    qa.expect_refusals(422)
    qa.go("traces")
    file = {"name": "run.csv", "mimeType": "text/csv", "buffer": f"żółw\n{play(45)}".encode("windows-1250")}
    qa.page.locator(".uploads input[type=file]").set_input_files(file)

    qa.select("Encoding", "windows-1250")

    expect(qa.role("checkbox", "run")).to_be_checked()
