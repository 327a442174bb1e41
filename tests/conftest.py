"""Fixtures for the tests that use floodfront from outside."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# `check` follows the system's language, and the tests expect English.
os.environ["LC_MESSAGES"] = "C"
if "LC_ALL" in os.environ:
    os.environ["LC_CTYPE"] = os.environ.pop("LC_ALL")


# scripts/test-windows sets this, and names a launcher of the Windows program as FLOODFRONT_PROGRAM.
UNDER_WINE = "FLOODFRONT_EXE" in os.environ


def pytest_runtest_setup(item):
    if UNDER_WINE and (mark := item.get_closest_marker("not_under_wine")):
        pytest.skip(mark.args[0])


@pytest.fixture(scope="session")
def status_after_ctrl_c():
    """Wine passes on the last byte of STATUS_CONTROL_C_EXIT."""
    return 0x3A if UNDER_WINE else -signal.SIGINT


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def solutions():
    return ROOT / "tests/solutions"


@pytest.fixture(scope="session")
def program():
    """The program under test: build/floodfront, or the one that FLOODFRONT_PROGRAM names."""
    return Path(os.environ.get("FLOODFRONT_PROGRAM", ROOT / "build/floodfront")).resolve()


@pytest.fixture(scope="session")
def chromium():
    """How Playwright launches the Chromium that is on PATH."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("there is no chromium on PATH")
    flags = [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    return {"executable_path": path, "args": flags}


class PartialFolder:
    """A folder in which to ask for a missing file is to skip the test."""

    def __init__(self, path):
        self.path = Path(path).resolve()

    def __truediv__(self, name):
        if not (self.path / name).exists():
            pytest.skip(f"{name} is not in FLOODFRONT_DATA")
        return self.path / name


@pytest.fixture(scope="session")
def shared_data():
    """The public data of docs/data.md: what FLOODFRONT_DATA has of it, or else all of it in CI's folder."""
    if named := os.environ.get("FLOODFRONT_DATA"):
        return PartialFolder(named)
    folder = ROOT.parent / "shared/data"
    if not folder.exists():
        pytest.skip("FLOODFRONT_DATA is not set")
    return folder


@pytest.fixture
def run(program, tmp_path):
    """Runs the program in the test's own folder, and asserts its exit status (any, for None)."""

    def run(*arguments, stdin="", status=0, env=None, **options):
        done = subprocess.run(
            [program, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, **(env or {})},
            timeout=600,
            **options,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert status in (None, done.returncode), f"status {done.returncode}\n{done.stdout}{done.stderr}"
        return done

    return run
