"""Putting questions to a headless Godot that runs the copy. It is started again whenever the game ends it."""

import json
import queue
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from hangtime.cli.godot.copies import PROBE, Copy, environment
from hangtime.errors import Refusal

Json = dict[str, Any]

_ANSWERED = "hangtime: answered"


class Stopped(Refusal):
    """The game quit, crashed or hung, or lost its player."""

    def __init__(self, detail: str, *, has_quit: bool = False) -> None:
        super().__init__(detail)
        self.has_quit = has_quit


class Godot:
    def __init__(self, copy: Copy) -> None:
        self.copy, self.tick_rate = copy, 60
        self.script_error = ""  # the first since the last question
        self.parse_error = ""  # the first of all, since a script is parsed only once
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, question: str, *details: Json, **more: Any) -> Json:
        """`probe/main.gd` lists the questions. Raises Stopped."""
        asked = {"question": question, **{name: value for each in details for name, value in each.items()}, **more}
        was_running = self._process is not None
        answer = self._answer(asked)
        if "no_player" in answer and was_running:  # an autoload may have a player for one scene only
            self.stop()
            answer = self._answer(asked)
        if "no_player" in answer:
            raise Stopped(f"{asked['scene']} has no `{asked.get('player', 'player')}` once it runs.{self.blame}")
        return answer

    @property
    def blame(self) -> str:
        return f" Godot said: {error}" if (error := self.script_error or self.parse_error) else ""

    def stop(self) -> None:
        """The next question meets a game with no saves, and with its autoloads as they begin."""
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()  # type: ignore[union-attr]

    def _answer(self, asked: Json) -> Json:
        process, self.script_error = self._process or self._start(), ""
        (self._home / "ask.json").write_text(json.dumps(asked))
        with suppress(OSError):  # it may have ended already
            process.stdin.write(b"ask\n")  # type: ignore[union-attr]
            process.stdin.flush()  # type: ignore[union-attr]
        where = asked.get("scene", "The game")
        try:
            is_answered = self._signals.get(timeout=self.copy.timeout)
        except queue.Empty:
            self.stop()
            detail = f"{where} gave no answer in {self.copy.timeout:g} s. A script may be in an endless loop"
            raise Stopped(f"{detail}. If it is only slow, raise --timeout.{self.blame}") from None
        if not is_answered:
            code = process.wait()
            self.stop()
            how = f"crashed Godot (exit code {code})" if code else "quit the game"
            raise Stopped(f"{where} {how}.{self.blame}", has_quit=not code)
        answer: Json = json.loads((self._home / "answer.json").read_bytes())
        if not answer:
            raise Stopped(f"{where} could not be followed.{self.blame}")
        return answer

    def _start(self) -> subprocess.Popen[bytes]:
        self._home = Path(tempfile.mkdtemp(dir=self.copy.folder.parent))
        self._signals: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            self.copy.command("--fixed-fps", str(self.tick_rate), "--script", f"res://{PROBE}/main.gd"),
            env=environment(self._home) | {"HANGTIME_PROBE": str(self._home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        threading.Thread(target=self._listen, args=(self._process.stdout, self._signals), daemon=True).start()
        return self._process

    def _listen(self, output: IO[bytes], signals: queue.SimpleQueue[bool]) -> None:
        earlier = ""
        with output:
            for line in (each.decode(errors="replace").strip() for each in output):
                if line == _ANSWERED:
                    signals.put(True)
                elif earlier.startswith("SCRIPT ERROR") and not self.script_error:
                    self.script_error = f"{earlier.removeprefix('SCRIPT ERROR: ')} {line}"[:300]
                    if "Parse Error" in earlier:
                        self.parse_error = self.parse_error or self.script_error
                earlier = line
        signals.put(False)
