"""Checks the user's arguments, and puts them in the form that the compiled module takes."""

import operator
import reprlib
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront import _core

INT64_MAX = 2**63 - 1

#: The most pixels along a grid in a notebook.
PICTURE_SIZE = 640


def whole_number(name: str, value: Any, least: int = 0, most: int | None = INT64_MAX) -> int:
    try:
        if isinstance(value, (bool, np.bool_)):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: expected an integer, found {reprlib.repr(value)}") from None
    if number < least:
        raise ValueError(f"{name}: expected {least} or more, found {number}")
    if most is not None and number > most:
        raise ValueError(f"{name}: expected at most {most:,}, found {number:,}")
    return number


def tuple_of(name: str, value: object, *parts: str) -> tuple[Any, ...]:
    """The items of a tuple, list or array that has one for each of `parts`."""
    items = value.tolist() if isinstance(value, np.ndarray) else value
    if not isinstance(items, tuple | list) or len(items) != len(parts):
        raise TypeError(f"{name}: expected ({', '.join(parts)}), found {reprlib.repr(value)}")
    return tuple(items)


def choice(name: str, value: object, choices: Sequence[str | None]) -> int:
    """The index of `value` among `choices`."""
    if not isinstance(value, str | None) or value not in choices:
        listed = ", ".join(map(repr, choices[:-1]))
        raise ValueError(f"{name}: expected {listed} or {choices[-1]!r}, found {reprlib.repr(value)}")
    return choices.index(value)


def thread_count(threads: int | None) -> int:
    return 0 if threads is None else whole_number("threads", threads, 1, _core.MAX_THREADS)


def check_cells(name: str, dtype: np.dtype[Any], shape: tuple[int, ...], *, stack: bool = False) -> None:
    if dtype.kind not in "biu":
        raise TypeError(f"{name}: expected integers or booleans, found dtype {dtype}")
    if len(shape) < 2 or (len(shape) > 2 and not stack):
        raise ValueError(f"{name}: expected 2 {'or more ' * stack}dimensions, found shape {shape}")


def _has_masked_cells(values: Any) -> bool:
    """NumPy drops the masks of arrays within lists too. Rows of plain numbers are not searched."""
    if isinstance(values, list | tuple):
        return bool(values) and np.iterable(values[0]) and any(map(_has_masked_cells, values))
    return bool(np.ma.is_masked(values))


def cell_array(name: str, values: ArrayLike, *, stack: bool = False) -> NDArray[Any]:
    """`values` as a grid, or as a stack of grids. An array is not copied."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name}: expected rows of one length, found {reprlib.repr(values)}") from None
    # The test for the module spares everybody else the time to import it.
    if "numpy.ma" in sys.modules and _has_masked_cells(values):
        raise ValueError(f"{name}: expected a value in every cell, found masked ones; use .filled(0)")
    if array.size == 0 and isinstance(values, list | tuple):
        array = np.zeros(array.shape if array.ndim > 1 else (0, 0), int)
    check_cells(name, array.dtype, array.shape, stack=stack)
    _core.check_size(array.shape[-1], array.shape[-2])
    return array


def is_column_major(array: NDArray[Any]) -> bool:
    return array.flags.f_contiguous and not array.flags.c_contiguous


def unsigned_cells(array: NDArray[Any]) -> NDArray[np.unsignedinteger[Any]]:
    """The same bytes as unsigned integers, copied only if they are not contiguous and aligned."""
    flags = array.flags
    return (array if flags.c_contiguous and flags.aligned else array.copy()).view(f"u{array.itemsize}")


def packed(array: NDArray[Any]) -> NDArray[np.uint64]:
    """One bit a cell, set for non-zero."""
    return _core.pack(
        unsigned_cells(array if array.flags.c_contiguous or array.itemsize == 1 else array != 0)
    )
