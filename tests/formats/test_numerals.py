import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangtime.formats.numerals import read_numeral


@pytest.mark.parametrize(
    ("text", "with_point", "with_comma"),
    [
        ("1800", 1800, 1800),
        ("2.5", 2.5, None),
        ("2,5", None, 2.5),
        ("1,800", 1800, 1.8),
        ("1.800", 1.8, 1800),
        ("0,125", None, 0.125),
        ("1234,567", None, 1234.567),
        ("1,620.75", 1620.75, None),
        ("1.620,75", None, 1620.75),
        ("1.000.000", None, 1e6),
        ("1,20,000", 120_000, None),
        ("1\N{NARROW NO-BREAK SPACE}620,75", None, 1620.75),
        ("1'620.75", 1620.75, None),
        ("\N{MINUS SIGN}37,5", None, -37.5),
        ("+.5", 0.5, None),
        ("1,125E+03", None, 1125),
        ("６１２．５", 612.5, None),
    ],
)
def test_a_numeral_has_a_reading_for_each_mark_that_fits(text, with_point, with_comma):
    assert read_numeral(text) == (with_point, with_comma)


@pytest.mark.parametrize(
    "text", ["", ".", "-", "1_0", "nan", "inf", "1,2,3", "1.2.3", "12 34", "1,620 750", "0x10", "2²"]
)
def test_what_only_python_or_nobody_calls_a_number_is_none(text):
    assert not read_numeral(text).is_number


@settings(derandomize=True, deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_every_float_is_read_to_the_last_bit_under_either_mark(value):
    assert read_numeral(repr(value)).with_point == value
    assert read_numeral(repr(value).replace(".", ",")).with_comma == value
