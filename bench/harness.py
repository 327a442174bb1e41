"""What the benchmarks share: their arguments, the C++ peers, and the clocks."""

import argparse
import resource
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / "build/bench"

Command = list[str | Path]


def program_parser(description: str | None) -> argparse.ArgumentParser:
    """A parser of the optional PROGRAM, which becomes an absolute path."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "program", nargs="?", type=lambda name: Path(name).resolve(), default=ROOT / "build/floodfront"
    )
    return parser


def built(name: str) -> Path:
    """The program of bench/NAME.cpp, compiled for this machine."""
    program, source = CACHE / name, ROOT / f"bench/{name}.cpp"
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        CACHE.mkdir(parents=True, exist_ok=True)
        subprocess.run(["g++", "-std=c++20", "-O3", "-march=native", source, "-o", program], check=True)
    return program


def timed(command: Command) -> tuple[float, bytes]:
    """The seconds that pass, and the output."""
    start = time.perf_counter()
    output = subprocess.check_output(command)
    return time.perf_counter() - start, output


def cpu_timed(command: Command, stdin: str = "") -> tuple[float, str]:
    """The seconds of CPU time over all threads, and the output."""

    def seconds_of_children() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = seconds_of_children()
    output = subprocess.check_output(command, input=stdin, text=True)
    return seconds_of_children() - before, output
