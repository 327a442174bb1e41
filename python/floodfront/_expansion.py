"""Growing labels over a map in memory."""

import reprlib
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront import _core
from floodfront._arguments import (
    PICTURE_SIZE,
    cell_array,
    is_column_major,
    packed,
    thread_count,
    unsigned_cells,
    warn,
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
    check_sources,
    player_table,
)

_LARGEST_ENGINE_LABEL = 2**32 - 1


def _sources_in(labels: NDArray[np.unsignedinteger[Any]]) -> tuple[NDArray[np.uint32], NDArray[np.uint64]]:
    """The runs and the labels. If a label is too large for the engine, the runs have the labels' ranks."""
    try:
        sources, present = _core.find_sources(labels)
        return sources, present.astype(np.uint64)
    except ValueError:
        large = np.unique(labels[labels != 0]).astype(np.uint64)
        return _core.find_sources(np.searchsorted(large, labels, "right").view(np.uint64))[0], large


class _Game(NamedTuple):
    """A compact copy of the inputs, which can be played again whatever becomes of them."""

    shape: tuple[int, ...]
    ground: NDArray[np.uint64]
    sources: NDArray[np.uint32]
    labels: NDArray[np.uint64]  # those of the rows of `players`
    players: NDArray[np.int64]
    rules: Rules

    @classmethod
    def of(
        cls, labels: NDArray[Any], mask: NDArray[Any] | None, speeds: object, limits: object, rules: Rules
    ) -> "_Game":
        height, width = labels.shape
        native = labels if labels.dtype.isnative else labels.astype(labels.dtype.newbyteorder(), order="C")
        sources, present = _sources_in(unsigned_cells(native))
        if labels.dtype.kind == "b":
            # True is not always the byte 1: from Pillow it is 255.
            sources[:, 0], present = 1, np.ones_like(present[:1])
        players = player_table(present, speeds, limits)
        if rules.neutral:
            check_neutral(present, players)
        ground = np.full((height, (width + 63) // 64), ~np.uint64(0)) if mask is None else packed(mask)
        game = cls(labels.shape, ground, sources, present, players, rules)
        players[:, 0] = np.arange(1, len(present) + 1) if game.ranked else present
        return game

    @property
    def largest_label(self) -> int:
        return int(self.labels[-1]) if len(self.labels) else 0

    @property
    def ranked(self) -> bool:
        """Whether the engine sees the labels' ranks, because the labels themselves are too large for it."""
        return self.largest_label > _LARGEST_ENGINE_LABEL

    @property
    def parts(self) -> "_core._Game":
        return (self.ground, self.shape[1], self.sources, self.players, *self.rules)


class Expansion:
    """What `expand` returns. In a notebook it shows as a picture."""

    owners: NDArray[Any]
    """Each cell's label, or 0, in the shape and dtype of the labels."""

    unreached: int
    """The free cells that are left, contested ones aside."""

    def __init__(self, game: _Game, dtype: np.dtype[Any], transposed: bool, threads: int) -> None:
        self._game, self._transposed, self._threads = game, transposed, threads
        owners, self._cells, self.unreached = _core.find_owners(game.parts, dtype.itemsize, threads)
        if game.ranked:
            owners = np.concatenate([np.zeros(1, np.uint64), game.labels])[owners]
        self.owners = self._upright((owners if dtype.isnative else owners.byteswap(inplace=True)).view(dtype))

    @Lazy
    def counts(self) -> dict[int, int]:
        """The cells of each label, its own included, in ascending order of label."""
        return dict(zip(self._game.labels.tolist(), self._cells.tolist(), strict=True))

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
        if 0 in self._game.shape or self._game.ranked:  # The legend would give ranks for labels.
            return None
        return _core.draw_game(self._game.parts, self._transposed, PICTURE_SIZE, self._threads)


def play(
    cells: NDArray[Any], free: NDArray[Any] | None, speeds: object, limits: object, rules: Rules, workers: int
) -> Expansion:
    """`expand` for integer arrays of one shape, without the advice that only suits a whole map."""
    # The rules treat rows and columns alike, so column-major labels are played transposed, not copied.
    transposed = is_column_major(cells)
    if transposed:
        game = _Game.of(cells.T, None if free is None else free.T, speeds, limits, rules.transposed())
    else:
        game = _Game.of(cells, free, speeds, limits, rules)
    if cells.dtype.kind == "i" and game.largest_label >> (8 * cells.itemsize - 1):  # the sign bit
        check_sources(cells, None)
    try:
        return Expansion(game, cells.dtype, transposed, workers)
    except ValueError:
        check_sources(cells, free)  # It knows the user's labels and axes, which the engine may not.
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
    threads: int | None = None,
) -> Expansion:
    """Grow labels in turns, around walls and around each other.

    In each round the labels move in ascending order. A turn is up to `speeds` steps, and a step takes
    every free, unlabelled cell that is a neighbour of one of the label's cells.

    Parameters
    ----------
    labels
        A 2-D array of whole numbers or booleans. 0 is unlabelled; none may be negative or on a wall.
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
    if free is not None:
        check_same_shape(cells.shape, free.shape)
        check_mask(free)

    grown = play(cells, free, speeds, limits, rules, workers)
    if isinstance(labels, np.ndarray) and labels.dtype.kind == "f":
        grown.owners = grown.owners.astype(labels.dtype)
    present = grown._game.labels
    if cells.size and not present.size:
        warn("labels: every cell is 0, so nothing grows")
    if present.size == 1 and present[0] == 255:
        warn(
            "labels: the only label is 255, so all objects are one player; if it is a mask, label them first"
        )
    return grown
