"""Runs the GDScript client for the tests. tests/clients/games.py describes the commands."""

import time
from pathlib import Path

from tests.clients.godot_in_python.engine import Callable, Engine


class GodotDriver:
    def __init__(self, addon):
        self._addon = addon
        self._engine = Engine(addon)
        self._changes = []

    def exchange(self, command, **details):
        answer = getattr(self, command)(**details)
        errors = self._engine.errors[:]
        self._engine.errors.clear()
        return {"error": errors[0]} if errors else {"answer": answer}

    def close(self):
        """There is no process to end."""

    def start(self, folder, build, baked, **properties):
        began = time.monotonic()
        self._engine = Engine(self._addon, Path(folder), build)
        client = self._engine.node = self._engine.script("client.gd").new()
        vars(client).update({name: value for name, value in properties.items() if value})
        if baked:
            client.baked = f"{folder}-baked.json"
            Path(client.baked).write_bytes(baked.encode())
        client.fetch()
        return {"seconds": time.monotonic() - began, "problem": client.problem}

    def quit(self):
        return {}

    def find(self, kind, name):
        entry = getattr(self._engine.node, kind)(name)
        return {field: entry.get(field) for field in ("source", "release", "revision", "v0", "unit", "tags")}

    def poll(self):
        self._changes = []
        self._engine.node.changed.connect(lambda: self._changes.append(True))
        self._engine.node.poll = True
        return {}

    def wait(self, seconds):
        before, end = len(self._changes), time.monotonic() + seconds
        self._engine.run_frames(lambda: len(self._changes) == before and time.monotonic() < end)
        return {"changes": len(self._changes), "problem": self._engine.node.problem}

    def jump(self, baked, frames, vx, ledge, ceiling, **options):
        up = -1 if options["y_down"] else 1
        hero = self._body("jumper.gd", baked, options | {"grounded": options["y"] == 0})
        hero.vx = vx

        def collide(body, from_x, from_y):
            if up * body.y > ceiling:
                body.y, body.vy = up * ceiling, 0
            if lands := body.x <= ledge and up * from_y >= 0 and up * body.y <= 0:
                body.y = 0
            return lands

        def frame(dt, held, pressed):
            jumped = hero.update(dt, held, pressed, Callable(collide))
            return [*hero.draw_position(), hero.vx, hero.vy, jumped, hero.is_grounded()]

        return [frame(*each) for each in frames]

    def steer(self, baked, frames, y_down):
        hero = self._body("engine_jumper.gd", baked, {"y_down": y_down})
        y, vy, grounded, rows = 0, 0, True, []
        for dt, held, pressed in frames:
            step = hero.step(dt, vy, grounded, held, pressed)
            vy = step["vy"] + step["gravity"] * dt
            y += vy * dt
            if grounded := y >= 0 if y_down else y <= 0:
                y = vy = 0
            rows.append([0, y, 0, vy, step["jumped"], grounded])
        return rows

    def shoot(self, baked, frames, wall, **options):
        shot = self._body("projectile.gd", baked, options)
        rows = []
        for dt, _, _ in frames:
            shot.update(dt, Callable(lambda to, from_x, from_y: from_x < wall <= to.x))
            rows.append([*shot.draw_position(), shot.vx, shot.vy, False, shot.done])
        return rows

    def _body(self, script, baked, options):
        (entry,) = self._engine.script("bundle.gd").new(baked, "game").entries.values()
        return self._engine.script(script).new(entry, options)
