"""A refusal names the real cause, in few lines."""

import random

import numpy as np
import pytest

from .board_makers import LINK
from .map_makers import npy, pillow, tiff

ONES = np.ones((40, 40), np.uint8)
ROS = "image: map.pgm\nresolution: 0.05\norigin: [-10.0, -10.0, 0.0]\noccupied_thresh: 0.65\n"
AS_MAP = "expand --source 0,0 --map -"
AS_SOURCES = "expand --map map.txt --sources -"
AS_PLAYERS = "expand --map map.txt --source 0,0 --players -"


@pytest.fixture
def refusal(run, tmp_path):
    def refusal(command, content):
        (tmp_path / "map.txt").write_text("...\n...\n")
        return run(*command.split(), stdin=content, status=2).stderr

    return refusal


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("clicks", "My board\n*..\n...\n"),
        ("clicks", "Easy, board\n*..\n...\n"),
        ("analyze", "My board\nof today\n\n0,1,0\n0,0,0\n"),
        (AS_MAP, "The arena\n.#.\n...\n"),
        (AS_MAP, "left,middle,right\n1,0,1\n1,1,1\n"),
        (AS_SOURCES, "The players\n1..\n..2\n"),
    ],
)
def test_a_title_is_blamed_if_the_rest_can_be_read(refusal, command, text):
    assert refusal(command, text).endswith("; remove any title or heading\n")


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        (AS_SOURCES, "x\n10\n3\n", "expected columns named x and y, found 'x'"),
        (AS_SOURCES, "x,y\n", "expected a row with x and y"),
        ("analyze", "name,board,3bv\n", "expected a PTTACG string, a link or a game ID, found none"),
        (AS_MAP, ROS, "the YAML file of a ROS map"),
        (AS_MAP, "name,x,y\nWest,0,0\n", "expected a grid, found 'name,x,y'"),
        ("clicks", "#include <cstdio>\nint main() {}\n", "expected a board, found '#include <cstdio>'"),
        (AS_MAP, "#S#G#\n.....\n", "1:2: expected '.', '#' or a digit from 1 to 9, found 'S'"),
        (AS_MAP, "1,NA,NA\n1,1,1\n", "1:3: expected a whole number, found 'NA'"),
        ("clicks", "NaN,0,0\n0,0,1\n", "1:1: expected one cell in each field, found 'NaN'"),
        ("clicks", "Dear reader,\n", "expected a board, found 'Dear reader,'"),
    ],
)
def test_no_title_is_blamed_for_another_cause(refusal, command, text, cause):
    message = refusal(command, text)
    assert cause in message
    assert "title" not in message


@pytest.mark.parametrize("command", ["clicks", "analyze", "analyze --format pttacg"])
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "TIFF"])
def test_a_screenshot_is_named(refusal, command, kind):
    assert refusal(command, pillow(ONES, kind)) == (
        f"floodfront: <stdin>: expected a board or a replay, found a {kind} image: "
        "floodfront reads replays and boards, not screenshots\n"
    )


@pytest.mark.parametrize("command", ["clicks", "analyze", "expand", "show", AS_MAP, AS_SOURCES, AS_PLAYERS])
def test_binary_data_is_one_short_line(refusal, command):
    noise = random.Random(1).randbytes(50_000)
    for content in (
        noise,
        b"%PDF-1.7\n" + noise,
        b"Some text\n" + noise,
        noise[:500] + LINK.encode() + noise,
    ):
        message = refusal(command, content)
        assert message.count("\n") == 1
        assert "found binary data" in message or "found a PDF document" in message


@pytest.mark.parametrize(
    ("content", "what"), [(tiff(ONES), "a TIFF image"), (npy(ONES), "a NumPy array")], ids=["tiff", "npy"]
)
def test_an_image_is_no_table_of_players(refusal, content, what):
    assert refusal(AS_PLAYERS, content).endswith(f"expected a table of players, found {what}\n")


def test_a_file_gives_twenty_messages_and_counts_the_rest(run):
    done = run("analyze", "--csv", stdin=f"{LINK}\n" + f"{LINK[:-1]}\n" * 500 + f"{LINK}\n", status=2)
    assert done.stderr.splitlines()[20:] == ["floodfront: <stdin>: and 480 more bad lines"]
    assert len(done.stdout.splitlines()) == 3


def test_warnings_are_counted_too_and_hide_no_fault(run):
    done = run("analyze", stdin="board,3bv\n" + f"{LINK},1\n" * 30 + f"{LINK[:-1]},1\n", status=2)
    fault, count = done.stderr.splitlines()[20:]
    assert "<stdin>:32:1: the link is cut off" in fault
    assert count == "floodfront: warning: <stdin>: and 10 more warnings"
