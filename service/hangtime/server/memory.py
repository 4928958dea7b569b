"""Keeping workers small. All of this happens before they fork."""

import ctypes
import platform
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from threading import Thread
from typing import Any

from llvmlite.binding import parse_bitcode
from numba.core import event
from numba.core.caching import FunctionCache

from hangtime.limits import MIB
from hangtime.physics.warm_up import warm_up_flights, warm_up_play
from hangtime.server.children import Children

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h


def share_one_heap() -> None:
    """glibc gives each thread a heap that stays as large as its largest request, and a worker has many threads."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, MIB)  # anything larger goes back to the system when it is freed


@cache  # so that it happens once
def pack_linking_modules() -> None:
    """Numba keeps the parsed IR of each kernel that it loads, in case new code links to it. That is 40 MB for levels.

    It has no setting for this, so the IR is packed as bitcode here. A Numba that lacks these names is left as it is.
    """
    load: Callable[..., Any] = FunctionCache.load_overload

    def load_and_pack(*arguments: Any) -> Any:
        loaded = load(*arguments)
        if loaded and (module := getattr(loaded.library, "_shared_module", None)):
            loaded.library._get_module_for_linking = cache(partial(parse_bitcode, module.as_bitcode()))
            loaded.library._shared_module = None
        return loaded

    FunctionCache.load_overload = load_and_pack  # type: ignore[method-assign]


class _NotCached(Exception):
    pass


class _StopAtCompiling(event.Listener):
    def on_start(self, compiling: event.Event) -> None:
        if compiling.data["dispatcher"].stats.cache_path:  # with nowhere to keep the result, it must be done here
            raise _NotCached

    def on_end(self, _: event.Event) -> None:
        pass


def load_kernels(children: Children) -> None:
    """Those of flights. A worker loads those of levels and traces, which take 20 MB, only if it comes to need them."""
    if not load_cached_kernels():
        if sys.stderr.isatty():
            print("Compiling the physics. Only a first start does this...", file=sys.stderr)
        Thread(target=_compile, args=(children, warm_up_play), daemon=True).start()
        _compile(children, warm_up_flights)  # if it fails, so will the next line, with the reason
        warm_up_flights()


def load_cached_kernels() -> bool:
    """False if they have yet to be compiled."""
    with suppress(_NotCached), event.install_listener("numba:compile", _StopAtCompiling()):
        warm_up_flights()
        return True
    return False


def _compile(children: Children, warm_up: Callable[[], None]) -> None:
    """Compiling leaves some 60 MB behind for good, so another process does it, into Numba's cache."""
    children.run(f"{warm_up.__module__}:{warm_up.__name__}", quietly=True)
