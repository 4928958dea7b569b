"""One way to drive every client, so that one set of tests holds them all to one contract.

A driver for each language answers these commands:

start   make a client, as a game does at launch, and load. The same `folder` is the same device.
        The first frames take `long_frames` seconds each
find    look a profile up, and give every field
value   look one of the game's own numbers up. `has` and `names` are the client's own
poll    begin to poll; `wait` lets time pass until the next change, and `quit` ends the game
jump    run a Jumper over ground at y = 0 that ends at x = `ledge`, under a `ceiling`.
        It may have the walls, ladder and spring that cases.json describes.
        With `by_hand`, its profile does not come through a client, where the language allows that
steer   run an EngineJumper under a semi-implicit Euler engine, in the same level
shoot   run a Projectile towards a `wall`
record  give `frames` to a Recorder, and take its CSV
"""

import json
import os
import subprocess
from typing import NamedTuple

import pytest

from tests.clients.rig.godot import GodotProject, read_reply
from tests.support.programs import ROOT, require_program

CLIENTS = ROOT / "clients"
DRIVERS = ROOT / "tests/clients/drivers"
FAR = 1e30
OPEN_GROUND = {"ledge": FAR, "ceiling": FAR, "left_wall": -FAR, "right_wall": FAR}


class Refused(Exception):
    """The client reported an error to its game."""


class Row(NamedTuple):
    """A body at the end of a frame."""

    x: float
    y: float
    vx: float
    vy: float
    jumped: bool
    stopped: bool  # a jumper is on the ground, or a projectile is done


class DriverProcess:
    stderr = None

    def __init__(self, *command, **environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self.stderr}
        self._process = subprocess.Popen(command, encoding="utf-8", env=os.environ | environment, **pipes)

    def exchange(self, **command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        return self.read(self._process.stdout)

    def read(self, lines):
        return json.loads(next(lines))

    def close(self):
        self._process.kill()
        self._process.communicate()


class GodotProcess(DriverProcess):
    stderr = subprocess.STDOUT  # GDScript has no exceptions, and prints its errors
    read = staticmethod(read_reply)


class Game:
    """A game that is built on one of the clients."""

    def __init__(self, driver):
        self._driver = driver

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._driver.close()

    def ask(self, command, **details):
        reply = self._driver.exchange(command=command, **details)
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["answer"]

    def start(self, folder, **options):
        """An option that is 0 or empty is left to the client's default."""
        defaults = {"channel": "live", "release": 0, "baked": "", "build": "", "timeout": 0, "long_frames": []}
        return self.ask("start", folder=str(folder), **defaults | options)

    def find(self, name, kind="jump"):
        return self.ask("find", kind=kind, name=name)

    def origin(self, name, kind="jump"):
        found = self.find(name, kind)
        return found["source"], found["release"]

    def jump(self, entry, frames, **level):
        """`frames` are (dt, held, pressed), then `move` if the client is to steer, and then `dash` and `climb`."""
        defaults = {"vx": entry["run_speed"], "vy": 0, "y": 0, "approximate": False} | OPEN_GROUND
        return self._play("jump", "jumps", entry, frames, defaults | level)

    def steer(self, entry, frames, **level):
        return self._play("steer", "jumps", entry, frames, OPEN_GROUND | level)

    def shoot(self, entry, frames, **level):
        return self._play("shoot", "projectiles", entry, frames, {"wall": FAR, "approximate": False} | level)

    def _play(self, command, kind, entry, frames, details):
        bundle = {"format": 1, "project": "game", "release": 1, "jumps": [], "projectiles": []}
        baked = json.dumps(bundle | {kind: [entry | {"name": "it"}]})
        return [Row(*row) for row in self.ask(command, baked=baked, frames=frames, **{"y_down": False} | details)]


def javascript_game(source=CLIENTS / "js/src"):
    return Game(DriverProcess(require_program("node"), DRIVERS / "driver.mjs", source / "hangtime.js"))


def csharp_game(build_folder, source=CLIENTS / "unity/Runtime/Core"):
    """Always in German, where a careless parser reads 9.81 as 981. Mono has its own locale data."""
    mono, program = require_program("mono"), build_folder / "driver.exe"
    sources = [*source.glob("*.cs"), DRIVERS / "Driver.cs"]
    subprocess.run(
        [require_program("mcs"), "-warnaserror", "-r:System.Net.Http", f"-out:{program}", *sources], check=True
    )
    return Game(DriverProcess(mono, program, LC_ALL="de_DE.UTF-8", LANG="de_DE.UTF-8"))


def godot_project(folder, source=CLIENTS / "godot"):
    return GodotProject(folder, source, DRIVERS.glob("*.gd"))


def gdscript_game(project):
    return Game(GodotProcess(*project.command, "--script", "driver.gd", **project.environment))


def require_node_package(name):
    folder = CLIENTS / "js/node_modules" / name
    if not folder.is_dir():
        pytest.skip(
            f"{name} is not installed: run `npm install --prefix clients/js --no-package-lock --ignore-scripts`"
        )
    return folder
