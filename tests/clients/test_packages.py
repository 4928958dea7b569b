"""Each client's folder is fit to drop into its engine."""

import json
import re
import subprocess
import sys

import pytest

from hangtime import __version__
from tests.clients.rig.games import CLIENTS, DRIVERS, require_node_package
from tests.support.programs import require_program


def succeeds(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_types_fit_a_strict_typescript_game():
    compiler = require_node_package("typescript") / "bin/tsc"
    options = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--target", "es2022", "--module", "preserve"]
    succeeds(require_program("node"), compiler, *options, DRIVERS / "typed_game.ts")


@pytest.mark.parametrize("package", ["js", "unity"])
def test_a_package_has_the_products_version(package):
    assert json.loads((CLIENTS / package / "package.json").read_text())["version"] == __version__


def test_the_csharp_client_is_tested_in_german(csharp):
    assert csharp.ask("format", number=9.81) == "9,81"


def test_unitys_single_precision_tick_is_one_tick(csharp, studio):
    entry = studio.entry("jump", {"v0": 10, "gravity_up": 50, "sustain_time": 0.1}, {"engine": "unity_2d"})
    frames = [(0.019999999552965164, True, False)] * 7  # 0.02f

    for play in (csharp.jump, csharp.steer):
        assert [row.vy for row in play(entry, frames)] == pytest.approx([10, 10, 10, 10, 10, 9, 8])


@pytest.mark.parametrize("symbols", ["UNITY_2021_3", "UNITY_6000_0_OR_NEWER;ENABLE_INPUT_SYSTEM"])
def test_the_code_that_needs_unity_parses(symbols):
    """Only its syntax can be checked without Unity's assemblies."""
    sources = [*CLIENTS.glob("unity/Runtime/Unity/*.cs"), *CLIENTS.glob("unity/Samples~/*/*.cs")]
    succeeds(require_program("mcs"), "--parse", f"-define:{symbols}", *sources)


def test_every_unity_asset_has_a_meta_file_with_its_own_guid():
    """Unity ignores an asset without one in a package that comes from git."""
    imported = {path for path in (CLIENTS / "unity").rglob("*") if "~" not in str(path.relative_to(CLIENTS))}
    metas = {path for path in imported if path.suffix == ".meta"}

    assert {meta.with_suffix("") for meta in metas} == imported - metas
    assert len({re.search(r"guid: ([0-9a-f]{32})", meta.read_text())[1] for meta in metas}) == len(metas)


@pytest.mark.parametrize("tool", [["gdtoolkit.linter"], ["gdtoolkit.formatter", "--check"]], ids=["lint", "format"])
def test_the_gdscript_passes_gdtoolkit(tool):
    pytest.importorskip("gdtoolkit")
    written = [script for script in (CLIENTS / "godot").rglob("*.gd") if script.name != "fields.gd"]
    succeeds(sys.executable, "-m", *tool, *written, *(CLIENTS.parent / "service").rglob("*.gd"))
