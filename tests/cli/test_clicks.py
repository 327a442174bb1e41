"""`floodfront clicks` on judge input and text grids."""

import json
import os
import random
import subprocess

import pytest

JUDGE = "2\n3\n*..\n...\n..*\n4\n....\n.*..\n....\n....\n"
ANSWERS = "#1 2\n#2 4\n"
GRID = "*...\n....\n..*.\n"  # two openings and a lone cell


def test_judge_styles(run):
    assert run("clicks", stdin=JUDGE).stdout == ANSWERS
    assert run("clicks", "--style", "kickstart", "-", stdin=JUDGE).stdout == "Case #1: 2\nCase #2: 4\n"


@pytest.mark.parametrize("name", ["kickstart-sample", "kickstart-small"])
def test_the_judges_own_data(run, shared_data, name):
    done = run("clicks", "--style", "kickstart", shared_data / f"judge/{name}.in")
    assert done.stdout.splitlines() == (shared_data / f"judge/{name}.ans").read_text().splitlines()


def spaced(text):
    return "".join((line if line.isdigit() else " ".join(line)) + "\n" for line in text.splitlines())


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed ends": lambda text: text.replace("\n", "\r\n", 2),
    "mark": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last newline": lambda text: text.rstrip(),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "leading spaces": lambda text: " " + text.replace("\n", "\n "),
    "tabs": lambda text: spaced(text).replace(" ", "\t").replace("\n", "\t\n"),
    "no-break spaces": lambda text: text.replace("\n", "\xa0\n"),
    "spaced cells": spaced,
    "blank lines around": lambda text: "\n \n" * 100 + text + "\n\n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "double spacing, cut": lambda text: text.replace("\n", "\n\n").rstrip(),
}


@pytest.mark.parametrize("how", SAVED)
def test_input_as_people_save_it(run, how):
    for text, answers in ((JUDGE, ANSWERS), (GRID, "3\n")):
        done = run("clicks", stdin=SAVED[how](text))
        assert (done.stdout, done.stderr) == (answers, "")


@pytest.mark.parametrize("pasted", [ANSWERS, "\nCase #1: 2\nCase #2: 4"])
def test_pasted_answers_get_a_warning(run, pasted):
    done = run("clicks", stdin=JUDGE + pasted)
    assert done.stdout == ANSWERS
    assert done.stderr.startswith("floodfront: warning: <stdin>:") and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    "text, answers",
    [
        (GRID.replace("*", "x"), [3]),
        (GRID.replace("*", "M"), [3]),
        ("*100\n1211\n01*1\n", [3]),
        ("*1..\n1211\n.1*1\n", [3]),
        ("*000\n0000\n00*0\n", [3]),
        ("1000\n0000\n0010\n", [3]),
        ("1 0 0 0\n0 0 0 0\n0 0 1 0\n", [3]),
        ("1,0,0,0\r\n0,0,0,0\r\n0,0,1,0\r\n", [3]),
        ("sep=;\n1;0;0;0\n0;0;0;0\n0;0;1;0\n", [3]),
        ('"*",".",".","."\n".",".",".","."\n".",".","*","."\n', [3]),
        ("*, 1, 0, 0\n1, 2, 1, 1\n0, 1, *, 1\n", [3]),
        (",,,\n0,1,,\n0,0,,\n,,,\n1,0,0,0\n0,0,0,0\n0,0,1,0\n,,,\n", [3, 3]),
        (" * *\n * * \n", [0]),
        ("1,1\n1,1\n", [0]),
        ("* *\n  * *\n. .\n", [2]),
        ("0000\n0000\n0010\n", [2]),
        ("000\n111\n1*1\n", [3]),
        ("111\n1*1\n111\n", [8]),
        ("1 1 1\n1 * 1\n1 1 1\n", [8]),
        ("111\n101\n111\n", [1]),
        ("...\n...\n.*.\n111\n", [6]),
        ("...\n...\n...\n.x.\n", [3]),
        ("10\n01\n", [2]),
        ("1 0\n1 1\n", [1]),
        ("1.0\t0.0 1.0\n1.0 1.0\t1.0\n", [1]),
        (".", [1]),
        ("*\n.\n.\n", [1]),
        (GRID + "\n" + "..\n..\n\n\n01\n00\n", [3, 1, 3]),
        (".*.\n\n...\n\n" + GRID, [2, 1, 3]),
        ((GRID + "\n" + GRID).replace("\n", "\n\n"), [3, 3]),
    ],
)
def test_bare_grids(run, text, answers):
    assert run("clicks", stdin=text).stdout.split() == list(map(str, answers))
    boards = run("clicks", "--plan", "--json", stdin=text).stdout.splitlines()
    assert [len(json.loads(board)["plan"]) for board in boards] == answers


@pytest.mark.parametrize(
    "text, printed, message",
    [
        ("", "", "1:1: expected a board, found the end of the input"),
        (" \n\n", "", "3:1: expected a board, found the end of the input"),
        ("1\n3\n...\n..\n...\n", "", "4:3: expected a row of 3 cells, found 2"),
        ("1\n3\n...\n . . . .\n...\n", "", "4:8: expected a row of 3 cells, found 4"),
        ("2\n1\n.\n2\n..\n.x\n", "#1 1\n", "6:2: expected '.' or '*', found 'x'"),
        ("1\n2\n..\n.★\n", "", "4:2: expected '.' or '*', found '★'"),
        ("1\n2\n..\n.\x1b\n", "", r"4:2: expected '.' or '*', found '\x1b'"),
        ("2\n1\n.\n", "#1 1\n", "4:1: expected the size of case 2 of 2, found the end of the input"),
        ("1\n1\n.\n1\n.\n", "#1 1\n", "4:1: expected the end of the input after 1 case, found '1'"),
        ("2\n2\n..\n2\n..\n..\n", "", "4:1: expected row 2 of 2, found '2'"),
        ("1\n2\n..\n", "", "4:1: expected row 2 of 2, found the end of the input"),
        ("1\n2\n..\n..\n\n*.\n", "", "6:1: expected the end of case 1 after 2 rows, found '*.'"),
        ("2\n1\n.\n.\n1\n.\n", "", "4:1: expected the end of case 1 after 1 row, found '.'"),
        ("2\n1\n.\n2.5\n", "#1 1\n", "4:1: expected the size of case 2 of 2, from 1 to 65,536, found '2.5'"),
        ("3\n...\n...\n...\n", "", "2:1: expected the size of case 1 of 3, found '...'; for a single case"),
        ("1\n0\n", "", "2:1: expected the size of case 1 of 1, from 1 to 65,536, found '0'"),
        ("10\n-3\n", "", "2:1: expected the size of case 1 of 10, from 1 to 65,536, found '-3'"),
        ("1\n65537\n", "", "2:1: expected the size of case 1 of 1, from 1 to 65,536, found '65537'"),
        ("1\n65536\n..\n", "", "3:3: expected a row of 65,536 cells, found 2"),
        ("-1\n1\n.\n", "", "1:1: expected a number of cases from 1 to"),
        ("18446744073709551617\n1\n.\n", "", "1:1: expected a number of cases from 1 to"),
        ("1\n1\n.\n#1 1\n1\n", "#1 1\n", "5:1: expected another answer or the end of the input, found '1'"),
        (
            "3 3 2\n1 1\n1..\n...\n..2\n",
            "",
            "1:1: expected a board or a replay, found '3 3 2', which starts the judges' input for expand",
        ),
        (
            "1 1 1\n1\n1\n",
            "",
            "1:1: expected a board or a replay, found '1 1 1', which starts",
        ),
        ("2 2\n**\n..\n", "", "1:1: expected a number of cases or a row of cells, found '2 2'"),
        (
            "10\n11\n",
            "",
            "1:1: expected a board, found '10', which starts cut-off judge input or a tiny grid",
        ),
        ("..\n..\n\n...\n..\n", "1\n", "5:3: expected a row of 3 cells, found 2"),
        ("My board\n..\n", "", "1:1: expected a board, found 'My board'; remove any title or heading"),
        ("..\n..\n\n지뢰\n..\n", "1\n", "4:1: expected a board, found '지뢰'; remove any title"),
        (
            "..o\n...\n",
            "",
            "1:3: expected a mine ('*', 'x' or 'M') or a safe cell ('.' or 0 to 8), found 'o'",
        ),
        ("2\n*.\n..\n", "", "found '*.'; for a single case, put a line with 1 before its size"),
        ("0,1,2\n0,0,0\n0,1,0\n", "", "found 1; if this row numbers the columns, remove it"),
        (
            "1,,\n2,,\n*,.,\n.,.,\n",
            "",
            "1:1: expected the judges' input as plain text, found it saved as a table",
        ),
        ('"12"\n"2"\n"*."\n".."\n', "", "1:1: expected the judges' input as plain text"),
        ("sep=;\n1;\n;\n2;\n*.;\n..;\n", "", "1:1: expected the judges' input as plain text"),
        ("0,1,0\n0,,1\n", "", "2:3: expected one cell in each field, found nothing; write '.' or 0"),
        ('0," ",1\n', "", "1:3: expected one cell in each field, found nothing"),
        ("0,1,0\n0,10\n", "", "2:3: expected one cell in each field, found '10'"),
        ("0,0;1,0\n0,0;0,0\n", "", "1:1: expected one cell in each field, found '0,0'"),
        ("0,1,0\n0,0,\n", "", "2:4: expected a row of 3 cells, found 2"),
        ("0,1\n0,o\n", "", "2:3: expected a mine"),
        ("*\t\t\n\t*\t\n\t\t*\n", "", "2:2: expected '.' or a digit for each safe cell, found only mines"),
        ("  *\n*\n", "", "2:1: expected '.' or a digit for each safe cell"),
        ("* *\n\n *\n", "", "3:2: expected '.' or a digit for each safe cell"),
        ("1,,\n,,\n1,,\n", "", "1:1: expected '.' or a digit for each safe cell"),
        ("**\n*\n", "", "2:2: expected a row of 2 cells, found 1"),
        ("*.\n..\n.x\n", "", "3:2: expected '*' for every mine of a board, found 'x'"),
        ("010\n000\n000\n0*0\n", "", "4:2: expected 0 or 1, as in the rows above, found '*'"),
        ("*1\n12\n", "", "2:2: expected 1, the number of mines around this cell, found 2"),
        ("*0\n00\n00\n00\n1*\n", "", "1:2: expected 1, the number of mines around this cell, found 0"),
        ("..\n..\n.1\n", "", "3:2: expected 0, the number of mines around this cell, found 1"),
        pytest.param(
            "..\n\n" * 70000 + "..\n..\n", "", "140002:1: expected a blank line, as after", id="spacing"
        ),
    ],
)
def test_faults_name_their_place(run, text, printed, message):
    done = run("clicks", stdin=text, status=2)
    assert done.stdout == printed
    assert done.stderr.startswith("floodfront: <stdin>:") and done.stderr.count("\n") == 1
    assert message in done.stderr


@pytest.mark.parametrize("separator", [" ", "\t", ",", ";"])
@pytest.mark.parametrize("form", ["{:.1f}", "{:.18e}", "{:.0E}"])
def test_a_grid_of_floats(run, separator, form):
    rows = [separator.join(form.format(cell == "*") for cell in row) for row in GRID.split()]
    done = run("analyze", "--json", stdin="\n".join(rows))
    assert (done.stdout, done.stderr) == (run("analyze", "--json", stdin=GRID).stdout, "")
    assert "found '0.5'" in run("clicks", stdin="1.0,0.5\n", status=2).stderr


def test_an_empty_row_in_a_table_is_warned_of(run):
    done = run("clicks", stdin="1,0\n0,0\n,\n0,0\n0,0\n")
    assert done.stdout == "3\n1\n"
    assert (
        done.stderr == "floodfront: warning: <stdin>:4: starting a new board, since the row above is empty\n"
    )


def test_strict_takes_the_judges_format_up_to_its_limits(run):
    assert run("clicks", "--strict", stdin=JUDGE).stdout == ANSWERS
    largest = "100\n300\n" + ("." * 300 + "\n") * 300 + "1\n*\n" * 99
    assert run("clicks", "--strict", stdin=largest).stdout.startswith("#1 1\n#2 0\n")


@pytest.mark.parametrize("how", SAVED)
def test_strict_refuses_every_other_way_to_save(run, how):
    assert "<stdin>:" in run("clicks", "--strict", stdin=SAVED[how](JUDGE), status=2).stderr


@pytest.mark.parametrize(
    "text, message",
    [
        ("101\n", "1:1: expected a number of cases from 1 to 100, found '101'"),
        ("1\n301\n", "2:1: expected the size of case 1 of 1, from 1 to 300, found '301'"),
        ("01\n1\n.\n", "1:1: expected exactly '1', found '01'"),
        ("1\r\n", "1:2: expected a line feed, found a carriage return"),
        ("1\n2\n.\n..\n", "3:2: expected a row of 2 cells, found 1"),
        ("1\n1\n.\n#1 1\n", "4:1: expected the end of case 1 after 1 row, found '#1 1'"),
        ("2\n1\n.\n.\n1\n.\n", "4:1: expected the end of case 1 after 1 row, found '.'"),
        (GRID, "1:1: expected a number of cases from 1 to 100, found '*...'"),
    ],
)
def test_strict_messages(run, text, message):
    done = run("clicks", "--strict", stdin=text, status=2)
    assert (done.stdout, done.stderr) == ("", f"floodfront: <stdin>:{message}\n")


def test_plan_lists_openings_first(run):
    assert (
        run("clicks", "--plan", stdin=".*...\n.....\n").stdout
        == "4\nopen 3 0\nopen 0 0\nopen 0 1\nopen 1 1\n"
    )
    assert json.loads(run("clicks", "--plan", "--json", stdin="1\n1\n.\n").stdout) == {
        "name": "<stdin>#1",
        "clicks": 1,
        "plan": [{"action": "open", "x": 0, "y": 0}],
    }


def test_chords(run):
    ring = "...\n.*.\n...\n"
    assert run("clicks", "--chords", stdin=ring).stdout == "5\n"
    answer = json.loads(run("clicks", "--chords", "--plan", "--json", stdin=ring).stdout)
    assert (answer["clicks"], answer["proven"], len(answer["plan"])) == (5, True, 5)
    assert "flag 1 1\n" in run("clicks", "--chords", "--plan", stdin=ring).stdout


def test_an_unproven_optimum_says_so(run):
    draw = random.Random(1)
    board = "".join("".join(draw.choices(".*", [3, 1], k=70)) + "\n" for _ in range(70))
    search = ("clicks", "--chords", "--time-limit", "0.05")
    assert run(*search, stdin=board, status=1).stdout.startswith("not proven: at least ")
    answer = json.loads(run(*search, "--json", stdin=board, status=1).stdout)
    assert answer["proven"] is False and answer["lower_bound"] < answer["clicks"]


def test_a_bad_input_does_not_stop_the_others(run, tmp_path):
    (tmp_path / "a.txt").write_text(JUDGE)
    (tmp_path / "b.txt").write_text("..\n.\n")
    done = run("clicks", "a.txt", "b.txt", "-", stdin=GRID, status=2)
    assert done.stdout == ANSWERS + "3\n"
    assert done.stderr.startswith("floodfront: b.txt:2:2:")


@pytest.mark.uninstrumented
def test_the_limit_on_sides(run):
    side = 2**24
    assert run("clicks", stdin=".\n" * side).stdout == "1\n"
    assert run("clicks", stdin=".*" * (side // 2)).stdout == f"{side // 2}\n"
    assert (
        f":{side + 1}:1: a grid of 1x{side + 1}" in run("clicks", stdin=".\n" * (side + 1), status=2).stderr
    )
    assert "is past the limit" in run("clicks", stdin="." * (side + 1), status=2).stderr


@pytest.mark.uninstrumented
@pytest.mark.not_under_wine("Wine cannot run under a resource limit")
def test_a_huge_board_streams_in_little_memory(program):
    side = 40_000
    # Each mine spoils a 3x3 block, with a line of zeros between blocks: one opening with 10^8 holes.
    rows = ((b"." * side + b"\n") * 2 + b"..*." * (side // 4) + b"\n" + b"." * side + b"\n") * 10
    command = ["sh", "-c", 'ulimit -v 65536; exec "$0" clicks --threads 1', os.fspath(program)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        for _ in range(side // 40):
            child.stdin.write(rows)
        child.stdin.close()
        # Each block at the east or south edge has lone cells: one, or three in the corner.
        assert child.stdout.read() == f"{1 + 2 * (side // 4 - 1) + 3}\n".encode()
