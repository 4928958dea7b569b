import hashlib
import itertools
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangtime import limits
from hangtime.errors import Invalid, Refusal, TooLarge
from hangtime.formats.captures.frame_times import read_capture
from tests.formats.captures.helpers import in_german, milliseconds, read, recorded, refusal

TIMES = [16.667, 16.7012, 33.4, 16.125, 17.0]
HEADER = "Application,ProcessID,SwapChainAddress,MsBetweenPresents,MsCPUBusy\n"
MANGOHUD = "os,cpu,gpu,ram,kernel,driver,cpuscheduler\nLinux,CPU,GPU,16000000,6.8,Mesa,none\n"
VERSIONED = f"v1\nv0.8.1\n-----SYSTEM INFO-----\n{MANGOHUD}-----FRAME METRICS-----\n"


class Endless:
    def __init__(self, piece, start=b""):
        self._bytes = itertools.chain(start, itertools.cycle(piece))

    def read(self, size):
        return bytes(itertools.islice(self._bytes, size))


def presents(times, application="Game.exe", chain="0xA"):
    return "".join(f"{application},4120,{chain},{time},3.25\n" for time in times)


def mangohud(times, per_ms=1):
    return "fps,frametime,cpu_load\n" + "".join(f"{1000 / time:.2f},{time * per_ms:.10g},12\n" for time in times)


def column(times):
    return "".join(f"{time}\n" for time in times)


LAYOUTS = {
    "presentmon": lambda times: HEADER + presents(times),
    "presentmon 1": lambda times: HEADER.replace("MsBetween", "msBetween") + presents(times),
    "presentmon 2.0": lambda times: HEADER.replace("MsBetweenPresents", "FrameTime") + presents(times),
    "mangohud": lambda times: MANGOHUD + mangohud(times),
    "mangohud with versions": lambda times: VERSIONED + mangohud(times),
    "mangohud in microseconds": lambda times: MANGOHUD + mangohud(times, per_ms=1000),
    "unreal": lambda times: "EVENTS,FrameTime,GPUTime\n" + "".join(f",{time},3.25\n" for time in times),
    "column": column,
    "column with a header": lambda times: "Frame time (ms)\n" + column(times),
    "column with a title": lambda times: "Boss fight\n\nframetime\n" + column(times),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("resave", [str, in_german, lambda text: text.replace(",", "\t")])
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-32", "\r")])
def test_every_layout_reads_the_same_however_it_was_saved(layout, resave, encoding, line_end):
    assert milliseconds(resave(LAYOUTS[layout](TIMES)).replace("\n", line_end).encode(encoding)) == TIMES


def test_a_capture_carries_its_rate_its_application_and_the_hash_of_its_bytes():
    data = (HEADER + presents([10, 30])).encode("utf-8-sig")
    capture = read(data)
    assert (capture.application, capture.skipped) == ("Game.exe", 0)
    assert capture.mean_fps == pytest.approx(50)
    assert capture.sha256 == hashlib.sha256(data).hexdigest()


def test_time_between_presents_outranks_frame_time():
    assert milliseconds("FrameTime,MsBetweenPresents\n5,20\n6,21\n") == [20, 21]


def test_several_applications_are_refused_by_name_until_one_is_chosen():
    text = HEADER + presents([16], "dwm.exe") + presents([11, 12]) + presents([16, "NA"], "dwm.exe")
    error = refusal(text)
    assert (error.code, error.extra["applications"]) == ("several_applications", ["dwm.exe", "Game.exe"])
    assert milliseconds(text, application="game") == [11, 12]
    assert read(text, application="GAME.EXE").skipped == 0
    assert refusal(text, application="other.exe").code == "unknown_application"


def test_the_busiest_swap_chain_is_used():
    assert milliseconds(HEADER + presents([100, 100], chain="0xB") + presents([11, 12, 13])) == [11, 12, 13]


def test_a_name_in_a_code_page_is_refused_however_late_until_the_encoding_is_named():
    text = HEADER + presents([16] * 3000) + presents([11], "Héros.exe")
    assert "line 3002 has the byte 0xE9" in refusal(text.encode("cp1252")).detail
    assert read(text.encode("cp1252"), application="héros", encoding="cp1252").application == "Héros.exe"


@pytest.mark.parametrize("padding", range(4))
def test_a_character_that_straddles_two_chunks_is_whole(padding):
    text = "#" * padding + "\nApplication,FrameTime\n" + "ゲームゲーム.exe,16\n" * 3000
    assert (read(text).application, len(read(text).frame_times)) == ("ゲームゲーム.exe", 3000)


def test_a_capture_cut_inside_a_character_loses_only_that_row():
    text = HEADER + presents([16] * 20, "Héros.exe")
    for data in (f"{text}Hé".encode()[:-1], f"{text}Hé".encode("utf-16")[:-1]):
        assert (read(data).application, read(data).skipped) == ("Héros.exe", 1)


def test_rows_with_no_time_are_skipped_and_counted():
    capture = read(HEADER + presents([0, 16, "NA", "", 17]))
    assert (len(capture.frame_times), capture.skipped) == (2, 3)


@pytest.mark.parametrize("last", ["Ga", "Game.exe,4120,0x", "Game.exe,4120,0xA,1", "Game.exe,4120,0xA,1,\r\n"])
def test_a_half_written_last_line_is_skipped_and_counted(last):
    capture = read(HEADER + presents([16, 17]) + last)
    assert (len(capture.frame_times), capture.skipped, capture.application) == (2, 1, "Game.exe")


@pytest.mark.parametrize(("last", "skipped"), [("1", 1), ("16.", 1), ("17", 0), ("16.5", 0), ("16.5\0\0\0", 0)])
def test_a_column_without_a_final_line_end_loses_its_last_time_only_if_digits_are_missing(last, skipped):
    assert read(column([16.5, 16.5, 1250.5]) + last).skipped == skipped


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("16,667\n16,125\n", [16.667, 16.125]),
        ("16,5\n1.250\n16,5\n", [16.5, 1250, 16.5]),
        ("16,667\n1.250\n16,125\n", [16.667, 1250, 16.125]),
        ('16.5\n"1,250"\n16.5\n', [16.5, 1250, 16.5]),
        ("Frame time, ms\n16,5\n17,5\n", [16.5, 17.5]),
        ('frame,frametime\n1,"16,5"\n2,"1.250,5"\n3,"16,5"\n', [16.5, 1250.5, 16.5]),
        ("16.5 ms\n17 ms\n", [16.5, 17]),
    ],
)
def test_the_other_times_settle_what_a_mark_means(text, expected):
    assert milliseconds(text) == expected


def test_a_comma_that_nothing_settles_is_refused_with_its_row():
    error = refusal("16\n17\n1,250\n")
    assert (error.code, error.faults[0].row) == ("ambiguous_number", 3)


@pytest.mark.parametrize(("times", "unit"), [([0.016, 0.02], "s"), ([16000, 20000], "us")])
def test_a_doubtful_unit_is_asked_for(times, unit):
    error = refusal(column(times))
    assert error.code == "unit_in_doubt"
    assert f"Set `unit` to `{unit}` (55.56 fps)" in error.detail
    assert milliseconds(column(times), unit=unit) == [16, 20]


def test_a_unit_in_the_header_is_believed_only_if_it_can_be_true():
    assert milliseconds("dt (s)\n0.016\n") == [16]
    assert milliseconds("frametime_ms\n0.5\n") == [0.5]
    assert "`ms` (2000 fps) or `s` (2 fps)" in refusal("frametime\n0.5\n").detail
    assert refusal("frametime_ms\n0.016\n").code == "unit_in_doubt"
    assert refusal("16\n", unit="minutes").faults[0].pointer == "/unit"


@pytest.mark.parametrize("cell", ["fast 2", "-16", "inf", "1e999", "#DIV/0!"])
@pytest.mark.parametrize("row", [2, 3])
def test_a_cell_that_is_no_time_is_refused_with_its_row(cell, row):
    lines = ["frametime", "16", "16", "16"]
    lines[row - 1] = cell
    (fault,) = refusal("\n".join(lines)).faults
    assert (fault.row, fault.column) == (row, "frametime")


def test_bare_decimal_commas_between_commas_are_refused():
    assert "semicolons" in refusal("fps,frametime\n60,0,16,6\n60,0,16,6\n").detail


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no_frames"),
        (HEADER, "no_frames"),
        ("NA\nNA\n", "no_frames"),
        ("fps\n60\n59\n", "not_a_capture"),
        ("1;16\n2;17\n", "not_a_capture"),
        ("Average FPS,GPU Load\n59.9,80.1\n", "not_a_capture"),
        (column(range(16, 1600, 16)), "not_a_capture"),
    ],
)
def test_a_file_without_frame_times_is_refused(text, code):
    assert refusal(text).code == code


def test_one_endless_line_is_refused_in_little_memory():
    tracemalloc.start()
    try:
        with pytest.raises(Invalid, match="characters long"):
            read_capture(Endless(b"1"))
        assert tracemalloc.get_traced_memory()[1] < 2 * limits.MIB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("limit", "value", "piece"),
    [
        ("CAPTURE_FRAMES", 50_000, b"16\n"),
        ("CAPTURE_FRAMES", 50_000, b"\n"),
        ("CAPTURE_BYTES", limits.MIB, b"16.6667\n"),
    ],
)
def test_an_endless_capture_is_refused_at_a_limit(monkeypatch, limit, value, piece):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(TooLarge, match="at most"):
        read_capture(Endless(piece, start=b"16\n"))


def test_rows_are_counted_rightly_across_chunks():
    assert refusal("16.5\r\n" * 40_000 + "slow\r\n").faults[0].row == 40_001


@pytest.mark.parametrize("name", ["test_case_5.csv", "test_case_5_v1.csv", "test_case_5_v2.csv"])
def test_presentmons_own_captures_give_their_known_rate(name):
    text = recorded(name)
    assert refusal(text).extra["applications"] == ["dwm.exe", "PresentBench.exe", "steamwebhelper.exe"]
    for data in (text, in_german(text).encode("utf-16")):
        assert read(data, application="PresentBench.exe").mean_fps == pytest.approx(88.9, abs=0.05)


@settings(derandomize=True, deadline=None)
@given(
    times=st.lists(st.integers(20_000, 2_000_000).map(lambda time: time / 10_000), min_size=1, max_size=15),
    layout=st.sampled_from([name for name in LAYOUTS if "microseconds" not in name]),
    resave=st.sampled_from([str, in_german]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_any_times_come_back_from_any_layout(times, layout, resave, encoding):
    assert milliseconds(resave(LAYOUTS[layout](times)).encode(encoding)) == times


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from(list(LAYOUTS)),
    st.integers(0, 400),
    st.integers(0, 400),
    st.binary() | st.text('",;.\n\r09e-').map(str.encode),
)
def test_a_damaged_capture_gives_sound_times_or_a_refusal(layout, start, length, noise):
    data = LAYOUTS[layout](TIMES).encode()
    try:
        capture = read(data[:start] + noise + data[start + length :])
    except Refusal:
        return
    assert all(0 < time < float("inf") for time in capture.frame_times)
    assert 0 < capture.mean_fps < float("inf")
