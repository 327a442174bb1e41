"""Fixtures that show what the program reads from a map file."""

import numpy as np
import pytest


@pytest.fixture
def labels_of(run, tmp_path):
    def labels_of(content, piped=False):
        (tmp_path / "image").write_bytes(content)
        flags = ["--sources", "-" if piped else "image", "--limits", "0", "--owners", "owners.npy"]
        assert not run("expand", *flags, stdin=content if piped else "").stderr
        return np.load(tmp_path / "owners.npy")

    return labels_of


@pytest.fixture
def ground_of(run, tmp_path):
    def ground_of(content, *flags):
        (tmp_path / "image").write_bytes(content)
        done = run("expand", "--map", "image", "--source", "0,0", "--limits", "0", "--owners", "-", *flags)
        assert not done.stderr
        return np.array([list(row) for row in done.stdout.split()]) != "#"

    return ground_of
