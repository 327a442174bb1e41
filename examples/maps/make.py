"""Makes the example maps in this folder. All of them are invented. Needs NumPy and tifffile."""

import json
from pathlib import Path

import numpy as np
import tifffile

FOLDER = Path(__file__).parent


def make_arena() -> None:
    """A MovingAI map: three rooms, a grove and a pond."""
    cells = np.full((11, 40), ".")
    cells[[0, -1], :] = cells[:, [0, 13, 26, -1]] = "@"
    cells[2, 13] = cells[8, 26] = "."
    cells[4:7, 17:23] = "T"
    cells[2:4, 30:35] = "W"
    rows = "".join("".join(row) + "\n" for row in cells)
    (FOLDER / "arena.map").write_text(f"type octile\nheight 11\nwidth 40\nmap\n{rows}")


def make_tissue() -> None:
    """What segmenting a microscope image leaves: a mask of touching cells, and their labelled nuclei."""
    y, x = np.indices((120, 160))
    mask = np.zeros(x.shape, np.uint8)
    nuclei = np.zeros(x.shape, np.uint16)
    cells = [(3, 35, 38, 27), (7, 76, 32, 24), (12, 60, 76, 29), (40, 108, 68, 28), (300, 140, 22, 15)]
    for label, centre_x, centre_y, radius in cells:
        distance = np.hypot(x - centre_x, y - centre_y)
        mask[distance < radius + 2 * np.sin(5 * np.arctan2(y - centre_y, x - centre_x) + label)] = 255
        nuclei[distance < radius / 3] = label
    tifffile.imwrite(FOLDER / "cells.tif", mask, compression="zlib", metadata=None)
    tifffile.imwrite(FOLDER / "nuclei.tif", nuclei, compression="zlib", metadata=None)


def make_planet() -> None:
    """A GeoTIFF in degrees: 1 for land, 0 for water and NoData for the polar ice. And three ports."""
    y, x = np.indices((180, 360))
    longitude, latitude = x - 179.5, 89.5 - y
    land = np.zeros(x.shape, np.uint8)
    for east, north, width, height in [(-90, 10, 28, 58), (40, 30, 62, 26), (110, -35, 26, 16)]:
        coast = 1 + 0.15 * np.sin(longitude / 6) * np.cos(latitude / 7)
        land[np.hypot((longitude - east) / width, (latitude - north) / height) < coast] = 1
    land[np.abs(latitude) > 78] = 255
    tags = [
        (33550, "d", 3, (1, 1, 0), True),  # a cell is one degree each way
        (33922, "d", 6, (0, 0, 0, -180, 90, 0), True),  # the top left corner
        (34735, "H", 16, (1, 1, 0, 3, 1024, 0, 1, 2, 1025, 0, 1, 1, 2048, 0, 1, 4326), True),  # WGS 84
        (42113, "s", 0, "255", True),  # NoData
    ]
    tifffile.imwrite(FOLDER / "planet.tif", land, compression="zlib", metadata=None, extratags=tags)
    (FOLDER / "ports.csv").write_text(
        "name,lon,lat,player,speed\nWestport,-56.5,8.5,1,2\nMidport,38.5,-2.5,2,1\nEastport,141.5,-33.5,3,2\n"
    )


def make_section() -> None:
    """Labelled nuclei in a calibrated image, with pixels of half a micrometre."""
    y, x = np.indices((200, 320))
    nuclei = np.zeros(x.shape, np.uint8)
    centres = [(52, 58), (104, 48), (86, 112), (170, 84), (150, 152), (232, 50), (262, 134)]
    for label, (centre_x, centre_y) in enumerate(centres, 1):
        along = (x - centre_x) * np.cos(label) + (y - centre_y) * np.sin(label)
        across = (y - centre_y) * np.cos(label) - (x - centre_x) * np.sin(label)
        nuclei[np.hypot(along / 15, across / 10) < 1] = label
    tifffile.imwrite(
        FOLDER / "section.tif",
        nuclei,
        compression="zlib",
        imagej=True,
        resolution=(2, 2),
        metadata={"unit": "um"},
    )


def make_stack() -> None:
    """Four round nuclei at different depths, in planes that lie four times as far apart as the pixels."""
    z, y, x = np.indices((16, 110, 160))
    nuclei = np.zeros(x.shape, np.uint8)
    centres = [(36, 40, 8), (78, 66, 7), (122, 38, 10), (128, 84, 2)]
    for label, (centre_x, centre_y, centre_z) in enumerate(centres, 1):
        nuclei[(x - centre_x) ** 2 + (y - centre_y) ** 2 + (4 * (z - centre_z)) ** 2 < 12**2] = label
    metadata = {"axes": "ZYX", "unit": "um", "spacing": 1}
    tifffile.imwrite(
        FOLDER / "stack.tif", nuclei, compression="zlib", imagej=True, resolution=(4, 4), metadata=metadata
    )


def make_valley() -> None:
    """A GeoTIFF of the minutes that a metre takes, with a hill, a road and a lake. And three clinics."""
    y, x = np.indices((200, 320))
    minutes = np.full(x.shape, 0.015, np.float32)
    minutes[np.hypot((x - 225) / 50, (y - 55) / 35) < 1] = 0.045
    minutes[np.abs(y - 150 - 18 * np.sin(x / 45)) < 1.5] = 0.004
    minutes[np.hypot((x - 120) / 22, (y - 70) / 52) < 1 + 0.12 * np.sin(y / 9)] = -9999
    tags = [
        (33550, "d", 3, (50, 50, 0), True),  # a cell is 50 m each way
        (33922, "d", 6, (0, 0, 0, 500000, 5010000, 0), True),
        (34735, "H", 16, (1, 1, 0, 3, 1024, 0, 1, 1, 3072, 0, 1, 32633, 3076, 0, 1, 9001), True),  # UTM 33N
        (42113, "s", 0, "-9999", True),
    ]
    tifffile.imwrite(FOLDER / "valley.tif", minutes, compression="zlib", metadata=None, extratags=tags)
    clinics = {"Lakeside": [503525, 5007475], "Roadside": [507025, 5002475], "Hillfoot": [514525, 5006025]}
    features = [
        {"type": "Feature", "properties": {"name": name}, "geometry": {"type": "Point", "coordinates": place}}
        for name, place in clinics.items()
    ]
    system = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32633"}}
    collection = {"type": "FeatureCollection", "crs": system, "features": features}
    (FOLDER / "clinics.geojson").write_text(json.dumps(collection) + "\n")


if __name__ == "__main__":
    make_arena()
    make_tissue()
    make_planet()
    make_section()
    make_stack()
    make_valley()
