import shutil
import subprocess
import sys

import grimp
import pytest

from hangtime.sources import PACKAGE, with_imports

PRINT_KEYS = """
from hangtime.judging.digests import question_digest
from hangtime.physics.stepping.stepper import fly_each
print(fly_each.py_func.__qualname__, question_digest())
"""


def file_of(module):
    path = PACKAGE.parent.joinpath(*module.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@pytest.mark.parametrize("module", ["hangtime.physics.warm_up", "hangtime.judging.gate", "hangtime.server.app"])
def test_it_follows_the_imports_that_the_import_linter_sees(module):
    upstream = grimp.build_graph("hangtime", cache_dir=None).find_upstream_modules(module)

    assert with_imports([file_of(module)]) >= {file_of(each) for each in upstream} > {PACKAGE / "limits.py"}


def test_a_changed_limit_renews_compiled_code_and_stored_answers_and_a_changed_command_does_not(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "hangtime", ignore=shutil.ignore_patterns("__pycache__", "web"))

    def keys_after_changing(name):
        with (copy / name).open("a") as file:
            file.write("CHANGED = True\n")
        return subprocess.check_output([sys.executable, "-c", PRINT_KEYS], cwd=tmp_path, text=True).split()

    first, second, third = map(keys_after_changing, ("cli/command.py", "cli/command.py", "limits.py"))

    assert first == second
    assert [was != now for was, now in zip(second, third, strict=True)] == [True, True]
