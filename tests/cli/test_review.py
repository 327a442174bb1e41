"""What `review` prints, and `generate --efficiency`."""

import csv
import io
import json
import statistics
from dataclasses import replace

import pytest

from .board_makers import LINK, Board, rows_of
from .replay_makers import GAME, avf, evf, game_of, rawvf

RING = Board(3, 3, [(1, 1)])
PERFECT = game_of(RING, "open 1 0, flag 1 1, chord 1 0, chord 0 1, chord 1 2")
PLAIN = game_of(RING, "open 0 0, open 1 0, open 2 0, open 0 1, open 2 1, open 0 2, open 1 2, open 2 2")
LOST = game_of(RING, "open 1 0, flag 0 0, open 1 0, open 1 1", won=False)


def csv_rows(done):
    return list(csv.DictReader(io.StringIO(done.stdout)))


def assert_adds_up(row):
    losses = [move["loss"] for move in row["moves"]]
    assert min(losses) >= 0
    assert sum(losses) == row["wasted"] == row["clicks"] - row["optimal"]
    assert all((move["best"] is not None) == (move["loss"] > 0) for move in row["moves"])


@pytest.mark.parametrize(("game", "wasted", "efficiency"), [(PERFECT, 0, 160), (PLAIN, 3, 100)])
def test_a_won_game(run, game, wasted, efficiency):
    [row] = rows_of(run("review", "--json", "--moves", stdin=rawvf(game)))
    assert (row["optimal"], row["proven"], row["wasted"]) == (5, True, wasted)
    assert (row["efficiency"], row["best_efficiency"]) == (efficiency, 160)
    assert_adds_up(row)


def test_the_losing_click_has_no_loss(run):
    [row] = rows_of(run("review", "--json", "--moves", stdin=evf(LOST)))
    assert [move["loss"] for move in row["moves"]] == [0, 2, 1, None]
    assert (row["won"], row["result"], row["solved_3bv"], row["wasted"]) == (False, "lost", 1, 3)
    assert row["moves"][-1]["best"] == "flag"


def test_what_is_not_proven_is_not_printed(run):
    done = run("review", "--json", "--moves", "--time-limit", "1e-9", stdin=rawvf(GAME), status=1)
    [row], [truth] = rows_of(done), rows_of(run("review", "--json", "--moves", stdin=rawvf(GAME)))
    assert [row[key] for key in ("proven", "optimal", "wasted", "best_efficiency")] == [
        False,
        None,
        None,
        None,
    ]
    assert row["lower_bound"] <= truth["optimal"] <= row["upper_bound"]
    assert all(
        move["loss"] in (None, true["loss"]) for move, true in zip(row["moves"], truth["moves"], strict=True)
    )
    assert "the minimum is not proven" in done.stderr
    table = run("review", "--time-limit", "1e-9", stdin=rawvf(GAME), status=1).stdout
    assert table.splitlines()[1].split()[-3:] == ["?", "?", "?"]


@pytest.mark.parametrize("columns", [80, 95, 96, 120, 200])
def test_the_table_fits_the_terminal(run, tmp_path, columns):
    name = "long" * 40 + ".avf"
    (tmp_path / name).write_bytes(avf(replace(GAME, player="지뢰\uff08찾기\uff09".encode() * 9)))
    lines = run("review", name, env={"COLUMNS": str(columns)}).stdout.splitlines()
    assert max(len(line) + sum(letter > "\u3000" for letter in line) for line in lines) <= columns
    assert " ".join(lines[1].split()[1:12]) == "2023-11-14 beg won 1.90 14 7.37 20 70% 13 108% 7"
    assert lines[1].endswith("long.avf") == (columns >= 96)
    assert "bad luck" in lines[-1]


def test_the_row_of_a_large_board_fits_too(run):
    game = game_of(Board(200, 100, [(1, 1)]), "open 0 0, open 1 1", won=False)
    row = run("review", stdin=evf(game), env={"COLUMNS": "80"}).stdout.splitlines()[1]
    assert (len(row), row.split()[2]) == (80, "200x100")


@pytest.mark.parametrize(
    ("player", "shown"),
    [(b"Ren\xe9", "Ren\\xe9"), (b"\x1b[2J", "\\x1b[2J"), ("지뢰".encode(), "지뢰"), (b"=1+1", "=1+1")],
)
def test_a_name_stays_text(run, player, shown):
    content = evf(replace(GAME, player=player))
    assert rows_of(run("review", "--json", stdin=content))[0]["player"] == shown
    assert csv_rows(run("review", "--csv", stdin=content))[0]["player"] == shown.replace("=", "'=")
    assert run("review", stdin=content).stdout.splitlines()[1].startswith(shown + " ")


def test_a_very_long_name_is_cut_short(run):
    content = evf(replace(GAME, player="é".encode() * 200_000))
    assert run("review", stdin=content).stdout.splitlines()[1].startswith("é" * 8 + "~ 2023")


def test_csv_has_what_json_has(run):
    def as_text(row):
        return {key: "" if value is None else json.dumps(value).strip('"') for key, value in row.items()}

    [row] = rows_of(run("review", "--json", "--moves", stdin=avf(GAME)))
    moves = [as_text({"name": "<stdin>", **move}) for move in row.pop("moves")]
    assert csv_rows(run("review", "--csv", stdin=avf(GAME))) == [as_text(row)]
    assert csv_rows(run("review", "--csv", "--moves", stdin=avf(GAME))) == moves


def test_the_summary(run, tmp_path):
    for name, game in {"a": PERFECT, "b": PLAIN, "c": LOST, "d": GAME}.items():
        content = rawvf(game)
        (tmp_path / name).write_bytes(content.replace(b"2023-11", b"2024-01") if name == "b" else content)
    groups = rows_of(run("review", "--summary", "--json", "."))
    assert [(group["level"], group["month"], group["games"], group["won"]) for group in groups] == [
        ("beginner", None, 1, 1),
        ("beginner", "2023-11", 1, 1),
        ("3x3x1", None, 3, 2),
        ("3x3x1", "2023-11", 2, 1),
        ("3x3x1", "2024-01", 1, 1),
    ]
    ring = groups[2]
    assert (ring["best_time"], ring["mean_time"]) == (0.4, pytest.approx(statistics.mean([0.4, 0.7])))
    assert (ring["highest_efficiency"], ring["mean_efficiency"], ring["mean_wasted"]) == (160, 130, 1.5)
    assert (ring["open_wasted"], ring["wrong_flag_wasted"], ring["idle_open_wasted"]) == (3, 2, 1)
    assert len(csv_rows(run("review", "--summary", "--csv", "."))) == len(groups)
    text = run("review", "--summary", ".").stdout
    assert "3x3x1 2024-01 1/1 0.70 11.43 100% 8.0 5.0 3.0" in " ".join(text.split())
    assert "bad luck" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([LINK], "expected a replay (AVF, EVF, EVFS, RMV, MVF or RAWVF), found no mouse events"),
        (["--csv", "--json"], "found both"),
        (["--moves", "--summary"], "found both"),
        (["-o", "game.png"], "ends in .html"),
        (["--case", "2"], "needs -o"),
        (["--case", "2", "-o", "game.html"], "from 1 to 1, found 2"),
    ],
)
def test_bad_usage(run, arguments, message):
    assert message in run("review", *arguments, stdin=avf(GAME), status=2).stderr


def test_a_board_past_the_limit_is_refused_and_the_rest_is_done(run, tmp_path):
    for width in (255, 257, 256):
        (tmp_path / str(width)).write_bytes(rawvf(game_of(Board(width, 1, []), "open 0 0")))
    done = run("review", "--json", "255", "257", "256", status=2)
    assert "257: expected at most 256 cells a side" in done.stderr
    assert [row["width"] for row in rows_of(done)] == [255, 256]


@pytest.mark.uninstrumented
def test_the_losses_of_public_games_add_up(run, shared_data):
    folder = shared_data / "replays"
    with (folder / "expected.tsv").open(newline="") as file:
        table = list(csv.DictReader(file, delimiter="\t"))
    files = [
        folder / row["file"] for row in table if row["file"][-2:] in ("vf", "mv") and int(row["mines"]) < 200
    ]
    rows = rows_of(run("review", "--json", "--moves", "--time-limit", "600", *files))
    minima = rows_of(run("analyze", "--json", "--chords", *files))
    assert [row["optimal"] for row in rows] == [row["optimal"] for row in minima]
    for row in rows:
        if row["won"]:
            assert_adds_up(row)


@pytest.mark.parametrize(
    ("text", "least", "most"), [("150-170", 150, 170), ("180-", 180, 700), ("100", 100, 100)]
)
def test_generate_picks_the_first_boards_of_an_efficiency(run, text, least, most):
    flags = ["generate", "--board", "beginner", "--seed", "7", "--3bv", "8-"]
    all_boards = rows_of(run("analyze", "--chords", "--json", stdin=run(*flags, "--count", "400").stdout))
    fitting = [
        row for row in all_boards if least * row["optimal"] <= 100 * row["3bv"] <= most * row["optimal"]
    ]
    for threads in ("1", "3"):
        picked = rows_of(run(*flags, "--efficiency", text, "--count", "3", "--json", "--threads", threads))
        assert [(row["board"], row["optimal"]) for row in picked] == [
            (row["board"], row["optimal"]) for row in fitting[:3]
        ]


def test_generate_says_why_no_board_has_an_efficiency(run):
    assert "always from 100% to 700%" in run("generate", "--efficiency", "50-99", status=1).stderr
    done = run("generate", "--board", "beginner", "--efficiency", "600-", "--time-limit", "0.2", status=1)
    assert "found 0 of 1 board with efficiency 600% or more" in done.stderr
    assert "widen --efficiency" in done.stderr


def test_generate_passes_over_a_board_that_is_not_proven(run):
    done = run(
        "generate", "--board", "100x100x2000", "--efficiency", "100-", "--time-limit", "0.05", status=1
    )
    assert done.stdout == ""
    assert "not proven within --time-limit" in done.stderr
    assert "--3bv" not in done.stderr
