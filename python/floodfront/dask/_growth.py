"""Growth over chunked arrays. Nothing farther away than the distance can affect a cell, so margins serve."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import dask.array as da
import numpy as np
from dask.delayed import Delayed, delayed
from numpy.typing import ArrayLike, NDArray

from floodfront._arguments import cell_array
from floodfront._growth import Growth, Part
from floodfront._measures import Measures, check_cost_type, cost_array, positive_number
from floodfront._rules import ByLabel, Ties, Wrap, check_same_shape
from floodfront._sources import OnWall, least_cost_of, on_wall_of, settle
from floodfront.dask._arrays import chunked, is_array, like_labels, whole, without_empty_chunks
from floodfront.dask._margins import Surrounded, map_with_margins, widened

# Moves are rounded down, so a path may be this much longer than it measures.
_ROUNDING = 1.001


def _longest(distance: float | dict[int, float]) -> float:
    longest = max(distance.values(), default=math.inf) if isinstance(distance, dict) else distance
    if longest == math.inf:
        raise ValueError(
            "distance: chunks need a finite one, which sets their margins; floodfront.grow takes any"
        )
    return longest


def _promised_cost(cost: Any, least_cost: float | None) -> float:
    if cost is not None and least_cost is not None:
        return positive_number("least_cost", least_cost)
    in_memory = cost is not None and (isinstance(cost, np.ndarray) or not is_array(cost))
    return least_cost_of(cost_array(cost), None) if in_memory else 1


def _least_in_block(cost: NDArray[Any], mask: NDArray[Any] | None, kept: NDArray[Any] | None) -> float:
    return least_cost_of(
        cost_array(cost), mask if mask is None or kept is None else np.logical_or(mask, kept)
    )


def _checked_least(costs: list[float], promised: float) -> float:
    if (least := min(costs)) < promised:
        raise ValueError(
            f"cost: expected {promised} or more, which set the chunks' margins, found {least}; "
            f"pass least_cost={least}"
        )
    return least if least < math.inf else 1


def _least_cost(cost: da.Array, mask: da.Array | None, kept: da.Array | None, promised: float) -> Delayed:
    """That of the whole array, which sets the unit in which moves are rounded."""
    blocks = (
        [None] * cost.npartitions if array is None else array.to_delayed().ravel()
        for array in (cost, mask, kept)
    )
    least: Delayed = delayed(_checked_least, pure=True)(
        list(map(delayed(_least_in_block, pure=True), *blocks)), promised
    )
    return least


def _grow_chunk(
    measures: Measures, on_wall: OnWall, chunk: Surrounded, least_cost: float = 1
) -> NDArray[Any]:
    labels, mask, cost = chunk.arrays
    settled = settle(
        cell_array("labels", labels, most_axes=3),
        None if mask is None else cell_array("mask", mask, most_axes=3),
        None if cost is None else cost_array(cost),
        on_wall,
        least_cost,
    )
    own_wrap = measures._replace(rules=measures.rules._replace(wrap=chunk.wrap))
    grown = Growth(settled, own_wrap, 1, Part(chunk.window, least_cost))
    if isinstance(measures.distance, dict) and (unlimited := grown.counts.keys() - measures.distance.keys()):
        raise ValueError(f"distance: chunks need one for every label, and label {min(unlimited)} has none")
    return grown.owners


def grow(
    labels: da.Array | ArrayLike,
    mask: da.Array | ArrayLike | None = None,
    *,
    distance: float | ByLabel | None = None,
    spacing: float | Sequence[float] = 1,
    cost: da.Array | ArrayLike | None = None,
    least_cost: float | None = None,
    neighbours: int | None = None,
    neighbors: int | None = None,
    corners: bool = False,
    wrap: Wrap = None,
    ties: Ties = "first",
    on_wall: OnWall = "error",
) -> da.Array:
    """Exactly ``floodfront.grow(...).owners``, for chunked arrays that need not fit in memory.

    The call reads nothing, and the result is chunked like the labels. Each chunk grows with a margin as wide
    as a label can reach, so every label needs a `distance`. With a `cost` the margin is that distance over
    `least_cost`, which by default is the least of a NumPy array, and 1 for a lazy one. A lower cost is an
    error when the result is computed.

    Examples
    --------
    >>> labels = da.from_array(np.array([[1, 0, 0, 0, 0, 0, 0, 2]]), chunks=(1, 4))
    >>> grow(labels, distance=5, spacing=2).compute()
    array([[1, 1, 1, 0, 0, 2, 2, 2]])
    """
    cells = chunked("labels", labels, cost if mask is None else mask, 3)
    has_terrain = mask is not None or cost is not None
    measures = Measures.of(
        cells.ndim, has_terrain, distance, spacing, neighbours, neighbors, corners, wrap, ties
    )
    promised = _promised_cost(cost, least_cost)
    reach = _longest(measures.distance) / promised * _ROUNDING
    if (
        measures.rules.neutral
        and isinstance(measures.distance, dict)
        and len(set(measures.distance.values())) > 1
    ):
        raise ValueError("neutral ties need one common distance, but those of the labels differ")
    work_on = partial(_grow_chunk, measures, on_wall_of(on_wall))
    free = None if mask is None else chunked("mask", mask, cells, 3)
    costs = None if cost is None else chunked("cost", cost if is_array(cost) else cost_array(cost), cells, 3)
    if costs is not None:
        check_cost_type("cost", costs.dtype)
    check_same_shape(cells, mask=free, cost=costs)
    if cells.size == 0:
        return cells

    cells = without_empty_chunks(cells)
    margins = [
        int(min(reach / length, size)) for length, size in zip(measures.spacing, cells.shape, strict=True)
    ]
    work = widened(whole("labels", cells), margins)
    free = None if free is None else whole("mask", free.rechunk(work.chunks))
    costs = None if costs is None else costs.rechunk(work.chunks)
    least = [] if costs is None else [_least_cost(costs, free, work if on_wall == "keep" else None, promised)]
    owners = map_with_margins("grow", work_on, [work, free, costs], margins, measures.rules.wrap, *least)
    return like_labels(owners, labels, cells)
