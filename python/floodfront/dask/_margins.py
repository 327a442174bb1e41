"""Work on which nothing far away has any effect: each chunk is done by itself, with a margin around it."""

import bisect
import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import dask.array as da
import numpy as np
from dask.array.chunk import getitem
from dask.base import tokenize
from dask.delayed import Delayed
from dask.highlevelgraph import HighLevelGraph
from dask.task_spec import DataNode, List, Task, TaskRef
from numpy.typing import NDArray

from floodfront._arguments import Window


class Surrounded(NamedTuple):
    """A chunk with its margins."""

    arrays: list[Any]
    window: Window
    wrap: int  # as in Rules: the axes that wrap and have no margins


class _Reach(NamedTuple):
    """A chunk with its margins, along one axis."""

    pieces: list[tuple[int, slice]]  # of chunks, by their index
    own: slice
    first: int


def widened(labels: da.Array, margins: Sequence[int]) -> da.Array:
    """The labels in chunks that are no narrower than their margins."""
    wider: da.Array = labels.rechunk(
        tuple(
            sizes if margin <= max(sizes) else 2 * margin
            for sizes, margin in zip(labels.chunks, margins, strict=True)
        )
    )
    return wider


def _reaches(sizes: Sequence[int], limit: int, wraps: bool) -> list[_Reach]:
    if len(sizes) == 1:  # The engine wraps such an axis itself.
        return [_Reach([(0, slice(None))], slice(None), 0)]
    starts = list(itertools.accumulate(sizes, initial=0))
    length = starts[-1]
    reaches = []
    for start, stop in itertools.pairwise(starts):
        at, end = (
            (start - limit, stop + limit) if wraps else (max(start - limit, 0), min(stop + limit, length))
        )
        reach = _Reach([], slice(start - at, stop - at), at)
        while at < end:
            index = bisect.bisect_right(starts, at % length) - 1
            first = at % length - starts[index]
            count = min(sizes[index] - first, end - at)
            reach.pieces.append(
                (index, slice(None) if count == sizes[index] else slice(first, first + count))
            )
            at += count
        reaches.append(reach)
    return reaches


def _work_on_chunk(
    work: Callable[..., NDArray[Any]],
    chunk: Surrounded,
    own: tuple[slice, ...],
    pieces: list[Any],
    *values: object,
) -> NDArray[Any]:
    arrays = [None if nested is None else _joined(nested, 0) for nested in pieces]
    # A copy, since a view would keep the margins alive.
    return work(chunk._replace(arrays=arrays), *values)[own].copy()


def _joined(nested: Any, axis: int) -> Any:
    """`np.block`, which keeps the masks of masked arrays."""
    if not isinstance(nested, list):
        return nested
    parts = [_joined(part, axis + 1) for part in nested]
    join = np.ma.concatenate if any(map(np.ma.isMaskedArray, parts)) else np.concatenate
    return parts[0] if len(parts) == 1 else join(parts, axis).astype(parts[0].dtype, copy=False)


def map_with_margins(
    title: str,
    work: Callable[..., NDArray[Any]],
    arrays: Sequence[da.Array | None],
    margins: Sequence[int],
    wrap: int,
    *values: Delayed,
) -> da.Array:
    """`work(chunk, *values)` for each chunk of the arrays, in the type of the first. Each piece of a
    margin has a task of its own, so that only those travel."""
    given = [array for array in arrays if array is not None]
    labels = given[0]
    name = f"{title}-{tokenize(work, arrays, margins, wrap, values)}"
    tasks: dict[Any, Task] = {}

    def gathered(
        array: da.Array, reaches: Sequence[_Reach], chosen: list[tuple[int, slice]]
    ) -> List | TaskRef:
        if len(chosen) < len(reaches):
            return List(
                *(gathered(array, reaches, [*chosen, piece]) for piece in reaches[len(chosen)].pieces)
            )
        index, part = zip(*chosen, strict=True)
        block = TaskRef((array.name, *index))
        if all(cut == slice(None) for cut in part):
            return block
        key = (f"margin-{name}", len(tasks))
        tasks[key] = Task(key, getitem, block, DataNode(None, part))
        return TaskRef(key)

    bits = [1 << axis for axis in reversed(range(labels.ndim))]  # as in Rules.wrap
    uncut = sum(bit for bit, count in zip(bits, labels.numblocks, strict=True) if count == 1)
    along_axes = map(_reaches, labels.chunks, margins, [wrap & bit != 0 for bit in bits])
    for index, reaches in zip(np.ndindex(labels.numblocks), itertools.product(*along_axes), strict=True):
        chunk = Surrounded([], Window(tuple(reach.first for reach in reaches), labels.shape), wrap & uncut)
        own = tuple(reach.own for reach in reaches)
        pieces = List(*(None if array is None else gathered(array, reaches, []) for array in arrays))
        fixed = (DataNode(None, each) for each in (work, chunk, own))
        key = (name, *index)
        tasks[key] = Task(key, _work_on_chunk, *fixed, pieces, *(TaskRef(value.key) for value in values))
    inputs: list[Any] = [*given, *values]
    graph = HighLevelGraph.from_collections(name, tasks, inputs)
    return da.Array(graph, name, labels.chunks, meta=np.empty((0,) * labels.ndim, labels.dtype))
