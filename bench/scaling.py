"""How time grows with ten times the cells, and what it costs to wrap, and to write owners and rounds.

Usage: python bench/scaling.py [PROGRAM]

Each kind of scene is made at 2000 and at 6325 cells a side. Times are of the whole process on one thread.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from harness import Command, built, program_parser, timed
from numpy.typing import NDArray

SMALL, LARGE = 2000, 6325
REPEATS = 5
ONES, MIXED, HUGE = [1] * 9, [1, 2, 3, 5, 8, 13, 21, 34, 55], [10**9] * 9

Grid = NDArray[np.uint8]
random = np.random.default_rng(1)


def noise(side: int, share: float, mark: str = "#") -> Grid:
    return np.where(random.random((side, side), np.float32) < share, ord(mark), ord(".")).astype(np.uint8)


def rooms(side: int) -> Grid:
    grid = noise(side, 0)
    grid[::25] = grid[:, ::25] = ord("#")
    grid[::25, 12::25] = grid[12::25, ::25] = ord(".")
    return grid


def maze(side: int) -> Grid:
    """A perfect maze: each room opens to the north or to the west."""
    grid = noise(side, 1)
    grid[::2, ::2] = grid[0] = grid[:, 0] = ord(".")
    north = random.random(grid[2::2, 2::2].shape) < 0.5
    grid[1:-1:2, 2::2][north] = grid[2::2, 1:-1:2][~north] = ord(".")
    return grid


def snake(side: int) -> Grid:
    grid = noise(side, 0)
    grid[1::2] = ord("#")
    grid[1::4, -1] = grid[3::4, 0] = ord(".")
    grid[0, 0], grid[-1, 0] = ord("1"), ord("2")
    return grid


def with_castles(grid: Grid, castles: int) -> Grid:
    grid.flat[random.choice(np.flatnonzero(grid == ord(".")), castles)] = ord("1") + np.arange(castles) % 9
    return grid


SCENES: dict[str, tuple[Callable[[int], Grid], list[int]]] = {
    "clicks, 1% mines": (lambda side: noise(side, 0.01, "*"), []),
    "clicks, 10% mines": (lambda side: noise(side, 0.1, "*"), []),
    "clicks, 40% mines": (lambda side: noise(side, 0.4, "*"), []),
    "open": (lambda side: with_castles(noise(side, 0), 9), ONES),
    "rubble, mixed speeds": (lambda side: with_castles(noise(side, 0.35), 27), MIXED),
    "rubble, huge speeds": (lambda side: with_castles(noise(side, 0.2), 9), HUGE),
    "crowded": (lambda side: with_castles(noise(side, 0.1), side * side // 400), ONES),
    "rooms": (lambda side: with_castles(rooms(side), 90), MIXED),
    "maze": (lambda side: with_castles(maze(side), 90), MIXED),
    "snake": (snake, [1, 3]),
}


def save(path: Path, grid: Grid, speeds: list[int]) -> None:
    side = len(grid)
    header = f"{side} {side} {len(speeds)}\n{' '.join(map(str, speeds))}\n" if speeds else f"1\n{side}\n"
    path.write_bytes(header.encode() + np.pad(grid, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes())


def best(command: Command, expected: bytes) -> float:
    times, answers = zip(*(timed(command) for _ in range(REPEATS)), strict=True)
    if set(answers) != {expected}:
        sys.exit(f"the answers differ: {command}")
    return float(min(times))


def cost_of_wrapping(command: Command) -> float:
    """The two take turns, since they are nearly the same."""
    laps = [(timed(command)[0], timed([*command, "--wrap", "both"])[0]) for _ in range(REPEATS)]
    plain, wrapped = map(min, zip(*laps, strict=True))
    return float(wrapped / plain)


def main() -> None:
    program = program_parser(__doc__).parse_args().program
    print(
        "| scene | 4M cells, ms | 40M cells, ms | ratio | wrapped, ratio "
        "| with owners, ms | and rounds, ms | baseline, ms |"
    )
    print("|---" + "|--:" * 7 + "|")
    with tempfile.TemporaryDirectory() as folder:
        scene, owners, rounds = (Path(folder, name) for name in ("scene", "owners.npy", "rounds.npy"))
        for name, (make, speeds) in SCENES.items():
            job = "expand" if speeds else "clicks"
            command: Command = [program, job, "--threads", "1", scene]
            times = []
            for side in (SMALL, LARGE):
                save(scene, make(side), speeds)
                reference: Command = [built("baseline"), job, scene]
                expected = timed(reference)[1]
                times.append(best(command, expected))
            wrapping = f"{cost_of_wrapping(command):.2f}" if speeds else ""
            outputs: list[Command] = [["--owners", owners], ["--owners", owners, "--rounds", rounds]]
            written = [f"{1e3 * best(command + flags, expected):.0f}" if speeds else "" for flags in outputs]
            small, large = (1e3 * time for time in times)
            figures = [
                f"{small:.1f}",
                f"{large:.1f}",
                f"{large / small:.1f}",
                wrapping,
                *written,
                f"{1e3 * best(reference, expected):.0f}",
            ]
            print(f"| {name} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
