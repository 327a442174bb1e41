"""`check` with the process runner of Windows, on cross-compiled programs."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest


@pytest.fixture
def watched(tmp_path):
    """An environment for `check`, which must leave no temporary file and no process."""
    temporary = tmp_path / "temp dir"
    temporary.mkdir()
    yield {"WINETMP": f"Z:{temporary}"}
    assert list(temporary.iterdir()) == []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):  # it has ended, or is another user's
            assert not (process / "cwd").readlink().is_relative_to(tmp_path)


@pytest.fixture
def tools(actor, tmp_path):
    """An environment with stand-ins for these tools on the PATH."""

    def tools(*names):
        (tmp_path / "my tools").mkdir(exist_ok=True)
        for name in names:
            shutil.copy(actor, tmp_path / "my tools" / name)
        return {"WINEPATH": f"Z:{tmp_path}/my tools"}

    return tools


@pytest.fixture
def check(run, watched):
    def check(game, *arguments, status=1, env=None):
        options = ("--json", "--seed", 1, "--tests", 0)
        done = run("check", game, *options, *arguments, status=status, env=watched | (env or {}))
        return json.loads(done.stdout)

    return check


def test_a_right_program_passes(check, cross_compiled, solutions, tmp_path):
    shutil.copy(cross_compiled(solutions / "expand/right/queues.cpp"), tmp_path / "내 풀이.exe")
    (tmp_path / "임시").mkdir()
    report = check("expand", "--", "내 풀이.exe", status=0, env={"WINETMP": f"Z:{tmp_path}/임시"})
    assert list((tmp_path / "임시").iterdir()) == []
    assert (report["verdict"], report["language"]) == ("passed", "c++")


def test_a_wrong_program_is_shrunk_and_named(check, cross_compiled, solutions, tmp_path):
    source = (solutions / "clicks/right/union_find.c").read_text()
    (tmp_path / "wrong.c").write_text(source.replace("clicks += mine[cell] == '.' &&", "clicks += 0 &&"))
    report = check("clicks", "--", cross_compiled(tmp_path / "wrong.c"))
    assert (report["verdict"], report["mistake"]) == ("wrong-answer", "forgets-leftovers")
    assert (tmp_path / report["file"]).read_bytes() == report["input"].encode()


@pytest.mark.parametrize(
    ("way", "verdict", "note"),
    [
        ("loop", "time-limit", "was stopped after"),
        ("child-loops", "time-limit", "was stopped after"),
        ("family", "time-limit", "slept or waited"),
        ("flood", "wrong-answer", "4 MB of output"),
        ("flood-errors", "time-limit", "was stopped"),
        ("hungry", "memory-limit", "more than 64 MB"),
        ("crash", "crash", "signal 11 (Segmentation fault)"),
        ("status", "crash", "status 3. The output is right"),
        ("silent", "wrong-answer", "read nothing from standard input"),
    ],
)
def test_unruly_programs_are_stopped(check, actor, way, verdict, note):
    limits = ("--memory-limit", 64, "--time-limit", 0.5 if verdict == "time-limit" else 20)
    report = check("clicks", *limits, "--", actor, way)
    assert report["verdict"] == verdict
    assert note in "\n".join(report["notes"])
    assert len(report["output"]) + len(report["errors"]) < 200_000


@pytest.mark.parametrize(("game", "megabytes"), [("clicks", 1), ("expand", 512)])
def test_a_built_program_gets_the_judges_stack(check, actor, game, megabytes):
    before = actor.read_bytes()
    assert check(game, "--", actor, "stack")["output"] == f"{megabytes}\n"
    assert actor.read_bytes() == before


def test_arguments_reach_the_program_as_they_are(check, actor):
    words = ["", "a b", 'say "x"', "end\\", "a b\\", '\\"', "한글", "%PATH%", "a&b"]
    assert check("clicks", "--", actor, "echo", *words)["output"].split("\n")[2:-1] == words


def test_a_batch_file_gets_words_and_no_commands(check, run, tools, tmp_path):
    (tmp_path / "my run.bat").write_bytes(b"@tool %*\r\n")
    report = check("clicks", "--", "my run", "a=b", "c&mkdir made", env=tools("tool.exe"))
    assert report["output"].splitlines()[1:] == ["a=b", "c&mkdir made"]
    assert not (tmp_path / "made").exists()
    assert "cmd would act on" in run("check", "clicks", "--", "my run", "%PATH%", status=2).stderr


def test_a_source_is_built_and_its_files_are_set_aside(check, tools, solutions, tmp_path):
    files = 'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);'
    source = (solutions / "clicks/right/union_find.c").read_text()
    (tmp_path / "풀이.cpp").write_text(source.replace("int cases, n;", f"int cases, n; {files}"))
    report = check("clicks", "풀이.cpp", env=tools("g++.exe"))
    assert report["algorithm"] == "passed" != report["verdict"]
    assert [note.split(": ")[1][:13] for note in report["notes"]] == ["freopen reads", "freopen write"]


def test_a_compile_error_names_the_users_file(check, tools, tmp_path):
    (tmp_path / "my a.c").write_text("int main() {\n  return nothing;\n}\n")
    report = check("clicks", "my a.c", env=tools("gcc.exe"))
    assert (report["verdict"], "my a.c:2:10: error" in report["errors"]) == ("compile-error", True)


def test_py_comes_before_the_stubs_of_the_store(check, tools, tmp_path):
    (tmp_path / "a.py").touch()
    program, script = check("clicks", "a.py", env=tools("py.exe", "python3.exe"))["output"].splitlines()
    assert (program[-7:], script[-3:]) == ("\\py.exe", ".py")
    assert check("clicks", "--", "py", "a", env=tools())["language"] == "python"


def test_java_is_the_one_beside_javac(check, tools, tmp_path):
    (tmp_path / "Main.java").touch()
    words = check("clicks", "Main.java", env=tools("javac.exe", "java.exe"))["output"].splitlines()
    assert words[0].endswith("\\my tools\\java.exe")
    assert (words[1], words[-1]) == ("-Xss1m", "pack.Main")


@pytest.mark.parametrize(("source", "tool"), [("a.cpp", "g++"), ("a.java", "javac"), ("a.py", "py")])
def test_no_tool_is_taken_from_the_current_folder(run, actor, tmp_path, source, tool):
    (tmp_path / source).touch()
    shutil.copy(actor, tmp_path / f"{tool}.exe")
    assert f"cannot find {tool}," in run("check", "clicks", source, status=2).stderr


@pytest.mark.parametrize(("stem", "saved"), [("it's a", '"it\'s a-failing.txt"'), ("$a %b%", "failing.txt")])
def test_the_show_command_suits_both_shells(run, tools, tmp_path, stem, saved):
    (tmp_path / f"{stem}.py").touch()
    text = run("check", "expand", f"{stem}.py", status=1, env=tools("py.exe")).stdout
    assert text.splitlines()[-1].strip() == f"floodfront show {saved}"


def test_ctrl_c_leaves_nothing(program, actor, tmp_path, watched, status_after_ctrl_c):
    command = [program, "check", "clicks", "--time-limit", "300", "--", actor, "family"]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | watched, stderr=subprocess.PIPE) as checker:
        while checker.poll() is None and not (tmp_path / "started").exists():
            time.sleep(0.02)
        assert list(tmp_path.glob("temp dir/floodfront-*/tmp/litter"))
        checker.send_signal(signal.SIGINT)
        assert checker.communicate(timeout=120)[1] == b""
    assert checker.returncode == status_after_ctrl_c
