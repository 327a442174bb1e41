"""No output is damaged by closed streams, signals, links or another run."""

import itertools
import json
import os
import signal
import subprocess
import time

import pytest

GAME = "1 3 2\n1 1\n1.2\n"
CLOSINGS = [streams for count in (1, 2, 3) for streams in itertools.combinations((0, 1, 2), count)]


def closing(*streams):
    return lambda: [os.close(stream) for stream in streams]


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def start(program, tmp_path):
    """Starts the program, and ends it after the test."""
    started = []

    def start(*arguments, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
        started.append(subprocess.Popen([program, *map(str, arguments)], cwd=tmp_path, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.mark.parametrize(
    ("command", "prints"),
    [
        ("generate --board 2x2x4 -o out/boards.txt", False),
        ("generate --seed 1 -o out/", True),
        ("expand game.txt --owners out/owners.txt --rounds out/rounds.tif", True),
        ("expand --map drawing.txt --players players.csv --owners out/owners.npy", True),
        ("show boards.txt -o out/board.png", False),
        ("check expand --export out --tests 0 --seed 1", True),
    ],
)
@pytest.mark.not_under_wine("Wine puts its own files in the place of closed streams")
def test_closed_streams_change_no_file(run, tmp_path, command, prints):
    (tmp_path / "game.txt").write_text(GAME)
    (tmp_path / "drawing.txt").write_text("1.2\n")
    (tmp_path / "players.csv").write_text("player,speed\n5,1\n")  # Both of these draw a warning.
    (tmp_path / "boards.txt").write_text("2\n1\n.\n1\n*\n")

    def files_made(name, **options):
        (tmp_path / "out").mkdir()
        run(*command.split(), **options)
        return files_in((tmp_path / "out").rename(tmp_path / name))

    expected = files_made("open")
    assert expected
    for streams in CLOSINGS:
        status = 2 if prints and 1 in streams else 0
        assert files_made(str(streams), preexec_fn=closing(*streams), status=status) == expected


@pytest.mark.parametrize("subcommand", ["clicks", "analyze", "expand", "show"])
def test_a_closed_input_is_no_empty_one(run, subcommand):
    assert "<stdin>: cannot read" in run(subcommand, preexec_fn=closing(0), status=2).stderr


@pytest.mark.not_under_wine("Wine puts its own files in the place of closed streams")
def test_a_closed_output_is_a_failed_write(run, tmp_path):
    assert "<stdout>: cannot write" in run("generate", preexec_fn=closing(1), status=2).stderr
    (tmp_path / "stdout").symlink_to("/dev/fd/1")
    assert "cannot write" in run("generate", "-o", "stdout", preexec_fn=closing(1), status=2).stderr
    assert (tmp_path / "stdout").is_symlink()
    run("generate", "-o", os.devnull, preexec_fn=closing(0, 1, 2))


@pytest.mark.parametrize("streams", CLOSINGS)
@pytest.mark.not_under_wine("runs the compilers, Python or shell of Linux")
def test_check_with_closed_streams(run, tmp_path, streams):
    (tmp_path / "zeros.py").write_text("print(*[0] * int(input().split()[2]))")
    flags = ["--json", "--seed", 1]
    done = run("check", "expand", "zeros.py", *flags, preexec_fn=closing(*streams), status=1 + (1 in streams))
    assert 1 in streams or json.loads(done.stdout)["verdict"] == "wrong-answer"
    run("expand", "--strict", "zeros-failing.txt")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGALRM", "SIGUSR1"])
@pytest.mark.not_under_wine("Windows has no signals")
def test_a_signal_leaves_only_whole_files(start, tmp_path, name):
    number = getattr(signal, name)
    for attempt in range(10):
        folder = tmp_path / str(attempt)
        folder.mkdir()
        process = start(
            *f"generate --board 3x3x1 --count 100000000 -o {attempt}/".split(),
            preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        )
        while process.poll() is None and not any(folder.glob("*.mbf")):
            time.sleep(0.001)
        process.send_signal(number)
        assert process.wait() == -number
        assert {(path.suffix, path.stat().st_size) for path in folder.iterdir()} == {(".mbf", 6)}


@pytest.mark.parametrize(
    "command",
    [
        "generate --count 100000 -o {out}/boards.txt --seed {seed}",
        "generate --3bv 0-92 --time-limit 600 -o {out}/board.mbf --seed {seed}",
        "check expand --tests 0 --export {out} --seed {seed}",
    ],
)
@pytest.mark.uninstrumented
def test_one_of_several_runs_gets_the_name(run, start, tmp_path, command):
    (tmp_path / "raced").mkdir()
    (tmp_path / "alone").mkdir()
    processes = [start(*command.format(out="raced", seed=seed).split()) for seed in range(3)]
    statuses = [process.wait() for process in processes]
    assert sorted(statuses) == [0, 2, 2]
    run(*command.format(out="alone", seed=statuses.index(0)).split())
    assert files_in(tmp_path / "raced") == files_in(tmp_path / "alone")


@pytest.mark.parametrize(
    ("command", "link"),
    [
        ("generate -o link.txt", "link.txt"),
        ("generate -o link.mbf", "link.mbf"),
        ("generate -o link/", "link"),
        ("expand --owners link.npy", "link.npy"),
        ("show -o link.png", "link.png"),
        ("check expand --tests 0 --export link", "link"),
    ],
)
@pytest.mark.not_under_wine("Wine does not show links as links")
def test_a_dangling_link_is_followed(run, tmp_path, command, link):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / link).symlink_to("elsewhere/new")
    run(*command.split(), stdin=GAME)
    assert (tmp_path / link).is_symlink()
    assert files_in(tmp_path / "elsewhere")
