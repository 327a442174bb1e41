"""Checks the user's arguments, and puts them in the form that the compiled module takes."""

import inspect
import math
import numbers
import operator
import reprlib
import sys
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront import _core

INT64_MAX = 2**63 - 1

#: The most pixels along a grid in a notebook.
PICTURE_SIZE = 640


class Window(NamedTuple):
    """Where an array lies within a larger one, round whose edges it may wrap."""

    corner: tuple[int, ...] = ()
    whole_shape: tuple[int, ...] = ()

    def position(self, cell: int | np.intp, shape: tuple[int, ...]) -> str:
        """The x, y and perhaps z of a flat index."""
        index = [int(place) for place in np.unravel_index(cell, shape)]
        for axis, (first, size) in enumerate(zip(self.corner, self.whole_shape, strict=True)):
            index[axis] = (first + index[axis]) % size
        return ", ".join(f"{axis}={place}" for axis, place in zip("xyz", index[::-1], strict=False))


WHOLE = Window()


def warn(message: str) -> None:
    """Warns at the line of the user's program that called into the package."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("floodfront."):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)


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


def search_limits(time_limit: object, memory_limit: object) -> tuple[float, int]:
    if not isinstance(time_limit, numbers.Real):
        raise TypeError(f"time_limit: expected a number of seconds, found {time_limit!r}")
    if not float(time_limit) >= 0:
        raise ValueError(f"time_limit: expected 0 or more, found {time_limit}")
    return float(time_limit), whole_number("memory_limit", memory_limit)


def thread_count(threads: int | None) -> int:
    return 0 if threads is None else whole_number("threads", threads, 1, _core.MAX_THREADS)


def check_cells(
    name: str, dtype: np.dtype[Any], shape: tuple[int, ...], *, most_axes: int | None = 2
) -> None:
    if dtype.kind not in "biuf":
        raise TypeError(f"{name}: expected whole numbers or booleans, found dtype {dtype}")
    if len(shape) < 2 or len(shape) > (most_axes or len(shape)):
        others = "" if most_axes == 2 else f"or {most_axes or 'more'} "
        raise ValueError(f"{name}: expected 2 {others}dimensions, found shape {shape}")


def _has_masked_cells(values: Any) -> bool:
    """NumPy drops the masks of arrays within lists too. Rows of plain numbers are not searched."""
    if isinstance(values, list | tuple):
        return bool(values) and np.iterable(values[0]) and any(map(_has_masked_cells, values))
    return bool(np.ma.is_masked(values))


def whole_cells(name: str, floats: NDArray[Any], window: Window = WHOLE) -> NDArray[np.int64]:
    """Refuses the first value that is not whole."""
    with np.errstate(invalid="ignore"):
        whole = floats.astype(np.int64)
    if (faults := whole != floats).any():
        cell = faults.argmax()
        found = f"{floats.flat[cell]} at {window.position(cell, floats.shape)}"
        raise TypeError(f"{name}: expected whole numbers or booleans, found {found}")
    return whole


def plain_array(name: str, values: ArrayLike) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name}: expected rows of one length, found {reprlib.repr(values)}") from None
    # The test for the module spares everybody else the time to import it.
    if "numpy.ma" in sys.modules and _has_masked_cells(values):
        raise ValueError(f"{name}: expected a value in every cell, found masked ones; use .filled(0)")
    return array


def cell_array(name: str, values: ArrayLike, *, most_axes: int | None = 2) -> NDArray[Any]:
    """`values` as a grid, a volume or any stack of grids. An array is not copied, unless it has floats."""
    array = plain_array(name, values)
    if array.size == 0 and isinstance(values, list | tuple):
        array = np.zeros(array.shape if array.ndim > 1 else (0, 0), int)
    check_cells(name, array.dtype, array.shape, most_axes=most_axes)
    # The engines take a volume as its planes one below the other.
    _core.check_size(array.shape[-1], math.prod(array.shape[:-1]) if most_axes else array.shape[-2])
    return whole_cells(name, array) if array.dtype.kind == "f" else array


def two_nonzero_values(array: NDArray[Any]) -> tuple[int, int] | None:
    """Two that differ, if the array has such, and so is more than a grid of yes and no."""
    if array.dtype.kind == "b" or array.size == 0:
        return None
    largest = array.view(array.dtype.str.replace("i", "u")).max()
    if largest <= 1:
        return None
    one = largest.astype(array.dtype)
    # In pieces, so that a grid which fills the memory needs no more.
    pieces = np.nditer(array, ["external_loop", "buffered"], buffersize=2**16)
    for piece in map(np.asarray, pieces):
        if np.count_nonzero(piece) != np.count_nonzero(piece == one):
            return int(piece[(piece != 0) & (piece != one)][0]), int(one)
    return None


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
