"""Maps, label images and results, exchanged with NumPy, Pillow, tifffile and GDAL."""

import io
import json
import resource
import shutil
import struct
import subprocess
import zlib

import numpy as np
import pytest
import tifffile
from PIL import Image

# Sides that are no multiple of a byte, a word or a tile.
RANDOM = np.random.default_rng(5)
LABELS = (RANDOM.integers(1, 120, (37, 71)) * (RANDOM.random((37, 71)) < 0.6)).astype(np.uint8)
LABELS[0, 0] = 1
MASK = LABELS > 0
WIDE = LABELS.astype(np.uint16) * 501


def npy(array, version=None):
    file = io.BytesIO()
    np.lib.format.write_array(file, np.asanyarray(array), version)
    return file.getvalue()


def tiff(array, **options):
    file = io.BytesIO()
    tifffile.imwrite(file, array, **options)
    return file.getvalue()


def pillow(array, kind, mode=None, palette=None, **options):
    image = Image.fromarray(array)
    if palette is not None:
        image.putpalette(palette)
    file = io.BytesIO()
    (image.convert(mode) if mode else image).save(file, kind, **options)
    return file.getvalue()


def png_of(width, height, bits, data, interlaced=False):
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, bits, 0, 0, 0, interlaced)]
    chunks += [b"IDAT" + zlib.compress(data), b"IEND"]
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def interlaced_png(array):
    """Pillow cannot write one."""
    passes = [
        (0, 0, 8, 8),
        (0, 4, 8, 8),
        (4, 0, 8, 4),
        (0, 2, 4, 4),
        (2, 0, 4, 2),
        (0, 1, 2, 2),
        (1, 0, 2, 1),
    ]
    rows = [row for y, x, down, right in passes for row in array[y::down, x::right] if row.size]
    bits = 1 if array.dtype == bool else 8 * array.itemsize
    data = b"".join(
        b"\0" + (np.packbits(row) if bits == 1 else row.astype(f">u{bits // 8}")).tobytes() for row in rows
    )
    return png_of(array.shape[1], array.shape[0], bits, data, interlaced=True)


def text(array, separator, head=""):
    return (head + "".join(separator.join(map(str, row)) + "\n" for row in array)).encode()


def rgb(array):
    return np.stack([array] * 3, axis=-1)


def gdal(*command, cwd):
    if not shutil.which(command[0]):
        pytest.skip("GDAL's command-line tools are not installed")
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def labels_of(run, tmp_path):
    def labels_of(content, piped=False):
        (tmp_path / "image").write_bytes(content)
        flags = ["--sources", "-" if piped else "image", "--limits", "0", "--owners", "owners.npy"]
        assert not run("expand", *flags, stdin=content if piped else "").stderr
        return np.load(tmp_path / "owners.npy")

    return labels_of


@pytest.fixture
def ground_of(run, tmp_path):
    def ground_of(content, *flags):
        (tmp_path / "image").write_bytes(content)
        done = run("expand", "--map", "image", "--source", "0,0", "--limits", "0", "--owners", "-", *flags)
        assert not done.stderr
        return np.array([list(row) for row in done.stdout.split()]) != "#"

    return ground_of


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


def with_no_data(array, value):
    return tiff(array, extratags=[(42113, "s", 0, value, True)])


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


def animation():
    return pillow(LABELS, "PNG", save_all=True, append_images=[Image.fromarray(LABELS + 1)])


BAD_IMAGES = [
    ("--map", npy([[0, 254], [205, 254]]), "found 3 values (0, 205, 254); say which are free with --free"),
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
    ("--map", b"...\n..\n", "2:3: expected a row of 3 cells, like the first, found 2"),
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


def tiff_declaring(width, height, strip_rows=None, **options):
    file = io.BytesIO(tiff(np.ones((16, 16), np.uint8), **options))
    with tifffile.TiffFile(file) as opened:
        tags = opened.pages[0].tags
        tags["ImageWidth"].overwrite(width)
        tags["ImageLength"].overwrite(height)
        if strip_rows:
            tags["RowsPerStrip"].overwrite(strip_rows)
    return file.getvalue()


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
        cap = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (128 << 20, 128 << 20))}
        done = run("expand", "--map", "huge", "--source", "0,0", status=2, **cap)
        assert done.stderr.startswith("floodfront: huge:"), content
        assert "memory" not in done.stderr


READERS = {
    "npy": np.load,
    "tif": tifffile.imread,
    "TIFF": lambda path: np.array(Image.open(path)),
    "png": lambda path: np.array(Image.open(path)),
    "csv": lambda path: np.loadtxt(path, np.int64, delimiter=","),
}


@pytest.mark.parametrize("extension", READERS)
@pytest.mark.parametrize("label", [255, 256, 65535, 65536, 2**31 - 1])
def test_results_hold_every_value(run, tmp_path, extension, label):
    (tmp_path / "map.txt").write_text(f"{label} . # .\n. . # 3\n# # . #\n")
    flags = ["--map", "map.txt", "--owners", f"owners.{extension}", "--rounds", f"rounds.{extension}"]
    if extension == "png" and label > 65535:
        assert "a PNG holds players up to 65,535" in run("expand", *flags, status=2).stderr
        assert [path.name for path in tmp_path.iterdir()] == ["map.txt"]
        return
    run("expand", *flags)
    owners, rounds = (READERS[extension](tmp_path / f"{name}.{extension}") for name in ("owners", "rounds"))
    assert owners.tolist() == [[label, label, 0, 3], [label, label, 0, 3], [0, 0, 0, 0]]
    never = 65535 if extension == "png" else -1
    assert rounds.tolist() == [[0, 1, never, 1], [1, 2, never, 0], [never] * 4]


def test_a_tiff_of_many_strips(run, tmp_path):
    np.save(tmp_path / "map.npy", np.ones((301, 999), bool))
    run("expand", "--map", "map.npy", "--source", "0,0", "--rounds", "rounds.tif")
    np.testing.assert_array_equal(
        tifffile.imread(tmp_path / "rounds.tif"), np.indices((301, 999)).sum(axis=0)
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--owners old.txt --source 1,0", "text holds players up to 9, found player 10"),
        ("--owners old.txt --rounds new.png", "a PNG holds rounds up to 65,534, found 65,535"),
        ("--owners new.jpg", "expected a name that ends in .npy, .tif, .png, .csv or .txt, found '.jpg'"),
        ("--owners ./map.txt", "is also an input"),
        ("--rounds link.txt", "is also an input"),
        ("--owners new.npy --rounds ./new.npy", "is also given to --owners"),
        ("--owners old.txt --rounds missing/new.npy", "missing/new.npy: cannot write"),
    ],
)
def test_a_refused_output_changes_no_file(run, tmp_path, flags, message):
    (tmp_path / "map.txt").write_text("9" + "." * 65535)
    (tmp_path / "old.txt").write_text("old")
    (tmp_path / "link.txt").symlink_to("map.txt")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert message in run("expand", "--map", "map.txt", *flags.split(), status=2).stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("name", ["rounds.npy", "rounds.tif", "rounds.png", "rounds.csv"])
def test_a_full_disk_replaces_no_file(run, tmp_path, name):
    np.save(tmp_path / "labels.npy", np.random.default_rng(1).random((200, 200)) < 0.1)
    for old in ("owners.png", name):
        (tmp_path / old).write_text("old")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    # The owners fit under the cap, and the rounds do not.
    cap = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))}
    done = run(
        "expand", "--sources", "labels.npy", "--owners", "owners.png", "--rounds", name, status=2, **cap
    )
    assert (done.stdout, done.stderr) == ("", f"floodfront: {name}: cannot write: File too large\n")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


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


def test_sources_from_another_place_are_warned_of(run, tmp_path):
    for name, east in [("map.tif", 0), ("near.tif", 1), ("far.tif", 10)]:
        tags = [(33550, "d", 3, (10, 10, 0)), (33922, "d", 6, (0, 0, 0, east, 0, 0))]
        tifffile.imwrite(tmp_path / name, MASK, extratags=tags)
    assert not run("expand", "--map", "map.tif", "--sources", "near.tif").stderr
    assert "another place" in run("expand", "--map", "map.tif", "--sources", "far.tif").stderr


def test_public_maps(run, shared_data, tmp_path):
    paths = [*(shared_data / "maps").glob("*.map"), *(shared_data / "maps").glob("*.pgm")]
    assert len(paths) == 8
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
