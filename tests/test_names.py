import ast
from collections import Counter

from tests.support.programs import ROOT


def test_no_two_classes_share_a_name():
    modules = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "service/hangtime").rglob("*.py"))
    names = Counter(node.name for module in modules for node in ast.walk(module) if isinstance(node, ast.ClassDef))
    del names["Meta"]  # marshmallow requires this name for a schema's options

    assert names["Flight"]
    assert [name for name, count in names.items() if count > 1] == []
