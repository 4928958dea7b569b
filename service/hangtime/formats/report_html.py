from typing import Any


def report_html(report: dict[str, Any]) -> bytes:
    raise NotImplementedError
