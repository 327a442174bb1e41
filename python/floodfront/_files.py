"""Boards and maps from the files that the program reads."""

import errno
import os
import stat
from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from floodfront import _core
from floodfront._arguments import INT64_MAX, choice, tuple_of, whole_number
from floodfront._rules import NO_LIMIT, Rules, Wrap
from floodfront._sources import ON_WALL, OnWall

File: TypeAlias = str | os.PathLike[str] | bytes
Free: TypeAlias = int | Iterable[int] | str | None


def _path(path: File) -> tuple[bytes, bool]:
    """Raises the OSError that `open` would, without opening, which would use up a pipe."""
    name = os.fsdecode(path)
    if stat.S_ISDIR(os.stat(name).st_mode):  # noqa: PTH116, since a Path respells the name
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), name)
    if not os.access(name, os.R_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), name)
    return os.fsencode(name), True


def file_argument(file: File) -> tuple[bytes, bool]:
    return (file, False) if isinstance(file, bytes) else _path(file)


def _file_or_link(source: File) -> tuple[bytes, bool]:
    if (
        isinstance(source, str)
        and _core.is_board_link(os.fsencode(source))
        and not os.access(source, os.F_OK)
    ):
        source = os.fsencode(source)
    return file_argument(source)


def read_boards(source: File) -> list[NDArray[np.bool_]]:
    r"""Every board in a file, each as an array that is true for a mine.

    `source` is a path, a PTTACG string, a link, a game ID, or the bytes of a file. The formats are those
    of the command line: judge input, text grids, replays, MBF and lists of links.

    Examples
    --------
    >>> [board.shape for board in read_boards(b"2\n1\n.\n2\n.*\n..\n")]
    [(1, 1), (2, 2)]
    """
    return _core.read_boards(_file_or_link(source))


def read_board(source: File) -> NDArray[np.bool_]:
    """The one board in a file, as an array that is true for a mine. `source` is as for `read_boards`.

    Examples
    --------
    >>> read_board("b=43&m=g20").astype(int)
    array([[1, 0, 0, 0],
           [0, 0, 0, 0],
           [1, 0, 0, 0]])
    """
    boards = _core.read_boards(_file_or_link(source))
    if len(boards) != 1:
        raise ValueError(f"expected one board, found {len(boards):,}; read_boards returns them all")
    return boards[0]


def _free_values(free: object) -> str | list[tuple[int, int]]:
    if isinstance(free, np.ndarray):
        free = free.tolist()
    if free is None:
        return []
    if isinstance(free, str) and free:
        return free
    if isinstance(free, bytes | bytearray | Mapping):  # Their items are not what they seem to say.
        raise TypeError(f"free: expected an integer, several, or a str, found {type(free).__name__}")
    if isinstance(free, range) and free.step == 1 and free:
        return [(whole_number("free", free[0], -INT64_MAX), whole_number("free", free[-1], -INT64_MAX))]
    values = [
        whole_number("free", value, -INT64_MAX) for value in (free if isinstance(free, Iterable) else [free])
    ]
    if not values:
        raise ValueError("free: expected at least one value, found none")
    return [(value, value) for value in values]


def read_map(path: str | os.PathLike[str], free: Free = None) -> NDArray[np.bool_]:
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
    return _core.read_map(_path(path), _free_values(free))


class Game(TypedDict):
    """What `read_game` returns: arguments for `expand`."""

    labels: NDArray[np.uint32]
    mask: NDArray[np.bool_]
    speeds: dict[int, int]
    limits: dict[int, int | None]
    wrap: Wrap


def read_game(
    input: File | None = None,
    *,
    map: File | None = None,
    free: Free = None,
    sources: File | None = None,
    points: Iterable[tuple[float, float]] = (),
    coordinates: Literal["pixel", "map"] | None = None,
    players: File | None = None,
    wrap: Wrap = None,
    on_wall: OnWall = "error",
) -> Game:
    r"""The judges' input, or a map and its sources, as the arguments of `expand`.

    Each file is a path or the file's bytes. The parameters mean what the flags of ``floodfront expand`` do,
    and each (x, y) in `points` is one more player. A player without a source is left out.

    Examples
    --------
    >>> from floodfront import expand
    >>> expand(**read_game(b"1 4 2\n2 1\n1..2\n")).counts
    {1: 3, 2: 1}
    """
    files = [None if file is None else file_argument(file) for file in (input, map, sources, players)]
    pairs = [(float(x), float(y)) for x, y in (tuple_of("points", point, "x", "y") for point in points)]
    units = choice("coordinates", coordinates, (None, "pixel", "map"))
    labels, mask, table = _core.read_game(
        files[0],
        files[1],
        _free_values(free),
        files[2],
        pairs,
        units,
        files[3],
        Rules.of(4, wrap, "first").wrap,
        choice("on_wall", on_wall, ON_WALL),
    )
    speeds = {label: speed for label, speed, _ in table}
    limits = {label: None if limit == NO_LIMIT else limit for label, _, limit in table}
    return Game(labels=labels, mask=mask, speeds=speeds, limits=limits, wrap=wrap)
