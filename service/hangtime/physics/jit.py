"""The one way that physics code is compiled."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# No fastmath, so results equal plain Python's. Inlining saves copying a body and its rules into every call.
_OPTIONS: dict[str, Any] = {"nogil": True, "forceinline": True, "error_model": "numpy", "no_cfunc_wrapper": True}

# Numba's cache notices a change in a function's own file, but not in a callee's. So its name holds a sum of them all.
_SOURCES = (path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_CHECKSUM = zlib.crc32(b"".join(source for source in _SOURCES if b"@compiled" in source))


def compiled(function: Function) -> Function:
    """Compile on first use, and keep the result on disk where that is possible."""
    function.__qualname__ += f"_{_CHECKSUM:08x}"
    try:
        return cast(Function, numba.njit(function, cache=True, **_OPTIONS))
    except RuntimeError:  # nowhere to keep a cache: a read-only install, and no home folder
        return cast(Function, numba.njit(function, **_OPTIONS))


@compiled
def write_row(row: Any, values: Any) -> None:
    """`row[:] = values` would take seconds longer to compile, for the sake of its error message."""
    for column in range(len(values)):
        row[column] = values[column]
