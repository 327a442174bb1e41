"""Played games against the proven minimum."""

import json
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from floodfront import _core
from floodfront._arguments import search_limits, thread_count
from floodfront._files import File, file_argument

# No attribute can start with a digit.
_ATTRIBUTES = {"3bv": "bbbv", "solved_3bv": "solved_bbbv", "3bv_per_second": "bbbv_per_second"}


class Move(NamedTuple):
    """One click of a played game. `x` and `y` are None off the board.

    `loss` is how many clicks it cost against a shortest finish. That sees the whole layout, so a loss may be
    bad luck and not bad play. It is None if it is not proven, and if `effect` is "mine". For a click with a
    loss or on a mine, `best` at `best_x`, `best_y` starts a shortest finish.
    """

    time: float
    action: Literal["open", "flag", "chord"]
    x: int | None
    y: int | None
    loss: int | None
    effect: Literal[
        "open", "flag", "chord", "unflag", "wrong_flag", "idle_open", "idle_flag", "idle_chord", "mine"
    ]
    best: Literal["open", "flag", "chord", "unflag"] | None
    best_x: int | None
    best_y: int | None


@dataclass(frozen=True)
class Review:
    """What `review` returns: the keys of ``floodfront review --json``, with `bbbv` for ``3bv``.

    `optimal` and `wasted` are None unless they are proven. `proven` says that every loss is too.
    """

    name: str = field(repr=False)
    player: str
    date: str | None
    level: str
    width: int = field(repr=False)
    height: int = field(repr=False)
    mines: int = field(repr=False)
    won: bool
    result: Literal["won", "lost", "unfinished"] = field(repr=False)
    time: float
    bbbv: int
    solved_bbbv: int = field(repr=False)
    bbbv_per_second: float | None = field(repr=False)
    left: int = field(repr=False)
    right: int = field(repr=False)
    double: int = field(repr=False)
    clicks: int
    efficiency: float | None = field(repr=False)
    optimal: int | None
    best_efficiency: float | None = field(repr=False)
    wasted: int | None
    proven: bool
    lower_bound: int = field(repr=False)
    upper_bound: int = field(repr=False)
    effective_clicks: int = field(repr=False)
    ioe: float | None = field(repr=False)
    correctness: float | None = field(repr=False)
    throughput: float | None = field(repr=False)
    flags: int = field(repr=False)
    nf: bool = field(repr=False)
    path: float = field(repr=False)
    rqp: float | None = field(repr=False)
    qg: float | None = field(repr=False)
    stnb: float | None = field(repr=False)
    openings: int = field(repr=False)
    islands: int = field(repr=False)
    zini: int = field(repr=False)
    board: str | None = field(repr=False)
    moves: tuple[Move, ...] = field(repr=False)


def _review_of(report: str) -> Review:
    values = {_ATTRIBUTES.get(key, key): value for key, value in json.loads(report).items()}
    moves = tuple(Move(**move) for move in values.pop("moves"))
    return Review(**values, moves=moves)


def review(
    source: File, *, time_limit: float = 60, memory_limit: int = 2**30, threads: int | None = None
) -> Review:
    r"""The game in a replay, with the proven loss of each click.

    `source` is a path or the bytes of an AVF, EVF, RMV, MVF or RAWVF file. `time_limit` (seconds) is for the
    whole game, and `memory_limit` (bytes) for each thread. Events that contradict the file's own record give
    a warning.

    Examples
    --------
    >>> clicks = b"0 lc (8 8)\n0 lr (8 8)\n1 rc (24 8)\n1 rr (24 8)\n2 lc (40 8)\n2 lr (40 8)\n"
    >>> game = review(b"Width: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n" + clicks)
    >>> game.won, game.clicks, game.optimal
    (True, 3, 2)
    >>> [(move.action, move.loss) for move in game.moves]
    [('open', 0), ('flag', 1), ('open', 0)]
    """
    limits = search_limits(time_limit, memory_limit)
    reports = _core.review(file_argument(source), *limits, thread_count(threads))
    if len(reports) != 1:
        raise ValueError(f"expected one game, found {len(reports):,}; review_all returns them all")
    return _review_of(reports[0])


def review_all(
    source: File, *, time_limit: float = 60, memory_limit: int = 2**30, threads: int | None = None
) -> list[Review]:
    r"""Every game in a file, of which an EVFS set has many. The arguments are as for `review`.

    Examples
    --------
    >>> [game.won for game in review_all(b"Width: 1\nHeight: 1\nBoard:\n0\n0 lc (8 8)\n0 lr (8 8)\n")]
    [True]
    """
    limits = search_limits(time_limit, memory_limit)
    reports = _core.review(file_argument(source), *limits, thread_count(threads))
    return [_review_of(report) for report in reports]
