"""GeoTIFFs and their places on the earth, exchanged with GDAL."""

import json
import shutil
import subprocess

import numpy as np
import pytest
import tifffile

from ..map_makers import LABELS, MASK


def gdal(*command, cwd):
    if not shutil.which(command[0]):
        pytest.skip("GDAL's command-line tools are not installed")
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


UTM = ["-a_srs", "EPSG:32633", "-a_ullr", "500000", "4000370", "500710", "4000000"]


@pytest.mark.parametrize(
    "options",
    [
        "",
        "-of COG -co BLOCKSIZE=32 -co OVERVIEW_COUNT=2",
        "-co BIGTIFF=YES -co ENDIANNESS=BIG -co COMPRESS=LZW -co PREDICTOR=2 -ot Int16",
        "-co COMPRESS=DEFLATE -co PREDICTOR=3 -ot Float32",
        "-co NBITS=7",
        "-co SPARSE_OK=YES -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
        "-co SPARSE_OK=YES -co BLOCKYSIZE=4 -a_nodata 120",
        "-of PNG",
    ],
)
def test_we_read_what_gdal_writes(labels_of, tmp_path, options):
    labels = LABELS.copy()
    labels[16:32] = 120 if "nodata" in options else 0
    tifffile.imwrite(tmp_path / "plain.tif", labels)
    gdal("gdal_translate", *UTM, *options.split(), "plain.tif", "gdal.tif", cwd=tmp_path)
    np.testing.assert_array_equal(labels_of((tmp_path / "gdal.tif").read_bytes()), labels % 120)


@pytest.mark.parametrize("grid", ["north up", "pixel is point", "rotated"])
def test_gdal_finds_our_results_in_their_place(run, tmp_path, grid):
    tifffile.imwrite(tmp_path / "plain.tif", np.ones((37, 71), np.uint8))
    turn = 4 if grid == "rotated" else 0
    (tmp_path / "plain.tfw").write_text(f"10\n{turn}\n{turn}\n-10\n500005\n4000365\n")
    point = ["-mo", "AREA_OR_POINT=Point"] if grid == "pixel is point" else []
    gdal("gdal_translate", "-a_srs", "EPSG:32633", *point, "plain.tif", "map.tif", cwd=tmp_path)
    places = [("500301", "4000299"), ("500509", "4000251")]
    (tmp_path / "seeds.csv").write_text("easting,northing\n" + ",".join(places[0]))
    flags = ["--map", "map.tif", "--sources", "seeds.csv", "--source", ",".join(places[1]), "--limits", "0"]
    assert "--coordinates pixel or --coordinates map" in run("expand", *flags, status=2).stderr
    assert (
        "its header names map coordinates" in run("expand", *flags, "--coordinates", "pixel", status=2).stderr
    )
    run("expand", *flags, "--coordinates", "map", "--owners", "owners.tif", "--rounds", "rounds.tif")
    for player, place in enumerate(places, 1):
        assert (
            gdal("gdallocationinfo", "-valonly", "-geoloc", "owners.tif", *place, cwd=tmp_path)
            == f"{player}\n"
        )
    given, written = (
        json.loads(gdal("gdalinfo", "-json", name, cwd=tmp_path)) for name in ("map.tif", "rounds.tif")
    )
    assert written["geoTransform"] == given["geoTransform"]
    assert written["coordinateSystem"] == given["coordinateSystem"]
    assert written["bands"][0]["noDataValue"] == -1


def test_the_far_edge_of_a_map_that_wraps_is_its_near_edge(run, tmp_path):
    tifffile.imwrite(tmp_path / "plain.tif", np.ones((2, 4), np.uint8))
    gdal("gdal_translate", "-a_ullr", "-180", "90", "180", "-90", "plain.tif", "world.tif", cwd=tmp_path)
    flags = ["expand", "--map", "world.tif", "--limits", "0", "--owners", "-", "--coordinates"]
    assert run(*flags, "map", "--wrap", "x", "--source", "180,-10").stdout == "....\n1...\n"
    assert run(*flags, "map", "--wrap", "both", "--source", "10,-90").stdout == "..1.\n....\n"
    for units, wrap, place in [("map", "y", "180,-10"), ("map", "x", "181,-10"), ("pixel", "x", "4,0")]:
        assert "outside the 4x2 map" in run(*flags, units, "--wrap", wrap, "--source", place, status=2).stderr


def test_sources_from_another_place_are_warned_of(run, tmp_path):
    for name, east in [("map.tif", 0), ("near.tif", 1), ("far.tif", 10)]:
        tags = [(33550, "d", 3, (10, 10, 0)), (33922, "d", 6, (0, 0, 0, east, 0, 0))]
        tifffile.imwrite(tmp_path / name, MASK, extratags=tags)
    assert not run("expand", "--map", "map.tif", "--sources", "near.tif").stderr
    assert "another place" in run("expand", "--map", "map.tif", "--sources", "far.tif").stderr


@pytest.mark.uninstrumented
def test_public_ports_spread_across_the_date_line(run, shared_data, tmp_path):
    flags = [
        "--map",
        shared_data / "maps/world.tif",
        "--free",
        "0",
        "--coordinates",
        "map",
        "--owners",
        "seas.tif",
    ]
    flags += ["--source", "170,0", "--source", "-100,0"]
    for wrap, owner in [([], "2\n"), (["--wrap", "x"], "1\n")]:
        run("expand", *flags, *wrap)
        assert gdal("gdallocationinfo", "-valonly", "-wgs84", "seas.tif", "-170", "0", cwd=tmp_path) == owner
