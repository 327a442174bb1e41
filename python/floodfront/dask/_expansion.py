"""Expansion over chunked arrays: survey every chunk, settle the rims between them, then fill them in.

Every task is a pure function of the user's arrays and of arguments that the caller keeps, so Dask can
repeat whatever a lost worker held. No task depends on an earlier wave, so the graph does not grow.
"""

import itertools
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from typing import Any

import dask.array as da
import numpy as np
from dask.base import compute, persist, tokenize
from dask.delayed import Delayed, delayed
from dask.highlevelgraph import HighLevelGraph
from dask.task_spec import DataNode, Task, TaskRef
from numpy.typing import ArrayLike, NDArray

from floodfront import _core
from floodfront._arguments import Window, cell_array
from floodfront._expansion import play
from floodfront._rules import NO_LIMIT, Rules, Ties, Wrap, check_same_shape, limit_of, speed_of
from floodfront._sources import OnWall, on_wall_of, settle
from floodfront.dask._arrays import chunked, like_labels, whole, without_empty_chunks
from floodfront.dask._chunks import Chunk, carry_on, finish, restore, restore_ground, shrink, survey
from floodfront.dask._margins import Surrounded, map_with_margins, widened

# Sending a wave to the workers, and each task in it, take about as long as flooding so many cells.
_WAVE_COST = 4_000_000
_TASK_COST = 200_000

_CACHE_CELLS = 2**31  # 256 MB of ground

# Small chunks are joined for a limit up to this. Longer margins would take too much memory.
_LONGEST_LIMIT_TO_JOIN = 512


class _Waves:
    """Carries walks from chunk to chunk until no rim improves.

    A path that winds through the chunks makes thousands of waves with little work in each. Those run in
    this process, on a cache of the chunks' ground, since the scheduler would take far longer than they do.
    """

    def __init__(self, chunks: Sequence[Chunk], grounds: Sequence[Delayed]) -> None:
        self._chunks, self._grounds = chunks, grounds
        self._cache: OrderedDict[int, NDArray[np.uint64]] = OrderedDict()
        self._room = max(1, _CACHE_CELLS // max(max(chunk.width, 64) * chunk.height for chunk in chunks))

    def settle(self, rims: _core.Rims) -> None:
        cells = sum(chunk.width * chunk.height for chunk in self._chunks)
        while waiting := rims.take_waiting():
            # The last wave's work is the estimate of this one's.
            small = cells < _WAVE_COST + _TASK_COST * len(waiting) and len(waiting) <= self._room
            cells = self._run_here(rims, waiting) if small else self._run_on_workers(rims, waiting)

    def _run_on_workers(self, rims: _core.Rims, waiting: list[int]) -> int:
        floods = compute(
            *(delayed(carry_on)(self._chunks[i], self._grounds[i], rims.take_news(i)) for i in waiting)
        )
        for i, (rim, _) in zip(waiting, floods, strict=True):
            rims.add(i, rim)
        return sum(cells for _, cells in floods)

    def _run_here(self, rims: _core.Rims, waiting: list[int]) -> int:
        self._fetch(waiting)
        total = 0
        for i in waiting:
            rim, cells = self._chunks[i].flood(self._cache[i], rims.take_news(i))
            rims.add(i, rim)
            total += cells
        return total

    def _fetch(self, waiting: list[int]) -> None:
        if missing := [i for i in waiting if i not in self._cache]:
            if len(self._chunks) <= self._room:  # One trip serves for all.
                missing = list(range(len(self._chunks)))
            for i, ground in zip(missing, compute(*(self._grounds[i] for i in missing)), strict=True):
                self._cache[i] = restore_ground(self._chunks[i], ground)
        for i in waiting:
            self._cache.move_to_end(i)
        while len(self._cache) > self._room:
            self._cache.popitem(last=False)


def _common_limit(speeds: object, limits: object) -> int:
    why = (
        "since otherwise an owner depends on the order of turns across the whole map, not on distances alone"
    )
    if hasattr(speeds, "items") or speed_of("speeds", speeds) != 1:
        raise ValueError(f"speeds: chunks need speed 1 for all, {why}; floodfront.expand takes any")
    if hasattr(limits, "items"):
        raise ValueError(f"limits: chunks need one common limit or none, {why}; floodfront.expand takes any")
    return limit_of("limits", limits)


def _chunks_of(labels: da.Array, rules: Rules, limit: int) -> list[Chunk]:
    rows, columns = (
        list(zip(itertools.accumulate(sizes, initial=0), sizes, strict=False)) for sizes in labels.chunks
    )
    return [
        Chunk(Window((top, left), labels.shape), width, height, rules, limit)
        for top, height in rows
        for left, width in columns
    ]


def _find_entries(labels: da.Array, mask: da.Array | None, chunks: list[Chunk]) -> list[list[bytes]]:
    """For each chunk and contest, the best walks that come in from other chunks."""
    masks = [None] * len(chunks) if mask is None else mask.to_delayed().ravel()
    surveys = map(delayed(survey, nout=2), chunks, labels.to_delayed().ravel(), masks)
    kept = persist(*itertools.chain.from_iterable(surveys))
    waves, own_rims = _Waves(chunks, kept[0::2]), compute(*kept[1::2])
    heights, widths = labels.chunks
    first = chunks[0]
    entries: list[list[bytes]] = [[] for _ in chunks]
    for contest in first.contests:
        rims = _core.Rims(widths, heights, first.rules.neighbours, first.rules.wrap, first.limit)
        for i, own in enumerate(own_rims):
            rims.add(i, restore(own[contest], 4))
        waves.settle(rims)
        for i, each in enumerate(entries):
            each.append(shrink(rims.entries(i)))
    return entries


def _owners_after_waves(labels: da.Array, mask: da.Array | None, rules: Rules, limit: int) -> da.Array:
    chunks = _chunks_of(labels, rules, limit)
    name = "expand-" + tokenize(labels, mask, rules, limit)
    entries = _find_entries(labels, mask, chunks)
    tasks: dict[Any, Task] = {}
    for index, chunk, entered in zip(np.ndindex(labels.numblocks), chunks, entries, strict=True):
        key = (name, *index)
        blocks = (None if array is None else TaskRef((array.name, *index)) for array in (labels, mask))
        tasks[key] = Task(key, finish, DataNode(None, chunk), *blocks, DataNode(None, entered))
    inputs: list[Any] = [labels] if mask is None else [labels, mask]
    graph = HighLevelGraph.from_collections(name, tasks, inputs)
    return da.Array(graph, name, labels.chunks, meta=np.empty((0, 0), labels.dtype))


def _play_chunk(rules: Rules, limit: int, chunk: Surrounded) -> NDArray[Any]:
    labels, mask = chunk.arrays
    free = None if mask is None else cell_array("mask", mask)
    return play(
        cell_array("labels", labels), free, 1, limit, rules._replace(wrap=chunk.wrap), 1, chunk.window
    ).owners


def _margins_serve(labels: da.Array, limit: int) -> bool:
    """Whether no margin is wider than a chunk, so that a task holds nine chunks' worth at most."""
    return limit != NO_LIMIT and all(len(sizes) == 1 or limit <= max(sizes) for sizes in labels.chunks)


def _off_walls(labels: NDArray[Any], mask: NDArray[Any]) -> NDArray[Any]:
    return settle(labels, mask, None, "drop").labels


def expand(
    labels: da.Array | ArrayLike,
    mask: da.Array | ArrayLike | None = None,
    *,
    speeds: float = 1,
    limits: float | None = None,
    neighbours: int | None = None,
    neighbors: int | None = None,
    wrap: Wrap = None,
    ties: Ties = "first",
    on_wall: OnWall = "error",
) -> da.Array:
    """Exactly ``floodfront.expand(...).owners``, for chunked arrays that need not fit in memory.

    The speed must be 1, and the limit one number or None. The result is lazy, and is chunked like the labels.
    With a limit of up to 512 or a chunk's shorter side, the call reads nothing. Otherwise it reads the
    arrays once, to find how the regions cross between chunks, and the result reads them again.

    Examples
    --------
    >>> labels = da.from_array(np.array([[1, 0, 0, 0, 0, 0, 0, 2]]), chunks=(1, 6))
    >>> expand(labels).compute()
    array([[1, 1, 1, 1, 2, 2, 2, 2]])
    """
    rules, limit = Rules.of(neighbours, wrap, ties, neighbors), _common_limit(speeds, limits)
    on_wall = on_wall_of(on_wall)
    cells = chunked("labels", labels, mask)
    free = None if mask is None else chunked("mask", mask, cells)
    check_same_shape(cells, mask=free)
    if cells.size == 0:
        return cells
    cells = without_empty_chunks(cells)
    work = whole("labels", cells)
    if limit <= _LONGEST_LIMIT_TO_JOIN:
        work = widened(work, (limit, limit))
    free = None if free is None else whole("mask", free.rechunk(work.chunks))
    if free is not None and on_wall == "keep":
        free = free.map_blocks(np.logical_or, work, dtype=bool)
    elif free is not None and on_wall != "error":
        work = work.map_blocks(_off_walls, free, dtype=work.dtype)
    if _margins_serve(work, limit):
        owners = map_with_margins(
            "expand", partial(_play_chunk, rules, limit), [work, free], (limit, limit), rules.wrap
        )
    else:
        owners = _owners_after_waves(work, free, rules, limit)
    return like_labels(owners, labels, cells)
