"""Reading maps and label images, whole and damaged."""

import io

import numpy as np
import pytest
import tifffile
from PIL import Image

from ..map_makers import (
    LABELS,
    MASK,
    RANDOM,
    WIDE,
    animation,
    interlaced_png,
    npy,
    pillow,
    png_of,
    rgb,
    text,
    tiff,
    tiff_declaring,
    with_no_data,
)
from ..memory_caps import memory_cap

COLOURS = [int(value) for value in RANDOM.integers(0, 256, 768)]
TYPES = ["u1", "i1", "<u2", ">u2", ">i2", "<i4", ">u4", "<i8", ">u8", "<f2", "<f4", ">f4", "<f8", ">f8"]
LABEL_IMAGES = {
    **{f"npy {type}": (npy(LABELS.astype(type)), LABELS) for type in TYPES},
    **{
        f"npy by columns {type}": (npy(LABELS.astype(type, order="F")), LABELS)
        for type in ["u1", ">u2", "i4", "f8"]
    },
    **{f"tiff {type}": (tiff(LABELS.astype(type)), LABELS) for type in TYPES},
    **{
        f"tiff {codec} {layout}": (tiff(WIDE, compression=codec, **layout), WIDE)
        for codec in [None, "zlib", "lzw", "packbits", "zstd", "lzma"]
        for layout in [{"rowsperstrip": 5}, {"tile": (16, 32)}]
    },
    "npy version 2": (npy(LABELS, (2, 0)), LABELS),
    "npy with axes of 1": (npy(LABELS[None, :, :, None]), LABELS),
    "npy of booleans": (npy(MASK), MASK),
    "npy largest label": (npy(np.array([[2**32 - 1, 0]], float)), [[2**32 - 1, 0]]),
    "bigtiff": (tiff(WIDE, bigtiff=True, byteorder=">", compression="zlib", predictor=True), WIDE),
    "tiff palette": (pillow(LABELS, "TIFF", palette=COLOURS), LABELS),
    "tiff 1 bit": (tiff(MASK), MASK),
    "tiff 1 bit tiles": (tiff(MASK, tile=(16, 16)), MASK),
    "tiff fax": (pillow(MASK, "TIFF", compression="group4"), MASK),
    "tiff 4 bits": (tiff(LABELS % 16, bitspersample=4), LABELS % 16),
    "tiff 12 bits": (tiff(WIDE % 4096, bitspersample=12), WIDE % 4096),
    "tiff rgb": (tiff(rgb(WIDE), photometric="rgb"), WIDE),
    "tiff rgba": (pillow(LABELS, "TIFF", "RGBA"), LABELS),
    "tiff planes": (
        tiff(np.stack([WIDE] * 3), photometric="rgb", planarconfig="separate", rowsperstrip=9),
        WIDE,
    ),
    "tiff plane tiles": (
        tiff(np.stack([WIDE] * 3), photometric="rgb", planarconfig="separate", tile=(16, 16)),
        WIDE,
    ),
    "png": (pillow(LABELS, "PNG"), LABELS),
    "png 16 bits": (pillow(WIDE, "PNG"), WIDE),
    "png rgb": (pillow(LABELS, "PNG", "RGB"), LABELS),
    "png rgba": (pillow(LABELS, "PNG", "RGBA"), LABELS),
    "png transparent": (
        pillow(np.stack([LABELS, (LABELS % 2) * 255], axis=-1), "PNG"),
        LABELS * (LABELS % 2),
    ),
    "png palette": (pillow(LABELS, "PNG", palette=COLOURS), LABELS),
    "png 2-bit palette": (pillow(LABELS % 4, "PNG", palette=COLOURS[:12], bits=2), LABELS % 4),
    "png interlaced": (interlaced_png(WIDE), WIDE),
    "png interlaced 1 bit": (interlaced_png(MASK), MASK),
    "png interlaced column": (interlaced_png(LABELS[:, :1]), LABELS[:, :1]),
    "png interlaced row": (interlaced_png(LABELS[:1, :3]), LABELS[:1, :3]),
    "pgm": (pillow(LABELS, "PPM"), LABELS),
    "pgm 16 bits": (pillow(WIDE, "PPM"), WIDE),
    "pgm comments": (b"P5 # one\r\n# two\r\n71 37\r\n255\r\n" + LABELS.tobytes(), LABELS),
    "pgm plain": (text(WIDE, " ", "P2\n71 37 # size\n65535\n"), WIDE),
    "ppm": (pillow(LABELS, "PPM", "RGB"), LABELS),
    "csv": (text(WIDE, ","), WIDE),
    "floats as text": (text(LABELS.astype(float), " "), LABELS),
    "digits": (text(LABELS % 10, ""), LABELS % 10),
}


@pytest.mark.parametrize("name", LABEL_IMAGES)
def test_label_images(labels_of, name):
    content, labels = LABEL_IMAGES[name]
    np.testing.assert_array_equal(labels_of(content), labels)


@pytest.mark.parametrize("name", ["npy <i4", "npy by columns i4", "bigtiff", "png interlaced", "pgm", "csv"])
def test_label_images_from_a_pipe(labels_of, name):
    content, labels = LABEL_IMAGES[name]
    np.testing.assert_array_equal(labels_of(content, piped=True), labels)


@pytest.mark.parametrize(
    "encode",
    [
        lambda array: npy(np.asfortranarray(array)),
        lambda array: tiff(array, compression="lzw", rowsperstrip=500),
    ],
)
def test_images_that_are_read_in_pieces(labels_of, encode):
    labels = np.kron(LABELS, np.ones((16, 11), np.uint32))
    np.testing.assert_array_equal(labels_of(encode(labels)), labels)


MOVING_AI = text(
    np.where(MASK, np.array(list(".GS"))[LABELS % 3], RANDOM.choice(list("@OTW"), MASK.shape)), ""
)
MOVING_AI = b"type octile\nheight 37\nwidth 71\nmap\n" + MOVING_AI
DRAWING = text(np.where(MASK, ".", "#"), "")
MASKS = {
    "booleans": npy(MASK),
    "negative": npy(MASK * -7),
    "floats": npy(MASK * 1.0),
    "16 bits": tiff(MASK * np.uint16(65535)),
    "png": pillow(MASK, "PNG"),
    "png rgb": pillow(MASK, "PNG", "RGB"),
    "png with white first in its palette": pillow(
        (~MASK).astype(np.uint8), "PNG", palette=[255] * 3 + [0] * 3
    ),
    "pbm": pillow(MASK, "PPM"),
    "pbm plain": text(~MASK * 1, "", "P1\n71 37\n"),
    "moving ai": MOVING_AI,
    "moving ai from windows": MOVING_AI.replace(b"\n", b"\r\n").rstrip(),
    "moving ai in utf-16": MOVING_AI.decode().encode("utf-16"),
    "drawing": DRAWING,
    "drawing, double-spaced": DRAWING.replace(b"\n", b" \r\n\r\n").decode().encode("utf-8-sig"),
    "drawing from a spreadsheet": text(np.where(MASK, ".", "#"), ";") + b";;;\n",
    "zeros and ones": text(MASK * 1, ""),
    "numbers": text(MASK * 255, "\t"),
}


@pytest.mark.parametrize("name", MASKS)
def test_masks(ground_of, name):
    np.testing.assert_array_equal(ground_of(MASKS[name]), MASK)


@pytest.mark.parametrize("type", ["u1", "u2", "i4"])
def test_free_values(ground_of, type):
    ground = ground_of(npy(LABELS.astype(type)), "--free", "-9--2,0-1,50, 100-70000")
    np.testing.assert_array_equal(ground, (LABELS <= 1) | (LABELS == 50) | (LABELS >= 100))


def test_free_overrides_a_mask(ground_of):
    np.testing.assert_array_equal(ground_of(npy(~MASK), "--free", "0"), MASK)


@pytest.mark.parametrize(
    ("type", "value"), [("u1", "255"), ("i2", "-9999"), ("f4", "nan"), ("f4", "-3.4028234663852886e+38")]
)
def test_no_data_is_a_wall_and_unlabelled(ground_of, labels_of, type, value):
    mask = with_no_data(np.where(MASK, 1, float(value)).astype(type), value)
    np.testing.assert_array_equal(ground_of(mask), MASK)
    np.testing.assert_array_equal(ground_of(mask, "--free", "-9999-255"), MASK)
    labels = with_no_data(np.where(MASK, LABELS, float(value)).astype(type), value)
    np.testing.assert_array_equal(labels_of(labels), LABELS)


def test_no_data_is_free_when_it_is_named_by_itself(ground_of):
    sea = with_no_data(np.where(MASK, 0, 1).astype(np.uint8), "0")
    np.testing.assert_array_equal(ground_of(sea, "--free", "0"), MASK)


BAD_IMAGES = [
    (
        "--map",
        npy([[0, 254], [205, 254]]),
        "found 3 values (0, 205, 254); unless these are labels, say which are free with --free",
    ),
    ("--map", npy([[1, 2]]), "found 2 values (1, 2)"),
    ("--map", npy([[0, 0], [1, 1], [2, 2]]), "found 3 values (0, 1, 2)"),
    ("--map", npy(LABELS), "120 values (0, 1, 2, 3, 4, 5, ..., 114, 115, 116, 117, 118, 119)"),
    ("--sources", npy([[0, 1.5]]), "expected whole numbers, found 1.5 at x=1, y=0"),
    ("--sources", npy([[0], [np.nan]]), "found nan at x=0, y=1"),
    ("--sources", npy([[0, -1]]), "found the negative label -1 at x=1, y=0"),
    ("--sources", npy([[2**32]]), "expected labels from 0 to 4,294,967,295"),
    ("--sources", npy(np.array([[2**63]], np.uint64)), "expected numbers between -2^63 and 2^63"),
    ("--sources", npy(np.ones((2, 3, 4))), "found a stack or a colour image of the shape (2, 3, 4)"),
    ("--sources", npy([1, 2]), "expected an array with two dimensions, found the shape (2,)"),
    ("--sources", npy(np.ones((0, 3))), "expected at least one cell"),
    ("--sources", npy([[1j]]), "expected an array of integers, booleans or floats"),
    ("--sources", npy([[None]]), "expected an array of integers, booleans or floats"),
    ("--sources", tiff(np.stack([LABELS] * 5)), "found a stack of 5 pages"),
    ("--sources", tiff(np.stack([LABELS] * 5), imagej=True, truncate=True), "found a stack of 5 pages"),
    ("--sources", tiff(rgb(LABELS), photometric="minisblack", planarconfig="contig"), "a stack of 3 bands"),
    ("--sources", pillow(LABELS, "TIFF", "CMYK"), "found a colour image"),
    (
        "--sources",
        pillow(np.array([[[0, 0, 0], [9, 9, 8]]], np.uint8), "PNG"),
        "the colour (9, 9, 8) at x=1, y=0",
    ),
    ("--sources", animation(), "found an animated PNG"),
    ("--sources", pillow(LABELS, "PPM") * 2, "found a stack of images"),
    ("--sources", MOVING_AI, "found a MovingAI map; give it as --map"),
    ("--map", pillow(LABELS, "JPEG"), "found a JPEG image"),
    ("--map", b"", "1:1: expected a grid, found an empty file"),
    ("--map", b"...\n..\n", "2:3: expected a row of 3 cells, found 2"),
    ("--map", b"..\n.\x1b\n", "2:2: expected '.', '#' or a digit from 1 to 9, found '\\x1b'"),
    ("--map", b"1,1,0\n1,,0\n", "2:3: expected a whole number, found nothing"),
    ("--map", b"type octile-corner\n", "1:6: expected the type 'octile', found 'octile-corner'"),
    ("--map", b"type octile\nheight 1\nwidth 2\nmap\n.x\n", "5:2: expected one of . G S @ O T W, found 'x'"),
    (
        "--map",
        b"type octile\nheight 1\nwidth 2\nmap\n..\n..\n",
        "6:1: expected the end of the file after 1 row",
    ),
    ("--map", b"P2 2 1 9\n0 10\n", "byte 11: expected a pixel from 0 to 9, found '10'"),
]


@pytest.mark.parametrize(("flag", "content", "message"), BAD_IMAGES, ids=[case[2] for case in BAD_IMAGES])
def test_bad_images(run, tmp_path, flag, content, message):
    (tmp_path / "image").write_bytes(content)
    done = run("expand", flag, "image", status=2)
    assert done.stderr.startswith("floodfront: image:")
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


CUT_OFF = [
    "npy <i4",
    "npy by columns u1",
    "tiff u1",
    "bigtiff",
    "tiff palette",
    "tiff fax",
    "tiff plane tiles",
]
CUT_OFF += ["png", "png interlaced", "pgm", "pgm plain"]


@pytest.mark.parametrize("name", [*CUT_OFF, "moving ai"])
def test_a_cut_off_file_gives_the_right_answer_or_one_message(run, tmp_path, name):
    content, flags = (
        (MOVING_AI, "--source 0,0 --map") if name == "moving ai" else (LABEL_IMAGES[name][0], "--sources")
    )
    whole = run("expand", *flags.split(), "-", stdin=content).stdout
    for length in [3, 9, 20, 100, len(content) // 2, *(len(content) - lost for lost in [60, 17, 3, 2, 1])]:
        (tmp_path / "cut").write_bytes(content[:length])
        done = run("expand", *flags.split(), "cut", status=None)
        if done.returncode == 0:
            assert (done.stdout, done.stderr) == (whole, "")
        else:
            assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
            assert done.stderr.startswith("floodfront: cut:")


@pytest.mark.uninstrumented
@pytest.mark.parametrize(
    ("width", "height"), [(60_000, 60_000), (2**24, 200), (16, 2**24), (10**6, 10**6), (2**25, 1)]
)
def test_a_tiny_file_that_declares_a_huge_size_is_refused_in_little_memory(run, tmp_path, width, height):
    files = [png_of(width, height, 16, bytes(99), interlaced) for interlaced in (False, True)]
    for codec in (None, "zlib", "zstd"):
        files += [tiff_declaring(width, height, rows, compression=codec) for rows in (None, height)]
        files += [tiff_declaring(width, height, compression=codec, tile=(16, 16))]
    for order in (False, True):
        file = io.BytesIO()
        np.lib.format.write_array_header_1_0(
            file, {"descr": "<f8", "fortran_order": order, "shape": (height, width)}
        )
        files += [file.getvalue() + bytes(99)]
    files += [f"P{kind} {width} {height} 1\n1 1".encode() for kind in range(1, 7)]
    files += [f"type octile\nheight {height}\nwidth {width}\nmap\n..\n".encode()]
    for content in files:
        (tmp_path / "huge").write_bytes(content)
        done = run("expand", "--map", "huge", "--source", "0,0", status=2, preexec_fn=memory_cap(128))
        assert done.stderr.startswith("floodfront: huge:"), content
        assert "memory" not in done.stderr


def test_public_maps(run, shared_data, tmp_path):
    paths = [*(shared_data / "maps").glob("*.map"), *(shared_data / "maps").glob("*.pgm")]
    assert paths
    for path in paths:
        if path.suffix == ".map":
            free, flags = np.isin([list(row) for row in path.read_text().splitlines()[4:]], list(".GS")), []
        else:
            free, flags = np.array(Image.open(path)) >= 250, ["--free", "250-255"]
        y, x = np.argwhere(free)[free.sum() // 2]
        done = run("expand", "--map", path, *flags, "--source", f"{x},{y}", "--owners", "-")
        np.testing.assert_array_equal(np.array([list(row) for row in done.stdout.split()]) != "#", free)


def test_public_nuclei_grow_inside_the_cell_mask(run, shared_data, tmp_path):
    mask, nuclei = shared_data / "maps/cell-mask.tif", shared_data / "maps/nuclei-labels.tif"
    run("expand", "--map", mask, "--sources", nuclei, "--owners", "cells.tif")
    mask, nuclei, cells = map(tifffile.imread, (mask, nuclei, tmp_path / "cells.tif"))
    np.testing.assert_array_equal(cells[nuclei > 0], nuclei[nuclei > 0])
    assert not cells[mask == 0].any()
    assert (cells[mask > 0] > 0).mean() > 0.99
