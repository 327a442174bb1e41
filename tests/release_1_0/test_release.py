"""What was written against release 1.0 still works. CTest runs the C++ program."""

import csv
import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
CHECKSUMS = {
    "cpp_program.cpp": "e882acc7ac3621b7a30c62c87bf18b493902e1e0c20d6248fdb6b05d1f183da1",
    "python_program.py": "02100dc95cc9dec2ceb48d9ccdd34aa945a9c86f528f4b19c664c5915bdb8006",
    "transcript.txt": "ee78e31ce83fcee295aac42f6f92df63422120644e54c497af0d85e43dba6ec0",
}
SECTIONS = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", (HERE / "transcript.txt").read_text(), re.M))
STEP = re.compile(r"^(\$ .*\n(?:> .*\n)*)(?:\? status (\d)\n)?(?:\? (\w+)\n)?((?:(?!\$ ).*\n)*)", re.M)


@pytest.mark.parametrize("name", CHECKSUMS)
def test_is_not_edited(name):
    assert hashlib.sha256((HERE / name).read_bytes()).hexdigest() == CHECKSUMS[name]


def holds(found, pinned, key=""):
    """Whether a parsed value is the pinned one. Objects may gain keys, unless their keys are data."""
    if isinstance(pinned, dict) and key not in ("cells", "histogram"):
        return all(name in found and holds(found[name], value, name) for name, value in pinned.items())
    if isinstance(pinned, list):
        return isinstance(found, list) and len(found) == len(pinned) and all(map(holds, found, pinned))
    if isinstance(pinned, float):
        return found == pytest.approx(pinned)
    return pinned == "..." or (type(found) is type(pinned) and found == pinned)


def parsed(text, form):
    lines = text.splitlines()
    return list(map(json.loads, lines) if form == "json" else csv.DictReader(lines))


@pytest.mark.parametrize("section", SECTIONS)
def test_transcript(section, program, tmp_path):
    tools, folder = tmp_path / "tools", tmp_path / "work"
    tools.mkdir()
    folder.mkdir()
    (tools / "floodfront").symlink_to(program)
    path = os.pathsep.join([str(tools), str(Path(sys.executable).parent), os.environ["PATH"]])
    steps = STEP.findall(SECTIONS[section].rstrip("\n") + "\n")
    assert len(steps) == len(re.findall(r"^\$ ", SECTIONS[section], re.M))
    for command, status, form, pinned in steps:
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", re.sub(r"(?m)^[$>] ", "", command)],
            cwd=folder,
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        report = command + done.stdout + done.stderr
        assert done.returncode == int(status or 0), report
        if not form:
            assert done.stdout == pinned, report
        elif form != "any":
            assert holds(parsed(done.stdout, form), parsed(pinned, form)), report


def test_python_program(tmp_path):
    import floodfront

    package_folder = Path(floodfront.__file__).parent.parent
    environment = {**os.environ, "PYTHONPATH": str(package_folder)}
    subprocess.run([sys.executable, HERE / "python_program.py"], cwd=tmp_path, env=environment, check=True)
