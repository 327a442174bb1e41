import dataclasses
import json

import pytest

from floodfront import Move, review, review_all

HEAD = b"Width: 3\nHeight: 1\nPlayer: Ren\xe9\nBoard:\n0*0\nEvents:\n"
EVENTS = b"0 lc (8 8)\n0 lr (8 8)\n1 rc (99 8)\n1 rr (99 8)\n2 lc (40 8)\n2 lr (40 8)\n"


def test_a_review_has_what_the_program_prints(run, tmp_path):
    path = tmp_path / "game.rawvf"
    path.write_bytes(HEAD + EVENTS)
    game = review(path, threads=2)
    printed = json.loads(run("review", "--json", "--moves", path).stdout)
    assert [move._asdict() for move in game.moves] == printed.pop("moves")
    values = {key.replace("bbbv", "3bv"): value for key, value in dataclasses.asdict(game).items()}
    assert {key: value for key, value in values.items() if key != "moves"} == printed
    assert game.player == "Ren\\xe9"
    assert game.moves[1] == Move(1.0, "flag", None, None, 1, "idle_flag", "open", 2, 0)


def test_a_set_needs_review_all(root):
    path = root / "fuzz/corpus/evfs_events/two"
    assert [game.won for game in review_all(path)] == [True, True]
    with pytest.raises(ValueError, match="expected one game, found 2; review_all"):
        review(path)


def test_faults():
    with pytest.warns(UserWarning, match="may be cut off"):
        assert review(HEAD + EVENTS[:22]).result == "unfinished"
    with pytest.raises(ValueError, match="found no mouse events"):
        review(b"..*\n...\n")
    with pytest.raises(FileNotFoundError):
        review("missing.avf")
    with pytest.raises(ValueError, match="time_limit: expected 0 or more"):
        review(HEAD + EVENTS, time_limit=-1)
