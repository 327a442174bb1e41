"""The analyze command: its columns, its batches and its search."""

import contextlib
import csv
import io
import json
import os
import pty
import random
import subprocess
import time

import pytest

# One mine in the middle of 3x3 cells: eight lone numbers, or an open, a flag and three chords.
RING = "b=33&m=10"
KEYS = ["name", "width", "height", "mines", "3bv", "openings", "islands", "zini", "human_zini", "zini_8way"]


def rows_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def random_grid(side, seed=1):
    rng = random.Random(seed)
    return "".join("".join(rng.choices("*...", k=side)) + "\n" for _ in range(side))


def test_the_table_lines_up(run, tmp_path):
    (tmp_path / "扫雷.txt").write_text(RING)
    (tmp_path / "a longer name").write_text("." * 1000 + "\n")
    assert run("analyze", "扫雷.txt", "a longer name").stdout.splitlines() == [
        "name             size  mines   3BV  openings  islands  ZiNi  human  8-way  board",
        "扫雷.txt          3x3      1     8         0        1     5      6      5  b=33&m=10",
        "a longer name  1000x1      0     1         1        0",
    ]


def test_csv_and_json_have_the_same_fields(run):
    (row,) = rows_of(run("analyze", "--json", "--chords", RING))
    assert list(row) == [*KEYS, "optimal", "proven", "lower_bound", "upper_bound", "board"]
    assert list(row.values()) == ["<argument 1>", 3, 3, 1, 8, 0, 1, 5, 6, 5, 5, True, 5, 5, RING]
    assert run("analyze", "--csv", "--chords", RING).stdout.splitlines() == [
        ",".join(row),
        f"<argument 1>,3,3,1,8,0,1,5,6,5,5,true,5,5,{RING}",
    ]


@pytest.mark.parametrize(("width", "filled"), [(256, True), (257, False)])
def test_fields_are_empty_past_their_size(run, width, filled):
    (row,) = rows_of(run("analyze", "--json", stdin="*" + "." * (width - 1)))
    (line,) = csv.DictReader(io.StringIO(run("analyze", "--csv", stdin="*" + "." * (width - 1)).stdout))
    assert row["3bv"] == 1
    for key in ["zini", "human_zini", "zini_8way", "board"]:
        assert (row[key] is not None, line[key] != "") == (filled, filled)


@pytest.mark.not_under_wine("Windows forbids these names")
def test_names_stay_text(run, tmp_path):
    names = [
        "=1+1",
        "@SUM(A1)",
        'a,"b";c',
        "new\nline\x1b[2J",
        os.fsdecode(b"\xc9\xa8\xc0\xd7"),
        "#x",
        "9x9:1",
    ]
    for name in names:
        (tmp_path / name).write_text(RING)
    table = run("analyze", "--csv", *names).stdout
    shown = [row["name"] for row in csv.DictReader(io.StringIO(table))]
    assert shown[:4] == ["'=1+1", "'@SUM(A1)", 'a,"b";c', r"new\x0aline\x1b[2J"]
    assert [row["name"] for row in rows_of(run("analyze", "--json", *names))][:4] == names[:4]
    assert "\x1b" not in run("analyze", *names).stdout
    again = run("analyze", "--json", stdin=table)
    assert ([row["board"] for row in rows_of(again)], again.stderr) == ([RING] * len(names), "")


@pytest.mark.not_under_wine("Wine does not show links as links")
def test_folders_are_read_in_sorted_order(run, tmp_path):
    wanted = ["games/a", "games/b/1", "games/b/2", "games/c"]
    for name in [*reversed(wanted), "games/.DS_Store", "games/Thumbs.db", "games/__MACOSX/a"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(RING)
    (tmp_path / "games/b/loop").symlink_to("..")
    os.mkfifo(tmp_path / "games/pipe")
    assert [row["name"] for row in rows_of(run("analyze", "--json", "games/"))] == wanted


def test_a_bad_input_does_not_stop_the_rest(run, tmp_path):
    (tmp_path / "empty/inner").mkdir(parents=True)
    (tmp_path / "cut.avf").write_bytes(b"4\1")
    (tmp_path / "cases.txt").write_text("3\n1\n.\n1\n*\n")
    done = run("analyze", "--json", "missing", "empty", "cut.avf", "cases.txt", RING, status=2)
    assert [row["name"] for row in rows_of(done)] == ["cases.txt#1", "cases.txt#2", "<argument 5>"]
    places = [line.split(":")[1].strip() for line in done.stderr.splitlines()]
    assert places == ["missing", "empty", "cut.avf", "cases.txt"]


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_rows_and_errors_keep_their_order(program, threads):
    lines = [f"b=51&m={number % 10}" if number % 5000 else "b=51&m=" for number in range(1, 17001)]
    done = subprocess.run(
        [program, "analyze", "--csv", "--threads", str(threads)],
        input="\n".join(lines),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 2
    for number, (line, output) in enumerate(zip(lines, done.stdout.splitlines()[1:], strict=True), 1):
        if line.endswith("="):
            assert output.startswith(f"floodfront: <stdin>:{number}:1: ")
        else:
            assert output.startswith(f"<stdin>:{number},")
            assert output.endswith(line)


def test_a_failed_write_ends_the_batch(program, tmp_path):
    (tmp_path / "many").write_text(f"{RING}\n" * 17000)
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run(
            [program, "analyze", "many", "missing"],
            cwd=tmp_path,
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
        )
    assert done.returncode == 2
    assert "No space left" in done.stderr
    assert "missing" not in done.stderr


@pytest.mark.parametrize("limit", [["--time-limit", "0.05"], ["--memory-limit", "1"]])
def test_an_unproven_number_is_never_called_optimal(run, limit):
    hard, easy = rows_of(
        run("analyze", "--json", "--chords", *limit, "-", RING, stdin=random_grid(70), status=1)
    )
    assert (hard["optimal"], hard["proven"]) == (None, False)
    assert 0 < hard["lower_bound"] < hard["upper_bound"] <= hard["3bv"]
    assert easy["lower_bound"] <= 5 == easy["upper_bound"]


def test_the_table_shows_an_unproven_range_and_an_error_outranks_it(run):
    done = run("analyze", "--chords", "--time-limit", "0.05", "-", "missing", stdin=random_grid(70), status=2)
    low, high = done.stdout.splitlines()[1].split()[-2].split("-")
    assert int(low) < int(high)


@pytest.mark.uninstrumented
@pytest.mark.not_under_wine("Wine's console redraws what it is sent")
def test_progress_goes_to_a_terminal(program):
    ours, theirs = pty.openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": theirs}
    with subprocess.Popen([program, "analyze"], env={"TERM": "xterm"}, **pipes) as process:
        os.close(theirs)
        # More than a pipe holds, so the program is reading, and its clock running, before the pause.
        process.stdin.write(f"{RING}{' ' * 100_000}\n".encode() * 20)
        time.sleep(0.6)
        assert b"boards" not in process.communicate()[0]
    shown = b""
    with contextlib.suppress(OSError):
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    assert b" of 20 boards" in shown
    assert shown.endswith(b"\r\x1b[K")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--csv", "--json"], "found both"), (["--time-limit", "1"], "--chords"), (["--format", "png"], "avf")],
)
def test_bad_usage(run, arguments, message):
    assert message in run("analyze", RING, *arguments, status=2).stderr


@pytest.mark.parametrize("name", ["beginner", "intermediate", "expert", "recorded-3bv"])
@pytest.mark.uninstrumented
def test_published_boards(run, shared_data, name):
    path = shared_data / f"boards/{name}.tsv"
    with path.open() as table:
        expected = list(csv.DictReader(table, delimiter="\t"))
    done = run("analyze", "--json", *(["--chords"] if "optimal" in expected[0] else []), path)
    assert [{key: str(row[key]) for key in expected[0]} for row in rows_of(done)] == expected
    assert done.stderr == ""
