"""PTTACG strings, links and game IDs as arguments."""

import pytest

from ..board_makers import (
    EXPERT,
    LINK,
    OTHER,
    SMALL,
    boards_of,
    pttacg,
    random_board,
    rows_of,
    tatham,
    tatham_description,
)


def test_links_and_ids_as_arguments(run):
    tall = random_board(5, 100, 50)
    square = random_board(9, 9, 10)
    links = {
        f"?{LINK}": LINK,
        f"https://llamasweeper.com/#/game/zini-explorer?{LINK}&c=AAb-_w": LINK,
        f"https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?{LINK}#top": LINK,
        f"[my game](https://llamasweeper.com/#/game/board-editor?{LINK.replace('&', '&amp;')}).": LINK,
        "&".join(reversed(LINK.split("&"))): LINK,
        LINK.upper(): LINK,
        pttacg(EXPERT, "3016"): OTHER,
        pttacg(tall, "5100"): pttacg(tall),
        "b=411&m=g00000000": "b=0411&m=g00000000",
        f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#{tatham(SMALL)}": LINK,
        f"9:{tatham_description(square, masked=True)}": pttacg(square),
        "3x3:0,0,u008": "b=33&m=02",
    }
    done = run("analyze", "--json", *links)
    assert boards_of(done) == list(links.values())
    assert rows_of(done)[1]["name"] == "<argument 2>"


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (LINK[:-1], "the link is cut off: expected 16 characters of mines for a 11x7 board, found 15"),
        (LINK[:-3] + "...", "the link is cut off"),
        ("b=3", "the link is cut off"),
        (LINK + "0", "the link is too long"),
        ("b=43&m=gz0", "expected 0-9 or a-v as character 2 of its mines, found 'z'"),
        ("b=43&m=g21", "a mine is out of range"),
        ("b=40&m=0", "expected 1, 2, 3 or a width and a height after 'b=', found '40'"),
        ("b=9999999999&m=0", "past the limit"),
        ("https://minesweeper.online/game/123456", "holds no board"),
        ("9x9n10#123456789", "holds a random seed"),
        ("9x9n10:r10,u,0123abcd", "before its first click"),
        (tatham(SMALL)[:-1], "the game ID is cut off"),
        ("3x3n2:008", "expected 2 mines as stated, found 1"),
        ("3x3:2,2,u008", "is not on a safe cell"),
        ("3x3:0,0,m00f", "a mine is out of range"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(run, link, message):
    done = run("analyze", link, status=2)
    assert done.stdout == ""
    assert message in done.stderr


def test_a_link_without_a_board_is_not_taken_for_a_file(run):
    assert "download the file first" in run("analyze", "https://example.org/game.avf", status=2).stderr
