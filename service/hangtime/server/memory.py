"""Keeping workers small. All of this happens before they fork."""

import ctypes
import platform
import subprocess
import sys

from numba.core import event

from hangtime.limits import MIB
from hangtime.physics.warm_up import warm_up

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h


def share_one_heap() -> None:
    """glibc gives each thread a heap that stays as large as its largest request, and a worker has many threads."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, MIB)  # anything larger goes back to the system when it is freed


class _NotCached(Exception):
    pass


class _StopAtCompiling(event.Listener):
    def on_start(self, compiling: event.Event) -> None:
        if compiling.data["dispatcher"].stats.cache_path:  # with nowhere to keep the result, it must be done here
            raise _NotCached

    def on_end(self, _: event.Event) -> None:
        pass


def load_kernels() -> None:
    """Compiling leaves some 60 MB behind for good, so on a first start another process does it, into Numba's cache."""
    try:
        with event.install_listener("numba:compile", _StopAtCompiling()):
            warm_up()
    except _NotCached:
        if sys.stderr.isatty():
            print("Compiling the physics. Only a first start does this...", file=sys.stderr)
        script = f"from {warm_up.__module__} import warm_up; warm_up()"
        subprocess.run([sys.executable, "-P", "-c", script], capture_output=True)  # if it fails, so will the next line
        warm_up()
