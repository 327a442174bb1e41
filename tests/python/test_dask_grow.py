import dask
import dask.array as da
import numpy as np
import pytest

import floodfront
import floodfront.dask

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def refuse_to_compute(*_, **__):
    raise AssertionError("the call is not lazy")


def random_arguments(random):
    shape = random.integers(1, 40, 2) if random.random() < 0.6 else random.integers(1, 14, 3)
    labels = (random.random(shape) < 0.03) * random.integers(1, 9, shape)
    ties = random.choice(["first", "neutral"])
    by_label = ties == "first" and random.random() < 0.4
    arguments = {
        "distance": {label: random.uniform(0, 9) for label in range(1, 9)}
        if by_label
        else random.choice([0, 3, 7.5, 90]),
        "spacing": [1, random.uniform(0.5, 2, len(shape)), 0.5][random.integers(3)],
        "wrap": random.choice([None, "x", "y", "both"]),
        "ties": str(ties),
        "corners": random.random() < 0.5,
        "on_wall": str(random.choice(["keep", "drop"])),
    }
    arrays = {"labels": labels}
    if random.random() < 0.4:
        arrays["mask"] = random.random(shape) < 0.8
    if random.random() < 0.4:
        # The least cost, and with it the unit of rounding, differs from chunk to chunk.
        slope = np.linspace(1, 4, labels.size).reshape(shape)
        arrays["cost"] = np.where(
            random.random(shape) < 0.1, np.nan, random.choice([0.3, 0.6, 0.9], shape) * slope.round()
        )
    return arrays, arguments


@pytest.mark.parametrize("seed", range(120))
def test_chunks_give_exactly_the_owners_in_memory(seed):
    random = np.random.default_rng(seed)
    arrays, arguments = random_arguments(random)
    chunked = {
        name: da.from_array(array, tuple(random.integers(3, 12, array.ndim).tolist()))
        for name, array in arrays.items()
    }
    with dask.config.set(scheduler=refuse_to_compute):
        owners = floodfront.dask.grow(**chunked, **arguments, least_cost=0.3)
    assert owners.chunks == chunked["labels"].chunks
    np.testing.assert_array_equal(
        owners.compute(scheduler="sync"), floodfront.grow(**arrays, **arguments).owners, strict=True
    )


@pytest.mark.parametrize("limits", [3, None])
@pytest.mark.parametrize("on_wall", ["keep", "drop"])
def test_expand_takes_on_wall_too(on_wall, limits):
    random = np.random.default_rng(1)
    labels, mask = (
        (random.random((30, 30)) < 0.05) * random.integers(1, 9, (30, 30)),
        random.random((30, 30)) < 0.7,
    )
    owners = floodfront.dask.expand(da.from_array(labels, 8), mask, limits=limits, on_wall=on_wall)
    np.testing.assert_array_equal(
        owners.compute(), floodfront.expand(labels, mask, limits=limits, on_wall=on_wall).owners
    )


LABELS = da.from_array(np.array([[1, 0, 0, 0, 0, 0, 0, 2]]), (1, 2))


def test_a_cost_in_memory_sets_the_margins_and_masked_cells_are_walls():
    cost = np.ma.masked_equal([[0.25, 0.25, 0.25, 0.25, 0.25, 9, 0.25, 0.25]], 9)
    assert floodfront.dask.grow(LABELS, distance=2, cost=cost).compute().tolist() == [
        [1, 1, 1, 1, 1, 0, 2, 2]
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "chunks need a finite one"),
        ({"distance": {1: 1}}, "label 2 has none"),
        ({"distance": {1: 1, 2: 2}, "ties": "neutral"}, "one common distance"),
        ({"distance": 1, "cost": da.full((1, 8), 0.5)}, "pass least_cost=0.5"),
        ({"distance": 1, "cost": [[1, 1, 1, 1, 1, 1, 0, 1]]}, "found 0 at x=6, y=0"),
        ({"distance": 1, "mask": [[1, 1, 1, 1, 1, 1, 1, 0]], "wrap": "x"}, "label 2 at x=7, y=0 on a wall"),
    ],
)
def test_wrong_input_names_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        floodfront.dask.grow(LABELS, **arguments).compute()
