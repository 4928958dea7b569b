"""The one way that physics code is compiled. A compiled function is a kernel."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from hangtime.sources import source_digest

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Result = TypeVar("Result")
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


def compiled_or_plain(function: Function) -> Function:
    """For a small function that Python runs as it is, and that a kernel compiles into itself."""
    return register_jitable(forceinline=True, _nrt=False)(function)


def address_of(kernel: Callable[..., Result], result: Result, *given: object) -> int:
    """Where a `compiled_hot` kernel is, for arguments and a result of the same types as these. See `call_at`."""
    result_type, *types = map(numba.typeof, (result, *given))
    return int(_as_c_function(kernel, result_type(*types)).address)


@cache
def _as_c_function(kernel: Any, signature: Any) -> Any:
    function = FunctionType(kernel.py_func.__code__, kernel.py_func.__globals__)
    function.__qualname__ = f"{kernel.py_func.__qualname__}_in_c"  # its own key in the cache
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
    try:
        return numba.cfunc(signature, cache=True, **options)(function)
    except RuntimeError:  # as in `compiled`
        return numba.cfunc(signature, **options)(function)


def _call_at(_: Any, address: Any, result: Any, given: Any) -> Any:
    """Calls a kernel by its address, with a tuple of arguments. `result` is any value of its result's type.

    Numba optimises a copy of a kernel again in each caller, and in each of theirs. For a large one with many callers,
    that would triple the time of a first start.
    """

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        arguments = [builder.extract_value(values[2], i) for i in range(len(given))]
        kind = ir.FunctionType(values[1].type, [each.type for each in arguments])
        return builder.call(builder.inttoptr(values[0], kind.as_pointer()), arguments)

    return result(address, result, given), generate


call_at: Callable[[int, Result, tuple[object, ...]], Result] = intrinsic(_call_at)  # type: ignore[assignment]


@compiled
def write_row(row: Any, values: Any) -> None:
    """`row[:] = values` would take seconds longer to compile, for the sake of its error message."""
    for column in range(len(values)):
        row[column] = values[column]
