"""The judges' expansion games: clean, as people save them, and wrong."""

import subprocess

import pytest

from .memory_caps import memory_cap

GAME = "3 5 3\n2 1 1\n1....\n.#.#.\n2..#3\n"
ANSWER = "8 2 2\n"


def test_counts_and_owners(run):
    assert run("expand", stdin=GAME).stdout == ANSWER
    assert run("expand", "--strict", "--owners", "-", stdin=GAME).stdout == "11111\n1#1#3\n221#3\n"


@pytest.mark.parametrize("number", range(1, 10))
def test_the_judges_own_data(run, shared_data, number):
    expected = (shared_data / f"judge/boj-{number}.ans").read_text().split()
    assert run("expand", shared_data / f"judge/boj-{number}.in").stdout.split() == expected


SAVED = {
    "crlf": GAME.replace("\n", "\r\n"),
    "cr": GAME.replace("\n", "\r"),
    "bom": GAME.encode("utf-8-sig"),
    "utf-16": GAME.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": GAME.encode("utf-16-be"),
    "no last newline": GAME.rstrip(),
    "trailing spaces": GAME.replace("\n", "  \n"),
    "leading spaces": " " + GAME.replace("\n", "\n "),
    "tabs": GAME.replace(" ", "\t"),
    "no-break spaces": GAME.replace(" ", "\xa0"),
    "blank lines": "\n" + GAME.replace("\n", "\n\n"),
    "one blank line at the end": GAME + "\n",
    "spaced cells": "3 5 3\n2 1 1\n1 . . . .\n. # . # .\n2 . . # 3\n",
    "leading zeros": GAME.replace("2 1 1", "02 1 1"),
}


@pytest.mark.parametrize("how", SAVED)
def test_input_as_people_save_it(run, how):
    done = run("expand", stdin=SAVED[how])
    assert (done.stdout, done.stderr) == (ANSWER, "")
    assert run("expand", "--strict", stdin=SAVED[how], status=2).stderr.startswith("floodfront: <stdin>:")


@pytest.mark.parametrize(
    ("game", "answer"),
    [(GAME, ANSWER), ("3 4 4\n1 1 1 1\n....\n#...\n1234\n", "1 4 3 3\n"), ("1 3 1\n1\n1..\n", "3\n")],
)
def test_a_pasted_answer_gets_a_warning(run, game, answer):
    done = run("expand", stdin=game + "\n" + answer)
    assert done.stdout == answer
    assert "warning" in done.stderr and "expected answer" in done.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: expected 'N M P' (rows, columns, players), found the end of the input"),
        (
            "1\n2\n..\n.*\n",
            "1:1: expected the judges' input or a map, found '1', which starts Minesweeper boards",
        ),
        ("1 2 1 1\n", "1:1: expected 'N M P' (rows, columns, players), found '1 2 1 1'"),
        ("1,2,1\n1,,\n1.,,\n", "1:1: expected the judges' input as plain text, found it saved as a table"),
        ('"1 2 1"\n"1"\n"1."\n', "1:1: expected the judges' input as plain text"),
        ("sep=;\n1;2;1\n", "1:1: expected the judges' input as plain text"),
        ("-1 2 1\n", "1:1: expected a number of rows from 1 to 16,777,216, found '-1'"),
        ("1 99999999999999999999 1\n", "1:3: expected a number of columns"),
        ("1 2 10\n", "1:5: expected a number of players from 1 to 9, found '10'"),
        ("100000 100000 1\n", "1:1: a grid of 100000x100000 cells is past the limit"),
        ("1 2 2\n1\n12\n", "2:1: expected 2 speeds, found '1'"),
        ("1 2 2\n1 -1\n12\n", "2:3: expected a speed from 0 to 2^63-1, found '-1'"),
        ("2 3 1\n1\n1..\n..\n", "4:3: expected a row of 3 cells, found 2"),
        ("2 3 1\n1\n1...\n..\n", "3:4: expected a row of 3 cells, found 4"),
        ("1 3 2\n1 1\n1*2\n", "3:2: expected '.', '#' or a player from 1 to 2, found '*'"),
        ("1 3 2\n1 1\n132\n", "3:2: expected '.', '#' or a player from 1 to 2, found '3'"),
        ("1 3 2\n1 1\n102\n", "3:2: expected '.', '#' or a player from 1 to 2, found '0'"),
        ("1 3 1\n1\n1\x1b.\n", "3:2: expected '.', '#' or a player from 1 to 1, found '\\x1b'"),
        ("2 2 1\n1\n1.\n", "4:1: expected row 2 of 2, found the end of the input"),
        ("1 2 1\n1\n1.\n..\n", "4:1: expected the end of the input after 1 row, found '..'"),
        ("1 2 1\n1\n1.\n11\n", "4:1: expected the end of the input after 1 row, found '11', which may be"),
        ("2 2 2\n1 1\n12\n1 1\n", "4:1: expected row 2 of 2, found '1 1', which looks like an answer"),
        (GAME + ANSWER + ANSWER, "7:1: expected the end of the input"),
    ],
)
def test_faults_name_their_place(run, text, message):
    done = run("expand", stdin=text, status=2)
    assert done.stdout == ""
    assert done.stderr.startswith(f"floodfront: <stdin>:{message}")
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 1001 1\n1\n1" + "." * 1000 + "\n", "1:3: expected a number of columns from 1 to 1,000"),
        ("1 1 1\n1000000001\n1\n", "2:1: expected a speed from 1 to 1,000,000,000"),
        ("1 1 1\n0\n1\n", "2:1: expected a speed from 1 to 1,000,000,000"),
        ("1 1 2\n1 1\n2\n", "1:5: expected a castle for every player, found none for player 1"),
    ],
)
def test_only_strict_keeps_to_the_judges_limits(run, text, message):
    run("expand", stdin=text)
    assert message in run("expand", "--strict", stdin=text, status=2).stderr


@pytest.mark.uninstrumented
def test_a_header_alone_takes_no_memory(run):
    done = run("expand", stdin="65536 65536 1\n1\n", status=2, preexec_fn=memory_cap(64))
    assert "expected row 1 of 65,536" in done.stderr


@pytest.mark.uninstrumented
def test_a_huge_game_from_a_pipe(program):
    side = 20_000
    command = [program, "expand", "--threads", "1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, preexec_fn=memory_cap(200)) as process:
        process.stdin.write(f"{side} {side} 2\n1 1\n1{'.' * (side - 2)}2\n".encode())
        process.stdin.writelines([b"." * side + b"\n"] * (side - 1))
        assert process.communicate()[0] == b"200000000 200000000\n"
