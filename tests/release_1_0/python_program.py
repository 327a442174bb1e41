"""Every name and argument that release 1.0 (commit 5e58823) documented for Python.

NEVER EDIT THIS FILE: if it fails, a user's program has broken. test_release.py checks its checksum, and
runs it in an empty folder.
"""

import dataclasses
import math
import warnings
from pathlib import Path

import dask.array as da
import numpy as np

import floodfront
import floodfront.dask

LABELS = np.array([[7, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 9]], np.uint8)
MASK = np.array([[1, 0, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]], bool)
RING = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]


def raises(kind, function, *arguments, **keywords):
    try:
        function(*arguments, **keywords)
    except kind:
        return True
    return False


def drawn(board):
    return ["".join(".*"[int(mine)] for mine in row) for row in board]


def use_expand():
    grown = floodfront.expand(LABELS, MASK)
    assert isinstance(grown, floodfront.Expansion)
    assert grown.owners.tolist() == [[7, 0, 9, 9], [7, 0, 9, 9], [7, 9, 9, 9]]
    assert grown.owners.dtype == np.uint8
    assert (grown.counts, grown.unreached) == ({7: 3, 9: 7}, 0)
    assert grown.rounds.tolist() == [[0, -1, 3, 2], [1, -1, 2, 1], [2, 2, 1, 0]]
    assert grown.rounds.dtype == np.int32
    assert not grown.contested.any()
    assert grown._repr_png_().startswith(b"\x89PNG")

    defaults = {"speeds": 1, "limits": None, "neighbours": 4, "wrap": None, "ties": "first", "threads": None}
    assert floodfront.expand(labels=LABELS, mask=MASK, **defaults).counts == grown.counts
    assert floodfront.expand(LABELS, MASK, speeds={7: 4}, limits={9: 1, 7: None}).counts == {7: 8, 9: 2}
    assert floodfront.expand(LABELS, speeds=2, threads=1).counts == {7: 6, 9: 6}
    assert floodfront.expand(LABELS, limits=1).unreached == 6
    assert floodfront.expand(LABELS, limits=1, neighbours=8).counts == {7: 4, 9: 4}
    row = np.array([[1, 2, 0, 0, 0]])
    for wrap, along_x, along_y in ("x", 3, 1), ("y", 1, 3), ("both", 3, 3):
        assert floodfront.expand(row, wrap=wrap).counts[1] == along_x
        assert floodfront.expand(row.T, wrap=wrap).counts[1] == along_y
    tied = floodfront.expand([[1, 0, 0, 0, 2]], ties="neutral")
    assert (tied.owners.tolist(), tied.unreached) == ([[1, 1, 0, 2, 2]], 0)
    assert tied.contested.tolist() == [[False, False, True, False, False]]

    for labels in LABELS.astype(">i8"), np.asfortranarray(LABELS), LABELS.tolist():
        assert np.array_equal(floodfront.expand(labels, 255 * MASK).owners, grown.owners)
    assert floodfront.expand(np.array([[2**40, 0]])).counts == {2**40: 2}
    assert floodfront.expand(LABELS == 7).owners.all()

    assert raises(ValueError, floodfront.expand, [[-1, 0]])
    assert raises(ValueError, floodfront.expand, [[1, 0]], [[0, 1]])
    assert raises(ValueError, floodfront.expand, LABELS, speeds=2, ties="neutral")
    assert raises((TypeError, ValueError), floodfront.expand, "labels")


def use_minesweeper():
    assert floodfront.min_clicks(RING) == 8
    assert isinstance(floodfront.min_clicks(mines=np.array(RING, bool), threads=1), int)
    assert floodfront.min_clicks(255 * np.array(RING)) == 8
    assert floodfront.min_clicks([[[0, 0, 0]], [[0, 1, 0]], [[1, 1, 1]]]).tolist() == [1, 2, 0]

    found = floodfront.analyze(mines=RING)
    assert isinstance(found, floodfront.Analysis)
    figures = {"width": 3, "height": 3, "mines": 1, "bbbv": 8, "openings": 0, "islands": 1}
    figures |= {"zini": 5, "human_zini": 6, "zini_8way": 5}
    assert figures.items() <= dataclasses.asdict(found).items()
    assert floodfront.analyze(np.zeros((1, 300), bool)).zini is None
    assert found._repr_png_().startswith(b"\x89PNG")

    best = floodfront.optimal_clicks(mines=RING, time_limit=600, memory_limit=2**28, threads=1)
    assert isinstance(best, floodfront.Optimum)
    assert (best.clicks, best.lower_bound, best.proven, len(best.plan)) == (5, 5, True, 5)
    assert {click.action for click in best.plan} == {"open", "flag", "chord"}
    assert floodfront.Click(action="flag", x=1, y=1) in best.plan
    assert [(x, y) for action, x, y in best.plan if action == "flag"] == [(1, 1)]
    assert best._repr_png_().startswith(b"\x89PNG")
    hurried = floodfront.optimal_clicks(floodfront.generate((200, 200, 8000), seed=1)[0], time_limit=0)
    assert not hurried.proven and hurried.lower_bound < hurried.clicks == len(hurried.plan)


def use_random_boards():
    found = floodfront.sample((3, 3, 1), 400, seed=7, start=600, threads=1)
    assert isinstance(found, floodfront.Distribution)
    assert (found.histogram, found.count, found.seed) == ({1: 198, 3: 157, 8: 45}, 400, 7)
    assert math.isclose(found.mean, 1029 / 400)
    assert "<svg" in found._repr_svg_()
    assert floodfront.sample(board=(3, 3, 1), count=9, first_click="opening", first_cell=(1, 0)).count == 9
    assert floodfront.sample("beginner").count == 1_000_000

    assert floodfront.generate().shape == (1, 16, 30)
    for level, shape, mines in (
        ("beginner", (9, 9), 10),
        ("intermediate", (16, 16), 40),
        ("expert", (16, 30), 99),
    ):
        (board,) = floodfront.generate(level, seed=1)
        assert (board.shape, board.sum(), board.dtype) == (shape, mines, bool)
    (board,) = floodfront.generate((12, 4, 8), first_click="opening", first_cell=(0, 0), seed=1)
    assert drawn(board) == [".....***....", "...........*", "..*...*.....", ".**........."]
    assert not floodfront.generate((2, 1, 1), 9, first_click="safe", first_cell=(1, 0))[:, 0, 1].any()
    assert np.array_equal(floodfront.generate(seed=1, start=2)[0], floodfront.generate(count=3, seed=1)[2])
    boards = floodfront.generate(board="beginner", count=2, bbbv=(30, 35), tries=10**6, seed=1, threads=2)
    assert np.array_equal(boards[1], floodfront.read_board("b=1&m=00982040h00028g00"))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert len(floodfront.generate("expert", bbbv=(None, 50), tries=10, seed=1)) == 0
    assert issubclass(caught[0].category, RuntimeWarning)


def use_files():
    assert drawn(floodfront.read_board(source="b=43&m=g20")) == ["*...", "....", "*..."]
    assert floodfront.read_board("3x3:0,0,u080").tolist() == RING
    assert floodfront.read_board(bytes([3, 3, 0, 1, 1, 1])).tolist() == RING
    Path("judge.txt").write_text("2\n1\n.\n2\n.*\n..\n")
    for source in "judge.txt", Path("judge.txt"), Path("judge.txt").read_bytes():
        assert [drawn(board) for board in floodfront.read_boards(source=source)] == [["."], [".*", ".."]]
    assert raises(ValueError, floodfront.read_board, "judge.txt")
    assert raises(OSError, floodfront.read_boards, "no-such-file.txt")

    np.save("mask.npy", MASK)
    assert np.array_equal(floodfront.read_map("mask.npy"), MASK)
    Path("robot.pgm").write_text("P2\n3 1\n255\n0 205 254\n")
    for free in 254, range(250, 256), [253, 254], "250-255":
        assert floodfront.read_map(path=Path("robot.pgm"), free=free).tolist() == [[False, False, True]]
    assert raises(ValueError, floodfront.read_map, "robot.pgm")
    assert raises(OSError, floodfront.read_map, "no-such-file.png")


def use_dask():
    boards = {"board": "beginner", "count": 1000, "seed": 1, "start": 5}
    boards |= {"first_click": "safe", "first_cell": (1, 2)}
    assert floodfront.dask.sample(**boards, tasks=3) == floodfront.sample(**boards)

    labels, mask = da.from_array(LABELS, chunks=2), da.from_array(MASK, chunks=2)
    owners = floodfront.dask.expand(labels, mask)
    assert owners.chunks == labels.chunks
    assert np.array_equal(owners.compute(), floodfront.expand(LABELS, MASK).owners)
    rules = {"speeds": 1, "limits": 2, "neighbours": 8, "wrap": "y", "ties": "neutral"}
    owners = floodfront.dask.expand(labels=labels, mask=mask, **rules)
    assert np.array_equal(owners.compute(), floodfront.expand(LABELS, MASK, **rules).owners)


if __name__ == "__main__":
    assert isinstance(floodfront.__version__, str)
    use_expand()
    use_minesweeper()
    use_random_boards()
    use_files()
    use_dask()
