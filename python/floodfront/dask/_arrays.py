"""The user's arrays as Dask arrays, without reading them."""

import math
from typing import Any

import dask.array as da
import numpy as np
from dask.array.core import normalize_chunks
from numpy.typing import NDArray

from floodfront._arguments import Window, cell_array, check_cells, whole_cells

_DEFAULT_CHUNK_SIDES = {2: 2048, 3: 256}


def _stored_chunks(values: Any) -> tuple[tuple[int, ...], ...] | None:
    chunks = None if isinstance(values, da.Array) else getattr(values, "chunks", None)
    return normalize_chunks(chunks, values.shape) if chunks else None


def _side_to_read(stored: int, wanted: int) -> int:
    """Whole stored chunks are joined, since thin ones would be all rim."""
    return min(stored * max(1, wanted // stored), 2 * wanted)


def is_array(values: object) -> bool:
    return hasattr(values, "shape") and hasattr(values, "dtype")


def chunked(name: str, values: Any, like: object = None, most_axes: int = 2) -> da.Array:
    """`values` as a Dask array. What only looks like an array, such as one of Zarr or HDF5, is not read."""
    values = values if is_array(values) else cell_array(name, values, most_axes=most_axes)
    check_cells(name, np.dtype(values.dtype), values.shape, most_axes=most_axes)
    if isinstance(values, da.Array):
        if any(map(math.isnan, values.shape)):
            raise ValueError(f"{name}: expected known chunk sizes; call .compute_chunk_sizes() first")
        return values
    side = _DEFAULT_CHUNK_SIDES[len(values.shape)]
    chunks: Any = like.chunksize if isinstance(like, da.Array) and like.shape == values.shape else side
    if not math.prod(values.shape):
        chunks = -1
    elif stored := _stored_chunks(values):
        chunks = tuple(_side_to_read(max(sizes), side) for sizes in stored)
    array: da.Array = da.from_array(values, chunks=chunks, name=False)
    return array


def without_empty_chunks(array: da.Array) -> da.Array:
    filled: da.Array = array.rechunk(tuple(tuple(size for size in sizes if size) for sizes in array.chunks))
    return filled


def _whole_block(block: NDArray[Any], name: str, block_info: Any = None) -> NDArray[np.int64]:
    corner = tuple(start for start, _ in block_info[0]["array-location"])
    return whole_cells(name, block, Window(corner, block_info[0]["shape"]))


def whole(name: str, array: da.Array) -> da.Array:
    """Floats become integers as they are read."""
    if array.dtype.kind != "f":
        return array
    integers: da.Array = array.map_blocks(_whole_block, name, meta=np.empty((0,) * array.ndim, np.int64))
    return integers


def like_labels(owners: da.Array, given: object, cells: da.Array) -> da.Array:
    """In the chunks and the type of the labels, which were `given` and became `cells`."""
    result: da.Array = owners.rechunk(_stored_chunks(given) or cells.chunks)
    return result.astype(cells.dtype) if cells.dtype.kind == "f" else result
