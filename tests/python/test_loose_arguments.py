"""Arguments as NumPy and pandas hand them over, and those that may not mean what they say."""

import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import floodfront
from floodfront import analyze, expand, min_clicks, optimal_clicks

pytestmark = pytest.mark.filterwarnings("error")

ROW = [[1, 0, 0, 0, 0, 0, 0, 2]]
SOLVED = [[-1, 1, 0, 0], [1, 2, 1, 1], [0, 1, -1, 1]]


@pytest.mark.parametrize("dtype", ["i1", ">i4", "i8", "f4"])
def test_minus_one_is_a_mine_among_the_true_counts(dtype):
    board = np.array(SOLVED, dtype)
    assert min_clicks(board) == analyze(board).bbbv == min_clicks(board == -1) == 3
    assert min_clicks(np.stack([board, board[::-1]])).tolist() == [3, 3]
    assert optimal_clicks(board).clicks == 3


@pytest.mark.parametrize("board", [[[0, 1, 0, 2]], [[0, -1, 0, 1]], [[0, 255, 0, 254]]])
@pytest.mark.parametrize("count", [min_clicks, lambda board: analyze(board).bbbv])
def test_several_values_are_mines_with_a_warning(board, count):
    with pytest.warns(UserWarning, match="every non-zero value as a mine") as caught:
        assert count(board) == 2
    assert caught[0].filename == __file__


@pytest.mark.parametrize("value", [1, -1, 9, 255])
def test_one_value_draws_no_warning(value):
    assert min_clicks([[0, value, 0, value]]) == 2
    assert expand([[1, 0, 0]], [[value, value, 0]]).counts == {1: 2}


def test_a_mask_of_several_values_is_free_with_a_warning():
    labels, mask = np.zeros((2, 600, 600), np.uint8)
    labels[0, 0], mask[:], mask[-1, -1] = 1, 2, 1
    with pytest.warns(UserWarning, match="every non-zero value as free.* 1 and 2"):
        assert expand(labels, mask).counts == {1: 600 * 600}


@pytest.mark.parametrize(
    ("labels", "options", "warning"),
    [
        ([[1, 0]], {"limits": {2: 1}}, r"limits: ignoring the labels that no cell has: \[2\]"),
        ([[1, 0]], {"speeds": {1: 2, 3: 1}}, r"speeds: ignoring the labels that no cell has: \[3\]"),
        ([[255, 0, 255]], {}, "the only label is 255"),
        ([[0, 0]], {}, "nothing grows"),
    ],
)
def test_python_warns_where_the_program_does(labels, options, warning):
    with pytest.warns(UserWarning, match=warning):
        assert (expand(labels, **options).owners == labels[0][0]).all()


@pytest.mark.parametrize(
    "limits",
    [
        {1: 2.0},
        {1.0: np.float32(2), 2: float("inf")},
        pd.Series({2: None, 1: 2}),
        pd.Series([2, 2, 9], index=[1, 1, 2]),
        pd.DataFrame({"label": [2, 1], "reach": [7, 2]}).set_index("label")["reach"],
    ],
)
def test_limits_from_tables(limits):
    assert expand(ROW, limits=limits).counts == {1: 3, 2: 5}


def test_whole_floats_are_whole_numbers():
    grown = expand(np.array(ROW, np.float32), np.ones((1, 8)), limits=2.0, speeds=np.float64(3))
    assert (grown.owners.dtype, grown.owners.tolist()) == (np.float32, [[1, 1, 1, 0, 0, 2, 2, 2]])


@pytest.mark.parametrize("value", [1.5, np.nan, np.inf, 1e30])
def test_other_floats_are_refused_with_their_place(value):
    with pytest.raises(TypeError, match=r"labels: expected whole numbers or booleans, found .* at x=1, y=0"):
        expand([[1, value]])


def test_ambiguous_limits_are_refused():
    with pytest.raises(TypeError, match=r"limits: expected an integer, found 1\.5"):
        expand(ROW, limits=1.5)
    with pytest.raises(ValueError, match="one value for label 1, found several"):
        expand(ROW, limits=pd.Series([2, 3], index=[1, 1]))


def test_either_spelling_of_neighbours():
    assert expand([[1, 0], [0, 0]], limits=1, neighbors=8).counts == {1: 4}
    with pytest.raises(TypeError, match="found both"):
        expand(ROW, neighbours=4, neighbors=8)


def test_a_result_does_not_wait_for_another_nor_does_a_forked_child():
    program = """
        import os, threading
        from floodfront import _core, expand

        inside, find_rounds = threading.Event(), _core.find_rounds

        def never_return(*arguments):
            _core.find_rounds = find_rounds
            inside.set()
            threading.Event().wait()

        _core.find_rounds = never_return
        threading.Thread(target=lambda: expand([[1, 0]]).rounds, daemon=True).start()
        inside.wait()
        child = os.fork()
        print(expand([[1, 0, 0]]).rounds.tolist(), flush=True)
        os.wait() if child else os._exit(0)
    """
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(program)],
        cwd=Path(floodfront.__file__).parent.parent,
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    assert done.stdout.count("[[0, 1, 2]]") == 2


def test_each_board_of_a_stack_is_read_by_itself():
    assert min_clicks([[[-1, 1], [1, 1]], [[1, 0], [0, 0]]]).tolist() == [3, 3]


@pytest.mark.parametrize("limits", [float("nan"), pd.Series({1: pd.NA}, dtype="Int64")])
def test_a_missing_limit_is_none(limits):
    assert expand([[1, 0, 0]], limits=limits).counts == {1: 3}
