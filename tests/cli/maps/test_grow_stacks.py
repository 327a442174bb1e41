"""Volumes and series in time, read and written by `grow`."""

import io
import os
import pty
import signal
import subprocess

import numpy as np
import pytest
import tifffile
from PIL import Image

from ..map_makers import npy, tiff
from .growths import nearest

RANDOM = np.random.default_rng(16)
SERIES = (RANDOM.integers(1, 9, (2, 5, 18, 21)) * (RANDOM.random((2, 5, 18, 21)) < 0.01)).astype(
    np.uint16
) * 40
VOLUME = SERIES[0]
SPACING = (2, 0.5, 0.25)
IMAGEJ = {"unit": "micron", "spacing": 2}
OME = {"PhysicalSizeX": 0.25, "PhysicalSizeY": 0.5, "PhysicalSizeZ": 2000, "PhysicalSizeZUnit": "nm"}


def imagej(array, axes, more=None, **options):
    return tiff(
        array, imagej=True, resolution=(4, 2), metadata={"axes": axes, **IMAGEJ, **(more or {})}, **options
    )


def ome(array, axes):
    return tiff(array, ome=True, photometric="minisblack", metadata={"axes": axes, **OME})


def appended(planes, **options):
    file = io.BytesIO()
    with tifffile.TiffWriter(file) as writer:
        for plane in planes:
            writer.write(plane, **options)
    return file.getvalue()


VOLUMES = {
    "imagej": imagej(VOLUME, "ZYX"),
    "imagej, compressed": imagej(VOLUME, "ZYX", compression="zlib"),
    "imagej, one directory": imagej(VOLUME, "ZYX", truncate=True, byteorder=">"),
    "ome": ome(VOLUME, "ZYX"),
    "bare tifffile": tiff(VOLUME, tile=(16, 16), bigtiff=True),
    "bare pages": tiff(VOLUME.astype(np.float32), metadata=None),
    "bare pages, appended": appended(VOLUME),
    "bare npy": npy(VOLUME),
    "bare npy, by columns": npy(np.asfortranarray(VOLUME.astype(np.int64))),
    "bare npy, one band": npy(VOLUME[..., None]),
}


@pytest.mark.parametrize("name", VOLUMES)
def test_a_volume_grows_in_its_own_spacing(grow, name):
    spacing = " --spacing 2,0.5,0.25um" if name.startswith("bare") else ""
    grown = grow("--distance 2.5um" + spacing, sources=VOLUMES[name])
    owners, distances = nearest(VOLUME, SPACING, 2.5)
    assert not grown.stderr
    np.testing.assert_array_equal(grown.owners, owners)
    np.testing.assert_allclose(grown.distances, distances, rtol=1e-6)
    assert grown.report["unit"] == "um"
    assert grown.report["areas"] == {
        str(label): (owners == label).sum() / 4 for label in np.unique(VOLUME)[1:]
    }


SERIES_FILES = {
    "imagej": imagej(SERIES, "TZYX"),
    "imagej, one directory": imagej(SERIES, "TZYX", truncate=True),
    "ome": ome(SERIES, "TZYX"),
    "ome, time first": ome(SERIES.swapaxes(0, 1), "ZTYX"),
    "tifffile, time first": tiff(SERIES.swapaxes(0, 1), photometric="minisblack", metadata={"axes": "ZTYX"}),
    "npy": npy(SERIES),
    "npy, by columns": npy(np.asfortranarray(SERIES)),
}


@pytest.mark.parametrize("name", SERIES_FILES)
def test_each_frame_grows_on_its_own(grow, name):
    grown = grow("--spacing 2,0.5,0.25", sources=SERIES_FILES[name])
    assert [report["frame"] for report in grown.reports] == [0, 1]
    for labels, owners, report in zip(SERIES, grown.owners, grown.reports, strict=True):
        np.testing.assert_array_equal(owners, nearest(labels, SPACING)[0])
        assert report["cells"] == {str(label): (owners == label).sum() for label in np.unique(labels)[1:]}


def test_frames_have_their_own_walls_costs_and_ties(grow):
    mask = (RANDOM.random(SERIES.shape) < 0.8) | (SERIES > 0)
    cost = RANDOM.integers(1, 3, SERIES.shape)
    whole = grow("--ties neutral", sources=npy(SERIES), map=npy(mask), cost=npy(cost))
    for frame in range(2):
        alone = grow(
            "--ties neutral", sources=npy(SERIES[frame]), map=npy(mask[frame]), cost=npy(cost[frame])
        )
        np.testing.assert_array_equal(whole.owners[frame], alone.owners)
        np.testing.assert_array_equal(whole.distances[frame], alone.distances)
        assert whole.reports[frame] == {"frame": frame, **alone.report}


@pytest.mark.parametrize(("array", "axes"), [(VOLUME, "ZYX"), (VOLUME, "TYX"), (SERIES, "TZYX")])
def test_tifffile_reads_the_axes_and_the_calibration_back(grow, run, tmp_path, array, axes):
    grown = grow("--distance 2um", sources=imagej(array, axes, {"finterval": 30, "xorigin": 4}))
    run("grow", "--sources", "sources", "--distance", "2um", "--owners", "o.tif", "--distances", "d.tif")
    for name, values in [("o.tif", grown.owners), ("d.tif", grown.distances)]:
        with tifffile.TiffFile(tmp_path / name) as file:
            about = file.imagej_metadata
            assert (file.series[0].axes, file.pages[0].resolution) == (axes, (4, 2))
            assert (about["unit"], about["spacing"], about["xorigin"]) == ("micron", 2, 4)
            assert about.get("finterval") == (30 if "T" in axes else None)
            np.testing.assert_array_equal(file.asarray(), values)
    np.testing.assert_array_equal(
        grow("--distance 0", sources=(tmp_path / "o.tif").read_bytes()).owners, grown.owners
    )


def test_a_spacing_with_a_unit_calibrates_the_output(run, tmp_path):
    run("grow", "--sources", "-", "--spacing", "2um,500,250nm", "--owners", "o.tif", stdin=npy(VOLUME))
    with tifffile.TiffFile(tmp_path / "o.tif") as file:
        assert (file.imagej_metadata["unit"], file.imagej_metadata["spacing"]) == ("nm", 2000)
        assert file.pages[0].resolution == pytest.approx((1 / 250, 1 / 500))


def test_a_volume_of_one_plane_has_no_knights_moves(grow):
    flat = np.ones((2, 3))
    assert grow("--source 0,0", cost=npy(flat)).distances[1, 2] == pytest.approx(5**0.5, rel=1e-4)
    assert grow("--source 0,0", cost=npy(flat[None])).distances[0, 1, 2] == pytest.approx(
        1 + 2**0.5, rel=1e-4
    )


@pytest.mark.parametrize(
    ("table", "flags"),
    [
        ("z,y,x\n3,2,1\n", "--coordinates pixel"),
        ("1,2,3\n", "--coordinates pixel"),
        ("axis-0,axis-1,axis-2\n3,2,1\n", ""),
        ("centroid_x,centroid_y,centroid_z\n0.3,1.2,6\n", "--coordinates map"),
        ('{"type": "Point", "coordinates": [1, 2, 3]}', "--coordinates pixel"),
    ],
)
def test_points_have_a_z(grow, table, flags):
    mask = imagej(np.ones_like(VOLUME), "ZYX")
    grown = grow(f"--distance 0 {flags}", map=mask, sources=table)
    assert np.argwhere(grown.owners).tolist() == [[3, 2, 1]]
    assert not grown.stderr
    assert np.argwhere(grow("--distance 0 --source 1,2,3", map=mask).owners).tolist() == [[3, 2, 1]]


def test_a_spacing_with_a_unit_places_the_points_too(grow):
    flags = "--distance 0 --coordinates map --source 1,1,1.2 --spacing 0.4,0.5,0.1"
    for mask in (npy(ONES), imagej(ONES, "ZYX")):
        grown = grow(flags + "um", map=mask)
        assert np.argwhere(grown.owners).tolist() == [[3, 2, 10]]
        assert not grown.stderr
    assert "by the image's own calibration" in grow(flags, map=imagej(ONES, "ZYX")).stderr


@pytest.mark.parametrize(
    ("resolution", "metadata", "distance"),
    [(1, {"spacing": 4}, "6"), (1, {"spacing": 4, "unit": "pixel"}, "6px"), (4, {"spacing": 1}, "1.5unit")],
)
def test_long_cells_count_without_a_unit(grow, resolution, metadata, distance):
    image = tiff(VOLUME, imagej=True, resolution=(resolution,) * 2, metadata={"axes": "ZYX", **metadata})
    grown = grow(f"--distance {distance}", sources=image)
    assert np.array_equal(grown.owners, nearest(VOLUME, (4, 1, 1), 6)[0])


def test_planes_without_a_distance_draw_a_warning(grow):
    image = tiff(VOLUME, imagej=True, resolution=(4, 4), metadata={"axes": "ZYX", "unit": "um"})
    assert "taking its planes to be 1 um apart" in grow(sources=image).stderr
    assert "if it holds channels" in grow(sources=npy(np.ones((20, 20, 3)))).stderr


def marked(value):
    series = np.zeros(SERIES.shape)
    series[1, 4, 3, 2] = value
    return series


ONES = np.ones(VOLUME.shape, np.uint8)
LISTED = b'<TiffData IFD="0" PlaneCount="5"/>'
REFUSED = [
    ("", {"sources": imagej(SERIES, "ZCYX")}, "expected one channel, found 5"),
    ("", {"sources": tiff(VOLUME, imagej=True)}, "If they are planes, give tifffile metadata"),
    ("", {"sources": ome(SERIES, "CZYX")}, "expected one channel, found 2"),
    ("", {"sources": npy(np.ones((2, 2, 2, 5, 5)))}, "found the shape (2, 2, 2, 5, 5); save one channel"),
    (
        "",
        {"sources": tiff(VOLUME[:3], photometric="rgb", planarconfig="separate")},
        "photometric='minisblack'",
    ),
    (
        "",
        {"sources": appended([VOLUME[0], VOLUME[1, 1:]])},
        "found 21x17 16-bit unsigned pixels in 1 band on page 2",
    ),
    (
        "",
        {"sources": imagej(VOLUME, "ZYX").replace(b"slices=5", b"slices=6")},
        "expected 6 pages for 21x18x6",
    ),
    (
        "",
        {"sources": ome(VOLUME, "ZYX").replace(LISTED, b'<TiffData IFD="0" FirstZ="4"    />')},
        "DimensionOrder",
    ),
    ("", {"sources": imagej(VOLUME, "ZYX", truncate=True)[:-900]}, "21x18x5 pixels"),
    ("", {"sources": npy(VOLUME)[:-1]}, "21x18x5 values"),
    ("", {"sources": npy(VOLUME).replace(b"(5, 18, 21), }     ", b"(999999, 18, 21), }")}, "past the limit"),
    ("", {"sources": npy(marked(-1))}, "the negative label -1 at x=2, y=3, z=4 in frame 1"),
    ("", {"sources": tiff(marked(0.5))}, "found 0.5 at x=2, y=3, z=4 in frame 1"),
    ("", {"map": npy(ONES), "sources": imagej(VOLUME, "TYX")}, "map, 21x18x5, found 21x18 in 5 frames"),
    ("", {"map": npy(ONES), "sources": "x,y\n1,1\n"}, "expected columns named x, y and z"),
    ("", {"map": npy(ONES), "sources": "1,1,5\n"}, "x=1, y=1, z=5, outside the 21x18x5 map"),
    ("--source 1,1", {"map": npy(ONES)}, "expected X,Y,Z in a volume"),
    ("--source 1,1,0", {"map": npy(ONES[0])}, "expected X,Y in a flat image"),
    ("--source 1,1", {"map": imagej(ONES, "TYX")}, "points, which have no frame"),
    ("--neighbours 8", {"sources": npy(VOLUME)}, "--neighbours: expected 6 or 26 in a volume, found 8"),
    ("--neighbours 26", {"sources": npy(VOLUME[0])}, "expected 4, 8 or 16 in a flat image, found 26"),
    ("--spacing 1,2", {"sources": npy(VOLUME)}, "one each for z, y and x, found 2"),
    ("--owners o.png", {"sources": npy(VOLUME)}, "o.png: only .tif and .npy hold a stack"),
    ("--distances d.png", {"sources": npy(VOLUME)}, "d.png: a PNG holds no fractions"),
    ("", {}, "expected --sources, --map or --cost"),
]


@pytest.mark.parametrize(("flags", "files", "cause"), REFUSED, ids=[case[2] for case in REFUSED])
def test_a_refusal_names_the_cause(grow, flags, files, cause):
    assert cause in grow(flags, status=2, **files)


@pytest.mark.parametrize("name", ["imagej", "bare npy"])
def test_expand_points_to_grow(run, name):
    assert (
        "'floodfront grow' takes stacks"
        in run("expand", "--sources", "-", stdin=VOLUMES[name], status=2).stderr
    )


def test_show_draws_the_plane_that_is_asked_for(run, tmp_path):
    def coloured(*flags):
        run("show", "--sources", "-", "--distance", 0, "--size", 21, *flags, "-o", "p.png", stdin=npy(SERIES))
        pixels = np.array(Image.open(tmp_path / "p.png")).astype(int)
        top, left = np.argwhere((pixels != pixels[0, 0]).any(axis=2))[0]
        return pixels[top : top + 20, left : left + 23]

    first, other = coloured(), coloured("--frame", 1, "--plane", 4)
    np.testing.assert_array_equal(first, coloured("--frame", 0, "--plane", 2))
    assert (first != other).any()
    for flags, cause in [
        ("--plane 5 -o p.png", "--plane: expected a number from 0 to 4, found 5"),
        ("--game grow", "give -o FILE.png"),
        ("--distance 1 --limits 1", "found some for expand and some for grow"),
    ]:
        assert cause in run("show", "--sources", "-", *flags.split(), stdin=npy(SERIES), status=2).stderr


def test_progress_shows_on_a_terminal_until_ctrl_c(program, tmp_path):
    labels = np.zeros((200, 256, 256), np.uint8)
    labels[0, 0, :2] = 1, 2
    np.save(tmp_path / "labels.npy", labels)
    np.save(tmp_path / "cost.npy", RANDOM.integers(1, 255, labels.shape, np.uint8))
    flags = "--sources labels.npy --cost cost.npy --ties neutral --threads 1 --owners o.tif"
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [program, "grow", *flags.split()],
        cwd=tmp_path,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        os.close(terminal)
        shown = os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
    os.close(screen)
    assert b" cells" in shown
    assert process.returncode == -signal.SIGINT
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cost.npy", "labels.npy"]


def test_real_volumes(grow, shared_data):
    path = shared_data / "volumes/spots.tif"
    spots = tifffile.imread(path)[6:10, 20:70, 20:70]
    grown = grow("--distance 0.5um", sources=path.read_bytes())
    pixel = 1 / 10.623103
    assert grown.report["areas"]["255"] == pytest.approx((grown.owners > 0).sum() * 0.4 * pixel**2)
    # The middle of a crop is as near to a spot as in the whole.
    middle = np.s_[1:3, 6:-6, 6:-6]
    expected = nearest(spots, (0.4, pixel, pixel), 0.5)[1][middle]
    assert np.isfinite(expected).sum() > 50
    np.testing.assert_allclose(grown.distances[6:10, 20:70, 20:70][middle], expected, rtol=1e-5)

    path = shared_data / "volumes/nuclei.tif"
    crop, middle = np.s_[10:24, 20:40, 20:40], np.s_[3:-3, 3:-3, 3:-3]
    owners = grow("--distance 3", sources=path.read_bytes()).owners
    np.testing.assert_array_equal(owners[crop][middle], nearest(tifffile.imread(path)[crop], 1, 3)[0][middle])
