import itertools
import pickle
import tracemalloc

import numpy as np
import pytest

from floodfront import expand, read_map

WRAPS = [None, "x", "y", "both"]


def neighbours_of(cells, neighbours, wrap):
    padded = np.pad(cells, ((1, 1), (0, 0)), "wrap" if wrap in ("y", "both") else "constant")
    padded = np.pad(padded, ((0, 0), (1, 1)), "wrap" if wrap in ("x", "both") else "constant")
    height, width = cells.shape
    steps = [(y, x) for y in range(3) for x in range(3) if neighbours == 8 or 1 in (x, y)]
    return np.any([padded[y : y + height, x : x + width] for y, x in steps], axis=0)


def naive_expand(labels, mask, speeds, limits, neighbours, wrap):
    owners, rounds = labels.copy(), np.where(labels != 0, 0, -1)
    for number in itertools.count(1):
        for label in np.unique(labels[labels != 0]):
            speed = speeds.get(label, 1)
            for _ in range((number - 1) * speed, min(number * speed, limits.get(label, 10**9))):
                taken = neighbours_of(owners == label, neighbours, wrap) & mask & (owners == 0)
                owners[taken], rounds[taken] = label, number
        if number not in rounds:
            return owners, rounds


@pytest.mark.parametrize("order", "CF")
@pytest.mark.filterwarnings("ignore:.*(labels that no cell has|every cell is 0)")
def test_agrees_with_the_naive_game(random_game, rng, order):
    for neighbours, wrap, _ in itertools.product([4, 8], WRAPS, range(10)):
        labels, mask = random_game()
        speeds = {label: int(rng.integers(4)) for label in (1, 5, 127, 1000)}
        limits = {label: int(rng.integers(6)) for label in (2, 5)}
        owners, rounds = naive_expand(labels, mask, speeds, limits, neighbours, wrap)
        rules = {"speeds": speeds, "limits": limits, "neighbours": neighbours, "wrap": wrap}
        grown = expand(np.array(labels, order=order), mask, **rules)
        np.testing.assert_array_equal(grown.owners, owners)
        np.testing.assert_array_equal(grown.rounds, rounds)
        assert grown.counts == {label: (owners == label).sum() for label in np.unique(labels) if label}
        assert grown.unreached == (mask & (owners == 0)).sum()
        assert not grown.contested.any()


def test_neutral_ties_pass_on():
    grown = expand([[1, 0, 2], [0, 0, 0]], [[1, 1, 1], [0, 1, 0]], ties="neutral")
    assert grown.owners.tolist() == [[1, 0, 2], [0, 0, 0]]
    assert grown.contested.tolist() == [[False, True, False], [False, True, False]]
    assert (grown.counts, grown.unreached) == ({1: 1, 2: 1}, 0)


@pytest.mark.parametrize("dtype", [order + kind + size for order in "<>" for kind in "iu" for size in "1248"])
def test_labels_keep_their_values_and_dtype(dtype):
    top = int(np.iinfo(dtype).max)
    labels = np.zeros((2, 300), dtype)
    labels[0, :100], labels[0, 199:] = top, 3
    grown = expand(labels, np.full(labels.shape, top // 2 + 1, dtype), speeds={top: 2})
    assert grown.owners.dtype == np.dtype(dtype)
    assert grown.owners[0].tolist() == [top] * 166 + [3] * 134
    assert list(grown.counts) == [3, top]


def test_true_is_one_label_whatever_its_byte():
    grown = expand(np.array([[255, 0, 0, 0, 1]], np.uint8).view(bool), limits=1)
    assert grown.owners.dtype == bool
    assert grown.owners.view(np.uint8).tolist() == [[1, 1, 0, 1, 1]]
    assert grown.counts == {1: 4}


def test_many_labels_that_repeat(rng):
    labels = rng.integers(1, 10_000, (200, 200)) << 30
    grown = expand(labels)
    np.testing.assert_array_equal(grown.owners, labels)
    assert grown.counts == dict(zip(*np.unique(labels, return_counts=True), strict=True))


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


LAYOUTS = {
    "column-major": np.asfortranarray,
    "strided": lambda array: np.repeat(array, 2, axis=1)[:, ::2],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "read-only": lambda array: np.broadcast_to(array, array.shape),
    "unaligned": unaligned,
    "lists": np.ndarray.tolist,
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_layouts_change_nothing_and_are_not_changed(random_game, layout):
    for _ in range(10):
        labels, mask = random_game(80)
        given = layout(labels.copy()), layout(mask.astype(np.int16))
        np.testing.assert_array_equal(expand(*given, wrap="x").owners, expand(labels, mask, wrap="x").owners)
        np.testing.assert_array_equal(given, (labels, mask))


@pytest.mark.parametrize("labels", [[], [[]], np.zeros((0, 5), "u1"), np.zeros((5, 0), ">i4")])
def test_empty_arrays(labels):
    grown = expand(labels, labels)
    assert grown.owners.size == grown.rounds.size == grown.contested.size == grown.unreached == 0
    assert grown.counts == {}


@pytest.mark.parametrize("order", "CF")
def test_contiguous_arrays_are_not_copied(order):
    labels, mask = np.zeros((900, 1000), np.int32, order), np.ones((900, 1000), bool, order)
    labels[5, 7] = 1
    tracemalloc.start()
    expand(labels, mask)
    peak = tracemalloc.get_traced_memory()[1]
    mask.copy()
    peak_with_a_copy = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < mask.nbytes // 2 < peak_with_a_copy


def test_rounds_are_those_of_the_inputs_at_the_call():
    labels, mask, speeds = np.array([[1, 0, 0]]), np.ones((1, 3), bool), {1: 1}
    grown = expand(labels, mask, speeds=speeds)
    labels[:], mask[:], speeds[1], grown.owners[:] = 0, False, 5, 0
    assert pickle.loads(pickle.dumps(grown)).rounds.tolist() == [[0, 1, 2]]


def test_huge_speeds_and_limits():
    assert expand([[1, 0, 0, 0, 2]], speeds=10**30, limits={1: 10**30, 2: None}).counts == {1: 4, 2: 1}


ROW = [[1, 0, 2]]


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"labels": [[1.5]]}, TypeError, "labels: expected whole numbers or booleans, found 1.5"),
        ({"labels": None}, TypeError, "found dtype object"),
        ({"labels": [1, 0]}, ValueError, r"expected 2 dimensions, found shape \(2,\)"),
        ({"labels": [ROW]}, ValueError, "expected 2 dimensions"),
        ({"labels": [[1, 0], [0]]}, ValueError, "rows of one length"),
        ({"labels": np.ma.masked_equal(ROW, 2)}, ValueError, "masked"),
        ({"labels": [[0, 0, 0], *np.ma.masked_equal(ROW, 2)]}, ValueError, "masked"),
        ({"labels": np.broadcast_to(0, (10**5, 10**5))}, ValueError, "past the limit"),
        ({"labels": np.array([[0, 0], [-1, 0]], "i1")}, ValueError, "found label -1 at x=0, y=1"),
        ({"labels": np.array([[0, -5], [0, 0]], ">i8", order="F")}, ValueError, "label -5 at x=1, y=0"),
        ({"mask": [[1, 1, 0]]}, ValueError, "label 2 at x=2, y=0 on a wall"),
        ({"labels": np.array([[0, 0], [2**40, 0]]).T, "mask": np.eye(2) > 0}, ValueError, "776 at x=1, y=0"),
        ({"mask": [[1, 1]]}, ValueError, r"\(1, 3\), found \(1, 2\)"),
        ({"speeds": -1}, ValueError, "speeds: expected 0 or more, found -1"),
        ({"speeds": 1.5}, TypeError, "speeds: expected an integer, found 1.5"),
        ({"speeds": [1, 2]}, TypeError, "a mapping by label, found list"),
        ({"speeds": {"1": 2}}, TypeError, "a label in speeds"),
        ({"limits": {2: -3}}, ValueError, r"limits\[2\]"),
        ({"neighbours": 6}, ValueError, "expected 4 or 8, found 6"),
        ({"wrap": True}, ValueError, "'both', found True"),
        ({"ties": "last"}, ValueError, "'first' or 'neutral'"),
        ({"ties": "neutral", "speeds": {2: 3}}, ValueError, "label 2 has speed 3"),
        ({"ties": "neutral", "limits": {2: 3}}, ValueError, "one common limit"),
        ({"threads": 0}, ValueError, "threads: expected 1 or more"),
    ],
)
def test_wrong_input_names_the_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        expand(**{"labels": ROW, **arguments})


def test_agrees_with_the_program_on_a_real_map(shared_data, run, rng):
    path = shared_data / "maps/Paris_1_256.map"
    mask = read_map(path)
    labels = np.zeros(mask.shape, np.uint16)
    labels.flat[rng.choice(np.flatnonzero(mask), 300, replace=False)] = np.arange(1, 301)
    np.save("labels.npy", labels)
    run("expand", "--map", path, "--sources", "labels.npy", "--speeds", 3, "--owners", "owners.npy")
    np.testing.assert_array_equal(expand(labels, mask, speeds=3).owners, np.load("owners.npy"))
