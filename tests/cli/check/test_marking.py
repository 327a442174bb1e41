"""Several sources at once, the user's own cases, and reports in Korean."""

import csv
import json
import re

import pytest

uninstrumented = pytest.mark.uninstrumented


@pytest.fixture
def homework(tmp_path):
    def homework(files):
        for name, text in files.items():
            (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / name).write_text(text)

    return homework


@uninstrumented
def test_a_class_is_marked(run, homework, solutions, tmp_path):
    right = (solutions / "clicks/right/union_find.c").read_text()
    homework(
        {
            "kim/main.c": right.replace("int cases, n;", 'int cases, n; freopen("i", "r", stdin);'),
            "lee/main.c": right.replace("cell++) clicks += mine[cell] == '.' &&", "cell++) clicks += 0 &&"),
            "박.c": right.replace("int clicks = 0;", "int clicks = n == 12;"),
            "=sum.c": "not C",
            "notes.txt": "",
            ".hidden.c": "",
        }
    )
    done = run("check", "clicks", "class", "--csv", "--tests", 0, status=1)
    rows = {row["source"]: row for row in csv.DictReader(done.stdout.splitlines())}
    columns = ("verdict", "algorithm", "mistake", "file")
    assert {name: tuple(row[key] for key in columns) for name, row in rows.items()} == {
        "class/=sum.c": ("compile-error", "compile-error", "", ""),
        "class/kim/main.c": (rows["class/kim/main.c"]["verdict"], "passed", "", "kim-main.c-failing.txt"),
        "class/lee/main.c": ("wrong-answer", "wrong-answer", "forgets-leftovers", "lee-main.c-failing.txt"),
        "class/박.c": ("wrong-answer", "wrong-answer", "", "박-failing.txt"),
    }
    assert rows["class/kim/main.c"]["verdict"] != "passed"
    tests = json.loads(run("check", "clicks", "--export", "all", "--tests", 0, "--json").stdout)["tests"]
    shares = [float(row["share"]) for row in rows.values()]
    assert shares[:2] == [0, 1]
    assert 0 < shares[2] < shares[3] == pytest.approx(1 - 1 / tests, abs=0.001)
    assert len({row["seed"] for row in rows.values()}) == 1
    assert (tmp_path / "박-failing.txt").read_text().startswith("1\n12\n")
    assert done.stderr == "floodfront: warning: class/notes.txt: skipped, since it is no source file\n"


def test_rows_keep_names_as_text_and_go_on_after_an_error(run, tmp_path):
    for name in "=a.c", "김\x1b.c":
        (tmp_path / name).write_text("not C")
    arguments = ("check", "expand", "=a.c", "missing.c", "김\x1b.c")
    done = run(*arguments, status=2)
    assert "missing.c: cannot" in done.stderr
    assert done.stdout.splitlines()[:3] == [
        "source     verdict        algorithm      passed  slowest    mistake                  failing input",
        "=a.c       compile-error  compile-error    0.0%   0.00 s",
        "김\\x1b.c   compile-error  compile-error    0.0%   0.00 s",
    ]
    assert run(*arguments, "--csv", status=2).stdout.splitlines()[1].lstrip('"').startswith("'=a.c")
    lines = run(*arguments, "--json", status=2).stdout.splitlines()
    assert [(row["source"], row["share"]) for row in map(json.loads, lines)] == [("=a.c", 0), ("김\x1b.c", 0)]


def test_the_table_names_the_file_that_holds_each_input(run, homework, tmp_path):
    # The first two make the same name, and the third's is taken.
    homework(dict.fromkeys(["a-b/c.py", "a/b/c.py", "d.py"], "while True: pass"))
    (tmp_path / "class/a/b/c.py").write_text("if input() == '2 3 2': print(5, 1)\nelse:\n  while True: pass")
    (tmp_path / "d-failing.txt").write_text("from last week")
    rows = run("check", "expand", "class", "--time-limit", 0.2, status=1).stdout.splitlines()[1:-1]
    names = [row.split()[-1] for row in rows]
    assert names == ["a-b-c.py-failing.txt", "a-b-c.py-failing-2.txt", "d-failing-2.txt"]
    inputs = [(tmp_path / name).read_text() for name in names]
    assert inputs[0] != inputs[1] == inputs[2]


@uninstrumented
def test_a_program_that_always_hangs_does_not_hold_up_the_class(run, homework, tmp_path):
    homework({"a.py": f"open({str(tmp_path / 'starts')!r}, 'a').write('x')\nwhile True: pass\n"})
    row = json.loads(run("check", "clicks", "class", "--json", "--time-limit", 0.3, status=1).stdout)
    assert (row["verdict"], row["share"]) == ("time-limit", 0)
    assert len((tmp_path / "starts").read_text()) < 10


@pytest.mark.parametrize(
    ("game", "clean", "pasted"),
    [("clicks", "2\n2\n*.\n..\n1\n.\n", "#1 3\n#2 1\n"), ("expand", "2 3 2\n7 1\n1#.\n.22\n", "2 3\n")],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_own_cases_come_first_in_the_judges_form(run, tmp_path, game, clean, pasted, encoding):
    (tmp_path / "mine.txt").write_bytes((clean + pasted).replace("\n", "\r\n").encode(encoding))
    text = run("check", game, "--input", "mine.txt", "--", "false", status=1).stdout
    assert text.startswith("crash on your input mine.txt, after 0 tests")
    assert (tmp_path / "failing.txt").read_text() == clean


@uninstrumented
def test_own_cases_find_what_the_suite_does_not(check, solutions, tmp_path):
    source = (solutions / "clicks/right/union_find.c").read_text()
    (tmp_path / "a.c").write_text(source.replace("int clicks = 0;", "int clicks = n == 9;"))
    (tmp_path / "one.txt").write_text("25\n" + "1\n.\n" * 25)
    (tmp_path / "two.txt").write_text("1\n9\n" + ".........\n" * 9)
    report = check("clicks", "a.c", "--tests", 0, "--input", "one.txt", "--input", "two.txt")
    # The first file is two tests, since the judge gives 20 cases at most.
    assert (report["passed"], report["input"]) == (2, (tmp_path / "two.txt").read_text())


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("clicks", "1\n2\n..\n.?\n", "mine.txt:4:2: expected"),
        ("clicks", "..*\n...\n", "mine.txt: expected a square board"),
        ("expand", "1 2 2\n1 1\n1.\n", "mine.txt: no judge gives this input: expected a castle"),
        ("expand", "1 2 1\n0\n1.\n", "mine.txt: no judge gives this input: expected a speed"),
    ],
)
def test_own_cases_that_no_judge_gives_are_refused(run, tmp_path, game, text, message):
    (tmp_path / "mine.txt").write_text(text)
    assert message in run("check", game, "--input", "mine.txt", "--", "true", status=2).stderr


@pytest.mark.parametrize(
    ("flags", "variables", "korean"),
    [
        (["--locale", "ko"], {}, True),
        ([], {"LANG": "ko_KR.UTF-8"}, True),
        ([], {"LANG": "en_US.UTF-8", "LC_MESSAGES": "ko_KR.UTF-8"}, True),
        ([], {"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, False),
        ([], {"LANG": "kok_IN"}, False),
        (["--locale", "en"], {"LC_ALL": "ko_KR.UTF-8"}, False),
    ],
)
def test_the_locale_is_chosen(run, flags, variables, korean):
    env = {"LC_ALL": "", "LC_MESSAGES": "", "LANG": "", **variables}
    assert (
        "런타임 에러" in run("check", "clicks", *flags, "--", "false", status=1, env=env).stdout
    ) == korean


@uninstrumented
def test_a_report_in_korean_and_the_same_json(run, solutions, tmp_path):
    source = (solutions / "clicks/wrong/forgets_rim.py").read_text()
    (tmp_path / "a.py").write_text("import sys; sys.stdin = open('i')\n" + source)
    arguments = ("check", "clicks", "a.py", "--seed", 1, "--locale")
    text = run(*arguments, "ko", status=1).stdout
    assert "a.py:1: open: 파일을 읽으므로" in text
    assert "짐작되는 실수(forgets-rim): 이 프로그램은 0 영역 둘레의" in text
    assert not re.search(r"\b(the|is|of|on)\b", text)
    korean, english = (json.loads(run(*arguments, name, "--json", status=1).stdout) for name in ("ko", "en"))
    assert {**korean, "slowest": 0} == {**english, "slowest": 0}
