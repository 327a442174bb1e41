"""The rules of `grow`, and what its arrays must satisfy, in memory or in chunks."""

import math
import numbers
import reprlib
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from floodfront._arguments import WHOLE, Window, plain_array
from floodfront._rules import Rules, by_label, is_missing, neighbour_count

_ENGINE_COSTS = tuple(map(np.dtype, ("u1", "u2", "f4", "i4", "f8", "i8")))


def real_number(name: str, value: object) -> float:
    number = value.item() if isinstance(value, np.ndarray) and value.ndim == 0 else value
    if isinstance(number, bool) or not isinstance(number, numbers.Real):
        raise TypeError(f"{name}: expected a number, found {reprlib.repr(value)}")
    return float(number)


def positive_number(name: str, value: object) -> float:
    if not 0 < (number := real_number(name, value)) < math.inf:
        raise ValueError(f"{name}: expected a finite number above 0, found {number}")
    return number


def _reach_of(name: str, value: object) -> float:
    if value is None or is_missing(value):
        return math.inf
    if (number := real_number(name, value)) < 0:
        raise ValueError(f"{name}: expected 0 or more, found {number}")
    return number


def _spacing_of(value: Any, axes: int) -> tuple[float, ...]:
    if isinstance(value, str) or not np.iterable(value):
        return (positive_number("spacing", value),) * axes
    spacing = tuple(positive_number("spacing", length) for length in value)
    if len(spacing) != axes:
        raise ValueError(
            f"spacing: expected one number, or one for each of {axes} axes, found {len(spacing)}"
        )
    return spacing


class Measures(NamedTuple):
    distance: float | dict[int, float]
    spacing: tuple[float, ...]  # in the array's order
    corners: bool
    rules: Rules  # with 0 neighbours for straight lines

    @classmethod
    def of(
        cls,
        axes: int,
        has_terrain: bool,
        distance: object,
        spacing: object,
        neighbours: object,
        neighbors: object,
        corners: object,
        wrap: object,
        ties: object,
    ) -> "Measures":
        counts = (4, 8, 16) if axes == 2 else (6, 26)
        count = neighbour_count(neighbours, neighbors, counts, f" in {axes}-D")
        if count is None:
            count = counts[-1] if has_terrain else 0
        if not isinstance(corners, bool | np.bool_):
            raise TypeError(f"corners: expected True or False, found {reprlib.repr(corners)}")
        return cls(
            by_label("distance", distance, _reach_of)
            if hasattr(distance, "items")
            else _reach_of("distance", distance),
            _spacing_of(spacing, axes),
            bool(corners),
            Rules.of(None, wrap, ties)._replace(neighbours=count),
        )

    def reaches(self, labels: NDArray[np.uint64]) -> NDArray[np.float64]:
        if not isinstance(self.distance, dict):
            return np.full(len(labels), self.distance)
        return np.array([self.distance.get(label, math.inf) for label in labels.tolist()], np.float64)


def check_cost_type(name: str, dtype: np.dtype[Any]) -> None:
    if dtype.kind not in "iuf":
        raise TypeError(f"{name}: expected integers or floats, found dtype {dtype}")


def cost_array(values: ArrayLike) -> NDArray[Any]:
    """In a form that the engine reads. Masked cells, as rasterio gives for NoData, become walls."""
    if hasattr(values, "mask") and hasattr(values, "filled"):
        masked: Any = values
        check_cost_type("cost", masked.dtype)
        values = masked.astype(np.result_type(masked.dtype, np.float32)).filled(np.nan)
    cost = plain_array("cost", values)
    check_cost_type("cost", cost.dtype)
    native = cost.dtype.newbyteorder("=")
    holding = (dtype for dtype in _ENGINE_COSTS if np.can_cast(native, dtype))
    return np.require(cost, native if native in _ENGINE_COSTS else next(holding, np.float64), ["C", "A"])


def check_costs(cost: NDArray[Any], mask: NDArray[Any] | None, window: Window = WHOLE) -> None:
    faults = cost <= 0 if mask is None else (cost <= 0) & (mask != 0)
    if faults.any():
        cell = faults.argmax()
        raise ValueError(
            f"cost: expected values above 0, found {cost.flat[cell]} at {window.position(cell, cost.shape)}; "
            "a wall is NaN, infinity or a false cell of the mask"
        ) from None
