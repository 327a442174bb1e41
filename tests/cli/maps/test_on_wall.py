"""Sources on walls, outside the map and on each other, in `expand`, `grow` and `show`."""

import numpy as np
import pytest
import tifffile

from ..map_makers import npy
from .growths import DEGREES, geotiff

MAP = "..###...\n"
# On a wall twice, outside, on the first one's cell, and on the cell to which the second snaps.
POINTS = "x,y\n2,0\n4,0\n9,0\n2,0\n5,0\n"
LEFT_OUT = "left out 1 point outside the map"
POINT_CASES = {
    "keep": ("111#2555", f"kept 2 points on a wall; {LEFT_OUT}; left out 1 point on a taken cell"),
    "drop": ("..###555", f"left out 3 points on a wall; {LEFT_OUT}"),
    "snap": (
        "11###222",
        f"moved 3 points from a wall to the nearest free cell; {LEFT_OUT}; left out 2 points on a taken cell",
    ),
}


@pytest.fixture(params=["expand", "grow"])
def owners(request, run, tmp_path):
    def owners(ground, sources, *flags, status=0):
        (tmp_path / "map").write_bytes(ground.encode() if isinstance(ground, str) else ground)
        flags = ["--map", "map", "--sources", "-", "--owners", "-", *flags]
        done = run(request.param, *flags, stdin=sources, status=status)
        return done.stdout.strip(), done.stderr.removeprefix("floodfront: ").removeprefix("warning: ").strip()

    return owners


@pytest.mark.parametrize("choice", POINT_CASES)
def test_points(owners, choice):
    assert owners(MAP, POINTS, "--on-wall", choice) == POINT_CASES[choice]


@pytest.mark.parametrize(
    ("choice", "drawn", "verb"),
    [("keep", "111#2222", "kept"), ("drop", "11###...", "left out"), ("snap", "11###...", "left out")],
)
def test_labels(owners, choice, drawn, verb):
    assert owners(MAP, "0 1 1 0 2 0 0 0\n", "--on-wall", choice) == (
        drawn,
        f"{verb} 2 labelled cells on a wall",
    )


def test_a_label_holds_its_cell_against_a_point(owners):
    assert owners("..1.\n", "x,y\n2,0\n", "--on-wall", "drop") == ("1111", "left out 1 point on a taken cell")
    assert owners("..1.\n", "x,y,player\n2,0,1\n", "--on-wall", "drop") == ("1111", "")


def test_the_error_counts_them_and_names_the_choices(owners):
    assert owners(MAP, "x,y\n0,0\n2,0\n3,0\n4,0\n", "--source", "2,0", status=2)[1] == (
        "<stdin>:3: player 2 has a source at x=2, y=0, on a wall, the first of 4; "
        "next come player 3 at x=3, y=0 and player 4 at x=4, y=0; "
        "to go on with such sources, set --on-wall to keep, drop or snap"
    )
    assert "at x=2, y=0, on a wall, the first of 3;" in owners(MAP, "0 1 1 1 1 0 0 0\n", status=2)[1]
    assert "found only walls" in owners("##\n", "0,0\n", "--on-wall", "snap", status=2)[1]


def test_snapping_goes_by_true_distance(owners):
    snap = ["--on-wall", "snap", "--coordinates", "pixel"]
    assert owners(".#.\n", "1,0\n", *snap)[0] == "1#.", "a tie goes to the first"
    assert owners("###.##.#\n", "0,0\n", *snap, "--wrap", "x")[0] == "###.##1#"
    corners = np.array([[0, 0, 0, 1], [0, 0, 0, 0], [1, 0, 0, 0]], np.uint8)
    assert owners(npy(corners), "0,0\n", *snap)[0] == "###.\n####\n1###"
    assert owners(geotiff(corners, (10, 30)), "0,0\n", *snap)[0] == "###1\n####\n.###"
    assert owners(geotiff(corners, (1, 1), (0, 70), DEGREES), "0,0\n", *snap)[0] == "###1\n####\n.###"
    assert owners(geotiff(corners, (1, 1), (0, 10), DEGREES), "0,0\n", *snap)[0] == "###.\n####\n1###"


def test_a_player_without_a_source_keeps_its_row(grow):
    cells = grow("--on-wall drop", map=MAP, sources=POINTS).report["cells"]
    assert cells == {"1": 0, "2": 0, "3": 0, "4": 0, "5": 3}


@pytest.mark.parametrize("flags", ["", "-o p.html", "-o p.png", "--game grow -o p.png"])
def test_show(run, tmp_path, flags):
    (tmp_path / "map").write_text(MAP)
    done = run("show", "--map", "map", "--sources", "-", "--on-wall", "snap", *flags.split(), stdin=POINTS)
    assert done.stderr == f"floodfront: warning: {POINT_CASES['snap'][1]}\n"


def test_ports_of_the_world_take_one_command_and_one_warning(grow, shared_data):
    path = shared_data / "maps/world.tif"
    land = tifffile.imread(path) == 1
    coast = np.argwhere(land & ~np.roll(land, 2, axis=1))
    random = np.random.default_rng(16)
    cells = np.vstack([random.choice(coast, 3000), random.choice(np.argwhere(~land), 1000)])
    rows = [
        f"Port {index},{(x + 0.5) / 8 - 180},{75 - (y + 0.5) / 8}\n" for index, (y, x) in enumerate(cells)
    ]
    flags = "--free 0 --coordinates map --wrap x --on-wall snap"
    grown = grow(flags, map=path.read_bytes(), sources="name,lon,lat\n" + "".join(rows))
    lost = sum(count == 0 for count in grown.report["cells"].values())
    assert grown.stderr == (
        "floodfront: warning: moved 3,000 points from a wall to the nearest free cell; "
        f"left out {lost} points on a taken cell\n"
    )
    assert (grown.distances == 0).sum() == 4000 - lost
    assert not grown.owners[land].any()
    assert (grown.owners[~land] > 0).mean() > 0.99
    assert grown.report["names"]["4000"] == "Port 3999"
