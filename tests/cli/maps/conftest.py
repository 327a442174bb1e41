import pytest

from .growths import runner


@pytest.fixture
def grow(run, tmp_path):
    return runner(run, tmp_path)
