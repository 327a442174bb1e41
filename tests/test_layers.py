"""The check of the layers must itself be able to fail."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("file", "include", "fault"),
    [
        ("src/grid/a.cpp", '"io/input.hpp"', "grid may not use formats"),
        ("src/expansion/a.cpp", '"floodfront/minesweeper.hpp"', "expansion may not use minesweeper"),
        ("src/minesweeper/chords/a.cpp", "<cstdio>", "minesweeper does no input or output"),
        ("src/render/a.hpp", '"../cli/console.hpp"', "includes are written from src/"),
        ("include/floodfront/grid.hpp", "<hwy/highway.h>", "only public and standard ones"),
        ("src/cli/a.cpp", '"io/input.hpp"', ""),
    ],
)
def test_includes(root, tmp_path, file, include, fault):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(f"#include {include}\n")
    done = subprocess.run(
        [sys.executable, root / "scripts/check_layers.py", tmp_path], capture_output=True, text=True
    )
    assert done.returncode == bool(fault)
    assert fault in done.stderr
