"""Tables of sources and players, as people and their programs write them."""

import json

import numpy as np
import pytest

from ..map_makers import placed

ONES = np.ones((6, 12), np.uint8)
PROJECTED, GEOGRAPHIC = 1, 2
ON_WALL = "; to go on with such sources, set --on-wall to keep, drop or snap\n"


@pytest.fixture
def expand(run, tmp_path):
    def expand(table, *flags, ground=b"............\n" * 6, status=0):
        (tmp_path / "map").write_bytes(ground)
        (tmp_path / "table").write_text(table)
        return run("expand", "--map", "map", "--sources", "table", "--json", *flags, status=status)

    return expand


def cells_of(done):
    assert not done.stderr
    return json.loads(done.stdout)["cells"]


@pytest.mark.parametrize(
    "table",
    [
        "name,x,y\nWest,0,0\n# Mid,5,3\nEast,11,5\n",
        "name,x,y\n# Mid,5,3\nWest,0,0\nEast,11,5\n#\n",
        'name;x;y\nWest;0;0\n  # a "quote;5;3\nEast;11;5\n',
        "# 5 3\n0 0\n# 5 3\n11 5\n",
        "0,0\n# 5,3\n11,5\n",
        "# y,x\n0,0\n5,11\n",
        "# y x\n0,0\n5,11\n",
        "# columns: y x\n# unit: one pixel\n0 0\n5 11\n",
        "# Columns: name, x, y\nname,x,y\nWest,0,0\nEast,11,5\n",
        "# name x y\nWest 0 0\nEast 11 5\n",
        "# Seeds with y and x in pixels\nx y\n0 0\n11 5\n",
        "0 0 1\n# 5 3\n11 5 2\n",
        "0,0\n#\n11,5\n",
        "0 0\n# ----\n11 5\n",
        "name,x,y\n#1,0,0\n#2,11,5\n",
        'name,x,y\n"# 1",0,0\n"# 2",11,5\n',
    ],
)
def test_a_comment_is_no_source(expand, table):
    assert cells_of(expand(table)) == {"1": 39, "2": 33}


def test_a_comment_is_no_player(expand, tmp_path):
    (tmp_path / "players").write_text("note,player,limit\n# old,1,0\nnew,2,0\n")
    assert cells_of(expand("0,0\n11,5\n", "--players", "players")) == {"1": 71, "2": 1}


def test_a_short_row_between_blanks_is_ambiguous(expand):
    table = "x  y player speed limit\n0  0 1            2\n11 5 2      1     3\n"
    assert "table:2:20: expected 5 fields, found 4" in expand(table, status=2).stderr


@pytest.mark.parametrize(
    ("table", "warning"),
    [
        ("0 0 1 1\n11 5 2\n", "table:2:7: found 3 after 4 fields"),
        ("0 0 1\n11 5 2 1\n", "table:2:8: found 4 after 3 fields"),
        ("x y name\n0 0 A\n11 5\n", "table:3:5: found 2 after 3 fields"),
        ("# r c\n# unit: one pixel\n0 0\n11 5\n", "table:1:1: taking the columns in their usual order"),
        ("# yc xc\n0,0\n11,5\n", "table:1:1: taking the columns in their usual order"),
        ("# Seeds with x and y\n0 0\n11 5\n", "table:1:1: taking the columns in their usual order"),
        ("name,x,y\nWest,0,0\n#East,11,5\n", "table:3:1: taking this row as data"),
    ],
)
def test_a_table_that_may_mean_something_else_draws_one_warning(expand, table, warning):
    done = expand(table)
    assert json.loads(done.stdout)["cells"] == {"1": 39, "2": 33}
    assert warning in done.stderr and done.stderr.count("\n") == 1


def test_walls_at_the_start_of_rows_are_no_comments(expand):
    assert cells_of(expand("1, 2, 3\r\n# , 1, 2\r\n", ground=b"...\n#..\n")) == {"1": 2, "2": 2, "3": 1}


@pytest.mark.parametrize(
    "header",
    [
        "POINT_X,POINT_Y",
        "x_centroid,y_centroid",
        "Location_Center_X,Location_Center_Y",
        "Centroid X,Centroid Y",
    ],
)
def test_columns_as_other_programs_name_them(expand, header):
    assert cells_of(expand(f"{header}\n0,0\n11,5\n")) == {"1": 39, "2": 33}


def test_points_must_be_in_the_units_of_the_map(expand):
    def on(model, table, status=0, **placement):
        return expand(
            table, "--coordinates", "map", ground=placed(ONES, model=model, **placement), status=status
        )

    assert "its header names degrees, but the map is projected" in on(PROJECTED, "lon,lat\n1,1\n", 2).stderr
    assert "but the map is in degrees; give" in on(GEOGRAPHIC, "easting,northing\n500,1\n", 2).stderr
    assert cells_of(on(GEOGRAPHIC, "lon,lat\n1,1\n")) == {"1": 72}
    assert cells_of(on(PROJECTED, "easting,northing\n1,1\n")) == {"1": 72}
    assert "taking the points in the map's units" in on(PROJECTED, "lon,lat\n1,-99\n", height=30).stderr


def test_a_projection_shows_without_the_key_for_the_model(expand):
    done = expand("lon,lat\n1,1\n", "--coordinates", "map", ground=placed(ONES, 3857, key=3072), status=2)
    assert "the map is projected" in done.stderr


def test_a_point_outside_is_told_where_the_map_lies(expand):
    done = expand("x,y\n1,9\n", "--coordinates", "map", ground=placed(ONES), status=2)
    assert done.stderr.endswith(
        "outside the 12x6 map, which runs from x=0, y=6 to x=12, y=0; --on-wall drop leaves such points out\n"
    )
    done = expand("x,y\n1,1\n", "--coordinates", "map", ground=placed(ONES, height=-1), status=2)
    assert done.stderr.endswith(
        "from x=0, y=6 to x=12, y=12 since its pixel scale is negative; "
        "--on-wall drop leaves such points out\n"
    )
    done = expand("x,y\n1,9\n", "--coordinates", "map", ground=placed(ONES, height=-1))
    assert "GDAL has them run south" in done.stderr


def test_turning_the_map_round_is_advised_only_if_no_source_is_free(expand):
    ground = b"1 1 0 0\n"
    assert expand("0,0\n2,0\n", ground=ground, status=2).stderr.endswith("at x=2, y=0, on a wall" + ON_WALL)
    assert expand("2,0\n3,0\n", ground=ground, status=2).stderr.endswith("give --free 0" + ON_WALL)
    assert expand("2,0\n", ground=b"..##\n", status=2).stderr.endswith("on a wall" + ON_WALL)
