"""One way to compile hot loops."""

from collections.abc import Callable
from typing import Any

import numba

Row = Any
"""Of a structured array. Compiled code reads its fields as attributes, which `np.void` does not declare."""


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile on first use and keep the machine code on disk."""
    return numba.njit(cache=True, error_model="numpy")(function)


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    """For small helpers in inner loops, where a call would count references to every array that it is passed."""
    return numba.njit(cache=True, error_model="numpy", forceinline=True)(function)
