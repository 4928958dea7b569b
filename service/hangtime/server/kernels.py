"""Having the compiled code in memory before workers fork, without the compiler's leftovers."""

import subprocess
import sys

from numba.core import event

from hangtime.physics.warm_up import warm_up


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
