"""Fixtures for the tests that use floodfront from outside."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def program():
    """The program under test: build/floodfront, or the one that FLOODFRONT_PROGRAM names."""
    return Path(os.environ.get("FLOODFRONT_PROGRAM", ROOT / "build/floodfront")).resolve()


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared/data"
    if not folder.exists():
        pytest.skip("the public data in ../shared/data is not here")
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
