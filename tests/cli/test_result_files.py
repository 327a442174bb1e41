"""Writing owners and rounds, read back with NumPy, Pillow and tifffile."""

import resource

import numpy as np
import pytest
import tifffile
from PIL import Image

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
@pytest.mark.not_under_wine("Wine cannot run under a resource limit")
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
