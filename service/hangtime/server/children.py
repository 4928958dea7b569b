"""Child processes that end with their parent, however it ends. Each waits on a pipe from it."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from threading import Event, Lock, Thread
from typing import IO, NoReturn

_SCRIPT = f"import sys; from {__name__} import be_a_child; be_a_child(*sys.argv[1:])"
_LEAVING_SECONDS = 3

before_leaving: list[Callable[[], None]] = []  # in a child


class Children:
    """Each runs a function, named as `module:function`, with text for its arguments."""

    def __init__(self) -> None:
        self._running: set[subprocess.Popen[bytes]] = set()
        self._owner, self._ended, self._starting = os.getpid(), Event(), Lock()

    def __enter__(self) -> "Children":
        return self

    def __exit__(self, *_: object) -> None:
        if os.getpid() != self._owner:  # a web worker that was forked leaves this way too
            return
        with self._starting:
            self._ended.set()
        running, deadline = list(self._running), time.monotonic() + _LEAVING_SECONDS
        for child in running:
            with suppress(OSError, ValueError):  # it has gone already
                os.write(_pipe_to(child).fileno(), b"\n")
        for child in running:
            with suppress(subprocess.TimeoutExpired):
                child.wait(max(0, deadline - time.monotonic()))
            child.kill()
            child.wait()

    def run(self, function: str, *arguments: str, quietly: bool = False) -> None:
        """Until it ends."""
        command = [sys.executable, "-P", "-c", _SCRIPT, function, *arguments]
        with self._starting:
            if self._ended.is_set():
                return
            errors = subprocess.DEVNULL if quietly else None
            child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors)
            self._running.add(child)
        child.wait()
        self._running.remove(child)
        _pipe_to(child).close()

    def keep_running(self, function: str, *arguments: str, after: float = 0) -> None:
        """In the background, from `after` s on. One that dies is replaced."""

        def supervise() -> None:
            pause = after
            while not self._ended.wait(pause):
                self.run(function, *arguments)
                pause = 1

        Thread(target=supervise, daemon=True).start()


def _pipe_to(child: subprocess.Popen[bytes]) -> IO[bytes]:
    assert child.stdin
    return child.stdin


def be_a_child(function: str, *arguments: str) -> None:
    # The pipe leaves standard input, where on Windows a thread that waits on it would block the import of NumPy.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    leave_when(partial(os.read, pipe, 1))
    module, _, name = function.partition(":")
    getattr(import_module(module), name)(*arguments)


def leave_when(wait: Callable[[], object]) -> None:
    """Ends this process once `wait` returns, or on SIGTERM, after the steps that are added to `before_leaving`."""
    before_leaving.clear()  # of a parent's
    Thread(target=lambda: _leave(wait()), daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too
    signal.signal(signal.SIGTERM, _leave)


def _leave(*_: object) -> NoReturn:
    for step in before_leaving:
        (thread := Thread(target=step, daemon=True)).start()
        thread.join(_LEAVING_SECONDS - 1)
    os._exit(0)
