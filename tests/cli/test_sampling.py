"""sample and generate, from outside."""

import json
import os
import pty
import re
import signal
import statistics
import subprocess
import sys
from collections import Counter

import pytest


def sample(run, *arguments, **options):
    return json.loads(run("sample", "--json", *arguments, **options).stdout)


def generate(run, *arguments):
    return [json.loads(line) for line in run("generate", "--json", *arguments).stdout.splitlines()]


def clicks_of(run, *arguments, **options):
    lines = run("clicks", "--json", *arguments, **options).stdout.splitlines()
    return [json.loads(line)["clicks"] for line in lines]


# A seed's boards are a promise. If one of these two tests fails, mend the code and not the test.
@pytest.mark.parametrize(
    ("options", "board"),
    [
        (
            "--seed 1",
            "b=3&m=01i2g003s4021001803188e08042110sh9h8488018k200"
            "04gg2113824211c4200guho00520010k0i10l180b1i4002b80",
        ),
        ("--board beginner --seed 0", "b=1&m=300g04g0004gg2200"),
        ("--board 8x8x10 --first-click safe:0,0 --seed 2 --start 5000000000", "b=88&m=0078gg0104018"),
        ("--board 9x9x60 --first-click opening:4,7 --seed 9007199254740991", "b=1&m=vunvrovtrufophv3g"),
        ("--board 40x3x20 --seed 3 --start 17", "b=4003&m=h02040524004a0g4505020g8"),
    ],
)
def test_a_seed_gives_the_same_boards_for_ever(run, options, board):
    assert run("generate", *options.split()).stdout == board + "\n"


@pytest.mark.parametrize("simd", ["", "scalar"])
@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_gives_the_same_histogram_for_ever(run, simd, threads):
    options = ["--seed", 1, "--count", 30000, "--threads", threads]
    small = sample(run, "--board", "5x4x2", *options, env={"FLOODFRONT_SIMD": simd})
    assert small["histogram"] == {
        "1": 2198,
        "2": 4475,
        "3": 7608,
        "4": 5674,
        "5": 4357,
        "6": 3110,
        "7": 1275,
        "8": 318,
        "9": 985,
    }
    assert round(sample(run, *options, env={"FLOODFRONT_SIMD": simd})["mean"] * 30000) == 5208683


def test_ranges_add_up(run):
    parts = [sample(run, "--seed", 9, "--start", start, "--count", 9001)["histogram"] for start in (0, 9001)]
    assert Counter(parts[0]) + Counter(parts[1]) == sample(run, "--seed", 9, "--count", 18002)["histogram"]


@pytest.mark.uninstrumented
def test_the_published_expert_tails(root, program):
    subprocess.run([sys.executable, root / "bench/sampling.py", program, "--only", "tails"], check=True)


# The means of 100,000 boards each by ms_toollib's general routine.
@pytest.mark.parametrize(
    ("board", "rule", "mean"),
    [
        ("8x8x10", "none", 17.19),
        ("8x8x10", "safe:0,0", 17.45),
        ("beginner", "opening:4,4", 14.27),
        ("Intermediate", "opening:0,0", 64.81),
        ("expert", "opening:15,8", 170.39),
    ],
)
def test_known_means(run, board, rule, mean):
    result = sample(run, "--board", board, "--first-click", rule, "--seed", 2, "--count", 100000)
    assert abs(result["mean"] - mean) < 4 * result["sd"] * (2 / 100000) ** 0.5


@pytest.mark.parametrize("count", [1, 7, 1000, 2501])
def test_every_form_of_output_tells_of_the_same_boards(run, count):
    options = ["--seed", 3, "--start", 10, "--count", count]
    values = sorted(board["3bv"] for board in generate(run, *options))
    result = sample(run, *options)
    assert (result["count"], result["seed"], result["start"]) == (count, 3, 10)
    assert result["histogram"] == Counter(map(str, values))
    assert result["mean"] == pytest.approx(statistics.mean(values))
    assert result["sd"] == pytest.approx(statistics.pstdev(values))
    ranks = {
        f"{share / 10:g}": -(-share * count // 1000) for share in (1, 10, 50, 250, 500, 750, 950, 990, 999)
    }
    assert result["percentiles"] == {name: values[rank - 1] for name, rank in ranks.items()}

    rows = [f"{value},{times}" for value, times in Counter(values).items()]
    assert run("sample", "--csv", *options).stdout.splitlines() == ["3bv,count", *rows]

    heading, table, chart = run("sample", *options).stdout.split("\n\n")
    assert f"mean 3BV {result['mean']:.3f}, standard deviation {result['sd']:.3f}" in heading
    shown = list(map(int, table.splitlines()[1].split()[1:]))
    assert shown == [values[0], *result["percentiles"].values(), values[-1]]
    bars = [line.split() for line in chart.splitlines()[1:]]
    for label, boards, *_ in bars:
        ends = list(map(int, label.split("-")))
        assert int(boards) == sum(ends[0] <= value <= ends[-1] for value in values)
    assert sum(int(bar[1]) for bar in bars) == count
    assert max(map(len, chart.splitlines())) <= 80


@pytest.mark.parametrize(
    "command", ["sample", "sample --csv", "sample --json", "generate", "generate --json"]
)
def test_a_drawn_seed_is_reported_and_repeats_the_run(run, command):
    words = [*command.split(), "--count", 20]
    first, second = run(*words), run(*words)
    seed = int(re.search(r'seed"?:? (\d+)', first.stdout + first.stderr)[1])
    assert seed < 2**53
    assert first.stdout != second.stdout
    again = run(*words, "--seed", seed)
    assert (again.stdout, again.stderr) == (first.stdout, "")


@pytest.mark.parametrize("command", ["sample --count 10000000000", "generate --3bv 5 --time-limit 500"])
@pytest.mark.not_under_wine("Wine's console redraws what it is sent")
def test_progress_shows_on_a_terminal_until_ctrl_c(program, command):
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [program, *command.split(), "--seed", "1", "--threads", "1"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        os.close(terminal)
        shown = os.read(screen, 200).decode()
        process.send_signal(signal.SIGINT)
        assert process.stdout.read() == b""
    os.close(screen)
    assert re.match(r"\r[\d,]+ of [\d,]+ boards", shown)
    assert process.returncode == -signal.SIGINT


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [("110-120", 110, 120), ("150", 150, 150), ("-125", 0, 125), ("230-", 230, 381)],
)
def test_generate_keeps_to_the_range(run, text, least, most):
    boards = run("generate", "--3bv", text, "--count", 5, "--seed", 4).stdout
    assert len(set(boards.split())) == 5
    assert [least <= clicks <= most for clicks in clicks_of(run, stdin=boards)] == [True] * 5


@pytest.mark.parametrize("board", ["expert", "1x2x0", "7x2x2", "1x7x2", "2x2x4", "70x40x500"])
def test_clicks_reads_back_every_format(run, tmp_path, board):
    options = ["--board", board, "--seed", 5, "--count", 3]
    expected = [made["3bv"] for made in generate(run, *options)]
    for form in ("pttacg", "text"):
        assert run("generate", *options, "--format", form, "-o", form).stdout == ""
        assert clicks_of(run, form) == expected
    files = run("generate", *options, "-o", "new/folder/").stdout.split()
    assert sorted(files) == sorted(str(path.relative_to(tmp_path)) for path in tmp_path.glob("new/folder/*"))
    assert clicks_of(run, *files) == expected


def test_the_index_of_a_board_leads_back_to_it(run):
    found = generate(run, "--seed", 6, "--3bv", "120-125", "--count", 2)[1]
    assert generate(run, "--seed", 6, "--start", found["index"]) == [found]


def test_an_mbf_file_holds_the_grid(run, tmp_path):
    options = ["--board", "7x4x9", "--first-click", "opening:5,1", "--seed", 7]
    rows = generate(run, *options, "--format", "text")[0]["grid"]
    assert [row[4:] for row in rows[:3]] == ["..."] * 3
    assert generate(run, *options, "-o", "one.mbf")[0]["file"] == "one.mbf"
    data = (tmp_path / "one.mbf").read_bytes()
    assert data[:4] == bytes([7, 4, 0, 9])
    mines = [(x, y) for x in range(7) for y in range(4) if rows[y][x] == "*"]
    assert sorted(zip(data[4::2], data[5::2], strict=True)) == mines


@pytest.mark.parametrize(
    ("output", "name"), [("a.txt", "a.txt"), ("a.mbf", "a.mbf"), (".", "30x16x99-1-0.mbf")]
)
def test_generate_overwrites_nothing(run, tmp_path, output, name):
    (tmp_path / name).write_text("mine")
    assert f"{name}: already exists" in run("generate", "--seed", 1, "-o", output, status=2).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--3bv 382-", "3BV 382 or more: it is never above 381"),
        ("--3bv 0", "3BV 0: it is never below 1"),
        ("--3bv 2 --board 9x9x0", "3BV 2: it is never above 1"),
        ("--3bv -2 --board 9x9x78", "3BV 2 or less: it is never below 3"),
        ("--3bv 70 --board beginner --first-click opening:4,4", "3BV 70: it is never above 63"),
    ],
)
def test_generate_refuses_an_impossible_range_at_once(run, options, reason):
    done = run("generate", *options.split(), status=1)
    assert (done.stdout, done.stderr) == ("", f"floodfront: no such board has {reason}\n")


def test_generate_gives_up_on_a_range_out_of_reach(run, tmp_path):
    done = run("generate", "--3bv", "10-20", "--seed", 1, "--time-limit", 0.05, "-o", "none.txt", status=1)
    assert re.search(r"gave up: found 0 of 1 board with 3BV 10-20 .* --seed 1 --start \d+", done.stderr)
    assert list(tmp_path.iterdir()) == []


def test_generate_keeps_what_it_found(run):
    done = run("generate", "--seed", 1, "--start", 2**62 - 2, "--count", 3, status=1)
    assert len(done.stdout.split()) == 2
    assert "found 2 of 3 boards" in done.stderr


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("sample --board 9x9", "--board: expected beginner, intermediate, expert or WIDTHxHEIGHTxMINES"),
        ("sample --board 9x9x10x", "--board: expected beginner"),
        ("sample --board 0x9x0", "expected a board of at least 1x1, found 0x9"),
        ("sample --board 9x9x82", "expected 0 to 81 mines on a 9x9 board, found 82"),
        ("sample --board 9x9x-1", "expected 0 to 81 mines"),
        ("sample --board 3x3x1 --first-click opening:1,1", "on a 3x3 board with this first click, found 1"),
        ("sample --board 16385x16384x1", "at most 268,435,456 cells"),
        ("sample --board 4294967296x4294967296x1", "at most 268,435,456 cells"),
        ("sample --first-click safe", "--first-click: expected none, safe:X,Y or opening:X,Y"),
        ("sample --first-click 1,2", "--first-click: expected none"),
        ("sample --first-click safe:30,0", "expected a first click from 0,0 to 29,15, found 30,0"),
        ("sample --first-click opening:0,-1", "expected a first click from 0,0"),
        ("sample --count 0", "--count: expected a whole number from 1"),
        (f"sample --start {2**62 - 1} --count 2", "expected board numbers below"),
        ("sample --csv --json", "expected --csv or --json, found both"),
        ("generate --3bv 110-100", "--3bv: expected the lower number first"),
        ("generate --3bv 1--5", "--3bv: expected LOW-HIGH"),
        ("generate --3bv many", "--3bv: expected LOW-HIGH"),
        ("generate --board 300x5x9", "a PTTACG string, found 300x5; use --format text"),
        ("generate --board 5x256x9 -o a.mbf", "at most 255 cells a side for an MBF file"),
        ("generate --board 7x1x2 --count 2 --format text", "would read back as one board"),
        ("generate --format mbf", "with --output"),
        ("generate --count 2 -o a.mbf", "an MBF file holds one board"),
        ("generate --format text -o a.mbf", "a.mbf: this name is for --format mbf"),
        ("generate -o missing/a.txt", "missing/a.txt: cannot write"),
        ("generate -o /dev/null/boards/", "cannot make this folder"),
    ],
)
def test_bad_usage(run, tmp_path, command, message):
    done = run(*command.split(), status=2)
    assert message in done.stderr
    assert done.stdout == ""
    assert list(tmp_path.iterdir()) == []
