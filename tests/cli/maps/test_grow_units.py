"""Lengths, areas and names in `grow`: in calibrated images, on projected maps and on the globe."""

import json

import numpy as np
import pytest
import tifffile

from ..map_makers import npy, tiff
from .growths import DEGREES, geotiff
from .test_gdal import gdal

LINE = np.zeros((1, 40), np.uint8)
LINE[0, 0] = 1
PAIR = LINE + 2 * LINE[:, ::-1]


def calibrated(array, size=0.65, unit="um", **more):
    return tiff(array, imagej=True, resolution=(1 / size, 1 / size), metadata={"unit": unit, **more})


@pytest.mark.parametrize("distance", ["6.5um", "6.5µm", "6.5μm", "6.5microns", "6500nm", "6.5e-3MM", "10px"])
def test_exactly_that_far_is_within(grow, distance):
    grown = grow(f"--distance {distance}", sources=calibrated(LINE, unit="\\u00B5m"))
    assert grown.report == {
        "cells": {"1": 11},
        "unreached": 29,
        "contested": 0,
        "areas": {"1": 4.6475},
        "unit": "um",
    }


@pytest.mark.parametrize(
    ("unit_code", "unit", "distance"), [(9001, "m", "0.3km"), (9002, "ft", "91.44m"), (9036, "km", "300km")]
)
def test_a_projected_map_has_its_unit(grow, unit_code, unit, distance):
    image = geotiff(LINE, (30, 20), keys={1024: 1, 3076: unit_code})
    grown = grow(f"--distance {distance}", sources=image)
    assert (grown.report["areas"], grown.report["unit"], grown.stderr) == ({"1": 11 * 600}, unit, "")


def test_without_a_spacing_there_are_only_cells(grow):
    assert grow("--distance 3", sources=npy(LINE)).report == {
        "cells": {"1": 4},
        "unreached": 36,
        "contested": 0,
    }
    report = grow("--distance 0.3 --spacing 0.1", sources=calibrated(LINE)).report
    assert (report["areas"], report["unit"]) == ({"1": 0.04}, None)


def test_each_label_may_have_its_distance(grow):
    image = calibrated(PAIR, 0.5)
    assert grow("--distance 1,3um", sources=image).report["cells"] == {"1": 3, "2": 7}
    assert grow("--distance none,2px", sources=image).report["cells"] == {"1": 20, "2": 3}
    players = "label;name;distance\n2;b;1,5 um\n1;;\n"
    report = grow(sources=image, players=players).report
    assert (report["cells"], report["names"]) == ({"1": 20, "2": 4}, {"2": "b"})
    assert grow("--distance 0", sources=image, players=players).report["cells"] == {"1": 1, "2": 1}
    table = "x,y,distance\n0,0,2\n39,0,4px\n"
    assert grow(map=npy(LINE < 2), sources=table).report["cells"] == {"1": 3, "2": 5}


def test_points_in_an_images_own_units(grow, run):
    mask = calibrated(np.ones((4, 40), np.uint8), xorigin=2)
    grown = grow("--coordinates map --distance 0", map=mask, sources="x,y\n6.5,1.3\n")
    assert np.argwhere(grown.owners).tolist() == [[2, 12]]
    done = run(
        "expand",
        "--map",
        "map",
        "--sources",
        "sources",
        "--coordinates",
        "map",
        "--limits",
        0,
        "--owners",
        "-",
    )
    assert done.stdout.split()[2].index("1") == 12


def test_the_table_has_names_that_stay_text(run, tmp_path):
    (tmp_path / "map.tif").write_bytes(geotiff(np.ones_like(LINE), (30, 30)))
    table = 'name,x,y\n"=1+1, 부산",0,0\n\x1b[31m,9,0\n,39,0\n'
    flags = ["grow", "--map", "map.tif", "--sources", "-", "--coordinates", "pixel"]
    assert run(*flags, "--csv", stdin=table).stdout == (
        'player,cells,area,unit,name\n1,5,4500,m,"\'=1+1, 부산"\n2,20,18000,m,\\x1b[31m\n3,15,13500,m,\n'
    )
    assert run(*flags, stdin=table).stdout.splitlines() == [
        "player  cells  area (m^2)  name",
        "     1      5      4500.0  =1+1, 부산",
        "     2     20     18000.0  \\x1b[31m",
        "     3     15     13500.0",
    ]
    assert json.loads(run(*flags, "--json", stdin=table).stdout)["names"] == {
        "1": "=1+1, 부산",
        "2": "\x1b[31m",
    }


def test_grids_as_text(run):
    assert (
        run("grow", "--sources", "-", "--ties", "neutral", "--owners", "-", stdin="1...2\n").stdout
        == "11=22\n"
    )
    done = run("grow", "--sources", "-", "--spacing", 0.5, "--distances", "-", stdin="1..#.\n")
    assert done.stdout == "0 0.5 1 inf inf\n"


def test_lengths_and_areas_on_the_globe(grow):
    globe = geotiff(np.ones((181, 360), np.uint8), (1, 1), (-180.5, 90.5), DEGREES)
    grown = grow("--coordinates map --wrap x --source 0,0", map=globe)
    # WGS 84: the whole surface, ten degrees of the equator, and the meridian from it to 45 degrees.
    assert grown.report["areas"]["1"] == pytest.approx(5.10065621724e14, rel=1e-10)
    assert grown.distances[90, 190] == pytest.approx(1113194.9, rel=1e-4)
    assert grown.distances[45, 180] == pytest.approx(4984944.4, rel=1e-4)
    # At 60 degrees a degree east is 55.8 km, also across the date line.
    grown = grow("--coordinates map --wrap x --source 179,60 --distance 115km", map=globe)
    assert np.flatnonzero(grown.owners[30]).tolist() == [0, 1, 357, 358, 359]
    assert grown.distances[30, 0] == pytest.approx(55800.0, rel=1e-4)


@pytest.mark.parametrize(("west", "longitude", "column"), [(0, -95, 26), (-180, 265, 8), (100, -175, 8)])
def test_longitudes_may_start_elsewhere_than_the_maps(grow, west, longitude, column):
    globe = geotiff(np.ones((1, 36), np.uint8), (10, 10), (west, 5), DEGREES)
    grown = grow(f"--coordinates map --source={longitude},0 --distance 0", map=globe)
    assert np.flatnonzero(grown.owners).tolist() == [column]


def test_gdal_finds_the_outputs_in_their_place(run, tmp_path):
    cost = np.ones((6, 9), np.float32)
    cost[5, 8] = np.nan
    tifffile.imwrite(tmp_path / "plain.tif", cost)
    (tmp_path / "plain.tfw").write_text("24\n18\n12\n-16\n500005\n4000365\n")
    gdal("gdal_translate", "-a_srs", "EPSG:32633", "plain.tif", "cost.tif", cwd=tmp_path)
    flags = "--cost cost.tif --source 500005,4000365 --coordinates map --owners o.tif --distances d.tif"
    assert not run("grow", *flags.split()).stderr
    given, owners, distances = (
        json.loads(gdal("gdalinfo", "-json", "-stats", name, cwd=tmp_path))
        for name in ("cost.tif", "o.tif", "d.tif")
    )
    for output in (owners, distances):
        assert output["geoTransform"] == given["geoTransform"]
        assert output["coordinateSystem"] == given["coordinateSystem"]
    assert distances["bands"][0]["maximum"] < 300, "the wall is NoData"
    # Two turned cells along a row are 60 m, and one down a column is 20 m.
    for x, y, metres in [("500053", "4000401", 60), ("500017", "4000349", 20)]:
        value = gdal("gdallocationinfo", "-valonly", "-geoloc", "d.tif", x, y, cwd=tmp_path)
        assert float(value) == pytest.approx(metres, rel=1e-4)


IN_WGS_84 = '{"type": "Point", "coordinates": [3, 0], "crs": {"properties": {"name": "EPSG:4326"}}}'
WARNED = [
    ({"map": npy(LINE | 1), "sources": IN_WGS_84}, "as pixels, though it names EPSG:4326"),
    ({"sources": geotiff(LINE, (1, 1), keys={1024: 1})}, "taking its lengths as metres"),
    ({"sources": geotiff(LINE, (1, 1), keys={1024: 1, 3072: 3857, 3076: 9001})}, "Mercator's metres"),
    ({"map": calibrated(LINE | 1), "sources": calibrated(LINE, 0.5)}, "is calibrated otherwise than the map"),
    ({"map": npy(LINE | 1), "sources": "x,y,speed\n0,0,2\n"}, "in use are x, y, player, distance and name"),
]


@pytest.mark.parametrize(("files", "warning"), WARNED, ids=[case[1] for case in WARNED])
def test_a_doubt_draws_one_warning(grow, files, warning):
    (line,) = grow(**files).stderr.splitlines()
    assert warning in line


MASK = calibrated(LINE | 1)
REFUSED = [
    ("--distance 5", {"sources": calibrated(LINE)}, "--distance: expected a unit, as in 5um or 5px"),
    ("--distance 5um", {"sources": npy(LINE)}, "since the cells have no unit, found 'um'"),
    ("--distance 5kg", {"sources": calibrated(LINE)}, "expected a unit such as um or px, found 'kg'"),
    ("--distance 5min", {"sources": npy(LINE), "cost": MASK}, "a sum of costs, found the unit 'min'"),
    ("--distance 5NM", {"sources": geotiff(LINE, (1, 1))}, "found 'NM'"),
    ("--distance 5px", {"sources": geotiff(LINE, (1, 1), keys=DEGREES)}, "give --spacing 1"),
    ("--distance -1", {"sources": npy(LINE)}, "--distance: expected a length such as 15 or 5um, found '-1'"),
    ("--distance 1,2,3", {"sources": npy(PAIR)}, "one each for 2 players, found 3"),
    ("--distance 1,2 --ties neutral", {"sources": npy(PAIR)}, "neutral ties need one common distance"),
    ("--spacing 0", {"sources": npy(LINE)}, "--spacing: expected a length above 0"),
    ("--spacing 1um,1px", {"sources": npy(LINE)}, "expected units of one kind"),
    (
        "",
        {"sources": calibrated(LINE, yunit="sec")},
        "found 'um' and 'sec'; give the size of a cell with --spacing",
    ),
    ("", {"sources": geotiff(LINE, (1, 1), (0, 4e6), DEGREES)}, "expected latitudes from -90 to 90"),
    ("", {"sources": geotiff(LINE, (1, 1), keys={1024: 1, 3076: 9005})}, "found the EPSG unit 9005"),
    ("", {"map": MASK, "sources": "col,row,distance\n0,0,5\n"}, "sources:2: distance: expected a unit"),
    ("", {"map": MASK, "sources": "col,row,distance\n0,0,far\n"}, "sources:2:5: expected a distance of 0"),
    ("", {"map": MASK, "sources": "col,row,label,distance\n0,0,1,1um\n1,0,1,2um\n"}, "with that on line 2"),
    ("", {"map": MASK, "sources": "0,0,1,2\n"}, "expected at most 3 columns, found 4"),
    ("--coordinates map", {"map": MASK, "sources": "lon,lat\n0,0\n"}, "the image is only calibrated"),
]


@pytest.mark.parametrize(("flags", "files", "cause"), REFUSED, ids=[case[2] for case in REFUSED])
def test_a_refusal_names_the_cause(grow, flags, files, cause):
    assert cause in grow(flags, status=2, **files)


@pytest.mark.parametrize("image", [calibrated(LINE), geotiff(LINE, (30, 30))], ids=["calibrated", "map"])
def test_expand_says_that_steps_are_cells(run, image):
    assert (
        "use 'floodfront grow --distance'"
        in run("expand", "--sources", "-", "--limits", 3, stdin=image).stderr
    )
    assert not run("expand", "--sources", "-", stdin=image).stderr
    assert not run("expand", "--sources", "-", "--limits", 3, stdin=npy(LINE)).stderr
