"""How every subcommand ends when the world goes wrong."""

import os
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest

from .memory_caps import memory_cap

GAME = "1 3 1\n1\n1..\n"
READERS = ["clicks", "expand", "analyze", "show"]


def test_version_names_the_instruction_set(run):
    assert run("--version", env={"FLOODFRONT_SIMD": "scalar"}).stdout.endswith(" (scalar)\n")
    assert "FLOODFRONT_SIMD is 'mmx'" in run("clicks", env={"FLOODFRONT_SIMD": "mmx"}, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Usage:"),
        (["click"], "expected a subcommand, found 'click'"),
        (["clicks", "--plans"], "see 'floodfront clicks --help'"),
        (["clicks", "--threads", "0"], "--threads: expected a whole number from 1 to 1,024, found '0'"),
        (["clicks", "--style", "acm"], "--style: expected swea|kickstart, found 'acm'"),
        (["expand", "--owners"], "--owners"),
        (["sample", "--count", "1,000"], "found '1,000'; write it in digits alone"),
    ],
)
def test_bad_usage(run, arguments, message):
    done = run(*arguments, status=2)
    assert message in done.stderr and done.stdout == ""


def test_a_name_in_brackets_is_a_name(run, tmp_path):
    (tmp_path / "[a,b]").write_text("..\n")
    assert run("clicks", "[a,b]").stdout == "1\n"


@pytest.mark.parametrize("subcommand", READERS)
def test_inputs_that_cannot_be_read(run, tmp_path, subcommand):
    (tmp_path / "folder").mkdir()
    (tmp_path / "loop").symlink_to("loop")  # unreadable even for root
    assert "folder" in run(subcommand, "folder", status=2).stderr
    assert "loop: cannot open" in run(subcommand, "loop", status=2).stderr
    assert "missing: cannot open: No such file" in run(subcommand, "missing", status=2).stderr


@pytest.mark.parametrize("subcommand", READERS)
def test_control_characters_never_reach_the_terminal(run, tmp_path, subcommand):
    name = "a\x1b[2J\x07\u009b\nb"
    (tmp_path / name).write_text(GAME if subcommand == "expand" else "*.\n")
    (tmp_path / "bad").write_text("\x1b]0;title\x07\n")
    for arguments in [[name], [name + "x"], ["bad"], ["--" + name], [name, name]]:
        done = run(subcommand, *arguments, status=None)
        assert not set(done.stdout + done.stderr) & set("\x1b\x07\u009b")


@pytest.mark.uninstrumented
@pytest.mark.parametrize("subcommand", READERS)
def test_an_endless_line_is_refused(run, subcommand):
    assert (
        "past the limit"
        in run(subcommand, stdin=b"." * 40_000_000, status=2, preexec_fn=memory_cap(512)).stderr
    )


@pytest.mark.uninstrumented
@pytest.mark.parametrize("name", ["labels.npy", "points.csv", "named.csv"])
def test_too_many_players_are_refused_in_little_memory(run, tmp_path, name):
    (tmp_path / "map.txt").write_text(".\n")
    if name == "labels.npy":
        np.save(tmp_path / name, np.arange(4096 * 4097, dtype=np.uint32).reshape(4096, 4097))
    elif name == "named.csv":
        with (tmp_path / name).open("w") as table:
            table.write("name,x,y,player\n")
            table.writelines(f'"a",0,0,{player}\n' for player in range(1, 2**24 + 2))
    else:
        (tmp_path / name).write_bytes(b"0,0\n" * (2**24 + 1))
    done = run("expand", "--map", "map.txt", "--sources", name, status=2, preexec_fn=memory_cap(512))
    assert done.stderr.startswith(f"floodfront: {name}:")
    assert "the sources are past the limit of 16,777,216 players" in done.stderr
    (tmp_path / name).unlink()


@pytest.mark.uninstrumented
@pytest.mark.not_under_wine("Wine cannot run under a resource limit")
def test_running_out_of_memory_leaves_the_old_file(run, tmp_path):
    (tmp_path / "rounds.npy").write_text("old")
    game = "6000 6000 1\n1\n" + ("1" + "." * 5999 + "\n") * 6000
    done = run("expand", "--rounds", "rounds.npy", stdin=game, status=2, preexec_fn=memory_cap(100))
    assert done.stderr == "floodfront: out of memory\n"
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"rounds.npy": "old"}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize(
    ("arguments", "text"),
    [(["expand"], GAME), (["show"], GAME), (["clicks"], "*.\n"), (["analyze"], "*.\n"), (["generate"], "")],
)
def test_a_full_disk_is_reported_once(program, arguments, text):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [program, *arguments], input=text, stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert done.returncode == 2
    assert done.stderr.count("<stdout>: cannot write: No space left on device") == 1


@pytest.mark.not_under_wine("Windows has no signals")
def test_a_closed_pipe_ends_in_silence(program):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([program, "expand"], input=GAME.encode(), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")


def test_ctrl_c_leaves_no_partial_file(program, tmp_path, status_after_ctrl_c):
    (tmp_path / "game").write_text("600 600 1\n1\n" + ("1" + "." * 599 + "\n") * 600)
    (tmp_path / "owners.npy").write_text("old")
    os.mkfifo(tmp_path / "rounds.txt")
    # Nobody reads on in the rounds, so the run stalls before the owners take the old file's place.
    with (
        subprocess.Popen(
            [program, "expand", "game", "--owners", "owners.npy", "--rounds", "rounds.txt"],
            cwd=tmp_path,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
        (tmp_path / "rounds.txt").open() as rounds,
    ):
        rounds.read(1)
        assert len(list(tmp_path.iterdir())) == 4
        process.send_signal(signal.SIGINT)
        assert process.wait() == status_after_ctrl_c
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "owners.npy", "rounds.txt"]
    assert (tmp_path / "owners.npy").read_text() == "old"


@pytest.mark.not_under_wine("Windows has no /dev/stdout")
def test_dev_stdout_appends_like_standard_output(program, tmp_path):
    log = tmp_path / "log"
    log.write_text("old\n")
    with log.open("a") as out:
        subprocess.run(
            [program, "expand", "--owners", "/dev/stdout"], input=GAME, stdout=out, text=True, check=True
        )
    assert log.read_text() == "old\n111\n3\n"


@pytest.mark.not_under_wine("Windows has no file modes")
def test_an_output_through_a_link_keeps_the_link_and_the_mode(run, tmp_path):
    (tmp_path / "real.txt").touch(0o600)
    (tmp_path / "link.txt").symlink_to("real.txt")
    run("expand", "--owners", "link.txt", stdin=GAME)
    assert (tmp_path / "link.txt").is_symlink()
    assert (tmp_path / "real.txt").read_text() == "111\n"
    assert (tmp_path / "real.txt").stat().st_mode & 0o777 == 0o600
