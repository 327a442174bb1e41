"""Times the Windows program, under Wine, against the Linux one on the large scenes.

Usage: bench/run windows, or with Wine started as in scripts/wine.sh:
       python bench/windows.py [PROGRAM] [--seed N] [--only TEXT] [--laps N]

Each program's best time counts, less its best time for --version. A scene on which they differ ends the run.
The status is 1 if the Windows program takes more than 1.5 times as long on any scene.
"""

import statistics
import sys
from pathlib import Path

from harness import ROOT, program_parser, timed
from race import scenes

LAUNCHER = ROOT / "build/windows/floodfront-wine"
MOST_RATIO = 1.5


def best_times(programs: list[Path], arguments: list[str | Path], laps: int) -> list[float]:
    results = [[timed([program, *arguments]) for program in programs] for _ in range(laps)]
    if len({output for lap in results for _, output in lap}) != 1:
        sys.exit(f"{arguments[-1]}: the answers differ")
    return [min(seconds for seconds, _ in runs) for runs in zip(*results, strict=True)]


def main() -> None:
    parser = program_parser(__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="only the scenes whose names hold this text")
    parser.add_argument("--laps", type=int, default=9)
    arguments = parser.parse_args()

    programs = [arguments.program, LAUNCHER]
    starts = best_times(programs, ["--version"], 3 * arguments.laps)
    print(f"Start-up: {1e3 * starts[0]:.1f} ms on Linux, {1e3 * starts[1]:.1f} ms under Wine.\n")
    print("| scene | threads | Linux, ms | Windows, ms | ratio |\n|---|--:|--:|--:|--:|")
    ratios = []
    for scene in scenes(arguments.seed):
        job, group, _ = scene.name.split(".")
        for threads in ("1", "2") if group == "large" and arguments.only in scene.name else ():
            times = best_times(programs, [job, "--threads", threads, scene], arguments.laps)
            linux, windows = (1e3 * (time - start) for time, start in zip(times, starts, strict=True))
            ratios.append(windows / linux)
            print(f"| {scene.name} | {threads} | {linux:.1f} | {windows:.1f} | {ratios[-1]:.2f} |", flush=True)
    print(f"\nMedian {statistics.median(ratios):.2f}, worst {max(ratios):.2f}.")
    sys.exit(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    main()
