"""The one way that physics code is compiled. A compiled function is a kernel."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from hangtime.sources import source_digest

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

# No fastmath, so results equal plain Python's. Inlining saves copying Params and Rules into every call.
_OPTIONS: dict[str, Any] = {"nogil": True, "forceinline": True, "error_model": "numpy", "no_cfunc_wrapper": True}

# Numba's cache notices a change in a function's own file, but not in a function or a constant that it imports. So each
# function's name, which is the cache's key, ends in a digest of every file that has a kernel, and of all they import.
_DIGEST = source_digest(file for file in Path(__file__).parent.rglob("*.py") if b"\n@compiled" in file.read_bytes())


def compiled(function: Function, **changes: bool) -> Function:
    """Compile on first use, and keep the result on disk where that is possible."""
    options: dict[str, Any] = _OPTIONS | changes
    function.__qualname__ += f"_{_DIGEST[:8]}"
    try:
        return cast(Function, numba.njit(function, cache=True, **options))
    except RuntimeError:  # nowhere to keep a cache: a read-only install, and no home folder
        return cast(Function, numba.njit(function, **options))


def compiled_hot(function: Function, *, inlined: bool = True) -> Function:
    """For what only compiled code calls, and that neither makes nor returns an array. It skips reference counts."""
    return compiled(function, no_cpython_wrapper=True, _nrt=False, forceinline=inlined)


def compiled_apart(function: Function) -> Function:
    """For a large function that only compiled code calls. A copy of it in each caller would be slow to compile."""
    return compiled(function, no_cpython_wrapper=True, forceinline=False)


def compiled_hot_apart(function: Function) -> Function:
    """As `compiled_hot`, but not inlined."""
    return compiled_hot(function, inlined=False)


@compiled
def write_row(row: Any, values: Any) -> None:
    """`row[:] = values` would take seconds longer to compile, for the sake of its error message."""
    for column in range(len(values)):
        row[column] = values[column]
