"""What is particular to each tool that records frames."""

from itertools import accumulate

import pytest

from tests.formats.captures.helpers import in_german, milliseconds, read, recorded, refusal

TIMES = [16.5, 17.25, 50.5, 16.0, 16.75, 15.5, 16.25, 17.0]
XESS, AFMF, GAME = "Intel XeSS-FG", "AMD AFMF", "Application"

either_locale = pytest.mark.parametrize("resave", [str, in_german])


def table(headers, rows):
    return "".join(",".join(map(str, row)) + "\n" for row in [[headers], *rows])


def mangohud(gaps, per_ms=1_000_000, times=TIMES):
    rows = [(f"{1000 / time:.2f}", time, round(at * per_ms)) for time, at in zip(times, accumulate(gaps), strict=True)]
    return "os,cpu\nLinux,CPU\n" + table("fps,frametime,elapsed", rows)


@either_locale
@pytest.mark.parametrize("interval", [5, 25, 100, 1000])
def test_a_mangohud_log_with_an_interval_is_refused_with_how_to_record(resave, interval):
    error = refusal(resave(mangohud([interval] * len(TIMES))))
    assert error.code == "sampled_capture"
    assert "log_interval=0" in error.detail


@pytest.mark.parametrize("per_ms", [1_000_000, 1000, 1])
def test_a_mangohud_log_of_every_frame_is_read_whatever_its_clock_counts(per_ms):
    assert milliseconds(mangohud(TIMES, per_ms)) == TIMES


def test_a_log_that_was_cut_or_joined_is_no_sample():
    assert milliseconds(mangohud([*TIMES[:4], 9000, *TIMES[5:]])) == TIMES
    assert milliseconds(mangohud(TIMES) + mangohud(TIMES).split("\n", 2)[2]) == TIMES * 2


def test_a_real_sampled_log_is_refused():
    assert "1.24 s" in refusal(recorded("mangohud_sampled.csv")).detail


@either_locale
def test_afterburners_log_is_refused_with_what_to_use(resave):
    lines = [
        "00, {}, Hardware monitoring log v1.6 ",
        "01, {}, GPU",
        "02, {}, Framerate  ,Frametime  ",
        "80, {}, 60.0,16.7",
    ]
    error = refusal(resave("\r\n".join(lines).replace("{}", "01-02-2026 10:00:00")))
    assert error.code == "sampled_capture"
    assert "PresentMon" in error.detail


def presentmon(rows, time="MsBetweenPresents"):
    return table(f"Application,SwapChainAddress,FrameType,TimeInMs,{time}", [("Game.exe", "0xA", *row) for row in rows])


def with_own_presents(multiplier):
    """Each of the game's frames comes last of several, evenly paced."""
    shares = [(kind, time / multiplier) for time in TIMES for kind in [XESS] * (multiplier - 1) + [GAME]]
    return [(kind, at, time) for (kind, time), at in zip(shares, accumulate(t for _, t in shares), strict=True)]


@either_locale
@pytest.mark.parametrize("multiplier", [1, 2, 4])
def test_a_generated_frames_time_goes_to_the_games_next(resave, multiplier):
    text = resave(presentmon(with_own_presents(multiplier)))
    assert milliseconds(text) == TIMES
    assert (read(text).generated, read(text).skipped) == (len(TIMES) * (multiplier - 1), 0)


def test_a_frame_that_the_capture_holds_only_part_of_is_left_out():
    assert milliseconds(presentmon(with_own_presents(2)[1:-1])) == TIMES[1:-1]


@pytest.mark.parametrize("order", [(AFMF, GAME), (GAME, AFMF)])
def test_one_present_that_the_driver_shows_twice_counts_once(order):
    rows = [(kind, at, time) for time, at in zip(TIMES, accumulate(TIMES), strict=True) for kind in order]
    assert milliseconds(presentmon(rows)) == TIMES


@pytest.mark.parametrize("kind", ["Unknown", "Unspecified", "Repeated"])
def test_only_the_applications_frame_types_are_the_games(kind):
    assert milliseconds(presentmon(with_own_presents(2)).replace(XESS, kind)) == TIMES


@pytest.mark.parametrize("kind", [GAME, "NotSet", "Not Set"])
@pytest.mark.parametrize("shares", [(1, 1), (1, 1, 0), (1, 0, 1), (1, 1, 1)])
def test_a_present_that_is_repeated_under_the_games_own_type_counts_once(kind, shares):
    rows = [(kind, at, time * share) for time, at in zip(TIMES, accumulate(TIMES), strict=True) for share in shares]
    assert milliseconds(presentmon(rows)) == TIMES
    assert read(presentmon(rows)).generated == len(TIMES) * (sum(shares) - 1)


@pytest.mark.parametrize(
    ("column", "written"),
    [("TimeInMs", "{0}"), ("TimeInMs", "NA"), ("TimeInQPC", "2.46696E+12"), ("TimeInSeconds", "{1:.1f}")],
)
def test_even_frames_are_no_repeats_though_a_spreadsheet_rounded_the_clock(column, written):
    rows = [(GAME, written.format(16 * index, 0.016 * index), 16) for index in range(20)]
    assert milliseconds(presentmon(rows).replace("TimeInMs", column)) == [16] * 20


def test_frame_time_is_already_the_games_own():
    text = presentmon([row for time in TIMES for row in [(XESS, 0, 0), (GAME, 0, time)]], "FrameTime")
    assert milliseconds(text) == TIMES
    assert (read(text).generated, read(text).skipped) == (len(TIMES), 0)


def test_a_capture_of_generated_frames_alone_is_refused():
    assert refusal(presentmon([(XESS, 1, 8), (XESS, 9, 8)])).code == "no_frames"


def test_a_frame_type_in_ones_own_log_means_nothing():
    assert milliseconds("frame_type,dt\nmenu,16\nplay,17\n") == [16, 17]


@pytest.mark.parametrize(("off", "form"), [("1", "{}"), ("NA", "{}x"), ("0", "{}.0")])
def test_frameviews_multiplier_says_how_many_rows_make_a_frame_even_as_it_changes(off, form):
    multipliers = [2, 2, 4, 1, 1, 2, 4, 4]
    rows = [
        ("Game.exe", time / each, form.format(each) if each > 1 else off)
        for time, each in zip(TIMES, multipliers, strict=True)
        for _ in range(each)
    ]
    assert milliseconds(table("Application,MsBetweenPresents,Frame Gen Multiplier", rows)) == TIMES


def test_turning_generation_up_at_the_start_loses_no_more_than_a_frame():
    rows = [("Game.exe", 16, 1), *[("Game.exe", 8, 2)] * 6]
    assert read(table("Application,MsBetweenPresents,Frame Gen Multiplier", rows)).mean_fps == pytest.approx(62.5)


UNREAL_END = (
    'EVENTS,FrameTime,GPUTime,A,B\n[HasHeaderRowAtEnd],1,[platform],Windows,[commandline]," "C:\\G.uproject""\n'
)


@either_locale
@pytest.mark.parametrize("end", [UNREAL_END, UNREAL_END.rstrip(), "[platform],Windows\n", ""], ids=len)
def test_unreals_rows_may_outgrow_its_header_and_its_closing_rows_are_no_frames(resave, end):
    rows = [("Loaded" * (index == 2), time, 4.5, *[1.5] * (index // 3)) for index, time in enumerate(TIMES)]
    text = resave(table("EVENTS,FrameTime,GPUTime", rows) + end)
    assert milliseconds(text) == TIMES
    assert read(text).skipped == 0


def test_unreals_header_may_name_thousands_of_statistics():
    statistics = "".join(f",Exclusive/GameThread/Statistic{number}" for number in range(3000))
    assert milliseconds(f"EVENTS,FrameTime{statistics}\n,0.5{',0' * 3000}\n") == [0.5]


def test_a_file_in_unreals_layout_gives_its_known_rate():
    assert read(recorded("unreal_profiler.csv")).mean_fps == pytest.approx(42.49, abs=0.005)
