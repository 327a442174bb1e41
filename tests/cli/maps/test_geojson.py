"""Points in GeoJSON."""

import json

import numpy as np
import pytest

from .growths import DEGREES, geotiff
from .test_gdal import gdal

ROW = "." * 12 + "\n"
ONES = np.ones((6, 12), np.uint8)
UTM = geotiff(ONES, (30, 30), (500000, 4000000))


def feature(coordinates, kind="Point", **properties):
    return {
        "type": "Feature",
        "properties": properties,
        "geometry": {"type": kind, "coordinates": coordinates},
    }


def collection(*features, system=None):
    named = {"crs": {"type": "name", "properties": {"name": system}}} if system else {}
    return json.dumps(
        {"type": "FeatureCollection", **named, "features": features}, indent=1, ensure_ascii=False
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_properties_are_columns(grow, encoding):
    points = collection(
        feature([0, 0, 250], NAME="Tromsø", distance=1),
        feature([[4, 0], [11, 0]], "MultiPoint", label="Twins", distance="2px"),
        feature([8, 0], name=None, distance=0),
    )
    grown = grow(map=ROW, sources=points.encode(encoding))
    assert grown.owners.tolist() == [[1, 1, 0, 2, 2, 2, 2, 0, 3, 0, 2, 2]]
    assert (grown.report["names"], grown.stderr) == ({"1": "Tromsø", "2": "Twins"}, "")


def test_expand_takes_players_speeds_and_limits(run, tmp_path):
    (tmp_path / "map").write_text(ROW)
    points = collection(feature([0, 0], player=7, speed=3), feature([11, 0], label=2.0, limit="1"))
    assert (
        run("expand", "--map", "map", "--sources", "-", "--owners", "-", stdin=points).stdout
        == "777777777722\n"
    )


def test_we_read_what_gdal_writes(grow, tmp_path):
    (tmp_path / "sites.csv").write_text("name,x,y\nA,500075,3999955\n")
    columns = ["-oo", "X_POSSIBLE_NAMES=x", "-oo", "Y_POSSIBLE_NAMES=y"]
    gdal("ogr2ogr", *columns, "-a_srs", "EPSG:32633", "utm.geojson", "sites.csv", cwd=tmp_path)
    gdal("ogr2ogr", "-t_srs", "EPSG:4326", "degrees.geojson", "utm.geojson", cwd=tmp_path)
    grown = grow("--coordinates map --distance 0 --sources utm.geojson", map=UTM)
    assert (np.argwhere(grown.owners).tolist(), grown.report["names"]) == ([[1, 2]], {"1": "A"})
    message = grow("--coordinates map --sources degrees.geojson", map=UTM, status=2)
    assert "the map's system, EPSG:32633, found them in EPSG:4326" in message
    globe = geotiff(ONES, (1, 1), (10, 40), DEGREES)
    grown = grow("--coordinates map --distance 0 --sources degrees.geojson", map=globe)
    assert np.argwhere(grown.owners).tolist() == [[3, 5]]
    assert "found them in EPSG:32633" in grow("--coordinates map --sources utm.geojson", map=globe, status=2)


def test_points_that_name_no_system(grow):
    assert (
        grow("--coordinates map", map=UTM, sources=collection(feature([500075, 3999955]))).distances[1, 2]
        == 0
    )
    assert "found them in degrees" in grow(
        "--coordinates map", map=UTM, sources=collection(feature([15, 36])), status=2
    )


REFUSED = [
    (
        '{\n "type": "Point",\n "coordinates": [1, 0',
        "sources:3:22: expected valid JSON, found the end of the file",
    ),
    ("{'type': 'Point'}", "sources:1:2: expected valid JSON"),
    ('{"type": "Point", "coordinates": [1e999, 0]}', "a number that is too large"),
    (collection(feature([0, 0], name="Tromsø")).encode("latin-1"), "save it as UTF-8"),
    ('{"x": 1}', "expected GeoJSON, found JSON without a 'type'"),
    (collection(), "expected at least one feature"),
    (
        collection(feature([0, 0]), feature([], "Polygon")),
        "feature 2: expected a Point or a MultiPoint, found 'Polygon'",
    ),
    (collection({"type": "Feature", "geometry": None}), "found no geometry"),
    (collection(feature(["1", 0])), "feature 1: expected numbers for x and y"),
    (collection(feature([0, 0], player=0)), "expected a player that is a whole number from 1"),
    (collection(feature([0, 0], player=1), feature([1, 0])), "feature 2: expected a player, as in the first"),
    (collection(feature([0, 0], distance=[1])), "expected a distance of 0 or more"),
    (collection(feature([0, 0]), feature([0, 0])), "with that of player 1 on feature 1"),
    (collection(feature([12, 0])), "feature 1: player 1 has a source at x=12, y=0, outside"),
    ('{"type": ' + "[" * 100_000 + "]" * 100_000 + "}", "without a 'type'"),
]


@pytest.mark.parametrize(("points", "cause"), REFUSED, ids=[case[1] for case in REFUSED])
def test_a_refusal_names_the_cause(grow, points, cause):
    assert cause in grow(map=ROW, sources=points, status=2)


def test_it_is_no_map(grow):
    assert "found JSON; points in GeoJSON are sources" in grow(map=collection(feature([0, 0])), status=2)
