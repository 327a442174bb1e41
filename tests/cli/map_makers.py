"""Sample grids, and the bytes of them as NumPy, Pillow and tifffile write them."""

import io
import struct
import zlib

import numpy as np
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


def with_no_data(array, value):
    return tiff(array, extratags=[(42113, "s", 0, value, True)])


def placed(array, model=1, height=1, key=1024):
    """A GeoTIFF with its lower left corner at 0, 0, if the pixels' height is 1."""
    tie = [0, 0, 0, 0, len(array), 0]
    keys = [1, 1, 0, 1, key, 0, 1, model]
    return tiff(
        array, extratags=[(33550, "d", 3, [1, height, 0]), (33922, "d", 6, tie), (34735, "H", 8, keys)]
    )


def animation():
    return pillow(LABELS, "PNG", save_all=True, append_images=[Image.fromarray(LABELS + 1)])


def tiff_declaring(width, height, strip_rows=None, **options):
    file = io.BytesIO(tiff(np.ones((16, 16), np.uint8), **options))
    with tifffile.TiffFile(file) as opened:
        tags = opened.pages[0].tags
        tags["ImageWidth"].overwrite(width)
        tags["ImageLength"].overwrite(height)
        if strip_rows:
            tags["RowsPerStrip"].overwrite(strip_rows)
    return file.getvalue()
