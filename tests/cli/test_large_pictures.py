"""Pictures are drawn in bands, which take little memory and leave no seams."""

import numpy as np
import pytest
from PIL import Image

from .memory_caps import memory_cap


def board_text(rows):
    return "\n".join(rows) + "\n"


def game_text(rows):
    return f"{len(rows)} {len(rows[0])} 2\n0 0\n" + board_text(rows)


@pytest.mark.parametrize(
    "text", [board_text(["." * 256] * 48), game_text(["1" + "." * 254 + "2"] * 48)], ids=["board", "game"]
)
@pytest.mark.uninstrumented
def test_the_largest_size_fits_in_little_memory(run, tmp_path, monkeypatch, text):
    run("show", "--size", 16384, "--threads", 1, "-o", "large.png", stdin=text, preexec_fn=memory_cap(128))
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", None)
    with Image.open(tmp_path / "large.png") as picture:
        assert picture.width > 16384 and picture.height > 48 * 64
        picture.verify()


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        (board_text(["*...*", "....."] * 100), 7),
        (board_text(["*...*", "....."] * 100), 27),
        (game_text(["1.2#1", "22.12"] * 100), 5),
        (game_text(["1.2#1", "22.12"] * 100), 27),
    ],
    ids=["lines", "numbers and clicks", "borders", "pins"],
)
def test_a_grid_that_repeats_gives_pixels_that_repeat(run, tmp_path, text, cell):
    run("show", "--size", 200 * cell, "-o", "tall.png", stdin=text)
    pixels = np.array(Image.open(tmp_path / "tall.png")).astype(int)[30 * cell : 195 * cell]
    assert len(np.unique(pixels[: 2 * cell].sum(axis=2))) > 4
    # A smooth edge may be rounded to the next percent at another height.
    assert np.abs(pixels[2 * cell :] - pixels[: -2 * cell]).max() <= 3
