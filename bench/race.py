"""Races floodfront against bench/baseline.cpp on every scene, whole process against whole process.

Usage: python bench/race.py [PROGRAM] [--seed N] [--only TEXT] [--maps FOLDER]

The programs take turns, each one's best time counts, and a scene on which they differ ends the race.
The scenes, 500 MB a seed, are kept in build/bench.
"""

import random
import statistics
import subprocess
import sys
import time
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from harness import CACHE, Command, built, program_parser, timed

REAL_MAPS = ["Berlin_0_1024", "Boston_0_1024", "AcrosstheCape", "16room_000", "maze512-8-0", "maze512-32-0"]
REAL_SPEEDS = {"real": b"1 1 1 1 1 1 1 1 1", "real-mixed": b"4 1 7 2 2 30 1 3 11"}


class Row(NamedTuple):
    scene: str
    reading: float
    baseline: float
    one_thread: float
    two_threads: float
    baseline_megabytes: float
    megabytes: float


def scenes(seed: int) -> list[Path]:
    folder = CACHE / f"seed-{seed}"
    if not folder.exists():
        unfinished = CACHE / "unfinished"
        unfinished.mkdir(parents=True, exist_ok=True)
        subprocess.run([built("scenes"), unfinished, str(seed)], check=True)
        unfinished.rename(folder)
    return sorted(folder.iterdir())


def real_scenes(maps: Path, seed: int) -> list[Path]:
    """Each MovingAI map four by four, with up to 400 castles of nine players."""
    paths = [maps / f"{name}.map" for name in REAL_MAPS]
    if not all(path.exists() for path in paths):
        print("The real maps are left out, for want of MovingAI maps; see docs/data.md", file=sys.stderr)
        return []
    folder = CACHE / f"real-{seed}"
    folder.mkdir(parents=True, exist_ok=True)
    draw = random.Random(seed)
    for path in paths:
        rows = path.read_bytes().split()[7:]
        grid = [bytearray(row.translate(bytes.maketrans(b"GS@OTW", b"..####")) * 4) for row in rows * 4]
        for castle in range(400):
            row, x = draw.choice(grid), draw.randrange(len(grid[0]))
            if row[x] == ord("."):
                row[x] = ord("1") + castle % 9
        for group, speeds in REAL_SPEEDS.items():
            head = b"%d %d 9\n%s\n" % (len(grid), len(grid[0]), speeds)
            (folder / f"expand.{group}.{path.stem}").write_bytes(head + b"\n".join(grid) + b"\n")
    return sorted(folder.iterdir(), key=lambda scene: scene.name.split("."))


def reading_seconds(scene: Path) -> float:
    """The time to read the file and do nothing with it. The odd offset avoids a slow copy on AMD."""
    window = memoryview(bytearray(2**17 + 1024))[1024:]
    start = time.perf_counter()
    with scene.open("rb", buffering=0) as file:
        while file.readinto(window):
            pass
    return time.perf_counter() - start


def peak_megabytes(command: Command) -> float:
    # A child of this interpreter would be charged the interpreter's own memory.
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True)
    return int(done.stderr) / 1024


def race(program: Path, scene: Path) -> Row:
    job, group, _ = scene.name.split(".")
    baseline: Command = [built("baseline"), job, scene]
    one: Command = [program, job, "--threads", "1", scene]
    two: Command = [program, job, "--threads", "2", scene]
    laps = []
    for _ in range(25 if group == "contest" else 5):
        times, answers = zip(*map(timed, (baseline, one, two)), strict=True)
        if len(set(answers)) != 1:
            sys.exit(f"{scene.name}: the answers differ")
        laps.append((reading_seconds(scene), *times))
    reading, theirs, alone, shared = map(min, zip(*laps, strict=True))
    return Row(scene.name, reading, theirs, alone, shared, peak_megabytes(baseline), peak_megabytes(one))


def main() -> None:
    parser = program_parser(__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="only the scenes whose names hold this text")
    parser.add_argument("--maps", type=Path, default=Path("maps"), help="a folder of MovingAI .map files")
    arguments = parser.parse_args()

    print("| scene | reading, ms | baseline, ms | 1 thread | ratio | 2 threads | ratio | baseline, MB | MB |")
    print("|---" + "|--:" * 8 + "|")
    known = real_scenes(arguments.maps, arguments.seed) + scenes(arguments.seed)
    chosen = [scene for scene in known if arguments.only in scene.name]
    for group, members in groupby(chosen, lambda scene: scene.stem):
        rows = [race(arguments.program, scene) for scene in members]
        for row in rows:
            ours = [
                f"{1e3 * time:.1f} | {row.baseline / time:.1f}" for time in (row.one_thread, row.two_threads)
            ]
            print(
                f"| {row.scene} | {1e3 * row.reading:.1f} | {1e3 * row.baseline:.1f} | {' | '.join(ours)} "
                f"| {row.baseline_megabytes:.0f} | {row.megabytes:.0f} |"
            )
        alone = statistics.geometric_mean(row.baseline / row.one_thread for row in rows)
        shared = statistics.geometric_mean(row.baseline / row.two_threads for row in rows)
        print(f"| **{group}**, geometric mean | | | | **{alone:.1f}** | | **{shared:.1f}** | | |", flush=True)


if __name__ == "__main__":
    main()
