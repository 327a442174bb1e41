"""Sampling in parts. A board depends only on the recipe and its number, so histograms simply add up."""

from collections import Counter

from dask.base import compute
from dask.delayed import delayed

from floodfront import _core
from floodfront._arguments import whole_number
from floodfront._sampling import BoardSize, Distribution, FirstClick, Recipe, board_range, distribution_of

_CELLS_IN_TASK = 2**30  # a few tenths of a second
_MOST_TASKS = 10_000


def _sample_part(recipe: Recipe, start: int, end: int) -> dict[int, int]:
    return _core.sample(recipe, start, end - start, 1)


def sample(
    board: BoardSize = "expert",
    count: int = 1_000_000,
    *,
    seed: int | None = None,
    start: int = 0,
    first_click: FirstClick = None,
    first_cell: tuple[int, int] = (0, 0),
    tasks: int | None = None,
) -> Distribution:
    """`floodfront.sample`, spread over a cluster, with exactly the same result.

    `tasks` is the number of parts, each for one thread. By default a part has about two million expert
    boards, and there are at most 10,000.

    Examples
    --------
    >>> import floodfront
    >>> sample("beginner", 10_000, seed=1, tasks=7) == floodfront.sample("beginner", 10_000, seed=1)
    True
    """
    recipe = Recipe.of(board, first_click, first_cell, seed)
    boards = board_range(start, count)
    _sample_part(recipe, 0, 0)  # Refuses an impossible board here, not in every task.
    if tasks is None:
        tasks = min(len(boards) * recipe.width * recipe.height // _CELLS_IN_TASK + 1, _MOST_TASKS)
    parts = min(whole_number("tasks", tasks, 1), len(boards))
    ends = [boards.start + len(boards) * (part + 1) // parts for part in range(parts)]
    histogram: Counter[int] = Counter()
    for part in compute(*map(delayed(_sample_part), [recipe] * parts, [boards.start, *ends], ends)):
        histogram.update(part)
    return distribution_of(histogram, recipe.seed)
