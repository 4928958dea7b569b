import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangtime.errors import Invalid, Malformed, TooLarge
from hangtime.formats.json_pieces import JsonPiece, parse_in_pieces, whole

TEXT = st.text('[]{}"\\,: é🎮', max_size=4)
VALUES = st.recursive(
    st.none() | st.integers(-9, 9) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=12,
)


@given(VALUES)
def test_the_pieces_make_up_what_was_written(value):
    assert whole(parse_in_pieces(json.dumps(value).encode())) == value


def test_an_object_in_a_list_is_left_as_text_and_a_repeated_key_keeps_its_last():
    (piece,) = parse_in_pieces(b'{"a": [{"n": 1}], "a": [{"n": [{}]}]}')["a"]
    assert isinstance(piece, JsonPiece)
    assert piece.parse() == {"n": [{}]}


@pytest.mark.parametrize(
    "ending", ['{"b": 1,}]}', '{"b": 1}}', '{"b": "', "{}]}]", "{]}", "1e999]}", r'"\ud800"]}', r'"\udc00"]}']
)
def test_a_fault_has_its_line_in_the_whole_file(ending):
    with pytest.raises(Malformed, match="line 3"):
        whole(parse_in_pieces(f'{{"a": [{{\n}},\n{ending}'.encode()))


def test_limits():
    with pytest.raises(Invalid, match="nesting"):
        parse_in_pieces(b"[" * 33)
    with pytest.raises(TooLarge, match="8 MiB"):
        parse_in_pieces(b"[{%b}]" % (b" " * 9 * 2**20))
    with pytest.raises(TooLarge, match="8 MiB"):
        parse_in_pieces(b"[%b{}]" % ((b'{},"%b",' % (b"x" * 2**20)) * 9))
    with pytest.raises(TooLarge, match="100,000"):
        parse_in_pieces(b"[%b{}]" % (b"{}," * 100_000))
    with pytest.raises(Invalid, match="whole number"):
        parse_in_pieces(b"[%b]" % (b"9" * 5000))
