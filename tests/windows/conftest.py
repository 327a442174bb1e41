"""What only the Windows program does. scripts/test-windows runs these tests under Wine."""

import os
import subprocess

import pytest


def pytest_ignore_collect():
    return True if "FLOODFRONT_EXE" not in os.environ else None


@pytest.fixture(scope="session")
def cross_compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")

    def cross_compiled(source):
        built = folder / f"{source.stem}.exe"
        compiler = ["gcc"] if source.suffix == ".c" else ["g++", "-std=c++20"]
        compiler[0] = "x86_64-w64-mingw32-" + compiler[0]
        if not built.exists():
            subprocess.run([*compiler, "-O1", "-static", "-s", source, "-o", built], check=True)
        return built

    return cross_compiled


@pytest.fixture(scope="session")
def actor(root, cross_compiled):
    """A program that does what its name or its first argument says."""
    return cross_compiled(root / "tests/windows/actor_windows.cpp")
