"""Names, wildcards, redirections and the console."""

import contextlib
import json
import os
import pty
import shutil
import signal
import subprocess
import time

import pytest

GAME = "1 3 2\n1 1\n1.2\n"


@pytest.fixture
def cmd(tmp_path):
    """Runs lines as a batch file."""

    def cmd(*lines):
        (tmp_path / "floodfront.exe").symlink_to(os.environ["FLOODFRONT_EXE"])
        (tmp_path / "lines.bat").write_text("".join(f"@{line}\r\n" for line in lines))
        done = subprocess.run(
            ["wine", "cmd", "/c", "lines.bat"], cwd=tmp_path, capture_output=True, input=b""
        )
        return done.stdout

    return cmd


def test_hangul_names(run, tmp_path):
    (tmp_path / "지뢰 찾기").mkdir()
    (tmp_path / "지뢰 찾기/판😀.txt").write_text("..\n")
    assert json.loads(run("analyze", "--json", ".\\지뢰 찾기").stdout)["name"] == ".\\지뢰 찾기\\판😀.txt"
    run("expand", "--owners", "지뢰 찾기\\주인.tif", stdin=GAME)
    assert run("expand", "--sources", "지뢰 찾기/주인.tif", "--owners", "-").stdout.startswith("112\n")
    run("generate", "--seed", 1, "-o", "새\\폴더\\")
    assert len(list((tmp_path / "새/폴더").glob("*.mbf"))) == 1
    assert run("clicks", "없음.txt", status=2).stderr.startswith("floodfront: 없음.txt: cannot open: No such")


def test_wildcards(run, tmp_path):
    (tmp_path / "판").mkdir()
    for name, board in {"가.txt": "..\n", "나.txt": ".*.\n", "다.csv": "?"}.items():
        (tmp_path / "판" / name).write_text(board)
    assert sorted(run("clicks", "판\\*.txt").stdout.split()) == ["1", "2"]
    assert "*.avf: cannot open: No such file" in run("clicks", "*.avf", status=2).stderr


def test_names_that_differ_in_case_are_one_file(run, tmp_path):
    (tmp_path / "game.txt").write_text(GAME)
    assert "is also an input" in run("expand", "game.txt", "--owners", "GAME.TXT", status=2).stderr
    assert "is also" in run("expand", "game.txt", "--owners", "a.npy", "--rounds", "A.npy", status=2).stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"game.txt": GAME}


def test_an_overlapped_standard_input(actor, tmp_path):
    (tmp_path / "game.txt").write_text(GAME)
    assert subprocess.check_output(["wine", actor, "overlapped"], cwd=tmp_path) == b"2 1\n"


def test_redirections_of_cmd(cmd, tmp_path):
    (tmp_path / "game.txt").write_bytes(GAME.replace("\n", "\r\n").encode())
    printed = cmd(
        "floodfront expand < game.txt > out.txt",
        "type game.txt | floodfront expand >> out.txt",
        "floodfront expand missing >> out.txt 2>&1",
        "echo %errorlevel%",
        "floodfront generate -o NUL 2> NUL",
        "echo %errorlevel%",
    )
    assert printed.split() == [b"2", b"0"]
    message = b"floodfront: missing: cannot open: No such file or directory\n"
    assert (tmp_path / "out.txt").read_bytes() == b"2 1\n2 1\n" + message


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_what_powershell_writes_and_pipes(run, tmp_path, encoding):
    for subcommand, text, answer in ("expand", GAME, "2 1\n"), ("clicks", "1\n2\n*.\n..\n", "#1 3\n"):
        content = text.replace("\n", "\r\n").encode(encoding)
        (tmp_path / "input.txt").write_bytes(content)
        assert run(subcommand, "input.txt").stdout == run(subcommand, stdin=content).stdout == answer


def test_standard_streams_are_binary(run):
    # As text, a stream would end at 26, and lose the 13 before a 10.
    image = b"P5 4 1 255\n" + bytes([26, 13, 10, 7])
    owners = run("expand", "--sources", "-", "--json", stdin=image).stdout
    assert list(json.loads(owners)["cells"]) == ["7", "10", "13", "26"]
    assert "\r" not in owners


def shown_on_console(program, *arguments, **options):
    ours, theirs = pty.openpty()
    shown = b""
    with subprocess.Popen([program, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, **options):
        os.close(theirs)
        with contextlib.suppress(OSError):  # how Linux reports that the other end is closed
            while piece := os.read(ours, 65536):
                shown += piece
    os.close(ours)
    return shown.decode()


def test_the_console_gets_hangul_and_colour(program, root, tmp_path):
    assert "없음.txt" in shown_on_console(program, "clicks", "없음.txt", cwd=tmp_path)
    shutil.copy(root / "examples/expand.txt", tmp_path)
    for no_colour in "", "1":
        env = os.environ | {"TERM": "xterm", "NO_COLOR": no_colour}
        shown = shown_on_console(program, "show", "expand.txt", cwd=tmp_path, env=env)
        assert ("8;5;" in shown) == (not no_colour)


def test_progress_shows_on_the_console_until_ctrl_c(program, status_after_ctrl_c):
    ours, theirs = pty.openpty()
    command = [program, "sample", "--count", "10000000000", "--seed", "1", "--threads", "1"]
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(theirs)
        shown = b""
        while b" of 10,000,000,000 boards" not in shown:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
    os.close(ours)
    assert process.returncode == status_after_ctrl_c


def test_ctrl_c_leaves_no_partial_file(program, tmp_path, status_after_ctrl_c):
    command = [program, "generate", "--seed", "1", "--count", "100000000", "-o", "boards.txt"]
    with subprocess.Popen(command, cwd=tmp_path) as process:
        while process.poll() is None and not any(tmp_path.iterdir()):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
    assert (process.returncode, list(tmp_path.iterdir())) == (status_after_ctrl_c, [])
