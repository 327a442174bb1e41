"""The mouse events of each format, and how they are counted."""

from dataclasses import replace

import pytest

from ..board_makers import Board, boards_of, pttacg, rows_of
from ..replay_makers import BOARD, DATE, GAME, avf, evf, evfs, game_of, mvf, oldest_mvf, rawvf, rmv

WRITERS = {
    "game.avf": avf,
    "0.evf": lambda game: evf(game, 0),
    "3.evf": lambda game: evf(game, 3),
    "4.evf": evf,
    "set.evfs": lambda game: evfs([evf(game)]),
    "1.rmv": lambda game: rmv(game, 1),
    "2.rmv": rmv,
    "2005.mvf": lambda game: mvf(game, "2005", counts=(14, 12, 4, 4)),
    "2007.mvf": mvf,
    "oldest.mvf": oldest_mvf,
    "game.rawvf": rawvf,
}
RING = Board(3, 3, [(1, 1)])


def reviewed(run, content):
    [row] = rows_of(run("review", "--json", "--moves", stdin=content))
    return row


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_game(run, name):
    done = run("review", "--json", "--moves", stdin=WRITERS[name](GAME))
    [row] = rows_of(done)
    assert done.stderr == ""
    assert (row["player"], row["date"]) == ("player", None if name == "oldest.mvf" else DATE)
    figures = [row[key] for key in ("won", "time", "solved_3bv", "left", "right", "double", "board")]
    assert figures == [True, 1.9, BOARD.bbbv, 12, 4, 4, pttacg(BOARD)]
    assert row["moves"] == reviewed(run, rawvf(GAME))["moves"]


@pytest.mark.parametrize("name", WRITERS)
def test_a_cut_in_the_events_is_reported_and_the_rest_is_done(run, tmp_path, name):
    whole = WRITERS[name](GAME)
    cuts = range(len(whole) - 160, len(whole) - 40)
    for length in cuts:
        (tmp_path / f"{length}-{name}").write_bytes(whole[:length])
    (tmp_path / f"whole-{name}").write_bytes(whole)
    done = run("review", "--json", ".", status=2)
    for length in cuts:
        assert any(f"/{length}-" in line and "cut off" in line for line in done.stderr.splitlines()), length
    assert [row["name"] for row in rows_of(done) if row["won"]] == [f"./whole-{name}"]
    if name != "set.evfs":
        assert boards_of(run("analyze", "--json", f"{cuts[-1]}-{name}")) == [pttacg(BOARD)]


@pytest.mark.parametrize(
    ("whole", "ending"),
    [(avf(GAME), 21), (evf(GAME, 3)[:-1] + bytes(33), 32), (evf(GAME), 5), (rmv(GAME), 3), (mvf(GAME), 32)],
    ids=["avf", "evf3", "evf4", "rmv", "mvf"],
)
def test_a_cut_after_the_events_is_a_warning(run, tmp_path, whole, ending):
    for missing in range(ending + 1):
        (tmp_path / f"{missing:02}").write_bytes(whole[: len(whole) - missing])
    done = run("review", "--json", ".")
    assert [row["won"] for row in rows_of(done)] == [True] * (ending + 1)
    assert done.stderr.count("cut off after its mouse events") == ending
    assert "./00" not in done.stderr


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        *[
            (write(replace(GAME, error=500)), "time is 2.400 s, but the events take 1.900 s")
            for write in (avf, evf, rmv, mvf, rawvf)
        ],
        (rawvf(GAME).replace(b"\n0.000 lr", b"\n2.000 lr"), "ends 0.100 s before it starts"),
        (evf(replace(GAME, won=False)), "not recorded as won, but its events win it"),
        (rmv(game_of(BOARD, "open 0 0, open 0 1")), "recorded as won, but its events hit a mine"),
        (
            evf(game_of(BOARD, "open 0 0")),
            "stop before the game is won or lost, though it is recorded as won",
        ),
        (mvf(GAME, "2005", counts=(14, 12, 4, 9)), "9 right and 4 double clicks, but its events give"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_events_that_contradict_the_record_give_a_warning(run, content, warning):
    done = run("review", "--json", stdin=content)
    assert warning in done.stderr
    assert len(rows_of(done)) == 1


@pytest.mark.parametrize(
    ("script", "effects"),
    [
        ("open 0 0, rc 1 1, lc 0 0, lr 0 0, rr 0 0", "open flag chord"),  # a 1.5 click
        ("open 0 0, rc 1 1, lc 0 0, rr 0 0, lr 2 2", "open flag chord"),  # the last release does nothing
        ("open 0 0, rc 1 1, open 0 0, open 1 0, rr 0 0", "open flag chord chord"),
        ("open 0 0, rc 0 0, open 0 0, rr 0 0", "open idle_chord"),
        ("open 0 0, flag 0 0, open 0 0, chord 2 2", "open idle_flag idle_open idle_chord"),
        ("open 0 0, flag 1 1, middle 0 0, sc 1 0, lr 1 0", "open flag chord chord"),
        ("open 0 0, open 3 0, flag 0 -1, chord -1 0, middle 0 3", "open idle_open idle_flag"),
        ("open 5 5, flag 1 1, flag 1 1, chord 0 0, open 0 0", "open"),  # all before the game, and undone
        ("flag 1 1, open 1 1, open 0 0", "flag idle_open open"),
        ("flag 2 2, open 0 0, flag 2 2, flag 2 2", "wrong_flag open unflag wrong_flag"),
        ("flag 2 2, mt 0 0, open 0 0, flag 2 2, flag 2 2", "wrong_flag open unflag idle_flag"),
        ("mt 0 0, flag 2 2, flag 2 2, open 2 2", "wrong_flag unflag open"),  # a question mark still opens
        ("open 0 0, flag 1 0, chord 0 0, open 2 2", "open wrong_flag mine"),
    ],
)
def test_the_rules_of_the_mouse(run, script, effects):
    row = reviewed(run, rawvf(game_of(RING, script)))
    assert [move["effect"] for move in row["moves"]] == effects.split()
    assert row["left"] + row["right"] + row["double"] == row["clicks"] == len(row["moves"])


@pytest.mark.parametrize("write", [avf, evf, rmv, mvf, oldest_mvf, rawvf])
@pytest.mark.parametrize(("questions", "third"), [(False, "wrong_flag"), (True, "idle_flag")])
def test_each_format_says_whether_question_marks_are_on(run, write, questions, third):
    game = game_of(BOARD, "open 0 0, flag 7 7, flag 7 7, flag 7 7", questions=questions)
    assert reviewed(run, write(game))["moves"][3]["effect"] == third


def test_evf_codes_that_only_say_that_a_button_changed(run):
    # A flag from before the game, left twice, both down, left, right, and middle twice.
    steps = [(8, 1, 1), (10, 0, 0), (10, 0, 0), (9, 0, 0), (10, 0, 0), (11, 0, 0), (12, 1, 0), (12, 1, 0)]
    head = evf(game_of(RING, "mv 0 0", won=False), 3)[:-9]
    events = b"".join(bytes([code, 0, 0, 0, 0, 16 * x, 0, 16 * y]) for code, x, y in steps)
    moves = reviewed(run, head + events + b"\xff")["moves"]
    assert [move["effect"] for move in moves] == ["flag", "open", "chord", "chord"]


def test_a_bad_game_in_a_set_leaves_the_others(run, tmp_path):
    lost = game_of(RING, "open 0 0, open 1 1", won=False)
    (tmp_path / "set").write_bytes(evfs([evf(GAME), evf(GAME)[:-9], evf(lost, 3)]))
    done = run("review", "--json", "set", status=2)
    assert [(row["name"], row["result"]) for row in rows_of(done)] == [("set", "won"), ("set#3", "lost")]
    assert "game 2: the file is cut off" in done.stderr
    assert boards_of(run("analyze", "--json", "set")) == [pttacg(BOARD), pttacg(BOARD), pttacg(RING)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("0.5 lc (8", "expected a mouse event with its place"),
        ("0.5 zz (8 8)", "found 'zz'"),
        ("soon lc (8 8)", "expected a time in seconds, found 'soon'"),
        ("0.5 lc (8 y)", "expected a place in pixels"),
        ("1e9 lc (8 8)", "expected a time within 24 days"),
    ],
)
def test_a_bad_rawvf_event_has_its_line(run, line, message):
    done = run("review", stdin=f"Width: 1\nHeight: 1\nBoard:\n0\n{line}\n", status=2)
    assert done.stderr.startswith("floodfront: <stdin>:5:")
    assert message in done.stderr
