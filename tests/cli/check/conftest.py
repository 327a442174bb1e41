import json
import shutil
from pathlib import Path

import pytest

COMPILERS = {".java": "javac", ".kt": "kotlinc", ".js": "node", ".go": "go", ".rs": "rustc"}


@pytest.fixture
def check(run):
    """The report on one source. A language whose compiler is missing is skipped."""

    def check(game, source, *options, status=1, **more):
        compiler = COMPILERS.get(Path(source).suffix)
        if compiler and not shutil.which(compiler):
            pytest.skip(f"there is no {compiler}")
        return json.loads(
            run("check", game, source, "--json", "--seed", 1, *options, status=status, **more).stdout
        )

    return check
