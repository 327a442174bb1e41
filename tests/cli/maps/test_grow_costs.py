"""Cost rasters, and the same paths as GRASS finds."""

import os
import shutil
import subprocess

import numpy as np
import pytest
import tifffile
from land_cover import land_costs

from ..map_makers import npy, pillow, tiff, with_no_data
from .growths import geotiff

ROW = np.array([[1, 2, 0.5, 300, 70000.25]])
ALONG = [0, 1.5, 2.75, 153, 35303.125]


def walled(value, dtype=np.float32):
    return np.append(ROW, [[value, 1]], axis=1).astype(dtype)


COSTS = {
    "npy, NaN": npy(walled(np.nan)),
    "npy, infinity": npy(walled(np.inf, ">f8")),
    "tiff, NoData": with_no_data(walled(-9999), "-9999"),
    "tiff, the least float": with_no_data(walled(np.finfo(np.float32).min), "-3.4e38"),
    "tiff, predictor": tiff(walled(np.nan), compression="zlib", predictor=True),
    "csv": "1,2,0.5,300,70000.25,NaN,1\n",
    "decimal commas": "1;2;0,5;300;70000,25;inf;1\r\n",
}


@pytest.mark.parametrize("name", COSTS)
def test_a_move_costs_the_mean_of_its_ends(grow, name):
    grown = grow("--source 0,0", cost=COSTS[name])
    np.testing.assert_allclose(grown.distances[0], [*ALONG, np.inf, np.inf], rtol=1e-4)
    assert (grown.report["unreached"], grown.stderr) == (1, "")


@pytest.mark.parametrize(
    "cost",
    [pillow(np.array([[1, 3, 9]], np.uint8), "PNG"), npy(np.array([[1, 3, 9]], np.float16)), "139\n"],
    ids=["png", "half", "digits"],
)
def test_any_image_serves(grow, cost):
    np.testing.assert_allclose(grow("--source 0,0", cost=cost).distances, [[0, 2, 8]], rtol=1e-4)


def test_later_rows_may_need_a_wider_type(grow):
    column = np.array([[1], [255], [256], [65536], [0.1]])
    along = np.cumsum([0, *(column[1:, 0] + column[:-1, 0]) / 2])
    np.testing.assert_allclose(grow("--source 0,0", cost=npy(column)).distances[:, 0], along, rtol=1e-4)


def test_a_distance_is_a_sum_of_costs_in_the_maps_unit(grow):
    cost = geotiff(np.full((1, 9), 2, np.uint8), (30, 30))
    assert grow("--source 0,0 --coordinates pixel --distance 180", cost=cost).report["cells"] == {"1": 4}


def test_a_cost_must_be_above_0_unless_it_is_under_a_wall(grow):
    for value in (0, -1.5, -np.inf):
        cost = np.ones((2, 3, 5))
        cost[1, 2, 3] = value
        message = grow("--source 0,0,0", cost=npy(cost), status=2)
        assert f"cost: expected a cost above 0, found {value} at x=3, y=2, z=1" in message
        assert grow("--source 0,0,0", cost=npy(cost), map=npy(cost > 0)).report["cells"] == {"1": 29}
    assert "costs of the same size as the map, 2x1, found 3x1" in grow(map="1.\n", cost="1 1 1\n", status=2)
    assert "cost:1:3: expected a number" in grow("--source 0,0", cost="1 x 1\n", status=2)


def test_a_kept_wall_takes_the_least_cost(grow):
    grown = grow("--source 0,0 --on-wall keep", cost="nan 8 2 1\n", map="...#\n")
    np.testing.assert_allclose(grown.distances, [[0, 5, 10, np.inf]], rtol=1e-4)
    grown = grow("--source 0,0 --on-wall keep", cost="4 8 2\n", map="#..\n")
    np.testing.assert_allclose(grown.distances, [[0, 6, 11]], rtol=1e-4)


def test_distances_are_those_of_grass(grow, shared_data, tmp_path):
    if not shutil.which("grass"):
        pytest.skip("GRASS is not installed")
    cost = land_costs(tifffile.imread(shared_data / "maps/land-cover.tif"), wall=-1).astype(np.float32)
    free = np.argwhere(cost > 0)
    points = [(30 * x + 15, 30000 - 30 * y - 15) for y, x in free[:: len(free) // 12]]
    flags = "--corners --coordinates map " + " ".join(f"--source {x},{y}" for x, y in points)
    ours = grow(flags, cost=geotiff(cost, (30, 30), (0, 30000), no_data="-1")).distances

    script = f"""r.in.gdal input=cost output=cost
        r.mapcalc expression=cost2=double\\(cost\\)
        r.cost -k input=cost2 output=sum start_coordinates={",".join(f"{x},{y}" for x, y in points)}
        r.out.bin input=sum output=grass.bin null=-1 bytes=8"""
    command = ["grass", "--tmp-location", "cost", "--exec", "sh", "-ec", script]
    subprocess.run(command, cwd=tmp_path, env={"HOME": str(tmp_path), "PATH": os.environ["PATH"]}, check=True)
    theirs = np.fromfile(tmp_path / "grass.bin").reshape(cost.shape)
    assert (theirs > 0).mean() > 0.9
    # GRASS measures in widths of a cell.
    np.testing.assert_allclose(ours, np.where(theirs < 0, np.inf, 30 * theirs), rtol=1e-4)
