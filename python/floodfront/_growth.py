"""Growing labels by true distance, in memory."""

import reprlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront import _core
from floodfront._arguments import (
    PICTURE_SIZE,
    WHOLE,
    Window,
    cell_array,
    packed,
    thread_count,
    tuple_of,
    whole_number,
)
from floodfront._lazy import Lazy
from floodfront._measures import Measures, check_costs, cost_array
from floodfront._rules import ByLabel, Ties, Wrap, check_mask, check_same_shape, warn_of_absent
from floodfront._sources import (
    OnWall,
    Settled,
    Sources,
    as_rows,
    check_sources,
    in_type_of,
    on_wall_of,
    settle,
)

Number = TypeVar("Number", int, float)


def _xyz(values: Sequence[Number], absent: Number) -> list[Number]:
    """From the array's order to the engine's."""
    return list(reversed(values)) + [absent] * (3 - len(values))


class Part(NamedTuple):
    """What a chunk must know of the whole array to round as the whole does."""

    window: Window
    least_cost: float


class _Picture(bytes):
    def _repr_png_(self) -> bytes:
        return bytes(self)

    def __repr__(self) -> str:
        return f"<PNG of {len(self):,} bytes>"


class Growth:
    """What `grow` returns. In a notebook it shows as a picture, of the middle plane for a volume."""

    owners: NDArray[Any]
    """Each cell's label, or 0, in the shape and dtype of the labels."""

    unreached: int
    """The free cells that are left, contested ones aside."""

    def __init__(self, arrays: Settled, measures: Measures, threads: int, part: Part | None = None) -> None:
        labels, mask, cost, _ = arrays
        window = WHOLE if part is None else part.window
        self._shape, self._threads, self._wrap = labels.shape, threads, measures.rules.wrap
        self._sources = sources = Sources.of(labels, threads)
        if sources.has_sign_bit(labels.dtype):
            check_sources(labels, None, window=window)
        self._new_engine = partial(
            _core.HeldGrowth,
            _xyz(labels.shape, 1),
            sources.runs,
            sources.numbers,
            measures.reaches(sources.labels),
            None if mask is None else packed(as_rows(mask)),
            cost,
            _xyz(measures.spacing, 1.0),
            measures.rules.neighbours,
            measures.corners,
            measures.rules.wrap,
            measures.rules.neutral,
            None if part is None else (_xyz(window.whole_shape, 1), part.least_cost),
        )
        try:
            engine = self._new_engine()
        except ValueError:
            # These know the user's labels and the places in a larger array, which the engine may not.
            if cost is not None:
                check_costs(cost, mask, window)
            check_sources(labels, mask, cost, window)
            raise
        vars(self)["_engine"] = engine
        owners, self._cells, self.unreached = engine.owners(labels.dtype.itemsize, threads)
        self.owners = sources.as_labels(owners, labels.dtype).reshape(labels.shape)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_engine"}

    @Lazy
    def _engine(self) -> _core.HeldGrowth:
        """A pickle or a copy leaves the engine behind, and grows again only if it is asked for more."""
        engine = self._new_engine()
        engine.owners(self._sources.numbers.itemsize, self._threads)
        return engine

    @Lazy
    def counts(self) -> dict[int, int]:
        """The cells of each label, its own included, in ascending order of label."""
        return self._sources.counts(self._cells)

    @Lazy
    def distances(self) -> NDArray[np.float64]:
        """Each cell's distance from its owner, or infinity if it has none. Computed when first read."""
        return self._engine.distances(self._threads).reshape(self._shape)

    @Lazy
    def contested(self) -> NDArray[np.bool_]:
        """True where neutral ties left a cell to nobody."""
        return self._engine.contested().reshape(self._shape)

    @Lazy
    def touching(self) -> list[tuple[int, int]]:
        """The pairs of labels whose cells share a side, or a face in 3-D: sorted, and the lesser first."""
        pairs: set[tuple[int, int]] = set()
        for one, other in self._neighbouring_cells():
            meet = (one != other) & (one != 0) & (other != 0)
            ends = np.stack([one[meet], other[meet]], axis=1).astype(np.uint64)
            pairs.update(map(tuple, np.unique(np.sort(ends), axis=0).tolist()))
        return sorted(pairs)

    def _neighbouring_cells(self) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
        for axis in range(self.owners.ndim):
            slices = np.moveaxis(self.owners, -1 - axis, 0)
            yield slices[:-1], slices[1:]
            if self._wrap >> axis & 1:
                yield slices[-1:], slices[:1]

    def path(self, index: Sequence[int]) -> list[tuple[int, ...]]:
        """The indices of the cells from `index` back to its owner's nearest cell; none if it has no owner.

        They are the stops of a cheapest path, or the cells along the straight line. This reads `cost` again.
        """
        axes = ("z", "y", "x")[-len(self._shape) :]
        cell = [
            whole_number(f"index: {axis}", place, -size, size - 1) % size
            for axis, place, size in zip(axes, tuple_of("index", index, *axes), self._shape, strict=True)
        ]
        if not self.owners[tuple(cell)]:
            return []
        return [tuple(stop[len(axes) - 1 :: -1]) for stop in self._engine.trace(_xyz(cell, 0))]

    def picture(self, plane: int | None = None) -> bytes:
        """A PNG of the owners that shows itself in a notebook; for a volume, of one z, or the middle."""
        planes = self.owners if self.owners.ndim == 3 else self.owners[None]
        if not planes.size or self._sources.ranked:  # The legend would give ranks for labels.
            raise ValueError("a picture needs at least one cell, and labels below 2^32")
        depth = len(planes)
        z = depth // 2 if plane is None else whole_number("plane", plane, -depth, depth - 1) % depth
        return _Picture(self._engine.draw(planes[z].astype(np.uint32), z, PICTURE_SIZE))

    def __repr__(self) -> str:
        size = "x".join(map(str, self._shape[::-1]))
        return f"<Growth {size}, counts={reprlib.repr(self.counts)}, unreached={self.unreached}>"

    def _repr_png_(self) -> bytes | None:
        return None if not self.owners.size or self._sources.ranked else bytes(self.picture())


def grow(
    labels: ArrayLike,
    mask: ArrayLike | None = None,
    *,
    distance: float | ByLabel | None = None,
    spacing: float | Sequence[float] = 1,
    cost: ArrayLike | None = None,
    neighbours: int | None = None,
    neighbors: int | None = None,
    corners: bool = False,
    wrap: Wrap = None,
    ties: Ties = "first",
    on_wall: OnWall = "error",
    threads: int | None = None,
) -> Growth:
    """Give each cell to the nearest label, by true distance, in 2-D or 3-D.

    Without `mask`, `cost` or `neighbours`, distance is the straight line. With any of them it is the
    cheapest path of moves, each of which costs its length times the mean cost of its cells.

    Parameters
    ----------
    labels
        A 2-D or 3-D array of whole numbers or booleans. 0 is unlabelled; none may be negative.
    mask
        True, or non-zero, where a cell is free. By default all are.
    distance
        One number, or a mapping by label, in which a missing label has no limit. A cell that is farther
        than this from its nearest label stays unowned.
    spacing
        The size of a cell: one number, or one for each axis, in the array's order.
    cost
        For each cell, the cost of one unit of length, above 0. NaN, infinity and masked cells are walls.
    neighbours, neighbors
        The moves: 4, 8 or 16 (the default) in 2-D, and 6 or 26 (the default) in 3-D.
    corners
        Whether a diagonal move may pass the corner of a wall.
    wrap
        "x", "y" or "both" makes opposite edges neighbours.
    ties
        "first" gives a tied cell to the least label. "neutral" gives it to nobody, and needs one common
        distance or none.
    on_wall
        A labelled cell on a wall is an "error". "keep" makes it free, and "drop" or "snap" leaves it out.
    threads
        The most threads to use; by default, one for each core.

    Examples
    --------
    >>> grown = grow([[7, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 9]], distance=1.5)
    >>> grown.owners
    array([[7, 7, 0, 0],
           [7, 7, 9, 9],
           [0, 0, 9, 9]])
    >>> grown.distances[1].round(2)
    array([1.  , 1.41, 1.41, 1.  ])
    >>> grown.touching, grown.path((1, 1))
    ([(7, 9)], [(1, 1), (0, 0)])
    >>> grow([[1, 0, 0, 0, 2]], cost=[[1, 9, 1, 1, 1]]).owners
    array([[1, 1, 2, 2, 2]])
    """
    cells = cell_array("labels", labels, most_axes=3)
    has_terrain = mask is not None or cost is not None
    measures = Measures.of(
        cells.ndim, has_terrain, distance, spacing, neighbours, neighbors, corners, wrap, ties
    )
    free = None if mask is None else cell_array("mask", mask, most_axes=3)
    costs = None if cost is None else cost_array(cost)
    check_same_shape(cells, mask=free, cost=costs)
    if free is not None:
        check_mask(free)

    settled = settle(cells, free, costs, on_wall_of(on_wall))
    grown = Growth(settled, measures, thread_count(threads))
    grown.owners = in_type_of(labels, grown.owners)
    settled.warn(on_wall)
    if isinstance(measures.distance, dict) and not settled.cells:
        warn_of_absent("distance", measures.distance, grown._sources.labels)
    if cells.size and not settled.cells:
        grown._sources.warn_of_slips()
    return grown


def expand_labels(
    label_image: ArrayLike, distance: float = 1, spacing: float | Sequence[float] = 1
) -> NDArray[Any]:
    """scikit-image's call, in 2-D and 3-D: ``grow(label_image, distance=distance, spacing=spacing).owners``.

    It gives no warnings. A tied cell goes to the least label.

    Examples
    --------
    >>> expand_labels([[0, 1, 0, 0, 0, 0, 2]], 1)
    array([[1, 1, 1, 0, 0, 2, 2]])
    """
    cells = cell_array("label_image", label_image, most_axes=3)
    measures = Measures.of(cells.ndim, False, distance, spacing, None, None, False, None, "first")
    return in_type_of(label_image, Growth(Settled(cells, None, None), measures, 0).owners)
