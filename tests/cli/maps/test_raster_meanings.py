"""What an image's tags, and the files beside it, say about its values and its size."""

import numpy as np
import pytest
import tifffile

from ..map_makers import pillow, tiff, with_no_data

ONES = np.ones((4, 4), np.uint8)
SEEDS = np.diag([0, 1, 0, 2]).astype(np.uint16)
LEAST = np.finfo(np.float32).min


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        ("1.#QNAN", np.nan),
        ("-1.#IND", np.nan),
        ("-1.#IND00", np.nan),
        ("-1.#INF", -np.inf),
        ("1.#INF", np.inf),
        ("-9999,5", -9999.5),
        ("-3.4e+38", LEAST),
        ("-3.40282e+038", LEAST),
        ("3.40282e+38", -LEAST),
        ("-1.7976931348623157e+308", -np.inf),
        ("-1.7976931348623157e+308", LEAST),
        ("-1.797693134862316e+308", LEAST),
    ],
)
def test_no_data_as_gdal_reads_it(labels_of, tag, value):
    image = with_no_data(np.array([[1, value, 2]], np.float32), tag)
    assert labels_of(image).tolist() == [[1, 0, 2]]


@pytest.mark.parametrize("tag", ["1 metre", "1.#X", "1,2,3", "0x1"])
def test_other_text_is_no_value(run, tag):
    done = run("expand", "--sources", "-", stdin=with_no_data(ONES, tag), status=2)
    assert f"expected a number as NoData, found '{tag}'" in done.stderr


@pytest.mark.parametrize(
    ("image", "sidecar", "content", "warns"),
    [
        ("a.tif", "a.tif.aux.xml", "<NoDataValue>1</NoDataValue>", True),
        ("a.tif", "a.tif.aux.xml", '<MDI key="STATISTICS_MEAN">1</MDI>', False),
        ("a.tif", "a.tif.msk", "", True),
        ("a.tif", "a.tfw", "", True),
        pytest.param("A.TIF", "A.TFW", "", True, marks=pytest.mark.not_under_wine("Windows ignores case")),
        ("a.tif", "a.wld", "", True),
        ("a.png", "a.pgw", "", True),
        ("a.png", "a.tfw", "", False),
    ],
)
def test_sidecars_are_named(run, tmp_path, image, sidecar, content, warns):
    (tmp_path / image).write_bytes(pillow(ONES, "PNG") if image.endswith("png") else tiff(ONES))
    (tmp_path / sidecar).write_text(content)
    stderr = run("expand", "--map", image, "--source", "0,0").stderr
    assert f"ignoring {sidecar} beside it" in stderr if warns else not stderr


def gdal_metadata(role, value):
    text = f'<GDALMetadata><Item name="{role.upper()}" sample="0" role="{role}">{value}</Item></GDALMetadata>'
    return tiff(ONES, extratags=[(42112, "s", 0, text, True)])


def ome(**sizes):
    return tiff(SEEDS, ome=True, metadata={"axes": "YX", **sizes})


@pytest.mark.parametrize(
    ("image", "warning"),
    [
        (tiff(ONES > 0, photometric="miniswhite", metadata=None), "viewers show 0 as white"),
        (tiff(ONES > 0, photometric="minisblack", metadata=None), None),
        (gdal_metadata("scale", 0.1), "not the scaled ones"),
        (gdal_metadata("offset", -5), "not the scaled ones"),
        (gdal_metadata("scale", 1), None),
        (tiff(ONES, ome=True, metadata={"PhysicalSizeX": 0.25}), "calibrated in 'um'"),
        (tiff(ONES, resolution=(40000, 40000), resolutionunit="centimeter"), "calibrated in 'cm'"),
        (tiff(ONES, resolution=(118, 118), resolutionunit="centimeter"), None),
        (tiff(ONES, resolution=(101600, 101600), resolutionunit="inch"), "calibrated in 'inch'"),
        (tiff(ONES, resolution=(1200, 1200), resolutionunit="inch"), None),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_what_other_programs_show_otherwise_draws_a_warning(run, image, warning):
    stderr = run("expand", "--map", "-", "--source", "0,0", stdin=image).stderr
    assert warning in stderr if warning else not stderr


@pytest.mark.parametrize(
    ("image", "unit"),
    [
        (tiff(SEEDS, imagej=True, resolution=(4, 2), metadata={"unit": "micron"}), "micron"),
        (ome(PhysicalSizeX=0.25, PhysicalSizeY=0.5), "um"),
        (ome(PhysicalSizeX=0.25, PhysicalSizeY=0.5, PhysicalSizeXUnit="nm", PhysicalSizeYUnit="nm"), "nm"),
    ],
    ids=["imagej", "ome", "ome in nm"],
)
def test_outputs_keep_the_size_of_a_pixel(run, tmp_path, image, unit):
    run("expand", "--sources", "-", "--owners", "owners.tif", "--rounds", "rounds.tif", stdin=image)
    for name in ("owners.tif", "rounds.tif"):
        with tifffile.TiffFile(tmp_path / name) as output:
            assert (output.imagej_metadata["unit"], output.pages[0].resolution) == (unit, (4, 2))


@pytest.mark.parametrize(
    "image",
    [
        tiff(SEEDS, imagej=True, resolution=(4, 2), metadata={"unit": "um", "yunit": "nm"}),
        ome(PhysicalSizeX=0.25, PhysicalSizeY=0.5, PhysicalSizeYUnit="nm"),
    ],
    ids=["imagej", "ome"],
)
def test_each_axis_keeps_its_unit(run, tmp_path, image):
    run("expand", "--sources", "-", "--owners", "owners.tif", stdin=image)
    with tifffile.TiffFile(tmp_path / "owners.tif") as output:
        units = output.imagej_metadata
        assert (units["unit"], units["yunit"], output.pages[0].resolution) == ("um", "nm", (4, 2))


def test_a_palette_of_white_alone_is_free(ground_of):
    assert ground_of(pillow(0 * ONES, "PNG", palette=[255] * 3)).all()


def test_text_may_follow_a_plain_raster_but_pixels_may_not(run, ground_of):
    assert ground_of(b"P1\n2 1\n0 0\nv2, made by hand\n").tolist() == [[True, True]]
    assert (
        "expected the end of the file"
        in run("expand", "--map", "-", stdin="P1\n2 1\n0 0 1\n", status=2).stderr
    )
