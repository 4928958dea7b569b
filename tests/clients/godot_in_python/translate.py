"""Runs the addon's GDScript as Python, because the tests have no Godot 4.

The addon keeps to a part of GDScript that differs from Python only in its declarations. This checks the addon's
arithmetic and decisions. It cannot check that Godot accepts its types, nor that Godot's classes behave as ours do.
"""

import ast
import hashlib
import re
from functools import cache
from types import SimpleNamespace
from urllib.parse import quote

DECLARATIONS = [
    (r"^(class_name|extends) .*", ""),
    (r"^signal (\w+)", r"\1 = Signal()"),
    (r"^@export\S* ", ""),
    (r"^(\t*)(?:var|const) (\w+)(?:: [\w\[\]]+)? =", r"\1\2 ="),
    (r"^(static )?func ", "def "),
    (r"\bawait (\w+)", r"\1.wait()"),
]

# The methods of Godot's built-in types that the addon may call, and what they do.
METHODS = {
    str: {
        "begins_with": str.startswith,
        "join": str.join,
        "md5_text": lambda text: hashlib.md5(text.encode()).hexdigest(),
        "replace": str.replace,
        "rstrip": str.rstrip,
        "split": str.split,
        "strip_edges": str.strip,
        "substr": lambda text, start: text[start:],
        "to_lower": str.lower,
        "uri_encode": lambda text: quote(text, safe=""),
    },
    bytes: {"get_string_from_utf8": lambda body: body.decode("utf-8-sig", "replace")},
    list: {"append": list.append, "is_empty": lambda items: not items, "slice": lambda items, start: items[start:]},
    dict: {
        "duplicate": lambda fields, deep=False: {
            key: value.copy() if deep and isinstance(value, dict | list) else value for key, value in fields.items()
        },
        "get": dict.get,
        "has": dict.__contains__,
        "has_all": lambda fields, keys: set(keys) <= set(fields),
        "is_empty": lambda fields: not fields,
        "keys": list,
        "merge": lambda fields, more: fields.update(more | fields),
    },
}


class Members:
    """What a dot means in GDScript, for a built-in type: a method, or else a dictionary's key."""

    def __init__(self, value):
        vars(self)["value"] = value

    def __getattr__(self, name):
        method = METHODS[type(self.value)].get(name)
        return (lambda *arguments: method(self.value, *arguments)) if method else self.value[name]

    def __setattr__(self, name, value):
        self.value[name] = value


class _Meanings(ast.NodeTransformer):
    def __init__(self, members):
        self.members = members

    def visit_FunctionDef(self, node):
        node.returns = None
        for argument in node.args.args:
            argument.annotation = None
        node.body.insert(0, ast.Global(self.members))  # so a parameter that shadows a member is an error
        return self.generic_visit(node)

    def visit_Attribute(self, node):
        node.value = ast.Call(ast.Name("_dot", ast.Load()), [self.visit(node.value)], [])
        return node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.Mod):  # always a format string and an array
            node.right = ast.Call(ast.Name("tuple", ast.Load()), [node.right], [])
        return node


@cache
def _compiled(path):
    source = path.read_text()
    for pattern, replacement in DECLARATIONS:
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    tree = ast.parse(source, path)
    members = [node.targets[0].id for node in tree.body if isinstance(node, ast.Assign)]
    return compile(ast.fix_missing_locations(_Meanings(members).visit(tree)), path, "exec")


class Script:
    """A .gd file. An instance is one run of it, whose globals are the instance's members."""

    def __init__(self, path, engine_names):
        self._path = path
        self._engine_names = engine_names

    def __getattr__(self, constant_or_static_function):
        return getattr(self._blank(), constant_or_static_function)

    def new(self, *arguments):
        instance = self._blank()
        if hasattr(instance, "_init"):
            instance._init(*arguments)
        return instance

    def _blank(self):
        instance = _Instance()
        vars(instance).update(
            self._engine_names,
            self=instance,
            preload=lambda name: Script(self._path.with_name(name), self._engine_names),
            _dot=lambda value: Members(value) if type(value) in METHODS else value,
        )
        exec(_compiled(self._path), vars(instance))
        return instance


class _Instance(SimpleNamespace):
    __eq__ = object.__eq__
