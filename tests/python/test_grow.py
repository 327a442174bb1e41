import io
import math
import pickle

import numpy as np
import pytest
import tifffile
from land_cover import land_costs
from PIL import Image
from scipy import ndimage
from skimage.graph import MCP_Geometric
from skimage.segmentation import expand_labels

import floodfront


def scattered(shape, count, seed=1, free=None):
    labels = np.zeros(shape, np.int32)
    cells = np.arange(labels.size) if free is None else np.flatnonzero(free)
    labels.flat[np.random.default_rng(seed).choice(cells, count, replace=False)] = np.arange(1, count + 1)
    return labels


def assert_equals_scikit_image(labels, distance, spacing):
    ours = floodfront.expand_labels(labels, distance, spacing)
    theirs = expand_labels(labels, distance, spacing)
    real = ndimage.distance_transform_edt(labels == 0, spacing)
    assert ours.dtype == theirs.dtype
    on_the_edge = np.isclose(real, distance, rtol=1e-12, atol=0)
    for cell in np.argwhere((ours != theirs) & ~on_the_edge):
        own_cells = np.argwhere(labels == ours[tuple(cell)])
        assert ours[tuple(cell)] > 0 and theirs[tuple(cell)] > 0
        assert np.linalg.norm((own_cells - cell) * spacing, axis=1).min() == pytest.approx(
            real[tuple(cell)], rel=1e-12
        )
    distances = floodfront.grow(labels, distance=distance, spacing=spacing).distances
    np.testing.assert_allclose(distances[ours != 0], real[ours != 0], rtol=1e-12)
    assert np.isinf(distances[ours == 0]).all()


@pytest.mark.parametrize("spacing", [1, 0.1, (2, 1, 3), (0.4, 0.094, 0.094), (math.pi, 1, math.e)])
@pytest.mark.parametrize("shape", [(70, 90), (9, 30, 40)])
def test_expand_labels_equals_scikit_images(shape, spacing):
    spacing = spacing[-len(shape) :] if isinstance(spacing, tuple) else spacing
    for distance in (0, 5 * np.min(spacing), 1000):
        assert_equals_scikit_image(scattered(shape, 20), distance, spacing)


@pytest.mark.parametrize(
    ("name", "distance", "spacing"),
    [
        ("maps/nuclei-labels.tif", 15, 1),
        ("volumes/nuclei.tif", 4, 1),
        ("volumes/spots.tif", 0.9, (0.4, 0.094, 0.094)),
    ],
)
def test_expand_labels_equals_scikit_images_on_real_nuclei(shared_data, name, distance, spacing):
    labels = tifffile.imread(shared_data / name)
    if "spots" in name:
        labels = ndimage.label(labels)[0]
    assert_equals_scikit_image(labels, distance, spacing)


def assert_equals_mcp(labels, cost, spacing=None):
    theirs = MCP_Geometric(cost, sampling=spacing).find_costs(np.argwhere(labels))[0]
    neighbours = 3**labels.ndim - 1
    ours = floodfront.grow(labels, cost=cost, neighbours=neighbours, corners=True, spacing=spacing or 1)
    np.testing.assert_allclose(ours.distances, theirs, rtol=1e-4)


@pytest.mark.parametrize(("shape", "spacing"), [((60, 80), (1, 2.5)), ((20, 25, 30), (0.4, 0.1, 0.13))])
def test_distances_equal_mcp_geometrics_for_costs_that_span_a_million(shape, spacing):
    random = np.random.default_rng(2)
    cost = np.where(random.random(shape) < 0.2, np.inf, 10 ** random.uniform(-3, 3, shape))
    assert_equals_mcp(scattered(shape, 5, free=np.isfinite(cost)), cost, spacing)


def test_distances_equal_mcp_geometrics_on_land_cover(shared_data):
    cost = land_costs(tifffile.imread(shared_data / "maps/land-cover.tif"), wall=np.inf)
    assert_equals_mcp(scattered(cost.shape, 10, free=np.isfinite(cost)), cost)
    volume = cost[:320, :320].reshape(16, 80, 80)
    assert_equals_mcp(scattered(volume.shape, 10, free=np.isfinite(volume)), volume)


@pytest.mark.parametrize(("neighbours", "worst"), [(4, 41.4), (8, 8.2), (16, 2.7), (6, 73.2), (26, 12.8)])
def test_each_stencil_has_its_stated_worst_error(neighbours, worst):
    labels = np.zeros((42,) * (3 if neighbours in (6, 26) else 2), np.uint8)
    labels.flat[0] = 1
    ratios = (
        floodfront.grow(labels, neighbours=neighbours).distances.flat[1:]
        / floodfront.grow(labels).distances.flat[1:]
    )
    assert (100 * (ratios.max() - 1), ratios.min()) == (
        pytest.approx(worst, abs=0.06),
        pytest.approx(1, abs=1e-4),
    )


@pytest.mark.parametrize("dtype", ["u1", "i1", ">u2", "i4", "u8", "f4", "f8"])
def test_every_type_and_layout_of_labels_and_costs_gives_the_same(dtype):
    labels, cost = scattered((5, 20, 30), 9), np.random.default_rng(1).integers(1, 99, (5, 20, 30))
    expected = floodfront.grow(labels, cost=cost, spacing=(3, 2, 1), wrap="x").owners
    given = np.asfortranarray(labels.astype(dtype))
    owners = floodfront.grow(
        given, cost=np.asfortranarray(cost.astype(dtype)), spacing=(3, 2, 1), wrap="x"
    ).owners
    assert owners.dtype == given.dtype
    np.testing.assert_array_equal(owners, expected)


def test_huge_labels_booleans_and_empty_arrays():
    huge = floodfront.grow(np.array([[2**40, 0, 0, 5]], np.uint64), distance={5: 0})
    assert (huge.owners.tolist(), huge.counts) == ([[2**40, 2**40, 0, 5]], {5: 1, 2**40: 2})
    assert floodfront.expand_labels(np.array([[True, False, False]])).tolist() == [[True, True, False]]
    for shape in [(0, 4), (4, 0), (0, 3, 3), (3, 0, 3)]:
        grown = floodfront.grow(np.zeros(shape, int), cost=np.ones(shape))
        assert grown.owners.shape == grown.distances.shape == grown.contested.shape == shape


def test_neutral_ties_and_touching():
    labels = [[1, 0, 0, 0, 2, 0, 0, 3, 0, 0]]
    grown = floodfront.grow(labels, ties="neutral", wrap="x")
    assert grown.owners.tolist() == [[1, 1, 0, 2, 2, 2, 3, 3, 3, 1]]
    assert (
        np.flatnonzero(grown.contested).tolist() == np.flatnonzero(np.isinf(grown.distances)).tolist() == [2]
    )
    assert grown.touching == [(1, 3), (2, 3)]
    assert floodfront.grow([[[1, 0, 0, 2]], [[0, 0, 0, 3]]], distance=0).touching == [(2, 3)]
    assert floodfront.grow([[4, 0, 2]], distance=0, wrap="both").touching == [(2, 4)]


@pytest.mark.parametrize(("shape", "neighbours"), [((40, 50), 8), ((6, 20, 20), 26)])
def test_a_path_adds_up_to_its_cells_distance(shape, neighbours):
    cost = np.random.default_rng(3).uniform(1, 50, shape)
    labels = scattered(shape, 3)
    grown = floodfront.grow(labels, cost=cost, neighbours=neighbours)
    for start in [(0,) * len(shape), (-1,) * len(shape)]:
        path = np.array(grown.path(start))
        moves, costs = np.diff(path, axis=0), cost[tuple(path.T)]
        assert np.abs(moves).max() == 1 and labels[tuple(path[-1])] == grown.owners[start]
        total = (np.linalg.norm(moves, axis=1) * (costs[1:] + costs[:-1]) / 2).sum()
        assert total == pytest.approx(grown.distances[start], rel=1e-4)


def test_paths_of_straight_lines_and_of_unowned_cells():
    grown = floodfront.grow([[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 1]], distance=3, wrap="x")
    assert grown.path((1, 1)) == [(1, 1), (1, 0), (1, 6)]
    assert (grown.path((0, 2)), grown.path((1, 6))) == ([], [(1, 6)])
    with pytest.raises(ValueError, match="index: x: expected at most 6"):
        grown.path((0, 7))


@pytest.mark.parametrize("cost", [None, np.ones((1, 5))])
def test_a_result_survives_pickling(cost):
    grown = pickle.loads(pickle.dumps(floodfront.grow([[1, 0, 0, 0, 2]], cost=cost, ties="neutral")))
    assert grown.owners.tolist() == [[1, 1, 0, 2, 2]]
    assert grown.path((0, 3)) == [(0, 3), (0, 4)]
    assert grown.contested.tolist() == [[False, False, True, False, False]]
    assert grown.distances.tolist() == [[0, 1, np.inf, 1, 0]]


def test_changed_costs_change_no_result():
    cost = np.ones((1, 5))
    grown = floodfront.grow([[1, 0, 0, 0, 2]], cost=cost, ties="neutral")
    cost[:] = 7
    assert grown.distances.tolist() == [[0, 1, math.inf, 1, 0]]
    with pytest.raises(ValueError, match="costs have changed"):
        grown.path((0, 1))


@pytest.mark.parametrize("call", [floodfront.grow, floodfront.expand])
def test_labels_on_walls(call):
    labels, mask = np.array([[1, 1, 0, 0, 0, 0, 2]]), np.array([[0, 0, 1, 1, 1, 1, 1]])
    with pytest.raises(
        ValueError, match=r"label 1 at x=0, y=0 on a wall \(2 such cells.*'keep', 'drop' or 'snap'"
    ):
        call(labels, mask)
    with pytest.warns(UserWarning, match="keeping 2 labelled cells"):
        assert call(labels, mask, on_wall="keep").owners.tolist() == [[1, 1, 1, 1, 2, 2, 2]]
    for choice in ("drop", "snap"):
        with pytest.warns(UserWarning, match="leaving out 2 labelled cells") as warned:
            assert call(labels, mask, on_wall=choice).owners.tolist() == [[0, 0, 2, 2, 2, 2, 2]]
        assert len(warned) == 1
    assert labels.sum() == 4 and mask.sum() == 5


def test_masked_costs_are_walls_and_a_kept_cell_takes_the_least():
    cost = np.ma.masked_equal([[-1, 6, 2, -1, 4]], -1)
    with pytest.warns(UserWarning, match="keeping 1 labelled cell on"):
        grown = floodfront.grow([[1, 0, 0, 0, 0]], cost=cost, on_wall="keep")
    assert (grown.distances.tolist(), grown.unreached) == ([[0, 4, 8, math.inf, math.inf]], 1)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"labels": [1, 0]}, ValueError, "expected 2 or 3 dimensions"),
        ({"labels": np.ones((1, 1, 1, 1), int)}, ValueError, "expected 2 or 3 dimensions"),
        ({"labels": [[[0, 0]], [[0, -3]]]}, ValueError, "label -3 at x=1, y=0, z=1"),
        ({"mask": [[1]]}, ValueError, "mask: expected the shape"),
        ({"cost": [[1]]}, ValueError, "cost: expected the shape"),
        ({"cost": [[1, 0]]}, ValueError, "above 0, found 0 at x=1, y=0"),
        ({"cost": [[1, -math.inf]]}, ValueError, "above 0, found -inf"),
        ({"cost": [[math.nan, 1]]}, ValueError, "on a wall"),
        ({"cost": [[True, True]]}, TypeError, "integers or floats"),
        ({"cost": [[1, 1e12]]}, ValueError, "within a factor"),
        ({"spacing": (1, 2, 3)}, ValueError, "one for each of 2 axes"),
        ({"spacing": 0}, ValueError, "above 0"),
        ({"distance": "5um"}, TypeError, "distance: expected a number"),
        ({"distance": -1}, ValueError, "0 or more"),
        ({"neighbours": 26}, ValueError, "4, 8 or 16 in 2-D"),
        ({"labels": [[[1]]], "neighbors": 8}, ValueError, "6 or 26 in 3-D"),
        ({"labels": [[1, 2]], "distance": {1: 1}, "ties": "neutral"}, ValueError, "one common distance"),
        ({"on_wall": "move"}, ValueError, "on_wall: expected"),
    ],
)
def test_wrong_input_names_the_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        floodfront.grow(**{"labels": [[1, 0]], **arguments})


def test_a_volume_shows_a_plane():
    labels = np.zeros((3, 20, 20), np.uint8)
    labels[0, 5, 5] = 1
    grown = floodfront.grow(labels, distance=1)
    assert grown._repr_png_() == grown.picture(1) != grown.picture(0)
    assert Image.open(io.BytesIO(grown.picture(-1)._repr_png_())).width > 600
