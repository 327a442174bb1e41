import numpy as np
import pytest


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.fixture
def random_game(rng):
    """Makes the labels and the mask of a small game."""

    def make(most_side=14):
        shape = rng.integers(1, most_side + 1, 2)
        mask = rng.random(shape) >= rng.choice([0, 0.2, 0.4])
        labelled = mask & (rng.random(shape) < rng.choice([0.01, 0.05, 0.6]))
        return rng.choice([1, 2, 5, 9, 127], shape) * labelled, mask

    return make
