"""A copy of a Godot project, imported and ready to run. Neither the project nor its saves are touched."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from hangtime.errors import Refusal

PROBE = ".hangtime"  # the copy's folder for our scripts; Godot's editor skips a hidden one
OLDEST = (4, 3)
IMPORT_PATIENCE = 10  # times the limit on one question

_PACKAGED_ADDON = Path(__file__).parent / "addon"
_ADDON = _PACKAGED_ADDON if _PACKAGED_ADDON.is_dir() else Path(__file__).parents[4] / "clients/godot/addons/hangtime"
# Saves go to a folder of their own even where a sandbox, such as Flatpak's, replaces our environment.
_OVERRIDES = """
[application]
config/use_custom_user_dir=true
config/custom_user_dir_name="hangtime-copy"
run/flush_stdout_on_print=true
run/disable_stdout=false
run/disable_stderr=false
run/max_fps=0
run/low_processor_mode=false
[debug]
file_logging/enable_file_logging.pc=false
gdscript/warnings/enable=false
"""


@dataclass(frozen=True)
class Copy:
    program: str
    folder: Path
    timeout: float  # s

    def command(self, *arguments: str) -> list[str]:
        return [self.program, "--headless", "--path", str(self.folder), *arguments]


def environment(home: Path) -> dict[str, str]:
    """With every place where Godot keeps saves and settings moved to `home`."""
    places = ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"]
    kept = {name: value for name, value in os.environ.items() if not name.startswith("HANGTIME_")}  # such as the token
    return kept | dict.fromkeys(places + ["HOME"] * (sys.platform == "darwin"), str(home))


def copied(path: Path, program: str | None, scratch: Path, timeout: float) -> Copy:
    source = _project_at(path)
    copy = Copy(_program(program), scratch / "game", timeout)
    version = _run(copy, "--version").strip().rpartition("\n")[2]
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST:
        raise Refusal(f"{copy.program} is not Godot 4.3 or later: its version is {version!r}. Name one with --godot.")
    is_csharp = any(source.glob("*.csproj")) and any(source.rglob("*.cs"))
    if is_csharp and "mono" not in version:
        raise Refusal(f"This game has C# scripts, which Godot {version} cannot run. Name a .NET build with --godot.")

    # Links are followed and contents copied, so that nothing written here can reach the original.
    skipped = shutil.ignore_patterns(".git", ".hg", ".svn", scratch.name)
    shutil.copytree(source, copy.folder, ignore=skipped, copy_function=shutil.copyfile, ignore_dangling_symlinks=True)
    for folder, _, _ in os.walk(copy.folder):
        Path(folder).chmod(0o700)
    with (copy.folder / "override.cfg").open("a", encoding="utf-8") as overrides:
        overrides.write(_OVERRIDES)
    _run(copy, "--import", *["--build-solutions"] * is_csharp)
    (copy.folder / PROBE).mkdir(exist_ok=True)
    for script in (*_ADDON.glob("level_*.gd"), *Path(__file__).with_name("probe").glob("*.gd")):
        text = re.sub(r"(?m)^class_name .*$", "", script.read_text("utf-8"))  # the game may have the add-on too
        (copy.folder / PROBE / script.name).write_text(text, "utf-8")
    return copy


def _project_at(path: Path) -> Path:
    folder = path if path.is_dir() else path.parent
    if not (settings := folder / "project.godot").is_file():
        inner = next(folder.glob("*/project.godot"), None)
        raise Refusal(f"There is no project.godot in {folder}. Name {inner.parent if inner else 'the folder with it'}.")
    if re.search(rb"(?m)^config_version=[0-4]\s*$", settings.read_bytes()):
        raise Refusal("This is a Godot 3 project. Convert it in Godot 4, or record a trace for `hangtime fit`.")
    return folder


def _program(named: str | None) -> str:
    if found := next(filter(None, map(shutil.which, [named] if named else ["godot", "godot4"])), None):
        return found
    missing = f"{named} is not a program" if named else "There is no `godot` or `godot4` on the PATH"
    raise Refusal(f"{missing}. Name Godot's executable with --godot or GODOT.")


def _run(copy: Copy, *arguments: str) -> str:
    seconds = copy.timeout * IMPORT_PATIENCE
    command = copy.command(*arguments) if copy.folder.exists() else [copy.program, *arguments]
    env = environment(copy.folder.with_name("editor"))
    try:
        done = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        detail = f"`godot {arguments[0]}` did not end in {seconds:g} s."
        raise Refusal(f"{detail} Open the project in the editor once, or raise --timeout.") from None
    return done.stdout.decode(errors="replace")
