import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image

from floodfront import expand, read_board, read_boards, read_game, read_map


@pytest.mark.parametrize("name", ["board.txt", "-", "지뢰.txt", os.fsdecode(b"\xff.txt"), "b=43&m=g20"])
def test_a_board_by_any_file_name(name):
    Path(name).write_text(".*.\n...\n")
    for source in (name, Path(name), Path(name).read_bytes()):
        board = read_board(source)
        assert (board.dtype, board.tolist()) == (bool, [[False, True, False], [False] * 3])
        assert board.flags.writeable


def test_several_boards_are_not_taken_for_one(root):
    assert len(read_boards(root / "examples/clicks.txt")) == 2
    with pytest.raises(ValueError, match="expected one board, found 2"):
        read_board(root / "examples/clicks.txt")


def test_oddities_become_warnings():
    with pytest.warns(UserWarning, match="<contents>:4"):
        assert read_board(b"1\n1\n.\n#1 1\n").shape == (1, 1)


@pytest.mark.parametrize("read", [read_board, read_boards, read_map])
def test_faults_name_their_place(read):
    Path("bad.txt").write_text("...\n.\x1b.\n")
    with pytest.raises(ValueError, match=r"bad\.txt:2:2: [ -~]*$"):
        read("bad.txt")
    with pytest.raises(FileNotFoundError):
        read("missing.txt")
    with pytest.raises(IsADirectoryError):
        read(".")
    with pytest.raises(ValueError, match="null"):
        read("bad.txt\0")
    with pytest.raises(TypeError):
        read(3)


@pytest.mark.parametrize("name", ["map.png", "map.tif", "map.pgm"])
def test_free_values(name):
    Image.fromarray(np.array([[0, 205, 254, 255]], np.uint8)).save(name)
    for free in ("250-255", range(250, 256), [254, 255], np.array([254, 255])):
        assert read_map(name, free).tolist() == [[False, False, True, True]]
    assert read_map(name, 0).tolist() == [[True, False, False, False]]
    with pytest.raises(ValueError, match='free="250-255"') as refusal:
        read_map(name)
    assert "--" not in str(refusal.value)
    with pytest.raises(ValueError, match="found none"):
        read_map(name, [])
    assert read_map(name, np.array(205)).tolist() == [[False, True, False, False]]
    for free in (b"250", bytearray(b"250"), {0: False, 255: True}):
        with pytest.raises(TypeError, match="free: expected an integer, several, or a str"):
            read_map(name, free)


@pytest.mark.parametrize("name", ["map --free 3", "a, or give labels as --b"])
@pytest.mark.parametrize(
    ("content", "ending"),
    [("0,5,10\n", 'as in free=0 or free="250-255"'), ("1 2 1\n1\n1.\n", "the judges' input for expand")],
)
def test_a_message_keeps_the_name_and_gives_no_advice_for_the_command_line(name, content, ending):
    Path(name).write_text(content)
    with pytest.raises(ValueError, match=f"^{name}(:1:1)?: expected .*{ending}$"):
        read_map(name)


@pytest.mark.parametrize("name", ["", "./no//such.txt", "board.txt/"])
def test_a_bad_path_raises_what_open_does(name):
    Path("board.txt").write_text(".*\n")
    with pytest.raises(OSError) as expected:
        os.open(name, os.O_RDONLY)
    with pytest.raises(expected.type) as found:
        read_board(name)
    assert found.value.filename == name


def test_a_header_of_column_numbers_is_a_warning():
    Path("map.csv").write_text("0,1,2\n0,0,1\n")
    with pytest.warns(UserWarning, match="map.csv:1:1: taking this row as cells"):
        assert read_map("map.csv", 0).shape == (2, 3)


def test_a_locale_with_decimal_commas_changes_no_map():
    if not Path("/usr/share/i18n/locales/de_DE").exists():
        pytest.skip("the sources of the German locale are not installed")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./commas"], check=True)
    Path("map.csv").write_text("1.0,0.0\n")
    tifffile.imwrite("map.tif", np.array([[1, 1.5]], np.float32), extratags=[(42113, "s", 0, "1.5", True)])
    script = (
        "import locale, floodfront; locale.setlocale(locale.LC_NUMERIC, 'commas');"
        "print(locale.str(1.5), floodfront.read_map('map.csv'), floodfront.read_map('map.tif'))"
    )
    variables = {**os.environ, "LOCPATH": str(Path.cwd()), "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=variables, text=True)
    assert printed == "1,5 [[ True False]] [[ True False]]\n"


def test_a_judges_game_from_a_path_or_bytes(root):
    path = root / "examples/expand.txt"
    for given in (path, str(path), path.read_bytes()):
        assert list(expand(**read_game(given)).counts.values()) == [13, 12, 8]


def test_a_game_on_a_geotiff_is_the_programs(root):
    maps = root / "examples/maps"
    game = read_game(map=maps / "planet.tif", free=0, sources=maps / "ports.csv", coordinates="map", wrap="x")
    assert game["speeds"] == {1: 2, 2: 1, 3: 2}
    assert expand(**game).counts == {1: 16186, 2: 3697, 3: 24658}


def test_points_and_players():
    game = read_game(map=b"4.#..\n", points=[(4, 0)], players=b"player,speed,limit\n5,3,1\n")
    assert game["labels"].tolist() == [[4, 0, 0, 0, 5]]
    assert game["mask"].tolist() == [[True, True, False, True, True]]
    assert (game["speeds"], game["limits"]) == ({4: 1, 5: 3}, {4: None, 5: 1})


@pytest.mark.parametrize(
    ("on_wall", "labels", "verb"),
    [("keep", [0, 1, 0, 2], "kept"), ("drop", [0, 0, 0, 2], "left out"), ("snap", [1, 0, 0, 2], "moved")],
)
def test_a_point_on_a_wall(on_wall, labels, verb):
    with pytest.warns(UserWarning, match=f"{verb} 1 point"):
        game = read_game(map=b".##.\n", points=[(1, 0), (3, 0)], on_wall=on_wall)
    assert game["labels"].tolist() == [labels]
    assert expand(**game).counts.keys() == set(labels) - {0}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "expected an input, a map or sources"),
        ({"map": b"1.\n", "points": [(0, 0)]}, "players 1 and 2 both have a source at x=0, y=0"),
        ({"map": b"..\n"}, "give them with the argument sources or the argument points"),
        ({"map": b"1.\n", "points": [(1, 0)], "coordinates": "map"}, 'coordinates="map" needs a GeoTIFF'),
        ({"input": b"1 2 1\n1\n1x\n"}, "<contents>:3:2"),
    ],
)
def test_a_bad_game_is_refused_in_pythons_terms(arguments, message):
    with pytest.raises(ValueError, match=message):
        read_game(**arguments)


def test_a_warning_points_at_the_caller():
    with pytest.warns(UserWarning, match="expected answer") as caught:
        read_game(b"1 2 1\n1\n1.\n2\n")
    assert caught[0].filename == __file__
