"""Random Minesweeper boards."""

import math
import re
import secrets
import warnings
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from floodfront import _core
from floodfront._arguments import INT64_MAX, choice, thread_count, tuple_of, whole_number
from floodfront._histogram import histogram_svg

BoardSize: TypeAlias = str | tuple[int, int, int]
FirstClick: TypeAlias = Literal["safe", "opening"] | None

_LEVELS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}


def _size_of(board: object) -> tuple[int, ...]:
    if isinstance(board, str):
        if size := re.fullmatch(r"([0-9]+)x([0-9]+)x([0-9]+)", board.lower()):
            board = tuple(map(int, size.groups()))
        elif board.lower() in _LEVELS:
            board = _LEVELS[board.lower()]
        else:
            levels = ", ".join(map(repr, _LEVELS))
            raise ValueError(f"board: expected {levels} or (width, height, mines), found {board!r}")
    return tuple(whole_number("board", part) for part in tuple_of("board", board, "width", "height", "mines"))


class Recipe(NamedTuple):
    """Everything that a sequence of random boards depends on."""

    width: int
    height: int
    mines: int
    first_click: int
    x: int
    y: int
    seed: int

    @classmethod
    def of(cls, board: object, first_click: object, first_cell: object, seed: object) -> "Recipe":
        width, height, mines = _size_of(board)
        rule = choice("first_click", first_click, (None, "safe", "opening"))
        x, y = (whole_number("first_cell", part) for part in tuple_of("first_cell", first_cell, "x", "y"))
        if first_click is None and (x, y) != (0, 0):
            raise ValueError("first_cell needs first_click='safe' or first_click='opening'")
        # Below 2^53, a drawn seed survives JSON readers that know only doubles.
        number = secrets.randbits(53) if seed is None else whole_number("seed", seed)
        return cls(width, height, mines, rule, x, y, number)


def board_range(start: object, count: object) -> range:
    first = whole_number("start", start, most=_core.MAX_BOARDS - 1)
    return range(first, first + whole_number("count", count, most=_core.MAX_BOARDS - first))


@dataclass(frozen=True)
class Distribution:
    """What `sample` returns. In a notebook it shows as a chart.

    `histogram` gives the number of boards by 3BV, ascending. The `mean` of no boards is NaN.
    """

    count: int
    seed: int
    mean: float = field(compare=False)
    histogram: dict[int, int] = field(repr=False)

    def _repr_svg_(self) -> str | None:
        title = f"{self.count:,} boards, mean 3BV {self.mean:.2f}"
        return histogram_svg(self.histogram, title) if self.count else None


def distribution_of(histogram: dict[int, int], seed: int) -> Distribution:
    count = sum(histogram.values())
    mean = sum(bbbv * boards for bbbv, boards in histogram.items()) / count if count else math.nan
    return Distribution(count, seed, mean, dict(sorted(histogram.items())))


def sample(
    board: BoardSize = "expert",
    count: int = 1_000_000,
    *,
    seed: int | None = None,
    start: int = 0,
    first_click: FirstClick = None,
    first_cell: tuple[int, int] = (0, 0),
    threads: int | None = None,
) -> Distribution:
    """The 3BV distribution of uniformly random boards.

    Parameters
    ----------
    board
        "beginner" (9x9x10), "intermediate" (16x16x40), "expert" (30x16x99) or (width, height, mines).
    count
        How many boards to draw.
    seed
        The same seed gives the same boards, here and on the command line. By default a new one is drawn.
    start
        The number of the first board in the seed's sequence.
    first_click
        "safe" keeps `first_cell` free of a mine, and "opening" makes it a zero.
    first_cell
        The (x, y) of the first click.
    threads
        The most threads to use; by default, one for each core.

    Examples
    --------
    >>> found = sample("expert", 100_000, seed=1)
    >>> round(found.mean), sum(found.histogram.values())
    (174, 100000)
    >>> sample((2, 2, 1), 10).histogram
    {3: 10}
    """
    recipe = Recipe.of(board, first_click, first_cell, seed)
    boards = board_range(start, count)
    return distribution_of(
        _core.sample(recipe, boards.start, len(boards), thread_count(threads)), recipe.seed
    )


def generate(
    board: BoardSize = "expert",
    count: int = 1,
    *,
    bbbv: tuple[int | None, int | None] = (None, None),
    tries: int = 100_000_000,
    seed: int | None = None,
    start: int = 0,
    first_click: FirstClick = None,
    first_cell: tuple[int, int] = (0, 0),
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """Random boards, as an array of shape (count, height, width) that is true for a mine.

    They are the first boards of the seed's sequence whose 3BV is within `bbbv`, a pair (least, most) with
    both ends included and None for an open end. If `tries` boards hold too few, those are returned with a
    RuntimeWarning. The other parameters are those of `sample`.

    Examples
    --------
    >>> from floodfront import min_clicks
    >>> boards = generate("beginner", 3, bbbv=(10, 10), seed=1)
    >>> boards.shape, min_clicks(boards)
    ((3, 9, 9), array([10, 10, 10]))
    """
    recipe = Recipe.of(board, first_click, first_cell, seed)
    wanted = board_range(start, count)
    low, high = tuple_of("bbbv", bbbv, "least", "most")
    least = 0 if low is None else whole_number("bbbv", low)
    most = INT64_MAX if high is None else whole_number("bbbv", high)
    if least > most:
        raise ValueError(f"bbbv: expected (least, most), found {bbbv}")
    searched = min(whole_number("tries", tries), _core.MAX_BOARDS - wanted.start)
    boards = _core.generate(recipe, wanted.start, searched, len(wanted), least, most, thread_count(threads))
    if len(boards) < len(wanted):
        message = f"found {len(boards):,} of {len(wanted):,} boards in {searched:,} tries"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return boards
