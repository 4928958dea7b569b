"""A drift report as JUnit XML, for a CI system to show: a suite for each profile, and a case for each check."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hangtime.formats.reports.capture_drift import worst_on_capture
from hangtime.formats.reports.wording import differences
from hangtime.judging.results import FELT_METRICS

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TAGS = {"fail": "failure", "error": "error"}


def report_junit(report: Mapping[str, Any]) -> bytes:
    root = Element("testsuites", name=report.get("label") or "hangtime")
    for result in report["results"]:
        suite = SubElement(root, "testsuite", name=result["profile"])
        properties = SubElement(suite, "properties")
        for name, value in _properties(result):
            SubElement(properties, "property", name=name, value=value)
        advice = [each["detail"] for each in result["advice"]]
        for name, verdict, reasons in _cases(result):
            case = SubElement(suite, "testcase", classname=result["profile"], name=name)
            if verdict in _TAGS:
                SubElement(case, _TAGS[verdict], message="; ".join(reasons)).text = "\n".join(reasons + advice)
        if result["warnings"]:
            SubElement(suite, "system-out").text = "\n".join(each["detail"] for each in result["warnings"])
        _count(suite)
    if comparison := report.get("comparison"):  # a suite with no case, since each failure has one already
        suite = SubElement(root, "testsuite", name=f"against report {comparison['against']}")
        lines = (f"{each.title}: {each.subject}: {each.detail}" for each in differences(comparison))
        SubElement(suite, "system-out").text = "\n".join(lines)
        _count(suite)
    _count(root)
    indent(root)
    text = tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_NOT_IN_XML.sub(chr(0xFFFD), text)}\n'.encode()


def _properties(result: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    yield "revision", str(result["revision"])
    yield "engine", result["loop"]["engine"]
    for metric in FELT_METRICS if result["capture"] else ():
        yield f"capture_{metric}_drift_percent", f"{worst_on_capture(result, metric).percent:.4g}"


def _cases(result: Mapping[str, Any]) -> Iterator[tuple[str, str, list[str]]]:
    """Each check, after one case for all else that a result is judged on: variation, targets and drift."""
    of_checks = {check["detail"] for check in result["checks"]}
    others = [reason for reason in result["reasons"] if reason not in of_checks]
    yield "drift", result["verdict"] if others else "pass", others
    for check in result["checks"]:
        yield f"check: {check['name']}", check["verdict"], [check["detail"]]


def _count(element: Element) -> None:
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(attribute, str(sum(1 for _ in element.iter(tag))))
