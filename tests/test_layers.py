"""The check of the layers must itself be able to fail."""

import subprocess
import sys

import pytest


@pytest.fixture
def check(root, tmp_path):
    def check(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return subprocess.run(
            [sys.executable, root / "scripts/check_layers.py", tmp_path], capture_output=True, text=True
        )

    return check


@pytest.mark.parametrize(
    ("file", "include", "fault"),
    [
        ("src/base/a.cpp", '"io/input.hpp"', "base may not use io"),
        ("src/expansion/a.cpp", '"floodfront/minesweeper.hpp"', "expansion may not use minesweeper"),
        ("src/minesweeper/chords/a.cpp", "<cstdio>", "minesweeper does no input or output"),
        ("src/render/a.hpp", '"../cli/console.hpp"', "includes are written from src/"),
        ("include/floodfront/grid.hpp", "<hwy/highway.h>", "only public and standard ones"),
        ("src/io/a.cpp", "<unistd.h>", "only a file named NAME_posix or NAME_windows"),
        ("src/io/a_posix.cpp", "<unistd.h>", ""),
        ("src/cli/a.cpp", '"io/input.hpp"', ""),
    ],
)
def test_includes(check, file, include, fault):
    done = check({file: f"#include {include}\n"})
    assert done.returncode == bool(fault)
    assert fault in done.stderr


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"src/io/a.hpp": "struct Row {};", "src/cli/b.cpp": "using Row = int;"}, "Row is another type"),
        ({"src/jobs/a.cpp": 'throw Error("use --free");'}, "only the command line names flags"),
        ({f"src/io/{number}.cpp": "" for number in range(23)}, "has 23 files"),
    ],
)
def test_names_and_folders(check, files, fault):
    assert fault in check(files).stderr


@pytest.mark.parametrize(
    "code", ["__builtin_expect(a, 0);", "__int128 a;", "[[gnu::hot]] void f();", "#pragma GCC unroll 2"]
)
def test_extensions_stay_in_one_header(check, code):
    assert check({"src/base/compiler.hpp": code, "src/io/a.cpp": f'f("{code}");  // {code}'}).returncode == 0
    assert "src/io/a.cpp:2: " in check({"src/io/a.cpp": "f(1'000, '\"');\n" + code}).stderr
