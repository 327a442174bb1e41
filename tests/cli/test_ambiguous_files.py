"""Files that can be read in two ways: each gets a warning or a refusal that names the cause."""

import io

import numpy as np
import pytest
import tifffile

from .map_makers import npy, pillow, tiff

ONES = np.ones((4, 4), np.uint8)
SEEDS = np.diag([0, 1, 0, 2]).astype(np.uint8)
POINTS = b"x,y\n1.5,1.5\n"


def with_mask_band():
    file = io.BytesIO()
    with tifffile.TiffWriter(file) as writer:
        writer.write(ONES)
        writer.write(ONES > 0, photometric="mask", subfiletype=4)
    return file.getvalue()


def in_system(array, epsg):
    keys = [1, 1, 0, 1, 3072, 0, 1, epsg]
    tags = [(33550, "d", 3, [1, 1, 0]), (33922, "d", 6, [0, 0, 0, 0, 4, 0]), (34735, "H", len(keys), keys)]
    return tiff(array, extratags=tags)


def calibrated(unit):
    return tiff(ONES, imagej=True, resolution=(2, 2), metadata={"unit": unit})


@pytest.fixture
def messages(run, tmp_path):
    def messages(ground=None, sources=POINTS, flags="", status=0):
        (tmp_path / "map").write_bytes(ground or npy(ONES))
        (tmp_path / "sources").write_bytes(sources)
        return run("expand", "--map", "map", "--sources", "sources", *flags.split(), status=status).stderr

    return messages


GREYS = [grey for grey in (2, 1, 0) for _ in range(3)]
WARNED = {
    "calibrated": (
        {"ground": calibrated("micron")},
        "sources: taking its points as pixels, though the image is calibrated in 'micron'",
    ),
    "mask band": ({"ground": with_mask_band()}, "map: ignoring its mask band"),
    "signed in imagej": (
        {"sources": tiff(SEEDS, description="ImageJ=1.54f\ncf=0\nc0=-32768.0\nc1=1.0\n")},
        "sources: taking the stored values",
    ),
    "other system": (
        {"ground": in_system(ONES, 32633), "sources": in_system(SEEDS, 32634)},
        "sources: is georeferenced to another place",
    ),
    "rows as map units": (
        {"ground": in_system(ONES, 32633), "sources": b"row,col\n1,2\n", "flags": "--coordinates map"},
        "sources: taking its points as map coordinates",
    ),
    "grey palette": (
        {"sources": pillow(SEEDS, "PNG", palette=GREYS)},
        "sources: taking the palette's indices",
    ),
    "transparent grey": (
        {"ground": pillow(ONES, "PNG", transparency=1)},
        "map: taking the transparent value 1",
    ),
    "transparent index": (
        {"sources": pillow(SEEDS, "PNG", palette=list(range(9)), transparency=2)},
        "sources: taking the transparent value 2",
    ),
    "mask as labels": ({"sources": npy(np.where(SEEDS, 255, 0))}, "sources: has only the label 255"),
    "row names": ({"sources": b'"1" 2 3\n"2" 0 1\n"3" 3 2\n'}, "sources: taking the first column as x"),
    "index": (
        {"ground": b"0,1,1\n1,1,1\n2,1,1\n", "flags": "--free 1"},
        "map: taking the first column as cells",
    ),
    "row of nan": ({"ground": b"1,1\n,\n1,1\n,\n1,1\n"}, "map:2: leaving out this row of empty fields"),
    "missing first": ({"sources": b"x,y,spped\n0,0,NA\n1,1,3\n"}, "sources:1: ignoring 'spped'"),
}


@pytest.mark.parametrize("name", WARNED)
def test_a_doubtful_map_draws_one_warning(messages, name):
    files, warning = WARNED[name]
    (message,) = messages(**files).splitlines()
    assert message.startswith(f"floodfront: warning: {warning}")


CLEAR = {
    "confirmed pixels": {"ground": calibrated("micron"), "flags": "--coordinates pixel"},
    "named pixels": {"ground": calibrated("micron"), "sources": b"row,col\n1,2\n"},
    "calibrated labels": {"ground": calibrated("micron"), "sources": npy(SEEDS)},
    "uncalibrated": {"ground": calibrated("pixel")},
    "one system": {"ground": in_system(ONES, 32633), "sources": in_system(SEEDS, 32633)},
    "transparent background": {"sources": pillow(SEEDS, "PNG", transparency=0)},
    "a header": {"sources": b"x,y,player\n1,2,3\n2,0,1\n3,3,2\n"},
    "blank lines and padding": {"ground": b"1,1,\n\n1,1,\n,,\n"},
}


@pytest.mark.parametrize("name", CLEAR)
def test_a_clear_map_draws_none(messages, name):
    assert messages(**CLEAR[name]) == ""


REFUSED = {
    "truncated stack": (tiff(np.stack([SEEDS] * 2), truncate=True), "found a stack of 2 pages"),
    "ascii grid": (b"ncols 4\nnrows 4\n", "found an ESRI ASCII grid"),
    "imagej labels": (b" ,Label,X,Y\n1,a.tif,1,2\n", "found 'a.tif'; rename the column 'label'"),
    "r's row names": (b'"x" "y"\n"1" 2 3\n', "found 3; if the first names the rows, remove it"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_cause(messages, name):
    content, cause = REFUSED[name]
    assert cause in messages(sources=content, status=2)


@pytest.mark.parametrize("table", ["*,1,,\n1,1,,\n", "*;1\n1;1\n;\n"])
def test_a_board_whose_zeros_may_be_blank(run, table):
    done = run("clicks", stdin=table)
    assert done.stdout == "3\n"
    assert "warning: <stdin>:1: leaving out the empty fields around this board" in done.stderr
    assert run("clicks", stdin="*,1\n1,1\n").stderr == run("clicks", stdin="*,1,0,\n1,1,0,\n").stderr == ""


def test_a_second_column_of_boards(run):
    done = run("clicks", stdin="link,Link\nb=43&m=g20,b=21&m=g\n")
    assert done.stdout.count("\n") == 1
    assert "warning: <stdin>:1:6: ignoring this second column named 'link'" in done.stderr


def test_a_workbook_of_boards_is_named(run):
    assert (
        "or .xlsx; unpack it, or save the sheet as CSV"
        in run("analyze", stdin=b"PK\3\4\x14\0b=43&m=g20", status=2).stderr
    )
