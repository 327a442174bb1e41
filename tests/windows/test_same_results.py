"""The Windows program prints and writes what the Linux one does, on inputs that reach every kernel."""

import subprocess

import numpy as np
import pytest
import tifffile
from PIL import Image

GAME = "--map {inputs}/map.npy --sources {inputs}/seeds.npy"
STACK = "--sources {inputs}/stack.npy --spacing 3,1,1"
MAPS = "{examples}/maps"
GROWN = "--owners owners.npy --distances distances.npy"
COMMANDS = [
    "clicks {inputs}/board.txt --threads 1",
    "clicks {inputs}/board.txt --threads 3",
    "clicks {examples}/clicks.txt",
    "expand {inputs}/game.txt --owners owners.npy --rounds rounds.npy",
    "expand {inputs}/game.txt --threads 3",
    f"expand {GAME} --owners owners.png --rounds rounds.tif",
    f"expand {GAME} --neighbours 8 --ties neutral --wrap both --owners owners.npy",
    f"expand {GAME} --speeds 3 --limits 40 --owners owners.npy --threads 3",
    f"grow --sources {{inputs}}/seeds.npy {GROWN} --threads 3",
    f"grow --sources {{inputs}}/seeds.npy --distance 30 --spacing 1,0.7 --ties neutral {GROWN}",
    f"grow {GAME} {GROWN}",
    f"grow {GAME} --neighbours 8 --wrap x {GROWN}",
    f"grow --cost {{inputs}}/costs.npy --sources {{inputs}}/seeds.npy {GROWN}",
    f"grow {STACK} {GROWN}",
    f"grow {STACK} --map {{inputs}}/rock.npy {GROWN}",
    f"grow --map {MAPS}/planet.tif --free 0 --sources {MAPS}/ports.csv --coordinates map {GROWN}",
    f"grow --cost {MAPS}/valley.tif --sources {MAPS}/clinics.geojson --coordinates map --csv {GROWN}",
    "analyze --chords --json {inputs}/boards.txt",
    "review --json {examples}/replays/won.rawvf {examples}/replays/lost.rawvf",
    "sample --seed 1 --count 30000",
    "sample --seed 1 --count 300 --board 100x70x1500 --json",
    "generate --seed 1 --count 20 --3bv 140-150",
    "check expand --export tests --seed 1 --tests 5",
    "show {examples}/clicks.txt --case 1 -o board.png",
    f"show {GAME} -o game.png",
    "show {examples}/expand.txt -o game.html",
]


@pytest.fixture(scope="module")
def inputs(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    draw = np.random.default_rng(1)

    def drawing(cells):
        return "".join("".join(row) + "\n" for row in cells)

    def seeds_in(free, count):
        seeds = np.zeros(free.shape, np.uint16)
        seeds.flat[draw.choice(np.flatnonzero(free), count, replace=False)] = np.arange(1, count + 1)
        return seeds

    free, rock = draw.random((500, 700)) > 0.2, draw.random((20, 60, 70)) > 0.2
    arrays = {"map": free, "seeds": seeds_in(free, 300), "rock": rock, "stack": seeds_in(rock, 20)}
    for name, array in (arrays | {"costs": 1 + draw.random(free.shape, np.float32)}).items():
        np.save(folder / name, array)
    castles = seeds_in(free, 40)
    cells = np.where(castles > 0, (castles % 9 + 1).astype("U1"), np.where(free, ".", "#"))
    (folder / "game.txt").write_text("500 700 9\n4 1 7 2 2 30 1 3 1000\n" + drawing(cells))
    (folder / "board.txt").write_text(drawing(np.where(draw.random((1500, 1500)) < 0.12, "*", ".")))
    boards = ["generate", "--board", "16x16x40", "--count", "5", "--seed", "1", "-o", folder / "boards.txt"]
    subprocess.run([root / "build/floodfront", *boards], check=True)
    return folder


def content_of(path):
    """Pixels for an image, since the two programs compress with different libraries."""
    if path.suffix == ".png":
        return Image.open(path).tobytes()
    return tifffile.imread(path).tobytes() if path.suffix == ".tif" else path.read_bytes()


@pytest.mark.parametrize("command", COMMANDS)
def test_same_results(program, root, inputs, tmp_path, command):
    words = [word.format(inputs=inputs, examples=root / "examples") for word in command.split()]

    def results_of(program):
        folder = tmp_path / program.name
        folder.mkdir()
        printed = subprocess.run([program, *words], cwd=folder, stdout=subprocess.PIPE, check=True).stdout
        files = [path for path in folder.rglob("*") if path.is_file()]
        return printed, {path.relative_to(folder): content_of(path) for path in files}

    assert results_of(program) == results_of(root / "build/floodfront")
