"""The one way that physics code is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# No fastmath, so results equal plain Python's. Inlining saves copying a body and its rules into every call.
_OPTIONS: dict[str, Any] = {"nogil": True, "forceinline": True, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    """Compile on first use, and keep the result on disk where that is possible."""
    try:
        return cast(Function, numba.njit(function, cache=True, **_OPTIONS))
    except RuntimeError:  # nowhere to keep a cache: a read-only install, and no home folder
        return cast(Function, numba.njit(function, **_OPTIONS))
