"""Growing labels over a map in memory."""

import reprlib
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront import _core
from floodfront._arguments import (
    PICTURE_SIZE,
    WHOLE,
    Window,
    cell_array,
    is_column_major,
    packed,
    thread_count,
)
from floodfront._lazy import Lazy
from floodfront._rules import (
    ByLabel,
    Rules,
    Ties,
    Wrap,
    check_mask,
    check_neutral,
    check_same_shape,
    player_table,
)
from floodfront._sources import OnWall, Sources, check_sources, in_type_of, on_wall_of, settle


class _Game(NamedTuple):
    """A compact copy of the inputs, which can be played again whatever becomes of them."""

    shape: tuple[int, ...]
    ground: NDArray[np.uint64]
    sources: Sources
    players: NDArray[np.int64]
    rules: Rules

    @classmethod
    def of(
        cls,
        labels: NDArray[Any],
        mask: NDArray[Any] | None,
        speeds: object,
        limits: object,
        rules: Rules,
        threads: int,
    ) -> "_Game":
        height, width = labels.shape
        sources = Sources.of(labels, threads)
        players = player_table(sources.labels, speeds, limits)
        if rules.neutral:
            check_neutral(sources.labels, players)
        players[:, 0] = sources.numbers
        ground = np.full((height, (width + 63) // 64), ~np.uint64(0)) if mask is None else packed(mask)
        return cls(labels.shape, ground, sources, players, rules)

    @property
    def parts(self) -> "_core._Game":
        return (self.ground, self.shape[1], self.sources.runs, self.players, *self.rules)


class Expansion:
    """What `expand` returns. In a notebook it shows as a picture."""

    owners: NDArray[Any]
    """Each cell's label, or 0, in the shape and dtype of the labels."""

    unreached: int
    """The free cells that are left, contested ones aside."""

    def __init__(self, game: _Game, dtype: np.dtype[Any], transposed: bool, threads: int) -> None:
        self._game, self._transposed, self._threads = game, transposed, threads
        owners, self._cells, self.unreached = _core.find_owners(game.parts, dtype.itemsize, threads)
        self.owners = self._upright(game.sources.as_labels(owners, dtype))

    @Lazy
    def counts(self) -> dict[int, int]:
        """The cells of each label, its own included, in ascending order of label."""
        return self._game.sources.counts(self._cells)

    @Lazy
    def rounds(self) -> NDArray[np.signedinteger[Any]]:
        """The round in which each cell was taken: 0 for labelled cells, -1 for those that nobody owns.

        At speed 1 this is the walking distance. It is computed when first read, by playing again.
        """
        return self._upright(_core.find_rounds(self._game.parts, self._threads))

    @Lazy
    def contested(self) -> NDArray[np.bool_]:
        """True where neutral ties left a cell to nobody. Computed when first read."""
        if not self._game.rules.neutral:
            return self._upright(np.zeros(self._game.shape, bool))
        return self._upright(_core.find_contested(self._game.parts, self._threads))

    def _upright(self, cells: NDArray[Any]) -> NDArray[Any]:
        return cells.T if self._transposed else cells

    def __repr__(self) -> str:
        height, width = self.owners.shape
        return f"<Expansion {width}x{height}, counts={reprlib.repr(self.counts)}, unreached={self.unreached}>"

    def _repr_png_(self) -> bytes | None:
        if 0 in self._game.shape or self._game.sources.ranked:  # The legend would give ranks for labels.
            return None
        return _core.draw_game(self._game.parts, self._transposed, PICTURE_SIZE, self._threads)


def play(
    cells: NDArray[Any],
    free: NDArray[Any] | None,
    speeds: object,
    limits: object,
    rules: Rules,
    workers: int,
    window: Window = WHOLE,
) -> Expansion:
    """`expand` for integer arrays of one shape, without the advice that only suits a whole map."""
    # The rules treat rows and columns alike, so column-major labels are played transposed, not copied.
    transposed = is_column_major(cells)
    if transposed:
        game = _Game.of(
            cells.T, None if free is None else free.T, speeds, limits, rules.transposed(), workers
        )
    else:
        game = _Game.of(cells, free, speeds, limits, rules, workers)
    if game.sources.has_sign_bit(cells.dtype):
        check_sources(cells, None, window=window)
    try:
        return Expansion(game, cells.dtype, transposed, workers)
    except ValueError:
        # It knows the user's labels and axes, which the engine may not.
        check_sources(cells, free, window=window)
        raise


def expand(
    labels: ArrayLike,
    mask: ArrayLike | None = None,
    *,
    speeds: float | ByLabel = 1,
    limits: float | ByLabel | None = None,
    neighbours: int | None = None,
    neighbors: int | None = None,
    wrap: Wrap = None,
    ties: Ties = "first",
    on_wall: OnWall = "error",
    threads: int | None = None,
) -> Expansion:
    """Grow labels in turns, around walls and around each other.

    In each round the labels move in ascending order. A turn is up to `speeds` steps, and a step takes
    every free, unlabelled cell that is a neighbour of one of the label's cells.

    Parameters
    ----------
    labels
        A 2-D array of whole numbers or booleans. 0 is unlabelled; none may be negative.
    mask
        True, or non-zero, where a cell is free. By default all are.
    speeds
        Steps in each turn: one number, or a mapping by label, in which a missing label has 1.
    limits
        Steps in the whole game: one number, or a mapping by label, in which a missing label has no limit.
    neighbours, neighbors
        4, the default, or 8 to allow diagonal steps.
    wrap
        "x", "y" or "both" makes opposite edges neighbours.
    ties
        "first" gives a tied cell to the first to move. "neutral" gives it to nobody, and needs speed 1
        and one common limit or none.
    on_wall
        A labelled cell on a wall is an "error". "keep" makes it free, and "drop" or "snap" leaves it out.
    threads
        The most threads to use; by default, one for each core.

    Examples
    --------
    >>> grown = expand([[7, 0, 0], [0, 0, 0], [0, 0, 9]], [[1, 0, 1], [1, 0, 1], [1, 1, 1]])
    >>> grown.owners
    array([[7, 0, 9],
           [7, 0, 9],
           [7, 9, 9]])
    >>> grown.counts
    {7: 3, 9: 4}
    >>> grown.rounds.tolist()
    [[0, -1, 2], [1, -1, 1], [2, 1, 0]]
    >>> expand([[1, 0, 0, 0, 0, 0, 2]], speeds={1: 2}).owners
    array([[1, 1, 1, 1, 1, 2, 2]])
    >>> expand([[1, 0, 0, 0, 2]], ties="neutral").owners
    array([[1, 1, 0, 2, 2]])
    """
    rules = Rules.of(neighbours, wrap, ties, neighbors)
    workers = thread_count(threads)
    cells = cell_array("labels", labels)
    free = None if mask is None else cell_array("mask", mask)
    check_same_shape(cells, mask=free)
    if free is not None:
        check_mask(free)

    settled = settle(cells, free, None, on_wall_of(on_wall))
    grown = play(settled.labels, settled.mask, speeds, limits, rules, workers)
    grown.owners = in_type_of(labels, grown.owners)
    settled.warn(on_wall)
    if cells.size and not settled.cells:
        grown._game.sources.warn_of_slips()
    return grown
