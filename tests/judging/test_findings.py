import orjson
import pytest

from hangtime.judging.findings import Result, read_report, report_pieces
from hangtime.judging.packing import pack


@pytest.mark.parametrize("count", [0, 1, 3])
def test_results_are_read_back_wherever_the_pieces_break(count):
    answer = {"reasons": [',{"profile":', '"results":[', "]}"]}
    heading = {"comparison": {"moved": [{"profile": "a"}, {"profile": "b"}]}, "label": '"results":['}
    text = b"".join(report_pieces(heading, [Result(f"p{n}", n, pack(answer)) for n in range(count)]))
    expected = [{"profile": f"p{n}", "revision": n, **answer} for n in range(count)]
    assert orjson.loads(text) == heading | {"results": expected}
    for size in range(1, len(text) + 1):
        read, found = read_report(text[start : start + size] for start in range(0, len(text), size))
        assert (read, list(found)) == (heading, expected)
