"""`floodfront show` in the terminal and as PNG. Its pages are tested in a browser, in tests/viewer."""

import json
import os
import pty
import random
import re
import shlex
import subprocess

import numpy as np
import pytest
from PIL import Image

BOARD = "..*\n..*\n**.\n"
GAME = "3 4 2\n1 1\n1..#\n..#.\n..2#\n"
WINDOW = {"COLUMNS": "80", "LINES": "24"}
ESCAPE = re.compile(r"\x1b\[[\d;]*m")


@pytest.fixture
def show(run):
    return lambda *arguments, **options: run("show", *arguments, env=WINDOW, **options)


@pytest.fixture
def on_terminal(program, tmp_path):
    def on_terminal(text, **variables):
        (tmp_path / "input").write_text(text)
        env = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLORTERM")}
        env |= {"TERM": "xterm", **WINDOW, **variables}
        ours, theirs = pty.openpty()
        with subprocess.Popen([program, "show", tmp_path / "input"], stdout=theirs, env=env):
            os.close(theirs)
            shown = b""
            try:
                while piece := os.read(ours, 65536):
                    shown += piece
            except OSError:  # how Linux reports that the other end is closed
                pass
        os.close(ours)
        return shown.decode().replace("\r", "")

    return on_terminal


def open_game(width, height):
    cells = "1" + "." * (width * height - 2) + "2"
    return f"{height} {width} 2\n1 1\n" + "".join(
        cells[at : at + width] + "\n" for at in range(0, len(cells), width)
    )


def random_board(width, height):
    chance = random.Random(1)
    return "".join("".join(chance.choices(".*", (9, 1), k=width)) + "\n" for _ in range(height))


def cell_colours(path, width, height, cell):
    """The colour near each cell's top left corner, which is clear of borders and pins."""
    pixels = np.asarray(Image.open(path))
    top = np.flatnonzero((pixels != 255).any(axis=(1, 2)))[0] + 1
    left = np.flatnonzero((pixels[top - 1] != 255).any(axis=1))[0] + 1
    return pixels[top + cell // 10 :: cell, left + cell // 10 :: cell][:height, :width]


def test_a_board_has_numbers_openings_and_clicks_in_order(show):
    assert show(stdin=BOARD).stdout == (
        "3x3 board, 4 mines; 2 clicks\n\n"
        "   0  1  2\n"
        "0 [a] 2  *\n"
        "1  2  4  *\n"
        "2  *  * [2]\n\n"
        " a  opening    *  mine      [1] click\n\n"
        "Clicks in order (x,y; +N opens N cells):\n"
        "1. open 0,0 a +4   2. open 2,2\n"
    )


def test_a_game_has_territories_a_legend_and_counts(show):
    assert show(stdin=GAME).stdout == (
        "4x3 map, 2 players, 2 rounds\n\n"
        "1*1 1 ##\n"
        "1 1 ##.\n"
        "1 2 2*##\n"
        "(* marks a source)\n"
        "1 player 1: 6    2 player 2: 2    . unreached: 1   # walls: 3\n"
    )


@pytest.mark.parametrize("flags", [[], ["--chords"]])
def test_the_clicks_are_those_of_the_plan(run, show, root, flags):
    board = root / "examples/lakes.txt"
    plan = json.loads(run("clicks", board, "--plan", "--json", *flags).stdout)["plan"]
    listed = re.findall(r"\d+\. (\w+) (\d+),(\d+)", show(board, *flags).stdout)
    assert listed == [(click["action"], str(click["x"]), str(click["y"])) for click in plan]


@pytest.mark.parametrize(
    "rules",
    [
        "",
        "--neighbours 8 --wrap both",
        "--ties neutral --speeds 1",
        "--limits 7",
        "--source 20,20 --speeds 3",
    ],
)
def test_the_counts_are_those_of_expand(run, show, root, rules):
    arguments = [root / "examples/keep.txt", *rules.split()]
    answer = json.loads(run("expand", *arguments, "--json").stdout)
    text = show(*arguments).stdout.replace(",", "")
    assert {label: int(cells) for label, cells in re.findall(r"player (\d+): (\d+)", text)} == answer["cells"]
    assert f" {answer['rounds']} rounds" in text
    for name in ("unreached", "contested"):
        assert (f"{name}: {answer[name]}" in text) == (answer[name] > 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("1\n3\n" + BOARD, "3x3 board"),
        ("1 1 1\n1 * 1\n1 1 1\n", "3x3 board, 1 mine"),
        ("1 1 1\n0 1 0\n", "3x2 board, 4 mines"),
        ("1 0 1\n", "3x1 board"),
        ("\n\n" + GAME.replace("\n", "\r\n"), "4x3 map"),
        ("1 1 1\n1\n1\n", "1x1 map"),
        ("3 3 3\n1 1 1\n1 . .\n. 2 .\n. . 3\n", "3x3 map"),
    ],
)
def test_the_game_is_recognised_in_a_pipe(show, text, start, encoding):
    assert show(stdin=text.encode(encoding)).stdout.startswith(start)


def test_links_folders_and_images_are_inputs_too(run, show, tmp_path):
    link = run("generate", "--board", "beginner", "--seed", 1).stdout.strip()
    assert show(link).stdout.startswith("9x9 board, 10 mines")
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/one.txt").write_text(BOARD)
    assert show("boards").stdout.startswith("3x3 board")
    Image.fromarray(np.array([[700, 0, 0, 0, 9]], np.uint16)).save(tmp_path / "seeds.png")
    assert "B*B A A A*" in show("--sources", "seeds.png").stdout


def test_case_picks_one_of_many_boards(show):
    cases = "2\n1\n.\n3\n" + BOARD
    first = show(stdin=cases)
    assert first.stdout.startswith("1x1 board") and "first of 2 boards" in first.stderr
    second = show("--case", 2, stdin=cases)
    assert second.stdout.startswith("3x3 board") and second.stderr == ""
    assert "from 1 to 2, found 3" in show("--case", 3, stdin=cases, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        ("-o out.gif", BOARD, ".png or .html"),
        ("--size 100", BOARD, "needs -o FILE.png"),
        ("--chords --neighbours 8", BOARD, "options of one game"),
        ("--game clicks", GAME, "<stdin>:1"),
        ("--game expand", BOARD, "<stdin>:1"),
        ("--strict", BOARD, "<stdin>:1"),
        ("--strict", "b=43&m=g20\n", "<stdin>:1"),
        pytest.param("--strict", GAME.encode("utf-8-sig"), "byte order mark", id="strict with a mark"),
        ("--case 2", GAME, "one game"),
        ("-o out.png", "..\n.?\n", "<stdin>:2:2"),
        ("-o out.png", "", "<stdin>"),
        pytest.param("-o out.html", open_game(2049, 2048), "draw it as a PNG", id="too many cells"),
        pytest.param("-o out.html", "." * 16385, "draw it as a PNG", id="too long a side"),
    ],
)
def test_refusals_name_the_cause_and_write_nothing(show, tmp_path, arguments, text, cause):
    done = show(*arguments.split(), stdin=text, status=2)
    assert cause in done.stderr
    assert done.stdout == "" and list(tmp_path.iterdir()) == []


def test_an_input_is_not_overwritten(show, tmp_path):
    Image.new("L", (3, 3), 255).save(tmp_path / "map.png")
    before = (tmp_path / "map.png").read_bytes()
    assert "an input" in show("--map", "map.png", "--source", "0,0", "-o", "map.png", status=2).stderr
    assert (tmp_path / "map.png").read_bytes() == before


def test_an_unproven_plan_is_drawn_and_called_so(show):
    chance = random.Random(1)
    board = "".join("".join(chance.choices(".*", (3, 1), k=100)) + "\n" for _ in range(100))
    assert "not proven; at least" in show("--chords", "--time-limit", 0.01, stdin=board, status=1).stdout


@pytest.mark.parametrize("variables", [{}, {"NO_COLOR": "1"}])
@pytest.mark.parametrize("make", [open_game, random_board])
@pytest.mark.parametrize("size", [(300, 300), (5000, 1), (1, 5000), (81, 49)])
@pytest.mark.not_under_wine("Wine's console redraws what it is sent")
def test_a_large_grid_is_scaled_to_the_window(on_terminal, make, size, variables):
    lines = ESCAPE.sub("", on_terminal(make(*size), **variables)).splitlines()
    assert 3 <= len(lines) < 24 and max(map(len, lines)) <= 80


@pytest.mark.not_under_wine("Wine's console redraws what it is sent")
def test_colour_follows_the_terminal(on_terminal, show):
    assert "\x1b[48;5;" in on_terminal(GAME)
    assert "\x1b[48;2;" in on_terminal(GAME, COLORTERM="truecolor")
    assert on_terminal(GAME, NO_COLOR="1") == on_terminal(GAME, TERM="dumb") == show(stdin=GAME).stdout
    assert all(line.rfind("\x1b[") == line.rfind("\x1b[0m") for line in on_terminal(BOARD).splitlines())


def test_players_colours_differ_for_colour_blind_readers(show, tmp_path):
    # Machado, Oliveira and Fernandes (2009), at full severity: protanopia, deuteranopia and tritanopia.
    visions = [
        np.eye(3),
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ]
    to_xyz = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
    show("-o", "out.png", stdin="2 11 9\n1 1 1 1 1 1 1 1 1\n123456789##\n.........#.\n")
    srgb = cell_colours(tmp_path / "out.png", 11, 2, 64)[1] / 255
    linear = np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    for vision in visions:
        x, y, z = np.cbrt(to_xyz @ np.clip(vision @ linear.T, 0, 1))
        lab = np.stack([116 * y, 500 * (x - y), 200 * (y - z)], axis=1)
        distances = np.linalg.norm(lab[:, None] - lab, axis=2)
        assert distances[np.triu_indices(11, 1)].min() >= 22


def test_neighbours_among_many_players_have_different_colours(run, show, tmp_path):
    seeds = np.zeros(400 * 400, np.uint32)
    seeds[random.Random(1).sample(range(seeds.size), 2000)] = np.arange(1, 2001) * 1000
    np.save(tmp_path / "seeds.npy", seeds.reshape(400, 400))
    game = ["--sources", "seeds.npy", "--speeds", 8]
    run("expand", *game, "--owners", "owners.npy")
    show(*game, "-o", "out.png", "--size", 400)
    owners = np.load(tmp_path / "owners.npy")
    colours = cell_colours(tmp_path / "out.png", 400, 400, 1).astype(int)
    grown = seeds.reshape(400, 400) == 0
    # The twelve largest players carry their numbers.
    for label in np.argsort(-np.bincount(owners.ravel()), kind="stable")[:12]:
        y, x = divmod(np.flatnonzero(seeds == label)[0], 400)
        grown[max(0, y - 9) : y + 10, max(0, x - 30) : x + 31] = False
    for one, other in [(np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])]:
        gap = np.abs(colours[one] - colours[other]).max(axis=2)
        compared = grown[one] & grown[other]
        # Within a territory only the bands of rounds differ, by at most 14% of the way to white.
        assert ((gap > 36) == (owners[one] != owners[other]))[compared].all()


@pytest.mark.uninstrumented
def test_a_huge_grid_is_averaged_down_to_the_size(show, tmp_path):
    show("-o", "out.png", "--size", 400, stdin=open_game(2100, 2100))
    assert max(Image.open(tmp_path / "out.png").size) < 500
    colours = cell_colours(tmp_path / "out.png", 350, 350, 1)
    assert colours[100, 100].tolist() == [0x2E, 0x77, 0xD1] and colours[250, 250].tolist() == [
        0xF2,
        0xA0,
        0x1C,
    ]


@pytest.mark.uninstrumented
def test_the_pictures_in_the_docs_are_what_their_commands_make(run, root, tmp_path):
    commands = re.findall(
        r"^floodfront (show .*) -o (docs/images/\S+)$", (root / "docs/show.md").read_text(), re.M
    )
    assert len(commands) >= 2
    (tmp_path / "examples").symlink_to(root / "examples")
    # Which of several optimal plans is found is no promise.
    for command, picture in (pair for pair in commands if "--chords" not in pair[0]):
        run(*shlex.split(command), "-o", "out.png")
        made, kept = (
            np.asarray(Image.open(path)).astype(int) for path in (tmp_path / "out.png", root / picture)
        )
        # The smooth edges of letters may round differently on another processor.
        assert made.shape == kept.shape and np.abs(made - kept).max() <= 6, picture
