"""Installed outside the checkout. The dependencies are borrowed from this environment, so nothing is downloaded."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.examples import ok
from tests.support.programs import ROOT, require_program
from tests.support.server import clean_environment


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, env=clean_environment(), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it would be committed."""
    git, folder = require_program("git"), tmp_path_factory.mktemp("repository")
    run(git, "init", "--quiet", cwd=folder)
    run(git, "--git-dir", folder / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    run(git, *settings, "commit", "--quiet", "--no-verify", "--message=Test", cwd=folder)
    run(git, "checkout", "--quiet", "--", ".", cwd=folder)
    return folder


def install(source, folder):
    """Gives the command, and the package's folder."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))  # without its own .pth files: no checkout
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile"]
    run(folder / "bin" / "python", "-m", "pip", "install", *offline, source, cwd=folder)
    where = run(folder / "bin" / "python", "-c", "import hangtime; print(hangtime.__file__)", cwd=folder)
    assert Path(where.strip()).parent == packages / "hangtime"
    return [str(folder / "bin" / "hangtime")], packages / "hangtime"


def contents(package):
    files = [each for each in package.rglob("*") if each.is_file() and "__pycache__" not in each.parts]
    return {each.relative_to(package): each.read_bytes() for each in files}


def test_a_wheel_and_a_git_url_install_alike_and_serve_with_nowhere_to_keep_compiled_code(
    repository, tmp_path, start_server
):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)  # by way of the sdist
    command, package = install(next(tmp_path.glob("*.whl")), tmp_path / "from-wheel")
    assert (package / "web" / "client" / "hangtime.js").is_file()
    assert all((package / "cli/godot" / each).is_file() for each in ("addon/level_export.gd", "probe/main.gd"))
    assert contents(install(f"git+{repository.as_uri()}", tmp_path / "from-git")[1]) == contents(package)

    # A file where each folder should be stops even root from writing.
    for blocked in [each.with_name("__pycache__") for each in (package / "physics").rglob("__init__.py")]:
        shutil.rmtree(blocked, ignore_errors=True)
        blocked.touch()
    nowhere = {"HOME": blocked, "XDG_CACHE_HOME": blocked, "NUMBA_CACHE_DIR": ""}
    unoptimised = {"NUMBA_OPT": 0}  # which compiles sooner
    client = start_server(command=command, env=nowhere | unoptimised, workers=1).client()
    flight = ok(client.post("/v1/physics/simulate", json={"profile": "demo/variable-height", "fps": 30}))
    assert flight["simulated"]["apex_height"] == pytest.approx(2.2)
    for page in ("/", "/docs", "/docs/swagger-ui-bundle.js", "/readyz"):
        assert client.get(page).status_code == 200, page
