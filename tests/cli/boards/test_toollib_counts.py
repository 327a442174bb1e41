"""Times and clicks against those of ms_toollib."""

import random

import ms_toollib
import pytest

from ..board_makers import Board, rows_of
from ..replay_makers import evf, game_of

COUNTS = {"won": "is_completed", "effective_clicks": "ce"} | {key: key for key in ("left", "right", "double")}
FIGURES = COUNTS | {"time": "rtime", "solved_3bv": "bbbv_solved", "flags": "flag", "correctness": "corr"}
FIGURES |= {"throughput": "thrp"} | {key: key for key in ("path", "ioe", "rqp", "qg")}


def assert_same(row, path, keys):
    video = getattr(ms_toollib, path.suffix[1:].title() + "Video")(str(path))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    theirs = {key: getattr(video, name) for key, name in keys.items()}
    assert {key: row[key] for key in keys} == pytest.approx(theirs, rel=1e-9), path.name


def test_public_replays(run, shared_data):
    def is_read(path):
        # It ends its process at an MVF file of any release but 0.97.
        if path.suffix == ".mvf":
            return path.read_bytes()[24:28] == b"2005"
        return path.suffix in (".avf", ".evf", ".rmv")

    paths = list(filter(is_read, (shared_data / "replays").iterdir()))
    assert paths
    rows = rows_of(run("review", "--json", "--time-limit", "0.001", *paths, status=None))
    for path, row in zip(paths, rows, strict=True):
        assert_same(row, path, FIGURES)


def random_game(seed):
    """After one open, each step presses or lets go one of the three buttons, anywhere on the board."""
    chance = random.Random(seed)
    cells = chance.sample([(x, y) for x in range(5) for y in range(5)], 25)
    mines, safe = cells[:4], cells[4:]
    steps, down = ["open {} {}".format(*safe[0])], set()
    for button in chance.choices("lllrrm", k=40):
        down ^= {button}
        x, y = chance.choice(mines if button == "r" and chance.random() < 0.6 else safe)
        steps.append(f"{button}{'c' if button in down else 'r'} {x} {y}")
    return game_of(Board(5, 5, mines), ", ".join(steps))


def test_random_games(run, tmp_path):
    """Few public games are lost, or use the middle button."""
    paths = [tmp_path / f"{seed}.evf" for seed in range(300)]
    for seed, path in enumerate(paths):
        path.write_bytes(evf(random_game(seed), 3))
    rows = rows_of(run("review", "--json", *(path.name for path in paths)))
    assert {row["result"] for row in rows} == {"won", "lost", "unfinished"}
    for path, row in zip(paths, rows, strict=True):
        assert_same(row, path, COUNTS)
