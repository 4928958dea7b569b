import pytest

from hangtime.errors import Invalid
from hangtime.formats.encodings import NotText, decode, decode_chunks, known_encoding

SHEET = "name,v0\r\nhero,12\r\nżółw,3\r\n"
MARK = "\N{BYTE ORDER MARK}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("named", [None, "windows-1251", "utf-16"])
def test_a_byte_order_mark_says_the_encoding_whatever_is_named(encoding, named):
    assert decode((MARK + SHEET).encode(encoding), named) == SHEET


def test_utf_8_needs_no_mark():
    assert decode(SHEET.encode(), None) == SHEET


@pytest.mark.parametrize(
    ("encoding", "word"), [("windows-1250", "żółw"), ("windows-1252", "Größe"), ("cp1251", "Бос"), ("cp932", "勇者")]
)
def test_a_code_page_is_refused_with_its_line_until_it_is_named(encoding, word):
    text = SHEET.replace("żółw", word)
    with pytest.raises(NotText, match=r"not text in utf-8: line 3 has the byte.*`encoding=NAME`.*--encoding NAME"):
        decode(text.encode(encoding), None)
    assert decode(text.encode(encoding), encoding) == text


@pytest.mark.parametrize("named", [None, "windows-1252", "utf-16"])
def test_utf_16_with_no_mark_is_refused_until_its_byte_order_is_named(named):
    data = "name,v0\n".encode("utf-16-le")
    with pytest.raises(NotText, match="line 1"):
        decode(data, named)
    assert decode(data, "utf-16-le") == "name,v0\n"


def test_half_a_character_at_the_end_is_refused_unless_the_file_may_be_cut():
    data = "a\nż".encode("utf-16")[:-1]
    with pytest.raises(NotText, match="line 2"):
        decode(data, None)
    assert "".join(decode_chunks([data], None, "The log", may_be_cut=True)) == "a\n"


def test_lines_are_counted_across_chunks():
    with pytest.raises(NotText, match="line 4 has the byte 0xE9"):
        list(decode_chunks([b"a\r\nb\r", b"\nc\r\nh\xe9ros"], None, "The log"))


@pytest.mark.parametrize("name", ["klingon", "rot13", "zlib", "unicode_escape", "utf7", "idna", "undefined", "a\0"])
def test_only_an_encoding_of_text_files_can_be_named(name):
    with pytest.raises(Invalid, match="not a known encoding"):
        known_encoding(name)
