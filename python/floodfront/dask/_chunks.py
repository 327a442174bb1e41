"""The work on one chunk. The method is described in binding/chunk_rims.hpp."""

import zlib
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from floodfront import _core
from floodfront._arguments import Window, cell_array, packed
from floodfront._rules import Rules
from floodfront._sources import check_sources

#: Rows of (distance, owner, x, y): walks from a source that end at a cell of the chunk.
Arrivals: TypeAlias = NDArray[np.uint64]


class Chunk(NamedTuple):
    window: Window
    width: int
    height: int
    rules: Rules
    limit: int

    @property
    def contests(self) -> range:
        """In contest 0 the least of the nearest labels wins a cell, and in contest 1 the greatest.

        Neutral ties need both: a cell is contested exactly if the two differ.
        """
        return range(2 if self.rules.neutral else 1)

    def flood(
        self, ground: NDArray[np.uint64], arrivals: Arrivals, owners: NDArray[np.uint64] | None = None
    ) -> tuple[Arrivals, int]:
        """The best walks to the rim, and the number of cells reached."""
        return _core.flood_chunk(ground, self.width, arrivals, self.rules.neighbours, self.limit, owners)


def shrink(rows: NDArray[np.uint64]) -> bytes:
    return zlib.compress(rows.tobytes(), 1)


def restore(shrunk: bytes, columns: int) -> NDArray[np.uint64]:
    return np.frombuffer(zlib.decompress(shrunk), np.uint64).reshape(-1, columns)


def restore_ground(chunk: Chunk, shrunk: bytes) -> NDArray[np.uint64]:
    return restore(shrunk, (chunk.width + 63) // 64)


def _in_contest(labels: NDArray[np.uint64], contest: int) -> NDArray[np.uint64]:
    """Negation modulo 2^64 reverses the order of the labels, keeps 0, and undoes itself."""
    return -labels if contest else labels


def _start(
    chunk: Chunk, labels: NDArray[Any], mask: NDArray[Any] | None
) -> tuple[NDArray[np.uint64], list[Arrivals]]:
    """The cells that can be taken, packed, and for each contest the sources that might take one."""
    labels = cell_array("labels", labels)
    mask = None if mask is None else cell_array("mask", mask)
    check_sources(labels, mask, window=chunk.window)
    labelled = labels != 0
    free = ~labelled if mask is None else ~labelled & (mask != 0)
    near = np.pad(free, 1, constant_values=True)
    near = near[:-2] | near[1:-1] | near[2:]
    cells = np.flatnonzero(labelled & (near[:, :-2] | near[:, 1:-1] | near[:, 2:]))
    y, x = np.divmod(cells, chunk.width)
    values = labels[y, x].astype(np.uint64)
    columns = ([np.zeros_like(x), _in_contest(values, contest), x, y] for contest in chunk.contests)
    return packed(free), [np.stack(each, axis=1, dtype=np.uint64, casting="unsafe") for each in columns]


def survey(chunk: Chunk, labels: NDArray[Any], mask: NDArray[Any] | None) -> tuple[bytes, list[bytes]]:
    """The chunk's ground, and for each contest how its own sources reach its rim."""
    ground, sources = _start(chunk, labels, mask)
    return shrink(ground), [shrink(chunk.flood(ground, each)[0]) for each in sources]


def carry_on(chunk: Chunk, ground: bytes, arrivals: Arrivals) -> tuple[Arrivals, int]:
    return chunk.flood(restore_ground(chunk, ground), arrivals)


def finish(
    chunk: Chunk, labels: NDArray[Any], mask: NDArray[Any] | None, entries: list[bytes]
) -> NDArray[Any]:
    """The owners, given for each contest the best walks that come in from other chunks."""
    ground, sources = _start(chunk, labels, mask)
    winners = []
    for contest in chunk.contests:
        owners = np.zeros(labels.shape, np.uint64)
        chunk.flood(ground, np.concatenate([sources[contest], restore(entries[contest], 4)]), owners)
        winners.append(_in_contest(owners, contest))
    if chunk.rules.neutral:
        winners[0][winners[0] != winners[1]] = 0
    result: NDArray[Any] = winners[0].astype(labels.dtype)
    np.copyto(result, labels, where=labels != 0)
    return result
