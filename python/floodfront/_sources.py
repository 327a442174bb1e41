"""From an array of labels to the engines' sources, and from their owners back."""

from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront import _core
from floodfront._arguments import WHOLE, Window, choice, unsigned_cells, warn

OnWall: TypeAlias = Literal["error", "keep", "drop", "snap"]

ON_WALL: tuple[OnWall, ...] = ("error", "keep", "drop", "snap")  # in the order of the C++ enum
_LARGEST_ENGINE_LABEL = 2**32 - 1
_CELLS_TO_NAME = 3


class Sources(NamedTuple):
    runs: NDArray[np.uint32]  # rows of (number, x, row, length)
    labels: NDArray[np.uint64]  # in ascending order

    @classmethod
    def of(cls, labels: NDArray[Any], threads: int) -> "Sources":
        """A volume's planes count as one below the other. Negative labels are taken for large ones."""
        native = labels if labels.dtype.isnative else labels.astype(labels.dtype.newbyteorder(), order="C")
        cells = as_rows(unsigned_cells(native))
        try:
            runs, present = _core.find_sources(cells, threads)
        except ValueError:
            large = np.unique(cells[cells != 0]).astype(np.uint64)
            ranks = np.searchsorted(large, cells, "right").view(np.uint64)
            return cls(_core.find_sources(ranks, threads)[0], large)
        if labels.dtype.kind == "b":
            # True is not always the byte 1: from Pillow it is 255.
            runs[:, 0], present = 1, np.ones_like(present[:1])
        return cls(runs, present.astype(np.uint64))

    @property
    def largest(self) -> int:
        return int(self.labels[-1]) if len(self.labels) else 0

    @property
    def ranked(self) -> bool:
        """Whether the engine sees the labels' ranks, because the labels themselves are too large for it."""
        return self.largest > _LARGEST_ENGINE_LABEL

    @property
    def numbers(self) -> NDArray[np.uint32]:
        """What the engine calls each label."""
        return (np.arange(1, len(self.labels) + 1) if self.ranked else self.labels).astype(np.uint32)

    def has_sign_bit(self, dtype: np.dtype[Any]) -> bool:
        return dtype.kind == "i" and self.largest >> (8 * dtype.itemsize - 1) != 0

    def as_labels(self, owners: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
        """The engine's owners, which are as wide as `dtype`, in that type."""
        if self.ranked:
            owners = np.concatenate([np.zeros(1, np.uint64), self.labels])[owners]
        return (owners if dtype.isnative else owners.byteswap(inplace=True)).view(dtype)

    def counts(self, cells: NDArray[np.int64]) -> dict[int, int]:
        return dict(zip(self.labels.tolist(), cells.tolist(), strict=True))

    def warn_of_slips(self) -> None:
        if not len(self.labels):
            warn("labels: every cell is 0, so nothing grows")
        if len(self.labels) == 1 and self.largest == 255:
            warn(
                "labels: the only label is 255, so all objects are one player; "
                "if it is a mask, label them first"
            )


def as_rows(cells: NDArray[Any]) -> NDArray[Any]:
    return cells.reshape(cells.shape[0] * cells.shape[1], cells.shape[2]) if cells.ndim == 3 else cells


def in_type_of(labels: ArrayLike, owners: NDArray[Any]) -> NDArray[Any]:
    """Labels that came as floats go back as floats."""
    return (
        owners.astype(labels.dtype) if isinstance(labels, np.ndarray) and labels.dtype.kind == "f" else owners
    )


def on_wall_of(value: object) -> OnWall:
    return ON_WALL[choice("on_wall", value, ON_WALL)]


def _is_wall(cost: NDArray[Any]) -> NDArray[np.bool_]:
    return ~(cost < np.inf)


def _on_walls(
    labels: NDArray[Any], mask: NDArray[Any] | None, cost: NDArray[Any] | None
) -> NDArray[np.bool_]:
    walls = np.zeros(labels.shape, bool) if mask is None else mask == 0
    if cost is not None:
        walls |= _is_wall(cost)
    np.logical_and(walls, labels, out=walls)
    return walls


def check_sources(
    labels: NDArray[Any], mask: NDArray[Any] | None, cost: NDArray[Any] | None = None, window: Window = WHOLE
) -> None:
    """Refuses the first negative label, or else all that are on walls."""

    def describe(cell: np.intp) -> str:
        return f"label {int(labels.flat[cell])} at {window.position(cell, labels.shape)}"

    if (negative := labels < 0).any():
        raise ValueError(f"labels: expected 0 or more, found {describe(negative.argmax())}") from None
    if (cells := np.flatnonzero(_on_walls(labels, mask, cost))).size:
        more = f" ({cells.size:,} such cells, as {' and '.join(map(describe, cells[1:_CELLS_TO_NAME]))})"
        raise ValueError(
            f"labels: expected labels on free cells only, found {describe(cells[0])} on a wall"
            f"{more if cells.size > 1 else ''}; pass on_wall='keep', 'drop' or 'snap'"
        ) from None


def least_cost_of(cost: NDArray[Any], free: NDArray[Any] | None) -> float:
    """Among the free cells that have a cost above 0; infinity if there are none."""
    usable = cost > 0 if free is None else (cost > 0) & (free != 0)
    highest = np.inf if cost.dtype.kind == "f" else np.iinfo(cost.dtype).max
    return float(cost.min(where=usable, initial=highest)) if usable.any() else np.inf


class Settled(NamedTuple):
    """Arrays in which no label is on a wall. Those that had to change are copies."""

    labels: NDArray[Any]
    mask: NDArray[Any] | None
    cost: NDArray[Any] | None
    cells: int = 0  # that were on walls

    def warn(self, on_wall: OnWall) -> None:
        if self.cells:
            fate = "keeping" if on_wall == "keep" else "leaving out"
            warn(f"labels: {fate} {self.cells:,} labelled cell{'s' * (self.cells > 1)} on walls")


def settle(
    labels: NDArray[Any],
    mask: NDArray[Any] | None,
    cost: NDArray[Any] | None,
    on_wall: OnWall,
    least_cost: float | None = None,
) -> Settled:
    """Applies `on_wall`, but leaves "error" to the engine. A kept cell that has no cost takes the least."""
    if on_wall == "error" or not (walled := _on_walls(labels, mask, cost)).any():
        return Settled(labels, mask, cost)
    cells = int(np.count_nonzero(walled))
    if on_wall != "keep":
        labels = labels.copy()
        labels[walled] = 0
        return Settled(labels, mask, cost, cells)
    mask = None if mask is None else np.logical_or(mask, walled)
    if cost is not None and (costless := walled & (_is_wall(cost) | (cost <= 0))).any():
        least = least_cost_of(cost, mask) if least_cost is None else least_cost
        cost = cost.copy()
        cost[costless] = least if least < np.inf else 1
    return Settled(labels, mask, cost, cells)
