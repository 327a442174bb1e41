"""The rules of the expansion game, and what its arrays must satisfy, in memory or in chunks."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from floodfront._arguments import INT64_MAX, choice, whole_number

Wrap: TypeAlias = Literal["x", "y", "both"] | None
Ties: TypeAlias = Literal["first", "neutral"]

NO_LIMIT = INT64_MAX
_WRAPS = (None, "x", "y", "both")


class Rules(NamedTuple):
    neighbours: int
    wrap: int  # an index into _WRAPS
    neutral: bool

    @classmethod
    def of(cls, neighbours: object, wrap: object, ties: object) -> "Rules":
        count = whole_number("neighbours", neighbours)
        if count not in (4, 8):
            raise ValueError(f"neighbours: expected 4 or 8, found {count}")
        return cls(count, choice("wrap", wrap, _WRAPS), choice("ties", ties, ("first", "neutral")) == 1)

    def transposed(self) -> "Rules":
        return self._replace(wrap=(0, 2, 1, 3)[self.wrap])


def speed_of(name: str, value: object) -> int:
    # No walk is anywhere near as long as the largest value, so larger ones mean the same.
    return min(whole_number(name, value, most=None), NO_LIMIT)


def limit_of(name: str, value: object) -> int:
    return NO_LIMIT if value is None else speed_of(name, value)


def player_table(labels: NDArray[np.uint64], speeds: object, limits: object) -> NDArray[np.int64]:
    """A row of (number, speed, limit) for each label, with the numbers still to be filled in."""
    table = np.empty((len(labels), 3), np.int64)
    for column, name, given, check, default in (
        (1, "speeds", speeds, speed_of, 1),
        (2, "limits", limits, limit_of, NO_LIMIT),
    ):
        if given is None or isinstance(given, int) or not np.iterable(given):
            table[:, column] = check(name, given)
        elif isinstance(given, Mapping):
            values = {
                whole_number(f"a label in {name}", label, 1, None): check(f"{name}[{label}]", value)
                for label, value in given.items()
            }
            table[:, column] = [values.get(label, default) for label in labels.tolist()]
        else:
            raise TypeError(
                f"{name}: expected an integer or a mapping by label, found {type(given).__name__}"
            )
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


def check_same_shape(labels: tuple[int, ...], mask: tuple[int, ...]) -> None:
    if mask != labels:
        raise ValueError(f"mask: expected the shape of the labels, {labels}, found {mask}")


def check_sources(labels: NDArray[Any], mask: NDArray[Any] | None, left: int = 0, top: int = 0) -> None:
    """Refuses the first negative label, or the first on a wall. The arrays' corner is at (left, top)."""

    def refuse(faults: NDArray[np.bool_], expected: str, advice: str = "") -> None:
        if faults.any():
            y, x = np.unravel_index(faults.argmax(), faults.shape)
            found = f"label {int(labels[y, x])} at x={left + x}, y={top + y}"
            raise ValueError(f"labels: expected {expected}, found {found}{advice}") from None

    refuse(labels < 0, "0 or more")
    if mask is not None:
        advice = " on a wall; to drop such labels, pass np.where(mask, labels, 0)"
        refuse((labels != 0) & (mask == 0), "labels on free cells only", advice)
