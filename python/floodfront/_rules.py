"""The rules of the expansion game, and those that `grow` shares."""

import math
import reprlib
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeGuard, TypeVar

import numpy as np
from numpy.typing import NDArray

from floodfront._arguments import INT64_MAX, choice, two_nonzero_values, warn, whole_number

Wrap: TypeAlias = Literal["x", "y", "both"] | None
Ties: TypeAlias = Literal["first", "neutral"]
Value = TypeVar("Value")

NO_LIMIT = INT64_MAX
_WRAPS = (None, "x", "y", "both")


class ByLabel(Protocol):
    """A mapping, or a pandas Series, from labels to numbers."""

    def items(self) -> Iterable[tuple[Any, Any]]: ...


def neighbour_count(
    neighbours: object, neighbors: object, counts: tuple[int, ...], where: str = ""
) -> int | None:
    if neighbors is not None and neighbours is not None:
        raise TypeError("expected neighbours or neighbors, found both")
    name, given = ("neighbours", neighbours) if neighbors is None else ("neighbors", neighbors)
    count = None if given is None else whole_number(name, given)
    if count is not None and count not in counts:
        listed = ", ".join(map(str, counts[:-1]))
        raise ValueError(f"{name}: expected {listed} or {counts[-1]}{where}, found {count}")
    return count


class Rules(NamedTuple):
    neighbours: int
    wrap: int  # an index into _WRAPS
    neutral: bool

    @classmethod
    def of(cls, neighbours: object, wrap: object, ties: object, neighbors: object = None) -> "Rules":
        count = neighbour_count(neighbours, neighbors, (4, 8)) or 4
        return cls(count, choice("wrap", wrap, _WRAPS), choice("ties", ties, ("first", "neutral")) == 1)

    def transposed(self) -> "Rules":
        return self._replace(wrap=(0, 2, 1, 3)[self.wrap])


def _is_float(value: object) -> TypeGuard[float]:
    return isinstance(value, float | np.floating)


def is_missing(value: object) -> bool:
    """NaN, or pandas' NA."""
    return math.isnan(value) if _is_float(value) else type(value).__name__ == "NAType"


def _whole(value: object) -> object:
    """Tables and arithmetic turn whole numbers into floats."""
    return int(value) if _is_float(value) and math.isfinite(value) and value == int(value) else value


def speed_of(name: str, value: object) -> int:
    # No walk is anywhere near as long as the largest value, so larger ones mean the same.
    if _is_float(value) and value == math.inf:
        return NO_LIMIT
    return min(whole_number(name, _whole(value), most=None), NO_LIMIT)


def limit_of(name: str, value: object) -> int:
    return NO_LIMIT if value is None or is_missing(value) else speed_of(name, value)


def by_label(name: str, given: Any, check: Callable[[str, object], Value]) -> dict[int, Value]:
    """The items of a mapping, or of a pandas Series without its missing values."""
    values: dict[int, Value] = {}
    for key, value in given.items():
        if is_missing(value):
            continue
        label = whole_number(f"a label in {name}", _whole(key), 1, None)
        checked = check(f"{name}[{key}]", value)
        if values.setdefault(label, checked) != checked:
            raise ValueError(f"{name}: expected one value for label {label}, found several")
    return values


def warn_of_absent(name: str, given: Iterable[int], labels: NDArray[np.uint64]) -> None:
    if absent := set(given).difference(labels.tolist()):
        warn(f"{name}: ignoring the labels that no cell has: {reprlib.repr(sorted(absent))}")


def player_table(labels: NDArray[np.uint64], speeds: object, limits: object) -> NDArray[np.int64]:
    """A row of (number, speed, limit) for each label, with the numbers still to be filled in."""
    table = np.empty((len(labels), 3), np.int64)
    for column, name, given, check, default in (
        (1, "speeds", speeds, speed_of, 1),
        (2, "limits", limits, limit_of, NO_LIMIT),
    ):
        if hasattr(given, "items"):
            values = by_label(name, given, check)
            table[:, column] = [values.get(label, default) for label in labels.tolist()]
            warn_of_absent(name, values, labels)
        elif np.iterable(given):
            raise TypeError(
                f"{name}: expected an integer or a mapping by label, found {type(given).__name__}"
            )
        else:
            table[:, column] = check(name, given)
    return table


def check_neutral(labels: NDArray[np.uint64], players: NDArray[np.int64]) -> None:
    speeds, limits = players[:, 1], players[:, 2]
    if (odd := speeds != 1).any():
        need, found = "speed 1 for all", f"label {labels[odd][0]} has speed {speeds[odd][0]}"
    elif (odd := limits != limits[:1]).any():
        need, found = "one common limit or none", f"those of labels {labels[0]} and {labels[odd][0]} differ"
    else:
        return
    raise ValueError(f"neutral ties need {need}, since they compare walking distances, but {found}")


def check_same_shape(labels: Any, **arrays: Any) -> None:
    for name, array in arrays.items():
        if array is not None and array.shape != labels.shape:
            raise ValueError(f"{name}: expected the shape of the labels, {labels.shape}, found {array.shape}")


def check_mask(mask: NDArray[Any]) -> None:
    if found := two_nonzero_values(mask):
        warn(
            f"mask: taking every non-zero value as free, though there are several, such as {min(found)} and "
            f"{max(found)}; to say which are free, pass a comparison, such as mask != 0"
        )
