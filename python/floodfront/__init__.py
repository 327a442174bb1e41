"""Exact, fast answers to two grid-flooding questions.

Who owns what when labels spread around walls:

>>> import floodfront
>>> floodfront.expand([[1, 0, 0, 0, 2]]).owners.tolist()
[[1, 1, 1, 2, 2]]

`grow` does so by true distance, with costs, and in 3-D too.

How few clicks clear a Minesweeper board:

>>> floodfront.min_clicks([[0, 0, 1], [0, 0, 1], [1, 1, 0]])
2

Arrays are indexed ``[y, x]``. Wrong input raises ValueError or TypeError. Calls release the GIL, and
Ctrl-C interrupts long ones. `floodfront.dask` spreads work over a cluster.
"""

from floodfront import _core
from floodfront._expansion import Expansion, expand
from floodfront._files import read_board, read_boards, read_game, read_map
from floodfront._growth import Growth, expand_labels, grow
from floodfront._minesweeper import Analysis, Click, Optimum, analyze, min_clicks, optimal_clicks
from floodfront._review import Move, Review, review, review_all
from floodfront._sampling import Distribution, generate, sample

__version__: str = _core.version

__all__ = [
    "Analysis",
    "Click",
    "Distribution",
    "Expansion",
    "Growth",
    "Move",
    "Optimum",
    "Review",
    "analyze",
    "expand",
    "expand_labels",
    "generate",
    "grow",
    "min_clicks",
    "optimal_clicks",
    "read_board",
    "read_boards",
    "read_game",
    "read_map",
    "review",
    "review_all",
    "sample",
]
