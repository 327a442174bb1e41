"""What a judge would fail, though the method may be right: it is named, and the rest is tested."""

import pytest

pytestmark = pytest.mark.uninstrumented

# Each prints 70 more than the number of cases, which is wrong at once and shows that it got its input.
C = '#include <stdio.h>\nint main() {\n%s\nint t = 0; scanf("%%d", &t); printf("#1 %%d", 70 + t); }\n'
CPP = '#include <fstream>\nint main() {\n%s\nint t = 0; in >> t; out << "#1 " << 70 + t; }\n'
JAVA = (
    "import java.io.*;\nclass A { public static void main(String[] a) throws Exception {\n%s\n"
    'System.out.println("#1 " + (70 + new java.util.Scanner(System.in).nextInt())); } }\n'
)
PYTHON = "import os\nimport sys\n%s\nprint('#1', 70 + int(input()))\n"
NODE = "const fs = require('fs');\n\n%s\nconsole.log('#1', 70 + parseInt(text));\n"
GO = (
    'package main\nimport ("fmt"; "os")\nfunc main() { %s\n'
    'var t int; fmt.Fscan(in, &t); fmt.Println("#1", 70+t) }\n'
)
RUST = 'fn main() {\n\n%s\nprintln!("#1 {}", 70 + text[..1].parse::<i32>().unwrap()); }\n'

READS, WRITES = "reads a file, so the judge would fail", "writes to a file, so the judge would fail"
EXTRA = "is Visual Studio's own, so the judge would fail"


def slips_in(report):
    return [note for note in report["notes"] if "the judge would fail" in note]


@pytest.mark.parametrize(
    ("name", "text", "verdict", "slips"),
    [
        ("a.c", C % r'freopen("C:\\out\\예제.txt", "r", stdin);', "wrong-answer", [f"3: freopen {READS}"]),
        (
            "a.c",
            C % 'const char* name = "x.in"; freopen(name, "r", stdin);\nfreopen("x", "w", stdout);',
            "wrong-answer",
            [f"3: freopen {READS}", f"4: freopen {WRITES}"],
        ),
        (
            "a.c",
            C % '#ifndef ONLINE_JUDGE\nfreopen("i", "r", stdin);\n#endif\nfreopen("o", "w", stdout);',
            "wrong-answer",
            [f"6: freopen {WRITES}"],
        ),
        (
            "a.c",
            C % 'FILE* f; freopen_s(&f, "i", "r", stdin);',
            "compile-error",
            [f"3: freopen_s {EXTRA}", f"3: freopen_s {READS}"],
        ),
        (
            "a.cpp",
            CPP % 'std::ifstream in("a.txt");\nstd::ofstream out; out.open("b.txt");',
            "wrong-answer",
            [f"3: ifstream {READS}", f"4: open {WRITES}"],
        ),
        (
            "a.java",
            JAVA % 'System.setIn(new FileInputStream("s"));',
            "crash",
            [f"3: FileInputStream {READS}"],
        ),
        ("a.py", PYTHON % "input = open(os.path.join('d', 'i')).readline", "crash", [f"3: open {READS}"]),
        ("a.py", PYTHON % "sys.stdout = open('o', mode='w')", "wrong-answer", [f"3: open {WRITES}"]),
        (
            "a.js",
            NODE % "const text = fs.readFileSync('./i', 'utf8');",
            "crash",
            [f"3: readFileSync {READS}"],
        ),
        ("a.go", GO % 'name := "i.txt"; in, _ := os.Open(name)', "wrong-answer", [f"3: Open {READS}"]),
        (
            "a.rs",
            RUST % 'let text = std::fs::read_to_string("i").unwrap();',
            "crash",
            [f"3: read_to_string {READS}"],
        ),
        (
            "a.c",
            C % 'void open(char* row, int x); char* row = "...";\nfreopen("i", "r", stdin);',
            "wrong-answer",
            [f"4: freopen {READS}"],
        ),
        # These do no harm on a judge.
        ("a.c", C % '// freopen("i", "r", stdin);', "wrong-answer", []),
        ("a.c", C % '#ifndef ONLINE_JUDGE\nfreopen("i", "r", stdin);\n#endif', "wrong-answer", []),
        ("a.py", PYTHON % "if os.path.exists('i'): sys.stdin = open('i')", "wrong-answer", []),
        ("a.py", PYTHON % "print('started', file=open('log', 'w'))", "wrong-answer", []),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("a.") else "",
)
def test_leftover_files_are_named_and_the_rest_is_tested(check, tmp_path, name, text, verdict, slips):
    (tmp_path / name).write_text(text)
    report = check("clicks", name)
    assert (report["verdict"], report["algorithm"]) == (verdict, "wrong-answer")
    assert report["output"].strip() == "#1 71"
    assert len(slips_in(report)) == len(slips)
    for note, slip in zip(slips_in(report), slips, strict=True):
        assert note.startswith(f"{name}:{slip}")
    assert (tmp_path / name).read_text() == text
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a-failing.txt", name]


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r"), ("cp949", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_slip_in_a_source_as_people_save_it(check, tmp_path, encoding, line_end):
    text = PYTHON % "# 입력\nsys.stdin = open('입력.txt')"
    (tmp_path / "a.py").write_bytes(text.replace("\n", line_end).encode(encoding))
    report = check("clicks", "a.py")
    assert report["notes"][0].startswith(f"a.py:4: open {READS}")
    assert report["output"] == "#1 71\n"


def test_a_slip_is_named_though_the_rest_crashes(check, tmp_path):
    (tmp_path / "a.py").write_text(PYTHON % "sys.stdin = open('i'); [][0]")
    report = check("clicks", "a.py")
    assert (report["algorithm"], len(slips_in(report))) == ("crash", 1)
    assert "IndexError" in report["errors"]


def test_a_visual_studio_project_with_a_right_method(run, solutions, tmp_path):
    source = (solutions / "clicks/right/union_find.c").read_text()
    source = source.replace("#include <math.h>", '#include "pch.h"').replace("scanf(", "scanf_s(")
    source = source.replace("mine + y * kStride + 1)", "mine + y * kStride + 1, 301)")
    source = source.replace("int main(void) {", 'void main(void) {\n  freopen("in.txt", "r", stdin);')
    (tmp_path / "a.cpp").write_text(source.replace("  }\n  return 0;", "  }\n  return;"))
    (tmp_path / "pch.h").write_text("#include <math.h>\n")  # The judge does not get it.
    text = run("check", "clicks", "a.cpp", "--tests", 0, status=1).stdout
    assert text.startswith("compile-error, as it is\n")
    for slip in "2: pch.h is", "23: void main is", "24: freopen reads", "26,28,31: scanf_s is":
        assert f"\na.cpp:{slip}" in text
    assert '\n  #include "pch.h"\n' in text
    assert "With that set aside: passed all" in text


def test_the_wizards_header_and_a_variable_named_index(check, tmp_path):
    (tmp_path / "targetver.h").write_text("#include <SDKDDKVer.h>\n")
    (tmp_path / "stdafx.h").write_text('#include "targetver.h"\n#include <stdio.h>\n#include <tchar.h>\n')
    (tmp_path / "a.cpp").write_text(
        '#include "stdafx.h"\nint index;\n'
        'void main(int argc, char* argv[]) { scanf_s("%d", &index); printf("#1 %d", 70 + index); }\n'
    )
    report = check("clicks", "a.cpp")
    assert (report["algorithm"], report["output"], len(slips_in(report))) == ("wrong-answer", "#1 71", 3)


def test_void_main_in_c_leaves_a_status(check, tmp_path):
    (tmp_path / "a.c").write_text(C.replace("int main", "void main") % "")
    report = check("clicks", "a.c")
    assert (report["verdict"], report["algorithm"]) == ("crash", "wrong-answer")
    assert report["notes"][0].startswith(f"a.c:2: void main {EXTRA}")


def test_an_output_file_is_named_though_it_holds_no_answers(check, tmp_path):
    (tmp_path / "a.py").write_text(PYTHON % "sys.stdout = open('o', 'w'); print(7, 8, 9)")
    report = check("clicks", "a.py")
    assert report["notes"][0].startswith(f"a.py:3: open {WRITES}")
    assert report["output"] == "7 8 9\n#1 71\n"


def test_sizes_are_left_out_of_scanf_s(check, tmp_path):
    call = 'char a, b[9]; int n; sscanf_s("x% 1 ab 5", "%c%% %*d %8s %d", &a, 1, b, 9, &n);'
    (tmp_path / "a.c").write_text(C % (call + ' printf("%c%s%d", a, b, n);'))
    assert check("clicks", "a.c")["output"] == "xab5#1 71"


def test_other_errors_remain_after_the_extras(check, tmp_path):
    (tmp_path / "a.c").write_text('#include "stdafx.h"\nint main() { return nothing; }\n')
    report = check("clicks", "a.c")
    assert (report["verdict"], report["algorithm"]) == ("compile-error", "compile-error")
    assert report["notes"][0].startswith(f"a.c:1: stdafx.h {EXTRA}")
    assert "a.c:2:21: error" in report["errors"]


def test_a_wrong_form_hides_no_wrong_answer(check, solutions, tmp_path):
    source = (solutions / "clicks/right/union_find.c").read_text().replace('"Case #%d: ', '"%d: ')
    (tmp_path / "a.c").write_text(source)
    report = check("clicks", "a.c", "--tests", 0)
    assert (report["verdict"], report["algorithm"], report["passed"]) == ("wrong-format", "passed", 0)
    assert report["notes"][0].startswith("a.c:44: The numbers are right")
    assert "expects '#1 1', and finds '1: 1'" in report["notes"][0]
    (tmp_path / "a.c").write_text(source.replace("int clicks = 0;", "int clicks = n == 30;"))
    report = check("clicks", "a.c", "--tests", 0)
    assert (report["verdict"], report["algorithm"]) == ("wrong-answer", "wrong-answer")


# Its depth is the number of cells, whatever the mines.
DESCENT = """
import sys
sys.setrecursionlimit(%d)
def down(depth): return depth and down(depth - 1)
down(int(sys.stdin.read().split()[1]) ** 2)
print("#1 70")
"""


def test_recursion_is_not_called_right_if_the_answers_are_wrong(check, tmp_path):
    (tmp_path / "a.py").write_text(DESCENT % 500)
    (tmp_path / "mine.txt").write_text("1\n30\n" + ("*" * 30 + "\n") * 30)
    report = check("clicks", "a.py", "--input", "mine.txt")
    assert (report["verdict"], report["algorithm"]) == ("crash", "wrong-answer")
    assert report["notes"][0].startswith("The recursion is too deep for Python's recursion limit.")
    assert "from an empty 23x23 board" in report["notes"][0]
    assert "Not only the worst cases fail" in report["notes"][0]


def test_recursion_in_node(check, tmp_path):
    text = "const down = (n) => n && 1 + down(n - 1);\ndown(1e5);\nconsole.log('#1 70');\n"
    (tmp_path / "a.js").write_text(text)
    report = check("clicks", "a.js")
    assert (report["verdict"], report["algorithm"]) == ("crash", "wrong-answer")


def test_large_local_arrays_are_no_recursion(check, tmp_path):
    (tmp_path / "a.c").write_text(C % 'volatile char cells[4 << 20]; cells[0] = 1; freopen("i", "r", stdin);')
    report = check("clicks", "a.c")
    assert (report["verdict"], report["output"]) == ("crash", "#1 71")
    assert READS in report["notes"][0]
    assert "Make large arrays global" in report["notes"][1]


def test_arrays_that_grow_with_the_board_are_no_recursion(check, solutions, tmp_path):
    source = (solutions / "clicks/right/union_find.c").read_text()
    arrays = "volatile int cells[4 * n * n]; cells[0] = 0; int clicks = cells[0];"
    (tmp_path / "a.c").write_text(source.replace("int clicks = 0;", arrays))
    report = check("clicks", "a.c", "--tests", 0)
    assert (report["verdict"], report["algorithm"]) == ("crash", "passed")
    assert "Make large arrays global" in report["notes"][0]


def test_endless_recursion_is_no_slip(check, tmp_path):
    (tmp_path / "a.py").write_text("def f(): f()\nf()\n")
    report = check("clicks", "a.py", "--memory-limit", 64)
    assert (report["verdict"], report["algorithm"]) == ("crash", "crash")
    assert "does the recursion ever end?" in report["notes"][-1]
