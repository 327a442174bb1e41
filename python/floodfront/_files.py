"""Boards and maps from the files that the program reads."""

import errno
import os
import stat
import warnings
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from floodfront import _core
from floodfront._arguments import INT64_MAX, whole_number


def _readable(path: str | os.PathLike[str]) -> bytes:
    """Raises the OSError that `open` would, without opening, which would use up a pipe."""
    name = os.fsdecode(path)
    if stat.S_ISDIR(os.stat(name).st_mode):  # noqa: PTH116, since a Path respells the name
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), name)
    if not os.access(name, os.R_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), name)
    return os.fsencode(name)


def _boards_in(source: str | os.PathLike[str] | bytes) -> list[NDArray[np.bool_]]:
    if (
        isinstance(source, str)
        and _core.is_board_link(os.fsencode(source))
        and not os.access(source, os.F_OK)
    ):
        source = os.fsencode(source)
    if isinstance(source, bytes):
        boards, oddities = _core.read_boards(source, False)
    else:
        boards, oddities = _core.read_boards(_readable(source), True)
    for oddity in oddities:
        warnings.warn(oddity, stacklevel=3)
    return boards


def read_boards(source: str | os.PathLike[str] | bytes) -> list[NDArray[np.bool_]]:
    r"""Every board in a file, each as an array that is true for a mine.

    `source` is a path, a PTTACG string, a link, a game ID, or the bytes of a file. The formats are those
    of the command line: judge input, text grids, replays, MBF and lists of links.

    Examples
    --------
    >>> [board.shape for board in read_boards(b"2\n1\n.\n2\n.*\n..\n")]
    [(1, 1), (2, 2)]
    """
    return _boards_in(source)


def read_board(source: str | os.PathLike[str] | bytes) -> NDArray[np.bool_]:
    """The one board in a file, as an array that is true for a mine. `source` is as for `read_boards`.

    Examples
    --------
    >>> read_board("b=43&m=g20").astype(int)
    array([[1, 0, 0, 0],
           [0, 0, 0, 0],
           [1, 0, 0, 0]])
    """
    boards = _boards_in(source)
    if len(boards) != 1:
        raise ValueError(f"expected one board, found {len(boards):,}; read_boards returns them all")
    return boards[0]


def _value_list(free: object) -> str:
    if isinstance(free, np.ndarray):
        free = free.tolist()
    if isinstance(free, str):
        listed = free
    elif isinstance(free, range) and free.step == 1 and free:
        listed = f"{free[0]}-{free[-1]}"
    elif isinstance(free, bytes | bytearray | Mapping):  # Their items are not what they seem to say.
        raise TypeError(f"free: expected an integer, several, or a str, found {type(free).__name__}")
    else:
        values = free if isinstance(free, Iterable) else [free]
        listed = ",".join(str(whole_number("free", value, -INT64_MAX)) for value in values)
    if not listed:
        raise ValueError("free: expected at least one value, found none")
    return listed


def read_map(
    path: str | os.PathLike[str], free: int | Iterable[int] | str | None = None
) -> NDArray[np.bool_]:
    r"""A map as a mask for `expand`: true where it is free.

    The formats are those of the command line: MovingAI, text, PNG, PGM, PBM, TIFF and .npy. `free` gives
    the free values, such as 0, ``range(250, 256)`` or "250-255". Without it an image must have 0 for walls
    and at most one other value.

    Examples
    --------
    >>> np.save("greys.npy", np.array([[0, 205, 254]]))
    >>> read_map("greys.npy", free=range(250, 256))
    array([[False, False,  True]])
    """
    listed = "" if free is None else _value_list(free)
    mask, oddities = _core.read_map(_readable(path), listed)
    for oddity in oddities:
        warnings.warn(oddity, stacklevel=2)
    return mask
