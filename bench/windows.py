"""Times the Windows program, under Wine, against the Linux one on the large scenes.

Usage, after scripts/windows and the start_wine of scripts/wine.sh:
python bench/windows.py [PROGRAM] [--seed N] [--only TEXT] [--laps N]

A run is timed from its opening the scene to its answer, since Wine's start-up is longer than most scenes and
varies by as much. The median counts, since a clock that starts late makes a lap look short.
A scene on which the programs differ ends the run.
The status is 1 if the Windows program takes more than 1.5 times as long on any scene.
"""

import ctypes
import os
import select
import statistics
import subprocess
import sys
import time
from pathlib import Path

from harness import ROOT, Command, program_parser
from race import scenes

LAUNCHER = ROOT / "build/windows/floodfront-wine"
MOST_RATIO = 1.5
IN_OPEN = 0x20


def timed_from_opening(command: Command, scene: Path) -> tuple[float, bytes]:
    """The seconds until the output begins, and the output."""
    libc = ctypes.CDLL(None)
    with os.fdopen(libc.inotify_init(), "rb") as openings:
        if libc.inotify_add_watch(openings.fileno(), bytes(scene), IN_OPEN) < 0:
            sys.exit(f"{scene}: cannot be watched")
        with subprocess.Popen([*command, scene], stdout=subprocess.PIPE) as process:
            assert process.stdout is not None
            if openings not in select.select([openings, process.stdout], [], [])[0]:
                sys.exit(f"{scene}: {command[0]} was not seen to open it")
            start = time.perf_counter()
            select.select([process.stdout], [], [])
            seconds = time.perf_counter() - start
            output, _ = process.communicate()
    if process.returncode != 0:
        sys.exit(f"{scene}: {command[0]} failed")
    return seconds, output


def milliseconds_of_work(programs: list[Path], arguments: Command, scene: Path, laps: int) -> list[float]:
    results = [
        [timed_from_opening([program, *arguments], scene) for program in programs] for _ in range(laps)
    ]
    if len({output for lap in results for _, output in lap}) != 1:
        sys.exit(f"{scene}: the answers differ")
    return [1e3 * statistics.median(seconds for seconds, _ in runs) for runs in zip(*results, strict=True)]


def main() -> None:
    parser = program_parser(__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="only the scenes whose names hold this text")
    parser.add_argument("--laps", type=int, default=15)
    arguments = parser.parse_args()

    programs = [arguments.program, LAUNCHER]
    print("| scene | threads | Linux, ms | Windows, ms | ratio |\n|---|--:|--:|--:|--:|")
    ratios = []
    for scene in scenes(arguments.seed):
        job, group, _ = scene.name.split(".")
        for threads in ("1", "2") if group == "large" and arguments.only in scene.name else ():
            linux, windows = milliseconds_of_work(
                programs, [job, "--threads", threads], scene, arguments.laps
            )
            ratios.append(windows / linux)
            print(
                f"| {scene.name} | {threads} | {linux:.1f} | {windows:.1f} | {ratios[-1]:.2f} |", flush=True
            )
    print(f"\nMedian {statistics.median(ratios):.2f}, worst {max(ratios):.2f}.")
    sys.exit(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    main()
