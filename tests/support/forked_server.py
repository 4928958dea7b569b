"""`hangtime serve`, forked from a process that has done its imports. It starts in a tenth of the time."""

import contextlib
import multiprocessing
import multiprocessing.forkserver
import os
import subprocess

from tests.support.programs import ROOT
from tests.support.server import HANGTIME, Server

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.preloaded"])


class ForkedServer(Server):
    """A test of the start itself, or one that needs a command of its own, uses Server."""

    def launch(self):
        with contextlib.chdir(ROOT):  # where the fork server finds `tests`
            multiprocessing.forkserver.ensure_running()
        (self.folder / "log").touch()
        self.process = _Process(target=_run, args=(self.command[len(HANGTIME) :], self.env, self.folder))
        self.process.start()
        return self


class _Process(_forks.Process):
    """With what tests use of Popen."""

    @property
    def returncode(self):
        return self.exitcode

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        if self.exitcode is None:
            raise subprocess.TimeoutExpired(self.name, timeout)
        return self.exitcode


def _run(arguments, environment, folder):
    from hangtime.cli import main

    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with (folder / "log").open("a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    main(arguments, prog_name="hangtime")
