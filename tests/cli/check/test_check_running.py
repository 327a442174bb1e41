"""How `check` runs programs, what it leaves behind, and its options."""

import json
import os
import pty
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")

# Leaves one child in its group and one outside it, and notes their numbers and its own.
FAMILY = """
import os, time
numbers = [os.getpid()]
for leaves_group in False, True:
    numbers.append(os.fork())
    if numbers[-1] == 0:
        if leaves_group:
            os.setsid()
        time.sleep(600)
open(os.path.join(os.environ["TMPDIR"], "litter"), "w").close()
with open(os.environ["FAMILY"], "a") as file:
    print(*numbers, file=file)
"""


@pytest.fixture
def watched(tmp_path):
    """An environment for `check`, whose temporary files and FAMILY must be gone at the end."""
    (tmp_path / "tmp").mkdir()
    yield {"TMPDIR": str(tmp_path / "tmp"), "FAMILY": str(tmp_path / "family")}
    assert list((tmp_path / "tmp").iterdir()) == []
    numbers = (tmp_path / "family").read_text().split()
    assert numbers
    assert [number for number in numbers if Path("/proc", number).exists()] == []


@pytest.fixture
def check_command(run):
    def check_command(game, *command, options=(), status=1, **more):
        done = run("check", game, "--json", "--tests", 0, *options, "--", *command, status=status, **more)
        return json.loads(done.stdout)

    return check_command


@linux_only
@pytest.mark.uninstrumented
@pytest.mark.parametrize(
    ("ending", "verdict", "note"),
    [
        ("while True: pass", "time-limit", "was stopped after"),
        ("os.fork() and time.sleep(600)\nwhile True: pass", "time-limit", "was stopped after"),
        ("time.sleep(600)", "time-limit", "slept or waited"),
        ("while True: print('x' * 999)", "wrong-answer", "4 MB of output"),
        ("while True: os.write(2, b'x' * 99999)", "time-limit", "was stopped"),
        ("kept = b'x' * (150 << 20); time.sleep(600)", "memory-limit", "more than 64 MB"),
        ("os.abort()", "crash", "signal 6"),
        ("print('#1 1', flush=True); os._exit(3)", "crash", "status 3. The output is right"),
        ("", "wrong-answer", "read nothing from standard input"),
    ],
)
def test_unruly_programs_are_stopped(check_command, watched, ending, verdict, note):
    limits = ("--memory-limit", 64, "--time-limit", 0.3 if verdict == "time-limit" else 20)
    report = check_command("clicks", sys.executable, "-c", FAMILY + ending, options=limits, env=watched)
    assert report["verdict"] == verdict
    assert note in "\n".join(report["notes"])
    assert len(report["output"]) + len(report["errors"]) < 200_000


@linux_only
@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_interruption_leaves_nothing(program, tmp_path, watched, signal_number):
    (tmp_path / "a.py").write_text(FAMILY + "time.sleep(600)")
    family = tmp_path / "family"
    with subprocess.Popen(
        [program, "check", "clicks", "a.py", "--time-limit", "300"],
        cwd=tmp_path,
        env={**os.environ, **watched},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal_number, signal.SIG_DFL),
    ) as checker:
        while checker.poll() is None and not (family.exists() and family.read_text()):
            time.sleep(0.02)
        checker.send_signal(signal_number)
        assert checker.communicate(timeout=120)[1] == b""
    assert checker.returncode == -signal_number
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.py", "family", "tmp"]


@linux_only
@pytest.mark.uninstrumented
def test_own_memory_is_not_charged_to_the_program(check_command, run):
    # The full-size tests take floodfront itself past this limit. The program looks its answers up.
    run("check", "expand", "--export", "suite", "--seed", 1, "--tests", 0)
    script = 'for test in suite/*.in; do cmp -s "$test" /dev/stdin && exec cat "${test%in}out"; done'
    check_command("expand", "sh", "-c", script, options=("--seed", 1, "--memory-limit", 6), status=0)


@pytest.mark.uninstrumented
@pytest.mark.parametrize(
    ("game", "edit", "verdict"),
    [
        ("clicks", r"s/#\([0-9]*\)/Case #\1:/; s/ /  \t/; s/$/ \r\n/", "passed"),
        ("clicks", "s/^/took 12 ms\\n/", "wrong-format"),
        ("clicks", "s/ .*//", "wrong-answer"),
        ("clicks", "s/ / -/", "wrong-answer"),
        ("clicks", "s/$/.5/", "wrong-answer"),
        ("expand", "s/$/ 0/", "wrong-answer"),
    ],
)
def test_output_is_compared_by_tokens(check_command, program, game, edit, verdict):
    report = check_command(game, "sh", "-c", f'"$0" {game} | sed "$1"', program, edit, status=None)
    assert (report["verdict"], report.get("mistake")) == (verdict, None)


@pytest.mark.parametrize(
    ("arguments", "conditions"),
    [
        ("clicks -- /bin/false", "judge swea, language c++: 1 s, 256 MB, stack 1 MB"),
        ("clicks -- false a.py", "language python: 10 s"),
        ("clicks -- ./script", "language python: 10 s"),
        ("clicks -- /bin/false script", "language other: 10 s"),
        ("clicks -- false a.jar", "language java: 3 s"),
        ("clicks --judge kickstart --language c -- false", "judge kickstart, language c: 30 s, 1024 MB"),
        ("expand --language java -- false", "judge boj, language java: 5 s, 1040 MB"),
        ("expand --language python -- false", "language python: 20 s, 1056 MB"),
        ("expand --language rust -- false", "language rust: 2 s, 512 MB"),
        ("expand script.py --language other", "language python: 20 s"),
        ("expand --judge codeforces --time-limit 7.5 -- false", "language other: 7.5 s, 256 MB"),
    ],
)
def test_limits_follow_judge_and_language(run, tmp_path, arguments, conditions):
    (tmp_path / "script").write_text("#!/usr/bin/env python3\nraise SystemExit(1)\n")
    (tmp_path / "script.py").write_text("raise SystemExit(1)\n")
    (tmp_path / "script").chmod(0o755)
    assert conditions in run("check", *arguments.split(), status=1).stdout


def test_saved_input_replaces_nothing_and_its_show_command_works(run, tmp_path):
    (tmp_path / "it's $a.py").write_text("raise SystemExit('\\x1b[2J')")
    (tmp_path / "it's $a-failing.txt").write_text("mine")
    for _ in range(2):
        text = run("check", "expand", "it's $a.py", status=1).stdout
        assert shlex.split(text.splitlines()[-1]) == ["floodfront", "show", "it's $a-failing-2.txt"]
    assert "\x1b" not in text
    assert (tmp_path / "it's $a-failing.txt").read_text() == "mine"
    run(*shlex.split(text.splitlines()[-1])[1:])


def test_progress_shows_on_a_terminal(program, tmp_path):
    ours, theirs = pty.openpty()
    command = [program, "check", "clicks", "--time-limit", "300", "--", "sleep", "600"]
    with subprocess.Popen(
        command, cwd=tmp_path, stderr=theirs, env={**os.environ, "TERM": "xterm"}
    ) as checker:
        os.close(theirs)
        shown = os.read(ours, 1000)
        checker.terminate()
    os.close(ours)
    assert b"\r0 of " in shown


@pytest.mark.parametrize(("game", "judge"), [("clicks", "swea"), ("expand", "boj")])
def test_export(run, tmp_path, game, judge):
    def exported(folder, seed, tests):
        done = run(
            "check", game, "--export", folder, "--judge", judge, "--seed", seed, "--tests", tests, "--json"
        )
        inputs = sorted((tmp_path / folder).glob("*.in"))
        assert [path.stem for path in inputs] == [
            f"{n + 1:03}" for n in range(json.loads(done.stdout)["tests"])
        ]
        return {path: path.read_text() for path in inputs}

    suite = exported("new/folder", 1, 10)
    for path, text in suite.items():
        assert run(game, "--strict", path).stdout == path.with_suffix(".out").read_text()
        assert game == "expand" or int(text.split()[0]) <= 20
    assert set(suite.values()) < set(exported("longer", 1, 120).values())
    assert set(suite.values()) != set(exported("other", 2, 10).values())
    assert "001.in: is there already" in run("check", game, "--export", "other", status=2).stderr


def test_a_drawn_seed_is_the_one_that_is_printed(run, tmp_path):
    seed = json.loads(run("check", "clicks", "--export", "drawn", "--tests", 3, "--json").stdout)["seed"]
    run("check", "clicks", "--export", "given", "--tests", 3, "--seed", seed)
    for path in (tmp_path / "drawn").iterdir():
        assert path.read_text() == (tmp_path / "given" / path.name).read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("clicks", "found neither"),
        ("clicks a.c -- true", "found both"),
        ("a.c", "expected clicks|expand, found 'a.c'"),
        ("-- true", "expected a game"),
        ("clicks a.rb", "a.rb: expected a .cpp, .c, .java, .py, .kt, .js, .go or .rs file; give --language"),
        ("clicks a.rb --language other", "file; give a command"),
        ("clicks a.c --csv --json", "expected --csv or --json"),
        ("clicks --csv -- true", "--csv is for source files"),
        ("clicks missing.c", "missing.c: cannot"),
        ("clicks a.c --judge boj", "--judge: expected swea|kickstart for clicks, found 'boj'"),
        ("clicks a.c --export out", "runs no program"),
        ("clicks --export a.c", "a.c: cannot make this folder"),
        ("clicks -- nothing", "cannot find the program 'nothing'"),
        ("clicks -- a.c", "a source file goes before '--'"),
        ("clicks a.c", "cannot find gcc"),
        ("clicks a.c --language c++", "cannot find g++"),
        ("clicks a.c --language java", "cannot find javac"),
        ("clicks a.c --language python", "cannot find python3"),
        ("clicks a.c --language kotlin", "cannot find kotlinc, which is needed for Kotlin"),
        ("clicks a.c --language javascript", "cannot find node"),
        ("clicks a.c --language go", "cannot find go"),
        ("clicks a.c --language rust", "cannot find rustc"),
        ("clicks .", "a.c: cannot find gcc"),
    ],
)
def test_bad_usage(run, tmp_path, arguments, message):
    (tmp_path / "a.c").touch()
    assert message in run("check", *arguments.split(), status=2, env={"PATH": "/nowhere"}).stderr
