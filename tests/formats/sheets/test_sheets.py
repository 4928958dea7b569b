import csv
import io

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hangtime import limits
from hangtime.errors import Fault, Invalid, Refusal, TooLarge
from hangtime.formats.sheets.writing import write_sheet
from tests.formats.sheets.helpers import SAMPLES, faults, read, rows, values

CLEAN = (SAMPLES / "clean.csv").read_text("utf-8")


def test_a_clean_sheet_gives_its_values():
    hero, heroine, grenade = rows(CLEAN)
    assert (hero.name, hero.kind, hero.labels) == ("hero", "jump", {"unit": "px", "description": "Main character"})
    assert hero.params == {"v0": 612.5, "gravity_up": 1800, "gravity_down": 3150, "hold_penalty": 2.5}
    assert (heroine.name, heroine.params["gravity_up"]) == ("héroïne", 1620.75)
    assert grenade.params == {"v0": 420, "angle_deg": 37.5, "gravity": 980}


@pytest.mark.parametrize(("name", "encoding"), [("excel_german.csv", "windows-1252"), ("excel_unicode.txt", None)])
def test_excels_files_read_like_the_clean_one(name, encoding):
    assert rows((SAMPLES / name).read_bytes(), encoding) == rows(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends_make_no_difference(encoding, line_end):
    assert rows(CLEAN.replace("\n", line_end).encode(encoding)) == rows(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\n" + CLEAN,
        '"Tuning, ""final""\nsecond line"\nName,Level one\n\n' + CLEAN,
        CLEAN.replace("\n", ",,,\n,,\n"),
        CLEAN.replace(",px,", " ,\N{NO-BREAK SPACE}px , ").replace(',"', ', "').replace('"\n', '"  \n'),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("grenade", "# Weapons\n" + CLEAN.splitlines()[0] + "\ngrenade"),
        CLEAN.replace("gravity_up", "Gravity-Up (px/s²)").replace("angle_deg", "Angle (°)").replace("jump", "JUMP"),
        CLEAN.replace("612.5", "612.5 px/s").replace("2.5,,", "250%,,").replace("37.5", "37.5 deg"),
        CLEAN.rstrip() + "\x1a",
    ],
)
def test_titles_spaces_notes_and_units_make_no_difference(text):
    assert rows(text) == rows(CLEAN)


def test_a_name_with_spaces_is_hyphenated():
    assert [row.name for row in rows("name,v0\n Hero  Jump ,1\nBoss - Slam,1\n")] == ["hero-jump", "boss-slam"]


def test_a_blank_cell_differs_from_a_missing_column():
    (row,) = rows("name,drag,description\nhero,,\n")
    assert (row.params, row.labels) == ({}, {})


def test_metrics_and_notes_are_ignored():
    assert rows("name,v0,Apex Height,# Owner\nhero,1,#VALUE!,QA\n") == rows("name,v0\nhero,1\n")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name,v0\na,1.125\n", 1.125),
        ('name,v0,drag\na,1.125,"2,5"\n', 1.125),
        ('name,v0,drag\na,"1.125","2,5"\n', 1125),
        ('name,v0,drag\na,"1,800",1.125\n', 1800),
        ("name;v0;drag\na;1,800;2,5\n", 1.8),
        ("name;v0;drag\na;1,800;2.5\n", 1800),
        ("name;v0;drag\na;1.800;0,125\n", 1800),
        ("name\tv0\tdrag\na\t1.800\t1,000,000\n", 1.8),
        ("name;v0;range\na;1,125;5,5634\n", 1.125),
    ],
)
def test_the_other_numbers_settle_a_doubtful_mark(text, expected):
    assert values(text, "v0") == [expected]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ((SAMPLES / "ambiguous.csv").read_text(), "D2"),
        ('name,v0\na,"1,800"\n', "B2"),
        ("name;v0;description\na;1.125;2,5\n", "B2"),
        ("name;v0;drag;gravity_up\na;1,800;2,5;2.5\n", "B2"),
    ],
)
def test_a_number_that_nothing_settles_is_refused_by_cell(text, cell):
    assert list(faults(text)) == [cell]
    assert "could be" in faults(text)[cell]


def test_every_fault_is_listed_by_row_column_and_cell():
    text = "Title\n\nName,Kind,V0,Gravty Up,air_jumps\na,jmp,fast,1,1.5\n,jump,1\nA,jump,1e999\n/?,jump,1\n"
    found = read(text).faults
    assert {(fault.row, fault.column, fault.cell) for fault in found} == {
        (3, "Gravty Up", "D3"),
        (4, "Kind", "B4"),
        (4, "V0", "C4"),
        (4, "air_jumps", "E4"),
        (5, "Name", "A5"),
        (6, "Name", "A6"),
        (6, "V0", "C6"),
        (7, "Name", "A7"),
    }
    assert "Did you mean `gravity_up`?" in faults(text)["D3"]
    assert "also in row 4" in faults(text)["A6"]


def test_a_fault_in_the_profile_is_traced_to_its_cell_or_row():
    (row,) = rows('name,description,V0\n\nhero,"two\nlines",1\n')
    assert row.locate(Fault("/params/v0", "Too slow.")) == Fault("/params/v0", "C3: Too slow.", 3, "V0", "C3")
    assert row.locate(Fault("/params/drag", "No.")) == Fault("/params/drag", "Row 3: No.", 3)


@pytest.mark.parametrize(
    ("text", "where", "words"),
    [
        ("name,v0,V0\na,1,2\n", "C1", "two `v0` columns"),
        ("name,v0\na,612,5\n", "C2", "no header"),
        ("name,v0,drag,run_speed\na,612,5,1,\nb,1,1,1\n", 2, "5 cells under 4 headers"),
        ("name,Coyote time (ms)\na,100\n", "B2", "is in s"),
        ("name,coyote_time\na,100 ms\n", "B2", "is in s"),
        ("name,angle_deg\na,1.2 rad\n", "B2", "is in °"),
        ("name,unit,v0\na,px,12 m/s\n", "C2", "is in px/s"),
        ("name,launch_height\na,1.5k\n", "B2", "is in units"),
        ("name,v0\na,50%\n", "B2", "is in units/s"),
        ("name,revision\na,0\n", "B2", "at least 1"),
    ],
)
def test_what_could_be_misread_is_a_fault(text, where, words):
    assert words in faults(text)[where]


def test_an_unclosed_quote_does_not_swallow_the_rows_below():
    with pytest.raises(Invalid, match="Row 2 has a quoted cell"):
        read('name,description\na,"Floaty\nb,Heavy\n')


def test_quotes_and_apostrophes_that_someone_typed_are_kept():
    texts = ['"Big" jump', "'tis floaty", '6" ledge', "# 1 pick"]
    assert [
        row.labels["description"]
        for row in rows("description,name\n" + "".join(f"{t},n{i}\n" for i, t in enumerate(texts)))
    ] == texts


@pytest.mark.parametrize("data", [b"", b"kind,v0\njump,1\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xd0\xcf\x11\xe0 old"])
def test_a_file_with_no_table_is_refused(data):
    with pytest.raises(Invalid, match=r"headers|Save it"):
        read(data)


def test_the_limit_on_rows_counts_profiles_only():
    text = "name,v0\n" + "".join(f"p{number},1\n,\n" for number in range(limits.SHEET_ROWS))
    assert len(rows(text)) == limits.SHEET_ROWS
    with pytest.raises(TooLarge, match="20,000 rows"):
        read(text + "one-more,1\n")


@pytest.mark.parametrize(
    ("tail", "limit"),
    [("\n" * limits.SHEET_BYTES, "20 MiB"), ("1," * 500, "250 columns"), ("\n" * 2**21, "lines")],
    ids=["bytes", "columns", "lines"],
)
def test_a_file_past_a_limit_is_refused_by_its_name(tail, limit):
    with pytest.raises(TooLarge, match=limit):
        read("name,v0\n" + tail)


def exported(file_type, name="hero", params=None, **labels):
    profile = {"name": name, "kind": "jump", "revision": 3, "params": params or {}, "metrics": {"range": -5.5}}
    return write_sheet([profile | labels], file_type)


def cells(data, file_type):
    """The exported row by header, as another program reads it."""
    if file_type == "csv":
        return next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    headers, row = openpyxl.load_workbook(io.BytesIO(data)).active.rows
    return {header.value: cell for header, cell in zip(headers, row, strict=True)}


def test_an_export_has_metrics_beside_parameters_and_leaves_defaults_blank():
    row = cells(exported("csv", params={"v0": 12.0}), "csv")
    assert (row["revision"], row["v0"], row["gravity_down"], row["range"]) == ("3", "12", "", "-5.5")
    row = cells(exported("xlsx", params={"v0": 12.0}), "xlsx")
    assert [row[name].value for name in ("revision", "v0", "gravity_down", "range")] == [3, 12, None, -5.5]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "007", "1e5", "1-2", "mar-1", "true"])
def test_exported_text_stays_text_in_a_spreadsheet(text):
    assert cells(exported("csv", description=text), "csv")["description"] == "'" + text
    assert cells(exported("xlsx", description=text), "xlsx")["description"].data_type == "s"


AWKWARD = st.lists(
    st.sampled_from([*"'\"=+-@,;|# \t\r\n\x01\x1a\x85\xa0\ufeff\uffff7é😀", "_x000D_", "_x005F", "1e5", '["', "#N/A"])
).map("".join)
TEXTS = AWKWARD | st.lists(st.integers(1, 0xD7FF).map(chr)).map("".join)


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
@settings(derandomize=True, deadline=None, max_examples=50)
@given(
    name=st.sampled_from(["hero", "007", "1e5", "1.50", "true", "name", "ジャンプ"]),
    description=TEXTS,
    tags=st.lists(TEXTS, max_size=3),
    value=st.floats(-1e9, 1e9),
)
@example(name="hero", description=" two\r\nlines ", tags=["a, b", "c"], value=0.1 + 0.2)
@example(name="hero", description="'", tags=["007"], value=1.125)
def test_whatever_is_exported_comes_back_unchanged(file_type, name, description, tags, value):
    (row,) = rows(exported(file_type, name, {"v0": value}, description=description, tags=tags))
    assert (row.name, row.kind, row.revision) == (name, "jump", 3)
    assert row.labels == {name: each for name, each in {"description": description, "tags": tags}.items() if each}
    assert repr(row.params) == repr({"v0": value})


@settings(derandomize=True, deadline=None)
@given(
    numbers=st.lists(st.integers(0, 10**9).map(lambda number: number / 1000), min_size=1, max_size=5),
    marks=st.sampled_from([".", ".,", ",", ",.", ", ", ".'"]),
    delimiter=st.sampled_from(",;\t"),
)
def test_numbers_in_any_convention_are_read_rightly_or_refused(numbers, marks, delimiter):
    convention = {ord("."): marks[0], ord(","): marks[1:]}
    written = [f"{number:,}".removesuffix(".0").translate(convention) for number in numbers]
    text = io.StringIO()
    lines = [["name", "v0"], *([f"p{index}", number] for index, number in enumerate(written))]
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(lines)
    sheet = read(text.getvalue())
    assert all("could be" in fault.detail for fault in sheet.faults)
    assert all(row.unread or row.params["v0"] == number for row, number in zip(sheet.rows, numbers, strict=True))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.integers(0, 260), st.integers(0, 30), st.binary() | AWKWARD.map(str.encode))
def test_a_damaged_sheet_gives_located_faults_or_a_refusal(start, length, noise):
    data = CLEAN.encode()
    try:
        sheet = read(data[:start] + noise + data[start + length :])
    except Refusal:
        return
    assert all(fault.row for fault in sheet.faults)
    assert all(row.name or "name" in row.unread for row in sheet.rows)
