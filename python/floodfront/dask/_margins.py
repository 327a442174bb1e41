"""Expansion with a short limit. Nothing farther away than the limit can affect a cell, so each chunk is
played by itself, with a margin of that width."""

import bisect
import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import dask.array as da
import numpy as np
from dask.array.chunk import getitem
from dask.task_spec import DataNode, List, Task, TaskRef
from numpy.typing import NDArray

from floodfront._arguments import cell_array
from floodfront._expansion import play
from floodfront._rules import NO_LIMIT, check_sources
from floodfront.dask._chunks import Chunk

# Small chunks are joined for a limit up to this. Longer margins would take too much memory.
_LONGEST_LIMIT_TO_JOIN = 512


class _Reach(NamedTuple):
    """A chunk with its margins, along one axis."""

    pieces: list[tuple[int, slice]]  # of chunks, by their index
    own: slice


def widened(labels: da.Array, limit: int) -> da.Array:
    """The labels in chunks for which margins serve, if those are not too large."""
    if limit > _LONGEST_LIMIT_TO_JOIN:
        return labels
    wider: da.Array = labels.rechunk(
        tuple(sizes if limit <= max(sizes) else 2 * limit for sizes in labels.chunks)
    )
    return wider


def margins_serve(labels: da.Array, limit: int) -> bool:
    """Whether no margin is wider than a chunk, so that a task holds nine chunks' worth at most."""
    return limit != NO_LIMIT and all(len(sizes) == 1 or limit <= max(sizes) for sizes in labels.chunks)


def _reaches(sizes: Sequence[int], limit: int, wraps: bool) -> list[_Reach]:
    if len(sizes) == 1:  # The engine wraps such an axis itself.
        return [_Reach([(0, slice(None))], slice(None))]
    starts = list(itertools.accumulate(sizes, initial=0))
    length = starts[-1]
    reaches = []
    for start, stop in itertools.pairwise(starts):
        at, end = (
            (start - limit, stop + limit) if wraps else (max(start - limit, 0), min(stop + limit, length))
        )
        reach = _Reach([], slice(start - at, stop - at))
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


def _play(
    chunk: Chunk, own: tuple[slice, slice], label_pieces: list[list[Any]], mask_pieces: list[list[Any]] | None
) -> NDArray[Any]:
    labels = cell_array("labels", np.block(label_pieces))
    mask = None if mask_pieces is None else cell_array("mask", np.block(mask_pieces))
    uncut = (own[1] == slice(None)) + 2 * (own[0] == slice(None))  # as in Rules.wrap, a bit for each axis
    try:
        grown = play(labels, mask, 1, chunk.limit, chunk.rules._replace(wrap=chunk.rules.wrap & uncut), 1)
    except ValueError:
        # Only a chunk's own cells have a known place. A fault in a margin is another chunk's to refuse.
        check_sources(labels[own], None if mask is None else mask[own], chunk.left, chunk.top)
        sound = labels > 0 if mask is None else (labels > 0) & (mask != 0)
        if np.array_equal(sound, labels != 0):
            raise
        return _play(chunk, own, [[labels * sound]], None if mask is None else [[mask]])
    # A copy, since a view would keep the margins alive.
    return grown.owners[own].astype(label_pieces[0][0].dtype)


def tasks_with_margins(
    name: str, labels: da.Array, mask: da.Array | None, chunks: list[Chunk]
) -> dict[Any, Task]:
    """A task for each chunk of the result, and one for each piece of a margin, so that only those travel."""
    tasks: dict[Any, Task] = {}

    def piece(array: da.Array, row: tuple[int, slice], column: tuple[int, slice]) -> TaskRef:
        block, part = TaskRef((array.name, row[0], column[0])), (row[1], column[1])
        if part == (slice(None), slice(None)):
            return block
        key = (f"margin-{name}", len(tasks))
        tasks[key] = Task(key, getitem, block, DataNode(None, part))
        return TaskRef(key)

    limit, wrap = chunks[0].limit, chunks[0].rules.wrap
    heights, widths = labels.chunks
    reaches = itertools.product(
        _reaches(heights, limit, wrap & 2 != 0), _reaches(widths, limit, wrap & 1 != 0)
    )
    for index, chunk, (down, across) in zip(np.ndindex(labels.numblocks), chunks, reaches, strict=True):
        pieces = [
            None
            if array is None
            else List(
                *(List(*(piece(array, row, column) for column in across.pieces)) for row in down.pieces)
            )
            for array in (labels, mask)
        ]
        key = (name, *index)
        tasks[key] = Task(key, _play, DataNode(None, chunk), DataNode(None, (down.own, across.own)), *pieces)
    return tasks
