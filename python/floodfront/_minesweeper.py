"""Counting the clicks of Minesweeper boards."""

import math
from dataclasses import InitVar, dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront import _core
from floodfront._arguments import (
    PICTURE_SIZE,
    cell_array,
    packed,
    search_limits,
    thread_count,
    two_nonzero_values,
    unsigned_cells,
    warn,
)

_ACTIONS: tuple[Literal["open", "flag", "chord"], ...] = ("open", "flag", "chord")


class Click(NamedTuple):
    """One click, on the cell ``mines[y, x]``."""

    action: Literal["open", "flag", "chord"]
    x: int
    y: int


def _counts_around(mines: NDArray[np.bool_]) -> NDArray[np.uint8]:
    padded = np.pad(mines, [(0, 0)] * (mines.ndim - 2) + [(1, 1)] * 2).view(np.uint8)
    across = padded[..., :-2] + padded[..., 1:-1] + padded[..., 2:]
    counts: NDArray[np.uint8] = across[..., :-2, :] + across[..., 1:-1, :] + across[..., 2:, :]
    return counts


def _mines_in(values: ArrayLike, *, stack: bool = False) -> NDArray[Any]:
    """Non-zero for a mine. Among the true counts, as a solved board has them, only -1 is one."""
    cells = cell_array("mines", values, most_axes=None if stack else 2)
    if two_nonzero_values(cells):
        mines = cells == -1
        solved = (mines | (cells == _counts_around(mines))).all(axis=(-2, -1), keepdims=True)
        cells = np.where(solved, mines, cells)
    if found := two_nonzero_values(cells):
        warn(
            f"mines: taking every non-zero value as a mine, though there are several, "
            f"such as {min(found)} and {max(found)}; if only one means a mine, compare the board with it"
        )
    return cells


class _Board(NamedTuple):
    words: NDArray[np.uint64]
    width: int

    @classmethod
    def of(cls, mines: ArrayLike) -> "_Board":
        cells = _mines_in(mines)
        return cls(packed(cells), cells.shape[1])

    def png(self, plan: tuple[Click, ...] = (), lower_bound: int | None = None) -> bytes | None:
        clicks = [(_ACTIONS.index(action), x, y) for action, x, y in plan]
        return _core.draw_board(*self, clicks, lower_bound, PICTURE_SIZE) if self.words.size else None


class _OfBoard:
    """Keeps the board for the picture, but out of the fields, which people turn into tables."""

    _board: _Board

    def __post_init__(self, board: _Board) -> None:
        object.__setattr__(self, "_board", board)


@dataclass(frozen=True)
class Analysis(_OfBoard):
    """What `analyze` returns. In a notebook it shows as the board with its 3BV clicks.

    `bbbv` is 3BV. `openings` counts the groups of zeros, and `islands` those of numbered cells that touch
    no zero. The three ZiNi figures are greedy estimates of the least clicks with flags and chords, and
    are None for a board of more than 256 cells a side.
    """

    width: int
    height: int
    mines: int
    bbbv: int
    openings: int
    islands: int
    zini: int | None
    human_zini: int | None
    zini_8way: int | None
    board: InitVar[_Board]

    def _repr_png_(self) -> bytes | None:
        return self._board.png()


@dataclass(frozen=True)
class Optimum(_OfBoard):
    """What `optimal_clicks` returns. In a notebook it shows as the board with the plan.

    `plan` wins in `clicks` clicks, and no plan wins in fewer than `lower_bound`. If the two are equal, the
    optimum is `proven`.
    """

    clicks: int
    lower_bound: int
    proven: bool
    plan: tuple[Click, ...] = field(repr=False)
    board: InitVar[_Board]

    def _repr_png_(self) -> bytes | None:
        return self._board.png(self.plan, self.lower_bound)


def min_clicks(mines: ArrayLike, *, threads: int | None = None) -> Any:
    """The least clicks that open every safe cell, without flags or chords: the board's 3BV.

    Parameters
    ----------
    mines
        True, or non-zero, for a mine; or -1 for a mine, among the true counts. The last two axes are a
        board; any before them make a stack.
    threads
        The most threads to use; by default, one for each core.

    Returns
    -------
    An int for one board, and an int64 array in the shape of the leading axes for a stack.

    Examples
    --------
    >>> min_clicks([[0, 0, 1], [0, 0, 1], [1, 1, 0]])
    2
    >>> min_clicks([[[0, 0, 0]], [[0, 1, 0]], [[1, 1, 1]]])
    array([1, 2, 0])
    """
    boards = _mines_in(mines, stack=True)
    # A transposed board has the same count, so column-major boards need no copy.
    if not boards.flags.c_contiguous and boards.swapaxes(-1, -2).flags.c_contiguous:
        boards = boards.swapaxes(-1, -2)
    stack = boards.shape[:-2]
    cells = unsigned_cells(boards).reshape(math.prod(stack), *boards.shape[-2:])
    clicks = _core.min_clicks(cells, thread_count(threads))
    return clicks.view(np.int64).reshape(stack) if stack else int(clicks[0])


def analyze(mines: ArrayLike) -> Analysis:
    """The figures by which players describe a board. `mines` is as for `min_clicks`.

    Examples
    --------
    >>> found = analyze([[0, 0, 1], [0, 0, 1], [1, 1, 0]])
    >>> found.bbbv, found.openings, found.islands
    (2, 1, 1)
    """
    board = _Board.of(mines)
    return Analysis(*_core.analyze(*board), board)


def optimal_clicks(
    mines: ArrayLike, *, time_limit: float = 60, memory_limit: int = 2**30, threads: int | None = None
) -> Optimum:
    """The least clicks that win when flags and chords are allowed, with a plan.

    Time and memory grow exponentially with the board's shorter side. At `time_limit` (seconds) or
    `memory_limit` (bytes) the result is the best plan so far, and is not proven.

    Examples
    --------
    >>> best = optimal_clicks([[0, 0, 0], [0, 1, 0], [0, 0, 0]])
    >>> best
    Optimum(clicks=5, lower_bound=5, proven=True)
    >>> [click for click in best.plan if click.action == "flag"]
    [Click(action='flag', x=1, y=1)]
    """
    board = _Board.of(mines)
    limits = search_limits(time_limit, memory_limit)
    lower_bound, rows = _core.optimal_clicks(*board, *limits, thread_count(threads))
    plan = tuple(Click(_ACTIONS[action], x, y) for action, x, y in rows.tolist())
    return Optimum(len(plan), lower_bound, lower_bound == len(plan), plan, board)
