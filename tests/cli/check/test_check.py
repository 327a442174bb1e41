"""`check` on whole solutions: the right ones pass, and the others are caught and explained."""

import shutil
import subprocess
from pathlib import Path

import pytest

SOLUTIONS = Path(__file__).resolve().parents[2] / "solutions"
pytestmark = pytest.mark.uninstrumented


def programs(folder):
    return pytest.mark.parametrize(
        "source", sorted(SOLUTIONS.glob(f"*/{folder}/*.*")), ids=lambda path: f"{path.parts[-3]}-{path.name}"
    )


@programs("right")
def test_right_solutions_pass(check, source):
    few = () if source.suffix in (".c", ".cpp") else ("--tests", 5)
    report = check(source.parts[-3], source, *few, status=0)
    assert (report["verdict"], report["algorithm"], report["source"]) == ("passed", "passed", str(source))
    # Whether Python keeps to the judge's own time depends on the machine.
    assert [warning for warning in report["warnings"] if "the real limit" not in warning] == []


@programs("slow")
def test_right_but_slow_solutions_are_caught(check, source):
    report = check(source.parts[-3], source, "--tests", 0)
    assert (report["verdict"], report["algorithm"]) == ("time-limit", "time-limit")


@pytest.mark.parametrize("name", ["recursive.c", "Recursive.java"])
def test_deep_recursion_is_told_from_a_wrong_method(check, name):
    report = check("clicks", SOLUTIONS / "clicks/failing" / name, "--tests", 0)
    assert (report["verdict"], report["algorithm"], report["mistake"]) == ("crash", "passed", None)
    (note,) = report["notes"]
    side = int(report["input"].split()[1])
    assert "right answers, but the recursion is too deep" in note
    assert f"from an empty {side}x{side} board, one region of {side * side:,} zeros" in note
    assert side < 300
    assert "Only the worst cases fail" in note


def test_a_finding_comes_first_and_rules_out_the_guesses(run, tmp_path):
    (tmp_path / "a.cpp").write_text(
        '#include <cstdio>\nint read(int& t) { std::scanf("%d", &t); }\nint main() { int t; read(t); }\n'
    )
    text = run("check", "clicks", "a.cpp", status=1).stdout
    assert text.split("\n\n")[1].startswith("Likely cause: a.cpp:2: undefined behaviour")
    assert "?" not in text


def test_an_error_before_the_input_is_read_needs_no_guess(check, tmp_path):
    (tmp_path / "a.py").write_text("import no_such_module\n")
    assert check("clicks", "a.py")["notes"] == ["It ended with status 1."]


def test_a_run_past_the_real_limit_draws_a_warning(check, tmp_path):
    # SWEA gives Python 4 s, and the verdict 10.
    (tmp_path / "a.py").write_text(
        "import sys, time\n"
        "if sys.stdin.read() == '1\\n7\\n' + '*******\\n' * 7:\n"
        "    while time.process_time() < 4.1: pass\n"
        "    print('#1 0')\n"
    )
    (tmp_path / "mine.txt").write_text("1\n7\n" + "*******\n" * 7)
    report = check("clicks", "a.py", "--input", "mine.txt")
    assert report["passed"] == 1
    (warning,) = report["warnings"]
    assert "on your input mine.txt, and the real limit of swea for this language is 4 s" in warning


@programs("wrong")
def test_wrong_answers_are_shrunk_and_named(check, run, tmp_path, source):
    game = source.parts[-3]
    report = check(game, source)
    assert report["verdict"] == "wrong-answer"
    assert report["mistake"] == (
        None if source.stem.startswith("unlisted") else source.stem.replace("_", "-")
    )
    rows = report["input"].splitlines()[2:]
    assert sum(map(len, rows)) <= 30
    assert (tmp_path / report["file"]).read_text() == report["input"]
    assert run(game, "--strict", report["file"]).stdout == report["expected"] != report["output"]


SHORT = ("--time-limit", 0.7)


@pytest.mark.parametrize(
    ("name", "options", "verdict", "explanation"),
    [
        ("expand/failing/waits_for_every_cell.py", SHORT, "time-limit", "1 free cell that nobody can reach"),
        ("expand/failing/steps_with_empty_front.py", SHORT, "time-limit", "a speed of 1,000,000,000"),
        ("expand/failing/rescans_grid.c", SHORT, "time-limit", "rounds: does every turn scan the grid"),
        ("clicks/failing/keeps_state.py", (), "wrong-answer", "is everything reset between cases?"),
        ("clicks/failing/reads_a_file.py", (), "crash", "reads_a_file.py:3: open reads a file"),
        ("clicks/failing/no_case_number.py", ("--tests", 0, *SHORT), "wrong-format", "The numbers are right"),
        ("clicks/failing/tries_every_order.py", SHORT, "time-limit", "does the program try orders of clicks"),
        ("clicks/failing/queues_cells_again.py", SHORT, "time-limit", "so that it joins only once?"),
    ],
)
def test_other_failures_are_explained(check, tmp_path, name, options, verdict, explanation):
    (tmp_path / "input.txt").write_text("1\n")  # A judge would not have the user's files.
    report = check(name.split("/")[0], SOLUTIONS / name, *options)
    assert (report["verdict"], report["mistake"]) == (verdict, None)
    assert explanation in "\n".join(report["notes"])
    assert (tmp_path / report["file"]).read_text() == report["input"]


def test_a_solution_of_the_other_game_is_told_so(check):
    report = check("clicks", SOLUTIONS / "expand/right/flat_lists.py")
    assert report["verdict"] == "crash"
    assert "is it the right game?" in report["notes"][-1]


def test_board_without_safe_cell(check):
    report = check("clicks", SOLUTIONS / "clicks/failing/needs_a_safe_cell.py")
    assert (report["input"], report["expected"], report["mistake"]) == ("1\n1\n*\n", "#1 0\n", None)


def test_overflow_with_right_answers_is_a_warning_with_its_line(run):
    source = SOLUTIONS / "clicks/failing/short_rows.c"
    line = 1 + next(index for index, text in enumerate(source.read_text().splitlines()) if '"%s"' in text)
    done = run("check", "clicks", source, "--tests", 0)
    assert done.stdout.startswith("passed")
    assert f"warning: {source}:{line}: bad use of memory: global-buffer-overflow" in done.stderr


def test_a_larger_stack_lets_recursion_pass(check):
    check("clicks", SOLUTIONS / "clicks/failing/recursive.c", "--tests", 0, "--stack-limit", 64, status=0)


def test_a_chosen_judge_fixes_the_style(check):
    report = check("clicks", SOLUTIONS / "clicks/right/union_find.c", "--judge", "swea")
    assert (report["verdict"], report["expected"][:3], report["output"][:8]) == (
        "wrong-format",
        "#1 ",
        "Case #1:",
    )


def test_a_fault_that_needs_a_large_grid_is_shrunk_too(check, tmp_path):
    source = (SOLUTIONS / "expand/right/queues.cpp").read_text()
    (tmp_path / "a.cpp").write_text(
        source.replace("step < speed[player]", "step < speed[player] && step < 70")
    )
    report = check("expand", "a.cpp", "--tests", 0)
    assert (report["verdict"], report["mistake"]) == ("wrong-answer", None)
    assert len(report["input"]) < 200


def test_seed_repeats_a_run(run, tmp_path):
    source = (SOLUTIONS / "clicks/right/union_find.c").read_text()
    (tmp_path / "a.c").write_text(
        source.replace("int clicks = 0;", "int clicks = n == 7 && mine[kStride + 1] == '*';")
    )
    first = run("check", "clicks", "a.c", "--seed", 7, status=1).stdout
    assert "wrong-answer on a random input (shrunk)" in first
    assert "  1\n  7\n  *......\n" + "  .......\n" * 6 in first
    assert "seed 7\n" in first
    assert run("check", "clicks", "a.c", "--seed", 7, status=1).stdout == first


@pytest.mark.skipif(not shutil.which("javac"), reason="there is no JDK")
@pytest.mark.parametrize("command", [("java", "A"), ("sh", "-c", "java A"), ("java", "-Xms300m", "A")])
def test_a_java_command_gets_the_judges_stack(run, tmp_path, command):
    (tmp_path / "A.java").write_text(
        "class A { static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }\n"
        "  public static void main(String[] a) { System.exit(down(500000) / 10000); } }"
    )
    subprocess.run(["javac", "A.java"], cwd=tmp_path, check=True)
    assert "status 50" in run("check", "expand", "--judge", "codeforces", "--", *command, status=1).stdout
    assert "StackOverflowError" in run("check", "clicks", "--", *command, status=1).stdout


JAVA_STUB = (
    'package 연습;\npublic class 풀이 { public static void main(String[] a) { System.out.print("답"); } }\n'
)


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.java", JAVA_STUB, "cp949"),
        ("a.java", JAVA_STUB, "utf-8-sig"),
        ("queue.py", "import queue  # 큐\nprint('답', end='')\nqueue.Queue()\n", "cp949"),
        ("a.go", 'package main\nimport "fmt" // 출력\nfunc main() { fmt.Print("\\ub2f5") }\n', "cp949"),
        ("a.rs", 'fn main() { print!("\\u{b2f5}"); } // 출력\n', "cp949"),
        ("a.js", 'process.stdout.write("답");\n', "utf-16"),
        ("a.py", "# coding: cp949\nprint('답', end='')\n", "cp949"),
        ("a.c", '#include <stdio.h>\nint main() { printf("답"); }\n', "utf-16"),
        ("a.cpp", '#include <cstdio>\nint main() { if (requires { 1; }) printf("답"); }\n', "utf-8"),
        ("a.cpp", '#include <cstdio>\nint main() { char s[99]; gets(s); printf("답"); } // 옛날\n', "utf-8"),
    ],
)
def test_sources_as_people_save_them(check, tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    report = check("expand", name, env={"LC_ALL": "C"})
    assert (report["verdict"], report["output"]) == ("wrong-answer", "답")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("my a.cpp", "int main() {\n  return nothing;\n}\n", "my a.cpp:2:10: error"),
        ("a.c", "int main() {\n  return nothing;\n}\n", "a.c:2:10: error"),
        ("a.java", "public class A {\n  int x = nothing;\n}\n", "a.java:2: error"),
        ("a.java", "public class A {}\n", "no class has the method"),
        ("a.py", "\nprint(\n", 'a.py", line 2'),
        ("a.js", "\nlet = = 1;\n", "a.js:2"),
        ("a.go", "package main\nfunc main() { nothing() }\n", "\na.go:2:15"),
        ("a.rs", "\nfn main() { nothing() }\n", "a.rs:2:13"),
    ],
)
def test_compile_errors_are_in_the_compilers_words(check, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    report = check("clicks", name)
    assert report["verdict"] == "compile-error"
    assert message in report["errors"]
    assert list(tmp_path.iterdir()) == [tmp_path / name]
