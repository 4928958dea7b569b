import datetime
import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from hangtime import limits
from hangtime.errors import Invalid, Refusal, TooLarge
from tests.formats.sheets.helpers import faults, read, repack, rows, values, workbook

SHEET = "xl/worksheets/sheet1.xml"
HERO = [["name", "v0"], ["hero", 12.5]]


def with_cell(xml):
    """The hero's workbook with its v0 cell written another way."""
    return repack(workbook(Jumps=HERO), {SHEET: lambda part: re.sub(rb'<c r="B2".*?</c>', xml, part)})


def test_the_table_need_not_be_on_the_first_sheet_or_in_the_corner():
    team = [["Name", "Description"], ["Designer", "Tunes jumps"]]
    jumps = [["Tuning"], [], *([None, *line] for line in HERO)]
    assert rows(workbook(Notes=[["Read me"]], Team=team, Jumps=jumps)) == rows("name,v0\nhero,12.5\n")


def test_every_visible_table_is_read_and_its_faults_name_the_sheet():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    data = workbook(hide, Jumps=HERO, Old=HERO, Shots=[["name", "v0"], ["grenade", "fast"]])
    assert [row.name for row in read(data).rows] == ["hero", "grenade"]
    assert list(faults(data)) == ["Shots!B2"]


def test_a_formula_gives_its_saved_value():
    assert values(with_cell(b'<c r="B2"><f>5*5/2</f><v>12.5</v></c>'), "v0") == [12.5]
    assert values(with_cell(b'<c r="B2" t="str"><f>""</f><v></v></c>'), "v0") == [None]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("=5*5/2", "no saved value"),
        ("#DIV/0!", "Mend its formula"),
        (datetime.date(2026, 5, 1), "date"),
        (True, "not a number"),
        ("1,800", "could be"),
    ],
)
def test_a_cell_with_no_sure_number_is_a_fault_and_not_a_blank(value, words):
    assert words in faults(workbook(Jumps=[["name", "v0"], ["hero", value]]))["B2"]


def test_numbers_as_text_and_names_as_numbers_are_read():
    (row,) = rows(workbook(Jumps=[["name", "v0", "drag"], [7, "1.620,75", 1.125]]))
    assert (row.name, row.params) == ("7", {"v0": 1620.75, "drag": 1.125})


def test_a_merged_cell_gives_its_value_to_each_of_its_rows():
    data = workbook(lambda book: book["Jumps"].merge_cells("B2:B3"), Jumps=[*HERO, ["twin"], ["other"]])
    assert values(data, "v0") == [12.5, 12.5, None]


def with_shared_text(item, sheet_rows):
    """Excel keeps each text once, in a part of its own."""
    part = b'<Override PartName="/xl/text.xml" ContentType="%s"/></Types>' % SHARED_STRINGS.encode()
    edits = {
        "xl/text.xml": lambda _: b'<sst xmlns="%s"><si>%s</si></sst>' % (SHEET_MAIN_NS.encode(), item),
        "[Content_Types].xml": lambda old: re.sub(rb"<[^<]*sharedStrings[^>]*>", b"", old).replace(b"</Types>", part),
        SHEET: lambda old: re.sub(rb'<row r="2".*</row>', sheet_rows, old),
    }
    return repack(workbook(Jumps=HERO), edits)


def test_text_is_joined_from_its_runs_without_its_pronunciation():
    item = b'<r><t>1</t></r><r><t>_x0032_</t></r><rPh sb="0" eb="1"><t>9</t></rPh>'
    row = b'<row><c t="str"><v>hero</v></c><c t="s"><v>0</v></c></row>'
    assert values(with_shared_text(item, row), "v0") == [12]
    assert values(with_cell(b'<c t="inlineStr"><is>%s</is></c>' % item), "v0") == [12]


def test_shared_text_that_looks_like_an_escape_is_unescaped_only_once():
    data = with_shared_text(b"<t>a_x005F_x0041_</t>", b'<row><c t="s"><v>0</v></c></row>')
    assert [row.name for row in rows(data)] == ["a_x0041_"]


def test_shared_text_counts_towards_the_limit_each_time_it_is_used():
    with pytest.raises(TooLarge, match="100 MiB"):
        read(with_shared_text(b"<t>%s</t>" % (b"x" * limits.MIB), b'<row><c t="s"><v>0</v></c></row>' * 101))


def test_excels_strict_flavour_reads_like_the_usual_one():
    def strict(part):
        return re.sub(
            rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006", rb"purl.oclc.org/ooxml/\1", part
        )

    parts = [SHEET, "xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels", "_rels/.rels"]
    assert values(repack(workbook(Jumps=HERO), dict.fromkeys(parts, strict)), "v0") == [12.5]


def test_a_style_that_openpyxl_objects_to_does_not_stop_the_import():
    data = repack(workbook(Jumps=HERO), {"xl/styles.xml": lambda part: part.replace(b"</fills>", b"<fill/></fills>")})
    with pytest.raises(TypeError):
        openpyxl.load_workbook(io.BytesIO(data))
    assert values(data, "v0") == [12.5]


def test_a_far_away_row_costs_nothing_and_an_impossible_one_is_damage():
    def at_row(number):
        return repack(workbook(Jumps=HERO), {SHEET: lambda part: part.replace(b'<row r="2"', b'<row r="%d"' % number)})

    assert [row.number for row in rows(at_row(16_000_000))] == [16_000_000]
    with pytest.raises(Invalid, match="damaged"):
        read(at_row(10**30))


def test_a_formulas_zero_is_believed_only_in_a_workbook_that_has_been_calculated():
    fresh = with_cell(b'<c r="B2"><f>5*5/2</f><v>0</v></c>')
    assert "no saved value" in faults(fresh)["B2"]
    calculated = repack(fresh, {"xl/workbook.xml": lambda part: part.replace(b'fullCalcOnLoad="1"', b"")})
    assert values(calculated, "v0") == [0]


def test_a_small_file_that_unpacks_past_the_limit_is_refused():
    file = io.BytesIO(workbook(Jumps=HERO))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open("big", "w") as part:
        for _ in range(limits.SHEET_UNPACKED_BYTES // limits.MIB + 1):
            part.write(bytes(limits.MIB))
    with pytest.raises(TooLarge, match="100 MiB"):
        read(file.getvalue())


def test_one_huge_cell_is_a_fault():
    assert "characters long" in faults(with_cell(b'<c r="B2" t="str"><v>' + b"1" * limits.MIB + b"</v></c>"))["B2"]


def test_millions_of_empty_cells_are_refused_before_they_are_read():
    with pytest.raises(TooLarge, match="far more than a table"):
        read(with_cell(b"<c/>" * 8_000_000))


def test_xml_entities_are_refused():
    data = repack(workbook(Jumps=HERO), {SHEET: lambda _: b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet>&a;</worksheet>'})
    with pytest.raises(Invalid, match="damaged"):
        read(data)


WORKBOOK = workbook(Jumps=HERO)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(
    part=st.sampled_from([None, SHEET, "xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels"]),
    place=st.floats(0, 1),
    length=st.integers(0, 8),
    noise=st.binary(max_size=8) | st.text('0129AZ-"<>/ ', max_size=8).map(str.encode),
)
def test_a_damaged_workbook_gives_located_faults_or_a_refusal(part, place, length, noise):
    def damage(data):
        start = int(place * len(data))
        return data[:start] + noise + data[start + length :]

    try:
        sheet = read(repack(WORKBOOK, {part: damage}) if part else damage(WORKBOOK))
    except Refusal:
        return
    assert all(fault.row is not None for fault in sheet.faults)
