"""The docs' examples run and print what they show, and their links and flags exist.

In a `console` block, each `$ command` runs in a scratch folder that holds a copy of examples/, and the
lines after it are its output and messages. `...` stands for any text.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SUBCOMMANDS = ["clicks", "expand", "grow", "check", "show", "analyze", "review", "sample", "generate"]


def examples_of(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M)


def tidy(text):
    return "\n".join(line.rstrip() for line in text.strip().splitlines())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples_of(page))], ids=lambda page: page.name
)
def test_examples(page, program, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    # scripts/run would rebuild the program under the other tests, so here it is the program itself.
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts/run").symlink_to(program)
    path = os.pathsep.join([str(program.parent), str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
    for command, shown in examples_of(page):
        printed = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env={**environment, "PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ).stdout
        pattern = ".*".join(map(re.escape, re.split(r"\s*(?<!\.)\.\.\.(?!\.)\s*", tidy(shown))))
        assert re.fullmatch(pattern, tidy(printed), re.S), f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
            assert anchor in [
                re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


@pytest.mark.parametrize("subcommand", SUBCOMMANDS)
def test_the_reference_has_each_flag_of_the_help(run, subcommand):
    options, examples = run(subcommand, "--help").stdout.split("\nExamples:\n")
    assert f"floodfront {subcommand}" in examples
    flags = set(re.findall(r"^  (?:-\w,)?(--[\w-]+)", options, re.M))
    assert flags <= set(re.findall(r"--[\w-]+", (ROOT / "docs/commands.md").read_text()))
