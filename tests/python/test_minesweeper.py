import dataclasses
import json
import math

import numpy as np
import pytest

from floodfront import analyze, generate, min_clicks, optimal_clicks, read_board, read_boards, sample


def around(mines, y, x):
    height, width = mines.shape
    return [
        (j, i) for j in range(y - 1, y + 2) for i in range(x - 1, x + 2) if 0 <= j < height and 0 <= i < width
    ]


def is_zero(mines, cell):
    return not any(mines[each] for each in around(mines, *cell))


def open_cells(mines, opened, cells):
    while cells:
        cell = cells.pop()
        assert not mines[cell]
        if cell not in opened:
            opened.add(cell)
            cells += around(mines, *cell) if is_zero(mines, cell) else []


def naive_clicks(mines):
    opened, clicks = set(), 0
    for cell in sorted(np.ndindex(mines.shape), key=lambda cell: not is_zero(mines, cell)):
        if not mines[cell] and cell not in opened:
            open_cells(mines, opened, [cell])
            clicks += 1
    return clicks


@pytest.mark.parametrize("dtype", [bool, "i1", ">u2", "i4", ">i8"])
@pytest.mark.parametrize("shape", [(1, 1), (9, 1), (7, 9), (5, 64), (4, 67), (2, 1100)])
def test_min_clicks_agrees_with_playing(rng, dtype, shape):
    mines = rng.random(shape) < 0.15
    cells = (mines * (1 << 8 * np.dtype(dtype).itemsize - 2)).astype(dtype)
    expected = naive_clicks(mines)
    for layout in (cells, cells.T, cells[::-1], cells.tolist(), np.broadcast_to(cells, shape)):
        assert min_clicks(layout) == analyze(layout).bbbv == expected
    assert type(min_clicks(cells)) is int


@pytest.mark.parametrize("threads", [1, 3])
def test_stacks_and_large_boards(rng, threads):
    stack = rng.random((3, 2000, 16, 30)) < 0.2
    clicks = min_clicks(stack, threads=threads)
    assert (clicks.shape, clicks.dtype) == ((3, 2000), np.int64)
    assert clicks.ravel().tolist() == [min_clicks(board) for board in stack.reshape(-1, 16, 30)]
    np.testing.assert_array_equal(min_clicks(stack.swapaxes(2, 3)), clicks)
    np.testing.assert_array_equal(min_clicks(stack[:, ::7]), clicks[:, ::7])
    large = rng.integers(10, size=(4000, 4001), dtype=np.uint8) == 0
    assert min_clicks(large, threads=threads) == analyze(large).bbbv


def test_empty_boards():
    assert min_clicks([]) == min_clicks(np.zeros((4, 0), bool)) == analyze([[]]).bbbv == 0
    assert optimal_clicks([]).plan == ()
    assert min_clicks(np.zeros((0, 3, 3), bool)).tolist() == []
    assert min_clicks(np.zeros((2, 0, 3), bool)).tolist() == [0, 0]


def test_analysis_is_that_of_the_program(run):
    for line in run("generate", "--seed", 4, "--count", 5).stdout.split():
        row = json.loads(run("analyze", "--json", line).stdout)
        row["bbbv"] = row["3bv"]
        found = dataclasses.asdict(analyze(read_board(line)))
        assert found == {key: row[key] for key in found}


def test_optimal_plans_win():
    for mines in generate((12, 7, 15), 10, seed=2):
        best, opened, flags = optimal_clicks(mines), set(), set()
        for action, x, y in best.plan:
            if action == "flag":
                flags.add((y, x))
            elif action == "open":
                open_cells(mines, opened, [(y, x)])
            else:
                assert (y, x) in opened
                open_cells(mines, opened, list(set(around(mines, y, x)) - flags))
        assert len(opened) == (~mines).sum()
        assert best.proven
        assert best.lower_bound == best.clicks == len(best.plan) <= analyze(mines).zini


def test_a_search_without_time_is_not_proven():
    best = optimal_clicks(generate((100, 100, 2000), seed=1)[0], time_limit=0)
    assert not best.proven
    assert best.lower_bound < best.clicks


def test_random_boards_are_those_of_the_program(run):
    flags = ["--board", "12x7x15", "--seed", 3, "--start", 10, "--first-click", "opening:5,2", "--count", 50]
    recipe = {"board": (12, 7, 15), "seed": 3, "start": 10, "first_click": "opening", "first_cell": (5, 2)}
    printed = json.loads(run("sample", "--json", *flags).stdout)
    found = sample(count=50, **recipe)
    assert {str(value): count for value, count in found.histogram.items()} == printed["histogram"]
    assert found.mean == pytest.approx(printed["mean"])
    boards = read_boards(run("generate", "--3bv", "20-", *flags).stdout.encode())
    np.testing.assert_array_equal(generate(count=50, bbbv=(20, None), **recipe), boards)


def test_a_drawn_seed_repeats_the_run():
    first = sample("beginner", 1000)
    assert sample("9x9x10", 1000, seed=first.seed) == first != sample("beginner", 1000)


def test_no_boards():
    assert math.isnan(sample(count=0).mean)
    assert generate(count=0).shape == (0, 16, 30)
    with pytest.warns(RuntimeWarning, match="found 0 of 2 boards in 1,000 tries"):
        assert generate(count=2, bbbv=(20, 30), tries=1000, seed=1).shape == (0, 16, 30)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: min_clicks(["..*"]), TypeError, "whole numbers or booleans"),
        (lambda: min_clicks([0, 1]), ValueError, "2 or more dimensions"),
        (lambda: min_clicks([[[0]], np.ma.masked_equal([[9]], 9)]), ValueError, "masked"),
        (lambda: analyze([[[0]]]), ValueError, "2 dimensions"),
        (lambda: optimal_clicks([[0]], time_limit=math.nan), ValueError, "time_limit"),
        (lambda: optimal_clicks([[0]], time_limit="1"), TypeError, "time_limit"),
        (lambda: sample("hard"), ValueError, "'expert' or"),
        (lambda: sample((3, 3)), TypeError, r"\(width, height, mines\)"),
        (lambda: sample((3, 3, 10)), ValueError, "mines"),
        (lambda: sample(count=1e6), TypeError, "count: expected an integer"),
        (lambda: sample(seed=2**64), ValueError, "seed: expected at most"),
        (lambda: sample(first_cell=(1, 1)), ValueError, "needs first_click"),
        (lambda: sample(first_click="safe", first_cell=(30, 0)), ValueError, "30"),
        (lambda: generate(bbbv=(9, 3)), ValueError, "least, most"),
    ],
)
def test_wrong_input_names_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
